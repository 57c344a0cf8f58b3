//! The options before the grid.

use super::text::{digits, is, split};
use crate::analysis::{Mode, PROGRAM};
use crate::formats::notes::{DEAL, FILTER, GUESSES, read_filter};
use crate::formats::read::error::MAX_CELL_PIXELS;
use crate::formats::read::fields::{date, name};
use crate::formats::read::playback::aids::Aids;
use crate::formats::read::replays::evf::METASWEEPER;
use crate::formats::read::{Inconsistency, Limit, ReadError, Result, UnsupportedMode};
use crate::rules::{BoardFilter, Deal, Guesses};

/// Only these keys are read, since the others only describe the game.
const KEYS: &str = "RawVF_Version Program Version Player Timestamp Level Width Height Mines \
    SquareSize Marks QuestionMarks Mode Deal Guesses Filter Official Fair Comforts Status Time \
    SuperClick DestructiveOpenings SuperFlag Autoflag Lawnmower ElmarTechnique NonoMouse Lives";
/// These words are from the names of programs that record in another format.
const CONVERTED_FROM: [&str; 6] =
    [PROGRAM, METASWEEPER, "Arbiter", "Vienna", "Minesweeper Clone", "Minesweeper X"];
const ON: &[&str] = &["on", "yes", "true", "1"];
const OFF: &[&str] = &["off", "no", "false", "0"];

/// A header holds the values of the known keys.
pub struct Header<'a> {
    pub values: Vec<(&'static str, &'a [u8])>,
    /// The header is whole if the line `Board:` came.
    pub whole: bool,
}

impl<'a> Header<'a> {
    pub fn read(lines: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut values = Vec::new();
        for (key, value) in lines.filter_map(|line| split(line, b':')) {
            let key = key.trim_ascii();
            if is(key, "Board") && value.is_empty() {
                return Self { values, whole: true };
            }
            if let Some(key) = KEYS.split(' ').find(|known| is(key, known)) {
                values.retain(|&(other, _)| other != key);
                values.push((key, value.trim_ascii()));
            }
        }
        Self { values, whole: false }
    }

    /// Returns the key's value, which is empty if the key is absent.
    pub fn get(&self, key: &str) -> &'a [u8] {
        self.values.iter().find(|&&(known, _)| known == key).map_or(&[], |&(_, value)| value)
    }

    pub fn says(&self, key: &str, words: &[&str]) -> bool {
        words.iter().any(|word| is(self.get(key), word))
    }

    pub fn number(&self, key: &str) -> Result<i64> {
        digits(self.get(key)).ok_or(ReadError::Inconsistent(Inconsistency::BadNumber))
    }

    pub fn cell(&self) -> Result<u16> {
        let pixels =
            if self.get("SquareSize").is_empty() { 16 } else { self.number("SquareSize")? };
        let pixels = u16::try_from(pixels).ok().filter(|&pixels| pixels <= MAX_CELL_PIXELS);
        pixels.ok_or(ReadError::Beyond(Limit::CellPixels))
    }

    /// In Arbiter's notation the timestamp is of the start.
    pub fn ended(&self, time_ms: u32) -> Option<date::Stated> {
        let text = self.get("Timestamp");
        date::written(text).or_else(|| date::after(date::arbiter_start(text), time_ms))
    }

    pub fn program(&self) -> Option<String> {
        let program = name::program(self.get("Program"))?;
        match name::program(self.get("Version")) {
            Some(version) if !program.ends_with(&version) => Some(format!("{program} {version}")),
            _ => Some(program),
        }
    }

    pub fn is_copy(&self) -> bool {
        self.program().is_some_and(|name| CONVERTED_FROM.iter().any(|word| name.contains(word)))
    }

    /// Release 0.1 had no key `Fair`, and denied `Official` in its place.
    pub fn is_unfair(&self) -> bool {
        self.denies("Fair") || (self.denies("Official") && !self.says("Fair", ON))
    }

    pub fn deal(&self) -> Deal {
        DEAL.read_word(self.get(DEAL.key)).unwrap_or_default()
    }

    pub fn guesses(&self) -> Guesses {
        GUESSES.read_word(self.get(GUESSES.key)).unwrap_or_default()
    }

    pub fn filter(&self) -> Option<BoardFilter> {
        read_filter(self.get(FILTER))
    }

    fn denies(&self, key: &str) -> bool {
        self.says(key, OFF)
    }

    pub fn is_on(&self, key: &str) -> Result<bool> {
        let on = self.says(key, ON);
        let known = on || self.denies(key) || self.get(key).is_empty();
        known.then_some(on).ok_or(ReadError::Inconsistent(Inconsistency::BadOption))
    }

    pub fn aids(&self) -> Result<Aids> {
        let one_life = self.get("Lives").is_empty() || self.denies("Lives");
        let lives = if one_life { Some(1) } else { digits(self.get("Lives")) };
        let lives = lives.ok_or(ReadError::Inconsistent(Inconsistency::BadLives))?;
        Ok(Aids {
            super_click: self.is_on("SuperClick")?,
            destructive_openings: self.is_on("DestructiveOpenings")?,
            super_flag: self.is_on("SuperFlag")?,
            autoflag: self.is_on("Autoflag")?,
            lawnmower: self.is_on("Lawnmower")?,
            elmar: self.is_on("ElmarTechnique")?,
            nono: self.is_on("NonoMouse")?,
            spare_lives: usize::try_from(lives).unwrap_or(usize::MAX).saturating_sub(1),
        })
    }

    pub fn mode(&self) -> Result<Option<Mode>> {
        if self.says("Level", &["marathon"]) {
            return Err(ReadError::UnsupportedMode(UnsupportedMode::Marathon));
        }
        let mut word = self.get("Mode").to_ascii_lowercase();
        word.retain(|byte| !b" -_".contains(byte));
        Ok(Some(match &word[..] {
            _ if self.aids()?.are_cheats() => Mode::Cheat,
            b"" => return Ok(None),
            b"classic" => Mode::Classic,
            b"noguess" | b"ng" => Mode::NoGuess,
            // "Lucky" is also the nearest word for three of our modes, which our notes tell apart.
            b"lucky" => match (self.guesses(), self.deal()) {
                (Guesses::Forgiving, _) => Mode::Forgiving,
                (Guesses::Strict, _) => Mode::Strict,
                (Guesses::Classic, Deal::Opening) => Mode::Opening,
                (Guesses::Classic, _) => Mode::Lucky,
            },
            b"density" => Mode::Density,
            b"pvp" => Mode::Pvp,
            b"upk" => Mode::Upk,
            b"cheat" => Mode::Cheat,
            _ => return Err(ReadError::UnsupportedMode(UnsupportedMode::Unknown)),
        }))
    }
}
