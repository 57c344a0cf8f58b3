use crate::formats::read;
use crate::formats::read::tests::sample::*;

#[test]
fn a_board_has_no_play() {
    let replay = read(&listed(0), None, "").unwrap();
    assert_eq!(replay.record.layout.unwrap().rows(), ROWS);
    assert_eq!((replay.record.entries, replay.player), (vec![], None));
}

/// Small widths are EVF's versions, 17 by 77 is MVF's signature, and byte 5 may be AVF's level.
#[test]
fn no_size_is_taken_for_another_format() {
    for (width, height) in (1..=42).flat_map(|w| [1, 7, 16, 77, 114, 255].map(|h| (w, h))) {
        let mines: Vec<u8> = (height.min(4) - 1..height).flat_map(|y| [0, y]).collect();
        let file = [vec![width, height], be(mines.len() / 2, 2), mines].concat();
        let board = read(&file, Some("evf"), "").unwrap().record.board;
        assert_eq!(board.to_string(), format!("{width}x{height}/{}", file.len() / 2 - 2));
    }
}

#[test]
fn bad_boards_are_refused() {
    assert_inconsistent(&[4, 3, 0, 2, 1, 1, 1, 1], "mbf", "twice");
    assert_inconsistent(&[4, 3, 0, 1, 4, 0], "mbf", "outside");
    assert_inconsistent(&[4, 0, 0, 0], "abf", "no cells");
    assert_inconsistent(&[4, 3, 0, 1, 1, 1, 2, 2], "mbf", "longer");
}
