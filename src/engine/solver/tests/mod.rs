//! The solver against brute force and reference positions, and the positions that its tests share.

mod chances;
pub mod checker;
mod fair;
mod hints;
mod proofs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::{Board, Deal, Dice, Layout};

/// Returns a view such as `.../121`, where `.` and `F` are covered, and the cells with `F`.
pub fn position(rows: &str, mines: usize) -> (View, Vec<Cell>) {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let size = Size { width: rows[0].len() as u8, height: rows.len() as u8 };
    let symbol = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let view =
        View::new(size, mines, |cell| symbol(cell).is_ascii_digit().then(|| symbol(cell) - b'0'));
    (view, size.cells().filter(|&cell| symbol(cell) == b'F').collect())
}

/// A layout, and a view of it in which each safe cell is open with the chance `open` in 10.
pub fn scattered(board: Board, seed: u64, open: usize) -> (Layout, View) {
    let mut dice = Dice::seeded(seed, 0);
    let layout = Deal::Classic.lay(board, Cell::new(0, 0), &mut dice);
    let view = View::new(board.size(), board.mines(), |cell| {
        (dice.below(10) < open && !layout.is_mine(cell)).then(|| layout.number(cell))
    });
    (layout, view)
}

/// Makes positions that are small enough to list every layout.
fn small_positions() -> impl Strategy<Value = (Layout, View)> {
    let position = |(width, height, mines, seed, open): (u32, u32, u32, u64, usize)| {
        scattered(Board::new(width, height, mines.min(width * height - 1)).unwrap(), seed, open)
    };
    let is_small = |(_, view): &(Layout, View)| covered(view).len() <= 15;
    (2..7_u32, 2..5_u32, 1..9_u32, any::<u64>(), 2..8_usize)
        .prop_map(position)
        .prop_filter("too large", is_small)
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn covered(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| view.number(cell).is_none()).collect()
}

pub fn set_of(view: &View, cells: impl IntoIterator<Item = Cell>) -> u32 {
    let covered = covered(view);
    cells
        .into_iter()
        .filter_map(|cell| covered.iter().position(|&other| other == cell))
        .map(|bit| 1 << bit)
        .sum()
}

/// Lists by brute force every set of covered cells that fits these numbers, and the count if
/// `counting`.
pub fn layouts(view: &View, numbers: &[Cell], counting: bool) -> Vec<u32> {
    let rule = |&cell: &Cell| {
        (set_of(view, view.size().neighbours(cell)), u32::from(view.number(cell).unwrap()))
    };
    let mut rules: Vec<(u32, u32)> = numbers.iter().map(rule).collect();
    rules.extend(counting.then_some((u32::MAX, view.mines() as u32)));
    let fits = |set: &u32| rules.iter().all(|&(cells, mines)| (set & cells).count_ones() == mines);
    (0..1 << covered(view).len()).filter(fits).collect()
}

pub fn all_numbers(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| view.number(cell).is_some()).collect()
}
