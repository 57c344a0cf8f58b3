//! A board's grid, fitted to a fraction of a pixel and grown to its edges.

use std::f32::consts::TAU;
use std::iter::StepBy;
use std::ops::Range;

use super::picture::{CellArea, Screenshot, best};
use super::repeats::{Area, Edges, MOST_STRETCH, RegularArea};
use super::tile::{Palette, Tile, border, has_lone_mark, is_chequered};
use crate::formats::position::error::MAX_SIDE;
use crate::rules::{Cell, Crop, Size};

/// A grid needs at least this many cells a side.
pub const LEAST_SIDE: usize = 4;
/// A crop may cut off this share of a cell.
const CUT: f32 = 0.25;
/// A line with less than this share of the contrast of the one beside it is only its echo.
const ECHO: f32 = 0.2;

/// An axis says where the cells lie in one direction.
#[derive(Clone, Copy, Debug)]
pub struct GridAxis {
    pub start: f32,
    pub pitch: f32,
    pub count: usize,
}

/// Less than this share of a cell beyond the grid cannot show whether it is a frame or more cells.
const LEAST_FRAME: f32 = 0.2;

/// A side of a grid is the start or the end of an axis.
#[derive(Clone, Copy)]
pub struct Side {
    pub axis: usize,
    is_end: bool,
}

impl Side {
    pub const ALL: [Self; 4] = [
        Self { axis: 0, is_end: false },
        Self { axis: 0, is_end: true },
        Self { axis: 1, is_end: false },
        Self { axis: 1, is_end: true },
    ];
}

#[derive(Clone, Copy, Debug)]
pub struct FittedGrid(pub [GridAxis; 2]);

impl GridAxis {
    fn at(self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    fn end(self) -> f32 {
        self.at(self.count as f32)
    }

    fn part(self, first: usize, last: usize) -> Self {
        Self { start: self.at(first as f32), count: last + 1 - first, ..self }
    }

    fn span(self, whole: usize) -> Range<usize> {
        (self.start.round() as usize).min(whole)..(self.end().round() as usize).min(whole)
    }

    /// Fits cells into `span`, whose edges are `profile`, at a pitch within `slack` of `pitch`.
    /// Their borders lie `shift` of a cell from where most edge is.
    fn fit(
        profile: &[f32],
        span: &Range<usize>,
        pitch: f32,
        slack: f32,
        shift: f32,
    ) -> Option<Self> {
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
        let turn = (best((0..128).map(|n| n as f32 / 128.0), edge_near)? + shift).fract();
        let first = if turn > 1.0 - CUT { turn - 1.0 } else { turn };
        let count = (span.len() as f32 / pitch - first + CUT) as usize;
        (count > 1).then_some(Self { start: span.start as f32 + first * pitch, pitch, count })
    }
}

impl FittedGrid {
    pub fn around(patch: &RegularArea, picture: &Screenshot, edges: &Edges) -> Option<Self> {
        let fit =
            |shift| Self::fit(edges, &patch.area, patch.pitch.map(|it| it as f32), [1.0; 2], shift);
        let plain = fit([0.0; 2])?;
        plain.extended(picture, edges, [0.0; 2]).or_else(|| {
            // Where no lines are ruled, most edge is in the figures, half a cell from the borders.
            let shifts = [[0.5, 0.5], [0.5, 0.0], [0.0, 0.5]].into_iter();
            let shifted = shifts.filter_map(|shift| Some((fit(shift)?, shift)));
            let (grid, shift) = best(shifted, |(grid, _)| grid.figures(picture) as f32)?;
            if grid.figures(picture) < 4 + plain.figures(picture) {
                return None;
            }
            grid.extended(picture, edges, shift)
        })
    }

    fn fit(
        edges: &Edges,
        area: &Area,
        pitch: [f32; 2],
        slack: [f32; 2],
        shift: [f32; 2],
    ) -> Option<Self> {
        let fit =
            |n| GridAxis::fit(&edges.profile(area, n), &area[n], pitch[n], slack[n], shift[n]);
        Some(Self([fit(0)?, fit(1)?]))
    }

    /// Counts the lone figures in some of the rows.
    fn figures(&self, picture: &Screenshot) -> usize {
        let rows = (0..self.0[1].count).step_by(self.0[1].count.div_ceil(8));
        rows.flat_map(|row| self.tiles(picture, 1, row as isize)).filter(|it| it.is_marked).count()
    }

    /// Trims and grows the grid until it ends where the cells do.
    fn extended(self, picture: &Screenshot, edges: &Edges, shift: [f32; 2]) -> Option<Self> {
        let (mut grid, whole) = (self, [picture.width, picture.height]);
        // A pitch measured on few cells drifts, so it is measured again as they grow in number.
        for _ in 0..10 {
            let before = grid.0.map(|axis| axis.count);
            grid.trim(picture)?;
            grid.grow(picture);
            if grid.size().is_none() {
                return Some(grid);
            }
            let slack = grid.0.map(|axis| 0.2 * axis.pitch / axis.count as f32);
            let area = [0, 1].map(|n| grid.0[n].span(whole[n]));
            grid = Self::fit(edges, &area, grid.0.map(|axis| axis.pitch), slack, shift)?;
            if grid.0.map(|axis| axis.count) == before {
                break;
            }
        }
        let [across, down] = grid.0;
        let stretch = (across.pitch / down.pitch).max(down.pitch / across.pitch);
        (grid.is_large_enough() && stretch <= MOST_STRETCH).then_some(grid)
    }

    pub fn is_large_enough(&self) -> bool {
        self.0.iter().all(|axis| axis.count >= LEAST_SIDE)
    }

    /// Drops the outer lines that have neither the borders nor the colours of the rest, such as a
    /// header whose icons happen to stand where cells would. Returns `None` if there are none.
    pub fn without_strays(&self, picture: &Screenshot) -> Option<Self> {
        let mut core = *self;
        for n in [0, 1] {
            let axis = self.0[n];
            let is_bordered =
                |&at: &usize| self.share(picture, n, at as isize, 0.0) >= Self::BORDERED;
            let mut bordered = (0..axis.count).filter(is_bordered);
            if let (Some(first), Some(last)) = (bordered.next(), bordered.next_back()) {
                core.0[n] = axis.part(first, last);
            }
        }
        if core.cells() == self.cells() {
            return None;
        }
        let mut palette = core.palette(picture);
        for side in Side::ALL {
            while let Some(wider) = core.with_line(side, picture).filter(|it| it.lies_in(self)) {
                let tiles = wider.tiles(picture, side.axis, wider.outermost(side));
                if palette.share(&tiles) < 0.6 {
                    break;
                }
                palette.learn(&tiles);
                core = wider;
            }
        }
        (core.cells() < self.cells() && core.is_large_enough()).then_some(core)
    }

    /// Fits axis `n` again at the other's pitch, where figures and borders best suit it. With few
    /// lines to go by, the strokes of the figures may have misled it. Returns `None` if the fit
    /// stays as it was.
    pub fn squared(&self, picture: &Screenshot, n: usize) -> Option<Self> {
        const STEPS: usize = 20;
        let (axis, pitch) = (self.0[n], self.0[1 - n].pitch);
        let count = (((axis.end() - axis.start) / pitch) as usize).saturating_sub(1).max(2);
        let shifted = |step: usize| {
            let mut grid = *self;
            let start = axis.start + pitch * step as f32 / STEPS as f32;
            grid.0[n] = GridAxis { start, pitch, count };
            grid
        };
        let lines = self.0[1 - n].count;
        let scores: [f32; STEPS] = std::array::from_fn(|step| {
            let some = (0..lines).step_by(lines.div_ceil(12));
            some.map(|at| shifted(step).share(picture, 1 - n, at as isize, 2.0)).sum()
        });
        // A figure has room at several steps, of which the middle one is wanted.
        let around = |step: &usize| (0..5).map(|it| scores[(step + STEPS + it - 2) % STEPS]).sum();
        let mut grid = shifted(best(0..STEPS, around)?);
        grid.grow(picture);
        let turn = (grid.0[n].start - axis.start) / pitch;
        let has_moved =
            (turn - turn.round()).abs() > 0.2 || (axis.pitch / pitch - 1.0).abs() > 0.02;
        (has_moved && grid.is_large_enough()).then_some(grid)
    }

    pub fn palette(&self, picture: &Screenshot) -> Palette {
        let mut palette = Palette::default();
        for row in 0..self.0[1].count {
            palette.learn(&self.tiles(picture, 1, row as isize));
        }
        palette
    }

    /// Finds the sides at which the board may go on.
    pub fn crop(&self, picture: &Screenshot) -> Crop {
        let runs_on = Side::ALL.map(|side| self.runs_on(side, picture));
        let [left, right, top, bottom] =
            std::array::from_fn(|n| runs_on[n] || self.room(Side::ALL[n], picture) <= LEAST_FRAME);
        Crop { left, right, top, bottom, is_evident: runs_on.contains(&true) }
    }

    /// Measures how much of the picture lies beyond a side, in cells.
    fn room(&self, side: Side, picture: &Screenshot) -> f32 {
        let axis = self.0[side.axis];
        let whole = [picture.width, picture.height][side.axis] as f32;
        (if side.is_end { whole - axis.end() } else { axis.start }) / axis.pitch
    }

    /// Tells whether the lines run on past a side, into cells that are cropped or hidden.
    fn runs_on(&self, side: Side, picture: &Screenshot) -> bool {
        let (axis, room) = (self.0[side.axis], self.room(side, picture));
        // The strip keeps clear of the last cell's own border.
        let (near, far) = (0.12, room.min(0.4));
        let start = if side.is_end { axis.count as f32 + near } else { -far };
        let mut strip = *self;
        strip.0[side.axis] =
            GridAxis { start: axis.at(start), pitch: (far - near) * axis.pitch, count: 1 };
        // JPEG leaves a faint echo of the board's lines in the frame beside them.
        let continues = |&cell: &usize| {
            let inside = border(self.light(picture, side.axis, self.outermost(side), cell));
            border(strip.light(picture, side.axis, 0, cell))
                .is_some_and(|beyond| beyond > ECHO * inside.unwrap_or(0.0))
        };
        let cells = self.samples(side.axis);
        let needed = Self::BORDERED * cells.len() as f32;
        room > LEAST_FRAME && cells.filter(continues).count() as f32 >= needed
    }

    /// Adds a column or a row at a side, if the picture has room for it.
    pub fn with_line(mut self, side: Side, picture: &Screenshot) -> Option<Self> {
        let axis = &mut self.0[side.axis];
        axis.count += 1;
        let has_room = if side.is_end {
            axis.end() - CUT * axis.pitch <= [picture.width, picture.height][side.axis] as f32
        } else {
            axis.start -= axis.pitch;
            axis.at(CUT) >= 0.0
        };
        has_room.then_some(self)
    }

    /// Returns the number of the column or row at a side.
    pub fn outermost(&self, side: Side) -> isize {
        if side.is_end { self.0[side.axis].count as isize - 1 } else { 0 }
    }

    pub fn is_at(&self, side: Side, cell: Cell) -> bool {
        isize::from([cell.x, cell.y][side.axis]) == self.outermost(side)
    }

    /// Lists the tiles of a column, or of a row if `n` is 1. It may lie outside the grid.
    pub fn tiles(&self, picture: &Screenshot, n: usize, at: isize) -> Vec<Tile> {
        let tile = |cell: usize| {
            let mut place = [cell as f32; 2];
            place[n] = at as f32;
            Tile::of(picture, self.area(place))
        };
        (0..self.0[1 - n].count).map(tile).collect()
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
            self.0[n] = axis.part(first, last);
        }
        Some(())
    }

    fn grow(&mut self, picture: &Screenshot) {
        for side in Side::ALL {
            for _ in 0..self.0[side.axis].count.min(MAX_SIDE / 4) {
                let is_ruled = |wider: &Self| {
                    wider.ruled(picture, side.axis, wider.outermost(side)) >= Self::RULED
                };
                match self.with_line(side, picture).filter(is_ruled) {
                    Some(wider) if self.size().is_some() => *self = wider,
                    _ => break,
                }
            }
        }
    }

    /// A line that scores this much may be cells.
    const RULED: f32 = 0.35;
    /// A line with borders on this share of its cells surely is, since text and noise have fewer.
    const BORDERED: f32 = 0.85;

    /// Measures how much of a column, or of a row if `n` is 1, shows that it is made of cells.
    fn ruled(&self, picture: &Screenshot, n: usize, at: isize) -> f32 {
        let share = self.share(picture, n, at, 2.0);
        // JPEG wipes out the faint borders of a chequerboard, but not its two shades.
        if share < Self::RULED && is_chequered(&self.tiles(picture, n, at)) { 1.0 } else { share }
    }

    /// Averages over a line's cells, counting 1 for a border or else `figure` for a lone figure.
    fn share(&self, picture: &Screenshot, n: usize, at: isize, figure: f32) -> f32 {
        let evidence = |cell: usize| {
            let light = self.light(picture, n, at, cell);
            match () {
                _ if border(&light).is_some() => 1.0,
                _ if figure > 0.0 && has_lone_mark(&light) => figure,
                _ => 0.0,
            }
        };
        let cells = self.samples(n);
        cells.clone().map(evidence).sum::<f32>() / cells.len() as f32
    }

    /// Picks the cells by which a column is judged, or a row if `n` is 1.
    fn samples(&self, n: usize) -> StepBy<Range<usize>> {
        let count = self.0[1 - n].count;
        (1..count).step_by(count.div_ceil(32))
    }

    /// Gives the brightness in one of a line's cells, by shares of its sides.
    fn light(
        &self,
        picture: &Screenshot,
        n: usize,
        at: isize,
        cell: usize,
    ) -> impl Fn(f32, f32) -> f32 {
        let (own, other) = (self.0[n], self.0[1 - n]);
        move |along, across| {
            let (along, across) = (own.at(at as f32 + along), other.at(cell as f32 + across));
            (if n == 0 { picture.at(along, across) } else { picture.at(across, along) })[0]
        }
    }

    /// Tells whether the patch is only another part of this grid.
    pub fn explains(&self, patch: &RegularArea) -> bool {
        self.0.iter().zip(patch.pitch).all(|(axis, pitch)| {
            let multiple = (pitch as f32 / axis.pitch).round();
            (pitch as f32 - multiple * axis.pitch).abs() < 1.5
        }) && self.holds_middle(&patch.area)
    }

    pub fn holds_middle(&self, area: &Area) -> bool {
        self.0.iter().zip(area).all(|(axis, span)| {
            (axis.start..axis.end()).contains(&((span.start + span.end) as f32 / 2.0))
        })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let near = |a: f32, b: f32| (a - b).abs() < 1.0;
        (self.0.iter().zip(other.0))
            .all(|(a, b)| a.count == b.count && near(a.start, b.start) && near(a.end(), b.end()))
    }

    /// Tells whether the area is within the grid, give or take a part of a cell.
    pub fn holds(&self, area: &Area) -> bool {
        self.0.iter().zip(area).all(|(axis, span)| {
            span.start as f32 > axis.at(-0.5) && (span.end as f32) < axis.end() + axis.pitch / 2.0
        })
    }

    pub fn is_part_of(&self, other: &Self) -> bool {
        4 * other.cells() > 5 * self.cells() && self.lies_in(other)
    }

    fn lies_in(&self, other: &Self) -> bool {
        let within = |(a, b): (&GridAxis, GridAxis)| {
            (a.pitch / b.pitch).ln().abs() < 0.05
                && a.start > b.at(-0.5)
                && a.end() < b.end() + b.pitch / 2.0
        };
        self.0.iter().zip(other.0).all(within)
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
        self.area([cell.x.into(), cell.y.into()])
    }

    fn area(&self, [x, y]: [f32; 2]) -> CellArea {
        let [across, down] = self.0;
        CellArea { corner: [across.at(x), down.at(y)], sides: [across.pitch, down.pitch] }
    }
}
