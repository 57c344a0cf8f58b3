//! The window that imports other programs' games.

use std::path::PathBuf;
use std::rc::Rc;

use markup::{ImportStage, ImportWindow, Notices, Row, WindowName};
use slint::{Model, PlatformError, SharedString, VecModel};

use crate::app::{Cue, Import, ImportState, Library, ToTransfers, Transfers};
use crate::gui::command::Command;
use crate::gui::desktop::chooser::{Choice, Purpose};
use crate::gui::dialogs::file::{self, Browser};
use crate::gui::dialogs::names::NamesPane;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording;

pub struct ImportPane {
    view: ImportWindow,
    browser: Browser,
    /// The files and folders that were chosen or dropped.
    chosen: Vec<PathBuf>,
    /// The text that stands for them in the field.
    chosen_text: SharedString,
    /// An import that an earlier window began is not shown in this one.
    has_begun: bool,
    drawn: LastDrawn<ImportState>,
    refusals: Rc<VecModel<Row>>,
    reasons: Rc<VecModel<SharedString>>,
}

pub fn open() {
    mailbox::open::<ImportPane>(None);
}

impl Pane for ImportPane {
    type View = ImportWindow;
    type Shows<'a> = (&'a Library, &'a Transfers);
    /// A file or folder that was dropped on the main window.
    type Given = Option<PathBuf>;
    const NEW: fn() -> Result<ImportWindow, PlatformError> = ImportWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((560.0, 420.0));

    fn open(view: ImportWindow, dropped: Self::Given, _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_browse(|is_for_a_folder| {
            let purpose = if is_for_a_folder { Purpose::Folder } else { Purpose::Several };
            change(move |this: &mut Self, _, _| this.browse(purpose));
        });
        view.on_begin(|| {
            change(|this: &mut Self, (_, transfers), _| this.begin(transfers.import()))
        });
        view.on_stop(|| send(ToTransfers::StopImport));
        view.on_show_names(|| mailbox::open_over::<Self, NamesPane>(()));
        view.on_show_games(|| {
            mailbox::post(Request::Command(Command::Show(WindowName::Statistics)))
        });
        let mut this = Self {
            view,
            browser: Browser::default(),
            chosen: Vec::new(),
            chosen_text: SharedString::new(),
            has_begun: false,
            drawn: LastDrawn::default(),
            refusals: Rc::default(),
            reasons: Rc::default(),
        };
        this.view.set_reasons(this.reasons.clone().into());
        this.view.set_refusals(this.refusals.clone().into());
        this.choose(dropped.into_iter().collect());
        this
    }

    fn open_again(&mut self, dropped: Self::Given) -> Option<Self::Given> {
        let earlier = self.chosen.iter().filter(|_| self.view.get_path() == self.chosen_text);
        self.choose(earlier.cloned().chain([dropped?]).collect());
        None
    }

    fn render(&mut self, (library, transfers): Self::Shows<'_>, cx: &Context) {
        let (view, Import { state, counts, damaged, .. }) = (&self.view, transfers.import());
        view.set_player(library.player().name.as_str().into());
        view.set_uncounted(library.results().imported_from_others(library.player().id).len() as i32);
        view.set_has_names(!library.results().recorded_names(library.player().id).is_empty());
        if !self.has_begun {
            return;
        }
        if self.drawn.update(state.clone())
            && let ImportState::Failed(notice) = state
        {
            view.set_problem(cx.wording.notice(notice, &[]));
        }
        view.set_stage(match state {
            ImportState::Idle => ImportStage::Idle,
            ImportState::Running | ImportState::Stopping => ImportStage::Running,
            ImportState::Stopped | ImportState::Failed(_) => ImportStage::Stopped,
            ImportState::Done => ImportStage::Done,
        });
        view.set_share(if *state == ImportState::Done { 1.0 } else { counts.share });
        view.set_imported(counts.imported as i32);
        view.set_known(counts.known as i32);
        view.set_passed_over(counts.passed_over as i32);
        view.set_damaged(counts.damaged as i32);
        for (path, error) in damaged.iter().skip(self.refusals.row_count()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            self.reasons.push(cx.wording.refusal(path, error));
            self.refusals.push(wording::row([name.as_ref()], false));
        }
    }

    fn hear(&mut self, cue: &Cue, _: &Context) -> bool {
        if *cue == Cue::AskAboutNames {
            mailbox::open_over::<Self, NamesPane>(());
        }
        *cue == Cue::AskAboutNames
    }

    fn close(&mut self) {
        send(ToTransfers::StopImport);
    }
}

impl ImportPane {
    fn choose(&mut self, paths: Vec<PathBuf>) {
        let first = paths.first().map(|path| path.display().to_string()).unwrap_or_default().into();
        let text = match paths.len() {
            0 | 1 => first,
            count => self.view.invoke_several(first, count as i32 - 1),
        };
        self.view.set_path(text.clone());
        self.view.set_problem("".into());
        self.view.invoke_focus_path();
        self.chosen = paths;
        self.chosen_text = text;
    }

    fn browse(&mut self, purpose: Purpose) {
        let from = (self.view.get_chooser_title(), self.view.get_path());
        self.browser.ask(&self.view, purpose, from, |_, choice| {
            change(|this: &mut Self, _, cx| match choice {
                Choice::Files(paths) => this.choose(paths),
                Choice::NoChooser => {
                    this.view.set_problem(cx.wording.global::<Notices>().get_no_chooser())
                }
                Choice::Cancelled => {}
            })
        });
    }

    fn begin(&mut self, import: &Import) {
        let text = self.view.get_path();
        let paths = if text == self.chosen_text && !self.chosen.is_empty() {
            self.chosen.clone()
        } else {
            vec![file::typed(&text)]
        };
        if !paths.iter().all(|path| path.exists()) {
            self.view.set_problem(self.view.get_missing());
        } else if !import.is_under_way() {
            self.view.set_problem("".into());
            self.refusals.clear();
            self.reasons.clear();
            self.drawn.forget();
            self.has_begun = true;
            send(ToTransfers::Import(paths));
        }
    }
}
