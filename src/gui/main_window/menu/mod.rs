//! Moving through the menus, by mouse and by key.

mod items;
mod level;
mod panels;

use std::rc::Rc;
use std::time::Duration;

use markup::{MainWindow, MenuId, Menus, Speech};
use slint::winit_030::winit::keyboard::NamedKey::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space,
};
use slint::{ComponentHandle, Model, SharedString, Timer, TimerMode};

use crate::app::{Input, Parts};
use crate::gui::command::menus;
use crate::gui::desktop::keyboard::{Key, Stroke};
use crate::gui::desktop::{self, Desktop, Rect};
use crate::gui::look::Look;
use crate::gui::mailbox::{self, Request, ToMain, ToMenu};
use crate::gui::pane::Context;
use crate::gui::wording::model;
use items::Item;
use level::Level;
use panels::Panels;

/// A submenu waits this long, so that the pointer can cut across other rows to reach it.
const SUBMENU_DELAY: Duration = Duration::from_millis(250);

pub struct MenuBar {
    pub panels: Panels,
    /// As they were when the menus were last woken.
    titles: Vec<Item>,
    look: Option<Look>,
    /// The lit title. With no level open, the keys move along the bar.
    title: Option<usize>,
    levels: Vec<Level>,
    submenu_timer: Timer,
    /// Where the main window was when the menu dropped.
    anchor: Rect,
}

fn post(message: ToMenu) {
    mailbox::to_main(ToMain::Menu(message));
}

impl MenuBar {
    pub fn new(main: MainWindow, desktop: Rc<dyn Desktop>) -> Self {
        main.on_title_pressed(|title| post(ToMenu::TitlePressed(title as usize)));
        main.on_title_hovered(|title| post(ToMenu::TitleHovered(title as usize)));
        main.on_row_hovered(|depth, row| post(ToMenu::RowHovered(depth as usize, row as usize)));
        main.on_row_chosen(|depth, row| post(ToMenu::RowChosen(depth as usize, row as usize)));
        main.on_menu_dismissed(|| post(ToMenu::Dismiss));
        let (titles, look, title, levels, submenu_timer, anchor) = Default::default();
        Self {
            panels: Panels::new(main, desktop),
            titles,
            look,
            title,
            levels,
            submenu_timer,
            anchor,
        }
    }

    /// Whether the menus have the keyboard.
    pub fn is_active(&self) -> bool {
        self.title.is_some()
    }

    pub fn name_titles(&self) {
        let titles = self.panels.main.global::<Menus>().invoke_entries(MenuId::Bar);
        self.panels.main.set_menu_titles(model(titles.iter().map(|it| items::mnemonic(&it.label))));
    }

    pub fn update(&mut self, message: ToMenu, parts: &Parts, cx: &Context) {
        let is_dropped = !self.levels.is_empty();
        match message {
            ToMenu::TitlePressed(title) if self.title == Some(title) && is_dropped => self.close(),
            ToMenu::TitleHovered(title) if self.title == Some(title) || !is_dropped => {}
            ToMenu::TitlePressed(title) | ToMenu::TitleHovered(title) => {
                self.wake(parts, cx);
                self.drop_menu(title, false);
            }
            ToMenu::RowHovered(depth, row) => self.hover(depth, row),
            ToMenu::RowRestedOn(depth, row) => self.open_submenu(depth, row, false),
            ToMenu::RowChosen(depth, row) => self.choose(depth, row, false),
            ToMenu::Dismiss => self.close(),
        }
    }

    pub fn toggle(&mut self, parts: &Parts, cx: &Context) {
        self.wake(parts, cx);
        self.light_title((!self.is_active()).then_some(0));
    }

    pub fn close(&mut self) {
        if self.is_active() {
            self.light_title(None);
        }
    }

    /// News of a move can come late, so the window is asked where it is.
    pub fn close_if_moved(&mut self) {
        if !self.levels.is_empty() && desktop::inside(self.panels.main.window()) != self.anchor {
            self.close();
        }
    }

    /// Tells whether the key meant something to the menus.
    pub fn key(&mut self, stroke: Stroke, parts: &Parts, cx: &Context) -> bool {
        if !self.is_active() && !stroke.alt {
            return false;
        }
        self.wake(parts, cx);
        let (named, letter) = match stroke.key {
            Key::Named(name) => (Some(name), None),
            Key::Character(letter) => (None, Some(letter).filter(|_| !stroke.control)),
        };
        let lettered = |items: &[Item]| {
            items
                .iter()
                .position(|it| letter.is_some_and(|letter| it.answers_to(letter, cx.language)))
        };
        let (title, titles) = (self.title.unwrap_or(0), self.titles.len());
        let beside = |key| (title + if key == ArrowLeft { titles - 1 } else { 1 }) % titles;
        let Some(depth) = self.levels.len().checked_sub(1) else {
            match (named.filter(|_| !stroke.alt), lettered(&self.titles)) {
                (Some(key @ (ArrowLeft | ArrowRight)), _) => self.light_title(Some(beside(key))),
                (Some(ArrowDown | ArrowUp | Enter | Space), _) => self.drop_menu(title, true),
                (Some(Escape), _) => self.close(),
                (_, Some(title)) => self.drop_menu(title, true),
                _ => return stroke.alt || letter.is_some(),
            }
            return true;
        };
        if let Some(title) = lettered(&self.titles).filter(|_| stroke.alt) {
            self.drop_menu(title, true);
            return true;
        }
        let level = &mut self.levels[depth];
        if named.is_some_and(|key| level.step(key)) {
            self.keep_levels(depth + 1);
            return true;
        }
        let has_submenu = level.current.is_some_and(|row| !level.items[row].children.is_empty());
        match (named, level.current, lettered(&level.items)) {
            (Some(Enter | Space), Some(row), _) | (_, _, Some(row)) => {
                self.choose(depth, row, true)
            }
            (Some(ArrowRight), Some(row), _) if has_submenu => self.choose(depth, row, true),
            (Some(ArrowLeft | Escape), ..) if depth > 0 => self.keep_levels(depth),
            (Some(key @ (ArrowLeft | ArrowRight)), ..) => self.drop_menu(beside(key), true),
            (Some(Escape | Enter), ..) => self.close(),
            // A letter that no entry has must not reach the game.
            _ => return stroke.alt || letter.is_some(),
        }
        true
    }

    fn wake(&mut self, parts: &Parts, cx: &Context) {
        self.titles = items::of(menus::entries(MenuId::Bar, &cx.wording), parts, &cx.keymap);
        self.look = Some(cx.look);
    }

    /// For a screen reader: the innermost row that is lit, and the title down to its menu's first row.
    fn spoken(&self) -> SharedString {
        let say = self.panels.main.global::<Speech>();
        let row = self.levels.iter().rev().find_map(|level| level.items.get(level.current?));
        let is_at_top =
            self.levels.len() <= 1 && self.levels.iter().all(|it| it.current <= Some(0));
        let title = self.title.filter(|_| is_at_top).and_then(|title| self.titles.get(title));
        let [title, row] = [title, row].map(|it| it.map(|it| it.spoken(&say)).unwrap_or_default());
        say.invoke_listed(title, row)
    }

    fn show(&mut self) {
        self.panels.main.set_lit_entry(self.spoken());
        self.look.inspect(|&look| self.panels.show(&self.levels, look));
    }

    fn light_title(&mut self, title: Option<usize>) {
        mailbox::input(Input::LetGo);
        self.title = title;
        self.panels.main.set_current_title(title.map_or(-1, |title| title as i32));
        self.keep_levels(0);
    }

    fn drop_menu(&mut self, title: usize, by_key: bool) {
        self.light_title(Some(title));
        self.anchor = desktop::inside(self.panels.main.window());
        self.push_level(self.titles.get(title).cloned().unwrap_or_default(), 0, by_key);
    }

    /// A menu opened by key starts with its first row lit.
    fn push_level(&mut self, from: Item, opener: usize, by_key: bool) {
        if !from.children.is_empty() {
            self.levels.push(Level { items: from.children, current: by_key.then_some(0), opener });
            self.show();
        }
    }

    fn keep_levels(&mut self, count: usize) {
        self.submenu_timer.stop();
        self.levels.truncate(count);
        self.show();
    }

    fn hover(&mut self, depth: usize, row: usize) {
        let Some(level) = self.levels.get_mut(depth) else { return };
        let current = level.items.get(row).filter(|item| !item.label.is_empty()).map(|_| row);
        if std::mem::replace(&mut level.current, current) == current {
            return;
        }
        let opener = level.opener;
        if let Some(above) = depth.checked_sub(1) {
            self.levels[above].current = Some(opener);
        }
        self.show();
        let rested = move || post(ToMenu::RowRestedOn(depth, row));
        self.submenu_timer.start(TimerMode::SingleShot, SUBMENU_DELAY, rested);
    }

    /// Leaves open below this level only the row's submenu, if it has one.
    fn open_submenu(&mut self, depth: usize, row: usize, by_key: bool) {
        if let Some(item) = self.levels.get(depth).and_then(|level| level.items.get(row)).cloned()
            && (by_key || self.levels.get(depth + 1).is_none_or(|below| below.opener != row))
        {
            self.keep_levels(depth + 1);
            self.push_level(item, row, by_key);
        }
    }

    fn choose(&mut self, depth: usize, row: usize, by_key: bool) {
        let Some(level) = self.levels.get_mut(depth) else { return };
        let Some(item) = level.items.get(row).filter(|item| item.is_enabled) else { return };
        level.current = Some(row);
        let Some(command) = item.command else { return self.open_submenu(depth, row, by_key) };
        self.close();
        mailbox::post(Request::Command(command));
    }
}
