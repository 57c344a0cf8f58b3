//! Sizes and mine lists, checked.

use super::bytes::Bytes;
use super::{ReadError, Result};
use crate::rules::{Cell, Layout, Size};

pub fn size(width: u8, height: u8) -> Result<Size> {
    if width == 0 || height == 0 {
        return Err(ReadError::Inconsistent("the board has no cells"));
    }
    Ok(Size { width, height })
}

/// `cells` must be `count` different cells of the board.
pub fn layout(size: Size, count: usize, cells: impl Iterator<Item = Cell>) -> Result<Layout> {
    let cells: Vec<Cell> = cells.collect();
    if cells.len() != count {
        return Err(ReadError::Inconsistent("the number of mines differs from the layout's"));
    }
    if !cells.iter().all(|&cell| size.contains(cell)) {
        return Err(ReadError::Inconsistent("a mine lies outside the board"));
    }
    let layout = Layout::new(size, cells);
    if layout.board().mines() != count {
        return Err(ReadError::Inconsistent("a mine is listed twice"));
    }
    Ok(layout)
}

/// `count` pairs of bytes, each of which `cell` reads.
pub fn mines(
    bytes: &mut Bytes,
    size: Size,
    count: u16,
    cell: impl Fn([u8; 2]) -> Cell,
) -> Result<Layout> {
    let count = usize::from(count);
    if count > size.area() {
        return Err(ReadError::Inconsistent("there are more mines than cells"));
    }
    let (pairs, _) = bytes.take(2 * count)?.as_chunks();
    layout(size, count, pairs.iter().copied().map(cell))
}

/// Width, height, number of mines, then each mine's column and row, counted from `origin`.
pub fn listed(bytes: &mut Bytes, origin: u8) -> Result<Layout> {
    let (size, count) = (size(bytes.u8()?, bytes.u8()?)?, bytes.u16()?);
    // One below the origin wraps to 255, which no board contains.
    mines(bytes, size, count, |pair| pair.map(|n| n.wrapping_sub(origin)).into())
}

/// If the file begins like a board listed from 0: how many mines it shows, and of how many.
pub fn leading_mines(file: &[u8]) -> Option<(usize, usize)> {
    // Text in UTF-16 would pass for the start of a board of 255 by 254.
    if encoding_rs::Encoding::for_bom(file).is_some() {
        return None;
    }
    let mut bytes = Bytes(file);
    let Ok([width, height, high, low]) = bytes.array() else { return Some((0, 0)) };
    let (size, count) = (size(width, height).ok()?, usize::from(u16::from_be_bytes([high, low])));
    let (pairs, _) = bytes.0.as_chunks();
    let pairs = &pairs[..count.min(pairs.len())];
    let fits = count <= size.area() && pairs.iter().all(|&pair| size.contains(pair.into()));
    fits.then_some((pairs.len(), count))
}

/// This many mines in a row do not land on the board by chance.
pub const TELLING_MINES: usize = 8;
