//! Which key is which command: for the menus, the help and every window.

use slint::winit_030::winit::keyboard::NamedKey::{self, *};

use super::Command::{self, Do, Show, Toggle};
use crate::gui::desktop::keyboard::{Key, Stroke};
use crate::gui::ui::{Action, WindowName};
use crate::rules::Board;
use crate::store::Switch;

/// Shift does not count, as some layouts need it for a digit or a sign.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shortcut {
    Named(NamedKey, &'static str),
    Plain(char),
    Ctrl(char),
}

use Shortcut::{Ctrl, Named, Plain};

/// The menus show a command's first key.
const KEYMAP: &[(Command, &[Shortcut])] = &[
    (Do(Action::OpenCell), &[Named(Space, "Space"), Named(Enter, "Enter")]),
    (Do(Action::Flag), &[Plain('F')]),
    (Do(Action::Chord), &[Plain('C')]),
    (Do(Action::NewGame), &[Named(F2, "F2"), Ctrl('N')]),
    (Do(Action::Retry), &[Named(F3, "F3"), Ctrl('R')]),
    (Do(Action::Pause), &[Plain('P'), Named(Pause, "Pause")]),
    (Do(Action::Save), &[Ctrl('S')]),
    (Do(Action::Exit), &[Ctrl('Q')]),
    (Do(Action::CopyCode), &[Ctrl('C')]),
    (Do(Action::Hint), &[Plain('H')]),
    (Do(Action::Overlay), &[Plain('O')]),
    (Do(Action::Solver), &[Plain('W')]),
    (Do(Action::Undo), &[Ctrl('Z')]),
    (Do(Action::ZoomIn), &[Ctrl('+'), Ctrl('=')]),
    (Do(Action::ZoomOut), &[Ctrl('-'), Ctrl('_')]),
    (Do(Action::ZoomReset), &[Ctrl('0')]),
    (Command::Board(Board::BEGINNER), &[Plain('1')]),
    (Command::Board(Board::INTERMEDIATE), &[Plain('2')]),
    (Command::Board(Board::EXPERT), &[Plain('3')]),
    (Toggle(Switch::Mute), &[Ctrl('M')]),
    (Show(WindowName::Custom), &[Plain('4')]),
    (Show(WindowName::Code), &[Ctrl('V')]),
    (Show(WindowName::Open), &[Ctrl('O')]),
    (Show(WindowName::Help), &[Named(F1, "F1")]),
    (Show(WindowName::Statistics), &[Named(F4, "F4")]),
    (Show(WindowName::Scores), &[Named(F5, "F5")]),
    (Show(WindowName::Players), &[Named(F6, "F6")]),
    (Show(WindowName::Viewer), &[Named(F7, "F7")]),
    (Show(WindowName::Drills), &[Named(F8, "F8")]),
];

/// What a key asks for in the main window.
pub fn command(stroke: Stroke) -> Option<Command> {
    let is_struck = |shortcut: &Shortcut| match *shortcut {
        Named(key, _) => stroke.key == Key::Named(key) && !stroke.control,
        Plain(key) => stroke.key == Key::Character(key) && !stroke.control,
        Ctrl(key) => stroke.key == Key::Character(key) && stroke.control,
    };
    let found = KEYMAP.iter().find(|(_, keys)| !stroke.alt && keys.iter().any(is_struck));
    found.map(|&(command, _)| command)
}

/// In any other window, where a stray letter or an editing key must not touch the game.
pub fn command_elsewhere(stroke: Stroke) -> Option<Command> {
    command(stroke).filter(|command| match command {
        Do(Action::OpenCell | Action::Undo | Action::CopyCode) | Show(WindowName::Code) => false,
        _ => stroke.control || matches!(stroke.key, Key::Named(_)),
    })
}

pub fn names(command: Command) -> impl Iterator<Item = String> {
    let rows = KEYMAP.iter().filter(move |row| row.0 == command);
    rows.flat_map(|row| row.1).map(|shortcut| match shortcut {
        Named(_, name) => name.to_string(),
        Plain(key) => key.to_string(),
        Ctrl(key) => format!("Ctrl+{key}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(shortcut: Shortcut) -> Stroke {
        let key = match shortcut {
            Named(key, _) => Key::Named(key),
            Plain(key) | Ctrl(key) => Key::Character(key),
        };
        Stroke { key, control: matches!(shortcut, Ctrl(_)), shift: true, alt: false }
    }

    #[test]
    fn every_key_is_its_own_command_and_none_with_alt() {
        for (bound, keys) in KEYMAP {
            for &key in *keys {
                assert_eq!(command(stroke(key)), Some(*bound), "{key:?}");
                assert_eq!(command(Stroke { alt: true, ..stroke(key) }), None, "{key:?}");
            }
        }
        assert_eq!(names(Do(Action::NewGame)).collect::<Vec<_>>(), ["F2", "Ctrl+N"]);
    }

    #[test]
    fn another_window_takes_no_plain_key_for_the_game() {
        for key in [Plain('2'), Plain('H'), Named(Space, ""), Ctrl('Z')] {
            assert_eq!(command_elsewhere(stroke(key)), None, "{key:?}");
        }
        assert_eq!(command_elsewhere(stroke(Ctrl('Q'))), Some(Do(Action::Exit)));
    }
}
