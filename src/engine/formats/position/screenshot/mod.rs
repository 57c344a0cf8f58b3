//! The board in a screenshot: where its grid is, what each cell looks like, and what that means.
//!
//! The size of a cell comes from edges that `repeats` finds across and down, or from a `slab` of
//! merged cells. The `grid` grows until its rows end, leaving out a header. Each cell's `look` is
//! compared with `figures` in several forms and weights, and `meaning` chooses among the readings.

mod counter;
mod figures;
mod glyph;
mod grid;
mod look;
mod meaning;
mod picture;
mod repeats;
mod search;
mod slab;
mod tile;

use super::decode::check_size;
use super::error::PositionError;
use crate::rules::{Board, Cell, Crop, Sketch};
use crate::solver;
use picture::Screenshot;

/// `rgba` has four bytes a pixel, row by row.
pub fn read_pixels(width: usize, height: usize, rgba: &[u8]) -> Result<Sketch, PositionError> {
    check_size(width, height)?;
    if rgba.len() != width * height * 4 {
        return Err(PositionError::BadPicture);
    }
    if width.min(height) < repeats::LEAST_PITCH * grid::LEAST_SIDE {
        return Err(PositionError::NoBoard);
    }
    let picture = Screenshot { width, height, rgba };
    let (grid, mut sketch) = search::board(&picture).ok_or(PositionError::NoBoard)?;
    let [left, top] = grid.square(Cell::new(0, 0)).corner;
    let [right, bottom] = grid.square(Cell::new(sketch.size.width, sketch.size.height)).corner;
    let board = counter::Bounds { across: left..right, down: top..bottom };
    sketch.mines = counter::read_mines(width, height, rgba, &board, &sketch);
    // A counter is believed only if the board is whole.
    if sketch.mines.is_some() || is_a_whole_expert_board(&sketch) {
        sketch.crop = Crop::default();
    }
    Ok(sketch)
}

/// A smaller standard board may well be a part of Expert, but Expert is hardly a part of another.
fn is_a_whole_expert_board(sketch: &Sketch) -> bool {
    Board::standard_mines(sketch.size) >= Some(Board::EXPERT.mines())
        && !sketch.crop.is_evident
        && solver::conflict(&sketch.view(0)).is_empty()
}
