//! What the solver makes of a position on the analysis board, and a game that goes on from it.

use crate::rules::{Action, Cell, Dice, Entry, Game, Origin, Record, Rules, Sketch};
use crate::solver::{self, Budget, Chance, Hint, Pattern, Sampler, Solution, SolveError};

#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    /// The advice is about the cell under the cursor, if `is_asked`. It is absent if only a guessed
    /// number of mines says that no safe cell is left.
    Possible {
        odds: Solution,
        advice: Option<Hint>,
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
    /// Solves a sketch. Flags are only notes: a proof leans on one if logic confirms it. Unless the
    /// sketch states its number of mines, `mines` is a guess, and nothing that rests on it is
    /// certain.
    pub fn of(sketch: &Sketch, mines: usize, cursor: Cell) -> Self {
        let (view, flags, is_guessed) =
            (sketch.view(mines), sketch.flags(), sketch.mines.is_none());
        let studied = solver::solve(&view).and_then(|counted| {
            let odds =
                if is_guessed { counted.doubting_the_count(&view)? } else { counted.clone() };
            let is_certain = |cell| matches!(odds.chance(cell), Some(Chance::Safe | Chance::Mine));
            let prove = |wanted: &dyn Fn(Cell) -> bool| {
                solver::prove(&view, &odds, &flags, cursor, wanted)
                    .filter(|proof| !is_guessed || proof.pattern() != Pattern::Count)
            };
            let asked = is_certain(cursor).then(|| prove(&|cell| cell == cursor)).flatten();
            let (is_asked, has_safe) = (asked.is_some(), odds.safe_cells().next().is_some());
            let advice = match asked {
                Some(proof) => Some(Hint::Proof(proof)),
                None if has_safe && is_guessed => {
                    let proof = prove(&|cell| odds.chance(cell) == Some(Chance::Safe));
                    Some(Hint::Proof(proof.ok_or(SolveError::TooHard)?))
                }
                None if has_safe => Some(solver::hint(&view, &flags, cursor)?),
                None if odds.covered().all(|(cell, _)| is_certain(cell)) => Some(Hint::Cleared),
                None => solver::best_guess(&view, &counted).map(Hint::Guess),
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

/// Starts a game from the sketch, on a layout drawn with equal chance from all that fit. Returns
/// `None` if nothing is left to play.
pub fn game_from(sketch: &Sketch, mines: usize, seed: u64) -> Option<Record> {
    let view = sketch.view(mines);
    let layout =
        Sampler::new(&view, &[], &mut { Budget::POSITION }).ok()?.draw(&mut Dice::seeded(seed, 0));
    if !layout.board().is_playable() {
        return None;
    }
    let mut game = Game::on(layout, Rules::default(), Origin::Position);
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
