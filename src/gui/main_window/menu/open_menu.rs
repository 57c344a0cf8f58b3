//! One open menu.

use markup::MenuRow;
use slint::winit_030::winit::keyboard::NamedKey;
use slint::{ModelRc, VecModel};

use super::items::{Item, mnemonic};

// These heights are in theme units.
const ROW: i32 = 20;
const FLAT_ROW: i32 = 24;
const SEPARATOR: i32 = 8;

pub struct OpenMenu {
    pub items: Vec<Item>,
    pub current: Option<usize>,
    /// The row of the menu above from which this one opened.
    pub opener: usize,
    pub is_flat: bool,
}

impl OpenMenu {
    /// Moves the light up or down past separators, and tells whether the key does that.
    pub fn step(&mut self, key: NamedKey) -> bool {
        let mut rows = (0..self.items.len()).filter(|&row| !self.items[row].label.is_empty());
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

    pub fn row_height(&self) -> i32 {
        if self.is_flat { FLAT_ROW } else { ROW }
    }

    pub fn rows(&self) -> ModelRc<MenuRow> {
        let mut bottom = 0;
        let rows = self.items.iter().map(|item| {
            let separator = item.label.is_empty();
            let height = if separator { SEPARATOR } else { self.row_height() };
            bottom += height;
            MenuRow {
                label: mnemonic(&item.label),
                shortcut: item.key.clone(),
                top: bottom - height,
                height,
                separator,
                is_switch: item.is_switch(),
                is_answer: item.is_answer(),
                checked: item.is_checked,
                disabled: !item.is_enabled && !separator,
                submenu: !item.children.is_empty(),
            }
        });
        ModelRc::new(VecModel::from_iter(rows))
    }

    pub fn lit_row(&self) -> i32 {
        self.current.map_or(-1, |row| row as i32)
    }
}
