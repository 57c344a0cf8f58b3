//! What we write, as our own readers read it.

use super::games::{random, scripted, tracked};
use super::peer;
use crate::analysis::{Metrics, Replay, Source};
use crate::formats::{read, write};
use crate::rules::{Action, Board, Cell, Deal, Game, Rules};

fn again(replay: &Replay, extension: &str) -> Replay {
    read(&write(replay, extension).unwrap(), Some(extension), "").unwrap()
}

/// The clicks are compared only if the game's rules were classic.
fn check(replay: &Replay, classic: bool, name: &str) {
    let facts = |replay: &Replay| {
        let (game, all) = (Game::from_record(&replay.record), Metrics::of(replay));
        let clicks = classic.then_some(all.clicks);
        (game.status(), all.time_ms, all.bbbv_solved, clicks, replay.player.clone())
    };
    for extension in ["evf", "rawvf"] {
        let back = again(replay, extension);
        assert_eq!(back.record.layout, replay.record.layout, "{name} as {extension}");
        assert_eq!(facts(&back), facts(replay), "{name} as {extension}");
    }
    assert_eq!(again(replay, "mbf").record.layout, replay.record.layout, "{name}");
}

#[test]
fn random_games_read_back() {
    for seed in 0..600 {
        let (board, classic) = (Board::new(7, 9, 3 + seed as u32 % 11).unwrap(), seed % 2 == 0);
        let mut replay = random(seed, board, classic);
        replay.record.rules.deal = [Deal::Classic, Deal::Opening, Deal::NoGuess][seed as usize % 3];
        if seed % 5 == 0 {
            replay.record.origin = crate::rules::Origin::Seed;
        }
        check(&replay, classic, &format!("seed {seed}"));
    }
}

#[test]
fn the_largest_board_reads_back() {
    for seed in 0..3 {
        check(&random(seed, Board::new(255, 255, 13_000).unwrap(), true), true, "255x255");
    }
}

#[test]
fn a_board_stays_without_play() {
    let board = scripted(&["..*", "..."], Rules::default(), &[]);
    for extension in ["evf", "rawvf", "mbf"] {
        assert_eq!(again(&board, extension).record.entries, [], "{extension}");
    }
}

#[test]
fn a_win_by_flags_opens_the_rest() {
    let rules = Rules { win_by_flags: true, ..Rules::default() };
    let (start, mine) = (Some(Cell::new(0, 0)), Some(Cell::new(2, 0)));
    let replay = scripted(&["..*.", "...."], rules, &[Action::Open(start), Action::Mark(mine)]);
    assert!(Metrics::of(&replay).won);
    check(&replay, false, "won by flags");
    peer::check(&replay, false, "won by flags");
}

#[test]
fn converting_makes_no_game_fair() {
    let click = |x, y| Action::Open(Some(Cell::new(x, y)));
    let game = |actions: &[Action]| scripted(&["..*", "..."], Rules::default(), actions);
    let helped = game(&[click(0, 0), Action::Hint, click(2, 1)]);
    let source = Some(Source { unfair: true, ..Source::default() });
    let unfair = Replay { source, ..game(&[click(0, 0), click(2, 1)]) };
    let mut paused = game(&[click(0, 0), Action::Pause, click(2, 1)]);
    paused.record.rules.deal = Deal::NoGuess;
    let games = [&helped, &unfair, &paused];
    for (replay, extension) in games.map(|r| [(r, "evf"), (r, "rawvf")]).concat() {
        assert_eq!(write(&again(replay, extension), "evf").unwrap()[1] & 0x60, 0, "{extension}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_replays_convert() {
    let file = |name: &str| std::fs::read(crate::corpus::path("replays").join(name)).unwrap();
    let expected: serde_json::Value = serde_json::from_slice(&file("expected.json")).unwrap();
    for name in expected.as_object().unwrap().keys() {
        let replay = read(&file(name), name.rsplit('.').next(), "").unwrap();
        check(&replay, !replay.record.rules.marks, name);
        peer::check(&replay, true, name);
        let path = |replay: &Replay| Metrics::of(replay).path.unwrap();
        assert!((path(&replay) - path(&again(&replay, "evf"))).abs() < 0.001, "{name}");
        let (before, after) = (path(&replay), path(&again(&replay, "rawvf")));
        assert!((before - after).abs() <= before / 100.0, "{name}: {before} became {after}");
    }
}

#[test]
fn a_game_of_fair_guesses_names_its_mode_and_is_never_official() {
    use crate::analysis::Mode;
    use crate::rules::Guesses;
    for (guesses, mode, number) in
        [(Guesses::Forgiving, Mode::Forgiving, 8), (Guesses::Strict, Mode::Strict, 7)]
    {
        let won = tracked(scripted(
            &["*..", "..."],
            Rules { guesses, ..Rules::default() },
            &[Action::Open(Some(Cell::new(2, 0))), Action::Open(Some(Cell::new(0, 1)))],
        ));
        let evf = write(&won, "evf").unwrap();
        assert_eq!((evf[1] & 0xC0, evf[9], again(&won, "evf").mode()), (0x80, number, Some(mode)));
        assert_eq!(again(&won, "evf").record.rules.guesses, guesses);
        let rawvf = String::from_utf8(write(&won, "rawvf").unwrap()).unwrap();
        let lines = format!("Mode: Lucky\nGuesses: {}\nOfficial: No\nFair: Yes\n", mode.name());
        assert!(rawvf.contains(&lines), "{rawvf}");
    }
}
