//! Boards as rows of text.

use crate::formats::position::PositionError::{MinesDiffer, Ragged, Symbol, WrongNumber};
use crate::formats::{ReadError, count_in_set, read, read_all, read_text};
use crate::rules::Cell;

const PLAIN: &str = "3x2/2  start 1,1  3BV 4  code X\n*.*\n...\n";
const JSON: &str = "{\"rows\":[\"*.*\",\"...\"],\"start\":[1,1],\"bbbv\":4}\n";
const BOARD_FILE: &str =
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 2\ncolumns: 3\nmines: 2\n";

#[test]
fn every_form_gives_the_layout_and_its_start() {
    let start = Some(Cell::new(1, 1));
    for (text, start) in [
        (PLAIN, start),
        (&PLAIN.replace('\n', " "), start),
        (&format!("Try this one:\n```\n{PLAIN}```"), start),
        (JSON, start),
        (&format!("Here:\n```json\n{JSON}```"), start),
        ("{\n \"rows\": [\"???\", \"121\"],\n \"layout\": [\"*.*\", \"...\"]\n}", None),
        ("*.*\n...", None),
        ("*2*\n121", None),
        ("[[-1, 2, -1], [1, 2, 1]]", None),
        ("Mines: 2\n||💣||||2️⃣||||💣||\n||1️⃣||2️⃣||1️⃣||", None),
        ("||:boom:|| ||:two:|| ||:boom:||\n||:one:|| ||:two:|| ||:one:||", None),
        (&format!("{BOARD_FILE}[real]\n*2*\n121\n[view]\nUUU\n121"), None),
    ] {
        let board = read_text(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(board.record.layout.as_ref().unwrap().rows(), ["*.*", "..."], "{text}");
        assert_eq!(board.record.intended_start(), start, "{text}");
        let wide = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.as_bytes(), &wide] {
            assert_eq!(read(file, None, "").as_ref(), Ok(&board), "{text}");
        }
    }
}

#[test]
fn several_boards_are_a_set_whose_faults_name_the_files_line() {
    assert_eq!(count_in_set(PLAIN.as_bytes()), None);
    assert_eq!(count_in_set(JSON.as_bytes()), None);
    assert_eq!(count_in_set(JSON.repeat(3).as_bytes()), Some(3));
    let file = format!("{PLAIN}\n{}\n{PLAIN}", PLAIN.replace("...", ".."));
    let errors: Vec<_> = read_all(file.as_bytes(), None, "").map(Result::err).collect();
    let ragged = ReadError::BadGrid(Ragged { line: 7, cells: 2, width: 3 });
    assert_eq!(errors, [None, Some(ragged), None]);
}

#[test]
fn what_is_no_sound_board_is_named() {
    use ReadError::{BadGrid, IsPosition, OnlineGame, WebAddress};
    for (text, error) in [
        (PLAIN.replace("*.*", "*..").as_str(), BadGrid(MinesDiffer { stated: 2, found: 1 })),
        (&PLAIN.replace("...", ".?."), BadGrid(Symbol { line: 3, column: 2, symbol: '?' })),
        ("*1*\n121", BadGrid(WrongNumber { line: 1, column: 2 })),
        ("3x2/2\n...\n121", IsPosition),
        (r#"{"mines": 2, "rows": ["...", "121"]}"#, IsPosition),
        (&format!("{BOARD_FILE}[view]\nUUU\n121"), IsPosition),
        ("https://minesweeper.online/game/123", OnlineGame),
        ("minesweeper.online/ru/game/123", OnlineGame),
        ("https://example.org/a.avf", WebAddress),
    ] {
        assert_eq!(read_text(text), Err(error.clone()), "{text}");
        assert_eq!(read(text.as_bytes(), Some("txt"), ""), Err(error), "{text}");
    }
}
