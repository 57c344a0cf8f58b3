//! Puzzles that are answered by picking a cell which is not certain.

use super::situation::pick;
use super::{FIRST_PUZZLES, Situation};
use crate::rules::{Board, Cell, Deal, Dice};
use crate::solver::{self, Solution};

/// A wrong guess risks at least this much more than the right one, by the rules and in truth.
pub(super) const WIDE_MARGIN: f64 = 0.15;
/// The rules come at least this near to the true risk of each cell that is offered.
const NEAR_ENOUGH: f64 = 0.08;
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug)]
pub struct Choice {
    pub situation: Situation,
    /// The cells to pick from. If there are none, any covered cell may be picked.
    pub offered: Vec<Cell>,
    pub right: Vec<Cell>,
    /// The exact chances, where the puzzle is about them.
    pub odds: Option<Solution>,
    /// Each cell that may be picked, and why it is right or wrong.
    grounds: Vec<(Cell, Ground)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The cell touches no number, and is blank if so many neighbours have no mine.
    Neighbours(usize),
    /// The worst number beside the cell needs so many mines among so many cells.
    Beside { number: Cell, mines: usize, cells: usize },
    /// The cell touches no number, and so many mines are left among all the covered cells.
    Away { mines: usize, cells: usize },
    /// Nothing can ever settle the pair that the cell belongs to.
    Sealed,
    /// This covered cell touches just one of the pair.
    Teller(Cell),
}

impl Ground {
    /// Applies the rules of guessing to a cell.
    pub(super) fn of_guess(situation: &Situation, cell: Cell) -> Self {
        let beside = |number| {
            let cells = situation.unknown_around(number).len();
            Some(Self::Beside { number, mines: situation.need(number)?, cells })
        };
        let numbers = situation.size().neighbours(cell).filter_map(beside);
        numbers.max_by(|a, b| a.risk().total_cmp(&b.risk())).unwrap_or_else(|| Self::Away {
            mines: situation.mines_left(),
            cells: situation.unknown().len(),
        })
    }

    /// Returns the risk by the rules of guessing, and 0 for a ground that is not one of theirs.
    pub(super) fn risk(self) -> f64 {
        match self {
            Self::Beside { mines, cells, .. } | Self::Away { mines, cells } => {
                mines as f64 / cells as f64
            }
            _ => 0.0,
        }
    }
}

impl Choice {
    /// Returns `None` for a cell that cannot be picked.
    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        self.grounds.iter().find(|(own, _)| *own == cell).map(|&(_, ground)| ground)
    }

    fn among(situation: Situation, grounds: Vec<(Cell, Ground)>, right: Vec<Cell>) -> Self {
        let offered = grounds.iter().map(|&(cell, _)| cell).collect();
        Self { situation, offered, right, odds: None, grounds }
    }
}

/// Deals a fresh board, and after the first puzzle one on which clicks have shown lone numbers.
pub(super) fn try_opening(solved: u32, dice: &mut Dice) -> Option<Choice> {
    let (board, size) = (Board::BEGINNER, Board::BEGINNER.size());
    let with_neighbours = |count| -> Vec<Cell> {
        size.cells().filter(|&cell| size.neighbours(cell).count() == count).collect()
    };
    let corners = with_neighbours(3);
    let clicks = match solved {
        0 => Vec::new(),
        1 => vec![pick(&corners, dice)?],
        2 => vec![pick(&with_neighbours(8), dice)?],
        _ => vec![pick(&corners, dice)?, pick(&with_neighbours(5), dice)?],
    };
    let start = clicks.first().copied().unwrap_or(corners[0]);
    let mut situation = Situation::covered(Deal::Classic.lay(board, start, dice));
    for &click in &clicks {
        if situation.layout.is_mine(click) || situation.layout.number(click) == 0 {
            return None;
        }
        situation.open(click);
    }
    let ground = |cell| match Ground::of_guess(&situation, cell) {
        Ground::Away { .. } => (cell, Ground::Neighbours(size.neighbours(cell).count())),
        beside => (cell, beside),
    };
    let grounds: Vec<_> = situation.unknown().into_iter().map(ground).collect();
    let free_corners = grounds.iter().filter(|(_, ground)| *ground == Ground::Neighbours(3));
    let right: Vec<Cell> = free_corners.map(|&(cell, _)| cell).collect();
    let solution = solver::solve(&situation.view()).ok()?;
    let least = risk(&solution, *right.first()?);
    let is_clear = grounds.iter().all(|&(cell, ground)| {
        matches!(ground, Ground::Neighbours(_)) || risk(&solution, cell) >= least + WIDE_MARGIN
    });
    let is_advised = || {
        let best = solver::best_guess(&situation.view(), &solution);
        best.is_some_and(|best| right.contains(&best.cell))
    };
    (is_clear && is_advised()).then_some(Choice {
        situation,
        offered: Vec::new(),
        right,
        odds: None,
        grounds,
    })
}

fn risk(solution: &Solution, cell: Cell) -> f64 {
    solution.chance(cell).map_or(1.0, |chance| chance.of_mine())
}

fn stuck(solved: u32, dice: &mut Dice) -> Option<(Situation, Solution)> {
    let (width, height, mines) = if solved < FIRST_PUZZLES { (7, 5, 9) } else { (9, 7, 15) };
    let mut situation = Situation::opened(width, height, mines, dice)?;
    let solution = situation.use_all_logic()?;
    Some((situation, solution))
}

/// Offers pairs that each hold one mine, of which one is a 50/50.
pub(super) fn try_fifty_fifty(solved: u32, dice: &mut Dice) -> Option<Choice> {
    let (situation, _) = stuck(solved, dice)?;
    let numbers = situation.size().cells().filter(|&cell| situation.need(cell) == Some(1));
    let pairs: Vec<[Cell; 2]> =
        numbers.filter_map(|it| situation.unknown_around(it).try_into().ok()).collect();
    let mut grounds: Vec<(Cell, Ground)> = Vec::new();
    for &[a, b] in &pairs {
        let mut telling: Vec<Cell> = situation.size().cells().collect();
        telling.retain(|&cell| {
            let touches_one = (cell.distance(a) == 1) != (cell.distance(b) == 1);
            touches_one && cell != a && cell != b && !situation.has_flag(cell)
        });
        // A cell of another pair may be no easier to open than this pair is to settle.
        let is_free =
            |cell: &&Cell| situation.is_unknown(**cell) && !pairs.as_flattened().contains(cell);
        let ground = match telling.iter().find(is_free) {
            Some(&teller) => Ground::Teller(teller),
            None if telling.is_empty() => Ground::Sealed,
            None => continue,
        };
        if grounds.iter().all(|&(cell, _)| cell != a && cell != b) {
            grounds.extend([(a, ground), (b, ground)]);
        }
    }
    let sealed = grounds.iter().filter(|(_, ground)| *ground == Ground::Sealed);
    let right: Vec<Cell> = sealed.map(|&(cell, _)| cell).collect();
    let most_pairs = if solved < FIRST_PUZZLES { 2 } else { 3 };
    let is_fair = right.len() == 2 && (2..=most_pairs).contains(&(grounds.len() / 2));
    is_fair.then(|| Choice::among(situation, grounds, right))
}

/// Offers the best guess and some far worse ones. The best lies beside a number and away from all
/// of them in turn.
pub(super) fn try_guess(solved: u32, dice: &mut Dice) -> Option<Choice> {
    let (situation, solution) = stuck(solved, dice)?;
    let ground = |cell| (cell, Ground::of_guess(&situation, cell));
    let mut grounds: Vec<_> = situation.unknown().into_iter().map(ground).collect();
    let by_rules = grounds.iter().map(|(_, ground)| ground.risk()).reduce(f64::min)?;
    let least = grounds.iter().map(|&(cell, _)| risk(&solution, cell)).reduce(f64::min)?;
    grounds.retain(|&(cell, it)| (it.risk() - risk(&solution, cell)).abs() <= NEAR_ENOUGH);
    let is_best = |&&(cell, ground): &&(Cell, Ground)| {
        ground.risk() < by_rules + ROUNDING
            && risk(&solution, cell) < least + ROUNDING
            && matches!(ground, Ground::Away { .. }) == (solved % 2 == 1)
    };
    let best: Vec<_> = grounds.iter().filter(is_best).copied().collect();
    if best.is_empty() {
        return None;
    }
    let advised = solver::best_guess(&situation.view(), &solution)?.cell;
    let mut offered = vec![best.into_iter().find(|&(cell, _)| cell == advised)?];
    grounds.retain(|&(cell, ground)| {
        ground.risk() >= by_rules + WIDE_MARGIN && risk(&solution, cell) >= least + WIDE_MARGIN
    });
    for _ in 0..if solved < FIRST_PUZZLES { 1 } else { 2 } {
        let worse = pick(&grounds, dice)?;
        grounds.retain(|&(_, ground)| ground != worse.1);
        offered.push(worse);
    }
    offered.sort_by_key(|&(cell, _)| situation.size().index(cell));
    Some(Choice { odds: Some(solution), ..Choice::among(situation, offered, vec![advised]) })
}
