//! The history as a spreadsheet.

use std::io::{self, Write};

use super::Name;
use crate::analysis::Summary;

/// Milliseconds since 1970 in this computer's time zone, by a `strftime` format.
pub fn local_time(ms: i64, format: &str) -> String {
    let time = jiff::Timestamp::from_millisecond(ms).unwrap_or_default();
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}

/// A leading apostrophe keeps a spreadsheet from reading the text as a formula.
fn as_text(text: &str) -> String {
    let guard =
        if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
    format!("{guard}{text}")
}

pub fn write_csv<'a>(
    mut out: impl Write,
    games: impl IntoIterator<Item = (&'a Name, &'a Summary)>,
) -> io::Result<()> {
    // Without a byte order mark, Excel does not read UTF-8.
    out.write_all("\u{FEFF}".as_bytes())?;
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    // The kind of error must survive, for a closed pipe to end quietly.
    let unwrapped = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let header =
        "player,date,board,deal,result,practice,time_ms,bbbv,bbbv_per_second,paused,chord_aid";
    csv.write_record(header.split(',')).map_err(unwrapped)?;
    for (name, game) in games {
        let who = (as_text(name.as_str()), local_time(game.ended, "%F %T"));
        let what = (game.board, game.deal, game.result, game.practice);
        let rate = game.bbbv_per_second().map(|rate| format!("{rate:.3}"));
        csv.serialize((who, what, game.time_ms, game.bbbv, rate, game.paused, game.chord_aid))
            .map_err(unwrapped)?;
    }
    csv.flush()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Outcome;
    use crate::analysis::tests::history;

    #[test]
    fn names_stay_text_in_a_spreadsheet() {
        let names =
            ["=1+1", "@x", "-2", "扫雷", "a,\"b\""].map(|name| name.parse::<Name>().unwrap());
        let game = history(&[(Outcome::Won, 8000)])[0];
        let mut bytes = Vec::new();
        write_csv(&mut bytes, names.iter().map(|name| (name, &game))).unwrap();
        assert!(bytes.starts_with(b"\xEF\xBB\xBFplayer,"));
        assert!(bytes.ends_with(b",9x9/10,classic,won,false,8000,20,2.500,false,false\r\n"));
        let rows: Vec<_> =
            csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap).collect();
        let read: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
        assert_eq!(read, ["'=1+1", "'@x", "'-2", "扫雷", "a,\"b\""]);
    }
}
