use slint::ComponentHandle;

use crate::gui::ui::{CustomDialog, CustomField};
use crate::gui::windows::Role;
use crate::gui::{Gui, update};
use crate::rules::{Board, BoardError};

/// Shows what is wrong with the typed board, or its density, and returns it if it is good.
fn check(dialog: &CustomDialog) -> Option<Board> {
    let (width, height) = (dialog.get_typed_width(), dialog.get_typed_height());
    let typed = Board::from_typed(&width, &height, &dialog.get_typed_mines());
    let size = Board::from_typed(&width, &height, "1").map(Board::size);
    dialog.set_most_mines(size.map_or(0, |size| size.area() as i32 - 1));
    dialog.set_wrong(match typed {
        Ok(_) => CustomField::None,
        Err(BoardError::Width | BoardError::Notation) => CustomField::Width,
        Err(BoardError::Height) => CustomField::Height,
        Err(BoardError::Mines { .. }) => CustomField::Mines,
    });
    let board = typed.ok()?;
    let percent = board.density() * 100.0;
    // Never rounded to none or to all.
    let places = if (0.05..99.95).contains(&percent) { 1 } else { 3 };
    dialog.set_density(format!("{percent:.places$}").into());
    Some(board)
}

impl Gui {
    pub(in crate::gui) fn show_custom(&mut self) {
        let Some(dialog) = self.open_dialog(Role::Custom, CustomDialog::new) else { return };
        let board = self.app.game().board();
        dialog.set_typed_width(board.size().width.to_string().into());
        dialog.set_typed_height(board.size().height.to_string().into());
        dialog.set_typed_mines(board.mines().to_string().into());
        check(&dialog);
        dialog.invoke_focus_field();

        let weak = dialog.as_weak();
        dialog.on_edited(move || {
            weak.upgrade().as_ref().and_then(check);
        });
        let weak = dialog.as_weak();
        dialog.on_submitted(move || {
            let Some(dialog) = weak.upgrade() else { return };
            let Some(board) = check(&dialog) else { return dialog.invoke_focus_field() };
            update(move |gui| {
                gui.windows.close(Role::Custom);
                gui.app.new_game(board, std::time::Instant::now());
            });
        });
    }
}
