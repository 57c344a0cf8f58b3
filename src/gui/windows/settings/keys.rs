//! The page on which keys are rebound.

use markup::{ColumnId, Rebinder, Rebinding};
use slint::winit_030::winit::keyboard::NamedKey;

use crate::app::ToLibrary;
use crate::gui::command::{Command, KeyChanges, Shortcut, menus};
use crate::gui::desktop::keyboard::{Key, Keystroke};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists::{self, Columns};
use crate::gui::mailbox::send;
use crate::gui::pane::Context;
use crate::gui::wording;

#[derive(Default)]
pub struct KeysPage {
    commands: Vec<(Command, String)>,
    /// The keys and the locale.
    drawn: LastDrawn<(KeyChanges, &'static str)>,
    waiting: Option<AwaitedKey>,
}

/// The player has chosen a command, and the next key is for it.
struct AwaitedKey {
    command: Command,
    /// The keys that the command keeps beside the new one.
    kept: Vec<String>,
    /// Another command's key that has been pressed once. A second press takes it over.
    taken: Option<Shortcut>,
}

impl KeysPage {
    pub fn render(&mut self, view: &Rebinder, cx: &Context) {
        if !self.drawn.update((cx.keymap.changes.clone(), cx.language.locale)) {
            return;
        }
        self.commands = menus::commands(&cx.wording);
        let columns = Columns::of(view.get_columns());
        let row = |(command, name): &(Command, String)| {
            let keys: Vec<_> = cx.keymap.keys(*command).map(|key| key.shown(&cx.wording)).collect();
            columns
                .row(&[(ColumnId::Command, name.into()), (ColumnId::Keys, keys.join(", ").into())])
        };
        view.set_commands(wording::model(self.commands.iter().map(row)));
        view.set_has_changes(!cx.keymap.changes.is_empty());
    }

    pub fn await_key(&mut self, keeps_others: bool, view: &Rebinder, cx: &Context) {
        let Some(command) = self.selected(view) else { return };
        let kept = cx.keymap.names(command).filter(|_| keeps_others).collect();
        self.waiting = Some(AwaitedKey { command, kept, taken: None });
        view.set_stage(Rebinding::Waiting);
    }

    pub fn stop_waiting(&mut self, view: &Rebinder) {
        self.waiting = None;
        view.set_stage(Rebinding::Idle);
    }

    pub fn clear(&mut self, view: &Rebinder, cx: &Context) {
        if let Some(command) = self.selected(view) {
            self.bind(command, Vec::new(), view, cx);
        }
    }

    /// Tells whether a key was awaited.
    pub fn take_key(&mut self, stroke: Keystroke, view: &Rebinder, cx: &Context) -> bool {
        let Some(AwaitedKey { command, kept, taken }) = &mut self.waiting else { return false };
        let Some(key) = Shortcut::of(stroke) else {
            use NamedKey::{AltGraph, CapsLock, Control, Shift, Super};
            if !matches!(stroke.key, Key::Named(AltGraph | CapsLock | Control | Shift | Super)) {
                view.set_stage(Rebinding::Reserved);
            }
            return true;
        };
        let owner = cx.keymap.command(key).filter(|owner| owner != command);
        match self.commands.iter().find(|it| Some(it.0) == owner) {
            Some((_, owner)) if taken.replace(key) != Some(key) => {
                view.set_key(key.shown(&cx.wording).into());
                view.set_owner(owner.into());
                view.set_stage(Rebinding::Taken);
            }
            _ => {
                let (command, mut keys) = (*command, std::mem::take(kept));
                keys.extend(Some(key.to_string()).filter(|key| !keys.contains(key)));
                self.bind(command, keys, view, cx);
            }
        }
        true
    }

    fn selected(&self, view: &Rebinder) -> Option<Command> {
        lists::item_at(&self.commands, view.get_current()).map(|&(command, _)| command)
    }

    fn bind(&mut self, command: Command, keys: Vec<String>, view: &Rebinder, cx: &Context) {
        let changes = cx.keymap.with(command, keys);
        send(ToLibrary::configure(move |all| all.keys = changes));
        self.stop_waiting(view);
    }
}
