//! Showing the open menus: in windows of their own where the desktop allows, else in the main one.

use std::rc::Rc;

use markup::{InlineMenu, MainWindow, MenuPopup};
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalPosition, Model, PhysicalPosition};

use super::level::{Level, ROW};
use crate::gui::desktop::backend::{self, Role};
use crate::gui::desktop::{self, Desktop, Rect};
use crate::gui::look::{Dressed, Look, OnScreen};
use crate::gui::mailbox::{ToMain, ToMenu, to_main};
use crate::gui::wording::model;

// In theme units.
const OVERLAP: f32 = 4.0;
const INLINE_INDENT: f32 = 24.0;

pub struct Panels {
    pub main: MainWindow,
    desktop: Rc<dyn Desktop>,
    popups: Vec<(MenuPopup, OnScreen)>,
}

/// How far below the top of the level above this one begins, in theme units.
fn drop_of(levels: &[Level], depth: usize) -> f32 {
    let row =
        depth.checked_sub(1).and_then(|above| levels[above].rows().row_data(levels[depth].opener));
    row.map_or(0.0, |row| row.top as f32)
}

impl Panels {
    pub fn new(main: MainWindow, desktop: Rc<dyn Desktop>) -> Self {
        Self { main, desktop, popups: Vec::new() }
    }

    /// A level that has taken another's place must have been shown as closed in between.
    pub fn show(&mut self, levels: &[Level], look: Look) {
        if !self.desktop.has_popups() {
            return self.show_inline(levels, look);
        }
        self.popups.truncate(levels.len());
        while self.popups.len() < levels.len()
            && let Some(popup) = self.open_popup(levels, look)
        {
            self.popups.push(popup);
        }
        for ((popup, _), level) in self.popups.iter().zip(levels) {
            popup.set_current(level.lit_row());
        }
    }

    fn show_inline(&self, levels: &[Level], look: Look) {
        let (top, unit) = (self.main.get_at().menu_height, look.unit / look.scale);
        // A new model would lose the scroll position, so it waits for a level to open or close.
        if self.main.get_inline_menus().row_count() != levels.len() {
            let menus = levels.iter().enumerate().map(|(depth, level)| InlineMenu {
                rows: level.rows(),
                indent: depth as f32 * INLINE_INDENT * unit,
                y: top + (drop_of(levels, depth) + depth as f32 * ROW as f32) * unit,
            });
            self.main.set_inline_menus(model(menus));
        }
        self.main.set_current_rows(model(levels.iter().map(Level::lit_row)));
    }

    fn open_popup(&self, levels: &[Level], look: Look) -> Option<(MenuPopup, OnScreen)> {
        let (popup, depth) = (backend::create(Role::Menu, MenuPopup::new).ok()?, self.popups.len());
        popup.dress(look);
        popup.set_rows(levels[depth].rows());
        popup.set_current(levels[depth].lit_row());
        popup.on_hovered(move |row| to_main(ToMain::Menu(ToMenu::RowHovered(depth, row as usize))));
        popup.on_chosen(move |row| to_main(ToMain::Menu(ToMenu::RowChosen(depth, row as usize))));
        let (main, desktop) = (self.main.clone_strong(), self.desktop.clone());
        let above = self.popups.last().map(|(above, _)| above.clone_strong());
        let drop = (drop_of(levels, depth) * look.unit) as i32;
        let shown = OnScreen::new(Rc::new(popup.clone_strong()), move |window, size| {
            desktop.keep_pixels(window);
            let screen = desktop.screen(main.window()).monitor;
            let at = match above.map(|above| desktop::inside(above.window())) {
                Some(above) => {
                    let overlap = (OVERLAP * look.unit) as i32;
                    let fits = above.right() + size.0 <= screen.right();
                    let x = if fits { above.right() - overlap } else { above.x - size.0 + overlap };
                    (x, above.y + drop)
                }
                None => {
                    let (inside, top) = (desktop::inside(main.window()), main.get_at().menu_height);
                    let x = (main.get_title_x() * look.scale) as i32;
                    (inside.x + x, inside.y + (top * look.scale).round() as i32)
                }
            };
            let at = Rect::new(at, size).kept_within(screen);
            PhysicalPosition::new(at.x, at.y)
        });
        Some((popup, shown))
    }

    /// During a drag from a title the main window gets the mouse, so it passes it on.
    pub fn forward(&self, at: (i32, i32), event: impl FnOnce(LogicalPosition) -> WindowEvent) {
        let popups = self.popups.iter().rev().map(|(popup, _)| popup.window());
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
