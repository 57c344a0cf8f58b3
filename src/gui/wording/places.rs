//! Where the marks on a board lie, for a player who cannot see them.

use engine::rules::Cell;
use engine::solver::LETTERS;
use markup::{Sign, Speech, Steps};
use slint::SharedString;

use super::Wording;
use crate::app::Mark;

/// More cells of one kind than this are only counted.
const NAMED: usize = 8;

fn sign(wording: &Wording, mark: Mark) -> Option<SharedString> {
    let group =
        |letter: u8| wording.global::<Steps>().invoke_group(LETTERS[usize::from(letter)].into());
    let sign = match mark {
        Mark::Group(letter) => return Some(group(letter)),
        Mark::Groups(first, second) => {
            return Some(wording.list([first, second].map(group).into_iter()));
        }
        Mark::WouldBe(is_mine) => return Some(wording.global::<Steps>().invoke_circle(is_mine)),
        Mark::Found => return None,
        Mark::Number(0) | Mark::Conflict => Sign::Framed,
        Mark::Number(_) => Sign::Bracketed,
        Mark::Cell => Sign::Dotted,
        Mark::Safe => Sign::Ticked,
        Mark::Mine => Sign::Flagged,
        Mark::Guess | Mark::Risk | Mark::Doubt => Sign::Marked,
    };
    Some(wording.global::<Speech>().invoke_sign(sign))
}

pub fn of(wording: &Wording, marks: &[(Cell, Mark)]) -> SharedString {
    let mut kinds: Vec<(Mark, Vec<Cell>)> = Vec::new();
    for &(cell, mark) in marks {
        match kinds.iter_mut().find(|(known, _)| *known == mark) {
            Some((_, cells)) => cells.push(cell),
            None => kinds.push((mark, vec![cell])),
        }
    }
    let say = wording.global::<Speech>();
    let place = |cell: &Cell| say.invoke_cell(i32::from(cell.y) + 1, i32::from(cell.x) + 1);
    let sentence = |(mark, cells): (Mark, Vec<Cell>)| {
        let named = cells.iter().take(NAMED).map(place).reduce(|a, b| say.invoke_listed(a, b))?;
        let more = cells.len().saturating_sub(NAMED) as i32;
        Some(say.invoke_signed(sign(wording, mark)?, named, more))
    };
    let sentences = kinds.into_iter().filter_map(sentence);
    sentences.reduce(|a, b| say.invoke_joined(a, b)).unwrap_or_default()
}
