//! When a game ended, and which program recorded it.

use super::replays::{avf, evf, mvf, rawvf, rmv};
use super::sample::*;
use crate::analysis::Replay;
use crate::corpus;
use crate::formats::read::fields::{date, name};
use crate::formats::{read, write};

fn iso(ms: Option<i64>) -> String {
    ms.map(|ms| jiff::Timestamp::from_millisecond(ms).unwrap().to_string()).unwrap_or_default()
}

#[track_caller]
fn check(replay: &Replay, ended: &str, program: &str) {
    assert_eq!(iso(replay.ended), ended, "{program}");
    assert_eq!(replay.source.as_ref().unwrap().program.as_deref(), Some(program));
    for extension in ["evf", "rawvf"] {
        let back = read(&write(replay, extension).unwrap(), None, "").unwrap();
        assert_eq!(back.ended, replay.ended, "{program} as {extension}");
    }
}

#[test]
fn every_format_tells_what_it_knows_and_an_export_keeps_the_date() {
    let header = "Program: Minesweeper X\nVersion: 1.15\nTimestamp: 5.3.2020.18:04:09:2250\n";
    let files = [
        (avf::file(52, WIN), "2020-03-05T18:04:10.48Z", "Minesweeper Arbiter 0.52"),
        (avf::file(43, WIN), "", "Minesweeper Arbiter 0.43"),
        (evf::file(3, 0, WIN), "2023-11-14T22:13:20Z", "program"),
        (evf::file(4, 0, WIN), "2023-11-14T22:13:20Z", "program"),
        (rmv::V2.file(), "2023-11-14T22:13:21.23Z", "program"),
        (mvf::keyed(None, 7, WIN), "2006-03-05T18:04:10.23Z", "Minesweeper Clone 0.97"),
        (mvf::keyed(Some(b'7'), 7, WIN), "2006-03-05T18:04:10.23Z", "Minesweeper Clone"),
        (mvf::early(76, WIN), "", "Minesweeper Clone 0.96 or earlier"),
        (rawvf::text(header, WIN).into(), "2020-03-05T18:04:10.48Z", "Minesweeper X 1.15"),
    ];
    for (file, ended, program) in files {
        check(&won(&file), ended, program);
    }
}

#[test]
fn an_impossible_or_absurd_date_is_none() {
    // These bytes are the month, the day, the year's high byte, and the hour.
    for (index, byte) in [(0, 13), (1, 0), (1, 200), (2, 0), (2, 9), (2, 255), (4, 24)] {
        assert_eq!(won(&with_byte(&mvf::keyed(None, 7, WIN), 7 + index, byte)).ended, None);
    }
    assert_eq!(won(&with_byte(&evf::file(4, 0, WIN), 26, 255)).ended, None);
    for text in ["", "0", "-1700000000", "2007-03-?? 19:58:48", "2023-02-30 10:00", "1970-01-02"] {
        assert_eq!(date::written(text.as_bytes()), None, "{text}");
    }
}

#[test]
fn an_arbiter_game_may_end_in_the_next_year() {
    let end = |start: &str, end: &str| {
        iso(date::arbiter_end(start.as_bytes(), end.as_bytes()).map(|it| it.ms))
    };
    assert_eq!(end("31.12.2017.23:59:46:1107", "1.00:00:33:081"), "2018-01-01T00:00:33.081Z");
    assert_eq!(end("31.12.9999.23:59:46:1107", "1.00:00:33:081"), "");
    assert_eq!(end("31.12.2017.23:59:46:1107", "32.00:00:33:081"), "");
    assert_eq!(end("31.12.2017.23:59:46:1107", "1.00:00:33:é"), "");
}

#[test]
fn a_program_loses_its_copyright_notice() {
    assert_eq!(name::program(b"Arbiter 0.52.3. Copyright \xA9 2005").unwrap(), "Arbiter 0.52.3");
    assert_eq!(name::program(b"Copyright 2005"), None);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_files_tell_theirs() {
    let vienna = "Vienna Minesweeper - Home Edition - Release 3.0.2H";
    let files = [
        ("avf-beginner-01.avf", "2018-04-17T19:46:00.576Z", "Minesweeper Arbiter 0.52.3"),
        ("avf-custom-01.avf", "2025-09-03T17:00:14.081Z", "Minesweeper Arbiter 0.52.3"),
        ("avf-expert-02.avf", "2012-07-17T12:09:44.697Z", "Minesweeper Arbiter 0.49.5"),
        ("mvf-expert-01.mvf", "2013-05-22T15:12:55.79Z", "Minesweeper Clone 0.97 beta"),
        ("mvf-expert-02.mvf", "", "Minesweeper Clone 0.96 or earlier"),
        ("mvf-expert-03.mvf", "2010-07-03T19:59:19.133Z", "Minesweeper Clone 2007 release 2"),
        ("rmv-expert-01.rmv", "2025-01-30T04:06:10.763Z", vienna),
    ];
    let real = |name| read(&std::fs::read(corpus::path("replays").join(name)).unwrap(), None, "");
    for (name, ended, program) in files {
        check(&real(name).unwrap(), ended, program);
    }
    for name in ["evf-beginner-01.evf", "evf-beginner-02.evf", "evf-expert-01.evf"] {
        assert!(iso(real(name).unwrap().ended).starts_with("202"), "{name}");
    }
}
