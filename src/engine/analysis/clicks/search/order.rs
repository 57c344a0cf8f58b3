//! The order in which to decide the candidates, so that little is undecided at any time.
//!
//! The number of states grows exponentially with the width of the boundary. Each independent piece
//! is lined up in eight directions, and the best few orders are improved in rounds until one is
//! left.

use super::problem::{Candidate, Problem};
use super::stencil::{VICINITY, bits, seen_from_centre};
use super::ties::{Lineup, Ties};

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

/// How many of the best orders are improved in each round.
const HEATS: [usize; 4] = [5, 3, 2, 1];
/// No sweep would finish an order whose effort is greater than this.
const HOPELESS: f64 = 2e7;

/// Returns `None` if even the best order is not worth trying.
pub fn order(problem: &Problem) -> Option<Vec<Candidate>> {
    let mut tie_at = vec![[None; 2]; problem.terrain.kinds.len()];
    let mut all = Vec::new();
    for piece in pieces(problem) {
        let ties = Ties::new(problem, &piece, &mut tie_at);
        let cells: Vec<_> = piece.iter().map(|it| problem.terrain.cell(it.at)).collect();
        let mut lineups = Vec::from(DIRECTIONS.map(|(by_x, by_y)| {
            let mut order: Vec<_> = (0..piece.len()).collect();
            order.sort_by_cached_key(|&it| {
                by_x * i32::from(cells[it].x) + by_y * i32::from(cells[it].y)
            });
            Lineup::new(&ties, order)
        }));
        for kept in HEATS {
            lineups.sort_by_cached_key(|lineup| lineup.effort() as u64);
            lineups.truncate(kept);
            for lineup in &mut lineups {
                lineup.sift();
            }
        }
        if lineups[0].effort() > HOPELESS {
            return None;
        }
        all.extend(lineups[0].order.iter().map(|&index| piece[index]));
    }
    Some(all)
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
