//! A whole game, judged move by move.
//!
//! Solving every position would be slow. A cell that was safe stays safe, so the last solution
//! clears most moves, and a position is solved only when a move opens a cell that it did not cover.

use std::cmp::Reverse;

use super::judge::{Judge, is_fatal};
use crate::analysis::{Finding, Moment, Verdict};
use crate::rules::{Action, Game, Record, Status};
use crate::solver::{Chance, Solution};

const HESITATIONS: usize = 3;
const LEAST_HESITATION_MS: u32 = 2000;
/// What a review may spend, in cells of positions solved. It binds only on huge boards and in games
/// of scores of guesses; the fatal move and the hesitations are judged even beyond it.
const WORK: usize = 20_000_000;
const PROOF_WORK: usize = WORK / 200;
const GUESS_WORK: usize = WORK / 100;
const TOO_HARD_WORK: usize = WORK / 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Every move that risked something, and the longest hesitations, in order.
    pub moments: Vec<Moment>,
    /// The entries of the moves that were too much work to judge.
    pub unjudged: Vec<usize>,
    pub is_won: bool,
}

/// Returns the entries that the player waited longest before, and for how long.
fn hesitations(record: &Record) -> Vec<(usize, u32)> {
    let (mut game, mut last, mut waits) = (Game::before(record), None, Vec::new());
    for (index, &entry) in record.entries.iter().enumerate() {
        let was_playing = game.status() == Status::Playing;
        if game.apply(entry)
            && let Some(since) =
                last.replace(entry.ms).filter(|_| was_playing && entry.action != Action::Undo)
        {
            waits.push((index, entry.ms.saturating_sub(since)));
        }
    }
    waits.retain(|&(index, wait)| {
        index >= record.given && !record.is_solvers(index) && wait >= LEAST_HESITATION_MS
    });
    waits.sort_by_key(|&(_, wait)| Reverse(wait));
    waits.truncate(HESITATIONS);
    waits
}

impl Review {
    pub fn of(record: &Record) -> Self {
        let (mut review, mut game, mut work) = (Self::default(), Game::before(record), 0);
        let hesitations = hesitations(record);
        // What was safe stays safe, which spares solving before most moves.
        let mut known: Option<Solution> = None;
        for (index, &entry) in record.entries.iter().enumerate() {
            let targets = game.targets(entry.action);
            let hesitation_ms = hesitations.iter().find(|wait| wait.0 == index).map(|wait| wait.1);
            let is_due = hesitation_ms.is_some()
                || (is_fatal(&game, &targets)
                    && (work < WORK || index + 1 == record.entries.len()));
            let is_known = |&cell| {
                known.as_ref().is_some_and(|known| known.chance(cell) == Some(Chance::Safe))
            };
            // The rules make the first click safe.
            let may_risk = index >= record.given
                && game.status() == Status::Playing
                && !targets.iter().all(is_known);
            if is_due || (may_risk && work < WORK) {
                let judge = Judge::of(&game);
                work += if judge.solution.is_some() { game.size().area() } else { TOO_HARD_WORK };
                match judge.moment(entry) {
                    Some(Moment { finding: Finding::TooHard, .. }) if !is_due => {
                        review.unjudged.push(index)
                    }
                    Some(mut moment) if is_due || moment.finding != Finding::Sound => {
                        let is_forced =
                            matches!(moment.finding, Finding::Fair { .. } | Finding::Poor { .. });
                        work += if is_forced { GUESS_WORK } else { PROOF_WORK };
                        judge.explain(&mut moment, entry.action);
                        review.moments.push(Moment { hesitation_ms, ..moment });
                    }
                    _ => {}
                }
                known = judge.solution;
            } else if may_risk {
                review.unjudged.push(index);
            }
            known.take_if(|_| entry.action == Action::Undo);
            game.apply(entry);
        }
        Self { is_won: game.status() == Status::Won, ..review }
    }

    /// Takes all blame off the guesses in search of an opening.
    pub fn excuse_fishing(&mut self) {
        for moment in &mut self.moments {
            moment.excuse_fishing();
        }
    }

    /// Returns the last move that hit a mine, even if it was undone.
    pub fn loss(&self) -> Option<&Moment> {
        self.moments.iter().rfind(|moment| moment.fatal)
    }

    /// Returns the risk of each guess.
    pub fn guesses(&self) -> impl Iterator<Item = f64> {
        self.moments.iter().filter_map(|moment| moment.finding.risk())
    }

    pub fn needless_guesses(&self) -> usize {
        self.moments
            .iter()
            .filter(|moment| matches!(moment.finding, Finding::Needless { .. }))
            .count()
    }

    /// Returns the chance of coming through all the guesses that were taken.
    pub fn survival(&self) -> f64 {
        self.guesses().map(|risk| 1.0 - risk).product()
    }

    /// Returns the verdict on the loss that ended `record`, the game under review.
    pub fn verdict(&self, record: &Record) -> Option<Verdict> {
        self.moments.last().filter(|moment| moment.entry + 1 == record.entries.len())?.verdict()
    }
}
