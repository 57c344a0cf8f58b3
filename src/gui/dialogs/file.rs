//! What the dialogs that name a file have in common.

use std::path::PathBuf;

use markup::Notices;
use slint::{ComponentHandle, JoinHandle, SharedString};

use crate::gui::desktop::chooser::{self, Choice, Purpose};
use crate::gui::pane::Context;

pub fn suggested(name: &str) -> SharedString {
    let folder = dirs::document_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
    folder.unwrap_or_default().join(name).display().to_string().into()
}

/// Reads a typed path, without the quotes that Windows puts round one that is copied.
pub fn typed(text: &str) -> PathBuf {
    let text = text.trim();
    let text = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    let home = text.strip_prefix("~/").zip(dirs::home_dir());
    home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}

/// The desktop's chooser, of which a dialog has one open at most.
#[derive(Default)]
pub struct Browser(Option<JoinHandle<()>>);

impl Browser {
    /// `done` gets the path that the dialog is to show, and what is wrong.
    pub fn open<V: ComponentHandle + 'static>(
        &mut self,
        view: &V,
        purpose: Purpose,
        (title, path): (SharedString, SharedString),
        cx: &Context,
        done: fn(&V, SharedString, SharedString),
    ) {
        let lack = cx.wording.global::<Notices>().get_no_chooser();
        self.ask(view, purpose, (title, path.clone()), move |view, choice| match choice {
            Choice::Files(files) => done(view, files[0].display().to_string().into(), "".into()),
            Choice::NoChooser => done(view, path, lack),
            Choice::Cancelled => {}
        });
    }

    pub fn ask<V: ComponentHandle + 'static>(
        &mut self,
        view: &V,
        purpose: Purpose,
        (title, path): (SharedString, SharedString),
        done: impl FnOnce(&V, Choice) + 'static,
    ) {
        if self.0.as_ref().is_some_and(|open| !open.is_finished()) {
            return;
        }
        let view = view.clone_strong();
        let browse = async move {
            done(&view, chooser::choose(view.window(), &title, purpose, &typed(&path)).await)
        };
        self.0 = slint::spawn_local(browse).ok();
    }
}
