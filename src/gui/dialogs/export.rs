use std::marker::PhantomData;
use std::path::PathBuf;

use markup::{ExportDialog, Notices};
use slint::{PlatformError, SharedString};

use super::file::{self, Browser};
use crate::app::{Cue, Destination, Exported, Message};
use crate::gui::desktop::chooser::Purpose;
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Kind, Pane};

struct Export<Owner> {
    view: ExportDialog,
    browser: Browser,
    /// The file that is being written.
    awaited: Option<PathBuf>,
    owner: PhantomData<Owner>,
}

/// The file's name, a note, and the message that has it written.
type Subject = (String, SharedString, fn(Destination) -> Message);

pub fn open<Owner: Pane>(subject: Subject) {
    mailbox::open_over::<Owner, Export<Owner>>(subject);
}

impl<Owner: 'static> Pane for Export<Owner> {
    type View = ExportDialog;
    type Shows<'a> = ();
    type Given = Subject;
    const NEW: fn() -> Result<ExportDialog, PlatformError> = ExportDialog::new;
    const KIND: Kind = Kind::Dialog;

    fn open(view: ExportDialog, (name, note, message): Subject, (): (), _: &Context) -> Self {
        view.set_path(file::suggested(&name));
        view.set_note(note);
        view.invoke_focus_path();
        view.on_browse(|| {
            change(|Self { view, browser, .. }, (), cx| {
                let from = (view.get_chooser_title(), view.get_path());
                browser.open(view, Purpose::Save, from, cx, |view, path, problem| {
                    view.set_path(path);
                    view.set_problem(problem);
                    view.invoke_focus_path();
                });
            });
        });
        view.on_submitted(move || {
            change(move |Self { view, awaited, .. }, (), _| {
                if awaited.is_none() {
                    let path = awaited.insert(file::typed(&view.get_path())).clone();
                    mailbox::send(message(Destination {
                        path,
                        may_replace: view.get_may_replace(),
                    }));
                    view.set_problem("".into());
                }
            });
        });
        Self { view, browser: Browser::default(), awaited: None, owner: PhantomData }
    }

    fn render(&mut self, (): (), _: &Context) {
        self.view.set_busy(self.awaited.is_some());
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        let Cue::Exported(path, outcome) = cue else { return false };
        let Some(_) = self.awaited.take_if(|awaited| awaited == path) else { return false };
        match outcome {
            Exported::Games(_) | Exported::Replay => mailbox::close::<Self>(),
            Exported::Refused => self.view.set_problem(self.view.get_exists()),
            Exported::Failed(cause) => self
                .view
                .set_problem(cx.wording.global::<Notices>().invoke_not_written(cause.into())),
        }
        true
    }
}
