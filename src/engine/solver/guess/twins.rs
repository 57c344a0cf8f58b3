//! 50/50s: cells whose mines can change places without any number showing it.
//!
//! No later move can help with such cells, so a certain 50/50 is best played before any other risk
//! is taken. One that is only possible lowers the worth of the layouts that contain it.

use super::counted::CountedPosition;
use crate::solver::{Budget, Field, Known};

/// A possible 50/50 that is rarer than this is not worth a count.
const RARE: f64 = 0.002;
/// What a 50/50 costs a layout. Under a half, because shapes overlap and are counted apart.
pub const TOSS_LOSS: f64 = 0.4;

/// Returns whether every other cell that can ever show a number touches equally many of each side.
fn is_hidden(field: &Field, sides: [&[usize]; 2]) -> bool {
    let is_blind = |at| {
        let around = field.neighbours(at);
        let touched = |side: &[usize]| side.iter().filter(|at| around.contains(at)).count();
        matches!(field.known(at), Known::Mine | Known::Safe)
            || touched(sides[0]) == touched(sides[1])
            || sides.iter().any(|side| side.contains(&at))
    };
    sides.into_iter().flatten().flat_map(|&at| field.neighbours(at)).all(is_blind)
}

/// Returns the numbers around a cell that lack one mine.
fn ones(field: &Field, at: usize) -> impl Iterator<Item = usize> {
    let is_one = |&next: &usize| field.known(next) == Known::Number && field.need(next) == 1;
    field.neighbours(at).into_iter().filter(is_one)
}

/// Returns the cells of a chain that has two layouts, which nothing can ever tell apart.
pub fn coin_toss(counted: &CountedPosition) -> Option<Vec<usize>> {
    let field = &counted.field;
    let mut is_seen = vec![false; field.extent()];
    for &(first, _) in &counted.frontier {
        let (mut sides, mut pending) = ([Vec::new(), Vec::new()], vec![(first, 0)]);
        while let Some((at, side)) = pending.pop() {
            if !std::mem::replace(&mut is_seen[at], true) {
                sides[side].push(at);
                let links = ones(field, at).filter(|&one| field.room(one) == 2);
                pending.extend(
                    links.flat_map(|one| field.unknown_around(one)).map(|at| (at, 1 - side)),
                );
            }
        }
        // The count of mines would tell sides of different sizes apart.
        let [a, b] = &sides;
        if !a.is_empty() && a.len() == b.len() && is_hidden(field, [a, b]) {
            return Some(sides.concat());
        }
    }
    None
}

/// Finds one of two twins that hold at most one mine. Either it is safe or the 50/50 must be played
/// anyway, so opening it costs nothing.
pub fn toss_or_safe(counted: &CountedPosition) -> Option<usize> {
    let field = &counted.field;
    let has_twin = |&at: &usize| {
        let mut others = ones(field, at).flat_map(|one| field.unknown_around(one));
        others.any(|other| other > at && is_hidden(field, [&[at], &[other]]))
    };
    counted.frontier.iter().map(|&(at, _)| at).find(has_twin)
}

/// A 50/50 that may be there.
struct Shape<'a> {
    /// The cells of one side hold mines, and those of the other are clear.
    mined: &'a [usize],
    clear: &'a [usize],
    /// The cells that tell the sides apart, unless they are all mines.
    witnesses: &'a [usize],
}

/// Returns for each cell what the layouts in which it is safe are worth, beside the average layout.
///
/// A layout with a 50/50 in it is won less often. So a cell gains if its being safe rules one out,
/// or if opening it is that very toss.
pub fn worth_of_surviving(counted: &CountedPosition, budget: &mut Budget) -> Vec<f64> {
    let field = &counted.field;
    let safeties = counted.safeties();
    let mut worth = vec![1.0; field.extent()];
    for at in counted.unknown() {
        let [nw, n, ne, w, e, sw, s, se] = field.neighbours(at);
        let [_, _, e_ne, _, e_e, _, _, e_se] = field.neighbours(e);
        let [.., s_sw, s_s, s_se] = field.neighbours(s);
        let [.., se_se] = field.neighbours(se);
        let shapes = [
            Shape { mined: &[at], clear: &[e], witnesses: &[nw, w, sw, e_ne, e_e, e_se] },
            Shape { mined: &[at], clear: &[s], witnesses: &[nw, n, ne, s_sw, s_s, s_se] },
            Shape { mined: &[at, se], clear: &[e, s], witnesses: &[nw, e_ne, s_sw, se_se] },
        ];
        if shapes.iter().any(|shape| weigh(shape, counted, &safeties, &mut worth, budget).is_none())
        {
            break;
        }
    }
    worth
}

/// Adjusts `worth` for one shape. Returns `None` once the budget is spent.
fn weigh(
    &Shape { mined, clear, witnesses }: &Shape,
    counted: &CountedPosition,
    safeties: &[f64],
    worth: &mut [f64],
    budget: &mut Budget,
) -> Option<()> {
    let is_unknown = |at: &&usize| counted.field.known(**at) == Known::Nothing;
    let mines = mined.iter().chain(witnesses.iter().filter(is_unknown));
    let as_if_independent = 2.0
        * mines.clone().map(|&at| 1.0 - safeties[at]).product::<f64>()
        * clear.iter().map(|&at| safeties[at]).product::<f64>();
    if as_if_independent < RARE
        || !mined.iter().chain(clear).all(|at| is_unknown(&at))
        || witnesses.iter().any(|&at| counted.field.known(at) == Known::Number)
    {
        return Some(());
    }
    let mines: Vec<usize> = mines.copied().collect();
    let involved = || mines.iter().chain(clear).copied();
    if !involved().any(|at| counted.is_frontier(at)) {
        for at in involved() {
            worth[at] /= 1.0 - TOSS_LOSS * as_if_independent;
        }
        return Some(());
    }
    let Some((half, then)) = counted.with(&mines, clear, budget).ok()? else { return Some(()) };
    let (loss, safeties_then) = (TOSS_LOSS * 2.0 * half, then.safeties());
    for at in counted.unknown() {
        let safety_then = match then.field.known(at) {
            Known::Nothing => safeties_then[at],
            Known::Safe if !clear.contains(&at) => 1.0,
            _ => 0.0,
        };
        worth[at] *= (1.0 - loss * safety_then / safeties[at]) / (1.0 - loss);
    }
    Some(())
}
