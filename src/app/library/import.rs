//! How far an import has got.

use std::path::PathBuf;

use super::Turn;
use crate::app::effect::{Effect, Job, Lane};
use crate::app::{ToImport, ToLibrary};
use crate::store::{ImportError, Notice, Player, Tally};

/// So many damaged files are named, and the rest only counted.
const NAMED: usize = 1000;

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

/// The one under way, or the last.
#[derive(Debug, Default)]
pub struct Import {
    pub state: ImportState,
    pub tally: Tally,
    pub damaged: Vec<(PathBuf, ImportError)>,
}

impl Import {
    pub fn is_under_way(&self) -> bool {
        matches!(self.state, ImportState::Running | ImportState::Stopping)
    }

    pub(super) fn update(&mut self, message: ToImport, player: &Player, turn: &mut Turn) {
        match message {
            ToImport::Begin(paths) if !self.is_under_way() => {
                *self = Self { state: ImportState::Running, ..Self::default() };
                turn.start(Job::Import(player.clone(), paths));
            }
            ToImport::Stop if self.state == ImportState::Running => {
                self.state = ImportState::Stopping;
                turn.effects.push(Effect::Cancel(Lane::Import));
            }
            ToImport::Progress(tally) => self.tally = tally,
            ToImport::Damaged(file, error) if self.damaged.len() < NAMED => {
                self.damaged.push((file, error))
            }
            ToImport::Ended(ended) => {
                self.tally = *ended.as_ref().unwrap_or(&self.tally);
                self.state = match ended {
                    Err(notice) => ImportState::Failed(notice),
                    Ok(_) if self.state == ImportState::Stopping => ImportState::Stopped,
                    Ok(_) => ImportState::Done,
                };
                turn.send(ToLibrary::Refresh);
            }
            ToImport::Begin(_) | ToImport::Stop | ToImport::Damaged(..) => {}
        }
    }
}
