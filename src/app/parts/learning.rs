//! The parts that teach: the analysis board, the puzzles, the path and the study of past games.

use super::Parts;
use crate::app::table::{Practice, Sighting};
use crate::app::turn::Turn;
use crate::app::{Digests, Drills, Editor, Path, Phase, ToViewer, digests, drills, editor, path};
use crate::store::Change;

impl Parts {
    pub(super) fn with_path(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Path, &mut Turn<Path>),
    ) {
        for path::Outcome::Changed(change) in turn.lend(
            self.library.player().id,
            |turn| act(&mut self.path, turn),
            |parts, turn, answer| parts.with_path(turn, answer),
        ) {
            self.library.store(Change::Drill(change), turn.time.now);
        }
    }

    pub(super) fn with_editor(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Editor, &mut Turn<Editor>),
    ) {
        for outcome in turn.lend(
            (),
            |turn| act(&mut self.editor, turn),
            |parts, turn, answer| parts.with_editor(turn, answer),
        ) {
            match outcome {
                editor::Outcome::Showing => {
                    let sighting = Sighting::Position(self.editor.sketch().clone());
                    self.with_guard(turn, |guard, turn| guard.see(Some(sighting), turn));
                }
                editor::Outcome::PlayOn(record) => {
                    self.practise(Practice::From { record, time_ms: 0 }, turn)
                }
            }
        }
    }

    pub(super) fn with_drills(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Drills, &mut Turn<Drills>),
    ) {
        let (library, player) = (&self.library, self.library.player());
        let facts = drills::Facts {
            player,
            played: library.history(),
            imported: library.results().imported(player.id),
            latest: library.latest(),
        };
        for outcome in turn.lend(
            facts,
            |turn| act(&mut self.drills, turn),
            |parts, turn, answer| parts.with_drills(turn, answer),
        ) {
            match outcome {
                drills::Outcome::Changed(it) => {
                    self.library.store(Change::Drill(it), turn.time.now)
                }
                drills::Outcome::Watch { game, entry } => {
                    self.obey(ToViewer::WatchAt { game, entry: Some(entry) }.into(), turn)
                }
            }
        }
    }

    pub(super) fn with_digests(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Digests, &mut Turn<Digests>),
    ) {
        let is_playing = self.table.phase() == Phase::Playing;
        let (player, excuses_fishing) = (self.library.player(), self.library.settings().fishing);
        let facts = digests::Facts { player, is_playing, excuses_fishing };
        turn.lend(
            facts,
            |turn| act(&mut self.digests, turn),
            |parts, turn, answer| parts.with_digests(turn, answer),
        );
    }
}
