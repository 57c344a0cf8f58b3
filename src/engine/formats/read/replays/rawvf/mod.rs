//! RAWVF, the text format. It is read as bytes, since only the name may be more than ASCII.

mod events;
mod header;
mod text;

use std::iter::Peekable;

use crate::analysis::{Mode, Replay};
use crate::formats::notes::{COMFORTS, read_comforts};
use crate::formats::read::fields::{board, date, name};
use crate::formats::read::playback::event::{MouseEvent, MouseEvents};
use crate::formats::read::playback::play::Recording;
use crate::formats::read::{Inconsistency, Likeness, Limit, ReadError, Result};
use crate::rules::{Cell, Layout, Status};
use events::{EventLine, event};
use header::Header;
use text::{is, lines, milliseconds, plain};

pub fn likeness(file: &[u8]) -> Likeness {
    let header = |text: &[u8]| {
        let Header { values, whole } = Header::read(lines(text));
        let signed = values.iter().any(|&(key, _)| key == "RawVF_Version");
        Likeness::of(whole || !values.is_empty(), || signed || (whole && !values.is_empty()))
    };
    header(&plain(file))
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let text = plain(file);
    let mut lines = lines(&text).zip(1..).peekable();
    let header = Header::read(lines.by_ref().map(|(line, _)| line));
    if !header.whole {
        return Err(ReadError::CutOff);
    }
    let mode = header.mode()?;
    let layout = grid(&header, &mut lines)?;
    let (mut events, mut at, mut closed_as_won) =
        (MouseEvents::default(), MouseEvent::ORIGIN, None);
    while let Some((line, number)) = lines.next() {
        match event(line, at) {
            Some(EventLine::Mouse(event)) => {
                at = event;
                events.push(event)?;
            }
            Some(EventLine::End { won }) => closed_as_won = Some(won),
            Some(EventLine::NewMines(mode)) => return Err(ReadError::UnsupportedMode(mode)),
            Some(EventLine::Other) => {}
            None if lines.peek().is_none() => return Err(ReadError::CutOff),
            None => return Err(ReadError::BadLine(number)),
        }
    }
    let recording = Recording {
        cell: header.cell()?,
        marks: header.is_on("Marks")? || header.is_on("QuestionMarks")?,
        mode,
        deal: header.deal(),
        guesses: header.guesses(),
        filter: header.filter(),
        aids: header.aids()?,
        program: header.program(),
        unfair: header.is_unfair(),
        comforts: read_comforts(header.get(COMFORTS)),
        copy: header.is_copy(),
        player: name::kept(header.get("Player")),
        ..Recording::new(layout, events)
    };
    let (mut replay, status) = recording.play_out()?;
    let says_won = header.says("Status", &["won"]);
    let goes_on = milliseconds(header.get("Time")).is_some_and(|ms| ms > replay.time_ms.into());
    match (status, closed_as_won) {
        (Status::Won, _) => {}
        // The opponent may end a race, either way.
        _ if mode == Some(Mode::Pvp) => {}
        // Only the header tells of a cut between two lines.
        (Status::Ready | Status::Playing, None) if says_won || goes_on => {
            return Err(ReadError::CutOff);
        }
        _ if says_won || closed_as_won == Some(true) => return Err(Inconsistency::FalseWin.into()),
        // Some converters call every game lost that was not won, so that claim is not checked.
        _ => {}
    }
    if let Some(source) = &mut replay.source {
        let has_an_end = closed_as_won.is_some() || milliseconds(header.get("Time")).is_some();
        source.may_be_cut_off = !status.is_over() && !has_an_end && mode != Some(Mode::Pvp);
    }
    let ended = header.ended(replay.time_ms);
    Ok(date::dated(replay, ended))
}

/// Blank lines and spaces between cells do not matter.
fn grid<'a>(
    header: &Header,
    lines: &mut Peekable<impl Iterator<Item = (&'a [u8], usize)>>,
) -> Result<Layout> {
    let side = |key| u8::try_from(header.number(key)?).map_err(|_| ReadError::Beyond(Limit::Side));
    let size = board::size(side("Width")?, side("Height")?)?;
    let count = usize::try_from(header.number("Mines")?).unwrap_or(usize::MAX);
    let cells = |line: &[u8]| -> Option<Vec<bool>> {
        let symbols = line.iter().filter(|byte| !byte.is_ascii_whitespace());
        symbols.map(|s| b"*Xx0.".contains(s).then(|| b"*Xx".contains(s))).collect()
    };
    let mut mines = Vec::new();
    for y in 0..size.height {
        let (line, _) = lines.find(|(line, _)| !line.is_empty()).ok_or(ReadError::CutOff)?;
        let fault = match cells(line) {
            Some(row) if row.len() == usize::from(size.width) => {
                let columns = (0..size.width).filter(|&x| row[usize::from(x)]);
                mines.extend(columns.map(|x| Cell::new(x, y)));
                continue;
            }
            // A fault in a last line that lacks its line feed is a cut.
            _ if lines.peek().is_none() => return Err(ReadError::CutOff),
            Some(_) => Inconsistency::RowWidthDiffers,
            None if is(line, "Events:") || line.ends_with(b")") => Inconsistency::TooFewRows,
            None => Inconsistency::BadGridSign,
        };
        return Err(ReadError::Inconsistent(fault));
    }
    while lines.next_if(|(line, _)| line.is_empty()).is_some() {}
    // The start of a time, such as 0.00, looks like a row too, but only at a cut.
    if lines.next_if(|(line, _)| cells(line).is_some()).is_some() {
        let surplus = ReadError::Inconsistent(Inconsistency::TooManyRows);
        return Err(lines.peek().map_or(ReadError::CutOff, |_| surplus));
    }
    board::layout(size, count, mines.into_iter())
}
