//! A whole game as one still board, with every click marked.

use std::collections::HashSet;

use engine::analysis::{Click, ClickMap, Waste, WasteKind, judged_clicks};
use engine::rules::{Action, Cell, Game, Record, Square, Status};

use crate::app::Tile;

pub struct Still {
    pub map: ClickMap,
    clicks: Vec<Click>,
    end: Game,
    /// The flags that were set in play. A win adds the rest, which cost no click.
    flags: HashSet<Cell>,
}

impl Still {
    pub(super) fn of(record: &Record) -> Self {
        let (mut end, mut flags) = (Game::before(record), HashSet::new());
        for &entry in &record.entries {
            end.apply(entry);
            let is_flagging = matches!(entry.action, Action::Mark(_) | Action::FlagAround(_));
            if end.status() == Status::Won && !is_flagging {
                break;
            }
            for &cell in end.touched() {
                match end.square(cell) {
                    Square::Flag => flags.insert(cell),
                    _ => flags.remove(&cell),
                };
            }
        }
        let clicks = judged_clicks(record);
        Self { map: ClickMap::of(&clicks), clicks, end, flags }
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tile_during(&self.end, cell)
    }

    /// Returns a cell's tile at some moment of the same game.
    pub fn tile_during(&self, game: &Game, cell: Cell) -> Tile {
        match Tile::of(game, cell, None) {
            Tile::Flag if !self.flags.contains(&cell) => Tile::Covered,
            tile => tile,
        }
    }

    /// Lists and maps the wasted clicks of one kind, or else of all.
    pub(super) fn wastes(&self, kind: Option<WasteKind>) -> (Vec<Waste>, ClickMap) {
        let is_wanted = |waste: Waste| kind.is_none_or(|kind| kind == waste.kind);
        let wanted = || self.clicks.iter().filter(|click| click.waste().is_some_and(is_wanted));
        (wanted().filter_map(Click::waste).collect(), ClickMap::of(wanted()))
    }
}
