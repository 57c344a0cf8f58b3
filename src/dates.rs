//! Dates by this computer's clock and time zone.

use engine::analysis::Summary;
use engine::rules::Day;

/// Writes a time, given in milliseconds since 1970, in this computer's zone by a `strftime` format.
pub fn local_time(ms: i64, format: &str) -> String {
    let limit = if ms < 0 { jiff::Timestamp::MIN } else { jiff::Timestamp::MAX };
    let time = jiff::Timestamp::from_millisecond(ms).unwrap_or(limit);
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}

/// Writes when a game ended. A date that is only its file's is marked as an estimate.
pub fn date_of(game: &Summary, format: &str) -> String {
    match game.undated {
        true => local_time(game.ended, "≈%F"),
        false => local_time(game.ended, format),
    }
}

/// The time in milliseconds since 1970.
pub fn now() -> i64 {
    let now = jiff::Timestamp::try_from(std::time::SystemTime::now());
    now.unwrap_or(jiff::Timestamp::MAX).as_millisecond()
}

pub fn today() -> Day {
    local_day(now())
}

/// The day in this computer's time zone at so many milliseconds since 1970.
pub fn local_day(ms: i64) -> Day {
    let limit = if ms < 0 { jiff::Timestamp::MIN } else { jiff::Timestamp::MAX };
    let time = jiff::Timestamp::from_millisecond(ms).unwrap_or(limit);
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).date()
}

/// How long after `ms` the next day begins in this computer's time zone.
pub fn until_midnight(ms: i64) -> Option<std::time::Duration> {
    let tomorrow = local_day(ms).tomorrow().ok()?;
    let midnight = jiff::tz::TimeZone::system().to_timestamp(tomorrow.into()).ok()?;
    Some(std::time::Duration::from_millis((midnight.as_millisecond() - ms).try_into().ok()?))
}

/// The moment at which clocks here showed what those in UTC show at `ms`.
pub fn from_local(ms: i64) -> i64 {
    let shown =
        jiff::Timestamp::from_millisecond(ms).map(|at| jiff::tz::Offset::UTC.to_datetime(at));
    let moment = shown.and_then(|shown| jiff::tz::TimeZone::system().to_timestamp(shown));
    moment.map_or(ms, jiff::Timestamp::as_millisecond)
}

/// The first and the last millisecond of a year, a month or a day as people type it, year first.
pub fn typed_period(text: &str) -> Option<(i64, i64)> {
    let parts = text.trim().split(['-', '/', '.', ' ']).filter(|part| !part.is_empty());
    let parts: Vec<i16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let (year, month, day, length) = match parts[..] {
        [year] => (year, 1, 1, jiff::Span::new().years(1)),
        [year, month] => (year, month, 1, jiff::Span::new().months(1)),
        [year, month, day] => (year, month, day, jiff::Span::new().days(1)),
        _ => return None,
    };
    let first = Day::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?;
    let start = |day: Day| {
        Some(jiff::tz::TimeZone::system().to_timestamp(day.into()).ok()?.as_millisecond())
    };
    (year >= 1000).then_some((start(first)?, start(first.checked_add(length).ok()?)? - 1))
}

#[test]
fn a_typed_period_runs_from_its_first_day_to_its_last() {
    let days = |text| {
        typed_period(text)
            .map(|(from, to)| [from, to].map(|ms| local_time(ms, "%F %T")).join(" to "))
    };
    assert_eq!(days(" 2024 ").unwrap(), "2024-01-01 00:00:00 to 2024-12-31 23:59:59");
    assert_eq!(days("2024/2").unwrap(), "2024-02-01 00:00:00 to 2024-02-29 23:59:59");
    assert_eq!(days("2024.07.09.").unwrap(), "2024-07-09 00:00:00 to 2024-07-09 23:59:59");
    assert_eq!(
        ["", "24", "9.7.2024", "2023-02-29", "2024-1-1-1", "9999", "x"].map(days),
        [const { None }; 7]
    );
}

#[test]
fn midnight_is_the_first_moment_of_the_next_day() {
    let (first, last) = typed_period("2024-07-09").unwrap();
    let waits = [first, last].map(|ms| until_midnight(ms).unwrap().as_millis() as i64);
    assert_eq!(waits, [last + 1 - first, 1]);
}
