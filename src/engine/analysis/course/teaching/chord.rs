//! Puzzles that are answered with a chord.

use super::Situation;
use super::situation::pick;
use crate::rules::{Cell, Dice};

/// What there is to do before the chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChordStart {
    Ready,
    FlagMissing,
    FlagWrong,
}

#[derive(Clone, Debug)]
pub struct ChordTask {
    pub situation: Situation,
    pub start: ChordStart,
    /// A chord on this number opens all the `wanted` cells, once its flags are right.
    pub number: Cell,
    pub wanted: Vec<Cell>,
}

pub(super) fn try_deal(solved: u32, dice: &mut Dice) -> Option<ChordTask> {
    let mut situation = Situation::opened(7, 5, 7, dice)?;
    situation.flag_last_cells();
    let mut numbers: Vec<Cell> = situation.size().cells().collect();
    numbers.retain(|&it| situation.need(it) == Some(0) && situation.unknown_around(it).len() >= 2);
    let number = pick(&numbers, dice)?;
    let mut wanted = situation.unknown_around(number);
    let start = match solved {
        0 | 1 => ChordStart::Ready,
        2 => ChordStart::FlagMissing,
        _ => ChordStart::FlagWrong,
    };
    if start != ChordStart::Ready {
        let mine = situation.size().neighbours(number).find(|&it| situation.has_flag(it))?;
        situation.set_flag(mine, false);
    }
    if start == ChordStart::FlagWrong {
        situation.set_flag(wanted.swap_remove(dice.below(wanted.len())), true);
    }
    (wanted.len() >= 2).then_some(ChordTask { situation, start, number, wanted })
}
