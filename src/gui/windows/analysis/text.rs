//! What the analysis board says below its position.

use slint::SharedString;

use crate::analysis::Study;
use crate::app::Editor;
use crate::formats::position::PositionError;
use crate::gui::ui::{Findings, Sayings, Unread, Verdicts};
use crate::gui::wording::{Wording, reasons, steps};
use crate::rules::Shown;
use crate::solver::{Chance, Hint};

fn finding(wording: &Wording, editor: &Editor) -> SharedString {
    let (say, sayings) = (wording.global::<Findings>(), wording.global::<Sayings>());
    match editor.study() {
        None => sayings.get_thinking(),
        Some(Study::TooHard) => sayings.get_too_hard(),
        Some(Study::Conflict(numbers)) => say.invoke_conflict(numbers.len() as i32),
        Some(&Study::MineCount { least, most }) => say.invoke_mine_count(least as i32, most as i32),
        Some(_) if editor.sketch().cells.iter().all(|&it| it == Shown::Covered) => say.get_blank(),
        Some(Study::Possible { advice: Hint::Cleared, .. }) => sayings.get_cleared(),
        Some(Study::Possible { advice: Hint::Guess(best), .. }) => reasons::guess(wording, best),
        Some(Study::Possible { odds, is_asked, .. }) => {
            let count = |wanted| odds.covered().filter(|it| it.1 == wanted).count() as i32;
            let certain = say.invoke_certain(count(Chance::Safe), count(Chance::Mine));
            wording.global::<Verdicts>().invoke_joined(certain, say.invoke_proof(*is_asked))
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
    let estimated = if editor.is_estimated() { say.get_estimated() } else { SharedString::new() };
    let warnings =
        verdicts.invoke_joined(say.invoke_doubts(editor.sketch().doubtful.len() as i32), estimated);
    verdicts.invoke_joined(finding(wording, editor), warnings)
}

pub fn refusal(wording: &Wording, error: &PositionError) -> SharedString {
    let (why, a, b, c) = match *error {
        PositionError::NotText => (Unread::NotText, 0, 0, String::new()),
        PositionError::Empty => (Unread::Empty, 0, 0, String::new()),
        PositionError::Symbol { line, column, symbol } => {
            (Unread::Symbol, line, column, symbol.escape_debug().to_string())
        }
        PositionError::TooWide { line } => (Unread::TooWide, line, 0, String::new()),
        PositionError::TooTall { .. } => (Unread::TooTall, 0, 0, String::new()),
        PositionError::Ragged { line, cells, width } => {
            (Unread::Ragged, line, cells, width.to_string())
        }
        PositionError::SizeDiffers { .. } => (Unread::SizeDiffers, 0, 0, String::new()),
        PositionError::TooManyBytes { mebibytes } => (Unread::Bytes, mebibytes, 0, String::new()),
        PositionError::TooManyPixels { width, height } => {
            (Unread::Pixels, width, height, String::new())
        }
        PositionError::BadPicture => (Unread::BadPicture, 0, 0, String::new()),
        PositionError::NoBoard => (Unread::NoBoard, 0, 0, String::new()),
    };
    wording.global::<Findings>().invoke_unread(why, a as i32, b as i32, c.into())
}
