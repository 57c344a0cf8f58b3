//! Which key is which command: for the menus, the help and every window.

use std::collections::BTreeMap;

use engine::rules::Board;
use markup::{Action, WindowName};

use super::Command::{self, Do, Show, Toggle};
use super::Shortcut;
use crate::gui::desktop::keyboard::is_mac;
use crate::store::Switch;

/// The menus show a command's first key.
const USUAL: &[(Command, &[&str])] = &[
    (Do(Action::OpenCell), &["Space", "Enter"]),
    (Do(Action::Flag), &["F"]),
    (Do(Action::Chord), &["C"]),
    (Do(Action::Left), &["Left"]),
    (Do(Action::Right), &["Right"]),
    (Do(Action::Up), &["Up"]),
    (Do(Action::Down), &["Down"]),
    (Do(Action::LeftEdge), &["Home"]),
    (Do(Action::RightEdge), &["End"]),
    (Do(Action::TopEdge), &["Page Up"]),
    (Do(Action::BottomEdge), &["Page Down"]),
    (Do(Action::NewGame), &["F2", "Ctrl+N"]),
    (Do(Action::Retry), &["F3", "Ctrl+R"]),
    (Do(Action::TakeBack), &["Backspace"]),
    (Do(Action::Pause), &["P", "Pause"]),
    (Do(Action::Save), &["Ctrl+S"]),
    (Do(Action::Exit), &["Ctrl+Q"]),
    (Do(Action::CopyCode), &["Ctrl+C"]),
    (Do(Action::CopyLink), &["Ctrl+L"]),
    (Do(Action::ExportGame), &["Ctrl+E"]),
    (Do(Action::Hint), &["H"]),
    (Do(Action::Agree), &["Y"]),
    (Do(Action::StepBack), &["B"]),
    (Do(Action::Analyse), &["A"]),
    (Do(Action::Overlay), &["O"]),
    (Do(Action::Solver), &["W"]),
    (Do(Action::Slower), &["-"]),
    (Do(Action::Faster), &["+", "="]),
    (Do(Action::Lesson), &["L"]),
    (Do(Action::Undo), &["Ctrl+Z"]),
    (Do(Action::ZoomIn), &["Ctrl++", "Ctrl+="]),
    (Do(Action::ZoomOut), &["Ctrl+-", "Ctrl+_"]),
    (Do(Action::ZoomReset), &["Ctrl+0"]),
    (Do(Action::FullScreen), &["F11"]),
    (Command::Board(Board::BEGINNER), &["1"]),
    (Command::Board(Board::INTERMEDIATE), &["2"]),
    (Command::Board(Board::EXPERT), &["3"]),
    (Toggle(Switch::Mute), &["Ctrl+M"]),
    (Show(WindowName::Custom), &["4"]),
    (Show(WindowName::Code), &["Ctrl+V"]),
    (Show(WindowName::Open), &["Ctrl+O"]),
    (Show(WindowName::Import), &["Ctrl+I"]),
    (Show(WindowName::Backup), &["Ctrl+U"]),
    (Show(WindowName::Settings), &["Ctrl+,"]),
    (Show(WindowName::Panel), &["Ctrl+J"]),
    (Do(Action::Keys), &["Ctrl+K"]),
    (Show(WindowName::Help), &["F1"]),
    (Show(WindowName::Statistics), &["F4"]),
    (Show(WindowName::Scores), &["F5"]),
    (Show(WindowName::Players), &["F6"]),
    (Show(WindowName::Viewer), &["F7"]),
    (Show(WindowName::Path), &["F8"]),
    (Show(WindowName::Drills), &["Ctrl+P"]),
    (Show(WindowName::Analysis), &["F12", "Ctrl+B"]),
    (Show(WindowName::Daily), &["F9"]),
];

/// These stand in for the usual keys that macOS has for itself.
const ON_A_MAC: &[(Command, &[&str])] =
    &[(Do(Action::FullScreen), &["Ctrl+F"]), (Toggle(Switch::Mute), &["M"])];

/// Maps a command's name to the names of the keys that take the place of its usual ones.
pub type KeyChanges = BTreeMap<String, Vec<String>>;

#[derive(Debug)]
pub struct Keymap {
    /// A key is here once at most.
    bound: Vec<(Shortcut, Command)>,
    pub changes: KeyChanges,
}

impl Keymap {
    /// `all` lists the commands, if it is needed. A change that makes no sense is passed over.
    pub fn new(changes: &KeyChanges, all: impl FnOnce() -> Vec<Command>) -> Self {
        let mut changed = if changes.is_empty() { Vec::new() } else { all() };
        changed.retain(|command| changes.contains_key(&command.name()));
        let own =
            changed.iter().flat_map(|&it| changes[&it.name()].iter().map(move |key| (&**key, it)));
        let usual = USUAL.iter().chain(ON_A_MAC.iter().filter(|_| is_mac()));
        let usual = usual.filter(|(command, _)| !changed.contains(command));
        let usual = usual.flat_map(|&(command, keys)| keys.iter().map(move |&key| (key, command)));
        let mut keymap = Self { bound: Vec::new(), changes: changes.clone() };
        for (name, command) in own.chain(usual) {
            let free = Shortcut::named(name).filter(|&key| keymap.command(key).is_none());
            keymap.bound.extend(free.map(|key| (key, command)));
        }
        keymap
    }

    pub fn command(&self, key: Shortcut) -> Option<Command> {
        self.bound.iter().find(|&&(bound, _)| bound == key).map(|&(_, command)| command)
    }

    /// Finds a key's command in a pane, where a stray letter or an editing key must not touch the
    /// game.
    pub fn command_elsewhere(&self, key: Shortcut) -> Option<Command> {
        let is_editing = |it| {
            matches!(
                it,
                Do(Action::Undo | Action::CopyCode | Action::CopyLink) | Show(WindowName::Code)
            )
        };
        self.command(key).filter(|&it| !key.is_plain() && !it.is_for_a_cell() && !is_editing(it))
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = Shortcut> {
        self.bound.iter().filter(move |&&(_, bound)| bound == command).map(|&(key, _)| key)
    }

    /// The names by which a command's keys are stored.
    pub fn names(&self, command: Command) -> impl Iterator<Item = String> {
        self.keys(command).map(|key| key.to_string())
    }

    /// The changes that give `command` these keys alone, and take them from any other.
    pub fn with(&self, command: Command, keys: Vec<String>) -> KeyChanges {
        let mut changes = self.changes.clone();
        for owner in keys.iter().filter_map(|key| self.command(Shortcut::named(key)?)) {
            changes.insert(
                owner.name(),
                self.names(owner).filter(|key| !keys.contains(key)).collect(),
            );
        }
        changes.insert(command.name(), keys);
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::desktop::keyboard::pretend_mac;

    fn keymap(changes: &KeyChanges) -> Keymap {
        Keymap::new(changes, || {
            USUAL.iter().map(|row| row.0).chain([Command::Volume(25)]).collect()
        })
    }

    fn key(name: &str) -> Shortcut {
        Shortcut::named(name).unwrap()
    }

    #[test]
    fn every_usual_key_is_its_own_command() {
        pretend_mac(false);
        let keymap = keymap(&KeyChanges::new());
        for &(command, keys) in USUAL {
            assert_eq!(keymap.names(command).collect::<Vec<_>>(), keys);
            for name in keys {
                assert_eq!(keymap.command(key(name)), Some(command));
            }
        }
    }

    #[test]
    fn a_mac_keeps_its_own_keys_and_no_command_loses_its_last() {
        pretend_mac(true);
        assert_eq!(["F11", "Ctrl+M", "Ctrl+H", "Ctrl+W"].map(Shortcut::named), [None; 4]);
        let keymap = keymap(&KeyChanges::new());
        for &(command, _) in USUAL {
            assert_ne!(keymap.keys(command).count(), 0, "{command:?}");
        }
        assert_eq!(keymap.command(key("M")), Some(Toggle(Switch::Mute)));
    }

    #[test]
    fn a_letter_of_any_script_is_stored_and_read_back_in_either_case() {
        for (typed, stored) in
            [("ñ", "Ñ"), ("Ö", "Ö"), ("ctrl+ж", "Ctrl+Ж"), ("ß", "ß"), ("º", "º")]
        {
            assert_eq!(key(typed).to_string(), stored);
            let changes = keymap(&KeyChanges::new()).with(Do(Action::Flag), vec![stored.into()]);
            assert_eq!(keymap(&changes).command(key(typed)), Some(Do(Action::Flag)));
        }
        assert_eq!(["\u{7}", "\u{A0}", "ñö"].map(Shortcut::named), [None; 3]);
    }

    #[test]
    fn no_key_with_alt_is_a_shortcut() {
        use crate::gui::desktop::keyboard::{Key, Keystroke};
        let stroke =
            Keystroke { key: Key::Character('O'), control: false, shift: true, alt: false };
        assert_eq!(Shortcut::of(stroke), Some(key("o")));
        assert_eq!(Shortcut::of(Keystroke { alt: true, ..stroke }), None);
    }

    #[test]
    fn another_window_takes_no_plain_key_for_the_game() {
        let keymap = keymap(&KeyChanges::new());
        for name in ["2", "H", "Space", "Backspace", "Left", "Ctrl+Z"] {
            assert_eq!(keymap.command_elsewhere(key(name)), None, "{name}");
        }
        assert_eq!(keymap.command_elsewhere(key("Ctrl+Q")), Some(Do(Action::Exit)));
    }

    #[test]
    fn a_rebound_key_leaves_its_old_command_and_is_stored_by_lasting_names() {
        let changes = keymap(&KeyChanges::new()).with(Command::Volume(25), vec!["F2".into()]);
        assert_eq!(
            serde_json::json!(changes).to_string(),
            r#"{"do NewGame":["Ctrl+N"],"volume 25":["F2"]}"#
        );
        assert_eq!(keymap(&changes).command(key("F2")), Some(Command::Volume(25)));

        let typed = r#"{"do Flag": [" ctrl+n", "Escape", ""], "do Later": ["H"]}"#;
        let keymap = keymap(&serde_json::from_str(typed).unwrap());
        let found = ["Ctrl+N", "F", "H"].map(|name| keymap.command(key(name)));
        assert_eq!(found, [Some(Do(Action::Flag)), None, Some(Do(Action::Hint))]);
    }
}
