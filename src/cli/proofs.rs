//! The proof of every certain cell, as JSON.

use anyhow::{Context, ensure};
use engine::rules::{Cell, View};
use engine::solver::{Chance, Proof, Prover, Reason, Solution};
use serde_json::{Value, json};

use super::explain;

/// Each cell has its whole proof, so on a huge board they would fill a disk.
const MOST_BYTES: usize = 64 << 20;

fn step(proof: &Proof, index: usize) -> Value {
    let step = &proof.steps[index];
    let real = |cells| if step.is_supposed() { &[][..] } else { cells };
    let mut fields = json!({
        "text": explain::step(proof, index),
        "numbers": step.support,
        "safe": real(&step.safe),
        "mines": real(&step.mines),
        "pattern": step.pattern,
    });
    if matches!(step.reason, Reason::Tally { .. } | Reason::Ways { left: Some(_) }) {
        fields["count"] = true.into();
    }
    fields
}

/// Returns the proofs of all certain cells as a JSON array, row by row.
pub fn all(view: &View, solution: &Solution) -> anyhow::Result<String> {
    let too_hard = "the position is too hard to explain within the solver's budget";
    let mut prover = Prover::new(view, &[], Cell::new(0, 0)).context(too_hard)?;
    let certain = solution.covered().filter(|it| !matches!(it.1, Chance::Maybe(_))).count();
    ensure!(prover.finish().len() == certain, too_hard);
    let (mut proofs, mut bytes) = (Vec::new(), 0);
    for cells in prover.batches() {
        let proof = prover.proof_of(&cells).context(too_hard)?;
        let steps = (0..proof.steps.len()).map(|index| step(&proof, index));
        let steps = Value::from_iter(steps).to_string();
        bytes += cells.len() * steps.len();
        ensure!(bytes <= MOST_BYTES, "the proofs are longer than {} MiB", MOST_BYTES >> 20);
        for cell in cells {
            let is_mine = solution.chance(cell) == Some(Chance::Mine);
            proofs.push((
                (cell.y, cell.x),
                format!(r#"{{"cell":{},"mine":{is_mine},"steps":{steps}}}"#, json!(cell)),
            ));
        }
    }
    proofs.sort_unstable_by_key(|proof| proof.0);
    Ok(format!("[{}]", proofs.into_iter().map(|proof| proof.1).collect::<Vec<_>>().join(",")))
}
