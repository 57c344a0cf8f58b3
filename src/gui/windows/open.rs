//! The dialog that takes a file's name and passes the file to the window for its kind.

use std::path::Path;

use engine::formats::{self, ReadError};
use markup::OpenDialog;
use slint::PlatformError;

use super::import::ImportPane;
use crate::app::{Cue, PositionSource, ToEditor, ToViewer};
use crate::gui::desktop::chooser::Purpose;
use crate::gui::dialogs::file::{self, Browser};
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::positions;
use crate::store::{
    is_a_collection, is_named_as_a_position, is_named_as_a_replay, is_named_as_text,
};

/// The dialog stays open until its file has been read.
struct OpenFilePane {
    view: OpenDialog,
    browser: Browser,
    expected: Expected,
}

/// What a file is taken for when its name does not tell.
#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Replay,
    /// A replay for the viewer to compare its own with.
    Rival,
    Position,
}

pub fn open() {
    mailbox::open::<OpenFilePane>(Expected::Replay);
}

pub fn position_over<Owner: Pane>() {
    mailbox::open_over::<Owner, OpenFilePane>(Expected::Position);
}

pub fn rival_over<Owner: Pane>() {
    mailbox::open_over::<Owner, OpenFilePane>(Expected::Rival);
}

fn is_a_position(path: &Path, expected: Expected) -> bool {
    let is_ambiguous = is_named_as_text(path) || !is_named_as_a_replay(path);
    is_named_as_a_position(path) || (is_ambiguous && expected == Expected::Position)
}

impl Pane for OpenFilePane {
    type View = OpenDialog;
    type Shows<'a> = ();
    type Given = Expected;
    const NEW: fn() -> Result<OpenDialog, PlatformError> = OpenDialog::new;
    const KIND: PaneKind = PaneKind::Dialog;

    fn open(view: OpenDialog, expected: Expected, (): (), cx: &Context) -> Self {
        view.set_path(file::suggested(""));
        view.set_has_drops(cx.has_drops);
        view.invoke_focus_path();
        view.on_browse(|| {
            change(|Self { view, browser, .. }, (), cx| {
                let from = (view.get_chooser_title(), view.get_path());
                browser.open(view, Purpose::Open, from, cx, |view, path, problem| {
                    view.set_path(path);
                    view.set_problem(problem);
                    view.invoke_focus_path();
                });
            });
        });
        view.on_submitted(|| change(|this: &mut Self, (), cx| this.submit(cx)));
        Self { view, browser: Browser::default(), expected }
    }

    fn open_again(&mut self, expected: Expected) -> Option<Expected> {
        self.expected = expected;
        None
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

impl OpenFilePane {
    /// The field may hold a file's name, or a board as a link or as text.
    fn submit(&self, cx: &Context) {
        let text = self.view.get_path();
        let path = file::typed(&text);
        if path.exists() && is_a_collection(&path) {
            mailbox::close::<Self>();
            return mailbox::open::<ImportPane>(Some(path));
        }
        if path.is_file() && is_a_position(&path, self.expected) {
            return mailbox::send(ToEditor::Read(PositionSource::File(path)));
        }
        // After a file's name, `#` picks one game of a set.
        let may_be_a_file = path.is_file() || (text.contains('#') && !text.contains("://"));
        match formats::read_text(&text).err().filter(|_| !may_be_a_file) {
            None if self.expected == Expected::Rival => mailbox::send(ToViewer::CompareFile(path)),
            None => mailbox::send(ToViewer::WatchFile(path)),
            Some(ReadError::Foreign | ReadError::Empty) => {
                self.view.set_problem(self.view.get_missing())
            }
            Some(error) => self.view.set_problem(cx.wording.text_refusal(error)),
        }
    }
}

#[test]
fn a_name_that_does_not_tell_is_taken_for_what_is_expected() {
    let taken =
        |name| [Expected::Replay, Expected::Position].map(|it| is_a_position(Path::new(name), it));
    assert_eq!(["a.txt", "a.TXT", "a.board", "a"].map(taken), [[false, true]; 4]);
    assert_eq!(["a.mine", "a.avf"].map(taken), [[true, true], [false, false]]);
}
