//! From a choice of chords to moves that a person can follow.
//!
//! Each group of chords needs one click to begin it, and each lone number that no chord reaches
//! needs its own. Any order of these costs the same, so the nearest is always taken next.

use super::clearing::Clearing;
use super::terrain::{PlaceKind, Terrain};
use crate::rules::{Action, Cell};

/// Clears the board with these chords and plain clicks, going on to the nearest move each time.
pub fn moves(terrain: &Terrain, is_chosen: &[bool]) -> Vec<Action> {
    let mut clearing = Clearing::new(terrain);
    let mut ready = Ready(vec![Vec::new(); terrain.width]);
    // One click anywhere in a group begins it. From then on it spreads only by its own chords.
    let is_member = |at: usize| is_chosen[at] || matches!(terrain.kinds[at], PlaceKind::Zero(_));
    let is_alone = |at: usize| !terrain.around(at).into_iter().any(|next| is_chosen[next]);
    for at in terrain.places() {
        if is_member(at) || (terrain.kinds[at] == PlaceKind::Lone && is_alone(at)) {
            ready.add(terrain.cell(at));
        }
    }
    let mut is_begun = vec![false; is_chosen.len()];
    let mut here = Cell::new(0, 0);
    while let Some(cell) = ready.take_nearest(here) {
        let at = terrain.place(cell.x.into(), cell.y.into());
        let mut pending = Vec::from_iter((is_member(at) && !is_begun[at]).then_some(at));
        while let Some(member) = pending.pop() {
            if !std::mem::replace(&mut is_begun[member], true) {
                ready.remove(terrain.cell(member));
                pending.extend(terrain.around(member).into_iter().filter(|&next| is_member(next)));
            }
        }
        if is_chosen[at] && clearing.has_covered_around(at) {
            clearing.chord(at);
        } else {
            clearing.open(at);
        }
        for opened in clearing.changed.drain(..).filter(|&next| is_chosen[next] && next != at) {
            ready.add(terrain.cell(opened));
        }
        here = cell;
    }
    clearing.moves
}

/// The cells where a move can be made: for each column, the rows in order.
struct Ready(Vec<Vec<u8>>);

impl Ready {
    fn add(&mut self, cell: Cell) {
        let rows = &mut self.0[usize::from(cell.x)];
        if let Err(index) = rows.binary_search(&cell.y) {
            rows.insert(index, cell.y);
        }
    }

    fn remove(&mut self, cell: Cell) {
        let rows = &mut self.0[usize::from(cell.x)];
        if let Ok(index) = rows.binary_search(&cell.y) {
            rows.remove(index);
        }
    }

    fn take_nearest(&mut self, here: Cell) -> Option<Cell> {
        let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        let mut best: Option<(u32, Cell)> = None;
        for away in 0..=u8::MAX {
            if best.is_some_and(|(distance, _)| distance <= square(away, 0)) {
                break;
            }
            for x in [here.x.checked_sub(away), here.x.checked_add(away)].into_iter().flatten() {
                let Some(rows) = self.0.get(usize::from(x)) else { continue };
                let below = rows.partition_point(|&y| y < here.y);
                for &y in rows[below.saturating_sub(1)..].iter().take(2) {
                    let distance = square(x, here.x) + square(y, here.y);
                    if best.is_none_or(|(least, _)| distance < least) {
                        best = Some((distance, Cell::new(x, y)));
                    }
                }
            }
        }
        let (_, cell) = best?;
        self.remove(cell);
        Some(cell)
    }
}
