//! The built-in course. A test has the solver check each lesson, since folk rules hold only in
//! some surroundings.

use super::Position;
use crate::rules::{Cell, Layout};

pub struct Lesson {
    /// Progress is stored under it.
    pub name: &'static str,
    /// `o` is open, `.` covered, `*` a covered mine and `F` a flagged one.
    rows: &'static str,
    focus: Cell,
}

const fn lesson(name: &'static str, x: u8, y: u8, rows: &'static str) -> Lesson {
    Lesson { name, rows, focus: Cell::new(x, y) }
}

/// In the order of `Lessons.all` in `ui/dialogs/drills.slint`.
pub const LESSONS: [Lesson; 12] = [
    lesson("full", 3, 2, "ooo*.*./ooo..*./ooo*.*./ooooooo/ooooooo"),
    lesson("satisfied", 5, 2, "ooo*.*./ooo..*./oooF..*/ooooooo/ooooooo"),
    lesson("1-1", 2, 1, ".*..*.../*..*..*./oooooooo/oooooooo"),
    lesson("1-1-hole", 3, 1, "*..*..*/.*...*./*.*o.*./ooooooo/ooooooo"),
    lesson("1-2", 5, 1, ".*...*.../*..*.**.*/ooooooooo/ooooooooo"),
    lesson("1-2-1", 3, 1, ".*..*..*./*..*.*..*/ooooooooo/ooooooooo"),
    lesson("1-2-2-1", 4, 1, "*..*..*..*/.*..**..*./oooooooooo/oooooooooo"),
    lesson("reduced-1-1", 2, 1, ".*..*.../*..*..*./oooooooo/ooFooooo/oooooooo"),
    lesson("reduced-1-2-1", 3, 1, ".*..*..*./*..*.*..*/ooooooooo/ooooFoooo/ooooooooo"),
    lesson("chain", 5, 1, ".*..*...*../*..*..*..*./ooooooooooo/ooooooooooo"),
    lesson("count-safe", 0, 0, "..Foo/.*ooo/FoFoo/ooooo/ooooo"),
    lesson("count-mines", 0, 0, "**Foo/*.ooo/FoFoo/ooooo/ooooo"),
];

impl Lesson {
    pub fn position(&self) -> Option<Position> {
        let rows: Vec<&str> = self.rows.split('/').collect();
        let mines: Vec<String> =
            rows.iter().map(|row| row.replace('F', "*").replace('o', ".")).collect();
        let layout = Layout::from_rows(&mines)?;
        let board = layout.board();
        Some(Position::draw(board.size(), board.mines(), self.focus, |cell| {
            match rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] {
                b'o' => char::from(b'0' + layout.number(cell)),
                b'F' => 'F',
                _ => '.',
            }
        }))
    }
}
