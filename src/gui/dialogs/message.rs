use std::io::Write;
use std::path::Path;

use slint::{ComponentHandle, SharedString};

use crate::gui::Gui;
use crate::gui::ui::{MessageDialog, Words};
use crate::gui::windows::Role;
use crate::store::Notice;

impl Gui {
    pub(in crate::gui) fn show_notice(&mut self, notice: &Notice) {
        let words = self.main.global::<Words>();
        let path = |path: &Path| SharedString::from(path.display().to_string());
        let message = match notice {
            Notice::SetAside { file, kept } => words.invoke_set_aside(path(file), path(kept)),
            Notice::Unreadable { file, cause } => words.invoke_unreadable(path(file), cause.into()),
            Notice::Newer { file } => words.invoke_newer(path(file)),
            Notice::Unwritable { folder, cause } => {
                words.invoke_unwritable(path(folder), cause.into())
            }
        };
        let _ = writeln!(std::io::stderr(), "warning: {message}");
        self.windows.close(Role::Message);
        if let Some(dialog) = self.open_dialog(Role::Message, MessageDialog::new) {
            dialog.set_message(message);
        }
    }
}
