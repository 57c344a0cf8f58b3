//! The terminal's template for each phrase of a verdict.

use engine::analysis::{Moment, Review, seconds};
use engine::phrases::VerdictPhrase;
use engine::solver::{Pattern, percent};

use super::{counted, list};

/// Words the verdict on a move. Any lines after the first say why another cell was better.
pub fn moment(moment: &Moment) -> String {
    VerdictPhrase::of_moment(moment).iter().map(words).collect()
}

/// Says why the game was lost, or how it was won.
pub fn headline(review: &Review) -> String {
    VerdictPhrase::headline(review).iter().map(words).collect()
}

/// Sums up a review, with a sentence on each line.
pub fn summary(review: &Review) -> String {
    VerdictPhrase::of_review(review).iter().map(words).collect()
}

/// Each template brings the space or the line break that parts it from its neighbour.
fn words(phrase: &VerdictPhrase) -> String {
    use VerdictPhrase::*;
    match *phrase {
        Hesitation { ms } => format!("After a wait of {} s. ", seconds(ms)),

        Sound => "The move risked nothing.".into(),
        Mistake => "A mistake: the cell had to be a mine.".into(),
        WrongFlag { flags } => {
            format!("A mistake: a chord over a wrong flag, at {}.", list(flags.iter().copied()))
        }
        NeedlessGuess { risk, safe_cells } => format!(
            "A needless guess, at {}% risk. Safe cells on the board: {safe_cells}.",
            percent(risk)
        ),
        PoorGuess { risk, better, better_risk } => format!(
            "A poor guess, at {}% risk; {} had {}%.",
            percent(risk),
            list([better]),
            percent(better_risk)
        ),
        PoorEndgame { win, better, better_win } => format!(
            "A poor guess: it wins {}% of the time, and {} wins {}%.",
            percent(win),
            list([better]),
            percent(better_win)
        ),
        BadLuck { risk } => {
            format!("Bad luck: at {}% risk, the guess was as good as any.", percent(risk))
        }
        ForcedGuess { risk } => {
            format!("A forced guess, at {}% risk, and as good as any.", percent(risk))
        }
        Fishing { risk } => format!("Fishing for an opening, at {}% risk.", percent(risk)),
        Forgiven => "A forced guess, which these rules make safe.".into(),
        TooHard => "The position is too hard to judge.".into(),

        ShowsMine(pattern) => format!(" {} shows the mine.", subject(pattern)),
        ShowsSafeCell(pattern) => format!(" {} shows a safe cell.", subject(pattern)),
        Settles(pattern) => format!(" {} settles that cell.", subject(pattern)),

        HitMine => " It hit a mine.".into(),
        // A list of moves marks the fatal one, so the others need no words.
        Survived => String::new(),

        BetterCellHelps { chance, own_chance } => format!(
            "\nIf safe, the better cell shows a safe cell {chance}% of the time, and this one \
             {own_chance}%."
        ),
        WouldClear { number, cells } => {
            format!("\nA {number} in the better cell would clear {}.", counted(cells, "cell"))
        }

        LostToMistake => "Lost to a mistake.".into(),
        LostToWrongFlag => "Lost to a chord over a wrong flag.".into(),
        LostToNeedlessGuess => "Lost to a needless guess.".into(),
        LostToPoorGuess => "Lost to a poor guess: there was a better one.".into(),
        LostToBadLuck { risk } => {
            format!("Lost to bad luck, on a fair guess at {}% risk.", percent(risk))
        }
        LostFishing => "Lost while fishing for an opening.".into(),
        LostBySolver => "Lost on a guess by the solver.".into(),
        LostUnjudged => "Lost in a position that is too hard to judge.".into(),
        WonByLogic => "Won by logic alone.".into(),
        WonAfterFishing => "Won by logic, after fishing for an opening.".into(),
        WonWithForcedGuesses { count, after_fishing } => format!(
            "Won with {count} forced {}{}.",
            if count == 1 { "guess" } else { "guesses" },
            if after_fishing { ", after fishing for an opening" } else { "" }
        ),
        WonWithNeedlessGuesses { count: 1 } => "Won with luck: 1 guess was needless.".into(),
        WonWithNeedlessGuesses { count } => {
            format!("Won with luck: {count} guesses were needless.")
        }
        WonAfterUndo => "Won after a loss was undone.".into(),
        WonUnjudged => "Won, with some moves too hard to judge.".into(),
        Unfinished => "Left unfinished.".into(),

        NoGuess => "No guess was taken.".into(),
        Guesses { count, needless, survival } => format!(
            "Guesses: {count}, of which needless: {needless}. Chance of surviving them: {}%.",
            percent(survival)
        ),
        Unjudged { moves } => format!("\nMoves too costly to judge: {moves}."),
    }
}

fn subject(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Single => "Reading one number at a time",
        Pattern::OneOne => "The 1-1 pattern",
        Pattern::OneTwo => "The 1-2 pattern",
        Pattern::OneTwoOne => "The 1-2-1 pattern",
        Pattern::OneTwoTwoOne => "The 1-2-2-1 pattern",
        Pattern::Pair => "A pair of numbers",
        Pattern::Chain => "A chain of numbers",
        Pattern::Count => "The count of mines",
    }
}
