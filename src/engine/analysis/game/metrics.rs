//! The figures by which speed players judge a game, at its end or at any moment of it.

use crate::analysis::{Replay, Series, human_zini, zini};
use crate::rules::{
    Action, Board, Button, ButtonChange, Clicks, Game, Layout, Record, Sample, Size, Square,
    Status, Track,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    pub board: Board,
    pub won: bool,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub openings: u32,
    pub islands: u32,
    pub zini: u32,
    /// The clicks by human ZiNi.
    pub hzini: u32,
    pub clicks: Clicks,
    /// The pointer's path over the board in pixels of a 16-pixel cell, if its track was kept.
    pub path: Option<f64>,
}

/// Returns `None` for a rate over nothing.
fn ratio(above: impl Into<f64>, below: impl Into<f64>) -> Option<f64> {
    let below = below.into();
    (below > 0.0).then(|| above.into() / below)
}

impl Metrics {
    /// Measures a replay at the end of its game.
    pub fn of(replay: &Replay) -> Self {
        RunningMetrics::new(&replay.record, &replay.track)
            .at(replay.record.entries.len(), replay.time_ms)
    }

    fn seconds(&self) -> f64 {
        f64::from(self.time_ms) / 1000.0
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.seconds())
    }

    /// Returns the seconds that the whole board would take at this rate.
    pub fn estimated_time(&self) -> Option<f64> {
        ratio(self.seconds() * f64::from(self.bbbv), self.bbbv_solved)
    }

    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.clicks.total())
    }

    pub fn clicks_per_second(&self) -> Option<f64> {
        ratio(self.clicks.total(), self.seconds())
    }

    pub fn correctness(&self) -> Option<f64> {
        ratio(self.clicks.effective, self.clicks.total())
    }

    pub fn throughput(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.clicks.effective)
    }

    pub fn rqp(&self) -> Option<f64> {
        ratio(self.seconds(), self.bbbv_per_second()?)
    }

    pub fn stnb(&self) -> Option<f64> {
        let size = self.board.size();
        let constant = match (size.width, size.height, self.board.mines()) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) => 435.0,
            _ => return None,
        };
        Some(
            constant
                * ratio(self.bbbv_solved, self.seconds().powf(1.7))?
                * ratio(self.bbbv_solved, self.bbbv)?.sqrt(),
        )
    }

    /// Returns the ZiNi efficiency, which only a won game has.
    pub fn zne(&self) -> Option<f64> {
        ratio(self.zini, self.clicks.total()).filter(|_| self.won)
    }

    /// Returns `None` up to one second, where the logarithm of the time is not positive.
    pub fn ios(&self) -> Option<f64> {
        ratio(f64::from(self.bbbv_solved).ln(), self.seconds().ln())
            .filter(|_| self.bbbv_solved > 0)
    }

    pub fn qg(&self) -> Option<f64> {
        ratio(self.seconds().powf(1.7), self.bbbv_solved)
    }

    /// Returns whether the game was won without ever setting a flag.
    pub fn is_nf(&self) -> bool {
        self.won && self.clicks.flags == 0
    }
}

/// A game after one of its entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CourseStage {
    pub ms: u32,
    /// Whether the entry changed the board.
    pub is_move: bool,
    pub bbbv_solved: u32,
    clicks: Clicks,
    won: bool,
}

/// A whole game worked out once, so that any moment of it can be measured at no cost.
#[derive(Clone, Debug)]
pub struct RunningMetrics {
    start: Metrics,
    /// There is one stage for each entry.
    stages: Vec<CourseStage>,
    /// The time of each sample, and the path up to it.
    path: Vec<(u32, f64)>,
}

impl RunningMetrics {
    pub fn new(record: &Record, track: &Track) -> Self {
        let empty = Layout::new(record.board.size(), []);
        let layout = record.layout.as_ref().unwrap_or(&empty);
        let (size, units) = (record.board.size(), layout.units());
        let mut covered = vec![0_u32; units.count as usize];
        for &unit in units.of_cell.iter().flatten() {
            covered[unit as usize] += 1;
        }

        let (mut game, mut is_open, mut bbbv_solved) =
            (Game::before(record), vec![false; size.area()], 0);
        let stages = record.entries.iter().map(|&entry| {
            let is_move = game.apply(entry) && !matches!(entry.action, Action::AutoFlag(_));
            for &cell in game.touched() {
                let (index, now) = (size.index(cell), matches!(game.square(cell), Square::Open(_)));
                let was = std::mem::replace(&mut is_open[index], now);
                if let Some(unit) = units.of_cell[index]
                    && was != now
                {
                    let left = &mut covered[unit as usize];
                    bbbv_solved -= u32::from(*left == 0);
                    *left = if now { *left - 1 } else { *left + 1 };
                    bbbv_solved += u32::from(*left == 0);
                }
            }
            CourseStage {
                ms: entry.ms,
                is_move,
                bbbv_solved,
                clicks: game.clicks(),
                won: game.status() == Status::Won,
            }
        });
        let start = Metrics {
            board: record.board,
            won: false,
            time_ms: 0,
            bbbv: units.count,
            bbbv_solved: 0,
            openings: units.openings,
            islands: layout.islands(),
            zini: zini(layout),
            hzini: human_zini(layout),
            clicks: Clicks::default(),
            path: None,
        };
        Self { start, stages: stages.collect(), path: path(track, size) }
    }

    /// Charts the solved 3BV against seconds.
    pub fn progress(&self, time_ms: u32) -> Series {
        /// A chart's line has about this many points at most.
        const POINTS: usize = 400;
        let mut points = vec![(0, 0)];
        let stride = self.stages().len().div_ceil(POINTS).max(1);
        points.extend(
            self.stages().iter().step_by(stride).map(|stage| (stage.ms, stage.bbbv_solved)),
        );
        points.extend(self.stages().last().map(|stage| (time_ms, stage.bbbv_solved)));
        // The line rises at a move, not between moves.
        let steps = points.windows(2).flat_map(|pair| [(pair[1].0, pair[0].1), pair[1]]);
        [(0, 0)]
            .into_iter()
            .chain(steps)
            .map(|(ms, solved)| (f64::from(ms) / 1000.0, solved.into()))
            .collect()
    }

    pub fn stages(&self) -> &[CourseStage] {
        &self.stages
    }

    /// Measures the game when the clock shows `ms` and this many entries have been played.
    pub fn at(&self, entries: usize, ms: u32) -> Metrics {
        let travelled = self.path[..self.path.partition_point(|&(at, _)| at <= ms)].last();
        let path = self.path.first().map(|_| travelled.map_or(0.0, |&(_, path)| path));
        let metrics = Metrics { time_ms: ms, path, ..self.start };
        match entries.checked_sub(1).and_then(|last| self.stages.get(last)) {
            Some(&CourseStage { bbbv_solved, clicks, won, .. }) => {
                Metrics { bbbv_solved, clicks, won, ..metrics }
            }
            None => metrics,
        }
    }
}

/// Adds up the pointer's path, sample by sample, as ms_toollib does. Moves before the clock starts do
/// not count, and a trip outside the board counts as the straight line between its ends.
fn path(track: &Track, size: Size) -> Vec<(u32, f64)> {
    let side = f64::from(track.cell);
    let is_within =
        |pixels: i32, cells: u8| (0.0..f64::from(cells) * side).contains(&f64::from(pixels));
    // The clock still shows 0 for a moment after the release that starts it.
    let early = &track.samples[..track.samples.partition_point(|sample| sample.ms == 0)];
    let release = early.iter().rposition(|it| it.change == Some(ButtonChange::Up(Button::Left)));
    let start = release.unwrap_or(early.len().saturating_sub(1));

    let (mut path, mut length, mut last) = (Vec::new(), 0.0, None::<&Sample>);
    for sample in &track.samples[start..] {
        if is_within(sample.x, size.width) && is_within(sample.y, size.height) {
            let from = last.replace(sample).unwrap_or(sample);
            length +=
                f64::from(sample.x - from.x).hypot(f64::from(sample.y - from.y)) * 16.0 / side;
        }
        path.push((sample.ms, length));
    }
    path
}
