use engine::analysis::Origins;
use markup::{Notices, PlayersDialog};
use slint::PlatformError;

use super::results::Filled;
use crate::app::{Library, ToLibrary};
use crate::gui::dialogs::message;
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::wording;
use crate::store::{DAYS_KEPT, Name, Player};

struct Players {
    view: PlayersDialog,
    filled: Filled<()>,
    listed: Vec<Player>,
    /// The name that was just given, whose row is to be selected.
    given: Option<Name>,
}

pub fn open() {
    mailbox::open::<Players>(());
}

impl Pane for Players {
    type View = PlayersDialog;
    type Shows<'a> = &'a Library;
    type Given = ();
    const NEW: fn() -> Result<PlayersDialog, PlatformError> = PlayersDialog::new;
    const KIND: Kind = Kind::Modal;

    fn open(view: PlayersDialog, (): (), _: &Library, _: &Context) -> Self {
        view.on_switch(|| change(Self::switch));
        view.on_remove(|| change(Self::ask_to_remove));
        view.on_add(|| change(|this: &mut Self, library, _| this.use_name(library, false)));
        view.on_rename(|| change(|this: &mut Self, library, _| this.use_name(library, true)));
        Self { view, filled: Filled::new(), listed: Vec::new(), given: None }
    }

    fn render(&mut self, library: &Library, cx: &Context) {
        if !self.filled.is_stale(library, (), cx) {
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

impl Players {
    fn selected(&self) -> Option<&Player> {
        self.listed.get(usize::try_from(self.view.get_current()).ok()?)
    }

    /// Gives the typed name to the selected player, or to a new one.
    fn use_name(&mut self, library: &Library, renames: bool) {
        let owner = self.selected().map(|player| player.id).filter(|_| renames);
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
