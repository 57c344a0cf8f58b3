use engine::analysis::{NewRecords, WasteKind};
use engine::rules::{Credit, Pressed};

use super::replays::watched;
use super::*;

const SMALL: &str = "*../.../...";

impl App {
    fn win(&mut self) -> Win {
        let win = |cue| if let Cue::Won(win) = cue { Some(win) } else { None };
        self.think().into_iter().find_map(win).unwrap()
    }

    /// A file of another program's, with a flagged win on the small board that takes this long.
    pub(super) fn foreign(&self, seconds: u32) -> std::path::PathBuf {
        let file = self.folder.path().join(format!("{seconds}.rawvf"));
        let name = &self.parts().library.player().name;
        let text = format!(
            "Program: X\nPlayer: {name}\nWidth: 3\nHeight: 3\nMines: 1\nBoard:\n*00\n000\n000\nEvents:\n0.000 lc (24 24)\n\
            0.000 lr (24 24)\n0.100 rc (8 8)\n0.200 rr (8 8)\n0.300 lc (40 40)\n{seconds}.000 lr (40 40)\n"
        );
        std::fs::write(&file, text).unwrap();
        file
    }

    fn import(&mut self, command: ToTransfers) -> &Import {
        self.send(command);
        self.think();
        self.parts().transfers.import()
    }

    fn imported(&self) -> usize {
        self.parts().library.results().imported(self.parts().library.player().id).len()
    }

    fn lead(&self) -> Option<i64> {
        self.parts().table.race().unwrap().lead(self.parts().table.ms(self.runner.now()))
    }
}

#[test]
fn a_win_gets_its_fewest_clicks_a_moment_later() {
    let mut app = App::on(SMALL);
    app.win_small(1000);
    let game = app.parts().table.id();
    assert_eq!(app.parts().library.fewest(game), None);
    app.think();
    assert_eq!(app.parts().library.fewest(game), Some(Fewest { clicks: 1, is_proven: true }));
}

#[test]
fn imported_games_count_against_records_and_go_only_when_they_are_named() {
    let mut app = App::on(SMALL);
    app.rename("Ann");
    let (player, files) = (app.parts().library.player().id, vec![app.foreign(2), app.foreign(9)]);
    let done = app.import(ToTransfers::Import(files));
    assert_eq!((&done.state, done.counts.imported), (&ImportState::Done, 2));

    app.win_small(1000);
    let Win { standing, form, records, .. } = app.win();
    assert_eq!(standing.map(|it| (it.personal_best, it.rank)), Some((false, 1)));
    assert_eq!((form.unwrap().best_ms, records), (Some(2000), NewRecords::default()));
    app.lay(SMALL);
    app.win_small(500);
    assert_eq!(
        app.win().records,
        NewRecords { bests: [true, true, false], by_bbbv: true, sum: None }
    );

    for (origins, left) in [(Origins::Played, 2), (Origins::Imported, 0)] {
        app.send(ToLibrary::ResetStatistics(player, origins));
        app = app.restart();
        app.load();
        assert_eq!((app.results().len(), app.imported()), (0, left));
    }
}

#[test]
fn an_import_can_be_stopped_and_names_what_is_damaged() {
    let mut app = App::on(SMALL);
    app.rename("Ann");
    let files = vec![app.foreign(2), app.foreign(3), app.foreign(4)];
    std::fs::write(&files[1], "Width: 3\nHeight: 3\nMines: 1\nBoard:\n*00\n").unwrap();
    app.send(ToTransfers::Import(files.clone()));
    assert_eq!(app.import(ToTransfers::StopImport).state, ImportState::Stopped);
    assert!(app.imported() < 2);
    let done = app.import(ToTransfers::Import(files.clone()));
    assert!(matches!(&done.damaged[..], [(file, _)] if *file == files[1]));
    assert_eq!(app.imported(), 2);
}

#[test]
fn an_export_of_a_game_played_here_does_not_come_in_as_another() {
    let mut app = watched();
    let files = ["own.evf", "own.rawvf"].map(|name| app.folder.path().join(name));
    for path in files.clone() {
        app.export(&path, false);
    }
    app.think();
    assert_eq!(app.import(ToTransfers::Import(files.into())).counts.known, 2);
}

#[test]
fn without_flags_the_right_button_only_lifts_one() {
    let mut app = App::on("*.../..../..*./...*");
    app.left(1, 1);
    app.right(0, 0);
    app.configure(|all| (all.no_flags, all.auto_flags, all.wheel_flags) = (true, true, true));
    app.right(3, 3);
    app.input(Input::MarkKey);
    app.input(Input::Wheel);
    assert_eq!((app.game().mines_left(), app.game().clicks().total()), (2, 2));
    app.right(0, 0);
    app.press(Button::Right, 3, 0);
    app.left(3, 0);
    assert_eq!(app.picture(), ".100/.211/..../....");
}

#[test]
fn a_race_is_practice_with_a_lead_and_a_retry_keeps_its_ghost() {
    let mut app = watched();
    app.send(ToViewer::Race);
    assert!(!app.playback().is_playing());
    app.left(1, 1);
    app.wait(3400);
    assert_eq!((app.game().credit(), app.lead()), (Credit::Practice, Some(-400)));

    app.send(ToTable::Retry);
    app.left(1, 1);
    app.wait(1000);
    assert_eq!(app.parts().table.race().unwrap().ghost.pointer(1000), Some((0.5, 0.5)));
    app.left(2, 2);
    app.wait(5000);
    assert_eq!((app.lead(), app.results().pop()), (Some(2000), Some((Outcome::Won, true))));
    app.send(ToTable::NewGame(None));
    assert!(app.parts().table.race().is_none());
}

#[test]
fn the_viewer_stops_at_wasted_clicks_and_plays_the_plan_while_the_game_waits() {
    let mut app = watched();
    app.send(ToViewer::Look(Lens::Waste));
    let no_effect = |stop: &Stop| matches!(stop, Stop::Waste(it) if it.kind == WasteKind::NoEffect);
    let place = app.playback().stops().iter().position(no_effect).unwrap();
    app.send(ToViewer::Visit(place));
    assert_eq!(app.playback().marks().last(), Some(&(Cell::new(0, 0), Mark::Risk)));

    app.send(ToViewer::Look(Lens::Plan));
    app.wait(9000);
    app.think();
    let plan = app.playback().metrics();
    assert_eq!((plan.won, plan.clicks.total()), (true, 1));
    app.send(ToViewer::Look(Lens::Waste));
    assert!(app.playback().stop().is_some_and(|stop| no_effect(&stop)));
}

#[test]
fn a_flood_of_wasted_clicks_has_a_mark_a_cell_and_a_timeline_of_few_stops() {
    let (mut app, clicks) = (App::on(SMALL), 20_000);
    let mut text = "Width: 3\nHeight: 3\nMines: 1\nBoard:\n*00\n000\n000\nEvents:\n\
        0.000 lc (24 24)\n0.000 lr (24 24)\n"
        .to_owned();
    for ms in 1..=clicks {
        let (time, x) = (engine::analysis::seconds(ms), 8 + 16 * (ms % 3));
        text += &format!("{time} rc ({x} 24)\n{time} rr ({x} 24)\n");
    }
    let file = app.folder.path().join("flood.rawvf");
    std::fs::write(&file, text).unwrap();
    app.send(ToViewer::WatchFile(file));
    app.think();
    app.send(ToViewer::Look(Lens::Waste));
    app.wait(clicks.into());
    app.think();
    // The first click is wasted too, as the opening would uncover its number.
    assert_eq!(app.playback().wastes.as_ref().map(Vec::len), Some(clicks as usize + 1));
    assert_eq!(
        (app.parts().viewer.waste_map().spots().len(), app.playback().stops().len()),
        (3, 199)
    );

    let entry = |app: &App| app.playback().stop().map(Stop::entry);
    app.send(ToViewer::Visit(100));
    assert_eq!(entry(&app), Some(10_100));
    for (later, expected) in [(true, 10_101), (false, 10_100), (false, 10_099)] {
        app.send(ToViewer::VisitNeighbour { later });
        assert_eq!(entry(&app), Some(expected));
    }
}

#[test]
fn the_second_game_is_the_best_other_one_or_one_that_is_kept() {
    let mut app = watched();
    let rival = |app: &mut App| {
        app.think();
        app.parts().viewer.rival().map(|it| (it.playback.replay().time_ms, it.is_chosen))
    };
    assert_eq!(rival(&mut app), None);
    app.send(ToViewer::WatchFile(app.foreign(5)));
    assert_eq!(rival(&mut app), Some((3000, false)));
    app.send(ToViewer::KeepToCompare(true));
    assert_eq!(rival(&mut app), Some((3000, false)));
    app.send(ToViewer::WatchFile(app.foreign(7)));
    assert_eq!(rival(&mut app), Some((5000, true)));
    assert!(app.parts().viewer.compared().is_some() && app.parts().viewer.has_best());
    app.send(ToViewer::KeepToCompare(false));
    assert_eq!(rival(&mut app), Some((3000, false)));
}

#[test]
fn a_track_is_saved_as_often_as_the_clock() {
    let mut app = App::on(SMALL);
    app.glide(1, 1);
    app.left(1, 1);
    app.wait(1000);
    app.glide(2, 1);
    for _ in 0..5 {
        app.wait(1000);
        app.think();
    }
    let mut app = app.kill();
    app.send(ToTable::TogglePause);
    app.glide(2, 2);
    app.left(2, 2);
    let replay = &app.parts().library.latest().unwrap().replay;
    assert_eq!(replay.track.at(1500), Some(((2.5, 1.5), Pressed::Nothing)));
}

#[test]
fn a_game_keeps_its_track_through_a_restart_and_a_taking_back() {
    let mut app = App::on(SMALL);
    app.glide(1, 1);
    app.left(1, 1);
    app.wait(6000);
    app.glide(2, 1);
    for launch in [Launch::default(), Launch { seed: Some(1), ..Launch::default() }] {
        app = app.restart_with(launch);
        app.load();
    }
    app.send(ToTable::TakeBack);
    app.send(ToTable::NewGame(None));
    app.send(ToTable::TakeBack);
    app.send(ToTable::TogglePause);
    app.wait(1000);
    app.glide(2, 2);
    app.left(2, 2);
    let (library, game) = (&app.parts().library, app.parts().table.id());
    let (replay, all) =
        library.latest().map(|latest| &latest.replay).zip(library.metrics(game)).unwrap();
    assert_eq!(
        (replay.track.at(6500), all.path),
        (Some(((2.5, 1.5), Pressed::Nothing)), Some(32.0))
    );
}

#[test]
fn a_link_gives_the_mines_away_so_it_is_help_until_the_game_is_over() {
    let mut app = App::on(SMALL);
    app.configure(|all| all.warned_of_help = true);
    app.left(1, 1);
    app.send(ToCoach::RevealLink);
    assert!(app.think().contains(&Cue::Link(app.game().layout().unwrap().clone())));
    assert_eq!(app.game().credit(), Credit::Helped);
}

#[test]
fn the_safe_start_stays_framed_wherever_the_pointer_goes() {
    let mut app = App::on("*......./.......*");
    app.left(1, 0);
    app.send(ToTable::Retry);
    [0, 7].into_iter().for_each(|x| app.glide(x, 1));
    app.input(Input::OpenKey);
    assert_eq!(app.picture(), ".1....../........");
}
