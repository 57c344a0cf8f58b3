//! Dates as files state them, in milliseconds since 1970. A time without a zone is taken as UTC.

use std::ops::Range;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};

/// The years 1990 to 2099. Any other comes from a clock that was never set, or from damage.
const PLAUSIBLE: Range<i64> = 631_152_000_000..4_102_444_800_000;

pub fn plausible(ms: i64) -> Option<i64> {
    PLAUSIBLE.contains(&ms).then_some(ms)
}

/// The end of a game of which only the start is stated.
pub fn after(start: Option<i64>, time_ms: u32) -> Option<i64> {
    plausible(start? + i64::from(time_ms))
}

fn utc(time: DateTime) -> Option<i64> {
    plausible(Offset::UTC.to_timestamp(time).ok()?.as_millisecond())
}

/// Unix time in seconds, milliseconds or microseconds, or ISO 8601.
pub fn written(text: &[u8]) -> Option<i64> {
    let text = str::from_utf8(text).ok()?;
    match (text.parse::<i64>(), text.parse::<Timestamp>()) {
        // Only one of the units can give a plausible year.
        (Ok(n), _) => [n.saturating_mul(1000), n, n / 1000].into_iter().find_map(plausible),
        (_, Ok(moment)) => plausible(moment.as_millisecond()),
        _ => utc(text.parse().ok()?),
    }
}

/// Minesweeper Clone's start of a game. Its release of 2007 may write 0 for the day.
pub fn clone_start(bytes: [u8; 7]) -> Option<i64> {
    let year = i16::from_be_bytes([bytes[2], bytes[3]]);
    let [month, day, _, _, hour, minute, second] = bytes.map(u8::cast_signed);
    utc(DateTime::new(year, month, day, hour, minute, second, 0).ok()?)
}

/// Arbiter's start of a game, such as `5.3.2020.18:04:09:2250`.
pub fn arbiter_start(start: &[u8]) -> Option<i64> {
    utc(arbiter(start)?)
}

/// Its end, such as `5.18:05:01:7753`, leaves the month and the year to the start.
pub fn arbiter_end(start: &[u8], end: &[u8]) -> Option<i64> {
    let (day, time) = str::from_utf8(end).ok()?.split_once('.')?;
    let day: i8 = day.parse().ok()?;
    let date = arbiter(start)?.date().series(1.day()).take(31).find(|date| date.day() == day)?;
    utc(date.to_datetime(clock(time)?))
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
