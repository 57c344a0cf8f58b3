use engine::formats::{self, ReadError};
use markup::OpenDialog;
use slint::PlatformError;

use super::import::Importing;
use crate::app::{Cue, PositionSource, ToEditor, ToViewer};
use crate::gui::desktop::chooser::Purpose;
use crate::gui::dialogs::file::{self, Browser};
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::wording::positions;
use crate::store::{is_a_collection, is_named_as_a_position};

/// It stays until its file has been read.
struct Open {
    view: OpenDialog,
    browser: Browser,
}

pub fn open() {
    mailbox::open::<Open>(());
}

pub fn over<Owner: Pane>() {
    mailbox::open_over::<Owner, Open>(());
}

impl Pane for Open {
    type View = OpenDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<OpenDialog, PlatformError> = OpenDialog::new;
    const KIND: Kind = Kind::Dialog;

    fn open(view: OpenDialog, (): (), (): (), cx: &Context) -> Self {
        view.set_path(file::suggested(""));
        view.set_has_drops(cx.has_drops);
        view.invoke_focus_path();
        view.on_browse(|| {
            change(|Self { view, browser }, (), cx| {
                let from = (view.get_chooser_title(), view.get_path());
                browser.open(view, Purpose::Open, from, cx, |view, path, problem| {
                    view.set_path(path);
                    view.set_problem(problem);
                    view.invoke_focus_path();
                });
            });
        });
        view.on_submitted(|| {
            change(|Self { view, .. }, (), cx| match file::typed(&view.get_path()) {
                path if path.is_file() && is_named_as_a_position(&path) => {
                    mailbox::send(ToEditor::Read(PositionSource::File(path)))
                }
                path if path.exists() && is_a_collection(&path) => {
                    mailbox::close::<Self>();
                    mailbox::open::<Importing>(Some(path));
                }
                path => {
                    match formats::read_text(&view.get_path()).err().filter(|_| !path.is_file()) {
                        None => mailbox::send(ToViewer::WatchFile(path)),
                        // One game of a set.
                        Some(_) if view.get_path().contains('#') => {
                            mailbox::send(ToViewer::WatchFile(path))
                        }
                        Some(ReadError::Foreign | ReadError::Empty) => {
                            view.set_problem(view.get_missing())
                        }
                        Some(error) => view.set_problem(cx.wording.text_refusal(error)),
                    }
                }
            });
        });
        Self { view, browser: Browser::default() }
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        match cue {
            Cue::PositionRefused(error) => {
                self.view.set_problem(positions::refusal(&cx.wording, error))
            }
            Cue::Watch | Cue::Analyse => mailbox::close::<Self>(),
            Cue::ReplayRefused(path, error) => {
                let name = path.file_name().unwrap_or_default().as_ref();
                self.view.set_problem(cx.wording.refusal(name, error));
            }
            _ => {}
        }
        matches!(cue, Cue::ReplayRefused(..) | Cue::PositionRefused(_))
    }
}
