//! What the lines around a grid state: its size, its mines and the cell to start on.

use super::line::is_blank;
use crate::formats::position::error::Dimensions;
use crate::rules::{Cell, narrow};

const MINE_WORDS: [&str; 12] = [
    "mine", "mines", "bomb", "bombs", "mina", "minas", "мин", "мина", "мины", "雷", "雷数", "个雷",
];
const LEFT_WORDS: [&str; 7] =
    ["left", "remain", "remaining", "unflagged", "quedan", "restantes", "осталось"];
/// With a word for "left" anything may come before the number. These also mean that, but only among
/// idle words, since "this needs 2 more mines" is about one number.
const STILL_WORDS: [&str; 4] = ["more", "still", "go", "find"];
/// A game's counter shows the mines that are left, but "mine count" is also said of the total.
const COUNTER_WORDS: [&str; 2] = ["count", "counter"];
/// These may stand beside the number without changing what it counts.
const IDLE_WORDS: &str = "a all are beginner board custom expert game has have i in intermediate is it \
    maybe need number of only or says shows the there to total with";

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
pub enum Mines {
    InAll(usize),
    /// The flags are not counted.
    Left(usize),
    /// The words could mean either.
    InAllOrLeft(usize),
}

impl Mines {
    pub fn total(self, flags: usize) -> Option<usize> {
        match self {
            Self::InAll(count) => Some(count),
            Self::Left(count) => Some(count.saturating_add(flags)),
            Self::InAllOrLeft(count) => (flags == 0).then_some(count),
        }
    }
}

/// Finds each clause that says no more than `2 mines`, `mines: 2` or `2 mines left` do. A wrong
/// number gives wrong odds, so any other is taken not to be about the whole board.
pub fn mines(line: &str) -> Vec<Mines> {
    let line = narrow(line).to_lowercase().replace("minecount", "mine count");
    let clauses = line.split_inclusive(['.', ',', ';', '!', '?', '(', ')', '。']);
    clauses.filter(|clause| !clause.ends_with('?')).filter_map(mines_in_clause).collect()
}

fn mines_in_clause(clause: &str) -> Option<Mines> {
    let is_number = |word: &str| word.parse::<usize>().is_ok();
    let is_size =
        |word: &str| word.split_once('x').is_some_and(|(a, b)| is_number(a) && is_number(b));
    let mut words: Vec<&str> = clause.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|&word| {
        !word.is_empty() && !is_size(word) && !IDLE_WORDS.split(' ').any(|idle| idle == word)
    });
    let mut take = |kind: &[&str]| words.extract_if(.., |word| kind.contains(word)).count() > 0;
    let (is_left, is_still, is_counter) =
        (take(&LEFT_WORDS), take(&STILL_WORDS), take(&COUNTER_WORDS));
    let (before, count) = match words[..] {
        [ref before @ .., count, noun] | [ref before @ .., noun, count]
            if MINE_WORDS.contains(&noun) =>
        {
            (before, count.parse().ok()?)
        }
        _ => return None,
    };
    let is_of_a_part = |word: &&str| {
        is_number(word) || ["touches", "needs", "this", "that", "these", "those"].contains(word)
    };
    match () {
        _ if is_left && !before.iter().any(is_of_a_part) => Some(Mines::Left(count)),
        _ if !before.is_empty() => None,
        _ if is_still => Some(Mines::Left(count)),
        _ if is_counter => Some(Mines::InAllOrLeft(count)),
        _ => Some(Mines::InAll(count)),
    }
}
