//! Reading the histories, without ever holding up a game.

use engine::analysis::PlayerId;

use super::{Library, Outcome, Turn};
use crate::app::turn::Lane;
use crate::results::{Reading, Results};

const READS: Lane = Lane::every("history");
const FIGURES: Lane = Lane::every("figures");

/// Takes in one reading.
pub type LateReading = Box<dyn FnOnce(&mut Library, &mut Turn) + Send>;

impl Library {
    pub(in crate::app) fn refresh(&mut self, turn: &mut Turn) {
        self.refresh_then(turn, |_, _| ());
    }

    /// Reads what an import has added, and asks about any names that are new.
    pub(in crate::app) fn refresh_and_ask(&mut self, turn: &mut Turn) {
        self.refresh_then(turn, |library, turn| library.ask_about_new_names(turn));
    }

    /// Reads what a restore has added. A player without games makes way for the backup's last
    /// player. Any other sits down again, to find a saved game that has come.
    pub(in crate::app) fn take_up_restored(
        &mut self,
        last_player: Option<PlayerId>,
        turn: &mut Turn,
    ) {
        let is_newcomer =
            self.history().is_empty() && self.results.recorded_names(self.player.id).is_empty();
        let next = last_player.filter(|_| is_newcomer);
        self.refresh_then(turn, move |library, turn| {
            let player = next.and_then(|id| library.results.player(id)).unwrap_or(&library.player);
            turn.report(Outcome::Reload(player.clone()));
        });
    }

    fn refresh_then(
        &mut self,
        turn: &mut Turn,
        then: impl FnOnce(&mut Self, &mut Turn) + Send + 'static,
    ) {
        let written = self.outbox.last_whole();
        turn.start(READS, move |job| {
            let mut reading = Reading::from(job.storage.read(|reader, notices| {
                reader.read(notices).map_err(|notice| notices.push(notice)).unwrap_or_default()
            }));
            let take_in = move |library: &mut Self, turn: &mut Turn| {
                reading.players.take_if(|_| !library.outbox.were_players_written_by(written));
                library.take_in(reading, turn);
                then(library, turn);
            };
            job.answer(move |library, turn| {
                library.late_readings.push(Box::new(take_in));
                library.take_in_readings(turn);
            });
        });
    }

    /// The first reading only moves in. A later one may have all imported games sorted anew, or
    /// open the question about their names, so it waits until play stops.
    pub(super) fn take_in_readings(&mut self, turn: &mut Turn) {
        if !(turn.facts.is_playing && self.is_loaded) {
            for take_in in std::mem::take(&mut self.late_readings) {
                take_in(self, turn);
            }
        }
    }

    fn take_in(&mut self, reading: Reading, turn: &mut Turn) {
        self.results.merge(reading);
        self.follow_own_player(turn);
        let is_first_time = !std::mem::replace(&mut self.is_loaded, true);
        if is_first_time {
            self.ask_about_new_names(turn);
        }
        turn.report(Outcome::HistoryRead { is_first_time });
    }

    pub(super) fn work_out(&self, work: Box<dyn FnOnce(&Results) + Send>, turn: &mut Turn) {
        let results = self.results.clone();
        turn.start(FIGURES, move |job| {
            work(&results);
            // While the games are shared, adding one would copy them all.
            drop(results);
            job.answer(|_, _| ());
        });
    }
}
