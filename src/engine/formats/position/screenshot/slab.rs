//! Boards whose covered cells are merged into slabs of one colour, with no lines between them.
//!
//! Nothing repeats in a slab, but its outline keeps to the grid, and numbers stand all along it.

use super::grid::{FittedGrid, GridAxis, Side};
use super::picture::{Colour, Screenshot, best};
use super::repeats::Area;
use super::tile::{Palette, Tile, is_chequered};
use crate::formats::position::error::MAX_SIDE;

/// Below this pitch in pixels, any outline would keep to the grid.
const LEAST_PITCH: usize = 14;
/// A slab's pixels differ by at most this much in each channel, which allows for JPEG.
const TOLERANCE: u8 = 24;
/// These bound the time spent on a picture that is full of plain shapes.
const MOST_SLABS: usize = 16;
const MOST_CELLS_ALONG: usize = 64;
const MOST_PITCHES: usize = 12;

pub struct Slab {
    pub area: Area,
    colour: Colour,
    pixels: usize,
    /// These are the straight parts of the outline that cross each axis.
    outline: [Vec<Stretch>; 2],
}

struct Stretch {
    /// The place is counted from the start of the slab's area.
    place: f32,
    length: f32,
    /// This is 1 if the slab lies after the place, and -1 if it lies before.
    facing: f32,
}

/// A run is a slab's pixels from `left` up to `right` in one row.
struct Run {
    y: usize,
    left: usize,
    right: usize,
}

/// Lists the largest areas of one colour, with the largest first.
pub fn slabs(picture: &Screenshot) -> Vec<Slab> {
    let mut taken = vec![false; picture.width * picture.height];
    let mut slabs = Vec::new();
    let seeds = |whole: usize| (4..whole.saturating_sub(4)).step_by(LEAST_PITCH - 4);
    for (x, y) in seeds(picture.height).flat_map(|y| seeds(picture.width).map(move |x| (x, y))) {
        let corners = [(x - 3, y - 3), (x + 3, y - 3), (x - 3, y + 3), (x + 3, y + 3)];
        let is_plain = |&(a, b): &_| is_near(picture.rgb(a, b), picture.rgb(x, y), TOLERANCE / 4);
        if !taken[y * picture.width + x] && corners.iter().all(is_plain) {
            let runs = fill(picture, &mut taken, x, y);
            slabs.extend(Slab::of(&runs, picture.at(x as f32 + 0.5, y as f32 + 0.5)));
        }
    }
    slabs.sort_by_key(|slab| std::cmp::Reverse(slab.pixels));
    slabs.truncate(MOST_SLABS);
    slabs
}

fn is_near(a: [u8; 3], b: [u8; 3], tolerance: u8) -> bool {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])) <= tolerance
}

/// Takes the pixels that are joined to one and have its colour.
fn fill(picture: &Screenshot, taken: &mut [bool], x: usize, y: usize) -> Vec<Run> {
    let (colour, width) = (picture.rgb(x, y), picture.width);
    let is_free = |taken: &[bool], x: usize, y: usize| {
        !taken[y * width + x] && is_near(picture.rgb(x, y), colour, TOLERANCE)
    };
    let mut runs = Vec::new();
    let mut pending = vec![Run { y, left: x, right: x + 1 }];
    while let Some(Run { y, left: mut x, right: end }) = pending.pop() {
        while x < end {
            if is_free(taken, x, y) {
                let left = (0..x).rfind(|&x| !is_free(taken, x, y)).map_or(0, |x| x + 1);
                let right = (x..width).find(|&x| !is_free(taken, x, y)).unwrap_or(width);
                taken[y * width..][left..right].fill(true);
                let rows = [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < picture.height);
                pending.extend(rows.map(|y| Run { y, left, right }));
                runs.push(Run { y, left, right });
                x = right;
            }
            x += 1;
        }
    }
    runs
}

impl Slab {
    /// Returns `None` if the runs are too few or too thin to be several cells.
    fn of(runs: &[Run], colour: Colour) -> Option<Self> {
        let area = [
            runs.iter().map(|run| run.left).min()?..runs.iter().map(|run| run.right).max()?,
            runs.iter().map(|run| run.y).min()?..runs.iter().map(|run| run.y + 1).max()?,
        ];
        let pixels = runs.iter().map(|run| run.right - run.left).sum();
        if pixels < 3 * LEAST_PITCH * LEAST_PITCH || pixels < LEAST_PITCH * runs.len() {
            return None;
        }
        // Where the count of pixels in a line changes, the outline runs along that line.
        let mut changes = [0, 1].map(|n| vec![0.0; area[n].len() + 1]);
        for run in runs {
            let (y, length) = (run.y - area[1].start, (run.right - run.left) as f32);
            changes[0][run.left - area[0].start] += 1.0;
            changes[0][run.right - area[0].start] -= 1.0;
            changes[1][y] += length;
            changes[1][y + 1] -= length;
        }
        Some(Self { area, colour, pixels, outline: changes.map(|it| stretches(&it)) })
    }

    /// Finds the board that has this slab among its covered cells.
    pub fn grid(&self, picture: &Screenshot) -> Option<FittedGrid> {
        let longest = self.area[0].len().max(self.area[1].len());
        let counts = 3..=(longest / LEAST_PITCH).min(MOST_CELLS_ALONG);
        let grids = counts.filter_map(|count| self.divided(longest as f32, count as f32));
        let mut grid = grids.take(MOST_PITCHES).find(|&grid| self.is_numbered(picture, grid))?;
        let mut palette = grid.palette(picture);
        while grid.0.iter().all(|axis| axis.count <= MAX_SIDE) {
            let mut beyond = Side::ALL.into_iter().filter_map(|side| {
                let wider = grid.with_line(side, picture)?;
                Some((wider, wider.tiles(picture, side.axis, wider.outermost(side))))
            });
            let Some((wider, tiles)) = beyond.find(|(_, it)| self.is_line(it, &palette)) else {
                break;
            };
            palette.learn(&tiles);
            grid = wider;
        }
        grid.is_large_enough().then_some(grid)
    }

    /// Cuts the slab's longest side into `count` cells, if its outline keeps to those.
    fn divided(&self, longest: f32, count: f32) -> Option<FittedGrid> {
        // A slab may stop short of its cells' borders, by a share of a cell that is not known.
        let fits = (0..=12).filter_map(|step| {
            let inset = step as f32 * 0.005;
            let pitch = longest / (count - 2.0 * inset);
            let (mut error, mut kept, mut strayed) = (0.0, 0.0, 0.0);
            for stretch in self.outline.iter().flatten().filter(|it| it.length > 0.55 * pitch) {
                let cells = stretch.place / pitch + inset * (1.0 - stretch.facing);
                let miss = (cells - cells.round()).abs() * pitch;
                if miss > 1.2 + 0.02 * pitch {
                    strayed += stretch.length;
                } else {
                    (error, kept) = (error + miss * miss, kept + stretch.length);
                }
            }
            // A floating button may hide a corner.
            (strayed < (2.5 * pitch).min(0.08 * kept)).then_some((error + strayed, pitch, inset))
        });
        let (_, pitch, inset) = best(fits, |fit| -fit.0)?;
        let axes = self.area.each_ref().map(|span| GridAxis {
            start: span.start as f32 - inset * pitch,
            pitch,
            count: (span.len() as f32 / pitch).round() as usize,
        });
        axes.iter().all(|axis| axis.count > 0).then_some(FittedGrid(axes))
    }

    fn covers(&self, tile: Tile) -> bool {
        tile.is_on(self.colour) && !tile.is_marked
    }

    /// Tells whether the cells that touch the slab have figures, as the rules demand.
    fn is_numbered(&self, picture: &Screenshot, grid: FittedGrid) -> bool {
        let (mut marked, mut blank) = (0, 0);
        for axis in [0, 1] {
            let count = grid.0[axis].count as isize;
            let lines: Vec<_> = (-1..=count).map(|at| grid.tiles(picture, axis, at)).collect();
            for (at, pair) in (0..).zip(lines.windows(2)) {
                let touching = pair[0].iter().zip(&pair[1]).filter_map(|(&a, &b)| {
                    (self.covers(a) != self.covers(b)).then_some(a.is_marked || b.is_marked)
                });
                let figures = touching.clone().filter(|&is_marked| is_marked).count();
                let blanks = touching.count() - figures;
                // Beyond the slab's area there may be only the page.
                if (1..count).contains(&at) || figures > blanks {
                    (marked, blank) = (marked + figures, blank + blanks);
                }
            }
        }
        marked >= 3 && marked >= 3 * blank
    }

    /// Tells a row or column of the board from the page, which may have the colour of open cells.
    fn is_line(&self, tiles: &[Tile], palette: &Palette) -> bool {
        let shows_cells =
            is_chequered(tiles) || tiles.iter().any(|&tile| tile.is_marked || self.covers(tile));
        shows_cells && palette.share(tiles) >= 0.75
    }
}

/// Gathers the changes at neighbouring places, over which scaling spreads one straight edge.
fn stretches(changes: &[f32]) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    for (at, &change) in changes.iter().enumerate() {
        let near = |reach: usize| at.saturating_sub(reach)..changes.len().min(at + reach + 1);
        let facing = change.signum();
        let length = facing * changes[near(1)].iter().sum::<f32>();
        let is_peak = near(2).all(|other| facing * changes[other] <= facing * change);
        if is_peak && length >= LEAST_PITCH as f32 / 2.0 {
            stretches.push(Stretch { place: at as f32, length, facing });
        }
    }
    stretches
}
