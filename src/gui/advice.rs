//! The strip below the board: a hint's sentence, or the verdict on a loss.

use slint::{ComponentHandle, SharedString};

use super::ui::{Sayings, Verdicts};
use super::{Gui, reasons};
use crate::app::Advice;
use crate::rules::Status;
use crate::solver::Hint;

impl Gui {
    fn sentence(&self, advice: &Advice) -> SharedString {
        let (say, game) = (self.main.global::<Sayings>(), self.app.game());
        match advice {
            Advice::Warning => say.get_warning(),
            Advice::FirstClickIsSafe => say.get_first_click(),
            Advice::Thinking => say.get_thinking(),
            Advice::TooHard => say.get_too_hard(),
            Advice::Idle if game.status() == Status::Lost => say.get_lost(),
            Advice::Idle if game.record().practice => say.get_practice(),
            Advice::Idle if game.was_helped() || self.app.has_overlay() => say.get_helped(),
            Advice::Idle => say.get_counts(),
            Advice::Hint(Hint::Cleared, _) => say.get_cleared(),
            Advice::Hint(Hint::Guess(guess), _) => reasons::guess(&self.main, guess),
            Advice::Hint(Hint::Proof(proof), step) => reasons::proof(&self.main, proof, *step),
            Advice::Verdict { loss, with_proof } => {
                let verdict = reasons::moment(&self.main, loss, *with_proof);
                self.main
                    .global::<Verdicts>()
                    .invoke_with_keys(verdict, loss.proof.is_some() && !with_proof)
            }
        }
    }

    /// The strip grows to hold its text, and goes only with the game.
    pub(super) fn render_sentence(&mut self) {
        let sentence = self.app.advice().map(|advice| self.sentence(advice));
        self.main.set_advice(sentence.clone().unwrap_or_default());
        let needed = sentence
            .map(|_| (self.main.get_advice_height() * self.frame.screen().scale).ceil() as i32);
        // Unasked, a verdict must not move the face from under the hand. It goes to the menu bar.
        let is_unasked =
            matches!(self.app.advice(), Some(Advice::Verdict { with_proof: false, .. }));
        let is_aside =
            is_unasked && self.frame.strip() == 0 && !self.has_room_for_strip(needed.unwrap_or(0));
        self.main.set_advice_aside(is_aside);
        self.set_strip(
            needed.filter(|_| !is_aside).map_or(0, |needed| needed.max(self.frame.strip())),
        );
        let first = self.app.marks().first().map(|&(cell, _)| cell);
        if std::mem::replace(&mut self.shown.hint_at, first) != first
            && let Some(cell) = first
        {
            self.frame.centre_if_near_edge(cell);
        }
    }
}
