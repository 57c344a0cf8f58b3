//! Where a game's clicks fell, and how many there were of each kind.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use super::waste::{Click, ClickKind, WasteKind};
use crate::rules::Cell;

/// The clicks of one kind on one cell. All its wasted clicks make one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cell: Cell,
    /// The kind and the entry are those of the first click.
    pub kind: ClickKind,
    pub entry: usize,
    pub clicks: u32,
}

#[derive(Clone, Debug, Default)]
pub struct ClickMap {
    spots: Vec<Spot>,
    cells: HashSet<Cell>,
    counts: HashMap<ClickKind, u32>,
}

impl ClickMap {
    pub fn of<'a>(clicks: impl IntoIterator<Item = &'a Click>) -> Self {
        let (mut map, mut places) = (Self::default(), HashMap::new());
        for &Click { entry, cell, kind } in clicks {
            *map.counts.entry(kind).or_default() += 1;
            if let Some(cell) = cell {
                let place = *places.entry((cell, discriminant(&kind))).or_insert(map.spots.len());
                if place == map.spots.len() {
                    map.spots.push(Spot { cell, kind, entry, clicks: 0 });
                }
                map.spots[place].clicks += 1;
                map.cells.insert(cell);
            }
        }
        map
    }

    /// Returns the spots in order of entry.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }

    pub fn count(&self, kind: ClickKind) -> u32 {
        self.counts.get(&kind).copied().unwrap_or(0)
    }

    pub fn wasted(&self) -> u32 {
        WasteKind::ALL.into_iter().map(|kind| self.count(ClickKind::Wasted(kind))).sum()
    }

    pub fn total(&self) -> u32 {
        self.counts.values().sum()
    }
}
