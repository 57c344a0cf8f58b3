//! The engine's phrases in English, for the terminal, where a cell is named by its place.

mod proof;
mod verdict;

use std::fmt::Display;

use engine::phrases::Slide;
use engine::rules::Cell;
use engine::solver::{Guess, GuessReason, Hint, Proof, percent};

pub use proof::step;
pub use verdict::{headline, moment, summary};

pub fn list(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|Cell { x, y }| format!("{x},{y}")).collect::<Vec<_>>().join("  ")
}

fn counted<N: Display + PartialEq + From<u8>>(count: N, thing: &str) -> String {
    format!("{count} {thing}{}", if count == N::from(1) { "" } else { "s" })
}

pub fn hint(hint: &Hint, flags: &[Cell]) -> String {
    let proof = match hint {
        Hint::Proof(proof) => proof,
        Hint::Cleared => return "Every safe cell is open.".into(),
        Hint::Guess(best) => return format!("No cell is certainly safe. {}", guess(best)),
    };
    let is_wrong = proof.safe.iter().any(|cell| flags.contains(cell));
    let warning = if is_wrong { "\nA safe cell above has a flag, which is wrong." } else { "" };
    format!("Next step: {}{warning}", whole_proof(proof))
}

fn guess(&Guess { cell, chance, reason }: &Guess) -> String {
    let why = match reason {
        GuessReason::Safest => "No cell is safer.".into(),
        GuessReason::FiftyFifty => "It is a 50/50 that nothing can settle.".into(),
        GuessReason::OpensTheWay => "It is likely to open the way.".into(),
        GuessReason::Endgame { win } => {
            format!("The endgame was searched exactly: it wins {}% of the time.", percent(win))
        }
    };
    format!("The best guess is {}, at {}% risk.\n{why}", list([cell]), percent(chance))
}

pub fn whole_proof(proof: &Proof) -> String {
    let mut lines: Vec<String> = Slide::all(proof).map(|it| proof::slide(&it)).collect();
    for (title, cells) in [("Safe", &proof.safe), ("Mines", &proof.mines)] {
        if !cells.is_empty() {
            lines.push(format!("{title}: {}", list(cells.iter().copied())));
        }
    }
    lines.join("\n")
}
