//! The labels of rows and columns.
//!
//! A corner has three neighbours, of which a run of open cells along an edge takes one. So a run
//! that counts up to more than 2 cannot be cells, though one that ends in 3 may be a slip.

use super::line::{self, EMPTY, Row, Sign, spell};
use crate::formats::position::error::PositionError;

/// Labels that count this far need no other evidence.
const TELLING_COUNT: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Run {
    Letters,
    Numbers { highest: usize },
}

impl Run {
    fn is_telling(self) -> bool {
        !matches!(self, Self::Numbers { highest: ..TELLING_COUNT })
    }
}

/// Tells how the labels count, if they go up or down by one from A, 0 or 1.
fn run(labels: &[String]) -> Option<Run> {
    let count = |labels: &mut dyn Iterator<Item = &String>| {
        let labels: Vec<_> = labels.map(|it| it.trim_matches(['*', '.']).to_lowercase()).collect();
        let first: Option<usize> = labels.first()?.parse().ok();
        let Some(first) = first.filter(|&first| first <= 1) else {
            let letters = ('a'..='z').map(String::from);
            let doubled = letters.clone().flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
            let fits = labels.iter().zip(letters.chain(doubled)).all(|(a, b)| *a == b);
            return fits.then_some(Run::Letters);
        };
        // A narrow column has room for the last digit only.
        let fits = |(label, n): (&String, usize)| {
            label.parse().is_ok_and(|it: usize| it == n || it == n % 10)
        };
        labels
            .iter()
            .zip(first..)
            .all(fits)
            .then_some(Run::Numbers { highest: first + labels.len() - 1 })
    };
    count(&mut labels.iter()).or_else(|| count(&mut labels.iter().rev()))
}

/// Returns how a row counts the columns and how many there are, whatever is in its corner.
fn column_labels(row: &Row) -> Option<(Run, usize)> {
    let mut labels: Vec<String> = row.words.iter().map(|word| spell(word)).collect();
    labels.retain(|label| !label.starts_with(EMPTY));
    if let [joined] = &labels[..] {
        labels = joined.chars().map(String::from).collect();
    }
    let mut choices = [&labels[..], labels.get(1..)?].into_iter().filter(|it| it.len() >= 2);
    choices.find_map(|labels| Some((run(labels)?, labels.len())))
}

/// Tells whether a row that is not made of cells names the columns.
pub fn names_columns(row: &Row) -> bool {
    column_labels(row).is_some()
}

/// Tells whether a word could label a row.
pub fn may_be_label(word: &[Sign]) -> bool {
    let label = spell(word);
    let label = label.trim_matches(['*', '.']);
    label.parse::<u8>().is_ok()
        || matches!(label.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

fn row_labels(rows: &[Row], label: fn(&Row) -> Option<&Vec<Sign>>) -> Option<Vec<String>> {
    let label = |row: &Row| Some(spell(label(row).filter(|_| row.words.len() > 1)?));
    rows.iter().map(label).collect()
}

/// Removes the labels, and tells whether there were any. `has_head` says that a rule sets the first
/// row apart, as in Markdown.
pub fn remove(rows: &mut Vec<Row>, has_head: bool) -> Result<bool, PositionError> {
    let [first, rest @ ..] = &rows[..] else { return Ok(false) };
    let unclear = PositionError::LabelsOrCells { line: first.line };
    let left = |rows: &[Row]| run(&row_labels(rows, |row| row.words.first())?);
    let mut columns = None;
    if let (Some((run, count)), Some(next)) = (column_labels(first), rest.first()) {
        let labels = || first.signs().map(|sign| sign.symbol).filter(|&it| it != EMPTY);
        let repeats =
            |last: &Row| last.signs().map(|it| it.symbol).filter(|&it| it != EMPTY).eq(labels());
        let body = rest.split_last().filter(|it| repeats(it.0)).map_or(rest, |it| it.1);
        let is_corner_blank = first.words[0][0].symbol == EMPTY || first.width() < next.width();
        let is_ruled = has_head && count > 2 && run != (Run::Numbers { highest: 2 });
        let is_framed = left(body).is_some_and(|left| is_corner_blank || left.is_telling());
        let has_stray = labels().any(|it| line::pasted(it).is_none());
        // People also letter the cells that they ask about, and those lie beside numbers.
        let is_beside_numbers = next.signs().any(|sign| matches!(sign.symbol, '1'..='8'));
        let is_alone = !(has_head || is_corner_blank || is_framed || body.len() < rest.len());
        if run == Run::Letters && is_alone && is_beside_numbers {
            return Err(unclear);
        }
        if run.is_telling() || is_ruled || is_framed || has_stray {
            rows.truncate(1 + body.len());
            rows.remove(0);
            columns = Some(count);
        } else if count == first.width() && (has_head || run == Run::Numbers { highest: 3 }) {
            return Err(unclear);
        }
    }
    let (Some(run), Some(first)) = (left(rows), rows.first()) else { return Ok(columns.is_some()) };
    let is_set_apart = |row: &Row| {
        let is_parted = row.is_first_parted && row.partings == 1;
        is_parted && row.width() > row.words[0].len() + 1
    };
    let are_labels = match columns {
        Some(count) if first.words.len() == count && first.words[1].len() == 1 => {
            // A 0 in the corner passes for the first label of a column.
            run.is_telling()
        }
        Some(_) => true,
        None if run.is_telling() || rows.iter().all(is_set_apart) => true,
        None if run == (Run::Numbers { highest: 3 }) => return Err(unclear),
        None => false,
    };
    if are_labels {
        let is_repeated = row_labels(rows, |row| row.words.first())
            == row_labels(rows, |row| row.words.last())
            && (run.is_telling() || columns.is_some_and(|count| first.words.len() == count + 2));
        for row in rows {
            row.words.remove(0);
            row.partings -= usize::from(row.is_first_parted);
            row.words.pop_if(|_| is_repeated);
        }
    }
    Ok(are_labels || columns.is_some())
}
