//! The board in a screenshot: where its grid is, what each cell looks like, and what that means.

mod counter;
mod figures;
mod glyph;
mod grid;
mod look;
mod meaning;
mod picture;
mod repeats;

use super::decode::check_size;
use super::error::PositionError;
use crate::rules::{Cell, Sketch};
use grid::FittedGrid;
use look::Appearance;
use picture::Screenshot;
use repeats::Edges;

/// These bound the time spent on a picture that is full of patterns.
const MOST_GRIDS: usize = 40;
const MOST_CELLS: usize = 100_000;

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
    let (edges, figures) = (Edges::of(&picture), figures::all());
    let (mut seen, mut boards, mut tries, mut cells) = (Vec::<FittedGrid>::new(), Vec::new(), 0, 0);
    for patch in edges.patches() {
        if tries == MOST_GRIDS || cells > MOST_CELLS {
            break;
        }
        if seen.iter().any(|grid| grid.explains(&patch)) {
            continue;
        }
        tries += 1;
        let Some(grid) = FittedGrid::around(&patch, &picture, &edges) else { continue };
        if let Some(size) = grid.size().filter(|_| !seen.iter().any(|other| other.is_like(&grid))) {
            let look = |cell| Appearance::of(&picture, grid.square(cell), &figures);
            let looks: Vec<Appearance> = size.cells().map(look).collect();
            boards.extend(meaning::read(size, &looks).map(|board| (grid, board)));
            cells += size.area();
        }
        seen.push(grid);
    }
    let worth = |board: &Sketch| board.cells.len().saturating_sub(3 * board.doubtful.len());
    // A corner of a board that could not be read must not pass for a board.
    boards.retain(|(grid, _)| !seen.iter().any(|other| grid.is_part_of(other)));
    let likeliest = boards.into_iter().rev().max_by_key(|(_, board)| worth(board));
    let (grid, mut sketch) = likeliest.ok_or(PositionError::NoBoard)?;
    let [left, top] = grid.square(Cell::new(0, 0)).corner;
    let [right, bottom] = grid.square(Cell::new(sketch.size.width, sketch.size.height)).corner;
    let board = counter::Bounds { across: left..right, down: top..bottom };
    sketch.mines = counter::read_mines(width, height, rgba, &board, &sketch);
    Ok(sketch)
}
