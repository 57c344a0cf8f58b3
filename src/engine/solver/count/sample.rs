//! Drawing one of the layouts that fit a position, each equally likely, backwards through the count.
//!
//! The count knows how many layouts lie behind every choice. So the draw picks a total for the
//! frontier, shares it among the parts, and walks back through each part, making each choice as
//! often as it has layouts.

use super::weight::Weight;
use super::{LayoutCount, Product, Sweeps};
use crate::rules::{Cell, Dice, Layout, Size, View};
use crate::solver::{Budget, Field, Known, SolveError};

pub struct Sampler {
    size: Size,
    field: Field,
    sweeps: Sweeps,
    count: LayoutCount,
    /// The mines that need no drawing, and the unknown cells that touch no number.
    certain: Vec<usize>,
    elsewhere: Vec<usize>,
}

impl Sampler {
    /// Prepares to draw from the layouts that also agree with `given`: cells, and whether each is a
    /// mine.
    pub fn new(
        view: &View,
        given: &[(Cell, bool)],
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut field = Field::of(view)?;
        for &(cell, is_mine) in given {
            let at = field.index(cell);
            match field.known(at) {
                Known::Nothing => field.learn(at, if is_mine { Known::Mine } else { Known::Safe }),
                known if (known == Known::Mine) == is_mine => {}
                _ => return Err(SolveError::Contradiction(cell)),
            }
        }
        field.deduce_nearby()?;
        let clues = field.clues().to_vec();
        let sweeps = Sweeps::new(&field, &clues, budget)?;
        let count = sweeps.count(&field, budget)?;
        let all = |known| (0..field.extent()).filter(|&at| field.known(at) == known).collect();
        let (certain, mut elsewhere): (_, Vec<_>) = (all(Known::Mine), all(Known::Nothing));
        elsewhere
            .retain(|&at| field.neighbours(at).iter().all(|&n| field.known(n) != Known::Number));
        Ok(Self { size: view.size(), field, sweeps, count, certain, elsewhere })
    }

    pub fn draw(&self, dice: &mut Dice) -> Layout {
        let LayoutCount { forwards, tree, rest, .. } = &self.count;
        let weights: Vec<_> =
            tree.ways.iter().zip(rest).map(|(&ways, &rest)| ways * rest).collect();
        let (mut totals, mut mines) = (Vec::new(), self.certain.clone());
        split(tree, pick(&weights, dice), dice, &mut totals);
        for ((part, forwards), total) in self.sweeps.parts.iter().zip(forwards).zip(totals) {
            for (group, count) in part.retrace(forwards, total, |weights| pick(weights, dice)) {
                let cells = self.sweeps.frontier.groups[group].cells.iter().collect();
                mines.extend(some_of(cells, count.into(), dice));
            }
        }
        let others = self.field.mines_left as usize - (mines.len() - self.certain.len());
        mines.extend(some_of(self.elsewhere.clone(), others, dice));
        Layout::new(self.size, mines.into_iter().map(|at| self.field.cell(at)))
    }
}

/// Shares a total out among the parts of `tree`, in their order.
fn split(tree: &Product, total: usize, dice: &mut Dice, totals: &mut Vec<usize>) {
    let Some([a, b]) = tree.halves.as_deref() else { return totals.push(total) };
    let weigh = |n: usize| b.ways.get(total - n).map_or(Weight::ZERO, |&other| a.ways[n] * other);
    let first = pick(&(0..a.ways.len().min(total + 1)).map(weigh).collect::<Vec<_>>(), dice);
    split(a, first, dice, totals);
    split(b, total - first, dice, totals);
}

/// Picks a place among `weights`, as likely as its weight is large. Rounding never picks a zero.
fn pick(weights: &[Weight], dice: &mut Dice) -> usize {
    let mut sum = Weight::ZERO;
    for &weight in weights {
        sum += weight;
    }
    let (mut left, mut last) = ((dice.any() >> 11) as f64 / (1_u64 << 53) as f64, 0);
    for (place, weight) in weights.iter().enumerate().filter(|(_, weight)| !weight.is_zero()) {
        (left, last) = (left - weight.over(sum), place);
        if left < 0.0 {
            break;
        }
    }
    last
}

fn some_of(mut cells: Vec<usize>, count: usize, dice: &mut Dice) -> Vec<usize> {
    for taken in 0..count {
        let next = taken + dice.below(cells.len() - taken);
        cells.swap(taken, next);
    }
    cells.truncate(count);
    cells
}
