use engine::analysis::Outcome::*;
use engine::analysis::Standing;

use super::*;
use crate::results::Results;
use crate::store::{NameError, Notice};

/// So dense that no first click opens an area, so a win takes more clicks.
const DENSE: &str = "9x9/70";

impl App {
    pub(super) fn fresh() -> Self {
        let mut app = Self::launch(DENSE.parse().ok(), None);
        app.configure(|settings| settings.marks = true);
        app.load();
        app
    }

    pub(super) fn cells(&self, mined: bool) -> Vec<Cell> {
        let game = self.game();
        game.size().cells().filter(|&cell| game.layout().unwrap().is_mine(cell) == mined).collect()
    }

    pub(super) fn win_in(&mut self, ms: u64) -> Win {
        self.left(4, 4);
        self.wait(ms);
        self.cells(false).into_iter().for_each(|cell| self.left(cell.x, cell.y));
        let won = |cue| if let Cue::Won(win) = cue { Some(win) } else { None };
        self.think().into_iter().find_map(won).unwrap()
    }

    fn again(&mut self) {
        self.send(ToTable::NewGame(None));
    }
}

#[test]
fn a_game_resumes_exactly_and_its_clock_waits_for_the_board() {
    let mut app = App::fresh();
    app.left(4, 4);
    (0..7).for_each(|x| app.right(x, 0));
    (0..2).for_each(|_| app.right(8, 8));
    app.wait(12_400);
    let before = app.picture();
    let mut app = app.restart();
    app.wait(99_000);
    app.send(ToTable::TogglePause);
    assert_eq!((app.picture(), app.game().mines_left(), app.seconds()), (before, 63, 13));
    app.load();
    app.wait(600);
    assert_eq!((app.seconds(), app.results()), (14, vec![]));
    (0..7).for_each(|x| app.right(x, 0));
    let game = app.win_in(0).game;
    assert_eq!((game.result, game.time_ms, game.paused), (Won, 13_000, true));
    assert_eq!(app.restart().game().status(), Status::Ready);
}

#[test]
fn each_game_ends_once_as_what_it_was() {
    let mut app = App::fresh();
    app.right(0, 0);
    app.again();
    app.win_in(5000);
    app.send(ToTable::Retry);
    assert_eq!(app.win_in(1000).standing, None);
    app.again();
    app.left(4, 4);
    let mine = app.cells(true)[0];
    app.left(mine.x, mine.y);
    app.again();
    app.left(4, 4);
    app.again();
    app.configure(|settings| settings.win_by_flags = true);
    app.win_in(1000);
    let expected = [(Won, false), (Won, true), (Lost, false), (Abandoned, false), (Helped, false)];
    assert_eq!(app.results(), expected);
    let mut app = app.restart();
    app.load();
    assert_eq!(app.results(), expected);
    let origins: Vec<_> = app.parts().library.history().iter().map(|game| game.origin).collect();
    assert_eq!(origins[..3], [Origin::Fresh, Origin::Retry, Origin::Fresh]);
}

#[test]
fn a_board_or_seed_abandons_the_saved_game_only_once_a_cell_opens() {
    let mut app = App::fresh();
    app.left(4, 4);
    let before = app.picture();
    let mut app = app.restart_with(Launch { board: Some(Board::EXPERT), ..Launch::default() });
    app.right(0, 0);
    app.again();
    let mut app = app.restart();
    app.send(ToTable::TogglePause);
    assert_eq!(app.picture(), before);
    let mut app = app.restart_with(Launch { seed: Some(1), ..Launch::default() });
    assert_eq!(app.game().status(), Status::Ready);
    app.win_in(1);
    let mut app = app.restart();
    app.load();
    assert_eq!(app.results(), [(Abandoned, false), (Won, true)]);
}

#[test]
fn players_have_their_own_games_and_share_the_ranks() {
    let mut app = App::fresh();
    let first = app.parts().library.player().id;
    assert_eq!(app.win_in(5000).standing, Some(Standing { personal_best: true, rank: 1 }));
    app.again();
    app.left(0, 0);
    let unfinished = app.picture();

    let second = app.add_player(" ../x ");
    assert_eq!(app.parts().library.free_name("../X", None), Err(NameError::Taken));
    let board = app.game().board();
    app.send(ToLibrary::SwitchTo(second));
    app.think();
    assert_eq!(app.game().board(), Board::BEGINNER);
    app.send(ToTable::NewGame(Some(board)));
    assert_eq!(app.win_in(9000).standing, Some(Standing { personal_best: true, rank: 2 }));
    app.send(ToLibrary::SwitchTo(first));
    app.think();
    app.send(ToTable::TogglePause);
    assert_eq!((app.picture(), app.seconds()), (unfinished, 1));

    app.send(ToLibrary::RenamePlayer(second, "扫雷".parse().unwrap()));
    let mut app = app.restart_with(Launch { player: "扫雷".parse().ok(), ..Launch::default() });
    app.load();
    assert_eq!((app.parts().library.player().id, app.results()), (second, vec![(Won, false)]));

    app.send(ToLibrary::RemovePlayer(second));
    app.think();
    app.send(ToLibrary::RemovePlayer(first));
    app.think();
    app.send(ToLibrary::ResetStatistics(first, Origins::Played));
    let mut app = app.restart();
    app.load();
    assert_eq!(
        (app.parts().library.results().players().len(), app.parts().library.player().id),
        (1, first)
    );
    assert_eq!((app.results(), app.game().status()), (vec![], Status::Playing));
}

#[test]
fn a_first_click_win_with_xyzzy_on_is_helped() {
    let mut app = App::launch("2x2/3".parse().ok(), None);
    "xyzzy".chars().for_each(|letter| app.send(ToTable::Typed(letter)));
    app.send(ToTable::Shift);
    app.left(0, 0);
    assert_eq!(app.results(), [(Helped, false)]);
}

#[test]
fn a_result_is_in_the_folder_before_any_job_has_run() {
    for (rows, result) in [("*../.../...", Won), (".../.../..*", Lost)] {
        let mut app = App::launch(None, None);
        app.lay(rows);
        app.left(1, 1);
        app.left(2, 2);
        let stored = Results::read(app.folder.path(), &mut Vec::new()).unwrap();
        let [game] = stored.history(app.parts().library.player().id) else { panic!() };
        assert_eq!((game.result, game.verdict), (result, None));
    }
}

#[test]
fn each_game_keeps_its_own_date_and_its_place() {
    let (mut app, dates) = (App::fresh(), [5000, 253_402_300_799_000, 7000, 6000]);
    for date in dates {
        app.time().date = date;
        app.win_in(0);
        app.again();
    }
    let mut app = app.restart();
    app.load();
    assert_eq!(
        app.parts().library.history().iter().map(|game| game.ended).collect::<Vec<_>>(),
        dates
    );
}

#[test]
fn a_folder_that_takes_no_writes_is_told_of_once_and_tried_again_unasked() {
    let mut app = App::launch(DENSE.parse().ok(), None);
    let obstacle = app.folder.path().join("lock");
    std::fs::remove_file(&obstacle).and_then(|()| std::fs::create_dir(&obstacle)).unwrap();
    app.left(4, 4);
    app.again();
    assert!(!app.runner.save_and_wait());
    let is_trouble = |cue: &&Cue| matches!(cue, Cue::Notice(Notice::Unwritable { .. }));
    assert_eq!(app.think().iter().filter(is_trouble).count(), 1);

    std::fs::remove_dir(obstacle).unwrap();
    let wait = app.runner.next_due().unwrap();
    app.wait(wait.as_millis() as u64);
    app.think();
    let stored = Results::read(app.folder.path(), &mut Vec::new()).unwrap();
    assert_eq!((stored.histories().next().unwrap().1.len(), app.runner.next_due()), (1, None));
}

#[test]
fn a_player_at_another_window_stays_and_the_reason_is_told() {
    let mut app = App::fresh();
    let other = app.add_player("Bo");
    app.think();
    let launch = Launch {
        player: "Bo".parse().ok(),
        data_dir: app.folder.path().into(),
        ..Launch::default()
    };
    let _window = Runner::with(&launch, None, Dice::seeded(9, 9), Some(*app.time()));
    app.send(ToLibrary::RemovePlayer(other));
    assert_eq!(app.think(), [Cue::Notice(Notice::Playing { name: "Bo".into() })]);
    assert_eq!(app.parts().library.results().players().len(), 2);
}

#[test]
fn a_win_is_told_beside_the_best_before_it_the_win_rate_and_the_streak() {
    let mut app = App::fresh();
    let forms = [5000, 9000, 2000].map(|ms| {
        app.again();
        let form = app.win_in(ms).form.unwrap();
        (form.best_ms, form.win_rate, form.streak, form.wins)
    });
    assert_eq!(forms, [(None, 1.0, 1, 1), (Some(5000), 1.0, 2, 2), (Some(5000), 1.0, 3, 3)]);
}
