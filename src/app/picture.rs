//! The board as it is seen: the game on the table, under what the coach lays over it.

use std::time::Instant;

use engine::analysis::GameId;
use engine::rules::{Action, Cell, Pressed, Square, Status};
use engine::solver::Hint;

use super::coach::Coach;
use super::table::Table;
use super::{Advice, Face, Mark, Marks, Phase, Picking, ProofCursor, Start, Tile, marks};
use crate::store::Settings;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub table: &'a Table,
    pub coach: &'a Coach,
    pub settings: &'a Settings,
}

/// What a front end must know to animate the moves of a game, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub game: GameId,
    /// The last thing done was an undo.
    pub is_undone: bool,
    pub ending: Option<Ending>,
}

/// How a game ended, and on which cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win(Cell),
    Loss(Cell),
}

impl<'a> Picture<'a> {
    pub fn advice(self) -> Option<&'a Advice> {
        self.coach.advice().filter(|_| !self.table.phase().is_paused())
    }

    /// What the advice lays over the board.
    pub fn marks(self) -> Marks {
        match self.advice() {
            Some(Advice::Hint(hint, walk)) => marks::of_hint(hint, *walk),
            Some(Advice::Verdict(loss, walk)) => marks::of_loss(loss, *walk),
            Some(Advice::Start) => vec![(Start::of(self.table.game()).cell, Mark::Safe)],
            _ => marks::all(self.ticked_start().as_slice(), Mark::Safe).collect(),
        }
    }

    /// The cell that a daily board must be begun on, or that a picked board is ready for.
    fn ticked_start(self) -> Option<Cell> {
        match self.table.picking() {
            Some(Picking::Ready(start)) => Some(start),
            _ => self.table.game().awaited_start(),
        }
    }

    /// The tile of any cell. During a pause they all look covered.
    pub fn tiles(self) -> impl Fn(Cell) -> Tile {
        let (game, phase) = (self.table.game(), self.table.phase());
        let pressed = self.table.pointer().map(|at| (at, self.table.pressed(self.settings)));
        // Marks would hide the percentages.
        let has_step =
            matches!(self.advice(), Some(Advice::Hint(Hint::Proof(_), ProofCursor(Some(_)))));
        let odds = self.coach.odds().filter(|_| phase.is_live() && !has_step);
        let (shows_proof, start) = (self.shows_proof_of_loss(), self.ticked_start());
        // A proof speaks of the numbers as they are.
        let is_plain =
            !phase.is_live() || matches!(self.advice(), Some(Advice::Hint(Hint::Proof(_), _)));
        move |cell| match (shows_proof, phase.is_paused()) {
            (true, _) => Tile::before_loss(game, cell),
            (_, true) => Tile::Covered,
            _ => {
                // The cell to begin on has a tick, and is safe whatever the odds say.
                let odds = odds.filter(|_| start != Some(cell));
                let tile = Tile::of(game, cell, pressed)
                    .under_overlay(odds.and_then(|odds| odds.chance(cell)));
                if is_plain { tile } else { tile.assisted(game, cell, self.settings) }
            }
        }
    }

    fn shows_proof_of_loss(self) -> bool {
        matches!(self.advice(), Some(Advice::Verdict(_, ProofCursor(Some(_)))))
    }

    /// There is none while a pause or a proof shows something else than the game as it stands.
    pub fn course(self) -> Option<Course> {
        if self.table.phase().is_paused() || self.shows_proof_of_loss() {
            return None;
        }
        let game = self.table.game();
        let mut touched = game.touched().iter().copied();
        let ending = match game.status() {
            Status::Won => touched.next().map(Ending::Win),
            Status::Lost => touched.find(|&it| game.square(it) == Square::Hit).map(Ending::Loss),
            Status::Ready | Status::Playing => None,
        };
        let is_undone = game.record().entries.last().is_some_and(|it| it.action == Action::Undo);
        Some(Course { game: self.table.id(), is_undone, ending })
    }

    /// Whether the time, and all that it could be worked out from, is kept from the player.
    pub fn hides_time(self) -> bool {
        self.settings.hide_clock && self.table.phase() != Phase::Over
    }

    /// What the clock shows, unless it is hidden.
    pub fn seconds(self, now: Instant) -> Option<u32> {
        (!self.hides_time()).then(|| self.table.seconds(now))
    }

    pub fn face(self) -> Face {
        match self.table.phase() {
            Phase::Over if self.table.game().status() == Status::Won => Face::Cool,
            Phase::Over => Face::Dead,
            Phase::Paused | Phase::Hidden => Face::Asleep,
            Phase::Dealing => Face::Worried,
            _ if self.table.awaits_a_ruling() => Face::Worried,
            _ if self.table.pressed(self.settings) != Pressed::Nothing => Face::Worried,
            Phase::Fresh | Phase::Playing => Face::Smile,
        }
    }
}
