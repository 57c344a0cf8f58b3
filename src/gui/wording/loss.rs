//! What is said of the move that has just lost: a title, and one sentence that says why.

use engine::analysis::{Finding, Lesson, Moment};
use engine::rules::Guesses;
use engine::solver::{GuessReason, Proof};
use markup::{Losses, Sayings, Verdicts};
use slint::SharedString;

use super::Wording;
use super::reasons::{percent, subject_of};

/// Returns the title and the sentence.
pub fn message(wording: &Wording, loss: &Moment, guesses: Guesses) -> (SharedString, SharedString) {
    let say = wording.global::<Losses>();
    let (pattern, ticks) =
        (subject_of(&say, loss.proof.as_ref().map(Proof::pattern)), loss.safe_nearby.len() as i32);
    let is_reduced = loss.lesson() == Some(Lesson::Reduction);
    let pattern = if is_reduced { say.invoke_reduced(pattern) } else { pattern };
    match loss.finding {
        Finding::Mistake => (say.get_mistake(), say.invoke_shows_mine(pattern, ticks)),
        Finding::WrongFlag(ref flags) => {
            (say.get_wrong_flag(), say.invoke_trusted(flags.len() as i32))
        }
        Finding::Needless { .. } => {
            let mut why = say.invoke_shows_safe(pattern, ticks);
            if guesses == Guesses::Strict {
                why = wording.global::<Verdicts>().invoke_under_strict_rules(why);
            }
            (say.get_needless(), why)
        }
        Finding::Poor { risk, win, best, .. } => {
            let why = if let (Some(win), GuessReason::Endgame { win: better }) = (win, best.reason)
            {
                say.invoke_wins_less(percent(win), percent(better))
            } else {
                say.invoke_riskier(percent(risk), percent(best.chance))
            };
            (say.get_poor(), why)
        }
        Finding::Fair { risk } => (say.get_bad_luck(), say.invoke_as_good(percent(risk))),
        Finding::Fishing { risk } => {
            (say.get_bad_luck(), wording.global::<Verdicts>().invoke_fishing(percent(risk)))
        }
        Finding::Sound | Finding::Forgiven | Finding::TooHard => {
            (say.get_unjudged(), wording.global::<Sayings>().get_too_hard())
        }
    }
}
