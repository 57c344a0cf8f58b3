//! The terminal's template for each phrase of a proof.

use engine::phrases::{ProofPhrase, StepSentences, Sum};
use engine::rules::Cell;
use engine::solver::{Amount, Step};

use super::counted;

/// A longer list of cells is only counted.
const MOST_NAMED: usize = 8;

/// Words a step as one sentence.
pub fn step(step: &Step) -> String {
    let StepSentences { argument, conclusion } = StepSentences::of(step);
    let mut text = words(&argument);
    if let Some(conclusion) = conclusion {
        text = format!("{text}, {}", words(&conclusion));
    }
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

fn words(phrase: &ProofPhrase) -> String {
    use ProofPhrase::*;
    match phrase {
        Number { cell, shown, .. } => format!("the {shown} at {}", place(cell)),
        Group { letter } => format!("group {letter}"),
        Needs { number, mines } => format!("{} needs {}", words(number), counted(*mines, "mine")),
        StillNeeds { number, mines } => {
            format!("{} still needs {}", words(number), counted(*mines, "mine"))
        }
        Holds { group, mines } => format!("{} holds {}", words(group), amount(*mines)),
        Term { needs, .. } => words(needs),

        Blank { number } => format!("{} touches no mine", words(number)),
        Satisfied { number, .. } => format!("{} has all its mines", words(number)),
        Full { needs, room } => {
            format!("{} and has just {} left", words(needs), counted(*room, "cell"))
        }
        Pattern { name, is_reduced, grounds } => {
            let less = if *is_reduced { "less the known mines, " } else { "" };
            format!("{less}a {name} pattern: {}", words(grounds))
        }
        OneTwoOne { numbers, is_reduced } => wall(numbers, *is_reduced, "1-2-1", "outer"),
        OneTwoTwoOne { numbers, is_reduced } => wall(numbers, *is_reduced, "1-2-2-1", "inner"),
        Overlap { limit, shared, dotted, whole } => format!(
            "{}, which puts {} on {}, and {} in all",
            words(limit),
            amount(*shared),
            places(dotted),
            words(whole)
        ),
        Count { left, cells } => {
            format!("the count leaves {} for {}", counted(*left, "mine"), counted(*cells, "cell"))
        }
        Tally { terms, sum, left } => format!("{} left", share(terms, sum, *left)),
        FurtherTally { terms, sum, left } => format!("{} left over", share(terms, sum, *left)),
        Leaving { tally, left, taken, rest, others } => format!(
            "{}, which leaves {left} - {taken} = {rest} for {}",
            words(tally),
            counted(*others, "other cell")
        ),
        TooMany { tally } => format!("{}, which is too many", words(tally)),
        SupposeMine { cell } => format!("suppose that {} is a mine", place(cell)),
        SupposeSafe { cell } => format!("suppose that {} is safe", place(cell)),
        Overfull { number, mines } => {
            format!("{} touches {}", words(number), counted(*mines, "mine"))
        }
        Cramped { needs, room } => {
            format!("{} but has {} left", words(needs), counted(*room, "cell"))
        }
        Ways { numbers } => {
            format!("all the ways to satisfy the numbers at {} agree", places(numbers))
        }
        WaysWithCount { numbers, left } => format!(
            "all the ways to satisfy the numbers at {} with {} left agree",
            places(numbers),
            counted(*left, "mine")
        ),

        NewGroup { letter, cells, mines } => {
            format!("group {letter}, which is {}, holds {}", places(cells), amount(*mines))
        }
        AreSafe { cells } => said_of(cells, "is safe", "are safe"),
        AreMines { cells } => said_of(cells, "is a mine", "are mines"),
        WouldBeSafe { cells } => format!("{} would be safe", places(cells)),
        WouldBeMines { cells } => said_of(cells, "would be a mine", "would be mines"),
        Both { mines, safe } => format!("{}, and {}", words(mines), words(safe)),
        Spent { mines, limit, safe } => format!(
            "{}; the shared cells then hold all that {} allows, and {}",
            words(mines),
            words(limit),
            words(safe)
        ),

        Then { grounds } | Contradiction { grounds } => format!("then {}", words(grounds)),
        Statement { grounds } => words(grounds),
        Deduction { grounds, finding } => format!("{}, so {}", words(grounds), words(finding)),
        Conclusion { finding } => format!("so the supposition is wrong, and {}", words(finding)),
    }
}

fn wall(numbers: &[ProofPhrase], is_reduced: bool, name: &str, side: &str) -> String {
    let numbers = joined(numbers.iter().map(words).collect());
    let less = if is_reduced { ", less the known mines," } else { "" };
    format!("{numbers} make{less} a {name} pattern, with its mines beside the {side} two")
}

fn share(terms: &[ProofPhrase], sum: &Sum, left: i32) -> String {
    let terms = joined(terms.iter().map(words).collect());
    format!("{terms}: that is {} {sum} of the {}", bound(sum.total), counted(left, "mine"))
}

fn said_of(cells: &[Cell], singular: &str, plural: &str) -> String {
    format!("{} {}", places(cells), if cells.len() == 1 { singular } else { plural })
}

fn place(Cell { x, y }: &Cell) -> String {
    format!("({x},{y})")
}

fn places(cells: &[Cell]) -> String {
    if cells.len() > MOST_NAMED {
        format!("{} cells", cells.len())
    } else {
        joined(cells.iter().map(place).collect())
    }
}

fn joined(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

fn bound(amount: Amount) -> &'static str {
    match amount {
        Amount::Exactly(_) => "exactly",
        Amount::AtLeast(_) => "at least",
        Amount::AtMost(_) => "at most",
    }
}

fn amount(mines: Amount) -> String {
    format!("{} {}", bound(mines), counted(mines.number(), "mine"))
}
