//! How a game in play is going: its pace, and its lead over a replay of the same board.

use std::cmp::Ordering;

use crate::analysis::{Replay, RunningMetrics};
use crate::rules::{Board, BoardFilter, Cell, Credit, Deal, Dice, Game, Record, Square, Status};

/// The solved 3BV of a game in play, and that of its whole board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub solved: u32,
    pub bbbv: u32,
    /// The true figures tell of covered cells, so a game that counts has them guessed from its
    /// view.
    pub is_exact: bool,
}

impl Pace {
    pub fn of(game: &Game) -> Self {
        match game.layout().filter(|_| game.credit() == Credit::Practice) {
            Some(layout) => {
                let units = layout.units();
                let solved = units.solved(game.size().cells().map(|cell| game.square(cell)));
                Self { solved, bbbv: units.count, is_exact: true }
            }
            None => Self::as_seen(game),
        }
    }

    /// Each open opening is solved, and so is each open number beside none. The cells still to open
    /// are taken to hold as much as is usual on this board.
    fn as_seen(game: &Game) -> Self {
        let (size, board) = (game.size(), game.board());
        let is_zero = |cell: Cell| game.square(cell) == Square::Open(0);
        let open = || size.cells().filter(|&cell| matches!(game.square(cell), Square::Open(_)));
        let lone = open().filter(|&cell| !is_zero(cell) && !size.neighbours(cell).any(is_zero));
        let solved = size.groups(is_zero).1 + lone.count() as u32;
        let safe = size.area() - board.mines();
        let mut usual = usual_bbbv(board);
        if let Some(allowed) = game.record().rules.filter.map(BoardFilter::allowed_bbbv) {
            usual = usual.clamp((*allowed.start()).into(), (*allowed.end()).into());
        }
        let left = usual * (safe - open().count()) as f64 / safe.max(1) as f64;
        Self { solved, bbbv: solved + left.ceil() as u32, is_exact: false }
    }

    pub fn bbbv_per_second(self, ms: u32) -> Option<f64> {
        (ms > 0).then(|| f64::from(self.solved) * 1000.0 / f64::from(ms))
    }

    pub fn efficiency(self, clicks: u32) -> Option<f64> {
        (clicks > 0).then(|| f64::from(self.solved) / f64::from(clicks))
    }

    /// Returns the seconds that the whole board would take at this rate.
    pub fn estimated_time(self, ms: u32) -> Option<f64> {
        let rate = self.bbbv_per_second(ms).filter(|&rate| rate > 0.0)?;
        Some(f64::from(self.bbbv) / rate)
    }
}

/// Returns the mean of as many fixed deals as hold a few thousand cells.
fn usual_bbbv(board: Board) -> f64 {
    let (deals, mut dice) = (4000_usize.div_ceil(board.size().area()).min(50), Dice::seeded(0, 0));
    let bbbv = |_| Deal::Classic.lay(board, Cell::new(0, 0), &mut dice).bbbv();
    f64::from((0..deals).map(bbbv).sum::<u32>()) / deals as f64
}

/// How a race ended for the player. The gaps are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceResult {
    WonBy(u32),
    Tied,
    LostBy(u32),
    /// The player cleared the board, and the ghost never did.
    Outlasted,
    HitMine,
}

/// A replay to race.
#[derive(Clone, Debug)]
pub struct Ghost {
    replay: Replay,
    /// The times at which it had first solved a 3BV of 1, 2, 3 and so on.
    splits: Vec<u32>,
    /// The time and the cell of each action, which stand in for a missing track.
    places: Vec<(u32, Cell)>,
    has_won: bool,
}

impl Ghost {
    pub fn new(replay: Replay, running: &RunningMetrics) -> Self {
        let mut splits = Vec::new();
        for stage in running.stages() {
            splits.resize(splits.len().max(stage.bbbv_solved as usize), stage.ms);
        }
        let entries = replay.record.entries.iter();
        let places = entries.filter_map(|entry| Some((entry.ms, entry.action.cell()?))).collect();
        let has_won = running.at(replay.record.entries.len(), replay.time_ms).won;
        Self { replay, splits, places, has_won }
    }

    /// Returns how the race has ended, if the player's game is over with `ms` on its clock.
    pub fn result(&self, status: Status, ms: u32) -> Option<RaceResult> {
        let to_beat = self.replay.time_ms;
        Some(match status {
            Status::Ready | Status::Playing => return None,
            Status::Lost => RaceResult::HitMine,
            Status::Won if !self.has_won => RaceResult::Outlasted,
            Status::Won => match ms.cmp(&to_beat) {
                Ordering::Less => RaceResult::WonBy(to_beat - ms),
                Ordering::Equal => RaceResult::Tied,
                Ordering::Greater => RaceResult::LostBy(ms - to_beat),
            },
        })
    }

    pub fn record(&self) -> &Record {
        &self.replay.record
    }

    /// Returns where its pointer is, in cells from the top left corner, until its game ends.
    pub fn pointer(&self, ms: u32) -> Option<(f32, f32)> {
        let passed = &self.places[..self.places.partition_point(|&(at, _)| at <= ms)];
        let tracked = self.replay.track.at(ms).map(|(at, _)| at);
        tracked
            .or(passed.last().map(|&(_, cell)| cell.middle()))
            .filter(|_| ms <= self.replay.time_ms)
    }

    /// Returns the milliseconds by which a player is ahead who has had `solved` since the clock
    /// showed `since`. It shrinks while the ghost goes on, and is absent beyond where the ghost
    /// got.
    pub fn lead(&self, solved: u32, since: u32, ms: u32) -> Option<i64> {
        let split = |solved: u32| match solved.checked_sub(1) {
            Some(index) => self.splits.get(index as usize).map(|&ms| i64::from(ms)),
            None => Some(0),
        };
        let then = split(solved)? - i64::from(since);
        Some(split(solved + 1).map_or(then, |next| then.min(next - i64::from(ms))))
    }
}
