//! What is said below the board, in the example and in the puzzles that only lessons have.

use engine::analysis::Lesson;
use engine::analysis::teaching::{ChordStart, Ground};
use markup::{LessonWords, PuzzleWords, Speech, Tone};
use slint::SharedString;

use crate::app::{Attempt, Choosing, ChordSlip, Chording};
use crate::gui::wording::Wording;

pub struct Comment {
    pub tone: Tone,
    pub headline: SharedString,
    pub text: SharedString,
}

impl Comment {
    pub fn plain(sentence: Option<SharedString>) -> Self {
        Self { tone: Tone::Plain, headline: sentence.unwrap_or_default(), text: "".into() }
    }

    pub fn on_choice(wording: &Wording, lesson: Lesson, choosing: &Choosing) -> Self {
        let (say, usual) = (wording.global::<LessonWords>(), wording.global::<PuzzleWords>());
        let Some(ground) = choosing.ground() else {
            let (headline, nudge) = match lesson {
                Lesson::Opening => (say.get_ask_opening(), say.get_opening_nudge()),
                Lesson::FiftyFifty => (say.get_ask_fifty_fifty(), say.get_fifty_fifty_nudge()),
                _ => (say.get_ask_guess(), say.get_guess_nudge()),
            };
            return if choosing.is_nudged() {
                Self { tone: Tone::Hint, headline, text: nudge }
            } else {
                Self { tone: Tone::Plain, headline, text: usual.get_how_to_pick() }
            };
        };
        let reason = match ground {
            Ground::Neighbours(3) => say.get_corner(),
            Ground::Neighbours(_) => say.get_not_a_corner(),
            Ground::Beside { mines, cells, .. } => say.invoke_beside(mines as i32, cells as i32),
            Ground::Away { mines, cells } => say.invoke_away(mines as i32, cells as i32),
            Ground::Sealed => say.get_sealed(),
            Ground::Teller(_) => say.get_teller(),
        };
        let (tone, headline) = match choosing.attempt() {
            Attempt::Solved => (Tone::Right, usual.get_right()),
            Attempt::GivenUp => (Tone::Hint, usual.get_answer()),
            Attempt::Open | Attempt::Failed => (Tone::Wrong, say.get_not_best()),
        };
        let more = match choosing.attempt() {
            Attempt::Open => usual.get_try_again(),
            _ if choosing.choice.odds.is_some() => say.get_true_risks(),
            _ => SharedString::new(),
        };
        Self { tone, headline, text: wording.global::<Speech>().invoke_joined(reason, more) }
    }

    pub fn on_chord(wording: &Wording, chording: &Chording) -> Self {
        let (say, usual) = (wording.global::<LessonWords>(), wording.global::<PuzzleWords>());
        let question = match chording.task.start {
            ChordStart::Ready => say.get_ask_chord(),
            ChordStart::FlagMissing => say.get_ask_flag_and_chord(),
            ChordStart::FlagWrong => say.get_ask_mend_and_chord(),
        };
        let (tone, headline, text) = match (chording.attempt(), chording.slip()) {
            (Attempt::Solved, _) => (Tone::Right, usual.get_right(), say.get_chorded()),
            (Attempt::Failed, _) => (Tone::Wrong, say.get_exploded(), say.get_trusted_wrong_flag()),
            (Attempt::GivenUp, _) => (Tone::Hint, usual.get_answer(), say.get_chord_answer()),
            (_, Some(ChordSlip::NotANumber)) => (Tone::Hint, question, say.get_not_a_number()),
            (_, Some(ChordSlip::FlagsDiffer)) => (Tone::Hint, question, say.get_flags_differ()),
            _ if chording.is_nudged() => (Tone::Hint, question, say.get_chord_nudge()),
            _ => (Tone::Plain, question, say.get_how_to_chord()),
        };
        Self { tone, headline, text }
    }
}
