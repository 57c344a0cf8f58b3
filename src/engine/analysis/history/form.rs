//! How a player is doing lately: today's games, the averages of the last wins, and mastery.
//!
//! The games that count are those of the statistics, so a game that was helped or abandoned is
//! played and not won, and practice is left out. So are imported games, as people mostly keep their
//! wins.

use std::collections::{BTreeMap, VecDeque};

use crate::analysis::{Category, Summary};
use crate::rules::Day;

/// An average is taken over each of these numbers of wins.
pub const AVERAGED_WINS: [usize; 3] = [5, 12, MOST_AVERAGED];
const MOST_AVERAGED: usize = 100;
/// Mastery is the number of wins in this many games in a row.
const MASTERY_GAMES: u32 = 100;

/// The games that ended on one day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayTally {
    pub games: u32,
    pub wins: u32,
    pub best_ms: Option<u32>,
}

/// A player's form on one kind of board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecentForm {
    pub today: DayTally,
    /// The mean time for each of [`AVERAGED_WINS`], once there are that many wins.
    pub averages_ms: [Option<u32>; 3],
    pub mastery: u32,
    pub best_mastery: u32,
}

#[derive(Debug, Default)]
struct Page {
    days: BTreeMap<Day, DayTally>,
    /// The times of the last wins, from the newest.
    times: VecDeque<u32>,
    /// A bit for each of the last games, which is set for a win. The lowest is the newest.
    results: u128,
    best_mastery: u32,
}

impl Page {
    fn add(&mut self, game: &Summary, day: Day) {
        let tally = self.days.entry(day).or_default();
        tally.games += 1;
        if game.is_win() {
            tally.wins += 1;
            if !game.is_too_easy() {
                tally.best_ms = Some(tally.best_ms.unwrap_or(u32::MAX).min(game.time_ms));
            }
            self.times.truncate(MOST_AVERAGED - 1);
            self.times.push_front(game.time_ms);
        }
        self.results =
            ((self.results << 1) | u128::from(game.is_win())) & ((1 << MASTERY_GAMES) - 1);
        self.best_mastery = self.best_mastery.max(self.results.count_ones());
    }

    fn average_ms(&self, wins: usize) -> Option<u32> {
        let sum: u64 = self.times.iter().take(wins).map(|&ms| u64::from(ms)).sum();
        (self.times.len() >= wins).then(|| ((sum + wins as u64 / 2) / wins as u64) as u32)
    }
}

/// A player's form on every board. Neither adding a game nor reading it looks at earlier games.
#[derive(Debug, Default)]
pub struct FormBook {
    pages: BTreeMap<Category, Page>,
}

impl FormBook {
    /// Takes the next games of the history. `day_of` gives the day of a time since 1970.
    pub fn add(&mut self, games: &[Summary], day_of: impl Fn(i64) -> Day) {
        for game in games.iter().filter(|game| game.counts_in(None) && !game.is_imported()) {
            self.pages.entry(game.category()).or_default().add(game, day_of(game.ended));
        }
    }

    pub fn form(&self, category: Category, today: Day) -> RecentForm {
        let Some(page) = self.pages.get(&category) else { return RecentForm::default() };
        RecentForm {
            today: page.days.get(&today).copied().unwrap_or_default(),
            averages_ms: AVERAGED_WINS.map(|wins| page.average_ms(wins)),
            mastery: page.results.count_ones(),
            best_mastery: page.best_mastery,
        }
    }
}
