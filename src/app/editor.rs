//! The analysis board: a position that is set up at will, and studied as it changes.

use std::path::PathBuf;

use engine::analysis::{Study, game_from};
use engine::formats::position;
use engine::rules::{Board, Cell, Record, Shown, Size, Sketch};
use engine::solver::{Chance, Hint, Proof};

use super::marks::{self, Mark, Marks};
use super::turn::{self, Lane, Part};
use super::{Cue, ProofCursor, Tile};
use crate::store;

const STUDIES: Lane = Lane::latest_only("position study");
const POSITIONS: Lane = Lane::latest_only("positions");
const MOST_UNDONE: usize = 200;

pub enum ToEditor {
    Open,
    Close,
    Read(PositionSource),
    Load(Sketch),
    Resize(Size),
    SetMines(usize),
    Clear,
    Undo,
    Point(Cell),
    Step(i32, i32),
    /// Sets the cell under the cursor.
    Put {
        shown: Shown,
        moves_on: bool,
    },
    Explain {
        forwards: bool,
    },
    Play,
}

pub enum PositionSource {
    File(PathBuf),
    Text(String),
    /// What a file would hold. Only the clipboards of X11 and Wayland give a picture so.
    #[cfg_attr(any(not(unix), target_vendor = "apple"), allow(dead_code))]
    Bytes(Vec<u8>),
    Pixels {
        width: usize,
        height: usize,
        rgba: Vec<u8>,
    },
}

pub enum Outcome {
    /// What can be known of the position is about to be shown.
    Showing,
    PlayOn(Record),
}

type Turn<'a> = turn::Turn<'a, Editor>;

/// A position with the number of mines that is taken for it: the one it states, or else our guess.
#[derive(Clone, PartialEq)]
struct Draft {
    sketch: Sketch,
    mines: usize,
    /// Whether it was read from a picture's counter, and has not been confirmed.
    is_from_counter: bool,
    /// Whether covered cells were added where its picture was cropped.
    is_extended: bool,
}

impl From<Sketch> for Draft {
    fn from(sketch: Sketch) -> Self {
        let mines = sketch.mines.unwrap_or_else(|| likely_mines(&sketch));
        Self { sketch, mines, is_from_counter: false, is_extended: false }
    }
}

pub struct Editor {
    draft: Draft,
    earlier: Vec<Draft>,
    cursor: Cell,
    /// What the solver makes of the position. It is absent while that is being worked out.
    study: Option<Study>,
    walk: ProofCursor,
}

impl Part for Editor {
    type Facts<'a> = ();
    type Outcome = Outcome;
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Sketch { mines: None, ..Sketch::blank(Board::BEGINNER.size(), 0) }.into(),
            earlier: Vec::new(),
            cursor: Cell::new(0, 0),
            study: None,
            walk: ProofCursor::default(),
        }
    }
}

/// That of the standard board of this size, or else the flags and a fifth of the other covered cells.
fn likely_mines(sketch: &Sketch) -> usize {
    let count = |kind| sketch.cells.iter().filter(|&&shown| shown == kind).count();
    Board::standard_mines(sketch.size)
        .unwrap_or(count(Shown::Flag) + count(Shown::Covered).div_ceil(5))
}

impl Editor {
    pub fn sketch(&self) -> &Sketch {
        &self.draft.sketch
    }

    pub fn mines(&self) -> usize {
        self.draft.mines
    }

    /// Whether its number of mines is only our guess.
    pub fn is_estimated(&self) -> bool {
        self.draft.sketch.mines.is_none()
    }

    pub fn is_from_counter(&self) -> bool {
        self.draft.is_from_counter
    }

    pub fn is_extended(&self) -> bool {
        self.draft.is_extended
    }

    /// The position as text. A guessed number of mines is left out, or it would come back as stated.
    pub fn text(&self) -> String {
        let Sketch { size: Size { width, height }, mines, .. } = self.sketch();
        let mines = mines.filter(|_| !self.is_extended());
        let heading = mines.map(|mines| format!("{width}x{height}/{mines}\n")).unwrap_or_default();
        format!("{heading}{}\n", self.sketch().rows().join("\n"))
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn walk(&self) -> ProofCursor {
        self.walk
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn proof(&self) -> Option<&Proof> {
        if let Study::Possible { advice: Some(Hint::Proof(proof)), .. } = self.study()? {
            Some(proof)
        } else {
            None
        }
    }

    /// While a proof is shown its marks take the place of the odds.
    pub fn tile(&self, cell: Cell) -> Tile {
        let tile = match self.sketch().cells[self.sketch().size.index(cell)] {
            Shown::Covered => Tile::Covered,
            Shown::Flag => Tile::Flag,
            Shown::Open(number) => Tile::Open(number),
        };
        match (&self.study, self.walk) {
            (Some(Study::Possible { odds, .. }), ProofCursor(None)) => {
                // The chances in a part of a board depend on what is out of sight.
                let is_known =
                    |it: &Chance| !(self.is_extended() && matches!(it, Chance::Maybe(_)));
                tile.under_overlay(odds.chance(cell).filter(is_known))
            }
            _ => tile,
        }
    }

    pub fn marks(&self) -> Marks {
        let doubts = marks::all(&self.sketch().doubtful, Mark::Doubt);
        match (self.study(), self.proof().and_then(|proof| self.walk.step(proof))) {
            (_, Some(step)) => marks::of_step(step),
            (Some(Study::Conflict(numbers)), _) => {
                marks::all(numbers, Mark::Conflict).chain(doubts).collect()
            }
            (Some(Study::Possible { advice: Some(Hint::Guess(best)), .. }), _)
                if !self.is_extended() =>
            {
                [(best.cell, Mark::Number(0))].into_iter().chain(doubts).collect()
            }
            _ => doubts.collect(),
        }
    }

    pub(super) fn obey(&mut self, command: ToEditor, turn: &mut Turn) {
        let Sketch { size, mines, .. } = self.draft.sketch;
        match command {
            ToEditor::Open => {}
            ToEditor::Read(source) => return read_position(source, turn),
            ToEditor::Load(sketch) => return self.load(sketch.into(), turn),
            ToEditor::Resize(to) if to.area() > 0 && to != size => {
                let kept = |cell| {
                    if size.contains(cell) {
                        self.sketch().cells[size.index(cell)]
                    } else {
                        Shown::Covered
                    }
                };
                let cells = to.cells().map(kept).collect();
                self.replace(Sketch { cells, mines, ..Sketch::blank(to, 0) }.into());
            }
            ToEditor::SetMines(mines) => {
                let sketch = Sketch { mines: Some(mines), ..self.sketch().clone() };
                self.replace(Draft { is_extended: self.is_extended(), ..sketch.into() })
            }
            ToEditor::Clear => self.replace(Sketch { mines, ..Sketch::blank(size, 0) }.into()),
            ToEditor::Undo => {
                if let Some(draft) = self.earlier.pop() {
                    self.show(draft);
                }
            }
            ToEditor::Point(cell) if size.contains(cell) => self.cursor = cell,
            ToEditor::Step(across, down) => self.cursor = size.step(self.cursor, across, down),
            ToEditor::Put { shown, moves_on } => self.put(shown, moves_on),
            ToEditor::Explain { forwards } => {
                let mut walk = self.walk;
                if let Some(proof) = self.proof() {
                    walk.go(forwards, proof);
                }
                self.walk = walk;
                return;
            }
            ToEditor::Play => {
                let (sketch, mines, seed) = (self.sketch().clone(), self.mines(), turn.dice.any());
                return turn.start(POSITIONS, move |job| match game_from(&sketch, mines, seed) {
                    Some(record) => job.answer(|_, turn| turn.report(Outcome::PlayOn(record))),
                    None => job.cue(Cue::NothingToPlay),
                });
            }
            ToEditor::Close => return turn.cancel(&[STUDIES, POSITIONS]),
            ToEditor::Resize(_) | ToEditor::Point(_) => return,
        }
        self.report_and_study(turn);
    }

    fn load(&mut self, draft: Draft, turn: &mut Turn) {
        // The picture as it was read is one undo away, in case it is the whole board.
        let extended = draft.sketch.extended();
        self.replace(draft);
        if let Some(sketch) = extended {
            self.replace(Draft { is_extended: true, ..sketch.into() });
        }
        self.study = None;
        turn.cue(Cue::Analyse);
        self.report_and_study(turn);
    }

    /// Follows every change of the position, and of the cursor, since the proof depends on that.
    fn report_and_study(&mut self, turn: &mut Turn) {
        self.walk = ProofCursor::default();
        turn.report(Outcome::Showing);
        let (mut sketch, mines, cursor) = (self.sketch().clone(), self.mines(), self.cursor);
        // Nobody can know how many of the mines lie in a part of a board.
        sketch.mines.take_if(|_| self.is_extended());
        turn.start(STUDIES, move |job| {
            let study = Study::of(&sketch, mines, cursor);
            job.answer(|editor, turn| editor.take_study(study, turn));
        });
    }

    /// A number of mines that was only guessed gives way to one that fits.
    fn take_study(&mut self, study: Study, turn: &mut Turn) {
        match study {
            Study::MineCount { least, most } if self.is_estimated() && self.mines() != least => {
                // Both ends fit, but a count between them may not.
                self.draft.mines = if self.mines() > most { most } else { least };
                self.report_and_study(turn);
            }
            study => (self.study, self.walk) = (Some(study), ProofCursor::default()),
        }
    }

    /// Sets the cell under the cursor, which also settles any doubt about how it was read.
    fn put(&mut self, shown: Shown, moves_on: bool) {
        let (mut sketch, size) = (self.sketch().clone(), self.sketch().size);
        sketch.cells[size.index(self.cursor)] = shown;
        sketch.doubtful.retain(|&cell| cell != self.cursor);
        self.replace(Draft { sketch, ..self.draft });
        let next = size.cells().nth(size.index(self.cursor) + 1);
        self.cursor = next.filter(|_| moves_on).unwrap_or(self.cursor);
    }

    fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.earlier.push(self.draft.clone());
            self.show(draft);
        }
    }

    /// The old odds stay until the new ones come, if they are of this size and stated count.
    fn show(&mut self, draft: Draft) {
        let Sketch { size, mines, .. } = draft.sketch;
        if (size, mines) != (self.sketch().size, self.sketch().mines) {
            self.study = None;
        }
        self.cursor = size.step(self.cursor, 0, 0);
        self.draft = draft;
    }
}

fn read_position(source: PositionSource, turn: &mut Turn) {
    turn.start(POSITIONS, move |job| {
        let of_file = |bytes: Vec<u8>| (position::read(&bytes), position::is_picture(&bytes));
        let (read, is_picture) = match source {
            PositionSource::Text(text) => (position::read_text(&text), false),
            PositionSource::Bytes(bytes) => of_file(bytes),
            PositionSource::Pixels { width, height, rgba } => {
                (position::read_pixels(width, height, &rgba), true)
            }
            PositionSource::File(path) => match store::read_bytes(&path) {
                Ok(bytes) => of_file(bytes),
                Err(error) => return job.cue(Cue::ReplayRefused(path, error)),
            },
        };
        match read {
            Ok(sketch) => {
                let is_from_counter = is_picture && sketch.mines.is_some();
                let draft = Draft { is_from_counter, ..sketch.into() };
                job.answer(|editor, turn| editor.load(draft, turn))
            }
            Err(error) => job.cue(Cue::PositionRefused(error)),
        }
    });
}
