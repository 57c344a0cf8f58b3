use super::*;
use crate::analysis::Outcome;
use crate::rules::{Clicks, Pressed};

impl Table {
    /// Moves to the middle of a cell, as the window tells it.
    fn glide(&mut self, x: u8, y: u8) {
        self.app.point_exactly((16 * i32::from(x) + 8, 16 * i32::from(y) + 8));
        self.input(Input::Point(Some(Cell::new(x, y))));
    }

    /// On 3×3 with a mine at the top left: the centre, a flag, a wasted click, and a chord.
    fn win_small(&mut self, step_ms: u64) {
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

    fn watch(&mut self, game: crate::analysis::Id) -> &mut Watching {
        self.app.stop_watching();
        self.app.watch(self.app.player().id, game);
        self.think(|table| table.app.watching().is_some());
        self.app.watching_mut().unwrap()
    }
}

fn watched() -> Table {
    let mut table = Table::on("*../.../...");
    table.win_small(1000);
    let mut table = table.restart();
    table.load();
    table.watch(table.app.last_game().unwrap());
    table
}

#[test]
fn the_metrics_follow_their_definitions() {
    let mut table = Table::on("*../.../...");
    table.win_small(1000);
    let all = table.app.final_metrics().unwrap();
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
    let mut table = watched();
    let (now, second) = (table.now, Duration::from_secs(1));
    let watching = table.app.watching_mut().unwrap();
    watching.change_speed(1, now);
    watching.advance(now + second * 13 / 10);
    assert_eq!((watching.ms(), watching.pointer()), (2600, Some(((1.5, 1.5), Pressed::Block))));
    assert_eq!(watching.tiles()(Cell::new(2, 2)), Tile::Pressed);
    watching.advance(now + 9 * second);
    assert_eq!(
        (watching.ms(), watching.is_playing(), watching.game().status()),
        (3000, false, Status::Won)
    );

    watching.step(false);
    assert_eq!((watching.ms(), watching.game().mines_left()), (500, 0));
    watching.step(false);
    assert_eq!((watching.ms(), watching.game().mines_left()), (0, 1));
    watching.seek(2100, now);
    assert_eq!((watching.metrics().clicks.total(), watching.metrics().bbbv_solved), (3, 0));
    watching.step(true);
    assert!(watching.metrics().won);
}

#[test]
fn watching_leaves_the_game_alone_and_playing_on_from_it_is_practice() {
    let mut table = watched();
    table.app.new_game("9x9/70".parse().unwrap(), table.now);
    table.left(4, 4);
    let before = table.picture();
    table.app.watching_mut().unwrap().seek(1000, table.now);
    assert_eq!((table.picture(), table.app.has_game_at_stake()), (before, true));

    table.app.play_watched(true, table.now);
    assert_eq!((table.picture().as_str(), table.seconds()), ("F../.1./...", 2));
    table.left(2, 2);
    assert_eq!(
        table.results(),
        [(Outcome::Won, false), (Outcome::Abandoned, false), (Outcome::Won, true)]
    );
    table.app.play_watched(false, table.now);
    assert_eq!(
        (table.picture().as_str(), table.app.game().record().practice),
        (".../.../...", true)
    );
}

#[test]
fn tracks_are_kept_for_the_best_and_the_recent_games() {
    let mut table = Table::on("*../.../...");
    let fresh = table.app.game().clone();
    for n in 0..115 {
        table.app.seat(Playing::new(fresh.clone(), None));
        table.win_small(if n == 114 { 500 } else { 1000 + 2 * n });
    }
    table.load();
    let games: Vec<_> =
        table.app.ledger().history(table.app.player().id).iter().map(|game| game.id).collect();
    for (n, is_kept) in [(0, true), (8, true), (9, false), (14, false), (15, true)] {
        assert_eq!(table.watch(games[n]).metrics().path.is_some(), is_kept, "game {n}");
    }
    table.think(|table| table.app.watching().unwrap().rival.is_some());
    assert_eq!(table.app.watching().unwrap().rival.as_ref().unwrap().last(), Some(&(1.5, 1.0)));
}

#[test]
fn a_file_is_watched_without_entering_the_history_and_a_bad_one_is_refused() {
    let mut table = watched();
    let (file, replay) =
        (table.folder.path().join("game.evf"), table.app.watching().unwrap().replay());
    let bytes = crate::formats::write(replay, "evf").unwrap();
    std::fs::write(&file, &bytes).unwrap();
    table.app.stop_watching();
    table.app.watch_file(file.clone());
    table.think(|table| table.app.watching().is_some());
    assert_eq!((table.app.watching().unwrap().replay().time_ms, table.results().len()), (3000, 1));

    std::fs::write(&file, &bytes[..50]).unwrap();
    table.app.watch_file(file.clone());
    while !table
        .app
        .take_effects(table.now)
        .iter()
        .any(|effect| matches!(effect, Effect::ReplayRefused(path, _) if *path == file))
    {
        std::thread::yield_now();
    }
}
