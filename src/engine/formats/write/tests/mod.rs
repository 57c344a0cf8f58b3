mod credit;
pub mod games;
mod own;
mod peer;
mod recorded;

use games::{scripted, tracked};

use super::{WriteError, write};
use crate::analysis::{Category, Mode, Replay, Source};
use crate::formats::read;
use crate::rules::{Action, Cell, Deal, Rules, Sample, Track};

const FIRST: Action = Action::Open(Some(Cell::new(0, 0)));
const LAST: Action = Action::Open(Some(Cell::new(2, 1)));
const FLAG: Action = Action::Mark(Some(Cell::new(2, 0)));

fn small(actions: &[Action]) -> Replay {
    scripted(&["..*", "..."], Rules::default(), actions)
}

fn text(replay: &Replay) -> String {
    String::from_utf8(write(replay, "rawvf").unwrap()).unwrap()
}

pub fn is_official(replay: &Replay, extension: &str) -> bool {
    let file = write(replay, extension).unwrap();
    match extension {
        "evf" => file[1] & 0x40 != 0,
        _ => !String::from_utf8_lossy(&file).contains("\nOfficial: No\n"),
    }
}

/// Follows every chain of up to three conversions.
#[track_caller]
pub fn assert_survives(replay: &Replay, is_counted: bool, name: &str) {
    // A daily board comes back as practice on a board like any other.
    let category = Category { is_daily: false, ..Category::of(&replay.record) };
    let mut chains = vec![(replay.clone(), name.to_owned())];
    for _ in 0..3 {
        for (before, chain) in std::mem::take(&mut chains) {
            for extension in ["evf", "rawvf"] {
                let copy = read(&write(&before, extension).unwrap(), None, "").unwrap();
                let (source, chain) =
                    (copy.source.as_ref().unwrap(), format!("{chain}, {extension}"));
                assert_eq!(
                    (source.is_practice(), source.is_copy()),
                    (!is_counted, true),
                    "{chain}"
                );
                assert_eq!(Category::of(&copy.record), category, "{chain}");
                assert_eq!((&copy.player, copy.ended), (&replay.player, replay.ended), "{chain}");
                chains.push((copy, chain));
            }
        }
    }
}

#[test]
fn the_extension_chooses_the_format() {
    let mut replay = tracked(small(&[FIRST, LAST]));
    assert_eq!(write(&replay, "mbf").unwrap(), [3, 2, 0, 1, 2, 0]);
    assert_eq!(write(&replay, "ABF"), write(&replay, "mbf"));
    assert_eq!(
        write(&replay, "Evf").unwrap()[..16],
        *b"\x04\xF0\0\x02\x03\0\x01\x10\0\0\0\x02\0\0\x01\xE0"
    );
    assert_eq!(write(&replay, "avf"), Err(WriteError::Format("avf".into())));
    assert_eq!(write(&replay, ""), Err(WriteError::NoExtension));
    replay.record.layout = None;
    assert_eq!(write(&replay, "evf"), Err(WriteError::NoLayout));
}

#[test]
fn rawvf_lists_each_press_and_release() {
    let events = "Board:\n00*\n000\nEvents:\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n0.000 start\n\
        0.480 mv 3 2 (40 24)\n0.480 lc 3 2 (40 24)\n0.480 lr 3 2 (40 24)\nwon\n";
    assert!(text(&small(&[FIRST, LAST])).ends_with(events));
}

#[test]
fn rawvf_has_cells_of_16_pixels_and_no_click_just_outside() {
    let sample = Sample::moved;
    let samples = vec![sample(0, 12, 12), sample(480, -3, 12), sample(960, 71, 47)];
    let game = small(&[FIRST, Action::Open(None), LAST]);
    let text = text(&Replay { track: Track { cell: 24, samples }, ..game });
    for line in ["SquareSize: 16", "lr 1 1 (8 8)", "mv (-2 8)", "lr (-16 8)", "lr 3 2 (47 31)"] {
        assert!(text.contains(line), "{line} in {text}");
    }
}

#[test]
fn a_name_cannot_add_a_header() {
    let replay = Replay { player: Some("a\nMines: 9\0".into()), ..small(&[FIRST]) };
    assert!(text(&replay).contains("Player: a Mines: 9 \n"));
}

#[test]
fn a_game_is_official_or_fair_only_if_it_was() {
    let check = |replay: &Replay, bits: u8, mode: u8, word: &str| {
        let replay = &tracked(replay.clone());
        let bytes = write(replay, "evf").unwrap();
        assert_eq!((bytes[1], bytes[9]), (bits, mode), "{replay:?}");
        let text = text(replay);
        let found = text.lines().find_map(|line| line.strip_prefix("Mode: "));
        assert_eq!(found.unwrap_or_default(), word, "{replay:?}");
        let is_unfair = bits & 0xA0 == 0x80;
        assert_eq!(text.contains("Fair: No\n"), is_unfair, "{replay:?}");
        // Neither a copy nor a board without play is official.
        let is_unofficial = is_unfair || bits & 0x08 != 0 || bits == 0;
        assert_eq!(text.contains("Official: No\n"), is_unofficial, "{replay:?}");
    };
    let won = small(&[FIRST, LAST]);
    check(&won, 0xF0, 0, "Classic");
    check(&small(&[FIRST, FLAG, LAST]), 0xE0, 0, "Classic");
    check(&small(&[FIRST]), 0x30, 0, "Classic");
    check(&small(&[]), 0, 0, "Classic");
    for aid in [Action::Peek, Action::Hint, Action::Odds, Action::Undo] {
        check(&small(&[FIRST, aid, LAST]), 0x90, 0, "UPK");
    }
    check(&small(&[FIRST, FLAG, Action::Undo, LAST]), 0x80, 0, "UPK");
    check(&small(&[FIRST, Action::Pause, LAST]), 0x90, 0, "");
    check(&small(&[FIRST, FLAG, Action::AidedChord(Cell::new(1, 1))]), 0x80, 0, "");
    let changed = |change: fn(&mut Replay)| {
        let mut replay = won.clone();
        change(&mut replay);
        replay
    };
    check(&changed(|r| r.source = Some(Source::default())), 0xB8, 0, "");
    check(&changed(|r| r.record.origin = crate::rules::Origin::Retry), 0x90, 1, "UPK");
    check(&changed(|r| r.record.rules.win_by_flags = true), 0x90, 0, "UPK");
    check(&changed(|r| r.record.rules.deal = Deal::Opening), 0xB0, 4, "Lucky");
    check(&changed(|r| r.record.rules.deal = Deal::NoGuess), 0xB0, 5, "No Guess");
    let modes = [
        (Mode::Classic, 0, ""),
        (Mode::Cheat, 2, "UPK"),
        (Mode::Density, 3, "Density"),
        (Mode::Forgiving, 8, "Lucky"),
        (Mode::Pvp, 0, "PVP"),
    ];
    for (mode, number, word) in modes {
        let source = Some(Source { mode: Some(mode), unfair: true, ..Source::default() });
        check(&Replay { source, ..won.clone() }, 0x98, number, word);
    }
}
