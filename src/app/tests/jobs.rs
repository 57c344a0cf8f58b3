//! Jobs that fail, and a disk that does not answer.

use std::fs::{self, File};

use super::*;
use crate::app::library::WRITES;
use crate::results::Results;
use crate::store::Notice;

impl App {
    /// An application whose jobs run on real threads, with its player on disk.
    fn threaded() -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        let board = "9x9/70".parse().ok();
        let launch = Launch { board, data_dir: folder.path().into(), ..Launch::default() };
        let time = Time { now: Instant::now(), date: 1, day_of };
        let runner = Runner::with(&launch, Some(|| ()), Dice::seeded(1, 0), Some(time));
        let mut app = Self { runner, folder };
        app.load();
        app
    }

    /// Catches up until a cue like this comes, and waits for no job.
    fn await_cue(&mut self, is_it: impl Fn(&Cue) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !self.runner.catch_up().iter().any(&is_it) {
            assert!(Instant::now() < deadline, "the cue never came");
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

#[test]
fn a_job_that_panics_is_told_of_and_its_lane_goes_on_saving() {
    let mut app = App::threaded();
    app.runner.act(|_, turn| {
        turn.start_or_recover(
            WRITES,
            |job| job.storage.write(|_| panic!("on purpose")),
            |_, turn| turn.cue(Cue::ReplayMissing),
        )
    });
    let failure = Cue::Notice(Notice::JobFailed { cause: "on purpose".into() });
    assert_eq!(app.think(), [failure, Cue::ReplayMissing]);
    app.left(4, 4);
    app.send(ToTable::SaveAndReport);
    app.await_cue(|cue| *cue == Cue::Saved(SaveReport::Saved));
    assert_eq!(app.kill().game().status(), Status::Playing);
}

#[test]
fn jobs_that_are_held_run_once_released_and_at_exit() {
    let mut app = App::threaded();
    app.runner.hold_jobs();
    app.left(4, 4);
    app.send(ToTable::SaveAndReport);
    app.runner.catch_up();
    assert!(app.runner.holds_jobs());
    app.runner.release_jobs();
    app.await_cue(|cue| *cue == Cue::Saved(SaveReport::Saved));

    app.runner.hold_jobs();
    let mine = app.cells(true)[0];
    app.right(mine.x, mine.y);
    assert_eq!(app.restart().game().square(mine), engine::rules::Square::Flag);
}

#[test]
fn while_the_lock_is_held_play_goes_on_and_exiting_asks_without_waiting_for_it() {
    let mut app = App::threaded();
    let other = app.add_player("Bo");
    let lock = File::open(app.folder.path().join("lock")).unwrap();
    lock.lock().unwrap();
    app.left(4, 4);
    for x in 0..9 {
        app.right(x, 0);
        app.wait(400);
        app.runner.catch_up();
    }
    assert_eq!(app.parts().library.next_due(), None, "one write is in flight, and none is due");
    app.send(Command::PrepareToExit);
    app.wait(2000);
    assert!(app.runner.catch_up().contains(&Cue::ReadyToExit { is_all_saved: false }));
    app.send(ToLibrary::SwitchTo(other));
    assert_ne!(app.parts().library.player().id, other, "the switch waits, and the window does not");

    drop(lock);
    app.await_cue(|cue| *cue == Cue::ReadyToExit { is_all_saved: true });
    app.think();
    assert_eq!(app.parts().library.player().id, other);
    let first = app.parts().library.results().ids().into_iter().find(|&id| id != other).unwrap();
    app.send(ToLibrary::SwitchTo(first));
    app.think();
    assert_eq!(app.game().mines_left(), 61);
}

#[test]
fn nothing_is_played_while_the_players_change() {
    let mut app = App::fresh();
    let (first, other) = (app.parts().library.player().id, app.add_player("Bo"));
    app.left(4, 4);
    app.send(ToLibrary::SwitchTo(other));
    app.send(ToTable::NewGame(None));
    app.right(0, 0);
    app.send(ToLibrary::SwitchTo(first));
    app.think();
    assert_eq!((app.game().status(), app.game().mines_left()), (Status::Playing, 70));
    let stored = Results::read(app.folder.path(), &mut Vec::new()).unwrap();
    assert!(stored.histories().all(|(_, games)| games.is_empty()));
}

#[test]
fn damaged_drills_are_told_of_though_their_job_goes_stale() {
    let mut app = App::fresh();
    app.win_in(1000);
    let player = app.parts().library.player().id.to_string();
    fs::write(app.folder.path().join("players").join(player).join("drills"), "?").unwrap();
    app.send(ToDrills::Open);
    let is_told = |cue: &Cue| matches!(cue, Cue::Notice(Notice::SetAside { file, .. }) if file.ends_with("drills"));
    assert!(app.think().iter().any(is_told));
}

#[test]
fn a_bad_setting_is_named_and_costs_no_other() {
    let mut app = App::fresh();
    app.configure(|settings| (settings.volume, settings.tick) = (33, true));
    app.runner.save_and_wait();
    let file = app.folder.path().join("settings.json");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace(": 33", ": 150")).unwrap();
    let mut app = app.restart();
    let values = r#""volume": 150"#.into();
    assert!(app.think().contains(&Cue::Notice(Notice::BadSettings { file, values })));
    let settings = app.parts().library.settings();
    assert_eq!((settings.volume, settings.tick, settings.marks), (75, true, true));
    assert!(!app.restart().think().iter().any(|cue| matches!(cue, Cue::Notice(_))));
}

#[test]
fn a_reading_from_before_a_reset_reached_the_disk_brings_no_game_back() {
    let mut app = App::fresh();
    app.win_in(1000);
    let mut other = app.second_window();
    other.send(ToTable::NewGame(None));
    other.win_in(2000);
    // The lanes run in order of name, so the history is read before the reset is written.
    app.send(ToLibrary::Refresh);
    app.send(ToLibrary::ResetStatistics(app.parts().library.player().id, Origins::Played));
    app.think();
    assert_eq!(app.results(), []);
    other.send(ToTable::NewGame(None));
    other.win_in(3000);
    app.load();
    assert_eq!(app.results(), [(Outcome::Won, false)]);
}
