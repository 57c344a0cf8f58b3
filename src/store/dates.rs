//! Dates by this computer's clock and time zone.

use crate::rules::Day;

/// Milliseconds since 1970 in this computer's time zone, by a `strftime` format.
pub fn local_time(ms: i64, format: &str) -> String {
    let limit = if ms < 0 { jiff::Timestamp::MIN } else { jiff::Timestamp::MAX };
    let time = jiff::Timestamp::from_millisecond(ms).unwrap_or(limit);
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}

pub fn today() -> Day {
    let now =
        jiff::Timestamp::try_from(std::time::SystemTime::now()).unwrap_or(jiff::Timestamp::MAX);
    now.to_zoned_datetime(jiff::tz::TimeZone::system()).date()
}
