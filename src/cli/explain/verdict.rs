//! The terminal's template for each phrase of a verdict.

use engine::analysis::{Moment, Review, seconds};
use engine::phrases::VerdictPhrase;
use engine::solver::percent;

use super::{counted, list};

/// Words the verdict on a move. Any lines after the first say why another cell was better.
pub fn moment(moment: &Moment) -> String {
    VerdictPhrase::of_moment(moment).iter().map(words).collect()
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
        PoorEndgame { win, better, better_win, .. } => format!(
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
        Forgiven => "A forced guess, which these rules make safe.".into(),
        TooHard => "The position is too hard to judge.".into(),

        HitMine => " It hit a mine.".into(),
        // A list of moves marks the fatal one, so the others need no words.
        Survived => String::new(),

        BetterCellHelps { chance, ref example } => {
            format!("\nIf safe, the better cell {}.", helps(chance, example.as_deref()))
        }
        BothCellsHelp { chance, ref example, own_chance, ref own_example } => format!(
            "\nIf safe, the better cell {}.\nThe cell that was opened {}.",
            helps(chance, example.as_deref()),
            helps(own_chance, own_example.as_deref())
        ),
        WouldClear { number, cells } => {
            format!(" (a {number} would clear {})", counted(cells, "cell"))
        }

        NoGuess => "No guess was taken.".into(),
        Guesses { count, needless, survival } => format!(
            "Guesses: {count}, of which needless: {needless}. Chance of surviving them: {}%.",
            percent(survival)
        ),
        Unjudged { moves } => format!("\nMoves too costly to judge: {moves}."),
    }
}

fn helps(chance: u8, example: Option<&VerdictPhrase>) -> String {
    format!("shows a safe cell {chance}% of the time{}", example.map(words).unwrap_or_default())
}
