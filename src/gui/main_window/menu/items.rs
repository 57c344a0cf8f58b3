//! The menus that the markup declares, with each entry's command, key and state.

use slint::{ComponentHandle, Model, SharedString};

use crate::app::Parts;
use crate::gui::art::Skin;
use crate::gui::command::Command;
use crate::gui::language::LANGUAGES;
use crate::gui::ui::{Catalog, MainWindow, MenuId, Menus, Mnemonic, OrderKind, WindowName};

/// A separator, if it has no label.
#[derive(Clone, Default)]
pub struct Item {
    pub label: SharedString,
    pub command: Option<Command>,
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
    pub fn answers_to(&self, letter: char) -> bool {
        mnemonic(&self.label).letter.chars().any(|own| own.eq_ignore_ascii_case(&letter))
    }

    /// Whether it or one below it is a board or a grade that is chosen.
    fn holds_choice(&self) -> bool {
        let is_choice = matches!(self.command, Some(Command::Board(_) | Command::NoGuess(Some(_))));
        (is_choice && self.is_checked) || self.children.iter().any(Self::holds_choice)
    }
}

pub fn of(menu: MenuId, main: &MainWindow, parts: &Parts) -> Vec<Item> {
    let item = |label, command: Option<Command>| Item {
        label,
        command,
        children: Vec::new(),
        is_checked: command.is_some_and(|command| command.is_checked(parts)),
        is_enabled: command.is_some_and(|command| command.is_enabled(parts)),
    };
    let mut all = Vec::new();
    for entry in main.global::<Menus>().invoke_entries(menu).iter() {
        match entry.order.kind {
            OrderKind::Skins => {
                let labels = main.global::<Catalog>().get_skins();
                let skins = labels.iter().zip(Skin::all());
                all.extend(skins.map(|(label, skin)| item(label, Some(Command::Skin(skin)))));
            }
            OrderKind::Languages => all.extend(
                LANGUAGES
                    .iter()
                    .map(|it| item(it.label.into(), Some(Command::Language(it.locale)))),
            ),
            _ if entry.submenu == MenuId::None => {
                all.push(item(entry.label, Command::of(&entry.order)))
            }
            _ => {
                let children = of(entry.submenu, main, parts);
                let is_checked = children.iter().any(Item::holds_choice);
                all.push(Item {
                    children,
                    is_checked,
                    is_enabled: true,
                    ..item(entry.label, None)
                });
            }
        }
    }
    let is_listed = all.iter().any(Item::holds_choice);
    let custom = all.iter_mut().find(|it| it.command == Some(Command::Show(WindowName::Custom)));
    custom.map(|custom| custom.is_checked = !is_listed);
    all
}
