//! A board's grid, fitted to a fraction of a pixel and grown to its edges.

use std::f32::consts::TAU;
use std::ops::Range;

use super::picture::{Screenshot, best};
use super::repeats::{Area, Edges, RegularArea};
use crate::formats::position::error::MAX_SIDE;
use crate::rules::{Cell, Size};

/// A grid needs at least this many cells a side.
pub const LEAST_SIDE: usize = 4;
/// A crop may cut off this share of a cell.
const CUT: f32 = 0.25;

/// An axis says where the cells lie in one direction.
#[derive(Clone, Copy, Debug)]
struct GridAxis {
    start: f32,
    pitch: f32,
    count: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct FittedGrid([GridAxis; 2]);

/// A cell's top left corner and its extent are in pixels.
pub struct CellArea {
    pub corner: [f32; 2],
    pub sides: [f32; 2],
}

impl GridAxis {
    fn at(self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    fn end(self) -> f32 {
        self.at(self.count as f32)
    }

    fn span(self, whole: usize) -> Range<usize> {
        (self.start.round() as usize).min(whole)..(self.end().round() as usize).min(whole)
    }

    /// Fits cells into `span`, whose edges are `profile`, at a pitch within `slack` of `pitch`.
    fn fit(profile: &[f32], span: &Range<usize>, pitch: f32, slack: f32) -> Option<Self> {
        let mean = profile.iter().sum::<f32>() / profile.len() as f32;
        // The ends fade out, since a line that is cut in half would pull the pitch.
        let fade = |at: usize| (at.min(profile.len() - 1 - at) as f32 / pitch).min(1.0);
        let profile: Vec<f32> =
            profile.iter().enumerate().map(|(at, it)| (it - mean) * fade(at)).collect();
        let wave = |pitch: f32, harmonic: usize| {
            let (sin, cos) = (TAU * harmonic as f32 / pitch).sin_cos();
            let (mut sum, mut turn) = ([0.0; 2], [1.0, 0.0]);
            for value in &profile {
                sum = [sum[0] + value * turn[0], sum[1] + value * turn[1]];
                turn = [turn[0] * cos - turn[1] * sin, turn[0] * sin + turn[1] * cos];
            }
            sum
        };
        let harmonics = (pitch as usize / 3).min(8);
        let power = |&pitch: &f32| {
            (1..=harmonics).map(|n| wave(pitch, n)).map(|[a, b]| a * a + b * b).sum::<f32>()
        };
        let pitch = best((-24..=24).map(|n| pitch + slack * n as f32 / 24.0), power)?;

        // Lines and bevels lie around the border between cells, so that is where most edge is.
        let waves: Vec<_> = (1..=3).map(|n| wave(pitch, n)).collect();
        let edge_near = |&turn: &f32| {
            let part = |((n, [a, b]), weight): ((u8, &[f32; 2]), f32)| {
                let (sin, cos) = (TAU * turn * f32::from(n)).sin_cos();
                weight * (a * cos + b * sin)
            };
            (1..).zip(&waves).zip([1.0, 0.6, 0.15]).map(part).sum::<f32>()
        };
        let turn = best((0..128).map(|n| n as f32 / 128.0), edge_near)?;
        let first = if turn > 1.0 - CUT { turn - 1.0 } else { turn };
        let count = (span.len() as f32 / pitch - first + CUT) as usize;
        (count > 1).then_some(Self { start: span.start as f32 + first * pitch, pitch, count })
    }
}

impl FittedGrid {
    pub fn around(patch: &RegularArea, picture: &Screenshot, edges: &Edges) -> Option<Self> {
        let whole = [picture.width, picture.height];
        let fit = |area: &Area, pitch: [f32; 2], slack: [f32; 2]| {
            let fit = |n| GridAxis::fit(&edges.profile(area, n), &area[n], pitch[n], slack[n]);
            Some(Self([fit(0)?, fit(1)?]))
        };
        let mut grid = fit(&patch.area, [patch.pitch as f32; 2], [1.0; 2])?;
        // A pitch measured on few cells drifts, so it is measured again as they grow in number.
        for _ in 0..10 {
            let before = grid.0.map(|axis| axis.count);
            grid.trim(picture)?;
            grid.grow(picture);
            if grid.size().is_none() {
                return Some(grid);
            }
            let slack = grid.0.map(|axis| 0.2 * axis.pitch / axis.count as f32);
            grid = fit(&[0, 1].map(|n| grid.0[n].span(whole[n])), grid.0.map(|a| a.pitch), slack)?;
            if grid.0.map(|axis| axis.count) == before {
                break;
            }
        }
        let [across, down] = grid.0;
        let fits = grid.0.iter().all(|axis| axis.count >= LEAST_SIDE);
        (fits && (across.pitch / down.pitch).ln().abs() < 0.1).then_some(grid)
    }

    /// Keeps the longest run of columns that are ruled, and the same of rows.
    fn trim(&mut self, picture: &Screenshot) -> Option<()> {
        for n in [0, 1] {
            let axis = self.0[n];
            let ruled: Vec<_> =
                (0..axis.count).map(|at| (at, self.ruled(picture, n, at as isize))).collect();
            let run = best(ruled.split(|&(_, share)| share < 0.1), |run| {
                run.iter().map(|it| it.1).sum()
            })?;
            let mut sure = run.iter().filter(|&&(_, share)| share >= Self::RULED);
            let (first, last) = (sure.next()?.0, sure.next_back()?.0);
            self.0[n] = GridAxis { start: axis.at(first as f32), count: last + 1 - first, ..axis };
        }
        Some(())
    }

    fn grow(&mut self, picture: &Screenshot) {
        for (n, whole) in [picture.width, picture.height].into_iter().enumerate() {
            for _ in 0..self.0[n].count.min(MAX_SIDE / 4) {
                let axis = self.0[n];
                if axis.count > MAX_SIDE {
                    break;
                }
                if axis.at(CUT - 1.0) >= 0.0 && self.ruled(picture, n, -1) >= Self::RULED {
                    self.0[n] = GridAxis { start: axis.at(-1.0), count: axis.count + 1, ..axis };
                }
                if axis.end() + (1.0 - CUT) * axis.pitch <= whole as f32
                    && self.ruled(picture, n, self.0[n].count as isize) >= Self::RULED
                {
                    self.0[n].count += 1;
                }
            }
        }
    }

    const RULED: f32 = 0.35;

    /// Measures how much of a column, or of a row if `n` is 1, shows that it is made of cells.
    fn ruled(&self, picture: &Screenshot, n: usize, at: isize) -> f32 {
        let (own, other) = (self.0[n], self.0[1 - n]);
        let evidence = |cell: usize| {
            let light = |along: f32, across: f32| {
                let (along, across) = (own.at(at as f32 + along), other.at(cell as f32 + across));
                (if n == 0 { picture.at(along, across) } else { picture.at(across, along) })[0]
            };
            match () {
                _ if has_border(light) => 1.0,
                _ if has_lone_mark(light) => 2.0,
                _ => 0.0,
            }
        };
        let cells = (1..other.count).step_by(other.count.div_ceil(32));
        cells.clone().map(evidence).sum::<f32>() / cells.len() as f32
    }

    /// Tells whether the patch is only another part of this grid.
    pub fn explains(&self, patch: &RegularArea) -> bool {
        self.0.iter().zip(&patch.area).all(|(axis, span)| {
            let multiple = (patch.pitch as f32 / axis.pitch).round();
            (axis.start..axis.end()).contains(&((span.start + span.end) as f32 / 2.0))
                && (patch.pitch as f32 - multiple * axis.pitch).abs() < 1.5
        })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let near = |a: f32, b: f32| (a - b).abs() < 1.0;
        (self.0.iter().zip(other.0))
            .all(|(a, b)| a.count == b.count && near(a.start, b.start) && near(a.end(), b.end()))
    }

    pub fn is_part_of(&self, other: &Self) -> bool {
        let within = |(a, b): (&GridAxis, GridAxis)| {
            (a.pitch / b.pitch).ln().abs() < 0.05
                && a.start > b.at(-0.5)
                && a.end() < b.end() + b.pitch / 2.0
        };
        4 * other.cells() > 5 * self.cells() && self.0.iter().zip(other.0).all(within)
    }

    fn cells(&self) -> usize {
        self.0[0].count * self.0[1].count
    }

    /// Returns `None` if the grid is larger than any board.
    pub fn size(&self) -> Option<Size> {
        let [width, height] = self.0.map(|axis| u8::try_from(axis.count).ok());
        Some(Size { width: width?, height: height? })
    }

    pub fn square(&self, cell: Cell) -> CellArea {
        let [across, down] = self.0;
        CellArea {
            corner: [across.at(cell.x.into()), down.at(cell.y.into())],
            sides: [across.pitch, down.pitch],
        }
    }
}

/// Tells whether a line or a step runs all along a cell's side, where `light`'s second share is 0.
/// A frame has lines along it, but none across.
fn has_border(light: impl Fn(f32, f32) -> f32) -> bool {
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
    dot(0, 1).min(dot(1, 2)).min(dot(0, 2)) > (0.1 * most).max(0.7 * STEPS as f32)
}

/// Tells whether a cell has a figure with room all round it. Some games rule no lines between open
/// cells.
fn has_lone_mark(light: impl Fn(f32, f32) -> f32) -> bool {
    let range = |all: &[f32]| {
        all.iter().copied().fold(0.0, f32::max) - all.iter().copied().fold(255.0, f32::min)
    };
    let rim = [0.1, 0.22, 0.35, 0.45, 0.55, 0.65, 0.78, 0.9]
        .map(|at| [light(at, 0.1), light(at, 0.9), light(0.1, at), light(0.9, at)]);
    let middle = [0.35, 0.45, 0.55, 0.65].map(|a| [0.35, 0.45, 0.55, 0.65].map(|b| light(a, b)));
    range(middle.as_flattened()) > (3.0 * range(rim.as_flattened())).max(50.0)
}
