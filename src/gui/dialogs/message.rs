use std::io::Write;
use std::time::Instant;

use slint::{ComponentHandle, SharedString};

use crate::gui::ui::{MessageDialog, Notices};
use crate::gui::windows::Role;
use crate::gui::{Gui, update, wording};
use crate::store::Notice;

impl Gui {
    pub(in crate::gui) fn show_notice(&mut self, notice: &Notice) {
        let _ = writeln!(std::io::stderr(), "warning: {notice}");
        let (message, words) =
            (wording::notice(&self.main, notice, self.app.ledger()), self.main.global::<Notices>());
        if let Notice::KeyLost { .. } = notice {
            let (action, refusal) = (words.get_start_afresh(), words.get_play_unsaved());
            if let Some(dialog) =
                self.ask(Role::Main, message, action, |gui| gui.app.start_afresh())
            {
                dialog.set_refusal(refusal);
            }
            return;
        }
        self.show_message(message);
    }

    pub(in crate::gui) fn show_message(&mut self, message: SharedString) {
        // What has not been dismissed yet is shown again with the news.
        if self.windows.get(Role::Message).is_none() {
            self.dialogs.messages.clear();
        }
        self.dialogs.messages.push(message.into());
        self.windows.close(Role::Message);
        if let Some(dialog) = self.open_beside(Role::Message, MessageDialog::new) {
            dialog.set_message(self.dialogs.messages.join("\n\n").into());
        }
    }

    /// Asks first if games would be lost. Asked to quit a second time, it does.
    pub(in crate::gui) fn quit(&mut self) {
        let quit = |_: &mut Gui| drop(slint::quit_event_loop());
        if self.windows.get(Role::Question).is_some()
            || !self.app.would_quitting_lose_games(Instant::now())
        {
            return quit(self);
        }
        let words = self.main.global::<Notices>();
        let (question, action) = (words.get_quit_question(), words.get_quit_anyway());
        self.ask(Role::Main, question, action, quit);
    }

    pub(super) fn ask(
        &mut self,
        owner: Role,
        question: SharedString,
        action: SharedString,
        agreed: impl Fn(&mut Gui) + Copy + 'static,
    ) -> Option<MessageDialog> {
        self.windows.close(Role::Question);
        let dialog = self.open_over(owner, Role::Question, MessageDialog::new)?;
        dialog.set_message(question);
        dialog.set_action(action);
        dialog.on_agreed(move || {
            update(move |gui| {
                gui.windows.close(Role::Question);
                agreed(gui);
            });
        });
        Some(dialog)
    }
}
