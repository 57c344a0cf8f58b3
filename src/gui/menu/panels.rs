//! Showing the open menus: in windows of their own where the desktop allows, else in the main one.

use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalPosition, Model, ModelRc, PhysicalPosition, VecModel};

use super::{Level, mnemonic};
use crate::gui::geometry::Rect;
use crate::gui::ui::{InlineMenu, MenuId, MenuPopup, MenuRow};
use crate::gui::windows::Role;
use crate::gui::{Gui, desktop, update};

// In theme units.
const ROW: i32 = 20;
const SEPARATOR: i32 = 8;
const OVERLAP: f32 = 4.0;
const INLINE_INDENT: f32 = 24.0;

impl Level {
    fn rows(&self) -> ModelRc<MenuRow> {
        let mut bottom = 0;
        let rows = self.entries.iter().map(|entry| {
            let separator = entry.label.is_empty();
            let height = if separator { SEPARATOR } else { ROW };
            bottom += height;
            MenuRow {
                label: mnemonic(&entry.label),
                shortcut: entry.shortcut.clone(),
                top: bottom - height,
                height,
                separator,
                checked: entry.checked,
                disabled: entry.disabled,
                submenu: entry.submenu != MenuId::None,
            }
        });
        ModelRc::new(VecModel::from_iter(rows))
    }

    fn lit_row(&self) -> i32 {
        self.current.map_or(-1, |row| row as i32)
    }
}

impl Gui {
    pub(super) fn show_panels(&mut self) {
        self.announce_lit_entry();
        if !self.desktop.has_popups() {
            return self.show_inline();
        }
        for depth in 0..self.menu.levels.len() {
            if self.menu.levels[depth].popup.is_none() {
                self.menu.levels[depth].popup = self.open_popup(depth);
            }
            let level = &self.menu.levels[depth];
            if let Some(popup) = &level.popup {
                popup.set_current(level.lit_row());
            }
        }
    }

    /// How far below the top of the level above this one begins, in physical pixels.
    fn drop_of(&self, depth: usize) -> f32 {
        let levels = &self.menu.levels;
        let row = depth
            .checked_sub(1)
            .and_then(|above| levels.get(above)?.rows().row_data(levels.get(depth)?.opener));
        row.map_or(0.0, |row| row.top as f32 * self.look().unit)
    }

    fn show_inline(&self) {
        let (look, levels) = (self.look(), &self.menu.levels);
        let top = self.frame.geometry().scale.menu_height() as f32;
        // A new model would lose the scroll position, so it waits for a level to open or close.
        if self.main.get_inline_menus().row_count() != levels.len() {
            let menus = levels.iter().enumerate().map(|(depth, level)| InlineMenu {
                rows: level.rows(),
                indent: depth as f32 * INLINE_INDENT * look.unit / look.scale,
                y: (top + self.drop_of(depth) + depth as f32 * ROW as f32 * look.unit) / look.scale,
            });
            self.main.set_inline_menus(ModelRc::new(VecModel::from_iter(menus)));
        }
        self.main
            .set_current_rows(ModelRc::new(VecModel::from_iter(levels.iter().map(Level::lit_row))));
    }

    fn open_popup(&mut self, depth: usize) -> Option<MenuPopup> {
        let popup = self.open_at(Role::Menu(depth), MenuPopup::new, move |gui, _, size| {
            let at = gui.popup_place(depth, size);
            PhysicalPosition::new(at.x, at.y)
        })?;
        popup.set_rows(self.menu.levels[depth].rows());
        popup.on_hovered(move |row| update(move |gui| gui.row_hovered(depth, row as usize)));
        popup.on_chosen(move |row| update(move |gui| gui.choose_row(depth, row as usize, false)));
        Some(popup)
    }

    fn popup_place(&self, depth: usize, size: (i32, i32)) -> Rect {
        let (look, screen) = (self.look(), self.desktop.screen(self.main.window()).monitor);
        let above = depth.checked_sub(1).and_then(|above| self.windows.get(Role::Menu(above)));
        let at = match above.map(desktop::inside) {
            Some(above) => {
                let overlap = (OVERLAP * look.unit) as i32;
                let fits = above.right() + size.0 <= screen.right();
                let x = if fits { above.right() - overlap } else { above.x - size.0 + overlap };
                (x, above.y + self.drop_of(depth) as i32)
            }
            None => {
                let main = desktop::inside(self.main.window());
                let x = (self.main.get_title_x() * look.scale) as i32;
                (main.x + x, main.y + self.frame.geometry().scale.menu_height())
            }
        };
        Rect::new(at, size).kept_within(screen)
    }

    /// During a drag from a title the main window gets the mouse, so it passes it on.
    pub(in crate::gui) fn forward_to_menus(
        &self,
        at: (i32, i32),
        event: impl FnOnce(LogicalPosition) -> WindowEvent,
    ) {
        if !self.menu.is_dropped() {
            return;
        }
        let main = desktop::inside(self.main.window());
        let (x, y) = (main.x + at.0, main.y + at.1);
        let popups =
            self.menu.levels.iter().rev().filter_map(|level| Some(level.popup.as_ref()?.window()));
        let mut shown = popups
            .filter(|window| window.is_visible())
            .map(|window| (window, desktop::inside(window)));
        if let Some((window, inside)) = shown.find(|(_, inside)| inside.contains((x, y))) {
            let position = PhysicalPosition::new(x - inside.x, y - inside.y);
            window.dispatch_event(event(position.to_logical(window.scale_factor())));
        }
    }
}
