//! One of the viewer's boards, which scrolls to follow the recorded pointer.

use std::rc::Rc;

use engine::analysis::{ClickKind, ClickMap, Spot};
use engine::rules::{Cell, Size};
use markup::{ClickShape, ClickSpot, PointerPlace, Scene};
use slint::{Model, ModelRc, VecModel};

use crate::app::{Marks, Playback, Tile};
use crate::gui::appearance::Appearance;
use crate::gui::board::{Room, Stage};
use crate::gui::wording::set_row;

/// The view moves when the pointer comes within this many cells of an edge.
const MARGIN: f32 = 2.0;

/// What a board shows at one moment.
pub struct Shot<'a> {
    pub size: Size,
    pub tiles: Box<dyn Fn(Cell) -> Tile + 'a>,
    pub pointer: Option<(f32, f32)>,
    pub marks: Marks,
    pub spots: &'a [Spot],
    /// The spots from this entry on are still to come.
    pub played: usize,
}

impl<'a> Shot<'a> {
    pub fn of(playback: &'a Playback) -> Self {
        Self {
            size: playback.game().size(),
            tiles: Box::new(playback.tiles()),
            pointer: playback.pointer().map(|(at, _)| at),
            marks: playback.marks(),
            spots: &[],
            played: playback.played(),
        }
    }

    /// A board with no pointer, on which every click has been made.
    pub fn still(size: Size, tiles: impl Fn(Cell) -> Tile + 'a) -> Self {
        let (tiles, marks) = (Box::new(tiles), Marks::new());
        Self { size, tiles, pointer: None, marks, spots: &[], played: usize::MAX }
    }

    /// Marks these clicks, and dims the numbers that have none so that the marks stand out.
    pub fn marking(self, map: &'a ClickMap) -> Self {
        let plain = self.tiles;
        let tiles = Box::new(move |cell| match plain(cell) {
            Tile::Open(number @ 1..) if !map.has(cell) => Tile::Finished(number),
            tile => tile,
        });
        Self { tiles, spots: map.spots(), ..self }
    }
}

#[derive(Default)]
pub struct Camera {
    stage: Stage,
    spots: Rc<VecModel<ClickSpot>>,
    pointer_at: (f32, f32),
    /// The player has scrolled, and the view stays until the pointer moves.
    is_held: bool,
}

impl Camera {
    pub fn scroll_to(&mut self, column: i32, row: i32) {
        self.stage.viewport.scroll_to(column, row);
        self.is_held = true;
    }

    /// Shows the same part of the board as another camera does.
    pub fn look_with(&mut self, other: &Self) {
        let viewport = other.stage.viewport;
        self.scroll_to(viewport.across().first, viewport.down().first);
    }

    /// With no steps, it fits the board to the window again.
    pub fn zoom(&mut self, steps: i32, appearance: Appearance) {
        self.stage.zoom(steps, appearance);
        self.is_held = false;
    }

    pub fn set_paired(&mut self, is_paired: bool) {
        self.stage.is_compact = is_paired;
    }

    pub fn spots(&self) -> ModelRc<ClickSpot> {
        self.spots.clone().into()
    }

    pub fn draw(
        &mut self,
        shot: Shot,
        room: Room,
        appearance: Appearance,
    ) -> (Scene, PointerPlace) {
        self.stage.fit(shot.size, room, appearance);
        let at = shot.pointer.unwrap_or(self.pointer_at);
        self.is_held &= std::mem::replace(&mut self.pointer_at, at) == at;
        if !self.is_held {
            self.stage.viewport.follow(at, MARGIN);
        }
        let scene = self.stage.draw(appearance, shot.tiles);
        self.stage.tiles.mark(shot.marks);
        self.show_spots(shot.spots, shot.played);

        let viewport = self.stage.viewport;
        let ((x, y), size) = (viewport.relative(at), viewport.size());
        let is_scrolled_away = self.is_held && !viewport.shows_all() && !viewport.shows(at, 0.0);
        let pointer = PointerPlace {
            x: x.clamp(-1.0, f32::from(size.width) + 1.0),
            y: y.clamp(-1.0, f32::from(size.height) + 1.0),
            is_shown: shot.pointer.is_some() && !is_scrolled_away,
        };
        (scene, pointer)
    }

    /// Changes only the rows that differ, as a new row makes its items anew.
    fn show_spots(&self, spots: &[Spot], played: usize) {
        let in_view = |spot: &Spot| {
            let place = self.stage.viewport.place_of(spot.cell)?;
            Some(ClickSpot {
                across: place.x.into(),
                down: place.y.into(),
                shape: shape(spot.kind),
                clicks: spot.clicks as i32,
                is_ahead: spot.entry > played,
            })
        };
        let mut shown: Vec<_> = spots.iter().filter_map(in_view).collect();
        // A badge reaches into the next cell, and must lie over the mark there.
        shown.sort_by_key(|spot| spot.shape == ClickShape::Wasted);
        if shown.len() < self.spots.row_count() {
            return self.spots.set_vec(shown);
        }
        for (row, spot) in shown.into_iter().enumerate() {
            match self.spots.row_data(row) {
                None => self.spots.push(spot),
                Some(old) if old != spot => set_row(&self.spots, row, spot),
                Some(_) => {}
            }
        }
    }
}

fn shape(kind: ClickKind) -> ClickShape {
    match kind {
        ClickKind::Open => ClickShape::Open,
        ClickKind::Flag => ClickShape::Flag,
        ClickKind::Chord => ClickShape::Chord,
        ClickKind::Wasted(_) => ClickShape::Wasted,
    }
}
