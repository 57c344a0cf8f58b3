//! An import, and how far it has got.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Outcome, Transfers, Turn};
use crate::app::turn::{Lane, Worker};
use crate::store::{self, ImportCounts, ImportError, ImportWatcher, Notice};

const IMPORTS: Lane = Lane::every("imports");
/// So many damaged files are named, and the rest only counted.
const MOST_NAMED: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ImportState {
    #[default]
    Idle,
    Running,
    Stopping,
    Stopped,
    Done,
    Failed(Notice),
}

/// The import that is under way, or else the last one.
#[derive(Debug, Default)]
pub struct Import {
    pub state: ImportState,
    pub counts: ImportCounts,
    pub damaged: Vec<(PathBuf, ImportError)>,
    must_stop: Arc<AtomicBool>,
}

impl Import {
    pub fn is_under_way(&self) -> bool {
        matches!(self.state, ImportState::Running | ImportState::Stopping)
    }

    pub(super) fn begin(&mut self, paths: Vec<PathBuf>, turn: &mut Turn) {
        if self.is_under_way() {
            return;
        }
        *self = Self { state: ImportState::Running, ..Self::default() };
        let (player, must_stop) = (turn.facts.player.clone(), self.must_stop.clone());
        let language = turn.facts.settings.language.clone();
        turn.start_or_recover(
            IMPORTS,
            move |job| {
                let watcher = Reporter { job, must_stop, named: Cell::new(0) };
                let locale = store::locale_for_names(&language);
                let ended = job.storage.visit(|folder, notices| {
                    store::import(folder, &player, &paths, &locale, &watcher, notices)
                });
                job.answer(|transfers, turn| transfers.import.end(ended, turn));
            },
            |transfers, turn| {
                transfers.import.stop();
                transfers.import.end(Ok(transfers.import.counts), turn)
            },
        );
    }

    pub(super) fn stop(&mut self) {
        if self.state == ImportState::Running {
            self.state = ImportState::Stopping;
            self.must_stop.store(true, Ordering::Relaxed);
        }
    }

    fn end(&mut self, ended: Result<ImportCounts, Notice>, turn: &mut Turn) {
        self.counts = *ended.as_ref().unwrap_or(&self.counts);
        self.state = match ended {
            Err(notice) => ImportState::Failed(notice),
            Ok(_) if self.state == ImportState::Stopping => ImportState::Stopped,
            Ok(_) => ImportState::Done,
        };
        turn.report(Outcome::Imported);
    }
}

/// Passes an import's news from its job to the window.
struct Reporter<'a> {
    job: &'a Worker<'a, Transfers>,
    must_stop: Arc<AtomicBool>,
    named: Cell<usize>,
}

impl ImportWatcher for Reporter<'_> {
    fn goes_on(&self) -> bool {
        !self.must_stop.load(Ordering::Relaxed)
    }

    fn progress(&self, counts: ImportCounts) {
        self.job.answer(move |transfers, _| transfers.import.counts = counts);
    }

    fn damaged(&self, file: &Path, error: ImportError) {
        if self.named.replace(self.named.get() + 1) < MOST_NAMED {
            let damaged = (file.into(), error);
            self.job.answer(|transfers, _| transfers.import.damaged.push(damaged));
        }
    }
}
