//! A position as people type it.

use anyhow::{bail, ensure};

use crate::rules::{Cell, Size, View, narrow};

const MOST_SIDE: usize = 255;
pub const NOT_TEXT: &str =
    "the text is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8";

pub struct Position {
    pub view: View,
    pub flags: Vec<Cell>,
}

pub fn typed(text: &str, mines: usize) -> anyhow::Result<Position> {
    let text = text.replace("\r\n", "\n");
    read(text.split(['\n', '\r']), "line", mines)
}

/// `unit` is what messages call one of the `lines`. Blank ones are passed over.
pub fn read<'a>(
    lines: impl Iterator<Item = &'a str>,
    unit: &str,
    mines: usize,
) -> anyhow::Result<Position> {
    let (mut numbers, mut flags, mut width, mut height) = (Vec::new(), Vec::new(), 0, 0);
    for (line, text) in (1_usize..).zip(lines) {
        let (text, before) = (narrow(text), numbers.len());
        for (column, symbol) in (1_usize..).zip(text.chars()) {
            let x = numbers.len() - before;
            match symbol {
                '0'..='8' => numbers.push(Some(symbol as u8 - b'0')),
                '.' | '?' | '#' => numbers.push(None),
                'F' | 'f' => {
                    numbers.push(None);
                    flags.push(Cell::new(x as u8, height as u8));
                }
                // Word processors join three dots.
                '…' => numbers.extend([None; 3]),
                _ if symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}') => {}
                '\0' | char::REPLACEMENT_CHARACTER => bail!(NOT_TEXT),
                _ => bail!(
                    "{unit} {line}, column {column}: {symbol:?} is no cell; use 0 to 8, F for a flag, and . ? or # for a covered cell"
                ),
            }
            ensure!(
                numbers.len() - before <= MOST_SIDE,
                "{unit} {line} has more than {MOST_SIDE} cells"
            );
        }
        let cells = numbers.len() - before;
        if cells > 0 {
            ensure!(
                height == 0 || cells == width,
                "{unit} {line} has {cells} cells, but the rows above have {width}"
            );
            ensure!(height < MOST_SIDE, "{unit} {line}: a position has at most {MOST_SIDE} rows");
            (width, height) = (cells, height + 1);
        }
    }
    ensure!(height > 0, "the position is empty");
    let size = Size { width: width as u8, height: height as u8 };
    Ok(Position { view: View::new(size, mines, |cell| numbers[size.index(cell)]), flags })
}
