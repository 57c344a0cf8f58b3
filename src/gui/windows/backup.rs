//! Backing up, restoring, and bringing back what was deleted.

use markup::{BackupProblem, BackupWindow, ColumnId, Notices};
use slint::{PlatformError, SharedString};

use crate::app::{BackupState, BackupTask, Library, ToTransfers, Transfers};
use crate::dates::{local_time, today};
use crate::gui::desktop::chooser::{Choice, Purpose};
use crate::gui::dialogs::file::{self, Browser};
use crate::gui::lists::Columns;
use crate::gui::mailbox::{self, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::model;
use crate::store::{BackupCounts, BackupError, DAYS_KEPT, Deleted, Namesakes};

struct BackupPane {
    view: BackupWindow,
    browser: Browser,
    shown_state: BackupState,
    shown_deleted: Vec<Deleted>,
    /// The trash was last looked at when the results had this revision.
    listed_at: Option<u64>,
}

pub fn open() {
    mailbox::open::<BackupPane>(());
}

impl Pane for BackupPane {
    type View = BackupWindow;
    type Shows<'a> = (&'a Library, &'a Transfers);
    type Given = ();
    const NEW: fn() -> Result<BackupWindow, PlatformError> = BackupWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((600.0, 420.0));

    fn open(view: BackupWindow, (): (), (_, transfers): Self::Shows<'_>, _: &Context) -> Self {
        view.on_back_up(|| {
            change(|this: &mut Self, _, _| this.back_up(this.view.get_may_replace()))
        });
        view.on_restore(|| change(|this: &mut Self, _, _| this.restore(None)));
        view.on_whose_answered(|is_same| {
            let answer = if is_same { Namesakes::SamePerson } else { Namesakes::DifferentPeople };
            change(move |this: &mut Self, _, _| this.restore(Some(answer)))
        });
        view.on_browse_to_save(|| change(|this: &mut Self, _, _| this.browse(Purpose::Save)));
        view.on_browse_to_open(|| change(|this: &mut Self, _, _| this.browse(Purpose::Open)));
        view.on_bring_back(|| change(|this: &mut Self, _, _| this.bring_back()));
        view.set_days_kept(DAYS_KEPT as i32);
        view.set_path(file::suggested(&format!("surefoot-backup-{}.zip", today())));
        view.invoke_focus_path();
        // How an earlier task ended is no news any more.
        let backups = transfers.backups();
        let shown_state =
            if backups.is_running() { BackupState::Idle } else { backups.state.clone() };
        Self {
            view,
            browser: Browser::default(),
            shown_state,
            shown_deleted: Vec::new(),
            listed_at: None,
        }
    }

    fn render(&mut self, (library, transfers): Self::Shows<'_>, cx: &Context) {
        let (revision, backups) = (library.results().revision(), transfers.backups());
        if self.listed_at.replace(revision) != Some(revision) {
            send(ToTransfers::ListDeleted);
        }
        if self.shown_state != backups.state {
            self.shown_state = backups.state.clone();
            self.show_state(cx);
        }
        if self.shown_deleted != backups.deleted {
            self.shown_deleted = backups.deleted.clone();
            self.show_deleted();
        }
    }
}

impl BackupPane {
    fn back_up(&self, may_replace: bool) {
        send(ToTransfers::BackUp { file: file::typed(&self.view.get_path()), may_replace });
    }

    fn restore(&self, namesakes: Option<Namesakes>) {
        let file = file::typed(&self.view.get_path());
        if file.is_file() {
            send(ToTransfers::Restore { file, namesakes });
        } else {
            self.view.set_problem(self.view.invoke_describe(BackupProblem::Missing, "".into()));
        }
    }

    fn bring_back(&self) {
        if let Some(deleted) = self.shown_deleted.get(self.view.get_current() as usize) {
            send(ToTransfers::BringBack(deleted.clone()));
        }
    }

    fn browse(&mut self, purpose: Purpose) {
        let is_to_save = matches!(purpose, Purpose::Save);
        let from = (self.view.get_chooser_title(), self.view.get_path());
        self.browser.ask(&self.view, purpose, from, move |_, choice| {
            change(move |this: &mut Self, _, cx| match choice {
                Choice::Files(files) => {
                    this.view.set_path(files[0].display().to_string().into());
                    if is_to_save { this.back_up(false) } else { this.restore(None) }
                }
                Choice::NoChooser => {
                    this.view.set_problem(cx.wording.global::<Notices>().get_no_chooser())
                }
                Choice::Cancelled => {}
            })
        });
    }

    fn show_state(&self, cx: &Context) {
        let (view, none) = (&self.view, SharedString::new);
        let (share, news, problem) = match &self.shown_state {
            BackupState::Idle => (0.0, none(), none()),
            BackupState::Running { share, .. } => (*share, view.get_working(), none()),
            BackupState::Ended { result: Err(error), .. } => {
                (0.0, none(), self.describe(error, cx))
            }
            BackupState::Ended { task, result: Ok(BackupCounts { players, played, imported }) } => {
                let [players, played, imported] = [players, played, imported].map(|&n| n as i32);
                let news = match task {
                    BackupTask::BackUp => view.invoke_backed_up(players, played, imported),
                    _ => view.invoke_added(players, played, imported),
                };
                (1.0, news, none())
            }
        };
        view.set_share(share);
        view.set_news(news);
        view.set_problem(problem);
    }

    fn describe(&self, error: &BackupError, cx: &Context) -> SharedString {
        let problem = match error {
            BackupError::NothingStored => BackupProblem::NothingStored,
            BackupError::Exists => BackupProblem::Exists,
            BackupError::NotABackup => BackupProblem::NotABackup,
            BackupError::Damaged => BackupProblem::Damaged,
            BackupError::Newer => BackupProblem::Newer,
            BackupError::Busy => BackupProblem::Busy,
            BackupError::Namesake => BackupProblem::Namesake,
            BackupError::System(failure) => {
                return self
                    .view
                    .invoke_describe(BackupProblem::System, cx.wording.cause(failure.cause));
            }
            BackupError::Folder(notice) => return cx.wording.notice(notice, &[]),
        };
        self.view.invoke_describe(problem, "".into())
    }

    fn show_deleted(&self) {
        let (view, columns) = (&self.view, Columns::of(self.view.get_deleted_columns()));
        view.set_deleted(model(self.shown_deleted.iter().map(|deleted| {
            let what = match deleted {
                Deleted { is_whole_player: true, .. } => view.get_whole_player(),
                Deleted { played: 0, .. } => view.get_imported_games(),
                _ => view.get_played_games(),
            };
            let games = (deleted.played + deleted.imported).to_string().into();
            let until = local_time(deleted.expiry(), "%F").into();
            columns.row(&[
                (ColumnId::Name, deleted.name.as_str().into()),
                (ColumnId::Notes, what),
                (ColumnId::Games, games),
                (ColumnId::Date, until),
            ])
        })));
        view.set_current(if self.shown_deleted.is_empty() { -1 } else { 0 });
    }
}
