//! Asks which of the names in imported games are the player's.

use engine::analysis::PlayerId;
use markup::{ColumnId, NamesDialog, Row};
use slint::PlatformError;

use crate::app::{Library, ToLibrary};
use crate::gui::lists::{self, Columns};
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::model;
use crate::results::RecordedName;
use crate::store::Claims;

pub struct NamesPane {
    view: NamesDialog,
    player: PlayerId,
    listed: Vec<RecordedName>,
}

impl Pane for NamesPane {
    type View = NamesDialog;
    type Shows<'a> = &'a Library;
    type Given = ();
    const NEW: fn() -> Result<NamesDialog, PlatformError> = NamesDialog::new;
    const KIND: PaneKind = PaneKind::Question;
    const TAKES_TEXT: bool = false;

    fn open(view: NamesDialog, (): (), library: &Library, _: &Context) -> Self {
        view.on_toggle(|| change(|this: &mut Self, library, _| this.toggle(library)));
        view.set_player(library.player().name.as_str().into());
        view.set_current(0);
        Self { view, player: library.player().id, listed: Vec::new() }
    }

    fn render(&mut self, library: &Library, cx: &Context) {
        if library.player().id != self.player {
            self.listed.clear();
            return mailbox::close::<Self>();
        }
        let (view, names) = (&self.view, library.results().recorded_names(self.player));
        if self.listed != names {
            self.listed = names.to_vec();
            let columns = Columns::of(view.get_name_columns());
            let line = |name: &RecordedName, is_own: bool| {
                let whose = if is_own { view.get_yours() } else { view.get_not_yours() };
                let row = columns.row(&[
                    (ColumnId::Name, cx.wording.recorded_name(&name.name)),
                    (ColumnId::Games, name.games.to_string().into()),
                    (ColumnId::Owner, whose),
                ]);
                Row { marked: is_own, ..row }
            };
            view.set_names(model(names.iter().map(|name| line(name, name.is_own == Some(true)))));
            let longest = names.iter().max_by_key(|name| name.name.len());
            let widest = longest.into_iter().chain(names.first());
            view.set_widest(model(widest.flat_map(|name| [line(name, true), line(name, false)])));
        }
    }

    /// The names that were left as they were count as answered, so the question is asked once.
    fn close(&mut self) {
        let mut answers = Claims::default();
        for name in self.listed.iter().filter(|name| name.is_own.is_none()) {
            answers.set(&name.name, false);
        }
        if answers != Claims::default() {
            send(ToLibrary::Claim(answers));
        }
    }
}

impl NamesPane {
    /// The picked name, unless it is the player's own, which always counts.
    fn picked(&self, library: &Library) -> Option<&RecordedName> {
        let name = lists::item_at(&self.listed, self.view.get_current())?;
        Some(name).filter(|name| !library.player().is_called(&name.name))
    }

    fn toggle(&self, library: &Library) {
        if let Some(name) = self.picked(library) {
            let mut answer = Claims::default();
            answer.set(&name.name, name.is_own != Some(true));
            send(ToLibrary::Claim(answer));
        }
    }
}
