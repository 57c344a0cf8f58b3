//! The menus' entries, each with its key and its state.

use markup::{Action, Mnemonic, Speech, WindowName};
use slint::SharedString;

use crate::app::Parts;
use crate::gui::command::Command;
use crate::gui::command::menus::Entry;
use crate::gui::language::Language;
use crate::gui::pane::Context;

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
            self.is_switch(),
            self.is_checked,
            self.is_enabled,
        )
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.command, Some(Command::Toggle(_)))
    }

    /// Whether it is one of several answers, of which one holds.
    pub fn is_answer(&self) -> bool {
        use Command::{Board, Do, Show, Skin, Style};
        matches!(
            self.command,
            Some(
                Board(_) | Show(WindowName::Custom) | Style(_) | Do(Action::CustomStyle) | Skin(_)
            )
        )
    }
}

pub fn of(entries: Vec<Entry>, parts: &Parts, cx: &Context) -> Vec<Item> {
    let item = |Entry { label, command, is_inverse, children }| {
        let children = of(children, parts, cx);
        let key = command.and_then(|it| cx.keymap.keys(it).next());
        Item {
            label,
            command,
            key: key.map(|key| key.shown(&cx.wording)).unwrap_or_default().into(),
            is_checked: command.is_some_and(|it| it.is_checked(parts) != is_inverse),
            is_enabled: command.map_or(!children.is_empty(), |it| it.is_enabled(parts)),
            children,
        }
    };
    let mut all: Vec<_> = entries.into_iter().map(item).collect();
    let is_listed = all.iter().any(|it| it.is_checked && it.is_answer());
    if let Some(custom) =
        all.iter_mut().find(|it| it.command == Some(Command::Show(WindowName::Custom)))
    {
        custom.is_checked = !is_listed;
    }
    all
}
