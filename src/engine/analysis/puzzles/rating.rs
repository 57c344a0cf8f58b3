//! How hard a puzzle is, and how good a player, on one scale. The weights are our own judgement.

use crate::solver::{Pattern, Proof, Reason, Step};

const LEAST: u32 = 400;
const MOST: u32 = 2800;
pub const BEGINNER: u32 = 800;
/// A player's first so many answers move their rating twice as far.
const SETTLING: u32 = 20;

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Clean,
    /// It was solved without a wrong answer, after a hint of where to look.
    Nudged,
    /// It was solved after one wrong answer.
    SecondTry,
    /// It was failed, given up or skipped.
    Missed,
}

impl Score {
    pub const ALL: [Self; 4] = [Self::Clean, Self::Nudged, Self::SecondTry, Self::Missed];

    pub fn is_faultless(self) -> bool {
        matches!(self, Self::Clean | Self::Nudged)
    }

    pub fn is_solved(self) -> bool {
        self != Self::Missed
    }
}

fn weight(step: &Step) -> u32 {
    let own = match (&step.reason, step.pattern) {
        (Reason::Single(_) | Reason::Broken(_), _) => 30,
        (Reason::Tally { parts, .. }, _) => 500 + 120 * parts.len() as u32,
        (Reason::Suppose, _) => 1000,
        (Reason::Ways { .. }, _) => 1800,
        (_, Pattern::OneOne) => 300,
        (_, Pattern::OneTwo | Pattern::OneTwoOne) => 420,
        (_, Pattern::OneTwoTwoOne) => 520,
        (_, Pattern::Pair) => 650,
        _ => 800,
    };
    own + if step.is_reduced() { own / 4 } else { 0 }
}

/// Rates a proof. The hardest step counts in full, and each other by a third.
pub fn of_proof(proof: &Proof, answers: usize) -> u32 {
    let (hardest, all) =
        proof.steps.iter().map(weight).fold((0, 0), |(most, sum), it| (it.max(most), sum + it));
    (LEAST + hardest + (all - hardest) / 3 + 15 * answers as u32).min(MOST)
}

/// Rates a guess by `gap`, which is how much more the next safest cell risks.
pub fn of_guess(gap: f64) -> u32 {
    1900 - (3000.0 * gap).min(800.0).round() as u32
}

/// Returns a player's rating after a puzzle, by Elo's rule. A hint forfeits the gain, and a second
/// try saves half the loss.
pub fn after_answer(player: u32, answered: u32, puzzle: u32, score: Score) -> u32 {
    let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - f64::from(player)) / 400.0));
    let reach = if answered < SETTLING { 80.0 } else { 40.0 };
    // Rounding away from zero makes every answer without a hint move the rating.
    let change = match score {
        Score::Clean => (reach * (1.0 - expected)).ceil(),
        Score::Nudged => 0.0,
        Score::SecondTry => (-reach * expected / 2.0).floor(),
        Score::Missed => (-reach * expected).floor(),
    };
    player.saturating_add_signed(change as i32).clamp(LEAST / 2, MOST + 200)
}
