//! What the strip says, and what it offers.

use slint::SharedString;

use crate::analysis::Finding;
use crate::app::{Advice, Library, Picture, Win};
use crate::gui::dialogs::win::asks_a_name;
use crate::gui::ui::{Offer, Sayings, Verdicts};
use crate::gui::wording::{Wording, reasons, win};
use crate::rules::Guesses;
use crate::solver::Hint;

pub type Text = (SharedString, Vec<Offer>);

pub fn of_win(won: &Win, library: &Library, wording: &Wording) -> Text {
    let table = if won.game.daily.is_some() { Offer::Calendar } else { Offer::Scores };
    (
        win::in_brief(wording, won, library),
        vec![Offer::NewGame, table, if asks_a_name(won) { Offer::Name } else { Offer::Details }],
    )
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
        Advice::Hint(Hint::Proof(proof), step) => reasons::proof(wording, proof, *step),
        Advice::Verdict { loss, with_proof } => {
            let mut verdict = reasons::moment(wording, loss, *with_proof);
            if guesses == Guesses::Strict && matches!(loss.finding, Finding::Needless { .. }) {
                verdict = wording.global::<Verdicts>().invoke_under_strict_rules(verdict);
            }
            let offers = [
                (loss.proof.is_some() && !with_proof).then_some(Offer::Why),
                Some(Offer::Review),
                game.can_undo().then_some(Offer::TryAgain),
            ];
            return Some((verdict, offers.into_iter().flatten().collect()));
        }
    };
    Some((sentence, Vec::new()))
}
