//! The player's hands: the pointer, the wheel and the keyboard cursor, and the actions they mean.

use std::time::{Duration, Instant};

use crate::app::Input;
use crate::rules::{Action, Cell, Game, Mouse, Pressed, Size, Square, Status};

const DOUBLE_CLICK: Duration = Duration::from_millis(450);
/// One notch can arrive as two events, and a touchpad sends a stream.
pub const WHEEL_GAP: Duration = Duration::from_millis(60);

#[derive(Debug)]
pub struct Controls {
    mouse: Mouse,
    pointer: Option<Cell>,
    cursor: Cell,
    cursor_shown: bool,
    /// The last left click, if it was on a number and did nothing.
    half_double: Option<(Cell, Instant)>,
    /// The number on which the left button, now down, is the second half of a double click.
    doubling: Option<Cell>,
    last_wheel: Option<(Option<Cell>, Instant)>,
}

impl Controls {
    pub fn new(size: Size) -> Self {
        Self {
            mouse: Mouse::default(),
            pointer: None,
            cursor: size.centre(),
            cursor_shown: false,
            half_double: None,
            doubling: None,
            last_wheel: None,
        }
    }

    /// Lets go of everything for a new game, and keeps what still makes sense on its board.
    pub fn reset(&mut self, size: Size) {
        let pointer = self.pointer.filter(|&cell| size.contains(cell));
        *self = Self { pointer, cursor_shown: self.cursor_shown, ..Self::new(size) };
    }

    pub fn pointer(&self) -> Option<Cell> {
        self.pointer
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor_shown.then_some(self.cursor)
    }

    pub fn show_cursor_at(&mut self, cell: Cell) {
        self.cursor = cell;
        self.cursor_shown = true;
    }

    /// What looks pressed around the pointer.
    pub fn pressed(&self, game: &Game, click_chords: bool) -> Pressed {
        match (self.mouse.pressed(), self.pointer) {
            (_, None) => Pressed::Nothing,
            (Pressed::Cell, Some(cell)) if self.left_chords(cell, game, click_chords) => {
                Pressed::Block
            }
            (pressed, _) => pressed,
        }
    }

    pub fn read(
        &mut self,
        input: Input,
        game: &Game,
        click_chords: bool,
        now: Instant,
    ) -> Option<Action> {
        let size = game.size();
        match input {
            Input::Point(at) => self.pointer = at.filter(|&cell| size.contains(cell)),
            Input::Press { button, shift } => {
                self.cursor_shown = false;
                self.cursor = self.pointer.unwrap_or(self.cursor);
                let first = self.half_double.take().filter(|&(_, at)| now - at <= DOUBLE_CLICK);
                self.doubling = first.map(|(cell, _)| cell);
                return self.mouse.press(button, shift, self.pointer, game);
            }
            Input::Release(button) => {
                let action = self.mouse.release(button, self.pointer)?;
                let Action::Open(Some(cell)) = action else { return Some(action) };
                if self.left_chords(cell, game, click_chords) {
                    return Some(Action::AidedChord(cell));
                }
                self.half_double = game.square(cell).is_open().then_some((cell, now));
                return Some(action);
            }
            Input::Wheel => {
                let last = self.last_wheel.replace((self.pointer, now));
                let same =
                    last.is_some_and(|(cell, at)| cell == self.pointer && now - at < WHEEL_GAP);
                let cell = self.pointer.filter(|&cell| !same && !game.square(cell).is_open())?;
                return Some(Action::Mark(Some(cell)));
            }
            Input::LetGo => self.mouse = Mouse::default(),
            Input::Step(dx, dy) => {
                let step = |from: u8, by: i32, side: u8| {
                    i32::from(from).saturating_add(by).clamp(0, i32::from(side) - 1) as u8
                };
                let Cell { x, y } = self.cursor;
                self.show_cursor_at(Cell::new(step(x, dx, size.width), step(y, dy, size.height)));
            }
            Input::OpenKey | Input::MarkKey | Input::ChordKey => return self.key(input, game),
        }
        None
    }

    fn key(&mut self, key: Input, game: &Game) -> Option<Action> {
        // A stray key must not open an unseen cell in the middle of a game played by mouse.
        let seen = std::mem::replace(&mut self.cursor_shown, true);
        let cell = Some(self.cursor).filter(|_| seen || game.status() == Status::Ready)?;
        Some(match key {
            Input::MarkKey => Action::Mark(Some(cell)),
            Input::OpenKey if !game.square(cell).is_open() => Action::Open(Some(cell)),
            _ => Action::Chord(cell),
        })
    }

    fn left_chords(&self, cell: Cell, game: &Game, click_chords: bool) -> bool {
        matches!(game.square(cell), Square::Open(_))
            && (click_chords || self.doubling == Some(cell))
    }
}
