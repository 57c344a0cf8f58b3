//! Boards that pass the player's filter, found ahead of time.
//!
//! They are dealt for the cell that the player began on last, so a click there opens at once. A
//! click elsewhere waits for a search, and the stock moves to that cell. A board stays out of every
//! game and file until its first click, so nothing can show its mines.

use std::collections::VecDeque;

use engine::analysis::{GameId, Picked, Unmet, pick};
use engine::rules::{Board, BoardFilter, Cell, Recipe, Rules};

use super::{Outcome, Phase, Table, Turn, moves};
use crate::app::turn::Lane;

const PICKS: Lane = Lane::latest_only("picks");
/// So many boards are kept ready, as a game may end at its second click.
const BOARDS: usize = 3;

/// How the search stands, while the game on the table needs a picked board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    Searching,
    /// A board is ready for a first click on this cell.
    Ready(Cell),
    Unmet(Unmet),
}

/// What the boards in stock have in common.
#[derive(Clone, Copy, PartialEq)]
struct Order {
    /// Each search puts a seed of its own into this.
    like: Recipe,
    filter: BoardFilter,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Search {
    #[default]
    Idle,
    Running,
    /// The next game tries again, since a rare board can be missed by chance.
    Failed {
        reason: Unmet,
        during: GameId,
    },
}

#[derive(Default)]
pub struct Stock {
    order: Option<Order>,
    boards: VecDeque<Picked>,
    search: Search,
    /// The last first click on a picked board.
    start: Option<(Board, Cell)>,
}

impl Stock {
    pub(super) fn picking(&self) -> Option<Picking> {
        let start = self.order?.like.start;
        Some(match self.search {
            _ if !self.boards.is_empty() => Picking::Ready(start),
            Search::Failed { reason, .. } => Picking::Unmet(reason),
            Search::Idle | Search::Running => Picking::Searching,
        })
    }

    /// Drops what was found for anything else than the next game needs.
    fn follow_order(&mut self, turn: &mut Turn) {
        let (Rules { deal, grade, filter, .. }, board) =
            (turn.facts.rules, turn.facts.settings.board);
        let start = self.start.filter(|&(of, _)| of == board).map(|(_, start)| start);
        let start = start.unwrap_or(board.size().centre());
        let like = Recipe { board, deal, grade, start, seed: 0 };
        let order = filter.map(|filter| Order { like, filter });
        if order != self.order {
            *self = Self { order, start: self.start, ..Self::default() };
            turn.cancel(&[PICKS]);
        }
    }

    fn refill(&mut self, game: GameId, turn: &mut Turn) {
        let may_search = match self.search {
            Search::Idle => self.boards.len() < BOARDS,
            Search::Running => false,
            Search::Failed { during, .. } => during != game,
        };
        let Some(Order { like, filter }) = self.order.filter(|_| may_search) else { return };
        let like = Recipe { seed: turn.dice.any(), ..like };
        self.search = Search::Running;
        turn.start_or_recover(
            PICKS,
            move |job| {
                let found = pick(&like, filter, &|| job.is_wanted());
                job.answer(|table, _| take(table, found));
            },
            |table, _| take(table, Err(Unmet::TooRare { deals: 0 })),
        );
    }
}

fn take(table: &mut Table, found: Result<Picked, Unmet>) {
    table.stock.search = match found {
        Ok(picked) => {
            table.stock.boards.push_back(picked);
            Search::Idle
        }
        Err(reason) => Search::Failed { reason, during: table.id() },
    };
}

/// Answers a first click that waits, and keeps the stock full. It runs after each of the table's
/// turns, so that no change of board, rules or player can skip it.
pub fn follow(table: &mut Table, turn: &mut Turn) {
    let awaited = table.round.awaited_pick.filter(|_| !table.is_frozen());
    if let Some(start) = awaited {
        table.stock.start = Some((table.game().board(), start));
    }
    table.stock.follow_order(turn);
    if awaited.is_some() && table.picking() != Some(Picking::Searching) {
        (table.round.awaited_pick, table.round.phase) = (None, Phase::Fresh);
        match table.picking().and_then(|_| table.stock.boards.pop_front()) {
            Some(Picked { recipe, dealt, .. }) => {
                table.make_move(turn, |round, turn| moves::dealt(round, recipe, Ok(dealt), turn))
            }
            None => turn.report(Outcome::SolverMustStop),
        }
    }
    table.stock.refill(table.id(), turn);
}
