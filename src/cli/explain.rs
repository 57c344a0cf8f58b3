//! A hint in words, for the terminal, where cells are named and not framed.

use crate::rules::Cell;
use crate::solver::{Guess, GuessReason, Hint, Proof, Reason, percent};

pub fn list(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|Cell { x, y }| format!("{x},{y}")).collect::<Vec<_>>().join("  ")
}

fn reason(proof: &Proof) -> String {
    let number = |n: usize| {
        proof
            .numbers
            .get(n)
            .map_or(String::new(), |(Cell { x, y }, shown)| format!("{shown} at {x},{y}"))
    };
    let (a, b, all) = (number(0), number(1), list(proof.numbers.iter().map(|&(cell, _)| cell)));
    let shared = list(proof.cells.iter().copied());
    let less =
        if proof.found.is_empty() { "This is" } else { "Less the mines already found, this is" };
    match proof.reason {
        Reason::Satisfied if proof.found.is_empty() => {
            format!("The {a} touches no mine, so its neighbours are safe.")
        }
        Reason::Satisfied => {
            format!("The {a} already touches all its mines, so its other neighbours are safe.")
        }
        Reason::Full => format!(
            "The {a} has only as many covered neighbours as it needs mines, so they are all mines."
        ),
        Reason::InTurn => format!(
            "Take the {a} and the {b} in turn: one settles its cells by itself, and then the other does."
        ),
        Reason::OneOne => format!(
            "{less} a 1-1 pattern. The {a} has its mine among {shared}.\nThat satisfies the {b} too, whose other cells are safe."
        ),
        Reason::OneTwo => format!(
            "{less} a 1-2 pattern. The {a} allows only one mine among {shared}.\nThe {b} must take that one and its only other cell, so any other cells of the first are safe."
        ),
        Reason::OneTwoOne => format!(
            "{less} a 1-2-1 pattern, at {all}.\nThe mines are beside the outer two numbers, and the rest of the wall is safe."
        ),
        Reason::OneTwoTwoOne => format!(
            "{less} a 1-2-2-1 pattern, at {all}.\nThe mines are beside the inner two numbers, and the rest of the wall is safe."
        ),
        Reason::Shared => format!(
            "The {a} has its remaining mines among {shared}.\nThey satisfy the {b} too, whose other cells are safe."
        ),
        Reason::Surplus => format!(
            "The {a} limits the mines among {shared}.\nThe {b} needs all of those and all its own cells, so any other cells of the first are safe."
        ),
        Reason::Chain => format!(
            "Suppose the opposite for a cell below, and follow what the numbers at {all} force:\none of them always breaks."
        ),
        Reason::Count(left) if all.is_empty() => {
            format!("Count the mines: {left} left to find, which settles every other cell.")
        }
        Reason::Count(left) => format!(
            "Count the mines: {left} left to find. The numbers at {all}\n{}",
            match proof.elsewhere() {
                Some(false) => "need them all, so every cell away from those is safe.",
                Some(true) => "can take so few that the rest fill every cell away from those.",
                None =>
                    "can be satisfied in several ways, and all that fit the count agree on these cells.",
            }
        ),
    }
}

pub fn hint(hint: &Hint) -> String {
    let proof = match hint {
        Hint::Proof(proof) => proof,
        Hint::Cleared => return "Every safe cell is open.".into(),
        Hint::Guess(best) => return format!("No cell is certainly safe. {}", guess(best)),
    };
    format!("Next step: {}", self::proof(proof))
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

pub fn proof(proof: &Proof) -> String {
    let mut lines = vec![reason(proof)];
    lines.extend(proof.wrong_flag.then(|| "A safe cell below has a flag, which is wrong.".into()));
    for (title, cells) in
        [("Mines already found", &proof.found), ("Safe", &proof.safe), ("Mines", &proof.mines)]
    {
        lines.extend(
            (!cells.is_empty()).then(|| format!("{title}: {}", list(cells.iter().copied()))),
        );
    }
    lines.join("\n")
}
