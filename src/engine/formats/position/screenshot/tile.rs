//! Quick tests of whether a square of the picture can be a cell, for finding where a board ends.

use super::picture::{CellArea, Colour, Screenshot, distance, median};

/// Backgrounds nearer than this belong to one kind of cell.
const ALIKE: f32 = 16.0;

/// A tile is a square's background, and whether a figure stands on it with room all round.
#[derive(Clone, Copy)]
pub struct Tile {
    pub ground: Colour,
    pub is_marked: bool,
}

impl Tile {
    pub fn of(picture: &Screenshot, CellArea { corner, sides }: CellArea) -> Self {
        let at = |x: f32, y: f32| picture.at(corner[0] + x * sides[0], corner[1] + y * sides[1]);
        let ring = [0.2, 0.5, 0.8].map(|n| [at(n, 0.16), at(n, 0.84), at(0.16, n), at(0.84, n)]);
        Self {
            ground: median(ring.into_iter().flatten()).unwrap_or_default(),
            is_marked: has_lone_mark(|x, y| at(x, y)[0]),
        }
    }

    pub fn is_on(self, ground: Colour) -> bool {
        distance(self.ground, ground) < ALIKE
    }
}

/// A palette holds the backgrounds that a board is known to have.
#[derive(Default)]
pub struct Palette(Vec<Colour>);

impl Palette {
    /// This bounds the time spent on a photograph.
    const MOST: usize = 64;

    pub fn learn(&mut self, tiles: &[Tile]) {
        for tile in tiles {
            let is_new = self.0.iter().all(|&known| distance(known, tile.ground) > ALIKE / 2.0);
            if is_new && self.0.len() < Self::MOST {
                self.0.push(tile.ground);
            }
        }
    }

    /// Measures the share of the tiles that have a figure or a known background.
    pub fn share(&self, tiles: &[Tile]) -> f32 {
        let is_known = |tile: &&Tile| tile.is_marked || self.0.iter().any(|&it| tile.is_on(it));
        tiles.iter().filter(is_known).count() as f32 / tiles.len() as f32
    }
}

/// Tells whether the tiles are lighter and darker by turns, however faintly.
pub fn is_chequered(tiles: &[Tile]) -> bool {
    let alternating = |first: f32| {
        let triples = tiles.windows(3).zip([first, -first].into_iter().cycle());
        let alternates = |(three, sign): &(&[Tile], f32)| {
            let [before, after] = [0, 2].map(|n| sign * (three[n].ground[0] - three[1].ground[0]));
            before.min(after) > 1.0_f32.max(0.4 * before.max(after))
        };
        triples.filter(alternates).count()
    };
    tiles.len() > 4 && 10 * alternating(1.0).max(alternating(-1.0)) >= 6 * (tiles.len() - 2)
}

/// Measures the contrast of a line or a step that runs all along a cell's side, where `light`'s
/// second share is 0. Returns `None` if there is none: a frame has lines along it, but none across.
pub fn border(light: impl Fn(f32, f32) -> f32) -> Option<f32> {
    const STEPS: usize = 11;
    let cuts = [0.25, 0.5, 0.75].map(|along| {
        let cut: [f32; STEPS] = std::array::from_fn(|step| {
            let across = (step as f32 - 5.0) * 0.028;
            (light(along - 0.05, across) + light(along + 0.05, across)) / 2.0
        });
        // The slope is taken off, since any wallpaper has one.
        let slope = (cut[STEPS - 1] - cut[0]) / (STEPS - 1) as f32;
        let mean = cut.iter().sum::<f32>() / STEPS as f32;
        std::array::from_fn::<_, STEPS, _>(|step| cut[step] - mean - slope * (step as f32 - 5.0))
    });
    let dot = |a: usize, b: usize| (0..STEPS).map(|s| cuts[a][s] * cuts[b][s]).sum::<f32>();
    let most = dot(0, 0).max(dot(1, 1)).max(dot(2, 2));
    let shared = dot(0, 1).min(dot(1, 2)).min(dot(0, 2));
    (shared > (0.1 * most).max(0.7 * STEPS as f32)).then(|| (shared / STEPS as f32).sqrt())
}

/// Tells whether a cell has a figure with room all round it. Some games rule no lines between open
/// cells.
pub fn has_lone_mark(light: impl Fn(f32, f32) -> f32) -> bool {
    let range = |all: &[f32]| {
        all.iter().copied().fold(0.0, f32::max) - all.iter().copied().fold(255.0, f32::min)
    };
    let rim = [0.1, 0.22, 0.35, 0.45, 0.55, 0.65, 0.78, 0.9]
        .map(|at| [light(at, 0.1), light(at, 0.9), light(0.1, at), light(0.9, at)]);
    let middle = [0.35, 0.45, 0.55, 0.65].map(|a| [0.35, 0.45, 0.55, 0.65].map(|b| light(a, b)));
    range(middle.as_flattened()) > (3.0 * range(rim.as_flattened())).max(50.0)
}
