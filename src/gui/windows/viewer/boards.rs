//! What the viewer's one or two boards show on each of its pages.

use engine::analysis::{ClickKind, ClickMap, WasteKind};
use engine::rules::Status;
use markup::{ClickTally, Scene, ViewerWindow};
use slint::ComponentHandle;

use super::camera::{Camera, Shot};
use crate::app::{Lens, Playback, Viewer};
use crate::gui::appearance::Appearance;
use crate::gui::board::Room;
use crate::gui::wording::model;

#[derive(Default)]
pub struct Boards {
    pub first: Camera,
    pub second: Camera,
}

impl Boards {
    pub fn zoom(&mut self, steps: i32, appearance: Appearance) {
        self.first.zoom(steps, appearance);
        self.second.zoom(steps, appearance);
    }

    pub fn render(&mut self, view: &ViewerWindow, viewer: &Viewer, appearance: Appearance) {
        let Some(game) = viewer.game() else { return };
        let window = view.window();
        self.first.set_paired(viewer.lens().has_two_boards());
        self.second.set_paired(true);

        let (width, height) = (view.get_second_room_width(), view.get_second_room_height());
        let draw = |shot| self.second.draw(shot, Room { window, width, height }, appearance);
        let (scene, pointer) = second_shot(viewer).map(draw).unwrap_or_default();
        let is_empty = scene == Scene::default();
        view.set_second_scene(scene);
        view.set_second_pointer(pointer);
        view.set_second_spots(if is_empty { Default::default() } else { self.second.spots() });

        if viewer.lens() == Lens::Plan {
            self.first.look_with(&self.second);
        }
        let room = Room { window, width: view.get_room_width(), height: view.get_room_height() };
        let (scene, pointer) = self.first.draw(first_shot(viewer, game), room, appearance);
        view.set_scene(scene);
        view.set_pointer(pointer);
        view.set_spots(self.first.spots());
    }
}

fn first_shot<'a>(viewer: &'a Viewer, game: &'a Playback) -> Shot<'a> {
    match (viewer.lens(), viewer.still()) {
        (Lens::Plan, Some(still)) => {
            Shot::still(game.game().size(), |cell| still.tile(cell)).marking(&still.map)
        }
        // The flags that a win adds would crowd the marks.
        (Lens::Waste, Some(still)) if game.game().status() == Status::Won => {
            let tiles = Box::new(|cell| still.tile(cell));
            Shot { tiles, ..Shot::of(game) }.marking(viewer.waste_map())
        }
        (Lens::Waste, Some(_)) => Shot::of(game).marking(viewer.waste_map()),
        _ => Shot::of(game),
    }
}

fn second_shot(viewer: &Viewer) -> Option<Shot<'_>> {
    let Some(plan) = viewer.plan().filter(|_| viewer.lens() == Lens::Plan) else {
        return viewer.compared().map(Shot::of);
    };
    let (playback, spots) = (&plan.playback, plan.still.map.spots());
    let game = playback.game();
    let made = &spots[..spots.partition_point(|spot| spot.entry < playback.played())];
    let pointer = playback.pointer().filter(|_| !game.status().is_over()).map(|(at, _)| at);
    let tiles = |cell| plan.still.tile_during(game, cell);
    Some(Shot { pointer, spots: made, ..Shot::still(game.size(), tiles).marking(&plan.still.map) })
}

/// Fills in the counts that lie below the boards.
pub fn show_counts(view: &ViewerWindow, viewer: &Viewer) {
    let none = ClickMap::default();
    let own = viewer.still().map_or(&none, |still| &still.map);
    view.set_tally(tally(own));
    view.set_second_tally(tally(viewer.plan().map_or(&none, |plan| &plan.still.map)));
    let by_kind = WasteKind::ALL.map(|kind| own.count(ClickKind::Wasted(kind)));
    view.set_waste_counts(model([own.wasted()].into_iter().chain(by_kind).map(|it| it as i32)));
    let place = WasteKind::ALL.iter().position(|&kind| Some(kind) == viewer.waste_kind());
    view.set_waste_kind(place.map_or(0, |place| place as i32 + 1));
}

/// The first of the markup's choices stands for every kind.
pub fn waste_kind(choice: i32) -> Option<WasteKind> {
    WasteKind::ALL.get(usize::try_from(choice - 1).ok()?).copied()
}

fn tally(map: &ClickMap) -> ClickTally {
    ClickTally {
        opens: map.count(ClickKind::Open) as i32,
        flags: map.count(ClickKind::Flag) as i32,
        chords: map.count(ClickKind::Chord) as i32,
        wasted: map.wasted() as i32,
    }
}

/// Returns the size in theme units at which the window shows both boards comfortably.
pub fn size_for_two(viewer: &Viewer) -> Option<(f32, f32)> {
    const CELL: f32 = 21.0;
    /// The margins, the gap and the frames take this much of the width.
    const AROUND: f32 = 50.0;
    const HEIGHT: f32 = 690.0;
    /// A board that is wider than Expert scrolls, unless the player enlarges the window.
    const MOST_COLUMNS: u8 = 30;
    let game = viewer.game().filter(|_| viewer.lens().has_two_boards())?;
    let columns = |playback: &Playback| playback.game().size().width;
    let widest = columns(game).max(viewer.compared().map_or(0, columns)).min(MOST_COLUMNS);
    Some((2.0 * CELL * f32::from(widest) + AROUND, HEIGHT))
}
