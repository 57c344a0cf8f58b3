//! The viewer's still boards, its kinds of waste, and two games side by side.

use engine::analysis::{ClickKind, WasteKind};

use super::replays::watched;
use super::*;

impl App {
    /// The solved 3BV of the game and of its rival.
    fn solved(&self) -> [u32; 2] {
        let viewer = &self.parts().viewer;
        [viewer.game(), viewer.compared()].map(|game| game.unwrap().metrics().bbbv_solved)
    }
}

#[test]
fn the_plan_stands_still_beside_the_game_and_shows_only_flags_that_were_set() {
    let mut app = watched();
    app.send(ToViewer::Look(Lens::Plan));
    app.think();
    assert!(!app.playback().is_playing() && app.playback().metrics().won);
    let viewer = &app.parts().viewer;
    let (own, plan) = (viewer.still().unwrap(), &viewer.plan().unwrap().still);
    assert_eq!([own, plan].map(|it| it.tile(Cell::new(0, 0))), [Tile::Flag, Tile::Covered]);
    assert_eq!((own.map.total(), plan.map.total(), plan.map.count(ClickKind::Open)), (4, 1, 1));
}

#[test]
fn an_export_beside_the_plan_holds_the_game_and_no_invented_time() {
    let mut app = watched();
    app.send(ToViewer::Look(Lens::Plan));
    app.think();
    let path = app.folder.path().join("game.evf");
    app.export(&path, false);
    app.think();
    app.send(ToViewer::WatchFile(path));
    app.think();
    assert_eq!(app.playback().replay().time_ms, 3000);
}

#[test]
fn one_kind_of_waste_can_be_marked_alone() {
    let mut app = watched();
    app.send(ToViewer::Look(Lens::Waste));
    let all = app.parts().viewer.still().unwrap().map.wasted() as usize;
    for (kind, count) in
        [(Some(WasteKind::NoEffect), 1), (Some(WasteKind::TakenBack), 0), (None, all)]
    {
        app.send(ToViewer::MarkWaste(kind));
        let marked = app.parts().viewer.waste_map().total() as usize;
        assert_eq!((marked, app.playback().stops().len()), (count, count));
    }
}

#[test]
fn two_games_play_on_the_longer_ones_timeline() {
    let mut app = watched();
    app.send(ToViewer::CompareFile(app.foreign(5)));
    app.think();
    assert_eq!((app.parts().viewer.lens(), app.playback().length_ms()), (Lens::Compare, 5000));
    app.wait(4000);
    app.think();
    assert!(app.playback().is_playing());
    assert_eq!((app.solved(), app.playback().metrics().time_ms), ([1, 0], 3000));

    for (forwards, ms, solved) in
        [(true, 5000, [1, 1]), (false, 3000, [1, 0]), (false, 500, [0, 0])]
    {
        app.send(ToViewer::Step { forwards });
        assert_eq!((app.playback().ms(), app.solved()), (ms, solved));
    }
    app.send(ToViewer::Seek(1.0));
    app.send(ToViewer::Look(Lens::Review));
    assert_eq!((app.playback().ms(), app.playback().length_ms()), (3000, 3000));
    assert!(app.parts().viewer.compared().is_none());
}

#[test]
fn a_bad_file_leaves_the_comparison_as_it_was() {
    let mut app = watched();
    app.send(ToViewer::CompareFile(app.foreign(5)));
    app.think();
    app.send(ToViewer::CompareFile(app.folder.path().join("missing.avf")));
    assert!(app.think().iter().any(|cue| matches!(cue, Cue::ReplayRefused(..))));
    assert_eq!(app.parts().viewer.compared().map(|it| it.replay().time_ms), Some(5000));
}
