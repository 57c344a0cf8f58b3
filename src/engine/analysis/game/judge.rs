//! One move, judged on what could be known when it was made.
//!
//! The position before the move is solved. A move that risked something is a mistake if its cell
//! was provably a mine, and needless if it was not forced. A forced guess is fair or poor by how it
//! compares with the best one.

use serde::{Deserialize, Serialize};

use crate::rules::{Action, Cell, Entry, Game, Guesses, Record, Square, Status, View};
use crate::solver::{
    self, Budget, Chance, Guess, GuessReason, Pattern, Pockets, Proof, Solution, Telling,
};

/// A guess is as good as the best if it keeps this share of the best one's chances.
const AS_GOOD: f64 = 0.99;
/// A loss names at most so many safe cells, and only those this near to the first of them.
const MOST_SAFE_CELLS: usize = 3;
const CLUSTER: u8 = 3;

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Mistake,
    WrongFlag,
    NeedlessGuess,
    PoorGuess,
    BadLuck,
}

/// What a move was found to be. Each `risk` is the chance that the move would hit a mine.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The move risked nothing.
    Sound,
    /// The cell was provably a mine.
    Mistake,
    /// The move was a chord over these wrong flags.
    WrongFlag(Vec<Cell>),
    Needless {
        risk: f64,
        safe: Vec<Cell>,
    },
    /// A better guess was there to take. `win` is the chance of winning that it left, where the
    /// endgame was searched.
    Poor {
        risk: f64,
        win: Option<f64>,
        best: Guess,
        /// What the best cell would have shown, and this one if it was a single cell.
        tells: [Option<Telling>; 2],
    },
    Fair {
        risk: f64,
    },
    /// The move was a forced guess under rules that make it safe.
    Forgiven,
    TooHard,
}

impl Finding {
    /// Returns `None` unless the move was a guess.
    pub fn risk(&self) -> Option<f64> {
        match *self {
            Self::Needless { risk, .. } | Self::Poor { risk, .. } | Self::Fair { risk } => {
                Some(risk)
            }
            _ => None,
        }
    }
}

/// A move worth a look.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The move's index among the record's entries.
    pub entry: usize,
    pub ms: u32,
    pub cell: Cell,
    /// The cells that it opened and that were not certainly safe.
    pub risked: Vec<Cell>,
    pub fatal: bool,
    /// The solver made it, so it says nothing of the player.
    pub by_solver: bool,
    /// How long the player waited before it, if that was among their longest waits.
    pub hesitation_ms: Option<u32>,
    pub finding: Finding,
    /// The proof of what the player could have known.
    pub proof: Option<Proof>,
    /// The one to three nearest cells that were certainly safe, after a mistake or a needless guess.
    pub safe_nearby: Vec<Cell>,
}

impl Moment {
    /// Returns the move that lost the game, if it is lost.
    pub fn of_loss(record: &Record) -> Option<Self> {
        let (&last, earlier) = record.entries.split_last()?;
        let mut game = Game::before(record);
        for &entry in earlier {
            game.apply(entry);
        }
        if !is_fatal(&game, &game.targets(last.action)) {
            return None;
        }
        let judge = Judge::of(&game);
        let mut moment = judge.moment(last)?;
        judge.explain(&mut moment, last.action);
        Some(moment)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self.finding {
            _ if !self.fatal || self.by_solver => return None,
            Finding::Sound | Finding::Forgiven | Finding::TooHard => return None,
            Finding::Mistake => Verdict::Mistake,
            Finding::WrongFlag(_) => Verdict::WrongFlag,
            Finding::Needless { .. } => Verdict::NeedlessGuess,
            Finding::Poor { .. } => Verdict::PoorGuess,
            Finding::Fair { .. } => Verdict::BadLuck,
        })
    }

    /// Whether there is more to say of a poor guess than the two risks.
    pub fn compares_guesses(&self) -> bool {
        matches!(self.finding, Finding::Poor { tells: [Some(better), _], .. } if better.helps >= 0.005)
    }

    pub fn pattern(&self) -> Option<Pattern> {
        self.proof.as_ref().filter(|_| !self.by_solver).map(Proof::pattern)
    }
}

pub(super) fn is_fatal(game: &Game, targets: &[Cell]) -> bool {
    let is_mine = |&cell: &Cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
    game.status() != Status::Won && targets.iter().any(is_mine)
}

/// Judges one move by what could be known before it.
pub(super) struct Judge<'a> {
    game: &'a Game,
    view: View,
    /// This is `None` if the position is too hard.
    pub solution: Option<Solution>,
}

impl<'a> Judge<'a> {
    pub fn of(game: &'a Game) -> Self {
        let view = game.view();
        Self { game, solution: solver::solve(&view).ok(), view }
    }

    /// Judges the next entry of the game. The moment has no proof yet.
    pub fn moment(&self, Entry { ms, action }: Entry) -> Option<Moment> {
        let (cell, targets) = (action.cell()?, self.game.targets(action));
        let fatal = is_fatal(self.game, &targets);
        let is_safe = |cell| {
            self.solution
                .as_ref()
                .is_some_and(|solution| solution.chance(cell) == Some(Chance::Safe))
        };
        let risked: Vec<Cell> = targets.iter().copied().filter(|&cell| !is_safe(cell)).collect();
        let finding = if fatal && targets != [cell] {
            let is_wrong = |&flag: &Cell| {
                self.game.square(flag) == Square::Flag && !is_fatal(self.game, &[flag])
            };
            Finding::WrongFlag(self.game.size().neighbours(cell).filter(is_wrong).collect())
        } else {
            match self.assess(&risked) {
                // Its mine would have been moved, had the position not been too hard for that.
                Some(Finding::Forgiven) if fatal => Finding::TooHard,
                found => found.unwrap_or(Finding::TooHard),
            }
        };
        let entry = self.game.record().entries.len();
        let by_solver = self.game.record().is_solvers(entry);
        Some(Moment {
            entry,
            ms,
            cell,
            risked,
            fatal,
            by_solver,
            hesitation_ms: None,
            finding,
            proof: None,
            safe_nearby: Vec::new(),
        })
    }

    /// Adds what the player could have known.
    pub fn explain(&self, moment: &mut Moment, action: Action) {
        moment.proof = self.prove(moment, action);
        moment.safe_nearby = self.safe_nearby(moment);
    }

    /// For a needless guess these are cells that its proof clears, so that its pattern explains all.
    fn safe_nearby(&self, moment: &Moment) -> Vec<Cell> {
        let mut safe: Vec<Cell> = match (&moment.finding, &moment.proof) {
            (Finding::Needless { .. }, Some(proof)) => proof.safe.clone(),
            (Finding::Needless { .. } | Finding::Mistake, _) => {
                self.solution.iter().flat_map(Solution::safe_cells).collect()
            }
            _ => Vec::new(),
        };
        safe.sort_by_key(|cell| cell.distance(moment.cell));
        safe.truncate(MOST_SAFE_CELLS);
        let nearest = safe.first().copied();
        safe.retain(|&cell| nearest.is_some_and(|nearest| nearest.distance(cell) <= CLUSTER));
        safe
    }

    fn assess(&self, risked: &[Cell]) -> Option<Finding> {
        let solution = self.solution.as_ref()?;
        let risk = match *risked {
            [] => return Some(Finding::Sound),
            [cell] if solution.chance(cell)? == Chance::Mine => return Some(Finding::Mistake),
            [cell] => solution.chance(cell)?.of_mine(),
            _ => solver::joint_risk(&self.view, risked).ok()?,
        };
        let safe: Vec<Cell> = solution.safe_cells().collect();
        let pockets = Pockets::of(&self.view, solution, &mut { Budget::POSITION }).ok()?;
        if !risked.iter().all(|&cell| pockets.is_forced(cell)) {
            return Some(Finding::Needless { risk, safe });
        }
        if self.game.record().rules.guesses != Guesses::Classic {
            return Some(Finding::Forgiven);
        }
        // A pocket that is taken early is compared only with itself, and a 50/50 must be played
        // anyway, so it excuses no other risk.
        let best = safe.is_empty().then(|| solver::best_guess(&self.view, solution)).flatten();
        let best = match best {
            Some(best) if best.reason != GuessReason::FiftyFifty || (risk - 0.5).abs() < 1e-9 => {
                best
            }
            _ => {
                let chances = pockets
                    .around(risked[0])
                    .filter_map(|cell| Some((cell, solution.chance(cell)?.of_mine())));
                let (cell, chance) = chances.min_by(|a, b| a.1.total_cmp(&b.1))?;
                Guess { cell, chance, reason: GuessReason::Safest }
            }
        };
        let win = match (best.reason, risked) {
            (GuessReason::Endgame { .. }, &[cell]) if cell != best.cell => {
                solver::chance_of_winning(&self.view, solution, cell)
            }
            _ => None,
        };
        let is_fair = match (best.reason, win) {
            (GuessReason::Endgame { win: most }, Some(win)) => win >= AS_GOOD * most,
            _ => 1.0 - risk >= AS_GOOD * (1.0 - best.chance),
        };
        if is_fair {
            return Some(Finding::Fair { risk });
        }
        let cells = [Some(best.cell), risked.first().copied().filter(|_| risked.len() == 1)];
        let tells = cells.map(|cell| Telling::of(&self.view, cell?));
        Some(Finding::Poor { risk, win, best, tells })
    }

    /// Returns the reasoning that the player missed, or was slow to find.
    fn prove(&self, moment: &Moment, action: Action) -> Option<Proof> {
        let (solution, targets) = (self.solution.as_ref()?, self.game.targets(action));
        let (flags, near) = (self.game.flagged(), moment.cell);
        let prove = |wanted: &dyn Fn(Cell, Chance) -> bool| {
            let is_wanted = |cell| solution.chance(cell).is_some_and(|chance| wanted(cell, chance));
            solver::prove(&self.view, solution, &flags, near, is_wanted)
        };
        match &moment.finding {
            Finding::Mistake => prove(&|cell, _| cell == near),
            Finding::WrongFlag(wrong) => prove(&|cell, chance| match chance {
                Chance::Safe => wrong.contains(&cell),
                chance => chance == Chance::Mine && targets.contains(&cell),
            }),
            Finding::Needless { .. } => prove(&|_, chance| chance == Chance::Safe),
            Finding::Sound => prove(&|cell, _| cell == near || targets.contains(&cell)),
            Finding::Poor { .. } | Finding::Fair { .. } | Finding::Forgiven | Finding::TooHard => {
                None
            }
        }
    }
}
