//! The strip below the board: a hint's sentence, or the verdict on a loss.

use slint::SharedString;

use super::frame::Sizer;
use crate::app::{Advice, Picture};
use crate::gui::ui::{MainWindow, Sayings, Verdicts};
use crate::gui::wording::{Wording, reasons};
use crate::rules::{Cell, Credit, Status};
use crate::solver::Hint;

#[derive(Default)]
pub struct Strip {
    /// The first cell that the advice marks.
    hint_at: Option<Cell>,
}

fn sentence(advice: &Advice, picture: Picture, wording: &Wording) -> SharedString {
    let (say, game) = (wording.global::<Sayings>(), picture.table.game());
    match advice {
        Advice::Warning => say.get_warning(),
        Advice::FirstClickIsSafe => say.get_first_click(),
        Advice::Thinking => say.get_thinking(),
        Advice::TooHard => say.get_too_hard(),
        Advice::Idle if game.status() == Status::Lost => say.get_lost(),
        Advice::Idle => match game.credit() {
            Credit::Practice => say.get_practice(),
            Credit::Full if !picture.coach.has_overlay() => say.get_counts(),
            Credit::Full | Credit::Helped => say.get_helped(),
        },
        Advice::Hint(Hint::Cleared, _) => say.get_cleared(),
        Advice::Hint(Hint::Guess(guess), _) => reasons::guess(wording, guess),
        Advice::Hint(Hint::Proof(proof), step) => reasons::proof(wording, proof, *step),
        Advice::Verdict { loss, with_proof } => wording.global::<Verdicts>().invoke_with_keys(
            reasons::moment(wording, loss, *with_proof),
            loss.proof.is_some() && !with_proof,
        ),
    }
}

impl Strip {
    /// The strip grows to hold its text, and goes only with the game.
    pub fn arrange(
        &mut self,
        view: &MainWindow,
        sizer: &mut Sizer,
        picture: Picture,
        wording: &Wording,
    ) {
        let (advice, height) = (picture.advice(), sizer.frame.strip());
        view.set_advice(advice.map(|it| sentence(it, picture, wording)).unwrap_or_default());
        let needed =
            advice.map(|_| (view.get_advice_height() * sizer.frame.screen().scale).ceil() as i32);
        // Unasked, a verdict must not move the face from under the hand. It goes to the menu bar.
        let is_unasked = matches!(advice, Some(Advice::Verdict { with_proof: false, .. }));
        let is_aside = is_unasked && height == 0 && !sizer.has_room_for_strip(needed.unwrap_or(0));
        view.set_advice_aside(is_aside);
        sizer.set_strip(needed.filter(|_| !is_aside).map_or(0, |needed| needed.max(height)));
        let first = picture.marks().first().map(|&(cell, _)| cell);
        if std::mem::replace(&mut self.hint_at, first) != first
            && let Some(cell) = first
        {
            sizer.frame.centre_if_near_edge(cell);
        }
    }
}
