//! The hint's part of the render step: its sentence below the board, and its marks on it.

use slint::{ComponentHandle, SharedString};

use super::Gui;
use super::sprites::Sprite;
use super::ui::{Grounds, HintMark, Sayings, Why};
use super::wording::model;
use crate::app::{Advice, Mark, Odds, Step, Tile};
use crate::rules::{Cell, Square, Status};
use crate::solver::{Hint, Proof, Reason, percent};

fn grounds(proof: &Proof) -> Grounds {
    let shows = |n: usize| proof.numbers.get(n).map_or(0, |&(_, number)| number.into());
    let all: Vec<String> =
        proof.numbers.iter().take(4).map(|(_, number)| number.to_string()).collect();
    let (why, left) = match proof.reason {
        Reason::Satisfied => (Why::Satisfied, 0),
        Reason::Full => (Why::Full, 0),
        Reason::OneOne => (Why::OneOne, 0),
        Reason::OneTwo => (Why::OneTwo, 0),
        Reason::OneTwoOne => (Why::OneTwoOne, 0),
        Reason::OneTwoTwoOne => (Why::OneTwoTwoOne, 0),
        Reason::Shared => (Why::Shared, 0),
        Reason::Surplus => (Why::Surplus, 0),
        Reason::Chain => (Why::Chain, 0),
        Reason::Count(left) => match proof.elsewhere() {
            Some(false) => (Why::CountSafe, left as i32),
            Some(true) => (Why::CountMines, left as i32),
            None => (Why::Count, left as i32),
        },
    };
    Grounds {
        why,
        numbers: proof.numbers.len() as i32,
        first: shows(0),
        second: shows(1),
        shown: all.join("-").into(),
        reduced: !proof.found.is_empty(),
        left,
    }
}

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
            Advice::Hint(Hint::Guess { chance, .. }, _) => {
                say.invoke_guess(percent(*chance).into())
            }
            Advice::Hint(Hint::Proof(proof), step) => {
                let (reason, safe, mines) =
                    (say.invoke_why(grounds(proof)), proof.safe.len(), proof.mines.len());
                match step {
                    Step::Where => say.invoke_where(proof.numbers.len() as i32, proof.wrong_flag),
                    Step::Why => say.invoke_why_then(reason),
                    Step::Answer => {
                        say.invoke_answer(reason, safe as i32, mines as i32, proof.wrong_flag)
                    }
                }
            }
        }
    }

    /// The strip grows to hold its text, and goes only with the game.
    pub(super) fn render_sentence(&mut self) {
        let sentence = self.app.advice().map(|advice| self.sentence(advice));
        self.main.set_advice(sentence.clone().unwrap_or_default());
        let needed = sentence
            .map(|_| (self.main.get_advice_height() * self.frame.screen().scale).ceil() as i32);
        self.set_strip(needed.map_or(0, |needed| needed.max(self.frame.strip())));
        let first = self.app.marks().first().map(|&(cell, _)| cell);
        if std::mem::replace(&mut self.shown.hint_at, first) != first
            && let Some(cell) = first
        {
            self.frame.centre_if_near_edge(cell);
        }
    }

    pub(super) fn render_marks(&mut self) -> bool {
        let (at, origin) = (self.frame.geometry(), self.frame.origin());
        let in_view = |(cell, mark): (Cell, _)| {
            // Without a flag to show it, a found mine is drawn as one.
            let is_bare = mark == Mark::Found && self.app.game().square(cell) != Square::Flag;
            let sprite = if is_bare {
                Sprite::Tile(Tile::Odds(Odds::Mine, false))
            } else {
                Sprite::Mark(mark)
            };
            Some((at.place_of(cell, origin)?, sprite))
        };
        let marks: Vec<_> = self.app.marks().into_iter().filter_map(in_view).collect();
        if self.shown.marks.as_ref() == Some(&marks) {
            return false;
        }
        self.main.set_marks(model(marks.iter().map(|&(place, sprite)| HintMark {
            across: place.x.into(),
            down: place.y.into(),
            image: self.shown.grid.sprites.square(sprite, at.scale.cell),
        })));
        self.shown.marks = Some(marks);
        true
    }
}
