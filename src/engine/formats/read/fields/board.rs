//! Sizes and mine lists, checked.

use super::bytes::Bytes;
use crate::formats::read::{Inconsistency, Result};
use crate::rules::{Cell, Layout, Size};

pub fn size(width: u8, height: u8) -> Result<Size> {
    if width == 0 || height == 0 {
        return Err(Inconsistency::NoCells.into());
    }
    Ok(Size { width, height })
}

/// `cells` must be `count` different cells of the board.
pub fn layout(size: Size, count: usize, cells: impl Iterator<Item = Cell>) -> Result<Layout> {
    let cells: Vec<Cell> = cells.collect();
    if cells.len() != count {
        return Err(Inconsistency::MineCountDiffers.into());
    }
    if !cells.iter().all(|&cell| size.contains(cell)) {
        return Err(Inconsistency::MineOutside.into());
    }
    let layout = Layout::new(size, cells);
    if layout.board().mines() != count {
        return Err(Inconsistency::MineTwice.into());
    }
    Ok(layout)
}

/// Reads `count` pairs of bytes, each of which `cell` turns into a mine's cell.
pub fn mines(
    bytes: &mut Bytes,
    size: Size,
    count: u16,
    cell: impl Fn([u8; 2]) -> Cell,
) -> Result<Layout> {
    let count = usize::from(count);
    if count > size.area() {
        return Err(Inconsistency::TooManyMines.into());
    }
    let (pairs, _) = bytes.take(2 * count)?.as_chunks();
    layout(size, count, pairs.iter().copied().map(cell))
}

/// Reads the width, the height, the number of mines, and each mine's column and row from `origin`.
pub fn listed(bytes: &mut Bytes, origin: u8) -> Result<Layout> {
    let (size, count) = (size(bytes.u8()?, bytes.u8()?)?, bytes.u16()?);
    // One below the origin wraps to 255, which no board contains.
    mines(bytes, size, count, |pair| pair.map(|n| n.wrapping_sub(origin)).into())
}

#[derive(Clone, Copy, Default)]
pub struct LeadingMines {
    pub seen: usize,
    pub stated: usize,
}

/// Counts the mines at the start of a file, if it begins like a board listed from 0.
pub fn leading_mines(file: &[u8]) -> Option<LeadingMines> {
    // Text in UTF-16 would pass for the start of a board of 255 by 254.
    if encoding_rs::Encoding::for_bom(file).is_some() {
        return None;
    }
    let mut bytes = Bytes(file);
    let Ok([width, height, high, low]) = bytes.array() else {
        return Some(LeadingMines::default());
    };
    let (size, count) = (size(width, height).ok()?, usize::from(u16::from_be_bytes([high, low])));
    let (pairs, _) = bytes.0.as_chunks();
    let pairs = &pairs[..count.min(pairs.len())];
    let fits = count <= size.area() && pairs.iter().all(|&pair| size.contains(pair.into()));
    fits.then_some(LeadingMines { seen: pairs.len(), stated: count })
}

/// This many mines in a row do not land on the board by chance.
pub const TELLING_MINES: usize = 8;
