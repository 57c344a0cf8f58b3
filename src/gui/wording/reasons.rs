//! The window's template for each phrase of a hint and of a verdict.

use engine::analysis::{Moment, Pattern, Review};
use engine::phrases::{LeadPhrase, VerdictPhrase};
use engine::solver::{Guess, GuessReason, Proof};
use markup::{Losses, Sayings, Verdicts};
use slint::SharedString;

use super::{Wording, steps};
use crate::app::ProofCursor;

pub fn percent(chance: f64) -> SharedString {
    engine::solver::percent(chance).into()
}

pub(super) fn subject_of(say: &Losses, pattern: Option<Pattern>) -> SharedString {
    match pattern {
        None => say.get_logic(),
        Some(Pattern::Single) => say.get_single(),
        Some(Pattern::OneOne) => say.invoke_named("1-1".into()),
        Some(Pattern::OneTwo) => say.invoke_named("1-2".into()),
        Some(Pattern::OneTwoOne) => say.invoke_named("1-2-1".into()),
        Some(Pattern::OneTwoTwoOne) => say.invoke_named("1-2-2-1".into()),
        Some(Pattern::Pair) => say.get_pair(),
        Some(Pattern::Chain) => say.get_chain(),
        Some(Pattern::Count) => say.get_count(),
    }
}

/// Words the step that `walk` shows. Before its first step, a hint says only where to look.
pub fn hint(
    wording: &Wording,
    proof: &Proof,
    walk: ProofCursor,
    has_wrong_flag: bool,
) -> SharedString {
    let say = wording.global::<Sayings>();
    match steps::sentence(wording, proof, walk) {
        Some(step) if has_wrong_flag && walk.is_at_end(proof) => {
            wording.global::<Verdicts>().invoke_joined(step, say.get_remove_flag())
        }
        Some(step) => step,
        None => {
            let lead = match LeadPhrase::of(proof) {
                LeadPhrase::CountMines { numbers } => say.invoke_count_mines(numbers as i32),
                LeadPhrase::TrySupposing => say.invoke_try_supposing(),
                LeadPhrase::StartAt { numbers } => say.invoke_start_at(numbers as i32),
                LeadPhrase::LookAt { numbers } => say.invoke_look_at(numbers as i32),
            };
            say.invoke_offer_proof(lead, has_wrong_flag)
        }
    }
}

pub fn guess(wording: &Wording, guess: &Guess) -> SharedString {
    let say = wording.global::<Sayings>();
    let reason = match guess.reason {
        GuessReason::Safest => say.invoke_safest(),
        GuessReason::FiftyFifty => say.invoke_fifty_fifty(),
        GuessReason::OpensTheWay => say.invoke_opens_the_way(),
        GuessReason::Endgame { win } => say.invoke_endgame(percent(win)),
    };
    wording.global::<Verdicts>().invoke_joined(say.invoke_best_guess(percent(guess.chance)), reason)
}

/// Words the verdict on a move, or the step of its proof that `walk` shows.
pub fn moment(wording: &Wording, moment: &Moment, walk: ProofCursor) -> SharedString {
    let step = moment.proof.as_ref().and_then(|proof| steps::sentence(wording, proof, walk));
    step.unwrap_or_else(|| paragraph(wording, &VerdictPhrase::of_moment(moment)))
}

/// Says why the game was lost, or how it was won.
pub fn headline(wording: &Wording, review: &Review) -> SharedString {
    paragraph(wording, &VerdictPhrase::headline(review))
}

pub fn summary(wording: &Wording, review: &Review) -> SharedString {
    paragraph(wording, &VerdictPhrase::of_review(review))
}

fn paragraph(wording: &Wording, phrases: &[VerdictPhrase]) -> SharedString {
    let say = wording.global::<Verdicts>();
    let sentences = phrases.iter().map(|phrase| words(wording, phrase));
    sentences.reduce(|first, second| say.invoke_joined(first, second)).unwrap_or_default()
}

fn words(wording: &Wording, phrase: &VerdictPhrase) -> SharedString {
    let say = wording.global::<Verdicts>();
    let subject = |pattern| subject_of(&wording.global::<Losses>(), Some(pattern));
    match *phrase {
        VerdictPhrase::Hesitation { ms } => {
            let seconds = format!("{:.1}", f64::from(ms) / 1000.0);
            say.invoke_hesitation(seconds.into())
        }

        VerdictPhrase::Sound => say.invoke_sound(),
        VerdictPhrase::Mistake => say.invoke_mistake(),
        VerdictPhrase::WrongFlag { flags } => say.invoke_wrong_flag(flags.len() as i32),
        VerdictPhrase::NeedlessGuess { risk, safe_cells } => {
            say.invoke_needless_guess(percent(risk), safe_cells as i32)
        }
        VerdictPhrase::PoorGuess { risk, better_risk, .. } => {
            say.invoke_poor_guess(percent(risk), percent(better_risk))
        }
        VerdictPhrase::PoorEndgame { win, better_win, .. } => {
            say.invoke_poor_endgame(percent(win), percent(better_win))
        }
        VerdictPhrase::BadLuck { risk } => say.invoke_bad_luck(percent(risk)),
        VerdictPhrase::ForcedGuess { risk } => say.invoke_forced_guess(percent(risk)),
        VerdictPhrase::Fishing { risk } => say.invoke_fishing(percent(risk)),
        VerdictPhrase::Forgiven => say.invoke_forgiven(),
        VerdictPhrase::TooHard => say.invoke_too_hard(),

        VerdictPhrase::ShowsMine(pattern) => say.invoke_shows_mine(subject(pattern)),
        VerdictPhrase::ShowsSafeCell(pattern) => say.invoke_shows_safe_cell(subject(pattern)),
        VerdictPhrase::Settles(pattern) => say.invoke_settles(subject(pattern)),

        VerdictPhrase::HitMine => say.invoke_hit_mine(),
        VerdictPhrase::Survived => say.invoke_survived(),

        VerdictPhrase::BetterCellHelps { chance, own_chance } => {
            say.invoke_better_cell_helps(chance.into(), own_chance.into())
        }
        VerdictPhrase::WouldClear { number, cells } => {
            say.invoke_would_clear(number.into(), cells as i32)
        }

        VerdictPhrase::LostToMistake => say.invoke_lost_to_mistake(),
        VerdictPhrase::LostToWrongFlag => say.invoke_lost_to_wrong_flag(),
        VerdictPhrase::LostToNeedlessGuess => say.invoke_lost_to_needless_guess(),
        VerdictPhrase::LostToPoorGuess => say.invoke_lost_to_poor_guess(),
        VerdictPhrase::LostToBadLuck { risk } => say.invoke_lost_to_bad_luck(percent(risk)),
        VerdictPhrase::LostFishing => say.invoke_lost_fishing(),
        VerdictPhrase::LostBySolver => say.invoke_lost_by_solver(),
        VerdictPhrase::LostUnjudged => say.invoke_lost_unjudged(),
        VerdictPhrase::WonByLogic => say.invoke_won_by_logic(),
        VerdictPhrase::WonAfterFishing => say.invoke_won_after_fishing(),
        VerdictPhrase::WonWithForcedGuesses { count, after_fishing } => {
            say.invoke_won_with_forced_guesses(count as i32, after_fishing)
        }
        VerdictPhrase::WonWithNeedlessGuesses { count } => {
            say.invoke_won_with_needless_guesses(count as i32)
        }
        VerdictPhrase::WonAfterUndo => say.invoke_won_after_undo(),
        VerdictPhrase::WonUnjudged => say.invoke_won_unjudged(),
        VerdictPhrase::Unfinished => say.invoke_unfinished(),

        VerdictPhrase::NoGuess => say.invoke_no_guess(),
        VerdictPhrase::Guesses { count, needless, survival } => {
            say.invoke_guesses(count as i32, needless as i32, percent(survival))
        }
        VerdictPhrase::Unjudged { moves } => say.invoke_unjudged(moves as i32),
    }
}
