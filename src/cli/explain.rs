//! A hint in words, for the terminal, where cells are named and not framed.

use crate::rules::Cell;
use crate::solver::{Hint, Proof, Reason, percent};

fn list(cells: impl IntoIterator<Item = Cell>) -> String {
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
        Reason::OneOne => format!(
            "A 1-1 pattern. The mine of the {a} also serves the {b}, whose other neighbours are safe."
        ),
        Reason::OneTwo => format!(
            "A 1-2 pattern. The cells shared with the {a} hold one mine at most, so the {b} has its other mine beyond them."
        ),
        Reason::OneTwoOne => format!(
            "A 1-2-1 pattern at {all}. The mines are beside the 1s, and the rest of the wall is safe."
        ),
        Reason::OneTwoTwoOne => format!(
            "A 1-2-2-1 pattern at {all}. The mines are beside the 2s, and the rest of the wall is safe."
        ),
        Reason::Shared => format!(
            "The mines of the {a} are all that the {b} needs, so its other neighbours are safe."
        ),
        Reason::Surplus => format!(
            "The {b} needs more mines than it can share with the {a}, so its own cells are mines, and any of the other's own are safe."
        ),
        Reason::Chain => {
            format!("Every way to satisfy the numbers at {all} together agrees on these cells.")
        }
        Reason::Count(left) if all.is_empty() => {
            format!("Count the mines: {left} left to find, which settles these cells.")
        }
        Reason::Count(left) => format!(
            "Count the mines: with {left} left to find, every way to satisfy the numbers at {all} agrees on these cells."
        ),
    }
}

pub fn hint(hint: &Hint) -> String {
    let proof = match hint {
        Hint::Proof(proof) => proof,
        Hint::Cleared => return "Every safe cell is open.".into(),
        Hint::Guess { cell, chance } => {
            return format!(
                "Nothing more is certain. The safest cell is {}, with a {}% chance of a mine.",
                list([*cell]),
                percent(*chance)
            );
        }
    };
    let mut lines = vec![format!("Next step: {}", reason(proof))];
    lines.extend(proof.wrong_flag.then(|| "This shows that a flag is wrong.".into()));
    for (title, cells) in
        [("Mines already found", &proof.found), ("Safe", &proof.safe), ("Mines", &proof.mines)]
    {
        lines.extend(
            (!cells.is_empty()).then(|| format!("{title}: {}", list(cells.iter().copied()))),
        );
    }
    lines.join("\n")
}
