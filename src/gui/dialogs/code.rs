use std::time::Instant;

use slint::ComponentHandle;

use crate::analysis::Category;
use crate::gui::ui::{CodeDialog, CodeProblem, MainWindow, Words};
use crate::gui::windows::Role;
use crate::gui::{Gui, update, wording};
use crate::rules::{CodeError, Recipe};

fn check(dialog: &CodeDialog, main: &MainWindow) {
    dialog.set_problem(match dialog.get_code().parse() {
        Ok(Recipe { board, deal, .. }) => {
            dialog.set_board(wording::category(main, Some(Category { board, deal })));
            CodeProblem::None
        }
        Err(CodeError::Shape) => CodeProblem::Shape,
        Err(CodeError::Mistyped) => CodeProblem::Mistyped,
        Err(CodeError::Newer) => CodeProblem::Newer,
    });
}

impl Gui {
    pub(in crate::gui) fn copy_code(&mut self) {
        if let Some(recipe) = self.app.reveal_code(Instant::now()) {
            self.main.invoke_copy(recipe.to_string().into());
            self.show_toast(self.main.global::<Words>().get_code_copied());
        }
    }

    pub(in crate::gui) fn show_code(&mut self) {
        let Some(dialog) = self.open_dialog(Role::Code, CodeDialog::new) else { return };
        // Whatever else is on the clipboard is none of our business.
        let pasted = self.main.invoke_paste();
        if pasted.parse::<Recipe>() != Err(CodeError::Shape) {
            dialog.set_code(pasted.trim().into());
        }
        check(&dialog, &self.main);
        dialog.invoke_focus_code();

        let weak = dialog.as_weak();
        dialog.on_edited(move || {
            let weak = weak.clone();
            update(move |gui| weak.upgrade().iter().for_each(|dialog| check(dialog, &gui.main)));
        });
        let weak = dialog.as_weak();
        dialog.on_submitted(move || {
            let Some(recipe) = weak.upgrade().and_then(|dialog| dialog.get_code().parse().ok())
            else {
                return;
            };
            update(move |gui| {
                gui.windows.close(Role::Code);
                gui.app.play_code(recipe, Instant::now());
            });
        });
    }

    /// No no-guess board was found.
    pub(in crate::gui) fn offer_ordinary_board(&mut self, failed: Recipe) {
        let words = self.main.global::<Words>();
        let (question, action) =
            (words.invoke_no_board(failed.grade.is_some()), words.get_deal_ordinary());
        self.ask(Role::Main, question, action, move |gui| {
            gui.app.deal_ordinary(failed, Instant::now())
        });
    }
}
