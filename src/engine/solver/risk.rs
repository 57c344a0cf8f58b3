//! The risk of opening several cells at once, as a chord does.
//!
//! All the cells are safe if the first is, and then the second given that, and so on. So the
//! position is counted once for each cell, with those before it taken as safe.

use super::{Budget, Field, Known, SolveError, count};
use crate::rules::{Cell, View};

/// Returns the chance that any of `cells` is a mine.
pub fn joint_risk(view: &View, cells: &[Cell]) -> Result<f64, SolveError> {
    let (mut field, mut survival, mut budget) = (Field::of(view)?, 1.0, Budget::POSITION);
    for &cell in cells {
        field.deduce_nearby()?;
        let at = field.index(cell);
        survival *= match field.known(at) {
            Known::Safe | Known::Number => continue,
            Known::Mine => 0.0,
            Known::Nothing => {
                let clues = field.clues().to_vec();
                let chances = count::chances(&field, &clues, &mut budget)?;
                let touching = chances.touching.iter().find(|&&(place, _)| place == at);
                1.0 - touching.map_or(chances.elsewhere, |&(_, chance)| chance).of_mine()
            }
        };
        if survival == 0.0 {
            break;
        }
        field.learn(at, Known::Safe);
    }
    Ok(1.0 - survival)
}
