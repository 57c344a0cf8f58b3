//! Showing the open menus: in windows of their own where the desktop allows, else in the main one.

use std::rc::Rc;

use markup::{InlineMenu, MainWindow, MenuPopup};
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalPosition, Model, PhysicalPosition};

use super::open_menu::OpenMenu;
use crate::gui::appearance::{Appearance, OnScreen, Themed};
use crate::gui::desktop::backend::{self, Role};
use crate::gui::desktop::{self, Desktop, Rect};
use crate::gui::mailbox::{ToMain, ToMenu, to_main};
use crate::gui::wording::model;

// These lengths are in theme units.
const OVERLAP: f32 = 4.0;
const INLINE_INDENT: f32 = 24.0;

pub struct Popups {
    pub main: MainWindow,
    desktop: Rc<dyn Desktop>,
    windows: Vec<(MenuPopup, OnScreen)>,
}

/// How far below the top of its parent a submenu begins, in theme units.
fn drop_of(open_menus: &[OpenMenu], depth: usize) -> f32 {
    let row = depth
        .checked_sub(1)
        .and_then(|above| open_menus[above].rows().row_data(open_menus[depth].opener));
    row.map_or(0.0, |row| row.top as f32)
}

impl Popups {
    pub fn new(main: MainWindow, desktop: Rc<dyn Desktop>) -> Self {
        Self { main, desktop, windows: Vec::new() }
    }

    /// A menu that has taken another's place must have been shown as closed in between.
    pub fn show(&mut self, open_menus: &[OpenMenu], appearance: Appearance) {
        if !self.desktop.has_popups() {
            return self.show_inline(open_menus, appearance);
        }
        self.windows.truncate(open_menus.len());
        while self.windows.len() < open_menus.len()
            && let Some(popup) = self.open_popup(open_menus, appearance)
        {
            self.windows.push(popup);
        }
        for ((popup, _), menu) in self.windows.iter().zip(open_menus) {
            popup.set_current(menu.lit_row());
        }
    }

    fn show_inline(&self, open_menus: &[OpenMenu], appearance: Appearance) {
        let (top, unit) = (self.main.get_at().menu_height, appearance.unit / appearance.scale);
        // A new model would lose the scroll position, so it waits for a menu to open or close.
        if self.main.get_inline_menus().row_count() != open_menus.len() {
            let menus = open_menus.iter().enumerate().map(|(depth, menu)| InlineMenu {
                rows: menu.rows(),
                indent: depth as f32 * INLINE_INDENT * unit,
                y: top
                    + (drop_of(open_menus, depth) + depth as f32 * menu.row_height() as f32) * unit,
            });
            self.main.set_inline_menus(model(menus));
        }
        self.main.set_current_rows(model(open_menus.iter().map(OpenMenu::lit_row)));
    }

    fn open_popup(
        &self,
        open_menus: &[OpenMenu],
        appearance: Appearance,
    ) -> Option<(MenuPopup, OnScreen)> {
        let (popup, depth) =
            (backend::create(Role::Menu, MenuPopup::new).ok()?, self.windows.len());
        popup.set_appearance(appearance);
        popup.set_rows(open_menus[depth].rows());
        popup.set_current(open_menus[depth].lit_row());
        popup.on_hovered(move |row| {
            to_main(ToMain::Menu(ToMenu::RowHovered { depth, row: row as usize }))
        });
        popup.on_chosen(move |row| {
            to_main(ToMain::Menu(ToMenu::RowChosen { depth, row: row as usize }))
        });
        let (main, desktop) = (self.main.clone_strong(), self.desktop.clone());
        let above = self.windows.last().map(|(above, _)| above.clone_strong());
        let drop = (drop_of(open_menus, depth) * appearance.unit) as i32;
        let shown = OnScreen::new(Rc::new(popup.clone_strong()), move |window, size| {
            desktop.keep_pixels(window);
            let screen = desktop.screen(main.window()).monitor;
            let at = match above.map(|above| desktop::inside(above.window())) {
                Some(above) => {
                    let overlap = (OVERLAP * appearance.unit) as i32;
                    let fits = above.right() + size.0 <= screen.right();
                    let x = if fits { above.right() - overlap } else { above.x - size.0 + overlap };
                    (x, above.y + drop)
                }
                None => {
                    let (inside, top) = (desktop::inside(main.window()), main.get_at().menu_height);
                    let x = (main.get_title_x() * appearance.scale) as i32;
                    (inside.x + x, inside.y + (top * appearance.scale).round() as i32)
                }
            };
            let at = Rect::new(at, size).kept_within(screen);
            PhysicalPosition::new(at.x, at.y)
        });
        Some((popup, shown))
    }

    /// During a drag from a title the main window gets the mouse, so it passes it on.
    pub fn forward(&self, at: (i32, i32), event: impl FnOnce(LogicalPosition) -> WindowEvent) {
        let popups = self.windows.iter().rev().map(|(popup, _)| popup.window());
        for window in popups.filter(|window| window.is_visible()) {
            let (main, inside) = (desktop::inside(self.main.window()), desktop::inside(window));
            let (x, y) = (main.x + at.0, main.y + at.1);
            if inside.contains((x, y)) {
                let position = PhysicalPosition::new(x - inside.x, y - inside.y);
                return window.dispatch_event(event(position.to_logical(window.scale_factor())));
            }
        }
    }
}
