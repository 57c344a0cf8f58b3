//! The cells in view and the marks over them, of which only what has changed is drawn again.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Instant;

use engine::rules::Cell;
use markup::{CellCursor, Overlay, Patch};
use slint::{ModelRc, SharedString, VecModel};

use super::patches::Patches;
use super::sprites::{Sprite, Sprites};
use super::viewport::Viewport;
use crate::app::{Mark, Marks, Tile};
use crate::gui::art::{Effect, Skin};

/// How long each picture of an animation lasts.
const STEP_MS: u128 = 20;

#[derive(Default)]
pub struct BoardTiles {
    /// The cell to light up.
    pub hover: Option<Cell>,
    /// The present time. It is absent if changes are not animated.
    pub now: Option<Instant>,
    /// When each shrinking cover began to shrink, by its index in `tiles`.
    uncovering: HashMap<usize, Instant>,
    pub sprites: Sprites,
    drawn_for: Option<(Skin, i32)>,
    tiles: Vec<(Tile, Effect)>,
    patches: Patches,
    viewport: Viewport,
    marks: Option<Vec<(Cell, Sprite)>>,
    overlays: Rc<VecModel<Overlay>>,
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
            self.tiles.resize(view.area(), (Tile::Covered, Effect::Plain));
            self.patches.forget();
        }
        let is_still = !changed && before.origin() == origin;
        let now = self.now.filter(|_| is_still);
        let step = |began: Instant| now.map(|now| (now - began).as_millis() / STEP_MS);
        self.uncovering
            .retain(|_, &mut began| step(began).is_some_and(|it| it < Effect::STEPS.into()));
        for (row, (place, shown)) in view.cells().zip(&mut self.tiles).enumerate() {
            let cell = Cell::new(origin.x + place.x, origin.y + place.y);
            let tile = tile_at(cell);
            if let (Some(now), (Tile::Covered | Tile::Pressed, _)) = (now, *shown)
                && !matches!(tile, Tile::Covered | Tile::Pressed | Tile::Odds(..))
            {
                self.uncovering.insert(row, now);
            }
            let effect = match now.and_then(|_| step(*self.uncovering.get(&row)?)) {
                Some(step) if tile != Tile::Covered => Effect::Uncovering(step as u8),
                _ if self.hover == Some(cell) && tile.is_raised() => Effect::Lit,
                _ => Effect::Plain,
            };
            changed |= std::mem::replace(shown, (tile, effect)) != (tile, effect);
        }
        if changed {
            self.patches.show(view, side, &mut self.sprites, |place| {
                let (tile, effect) = self.tiles[view.index(place)];
                Sprite::Tile(tile, effect)
            });
        }
        changed
    }

    pub fn is_moving(&self) -> bool {
        !self.uncovering.is_empty()
    }

    /// Where a cell is among those in view, and its tile.
    fn find(&self, cell: Cell) -> Option<(Cell, Tile)> {
        let place = self.viewport.place_of(cell)?;
        let (tile, _) = self.tiles[self.viewport.size().index(place)];
        Some((place, tile))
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
            // With no flag or mine to show it, a found mine is drawn as one.
            let is_bare = mark == Mark::Found
                && !matches!(tile, Tile::Flag | Tile::Odds(_, true) | Tile::Mine | Tile::Exploded);
            (is_bare || mark != Mark::Found).then_some((
                place,
                if is_bare { Sprite::Tile(Tile::Mine, Effect::Plain) } else { Sprite::Mark(mark) },
            ))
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
            let at = self.overlay(Cell::new(0, 0), Sprite::Cursor { is_raised: false });
            return CellCursor { at, ..CellCursor::default() };
        };
        CellCursor {
            shown: true,
            at: self.overlay(place, Sprite::Cursor { is_raised: tile.is_raised() }),
            label: label(cell, tile),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::rules::Size;

    fn whole(board: Size) -> Viewport {
        let mut viewport = Viewport::default();
        viewport.resize(board, board);
        viewport
    }

    #[test]
    fn a_cover_shrinks_away_briefly_and_then_nothing_moves() {
        let (mut tiles, start) = (BoardTiles::default(), Instant::now());
        let mut show = |ms, tile| {
            tiles.now = Some(start + std::time::Duration::from_millis(ms));
            let changed =
                tiles
                    .show(Skin::named("modern"), 16, whole(Size { width: 1, height: 1 }), |_| tile);
            (changed, tiles.is_moving())
        };
        assert_eq!(show(0, Tile::Covered), (true, false));
        let steps = [10, 11, 50, 150, 200].map(|ms| show(ms, Tile::Open(1)));
        assert_eq!(
            steps,
            [(true, true), (false, true), (true, true), (true, false), (false, false)]
        );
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
