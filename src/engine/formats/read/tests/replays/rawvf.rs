use crate::analysis::{Mode, seconds};
use crate::formats::read::tests::sample::*;
use crate::formats::{Limit, ReadError, read};

const SHIFT: u8 = 8;

/// `header` is whole lines.
pub fn text(header: &str, steps: &[SampleEvent]) -> String {
    let names = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc"];
    let line = |&(kind, ms, x, y): &SampleEvent| {
        format!("{} {} ({x} {y})\n", seconds(ms), names[usize::from(kind) - 1])
    };
    let events: String = steps.iter().map(line).collect();
    let board = "Width: 4\nHeight: 3\nMines: 2\nBoard:\n000*\n0000\n0*00\n";
    format!("Player: {NAME}\n{header}{board}Events:\n{events}")
}

fn error(text: &str) -> ReadError {
    read(text.as_bytes(), Some("rawvf"), "").unwrap_err()
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let text = text("", WIN);
    let (expected, crlf) = (won(text.as_bytes()), text.replace('\n', "\r\n"));
    assert_eq!(expected.player.as_deref(), Some(NAME));
    let marked = format!("\u{FEFF}{crlf}");
    let texts = [
        &crlf,
        &marked,
        &text.replace('\n', "\r"),
        &text.replace('\n', " \t\n"),
        &text.replace(")\n", ")\n\n").replace("Board:\n", "\nBoard:\n\n"),
        &text.replace("Events:\n", ""),
        &text.replace("Width: ", "WIDTH :").replace("Board", "board").replace("lc", "LC"),
        &text.replace('.', ","),
        text.trim_end(),
        &text.replace('\n', "\n\n"),
        &text.replace('\n', "\r\r\n"),
        &text.replace("000*\n0000\n0*00", "...X\n....\n.x.."),
        &text.replace("000*\n0000\n0*00", "0 0 0 *\n . . . .\n0\t*\t0\t0"),
        &format!("Description:\n{text}"),
    ];
    for text in texts {
        assert_eq!(won(text.as_bytes()), expected, "{text}");
    }
    for (text, order) in [&crlf, &marked].into_iter().flat_map(|t| [(t, true), (t, false)]) {
        let bytes = if order { u16::to_le_bytes } else { u16::to_be_bytes };
        assert_eq!(won(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()), expected);
    }
    let mut expected = expected;
    expected.source.as_mut().unwrap().name_bytes = encoding_rs::GB18030.encode(NAME).0.into();
    assert_eq!(won(&encoding_rs::GB18030.encode(&text).0), expected);
}

#[test]
fn every_kind_of_line_is_known() {
    let text = text("Skin: a:b\nTime:\n", WIN)
        .replace("0.000 lc (8 8)", "-1.50 mv (-3 -4)\n-0.08 lc 1 1 (8 8) (l)")
        .replace("0.200 mv", "0.00 start\nnumber0 1 1\n0.1 sx 5\n0.15 sy 0\n0.20 mv 9 9");
    for end in ["1.23 won", "won", "1.23 nonstandard"] {
        won((text.clone() + end).as_bytes());
    }
    for end in ["1.23 boom", "blast 4 1\nlost", "1.23 blast", "1.23 defeat"] {
        assert_lost((self::text("Status: lost\n", &loss()) + end).as_bytes());
    }
    for kinds in [[MC, MR], [SHIFT, LR]] {
        won(self::text("", &chorded_by(&kinds)).as_bytes());
    }
}

#[test]
fn marks_follow_the_header_and_their_switch() {
    // Marked twice, the cell is blank again only with marks off; then the third sets the flag.
    let steps = [&WIN[..5], &WIN[3..5], &WIN[3..]].concat();
    let wins = |text: &str| figures(&read(text.as_bytes(), None, "").unwrap()).0;
    for (header, on) in [("", false), ("Marks: On\n", true), ("questionmarks: on\n", true)] {
        let text = text(header, &steps);
        assert_eq!(wins(&text), !on);
        assert_eq!(wins(&text.replace("0.200 mv", "0.1 mt\n0.200 mv")), on);
    }
}

#[test]
fn cells_may_have_any_size_within_the_limit() {
    let steps: Vec<SampleEvent> =
        WIN.iter().map(|&(kind, ms, x, y)| (kind, ms, x * 64, y * 64)).collect();
    won(text("SquareSize: 1024\n", &steps).as_bytes());
    assert_eq!(error(&text("SquareSize: 1025\n", WIN)), ReadError::Beyond(Limit::CellPixels));
}

#[test]
fn every_mode_is_read() {
    let modes = [
        ("", None, true),
        ("Official: No\n", None, false),
        ("Official: No\nFair: Yes\n", None, true),
        ("Mode: Density\nFair: No\n", Some(Mode::Density), false),
        ("Mode: UPK\nFair: Yes\n", Some(Mode::Upk), false),
        ("Mode: classic\nSuperClick: On\nDestructiveOpenings: On\n", Some(Mode::Classic), true),
        ("Mode: Classic\nOfficial: No\n", Some(Mode::Classic), false),
        ("Mode: No Guess\nLevel: Evil\n", Some(Mode::NoGuess), true),
        ("Mode: ng\n", Some(Mode::NoGuess), true),
        ("Mode: Lucky\n", Some(Mode::Lucky), false),
        ("Mode: Density\n", Some(Mode::Density), true),
        ("Mode: PVP\n", Some(Mode::Pvp), false),
        ("Mode: UPK\n", Some(Mode::Upk), false),
        ("Mode: Cheat\nLives: 1\nAutoflag: Off\n", Some(Mode::Cheat), false),
        ("Mode: Classic\nLives: 3\n", Some(Mode::Cheat), false),
    ];
    for (header, mode, is_counted) in modes {
        let replay = won(text(header, WIN).as_bytes());
        let practice = matches!(mode, Some(Mode::Upk | Mode::Cheat));
        let found = (replay.mode(), counts(&replay), replay.was_known());
        assert_eq!(found, (mode, is_counted, practice), "{header}");
    }
}

#[test]
fn a_race_may_end_before_the_board_does() {
    let race = text("Mode: PVP\nTime: 9.000\nStatus: won\n", &WIN[..12]);
    assert_eq!(figures(&read(race.as_bytes(), None, "").unwrap()), (false, 1100, 2, [1, 1, 1]));
}

#[test]
fn unknown_modes_and_changing_mines_are_refused() {
    let cases = [
        (text("Level: Marathon\n", WIN), "Marathon"),
        (text("Mode: \x1B[2J\n", WIN), "unknown"),
        (text("", WIN) + "Description:\n" + &text("", WIN), "several boards"),
        (text("", &WIN[..5]) + "Board:\n*000\n0000\n0*00\nEvents:\n", "several boards"),
        (text("Mode: PVP\n", &loss()) + "local_blast 4 1\nreset 4 1\n", "dealt again"),
    ];
    for (text, words) in cases {
        let error = error(&text);
        assert!(
            matches!(error, ReadError::UnsupportedMode(how) if how.to_string().contains(words)),
            "{error}"
        );
    }
}

#[test]
fn a_timestamp_without_a_zone_is_in_utc() {
    let ended = |time| won(text(&format!("Timestamp: {time}\n"), WIN).as_bytes()).ended;
    let iso = ["2023-11-14T22:13:20.000Z", "2023-11-15T06:13:20+08:00", "2023-11-14 22:13:20"];
    for time in iso.into_iter().chain(["1700000000", "1700000000000", "1700000000000000"]) {
        assert_eq!(ended(time), Some(1_700_000_000_000), "{time}");
    }
    assert_eq!(["11/12/2023 22:13:20", "20231114"].map(ended), [None; 2]);
}

#[test]
fn the_header_tells_of_a_cut_between_lines() {
    for header in ["Status: won\n", "Time: 1.23\n"] {
        assert_eq!(error(&text(header, &WIN[..12])), ReadError::CutOff);
    }
    // A closing line shows that nothing is missing.
    let given_up = text("Time: 1.23\nStatus: lost\n", &WIN[..12]) + "lost\n";
    assert_eq!(figures(&read(given_up.as_bytes(), None, "").unwrap()), (false, 1100, 2, [1, 1, 1]));
}

#[test]
fn faults_are_named() {
    let good = text("", WIN);
    for bad in ["0.300 rc", "0.300 zz (1 1)", "0.3.0 rc (1 1)", "0.300 rc (1 99999999999)"] {
        assert_eq!(error(&good.replace("0.300 rc (24 40)", bad)), ReadError::BadLine(13));
    }
    assert_eq!(error(&good.replace("Width: 4", "Width: 256")), ReadError::Beyond(Limit::Side));
    let refused = |text: String, words| assert_inconsistent(text.as_bytes(), "rawvf", words);
    refused(good.replace("Width: 4", "Width: 5"), "grid does not match the width");
    refused(good.replace("Height: 3", "Height: 4"), "grid has fewer rows");
    refused(good.replace("Height: 3", "Height: 4").replace("Events:\n", ""), "grid has fewer rows");
    refused(good.replace("Height: 3", "Height: 2"), "grid has more rows");
    refused(good.replace("000*", "000#"), "grid has a sign other than");
    refused(text("SuperClick: maybe\n", WIN), "neither on nor off");
    refused(text("Lives: many\n", WIN), "lives");
    refused(good.replace("Mines: 2", "Mines: 3"), "number of mines");
    refused(good.replace("Mines: 2\n", ""), "missing");
    refused(text("Status: won\n", &loss()), "claims a win");
    refused(text("", &WIN[..12]) + "1.23 won\n", "claims a win");
}
