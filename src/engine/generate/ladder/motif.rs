//! What is laid on purpose, since chance seldom makes it: an opening, or a clean 1-2-1 or 1-2-2-1.

use super::grid::{Cells, Grid, pick};
use super::learner::Idea;
use crate::rules::Dice;

/// A part of the board that the search leaves as it is.
#[derive(Clone, Copy, Default)]
pub struct Motif {
    pub cells: Cells,
    pub mines: Cells,
    pub givens: Cells,
}

impl Motif {
    /// Lays two zeros that touch.
    pub fn opening(grid: &Grid, dice: &mut Dice) -> Self {
        let first = pick(grid.all, dice);
        let cells = grid.beside(first | pick(grid.beside(first), dice));
        Self { cells, mines: 0, givens: cells }
    }

    /// Lays the idea's pattern somewhere, facing any way. Most ideas have none.
    pub fn wall(idea: Idea, grid: &Grid, dice: &mut Dice) -> Option<Self> {
        let covered: &[bool] = match idea {
            Idea::OneTwoOne => &[false, true, false, true, false],
            Idea::OneTwoTwoOne => &[false, false, true, true, false, false],
            _ => return None,
        };
        std::iter::repeat_with(|| Self::anywhere(covered, grid, dice)).flatten().next()
    }

    /// Lays a line of covered cells with two open lines behind it, unless it is off the board.
    fn anywhere(covered: &[bool], grid: &Grid, dice: &mut Dice) -> Option<Self> {
        let corner = grid.cell(dice.below(grid.all.count_ones() as usize));
        let (is_upright, back) = (dice.below(2) == 0, [-1, 1][dice.below(2)]);
        let cell = |along: i32, behind: i32| {
            let (across, down) =
                if is_upright { (behind * back, along) } else { (along, behind * back) };
            Some(1 << grid.place(i32::from(corner.x) + across, i32::from(corner.y) + down)?)
        };
        let mut wall = Self::default();
        for (along, &is_mine) in (0..).zip(covered) {
            let front: Cells = cell(along, 0)?;
            wall.mines |= if is_mine { front } else { 0 };
            wall.givens |= cell(along, 1)? | cell(along, 2).unwrap_or(0);
            wall.cells |= front | wall.givens;
        }
        Some(wall)
    }
}
