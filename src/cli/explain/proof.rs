//! The terminal's template for each phrase of a proof.

use engine::phrases::{Figure, ProofPhrase, Slide, Subject};
use engine::rules::Cell;
use engine::solver::{Amount, Proof};

use super::counted;

/// A longer list of cells is only counted.
const MOST_NAMED: usize = 8;

/// Words the step that has this index in the proof.
pub fn step(proof: &Proof, index: usize) -> String {
    Slide::of_step(proof, index).iter().map(slide).collect::<Vec<_>>().join(" ")
}

pub fn slide(slide: &Slide) -> String {
    let mut sentences: Vec<String> = slide.sentences.iter().filter_map(words).collect();
    for sentence in &mut sentences {
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        sentence.push('.');
    }
    sentences.join(" ")
}

/// Returns `None` for what is only said of marks.
fn words(phrase: &ProofPhrase) -> Option<String> {
    use ProofPhrase::*;
    Some(match phrase {
        Needs { subject, mines } => format!("{} needs {}", name(subject), counted(*mines, "mine")),
        StillNeeds { subject, found, need } => format!(
            "{} already has {}, so it needs {need} more",
            name(subject),
            counted(*found, "mine")
        ),
        Holds { subject, mines } => format!("{} holds {}", name(subject), amount(mines)),
        Blank { cell } => format!("the 0 at {} touches no mine", place(cell)),
        Satisfied { subject, shown: 1 } => format!("{} already has its mine", name(subject)),
        Satisfied { subject, .. } => format!("{} already has all its mines", name(subject)),
        Full { room } => format!("it has just {} left", counted(*room, "cell")),

        Pattern { name, is_reduced: false } => format!("this is a {name} pattern"),
        Pattern { name, .. } => format!("less the known mines, this is a {name} pattern"),
        Within { dotted, mines: 1 } => format!("that mine is at {}", listed(dotted, "or")),
        Within { dotted, .. } => format!("those mines are among {}", places(dotted)),
        Outside { cells } => format!("at most {} can lie in {}", cells.len(), places(cells)),
        Limited { dotted, mines } => {
            let cells = if dotted.len() == 1 { "cell" } else { "cells" };
            format!("so its {cells} {} {}", said_of(dotted, "holds", "hold"), amount(mines))
        }
        Shares { dotted, mines } => {
            let verb = if dotted.len() == 1 { "holds" } else { "hold" };
            format!("it shares {}, which {verb} {}", places(dotted), amount(mines))
        }
        Leaves { mines, cells } => {
            format!("that leaves {} for its {}", amount(mines), other(*cells))
        }
        LeavesNone { cells } => format!("that leaves no mine for its {}", other(*cells)),
        NewGroup { letter, cells } => format!("call {} group {letter}", places(cells)),
        Draws { subject, mines, dotted } => {
            format!("{} now needs {} from {}", name(subject), amount(mines), places(dotted))
        }
        Spent { subject } => format!("that is all that {} allows", name(subject)),

        Reductions { needs } => {
            let needs: Vec<String> = needs.iter().map(Figure::to_string).collect();
            format!("take off the known mines: {}", needs.join(", "))
        }
        Wall { numbers, name, is_reduced: false } => {
            format!("the numbers at {} make a {name} pattern", places(numbers))
        }
        Wall { numbers, name, .. } => {
            format!("so the numbers at {} work as a {name} pattern", places(numbers))
        }
        Caps { subject, dotted } => {
            format!("{} allows only 1 mine in {}", name(subject), places(dotted))
        }
        Lacks { subject } => {
            format!("{} lacks 2 mines, and has just one other cell", name(subject))
        }
        OtherEnd => "the same holds at the other end".into(),
        WallSatisfied => "these two mines satisfy all the numbers of the pattern".into(),
        WallLeavesNone { cells } => format!("that leaves no mine for their {}", other(*cells)),

        Apart => "it shares no cell with those counted so far".into(),
        Total { mines } => format!("so the cells counted so far hold {}", amount(mines)),
        Counted { mines } => format!("the counted cells hold {}", amount(mines)),
        MinesLeft { left: 0 } => "no mine is left to find".into(),
        MinesLeft { left: 1 } => "1 mine is left to find".into(),
        MinesLeft { left } => format!("{left} mines are left to find"),
        CellsLeft { cells: 0 } => "no cell is still undecided".into(),
        CellsLeft { cells: 1 } => "1 cell is still undecided".into(),
        CellsLeft { cells } => format!("{cells} cells are still undecided"),
        LeavesOver { mines, cells: 0 } => {
            format!("that leaves {} with nowhere to go", amount(mines))
        }
        LeavesOver { mines, cells } => {
            format!("that leaves {} for the {}", amount(mines), other(*cells))
        }
        Overdrawn => "the board would have too many mines".into(),

        Suppose { cell, is_mine } => format!("suppose that {} is {}", place(cell), kind(*is_mine)),
        Legend => return None,
        Overfull { subject, mines } => {
            format!("{} would touch {}", name(subject), counted(*mines, "mine"))
        }
        Cramped { room: 0 } => "but it has no cell left".into(),
        Cramped { room } => format!("but it has only {} left", counted(*room, "cell")),
        Impossible => "that is impossible".into(),
        Refuted => "the supposition was wrong".into(),
        Conclusion { cell, is_mine } => format!("so {} is {}", place(cell), kind(*is_mine)),

        Ways { numbers } => {
            format!("try every way to place mines that fits the numbers at {}", places(numbers))
        }
        FitCount => "keep only the ways that fit this count".into(),
        AlwaysSafe { cells } => format!("in every way, {}", said_of(cells, "is safe", "are safe")),
        AlwaysMines { cells } => {
            format!("in every way, {}", said_of(cells, "is a mine", "are mines"))
        }

        AreSafe { cells, is_supposed: true } | RestSafe { cells, is_supposed: true } => {
            format!("so {} would be safe", places(cells))
        }
        AreSafe { cells, .. } if cells.len() > MOST_NAMED => "so those cells are safe".into(),
        AreSafe { cells, .. } | RestSafe { cells, .. } => {
            format!("so {}", said_of(cells, "is safe", "are safe"))
        }
        AreMines { cells, is_supposed: true } => {
            format!("so {}", said_of(cells, "would be a mine", "would be mines"))
        }
        AreMines { cells, .. } if cells.len() > MOST_NAMED => "so those cells are mines".into(),
        AreMines { cells, .. } => format!("so {}", said_of(cells, "is a mine", "are mines")),
    })
}

fn name(subject: &Subject) -> String {
    match subject {
        Subject::Number { cell, shown, .. } => format!("the {shown} at {}", place(cell)),
        Subject::Group { letter } => format!("group {letter}"),
    }
}

fn kind(is_mine: bool) -> &'static str {
    if is_mine { "a mine" } else { "safe" }
}

fn other(cells: usize) -> String {
    if cells == 1 { "other cell".into() } else { format!("{cells} other cells") }
}

fn said_of(cells: &[Cell], singular: &str, plural: &str) -> String {
    format!("{} {}", places(cells), if cells.len() == 1 { singular } else { plural })
}

fn place(Cell { x, y }: &Cell) -> String {
    format!("({x},{y})")
}

fn places(cells: &[Cell]) -> String {
    if cells.len() > MOST_NAMED { format!("{} cells", cells.len()) } else { listed(cells, "and") }
}

fn listed(cells: &[Cell], conjunction: &str) -> String {
    let mut items: Vec<String> = cells.iter().map(place).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn amount(mines: &Figure) -> String {
    let bound = match mines.amount {
        Amount::Exactly(_) => "",
        Amount::AtLeast(_) => "at least ",
        Amount::AtMost(_) => "at most ",
    };
    format!("{bound}{mines} {}", if mines.amount.number() == 1 { "mine" } else { "mines" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_sentence_of_a_proof_has_more_than_25_words() {
        let mut text = String::new();
        for proof in crate::sample_proofs::all() {
            text.extend(Slide::all(&proof).map(|it| slide(&it)));
        }
        for sentence in text.split('.') {
            assert!(sentence.split_whitespace().count() <= 25, "{sentence}");
        }
        for words in ["1-2-2-1", "Suppose", "counted", "group B"] {
            assert!(text.contains(words), "{words}");
        }
    }
}
