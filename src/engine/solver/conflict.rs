//! Why a position is impossible.
//!
//! Starting from all the numbers, those furthest from the contradiction are dropped for as long as
//! the rest still contradict each other.

use super::count::Sweeps;
use super::{Budget, Field, SolveError};
use crate::rules::{Cell, View};

/// Returns numbers that no layout fits together, none of which can be spared. The list is empty if
/// only the count of mines is wrong.
pub fn conflict(view: &View) -> Vec<Cell> {
    let mut field = match Field::of(view) {
        Ok(field) => field,
        Err(SolveError::Contradiction(cell)) => return vec![cell],
        Err(_) => return Vec::new(),
    };
    let (mut numbers, mut budget) = (field.clues().to_vec(), Budget::POSITION);
    let mut blame = |numbers: &[usize]| match Sweeps::new(&field, numbers, &mut budget) {
        Err(SolveError::Contradiction(cell)) => Some(cell),
        _ => None,
    };
    let Some(cell) = blame(&numbers) else { return Vec::new() };
    numbers.sort_by_key(|&at| cell.distance(field.cell(at)));
    shrink(numbers, |fewer| blame(fewer).is_some()).into_iter().map(|at| field.cell(at)).collect()
}

/// Drops what `suffices` can do without: the last first, in runs that halve.
pub fn shrink(mut all: Vec<usize>, mut suffices: impl FnMut(&[usize]) -> bool) -> Vec<usize> {
    let mut run = all.len().next_power_of_two();
    while run > 0 {
        let mut end = all.len();
        while end > 0 {
            let begin = end.saturating_sub(run);
            let fewer = [&all[..begin], &all[end..]].concat();
            if suffices(&fewer) {
                all = fewer;
            }
            end = begin;
        }
        run /= 2;
    }
    all
}

#[test]
fn only_the_numbers_at_fault_are_named() {
    let columns = |rows, mines| {
        let mut all: Vec<u8> =
            conflict(&super::tests::position(rows, mines).0).iter().map(|it| it.x).collect();
        all.sort_unstable();
        all
    };
    assert_eq!(columns("......../11111311", 3).len(), 2);
    assert!(columns("......../11111311", 3).contains(&5));
    assert_eq!((columns("..../1141", 2), columns("..../1111", 4)), (vec![2], vec![]));
}
