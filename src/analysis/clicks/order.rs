//! The order in which to decide the candidates, so that little is undecided at any time.

use super::patch::VICINITY;
use super::problem::{Candidate, Problem};
use crate::rules::Cell;

pub fn order(problem: &Problem) -> Vec<Candidate> {
    let mut spans = vec![(0, 0); problem.grid.kinds.len()];
    let mut all = Vec::new();
    for mut piece in pieces(problem) {
        let mut best = (f64::INFINITY, Vec::new());
        let keys: [fn(Cell) -> (i32, i32); 4] = [
            |c| (c.x.into(), c.y.into()),
            |c| (c.y.into(), c.x.into()),
            |c| (c.x.into(), -i32::from(c.y)),
            |c| (c.y.into(), -i32::from(c.x)),
        ];
        for key in keys {
            piece.sort_by_cached_key(|it| key(problem.grid.cell(it.at)));
            let effort = effort(problem, &piece, &mut spans);
            if effort < best.0 {
                best = (effort, piece.clone());
            }
        }
        all.extend(best.1);
    }
    all
}

fn pieces(problem: &Problem) -> Vec<Vec<Candidate>> {
    let mut is_seen = vec![false; problem.grid.kinds.len()];
    let mut pieces = Vec::new();
    for first in problem.candidates() {
        if std::mem::replace(&mut is_seen[first.at], true) {
            continue;
        }
        let (mut piece, mut next) = (vec![*first], 0);
        while let Some(&own) = piece.get(next) {
            next += 1;
            for bit in super::patch::bits(VICINITY) {
                let Some(other) = problem.get(problem.place(own.at, bit)) else { continue };
                let theirs = super::patch::seen_from_centre(other.mines | other.units, bit);
                let is_tied = own.links >> bit & 1 == 1 || (own.mines | own.units) & theirs != 0;
                if is_tied && !std::mem::replace(&mut is_seen[other.at], true) {
                    piece.push(*other);
                }
            }
        }
        pieces.push(piece);
    }
    pieces
}

fn effort(problem: &Problem, order: &[Candidate], spans: &mut [(u32, u32)]) -> f64 {
    let ties = |it: &Candidate| {
        problem.places(it.at, it.mines | it.units | it.links | 1 << super::patch::CENTRE)
    };
    for (rank, it) in order.iter().enumerate().rev() {
        ties(it).for_each(|at| spans[at].0 = rank as u32);
    }
    for (rank, it) in order.iter().enumerate() {
        ties(it).for_each(|at| spans[at].1 = rank as u32);
    }
    let (mut width, mut effort) = (0, 0.0);
    for (rank, it) in order.iter().enumerate() {
        for at in ties(it) {
            width += i32::from(spans[at].0 == rank as u32) - i32::from(spans[at].1 == rank as u32);
        }
        effort += 1.3_f64.powi(width);
    }
    effort
}
