//! The dialog after a win.

use engine::analysis::TOP;
use markup::{WinDialog, WindowName};
use slint::PlatformError;

use crate::app::{Cue, Face, Fewest, Library, ToLibrary, ToTable, ToViewer, Win};
use crate::gui::appearance::Appearance;
use crate::gui::board::{Sprite, Sprites};
use crate::gui::command::Command;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::{self, metrics};

pub struct WinPane {
    view: WinDialog,
    win: Win,
    /// The fewest clicks are worked out a moment after the win.
    drawn: LastDrawn<Option<Fewest>>,
}

/// Estimates the dialog's largest size, in physical pixels.
pub fn size(appearance: Appearance) -> (i32, i32) {
    ((310.0 * appearance.unit) as i32, (400.0 * appearance.unit) as i32)
}

pub fn asks_a_name(win: &Win) -> bool {
    win.form.is_some_and(|form| form.is_first_score)
        && win.standing.is_some_and(|it| it.rank <= TOP)
}

impl Pane for WinPane {
    type View = WinDialog;
    type Shows<'a> = &'a Library;
    type Given = Win;
    const NEW: fn() -> Result<WinDialog, PlatformError> = WinDialog::new;
    const KIND: PaneKind = PaneKind::Aside;

    fn open(view: WinDialog, win: Win, library: &Library, cx: &Context) -> Self {
        let (Win { game, grade, .. }, side) = (win, (48.0 * cx.appearance.unit) as i32);
        view.set_face(Sprites::new(cx.appearance.skin).square(Sprite::Face(Face::Cool), side));
        view.set_board(cx.wording.category(Some(game.category())));
        view.set_grade(grade.map(|grade| cx.wording.grade(grade)).unwrap_or_default());
        view.set_asks_name(asks_a_name(&win));
        view.set_name(library.player().name.as_str().into());
        view.set_wanted(true);
        view.on_play_again(move || send(ToTable::NewGame(Some(game.board))));
        view.on_watch(|| send(ToViewer::WatchLast));
        view.on_show_table(move || {
            let table = if game.daily.is_some() { WindowName::Daily } else { WindowName::Scores };
            mailbox::close::<Self>();
            mailbox::post(Request::Command(Command::Show(table)));
        });
        view.on_name_edited(|| mailbox::change(Self::rename));
        view.on_wanted_toggled(|on| send(ToLibrary::configure(move |all| all.win_dialog = on)));
        Self { view, win, drawn: LastDrawn::default() }
    }

    fn render(&mut self, library: &Library, cx: &Context) {
        let (game, fewest) = (self.win.game.id, library.fewest(self.win.game.id));
        if self.drawn.update(fewest) {
            self.view.set_victory(wording::win::figures(&cx.wording, &self.win, library));
            let all = library.metrics(game).map(|all| metrics::values(&cx.wording, all, fewest));
            self.view.set_metrics(wording::model(all.unwrap_or_default()));
        }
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

impl WinPane {
    /// Renames the player at each letter, so that no way of leaving the dialog loses the name.
    fn rename(&mut self, library: &Library, _: &Context) {
        let player = library.player().id;
        let name = library.free_name(&self.view.get_name(), Some(player));
        self.view.set_problem(wording::name_problem(&name));
        if let Ok(name) = name {
            send(ToLibrary::RenamePlayer(player, name));
        }
    }
}
