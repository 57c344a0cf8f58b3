use crate::formats::read::tests::sample::*;
use crate::formats::{ReadError, read};

const LOST: u8 = 15;
const WON: u8 = 16;
const GIVEN_UP: u8 = 17;

#[derive(Clone, Copy)]
pub struct Rmv<'a> {
    pub version: u8,
    pub mode: u8,
    pub cell: u8,
    pub flags: &'a [u8],
    /// The steps leave out the first press.
    pub steps: &'a [SampleEvent],
    /// These records come after the first of the steps.
    pub records: &'a [u8],
    pub end: u8,
}

pub const V1: Rmv = Rmv {
    version: 1,
    mode: 0,
    cell: 16,
    flags: &[],
    steps: WIN.split_at(1).1,
    records: &[],
    end: WON,
};
pub const V2: Rmv = Rmv { version: 2, ..V1 };

impl Rmv<'_> {
    fn events(self) -> Vec<u8> {
        let (left, top) = if self.version == 1 { (12, 56) } else { (0, 0) };
        let record = |&(kind, ms, x, y): &SampleEvent| {
            [vec![kind], be(ms, 3), vec![0], be(x + left, 2), be(y + top, 2)].concat()
        };
        let mut records: Vec<_> = self.steps.iter().map(record).collect();
        records.insert(1, self.records.into());
        [records.concat(), vec![self.end], be(TIME_MS, 3), vec![0, 0], be(TIME_MS, 3)].concat()
    }

    pub fn file(self) -> Vec<u8> {
        let old = self.version == 1;
        let player = [&[0, 2, NAME.len() as u8], NAME.as_bytes(), b"\x04nick"].concat();
        let board = [be(1_700_000_000, 4), listed(0)].concat();
        let properties = [1, 0, self.mode, 3, 3, 0, self.cell];
        let properties = &properties[..if old { 4 } else { 7 }];
        let mut sections = vec![b"program", &player[..], &board, self.flags, properties];
        if old {
            sections.insert(0, b"\nLEVEL:custom#\n");
        } else {
            sections.push(b"\0\x01\x0Aclone_name\x01x");
        }
        let program: &[u8] = if old { &[] } else { &[0, 1] };
        let mut file = [b"*rmv\0", &[self.version][..], program, &[0; 4]].concat();
        file.extend(sections.iter().flat_map(|section| be(section.len(), 2)));
        let events = self.events();
        [file, be(events.len(), 4), be(18, 2), sections.concat(), events, vec![7; 18]].concat()
    }
}

#[test]
fn both_versions_give_the_game() {
    for rmv in [V1, V2] {
        let replay = won(&rmv.file());
        assert!(replay.record.rules.marks && counts(&replay));
        assert_eq!((replay.player.unwrap(), replay.ended), (NAME.into(), Some(1_700_000_001_230)));
        won(&Rmv { steps: &chorded_by(&[MC, MR])[1..], ..rmv }.file());
        assert_lost(&Rmv { steps: &loss()[1..], end: LOST, ..rmv }.file());
    }
}

#[test]
fn a_game_given_up_lasts_until_its_last_record() {
    let file = Rmv { steps: &WIN[1..5], end: GIVEN_UP, ..V2 }.file();
    assert_eq!(figures(&read(&file, None, "").unwrap()), (false, TIME_MS, 1, [1, 1, 0]));
}

#[test]
fn early_flags_count_at_any_cell_size() {
    let steps = [&WIN[1..2], &WIN[5..]].concat();
    let flags = &[0, 1, 1, 2];
    won(&Rmv { flags, steps: &steps, ..V1 }.file());
    let steps: Vec<SampleEvent> =
        steps.iter().map(|&(kind, ms, x, y)| (kind, ms, x * 2, y * 2)).collect();
    won(&Rmv { flags, steps: &steps, cell: 32, ..V2 }.file());
}

#[test]
fn timestamps_and_cell_records_are_passed_over() {
    let records = &[0, 16, 16, 16, 16, 9, 0, 0, 14, 1, 1, 18, 0, 0, 27, 3, 0];
    assert_eq!(won(&Rmv { records, ..V1 }.file()), won(&V1.file()));
}

#[test]
fn a_short_move_is_two_signed_nibbles() {
    let samples = won(&Rmv { records: &[28, 5, 0x78, 28, 6, 0xF1], ..V2 }.file()).track.samples;
    let moves: Vec<_> = samples[2..4].iter().map(|s| (s.ms, s.x, s.y)).collect();
    assert_eq!(moves, [(5, 15, 0), (11, 14, 1)]);
}

#[test]
fn bad_files_are_refused() {
    let refused = |rmv: Rmv, words| assert_inconsistent(&rmv.file(), "rmv", words);
    refused(Rmv { steps: &loss()[1..], ..V1 }, "claims a win");
    refused(Rmv { records: &[28, 0, 0], ..V1 }, "unknown type");
    refused(Rmv { flags: &[0, 1, 4, 0], ..V2 }, "flag lies outside");
    refused(Rmv { flags: &[255, 255, 1, 2], ..V2 }, "too short");
    let error = |rmv: Rmv| read(&rmv.file(), None, "").unwrap_err();
    assert!(matches!(error(Rmv { mode: 11, ..V2 }), ReadError::UnsupportedMode(_)));
    let newer = ReadError::UnsupportedVersion { format: "RMV", version: 3 };
    assert_eq!(error(Rmv { version: 3, ..V2 }), newer);
}
