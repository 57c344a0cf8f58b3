//! What the lines around a grid state: its size, its mines and the cell to start on.

use super::line::is_blank;
use crate::formats::position::error::Dimensions;
use crate::rules::{Cell, narrow};

const MINE_WORDS: [&str; 12] = [
    "mine", "mines", "bomb", "bombs", "mina", "minas", "мин", "мина", "мины", "雷", "雷数", "个雷",
];
const LEFT_WORDS: [&str; 7] =
    ["left", "remain", "remaining", "unflagged", "quedan", "restantes", "осталось"];
/// These may stand beside the number without changing what it counts.
const IDLE_WORDS: [&str; 6] = ["in", "total", "all", "count", "are", "is"];

/// A line such as `30x16/99` or `30x16x99`.
#[derive(Clone, Copy)]
pub struct Heading {
    pub size: Dimensions,
    pub mines: usize,
    /// Only `generate` names a start, and so a layout follows.
    pub start: Option<Cell>,
}

pub fn heading(line: &str) -> Option<Heading> {
    let line = narrow(line).replace(['X', '×'], "x");
    let (board, rest) = line.split_once("start").unwrap_or((&line, ""));
    let (width, board) = board.split_once('x')?;
    let (height, mines) = board.split_once(['x', '/'])?;
    // A spreadsheet pads the line with empty fields.
    let number = |part: &str| part.trim_matches(|c| is_blank(c) || ",;\"".contains(c)).parse().ok();
    let size = Dimensions { width: number(width)?, height: number(height)? };
    let start = rest.split_whitespace().next().and_then(|cell| cell.split_once(','));
    let start = start.and_then(|(x, y)| Some(Cell::new(x.parse().ok()?, y.parse().ok()?)));
    Some(Heading { size, mines: number(mines)?, start })
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mines {
    pub count: usize,
    /// The flags are not counted.
    pub are_left: bool,
}

/// Finds each clause that ends as `2 mines`, `mines: 2` or `2 mines left` do. One that asks, or
/// goes on as `2 mines touch it` does, is not about the whole board.
pub fn mines(line: &str) -> Vec<Mines> {
    let line = narrow(line).to_lowercase();
    let clauses = line.split_inclusive(['.', ',', ';', '!', '?', '(', ')', '。']);
    clauses.filter(|clause| !clause.ends_with('?')).filter_map(mines_in_clause).collect()
}

fn mines_in_clause(clause: &str) -> Option<Mines> {
    let words = clause.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let (left, words): (Vec<&str>, Vec<&str>) =
        words.filter(|word| !IDLE_WORDS.contains(word)).partition(|word| LEFT_WORDS.contains(word));
    let count = match words[..] {
        [.., "has" | "touches" | "needs" | "these" | "those", _, _] if words.len() > 3 => {
            let is_of_board = words.iter().any(|word| ["board", "game", "it"].contains(word));
            let [.., count, noun] = words[..] else { return None };
            Some(count).filter(|_| is_of_board && MINE_WORDS.contains(&noun))?
        }
        [.., count, noun] | [.., noun, count] if MINE_WORDS.contains(&noun) => count,
        _ => return None,
    };
    Some(Mines { count: count.parse().ok()?, are_left: !left.is_empty() })
}
