//! The player's pencil marks on a stage, and the highlight around the number that they point at.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use engine::analysis::{PENCILS, PencilMarks};
use engine::rules::Cell;
use markup::{PencilMark, Pencils, Place, Spotlight};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Stage, Viewport};
use crate::app::Tile;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request};
use crate::gui::wording::model;

/// A window has one, which all its pages share.
#[derive(Clone, Default)]
pub struct Pencil(Rc<RefCell<Notes>>);

#[derive(Default)]
struct Notes {
    /// Each mark is a cell and a pencil.
    marks: FxHashSet<(Cell, i32)>,
    /// Whether the drag under way adds marks or takes them away.
    is_adding: bool,
    pointer: Option<Place>,
    cursor: Option<Cell>,
    /// Whether the cursor has moved since the pointer did.
    follows_cursor: bool,
    viewport: Viewport,
    board: LastDrawn<u64>,
    drawn: LastDrawn<Drawing>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Drawing {
    marks: Vec<PencilMark>,
    number: Option<Place>,
    neighbours: Vec<Place>,
    at_cursor: Vec<bool>,
}

impl Pencil {
    pub fn new(markup: Pencils) -> Self {
        let pencil = Self::default();
        let it = pencil.clone();
        markup.on_pointed(move |is_on_board, at| {
            it.change(|notes| notes.point(is_on_board.then_some(at)))
        });
        let it = pencil.clone();
        markup.on_toggle(move |pencil| it.change(|notes| notes.draw(notes.target(), pencil, true)));
        let it = pencil.clone();
        markup.on_draw(move |at, pencil, begins| {
            it.change(|notes| notes.draw(notes.cell_at(&at), pencil, begins))
        });
        let it = pencil.clone();
        markup.on_erase(move |at| it.change(|notes| notes.erase(notes.cell_at(&at))));
        let it = pencil.clone();
        markup.on_wipe(move || it.change(|notes| notes.marks.clear()));
        pencil
    }

    fn change(&self, change: impl FnOnce(&mut Notes)) {
        change(&mut self.0.borrow_mut());
        mailbox::post(Request::Render);
    }

    /// Returns the cell under the pointer.
    pub fn pointer(&self) -> Option<Cell> {
        self.0.borrow().pointed()
    }

    pub fn marks(&self) -> PencilMarks {
        PencilMarks::of(self.0.borrow().marks.iter().map(|&(cell, pencil)| (cell, pencil as usize)))
    }

    /// Draws over a stage that has been drawn. When `board` changes, the marks are wiped and the
    /// pencil is put down.
    pub fn show(&self, markup: Pencils, stage: &Stage, cursor: Option<Cell>, board: impl Hash) {
        self.show_saved(markup, stage, cursor, board, PencilMarks::default());
    }

    /// Does the same, but a new board begins with the `saved` marks.
    pub fn show_saved(
        &self,
        markup: Pencils,
        stage: &Stage,
        cursor: Option<Cell>,
        board: impl Hash,
        saved: PencilMarks,
    ) {
        let mut notes = self.0.borrow_mut();
        if notes.board.update(FxBuildHasher.hash_one(board)) {
            notes.marks = saved.iter().map(|(cell, pencil)| (cell, pencil as i32)).collect();
            markup.set_in_hand(-1);
        }
        let drawing = notes.lay_over(stage, cursor);
        if notes.drawn.update(drawing.clone()) {
            markup.set_marks(model(drawing.marks));
            markup.set_at_cursor(model(drawing.at_cursor));
            markup.set_spotlight(Spotlight {
                shown: drawing.number.is_some(),
                at: drawing.number.unwrap_or_default(),
                cells: model(drawing.neighbours),
            });
        }
    }
}

fn place(cell: Cell) -> Place {
    Place { across: cell.x.into(), down: cell.y.into() }
}

fn is_undecided(tile: Tile) -> bool {
    matches!(tile, Tile::Covered | Tile::Question | Tile::Odds(_, false))
}

impl Notes {
    fn cell_at(&self, at: &Place) -> Option<Cell> {
        self.viewport.cell_at(at.across, at.down)
    }

    fn point(&mut self, at: Option<Place>) {
        (self.pointer, self.follows_cursor) = (at, false);
    }

    fn pointed(&self) -> Option<Cell> {
        self.cell_at(self.pointer.as_ref()?)
    }

    /// Returns the cell that the pointer or the cursor went to last.
    fn target(&self) -> Option<Cell> {
        self.pointed().filter(|_| !self.follows_cursor).or(self.cursor)
    }

    fn draw(&mut self, cell: Option<Cell>, pencil: i32, begins: bool) {
        let Some(cell) = cell else { return };
        if begins {
            self.is_adding = !self.marks.contains(&(cell, pencil));
        }
        if self.is_adding {
            self.marks.insert((cell, pencil));
        } else {
            self.marks.remove(&(cell, pencil));
        }
    }

    fn erase(&mut self, cell: Option<Cell>) {
        self.marks.retain(|&(marked, _)| Some(marked) != cell);
    }

    /// Takes in what the stage shows. A cell loses its marks once it is open or flagged.
    fn lay_over(&mut self, stage: &Stage, cursor: Option<Cell>) -> Drawing {
        let has_moved = cursor != self.cursor;
        self.follows_cursor = cursor.is_some() && (has_moved || self.follows_cursor);
        (self.cursor, self.viewport) = (cursor, stage.viewport);
        let find = |cell| stage.tiles.find(cell);
        self.marks.retain(|&(cell, _)| find(cell).is_none_or(|(_, tile)| is_undecided(tile)));

        let mut drawing = Drawing::default();
        for &(cell, pencil) in &self.marks {
            if let Some((at, tile)) = find(cell) {
                let is_small = matches!(tile, Tile::Odds(..));
                drawing.marks.push(PencilMark { at: place(at), pencil, is_small });
            }
        }
        if let Some(cell) = cursor {
            drawing.at_cursor =
                (0..PENCILS as i32).map(|it| self.marks.contains(&(cell, it))).collect();
        }
        if let Some((number, Tile::Open(1..))) = self.target().and_then(find) {
            drawing.number = Some(place(number));
            for at in self.viewport.size().neighbours(number) {
                let found = self.cell_at(&place(at)).and_then(find);
                if found.is_some_and(|(_, tile)| is_undecided(tile)) {
                    drawing.neighbours.push(place(at));
                }
            }
        }
        drawing
    }
}

#[cfg(test)]
mod tests {
    use engine::rules::Size;

    use super::*;
    use crate::art::Skin;

    /// Makes a stage that shows one row, such as `.1F`, from its second cell on.
    fn stage(row: &str) -> Stage {
        let (mut stage, width) = (Stage::default(), row.len() as u8);
        stage.viewport.resize(Size { width, height: 1 }, Size { width: width - 1, height: 1 });
        stage.viewport.scroll_to(1, 0);
        stage.tiles.show(Skin::default(), 16, stage.viewport, |cell| {
            match row.as_bytes()[usize::from(cell.x)] {
                b'.' => Tile::Covered,
                b'F' => Tile::Flag,
                digit => Tile::Open(digit - b'0'),
            }
        });
        stage
    }

    fn at(across: i32) -> Place {
        Place { across, down: 0 }
    }

    fn marks(notes: &mut Notes, row: &str) -> Vec<(i32, i32)> {
        let drawn = notes.lay_over(&stage(row), None).marks;
        let mut marks: Vec<_> = drawn.iter().map(|it| (it.at.across, it.pencil)).collect();
        marks.sort();
        marks
    }

    #[test]
    fn a_drag_does_what_its_press_did_and_only_undecided_cells_keep_marks() {
        let (mut notes, cell) = (Notes::default(), |x| Some(Cell::new(x, 0)));
        notes.draw(cell(2), 0, true);
        notes.draw(cell(2), 1, true);
        for x in 1..=4 {
            notes.draw(cell(x), 0, x == 1);
        }
        assert_eq!(marks(&mut notes, "....1"), [(0, 0), (1, 0), (1, 1), (2, 0)]);
        notes.draw(cell(2), 0, true);
        assert_eq!(marks(&mut notes, "...F1"), [(0, 0), (1, 1)]);
        notes.erase(cell(2));
        assert_eq!(marks(&mut notes, "....."), [(0, 0)]);
    }

    #[test]
    fn the_highlight_follows_whichever_of_pointer_and_cursor_moved_last() {
        let (mut notes, stage) = (Notes::default(), stage("..2F1.0"));
        let lit = |notes: &mut Notes, cursor: Option<u8>| {
            let drawing = notes.lay_over(&stage, cursor.map(|x| Cell::new(x, 0)));
            (drawing.number, drawing.neighbours)
        };
        notes.point(Some(at(1)));
        assert_eq!(lit(&mut notes, None), (Some(at(1)), vec![at(0)]));
        assert_eq!(lit(&mut notes, Some(4)), (Some(at(3)), vec![at(4)]));
        for no_number in [0, 2, 5] {
            notes.point(Some(at(no_number)));
            assert_eq!(lit(&mut notes, Some(4)), (None, vec![]));
        }
        notes.point(None);
        assert_eq!(lit(&mut notes, Some(4)).0, Some(at(3)));
    }
}
