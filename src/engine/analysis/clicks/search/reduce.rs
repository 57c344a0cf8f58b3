//! Dropping the candidates that some best choice does without.
//!
//! A candidate can go if leaving it out, or chording one nearby in its place, never costs more.
//! Dropping one can make its neighbours needless too, so they are looked at again.

use super::problem::{Candidate, Problem};
use super::stencil::{BLOCK, Stencil, VICINITY, bits, seen_from_centre};

pub fn reduce(problem: &mut Problem) {
    let mut pending: Vec<usize> = problem.candidates().map(|candidate| candidate.at).collect();
    let mut is_pending = vec![true; problem.terrain.kinds.len()];
    while let Some(at) = pending.pop() {
        is_pending[at] = false;
        let Some(&candidate) = problem.get(at) else { continue };
        if is_needless(problem, &candidate) {
            problem.remove(&candidate);
            for next in problem.places(at, VICINITY) {
                if !std::mem::replace(&mut is_pending[next], true) {
                    pending.push(next);
                }
            }
        }
    }
}

/// Returns whether leaving it out, or chording a number nearby in its place, never costs more.
fn is_needless(problem: &Problem, own: &Candidate) -> bool {
    let others =
        || bits(VICINITY).filter_map(|bit| Some((bit, problem.get(problem.place(own.at, bit))?)));
    let shared = others().fold(0, |all, (bit, other)| all | seen_from_centre(other.mines, bit));
    let own_flags = (own.mines & !shared).count_ones() as i32;
    let hubs = own.hubs.all().len() as i32;
    // Leaving it out saves the chord, and the click that its group would need.
    if !can_lose_more(own.links, own.units, 2 + own_flags - hubs) {
        return true;
    }
    others().any(|(bit, other)| {
        let more_flags = (seen_from_centre(other.mines, bit) & !own.mines).count_ones() as i32;
        if more_flags > own_flags {
            return false;
        }
        let lost_hubs = own.hubs.all().iter().filter(|hub| !other.hubs.all().contains(hub));
        let is_joined = |link: usize| {
            problem.get(problem.place(own.at, link)).is_some_and(|it| it.hubs.meets(&other.hubs))
        };
        let apart = bits(own.links & !seen_from_centre(BLOCK, bit));
        let links = apart.filter(|&link| !is_joined(link)).fold(0, |all, link| all | 1 << link);
        let units = own.units & !seen_from_centre(other.units, bit);
        !can_lose_more(links, units, own_flags - more_flags - lost_hubs.count() as i32)
    })
}

/// Returns whether doing without these links and units can cost more than `saved`. A link costs a
/// click if it is chorded and touches no other that is, but then it clears the units beside it.
fn can_lose_more(links: Stencil, units: Stencil, saved: i32) -> bool {
    if units.count_ones() as i32 > saved {
        return true;
    }
    bits(links).any(|bit| {
        let block = seen_from_centre(BLOCK, bit);
        let later = links & !block & (u64::MAX << bit);
        can_lose_more(later, units & !block, saved - 1)
    })
}
