//! Real proofs of every kind, for the tests of their wording.

use engine::rules::{Board, Cell, Deal, Dice, View};
use engine::solver::{Proof, Prover};

/// Returns the proof of every certain cell on small boards whose open cells are scattered.
pub fn all() -> Vec<Proof> {
    let mut proofs = Vec::new();
    for seed in 0..400 {
        let board = Board::new(6 + seed % 4, 5 + seed % 3, 7 + seed % 9).unwrap();
        let (mut dice, corner) = (Dice::seeded(seed.into(), 0), Cell::new(0, 0));
        let layout = Deal::Classic.lay(board, corner, &mut dice);
        let view = View::new(board.size(), board.mines(), |cell| {
            let is_open = dice.below(10) < 3 + seed as usize % 3 && !layout.is_mine(cell);
            is_open.then(|| layout.number(cell))
        });
        proofs.extend(of(&view));
    }
    // Scattered numbers hardly ever make a 1-2-2-1. Every number of this one is reduced.
    let (rows, board) = (["....", "3553", "....", "2332"], Board::new(4, 4, 6).unwrap());
    proofs.extend(of(&View::new(board.size(), board.mines(), |cell| {
        let symbol = rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
        symbol.is_ascii_digit().then(|| symbol - b'0')
    })));
    proofs
}

fn of(view: &View) -> Vec<Proof> {
    let mut prover = Prover::new(view, &[], Cell::new(0, 0)).unwrap();
    prover.finish();
    prover.batches().iter().filter_map(|cells| prover.proof_of(cells)).collect()
}
