use std::time::Instant;

use slint::{ComponentHandle, SharedString};

use crate::app::{Face, Win};
use crate::gui::sprites::Sprite;
use crate::gui::ui::{WinDialog, Words};
use crate::gui::windows::Role;
use crate::gui::{Gui, update};
use crate::rules::Board;

impl Gui {
    fn board_name(&self, board: Board) -> SharedString {
        let (code, size) = (board.to_string().into(), board.size());
        self.main.global::<Words>().invoke_board(
            code,
            size.width.into(),
            size.height.into(),
            board.mines() as i32,
        )
    }

    pub(in crate::gui) fn show_win(&mut self, win: Win) {
        let Some(dialog) = self.open_dialog(Role::Win, WinDialog::new) else { return };
        let side = (48.0 * self.look().unit) as i32;
        dialog.set_face(self.shown.sprites.square(Sprite::Face(Face::Cool), side));
        dialog.set_board(self.board_name(win.board));
        dialog.set_time(format!("{}.{:03}", win.ms / 1000, win.ms % 1000).into());
        dialog.set_bbbv(win.bbbv as i32);
        dialog
            .set_rate(win.bbbv_per_second().map_or("–".into(), |rate| format!("{rate:.2}").into()));
        dialog.set_wanted(true);

        dialog.on_play_again(move || update(move |gui| gui.app.new_game(win.board)));
        dialog.on_wanted_toggled(|wanted| {
            update(move |gui| {
                gui.app.configure(|settings| settings.win_dialog = wanted, Instant::now())
            });
        });
    }
}
