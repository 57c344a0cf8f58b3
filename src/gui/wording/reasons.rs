//! The solver's and the coach's reasoning, as the windows word it.

use slint::SharedString;

use super::Wording;
use crate::analysis::{Finding, Moment, Review};
use crate::app::Step;
use crate::gui::ui::{Grounds, GuessWhy, Judged, Judgement, Sayings, Verdicts, Why};
use crate::solver::{Guess, GuessReason, Proof, Reason, percent};

fn grounds(proof: &Proof) -> Grounds {
    let shows = |n: usize| proof.numbers.get(n).map_or(0, |&(_, number)| number.into());
    let all: Vec<String> =
        proof.numbers.iter().take(4).map(|(_, number)| number.to_string()).collect();
    let (why, left) = match proof.reason {
        Reason::Satisfied => (Why::Satisfied, 0),
        Reason::Full => (Why::Full, 0),
        Reason::InTurn => (Why::InTurn, 0),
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

pub fn proof(wording: &Wording, proof: &Proof, step: Step) -> SharedString {
    let say = wording.global::<Sayings>();
    let (reason, safe, mines) =
        (say.invoke_why(grounds(proof)), proof.safe.len(), proof.mines.len());
    match step {
        Step::Where => say.invoke_where(proof.numbers.len() as i32, proof.wrong_flag),
        Step::Why => say.invoke_why_then(reason),
        Step::Answer => say.invoke_answer(reason, safe as i32, mines as i32, proof.wrong_flag),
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

pub fn moment(wording: &Wording, moment: &Moment, with_proof: bool) -> SharedString {
    let (kind, own, best, safe) = match moment.finding {
        Finding::Sound => (Judged::Sound, 0.0, 0.0, 0),
        Finding::Mistake => (Judged::Mistake, 0.0, 0.0, 0),
        Finding::WrongFlag(_) => (Judged::WrongFlag, 0.0, 0.0, 0),
        Finding::Needless { risk, ref safe } => (Judged::Needless, risk, 0.0, safe.len()),
        Finding::Poor {
            win: Some(own),
            best: Guess { reason: GuessReason::Endgame { win }, .. },
            ..
        } => (Judged::PoorEndgame, own, win, 0),
        Finding::Poor { risk, best, .. } => (Judged::Poor, risk, best.chance, 0),
        Finding::Fair { risk } => (Judged::Fair, risk, 0.0, 0),
        Finding::Forgiven => (Judged::Forgiven, 0.0, 0.0, 0),
        Finding::TooHard => (Judged::TooHard, 0.0, 0.0, 0),
    };
    let (say, shown) = (wording.global::<Verdicts>(), moment.proof.as_ref().filter(|_| with_proof));
    let mut words = say.invoke_finding(Judgement {
        kind,
        fatal: moment.fatal,
        own: percent(own).into(),
        best: percent(best).into(),
        safe: safe as i32,
        with_proof: shown.is_some(),
    });
    if kind == Judged::Needless && !moment.fatal {
        words = say.invoke_survived(words);
    }
    if let Some(ms) = moment.hesitation_ms {
        words = say.invoke_joined(
            say.invoke_waited(format!("{:.1}", f64::from(ms) / 1000.0).into()),
            words,
        );
    }
    // The move is made, so there is no flag left to remove.
    let shown = shown
        .map(|shown| proof(wording, &Proof { wrong_flag: false, ..shown.clone() }, Step::Answer));
    say.invoke_joined(words, shown.unwrap_or_default())
}

pub fn summary(wording: &Wording, review: &Review) -> SharedString {
    wording.global::<Verdicts>().invoke_summary(
        review.guesses().count() as i32,
        review.needless_guesses() as i32,
        percent(review.survival()).into(),
        review.unjudged.len() as i32,
    )
}
