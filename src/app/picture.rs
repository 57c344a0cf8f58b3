//! The board as it is seen: the game on the table, under what the coach lays over it.

use engine::rules::{Cell, Pressed, Status};
use engine::solver::Hint;

use super::coach::Coach;
use super::table::Table;
use super::{Advice, Face, Mark, Marks, Phase, ProofCursor, Tile, marks};
use crate::store::Settings;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub table: &'a Table,
    pub coach: &'a Coach,
    pub settings: &'a Settings,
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
            _ => marks::all(self.table.game().awaited_start().as_slice(), Mark::Safe).collect(),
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
        let shows_proof = matches!(self.advice(), Some(Advice::Verdict(_, ProofCursor(Some(_)))));
        // A proof speaks of the numbers as they are.
        let is_plain =
            !phase.is_live() || matches!(self.advice(), Some(Advice::Hint(Hint::Proof(_), _)));
        move |cell| match (shows_proof, phase.is_paused()) {
            (true, _) => Tile::before_loss(game, cell),
            (_, true) => Tile::Covered,
            _ => {
                let tile = Tile::of(game, cell, pressed)
                    .under_overlay(odds.and_then(|odds| odds.chance(cell)));
                if is_plain { tile } else { tile.assisted(game, cell, self.settings) }
            }
        }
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
