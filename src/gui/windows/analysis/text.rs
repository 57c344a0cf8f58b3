//! What the analysis board says below its position.

use engine::analysis::Study;
use engine::rules::Shown;
use engine::solver::{Chance, Hint};
use markup::{Findings, Sayings, Verdicts};
use slint::SharedString;

use crate::app::Editor;
use crate::gui::wording::{Wording, reasons, steps};

fn is_blank(editor: &Editor) -> bool {
    editor.sketch().cells.iter().all(|&it| it == Shown::Covered)
}

fn finding(wording: &Wording, editor: &Editor) -> SharedString {
    let (say, sayings) = (wording.global::<Findings>(), wording.global::<Sayings>());
    match editor.study() {
        None => sayings.get_thinking(),
        Some(Study::TooHard) => sayings.get_too_hard(),
        Some(Study::Conflict(numbers)) => say.invoke_conflict(numbers.len() as i32),
        Some(&Study::MineCount { least, most }) => say.invoke_mine_count(least as i32, most as i32),
        Some(_) if is_blank(editor) => say.get_blank(),
        Some(Study::Possible { odds, advice, is_asked }) => {
            let count = |wanted| odds.covered().filter(|it| it.1 == wanted).count() as i32;
            let (safe, mines) = (count(Chance::Safe), count(Chance::Mine));
            let certain = say.invoke_certain(safe, mines, !editor.is_extended());
            match advice {
                None => certain,
                Some(Hint::Cleared) => sayings.get_cleared(),
                Some(Hint::Guess(_)) if editor.is_extended() => certain,
                Some(Hint::Guess(_)) if editor.is_estimated() => say.get_estimated_guess(),
                Some(Hint::Guess(best)) => reasons::guess(wording, best),
                Some(Hint::Proof(_)) => {
                    wording.global::<Verdicts>().invoke_joined(certain, say.invoke_proof(*is_asked))
                }
            }
        }
    }
}

pub fn comment(wording: &Wording, editor: &Editor) -> SharedString {
    if let Some(step) =
        editor.proof().and_then(|proof| steps::sentence(wording, proof, editor.walk()))
    {
        return step;
    }
    let (say, verdicts) = (wording.global::<Findings>(), wording.global::<Verdicts>());
    let is_in_conflict = matches!(editor.study(), Some(Study::Conflict(_)));
    let mines = if editor.is_extended() {
        say.get_extended()
    } else if editor.is_estimated() && !is_blank(editor) && !is_in_conflict {
        say.get_estimated()
    } else if editor.is_from_counter() {
        say.get_from_counter()
    } else {
        SharedString::new()
    };
    let warnings =
        verdicts.invoke_joined(say.invoke_doubts(editor.sketch().doubtful.len() as i32), mines);
    verdicts.invoke_joined(finding(wording, editor), warnings)
}
