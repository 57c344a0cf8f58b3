//! What a cell's number would tell, if the cell were opened and safe.

use super::weight::Weight;
use super::{Budget, Field, count};
use crate::rules::{Cell, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telling {
    /// The chance that it makes some other cell certainly safe.
    pub helps: f64,
    /// The likeliest number that does, and how many cells that makes safe.
    pub example: Option<(u8, usize)>,
}

impl Telling {
    /// Absent if the cell is a mine, or the position too hard.
    pub fn of(view: &View, cell: Cell) -> Option<Self> {
        let (mut outcomes, mut budget) = (Vec::new(), Budget::POSITION);
        for number in 0..=8 {
            let shown = |at| if at == cell { Some(number) } else { view.number(at) };
            let Ok(mut field) = Field::of(&View::new(view.size(), view.mines(), shown)) else {
                continue;
            };
            let clues = field.clues().to_vec();
            if let Ok(tally) = count::chances(&field, &clues, &mut budget) {
                let safe = tally.certain(&field).iter().filter(|verdict| !verdict.1).count();
                outcomes.push((number, safe, tally.layouts));
            }
        }
        let mut all = Weight::ZERO;
        outcomes.iter().for_each(|outcome| all += outcome.2);
        let helpful =
            || outcomes.iter().filter(|it| it.1 > 0).map(|it| ((it.0, it.1), it.2.over(all)));
        (budget.steps > 0 && !all.is_zero()).then(|| Self {
            helps: helpful().fold(0.0, |sum, it| sum + it.1),
            example: helpful().max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0),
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
