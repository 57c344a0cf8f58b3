//! A player's bests on a board: in each measure, over all games and for each 3BV.

use std::collections::BTreeMap;

use crate::analysis::{Category, Style, Summary};
use crate::rules::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Time,
    /// The rate is in 3BV a second.
    Rate,
    Efficiency,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Rate, Self::Efficiency];

    /// Returns `None` unless the game was won. A time is in seconds.
    pub fn of(self, game: &Summary) -> Option<f64> {
        match self {
            _ if !game.is_win() => None,
            Self::Time => Some(f64::from(game.time_ms) / 1000.0),
            Self::Rate => game.bbbv_per_second(),
            Self::Efficiency => game.efficiency(),
        }
    }

    pub fn is_better(self, value: f64, other: f64) -> bool {
        if self == Self::Time { value < other } else { value > other }
    }

    /// A tie leaves the record with its holder.
    fn beats(self, game: &Summary, holder: Option<&Summary>) -> bool {
        let record = holder.and_then(|holder| self.of(holder));
        self.of(game).is_some_and(|own| record.is_none_or(|record| self.is_better(own, record)))
    }
}

/// The holder of each record, in the order of [`Measure::ALL`].
pub type Bests<'a> = [Option<&'a Summary>; 3];

#[derive(Debug, Default)]
pub struct Records<'a> {
    pub bests: Bests<'a>,
    pub by_bbbv: BTreeMap<u32, Bests<'a>>,
}

impl<'a> Records<'a> {
    /// Finds the records of one style, or of any. `games` run from the oldest.
    pub fn of(
        games: impl IntoIterator<Item = &'a Summary>,
        category: Category,
        style: Option<Style>,
    ) -> Self {
        let mut records = Self::default();
        let competes = |game: &&Summary| {
            game.sets_records()
                && game.category() == category
                && (style.is_none() || game.style() == style)
        };
        for game in games.into_iter().filter(competes) {
            for bests in [&mut records.bests, records.by_bbbv.entry(game.bbbv).or_default()] {
                for (measure, holder) in Measure::ALL.into_iter().zip(bests) {
                    if measure.beats(game, *holder) {
                        *holder = Some(game);
                    }
                }
            }
        }
        records
    }

    /// Returns `None` until each of the levels has that record.
    pub fn sum(levels: &[Bests], measure: Measure) -> Option<f64> {
        levels.iter().map(|bests| measure.of(bests[measure as usize]?)).sum()
    }
}

/// Returns the sets of three levels that are summed, under the rules of `like`. The ranking sites'
/// Beginner is 8×8.
pub fn levels(like: Category) -> [[Category; 3]; 2] {
    [Board::BEGINNER, Board::OLD_BEGINNER].map(|first| {
        [first, Board::INTERMEDIATE, Board::EXPERT].map(|board| Category { board, ..like })
    })
}

/// The records that a win has set, among those of its style.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NewRecords {
    /// Whether it is the best in each measure, in the order of [`Measure::ALL`].
    pub bests: [bool; 3],
    /// Whether it beats an earlier best time for its 3BV.
    pub by_bbbv: bool,
    /// The sum of the three levels' best times, in seconds, if that has fallen or is new.
    pub sum: Option<f64>,
}

impl NewRecords {
    /// Sets `game` against `games`, which may hold the game itself.
    pub fn of<'a>(game: &'a Summary, games: impl Iterator<Item = &'a Summary> + Clone) -> Self {
        if !game.sets_records() {
            return Self::default();
        }
        let others = games.filter(|other| other.id != game.id);
        let before = Records::of(others.clone(), game.category(), game.style());
        // A first win is the best at everything, which is no news.
        let is_first = before.by_bbbv.is_empty();
        let bests = Measure::ALL.map(|measure| {
            measure.beats(game, before.bests[measure as usize])
                && (measure == Measure::Time || !is_first)
        });
        let sum = |levels: [Category; 3]| {
            let bests =
                |level| Records::of(others.clone().chain([game]), level, game.style()).bests;
            Records::sum(&levels.map(bests), Measure::Time)
        };
        let best_for_bbbv =
            before.by_bbbv.get(&game.bbbv).and_then(|it| it[Measure::Time as usize]);
        let mut sets =
            levels(game.category()).into_iter().filter(|_| bests[Measure::Time as usize]);
        Self {
            bests,
            by_bbbv: best_for_bbbv.is_some() && Measure::Time.beats(game, best_for_bbbv),
            sum: sets.find_map(|set| set.contains(&game.category()).then(|| sum(set))?),
        }
    }
}
