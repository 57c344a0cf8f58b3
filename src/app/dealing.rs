//! Laying the mines at the first click, which for a no-guess board happens on another thread.

use std::time::Instant;

use super::thinker::Question;
use super::{App, Effect};
use crate::generate::{self, Dealt, NotFound};
use crate::rules::{Action, Deal, Recipe, Rules};

impl App {
    /// The rules for a new game: the options, unless the command line said otherwise.
    pub fn rules(&self) -> Rules {
        let rules = self.settings.rules();
        self.no_guess.map_or(rules, |grade| Rules { deal: Deal::NoGuess, grade, ..rules })
    }

    /// `None` turns no-guess boards off, and `Some(None)` asks for any grade.
    pub fn set_no_guess(&mut self, asked: super::NoGuess) {
        self.no_guess = None;
        self.configure(|settings| {
            (settings.no_guess, settings.grade) = (asked.is_some(), asked.flatten())
        });
    }

    /// Whether a board is being sought. Until it comes, the clock waits and clicks do nothing.
    pub fn is_dealing(&self) -> bool {
        self.is_dealing
    }

    pub(super) fn deal(&mut self, recipe: Recipe, now: Instant) {
        if recipe.deal == Deal::NoGuess {
            self.is_dealing = true;
            self.thinker.ask(Question::Deal(recipe));
        } else {
            self.dealt(recipe, generate::deal(&recipe, &|| true), now);
        }
    }

    pub(super) fn dealt(&mut self, recipe: Recipe, dealt: Result<Dealt, NotFound>, now: Instant) {
        self.is_dealing = false;
        let Ok(dealt) = dealt else {
            self.stop_solver();
            return self.effects.push(Effect::NoBoard(recipe));
        };
        self.effects.extend(dealt.grade.map(Effect::Graded));
        self.playing.lay(recipe, dealt);
        self.perform(Action::Open(Some(recipe.start)), now);
    }

    /// After [`Effect::NoBoard`], if the player agrees and the board still waits.
    pub fn deal_ordinary(&mut self, failed: Recipe, now: Instant) {
        let waits = self.game().needs_layout(Action::Open(Some(failed.start))).is_some();
        if waits && !self.is_dealing && self.game().board() == failed.board {
            let deal = Deal::chosen(false, self.settings.opening);
            self.deal(Recipe { deal, grade: None, ..failed }, now);
        }
    }

    /// Starts the board that a code spells, as practice, and opens its first cell.
    pub fn play_code(&mut self, recipe: Recipe, now: Instant) {
        self.abandon(now);
        self.seed = None;
        self.begin(recipe.board, None);
        self.playing.know_seed(recipe.seed);
        self.deal(recipe, now);
    }
}
