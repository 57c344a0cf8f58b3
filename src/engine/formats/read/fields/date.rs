//! Dates as files state them. AVF and EVF state a game's end, and RMV and MVF its start.

use std::ops::Range;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};

use crate::analysis::Replay;

/// A date outside the years 1990 to 2099 comes from a clock that was never set, or from damage.
const PLAUSIBLE: Range<i64> = 631_152_000_000..4_102_444_800_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stated {
    /// The milliseconds are counted from 1970.
    pub ms: i64,
    /// The date names no zone, and is counted as if it were UTC.
    pub is_local: bool,
}

pub fn dated(mut replay: Replay, ended: Option<Stated>) -> Replay {
    if let Some(source) = &mut replay.source {
        source.has_local_date = ended.is_some_and(|it| it.is_local);
    }
    Replay { ended: ended.map(|it| it.ms), ..replay }
}

pub fn plausible(ms: i64) -> Option<Stated> {
    PLAUSIBLE.contains(&ms).then_some(Stated { ms, is_local: false })
}

/// Works out the end of a game of which only the start is stated.
pub fn after(start: Option<Stated>, time_ms: u32) -> Option<Stated> {
    Some(Stated { is_local: start?.is_local, ..plausible(start?.ms + i64::from(time_ms))? })
}

fn local(time: DateTime) -> Option<Stated> {
    let as_utc = plausible(Offset::UTC.to_timestamp(time).ok()?.as_millisecond())?;
    Some(Stated { is_local: true, ..as_utc })
}

/// Reads ISO 8601, or Unix time in seconds, milliseconds or microseconds.
pub fn written(text: &[u8]) -> Option<Stated> {
    let text = str::from_utf8(text).ok()?;
    match (text.parse::<i64>(), text.parse::<Timestamp>()) {
        // Only one of the units can give a plausible year.
        (Ok(n), _) => [n.saturating_mul(1000), n, n / 1000].into_iter().find_map(plausible),
        (_, Ok(moment)) => plausible(moment.as_millisecond()),
        _ => local(text.parse().ok()?),
    }
}

/// Reads Minesweeper Clone's start of a game. Its release of 2007 may write 0 for the day.
pub fn clone_start(bytes: [u8; 7]) -> Option<Stated> {
    let year = i16::from_be_bytes([bytes[2], bytes[3]]);
    let [month, day, _, _, hour, minute, second] = bytes.map(u8::cast_signed);
    local(DateTime::new(year, month, day, hour, minute, second, 0).ok()?)
}

/// Reads Arbiter's start of a game, such as `5.3.2020.18:04:09:2250`.
pub fn arbiter_start(start: &[u8]) -> Option<Stated> {
    local(arbiter(start)?)
}

/// Arbiter's end of a game, such as `5.18:05:01:7753`, leaves the month and the year to the start.
pub fn arbiter_end(start: &[u8], end: &[u8]) -> Option<Stated> {
    let (day, time) = str::from_utf8(end).ok()?.split_once('.')?;
    let day: i8 = day.parse().ok()?;
    let date = arbiter(start)?.date().series(1.day()).take(31).find(|date| date.day() == day)?;
    local(date.to_datetime(clock(time)?))
}

fn arbiter(text: &[u8]) -> Option<DateTime> {
    let (date, time) = str::from_utf8(text).ok()?.rsplit_once('.')?;
    Some(Date::strptime("%d.%m.%Y", date).ok()?.to_datetime(clock(time)?))
}

fn clock(text: &str) -> Option<Time> {
    let (time, fraction) = text.rsplit_once(':')?;
    // The first digit is the tenths, and the milliseconds follow it in full.
    let ms = fraction.get(1..)?.parse().ok()?;
    Time::strptime("%H:%M:%S", time).ok()?.with().millisecond(ms).build().ok()
}
