//! What a cell's number would tell, if the cell were opened and safe.
//!
//! The position is counted once for each number that the cell could show, and each is weighed by
//! how many layouts fit it.

use super::count::weight::Weight;
use super::{Budget, Field, count};
use crate::rules::{Cell, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telling {
    /// The chance that it makes some other cell certainly safe.
    pub helps: f64,
    /// The likeliest number that does, and how many cells that makes safe.
    pub example: Option<(u8, usize)>,
}

/// One number that the cell can show.
struct Shows {
    number: u8,
    /// How many other cells are then certainly safe.
    safe: usize,
    layouts: Weight,
}

impl Telling {
    /// Returns `None` if the cell is a mine, or the position too hard.
    pub fn of(view: &View, cell: Cell) -> Option<Self> {
        let (mut outcomes, mut budget) = (Vec::new(), Budget::POSITION);
        for number in 0..=8 {
            let shown = |at| if at == cell { Some(number) } else { view.number(at) };
            let Ok(mut field) = Field::of(&View::new(view.size(), view.mines(), shown)) else {
                continue;
            };
            let clues = field.clues().to_vec();
            if let Ok(chances) = count::chances(&field, &clues, &mut budget) {
                let safe = chances.certain(&field).iter().filter(|cell| !cell.is_mine).count();
                outcomes.push(Shows { number, safe, layouts: chances.layouts });
            }
        }
        let mut all = Weight::ZERO;
        for outcome in &outcomes {
            all += outcome.layouts;
        }
        let helpful = || outcomes.iter().filter(|it| it.safe > 0);
        let chance = |it: &Shows| it.layouts.over(all);
        (budget.steps > 0 && !all.is_zero()).then(|| Self {
            helps: helpful().fold(0.0, |sum, it| sum + chance(it)),
            example: helpful()
                .max_by(|a, b| chance(a).total_cmp(&chance(b)))
                .map(|it| (it.number, it.safe)),
        })
    }
}

#[test]
fn an_end_of_three_cells_always_tells_and_the_middle_never() {
    let view = super::tests::position("...", 1).0;
    let [end, middle] = [0, 1].map(|x| Telling::of(&view, Cell::new(x, 0)).unwrap());
    assert_eq!((end.helps, end.example.unwrap().1), (1.0, 1));
    assert_eq!(middle, Telling { helps: 0.0, example: None });
}
