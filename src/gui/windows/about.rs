//! The About dialog.

use markup::AboutDialog;
use slint::PlatformError;

use crate::gui::mailbox;
use crate::gui::pane::{Context, Pane, PaneKind};

struct AboutPane;

pub fn open() {
    mailbox::open::<AboutPane>(());
}

impl Pane for AboutPane {
    type View = AboutDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<AboutDialog, PlatformError> = AboutDialog::new;
    const KIND: PaneKind = PaneKind::Dialog;

    fn open(view: AboutDialog, (): (), (): (), _: &Context) -> Self {
        view.set_version(env!("CARGO_PKG_VERSION").into());
        view.invoke_match_palette();
        Self
    }
}
