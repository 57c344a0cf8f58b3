//! A hint in words, for the terminal, where cells are named and not framed.

use engine::rules::Cell;
use engine::solver::{
    Amount, Clue, Guess, GuessReason, Hint, LETTERS, Part, Pattern, Proof, Reason, Source, Step,
    Telling, percent,
};

pub fn list(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|Cell { x, y }| format!("{x},{y}")).collect::<Vec<_>>().join("  ")
}

/// Of a long list, only how many.
fn cells(cells: &[Cell]) -> String {
    let named: Vec<String> =
        cells.iter().take(9).map(|Cell { x, y }| format!("({x},{y})")).collect();
    if cells.len() > 8 { format!("{} cells", cells.len()) } else { joined(named) }
}

fn joined(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

fn counted(count: i32, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn bound(amount: Amount) -> &'static str {
    match amount {
        Amount::Exactly(_) => "exactly",
        Amount::AtLeast(_) => "at least",
        Amount::AtMost(_) => "at most",
    }
}

fn mines(amount: Amount) -> String {
    format!("{} {}", bound(amount), counted(amount.number(), "mine"))
}

fn number(Clue { cell, shown, .. }: Clue) -> String {
    format!("the {shown} at {}", cells(&[cell]))
}

fn needs(clue: Clue) -> String {
    let still = if clue.need == clue.shown as i8 { "" } else { "still " };
    format!("{} {still}needs {}", number(clue), counted(clue.need.into(), "mine"))
}

fn name(part: &Part) -> String {
    match part.source {
        Source::Number(clue) => number(clue),
        Source::Group(letter) => format!("group {}", LETTERS[usize::from(letter)]),
    }
}

fn holds(part: &Part) -> String {
    match part.source {
        Source::Number(clue) => needs(clue),
        Source::Group(_) => format!("{} holds {}", name(part), mines(part.mines)),
    }
}

fn tally(step: &Step, left: i32, parts: &[Part], taken: Amount, others: usize) -> String {
    let others = counted(others as i32, "other cell");
    if parts.is_empty() {
        return format!(
            "the count leaves {} for {}",
            counted(left, "mine"),
            others.replace("other ", "")
        );
    }
    let terms: Vec<String> = parts.iter().map(|part| part.mines.number().to_string()).collect();
    let sum = if parts.len() > 1 { format!("{} = ", terms.join(" + ")) } else { String::new() };
    let (names, taken, bound) =
        (joined(parts.iter().map(holds).collect()), taken.number(), bound(taken));
    let rest = match left - taken {
        ..0 if step.refutes => "which is too many".into(),
        rest => format!("which leaves {left} - {taken} = {rest} for {others}"),
    };
    let over = if step.counted_before().is_empty() { "" } else { " over" };
    format!(
        "{names}: that is {bound} {sum}{taken} of the {} left{over}, {rest}",
        counted(left, "mine")
    )
}

fn grounds(step: &Step) -> String {
    let pattern = |name| {
        format!("{}a {name} pattern", if step.is_reduced() { "less the known mines, " } else { "" })
    };
    match &step.reason {
        Reason::Single(clue) if clue.shown == 0 => format!("{} touches no mine", number(*clue)),
        Reason::Single(clue) if clue.need == 0 => format!("{} has all its mines", number(*clue)),
        Reason::Single(clue) => {
            format!("{} and has just {} left", needs(*clue), counted(clue.room.into(), "cell"))
        }
        Reason::Wall(clues) => {
            let (name, side) =
                if clues.len() == 3 { ("1-2-1", "outer") } else { ("1-2-2-1", "inner") };
            let numbers = joined(clues.iter().map(|&clue| number(clue)).collect());
            format!("{numbers} make, {}, with its mines beside the {side} two", pattern(name))
                .replace("make, a", "make a")
        }
        Reason::Overlap { limit, shared, whole, .. } => {
            let named = match step.pattern {
                Pattern::OneOne => format!("{}: ", pattern("1-1")),
                Pattern::OneTwo => format!("{}: ", pattern("1-2")),
                _ => String::new(),
            };
            format!(
                "{named}{}, which puts {} on {}, and {} in all",
                holds(limit),
                mines(*shared),
                cells(&step.dotted),
                holds(whole)
            )
        }
        Reason::Tally { left, parts, taken, others } => tally(step, *left, parts, *taken, *others),
        Reason::Suppose => step.supposed.map_or(String::new(), |(cell, is_mine)| {
            format!(
                "suppose that {} is {}",
                cells(&[cell]),
                if is_mine { "a mine" } else { "safe" }
            )
        }),
        Reason::Broken(clue) if clue.need < 0 => {
            format!(
                "{} touches {}",
                number(*clue),
                counted(i32::from(clue.shown) - i32::from(clue.need), "mine")
            )
        }
        Reason::Broken(clue) => {
            format!("{} but has {} left", needs(*clue), counted(clue.room.into(), "cell"))
        }
        Reason::Ways { left } => {
            let count =
                left.map_or(String::new(), |left| format!(" with {} left", counted(left, "mine")));
            format!("all the ways to satisfy the numbers at {}{count} agree", cells(&step.support))
        }
    }
}

fn finding(step: &Step) -> String {
    if let Reason::Overlap { rest: Some(rest), .. } = &step.reason {
        return format!(
            "{}, which is {}, holds {}",
            name(rest),
            cells(&rest.cells),
            mines(rest.mines)
        );
    }
    let verdict = |all: &[Cell], one, many| {
        let verb = if step.is_supposed() {
            "would be"
        } else if all.len() == 1 {
            "is"
        } else {
            "are"
        };
        (!all.is_empty())
            .then(|| format!("{} {verb} {}", cells(all), if all.len() == 1 { one } else { many }))
    };
    let all = [verdict(&step.mines, "a mine", "mines"), verdict(&step.safe, "safe", "safe")];
    let link = match &step.reason {
        Reason::Overlap { limit, .. } => {
            format!("; the shared cells then hold all that {} allows, and ", name(limit))
        }
        _ => ", and ".into(),
    };
    all.into_iter().flatten().collect::<Vec<_>>().join(&link)
}

/// One sentence.
pub fn step(step: &Step) -> String {
    let then = if step.supposed.is_some() && step.reason != Reason::Suppose { "then " } else { "" };
    let text = match finding(step) {
        none if none.is_empty() => format!("{then}{}.", grounds(step)),
        found if step.refutes => {
            format!("{then}{}, so the supposition is wrong, and {found}.", grounds(step))
        }
        found => format!("{then}{}, so {found}.", grounds(step)),
    };
    text[..1].to_uppercase() + &text[1..]
}

pub fn telling(told: Telling) -> String {
    let example = told.example.map(|(number, cells)| {
        format!(" (a {number} would clear {})", counted(cells as i32, "cell"))
    });
    format!(
        "shows a safe cell {:.0}% of the time{}",
        100.0 * told.helps,
        example.unwrap_or_default()
    )
}

pub fn hint(hint: &Hint, flags: &[Cell]) -> String {
    let proof = match hint {
        Hint::Proof(proof) => proof,
        Hint::Cleared => return "Every safe cell is open.".into(),
        Hint::Guess(best) => return format!("No cell is certainly safe. {}", guess(best)),
    };
    let is_wrong = proof.safe.iter().any(|cell| flags.contains(cell));
    let warning = if is_wrong { "\nA safe cell above has a flag, which is wrong." } else { "" };
    format!("Next step: {}{warning}", self::proof(proof))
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
    let mut lines: Vec<String> = proof.steps.iter().map(step).collect();
    for (title, cells) in [("Safe", &proof.safe), ("Mines", &proof.mines)] {
        lines.extend(
            (!cells.is_empty()).then(|| format!("{title}: {}", list(cells.iter().copied()))),
        );
    }
    lines.join("\n")
}
