//! A review's moments, in JSON and in words.

use engine::analysis::{Finding, Moment, Review, seconds};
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
        Finding::Fair { .. } | Finding::Fishing { .. } => ("fair_guess", json!({})),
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

pub fn in_words(review: &Review) -> String {
    let mut lines = vec![format!("  {}", explain::headline(review))];
    for moment in &review.moments {
        let verdict = explain::moment(moment);
        let proof = moment.proof.as_ref().map(explain::whole_proof).unwrap_or_default();
        let mut margin =
            format!("{:>9} s  {:<7}", seconds(moment.ms), explain::list([moment.cell]));
        // Only the first line has the time and the cell in its margin.
        for line in verdict.lines().chain(proof.lines()) {
            lines.push(format!("{:20} {line}", std::mem::take(&mut margin)));
        }
    }
    lines.extend(explain::summary(review).lines().map(|line| format!("  {line}")));
    lines.join("\n")
}
