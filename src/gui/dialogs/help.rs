use slint::ComponentHandle;

use crate::gui::Gui;
use crate::gui::ui::{AboutDialog, HelpDialog};
use crate::gui::windows::Role;

impl Gui {
    pub(in crate::gui) fn show_help(&mut self) {
        if let Some(dialog) = self.open_dialog(Role::Help, HelpDialog::new) {
            self.size_window(dialog.window(), 562.0, 560.0);
        }
    }

    pub(in crate::gui) fn show_about(&mut self) {
        if let Some(dialog) = self.open_dialog(Role::About, AboutDialog::new) {
            dialog.set_version(env!("CARGO_PKG_VERSION").into());
            dialog.invoke_match_palette();
        }
    }
}
