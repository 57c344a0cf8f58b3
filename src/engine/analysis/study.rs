//! What the solver makes of a position on the analysis board, and a game that goes on from it.

use crate::rules::{Action, Cell, Dice, Entry, Game, Origin, Record, Rules, Sketch};
use crate::solver::{self, Budget, Chance, Hint, Sampler, Solution, SolveError};

#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    /// The advice is about the cell under the cursor, if `is_asked`.
    Possible {
        odds: Solution,
        advice: Hint,
        is_asked: bool,
    },
    /// The numbers that no layout fits together.
    Conflict(Vec<Cell>),
    MineCount {
        least: usize,
        most: usize,
    },
    TooHard,
}

impl Study {
    /// Flags are only notes: a proof leans on one if logic confirms it.
    pub fn of(sketch: &Sketch, mines: usize, cursor: Cell) -> Self {
        let (view, flags) = (sketch.view(mines), sketch.flags());
        let studied = solver::solve(&view).and_then(|odds| {
            let is_certain = odds.chance(cursor).is_some_and(|it| !matches!(it, Chance::Maybe(_)));
            let asked = is_certain
                .then(|| solver::prove(&view, &odds, &flags, cursor, |it| it == cursor))
                .flatten();
            let is_asked = asked.is_some();
            let advice = match asked {
                Some(proof) => Hint::Proof(proof),
                None if odds.safe_cells().next().is_some() => solver::hint(&view, &flags, cursor)?,
                None => solver::best_guess(&view, &odds).map_or(Hint::Cleared, Hint::Guess),
            };
            Ok(Self::Possible { odds, advice, is_asked })
        });
        studied.unwrap_or_else(|error| match error {
            SolveError::Contradiction(cell) => Self::Conflict(
                Some(solver::conflict(&view)).filter(|it| !it.is_empty()).unwrap_or(vec![cell]),
            ),
            SolveError::MineCount { least, most } => Self::MineCount { least, most },
            SolveError::TooHard => Self::TooHard,
        })
    }
}

/// On a layout drawn with equal chance from all that fit. Absent if nothing is left to play.
pub fn game_from(sketch: &Sketch, mines: usize, seed: u64) -> Option<Record> {
    let view = sketch.view(mines);
    let layout =
        Sampler::new(&view, &[], &mut { Budget::POSITION }).ok()?.draw(&mut Dice::seeded(seed, 0));
    let mut game = Game::new(Some(layout.board()).filter(|it| it.is_playable())?, Rules::default());
    game.lay(layout, Origin::Position);
    let opened = sketch
        .size
        .cells()
        .filter(|&cell| view.number(cell).is_some())
        .map(|it| Action::Open(Some(it)));
    let flagged = sketch.flags().into_iter().map(|cell| Action::Mark(Some(cell)));
    for action in opened.chain(flagged) {
        if action.cell().is_some_and(|cell| game.square(cell).can_open()) {
            game.apply(Entry { ms: 0, action });
        }
    }
    let record = game.record().clone();
    (!game.status().is_over()).then_some(Record { given: record.entries.len(), ..record })
}
