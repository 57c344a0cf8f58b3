//! The parts, and which facts each is given with a message.

use std::time::Instant;

use engine::rules::{Dice, Status};

use super::coach::{self, Coach};
use super::effect::Effect;
use super::table::{self, Table};
use super::turn::{Time, Turn};
use super::{
    Cue, Drills, Editor, Ledger, Library, Message, Phase, Picture, Viewer, drills, ledger, viewer,
};

pub struct Parts {
    pub table: Table,
    pub coach: Coach,
    pub library: Library,
    pub viewer: Viewer,
    pub drills: Drills,
    pub editor: Editor,
    pub ledger: Ledger,
}

impl Parts {
    pub(super) fn update(&mut self, message: Message, time: Time, dice: &mut Dice) -> Vec<Effect> {
        let (mut all, Self { table, coach, library, viewer, drills, editor, ledger }) =
            (Vec::new(), self);
        let effects = &mut all;
        match message {
            Message::Library(message) => {
                library.update(message, &mut Turn { time, dice, facts: (), effects })
            }
            Message::Table(message) => {
                let facts = table::Facts { settings: library.settings(), rules: library.rules() };
                table.update(message, &mut Turn { time, dice, facts, effects });
            }
            Message::Coach(message) => {
                let (game, id, phase) = (table.game(), table.id(), table.phase());
                let (cursor, settings) = (table.cursor(), library.settings());
                let facts = coach::Facts { game, id, phase, cursor, settings };
                coach.update(message, &mut Turn { time, dice, facts, effects });
            }
            Message::Viewer(message) => {
                let (player, is_lost) = (library.player(), table.game().status() == Status::Lost);
                let ended = library.last(table.id()).map(|_| table.id());
                let facts = viewer::Facts { results: library.results(), player, ended, is_lost };
                viewer.update(message, &mut Turn { time, dice, facts, effects });
            }
            Message::Editor(message) => {
                editor.update(message, &mut Turn { time, dice, facts: (), effects })
            }
            Message::Ledger(message) => {
                let facts = ledger::Facts {
                    player: library.player(),
                    is_playing: table.phase() == Phase::Playing,
                };
                ledger.update(message, &mut Turn { time, dice, facts, effects });
            }
            Message::Drills(message) => {
                let histories =
                    [library.history(), library.results().imported(library.player().id)];
                let facts = drills::Facts { player: library.player(), histories };
                drills.update(message, &mut Turn { time, dice, facts, effects });
            }
        }
        let is_silent = library.settings().mute || library.settings().volume == 0;
        all.retain(|effect| !(is_silent && matches!(effect, Effect::Cue(Cue::Sound(_)))));
        all
    }

    /// When a tick next has something to do.
    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        let solver = self.coach.next_due().filter(|_| self.table.phase().is_live());
        let all = [
            self.table.next_due(now),
            solver,
            self.library.next_due(),
            self.viewer.next_due(now),
            self.drills.next_due(now),
        ];
        all.into_iter().flatten().min()
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture { table: &self.table, coach: &self.coach, settings: self.library.settings() }
    }
}
