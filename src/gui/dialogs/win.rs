use std::time::Instant;

use crate::analysis::{Outcome, TOP, seconds};
use crate::app::{Face, Win};
use crate::gui::sprites::Sprite;
use crate::gui::ui::WinDialog;
use crate::gui::windows::Role;
use crate::gui::{Gui, metrics, update, wording};

impl Gui {
    pub(in crate::gui) fn show_win(&mut self, Win { game, grade, standing }: Win) {
        let Some(dialog) = self.open_dialog(Role::Win, WinDialog::new) else { return };
        let side = (48.0 * self.look().unit) as i32;
        dialog.set_face(self.shown.grid.sprites.square(Sprite::Face(Face::Cool), side));
        dialog.set_board(wording::category(&self.main, Some(game.category())));
        dialog.set_time(seconds(game.time_ms).into());
        dialog.set_bbbv(game.bbbv as i32);
        dialog.set_rate(wording::rate(game.bbbv_per_second()));
        dialog.set_grade(grade.map(|grade| wording::grade(&self.main, grade)).unwrap_or_default());
        let all = self.app.final_metrics().map(|all| metrics::values(&self.main, all));
        dialog.set_metrics(wording::model(all.unwrap_or_default()));
        dialog.set_practice(game.practice);
        dialog.set_helped(game.result == Outcome::Helped);
        let standing = standing.unwrap_or_default();
        dialog.set_personal_best(standing.personal_best);
        dialog.set_rank(standing.rank as i32);
        dialog.set_in_top_scores(standing.rank <= TOP);
        dialog.set_wanted(true);

        dialog
            .on_play_again(move || update(move |gui| gui.app.new_game(game.board, Instant::now())));
        dialog.on_watch(|| update(|gui| gui.app.watch_last_game()));
        dialog.on_wanted_toggled(|wanted| {
            update(move |gui| gui.app.configure(|settings| settings.win_dialog = wanted))
        });
    }
}
