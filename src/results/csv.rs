//! Spreadsheets, and the history as one.

use std::io::{self, Write};

use engine::analysis::Summary;

use super::Label;
use crate::dates::local_time;

/// Without a byte order mark, Excel does not read UTF-8.
pub const CSV_START: &[u8] = "\u{FEFF}".as_bytes();

/// A leading apostrophe keeps a spreadsheet from reading the text as a formula. Where the comma
/// is the decimal mark, spreadsheets begin a new cell after each semicolon too.
pub fn csv_text(text: &str) -> String {
    let guard = |cell: &str| {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

pub fn csv_line(out: &mut impl Write, fields: impl serde::Serialize) -> io::Result<()> {
    // Made in memory, since the `csv` crate would hide a closed pipe inside its own error.
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(256)
        .from_writer(Vec::new());
    csv.serialize(fields)?;
    csv.flush()?;
    out.write_all(csv.get_ref())
}

/// Each game comes with its player's name, and with its label if it was imported.
pub fn write_csv<'a>(
    mut out: impl Write,
    games: impl IntoIterator<Item = (&'a str, &'a Summary, Option<&'a Label>)>,
) -> io::Result<()> {
    out.write_all(CSV_START)?;
    let header = "player,date,board,deal,result,practice,time_ms,bbbv,bbbv_per_second,paused,chord_aid,id,guesses,assisted,daily,origin,clicks,style,program,recorded_by,own,bbbv_solved,share_done,estimated_time_ms,filter,undated";
    write!(out, "{header}\r\n")?;
    for (name, game, label) in games {
        let who = (csv_text(name), local_time(game.ended, "%F %T"));
        let what = (game.board, game.deal, game.result, game.practice);
        let rate = game.bbbv_per_second().map(|rate| format!("{rate:.3}"));
        let notes = (game.paused, game.chord_aid);
        let modes = (game.guesses, game.assisted, game.daily);
        let how = (game.origin, game.handling.map(|it| it.clicks), game.style());
        let program = label.and_then(|label| label.program.as_deref()).map(csv_text);
        let recorded_by = label.and_then(|label| label.recorded_by.as_deref()).map(csv_text);
        let source = (program, recorded_by, label.is_none_or(|label| label.is_own));
        let figures = (game.time_ms, game.bbbv, rate);
        let share = game.share_done().map(|share| format!("{share:.3}"));
        let reach = (game.bbbv_solved(), share, game.estimated_time_ms());
        csv_line(
            &mut out,
            (
                who,
                what,
                figures,
                notes,
                game.id,
                modes,
                how,
                source,
                reach,
                game.filter,
                game.undated,
            ),
        )?;
    }
    out.flush()
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::analysis::Outcome;
    use engine::analysis::{GameId, Handling, Style};
    use engine::rules::{Board, Game, Rules};

    #[test]
    fn names_stay_text_in_a_spreadsheet() {
        let names = ["=1+1", "@x", "-2", "扫雷", "a,\"b\"", "a;=1;b"];
        let game = Summary {
            result: Outcome::Won,
            bbbv: 20,
            solved: None,
            undated: true,
            handling: Some(Handling { clicks: 25, style: Style::Flagged }),
            ..Summary::of(&Game::new(Board::BEGINNER, Rules::default()), GameId(1), 8000, 0)
        };
        let label =
            Label { program: Some("=x".into()), recorded_by: Some("+y".into()), is_own: false };
        let mut bytes = Vec::new();
        write_csv(&mut bytes, names.map(|name| (name, &game, Some(&label)))).unwrap();
        assert!(bytes.starts_with(b"\xEF\xBB\xBFplayer,"));
        let end = format!(
            ",9x9/10,classic,won,false,8000,20,2.500,false,false,{},classic,false,,fresh,25,flagged,'=x,'+y,false,20,1.000,8000,,true\r\n",
            game.id
        );
        assert!(bytes.ends_with(end.as_bytes()));
        let rows: Vec<_> =
            csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap).collect();
        let read: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
        assert_eq!(read, ["'=1+1", "'@x", "'-2", "扫雷", "a,\"b\"", "a;'=1;b"]);
    }

    #[test]
    fn a_loss_ends_with_how_far_it_got_if_that_is_known() {
        let game = Summary::of(&Game::new(Board::BEGINNER, Rules::default()), GameId(1), 8000, 0);
        for (solved, end) in
            [(Some(15), ",true,15,0.750,10667,,false\r\n"), (None, ",true,,,,,false\r\n")]
        {
            let loss = Summary { result: Outcome::Lost, bbbv: 20, solved, ..game };
            let mut bytes = Vec::new();
            write_csv(&mut bytes, [("Ann", &loss, None)]).unwrap();
            assert!(bytes.ends_with(end.as_bytes()), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}
