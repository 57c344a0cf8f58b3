use slint::{ComponentHandle, Model, PlatformError};

use crate::gui::command::{Command, keymap};
use crate::gui::mailbox;
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::ui::{Do, HelpDialog};

struct Help;

pub fn open() {
    mailbox::open::<Help>(());
}

impl Pane for Help {
    type View = HelpDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<HelpDialog, PlatformError> = HelpDialog::new;
    const KIND: Kind = Kind::Dialog;
    const SIZE: Option<(f32, f32)> = Some((562.0, 560.0));

    fn open(view: HelpDialog, (): (), (): (), _: &Context) -> Self {
        view.global::<Do>().on_keys(|orders| {
            let most = if orders.row_count() == 1 { usize::MAX } else { 1 };
            let commands = orders.iter().filter_map(|order| Command::of(&order));
            let keys = commands.flat_map(|command| keymap::names(command).take(most));
            keys.collect::<Vec<_>>().join(", ").into()
        });
        Self
    }
}
