//! An order of candidates, and moving them one at a time to make it easier to sweep.

use super::ties::{Tie, TieKind, Ties};
use crate::rules::Dice;

/// How far a candidate may move at once, when sifted and when shaken.
const SIFT_REACH: usize = 24;
const SHAKE_REACH: usize = 40;
/// A step is narrow if its effort is less than this share of the mean.
const NARROW: f64 = 0.3;
/// The rank of a candidate while it is taken out of the order. One more than it wraps to zero.
const LIFTED: u32 = u32::MAX;

/// A value for each cut that a candidate can reach.
type Window<T> = [T; 2 * SHAKE_REACH + 2];

pub struct Lineup<'a> {
    ties: &'a Ties,
    pub order: Vec<usize>,
    ranks: Vec<u32>,
    /// The weight of the open ties once so many candidates are decided.
    widths: Vec<i32>,
}

/// Where a candidate that is lifted from `rank` can go.
struct Moves {
    rank: usize,
    low: usize,
    high: usize,
    /// For each cut from `low`, how much wider it is with the candidate before it than after.
    widening: Window<i32>,
    /// For each rank from `low`, what moving there adds to the effort.
    changes: Window<f64>,
    best: usize,
}

impl<'a> Lineup<'a> {
    pub fn new(ties: &'a Ties, order: Vec<usize>) -> Self {
        let mut ranks = vec![0; order.len()];
        for (&index, rank) in order.iter().zip(0..) {
            ranks[index] = rank;
        }
        let mut lineup = Self { ties, widths: vec![0; order.len() + 1], order, ranks };
        for tie in &ties.all {
            let (first, end) = lineup.span(tie);
            lineup.widths[first as usize + 1] += tie.weight;
            lineup.widths[end as usize] -= tie.weight;
        }
        for cut in 1..lineup.widths.len() {
            lineup.widths[cut] += lineup.widths[cut - 1];
        }
        lineup
    }

    pub fn effort(&self) -> f64 {
        self.widths.iter().map(|&width| self.ties.effort(width)).sum()
    }

    /// Moves each candidate in turn to where it is least in the way.
    pub fn sift(&mut self) {
        for index in self.order.clone() {
            let moves = self.lift(index, SIFT_REACH);
            self.lower(index, moves.best, &moves);
        }
    }

    /// Moves each candidate to any rank that is nearly as good as its best, which lets the order
    /// leave a dead end. `heat` is how much worse it may be, in efforts of the step where it is.
    pub fn shake(&mut self, heat: f64, dice: &mut Dice) {
        let mean = self.effort() / self.order.len() as f64;
        for index in 0..self.order.len() {
            let here = self.ties.effort(self.widths[self.ranks[index] as usize]);
            // There is little to gain where the order is narrow, so it is shaken less often.
            if here < mean * NARROW && dice.below(4) != 0 {
                continue;
            }
            let moves = self.lift(index, SHAKE_REACH);
            let limit = moves.changes[moves.best - moves.low] + heat * here;
            let (mut good, mut count): (Window<usize>, _) = ([0; _], 0);
            for (rank, &change) in (moves.low..moves.high).zip(&moves.changes) {
                good[count] = rank;
                count += usize::from(change <= limit);
            }
            self.lower(index, good[dice.below(count)], &moves);
        }
    }

    /// Returns the rank that opens a tie, and the rank after the one that closes it. A lifted
    /// candidate does neither.
    fn span(&self, tie: &Tie) -> (u32, u32) {
        let (mut first, mut end) = (LIFTED, 0);
        for member in tie.members {
            let rank = self.ranks[usize::from(member)];
            (first, end) = (first.min(rank), end.max(rank.wrapping_add(1)));
        }
        let owner = self.ranks[usize::from(tie.owner)];
        (
            if tie.kind == TieKind::Source { owner } else { first },
            if tie.kind == TieKind::Contact { owner.wrapping_add(1) } else { end },
        )
    }

    /// Takes a candidate out of the order, until it is lowered again.
    fn lift(&mut self, index: usize, reach: usize) -> Moves {
        let rank = std::mem::replace(&mut self.ranks[index], LIFTED) as usize;
        let (low, high) = (rank.saturating_sub(reach), (rank + reach).min(self.order.len()));
        let widening = self.widening(index, low, high);
        let change =
            |cut: usize, width| self.ties.effort(width) - self.ties.effort(self.widths[cut]);
        let (mut changes, mut best, mut sum): (Window<f64>, _, _) = ([0.0; _], (0.0, rank), 0.0);
        for to in (low..rank).rev() {
            sum += change(to + 1, self.widths[to] + widening[to - low]);
            changes[to - low] = sum;
            best = if sum <= best.0 { (sum, to) } else { best };
        }
        sum = 0.0;
        for to in rank + 1..high {
            sum += change(to, self.widths[to + 1] - widening[to + 1 - low]);
            changes[to - low] = sum;
            best = if sum <= best.0 { (sum, to) } else { best };
        }
        Moves { rank, low, high, widening, changes, best: best.1 }
    }

    fn lower(&mut self, index: usize, to: usize, moves: &Moves) {
        for cut in (to + 1..=moves.rank).rev() {
            self.widths[cut] = self.widths[cut - 1] + moves.widening[cut - 1 - moves.low];
            self.put(self.order[cut - 1], cut);
        }
        for cut in moves.rank + 1..=to {
            self.widths[cut] = self.widths[cut + 1] - moves.widening[cut + 1 - moves.low];
            self.put(self.order[cut], cut - 1);
        }
        self.put(index, to);
    }

    fn put(&mut self, index: usize, rank: usize) {
        (self.order[rank], self.ranks[index]) = (index, rank as u32);
    }

    fn widening(&self, index: usize, low: usize, high: usize) -> Window<i32> {
        let (mut steps, mut width): (Window<i32>, _) = ([0; _], 0);
        let step = |cut: u32| (cut as usize).max(low).min(high + 1) - low;
        for role in self.ties.roles(index) {
            let tie = &self.ties.all[role.tie as usize];
            let (first, end) = self.span(tie);
            let begun = first.saturating_add(1);
            // The candidate opens the tie at the cuts where no other has and another will close it.
            // It closes the tie at the cuts where another has opened it and no other will close it.
            let opening = tie.weight * i32::from(role.opens);
            width += opening;
            steps[step(begun.min(end))] -= opening;
            steps[step(begun.max(end))] -= tie.weight * i32::from(role.closes);
        }
        for step in &mut steps[..high - low + 1] {
            width += *step;
            *step = width;
        }
        steps
    }
}
