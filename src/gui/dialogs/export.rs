//! The dialog that asks where to export a replay or a list of games.

use std::marker::PhantomData;
use std::path::PathBuf;

use markup::ExportDialog;
use slint::{PlatformError, SharedString};

use super::file::{self, Browser};
use crate::app::{Command, Cue, Destination, Exported, ToLibrary};
use crate::gui::desktop::chooser::Purpose;
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::store::Player;

struct Export<Owner> {
    view: ExportDialog,
    browser: Browser,
    /// This file is being written.
    awaited: Option<PathBuf>,
    owner: PhantomData<Owner>,
}

pub struct Subject {
    pub file_name: String,
    pub note: SharedString,
    pub signer: Option<Signer>,
    /// Makes the command that has the file written.
    pub command: fn(Destination) -> Command,
}

/// The file can carry the signer's name.
pub enum Signer {
    Player(Player),
    /// Another program's replay came with this name.
    Recorded(String),
}

pub fn open<Owner: Pane>(subject: Subject) {
    mailbox::open_over::<Owner, Export<Owner>>(subject);
}

impl<Owner: 'static> Pane for Export<Owner> {
    type View = ExportDialog;
    type Shows<'a> = ();
    type Given = Subject;
    const NEW: fn() -> Result<ExportDialog, PlatformError> = ExportDialog::new;
    const KIND: PaneKind = PaneKind::Dialog;

    fn open(view: ExportDialog, subject: Subject, (): (), _: &Context) -> Self {
        let Subject { file_name, note, signer, command } = subject;
        let (name, unconfirmed) = match signer {
            Some(Signer::Player(player)) => {
                (player.name.to_string(), Some(player).filter(|it| !it.is_name_confirmed))
            }
            Some(Signer::Recorded(name)) => (name, None),
            None => (String::new(), None),
        };
        view.set_name(name.chars().take(40).collect::<String>().into());
        view.set_has_name(!name.is_empty() && unconfirmed.is_none());
        view.set_path(file::suggested(&file_name));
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
            let unconfirmed = unconfirmed.clone();
            change(move |Self { view, awaited, .. }, (), _| {
                if awaited.is_none() {
                    let path = awaited.insert(file::typed(&view.get_path())).clone();
                    let (may_replace, has_name) = (view.get_may_replace(), view.get_has_name());
                    // To tick the box is to confirm the name.
                    if let Some(player) = unconfirmed.filter(|_| has_name) {
                        mailbox::send(ToLibrary::RenamePlayer(player.id, player.name));
                    }
                    mailbox::send(command(Destination { path, may_replace, has_name }));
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
            Exported::Failed(failure) => {
                self.view.set_problem(cx.wording.write_failure(failure.cause))
            }
            Exported::Unsuitable(error) => self.view.set_problem(cx.wording.write_refusal(error)),
        }
        true
    }
}
