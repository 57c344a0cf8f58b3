//! RAWVF, the text format. It is read as bytes, since only the name may be more than ASCII.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::error::MAX_CELL_PIXELS;
use super::play::{Event, Events, FALSE_WIN, Input, Mode, Recording, UNKNOWN_MODE};
use super::{Likeness, Limit, ReadError, Result, board, name};
use crate::analysis::Replay;
use crate::rules::{Button, Cell, Layout, Status};

/// Cheats that change the rules.
const CHEATS: [&str; 7] =
    ["Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperClick", "SuperFlag"];
/// The other keys that matter.
const KEYS: [&str; 13] = [
    "RawVF_Version",
    "Width",
    "Height",
    "Mines",
    "SquareSize",
    "Marks",
    "QuestionMarks",
    "Mode",
    "Level",
    "Player",
    "Status",
    "Time",
    "Timestamp",
];

/// Without its byte order mark, and no longer in UTF-16.
fn plain(file: &[u8]) -> Cow<'_, [u8]> {
    let encoding = match (Encoding::for_bom(file), file) {
        (Some((encoding, 2)), _) => encoding,
        (Some((_, length)), _) => return file[length..].into(),
        (None, [1..0x80, 0, 1..0x80, 0, 1..0x80, 0, ..]) => UTF_16LE,
        (None, [0, 1..0x80, 0, 1..0x80, 0, 1..0x80, ..]) => UTF_16BE,
        (None, _) => return file.into(),
    };
    encoding.decode(file).0.into_owned().into_bytes().into()
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.split(move |&byte| byte == end).map(<[u8]>::trim_ascii)
}

fn is(text: &[u8], word: &str) -> bool {
    text.eq_ignore_ascii_case(word.as_bytes())
}

fn split(text: &[u8], at: u8) -> Option<(&[u8], &[u8])> {
    let index = text.iter().position(|&byte| byte == at)?;
    Some((&text[..index], &text[index + 1..]))
}

/// The values of the known keys.
struct Header<'a> {
    values: Vec<(&'static str, &'a [u8])>,
    /// Whether the line `Board:` came.
    whole: bool,
}

impl<'a> Header<'a> {
    fn read(lines: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut values = Vec::new();
        for (key, value) in lines.filter_map(|line| split(line, b':')) {
            let key = key.trim_ascii();
            if is(key, "Board") && value.is_empty() {
                return Self { values, whole: true };
            }
            if let Some(&key) = KEYS.iter().chain(&CHEATS).find(|known| is(key, known)) {
                values.retain(|&(other, _)| other != key);
                values.push((key, value.trim_ascii()));
            }
        }
        Self { values, whole: false }
    }

    /// Empty if absent.
    fn get(&self, key: &str) -> &'a [u8] {
        self.values.iter().find(|&&(known, _)| known == key).map_or(&[], |&(_, value)| value)
    }

    fn says(&self, key: &str, words: &[&str]) -> bool {
        words.iter().any(|word| is(self.get(key), word))
    }

    fn number(&self, key: &str) -> Result<i64> {
        digits(self.get(key))
            .ok_or(ReadError::Inconsistent("a size or the number of mines is missing or no number"))
    }

    fn cell(&self) -> Result<u16> {
        let pixels =
            if self.get("SquareSize").is_empty() { 16 } else { self.number("SquareSize")? };
        let pixels = u16::try_from(pixels).ok().filter(|&pixels| pixels <= MAX_CELL_PIXELS);
        pixels.ok_or(ReadError::Beyond(Limit::CellPixels))
    }

    /// Only a notation that states its time zone, as ours does, gives a moment.
    fn ended(&self) -> Option<i64> {
        let time: jiff::Timestamp = str::from_utf8(self.get("Timestamp")).ok()?.parse().ok()?;
        Some(time.as_millisecond())
    }

    fn mode(&self) -> Result<Mode> {
        let is_off = |&cheat: &&str| {
            self.says(cheat, &["", "off", "0"]) || (cheat == "Lives" && self.says(cheat, &["1"]))
        };
        if let Some(cheat) = CHEATS.into_iter().find(|cheat| !is_off(cheat)) {
            return Err(ReadError::UnsupportedMode(cheat));
        }
        if self.says("Level", &["marathon"]) {
            return Err(ReadError::UnsupportedMode("Marathon"));
        }
        match &self.get("Mode").to_ascii_lowercase()[..] {
            b"classic" => Ok(Mode::Standard),
            b"upk" | b"cheat" => Ok(Mode::Practice),
            b"" | b"lucky" | b"density" => Ok(Mode::Other),
            _ => Err(UNKNOWN_MODE),
        }
    }
}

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
    while lines.next_if(|(line, _)| line.is_empty()).is_some() {}
    // A fault in a last line that lacks its line feed is a cut.
    let layout = grid(&header, lines.by_ref().map(|(line, _)| line)).map_err(|error| {
        if lines.peek().is_none() && error == BAD_ROW { ReadError::CutOff } else { error }
    })?;
    let (mut events, mut at, mut closed_as_won) = (Events::default(), Event::ORIGIN, None);
    while let Some((line, number)) = lines.next() {
        match event(line, at) {
            Some(Line::Event(event)) => {
                at = event;
                events.push(event)?;
            }
            Some(Line::End { won }) => closed_as_won = Some(won),
            Some(Line::Other) => {}
            None if lines.peek().is_none() => return Err(ReadError::CutOff),
            None => return Err(ReadError::BadLine(number)),
        }
    }
    let recording = Recording {
        cell: header.cell()?,
        marks: header.says("Marks", &["on"]) || header.says("QuestionMarks", &["on"]),
        mode: header.mode()?,
        player: name::decode(header.get("Player")),
        ..Recording::new(layout, events)
    };
    let (replay, status) = recording.play_out()?;
    let says_won = header.says("Status", &["won"]);
    let goes_on = milliseconds(header.get("Time")).is_some_and(|ms| ms > replay.time_ms.into());
    match (status, closed_as_won) {
        (Status::Won, _) => {}
        // Only the header tells of a cut between two lines.
        (Status::Ready | Status::Playing, None) if says_won || goes_on => {
            return Err(ReadError::CutOff);
        }
        _ if says_won || closed_as_won == Some(true) => return Err(FALSE_WIN),
        // Some converters call every game lost that was not won, so that claim is not checked.
        _ => {}
    }
    Ok(Replay { ended: header.ended(), ..replay })
}

const BAD_ROW: ReadError = ReadError::Inconsistent("the grid does not match the width and height");

fn grid<'a>(header: &Header, mut rows: impl Iterator<Item = &'a [u8]>) -> Result<Layout> {
    let side = |key| u8::try_from(header.number(key)?).map_err(|_| ReadError::Beyond(Limit::Side));
    let size = board::size(side("Width")?, side("Height")?)?;
    let count = usize::try_from(header.number("Mines")?).unwrap_or(usize::MAX);
    let mut mines = Vec::new();
    for y in 0..size.height {
        let row = rows.next().ok_or(ReadError::CutOff)?;
        if row.len() != usize::from(size.width) || !row.iter().all(|byte| b"*0".contains(byte)) {
            return Err(BAD_ROW);
        }
        let columns = (0..size.width).filter(|&x| row[usize::from(x)] == b'*');
        mines.extend(columns.map(|x| Cell::new(x, y)));
    }
    board::layout(size, count, mines.into_iter())
}

enum Line {
    Event(Event),
    End {
        won: bool,
    },
    /// It tells nothing that the mouse events do not.
    Other,
}

/// Nothing if the line makes no sense. `last` is the event before it.
fn event(line: &[u8], last: Event) -> Option<Line> {
    if line.first().is_none_or(u8::is_ascii_alphabetic) {
        return Some(closing(line).unwrap_or(Line::Other));
    }
    let (time, rest) = word(line);
    let (name, rest) = word(rest);
    let ms = milliseconds(time)?;
    let input = match *name {
        [first, second] => match &[first, second].map(|letter| letter.to_ascii_lowercase()) {
            b"mv" => Input::Move,
            b"lc" => Input::Down(Button::Left),
            b"lr" => Input::Up(Button::Left),
            b"rc" => Input::Down(Button::Right),
            b"rr" => Input::Up(Button::Right),
            b"mc" => Input::Down(Button::Middle),
            b"mr" => Input::Up(Button::Middle),
            b"sc" => Input::ShiftLeftDown,
            b"mt" => return Some(Line::Event(Event { input: Input::SwitchMarks, ms, ..last })),
            b"sx" | b"sy" => return Some(Line::Other),
            _ => return None,
        },
        _ if is(name, "start") => return Some(Line::Other),
        _ => return closing(name),
    };
    let (pixels, _) = split(split(rest, b'(')?.1, b')')?;
    let (x, y) = word(pixels.trim_ascii());
    let pixel = |text| i32::try_from(signed(text, digits)?).ok();
    Some(Line::Event(Event { input, ms, x: pixel(x)?, y: pixel(y)? }))
}

fn closing(name: &[u8]) -> Option<Line> {
    let word = ["won", "boom", "lost", "nonstandard"].into_iter().find(|word| is(name, word))?;
    Some(Line::End { won: word == "won" })
}

/// The first word, and what follows the spaces after it.
fn word(text: &[u8]) -> (&[u8], &[u8]) {
    let end = text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len());
    (&text[..end], text[end..].trim_ascii_start())
}

/// At most twelve, which leaves room for arithmetic.
fn digits(text: &[u8]) -> Option<i64> {
    let valid = (1..=12).contains(&text.len()) && text.iter().all(u8::is_ascii_digit);
    valid.then(|| text.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0')))
}

fn signed(text: &[u8], read: impl Fn(&[u8]) -> Option<i64>) -> Option<i64> {
    text.strip_prefix(b"-").map_or_else(|| read(text), |rest| read(rest).map(|number| -number))
}

fn milliseconds(text: &[u8]) -> Option<i64> {
    signed(text, |text| {
        let (seconds, fraction) =
            split(text, b'.').or_else(|| split(text, b',')).unwrap_or((text, b"0"));
        Some(digits(seconds)? * 1000 + digits(fraction)? * 1000 / 10_i64.pow(fraction.len() as u32))
    })
}
