//! The analysis board: a position that is set up at will, and studied as it changes.

use engine::analysis::Study;
use engine::rules::{Board, Cell, Shown, Size, Sketch};
use engine::solver::{Hint, Proof};

use super::effect::{Effect, Job, Lane};
use super::marks::{self, Mark, Marks};
use super::{Cue, Tile, ToEditor, Walk};

const MOST_UNDONE: usize = 200;

type Turn<'a> = super::turn::Turn<'a, ()>;

/// A position with the number of mines that is taken for it: the one it states, or else our guess.
#[derive(Clone, PartialEq)]
struct Draft {
    sketch: Sketch,
    mines: usize,
}

impl From<Sketch> for Draft {
    fn from(sketch: Sketch) -> Self {
        Self { mines: sketch.mines.unwrap_or_else(|| likely_mines(&sketch)), sketch }
    }
}

pub struct Editor {
    draft: Draft,
    earlier: Vec<Draft>,
    cursor: Cell,
    /// Absent while it is being worked out.
    study: Option<Study>,
    walk: Walk,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Sketch { mines: None, ..Sketch::blank(Board::BEGINNER.size(), 0) }.into(),
            earlier: Vec::new(),
            cursor: Cell::new(0, 0),
            study: None,
            walk: Walk::default(),
        }
    }
}

/// That of the standard board of this size, or else the flags and a fifth of the other covered cells.
fn likely_mines(sketch: &Sketch) -> usize {
    let standard = [Board::OLD_BEGINNER, Board::BEGINNER, Board::INTERMEDIATE, Board::EXPERT];
    let sides = |size: Size| (size.width.max(size.height), size.width.min(size.height));
    let count = |kind| sketch.cells.iter().filter(|&&shown| shown == kind).count();
    let usual = standard.into_iter().find(|board| sides(board.size()) == sides(sketch.size));
    usual.map_or(count(Shown::Flag) + count(Shown::Covered).div_ceil(5), Board::mines)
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

    /// The position as text. A guessed number of mines is left out, or it would come back as stated.
    pub fn text(&self) -> String {
        let Sketch { size: Size { width, height }, mines, .. } = self.sketch();
        let heading = mines.map(|mines| format!("{width}x{height}/{mines}\n")).unwrap_or_default();
        format!("{heading}{}\n", self.sketch().rows().join("\n"))
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn walk(&self) -> Walk {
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
            (Some(Study::Possible { odds, .. }), Walk(None)) => {
                tile.under_overlay(odds.chance(cell))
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
            (Some(Study::Possible { advice: Some(Hint::Guess(best)), .. }), _) => {
                [(best.cell, Mark::Number(0))].into_iter().chain(doubts).collect()
            }
            _ => doubts.collect(),
        }
    }

    pub(super) fn update(&mut self, message: ToEditor, turn: &mut Turn) {
        let Sketch { size, mines, .. } = self.draft.sketch;
        match message {
            ToEditor::Open => {}
            ToEditor::Read(source) => return turn.start(Job::ReadPosition(source)),
            ToEditor::Load(sketch) => {
                self.replace(sketch.into());
                self.study = None;
                turn.cue(Cue::Analyse);
            }
            ToEditor::Resize(to) if to.area() > 0 && to != size => {
                let kept = |cell| {
                    if size.contains(cell) {
                        self.sketch().cells[size.index(cell)]
                    } else {
                        Shown::Covered
                    }
                };
                let cells = to.cells().map(kept).collect();
                self.replace(Sketch { size: to, cells, mines, doubtful: Vec::new() }.into());
            }
            ToEditor::SetMines(mines) => {
                self.replace(Sketch { mines: Some(mines), ..self.sketch().clone() }.into())
            }
            ToEditor::Clear => self.replace(Sketch { mines, ..Sketch::blank(size, 0) }.into()),
            ToEditor::Undo => self.earlier.pop().into_iter().for_each(|draft| self.show(draft)),
            ToEditor::Point(cell) if size.contains(cell) => self.cursor = cell,
            ToEditor::Step(across, down) => {
                let along = |at: u8, by, side: u8| at.saturating_add_signed(by).min(side - 1);
                self.cursor = Cell::new(
                    along(self.cursor.x, across, size.width),
                    along(self.cursor.y, down, size.height),
                );
            }
            ToEditor::Put { shown, moves_on } => self.put(shown, moves_on),
            ToEditor::Explain { forwards } => {
                let mut walk = self.walk;
                self.proof().inspect(|proof| walk.go(forwards, proof));
                self.walk = walk;
                return;
            }
            ToEditor::Play => {
                let seed = turn.dice.any();
                let sketch = Sketch { mines: Some(self.mines()), ..self.sketch().clone() };
                return turn.start(Job::PlayOn(sketch, seed));
            }
            ToEditor::Studied(study) => return self.take(study, turn),
            ToEditor::Close => {
                return turn.effects.extend([Lane::Weigh, Lane::Position].map(Effect::Cancel));
            }
            ToEditor::Resize(_) | ToEditor::Point(_) => return,
        }
        self.walk = Walk::default();
        turn.start(Job::Weigh(self.sketch().clone(), self.mines(), self.cursor));
    }

    /// A number of mines that was only guessed gives way to one that fits.
    fn take(&mut self, study: Study, turn: &mut Turn) {
        match study {
            Study::MineCount { least, most } if self.is_estimated() && self.mines() != least => {
                // Both ends fit, but a count between them may not.
                self.draft.mines = if self.mines() > most { most } else { least };
                turn.send(ToEditor::Open);
            }
            study => (self.study, self.walk) = (Some(study), Walk::default()),
        }
    }

    /// It settles any doubt about the cell, too.
    fn put(&mut self, shown: Shown, moves_on: bool) {
        let (mut sketch, size) = (self.sketch().clone(), self.sketch().size);
        sketch.cells[size.index(self.cursor)] = shown;
        sketch.doubtful.retain(|&cell| cell != self.cursor);
        self.replace(Draft { sketch, mines: self.mines() });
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
        self.cursor =
            Cell::new(self.cursor.x.min(size.width - 1), self.cursor.y.min(size.height - 1));
        self.draft = draft;
    }
}
