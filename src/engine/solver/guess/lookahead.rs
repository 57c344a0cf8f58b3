//! Trying the likeliest cells: each number that one can show, and the position that it leaves.
//!
//! A cell's score is the value of the position after each of its numbers, weighed by the chance of
//! that number. So a riskier cell can win if its number is likely to make other cells safe. Where
//! the values are chances of winning, cells that score nearly alike are followed a guess further.

use super::counted::CountedPosition;
use super::{ROUNDING, estimate, outlook, prospect, twins};
use crate::rules::Size;
use crate::solver::{Budget, Known, SolveError};

/// The cells that are tried by the estimate, for the first guess and for the second.
const FIRST_GUESSES: usize = 12;
const SECOND_GUESSES: usize = 3;
/// The best few cells that score within this share of the best are followed further.
const CLOSE: f64 = 0.015;
const MOST_CLOSE: usize = 3;
/// A position that is less likely is not worth following through a lone safe cell, through one of
/// two or three, or through a second guess.
const LIKELY_LONE: f64 = 0.03;
const LIKELY_SEVERAL: f64 = 0.1;
const LIKELY_STUCK: f64 = 0.15;
/// Numbers that are less likely than this together are taken to be as good as the others.
const RARE: f64 = 0.02;
/// How far a position not yet seen is taken to exceed the best estimate so far, at most.
const HEADROOM: f64 = 1.05;

/// What values the positions where looking ahead stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judge {
    Outlook,
    Estimate,
}

impl Judge {
    pub fn on(size: Size, mines: usize) -> Self {
        if estimate::holds_on(size, mines) { Self::Estimate } else { Self::Outlook }
    }
}

/// How far the position after a number is followed.
#[derive(Clone, Copy)]
enum Depth {
    Here,
    LoneSafeCell,
    /// As far as it is likely, given this chance of getting here.
    SecondGuess(f64),
}

/// Returns the cell with the best score times its `worth`, among those that the budget allows
/// trying. Returns `None` if no cell can tell anything.
pub fn best(
    counted: &CountedPosition,
    worth: &[f64],
    judge: Judge,
    budget: Budget,
) -> Option<usize> {
    let (ceiling, margin) = match judge {
        Judge::Outlook => (Some(1.0), 0.0),
        Judge::Estimate => (None, CLOSE),
    };
    let mut search = Search { judge, budget, ceiling };
    let ranked = search.rank(counted, worth, FIRST_GUESSES, margin);
    let mut best = ranked.first()?.at;
    if judge == Judge::Outlook {
        return Some(best);
    }
    if ranked.len() > 1 {
        let close = &ranked[..ranked.len().min(MOST_CLOSE)];
        best = search.best_further(counted, worth, close).unwrap_or(best);
    }
    Some(safer_first(counted, best, &mut search.budget).unwrap_or(best))
}

/// Returns the safest cell that is safe whenever `at` is, and can tell something. Opening it first
/// adds no risk, and its number may show a better way on.
pub fn safer_first(counted: &CountedPosition, at: usize, budget: &mut Budget) -> Option<usize> {
    let (_, then) = counted.with(&[], &[at], budget).ok()??;
    let safeties = counted.safeties();
    let safer = outlook::telling(&then).filter(|&other| safeties[other] > safeties[at] + ROUNDING);
    safer
        .filter(|&other| !counted.field.is_dead(other))
        .max_by(|&a, &b| safeties[a].total_cmp(&safeties[b]))
}

#[derive(Clone, Copy)]
struct Scored {
    at: usize,
    score: f64,
}

struct Search {
    judge: Judge,
    budget: Budget,
    /// The most that any position is taken to be worth, once that is known.
    ceiling: Option<f64>,
}

impl Search {
    /// Returns the candidates that score within `margin` of the best, best first. Of those that
    /// score alike only one is kept, since they are mostly mirror images. The estimate tries `most`
    /// cells, and the outlook picks its own.
    fn rank(
        &mut self,
        counted: &CountedPosition,
        worth: &[f64],
        most: usize,
        margin: f64,
    ) -> Vec<Scored> {
        let safeties = counted.safeties();
        let candidates = match self.judge {
            Judge::Outlook => outlook::candidates(counted, &safeties, worth),
            Judge::Estimate => {
                let candidates = prospect::candidates(counted, &safeties, |at| worth[at], most);
                candidates.iter().map(|candidate| candidate.at).collect()
            }
        };
        let (mut ranked, mut to_beat) = (Vec::<Scored>::new(), 0.0);
        for at in candidates {
            let score =
                self.score(counted, &safeties, at, to_beat / worth[at], Depth::LoneSafeCell);
            let Ok(score) = score.map(|score| score * worth[at]) else {
                return if ranked.is_empty() { vec![Scored { at, score: 0.0 }] } else { ranked };
            };
            let is_new = ranked.iter().all(|other| (other.score - score).abs() > ROUNDING);
            if score > to_beat + ROUNDING && is_new {
                let place = ranked.partition_point(|other| other.score > score);
                ranked.insert(place, Scored { at, score });
                to_beat = ranked[0].score * (1.0 - margin);
                ranked.retain(|other| other.score >= to_beat);
            }
        }
        ranked
    }

    /// Returns the best of some cells when each is followed through a second guess.
    fn best_further(
        &mut self,
        counted: &CountedPosition,
        worth: &[f64],
        cells: &[Scored],
    ) -> Result<usize, SolveError> {
        let safeties = counted.safeties();
        let mut best = Scored { score: 0.0, ..cells[0] };
        for &Scored { at, .. } in cells {
            let score =
                worth[at] * self.score(counted, &safeties, at, 0.0, Depth::SecondGuess(1.0))?;
            if score > best.score + ROUNDING {
                best = Scored { at, score };
            }
        }
        Ok(best.at)
    }

    /// Returns the value after opening a cell, averaged over its numbers, with a mine as 0. It is 0
    /// too for a guess that tells nothing, and may be for a cell that cannot exceed `to_beat`.
    /// A negative `to_beat` asks for the score of any cell.
    fn score(
        &mut self,
        counted: &CountedPosition,
        safeties: &[f64],
        at: usize,
        to_beat: f64,
        depth: Depth,
    ) -> Result<f64, SolveError> {
        let is_guess = counted.field.known(at) == Known::Nothing;
        let safety = if is_guess { safeties[at] } else { 1.0 };
        // The likeliest numbers come first, so a poor cell is soon dropped.
        let expected: f64 = counted.field.unknown_around(at).map(|next| 1.0 - safeties[next]).sum();
        let mut numbers: Vec<i8> = counted.field.mines_around(at).collect();
        numbers.sort_by_key(|&number| ((f64::from(number) - expected).abs() * 1e3) as u32);
        let (mut score, mut untried) = (0.0, safety);
        for number in numbers {
            if untried < ROUNDING {
                break;
            }
            if self.ceiling.is_some_and(|ceiling| score + untried * ceiling <= to_beat) {
                return Ok(0.0);
            }
            if self.judge == Judge::Estimate && untried < RARE * safety {
                return Ok(score * safety / (safety - untried));
            }
            let Some((chance, then)) = counted.opening(at, number, &mut self.budget)? else {
                continue;
            };
            // It is dead after all, and loses nothing by waiting.
            let is_certain = chance > safety * (1.0 - ROUNDING);
            if is_guess && is_certain && then.safe.len() == counted.safe.len() && to_beat >= 0.0 {
                return Ok(0.0);
            }
            untried -= chance;
            let to_beat =
                self.ceiling.map_or(0.0, |ceiling| (to_beat - score - untried * ceiling) / chance);
            score += chance * self.value(&then, chance, to_beat, depth)?;
        }
        Ok(score)
    }

    /// Returns the value of a position that follows an opened cell with this `chance`.
    fn value(
        &mut self,
        counted: &CountedPosition,
        chance: f64,
        to_beat: f64,
        depth: Depth,
    ) -> Result<f64, SolveError> {
        let telling: Vec<_> = outlook::telling(counted).take(4).collect();
        let (reach, onwards) = match depth {
            Depth::Here => (0.0, Depth::Here),
            Depth::LoneSafeCell => (chance, Depth::Here),
            Depth::SecondGuess(reach) => (reach * chance, Depth::SecondGuess(reach * chance)),
        };
        let is_deep = matches!(depth, Depth::SecondGuess(_));
        // A few safe cells often lead nowhere, so see what one shows.
        let is_followed = match telling.len() {
            1 => reach > LIKELY_LONE,
            2 | 3 => is_deep && reach > LIKELY_SEVERAL * (telling.len() - 1) as f64,
            _ => false,
        };
        let next = telling.iter().min_by_key(|&&at| counted.field.room(at));
        if let Some(&next) = next.filter(|_| is_followed) {
            return self.score(counted, &counted.safeties(), next, to_beat, onwards);
        }
        if telling.is_empty()
            && is_deep
            && reach > LIKELY_STUCK
            && let Some(value) = self.next_guess(counted)?
        {
            return Ok(value);
        }
        if self.judge == Judge::Outlook {
            return Ok(outlook::of(counted));
        }
        self.budget.spend(estimate::steps(counted))?;
        let value = estimate::of(counted);
        if chance > RARE {
            self.ceiling = Some(self.ceiling.unwrap_or(0.0).max(HEADROOM * value));
        }
        Ok(value)
    }

    /// Returns the score of the best guess, unless none can tell anything.
    fn next_guess(&mut self, counted: &CountedPosition) -> Result<Option<f64>, SolveError> {
        let worth = twins::worth_of_surviving(counted, &mut self.budget);
        let score = match twins::unavoidable(counted) {
            Some(at) => Some(
                worth[at]
                    * self.score(counted, &counted.safeties(), at, -1.0, Depth::LoneSafeCell)?,
            ),
            None => self.rank(counted, &worth, SECOND_GUESSES, 0.0).first().map(|best| best.score),
        };
        // A score that the budget cut short must not be compared with whole ones.
        self.budget.spend(1)?;
        Ok(score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::guess::COUNTING;
    use crate::solver::guess::tests::expert_positions;

    /// The estimate is fitted to agree with its own look-ahead, so this also fails if a feature
    /// changes without the weights.
    #[test]
    fn a_second_guess_refines_the_scores_and_can_change_the_choice() {
        let (mut errors, mut changes) = (Vec::new(), 0);
        for counted in expert_positions(12) {
            let worth = twins::worth_of_surviving(&counted, &mut { COUNTING });
            let mut search = Search { judge: Judge::Estimate, budget: COUNTING, ceiling: None };
            let mut close = search.rank(&counted, &worth, FIRST_GUESSES, CLOSE);
            close.truncate(MOST_CLOSE);
            assert!(close.iter().all(|it| it.score >= close[0].score * (1.0 - CLOSE)));
            errors.push((estimate::of(&counted) - close[0].score).abs());

            let further = search.best_further(&counted, &worth, &close).unwrap();
            let first = safer_first(&counted, further, &mut { COUNTING }).unwrap_or(further);
            assert_eq!(best(&counted, &worth, Judge::Estimate, COUNTING), Some(first));
            changes += usize::from(further != close[0].at);
        }
        let error = errors.iter().sum::<f64>() / errors.len() as f64;
        assert!(error < 0.02 && changes > 0, "{changes} changes, errors of {errors:?}");
    }

    #[test]
    fn any_budget_gives_a_cell_that_may_be_safe() {
        let counted = expert_positions(1).remove(0);
        let worth = twins::worth_of_surviving(&counted, &mut { COUNTING });
        for steps in [0, 3_000, 30_000, 150_000, 300_000] {
            let at = best(&counted, &worth, Judge::Estimate, Budget { steps, ..COUNTING });
            assert_eq!(at.map(|at| counted.field.known(at)), Some(Known::Nothing), "{steps}");
        }
    }
}
