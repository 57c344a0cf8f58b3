//! Moving through the menus that the markup declares, by mouse and by key.

mod panels;

use std::time::Duration;

use slint::winit_030::winit::keyboard::NamedKey;
use slint::{ComponentHandle, Model, Timer, TimerMode};

use super::geometry::Rect;
use super::ui::{MainWindow, MenuEntry, MenuId, MenuPopup, Menus, Mnemonic};
use super::windows::Role;
use super::{Gui, desktop, update, wording};
use crate::app::Input;

/// A submenu waits this long, so that the pointer can cut across other rows to reach it.
const SUBMENU_DELAY: Duration = Duration::from_millis(250);

/// One open menu.
struct Level {
    entries: Vec<MenuEntry>,
    current: Option<usize>,
    /// The row of the level above from which this one opened.
    opener: usize,
    popup: Option<MenuPopup>,
}

#[derive(Default)]
pub struct MenuBar {
    /// The lit title. With no level open, the keys move along the bar.
    title: Option<usize>,
    levels: Vec<Level>,
    submenu_timer: Timer,
    /// Where the main window was when the menu dropped.
    anchor: Rect,
}

fn mnemonic(label: &str) -> Mnemonic {
    let (before, rest) = label.split_once('&').unwrap_or((label, ""));
    let (letter, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    Mnemonic { before: before.into(), letter: letter.into(), after: after.into() }
}

fn answers_to(label: &str, letter: char) -> bool {
    mnemonic(label).letter.chars().any(|own| own.eq_ignore_ascii_case(&letter))
}

pub fn wire(main: &MainWindow) {
    main.on_title_pressed(|title| update(move |gui| gui.title_pressed(title as usize)));
    main.on_title_hovered(|title| update(move |gui| gui.title_hovered(title as usize)));
    main.on_row_hovered(|level, row| {
        update(move |gui| gui.row_hovered(level as usize, row as usize))
    });
    main.on_row_chosen(|level, row| {
        update(move |gui| gui.choose_row(level as usize, row as usize, false))
    });
    main.on_menu_dismissed(|| update(Gui::close_menu));
}

impl MenuBar {
    /// Whether the menus have the keyboard.
    pub fn is_active(&self) -> bool {
        self.title.is_some()
    }

    pub fn is_dropped(&self) -> bool {
        !self.levels.is_empty()
    }
}

impl Gui {
    pub(super) fn name_menus(&self) {
        self.main.set_menu_titles(wording::model(
            self.titles().iter().map(|(label, _)| mnemonic(label)),
        ));
    }

    fn titles(&self) -> Vec<(slint::SharedString, MenuId)> {
        self.main
            .global::<Menus>()
            .get_bar()
            .iter()
            .map(|title| (title.label, title.menu))
            .collect()
    }

    fn entries(&self, menu: MenuId) -> Vec<MenuEntry> {
        self.main.global::<Menus>().invoke_entries(menu).iter().collect()
    }

    /// The enabled entry that has this shortcut, in any menu.
    pub(super) fn find_shortcut(&self, key: &str) -> Option<MenuEntry> {
        let mut menus: Vec<MenuId> = self.titles().into_iter().map(|(_, menu)| menu).collect();
        while let Some(menu) = menus.pop() {
            for entry in self.entries(menu) {
                if !entry.disabled && (entry.shortcut == key || entry.also == key) {
                    return Some(entry);
                }
                menus.extend(Some(entry.submenu).filter(|&menu| menu != MenuId::None));
            }
        }
        None
    }

    pub(super) fn close_menu(&mut self) {
        if self.menu.is_active() {
            self.light_title(None);
        }
    }

    /// News of a move can come late, so the window is asked where it is.
    pub(super) fn close_menu_if_moved(&mut self) {
        if self.menu.is_dropped() && desktop::inside(self.main.window()) != self.menu.anchor {
            self.close_menu();
        }
    }

    pub(super) fn toggle_menu_bar(&mut self) {
        self.light_title((!self.menu.is_active()).then_some(0));
    }

    pub(super) fn open_menu_by_letter(&mut self, letter: char) {
        if let Some(title) = self.titles().iter().position(|(label, _)| answers_to(label, letter)) {
            self.drop_menu(title, true);
        }
    }

    /// Tells a screen reader of the innermost row that is lit, or else of the title.
    fn announce_lit_entry(&self) {
        let row = |level: &Level| Some(level.entries.get(level.current?)?.label.clone());
        let title = || Some(self.titles().get(self.menu.title?)?.0.clone());
        let label = self.menu.levels.iter().rev().find_map(row).or_else(title).unwrap_or_default();
        self.main.set_lit_entry(label.replace('&', "").into());
    }

    fn light_title(&mut self, title: Option<usize>) {
        self.app.input(Input::LetGo, std::time::Instant::now());
        self.menu.title = title;
        self.main.set_current_title(title.map_or(-1, |title| title as i32));
        self.keep_levels(0);
    }

    /// A menu opened by key starts with its first row lit.
    fn drop_menu(&mut self, title: usize, by_key: bool) {
        self.light_title(Some(title));
        self.menu.anchor = desktop::inside(self.main.window());
        if let Some(&(_, menu)) = self.titles().get(title) {
            self.push_level(menu, 0, by_key);
        }
    }

    fn push_level(&mut self, menu: MenuId, opener: usize, by_key: bool) {
        let level = Level {
            entries: self.entries(menu),
            current: by_key.then_some(0),
            opener,
            popup: None,
        };
        self.menu.levels.push(level);
        self.show_panels();
    }

    fn keep_levels(&mut self, count: usize) {
        self.menu.submenu_timer.stop();
        for depth in count..self.menu.levels.len() {
            self.windows.close(Role::Menu(depth));
        }
        self.menu.levels.truncate(count);
        self.show_panels();
    }

    fn title_pressed(&mut self, title: usize) {
        if self.menu.title == Some(title) && self.menu.is_dropped() {
            self.close_menu();
        } else {
            self.drop_menu(title, false);
        }
    }

    fn title_hovered(&mut self, title: usize) {
        if self.menu.is_dropped() && self.menu.title != Some(title) {
            self.drop_menu(title, false);
        }
    }

    fn row_hovered(&mut self, depth: usize, row: usize) {
        let Some(level) = self.menu.levels.get_mut(depth) else { return };
        let current = level.entries.get(row).filter(|entry| !entry.label.is_empty()).map(|_| row);
        if std::mem::replace(&mut level.current, current) == current {
            return;
        }
        let opener = level.opener;
        if let Some(above) = depth.checked_sub(1) {
            self.menu.levels[above].current = Some(opener);
        }
        self.show_panels();
        self.menu.submenu_timer.start(TimerMode::SingleShot, SUBMENU_DELAY, move || {
            update(move |gui| gui.open_submenu(depth, row, false));
        });
    }

    /// Leaves open below this level only the row's submenu, if it has one.
    fn open_submenu(&mut self, depth: usize, row: usize, by_key: bool) {
        let levels = &self.menu.levels;
        let Some(entry) = levels.get(depth).and_then(|level| level.entries.get(row)) else {
            return;
        };
        let submenu = entry.submenu;
        if by_key || levels.get(depth + 1).is_none_or(|below| below.opener != row) {
            self.keep_levels(depth + 1);
            if submenu != MenuId::None {
                self.push_level(submenu, row, by_key);
            }
        }
    }

    fn choose_row(&mut self, depth: usize, row: usize, by_key: bool) {
        let Some(level) = self.menu.levels.get_mut(depth) else { return };
        let usable = |entry: &&MenuEntry| !entry.disabled && !entry.label.is_empty();
        let Some(entry) = level.entries.get(row).filter(usable).cloned() else { return };
        level.current = Some(row);
        if entry.submenu == MenuId::None {
            self.close_menu();
            self.command(&entry);
        } else {
            self.open_submenu(depth, row, by_key);
        }
    }

    /// Tells whether the key meant something to the menus.
    pub(super) fn menu_key(&mut self, named: Option<NamedKey>, letter: Option<char>) -> bool {
        let (title, titles) = (self.menu.title.unwrap_or(0), self.titles().len());
        let beside =
            |key| (title + if key == NamedKey::ArrowLeft { titles - 1 } else { 1 }) % titles;
        let Some(level) = self.menu.levels.last_mut() else {
            match (named, letter) {
                (Some(key @ (NamedKey::ArrowLeft | NamedKey::ArrowRight)), _) => {
                    self.light_title(Some(beside(key)))
                }
                (
                    Some(
                        NamedKey::ArrowDown | NamedKey::ArrowUp | NamedKey::Enter | NamedKey::Space,
                    ),
                    _,
                ) => self.drop_menu(title, true),
                (Some(NamedKey::Escape), _) => self.close_menu(),
                (_, Some(letter)) => self.open_menu_by_letter(letter),
                _ => return false,
            }
            return true;
        };
        let current = level.current;
        let has_submenu = current.is_some_and(|row| level.entries[row].submenu != MenuId::None);
        let lettered = letter.and_then(|letter| {
            level.entries.iter().position(|entry| answers_to(&entry.label, letter))
        });
        if named.is_some_and(|key| level.step(key)) {
            self.menu.submenu_timer.stop();
            self.show_panels();
            return true;
        }
        let depth = self.menu.levels.len() - 1;
        match (named, current, lettered) {
            (Some(NamedKey::Enter | NamedKey::Space), Some(row), _) | (_, _, Some(row)) => {
                self.choose_row(depth, row, true)
            }
            (Some(NamedKey::ArrowRight), Some(row), _) if has_submenu => {
                self.choose_row(depth, row, true)
            }
            (Some(NamedKey::ArrowLeft | NamedKey::Escape), ..) if depth > 0 => {
                self.keep_levels(depth)
            }
            (Some(key @ (NamedKey::ArrowLeft | NamedKey::ArrowRight)), ..) => {
                self.drop_menu(beside(key), true)
            }
            (Some(NamedKey::Escape | NamedKey::Enter), ..) => self.close_menu(),
            _ => return false,
        }
        true
    }
}

impl Level {
    /// Moves the light up or down past separators, and tells whether the key does that.
    fn step(&mut self, key: NamedKey) -> bool {
        let mut rows = (0..self.entries.len()).filter(|&row| !self.entries[row].label.is_empty());
        let (first, last) = (rows.clone().next(), rows.clone().next_back());
        self.current = match key {
            NamedKey::ArrowDown => rows.find(|&row| Some(row) > self.current).or(first),
            NamedKey::ArrowUp => rows.rfind(|&row| Some(row) < self.current).or(last),
            NamedKey::Home => first,
            NamedKey::End => last,
            _ => return false,
        };
        true
    }
}
