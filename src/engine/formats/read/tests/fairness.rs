//! Whether a file's game counts, and that no conversion changes it.

use super::replays::{avf, evf, mvf, rawvf, rmv};
use super::sample::*;
use crate::analysis::{Category, Replay};
use crate::formats::write::tests::{assert_survives, is_official};
use crate::formats::{read, write};
use crate::rules::{Deal, Guesses};

/// Each mode's row has the deal, the guesses, whether a fair game counts, and the number that we
/// write.
const NUMBERED: [(Deal, Guesses, bool, u8); 11] = [
    (Deal::Classic, Guesses::Classic, true, 0),
    (Deal::Classic, Guesses::Classic, false, 1),
    (Deal::Classic, Guesses::Classic, false, 2),
    (Deal::Classic, Guesses::Classic, true, 3),
    (Deal::Opening, Guesses::Classic, true, 4),
    (Deal::NoGuess, Guesses::Classic, true, 5),
    (Deal::NoGuess, Guesses::Classic, true, 5),
    (Deal::Classic, Guesses::Strict, true, 7),
    (Deal::Classic, Guesses::Forgiving, true, 8),
    (Deal::Classic, Guesses::Classic, false, 10),
    (Deal::Classic, Guesses::Classic, false, 10),
];

#[track_caller]
fn check(file: &[u8], is_counted: bool, name: &str) -> Replay {
    let replay = read(file, None, "").unwrap();
    assert_eq!(counts(&replay), is_counted, "{name}");
    assert_survives(&replay, is_counted, name);
    for extension in ["evf", "rawvf"] {
        assert!(!is_official(&replay, extension), "{name} as {extension}");
    }
    replay
}

#[test]
fn every_numbered_mode_holds_with_every_flag() {
    for (number, (deal, guesses, is_counted, written)) in (0..).zip(NUMBERED) {
        let mut files = Vec::new();
        for rmv in [rmv::V1, rmv::V2] {
            files.push((rmv::Rmv { mode: number, ..rmv }.file(), true));
        }
        for flags in [0, 0x20, 0x40, 0x60] {
            for (version, bits, steps) in
                [(3, 0x80, WIN), (4, 0x80, WIN), (4, 0x88, WIN), (4, 0, &loss())]
            {
                let file = evf::file(version, bits | flags, steps);
                files.push((with_byte(&file, evf::MODE, number), flags & 0x20 != 0));
            }
        }
        for (index, (file, is_fair)) in files.into_iter().enumerate() {
            let name = format!("file {index} of mode {number}");
            let replay = check(&file, is_counted && is_fair, &name);
            let category = Category::of(&replay.record);
            assert_eq!((category.deal, category.guesses), (deal, guesses), "{name}");
            assert_eq!(write(&replay, "evf").unwrap()[evf::MODE], written, "{name}");
        }
    }
}

#[test]
fn every_rawvf_mode_holds_with_every_flag() {
    let modes = [
        ("", true),
        ("Mode: Classic", true),
        ("Mode: Classic\nSuperClick: On\nDestructiveOpenings: On", true),
        ("Mode: No Guess", true),
        ("Mode: Density", true),
        ("Mode: Lucky\nDeal: Opening", true),
        ("Mode: Lucky\nGuesses: Forgiving", true),
        ("Mode: Lucky\nDeal: No Guess\nGuesses: Strict", true),
        ("Mode: Lucky", false),
        ("Mode: PVP", false),
        ("Mode: UPK\nDeal: No Guess\nGuesses: Strict", false),
        ("Mode: Cheat", false),
        ("Lives: 2", false),
    ];
    let flags = [
        ("", true),
        ("Official: Yes", true),
        ("Official: No\nFair: Yes", true),
        ("Official: No", false),
        ("Fair: No", false),
    ];
    for (mode, is_counted) in modes {
        for (flag, is_fair) in flags {
            let header = format!("{mode}\n{flag}\n");
            for steps in [WIN, &loss(), &chorded_by(&[LC, LR])] {
                check(rawvf::text(&header, steps).as_bytes(), is_counted && is_fair, &header);
            }
        }
    }
}

#[test]
fn a_format_that_says_nothing_of_fairness_counts() {
    check(&avf::file(52, WIN), true, "AVF");
    check(&mvf::early(96, WIN), true, "early MVF");
    for release in mvf::RELEASES {
        check(&mvf::keyed(release, 7, WIN), release != Some(b'8'), &format!("MVF {release:?}"));
    }
}

#[test]
fn a_copy_is_told_from_an_original() {
    let is_copy = |file: &[u8]| won(file).source.unwrap().is_copy();
    let by = |program| rawvf::text(&format!("Program: {program}\n"), WIN).into_bytes();
    let originals =
        [avf::file(52, WIN), rmv::V2.file(), evf::file(4, 0xE0, WIN), by("Minesweeper Online")];
    assert_eq!(originals.map(|file| is_copy(&file)), [false; 4]);
    let copies = [evf::file(4, 0xE8, WIN), evf::file(3, 0xE0, WIN), by("Minesweeper Arbiter")];
    assert_eq!(copies.map(|file| is_copy(&file)), [true; 3]);
}
