//! Positions in the forms that people paste.

use proptest::prelude::*;

use crate::formats::position::PositionError::{self, *};
use crate::formats::position::{Dimensions, read_rows, read_text, read_with_mines};
use crate::formats::probe::{probe, probe_position};

fn rows(text: &str) -> String {
    read_text(text).unwrap_or_else(|error| panic!("{text}\n{error}")).rows().join("/")
}

fn refusal(text: &str) -> PositionError {
    read_text(text).expect_err(text)
}

const FORMS: [&str; 32] = [
    "???\n121",
    "xxx\n121",
    "UUU\n121",
    "___\n121",
    "---\n121",
    "- - -\n1 2 1",
    "?,?,?\n1,2,1",
    "?; ?; ?;\n1; 2; 1;",
    ",?,?,?,,\n,,,,,\n,1,2,1,,",
    "\"?\",\"?\",\"?\"\n\"1\",\"2\",\"1\"",
    "?\t?\t?\n1\t2\t1",
    "?,?,?\n1.0,2.0,1.0",
    "?|?|?\n1|2|1",
    "|???|\n|121|",
    "> ???\n> 121",
    "  A B C\n1 ? ? ?\n2 1 2 1",
    "  1 2 3\n1 ? ? ?\n2 1 2 1",
    "  0 1 2\n0 ? ? ? 0\n1 1 2 1 1\n  0 1 2",
    "  123\na ???\nb 121",
    "  a b c\n2 ? ? ?\n1 1 2 1",
    "1: ???\n2: 121",
    "y\\x 0 1 2\n0 ? ? ?\n1 1 2 1",
    "+---+---+---+\n| ? | ? | ? |\n+---+---+---+\n| 1 | 2 | 1 |\n+---+---+---+",
    "┌─┬─┬─┐\n│?│?│?│\n├─┼─┼─┤\n│1│2│1│\n└─┴─┴─┘",
    "| ? | ? | ? |\n|---|---|---|\n| 1 | 2 | 1 |",
    "|   | A | B | C |\n|:-:|:-:|:-:|:-:|\n| **1** | ? | ? | ? |\n| **2** | 1 | 2 | 1 |",
    "| | 1 | 2 | 3 |\n|-|-|-|-|\n| 1 | x | x | x |\n| 2 | 1 | 2 | 1 |",
    "⬜⬜⬜\n1️⃣2️⃣1️⃣",
    "🟦 🟦 🟦\n:one: :two: :one:",
    "[[10, 10, 10], [1, 2, 1]]",
    "[[10 10 10]\n [ 1  2  1]]",
    "[\n  [10, 10, 10],\n  [1, 2, 1]\n]",
];

#[test]
fn every_form_is_read_alone_in_a_fence_and_among_prose() {
    for form in FORMS {
        for (text, mines) in [
            (form.into(), None),
            (format!("```text\n{form}\n```"), None),
            (format!("Help\n{form}\nThanks!"), None),
            (format!("I am stuck, with 2 mines left.\n\n{form}\n\nIs this 1 mine?"), Some(2)),
            (format!("# Stuck\n???\n```\n{form}\n```\nMines: 2").replace('\n', "\r\n"), Some(2)),
            (format!("3x2/2\n{form}"), Some(2)),
        ] {
            assert_eq!(rows(&text), ".../121", "{text}");
            assert_eq!(read_text(&text).unwrap().mines, mines, "{text}");
        }
    }
}

#[test]
fn prose_gives_the_mines_only_where_it_speaks_of_the_whole_board() {
    for (prose, mines) in [
        ("10 mines", Some(10)),
        ("Total mines = 10", Some(10)),
        ("The board has 10 mines in total.", Some(10)),
        ("Mines left: 1", Some(2)),
        ("The 2 touches 2 mines.", None),
        ("There are 2 mines next to it", None),
        ("Are there 2 mines?", None),
        ("3 mines, or maybe 4 mines", None),
        ("Expert 30x16 with 99 mines", Some(99)),
        ("I am stuck with 2 mines left", Some(3)),
        ("Still need to find 2 mines", Some(3)),
        ("2 mines to go", Some(3)),
        ("2 more mines", Some(3)),
        ("This needs 2 more mines", None),
        ("The corner must hide 2 mines", None),
        ("2 of 4 mines left", None),
        ("The counter shows 2 mines", None),
        ("Mine count: 2", None),
    ] {
        assert_eq!(read_text(&format!("{prose}\n🚩⬜⬜\n121")).unwrap().mines, mines, "{prose}");
    }
    // Without flags, the mines that are left are all.
    assert_eq!(read_text("Minecount is 2\n???\n121").unwrap().mines, Some(2));
}

#[test]
fn numbers_along_an_edge_are_labels_only_where_they_cannot_be_cells() {
    assert_eq!(rows("1 ? ? ?\n2 1 2 1"), "1.../2121");
    assert_eq!(rows("1,2\nx,x"), "12/..");
    assert_eq!(rows("1,2,3,4\n?,?,?,?"), "....");
    assert_eq!(rows("1 xx\n2 xx\n3 xx\n4 11"), "../../../11");
    let tall: String = (1..=12).map(|label| format!("{label:2} ? 1\n")).collect();
    assert_eq!(rows(&tall), [".1"; 12].join("/"));
    assert_eq!(rows("A B C\n? ? ?\n1 2 1"), ".../121");
    assert_eq!(rows("1 ? ? ?\n2 1 2 1\n3 0 0 0\n4 0 0 0\n  A B C"), ".../121/000/000");
    assert_eq!(refusal("A B C\n1 2 1\n0 0 0"), LabelsOrCells { line: 1 });
    assert_eq!(refusal("? ? ? ?\n? 2 1 ?\nA B C D"), LabelsOrCells { line: 3 });
    assert_eq!(refusal("1,2,3\n?,?,?"), LabelsOrCells { line: 1 });
    assert_eq!(refusal("Look\n1,x\n2,x\n3,x"), LabelsOrCells { line: 2 });
    assert_eq!(refusal("|1|2|\n|---|---|\n|?|?|"), LabelsOrCells { line: 1 });
}

#[test]
fn a_line_that_may_be_a_row_is_never_passed_over() {
    assert_eq!(rows("1x2x1\nxxxxx"), "1.2.1/.....");
    assert_eq!(rows("|?|?|?|\n|:-:|:-:|:-:|\n|1|2|1|\n| | | |"), ".../121/000");
    assert_eq!(rows("| | | |\n|---|---|---|\n|?|?|?|\n|1|2|1|"), ".../121");
    for (text, error) in [
        ("????\n?21?\n? ? ? ? <- here", Symbol { line: 3, column: 9, symbol: '<' }),
        ("????\n?21?\n????(the bottom edge)", Symbol { line: 3, column: 5, symbol: '(' }),
        ("????\n?21?\n???? 3 mines left", Symbol { line: 3, column: 8, symbol: 'm' }),
        ("My board: ? ? ? ?\n?21?\n????", Symbol { line: 1, column: 1, symbol: 'M' }),
        ("? ? ? ?\n1 2 1 ?\nA B C ?", Symbol { line: 3, column: 3, symbol: 'B' }),
        ("HHH\n121", Symbol { line: 1, column: 1, symbol: 'H' }),
        ("???\n121\n0o0", Symbol { line: 3, column: 2, symbol: 'o' }),
        ("???\nor else\n121", Symbol { line: 2, column: 1, symbol: 'o' }),
        ("#1\n???\n121", Ragged { line: 2, cells: 3, width: 2 }),
        ("---\n???\n121", RuleOrCells { line: 1 }),
        ("```\n?1\n```\nthen\n```\n?2\n```", SecondGrid { line: 6 }),
        ("[[12, 10], [10, 12]]", LongField { line: 1, column: 3 }),
        ("[\"???\", \"121\"]", LongField { line: 1, column: 3 }),
        ("Here\n{\"rows\": [\"?1\"],}", BadJson { line: 2 }),
        ("?,,?\n0,1,1", EmptyField { line: 1, column: 3 }),
    ] {
        assert_eq!(refusal(text), error, "{text}");
    }
}

#[test]
fn a_sign_that_may_be_a_zero_takes_the_only_reading_with_a_layout() {
    let with = |mines, text: &str| Ok(read_with_mines(text.as_bytes(), mines)?.rows().join("/"));
    let unclear = Err(ZeroOrCovered { line: 1, sign: '.', other: '#' });
    assert_eq!(with(Some(1), ". 1 #\n. 1 #"), unclear);
    assert_eq!(with(None, ". 1 #\n. 1 #"), unclear);
    assert_eq!(with(Some(2), ". . 1 #\n. . 1 #"), Ok("..1./..1.".into()));
    assert_eq!(with(None, "? # .\n1 2 1"), Ok(".../121".into()));
    // Without a zero or a second sign, nothing is in doubt.
    assert_eq!(rows(".1.\n.1."), ".1./.1.");
    assert_eq!(rows("0.1#\n0.1#"), "0.1./0.1.");
    assert_eq!(rows("| |1|?|\n|1|2|?|\n|?|?|?|"), "01./12./...");
    assert!(matches!(refusal("⬜1️⃣🟦\n⬜1️⃣🟦"), ZeroOrCovered { sign: '⬜', other: '🟦', .. }));
    // Programs send a dot for a covered cell.
    assert_eq!(read_rows([".1#", ".1#"].into_iter()).unwrap().rows(), [".1.", ".1."]);
    assert_eq!(rows(r#"{"rows": [".1#", ".1#"]}"#), ".1./.1.");
}

#[test]
fn a_board_file_gives_its_view() {
    let file = |view| {
        let head =
            "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\ncomment: a: b\nrows: 3\ncolumns: 3";
        format!("{head}\nmines: 3\n\n[real]\n2*2\n*4*\n121\n\n[view]\n{view}\n")
    };
    for view in ["#X?\nF4@\n12U", "❌💥❓\n🚩4️⃣💣\n1️⃣2️⃣⬜"] {
        assert_eq!(rows(&file(view)), ".F./F4F/12.");
        assert_eq!(read_text(&file(view)).unwrap().mines, Some(3));
    }
    let size = |height| Dimensions { width: 3, height };
    assert_eq!(refusal(&file("UUU")), SizeDiffers { stated: size(3), found: size(1) });
    assert_eq!(refusal(&file("UUU\nU.U\nUUU")), Symbol { line: 16, column: 2, symbol: '.' });
    assert_eq!(refusal(&file("")), IsLayout);
}

#[test]
fn layouts_and_addresses_are_told_from_positions() {
    for text in [
        "*.*\n...",
        "||💣||||1️⃣||\n||1️⃣||||1️⃣||",
        "3x2/2  start 1,1  3BV 4\n*.*\n...\n\n3x2/2  start 1,1  3BV 4\n*.*\n...",
        r#"{"rows": ["*.*", "..."], "start": [1, 1]}"#,
        r#"{"file": "a.avf", "layout": ["*.*", "..."]}"#,
        "https://example.org/?b=43&m=210",
    ] {
        assert_eq!(refusal(text), IsLayout, "{text}");
    }
    assert_eq!(refusal("Help! https://minesweeper.online/game/123\n"), OnlineGame);
    assert_eq!(refusal("https://example.org/a.png"), WebAddress);
    assert_eq!(rows("From https://minesweeper.online/game/123\n???\n121"), ".../121");
}

proptest! {
    #[test]
    fn any_pasted_text_is_refused_or_sound(
        text in r"(([0-4?.x*,|:-]| |\||\[|\]|10|A|B|⬜|```|2x2/1| start 0,0|\n){0,9}\n){0,5}"
    ) {
        probe_position(text.as_bytes());
        probe(text.as_bytes(), "txt");
    }
}
