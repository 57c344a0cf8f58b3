//! Reading the histories, without ever holding up a game.

use engine::analysis::PlayerId;

use super::{Library, Outcome, Turn};
use crate::app::turn::Lane;
use crate::results::{Reading, Results};

const READS: Lane = Lane::every("history");
const FIGURES: Lane = Lane::every("figures");

/// Takes in one reading.
pub type LateReading = Box<dyn FnOnce(&mut Library, &mut Turn) + Send>;

pub fn refresh(library: &mut Library, turn: &mut Turn) {
    refresh_then(library, turn, |_, _| ());
}

/// Reads what an import has added, and asks about any names that are new.
pub fn refresh_and_ask(library: &mut Library, turn: &mut Turn) {
    refresh_then(library, turn, |library, turn| library.ask_about_new_names(turn));
}

/// Reads what a restore has added. A player without games makes way for the backup's last
/// player. Any other sits down again, to find a saved game that has come.
pub fn take_up_restored(library: &mut Library, last_player: Option<PlayerId>, turn: &mut Turn) {
    let is_newcomer = library.history().is_empty()
        && library.results.recorded_names(library.player.id).is_empty();
    let next = last_player.filter(|_| is_newcomer);
    refresh_then(library, turn, move |library, turn| {
        let player = next.and_then(|id| library.results.player(id)).unwrap_or(&library.player);
        turn.report(Outcome::Reload(player.clone()));
    });
}

fn refresh_then(
    library: &mut Library,
    turn: &mut Turn,
    then: impl FnOnce(&mut Library, &mut Turn) + Send + 'static,
) {
    let written = library.outbox.last_whole();
    turn.start(READS, move |job| {
        let mut reading = Reading::from(job.storage.read(|reader, notices| {
            reader.read(notices).map_err(|notice| notices.push(notice)).unwrap_or_default()
        }));
        let late = move |library: &mut Library, turn: &mut Turn| {
            reading.players.take_if(|_| !library.outbox.were_players_written_by(written));
            take_in(library, reading, turn);
            then(library, turn);
        };
        job.answer(move |library, turn| {
            library.late_readings.push(Box::new(late));
            take_in_late(library, turn);
        });
    });
}

/// The first reading only moves in. A later one may have all imported games sorted anew, or
/// open the question about their names, so it waits until play stops.
pub(super) fn take_in_late(library: &mut Library, turn: &mut Turn) {
    if !(turn.facts.is_playing && library.is_loaded) {
        for late in std::mem::take(&mut library.late_readings) {
            late(library, turn);
        }
    }
}

fn take_in(library: &mut Library, reading: Reading, turn: &mut Turn) {
    library.results.merge(reading);
    library.follow_own_player(turn);
    let is_first_time = !std::mem::replace(&mut library.is_loaded, true);
    if is_first_time {
        library.ask_about_new_names(turn);
    }
    turn.report(Outcome::HistoryRead { is_first_time });
}

pub(super) fn work_out(library: &Library, work: Box<dyn FnOnce(&Results) + Send>, turn: &mut Turn) {
    let results = library.results.clone();
    turn.start(FIGURES, move |job| {
        work(&results);
        // While the games are shared, adding one would copy them all.
        drop(results);
        job.answer(|_, _| ());
    });
}
