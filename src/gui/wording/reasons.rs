//! The solver's and the coach's reasoning, as the windows word it.

use engine::analysis::{Finding, Moment, Review};
use engine::solver::{Guess, GuessReason, Pattern, Proof, percent};
use markup::{GuessWhy, Judged, Judgement, Sayings, Verdicts};
use slint::SharedString;

use super::{Wording, steps};
use crate::app::Walk;

/// Before its first step it says only where to look.
pub fn hint(wording: &Wording, proof: &Proof, walk: Walk, has_wrong_flag: bool) -> SharedString {
    let say = wording.global::<Sayings>();
    match steps::sentence(wording, proof, walk) {
        None => {
            let first = &proof.steps[0];
            say.invoke_where(
                first.clues().len() as i32,
                first.pattern == Pattern::Count,
                has_wrong_flag,
            )
        }
        Some(step) if has_wrong_flag && walk.is_at_end(proof) => {
            wording.global::<Verdicts>().invoke_joined(step, say.get_remove_flag())
        }
        Some(step) => step,
    }
}

pub fn guess(wording: &Wording, guess: &Guess) -> SharedString {
    let (why, win) = match guess.reason {
        GuessReason::Safest => (GuessWhy::Safest, 0.0),
        GuessReason::FiftyFifty => (GuessWhy::FiftyFifty, 0.0),
        GuessReason::OpensTheWay => (GuessWhy::OpensTheWay, 0.0),
        GuessReason::Endgame { win } => (GuessWhy::Endgame, win),
    };
    wording.global::<Sayings>().invoke_guess(why, percent(guess.chance).into(), percent(win).into())
}

fn telling(wording: &Wording, finding: &Finding) -> SharedString {
    let &Finding::Poor { tells: [Some(best), own], .. } = finding else {
        return SharedString::new();
    };
    let ((number, cells), whole) =
        (best.example.unwrap_or_default(), |it: f64| (100.0 * it).round() as i32);
    if whole(best.helps) == 0 {
        return SharedString::new();
    }
    let own = own.map_or(-1, |it| whole(it.helps));
    wording.global::<Verdicts>().invoke_telling(whole(best.helps), own, number.into(), cells as i32)
}

/// The finding, or a step of its proof.
pub fn moment(wording: &Wording, moment: &Moment, walk: Walk) -> SharedString {
    if let Some(step) =
        moment.proof.as_ref().and_then(|proof| steps::sentence(wording, proof, walk))
    {
        return step;
    }
    let (kind, best, wins, safe) = match moment.finding {
        Finding::Sound => (Judged::Sound, 0.0, None, 0),
        Finding::Mistake => (Judged::Mistake, 0.0, None, 0),
        Finding::WrongFlag(ref flags) => (Judged::WrongFlag, 0.0, None, flags.len()),
        Finding::Needless { ref safe, .. } => (Judged::Needless, 0.0, None, safe.len()),
        Finding::Poor {
            win: Some(own),
            best: Guess { reason: GuessReason::Endgame { win }, chance, .. },
            ..
        } => (Judged::PoorEndgame, chance, Some((own, win)), 0),
        Finding::Poor { best, .. } => (Judged::Poor, best.chance, None, 0),
        Finding::Fair { .. } => (Judged::Fair, 0.0, None, 0),
        Finding::Forgiven => (Judged::Forgiven, 0.0, None, 0),
        Finding::TooHard => (Judged::TooHard, 0.0, None, 0),
    };
    let (say, wins) = (wording.global::<Verdicts>(), wins.unwrap_or_default());
    let mut words = say.invoke_finding(Judgement {
        kind,
        fatal: moment.fatal,
        own: percent(moment.finding.risk().unwrap_or_default()).into(),
        best: percent(best).into(),
        own_win: percent(wins.0).into(),
        best_win: percent(wins.1).into(),
        safe: safe as i32,
    });
    words = say.invoke_joined(words, telling(wording, &moment.finding));
    if kind == Judged::Needless && !moment.fatal {
        words = say.invoke_survived(words);
    }
    if let Some(ms) = moment.hesitation_ms {
        words = say.invoke_joined(
            say.invoke_waited(format!("{:.1}", f64::from(ms) / 1000.0).into()),
            words,
        );
    }
    words
}

pub fn summary(wording: &Wording, review: &Review) -> SharedString {
    wording.global::<Verdicts>().invoke_summary(
        review.guesses().count() as i32,
        review.needless_guesses() as i32,
        percent(review.survival()).into(),
        review.unjudged.len() as i32,
    )
}
