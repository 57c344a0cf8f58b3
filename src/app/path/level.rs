//! One level being played.

use engine::analysis::{Claim, ClimbChange, DeckChange, LevelPlay, PencilMarks};
use engine::generate::ladder;
use engine::rules::{Cell, Shown};
use engine::solver::{self, Hint, Proof};

use super::{Path, Progress, STATION, Turn};
use crate::app::marks::{self, Marks};
use crate::app::{Cue, ProofCursor, Tile};
use crate::audio::Sound;

#[derive(Clone, Copy, Debug)]
pub enum ToLevel {
    /// Opens a covered cell, or chords on a number.
    Open(Target),
    Flag(Target),
    Chord(Target),
    Step(i32, i32),
    /// Asks for a hint, or walks through the one that is shown.
    Explain {
        forwards: bool,
    },
    /// These are all the pencil marks that the board has now.
    Pencil(PencilMarks),
    /// Begins again with no moves, mistakes or hints.
    Restart,
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Clicked(Cell),
    /// A key acts on the cursor's cell or, while that is hidden, on the one under the pointer.
    Key {
        pointer: Option<Cell>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum LevelHint {
    #[default]
    None,
    Thinking,
    Shown(Hint, ProofCursor),
    NotFound,
}

#[derive(Default)]
pub struct LevelRun {
    number: u32,
    /// It is absent while the level is being made, and if there is no such level.
    play: Option<LevelPlay>,
    is_missing: bool,
    restarts: u32,
    /// The stars that the level had earned before this try.
    stars_before: u8,
    /// Where the player last was. It is absent until their first move or key.
    place: Option<Cell>,
    is_cursor_shown: bool,
    /// The move that was refused, until the player goes on.
    refused: Option<Claim>,
    hint: LevelHint,
    /// The cells that the last hint settles. To be told of them again costs nothing.
    hinted: Vec<Cell>,
    /// The commands that wait while a job judges a move.
    waiting: Option<Vec<ToLevel>>,
}

impl LevelRun {
    pub(super) fn begin(number: u32, progress: &Progress, turn: &mut Turn) -> Self {
        let climb = &progress.deck().climb;
        let saved = climb.save(number);
        let make =
            move || ladder::level(number).and_then(|it| LevelPlay::new(it.layout, &it.open, saved));
        work_out(turn, make, |run, play, progress, turn| {
            (run.is_missing, run.play) = (play.is_none(), play);
            // The moves of two windows may have cleared it between them.
            if run.play.as_ref().is_some_and(LevelPlay::is_cleared) {
                run.store(progress, turn);
            }
        });
        Self { number, stars_before: climb.stars(number), ..Self::default() }
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn play(&self) -> Option<&LevelPlay> {
        self.play.as_ref()
    }

    pub fn is_missing(&self) -> bool {
        self.is_missing
    }

    pub fn restarts(&self) -> u32 {
        self.restarts
    }

    pub fn stars_before(&self) -> u8 {
        self.stars_before
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.place.filter(|_| self.is_cursor_shown)
    }

    pub fn refused(&self) -> Option<Claim> {
        self.refused
    }

    pub fn hint(&self) -> &LevelHint {
        &self.hint
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        match self.play().map(|play| play.shown(cell)) {
            Some(Shown::Open(number)) => Tile::Open(number),
            Some(Shown::Flag) => Tile::Flag,
            Some(Shown::Covered) | None => Tile::Covered,
        }
    }

    pub fn marks(&self) -> Marks {
        match &self.hint {
            LevelHint::Shown(hint, walk) => marks::of_hint(hint, *walk),
            _ => Marks::new(),
        }
    }

    pub(super) fn obey(&mut self, command: ToLevel, progress: &mut Progress, turn: &mut Turn) {
        if let Some(waiting) = &mut self.waiting {
            return waiting.push(command);
        }
        let Some(play) = &self.play else { return };
        match command {
            ToLevel::Restart => self.restart(progress, turn),
            _ if play.is_cleared() => {}
            ToLevel::Open(target) | ToLevel::Flag(target) | ToLevel::Chord(target) => {
                if let Some(cell) = self.aim(target) {
                    self.act(command, cell, progress, turn);
                }
            }
            ToLevel::Pencil(marks) => self.keep_pencil(marks, progress, turn),
            ToLevel::Step(across, down) => self.step(across, down),
            ToLevel::Explain { forwards } => self.explain(forwards, turn),
        }
    }

    fn restart(&mut self, progress: &mut Progress, turn: &mut Turn) {
        let (number, mut play) = (self.number, self.play.take());
        if let Some(play) = &mut play {
            play.restart();
        }
        let (restarts, stars_before) = (self.restarts + 1, progress.deck().climb.stars(number));
        *self = Self { number, play, restarts, stars_before, ..Self::default() };
        turn.cancel(&[STATION]);
        progress.change(DeckChange::Climbed(ClimbChange::Restarted { level: number }), turn);
    }

    fn keep_pencil(&mut self, marks: PencilMarks, progress: &mut Progress, turn: &mut Turn) {
        if let Some(play) = self.play.as_mut().filter(|play| play.save().pencil != marks) {
            play.set_pencil(marks);
            self.store(progress, turn);
        }
    }

    /// The first step only brings the cursor out.
    fn step(&mut self, across: i32, down: i32) {
        let Some(size) = self.play().map(LevelPlay::size) else { return };
        let from = self.place.unwrap_or(size.centre());
        self.place = Some(if self.is_cursor_shown { size.step(from, across, down) } else { from });
        (self.is_cursor_shown, self.refused) = (true, None);
    }

    /// Finds the cell that is meant. A key with nothing to aim at only brings the cursor out.
    fn aim(&mut self, target: Target) -> Option<Cell> {
        let cell = match target {
            Target::Key { .. } if self.is_cursor_shown => return self.place,
            Target::Clicked(cell) | Target::Key { pointer: Some(cell) } => cell,
            Target::Key { pointer: None } => {
                self.step(0, 0);
                return None;
            }
        };
        if !self.play()?.size().contains(cell) {
            return None;
        }
        (self.place, self.is_cursor_shown) = (Some(cell), false);
        self.place
    }

    fn act(&mut self, command: ToLevel, cell: Cell, progress: &mut Progress, turn: &mut Turn) {
        let Some(play) = &mut self.play else { return };
        let is_mine = matches!(command, ToLevel::Flag(_));
        if play.is_covered(cell) && !matches!(command, ToLevel::Chord(_)) {
            self.judge(Claim { cell, is_mine }, progress, turn);
        } else if !is_mine && play.chord(cell) {
            self.note_move(Sound::Open, progress, turn);
        }
    }

    fn judge(&mut self, claim: Claim, progress: &mut Progress, turn: &mut Turn) {
        let Some(play) = &self.play else { return };
        if let Some(is_proved) = play.proves_at_a_glance(claim) {
            return self.rule(claim, is_proved, progress, turn);
        }
        let play = play.clone();
        // A right move that is beyond the solver has the benefit of the doubt.
        let is_true = play.is_true(claim);
        self.waiting = Some(Vec::new());
        // This job takes the place of a hint's.
        if self.hint == LevelHint::Thinking {
            self.hint = LevelHint::None;
        }
        let prove = move || play.proves(claim).ok();
        work_out(turn, prove, move |run, is_proved, progress, turn| {
            let waiting = run.waiting.take().unwrap_or_default();
            run.rule(claim, is_proved.unwrap_or(is_true), progress, turn);
            for command in waiting {
                run.obey(command, progress, turn);
            }
        });
    }

    fn rule(&mut self, claim: Claim, is_proved: bool, progress: &mut Progress, turn: &mut Turn) {
        let Some(play) = &mut self.play else { return };
        if is_proved {
            play.accept(claim);
            self.note_move(if claim.is_mine { Sound::Flag } else { Sound::Open }, progress, turn);
        } else {
            play.refuse(claim);
            self.refused = Some(claim);
            turn.cue(Cue::Sound(Sound::Wrong));
            self.store(progress, turn);
        }
    }

    fn note_move(&mut self, sound: Sound, progress: &mut Progress, turn: &mut Turn) {
        let is_cleared = self.play().is_some_and(LevelPlay::is_cleared);
        (self.refused, self.hint) = (None, LevelHint::None);
        self.is_cursor_shown &= !is_cleared;
        turn.cancel(&[STATION]);
        turn.cue(Cue::Sound(if is_cleared { Sound::Win } else { sound }));
        self.store(progress, turn);
    }

    fn store(&self, progress: &mut Progress, turn: &mut Turn) {
        let Some(play) = &self.play else { return };
        let (level, save) = (self.number, play.save());
        let change = if play.is_cleared() {
            ClimbChange::Finished { level, stars: save.stars() }
        } else {
            ClimbChange::Played { level, save }
        };
        progress.change(DeckChange::Climbed(change), turn);
    }

    fn explain(&mut self, forwards: bool, turn: &mut Turn) {
        let Some(play) = &self.play else { return };
        self.refused = None;
        match &mut self.hint {
            LevelHint::Shown(Hint::Proof(proof), walk) => walk.go(forwards, proof),
            LevelHint::None | LevelHint::NotFound if forwards => {
                self.hint = LevelHint::Thinking;
                let (view, flags) = (play.view(), play.flags());
                let near = self.place.unwrap_or(play.size().centre());
                let find = move || match solver::hint(&view, &flags, near) {
                    Ok(Hint::Proof(proof)) => Some(proof),
                    _ => None,
                };
                work_out(turn, find, Self::take_hint);
            }
            _ => {}
        }
    }

    fn take_hint(&mut self, proof: Option<Proof>, progress: &mut Progress, turn: &mut Turn) {
        let (Some(proof), Some(play)) = (proof, &mut self.play) else {
            self.hint = LevelHint::NotFound;
            return;
        };
        let is_news = proof.cells().any(|cell| !self.hinted.contains(&cell));
        if is_news {
            self.hinted = proof.cells().collect();
            play.count_hint();
            self.store(progress, turn);
        }
        self.hint = LevelHint::Shown(Hint::Proof(proof), ProofCursor::default());
    }
}

/// Has `work` done as a job, and gives its result to `take`, or `None` if it panics.
fn work_out<T: Send + 'static>(
    turn: &mut Turn,
    work: impl FnOnce() -> Option<T> + Send + 'static,
    take: impl FnOnce(&mut LevelRun, Option<T>, &mut Progress, &mut Turn) + Copy + Send + 'static,
) {
    let deliver = move |path: &mut Path, found, turn: &mut Turn| {
        path.with_level(|run, progress| take(run, found, progress, turn))
    };
    turn.start_or_recover(
        STATION,
        move |job| {
            let found = work();
            job.answer(move |path, turn| deliver(path, found, turn));
        },
        move |path, turn| deliver(path, None, turn),
    );
}
