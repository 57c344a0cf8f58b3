//! One move, judged on what could be known when it was made.
//!
//! The position before the move is solved. A move that risked something is a mistake if its cell
//! was provably a mine, and needless if it was not forced. A forced guess is fair or poor by how it
//! compares with the best one.

use serde::{Deserialize, Serialize};

use crate::analysis::Lesson;
use crate::rules::{Action, Cell, Entry, Game, Guesses, Record, Square, Status, View};
use crate::solver::{
    self, Budget, Chance, Guess, GuessReason, Pattern, Pockets, Proof, Solution, Telling, percent,
};

/// A guess is as good as the best if it keeps this share of the best one's chances.
const AS_GOOD: f64 = 0.99;
/// A loss names at most so many safe cells, and only those this near to the first of them.
const MOST_SAFE_CELLS: usize = 3;
const CLUSTER: u8 = 3;
/// The opening lasts this many clicks, unless they uncover this share of the board sooner.
const OPENING_CLICKS: usize = 5;
const OPENING_PROGRESS: f64 = 0.25;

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
    /// The move was a guess in search of an opening. Only [`Moment::excuse_fishing`] finds this.
    Fishing {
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
            Self::Needless { risk, .. } | Self::Poor { risk, .. } => Some(risk),
            Self::Fair { risk } | Self::Fishing { risk } => Some(risk),
            _ => None,
        }
    }

    /// Returns the share of the deaths by such a move that the best move would spare. A better
    /// guess has a risk of its own, so it spares only some.
    pub fn avoidable(&self) -> f64 {
        match *self {
            Self::Mistake | Self::WrongFlag(_) | Self::Needless { .. } => 1.0,
            Self::Poor { risk, win, best, .. } => {
                let gain = match (win, best.reason) {
                    (Some(win), GuessReason::Endgame { win: most }) => most - win,
                    _ => risk - best.chance,
                };
                (gain / risk.max(f64::EPSILON)).clamp(0.0, 1.0)
            }
            Self::Fair { .. } | Self::Fishing { .. } => 0.0,
            Self::Sound | Self::Forgiven | Self::TooHard => 0.0,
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
    /// It was one of the first few clicks, with most of the board still covered.
    pub is_early: bool,
    /// No opening had been found yet, and most of the board was still covered.
    pub is_before_opening: bool,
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
            Finding::Fair { .. } | Finding::Fishing { .. } => Verdict::BadLuck,
        })
    }

    /// Takes all blame off a guess in search of an opening. A speed player makes those on purpose,
    /// as a new board costs less than the thought would.
    pub fn excuse_fishing(&mut self) {
        let is_fishing = (self.is_early || self.is_before_opening) && !self.by_solver;
        if let Some(risk) = self.finding.risk().filter(|_| is_fishing) {
            self.finding = Finding::Fishing { risk };
            self.proof = None;
            self.safe_nearby.clear();
        }
    }

    /// Whether there is more to say of a poor guess than the two risks.
    pub fn compares_guesses(&self) -> bool {
        self.tellings().is_some()
    }

    /// Returns what the better cell of a poor guess and the player's own would have shown, if that
    /// favours the better one by a whole percent.
    pub fn tellings(&self) -> Option<[Telling; 2]> {
        let Finding::Poor { tells: [Some(better), Some(own)], .. } = self.finding else {
            return None;
        };
        (better.helps - own.helps >= 0.01).then_some([better, own])
    }

    /// Returns the lesson that teaches what the player missed, or was slow to see.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.finding {
            _ if self.by_solver => None,
            Finding::WrongFlag(_) => Some(Lesson::Chording),
            Finding::Poor { .. } if self.is_early => Some(Lesson::Opening),
            Finding::Poor { .. } => Some(Lesson::Guess),
            _ => self.proof.as_ref().map(lesson_of),
        }
    }

    pub fn pattern(&self) -> Option<Pattern> {
        self.proof.as_ref().filter(|_| !self.by_solver).map(Proof::pattern)
    }
}

/// Returns the share of the safe cells that are open.
pub(in crate::analysis) fn progress(view: &View) -> f64 {
    let open = view.size().cells().filter(|&cell| view.number(cell).is_some()).count();
    open as f64 / (view.size().area() - view.mines()).max(1) as f64
}

fn lesson_of(proof: &Proof) -> Lesson {
    let pattern = proof.pattern();
    let is_reduced = proof.steps.iter().any(|step| step.pattern == pattern && step.is_reduced());
    let finds_mines = proof.steps.last().is_some_and(|step| !step.mines.is_empty());
    match pattern {
        Pattern::Single if !finds_mines => Lesson::Satisfied,
        Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne
            if is_reduced =>
        {
            Lesson::Reduction
        }
        _ => Lesson::from(pattern),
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
            is_early: self.is_early(),
            is_before_opening: self.is_before_opening(),
            hesitation_ms: None,
            finding,
            proof: None,
            safe_nearby: Vec::new(),
        })
    }

    fn is_early(&self) -> bool {
        let opens = |entry: &&Entry| {
            entry.action.cell().is_some() && !matches!(entry.action, Action::Mark(_))
        };
        self.game.record().entries.iter().filter(opens).nth(OPENING_CLICKS - 1).is_none()
            && progress(&self.view) < OPENING_PROGRESS
    }

    fn is_before_opening(&self) -> bool {
        self.view.size().cells().all(|cell| self.view.number(cell) != Some(0))
            && progress(&self.view) < OPENING_PROGRESS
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
        // A difference that the stated figures would not show is no reason.
        let is_fair = match (best.reason, win) {
            (GuessReason::Endgame { win: most }, Some(win)) => {
                win >= AS_GOOD * most || percent(win) == percent(most)
            }
            _ => {
                1.0 - risk >= AS_GOOD * (1.0 - best.chance) || percent(risk) == percent(best.chance)
            }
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
            Finding::Poor { .. } | Finding::Fair { .. } | Finding::Fishing { .. } => None,
            Finding::Forgiven | Finding::TooHard => None,
        }
    }
}
