//! The dialog that adds, renames, removes and switches players.

use engine::analysis::{Origins, PlayerId};
use markup::{Notices, PlayersDialog};
use slint::{PlatformError, Timer};

use super::results::{self, ResultsVersion};
use crate::app::{Library, ToLibrary};
use crate::gui::dialogs::message;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists;
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording;
use crate::store::{DAYS_KEPT, Name, Player};

struct PlayersPane {
    view: PlayersDialog,
    drawn: LastDrawn<ResultsVersion>,
    _refresh: Timer,
    listed: Vec<Player>,
    /// The name that was just given, whose row is to be selected.
    given: Option<Name>,
}

pub fn open() {
    mailbox::open::<PlayersPane>(());
}

impl Pane for PlayersPane {
    type View = PlayersDialog;
    type Shows<'a> = &'a Library;
    type Given = ();
    const NEW: fn() -> Result<PlayersDialog, PlatformError> = PlayersDialog::new;
    const KIND: PaneKind = PaneKind::Modal;

    fn open(view: PlayersDialog, (): (), _: &Library, _: &Context) -> Self {
        view.on_switch(|| change(Self::switch));
        view.on_remove(|| change(Self::ask_to_remove));
        view.on_add(|| change(|this: &mut Self, library, _| this.use_name(library, None)));
        view.on_rename(|| {
            change(|this: &mut Self, library, _| {
                this.use_name(library, this.selected().map(|it| it.id))
            })
        });
        Self {
            view,
            drawn: LastDrawn::default(),
            _refresh: results::keep_fresh(),
            listed: Vec::new(),
            given: None,
        }
    }

    fn render(&mut self, library: &Library, cx: &Context) {
        if !self.drawn.update(ResultsVersion::of(library, cx)) {
            return;
        }
        let named = self.given.take().and_then(|name| library.results().named(&name));
        let (selected, playing) = (named.or(self.selected()).map(|it| it.id), library.player().id);
        self.listed = library.results().players().to_vec();
        let rows = self.listed.iter().map(|it| wording::row([it.name.as_str()], it.id == playing));
        let place = |id| self.listed.iter().position(|player| player.id == id);
        self.view.set_loaded(library.is_loaded());
        self.view.set_players(wording::model(rows));
        self.view.set_current(selected.and_then(place).or(place(playing)).unwrap_or(0) as i32);
    }
}

impl PlayersPane {
    fn selected(&self) -> Option<&Player> {
        lists::item_at(&self.listed, self.view.get_current())
    }

    /// Gives the typed name to `owner`, or else to a new player.
    fn use_name(&mut self, library: &Library, owner: Option<PlayerId>) {
        let name = library.free_name(&self.view.get_name(), owner);
        self.view.set_problem(wording::name_problem(&name));
        let Ok(name) = name else { return self.view.invoke_focus_name() };
        self.view.set_name("".into());
        self.view.invoke_focus_list();
        self.given = Some(name.clone());
        send(match owner {
            Some(id) => ToLibrary::RenamePlayer(id, name),
            None => ToLibrary::AddPlayer(name),
        });
    }

    fn switch(&mut self, _: &Library, _: &Context) {
        let Some(player) = self.selected() else { return };
        mailbox::close::<Self>();
        send(ToLibrary::SwitchTo(player.id));
    }

    fn ask_to_remove(&mut self, library: &Library, cx: &Context) {
        // Until the history is read, the question could not say what goes.
        let can_remove = self.listed.len() > 1 && library.is_loaded();
        let Some(player) = self.selected().filter(|_| can_remove) else { return };
        let (words, id) = (cx.wording.global::<Notices>(), player.id);
        let [played, imported] = [Origins::Played, Origins::Imported]
            .map(|origins| library.results().games_by_anyone(id, origins).len() as i32);
        let name = player.name.as_str().into();
        let question = words.invoke_remove_question(name, played, imported, DAYS_KEPT as i32);
        message::ask::<Self>(question, words.get_remove(), move || {
            send(ToLibrary::RemovePlayer(id))
        });
    }
}
