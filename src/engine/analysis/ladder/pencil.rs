//! The pencil marks that are saved with a level.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Size};

pub const PENCILS: usize = 3;
const LARGEST_LEVEL: Size = Size { width: 16, height: 16 };

/// Each pencil has a row of bits for each row of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PencilMarks([[u16; 16]; PENCILS]);

impl PencilMarks {
    /// Takes cells with their pencils, and leaves out any that no level could have.
    pub fn of(marks: impl IntoIterator<Item = (Cell, usize)>) -> Self {
        let mut all = Self::default();
        for (cell, pencil) in marks {
            if LARGEST_LEVEL.contains(cell) && pencil < PENCILS {
                all.0[pencil][usize::from(cell.y)] |= 1 << cell.x;
            }
        }
        all
    }

    pub fn iter(self) -> impl Iterator<Item = (Cell, usize)> {
        let all = LARGEST_LEVEL.cells().flat_map(|cell| (0..PENCILS).map(move |it| (cell, it)));
        all.filter(move |&(cell, pencil)| (self.0[pencil][usize::from(cell.y)] >> cell.x) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[test]
fn marks_come_back_as_they_were_given_unless_no_level_could_have_them() {
    let kept = [(Cell::new(0, 0), 0), (Cell::new(0, 0), 2), (Cell::new(15, 15), 1)];
    let absurd = [(Cell::new(16, 0), 0), (Cell::new(0, 16), 0), (Cell::new(1, 1), PENCILS)];
    assert!(PencilMarks::of(kept.into_iter().chain(absurd)).iter().eq(kept));
}
