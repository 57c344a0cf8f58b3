use slint::PlatformError;

use crate::analysis::{Outcome, TOP, seconds};
use crate::app::{Cue, Face, Library, ToLibrary, ToTable, ToViewer, Win};
use crate::gui::board::{Sprite, Sprites};
use crate::gui::mailbox::{self, send};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::ui::WinDialog;
use crate::gui::wording::{self, metrics};

pub struct Won;

impl Pane for Won {
    type View = WinDialog;
    type Shows<'a> = &'a Library;
    type Given = Win;
    const NEW: fn() -> Result<WinDialog, PlatformError> = WinDialog::new;
    const KIND: Kind = Kind::Dialog;

    fn open(view: WinDialog, win: Win, library: &Library, cx: &Context) -> Self {
        let (Win { game, grade, standing }, side) = (win, (48.0 * cx.look.unit) as i32);
        view.set_face(Sprites::new(cx.look.skin).square(Sprite::Face(Face::Cool), side));
        view.set_board(cx.wording.category(Some(game.category())));
        view.set_time(seconds(game.time_ms).into());
        view.set_bbbv(game.bbbv as i32);
        view.set_rate(wording::rate(game.bbbv_per_second()));
        view.set_grade(grade.map(|grade| cx.wording.grade(grade)).unwrap_or_default());
        let all = library.last(game.id).map(|(_, all)| metrics::values(&cx.wording, all));
        view.set_metrics(wording::model(all.unwrap_or_default()));
        view.set_practice(game.practice);
        view.set_helped(game.result == Outcome::Helped);
        let standing = standing.unwrap_or_default();
        view.set_personal_best(standing.personal_best);
        view.set_rank(standing.rank as i32);
        view.set_in_top_scores(standing.rank <= TOP);
        view.set_wanted(true);
        view.on_play_again(move || send(ToTable::NewGame(Some(game.board))));
        view.on_watch(|| send(ToViewer::WatchLast));
        view.on_wanted_toggled(|on| send(ToLibrary::configure(move |all| all.win_dialog = on)));
        Self
    }

    fn open_again(&mut self, win: Win) -> Option<Win> {
        Some(win)
    }

    fn hear(&mut self, cue: &Cue, _: &Context) -> bool {
        if matches!(cue, Cue::NewGame | Cue::Watch) {
            mailbox::close::<Self>();
        }
        false
    }
}
