use crate::formats::read::tests::sample::*;
use crate::formats::{Limit, ReadError, read};

const SHIFT: u8 = 8;
/// Each of the three buttons has a second code for its release.
const OTHER_LR: u8 = 9;
const OTHER_RR: u8 = 10;
const OTHER_MR: u8 = 11;
const CODES: [u8; 11] = [1, 3, 5, 9, 17, 33, 65, 11, 21, 145, 193];

const BOARD: &[u8] = &[6, 3, 2, 0, 2, 1, 4, 3, 2];
const MARKS: usize = 5 + BOARD.len() + 4;

fn on_board(version: u8, board: &[u8], steps: &[SampleEvent]) -> Vec<u8> {
    let summary: &[u8] = match version {
        ..47 => b"[3|W4H3M2|5.18:04:09:2250|5.18:04:10:4550B3T2,23]",
        _ => b"[3|W4H3M2|5.3.2020.18:04:09:2250|5.18:04:10:4480B3T2,23]",
    };
    let mut file = [&[version, 9, 9, 9, 9], board, b"[x[9"].concat();
    file.extend([127, summary.len() as u8].iter().chain(summary).chain(&[7; 5]));
    for &(kind, ms, x, y) in steps {
        let [x, y, seconds] = [be(x, 2), be(y, 2), be(ms / 1000 + 1, 2)];
        let (code, hundredths) = (CODES[usize::from(kind) - 1], (ms % 1000 / 10) as u8);
        file.extend([code, x[0], seconds[1], x[1], hundredths, y[0], seconds[0], y[1]]);
    }
    file.extend([0; 88].iter().chain(b"cs=").chain(&[b'\r'; 17]));
    if version >= 47 {
        file.extend(b"RealTime: 1.23\rSkin: 1\r");
    }
    file.extend(format!("{NAME}\rMinesweeper Arbiter 0.{version}").bytes());
    file
}

pub fn file(version: u8, steps: &[SampleEvent]) -> Vec<u8> {
    on_board(version, BOARD, steps)
}

#[test]
fn old_and_new_versions_give_the_game_and_the_name() {
    for version in [43, 46, 52] {
        assert_eq!(won(&file(version, WIN)).player.unwrap(), NAME);
        assert_lost(&file(version, &loss()));
    }
}

#[test]
fn every_code_is_known() {
    let chords: [&[u8]; 5] = [
        &[MC, MR],
        &[MC, OTHER_MR],
        &[SHIFT, LR],
        &[LC, RC, OTHER_LR, RR],
        &[RC, LC, OTHER_RR, LR],
    ];
    for kinds in chords {
        won(&file(52, &chorded_by(kinds)));
    }
}

#[test]
fn a_byte_before_the_summary_turns_marks_on() {
    let file = file(52, WIN);
    assert!(!won(&file).record.rules.marks);
    assert!(won(&with_byte(&file, MARKS, 17)).record.rules.marks);
}

#[test]
fn the_standard_levels_have_their_sizes() {
    for (level, mines, board) in [(3, 10, "8x8/10"), (4, 40, "16x16/40"), (5, 99, "30x16/99")] {
        let width = if level == 3 { 8 } else { 16 };
        let list = (0..mines).flat_map(|n| [n / width + 2, n % width + 1]);
        let file = on_board(52, &[level].into_iter().chain(list).collect::<Vec<_>>(), &WIN[..2]);
        assert_eq!(read(&file, None, "").unwrap().record.board.to_string(), board);
    }
}

#[test]
fn the_first_click_may_be_far_out_on_a_wide_board() {
    let file = on_board(52, &[6, 79, 0, 0, 1, 1, 1], &[(LC, 0, 1270, 8), (LR, 0, 1270, 8)]);
    assert_eq!(figures(&read(&file, None, "").unwrap()), (true, 0, 1, [1, 0, 0]));
}

#[test]
fn up_to_version_44_the_button_left_from_a_chord_opens() {
    let steps = [&WIN[..8], &[(RR, 700, 24, 24), (LR, TIME_MS, 56, 40)]].concat();
    won(&file(44, &steps));
    assert_eq!(
        figures(&read(&file(45, &steps), None, "").unwrap()),
        (false, TIME_MS, 2, [1, 1, 1])
    );
}

#[test]
fn bad_boards_are_refused() {
    let file = file(52, WIN);
    assert_inconsistent(&with_byte(&file, 10, 0), "avf", "outside");
    assert_inconsistent(&with_byte(&file, 8, 1), "avf", "more mines than cells");
    assert_eq!(
        read(&with_byte(&file, 6, 255), Some("avf"), ""),
        Err(ReadError::Beyond(Limit::Side))
    );
}
