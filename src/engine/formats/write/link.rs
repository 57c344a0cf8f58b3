//! A board as a link of PTTACG's ZiNi calculator, in the spelling of LlamaSweeper.

use crate::rules::{Layout, Size};

/// Each character of a link's mines stands for this many cells.
pub const LINK_CELLS: usize = 5;
pub const LINK_LEVELS: [(&str, Size); 3] = [
    ("1", Size { width: 9, height: 9 }),
    ("2", Size { width: 16, height: 16 }),
    ("3", Size { width: 30, height: 16 }),
];
const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";

/// Returns `?b=SIZE&m=MINES`, to stand alone or to end a site's address.
pub fn link(layout: &Layout) -> String {
    let size = layout.board().size();
    let mut digits = vec![0; size.area().div_ceil(LINK_CELLS)];
    for index in size.cells().filter(|&cell| layout.is_mine(cell)).map(|cell| size.index(cell)) {
        digits[index / LINK_CELLS] |= 0x10 >> (index % LINK_CELLS);
    }
    let mines: String = digits.into_iter().map(|digit: usize| char::from(DIGITS[digit])).collect();
    format!("?b={}&m={mines}", spell(size))
}

fn spell(size @ Size { width, height }: Size) -> String {
    match LINK_LEVELS.iter().find(|&&(_, level)| level == size) {
        Some(&(number, _)) => number.into(),
        // Readers part the digits in the middle, which would make 91 by 20 of 9 by 120.
        None if width < 10 && height >= 100 => format!("{width:02}{height}"),
        None => format!("{width}{height:0digits$}", digits = width.to_string().len()),
    }
}
