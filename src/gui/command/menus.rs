//! The menus that the markup declares, as a tree of commands.

use markup::{Catalog, MenuId, Menus, OrderKind, Switches};
use slint::{Model, SharedString};

use super::Command;
use crate::art::Skin;
use crate::gui::language::LANGUAGES;
use crate::gui::wording::Wording;

/// An entry of a menu. One without a label is a separator.
pub struct Entry {
    pub label: SharedString,
    pub command: Option<Command>,
    /// It is ticked while its option is off.
    pub is_inverse: bool,
    pub children: Vec<Entry>,
}

pub fn entries(menu: MenuId, wording: &Wording) -> Vec<Entry> {
    let leaf = |label, command| Entry {
        label,
        command: Some(command),
        is_inverse: false,
        children: Vec::new(),
    };
    let mut all = Vec::new();
    for entry in wording.global::<Menus>().invoke_entries(menu).iter() {
        match entry.order.kind {
            OrderKind::Skins => {
                let labels = wording.global::<Catalog>().get_skins();
                all.extend(
                    labels
                        .iter()
                        .zip(Skin::all())
                        .map(|(label, it)| leaf(label, Command::Skin(it))),
                );
            }
            OrderKind::Languages => all.extend(
                LANGUAGES.iter().map(|it| leaf(it.label.into(), Command::Language(it.locale))),
            ),
            OrderKind::Switches => {
                for option in wording.global::<Switches>().invoke_all().iter() {
                    all.extend(Command::toggle(&option.option).map(|it| leaf(option.label, it)));
                }
            }
            _ => all.push(Entry {
                label: entry.label,
                command: Command::of(&entry.order),
                is_inverse: entry.is_inverse,
                children: if entry.submenu == MenuId::None {
                    Vec::new()
                } else {
                    entries(entry.submenu, wording)
                },
            }),
        }
    }
    all
}

/// Strips a label of its dots and of its mnemonic, which some languages add in brackets.
pub fn plain(label: &str) -> String {
    let added =
        label.split_once("(&").and_then(|(before, rest)| Some((before, rest.split_once(')')?.1)));
    added.map_or(label.into(), |(before, after)| format!("{before}{after}")).replace(['&', '…'], "")
}

/// Every command, with a name that needs no menu round it.
pub fn commands(wording: &Wording) -> Vec<(Command, String)> {
    fn list(entries: Vec<Entry>, above: &str, all: &mut Vec<(Command, String)>) {
        for Entry { label, command, children, .. } in entries {
            all.extend(command.map(|command| (command, format!("{above}{}", plain(&label)))));
            list(children, &format!("{} › ", plain(&label)), all);
        }
    }
    let mut all = Vec::new();
    for menu in [MenuId::Cells, MenuId::Bar, MenuId::Unlisted] {
        list(entries(menu, wording), "", &mut all);
    }
    all
}
