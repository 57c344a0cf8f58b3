//! What the strip says, and what it offers.

use engine::analysis::{Finding, Moment};
use engine::rules::{Guesses, Square, Status};
use engine::solver::{Hint, Proof};
use markup::{Offer, Sayings, Verdicts, Words};
use slint::SharedString;

use crate::app::{Advice, Library, Picture, ProofCursor, Win};
use crate::gui::dialogs::win::asks_a_name;
use crate::gui::wording::{Wording, reasons, win};

#[derive(Clone, PartialEq)]
pub struct Text {
    pub sentence: SharedString,
    pub offers: Vec<Offer>,
}

pub fn of_win(won: &Win, library: &Library, wording: &Wording) -> Text {
    let table = if won.game.daily.is_some() { Offer::Calendar } else { Offer::Scores };
    let more = if asks_a_name(won) { Offer::Name } else { Offer::Details };
    Text {
        sentence: win::in_brief(wording, won, library),
        offers: vec![Offer::NewGame, table, more],
    }
}

pub fn outcome(picture: Picture, wording: &Wording) -> SharedString {
    match picture.table.game().status() {
        Status::Won => wording.global::<Words>().get_won(),
        Status::Lost => wording.global::<Words>().get_lost(),
        _ => SharedString::new(),
    }
}

fn proof_offers(proof: &Proof, walk: ProofCursor) -> Vec<Offer> {
    let back = walk.0.filter(|_| proof.steps.len() > 1).map(|_| Offer::Back);
    let on = if walk.0.is_none() { Offer::Why } else { Offer::Next };
    back.into_iter().chain((!walk.is_at_end(proof)).then_some(on)).collect()
}

pub fn of_advice(picture: Picture, wording: &Wording) -> Option<Text> {
    let (say, game) = (wording.global::<Sayings>(), picture.table.game());
    let guesses = game.record().rules.guesses;
    let sentence = match picture.advice()? {
        Advice::Warning => say.get_warning(),
        Advice::FirstClickIsSafe => say.get_first_click(),
        Advice::Thinking => say.get_thinking(),
        Advice::TooHard => say.get_too_hard(),
        Advice::Hint(Hint::Cleared, _) => say.get_cleared(),
        Advice::Hint(Hint::Guess(_), _) if guesses != Guesses::Classic => say.get_safe_guess(),
        Advice::Hint(Hint::Guess(guess), _) => reasons::guess(wording, guess),
        Advice::Hint(Hint::Proof(proof), walk) => {
            let has_wrong_flag = proof.safe.iter().any(|&cell| game.square(cell) == Square::Flag);
            let offers = if picture.coach.is_solver_playing() {
                Vec::new()
            } else {
                proof_offers(proof, *walk)
            };
            return Some(Text {
                sentence: reasons::hint(wording, proof, *walk, has_wrong_flag),
                offers,
            });
        }
        Advice::Verdict(loss @ Moment { proof: Some(proof), .. }, walk @ ProofCursor(Some(_))) => {
            let mut offers = proof_offers(proof, *walk);
            offers.extend(
                [Offer::Review, Offer::TryAgain]
                    .into_iter()
                    .filter(|_| walk.is_at_end(proof) && game.can_undo()),
            );
            return Some(Text { sentence: reasons::moment(wording, loss, *walk), offers });
        }
        Advice::Verdict(loss, walk) => {
            let mut verdict = reasons::moment(wording, loss, *walk);
            if guesses == Guesses::Strict && matches!(loss.finding, Finding::Needless { .. }) {
                verdict = wording.global::<Verdicts>().invoke_under_strict_rules(verdict);
            }
            let offers = [
                loss.proof.is_some().then_some(Offer::Why),
                Some(Offer::Review),
                game.can_undo().then_some(Offer::TryAgain),
            ];
            return Some(Text {
                sentence: verdict,
                offers: offers.into_iter().flatten().collect(),
            });
        }
    };
    Some(Text { sentence, offers: Vec::new() })
}
