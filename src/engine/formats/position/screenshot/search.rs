//! Which of the grids in a picture is the board. Where the pixels leave doubt, the reading decides.

use super::glyph::InkShape;
use super::grid::{FittedGrid, Side};
use super::look::Appearance;
use super::picture::Screenshot;
use super::repeats::Edges;
use super::{figures, meaning, slab};
use crate::rules::{Shown, Sketch};

/// These bound the time spent on a picture that is full of patterns.
const MOST_GRIDS: usize = 40;
const MOST_REFITS: usize = 3;
const MOST_CELLS: usize = 100_000;

/// A candidate has no board if its cells make no sense as one.
struct Candidate {
    grid: FittedGrid,
    board: Option<Sketch>,
}

struct Search<'a> {
    picture: &'a Screenshot<'a>,
    figures: Vec<(usize, InkShape)>,
    candidates: Vec<Candidate>,
    cells_read: usize,
}

/// Finds the board with the most cells that are sure.
pub fn board(picture: &Screenshot) -> Option<(FittedGrid, Sketch)> {
    let mut search =
        Search { picture, figures: figures::all(), candidates: Vec::new(), cells_read: 0 };
    search.try_ruled_grids();
    search.try_square_cells();
    search.try_slabs();
    let all = &search.candidates;
    // A corner of a board that could not be read must not pass for a board.
    let whole = all.iter().filter(|it| !all.iter().any(|other| it.grid.is_part_of(&other.grid)));
    let boards = whole.filter_map(|it| Some((it.grid, it.board.as_ref()?)));
    let worth = |board: &Sketch| board.cells.len().saturating_sub(3 * board.doubtful.len());
    let (grid, board) = boards.rev().max_by_key(|(_, board)| worth(board))?;
    Some((grid, board.clone()))
}

impl Candidate {
    fn doubts(&self) -> usize {
        self.board.as_ref().map_or(usize::MAX, |board| board.doubtful.len())
    }

    /// Tells whether so many numbers agree that the pitch must be right.
    fn is_convincing(&self) -> bool {
        let cells = self.board.iter().flat_map(|board| &board.cells);
        let numbers = cells.filter(|cell| matches!(cell, Shown::Open(1..))).count();
        numbers / 10 > self.doubts()
    }

    /// Tells whether a number at a side has fewer covered neighbours than it needs.
    fn lacks_cover_at(&self, side: Side) -> bool {
        let Some(Sketch { size, cells, .. }) = &self.board else { return false };
        size.cells().filter(|&cell| self.grid.is_at(side, cell)).any(|cell| {
            let around = size.neighbours(cell).map(|it| cells[size.index(it)]);
            let covered = around.filter(|it| !matches!(it, Shown::Open(_))).count();
            matches!(cells[size.index(cell)], Shown::Open(number) if covered < number.into())
        })
    }
}

impl Search<'_> {
    fn try_ruled_grids(&mut self) {
        let edges = Edges::of(self.picture);
        let (mut seen, mut tries) = (Vec::<FittedGrid>::new(), 0);
        for patch in edges.patches() {
            if tries == MOST_GRIDS || self.cells_read > MOST_CELLS {
                break;
            }
            // The figures on a board can repeat at a pitch of their own.
            let is_taken = |it: &Candidate| it.is_convincing() && it.grid.holds_middle(&patch.area);
            if seen.iter().any(|grid| grid.explains(&patch)) || self.candidates.iter().any(is_taken)
            {
                continue;
            }
            tries += 1;
            let Some(grid) = FittedGrid::around(&patch, self.picture, &edges) else { continue };
            if !seen.iter().any(|other| other.is_like(&grid)) {
                let candidate = self.consider(grid);
                self.candidates.push(candidate);
            }
            seen.push(grid);
        }
    }

    /// Gives the most regular grids a second chance if they did not read well.
    fn try_square_cells(&mut self) {
        let first = self.candidates.iter().take(MOST_REFITS);
        let poor = first.filter(|it| it.doubts() > 0 && !it.is_convincing());
        let grids: Vec<_> = poor.map(|it| it.grid).filter(|it| it.size().is_some()).collect();
        for (grid, axis) in grids.into_iter().flat_map(|grid| [(grid, 0), (grid, 1)]) {
            if self.cells_read <= MOST_CELLS
                && let Some(grid) = grid.squared(self.picture, axis)
            {
                let candidate = self.consider(grid);
                // Enough tries would find a few cells that pass for a board in any picture.
                if candidate.is_convincing() {
                    self.candidates.push(candidate);
                }
            }
        }
    }

    fn try_slabs(&mut self) {
        for slab in slab::slabs(self.picture) {
            let explains = |it: &Candidate| it.doubts() == 0 && it.grid.holds(&slab.area);
            if self.cells_read <= MOST_CELLS
                && !self.candidates.iter().any(explains)
                && let Some(grid) = slab.grid(self.picture)
                && !self.candidates.iter().any(|other| other.grid.is_like(&grid))
            {
                let candidate = self.read(grid);
                self.candidates.push(candidate);
            }
        }
    }

    /// Reads a grid, with its outer lines put right.
    fn consider(&mut self, grid: FittedGrid) -> Candidate {
        let settled = self.settle(grid);
        self.widen(settled)
    }

    /// Reads a grid without its stray lines, unless it makes more sense with them.
    fn settle(&mut self, grid: FittedGrid) -> Candidate {
        let Some(core) = grid.size().and_then(|_| grid.without_strays(self.picture)) else {
            return self.read(grid);
        };
        let core = self.read(core);
        if core.doubts() == 0 {
            return core;
        }
        let whole = self.read(grid);
        if whole.doubts() < core.doubts() { whole } else { core }
    }

    /// Adds a line at each side whose numbers lack mines, if it looks right and supplies them.
    fn widen(&mut self, mut candidate: Candidate) -> Candidate {
        for side in Side::ALL {
            if candidate.lacks_cover_at(side)
                && let Some(grid) = candidate.grid.with_line(side, self.picture)
                && let tiles = grid.tiles(self.picture, side.axis, grid.outermost(side))
                && candidate.grid.palette(self.picture).share(&tiles) >= 0.8
                && let wider = self.read(grid)
                // One number alone is more likely to have been misread.
                && wider.doubts().saturating_add(2) <= candidate.doubts()
            {
                candidate = wider;
            }
        }
        candidate
    }

    fn read(&mut self, grid: FittedGrid) -> Candidate {
        let board = grid.size().and_then(|size| {
            self.cells_read += size.area();
            let look = |cell| Appearance::of(self.picture, grid.square(cell), &self.figures);
            let looks: Vec<Appearance> = size.cells().map(look).collect();
            meaning::read(size, grid.crop(self.picture), &looks)
        });
        Candidate { grid, board }
    }
}
