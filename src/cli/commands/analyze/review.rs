//! A review's moments, in JSON and in words.

use engine::analysis::{Finding, Moment, Review, seconds};
use engine::solver::{GuessReason, percent};
use serde_json::{Value, json};

use crate::cli::explain;

pub fn as_json(moment: &Moment) -> Value {
    let (finding, more) = match &moment.finding {
        Finding::Sound => ("sound", json!({})),
        Finding::Mistake => ("mistake", json!({})),
        Finding::WrongFlag(flags) => ("wrong_flag", json!({ "flags": flags })),
        Finding::Needless { safe, .. } => ("needless_guess", json!({ "safe": safe })),
        Finding::Poor { best, .. } => {
            ("poor_guess", json!({ "best": best.cell, "best_risk": best.chance }))
        }
        Finding::Fair { .. } => ("fair_guess", json!({})),
        Finding::Forgiven => ("forgiven_guess", json!({})),
        Finding::TooHard => ("too_hard", json!({})),
    };
    let mut all = json!({
        "time_ms": moment.ms,
        "cell": moment.cell,
        "risked": moment.risked,
        "finding": finding,
        "fatal": moment.fatal,
        "risk": moment.finding.risk(),
        "hesitation_ms": moment.hesitation_ms,
        "pattern": moment.pattern(),
    });
    for (name, value) in more.as_object().into_iter().flatten() {
        all[name] = value.clone();
    }
    all
}

fn finding(moment: &Moment) -> String {
    match &moment.finding {
        Finding::Sound => "The move risked nothing.".into(),
        Finding::Mistake => "A mistake: the cell had to be a mine.".into(),
        Finding::WrongFlag(flags) => format!(
            "A mistake: a chord over a wrong flag, at {}.",
            explain::list(flags.iter().copied())
        ),
        Finding::Needless { risk, safe } => {
            format!(
                "A needless guess, at {}% risk. Safe cells on the board: {}.",
                percent(*risk),
                safe.len()
            )
        }
        Finding::Poor { risk, win, best, .. } => {
            match (win, best.reason, explain::list([best.cell])) {
                (Some(win), GuessReason::Endgame { win: most }, best) => {
                    format!(
                        "A poor guess: it wins {}% of the time, and {best} wins {}%.",
                        percent(*win),
                        percent(most)
                    )
                }
                (.., cell) => format!(
                    "A poor guess, at {}% risk; {cell} had {}%.",
                    percent(*risk),
                    percent(best.chance)
                ),
            }
        }
        Finding::Fair { risk } if moment.fatal => {
            format!("Bad luck: at {}% risk, the guess was as good as any.", percent(*risk))
        }
        Finding::Fair { risk } => {
            format!("A forced guess, at {}% risk, and as good as any.", percent(*risk))
        }
        Finding::Forgiven => "A forced guess, which these rules make safe.".into(),
        Finding::TooHard => "The position is too hard to judge.".into(),
    }
}

pub fn in_words(review: &Review) -> String {
    let mut lines = Vec::new();
    for moment in &review.moments {
        let wait = moment
            .hesitation_ms
            .map_or(String::new(), |ms| format!("After a wait of {} s. ", seconds(ms)));
        let end = if moment.fatal { " It hit a mine." } else { "" };
        lines.push(format!(
            "{:>9} s  {:<7} {wait}{}{end}",
            seconds(moment.ms),
            explain::list([moment.cell]),
            finding(moment)
        ));
        let proof = match moment.finding {
            Finding::Poor { tells: [Some(best), own], .. } => {
                let own =
                    own.map(|own| format!("\nThe cell that was opened {}.", explain::telling(own)));
                format!(
                    "If safe, the better cell {}.{}",
                    explain::telling(best),
                    own.unwrap_or_default()
                )
            }
            _ => moment.proof.as_ref().map(explain::proof).unwrap_or_default(),
        };
        lines.extend(proof.lines().map(|line| format!("{:21}{line}", "")));
    }
    lines.push(match review.guesses().count() {
        0 => "  No guess was taken.".into(),
        guesses => format!(
            "  Guesses: {guesses}, of which needless: {}. Chance of surviving them: {}%.",
            review.needless_guesses(),
            percent(review.survival())
        ),
    });
    if !review.unjudged.is_empty() {
        lines.push(format!("  Moves too costly to judge: {}.", review.unjudged.len()));
    }
    lines.join("\n")
}
