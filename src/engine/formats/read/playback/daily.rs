//! Release 0.1 exported a daily board as an ordinary no-guess game, so only its mines tell.

use jiff::Timestamp;
use jiff::tz::Offset;

use crate::analysis::{Mode, PROGRAM, Replay};
use crate::generate::{daily, deal};
use crate::rules::{Day, Record};

/// Gives a daily board from release 0.1 the mode that an export of one has now.
pub fn mark(replay: &mut Replay) {
    if let Some(source) = &mut replay.source
        && source.mode == Some(Mode::NoGuess)
        && source.program.as_ref().is_some_and(|program| program.starts_with(PROGRAM))
        && let Some(Ok(ended)) = replay.ended.map(Timestamp::from_millisecond)
    {
        // The player's time zone is unknown.
        let day = Offset::UTC.to_datetime(ended).date();
        let days = [Ok(day), day.yesterday(), day.tomorrow()];
        if days.into_iter().flatten().any(|day| is_board_of(day, &replay.record)) {
            source.mode = Some(Mode::Upk);
        }
    }
}

fn is_board_of(day: Day, record: &Record) -> bool {
    let dealt = daily::recipe(day, record.board).and_then(|recipe| deal(&recipe, &|| true).ok());
    dealt.is_some_and(|dealt| Some(dealt.layout) == record.layout)
}
