//! What a player has achieved, derived from their history.
//!
//! Each milestone belongs to the one win that earned it, so it can be announced once although
//! nothing is stored.

use std::collections::BTreeSet;
use std::iter::successors;

use crate::analysis::{Calendar, GameId, Style, Summary};
use crate::rules::{Board, Day, Origin};

const LEVELS: [Board; 3] = [Board::BEGINNER, Board::INTERMEDIATE, Board::EXPERT];
/// The longest run of days that a milestone asks for.
const MOST_DAYS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    FirstWin(Board),
    /// A win on this level in less than this time.
    Time {
        level: Board,
        seconds: u32,
    },
    NoFlags(Board),
    Wins(u32),
    WinsInARow(u32),
    FirstDaily,
    /// Days in a row with a daily board solved, as [`Calendar`] counts them.
    DaysInARow(u32),
}

impl Milestone {
    /// Each series has three steps, from the easiest.
    pub const SERIES: [[Self; 3]; 7] = [
        Self::on_level(Board::BEGINNER, 30, 10),
        Self::on_level(Board::INTERMEDIATE, 120, 60),
        Self::on_level(Board::EXPERT, 300, 120),
        [Self::Wins(10), Self::Wins(100), Self::Wins(1000)],
        [Self::WinsInARow(3), Self::WinsInARow(5), Self::WinsInARow(10)],
        [Self::NoFlags(LEVELS[0]), Self::NoFlags(LEVELS[1]), Self::NoFlags(LEVELS[2])],
        [Self::FirstDaily, Self::DaysInARow(7), Self::DaysInARow(MOST_DAYS)],
    ];

    const fn on_level(level: Board, good: u32, better: u32) -> [Self; 3] {
        [
            Self::FirstWin(level),
            Self::Time { level, seconds: good },
            Self::Time { level, seconds: better },
        ]
    }

    /// Returns the level that it must be earned on, if there is one.
    pub fn level(self) -> Option<Board> {
        match self {
            Self::FirstWin(level) | Self::Time { level, .. } | Self::NoFlags(level) => Some(level),
            _ => None,
        }
    }

    /// Returns its place in its series, from 0 to 2.
    pub fn step(self) -> usize {
        Self::SERIES.as_flattened().iter().position(|&it| it == self).unwrap_or(0) % 3
    }

    fn is_met_by(self, win: &Summary, level: Board, tally: &Tally) -> bool {
        self.level().is_none_or(|own| own == level)
            && match self {
                Self::FirstWin(_) => true,
                Self::Time { seconds, .. } => win.sets_records() && win.time_ms < seconds * 1000,
                Self::NoFlags(_) => win.style() == Some(Style::NoFlag),
                Self::Wins(wins) => tally.wins >= wins,
                Self::WinsInARow(wins) => tally.wins_in_a_row >= wins,
                Self::FirstDaily => tally.days_in_a_row > 0,
                Self::DaysInARow(days) => tally.days_in_a_row >= days,
            }
    }
}

/// How far a player has come towards a milestone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// `ended` is when that game ended, in milliseconds since 1970.
    Earned {
        game: GameId,
        ended: i64,
    },
    Count {
        reached: u32,
        needed: u32,
    },
    Time {
        best_ms: u32,
        limit_ms: u32,
    },
    /// There is nothing to count: one game can earn it.
    Open,
}

impl Progress {
    pub fn is_earned(self) -> bool {
        matches!(self, Self::Earned { .. })
    }

    /// Returns how much is done, from 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Self::Earned { .. } => 1.0,
            Self::Count { reached, needed } => reached as f32 / needed as f32,
            // Twice the time is much less than half of the way.
            Self::Time { best_ms, limit_ms } => (limit_ms as f32 / best_ms as f32).powi(2),
            Self::Open => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub milestone: Milestone,
    pub progress: Progress,
}

/// What the games so far add up to.
#[derive(Default)]
struct Tally {
    wins: u32,
    wins_in_a_row: u32,
    best_ms: [Option<u32>; 3],
    solved_days: BTreeSet<Day>,
    days_in_a_row: u32,
}

impl Tally {
    fn add_win(&mut self, win: &Summary, level: usize, calendar: &Calendar) {
        self.wins += 1;
        self.wins_in_a_row += 1;
        if win.sets_records() {
            self.best_ms[level] = Some(self.best_ms[level].unwrap_or(u32::MAX).min(win.time_ms));
        }
        if let Some(day) = win.daily.filter(|_| win.origin == Origin::Daily)
            && calendar.tries(day).iter().flatten().any(|first| first.id == win.id)
            && self.solved_days.insert(day)
        {
            // A restored backup can add a day before others, and so join two runs.
            let run = |next: fn(&Day) -> Option<Day>| {
                let days = successors(next(&day), next).take(MOST_DAYS as usize);
                days.take_while(|day| self.solved_days.contains(day)).count() as u32
            };
            self.days_in_a_row =
                run(|day| day.yesterday().ok()) + 1 + run(|day| day.tomorrow().ok());
        }
    }

    fn progress(&self, milestone: Milestone, days_in_a_row: u32) -> Progress {
        match milestone {
            Milestone::Time { level, seconds } => {
                level_of(level).and_then(|level| self.best_ms[level]).map_or(
                    Progress::Open,
                    |best_ms| Progress::Time { best_ms, limit_ms: seconds * 1000 },
                )
            }
            Milestone::Wins(needed) => Progress::Count { reached: self.wins, needed },
            Milestone::WinsInARow(needed) => {
                Progress::Count { reached: self.wins_in_a_row, needed }
            }
            Milestone::DaysInARow(needed) => Progress::Count { reached: days_in_a_row, needed },
            Milestone::FirstWin(_) | Milestone::NoFlags(_) | Milestone::FirstDaily => {
                Progress::Open
            }
        }
    }
}

/// The rankings' 8×8 board is Beginner too. A custom board is no level, since it can be made trivial.
fn level_of(board: Board) -> Option<usize> {
    let board = if board == Board::OLD_BEGINNER { Board::BEGINNER } else { board };
    LEVELS.iter().position(|&level| level == board)
}

/// Every milestone, with a player's progress towards it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Milestones([[Goal; 3]; 7]);

impl Milestones {
    /// Goes through `history`, which runs from the oldest game. Games on the three levels count, under
    /// any rules, unless they are practice, imported or picked by a filter. `today` tells whether a run
    /// of days is over.
    pub fn of(history: &[Summary], today: Day) -> Self {
        let mut series = Milestone::SERIES
            .map(|steps| steps.map(|milestone| Goal { milestone, progress: Progress::Open }));
        let (goals, calendar) = (series.as_flattened_mut(), Calendar::of(history));
        let mut tally = Tally::default();
        for game in history.iter().filter(|game| !game.practice && !game.is_imported()) {
            let Some(level) = level_of(game.board).filter(|_| game.filter.is_none()) else {
                continue;
            };
            if !game.is_win() {
                tally.wins_in_a_row = 0;
                continue;
            }
            tally.add_win(game, level, &calendar);
            for goal in goals.iter_mut().filter(|goal| !goal.progress.is_earned()) {
                if goal.milestone.is_met_by(game, LEVELS[level], &tally) {
                    goal.progress = Progress::Earned { game: game.id, ended: game.ended };
                }
            }
        }
        let days_in_a_row = calendar.streak(today) as u32;
        for goal in goals.iter_mut().filter(|goal| !goal.progress.is_earned()) {
            goal.progress = tally.progress(goal.milestone, days_in_a_row);
        }
        Self(series)
    }

    /// Returns them all, in the order of [`Milestone::SERIES`].
    pub fn all(&self) -> &[Goal] {
        self.0.as_flattened()
    }

    pub fn earned_by(&self, win: GameId) -> impl Iterator<Item = Milestone> {
        let is_its = move |goal: &&Goal| matches!(goal.progress, Progress::Earned { game, .. } if game == win);
        self.all().iter().filter(is_its).map(|goal| goal.milestone)
    }

    /// Returns the unearned milestone that is most nearly done. If `board` is a level, those of the
    /// other levels are offered only when no other is left.
    pub fn nearest(&self, board: Option<Board>) -> Option<Goal> {
        let level = board.and_then(level_of).map(|level| LEVELS[level]);
        let is_elsewhere =
            |goal: &Goal| level.zip(goal.milestone.level()).is_some_and(|(a, b)| a != b);
        let next_steps =
            self.0.iter().filter_map(|steps| steps.iter().find(|goal| !goal.progress.is_earned()));
        next_steps.copied().min_by(|a, b| {
            let by_share = b.progress.share().total_cmp(&a.progress.share());
            is_elsewhere(a).cmp(&is_elsewhere(b)).then(by_share)
        })
    }
}
