//! The player's hands: the pointer, the wheel and the keyboard cursor, and the actions they mean.

use std::time::{Duration, Instant};

use engine::rules::{Action, Button, Cell, Game, Mouse, Pressed, Size, Square, Status};

use super::Input;
use crate::store::Settings;

const DOUBLE_CLICK: Duration = Duration::from_millis(450);
const HOLD: Duration = Duration::from_millis(350);
/// The cells that the pointer must travel to take over from the cursor, which a nudge does not.
const TAKEOVER: u8 = 3;
/// Wheel events this close count as one, since a touchpad sends a stream of them.
pub const WHEEL_GAP: Duration = Duration::from_millis(60);

#[derive(Debug)]
pub struct Controls {
    mouse: Mouse,
    pointer: Option<Cell>,
    cursor: Cell,
    cursor_shown: bool,
    /// Whether the cursor marks a safe start, in which case moving the pointer does not hide it.
    is_anchored: bool,
    /// Where the pointer was first seen since the cursor was last used.
    rest: Option<Cell>,
    /// The cell that is held down, and when that becomes a flag.
    hold: Option<(Cell, Instant)>,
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
            is_anchored: false,
            rest: None,
            hold: None,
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

    pub fn mouse(&self) -> Mouse {
        self.mouse
    }

    pub fn pointer(&self) -> Option<Cell> {
        self.pointer
    }

    /// Whether a left press now would be part of a chord.
    pub fn is_chording(&self) -> bool {
        self.mouse.holds(Button::Right) || self.mouse.holds(Button::Middle)
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor_shown.then_some(self.cursor)
    }

    pub fn anchor_cursor_at(&mut self, cell: Cell) {
        self.show_cursor_at(cell);
        self.is_anchored = true;
    }

    fn show_cursor_at(&mut self, cell: Cell) {
        (self.cursor, self.cursor_shown, self.rest) = (cell, true, self.pointer);
        self.is_anchored = false;
    }

    pub fn put_cursor_at(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.hold.map(|(_, due)| due)
    }

    /// The flag of a press that has been held long enough. Its release then does nothing.
    pub fn held(&mut self, now: Instant) -> Option<Action> {
        let (cell, _) = self.hold.take_if(|(_, due)| *due <= now)?;
        self.mouse = Mouse::default();
        Some(Action::Mark(Some(cell)))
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
        settings: &Settings,
        now: Instant,
    ) -> Option<Action> {
        // A mark from before the option was set can still be lifted.
        let may_mark = |cell: Option<Cell>| {
            let is_marked = |cell| matches!(game.square(cell), Square::Flag | Square::Question);
            !settings.no_flags || cell.is_some_and(is_marked)
        };
        // Nor may a stray right button turn a click into a chord.
        if matches!(input, Input::Press { button: Button::Right, .. }) && !may_mark(self.pointer) {
            return None;
        }
        self.hold = match (input, self.pointer) {
            (Input::Press { button: Button::Left, shift: false }, Some(cell))
                if settings.hold_to_flag
                    && may_mark(Some(cell))
                    && !game.square(cell).is_open()
                    && !self.mouse.holds(Button::Right) =>
            {
                Some((cell, now + HOLD))
            }
            (Input::Point(at), pointer) if at == pointer => self.hold,
            _ => None,
        };
        Some(match self.action(input, game, settings, now)? {
            Action::Chord(cell) | Action::AidedChord(cell)
                if settings.chord_flags
                    && !settings.no_flags
                    && !game.mines_to_flag(cell).is_empty() =>
            {
                Action::FlagAround(cell)
            }
            Action::Mark(cell) if !may_mark(cell) => return None,
            action => action,
        })
    }

    fn action(
        &mut self,
        input: Input,
        game: &Game,
        settings: &Settings,
        now: Instant,
    ) -> Option<Action> {
        let size = game.size();
        match input {
            Input::Point(at) => {
                self.pointer = at.filter(|&cell| size.contains(cell));
                self.is_anchored &= game.status() == Status::Ready;
                let cell = self.pointer.filter(|_| !self.is_anchored)?;
                self.cursor_shown &= self.rest.get_or_insert(cell).distance(cell) < TAKEOVER;
            }
            Input::Press { button, shift } => {
                self.cursor_shown = false;
                self.cursor = self.pointer.unwrap_or(self.cursor);
                let first = self.half_double.take().filter(|&(_, at)| now - at <= DOUBLE_CLICK);
                self.doubling =
                    first.map(|(cell, _)| cell).filter(|_| settings.double_click_chords);
                return self.mouse.press(button, shift, self.pointer, game);
            }
            Input::Release(button) => {
                let action = self.mouse.release(button, self.pointer)?;
                let Action::Open(Some(cell)) = action else { return Some(action) };
                if self.left_chords(cell, game, settings.click_chords) {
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
            Input::Step(across, down) => self.show_cursor_at(size.step(self.cursor, across, down)),
            Input::OpenKey | Input::MarkKey | Input::ChordKey => return self.key(input, game),
        }
        None
    }

    fn key(&mut self, key: Input, game: &Game) -> Option<Action> {
        let cell = match self.pointer.filter(|_| !self.cursor_shown) {
            Some(pointed) => pointed,
            None => {
                // A stray key must not open an unseen cell in the middle of a game.
                let is_seen = self.cursor_shown || game.status() == Status::Ready;
                self.show_cursor_at(self.cursor);
                is_seen.then_some(self.cursor)?
            }
        };
        self.cursor = cell;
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
