use std::time::Instant;

use slint::ComponentHandle;

use crate::analysis::Id;
use crate::app::App;
use crate::gui::ui::{NameProblem, Notices, PlayersDialog};
use crate::gui::windows::Role;
use crate::gui::{Gui, update, wording};
use crate::store::{NameError, Player};

pub struct State {
    dialog: PlayersDialog,
    listed: Vec<Player>,
}

impl Gui {
    pub(in crate::gui) fn show_players(&mut self) {
        let Some(dialog) = self.open_dialog(Role::Players, PlayersDialog::new) else { return };
        dialog.on_switch(|| update(Gui::switch_to_selected));
        dialog.on_remove(|| update(Gui::ask_to_remove));
        dialog.on_add(|| update(|gui| gui.use_name(|app, _, name| app.add_player(name))));
        dialog.on_rename(|| update(|gui| gui.use_name(App::rename_player)));
        self.dialogs.players = Some(State { dialog, listed: Vec::new() });
        self.fill_players();
    }

    fn selected_player(&self) -> Option<Player> {
        let state = self.dialogs.players.as_ref()?;
        state.listed.get(usize::try_from(state.dialog.get_current()).ok()?).cloned()
    }

    pub(super) fn fill_players(&mut self) {
        self.list_players(self.selected_player().map(|player| player.id));
    }

    fn list_players(&mut self, selected: Option<Id>) {
        let Some(State { dialog, listed }) = &mut self.dialogs.players else { return };
        let playing = self.app.player().id;
        *listed = self.app.ledger().players().to_vec();
        let rows =
            listed.iter().map(|player| wording::row([player.name.as_str()], player.id == playing));
        let place = |id| listed.iter().position(|player| player.id == id);
        dialog.set_players(wording::model(rows));
        dialog.set_current(selected.and_then(place).or(place(playing)).unwrap_or(0) as i32);
    }

    /// Applies the typed name, given the selected player, and selects whoever got it.
    fn use_name(&mut self, apply: fn(&mut App, Id, &str) -> Result<Id, NameError>) {
        let (Some(selected), Some(State { dialog, .. })) =
            (self.selected_player(), &self.dialogs.players)
        else {
            return;
        };
        let named = apply(&mut self.app, selected.id, &dialog.get_name());
        dialog.set_problem(match named {
            Ok(_) => NameProblem::None,
            Err(NameError::Empty) => NameProblem::Empty,
            Err(NameError::Long) => NameProblem::Long,
            Err(NameError::Control) => NameProblem::Control,
            Err(NameError::Taken) => NameProblem::Taken,
        });
        let Ok(id) = named else { return dialog.invoke_focus_name() };
        dialog.set_name("".into());
        dialog.invoke_focus_list();
        self.list_players(Some(id));
    }

    fn switch_to_selected(&mut self) {
        let Some(player) = self.selected_player() else { return };
        self.windows.close(Role::Players);
        self.app.switch_player(player.id, Instant::now());
    }

    fn ask_to_remove(&mut self) {
        let ledger = self.app.ledger();
        let Some(player) = self.selected_player().filter(|_| ledger.players().len() > 1) else {
            return;
        };
        let (words, games) =
            (self.main.global::<Notices>(), ledger.history(player.id).len() as i32);
        let (question, action) =
            (words.invoke_remove_question(player.name.as_str().into(), games), words.get_remove());
        let id = player.id;
        self.ask(Role::Players, question, action, move |gui| {
            gui.app.remove_player(id, Instant::now())
        });
    }
}
