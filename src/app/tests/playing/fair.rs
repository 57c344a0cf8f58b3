//! Forgiving and strict guesses.

use engine::analysis::{Finding, Review, Verdict};
use engine::generate::fair::{Ruling, rule};
use engine::rules::{Action, Guesses};
use engine::solver::{self, Budget};

use super::*;

/// Opened at 4,0, this has a toss in the top left corner, and safe cells below its wall of mines.
const POCKET: &str = "*....../......./**...../....*../.....*.";

fn on(rows: &str, guesses: Guesses) -> App {
    let mut app = App::launch(None, None);
    app.configure(|settings| settings.warned_of_help = true);
    app.send(ToLibrary::SetGuesses(guesses));
    app.lay(rows);
    app.left(4, 0);
    app
}

fn replays(app: &App) -> bool {
    let (game, again) = (app.game(), Game::from_record(app.game().record()));
    again.status() == game.status()
        && game.size().cells().all(|cell| again.square(cell) == game.square(cell))
}

#[test]
fn a_sealed_toss_taken_early_is_safe_but_for_the_classic_rules() {
    for guesses in [Guesses::Classic, Guesses::Forgiving, Guesses::Strict] {
        let mut app = on(POCKET, guesses);
        assert!(solver::solve(&app.game().view()).unwrap().safe_cells().count() > 0);
        app.left(0, 0);
        let is_fair = guesses != Guesses::Classic;
        assert_eq!(app.game().status(), if is_fair { Status::Playing } else { Status::Lost });
        assert_eq!(app.think().contains(&Cue::Forgiven), is_fair);
        let finding = Review::of(app.game().record()).moments.pop().unwrap().finding;
        assert_eq!(finding, if is_fair { Finding::Forgiven } else { Finding::Fair { risk: 0.5 } });
        assert!(replays(&app));
    }
}

#[test]
fn a_win_counts_the_guesses_that_were_forgiven_even_before_a_restart() {
    let mut app = on(POCKET, Guesses::Forgiving);
    app.left(0, 0);
    let mut app = app.restart();
    app.load();
    app.send(ToTable::TogglePause);
    assert_eq!(app.win_in(1000).forgiven, 1);
}

#[test]
fn a_certain_mine_always_loses_and_a_needless_guess_loses_when_strict() {
    for (guesses, (x, y), verdict) in [
        (Guesses::Forgiving, (1, 2), Some(Verdict::Mistake)),
        (Guesses::Strict, (1, 2), Some(Verdict::Mistake)),
        (Guesses::Forgiving, (6, 4), None),
        (Guesses::Strict, (6, 4), Some(Verdict::NeedlessGuess)),
    ] {
        let mut app = on(POCKET, guesses);
        app.left(x, y);
        app.think();
        let game = app.parts().library.history().last();
        assert_eq!(
            game.map(|game| (game.guesses, game.verdict)),
            verdict.map(|it| (guesses, Some(it)))
        );
        assert!(replays(&app));
    }
}

#[test]
fn a_chord_is_forgiven_unless_it_opens_both_sides() {
    let mut app = on(POCKET, Guesses::Forgiving);
    app.right(0, 1);
    app.input(Input::Point(Some(Cell::new(1, 0))));
    app.input(Input::ChordKey);
    assert!(app.picture().starts_with("11") && app.game().status() == Status::Playing);

    let mut app = on(POCKET, Guesses::Forgiving);
    [(0, 2), (1, 2), (2, 2)].into_iter().for_each(|(x, y)| app.right(x, y));
    let both = Action::Chord(Cell::new(1, 1));
    assert_eq!(rule(app.game(), both, Budget::POSITION), Ruling::AsLaid);
}

#[test]
fn what_an_undo_covered_again_stays_as_it_was_shown() {
    let mut app = on(POCKET, Guesses::Forgiving);
    app.left(0, 1);
    app.send(ToCoach::Undo);
    app.left(0, 0);
    assert!(app.game().status() == Status::Lost && replays(&app));
}

#[test]
fn the_same_clicks_give_the_same_game_and_the_solver_never_loses_one() {
    let play = |seed| {
        let mut app = App::launch(Some("9x9/20".parse().unwrap()), Some(seed));
        app.configure(|settings| settings.warned_of_help = true);
        app.send(ToLibrary::SetGuesses(Guesses::Strict));
        app.send(ToCoach::ToggleSolver);
        let mut forgiven = 0;
        while app.parts().coach.is_solver_playing() {
            app.wait(2000);
            forgiven += app.think().iter().filter(|&cue| *cue == Cue::Forgiven).count();
        }
        assert!(app.game().status() == Status::Won && replays(&app), "{seed}");
        (app.game().layout().cloned(), forgiven)
    };
    let games: Vec<_> = (0..8).map(play).collect();
    assert!(games.iter().any(|(_, forgiven)| *forgiven > 1));
    assert!((0..8).map(play).eq(games));
}

#[test]
fn a_hard_ruling_is_a_job_and_the_clicks_meanwhile_wait_for_it() {
    let mut app = App::launch(Some("255x255/30000".parse().unwrap()), Some(1));
    app.send(ToLibrary::SetGuesses(Guesses::Strict));
    (0..3).for_each(|n| app.left(9 + 20 * n, 9));
    app.right(0, 0);
    assert!(app.parts().table.awaits_a_ruling() && app.game().flagged().is_empty());
    app.think();
    assert!((0..3).all(|n| app.game().square(Cell::new(9 + 20 * n, 9)).is_open()));
    assert_eq!((app.game().status(), app.game().flagged().len()), (Status::Playing, 1));
}

#[test]
fn the_solvers_loss_is_no_verdict_on_the_player() {
    let mut app = on("*...../......", Guesses::Classic);
    app.runner.act(|parts, turn| {
        parts.with_table(turn, |table, turn| table.take_solvers_move(&[Cell::new(0, 0)], &[], turn))
    });
    app.think();
    let game = app.parts().library.history()[0];
    assert_eq!((game.result, game.verdict, game.missed), (Outcome::Lost, None, None));
}
