use crate::formats::read::error::MAX_EVENTS;
use crate::formats::read::tests::sample::*;
use crate::formats::{Limit, ReadError, read, write};
use crate::rules::Deal;

const EARLY_FLAG: u8 = 8;
const BOTH: u8 = 9;
const BITMAP: [u8; 2] = [0x10, 0x40];
const ENDED_MS: i64 = 1_700_000_000_000;
/// At these offsets version 4 has the result, the low bytes of the mines and the mode, and the cell
/// size.
const RESULT: usize = 1;
const MINE_COUNT: usize = 6;
const CELL: usize = 7;
pub const MODE: usize = 9;

/// These bits say that the game is won, official and fair.
pub const CLEAN_WIN: u8 = 0xE0;

/// Encodes the events as version 4 does.
fn records(steps: &[SampleEvent]) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::new(), (0, 0, 0));
    for &(kind, ms, x, y) in steps {
        let mut gap = ms - last.0;
        if gap > 255 {
            bytes.extend([vec![255], be(std::mem::take(&mut gap), 2)].concat());
        }
        bytes.extend([vec![kind, gap as u8], be(x - last.1, 2), be(y - last.2, 2)].concat());
        last = (ms, x, y);
    }
    bytes
}

fn newest(result: u8, records: &[u8]) -> Vec<u8> {
    let converter = if result & 0x08 == 0 { "" } else { "converter\0gbk\0" };
    [
        &[4, result, 0, 3, 4, 0, 2, 16, 0, 0, 0, 3][..],
        &be(TIME_MS, 4),
        b"XX",
        &be(1, 8),
        &be(ENDED_MS * 1000, 8),
        format!("program\0{converter}{NAME}\0key\0extra\0").as_bytes(),
        b"\0\x03a\0c",
        &BITMAP,
        b"\0\x02speed\0mood\0",
        records,
        b"\0\0\x02\0\0",
    ]
    .concat()
}

pub fn file(version: u8, result: u8, steps: &[SampleEvent]) -> Vec<u8> {
    if version == 4 {
        return newest(result, &records(steps));
    }
    let mut file = vec![version, result];
    file.extend((version == 3).then_some(0x80));
    file.extend([3, 4, 0, 2, 16, 0, 0, 0, 3].into_iter().chain(be(TIME_MS, 3)));
    file.extend(format!("program\0{NAME}\0key\0extra\05.3.2020\0{ENDED_MS}000\0CN\0").bytes());
    if version >= 2 {
        file.extend(b"device\0");
    }
    file.extend(BITMAP);
    for &(kind, ms, x, y) in steps {
        file.extend([vec![kind], be(ms, 3), be(x, 2), be(y, 2)].concat());
    }
    // A file is read with and without a checksum.
    file.extend(if version.is_multiple_of(2) { &[0; 33][..] } else { &[255] });
    file
}

#[test]
fn every_version_gives_the_game() {
    for version in 0..=4 {
        let replay = won(&file(version, CLEAN_WIN, WIN));
        assert_eq!((replay.player.clone().unwrap(), replay.ended), (NAME.into(), Some(ENDED_MS)));
        assert!(counts(&replay) && !replay.record.rules.marks);
        assert_lost(&file(version, 0, &loss()));
    }
}

#[test]
fn version_2_may_be_labelled_0() {
    let file = file(2, CLEAN_WIN, WIN);
    assert_eq!(won(&with_byte(&file, 0, 0)), won(&file));
}

#[test]
fn a_converted_file_has_two_more_strings() {
    assert_eq!(won(&file(4, CLEAN_WIN | 0x08, WIN)).player.unwrap(), NAME);
}

#[test]
fn every_mouse_event_is_known() {
    let chords: [&[u8]; 6] =
        [&[MC, MR], &[MR], &[LC, BOTH, LR, RR], &[RC, BOTH, RR, LR], &[10, 11, 10, 11], &[12, 12]];
    for version in [3, 4] {
        for kinds in chords {
            won(&file(version, CLEAN_WIN, &chorded_by(kinds)));
        }
        let flagged = [&[(EARLY_FLAG, 0, 24, 40)], &WIN[..2], &WIN[5..]].concat();
        won(&file(version, CLEAN_WIN, &flagged));
    }
}

#[test]
fn other_records_only_add_their_time() {
    let others = b"\x51\x01\x64\x02\x01\x01\x79\x03\0\0\xC8\x04\x27\x10\0\0\0\0\0\0\0\0\
        \xC9\x05\x27\x11calm\0\x63\x06";
    let mut steps = WIN.to_vec();
    for (_, ms, ..) in &mut steps[2..] {
        *ms -= 21;
    }
    let records = records(&steps);
    won(&newest(CLEAN_WIN, &[&records[..12], others, &records[12..], b"\x52\0"].concat()));
}

#[test]
fn the_clock_starts_at_the_first_release() {
    let mut steps = WIN.to_vec();
    for (_, ms, ..) in &mut steps[1..] {
        *ms += 80;
    }
    won(&file(4, CLEAN_WIN, &steps));
}

#[test]
fn cells_may_have_any_size() {
    let steps: Vec<SampleEvent> =
        WIN.iter().map(|&(kind, ms, x, y)| (kind, ms, x * 3, y * 3)).collect();
    won(&with_byte(&file(4, CLEAN_WIN, &steps), CELL, 48));
}

#[test]
fn modes_are_kept_or_refused() {
    let file = file(4, CLEAN_WIN, WIN);
    let facts = |mode| {
        let replay = won(&with_byte(&file, MODE, mode));
        (replay.record.rules.deal, replay.was_known(), counts(&replay))
    };
    assert_eq!(facts(1), (Deal::Classic, true, false));
    assert_eq!(facts(4), (Deal::Opening, false, true));
    assert_eq!(facts(5), (Deal::NoGuess, false, true));
    assert_eq!(facts(10), (Deal::Classic, false, false));
    let names = [0, 1, 2, 3, 4, 6].map(|n| won(&with_byte(&file, MODE, n)).mode().unwrap().name());
    assert_eq!(names, ["Classic", "UPK", "Cheat", "Density", "Opening", "No Guess"]);
    let free = with_byte(&with_byte(&file, MODE, 255), MODE - 1, 255);
    for file in (11..=17).map(|mode| with_byte(&file, MODE, mode)).chain([free]) {
        assert!(matches!(read(&file, None, ""), Err(ReadError::UnsupportedMode(_))));
    }
}

#[test]
fn converting_adds_no_claim() {
    for (result, steps) in [(0xE0, WIN), (0xA0, WIN), (0x80, WIN), (0x20, &loss()), (0, &loss())] {
        let replay = read(&file(4, result, steps), None, "").unwrap();
        // A copy is never official.
        let expected = result & !0x40;
        assert_eq!(write(&replay, "evf").unwrap()[RESULT], expected | 0x08);
    }
}

#[test]
fn converting_names_the_recorder_and_then_us() {
    let converted = write(&won(&file(4, CLEAN_WIN | 0x08, WIN)), "evf").unwrap();
    let names = format!("program\0Surefoot {}\0\0{NAME}\0", env!("CARGO_PKG_VERSION"));
    assert!(converted[34..].starts_with(names.as_bytes()));
}

#[test]
fn contradictions_are_refused() {
    let good = file(4, CLEAN_WIN, WIN);
    assert_inconsistent(&file(4, CLEAN_WIN, &loss()), "evf", "claims a win");
    assert_inconsistent(&file(3, CLEAN_WIN, &chorded_by(&[13])), "evf", "unknown type");
    assert_inconsistent(&with_byte(&good, MINE_COUNT, 3), "evf", "number of mines");
    assert_inconsistent(&with_byte(&good, CELL, 0), "evf", "no size");
    let newer = ReadError::UnsupportedVersion { format: "EVF", version: 5 };
    assert_eq!(read(&with_byte(&good, 0, 5), Some("evf"), ""), Err(newer));
}

#[test]
fn too_many_events_or_days_are_refused() {
    let with =
        |more: Vec<u8>| read(&newest(0, &[records(&WIN[..2]), more].concat()), None, "").err();
    let moves = |count| [MV, 0, 0, 0, 0, 0].repeat(count);
    assert_eq!(with(moves(MAX_EVENTS - 2)), None);
    assert_eq!(with(moves(MAX_EVENTS - 1)), Some(ReadError::Beyond(Limit::Events)));
    let idle = |minutes| [[255, 0xEA, 0x60].repeat(minutes), moves(1)].concat();
    assert_eq!(with(idle(30 * 24 * 60)), None);
    assert_eq!(with(idle(30 * 24 * 60 + 1)), Some(ReadError::Beyond(Limit::Time)));
}
