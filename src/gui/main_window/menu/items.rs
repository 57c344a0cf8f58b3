//! The menus' entries, each with its key and its state.

use engine::rules::Guesses;
use markup::{Mnemonic, Speech, WindowName};
use slint::SharedString;

use crate::app::NoGuess;
use crate::app::Parts;
use crate::gui::command::menus::Entry;
use crate::gui::command::{Command, Keymap};
use crate::gui::language::Language;

/// An entry of a menu as it stands now. One without a label is a separator.
#[derive(Clone, Default)]
pub struct Item {
    pub label: SharedString,
    pub command: Option<Command>,
    pub key: SharedString,
    pub children: Vec<Item>,
    pub is_checked: bool,
    pub is_enabled: bool,
}

pub fn mnemonic(label: &str) -> Mnemonic {
    let (before, rest) = label.split_once('&').unwrap_or((label, ""));
    let (letter, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    Mnemonic { before: before.into(), letter: letter.into(), after: after.into() }
}

impl Item {
    pub fn answers_to(&self, key: char, language: &Language) -> bool {
        mnemonic(&self.label).letter.chars().any(|own| language.key_of(own) == key)
    }

    pub fn spoken(&self, say: &Speech) -> SharedString {
        say.invoke_entry(
            self.label.replace('&', "").into(),
            self.key.clone(),
            !self.children.is_empty(),
            matches!(self.command, Some(Command::Toggle(_))),
            self.is_checked && self.children.is_empty(),
            self.is_enabled,
        )
    }

    /// Whether it or one below it is checked, and is such a command.
    fn holds(&self, is_such: &dyn Fn(Command) -> bool) -> bool {
        (self.is_checked && self.command.is_some_and(is_such))
            || self.children.iter().any(|it| it.holds(is_such))
    }

    /// A submenu is checked if it holds the board, or a mode other than the classic one.
    fn holds_choice(&self) -> bool {
        self.holds(&|it| match it {
            Command::Guesses(guesses) => guesses != Guesses::Classic,
            it => matches!(
                it,
                Command::Board(_) | Command::NoGuess(NoGuess::AnyGrade | NoGuess::Graded(_))
            ),
        })
    }
}

pub fn of(entries: Vec<Entry>, parts: &Parts, keymap: &Keymap) -> Vec<Item> {
    let item = |Entry { label, command, children }| {
        let children = of(children, parts, keymap);
        Item {
            label,
            command,
            key: command.and_then(|it| keymap.names(it).next()).unwrap_or_default().into(),
            is_checked: command
                .map_or(children.iter().any(Item::holds_choice), |it| it.is_checked(parts)),
            is_enabled: command.map_or(!children.is_empty(), |it| it.is_enabled(parts)),
            children,
        }
    };
    let mut all: Vec<_> = entries.into_iter().map(item).collect();
    let is_listed = all.iter().any(|it| it.holds(&|it| matches!(it, Command::Board(_))));
    if let Some(custom) =
        all.iter_mut().find(|it| it.command == Some(Command::Show(WindowName::Custom)))
    {
        custom.is_checked = !is_listed;
    }
    all
}
