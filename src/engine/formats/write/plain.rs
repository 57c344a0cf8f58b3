//! A game retold in the rules that every reader knows: no question marks, undo or win by flags.

use crate::analysis::{Comforts, Replay};
use crate::rules::{Action, Cell, Entry, Game, Layout, Record, Rules, Square, Status};

pub struct PlainGame {
    /// Its entries are only `Open`, `Mark` and `Chord`, timed by the replay's clock.
    pub game: Game,
    /// This says for each entry whether it left the board as it was.
    pub wasted: Vec<bool>,
    /// The entry with this index opens the first cell, and so starts a reader's clock.
    pub first_opening: Option<usize>,
    /// Both times are on the replay's clock. The start is 0 unless a first click on a mine was
    /// undone.
    pub start_ms: u32,
    pub end_ms: u32,
    pub helped: bool,
    /// Our own game must have been played without foreknowledge, help or comforts, and another's
    /// keeps the word of its file.
    pub fair: bool,
    /// These are empty unless the game would be fair without them.
    pub comforts: Comforts,
    /// A flag was set at some time, even if it was taken back.
    pub flagged: bool,
    /// The game came from a file.
    pub converted: bool,
}

/// This holds an entry, and what it made of the cells that it changed.
struct AppliedEntry {
    entry: Entry,
    changes: Vec<(Cell, Square)>,
}

impl PlainGame {
    pub fn of(replay: &Replay, layout: &Layout) -> Self {
        let mut original = Game::before(&replay.record);
        let Played { steps, flagged } = play_through(&replay.record, &mut original);
        let (counts, comforts) = match &replay.source {
            Some(source) => (!source.is_practice(), source.comforts),
            None => (!replay.was_known() && !original.was_helped(), Comforts::of(&original)),
        };
        let game = Game::on(layout.clone(), Rules::default(), replay.record.origin);
        let mut plain = Self {
            game,
            wasted: Vec::new(),
            first_opening: None,
            start_ms: 0,
            end_ms: 0,
            helped: original.was_helped(),
            fair: counts && comforts.is_empty(),
            comforts: if counts { comforts } else { Comforts::default() },
            flagged,
            converted: replay.source.is_some(),
        };
        for step in &steps {
            plain.retell(step);
        }
        if plain.game.status() == Status::Playing {
            plain.end_ms = plain.end_ms.max(replay.time_ms);
        }
        plain
    }

    pub fn time_ms(&self) -> u32 {
        self.end_ms - self.start_ms
    }

    fn retell(&mut self, AppliedEntry { entry, changes }: &AppliedEntry) {
        let on_board = |cell: Option<Cell>| cell.filter(|&cell| self.game.size().contains(cell));
        let is_flag = |cell| self.game.square(cell) == Square::Flag;
        let action = match entry.action {
            // ms_toollib misses the release of a click on a flag before the start.
            Action::Open(Some(_)) if changes.is_empty() && self.first_opening.is_none() => {
                Action::Open(None)
            }
            Action::Open(cell) => Action::Open(on_board(cell)),
            Action::Mark(cell) => Action::Mark(on_board(cell).filter(|&cell| {
                // Clearing a question mark still counts as a click, so it falls outside.
                changes.first().is_none_or(|&(_, now)| now == Square::Flag || is_flag(cell))
            })),
            Action::Chord(cell) | Action::AidedChord(cell) if self.game.size().contains(cell) => {
                Action::Chord(cell)
            }
            Action::FlagAround(_) | Action::AutoFlag(_) => {
                // A winning flag opens cells too, which follows below.
                for &(cell, _) in changes.iter().filter(|(_, now)| *now == Square::Flag) {
                    if self.game.square(cell).can_open() {
                        self.play(entry.ms, Action::Mark(Some(cell)));
                    }
                }
                return self.catch_up(entry.ms, changes);
            }
            _ => return,
        };
        self.play(entry.ms, action);
        self.catch_up(entry.ms, changes);
    }

    /// What win by flags opened without a click takes clicks here.
    fn catch_up(&mut self, ms: u32, changes: &[(Cell, Square)]) {
        for &(cell, now) in changes {
            if now.is_open() && self.game.square(cell) == Square::Flag {
                self.play(ms, Action::Mark(Some(cell)));
            }
            if now.is_open() && self.game.square(cell).can_open() {
                self.play(ms, Action::Open(Some(cell)));
            }
        }
    }

    fn play(&mut self, ms: u32, action: Action) {
        if self.game.status().is_over() {
            return;
        }
        self.end_ms = self.end_ms.max(ms);
        self.wasted.push(!self.game.apply(Entry { ms: self.end_ms, action }));
        if self.first_opening.is_none() {
            self.start_ms = self.end_ms;
            let has_begun = self.game.status() != Status::Ready;
            self.first_opening = has_begun.then(|| self.game.record().entries.len() - 1);
        }
    }
}

struct Played {
    /// No undo took these entries back.
    steps: Vec<AppliedEntry>,
    /// A flag was set at some time, even if it was taken back.
    flagged: bool,
}

/// Plays `record` in `game`.
fn play_through(record: &Record, game: &mut Game) -> Played {
    let (mut steps, mut flagged) = (Vec::<AppliedEntry>::new(), false);
    for &entry in &record.entries {
        let changed = game.apply(entry);
        if entry.action != Action::Undo {
            flagged |= changed
                && matches!(
                    entry.action,
                    Action::Mark(_) | Action::FlagAround(_) | Action::AutoFlag(_)
                );
            let changes = game.touched().iter().map(|&cell| (cell, game.square(cell))).collect();
            steps.push(AppliedEntry { entry, changes });
        } else if changed {
            // The clicks wasted since go too: without the move, they might do something.
            let is_move = |step: &AppliedEntry| {
                !step.changes.is_empty() && !matches!(step.entry.action, Action::AutoFlag(_))
            };
            steps.truncate(steps.iter().rposition(is_move).unwrap_or(0));
        }
    }
    Played { steps, flagged }
}
