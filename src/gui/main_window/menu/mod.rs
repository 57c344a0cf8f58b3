//! Moving through the menus, by mouse and by key.

mod items;
mod open_menu;
mod popups;

use std::rc::Rc;
use std::time::Duration;

use markup::{MainWindow, MenuId, Menus, Speech};
use slint::winit_030::winit::keyboard::NamedKey::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space,
};
use slint::{ComponentHandle, Model, SharedString, Timer, TimerMode};

use crate::app::{Input, Parts};
use crate::gui::appearance::Appearance;
use crate::gui::command::menus;
use crate::gui::desktop::keyboard::{Key, Keystroke};
use crate::gui::desktop::{self, Desktop, Rect};
use crate::gui::mailbox::{self, Request, ToMain, ToMenu};
use crate::gui::pane::Context;
use crate::gui::wording::model;
use items::Item;
use open_menu::OpenMenu;
use popups::Popups;

/// A submenu waits this long, so that the pointer can cut across other rows to reach it.
const SUBMENU_DELAY: Duration = Duration::from_millis(250);

pub struct MenuBar {
    pub popups: Popups,
    /// The bar's titles and all below them, as they were last read from the markup.
    titles: Vec<Item>,
    appearance: Option<Appearance>,
    /// The lit title. With no menu open, the keys move along the bar.
    title: Option<usize>,
    open_menus: Vec<OpenMenu>,
    submenu_timer: Timer,
    /// Where the main window was when the menu dropped.
    anchor: Rect,
}

/// What the player opened a menu with.
#[derive(Clone, Copy, PartialEq)]
enum Device {
    Keyboard,
    Mouse,
}

fn post(message: ToMenu) {
    mailbox::to_main(ToMain::Menu(message));
}

impl MenuBar {
    pub fn new(main: MainWindow, desktop: Rc<dyn Desktop>) -> Self {
        main.on_title_pressed(|title| post(ToMenu::TitlePressed(title as usize)));
        main.on_title_hovered(|title| post(ToMenu::TitleHovered(title as usize)));
        main.on_row_hovered(|depth, row| {
            post(ToMenu::RowHovered { depth: depth as usize, row: row as usize })
        });
        main.on_row_chosen(|depth, row| {
            post(ToMenu::RowChosen { depth: depth as usize, row: row as usize })
        });
        main.on_menu_dismissed(|| post(ToMenu::Dismiss));
        Self {
            popups: Popups::new(main, desktop),
            titles: Vec::new(),
            appearance: None,
            title: None,
            open_menus: Vec::new(),
            submenu_timer: Timer::default(),
            anchor: Rect::default(),
        }
    }

    /// Whether the menus have the keyboard.
    pub fn is_active(&self) -> bool {
        self.title.is_some()
    }

    pub fn name_titles(&self) {
        let titles = self.popups.main.global::<Menus>().invoke_entries(MenuId::Bar);
        self.popups.main.set_menu_titles(model(titles.iter().map(|it| items::mnemonic(&it.label))));
    }

    pub fn update(&mut self, message: ToMenu, parts: &Parts, cx: &Context) {
        let is_dropped = !self.open_menus.is_empty();
        match message {
            ToMenu::TitlePressed(title) if self.title == Some(title) && is_dropped => self.close(),
            ToMenu::TitleHovered(title) if self.title == Some(title) || !is_dropped => {}
            ToMenu::TitlePressed(title) | ToMenu::TitleHovered(title) => {
                self.read_entries(parts, cx);
                self.drop_menu(title, Device::Mouse);
            }
            ToMenu::RowHovered { depth, row } => self.hover(depth, row),
            ToMenu::RowRestedOn { depth, row } => self.open_submenu(depth, row, Device::Mouse),
            ToMenu::RowChosen { depth, row } => self.choose(depth, row, Device::Mouse),
            ToMenu::Dismiss => self.close(),
        }
    }

    pub fn toggle(&mut self, parts: &Parts, cx: &Context) {
        self.read_entries(parts, cx);
        self.light_title((!self.is_active()).then_some(0));
    }

    pub fn close(&mut self) {
        if self.is_active() {
            self.light_title(None);
        }
    }

    /// News of a move can come late, so the window is asked where it is.
    pub fn close_if_moved(&mut self) {
        if !self.open_menus.is_empty() && desktop::inside(self.popups.main.window()) != self.anchor
        {
            self.close();
        }
    }

    /// Tells whether the key meant something to the menus.
    pub fn key(&mut self, stroke: Keystroke, parts: &Parts, cx: &Context) -> bool {
        if !self.is_active() && !stroke.alt {
            return false;
        }
        self.read_entries(parts, cx);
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
        let Some(depth) = self.open_menus.len().checked_sub(1) else {
            match (named.filter(|_| !stroke.alt), lettered(&self.titles)) {
                (Some(key @ (ArrowLeft | ArrowRight)), _) => self.light_title(Some(beside(key))),
                (Some(ArrowDown | ArrowUp | Enter | Space), _) => {
                    self.drop_menu(title, Device::Keyboard)
                }
                (Some(Escape), _) => self.close(),
                (_, Some(title)) => self.drop_menu(title, Device::Keyboard),
                _ => return stroke.alt || letter.is_some(),
            }
            return true;
        };
        if let Some(title) = lettered(&self.titles).filter(|_| stroke.alt) {
            self.drop_menu(title, Device::Keyboard);
            return true;
        }
        let menu = &mut self.open_menus[depth];
        if named.is_some_and(|key| menu.step(key)) {
            self.keep_menus(depth + 1);
            return true;
        }
        let has_submenu = menu.current.is_some_and(|row| !menu.items[row].children.is_empty());
        match (named, menu.current, lettered(&menu.items)) {
            (Some(Enter | Space), Some(row), _) | (_, _, Some(row)) => {
                self.choose(depth, row, Device::Keyboard)
            }
            (Some(ArrowRight), Some(row), _) if has_submenu => {
                self.choose(depth, row, Device::Keyboard)
            }
            (Some(ArrowLeft | Escape), ..) if depth > 0 => self.keep_menus(depth),
            (Some(key @ (ArrowLeft | ArrowRight)), ..) => {
                self.drop_menu(beside(key), Device::Keyboard)
            }
            (Some(Escape | Enter), ..) => self.close(),
            // A letter that no entry has must not reach the game.
            _ => return stroke.alt || letter.is_some(),
        }
        true
    }

    fn read_entries(&mut self, parts: &Parts, cx: &Context) {
        self.titles = items::of(menus::entries(MenuId::Bar, &cx.wording), parts, cx);
        self.appearance = Some(cx.appearance);
    }

    /// Tells a screen reader the innermost row that is lit, and the title too at a menu's first
    /// row.
    fn spoken(&self) -> SharedString {
        let say = self.popups.main.global::<Speech>();
        let row = self.open_menus.iter().rev().find_map(|menu| menu.items.get(menu.current?));
        let is_at_top =
            self.open_menus.len() <= 1 && self.open_menus.iter().all(|it| it.current <= Some(0));
        let title = self.title.filter(|_| is_at_top).and_then(|title| self.titles.get(title));
        let [title, row] = [title, row].map(|it| it.map(|it| it.spoken(&say)).unwrap_or_default());
        say.invoke_listed(title, row)
    }

    fn show(&mut self) {
        self.popups.main.set_lit_entry(self.spoken());
        if let Some(appearance) = self.appearance {
            self.popups.show(&self.open_menus, appearance);
        }
    }

    fn light_title(&mut self, title: Option<usize>) {
        mailbox::input(Input::LetGo);
        self.title = title;
        self.popups.main.set_current_title(title.map_or(-1, |title| title as i32));
        self.keep_menus(0);
    }

    fn drop_menu(&mut self, title: usize, with: Device) {
        self.light_title(Some(title));
        self.anchor = desktop::inside(self.popups.main.window());
        self.push_menu(self.titles.get(title).cloned().unwrap_or_default(), 0, with);
    }

    /// A menu opened by key starts with its first row lit.
    fn push_menu(&mut self, from: Item, opener: usize, with: Device) {
        if !from.children.is_empty() {
            self.open_menus.push(OpenMenu {
                items: from.children,
                current: (with == Device::Keyboard).then_some(0),
                opener,
                is_flat: self.appearance.is_some_and(|it| it.skin.is_flat()),
            });
            self.show();
        }
    }

    fn keep_menus(&mut self, count: usize) {
        self.submenu_timer.stop();
        self.open_menus.truncate(count);
        self.show();
    }

    fn hover(&mut self, depth: usize, row: usize) {
        let Some(menu) = self.open_menus.get_mut(depth) else { return };
        let current = menu.items.get(row).filter(|item| !item.label.is_empty()).map(|_| row);
        if std::mem::replace(&mut menu.current, current) == current {
            return;
        }
        let opener = menu.opener;
        if let Some(above) = depth.checked_sub(1) {
            self.open_menus[above].current = Some(opener);
        }
        self.show();
        let rested = move || post(ToMenu::RowRestedOn { depth, row });
        self.submenu_timer.start(TimerMode::SingleShot, SUBMENU_DELAY, rested);
    }

    /// Leaves open below this menu only the row's submenu, if it has one.
    fn open_submenu(&mut self, depth: usize, row: usize, with: Device) {
        if let Some(item) = self.open_menus.get(depth).and_then(|menu| menu.items.get(row)).cloned()
            && (with == Device::Keyboard
                || self.open_menus.get(depth + 1).is_none_or(|below| below.opener != row))
        {
            self.keep_menus(depth + 1);
            self.push_menu(item, row, with);
        }
    }

    fn choose(&mut self, depth: usize, row: usize, with: Device) {
        let Some(menu) = self.open_menus.get_mut(depth) else { return };
        let Some(item) = menu.items.get(row).filter(|item| item.is_enabled) else { return };
        menu.current = Some(row);
        let Some(command) = item.command else { return self.open_submenu(depth, row, with) };
        self.close();
        mailbox::post(Request::Command(command));
    }
}
