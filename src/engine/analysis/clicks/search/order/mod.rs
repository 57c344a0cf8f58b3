//! The order in which to decide the candidates, so that little is undecided at any time.
//!
//! The number of states grows exponentially with the width of the boundary, which `ties` measures.
//! Each independent piece is lined up in eight directions, and the best few orders are improved in
//! rounds until one is left. The thorough method takes its directions across a `drawing`, and
//! holds further contests if the piece is wide.

mod drawing;
mod lineup;
mod ties;

use super::Method;
use super::boundary::Boundary;
use super::problem::{Candidate, Problem};
use super::stencil::{VICINITY, bits, seen_from_centre};
use crate::rules::Dice;
use drawing::Drawing;
use lineup::Lineup;
use ties::{Ties, Weights};

/// These weights of x and y sort by columns, by rows and by diagonals, each from either end.
const DIRECTIONS: [(i32, i32); 8] = [
    (256, 1),
    (-256, -1),
    (1, 256),
    (-1, -256),
    (257, 256),
    (-257, -256),
    (257, -256),
    (-257, 256),
];

const QUICK_WEIGHTS: Weights =
    Weights { debt: 1, contact: 1, source: [0; 6], growth: 1.2, widest: 256 };
/// These follow the numbers of states that were counted on dealt boards.
const THOROUGH_WEIGHTS: Weights =
    Weights { debt: 2, contact: 3, source: [0, 1, 3, 4, 5, 5], growth: 1.04, widest: 1024 };
/// These are for a second try, if an order has more debts at once than a state can hold.
const FEW_DEBTS_WEIGHTS: Weights =
    Weights { debt: 4, contact: 1, source: [0, 0, 1, 1, 1, 1], ..THOROUGH_WEIGHTS };

/// No sweep would finish an order whose effort is greater than this.
const HOPELESS: f64 = 2e7;
/// How many of the best orders are improved in each round of a contest.
const QUICK_ROUNDS: [usize; 4] = [5, 3, 2, 1];
const SIFTING_ROUNDS: [usize; 3] = [3, 1, 1];
const SHAKING_ROUNDS: [usize; 3] = [6, 3, 1];
/// For each further contest, how many shakes the orders of a round share.
const SHAKES: [usize; 3] = [6, 18, 54];
/// How often the drawing is tightened at first, and then for each shake of a contest.
const FIRST_TIGHTENINGS: usize = 8;
const TIGHTENINGS_PER_SHAKE: usize = 4;
/// The heat of an order's first shake in a round. It falls evenly to nearly none.
const HEAT: f64 = 3.0;
/// The work of shaking one candidate, and about what a contest saves for each unit of effort.
const SHAKE_WORK: usize = 18;
const SAVING_PER_EFFORT: f64 = 1.5;

/// Returns `None` if even the best order is not worth trying, or `work` runs out.
pub fn order(problem: &Problem, method: Method, work: &mut u64) -> Option<Vec<Candidate>> {
    if method == Method::Quick {
        return order_by(problem, &QUICK_WEIGHTS, method, work);
    }
    let order = order_by(problem, &THOROUGH_WEIGHTS, method, work)?;
    let mut boundary = Boundary::new(problem);
    if order.iter().all(|candidate| boundary.advance(candidate).is_some()) {
        Some(order)
    } else {
        order_by(problem, &FEW_DEBTS_WEIGHTS, method, work)
    }
}

fn order_by(
    problem: &Problem,
    weights: &Weights,
    method: Method,
    work: &mut u64,
) -> Option<Vec<Candidate>> {
    let mut tie_at = vec![[None; 3]; problem.terrain.kinds.len()];
    let mut all = Vec::new();
    for piece in pieces(problem) {
        let ties = Ties::new(problem, &piece, weights, &mut tie_at);
        let cells: Vec<_> = piece.iter().map(|it| problem.terrain.cell(it.at)).collect();
        let drawing = Drawing::new(&ties, &cells);
        let best = match method {
            Method::Quick => contest(lineups(&ties, &drawing), &QUICK_ROUNDS, |it, _| it.sift()),
            Method::Thorough => thorough(&ties, drawing, work)?,
        };
        if best.effort() > HOPELESS {
            return None;
        }
        all.extend(best.order.iter().map(|&index| piece[index]));
    }
    Some(all)
}

/// Holds ever longer contests, for as long as one is likely to save more work than it takes.
fn thorough<'a>(ties: &'a Ties, mut drawing: Drawing, work: &mut u64) -> Option<Lineup<'a>> {
    drawing.tighten(FIRST_TIGHTENINGS);
    let mut best = contest(lineups(ties, &drawing), &SIFTING_ROUNDS, |it, _| it.sift());
    let mut dice = Dice::seeded(0, 0);
    for shakes in SHAKES {
        let cost = (SHAKING_ROUNDS.len() * shakes * best.order.len() * SHAKE_WORK) as u64;
        if best.effort() * SAVING_PER_EFFORT < cost as f64 {
            break;
        }
        *work = work.checked_sub(cost)?;
        let mut entrants = lineups(ties, &drawing);
        drawing.tighten(TIGHTENINGS_PER_SHAKE * shakes);
        entrants.extend(lineups(ties, &drawing));
        entrants.push(best);
        best = contest(entrants, &SHAKING_ROUNDS, |lineup, kept| {
            let count = shakes / kept;
            for left in (0..count).rev() {
                lineup.shake(HEAT * (left as f64 + 0.3) / count as f64, &mut dice);
            }
        });
        best.sift();
    }
    Some(best)
}

fn lineups<'a>(ties: &'a Ties, drawing: &Drawing) -> Vec<Lineup<'a>> {
    DIRECTIONS.map(|direction| Lineup::new(ties, drawing.order(direction))).into()
}

/// Keeps so many of the best lineups in each round, and improves each, telling `improve` how many
/// were kept. The last round keeps one.
fn contest<'a>(
    mut lineups: Vec<Lineup<'a>>,
    rounds: &[usize],
    mut improve: impl FnMut(&mut Lineup, usize),
) -> Lineup<'a> {
    for &kept in rounds {
        lineups.sort_by_cached_key(|lineup| lineup.effort() as u64);
        lineups.truncate(kept);
        for lineup in &mut lineups {
            improve(lineup, kept);
        }
    }
    lineups.swap_remove(0)
}

/// Splits the candidates into sets that have nothing but hubs in common.
fn pieces(problem: &Problem) -> Vec<Vec<Candidate>> {
    let mut is_seen = vec![false; problem.terrain.kinds.len()];
    let mut pieces = Vec::new();
    for first in problem.candidates() {
        if std::mem::replace(&mut is_seen[first.at], true) {
            continue;
        }
        let (mut piece, mut next) = (vec![*first], 0);
        while let Some(&own) = piece.get(next) {
            next += 1;
            for bit in bits(VICINITY) {
                let Some(other) = problem.get(problem.place(own.at, bit)) else { continue };
                let shared =
                    (own.mines | own.units) & seen_from_centre(other.mines | other.units, bit);
                let is_tied = shared != 0 || own.links & 1 << bit != 0;
                if is_tied && !std::mem::replace(&mut is_seen[other.at], true) {
                    piece.push(*other);
                }
            }
        }
        pieces.push(piece);
    }
    pieces
}
