//! `settings.json`: the options, which hold nothing personal and are stored in plain text.

use std::io;
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Notice, files};
use crate::analysis::Id;
use crate::rules::{Board, Deal, Grade, Rules};

const FILE: &str = "settings.json";
const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skin {
    #[default]
    Classic,
    Blue,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "system")]
    System,
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh_CN")]
    Chinese,
}

/// The size of a cell, as a multiple of the classic 16 pixels.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub struct Zoom(f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the zoom must be a number from 0.75 to 8")]
pub struct ZoomError;

impl Zoom {
    pub const LEAST: Self = Self(0.75);
    pub const MOST: Self = Self(8.0);

    /// The nearest zoom that is allowed.
    pub fn nearest(factor: f32) -> Self {
        Self(factor.clamp(Self::LEAST.0, Self::MOST.0))
    }

    pub fn factor(self) -> f32 {
        self.0
    }
}

impl TryFrom<f32> for Zoom {
    type Error = ZoomError;

    fn try_from(factor: f32) -> Result<Self, ZoomError> {
        (Self::LEAST.0..=Self::MOST.0).contains(&factor).then_some(Self(factor)).ok_or(ZoomError)
    }
}

impl FromStr for Zoom {
    type Err = ZoomError;

    fn from_str(text: &str) -> Result<Self, ZoomError> {
        text.trim().replace(',', ".").parse::<f32>().map_err(|_| ZoomError)?.try_into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u64,
    /// Who played last.
    pub player: Option<Id>,
    pub board: Board,
    /// Absent until the first window has chosen one to suit its monitor.
    pub zoom: Option<Zoom>,
    pub skin: Skin,
    pub language: Language,
    pub marks: bool,
    pub opening: bool,
    pub no_guess: bool,
    pub grade: Option<Grade>,
    /// The player has been told that help costs the score.
    pub warned_of_help: bool,
    pub click_chords: bool,
    pub wheel_flags: bool,
    pub win_by_flags: bool,
    pub win_dialog: bool,
    /// The line after a loss.
    pub verdict: bool,
    /// The side panel with the time and the clicks.
    pub panel: bool,
    pub mute: bool,
    pub tick: bool,
    /// In percent.
    pub volume: u8,
    /// Options that a later release added go back into the file as they came.
    #[serde(flatten)]
    unknown: serde_json::Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            player: None,
            board: Board::BEGINNER,
            zoom: None,
            skin: Skin::Classic,
            language: Language::System,
            marks: false,
            opening: false,
            no_guess: false,
            grade: None,
            warned_of_help: false,
            click_chords: false,
            wheel_flags: false,
            win_by_flags: false,
            win_dialog: true,
            verdict: true,
            panel: false,
            mute: false,
            tick: false,
            volume: 75,
            unknown: serde_json::Map::new(),
        }
    }
}

impl Settings {
    pub fn rules(&self) -> Rules {
        Rules {
            deal: Deal::chosen(self.no_guess, self.opening),
            grade: self.grade.filter(|_| self.no_guess),
            marks: self.marks,
            win_by_flags: self.win_by_flags,
        }
    }

    /// The settings in `folder`; the defaults if it has none.
    pub(super) fn load(folder: &Path) -> Result<Self, Notice> {
        let file = folder.join(FILE);
        let unreadable = |error| Notice::unreadable(&file, &error);
        let Some(bytes) = files::read(&file, MOST_BYTES).map_err(unreadable)? else {
            return Ok(Self::default());
        };
        // Some Windows editors put a byte order mark first.
        let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes);
        let value: Value = serde_json::from_slice(text).unwrap_or_default();
        if value["version"].as_u64().is_some_and(|version| version > VERSION) {
            return Err(Notice::Newer { file });
        }
        match Self::deserialize(value) {
            Ok(settings) if settings.volume <= 100 => Ok(settings),
            _ => Err(files::set_aside(&file)),
        }
    }

    pub(super) fn save(&self, folder: &Path) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        files::replace(&folder.join(FILE), (serde_json::to_string_pretty(self)? + "\n").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn load(text: &[u8]) -> (tempfile::TempDir, Result<Settings, Notice>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), text).unwrap();
        let loaded = Settings::load(folder.path());
        (folder, loaded)
    }

    #[test]
    fn an_edited_file_is_read_and_its_unknown_options_survive() {
        let (folder, loaded) = load(b"\xEF\xBB\xBF{\r\n\"board\": \"Expert\", \"later\": [1]}\r\n");
        let settings = loaded.unwrap();
        assert_eq!((settings.board, settings.win_dialog), (Board::EXPERT, true));
        settings.save(folder.path()).unwrap();
        assert_eq!(Settings::load(folder.path()).unwrap().unknown["later"][0], 1);
    }

    #[test]
    fn a_damaged_file_is_set_aside_whole() {
        let texts: [&[u8]; 7] = [
            b"",
            b"{\"skin\": \"da",
            b"\xFF\x00",
            b"[]",
            b"{\"board\": \"9x9/81\"}",
            b"{\"zoom\": 1e9}",
            b"{\"volume\": 101}",
        ];
        for text in texts {
            let (folder, loaded) = load(text);
            let Err(Notice::SetAside { kept, .. }) = loaded else { panic!("{text:?}: {loaded:?}") };
            fs::write(folder.path().join(FILE), "again").unwrap();
            assert!(Settings::load(folder.path()).is_err());
            assert_eq!(fs::read(kept).unwrap(), text);
            assert_eq!(Settings::load(folder.path()), Ok(Settings::default()));
        }
    }

    #[test]
    fn a_newer_file_is_reported_and_stays() {
        let (folder, loaded) = load(b"{\"version\": 2, \"skin\": 7}");
        assert_eq!(loaded, Err(Notice::Newer { file: folder.path().join(FILE) }));
        assert!(folder.path().join(FILE).exists());
    }

    #[test]
    fn a_zoom_is_a_number_in_range() {
        assert_eq!("1,5".parse(), Ok(Zoom(1.5)));
        for text in ["0", "-1", "8.1", "NaN", "inf", "big"] {
            assert_eq!(text.parse::<Zoom>(), Err(ZoomError));
        }
    }
}
