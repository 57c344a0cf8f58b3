//! What our own games are worth once they are exported and imported.

use jiff::civil::date;

use super::games::{scripted, tracked};
use super::{FIRST, FLAG, LAST, assert_survives, is_official, peer, small};
use crate::analysis::{Metrics, Replay};
use crate::formats::{read, write};
use crate::generate::{daily, deal};
use crate::rules::{Action, Cell, Deal, Guesses, Origin, Rules};

#[test]
fn only_an_honest_game_counts_and_each_keeps_its_category() {
    for deal in [Deal::Classic, Deal::Opening, Deal::NoGuess] {
        for guesses in [Guesses::Classic, Guesses::Forgiving, Guesses::Strict] {
            let name = |kind| format!("{kind} {deal:?} {guesses:?}");
            let rules = Rules { deal, guesses, ..Rules::default() };
            let game = |actions: &[Action]| tracked(scripted(&["..*", "..."], rules, actions));
            let honest = game(&[FIRST, LAST]);
            assert_survives(&honest, true, &name("honest"));
            peer::check(&honest, true, &name("honest"));

            for comfort in [Action::Pause, Action::Assist, Action::AidedChord(Cell::new(0, 0))] {
                assert_survives(&game(&[FIRST, comfort, LAST]), true, &name("with a comfort"));
                let helped = game(&[FIRST, comfort, Action::Hint, LAST]);
                assert_survives(&helped, false, &name("with a comfort and help"));
            }
            for help in [Action::Peek, Action::Hint, Action::Odds] {
                assert_survives(&game(&[FIRST, help, LAST]), false, &name("helped"));
            }
            let mut practice = honest.clone();
            practice.record.origin = Origin::Retry;
            assert_survives(&practice, false, &name("practice"));

            let mut daily = honest;
            (daily.record.origin, daily.record.daily) = (Origin::Daily, Some(date(2023, 11, 14)));
            assert_survives(&daily, false, &name("daily"));
        }
    }
}

#[test]
fn a_picked_board_keeps_its_filter_and_is_never_official() {
    for deal in [Deal::Classic, Deal::Opening, Deal::NoGuess] {
        let rules =
            Rules { deal, filter: "3bv=2+ efficiency=100".parse().ok(), ..Rules::default() };
        let picked = tracked(scripted(&["..*", "..."], rules, &[FIRST, LAST]));
        assert_survives(&picked, true, "picked");
        peer::check(&picked, true, "picked");
        for extension in ["evf", "rawvf"] {
            let copy = read(&write(&picked, extension).unwrap(), None, "").unwrap();
            assert!(!is_official(&picked, extension), "{extension}");
            assert!(!is_official(&copy, "evf") && !is_official(&copy, "rawvf"), "{extension}");
        }
    }
}

#[test]
fn a_daily_win_that_is_not_marked_is_known_by_its_mines() {
    for board in daily::BOARDS {
        // The games end on the 14th.
        for (day, is_counted) in [(12, true), (13, false), (14, false), (15, false), (16, true)] {
            let recipe = daily::recipe(date(2023, 11, day), board).unwrap();
            let layout = deal(&recipe, &|| true).unwrap().layout;
            let safe = board.size().cells().filter(|&cell| !layout.is_mine(cell));
            let actions: Vec<_> = safe.map(|cell| Action::Open(Some(cell))).collect();
            let rows = layout.rows();
            let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
            let won = scripted(&rows, Rules { deal: Deal::NoGuess, ..Rules::default() }, &actions);
            assert!(Metrics::of(&won).won);
            assert_survives(&won, is_counted, &format!("{board} of day {day}"));
        }
    }
}

#[test]
fn a_game_with_an_invented_path_is_fair_but_never_official() {
    let without_track = small(&[FIRST, FLAG, LAST]);
    let by_mouse = tracked(without_track.clone());
    let mut by_keys = by_mouse.clone();
    by_keys.track.samples.truncate(1);
    let again = |replay: &Replay, extension| read(&write(replay, extension).unwrap(), None, "");
    for extension in ["evf", "rawvf"] {
        assert!(is_official(&by_mouse, extension), "{extension}");
        for game in [&without_track, &by_keys] {
            assert!(!is_official(game, extension), "{extension}");
            assert!(!is_official(&again(game, extension).unwrap(), extension), "{extension}");
            assert_survives(game, true, extension);
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn a_real_track_is_not_taken_for_an_invented_one() {
    for name in ["avf-expert-01.avf", "evf-expert-01.evf", "rmv-expert-01.rmv"] {
        let file = std::fs::read(crate::corpus::path("replays").join(name)).unwrap();
        let mut own = Replay { source: None, ..read(&file, None, "").unwrap() };
        own.record.origin = Origin::Fresh;
        assert!(is_official(&own, "evf") && is_official(&own, "rawvf"), "{name}");
    }
}
