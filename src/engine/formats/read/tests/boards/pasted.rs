//! Links, and MBF in hexadecimal.

use crate::corpus;
use crate::formats::read::tests::sample::*;
use crate::formats::{ReadError, link, read, read_text};
use crate::rules::{Cell, Layout, Size};

pub const LINK: &str = "?b=43&m=210";
pub const HEX: &str = "04 03 00 02 03 00 01 02";

fn layout(text: &str) -> Layout {
    read_text(text).unwrap_or_else(|error| panic!("{text}: {error}")).record.layout.unwrap()
}

fn patterned(width: u8, height: u8) -> Layout {
    let size = Size { width, height };
    Layout::new(size, size.cells().filter(|&cell| size.index(cell).is_multiple_of(7)))
}

#[test]
fn a_board_is_read_however_it_is_pasted() {
    let texts = [
        LINK,
        "b=43&m=210",
        "?m=210&b=0403",
        " \"?B=43&M=210\"\r\n",
        "https://example.org/Calculator/?b=43&amp;m=210#top",
        "https://example.org/#/game/zini-explorer?lib=1&b=43&m=210&c=AQ-_",
        "Try <https://example.org/?b=43&m=210>, or “?b=43&m=210”.",
        "[?b=43&m=210](https://example.org/?b=43&m=210)",
        HEX,
        "0403000203000102",
        "'04,03, 00,02\r\n\t0300\u{A0}0102'\n",
        "[0x04, 0X03, 0, 2, 3, 0, 1, 2]",
    ];
    let board = read(&listed(0), None, "");
    for text in texts {
        assert_eq!(read_text(text), board, "{text}");
        let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.into(), format!("\u{FEFF}{text}").into_bytes(), utf16] {
            assert_eq!(read(&file, Some("txt"), ""), board, "{text}");
        }
    }
    assert_eq!(layout("?B=51&M=U").rows(), ["****."]);
    assert_eq!(
        layout("1E 0b 00 01 1d 0A"),
        Layout::new(Size { width: 30, height: 11 }, [Cell::new(29, 10)])
    );
}

#[test]
fn other_text_is_foreign() {
    for text in ["", " ", "face", "hello", "30x16/99", "game.avf", "a.org/?m=1", "?b=x", "扫雷"] {
        assert_eq!(read_text(text), Err(ReadError::Foreign), "{text}");
    }
}

#[test]
fn damage_is_named() {
    let texts = [
        ("?b=43&m=20", "link is damaged: it is too short"),
        ("?b=43&m=2100", "too long"),
        ("?b=43&m=21w", "a character other"),
        ("?b=43&m=2雷", "a character other"),
        ("?b=3", "no m="),
        ("?m=5j4006811g300k03", "no b="),
        ("?b=4&m=210", "its size is not"),
        ("?b=40&m=", "its size is not"),
        ("?b=+4+3&m=210", "its size is not"),
        ("?b=雷&m=210", "its size is not"),
        ("?b=256256&m=0", "its size is not"),
        ("?b=43&m=210\n?b=43&m=200", "more than one"),
        ("04 03 00 02 03 00", "hexadecimal board is damaged: it is shorter"),
        ("04 03 00 01 03 00 01 02", "longer"),
        ("04 03 00 01 04 00", "outside"),
        ("040300020300010", "two digits"),
        ("0909000a 0000 0101 0202 0303 0404 0505 0606 0707 08O8 0001", "no digit"),
    ];
    for (text, words) in texts {
        let error = read_text(text).unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
        assert_eq!(read(text.as_bytes(), None, ""), Err(error), "{text}");
    }
}

#[test]
fn a_link_in_a_damaged_replay_is_not_its_game() {
    let text = format!("RawVF_Version: Rev5\nPlayer: {LINK}\nWidth: 4\n");
    assert_eq!(read(text.as_bytes(), None, ""), Err(ReadError::CutOff));
}

#[test]
fn sizes_are_spelt_so_that_their_middle_parts_them() {
    let sizes = [
        (16, 16, "2"),
        (8, 8, "88"),
        (5, 10, "510"),
        (10, 5, "1005"),
        (100, 5, "100005"),
        (9, 120, "09120"),
    ];
    for (width, height, size) in sizes {
        assert!(link(&patterned(width, height)).starts_with(&format!("?b={size}&m=")), "{size}");
    }
    let tall = patterned(9, 120);
    assert_eq!(layout(&link(&tall).replace("b=09120", "b=9120")), tall);
}

#[test]
fn every_length_of_side_reads_back() {
    let edges = [1, 2, 9, 10, 16, 99, 100];
    let sizes = (1..=255).flat_map(|side| edges.map(|edge| [(side, edge), (edge, side)])).flatten();
    for (width, height) in sizes.chain([(255, 255)]) {
        let size = Size { width, height };
        let board = Layout::new(size, [Cell::new(width / 2, 0), Cell::new(width - 1, height - 1)]);
        assert!(layout(&link(&board)) == board, "{width}x{height}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn reference_links_are_read_and_written() {
    for line in corpus::lines("clicks/fewest.jsonl") {
        let text = line["link"].as_str().unwrap();
        assert_eq!(serde_json::json!(layout(text).rows()), line["rows"]);
        assert_eq!(link(&layout(text)), text);
    }
}
