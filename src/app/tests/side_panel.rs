//! What the side panel remembers: the last game, and the player's form.

use engine::analysis::{Category, DayTally, RaceResult, RecentForm, Summary};

use super::replays::watched;
use super::*;
use crate::app::scoreboard::BATCH;

const SMALL: &str = "*../.../...";

impl App {
    fn with_panel() -> Self {
        let mut app = Self::on(SMALL);
        app.configure(|all| all.panel = true);
        app.think();
        app
    }

    fn form(&mut self) -> Option<RecentForm> {
        let (category, today) = (Category::of(self.game().record()), self.time().today());
        self.parts().scoreboard.form(category, today)
    }

    /// Today's games and wins.
    fn today(&mut self) -> (u32, u32) {
        self.think();
        let DayTally { games, wins, .. } = self.form().unwrap().today;
        (games, wins)
    }

    /// Plays the small board for a second, and ends with a click on this cell.
    fn play_to(&mut self, x: u8, y: u8) {
        self.wait(1);
        self.lay(SMALL);
        self.left(1, 1);
        self.wait(1000);
        self.left(x, y);
    }

    fn last_game(&self) -> Option<LastGame> {
        self.parts().scoreboard.last_game().copied()
    }
}

#[test]
fn a_game_counts_at_once_without_a_job_and_only_on_its_own_day_and_board() {
    let mut app = App::with_panel();
    app.play_to(2, 2);
    app.runner.catch_up();
    assert_eq!(app.form().unwrap().today, DayTally { games: 1, wins: 1, best_ms: Some(1000) });
    app.wait(DAY_MS);
    assert_eq!((app.today(), app.form().unwrap().mastery), ((0, 0), 1));
    app.send(ToTable::NewGame(Some(Board::EXPERT)));
    assert_eq!(app.form(), Some(RecentForm::default()));
}

#[test]
fn an_undone_loss_stays_one_lost_game() {
    let mut app = App::with_panel();
    app.play_to(0, 0);
    app.send(ToCoach::Undo);
    app.left(2, 2);
    assert_eq!((app.game().status(), app.today()), (Status::Won, (1, 0)));
    assert!(matches!(app.last_game(), Some(LastGame::Finished { metrics, .. }) if metrics.won));
}

#[test]
fn the_form_follows_a_change_of_player_a_reset_and_a_restore() {
    let mut app = App::with_panel();
    let (first, second) = (app.parts().library.player().id, app.add_player("Bo"));
    app.play_to(2, 2);
    app.send(ToLibrary::SwitchTo(second));
    app.think();
    assert_eq!(app.last_game(), None);
    app.configure(|all| all.panel = true);
    app.lay(SMALL);
    assert_eq!(app.today(), (0, 0));
    app.send(ToLibrary::SwitchTo(first));
    app.think();
    app.lay(SMALL);
    assert_eq!(app.today(), (1, 1));

    let file = app.folder.path().join("backup.zip");
    app.send(ToTransfers::BackUp { file: file.clone(), may_replace: true });
    app.think();
    app.load();
    // No tick comes between, so the history is as long as it was.
    app.send(ToLibrary::ResetStatistics(first, Origins::Played));
    app.play_to(0, 0);
    assert_eq!(app.today(), (1, 0));
    app.send(ToTransfers::Restore { file, namesakes: None });
    app.think();
    app.lay(SMALL);
    assert_eq!(app.today(), (2, 1));
}

#[test]
fn a_long_history_is_added_up_by_jobs_and_only_while_the_panel_is_on() {
    let mut app = App::on(SMALL);
    app.play_to(2, 2);
    app.think();
    assert_eq!((app.form(), app.last_game()), (None, None));

    let (player, won) = (app.parts().library.player().id, app.parts().library.history()[0]);
    let games = 2 * BATCH + 100;
    let history: Vec<_> = (0..games as u64).map(|id| Summary { id: GameId(id), ..won }).collect();
    let mut forms = Vec::new();
    for _ in 0..4 {
        app.runner.act(|parts, turn| {
            turn.lend(
                scoreboard::Facts { player, history: Some(&history) },
                |turn| parts.scoreboard.tick(turn),
                |parts, turn, answer| parts.with_scoreboard(turn, answer),
            );
        });
        forms.push(app.form().map(|form| form.today.wins as usize));
        app.runner.run_jobs();
    }
    assert_eq!(forms, [None, None, None, Some(games)]);
}

#[test]
fn the_last_game_outlasts_a_new_board_and_one_that_was_left_keeps_its_secrets() {
    let mut app = App::with_panel();
    app.play_to(0, 0);
    app.send(ToTable::NewGame(None));
    app.think();
    let Some(LastGame::Finished { metrics, fewest, .. }) = app.last_game() else { panic!() };
    assert_eq!((metrics.won, metrics.time_ms, fewest.is_some()), (false, 1000, true));

    app.lay("*..../...../....*");
    app.left(1, 1);
    app.wait(7000);
    app.send(ToTable::NewGame(None));
    let Some(LastGame::Left { time_ms, pace, .. }) = app.last_game() else { panic!() };
    assert_eq!((time_ms, pace.solved, pace.is_exact), (7000, 1, false));

    app.lay("*..../...../....*");
    app.left(1, 1);
    app.wait(2999);
    app.send(ToTable::NewGame(None));
    assert!(matches!(app.last_game(), Some(LastGame::Left { time_ms: 7000, .. })));
}

#[test]
fn a_race_ends_with_its_gap() {
    let result = |ms, (x, y)| {
        let mut app = watched();
        app.send(ToViewer::Race);
        app.left(1, 1);
        app.wait(ms);
        app.left(x, y);
        app.parts().table.race().unwrap().ghost.result(app.game().status(), ms as u32).unwrap()
    };
    assert_eq!(result(1234, (2, 2)), RaceResult::WonBy(1766));
    assert_eq!(result(3000, (2, 2)), RaceResult::Tied);
    assert_eq!(result(3001, (2, 2)), RaceResult::LostBy(1));
    assert_eq!(result(10, (0, 0)), RaceResult::HitMine);

    let mut app = App::lose_by_mistake();
    app.send(ToViewer::WatchLast);
    app.think();
    app.send(ToViewer::Race);
    let ghost = &app.parts().table.race().unwrap().ghost;
    assert_eq!(ghost.result(Status::Won, 60_000), Some(RaceResult::Outlasted));
}
