//! The dialog that asks where to export a game or a list of games.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::Arc;

use engine::analysis::Replay;
use markup::{ExportDialog, Notices};
use slint::PlatformError;

use super::file::{self, Browser};
use crate::app::{Cue, Destination, Exported, Library, ToExports, ToLibrary};
use crate::gui::desktop::chooser::Purpose;
use crate::gui::mailbox::{self, ToMain, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::store::Player;

struct Export {
    view: ExportDialog,
    browser: Browser,
    subject: Subject,
    is_over_board: bool,
    /// This file is being written.
    awaited: Option<PathBuf>,
}

pub struct Subject {
    /// Without a replay it is the player's history.
    replay: Option<Arc<Replay>>,
    file_name: String,
    signer: Option<Signer>,
}

/// The file can carry the signer's name.
enum Signer {
    Player(Player),
    /// Another program's replay came with this name.
    Recorded(String),
}

impl Subject {
    pub fn history(library: &Library) -> Self {
        let signer = Some(Signer::Player(library.player().clone()));
        Self { replay: None, file_name: "surefoot-history.csv".into(), signer }
    }

    /// The format that has this `extension` is offered first.
    pub fn game(replay: &Replay, library: &Library, extension: &str) -> Self {
        let board = replay.record.board.to_string().replace('/', "-");
        let signer = replay.player.as_ref().and_then(|name| match replay.source {
            Some(_) => Some(Signer::Recorded(name.clone())),
            None => library.results().named(&name.parse().ok()?).cloned().map(Signer::Player),
        });
        let file_name = format!("surefoot-{board}-{}ms.{extension}", replay.time_ms);
        Self { replay: Some(Arc::new(replay.clone())), file_name, signer }
    }

    /// The signer, if they have not yet approved their name.
    fn unconfirmed(&self) -> Option<&Player> {
        match &self.signer {
            Some(Signer::Player(player)) if !player.is_name_confirmed => Some(player),
            _ => None,
        }
    }
}

struct Opening {
    subject: Subject,
    is_over_board: bool,
}

pub fn open<Owner: Pane>(subject: Subject) {
    mailbox::open_over::<Owner, Export>(Opening { subject, is_over_board: false });
}

pub fn open_over_board(subject: Subject) {
    mailbox::open::<Export>(Opening { subject, is_over_board: true });
}

impl Pane for Export {
    type View = ExportDialog;
    type Shows<'a> = ();
    type Given = Opening;
    const NEW: fn() -> Result<ExportDialog, PlatformError> = ExportDialog::new;
    const KIND: PaneKind = PaneKind::Dialog;

    fn open(view: ExportDialog, opening: Opening, (): (), cx: &Context) -> Self {
        let Opening { subject, is_over_board } = opening;
        let name = match &subject.signer {
            Some(Signer::Player(player)) => player.name.as_str(),
            Some(Signer::Recorded(name)) => name,
            None => "",
        };
        view.on_extension_of(|path| {
            file::typed(&path)
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase()
                .into()
        });
        view.on_with_extension(|path, extension| with_extension(&path, &extension).into());
        view.set_name(name.chars().take(40).collect::<String>().into());
        view.set_has_name(!name.is_empty() && subject.unconfirmed().is_none());
        view.set_path(file::suggested(&subject.file_name));
        view.set_is_game(subject.replay.is_some());
        let notices = cx.wording.global::<Notices>();
        view.set_note(match subject.replay {
            Some(_) => notices.get_replay_formats(),
            None => notices.get_not_encrypted(),
        });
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
        view.on_submitted(|| change(|this: &mut Self, (), cx| this.submit(cx)));
        Self { view, browser: Browser::default(), subject, is_over_board, awaited: None }
    }

    fn open_again(&mut self, opening: Opening) -> Option<Opening> {
        self.awaited.is_none().then_some(opening)
    }

    fn render(&mut self, (): (), _: &Context) {
        self.view.set_busy(self.awaited.is_some());
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        let Cue::Exported(path, outcome) = cue else { return false };
        if self.awaited.as_ref() != Some(path) {
            return false;
        }
        match outcome {
            Exported::Partly { percent } => {
                self.view.set_share(f32::from(*percent) / 100.0);
                return true;
            }
            Exported::Games(_) | Exported::Replay => {
                if self.is_over_board {
                    mailbox::to_main(ToMain::Toast(cx.wording.global::<Notices>().get_written()));
                }
                mailbox::close::<Self>();
            }
            Exported::Refused => self.view.set_problem(self.view.get_exists()),
            Exported::Failed(failure) => {
                self.view.set_problem(cx.wording.write_failure(failure.cause))
            }
            Exported::Unsuitable(error) => self.view.set_problem(cx.wording.write_refusal(error)),
        }
        self.awaited = None;
        true
    }

    fn close(&mut self) {
        if self.awaited.is_some() {
            send(ToExports::Cancel);
        }
    }
}

impl Export {
    fn submit(&mut self, cx: &Context) {
        if self.awaited.is_some() {
            return;
        }
        let view = &self.view;
        let to = Destination {
            path: self.awaited.insert(file::typed(&view.get_path())).clone(),
            may_replace: view.get_may_replace(),
            has_name: view.get_has_name() && view.get_takes_name(),
        };
        // To tick the box is to confirm the name.
        if let Some(player) = self.subject.unconfirmed().filter(|_| to.has_name) {
            send(ToLibrary::RenamePlayer(player.id, player.name.clone()));
        }
        view.set_problem("".into());
        view.set_share(0.0);
        match self.subject.replay.clone() {
            Some(replay) => send(ToExports::Game { replay, skin: cx.appearance.skin, to }),
            None => send(ToLibrary::Export(to)),
        }
    }
}

/// Only the extension of a format is replaced, since a name such as `45.2s` has none.
fn with_extension(typed: &str, extension: &str) -> String {
    let path = file::typed(typed);
    let is_a_format = |old: &OsStr| {
        ["gif", "evf", "rawvf", "mbf", "abf", ""].iter().any(|it| old.eq_ignore_ascii_case(it))
    };
    let stem =
        if path.extension().is_some_and(is_a_format) { path.with_extension("") } else { path };
    format!("{}.{extension}", stem.display())
}

#[test]
fn choosing_a_format_changes_only_the_extension() {
    for (typed, expected) in
        [("a.b.EVF", "a.b.gif"), ("45.2s", "45.2s.gif"), ("\"best\"", "best.gif")]
    {
        assert_eq!(with_extension(typed, "gif"), expected);
    }
}
