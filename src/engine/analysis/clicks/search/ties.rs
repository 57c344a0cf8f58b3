//! How hard an order of candidates is to sweep, and moving candidates to make it easier.
//!
//! A *tie* is something that several candidates share, and it is open while only some of them are
//! decided. Each open tie multiplies the states, so an order's effort is the sum, over its steps,
//! of a power of the number of open ties.

use super::problem::{Candidate, Problem};

/// How far a candidate may move at once.
const REACH: usize = 24;
/// About how much each open tie multiplies the number of states.
const GROWTH: f64 = 1.2;
/// Wider cuts count as this wide, which keeps the effort finite.
const WIDEST: usize = 256;

/// A place can have two ties, which are kept at these indices.
const DEBT: usize = 0;
const CONTACT: usize = 1;

/// A mine, a unit or a contact. States can differ in it from when the first of its members is
/// decided until the last is, or for a contact, until its owner is.
struct Tie {
    members: Vec<usize>,
    owner: Option<usize>,
}

/// The ties among some candidates, which are known by their index.
pub struct Ties {
    ties: Vec<Tie>,
    of_candidate: Vec<Vec<usize>>,
    /// For each width, the effort of a step.
    efforts: Vec<f64>,
}

impl Ties {
    /// Finds the ties of one piece. `tie_at` is scratch space for each place, which no two pieces
    /// share.
    pub fn new(problem: &Problem, piece: &[Candidate], tie_at: &mut [[Option<u32>; 2]]) -> Self {
        let (mut ties, mut of_candidate) = (Vec::<Tie>::new(), Vec::new());
        for (index, own) in piece.iter().enumerate() {
            let mut joined = Vec::with_capacity(16);
            let mut join = |at: usize, role: usize| {
                let tie = *tie_at[at][role].get_or_insert(ties.len() as u32) as usize;
                if tie == ties.len() {
                    ties.push(Tie { members: Vec::with_capacity(9), owner: None });
                }
                ties[tie].members.push(index);
                if role == CONTACT && at == own.at {
                    ties[tie].owner = Some(index);
                }
                joined.push(tie);
            };
            for at in problem.places(own.at, own.mines | own.units) {
                join(at, DEBT);
            }
            for at in problem.places(own.at, own.links) {
                join(at, CONTACT);
            }
            join(own.at, CONTACT);
            of_candidate.push(joined);
        }
        let efforts = std::iter::successors(Some(1.0), |it| Some(it * GROWTH))
            .take(WIDEST.min(ties.len()) + 1)
            .collect();
        Self { ties, of_candidate, efforts }
    }

    fn effort(&self, width: i32) -> f64 {
        self.efforts[(width as usize).min(self.efforts.len() - 1)]
    }
}

pub struct Lineup<'a> {
    ties: &'a Ties,
    pub order: Vec<usize>,
    ranks: Vec<usize>,
    /// How many ties are open once so many candidates are decided.
    widths: Vec<i32>,
}

impl<'a> Lineup<'a> {
    pub fn new(ties: &'a Ties, order: Vec<usize>) -> Self {
        let mut ranks = vec![0; order.len()];
        for (rank, &index) in order.iter().enumerate() {
            ranks[index] = rank;
        }
        let mut lineup = Self { ties, widths: vec![0; order.len() + 1], order, ranks };
        for tie in &ties.ties {
            let (first, end) = lineup.span(tie, usize::MAX);
            lineup.widths[first + 1] += 1;
            lineup.widths[end] -= 1;
        }
        for cut in 1..lineup.widths.len() {
            lineup.widths[cut] += lineup.widths[cut - 1];
        }
        lineup
    }

    pub fn effort(&self) -> f64 {
        self.widths.iter().map(|&width| self.ties.effort(width)).sum()
    }

    /// Returns the ranks that a tie covers, leaving out one candidate.
    fn span(&self, tie: &Tie, without: usize) -> (usize, usize) {
        let (mut first, mut end) = (usize::MAX, 0);
        for &member in tie.members.iter().filter(|&&member| member != without) {
            first = first.min(self.ranks[member]);
            if tie.owner.is_none_or(|owner| owner == member) {
                end = end.max(self.ranks[member] + 1);
            }
        }
        (first, end)
    }

    /// Moves each candidate in turn to where it is least in the way.
    pub fn sift(&mut self) {
        for index in self.order.clone() {
            let rank = self.ranks[index];
            let (low, high) = (rank.saturating_sub(REACH), (rank + REACH).min(self.order.len()));
            let widening = self.widening(index, low, high);
            let earlier = |cut: usize| self.widths[cut - 1] + widening[cut - 1 - low];
            let later = |cut: usize| self.widths[cut + 1] - widening[cut + 1 - low];
            let change =
                |cut: usize, width| self.ties.effort(width) - self.ties.effort(self.widths[cut]);
            let (mut best, mut sum) = ((0.0, rank), 0.0);
            for to in (low..rank).rev() {
                sum += change(to + 1, earlier(to + 1));
                best = if sum <= best.0 { (sum, to) } else { best };
            }
            sum = 0.0;
            for to in rank + 1..high {
                sum += change(to, later(to));
                best = if sum <= best.0 { (sum, to) } else { best };
            }
            let to = best.1;
            for cut in (to + 1..=rank).rev() {
                self.widths[cut] = self.widths[cut - 1] + widening[cut - 1 - low];
                self.swap(cut);
            }
            for cut in rank + 1..=to {
                self.widths[cut] = self.widths[cut + 1] - widening[cut + 1 - low];
                self.swap(cut);
            }
        }
    }

    /// Exchanges the candidates on either side of a cut.
    fn swap(&mut self, cut: usize) {
        self.order.swap(cut - 1, cut);
        self.ranks.swap(self.order[cut - 1], self.order[cut]);
    }

    /// Returns, for each cut from `low` to `high`, how much wider it is with a candidate before it
    /// than after.
    fn widening(&self, index: usize, low: usize, high: usize) -> [i32; 2 * REACH + 2] {
        let mut steps = [0; 2 * REACH + 2];
        let mut add_from = |cut: usize, change| steps[cut.clamp(low, high + 1) - low] += change;
        for tie in self.ties.of_candidate[index].iter().map(|&tie| &self.ties.ties[tie]) {
            let (first, end) = self.span(tie, index);
            let begun = first.saturating_add(1);
            add_from(0, 1);
            if tie.owner.is_none_or(|owner| owner == index) {
                add_from(end, -1);
                add_from(begun, -1);
            } else {
                add_from(begun.min(end), -1);
            }
        }
        for cut in 1..steps.len() {
            steps[cut] += steps[cut - 1];
        }
        steps
    }
}
