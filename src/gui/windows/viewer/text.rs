//! What the viewer says below its board.

use markup::{Clicking, Verdicts};
use slint::SharedString;

use crate::app::{Lens, Next, Playback, Stop, Viewer};
use crate::gui::wording::{Wording, clicks, reasons};

/// Sums up the whole game.
pub fn summary(wording: &Wording, viewer: &Viewer, game: &Playback) -> SharedString {
    let (say, verdicts) = (wording.global::<Clicking>(), wording.global::<Verdicts>());
    let counts = clicks::counts(&game.outcome(), viewer.fewest());
    match (viewer.lens(), &game.review, &game.wastes) {
        (Lens::Plan, ..) if viewer.fewest().is_some() => say.invoke_plan(counts),
        (Lens::Review | Lens::Waste, ..) if game.replay().record.entries.is_empty() => {
            say.invoke_marks(counts)
        }
        (Lens::Review, Some(review), _) => reasons::headline(wording, review),
        (Lens::Review, None, _) => verdicts.get_reviewing(),
        (Lens::Waste, _, Some(wastes)) => verdicts
            .invoke_joined(say.invoke_sentence(counts), say.invoke_wasted(wastes.len() as i32)),
        (Lens::Waste | Lens::Plan, ..) => say.get_counting(),
    }
}

/// Comments on the moment that the replay has come to.
pub fn comment(wording: &Wording, playback: &Playback) -> SharedString {
    let say = wording.global::<Clicking>();
    match (playback.lens, playback.stop()) {
        (Lens::Review, _) => review(wording, playback),
        (Lens::Plan, _) => say.get_plan_note(),
        (Lens::Waste, Some(Stop::Waste(waste))) => clicks::waste(wording, waste.kind),
        (Lens::Waste, _) if playback.wastes.as_ref().is_none_or(Vec::is_empty) => {
            SharedString::new()
        }
        (Lens::Waste, _) => say.get_invitation(),
    }
}

fn review(wording: &Wording, playback: &Playback) -> SharedString {
    let say = wording.global::<Verdicts>();
    match playback.next() {
        Some(Next::Moment(moment)) if playback.walk().0.is_some() => {
            reasons::moment(wording, moment, playback.walk())
        }
        Some(Next::Moment(moment)) => {
            let (risks, finding) = (
                say.invoke_risks(moment.risked.len() as i32),
                reasons::moment(wording, moment, playback.walk()),
            );
            let more = moment.proof.as_ref().map(|_| say.get_has_proof()).unwrap_or_default();
            say.invoke_joined(say.invoke_joined(risks, finding), more)
        }
        Some(Next::First) => say.get_first_move(),
        Some(Next::Safe) => say.get_safe_move(),
        Some(Next::Other) => say.get_other_move(),
        Some(Next::Unjudged) => say.get_unjudged_move(),
        None => match &playback.review {
            Some(review) if !playback.replay().record.entries.is_empty() => {
                let more =
                    if playback.is_playing() { say.get_invitation() } else { say.get_game_over() };
                say.invoke_joined(reasons::summary(wording, review), more)
            }
            _ => SharedString::new(),
        },
    }
}
