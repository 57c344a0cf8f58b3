//! One line as words of signs, and what each sign may stand for.

use serde::de::DeserializeOwned;

use crate::formats::position::error::{MAX_SIDE, PositionError};
use crate::rules::{Shown, narrow};

/// This stands for an empty field of a table.
pub const EMPTY: char = ' ';
/// A row's signs number at most two for each cell, and a label.
const MOST_SIGNS: usize = 2 * MAX_SIDE + 8;
/// Discord writes an emoji as its name between colons.
const EMOJI_NAMES: [(&str, char); 17] = [
    (":zero:", '0'),
    (":one:", '1'),
    (":two:", '2'),
    (":three:", '3'),
    (":four:", '4'),
    (":five:", '5'),
    (":six:", '6'),
    (":seven:", '7'),
    (":eight:", '8'),
    (":bomb:", '💣'),
    (":boom:", '💥'),
    (":triangular_flag_on_post:", '🚩'),
    (":question:", '❓'),
    (":white_large_square:", '⬜'),
    (":black_large_square:", '⬛'),
    (":blue_square:", '🟦'),
    (":green_square:", '🟩'),
];

/// Lines and columns count from 1.
#[derive(Clone, Copy)]
pub struct Sign {
    pub symbol: char,
    pub line: usize,
    pub column: usize,
}

pub type Word = Vec<Sign>;

#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    pub words: Vec<Word>,
    /// The row has commas, bars, brackets or the like.
    pub is_punctuated: bool,
    /// The number of places where punctuation parts two words.
    pub partings: usize,
    /// Punctuation follows the first word.
    pub is_first_parted: bool,
    /// The cells are hidden between Discord's double bars.
    pub has_spoilers: bool,
    pub has_bars: bool,
}

impl Row {
    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        self.words.iter().flatten().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.signs().all(|sign| sign.symbol == EMPTY)
    }

    pub fn width(&self) -> usize {
        self.words.iter().map(Vec::len).sum()
    }
}

pub fn spell(word: &[Sign]) -> String {
    word.iter().map(|sign| sign.symbol).collect()
}

/// Reads the JSON object in a text that has rows in one, without any prose or fence around it.
pub fn json_object<T: DeserializeOwned>(text: &str) -> Option<Result<T, PositionError>> {
    let (before, object) = text.split_at(text.find('{')?);
    if !object.contains("\"rows\"") && !object.contains("\"layout\"") {
        return None;
    }
    let read = T::deserialize(&mut serde_json::Deserializer::from_str(object));
    let above = before.matches('\n').count();
    Some(read.map_err(|error| PositionError::BadJson { line: above + error.line() }))
}

/// Splits at any of the three line ends.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}') || is_mark(symbol)
}

/// These marks turn a digit into a keycap, or a sign into an emoji.
fn is_mark(symbol: char) -> bool {
    matches!(symbol, '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}')
}

pub fn is_bar(symbol: char) -> bool {
    "|│┃║".contains(symbol)
}

/// Reads one of the signs that Surefoot itself writes, or that programs send it.
pub fn typed(symbol: char) -> Option<Shown> {
    match symbol {
        '0'..='8' => Some(Shown::Open(symbol as u8 - b'0')),
        '.' | '?' | '#' => Some(Shown::Covered),
        'F' | 'f' => Some(Shown::Flag),
        _ => None,
    }
}

/// Reads any sign that people use. A mine that a lost game shows is a flag.
pub fn pasted(symbol: char) -> Option<Shown> {
    match symbol {
        'x' | 'X' | 'U' | 'u' | '_' | '-' | '·' | '❓' | '❔' | '❌' => Some(Shown::Covered),
        '🚩' | '⚑' | '💣' | '💥' => Some(Shown::Flag),
        _ if is_square(symbol) => Some(Shown::Covered),
        _ => typed(symbol),
    }
}

/// Reads a letter of a `.mine` file. `m` and `I` are mines that the player cannot see.
pub fn saved(symbol: char) -> Option<Shown> {
    match symbol {
        'H' | 'h' | 'm' | 'I' => Some(Shown::Covered),
        'M' | 'O' => Some(Shown::Flag),
        _ => None,
    }
}

pub fn is_square(symbol: char) -> bool {
    matches!(symbol, '🟥'..='🟫') || "⬜⬛◻◼◽◾▫▪🔲🔳■□█▓▒░".contains(symbol)
}

pub fn is_mine(symbol: char) -> bool {
    matches!(symbol, '*' | '💣' | '💥')
}

/// Yields a line's signs and blanks with their columns, in the plain form of each.
pub fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> + use<> {
    let mut text = narrow(text);
    if text.contains(':') {
        for (name, symbol) in EMOJI_NAMES {
            text = text.replace(name, symbol.encode_utf8(&mut [0; 4]));
        }
    }
    let symbols: Vec<char> = text.chars().collect();
    (1..).zip(symbols).flat_map(|(column, symbol)| match symbol {
        // Word processors join three dots.
        '…' => std::iter::repeat_n((column, '.'), 3),
        _ => std::iter::repeat_n((column, symbol), usize::from(!is_mark(symbol))),
    })
}

/// Splits a line into words. It holds several rows only if it is a list of lists. What follows the
/// most that a grid could hold is left out.
pub fn rows(line: usize, text: &str) -> Vec<Row> {
    let pairs = text.matches("||").count();
    let has_spoilers = pairs >= 2 && 2 * pairs == text.matches('|').count();
    let blank = Row { line, has_spoilers, has_bars: text.contains(is_bar), ..Row::default() };
    let (mut rows, mut row) = (Vec::new(), blank.clone());
    let (mut is_in_word, mut is_field_empty, mut is_parted, mut signs) = (false, true, false, 0);
    let mut ends_in_comma = false;
    for (column, symbol) in symbols(text) {
        let empty = vec![Sign { symbol: EMPTY, line, column }];
        let is_quotation = symbol == '>' && row.words.is_empty();
        match symbol {
            _ if signs > MOST_SIGNS || rows.len() > MAX_SIDE => break,
            _ if is_blank(symbol) => is_in_word = false,
            _ if is_quotation || "\"'`“”[{".contains(symbol) || (symbol == '|' && has_spoilers) =>
            {
                (is_in_word, row.is_punctuated) = (false, true);
            }
            ']' | '}' => {
                row.is_punctuated = true;
                rows.push(std::mem::replace(&mut row, blank.clone()));
                (is_in_word, is_field_empty, is_parted, signs) = (false, false, false, 0);
                ends_in_comma = false;
            }
            ':' | ')' if row.words.len() == 1 && !is_parted => {
                (is_in_word, is_parted, row.is_punctuated) = (false, true, true);
            }
            _ if symbol == ',' || symbol == ';' || is_bar(symbol) => {
                // The bar that opens a table's row has no field before it.
                if is_field_empty && (row.is_punctuated && is_parted || !is_bar(symbol)) {
                    row.words.push(empty);
                    signs += 1;
                }
                (is_in_word, is_field_empty, is_parted) = (false, true, true);
                (row.is_punctuated, ends_in_comma) = (true, !is_bar(symbol));
            }
            _ => {
                let sign = Sign { symbol, line, column };
                match row.words.last_mut().filter(|_| is_in_word) {
                    Some(word) => word.push(sign),
                    None => {
                        row.partings += usize::from(is_parted && !row.words.is_empty());
                        row.is_first_parted |= is_parted && row.words.len() == 1;
                        row.words.push(vec![sign]);
                    }
                }
                (is_in_word, is_field_empty, is_parted) = (true, false, false);
                (signs, ends_in_comma) = (signs + 1, false);
            }
        }
    }
    if ends_in_comma && row.partings > 0 {
        row.words.push(vec![Sign { symbol: EMPTY, line, column: text.chars().count() + 1 }]);
    }
    rows.push(row);
    // A spreadsheet writes a blank line as empty fields, but between bars they were drawn.
    rows.retain(|row| !row.is_empty() || (row.has_bars && row.words.len() > 1));
    rows
}
