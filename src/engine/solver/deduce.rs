//! All that logic finds, always by the simplest kind of reasoning that finds something.

use super::count::Sweeps;
use super::field::Settled;
use super::{Budget, Field, SolveError};
use crate::rules::Grade;

/// Goes on until reasoning up to `most` finds nothing more, and returns the hardest kind that it
/// took. `reveal` gives the number of a cell found safe, if it may be opened.
pub fn deduce(
    field: &mut Field,
    most: Grade,
    reveal: &impl Fn(usize) -> Option<u8>,
    budget: &mut Budget,
) -> Result<Grade, SolveError> {
    let mut hardest = Grade::Single;
    loop {
        hardest = hardest.max(field.use_numbers(most, reveal));
        if most < Grade::Chain || (field.is_cleared() && field.clues().is_empty()) {
            return Ok(hardest);
        }
        let (grade, found) = by_counting(field, most, budget)?;
        if found.is_empty() {
            return Ok(hardest);
        }
        hardest = hardest.max(grade);
        for Settled { at, is_mine } in found {
            field.settle(at, is_mine, reveal);
        }
    }
}

fn by_counting(
    field: &mut Field,
    most: Grade,
    budget: &mut Budget,
) -> Result<(Grade, Vec<Settled>), SolveError> {
    let clues = field.clues().to_vec();
    let sweeps = Sweeps::new(field, &clues, budget)?;
    let found = sweeps.certain();
    if !found.is_empty() || most < Grade::Count || !sweeps.can_count_tell(field) {
        return Ok((Grade::Chain, found));
    }
    Ok((Grade::Count, sweeps.chances(field, budget)?.certain(field)))
}
