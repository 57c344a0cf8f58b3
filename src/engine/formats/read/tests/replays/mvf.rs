use crate::formats::read::tests::sample::*;
use crate::formats::{Limit, ReadError, read, write};

/// At these offsets 0.97 has the mode, and the high byte of the number of samples.
const MODE: usize = 74 + 8;
const COUNT: usize = MODE + 1 + 3 + 10 + 1 + 8 + 1 + NAME.len() + 2;

/// A sample is the time, x, y, and whether left, right and middle are held.
fn states(steps: &[SampleEvent]) -> impl Iterator<Item = (u32, i16, i16, [bool; 3])> {
    steps.iter().scan([false; 3], |held, &(kind, ms, x, y)| {
        if kind != MV {
            held[usize::from(kind / 2 - 1)] = kind.is_multiple_of(2);
        }
        Some((ms, x, y, *held))
    })
}

/// Works out where each plain bit goes, on the digits as text.
fn shuffle(key: u16, length: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = numbers.map(|n| format!("{:08.0}", n.abs() * 1e8))[..length].concat();
    ('0'..='9').flat_map(|digit| digits.match_indices(digit).map(|(place, _)| place)).collect()
}

/// `release` is the byte at offset 27, if there is a banner.
pub fn keyed(release: Option<u8>, key: u16, steps: &[SampleEvent]) -> Vec<u8> {
    let wide = matches!(release, Some(b'6' | b'7'));
    let mut file = match release {
        Some(byte) => [&[0x11, 0x4D][..], &[b' '; 25], &[byte], &[b' '; 43]].concat(),
        None => vec![0; 4],
    };
    file.extend([0; 3].iter().filter(|_| !wide));
    file.extend([3, 5, 7, 214, 18, 4, 9, 4, 1]);
    file.extend(if wide { be(TIME_MS, 3) } else { vec![0, 1, 23, 0, 3, 0, 3, 0, 2, 0, 1, 0, 1] });
    file.extend([&[1], &listed(1)[..], &[NAME.len() as u8], NAME.as_bytes()].concat());
    file.extend([be(key, 2), be(steps.len(), 3)].concat());
    let length = if wide { 6 } else { 5 };
    let places = shuffle(key, length);
    for (ms, x, y, [left, right, middle]) in states(steps) {
        let (ms, x, y) = (i64::from(ms), i64::from(x), i64::from(y));
        let fields = match wide {
            true => (y + 32) << 3 | (x + 32) << 14 | ms << 25,
            false => y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
        };
        let plain = fields | i64::from(right) | i64::from(middle) << 1 | i64::from(left) << 2;
        let stored: i64 = (0..).zip(&places).map(|(bit, place)| (plain >> bit & 1) << place).sum();
        file.extend(&stored.to_le_bytes()[..length]);
    }
    [file, vec![7; 32]].concat()
}

pub const RELEASES: [Option<u8>; 5] = [Some(b'5'), Some(b'6'), Some(b'7'), Some(b'8'), None];

/// `version` is 75, 76 or 96. The last release is not among the samples.
pub fn early(version: u8, steps: &[SampleEvent]) -> Vec<u8> {
    let mut file = [listed(0), vec![1, 0]].concat();
    for (ms, x, y, [left, right, middle]) in states(&steps[..steps.len() - 1]) {
        let ms = if ms == steps[steps.len() - 2].1 { TIME_MS } else { ms };
        let buttons = u8::from(left) | u8::from(middle) << 1 | u8::from(right) << 2;
        let head = vec![(ms / 1000) as u8, (ms % 1000 / 10) as u8, buttons];
        file.extend([head, be(x, 2), be(y, 2), vec![0]].concat());
    }
    file.extend([0, 1, 23]);
    if version > 75 {
        file.extend(NAME.bytes().chain([b' '; 100]).take(100));
    }
    file.extend(if version > 76 { &b"\x0001234567890123456789\0"[..] } else { b"0123456789" });
    file
}

#[test]
fn every_keyed_release_gives_the_game() {
    for release in RELEASES {
        for key in [0, 1, 12_345, u16::MAX] {
            let replay = won(&keyed(release, key, WIN));
            assert_eq!(replay.player.as_ref().unwrap(), NAME);
            assert!(replay.record.rules.marks);
            assert_eq!(replay.was_known(), release == Some(b'8'));
        }
        won(&keyed(release, 7, &chorded_by(&[MC, MR])));
        assert_lost(&keyed(release, 7, &loss()));
    }
}

#[test]
fn later_releases_follow_the_pointer_off_the_board() {
    let steps = [&WIN[..2], &[(MV, 101, -32, -5)], &WIN[2..]].concat();
    let samples = won(&keyed(Some(b'7'), 7, &steps)).track.samples;
    assert!(samples.iter().any(|s| (s.ms, s.x, s.y) == (101, -32, -5)));
}

#[test]
fn every_early_release_gives_the_game() {
    for version in [75, 76, 96] {
        let replay = won(&early(version, WIN));
        assert_eq!(replay.player.as_deref(), (version > 75).then_some(NAME));
        assert!(replay.record.rules.marks);
        won(&early(version, &chorded_by(&[MC, MR])));
        assert_lost(&early(version, &loss()));
    }
}

#[test]
fn early_samples_end_where_their_time_makes_no_sense() {
    let file = early(96, WIN);
    let (samples, trailer) = file.split_at(file.len() - 125);
    for seconds in [0, 9] {
        won(&[samples, &[seconds, 0, 1, 0, 56, 0, 8, 0], trailer].concat());
    }
}

#[test]
fn modes_and_counts_are_checked() {
    let file = keyed(Some(b'5'), 7, WIN);
    let facts = [1, 2, 3, 4].map(|mode| won(&with_byte(&file, MODE, mode)));
    let modes = facts.each_ref().map(|replay| replay.mode().unwrap().name());
    assert_eq!(modes, ["Classic", "Density", "UPK", "Cheat"]);
    let facts = facts.map(|replay| (counts(&replay), replay.was_known()));
    assert_eq!(facts, [(true, false), (true, false), (false, true), (false, true)]);
    let error = |index, byte| read(&with_byte(&file, index, byte), None, "").unwrap_err();
    assert!(matches!(error(MODE, 5), ReadError::UnsupportedMode(_)));
    assert_eq!(error(COUNT, 1), ReadError::CutOff);
    assert_eq!(error(COUNT, 255), ReadError::Beyond(Limit::Events));
}

#[test]
fn the_time_of_097_is_its_headers_as_in_the_rankings() {
    // The header says 1.23, and counts from the press, a tick before the release.
    let late = [&[(LC, 0, 8, 8), (LR, 10, 8, 8)], &WIN[2..]].concat();
    let file = keyed(Some(b'5'), 7, &late);
    let replay = won(&file);
    let times: Vec<u32> = replay.record.entries.iter().map(|entry| entry.ms).collect();
    assert_eq!(times, [0, 300, 700, TIME_MS]);
    assert_eq!(replay.track.samples.last().unwrap().ms, TIME_MS);
    for extension in ["evf", "rawvf"] {
        won(&write(&replay, extension).unwrap());
    }

    let time = |file: &[u8]| read(file, None, "").unwrap().time_ms;
    let stating = |hundredths| time(&with_byte(&file, MODE + 3, hundredths));
    assert_eq!([19, 21, 22, 24, 25].map(stating), [1220, 1210, 1220, 1240, 1220]);
    assert_eq!(time(&keyed(Some(b'7'), 7, &late)), 1220);
}
