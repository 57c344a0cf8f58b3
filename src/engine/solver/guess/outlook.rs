//! How promising a position is, judged without playing on.
//!
//! The estimate is the chance of not being stuck after opening the safe cells, plus the chance of
//! being stuck and surviving the next guess.

use super::counted::CountedPosition;

/// What being stuck costs beyond the risk of the next guess, since more tend to follow.
const STUCK: f64 = 0.05;
/// The share of the next risk that is the second safest cell's, since the safest may not help.
const SECOND: f64 = 0.2;
/// The chance of being stuck again after opening one safe cell, and after each further one.
const FIRST_FAILS: f64 = 0.3;
const NEXT_FAILS: f64 = 0.5;

/// Rates a position from 0 to 1, where 1 is a position that needs no guess for now.
pub fn of(counted: &CountedPosition) -> f64 {
    let field = &counted.field;
    if field.unknown == 0 {
        return 1.0;
    }
    let mut best = [counted.elsewhere.unwrap_or(0.0); 2];
    for &(at, safety) in &counted.frontier {
        if safety > best[1] && !field.is_dead(at) {
            best = [safety.max(best[0]), safety.min(best[0])];
        }
    }
    // With only dead cells left, the next guess is taken for a toss.
    let [first, second] = best.map(|safety| safety.max(0.5));
    let next = first - SECOND * (first - second);
    let fails = std::iter::once(FIRST_FAILS).chain(std::iter::repeat(NEXT_FAILS));
    let stuck: f64 = fails.take(telling(counted).count()).product();
    1.0 - stuck * (1.0 - next * (1.0 - STUCK))
}

/// Returns the safe cells whose numbers may be news.
pub fn telling(counted: &CountedPosition) -> impl Iterator<Item = usize> {
    counted.safe.iter().copied().filter(|&at| !counted.field.is_dead(at))
}
