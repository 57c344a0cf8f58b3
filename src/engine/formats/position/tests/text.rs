use proptest::prelude::*;

use crate::formats::position::Dimensions;
use crate::formats::position::{MAX_TEXT_BYTES, PositionError, read, read_text};
use crate::formats::probe::probe_position;
use crate::rules::Cell;

fn rows_and_mines(text: &str) -> (String, Option<usize>) {
    let sketch = read(text.as_bytes()).unwrap();
    (sketch.rows().join(" "), sketch.mines)
}

#[test]
fn a_first_line_may_state_the_size_and_the_mines() {
    assert_eq!(rows_and_mines("f?#\n121"), ("F.. 121".into(), None));
    for heading in ["3x2/2", "3x2x2", "\u{FEFF}\r\n 3 × 2 / 2 ", "３Ｘ２／２"] {
        assert_eq!(rows_and_mines(&format!("{heading}\nF..\n121\n")), ("F.. 121".into(), Some(2)));
    }
    let sketch = read_text("3x2/2\n..F\n121").unwrap();
    assert_eq!(sketch.flags(), [Cell::new(2, 0)]);
    assert_eq!(sketch.view(2).number(Cell::new(1, 1)), Some(2));
}

#[test]
fn mine_files_are_read_without_showing_their_hidden_mines() {
    let signed =
        "3x2x2\r\nMhm\r\n121\r\nGame created by Minesweeper Coach vsn 1.04\r\nSeed = 7\r\n";
    for file in ["3x2x2\nFHH\n121\n", "3x2x2\nOHI\n121\n", signed] {
        assert_eq!(rows_and_mines(file), ("F.. 121".into(), Some(2)));
    }
}

#[test]
fn faults_are_named() {
    use PositionError::{Ragged, SizeDiffers, Symbol, TooManyBytes};
    let size = |width, height| Dimensions { width, height };
    let long = " ".repeat(MAX_TEXT_BYTES + 1);
    for (text, error) in [
        ("3x3/2\n...\n121", SizeDiffers { stated: size(3, 3), found: size(3, 2) }),
        ("3x1/2\n...\n121", SizeDiffers { stated: size(3, 1), found: size(3, 2) }),
        ("3x2/2\n...\n12", Ragged { line: 3, cells: 2, width: 3 }),
        ("3x2/2\n...\n19.", Symbol { line: 3, column: 2, symbol: '9' }),
        // Only a `.mine` file gives the letters a meaning.
        ("M..\n121", Symbol { line: 1, column: 1, symbol: 'M' }),
        (&long, TooManyBytes { mebibytes: 4 }),
    ] {
        assert_eq!(read(text.as_bytes()), Err(error));
    }
}

proptest! {
    #[test]
    fn any_text_is_refused_or_sound(text in "([0-3]x[0-3][x/][0-9]{1,22}\n)?[0-9FHm.…x\r\n ]{0,12}") {
        probe_position(text.as_bytes());
    }
}

#[test]
fn a_line_of_json_is_a_position_too() {
    let sketch = read_text(r#"{"mines": 2, "rows": ["F.", "12"], "rating": 800}"#).unwrap();
    assert_eq!((sketch.rows().join("/"), sketch.mines), ("F./12".into(), Some(2)));
}
