//! The dialog in which keys are rebound.

use markup::{ColumnId, KeysDialog, Rebinding};
use slint::PlatformError;
use slint::winit_030::winit::keyboard::NamedKey;

use crate::app::ToLibrary;
use crate::gui::command::{Command, KeyChanges, Shortcut, menus};
use crate::gui::desktop::keyboard::{Key, Keystroke};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists::{self, Columns};
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording;

struct KeysPane {
    view: KeysDialog,
    commands: Vec<(Command, String)>,
    drawn: LastDrawn<KeyChanges>,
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

pub fn open() {
    mailbox::open::<KeysPane>(());
}

impl Pane for KeysPane {
    type View = KeysDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<KeysDialog, PlatformError> = KeysDialog::new;
    const KIND: PaneKind = PaneKind::Modal;
    const SIZE: Option<(f32, f32)> = Some((560.0, 480.0));

    fn open(view: KeysDialog, (): (), (): (), cx: &Context) -> Self {
        view.set_current(0);
        view.on_rebind(|keeps| {
            change(move |this: &mut Self, (), cx| {
                let kept = |command| cx.keymap.names(command).filter(|_| keeps).collect();
                this.waiting = this.selected().map(|command| AwaitedKey {
                    command,
                    kept: kept(command),
                    taken: None,
                });
                this.view.set_stage(Rebinding::Waiting);
            });
        });
        view.on_cancel(|| change(|this: &mut Self, (), _| this.stop_waiting()));
        view.on_clear(|| {
            change(|this: &mut Self, (), cx| {
                if let Some(command) = this.selected() {
                    this.bind(command, Vec::new(), cx);
                }
            })
        });
        view.on_reset(|| send(ToLibrary::configure(|all| all.keys.clear())));
        Self {
            view,
            commands: menus::commands(&cx.wording),
            drawn: LastDrawn::default(),
            waiting: None,
        }
    }

    fn render(&mut self, (): (), cx: &Context) {
        if self.drawn.update(cx.keymap.changes.clone()) {
            let columns = Columns::of(self.view.get_command_columns());
            let row = |(command, name): &(Command, String)| {
                let keys = cx.keymap.names(*command).collect::<Vec<_>>().join(", ");
                columns.row(&[(ColumnId::Command, name.into()), (ColumnId::Keys, keys.into())])
            };
            self.view.set_commands(wording::model(self.commands.iter().map(row)));
            self.view.set_has_changes(!cx.keymap.changes.is_empty());
        }
    }

    fn key(&mut self, stroke: Keystroke, cx: &Context) -> bool {
        let Some(AwaitedKey { command, kept, taken }) = &mut self.waiting else { return false };
        let Some(key) = Shortcut::of(stroke) else {
            if !matches!(
                stroke.key,
                Key::Named(NamedKey::Control | NamedKey::Shift | NamedKey::Super)
            ) {
                self.view.set_stage(Rebinding::Reserved);
            }
            return true;
        };
        let owner = cx.keymap.command(key).filter(|owner| owner != command);
        match self.commands.iter().find(|it| Some(it.0) == owner) {
            Some((_, owner)) if taken.replace(key) != Some(key) => {
                self.view.set_key(key.to_string().into());
                self.view.set_owner(owner.into());
                self.view.set_stage(Rebinding::Taken);
            }
            _ => {
                let (command, mut keys) = (*command, std::mem::take(kept));
                keys.extend(Some(key.to_string()).filter(|key| !keys.contains(key)));
                self.bind(command, keys, cx);
            }
        }
        true
    }
}

impl KeysPane {
    fn selected(&self) -> Option<Command> {
        lists::item_at(&self.commands, self.view.get_current()).map(|&(command, _)| command)
    }

    fn stop_waiting(&mut self) {
        self.waiting = None;
        self.view.set_stage(Rebinding::Idle);
    }

    fn bind(&mut self, command: Command, keys: Vec<String>, cx: &Context) {
        let changes = cx.keymap.with(command, keys);
        send(ToLibrary::configure(move |all| all.keys = changes));
        self.stop_waiting();
    }
}
