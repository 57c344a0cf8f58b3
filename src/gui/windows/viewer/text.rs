//! What the viewer says above and below its boards.

use engine::analysis::{Replay, seconds};
use markup::{BoardTitle, Clicking, Comparing, Speech, Verdicts};
use slint::SharedString;

use crate::app::{Lens, Next, Playback, Stop, Viewer};
use crate::dates::local_time;
use crate::gui::wording::{Wording, clicks, reasons};

/// Lists when a game was played, and with which program.
pub fn source(replay: &Replay) -> impl Iterator<Item = SharedString> {
    let date = replay.ended.map(|ended| local_time(ended, "%F %R"));
    let program = replay.source.as_ref().and_then(|source| source.program.clone());
    date.into_iter().chain(program).map(Into::into)
}

pub fn title(replay: &Replay, wording: &Wording) -> BoardTitle {
    let nameless = || wording.global::<Comparing>().get_nameless();
    BoardTitle {
        name: replay.player.as_deref().map_or_else(nameless, Into::into),
        details: wording.list([wording.replay(replay)].into_iter().chain(source(replay))),
    }
}

/// Sums up the whole game. A comparison has a verdict of its own.
pub fn summary(wording: &Wording, viewer: &Viewer, game: &Playback) -> SharedString {
    let (say, verdicts) = (wording.global::<Clicking>(), wording.global::<Verdicts>());
    let counts = clicks::counts(&game.outcome(), viewer.fewest());
    match (viewer.lens(), &game.review, viewer.still()) {
        (Lens::Compare, ..) => SharedString::new(),
        (Lens::Plan, ..) if viewer.fewest().is_some() => {
            // Only a win has cleared the board, and one by flags may have needed fewer clicks.
            let excess =
                Some(counts.own - counts.fewest).filter(|&it| it >= 0 && game.outcome().won);
            let excess = excess.map(|it| say.invoke_excess(it)).unwrap_or_default();
            wording.global::<Speech>().invoke_joined(say.invoke_plan(counts), excess)
        }
        (Lens::Review | Lens::Waste, ..) if game.replay().record.entries.is_empty() => {
            say.invoke_marks(counts)
        }
        (Lens::Review, Some(review), _) => reasons::headline(wording, review),
        (Lens::Review, None, _) => verdicts.get_reviewing(),
        (Lens::Waste, _, Some(still)) => {
            let wasted = still.map.wasted() as i32;
            let has_plan = counts.fewest > 0 && game.outcome().won;
            let rest = if has_plan { counts.own - counts.fewest - wasted } else { 0 };
            verdicts.invoke_joined(say.invoke_sentence(counts), say.invoke_wasted(wasted, rest))
        }
        (Lens::Waste | Lens::Plan, ..) => say.get_counting(),
    }
}

/// Comments on the moment that the replay has come to.
pub fn comment(wording: &Wording, lens: Lens, playback: &Playback) -> SharedString {
    let say = wording.global::<Clicking>();
    match (lens, playback.stop()) {
        (Lens::Review, _) => review(wording, playback),
        (Lens::Compare, _) => SharedString::new(),
        (Lens::Plan, _) => say.get_plan_note(),
        (Lens::Waste, Some(Stop::Waste(waste))) => clicks::waste(wording, waste.kind),
        (Lens::Waste, _) if playback.wastes.as_ref().is_none_or(Vec::is_empty) => {
            SharedString::new()
        }
        (Lens::Waste, _) => say.get_invitation(),
    }
}

/// Tells where the timeline stands. A plan has clicks, but no time.
pub fn clock(wording: &Wording, viewer: &Viewer, playback: &Playback) -> SharedString {
    match (viewer.lens(), viewer.fewest()) {
        (Lens::Plan, None) => SharedString::new(),
        (Lens::Plan, Some(fewest)) => wording
            .global::<Clicking>()
            .invoke_place(playback.played() as i32, fewest.clicks as i32),
        _ => format!("{} / {}", seconds(playback.ms()), seconds(playback.length_ms())).into(),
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
