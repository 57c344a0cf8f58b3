use engine::analysis::Metrics;
use engine::rules::{Clicks, Credit, Pressed};

use super::*;

impl App {
    /// Moves to the middle of a cell, as the window tells it.
    pub(super) fn glide(&mut self, x: u8, y: u8) {
        let middle = |cell: u8| 16 * i32::from(cell) + 8;
        self.send(ToTable::PointExactly(Place { x: middle(x), y: middle(y), cell: 16 }));
        self.input(Input::Point(Some(Cell::new(x, y))));
    }

    /// On 3×3 with a mine at the top left: the centre, a flag, a wasted click, and a chord.
    pub(super) fn win_small(&mut self, step_ms: u64) {
        let moves: [(u8, u8, Button); 4] = [
            (1, 1, Button::Left),
            (0, 0, Button::Right),
            (0, 0, Button::Left),
            (1, 1, Button::Middle),
        ];
        for (x, y, button) in moves {
            self.glide(x, y);
            self.press(button, x, y);
            self.wait(step_ms / 2);
            self.input(Input::Release(button));
            self.wait(step_ms / 2);
        }
    }

    pub(super) fn playback(&self) -> &Playback {
        self.parts().viewer.playback().unwrap()
    }

    fn watch(&mut self, game: GameId) -> &Playback {
        self.send(ToViewer::Close);
        self.send(ToViewer::Watch { player: self.parts().library.player().id, game });
        self.think();
        self.playback()
    }
}

pub(super) fn watched() -> App {
    let mut app = App::on("*../.../...");
    app.win_small(1000);
    let mut app = app.restart();
    app.load();
    app.watch(app.parts().library.history().last().map(|game| game.id).unwrap());
    app
}

#[test]
fn the_metrics_follow_their_definitions() {
    let mut app = App::on("*../.../...");
    app.win_small(1000);
    let all = app.parts().library.metrics(app.parts().table.id()).unwrap();
    assert_eq!(all.clicks, Clicks { left: 2, right: 1, double: 1, effective: 3, flags: 1 });
    assert_eq!(
        (all.time_ms, all.bbbv, all.bbbv_solved, all.openings, all.islands),
        (3000, 1, 1, 1, 0)
    );
    let rates = [
        all.bbbv_per_second(),
        all.estimated_time(),
        all.efficiency(),
        all.correctness(),
        all.throughput(),
        all.rqp(),
    ];
    assert_eq!(rates, [1.0 / 3.0, 3.0, 0.25, 0.75, 1.0 / 3.0, 9.0].map(Some));
    assert_eq!((all.stnb(), all.is_nf(), all.path), (None, false, Some(2.0 * 512_f64.sqrt())));
    let expert =
        Metrics { board: Board::EXPERT, bbbv: 200, bbbv_solved: 50, time_ms: 10_000, ..*all };
    assert!((expert.stnb().unwrap() - 216.984_8).abs() < 1e-3);
}

#[test]
fn a_stored_game_plays_seeks_and_steps_with_its_pointer() {
    let mut app = watched();
    app.send(ToViewer::ChangeSpeed(1));
    app.wait(1300);
    app.think();
    let shown = app.playback();
    assert_eq!((shown.ms(), shown.pointer()), (2600, Some(((1.5, 1.5), Pressed::Block))));
    assert_eq!(shown.tiles()(Cell::new(2, 2)), Tile::Pressed);
    app.wait(9000);
    app.think();
    let shown = app.playback();
    assert_eq!((shown.ms(), shown.is_playing(), shown.game().status()), (3000, false, Status::Won));

    for expected in [(500, 0), (0, 1)] {
        app.send(ToViewer::Step { forwards: false });
        assert_eq!((app.playback().ms(), app.playback().game().mines_left()), expected);
    }
    app.send(ToViewer::Seek(0.7));
    let metrics = app.playback().metrics();
    assert_eq!((metrics.clicks.total(), metrics.bbbv_solved), (3, 0));
    app.send(ToViewer::Step { forwards: true });
    assert!(app.playback().metrics().won);
}

#[test]
fn watching_leaves_the_game_alone_and_playing_on_from_it_is_practice() {
    let mut app = watched();
    app.send(ToTable::NewGame(Some("9x9/70".parse().unwrap())));
    app.left(4, 4);
    let before = app.picture();
    app.send(ToViewer::Skip { seconds: 1 });
    assert_eq!((app.picture(), app.game().credit()), (before, Credit::Full));

    app.send(ToViewer::Play { from_here: true });
    assert_eq!((app.picture().as_str(), app.seconds()), ("F../.1./...", 2));
    assert_eq!((app.game().record().origin, app.game().record().given), (Origin::Position, 2));
    app.left(2, 2);
    assert_eq!(
        app.results(),
        [(Outcome::Won, false), (Outcome::Abandoned, false), (Outcome::Won, true)]
    );
    app.send(ToViewer::Play { from_here: false });
    assert_eq!(
        (app.picture().as_str(), app.game().record().origin),
        (".../.../...", Origin::Retry)
    );
}

#[test]
fn every_game_keeps_its_track() {
    let mut app = App::on("*../.../...");
    for n in 0..115 {
        app.lay("*../.../...");
        app.win_small(if n == 114 { 500 } else { 1000 + 2 * n });
    }
    app.load();
    let games: Vec<_> = app.parts().library.history().iter().map(|game| game.id).collect();
    for n in [0, 8, 9, 14, 15] {
        assert!(app.watch(games[n]).metrics().path.is_some(), "game {n}");
    }
    app.think();
    assert_eq!(app.parts().viewer.rival().unwrap().playback.progress().last(), Some(&(1.5, 1.0)));
}

#[test]
fn a_file_is_watched_without_entering_the_history_and_a_bad_one_is_refused() {
    let mut app = watched();
    let file = app.folder.path().join("game.evf");
    for (may_replace, outcome) in
        [(false, Exported::Replay), (false, Exported::Refused), (true, Exported::Replay)]
    {
        app.export(&file, may_replace);
        assert_eq!(app.think(), [Cue::Exported(file.clone(), outcome)]);
    }
    let bytes = std::fs::read(&file).unwrap();
    app.send(ToViewer::Close);
    app.send(ToViewer::WatchFile(file.clone()));
    app.think();
    assert!(app.parts().viewer.playback().is_some());
    assert_eq!((app.playback().replay().time_ms, app.results().len()), (3000, 1));

    std::fs::write(&file, &bytes[..50]).unwrap();
    app.send(ToViewer::WatchFile(file.clone()));
    assert!(matches!(&app.think()[..], [Cue::ReplayRefused(path, _)] if *path == file));
}
