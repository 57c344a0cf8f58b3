//! Mouse buttons to actions: the classic state machine of clicks and chords.

use super::{Action, Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// A button goes down or comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonChange {
    Down(Button),
    Up(Button),
}

/// What looks pressed under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Nothing,
    Cell,
    /// The 3×3 block of a chord.
    Block,
}

/// The left and right buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Neither,
    Left,
    /// Left went down with Shift.
    Shifted,
    /// Right changed a mark, or is left over from a chord.
    Right,
    /// Right changed nothing here. It is a wasted click unless it becomes half of a chord.
    IdleRight(Option<Cell>),
    Both,
    /// Left is left over from a chord, and its release opens nothing.
    Spent,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    held: Held,
    middle: bool,
}

impl Mouse {
    /// A button goes down over `at`, or outside the board.
    pub fn press(
        &mut self,
        button: Button,
        shift: bool,
        at: Option<Cell>,
        game: &Game,
    ) -> Option<Action> {
        match (button, self.held) {
            (Button::Middle, _) => self.middle = true,
            (Button::Left, Held::Neither) if shift => self.held = Held::Shifted,
            (Button::Left, Held::Neither) => self.held = Held::Left,
            (Button::Right, Held::Neither) => {
                if at.is_some_and(|cell| !game.square(cell).is_open()) {
                    self.held = Held::Right;
                    return Some(Action::Mark(at));
                }
                self.held = Held::IdleRight(at);
            }
            (Button::Left, Held::Right | Held::IdleRight(_))
            | (Button::Right, Held::Left | Held::Shifted | Held::Spent) => self.held = Held::Both,
            _ => {}
        }
        None
    }

    /// A button comes up over `at`, or outside the board.
    pub fn release(&mut self, button: Button, at: Option<Cell>) -> Option<Action> {
        let chord = at.map(Action::Chord);
        let (next, action) = match (button, self.held) {
            (Button::Middle, held) => (held, chord.filter(|_| self.middle)),
            (Button::Left, Held::Left) => (Held::Neither, Some(Action::Open(at))),
            (Button::Left, Held::Shifted) => (Held::Neither, chord),
            (Button::Left, Held::Both) => (Held::Right, chord),
            (Button::Right, Held::Both) => (Held::Spent, chord),
            (Button::Right, Held::IdleRight(cell)) => (Held::Neither, Some(Action::Mark(cell))),
            (Button::Left, Held::Spent) | (Button::Right, Held::Right) => (Held::Neither, None),
            (_, held) => (held, None),
        };
        self.middle &= button != Button::Middle;
        self.held = next;
        action
    }

    /// Left and right are both down now. Some replays do not say which came second.
    pub fn press_both(&mut self) {
        self.held = Held::Both;
    }

    pub fn holds(&self, button: Button) -> bool {
        match button {
            Button::Left => {
                matches!(self.held, Held::Left | Held::Shifted | Held::Both | Held::Spent)
            }
            Button::Right => matches!(self.held, Held::Right | Held::IdleRight(_) | Held::Both),
            Button::Middle => self.middle,
        }
    }

    /// The buttons that have gone down or come up since `before`.
    pub fn changes_since(self, before: Self) -> impl Iterator<Item = ButtonChange> {
        [Button::Left, Button::Right, Button::Middle].into_iter().filter_map(move |button| {
            match (before.holds(button), self.holds(button)) {
                (false, true) => Some(ButtonChange::Down(button)),
                (true, false) => Some(ButtonChange::Up(button)),
                _ => None,
            }
        })
    }

    /// The wasted right click that is held back in case it becomes half of a chord.
    pub fn pending(&self) -> Option<Action> {
        let Held::IdleRight(cell) = self.held else { return None };
        Some(Action::Mark(cell))
    }

    pub fn pressed(&self) -> Pressed {
        match self.held {
            _ if self.middle => Pressed::Block,
            Held::Both | Held::Shifted => Pressed::Block,
            Held::Left => Pressed::Cell,
            _ => Pressed::Nothing,
        }
    }
}
