//! The kinds of reasoning, and the names that players give to numbers side by side.

use serde::{Deserialize, Serialize};

use super::Field;

/// A kind of reasoning, by the name that players know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Single,
    #[serde(rename = "1-1")]
    OneOne,
    #[serde(rename = "1-2")]
    OneTwo,
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    Pair,
    Chain,
    Count,
}

/// Names the pattern of two numbers that prove something together, and lists the numbers to cite:
/// all of a 1-2-1 or 1-2-2-1 that the pair belongs to, or else the pair with the one that needs
/// more last.
pub fn name(field: &Field, a: usize, b: usize) -> (Pattern, Vec<usize>) {
    let size = |at| (field.need(at), field.room(at));
    let (a, b) = if size(a) <= size(b) { (a, b) } else { (b, a) };
    let (first, second) = (field.cell(a), field.cell(b));
    let side_by_side = first.distance(second) == 1 && (first.x == second.x || first.y == second.y);
    let pattern = match (field.need(a), field.need(b)) {
        (1, 1) if side_by_side => Pattern::OneOne,
        (1, 2) if side_by_side => {
            let longer =
                [(Pattern::OneTwoOne, &[1, 2, 1][..]), (Pattern::OneTwoTwoOne, &[1, 2, 2, 1])];
            let found = longer
                .into_iter()
                .find_map(|(pattern, needs)| Some((pattern, along_a_wall(field, a, b, needs)?)));
            return found.unwrap_or((Pattern::OneTwo, vec![a, b]));
        }
        _ => Pattern::Pair,
    };
    (pattern, vec![a, b])
}

/// Returns the numbers from `a` on through `b`, if they need these mines and their unknown
/// neighbours all lie in one line beside them. Elsewhere the pattern's rule does not hold.
fn along_a_wall(field: &Field, a: usize, b: usize, needs: &[i8]) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for (n, &need) in (0..).zip(needs) {
        let at = a.wrapping_add_signed(n * b.wrapping_sub(a) as isize);
        if field.known(at) != super::Known::Number || field.need(at) != need || field.room(at) == 0
        {
            return None;
        }
        numbers.push(at);
    }
    let is_row = field.cell(a).y == field.cell(b).y;
    let line = |at| if is_row { field.cell(at).y } else { field.cell(at).x };
    let mut lines = numbers.iter().flat_map(|&at| field.unknown_around(at)).map(line);
    let wall = lines.next()?;
    (wall != line(a) && lines.all(|other| other == wall)).then_some(numbers)
}
