//! The mouse events of an export. They are those that were recorded, if those play the same game.
//! Otherwise they are rebuilt from the clicks, each complete before the next begins.
//!
//! The clicks up to the first opening are always rebuilt. They all have the time 0, and ms_toollib
//! misreads buttons that overlap there or go down outside the board.

use super::plain::PlainGame;
use super::recorded::faithful_span;
use crate::rules::{Action, Button, ButtonChange, Cell, Entry, Pressed, Sample, Size, Track};

/// Only this many samples of one instant are searched for a click's place, which keeps the cost
/// linear.
const MOST_AT_ONCE: usize = 64;

/// The kinds are numbered as in EVF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptEventKind {
    Move = 1,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
}

impl From<ButtonChange> for ScriptEventKind {
    fn from(change: ButtonChange) -> Self {
        match change {
            ButtonChange::Down(Button::Left) => Self::LeftDown,
            ButtonChange::Up(Button::Left) => Self::LeftUp,
            ButtonChange::Down(Button::Right) => Self::RightDown,
            ButtonChange::Up(Button::Right) => Self::RightUp,
            ButtonChange::Down(Button::Middle) => Self::MiddleDown,
            ButtonChange::Up(Button::Middle) => Self::MiddleUp,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ScriptEvent {
    /// The time counts from the release that opens the first cell. Everything before it is at 0
    /// too.
    pub ms: u32,
    pub kind: ScriptEventKind,
    pub at: Point,
}

pub type Point = (i32, i32);

#[derive(Clone, Copy)]
pub struct PixelGrid {
    size: Size,
    /// A cell's side has this many pixels.
    side: u8,
}

impl PixelGrid {
    pub fn cell(self, (x, y): Point) -> Option<Cell> {
        let along = |pixels: i32| u8::try_from(pixels.div_euclid(self.side.into())).ok();
        Some(Cell::new(along(x)?, along(y)?)).filter(|&cell| self.size.contains(cell))
    }

    /// Returns the point that stands for everywhere outside the board.
    pub fn corner(self) -> Point {
        let side = i32::from(self.side);
        (i32::from(self.size.width) * side, i32::from(self.size.height) * side)
    }

    fn centre(self, cell: Cell) -> Point {
        let along = |n: u8| i32::from(n) * i32::from(self.side) + i32::from(self.side / 2);
        (along(cell.x), along(cell.y))
    }
}

pub struct Script {
    pub grid: PixelGrid,
    pub events: Vec<ScriptEvent>,
    /// The event with this index starts the clock.
    pub start: Option<usize>,
    /// These events may stand as a record of fair play if they are not converted, and most clicks
    /// lie on a path that the pointer really took.
    pub may_be_official: bool,
    start_ms: u32,
}

impl Script {
    /// Writes the script for cells of `side` pixels.
    pub fn new(plain: &PlainGame, track: &Track, side: u8) -> Self {
        let grid = PixelGrid { size: plain.game.size(), side };
        let mut script = Self {
            grid,
            events: Vec::new(),
            start: None,
            may_be_official: false,
            start_ms: plain.start_ms,
        };
        let samples = scaled(track, side);
        let entries = &plain.game.record().entries;
        let recorded = faithful_span(plain, &samples, |sample| grid.cell((sample.x, sample.y)));
        let is_tracked = if let Some((span, first)) = recorded.zip(plain.first_opening) {
            script.rebuild(plain, &entries[..=first], &samples[..span.start]);
            script.place_first_press(&samples[..span.start]);
            script.copy(&samples[span]);
            true
        } else {
            script.rebuild(plain, entries, &samples)
        };
        if script.start.is_some() && !plain.game.status().is_over() {
            // Readers stop an unfinished game's clock at the last event.
            script.push(plain.end_ms, ScriptEventKind::Move, script.pointer().unwrap_or_default());
        }
        script.may_be_official = plain.fair && !plain.converted && is_tracked;
        script
    }

    /// The press that began the game may have been dragged to its cell from another.
    fn place_first_press(&mut self, early: &[Sample]) {
        let mut changes = early.iter().rev().filter(|sample| sample.change.is_some());
        if let (Some(up), Some(down)) = (changes.next(), changes.next())
            && let [.., press, release] = &mut self.events[..]
            && down.change == Some(ButtonChange::Down(Button::Left))
            && (up.x, up.y) == release.at
            && self.grid.cell((down.x, down.y)).is_some()
        {
            press.at = (down.x, down.y);
        }
    }

    fn copy(&mut self, samples: &[Sample]) {
        let mut middle_press: Option<usize> = None;
        for sample in samples {
            let at = (sample.x, sample.y);
            match sample.change.map(ScriptEventKind::from) {
                None => self.go(sample.ms, at),
                // ms_toollib fails on a middle click that ends outside, where it does nothing.
                Some(ScriptEventKind::MiddleUp) if self.grid.cell(at).is_none() => {
                    if let Some(press) = middle_press.take() {
                        self.events[press].kind = ScriptEventKind::Move;
                    }
                    self.go(sample.ms, at);
                }
                Some(kind) => {
                    match kind {
                        ScriptEventKind::MiddleDown => middle_press = Some(self.events.len()),
                        ScriptEventKind::MiddleUp => middle_press = None,
                        _ => {}
                    }
                    self.push(sample.ms, kind, at);
                }
            }
        }
    }

    /// Makes the clicks of `entries` along the pointer's way, and tells whether most lie on it.
    fn rebuild(&mut self, plain: &PlainGame, entries: &[Entry], samples: &[Sample]) -> bool {
        let grid = self.grid;
        // Of the pointer's way before the clock starts, only where it arrived is kept.
        let early = samples.partition_point(|sample| sample.ms <= plain.start_ms);
        let mut rest = &samples[early.saturating_sub(1)..];
        let (mut clicks, mut invented) = (0, 0);

        for (index, entry) in entries.iter().enumerate() {
            let cell = match entry.action {
                Action::Open(cell) | Action::Mark(cell) => cell,
                Action::Chord(cell) => Some(cell),
                _ => continue,
            };
            let is_first = plain.first_opening == Some(index);
            let mut way: &[Sample] = &[];
            if self.start.is_some() {
                (way, rest) = rest.split_at(self.reach(rest, entry.ms, cell));
            }
            let arrived = if is_first { samples[..early].last() } else { way.last() };
            let pointer = arrived.map(|sample| (sample.x, sample.y)).or(self.pointer());
            let at = pointer.filter(|&at| grid.cell(at) == cell);
            clicks += 1;
            invented += usize::from(at.is_none());
            let at = at.unwrap_or_else(|| cell.map_or(grid.corner(), |cell| grid.centre(cell)));
            // A wasted right click has the place of its press but the time of its release.
            let is_idle = plain.wasted[index] && matches!(entry.action, Action::Mark(_));
            match way.iter().rposition(|s| is_idle && grid.cell((s.x, s.y)) == cell) {
                Some(press) => self.drag_right(entry.ms, way, press),
                None => self.click(entry.action, entry.ms, at, way),
            }
            if is_first {
                self.start = Some(self.events.len() - 1);
            }
        }
        if self.start.is_some() && !plain.game.status().is_over() {
            for sample in rest.iter().take_while(|sample| sample.ms <= plain.end_ms) {
                self.go(sample.ms, (sample.x, sample.y));
            }
        }
        // A track may be thinned, so even a real one may miss the place of a quick flag.
        !samples.is_empty() && 2 * invented < clicks
    }

    fn pointer(&self) -> Option<Point> {
        self.events.last().map(|event| event.at)
    }

    /// Counts the samples that come before a click on `cell`. Several may share its time.
    fn reach(&self, samples: &[Sample], ms: u32, cell: Option<Cell>) -> usize {
        let before = samples.partition_point(|sample| sample.ms < ms);
        let now = || samples[before..].iter().take_while(|s| s.ms == ms).take(MOST_AT_ONCE);
        let is_there = |sample: &Sample| self.grid.cell((sample.x, sample.y)) == cell;
        let release = now().position(|s| is_there(s) && s.pressed == Pressed::Nothing);
        before + release.or_else(|| now().position(is_there)).map_or(0, |index| index + 1)
    }

    /// Follows `way`, pressing where it shows the press, and finishes the click at `at`.
    fn click(&mut self, action: Action, ms: u32, at: Point, way: &[Sample]) {
        let released = way.iter().rev().take_while(|s| s.ms == ms && s.pressed == Pressed::Nothing);
        let held = &way[..way.len() - released.count()];
        let since = |is_down: fn(Pressed) -> bool| {
            let run = held.iter().rev().take_while(|sample| is_down(sample.pressed)).count();
            if run == 0 { way.len() } else { held.len() - run }
        };
        let (presses, releases): (&[(usize, ScriptEventKind)], &[ScriptEventKind]) = match action {
            Action::Open(_) => (
                &[(since(|look| look == Pressed::Cell), ScriptEventKind::LeftDown)],
                &[ScriptEventKind::LeftUp],
            ),
            // Left goes first, as right alone would set a flag.
            Action::Chord(_) => (
                &[
                    (since(|look| look != Pressed::Nothing), ScriptEventKind::LeftDown),
                    (since(|look| look == Pressed::Block), ScriptEventKind::RightDown),
                ],
                &[ScriptEventKind::LeftUp, ScriptEventKind::RightUp],
            ),
            _ => (&[(way.len(), ScriptEventKind::RightDown)], &[ScriptEventKind::RightUp]),
        };
        let stops = way.iter().map(|sample| (sample.ms, (sample.x, sample.y)));
        for (index, (ms, at)) in stops.chain([(ms, at)]).enumerate() {
            self.go(ms, at);
            for &(_, kind) in presses.iter().filter(|&&(when, _)| when == index) {
                self.push(ms, kind, at);
            }
        }
        for &kind in releases {
            self.push(ms, kind, at);
        }
    }

    /// Follows `way`, with the right button down from the sample `press` until `ms`.
    fn drag_right(&mut self, ms: u32, way: &[Sample], press: usize) {
        for (index, sample) in way.iter().enumerate() {
            self.go(sample.ms, (sample.x, sample.y));
            if index == press {
                self.push(sample.ms, ScriptEventKind::RightDown, (sample.x, sample.y));
            }
        }
        self.push(ms, ScriptEventKind::RightUp, self.pointer().unwrap_or_default());
    }

    fn go(&mut self, ms: u32, to: Point) {
        if self.pointer().is_some_and(|at| at != to) {
            self.push(ms, ScriptEventKind::Move, to);
        }
    }

    fn push(&mut self, ms: u32, kind: ScriptEventKind, at: Point) {
        let ms = ms.saturating_sub(self.start_ms).max(self.events.last().map_or(0, |e| e.ms));
        self.events.push(ScriptEvent { ms, kind, at });
    }
}

/// Scales the track to cells of `side` pixels, within the 16 bits that readers have for a position.
fn scaled(track: &Track, side: u8) -> Vec<Sample> {
    let clamp = |pixels: i32| pixels.clamp(i16::MIN.into(), i16::MAX.into());
    let mut samples = track.scaled(side.into()).samples;
    if track.cell > side.into() {
        drop_stairs(&mut samples, track, side);
    }
    samples.into_iter().map(|it| Sample { x: clamp(it.x), y: clamp(it.y), ..it }).collect()
}

/// Rounding to coarser pixels turns a slow slanting line into stairs, which are longer. So a move
/// to the next pixel is left out whenever it would make the `samples` longer than their `original`.
fn drop_stairs(samples: &mut Vec<Sample>, original: &Track, side: u8) {
    /// How many pixels the path may be too long before a move is left out.
    const ALLOWED_EXCESS: f64 = 1.0;
    /// A move to the next pixel is shorter, even on the diagonal.
    const BEYOND_NEXT_PIXEL: f64 = 1.5;

    let distance = |a: &Sample, b: &Sample| {
        (f64::from(a.x) - f64::from(b.x)).hypot(f64::from(a.y) - f64::from(b.y))
    };
    let cell = |it: &Sample| [it.x, it.y].map(|pixels| pixels.div_euclid(side.into()));
    let scale = f64::from(side) / f64::from(original.cell);
    let mut true_steps = original.samples.windows(2).map(|it| scale * distance(&it[0], &it[1]));
    let mut excess = 0.0;
    samples.dedup_by(|next, kept| {
        excess -= true_steps.next().unwrap_or_default();
        let step = distance(next, kept);
        let is_dropped = excess + step > ALLOWED_EXCESS
            && step < BEYOND_NEXT_PIXEL
            && next.change.is_none()
            && (next.pressed, cell(next)) == (kept.pressed, cell(kept));
        excess += if is_dropped { 0.0 } else { step };
        is_dropped
    });
}
