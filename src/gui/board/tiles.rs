//! The cells in view and the marks over them, of which only what has changed is drawn again.

use std::rc::Rc;

use engine::rules::Cell;
use markup::{CellCursor, Overlay, Patch};
use slint::{ModelRc, SharedString, VecModel};

use super::motion::Motion;
use super::patches::Patches;
use super::sprites::{Sprite, Sprites};
use super::viewport::Viewport;
use crate::app::{Mark, Marks, Tile};
use crate::art::{Effect, Ground, Skin};

#[derive(Default)]
pub struct BoardTiles {
    /// The cell to light up.
    pub hover: Option<Cell>,
    /// It keeps still unless it is advanced before each picture.
    pub motion: Motion,
    pub sprites: Sprites,
    drawn_for: Option<(Skin, i32)>,
    tiles: Vec<Shown>,
    patches: Patches,
    viewport: Viewport,
    marks: Option<Vec<(Cell, Sprite)>>,
    overlays: Rc<VecModel<Overlay>>,
}

#[derive(Clone, Copy)]
struct Shown {
    tile: Tile,
    /// What is drawn for it, which an animation may keep behind the game.
    look: (Tile, Effect),
}

impl BoardTiles {
    pub fn model(&self) -> ModelRc<Patch> {
        self.patches.model()
    }

    pub fn overlays(&self) -> ModelRc<Overlay> {
        self.overlays.clone().into()
    }

    /// Shows the cells in view, and tells whether any changed.
    pub fn show(
        &mut self,
        skin: Skin,
        side: i32,
        viewport: Viewport,
        tile_at: impl Fn(Cell) -> Tile,
    ) -> bool {
        let is_restyled = self.drawn_for.replace((skin, side)) != Some((skin, side));
        if is_restyled {
            (self.sprites, self.marks) = (Sprites::new(skin), None);
        }
        let before = std::mem::replace(&mut self.viewport, viewport);
        let (origin, view) = (viewport.origin(), viewport.size());
        let mut changed = is_restyled || before.size() != view;
        if changed {
            let covered = Shown { tile: Tile::Covered, look: (Tile::Covered, Effect::Plain) };
            self.tiles.resize(view.area(), covered);
            self.patches.forget();
        }
        let is_still = !changed && before.origin() == origin;
        for (place, shown) in view.cells().zip(&mut self.tiles) {
            let cell = Cell::new(origin.x + place.x, origin.y + place.y);
            let tile = tile_at(cell);
            if is_still && tile != shown.tile {
                self.motion.note_change(cell, shown.tile, tile);
            }
            let is_lit = self.hover == Some(cell) && tile.is_raised();
            let at_rest = (tile, if is_lit { Effect::Lit } else { Effect::Plain });
            let look = self.motion.look(cell, tile).unwrap_or(at_rest);
            changed |= look != shown.look;
            *shown = Shown { tile, look };
        }
        if changed {
            self.patches.show(view, side, &mut self.sprites, |place| {
                let (tile, effect) = self.tiles[view.index(place)].look;
                Sprite::Tile(tile, effect)
            });
        }
        changed
    }

    /// Where a cell is among those in view, and its tile.
    pub(super) fn find(&self, cell: Cell) -> Option<(Cell, Tile)> {
        let place = self.viewport.place_of(cell)?;
        Some((place, self.tiles[self.viewport.size().index(place)].tile))
    }

    fn overlay(&mut self, place: Cell, sprite: Sprite) -> Overlay {
        let side = self.drawn_for.map_or(1, |(_, side)| side);
        Overlay {
            across: place.x.into(),
            down: place.y.into(),
            image: self.sprites.square(sprite, side),
        }
    }

    /// Lays marks over the cells that are shown, and tells whether any changed.
    pub fn mark(&mut self, marks: Marks) -> bool {
        let in_view = |(cell, mark)| {
            let (place, tile) = self.find(cell)?;
            // A mine that was found before needs a flag only if nothing on its cell shows it.
            let is_shown =
                matches!(tile, Tile::Flag | Tile::Odds(_, true) | Tile::Mine | Tile::Exploded);
            (mark != Mark::Found || !is_shown)
                .then(|| (place, Sprite::Mark(mark, Ground::of(tile))))
        };
        let marks: Vec<_> = marks.into_iter().filter_map(in_view).collect();
        if self.marks.as_ref() == Some(&marks) {
            return false;
        }
        let overlays: Vec<_> =
            marks.iter().map(|&(place, sprite)| self.overlay(place, sprite)).collect();
        self.overlays.set_vec(overlays);
        self.marks = Some(marks);
        true
    }

    /// The cursor on `cell`, if that is in view. `label` puts its tile into words.
    pub fn cursor(
        &mut self,
        cell: Option<Cell>,
        label: impl FnOnce(Cell, Tile) -> SharedString,
    ) -> CellCursor {
        let Some((cell, (place, tile))) = cell.and_then(|cell| Some((cell, self.find(cell)?)))
        else {
            // Slint's empty image is unequal to itself, so it would ask for a redraw at every
            // event.
            let at = self.overlay(Cell::new(0, 0), Sprite::Cursor(Ground::Open));
            return CellCursor { at, ..CellCursor::default() };
        };
        // The words point to a red frame, which the cursor's own would hide.
        let conflict = Sprite::Mark(Mark::Conflict, Ground::of(tile));
        let is_on_conflict = self.marks.iter().flatten().any(|&it| it == (place, conflict));
        let sprite = if is_on_conflict { conflict } else { Sprite::Cursor(Ground::of(tile)) };
        CellCursor { shown: true, at: self.overlay(place, sprite), label: label(cell, tile) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Course, Odds};
    use engine::analysis::GameId;
    use engine::rules::Size;
    use std::time::{Duration, Instant};

    fn whole(board: Size) -> Viewport {
        let mut viewport = Viewport::default();
        viewport.resize(board, board);
        viewport
    }

    #[test]
    fn a_cover_shrinks_away_briefly_and_then_nothing_moves() {
        let (mut tiles, start) = (BoardTiles::default(), Instant::now());
        let view = whole(Size { width: 1, height: 1 });
        let mut show = |ms, tile| {
            let course = Course { game: GameId(1), is_undone: false, ending: None };
            tiles.motion.advance(Some(course), start + Duration::from_millis(ms), view);
            let changed = tiles.show(Skin::named("modern"), 16, view, |_| tile);
            (changed, tiles.motion.is_moving())
        };
        assert_eq!(show(0, Tile::Covered), (true, false));
        let steps = [10, 11, 50, 150, 200].map(|ms| show(ms, Tile::Open(1)));
        assert_eq!(
            steps,
            [(true, true), (false, true), (true, true), (true, false), (false, false)]
        );
    }

    #[test]
    fn marks_and_the_cursor_make_way_for_odds() {
        let (mut tiles, corner) = (BoardTiles::default(), Cell::new(0, 0));
        let view = whole(Size { width: 1, height: 1 });
        tiles.show(Skin::default(), 16, view, |_| Tile::Odds(Odds::Percent(8), false));
        tiles.mark(vec![(corner, Mark::Guess)]);
        assert_eq!(tiles.marks, Some(vec![(corner, Sprite::Mark(Mark::Guess, Ground::Odds))]));
        let cursor = tiles.cursor(Some(corner), |_, _| "".into());
        assert_eq!(cursor.at.image, tiles.sprites.square(Sprite::Cursor(Ground::Odds), 16));
    }

    #[test]
    fn the_cursor_does_not_hide_a_red_frame() {
        let (mut tiles, corner) = (BoardTiles::default(), Cell::new(0, 0));
        tiles.show(Skin::default(), 16, whole(Size { width: 1, height: 1 }), |_| Tile::Open(1));
        tiles.mark(vec![(corner, Mark::Conflict)]);
        let red = tiles.sprites.square(Sprite::Mark(Mark::Conflict, Ground::Open), 16);
        assert_eq!(tiles.cursor(Some(corner), |_, _| "".into()).at.image, red);
    }

    #[test]
    fn the_same_picture_is_no_change() {
        let (mut tiles, corner) = (BoardTiles::default(), Cell::new(0, 0));
        let view = whole(Size { width: 3, height: 2 });
        for is_new in [true, false] {
            assert_eq!(tiles.show(Skin::default(), 16, view, |_| Tile::Covered), is_new);
            assert_eq!(tiles.mark(vec![(corner, Mark::Safe)]), is_new);
        }
        for cell in [None, Some(corner)] {
            let mut cursor = || tiles.cursor(cell, |_, _| "covered".into());
            assert_eq!(cursor(), cursor());
            assert_eq!(cursor().shown, cell.is_some());
        }
    }
}
