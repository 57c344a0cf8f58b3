//! The times that earn a medal on a daily board. `docs/logic.md` gives the method.
//!
//! Medals are not stored, so a change here changes those that players have won. The tests pin some.

use serde::Serialize;

use crate::rules::{Cell, Grade, Layout};
use crate::solver::{Budget, Field, Known, deduce};

/// Finding one's way into a board is worth so many clicks.
const START_CLICKS: u32 = 4;
/// The kinds of reasoning that go on where single numbers run out, and the clicks each is worth.
const STALL_CLICKS: [(Grade, u32); 3] = [(Grade::Pair, 3), (Grade::Chain, 8), (Grade::Count, 10)];
/// One insight opens the safe cells that are at most this far from the first.
const REACH: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// The longest time that earns each medal, in whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct MedalTimes {
    pub bronze: u32,
    pub silver: u32,
    pub gold: u32,
}

impl MedalTimes {
    /// `start` is the first cell, which must be safe.
    pub fn of(layout: &Layout, start: Cell) -> Self {
        let clicks = START_CLICKS + layout.bbbv() + thinking(layout, start);
        let at_pace = |ms_per_click: u32| (clicks * ms_per_click).div_ceil(1000);
        Self { bronze: at_pace(1500), silver: at_pace(750), gold: at_pace(400) }
    }

    pub fn seconds(self, medal: Medal) -> u32 {
        match medal {
            Medal::Bronze => self.bronze,
            Medal::Silver => self.silver,
            Medal::Gold => self.gold,
        }
    }

    /// The best medal that this time earns.
    pub fn earned(self, time_ms: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| time_ms.div_ceil(1000) <= self.seconds(medal))
    }

    /// The easiest medal that this time misses.
    pub fn missed(self, time_ms: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| Some(medal) > self.earned(time_ms))
    }
}

/// Plays the board, and returns what its stalls are worth in clicks. Each stall depends only on
/// what can be proved, and not on the order in which the solver finds it.
fn thinking(layout: &Layout, start: Cell) -> u32 {
    let covered = Field::covered(layout.board().size(), layout.board().mines());
    let reveal = |at| Some(layout.number(covered.cell(at)));
    let (mut field, mut to_open, mut clicks) = (covered.clone(), vec![start], 0);
    while !to_open.is_empty() {
        for cell in to_open {
            field.open(field.index(cell), layout.number(cell));
        }
        field.use_numbers(Grade::Single, &reveal);
        let is_unknown = |&cell: &Cell| field.known(field.index(cell)) == Known::Nothing;
        let left: Vec<Cell> = layout
            .board()
            .size()
            .cells()
            .filter(is_unknown)
            .filter(|&it| !layout.is_mine(it))
            .collect();
        let insight = STALL_CLICKS
            .into_iter()
            .find_map(|(grade, worth)| Some((first_safe_patch(&field, &left, grade)?, worth)));
        // No daily board needs a guess. On any other, a safe cell is given for nothing.
        let (safe, worth) = insight.unwrap_or_else(|| (Vec::from_iter(left.first().copied()), 0));
        to_open = safe;
        clicks += worth;
    }
    clicks
}

/// The first of `cells` that reasoning up to `grade` proves safe, with the proven ones near it.
fn first_safe_patch(field: &Field, cells: &[Cell], grade: Grade) -> Option<Vec<Cell>> {
    cells.first()?;
    let (mut ahead, mut budget) = (field.clone(), Budget::POSITION);
    deduce(&mut ahead, grade, &|_| None, &mut budget).ok()?;
    let safe = cells.iter().copied().filter(|&cell| ahead.known(ahead.index(cell)) == Known::Safe);
    let first = safe.clone().next()?;
    Some(safe.filter(|it| it.x.abs_diff(first.x).max(it.y.abs_diff(first.y)) <= REACH).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{daily, deal};
    use crate::rules::{Board, Day};

    #[test]
    fn a_stall_is_worth_more_the_harder_its_reasoning() {
        let worth = |rows: &str| {
            let layout = Layout::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap();
            thinking(&layout, Cell::new(0, 0))
        };
        assert_eq!(worth(".../.../..*"), 0);
        // The wall reads 1 1 1, which takes two numbers.
        assert_eq!(worth(".../.../.*."), 3);
        // Only the count tells that the cell behind the mine is safe.
        assert_eq!(worth("..*."), 10);
        // A 50/50 is given.
        assert_eq!(worth("../../*."), 0);
    }

    #[test]
    fn a_medal_is_earned_up_to_its_very_millisecond() {
        use Medal::*;
        let times = MedalTimes { bronze: 30, silver: 15, gold: 8 };
        for (ms, earned, missed) in [
            (0, Some(Gold), None),
            (8000, Some(Gold), None),
            (8001, Some(Silver), Some(Gold)),
            (30_000, Some(Bronze), Some(Silver)),
            (30_001, None, Some(Bronze)),
            (u32::MAX, None, Some(Bronze)),
        ] {
            assert_eq!((times.earned(ms), times.missed(ms)), (earned, missed), "{ms}");
        }
    }

    #[test]
    fn the_medal_times_are_the_same_in_every_release() {
        let january = |board: Board| {
            let mut sums = [0; 3];
            for day in 1..=31 {
                let recipe = daily::recipe(Day::constant(2027, 1, day), board).unwrap();
                let times = MedalTimes::of(&deal(&recipe, &|| true).unwrap().layout, recipe.start);
                assert!(times.gold < times.silver && times.silver < times.bronze);
                for (sum, medal) in sums.iter_mut().zip(Medal::ALL) {
                    *sum += times.seconds(medal);
                }
            }
            sums
        };
        let expected = [[1062, 538, 294], [3301, 1660, 890], [9320, 4667, 2496]];
        assert_eq!(daily::BOARDS.map(january), expected);
    }
}
