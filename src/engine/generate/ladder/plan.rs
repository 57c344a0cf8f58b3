//! What each level should be like. The bands follow the chapters of the path.

use std::ops::RangeInclusive;

use super::learner::Idea::{self, *};
use crate::rules::{Dice, Size};

/// The levels rise up to this one.
const SUMMIT: u32 = 100;
/// The widths and heights of the levels beyond the summit.
const SHAPES: [(u8, u8); 7] = [(10, 10), (11, 9), (11, 10), (12, 8), (12, 9), (13, 8), (14, 8)];

pub struct Plan {
    pub size: Size,
    pub mines: RangeInclusive<u32>,
    pub stops: u32,
    pub difficulty: RangeInclusive<u32>,
    /// Whether it starts with an open area, as a usual game does.
    pub has_opening: bool,
    /// No step may need more than this.
    pub hardest: Idea,
    /// The ideas that the level must need, and how many times at least.
    pub practice: Vec<(Idea, u32)>,
    /// The rounds that the search may take before it settles for less.
    pub rounds: u32,
}

impl Plan {
    pub fn of(number: u32, dice: &mut Dice) -> Self {
        let (width, height) = match number {
            ..=3 => (6, 6),
            4..=7 => (7, 6),
            8..=10 => (7, 7),
            11..=13 => (8, 7),
            14..=30 => (8, 8),
            31..=42 => (9, 8),
            43..=56 => (9, 9),
            57..=70 => (10, 9),
            71..=94 => (10, 10),
            95..=SUMMIT => (11, 10),
            _ => SHAPES[dice.below(SHAPES.len())],
        };
        let (hardest, practice) = match number {
            ..=2 => (OneTwo, vec![(OneOne, 2)]),
            3..=6 => (OneTwo, vec![(OneOne, 1), (OneTwo, 1)]),
            7..=10 => (OneTwo, vec![(OneOne, 1), (OneTwo, 2)]),
            11..=13 | 17 => (OneTwoTwoOne, vec![(OneTwoOne, 1)]),
            19 => (OneTwoTwoOne, vec![(OneTwoTwoOne, 1), (OneTwo, 1)]),
            14..=16 | 18 | 20 => (OneTwoTwoOne, vec![(OneTwoTwoOne, 1)]),
            21..=35 => (Reduction, vec![(Reduction, 2 + (number - 21) / 5)]),
            36..=50 => (Pair, vec![(Pair, 2 + (number - 36) / 4)]),
            51..=65 => (Chain, vec![(Chain, 1 + (number - 51) / 5)]),
            66..=75 => (LongChain, vec![(Chain, 2), (LongChain, 1)]),
            76..=89 => (Count, vec![(Chain, 2), (Count, 1)]),
            90..=SUMMIT => (Count, vec![(Chain, 3), (Count, 1)]),
            _ => match dice.below(3) {
                0 => (Count, vec![(Chain, 3), (Count, 1)]),
                1 => (Count, vec![(Chain, 2), (LongChain, 1)]),
                _ => (Count, vec![(Chain, 4)]),
            },
        };
        let size = Size { width, height };
        let area = size.area() as u32;
        let stops = match number {
            ..=4 => 2,
            5..=16 => 3,
            17..=20 => 4,
            21..=SUMMIT => 2 + (number + 3) * 2 / 13,
            _ => (area * 16 + 50) / 100,
        };
        let least = match number {
            ..=20 => 2 + number / 3,
            21..=50 => number - 8,
            _ => 42 + (number.min(SUMMIT) - 50) * 13 / 10,
        };
        let difficulty = if number <= SUMMIT {
            least..=least + 1 + least / 5
        } else {
            area * 4 / 5..=area * 3 / 2
        };
        let least_percent = 12 + number.min(56) / 4;
        let mines = area * least_percent / 100..=area * (least_percent + 10) / 100;
        // The levels of the path are known to take few rounds. Beyond it, the wait needs a limit.
        let rounds = if number <= SUMMIT { 10 } else { 1 };
        Self {
            size,
            mines,
            stops,
            difficulty,
            has_opening: number <= 10,
            hardest,
            practice,
            rounds,
        }
    }
}
