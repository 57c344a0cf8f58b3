//! The kinds of reasoning, and the names that players give to numbers side by side.

use super::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A number touches all its mines already.
    Satisfied,
    /// A number has only as many covered neighbours as it needs mines.
    Full,
    /// One number settles its cells by itself, and with them the other does.
    InTurn,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// All the mines of the second number are among the cells of the first.
    Shared,
    /// The second number needs more than the cells shared with the first can hold.
    Surplus,
    Chain,
    /// The numbers and the count of this many mines left.
    Count(usize),
}

/// What two numbers that prove something together are a case of, and the numbers to cite: all of
/// a 1-2-1 or 1-2-2-1 that the pair belongs to, or else the pair with the hungrier one last.
pub fn name(field: &Field, a: usize, b: usize) -> (Reason, Vec<usize>) {
    let size = |at| (field.need(at), field.room(at));
    let (a, b) = if size(a) <= size(b) { (a, b) } else { (b, a) };
    let is_within =
        field.unknown_around(a).all(|cell| field.unknown_around(b).any(|other| other == cell));
    let (first, second) = (field.cell(a), field.cell(b));
    let side_by_side = first.distance(second) == 1 && (first.x == second.x || first.y == second.y);
    let reason = match (field.need(a), field.need(b)) {
        _ if [a, b].iter().any(|&at| [0, field.room(at)].contains(&field.need(at))) => {
            Reason::InTurn
        }
        (1, 1) if side_by_side => Reason::OneOne,
        (1, 2) if side_by_side => {
            let longer =
                [(Reason::OneTwoOne, &[1, 2, 1][..]), (Reason::OneTwoTwoOne, &[1, 2, 2, 1])];
            let found = longer
                .into_iter()
                .find_map(|(reason, needs)| Some((reason, along_a_wall(field, a, b, needs)?)));
            return found.unwrap_or((Reason::OneTwo, vec![a, b]));
        }
        (small, large) if small == large && is_within => Reason::Shared,
        _ => Reason::Surplus,
    };
    (reason, vec![a, b])
}

/// The numbers from `a` on through `b`, if they need these mines and their unknown neighbours all
/// lie in one line beside them. Elsewhere the pattern's rule does not hold.
fn along_a_wall(field: &Field, a: usize, b: usize, needs: &[i8]) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for (n, &need) in (0..).zip(needs) {
        let at = a.wrapping_add_signed(n * b.wrapping_sub(a) as isize);
        (field.known(at) == super::Known::Number && field.need(at) == need && field.room(at) > 0)
            .then_some(())?;
        numbers.push(at);
    }
    let is_row = field.cell(a).y == field.cell(b).y;
    let line = |at| if is_row { field.cell(at).y } else { field.cell(at).x };
    let mut lines = numbers.iter().flat_map(|&at| field.unknown_around(at)).map(line);
    let wall = lines.next()?;
    (wall != line(a) && lines.all(|other| other == wall)).then_some(numbers)
}
