//! All that one game says of its player, in a few numbers.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::analysis::game::judge::progress;
use crate::analysis::{GameId, Lesson, Pattern, Review, Verdict};
use crate::rules::{Action, Cell, Game, Grade, Record, Square, Status};
use crate::solver::{self, Chance, Field, Known};

/// A longer wait is a break, not thought.
const LONGEST_WAIT_MS: u32 = 30_000;
/// On a larger board the moves are not timed.
const MOST_CELLS: usize = 2500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waits {
    pub count: u32,
    pub ms: u64,
}

impl Waits {
    pub fn add(&mut self, other: Self) {
        (self.count, self.ms) = (self.count + other.count, self.ms + other.ms);
    }

    pub fn mean_seconds(self) -> f64 {
        self.ms as f64 / 1000.0 / f64::from(self.count.max(1))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub id: GameId,
    pub verdict: Option<Verdict>,
    pub missed: Option<Pattern>,
    /// The lesson that would have helped, and the share of such losses that it would spare.
    pub lesson: Option<Lesson>,
    pub avoidable: f64,
    /// The game was lost in its first few clicks.
    pub is_early: bool,
    /// It was lost before any opening was found.
    #[serde(default)]
    pub is_before_opening: bool,
    /// The share of the safe cells that were open at the end. A stored digest without it does not
    /// load, and so is worked out again.
    pub progress: f64,
    /// The guesses made by a plain click, and the sum of their risks. A chord that fails is a wrong
    /// flag.
    pub guesses: u32,
    pub risk: f64,
    /// The waits before the moves that needed each pattern.
    pub waits: BTreeMap<Pattern, Waits>,
}

impl Digest {
    pub fn of(id: GameId, record: &Record) -> Self {
        let review = Review::of(record);
        let clicked = review.moments.iter().filter(|it| it.risked == [it.cell] && !it.by_solver);
        let risks: Vec<f64> = clicked.filter_map(|moment| moment.finding.risk()).collect();
        let verdict = review.verdict(record);
        let loss = verdict.and(review.loss());
        Self {
            id,
            verdict,
            missed: loss.and_then(|loss| loss.pattern()),
            lesson: loss.and_then(|loss| loss.lesson()),
            avoidable: loss.map_or(0.0, |loss| loss.finding.avoidable()),
            is_early: loss.is_some_and(|loss| loss.is_early),
            is_before_opening: loss.is_some_and(|loss| loss.is_before_opening),
            progress: if review.is_won { 1.0 } else { progress(&Game::from_record(record).view()) },
            guesses: risks.len() as u32,
            risk: risks.iter().sum(),
            waits: waits(record),
        }
    }

    /// If the game was lost in search of an opening, returns its digest with nothing to blame or to
    /// learn.
    pub fn with_fishing_excused(&self) -> Option<Self> {
        (self.died_guessing() && (self.is_early || self.is_before_opening)).then(|| Self {
            verdict: Some(Verdict::BadLuck),
            missed: None,
            lesson: None,
            avoidable: 0.0,
            is_early: true,
            ..self.clone()
        })
    }

    pub fn died_guessing(&self) -> bool {
        matches!(self.verdict, Some(Verdict::NeedlessGuess | Verdict::PoorGuess | Verdict::BadLuck))
    }
}

/// What a move takes a cell for: opening it claims that it is safe, and flagging it that it is a
/// mine.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Claim {
    cell: Cell,
    is_mine: bool,
}

fn waits(record: &Record) -> BTreeMap<Pattern, Waits> {
    let (mut game, mut since, mut all) = (Game::before(record), 0, BTreeMap::<_, Waits>::new());
    let (mut seen, mut claimed) = (HashMap::new(), HashSet::new());
    for &entry in record.entries.iter().filter(|_| record.board.size().area() <= MOST_CELLS) {
        let claim = match entry.action {
            Action::Open(Some(cell)) if game.square(cell).can_open() => {
                Some(Claim { cell, is_mine: false })
            }
            Action::Mark(Some(cell)) if game.square(cell) == Square::Covered => {
                Some(Claim { cell, is_mine: true })
            }
            _ => None,
        };
        // A flag that is set again took no thought, and solving for each could take hours.
        let claim =
            claim.filter(|&claim| game.status() == Status::Playing && claimed.insert(claim));
        let pattern = claim.and_then(|claim| needed(&game, claim, &mut seen));
        if game.apply(entry) {
            let wait = entry.ms.saturating_sub(std::mem::replace(&mut since, entry.ms));
            if let Some(pattern) = pattern.filter(|_| wait <= LONGEST_WAIT_MS) {
                all.entry(pattern).or_default().add(Waits { count: 1, ms: wait.into() });
            }
        }
    }
    all
}

/// Returns the reasoning that proves a move. `seen` are the cells that an earlier one settled: a
/// pattern is timed once, however many cells it gives.
fn needed(
    game: &Game,
    Claim { cell, is_mine }: Claim,
    seen: &mut HashMap<Cell, bool>,
) -> Option<Pattern> {
    let view = game.view();
    let mut field = Field::of(&view).ok().filter(|_| !seen.contains_key(&cell))?;
    for (&cell, &is_mine) in seen.iter().filter(|it| view.number(*it.0).is_none()) {
        field.learn(field.index(cell), if is_mine { Known::Mine } else { Known::Safe });
    }
    field.use_numbers(Grade::Single, &|_| None);
    let is = |cell, known| field.known(field.index(cell)) == known;
    if !is(cell, Known::Nothing) {
        return (is(cell, Known::Mine) == is_mine).then_some(Pattern::Single);
    }
    let solution = solver::solve(&view).ok()?;
    let claimed = if is_mine { Chance::Mine } else { Chance::Safe };
    if solution.chance(cell)? != claimed {
        return None;
    }
    let found: Vec<Cell> =
        view.size().cells().filter(|&it| is(it, Known::Mine)).chain(game.flagged()).collect();
    let proof = solver::prove(&view, &solution, &found, cell, |it| it == cell)?;
    seen.extend(proof.cells().map(|it| (it, proof.mines.contains(&it))));
    Some(proof.pattern())
}
