//! ZiNi, plans and wasted clicks, against brute force and reference data.

mod large;
mod map;
mod pick;
mod plan;
mod waste;
mod zini;

use crate::rules::{Action, Cell, Deal, Dice, Entry, Game, Layout, Origin, Rules, Size};

fn random(width: u8, height: u8, mines: usize, seed: u64) -> Layout {
    let (size, mut dice) = (Size { width, height }, Dice::seeded(seed, 0));
    let mut free: Vec<_> = size.cells().collect();
    Layout::new(size, (0..mines).map(|_| free.swap_remove(dice.below(free.len()))))
}

/// Returns a board of the benchmark.
fn dealt(board: &str, seed: u64) -> Layout {
    Deal::Classic.lay(board.parse().unwrap(), Cell::new(0, 0), &mut Dice::seeded(seed, 0))
}

fn played(layout: &Layout, rules: Rules, actions: &[Action]) -> Game {
    let mut game = Game::on(layout.clone(), rules, Origin::Fresh);
    for &action in actions {
        game.apply(Entry { ms: 0, action });
    }
    game
}

/// Returns the lines of a reference file, each with its layout.
fn reference(name: &str) -> Vec<(Layout, serde_json::Value)> {
    let lines = crate::corpus::lines(name);
    assert!(!lines.is_empty());
    let layout = |line: &serde_json::Value| serde_json::from_value(line["rows"].clone()).unwrap();
    lines.into_iter().map(|line| (layout(&line), line)).collect()
}
