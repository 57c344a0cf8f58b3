//! `settings.json`: the options, which hold nothing personal and are stored in plain text.

use std::io;
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::lock::Lock;
use super::{Notice, damage, files};
use crate::analysis::Id;
use crate::rules::{Board, Deal, Grade, Rules};

const FILE: &str = "settings.json";
const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 16;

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

/// Declares the settings, with a field and a [`Switch`] for each row.
macro_rules! settings_with_switches {
    ($($(#[$doc:meta])* $switch:ident, $field:ident: $default:literal;)*) => {
        /// An option that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Switch { $($switch),* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            version: u64,
            /// Who played last.
            pub player: Option<Id>,
            pub board: Board,
            /// Absent until the first window has chosen one to suit its monitor.
            pub zoom: Option<Zoom>,
            pub skin: String,
            /// A locale's name, or `system`.
            pub language: String,
            pub no_guess: bool,
            pub grade: Option<Grade>,
            /// In percent.
            pub volume: u8,
            $($(#[$doc])* pub $field: bool,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    version: VERSION,
                    player: None,
                    board: Board::BEGINNER,
                    zoom: None,
                    skin: "classic".into(),
                    language: "system".into(),
                    no_guess: false,
                    grade: None,
                    volume: 75,
                    $($field: $default,)*
                }
            }
        }

        impl Settings {
            pub fn is_on(&self, switch: Switch) -> bool {
                match switch { $(Switch::$switch => self.$field),* }
            }

            pub fn set(&mut self, switch: Switch, on: bool) {
                match switch { $(Switch::$switch => self.$field = on),* }
            }
        }
    };
}

settings_with_switches! {
    Marks, marks: false;
    Opening, opening: false;
    ClickChords, click_chords: false;
    WheelFlags, wheel_flags: false;
    WinByFlags, win_by_flags: false;
    WinDialog, win_dialog: true;
    /// The line after a loss.
    Verdict, verdict: true;
    /// The side panel with the time and the clicks.
    Panel, panel: false;
    Mute, mute: false;
    Tick, tick: false;
    /// The player has been told that help costs the score.
    WarnedOfHelp, warned_of_help: false;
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
        Ok(read(&folder.join(FILE))?.map(|(settings, _)| settings).unwrap_or_default())
    }

    /// Writes what differs from `before`. The rest stays as another window or a later release has it.
    pub(super) fn save(
        &self,
        before: &Self,
        folder: &Path,
        notices: &mut Vec<Notice>,
    ) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        let (file, _lock) = (folder.join(FILE), Lock::to_write(folder)?);
        let (Value::Object(ours), before) = (json!(self), json!(before)) else { return Ok(()) };
        let mut all = match read(&file).map_err(|notice| notices.push(notice)) {
            Ok(Some((_, found))) => found,
            Err(()) if file.exists() => return Ok(()),
            _ => Map::new(),
        };
        for (name, value) in ours {
            if before[&name] != value || !all.contains_key(&name) {
                all.insert(name, value);
            }
        }
        files::replace(&file, (serde_json::to_string_pretty(&all)? + "\n").as_bytes())
    }
}

type Fields = Map<String, Value>;

fn read(file: &Path) -> Result<Option<(Settings, Fields)>, Notice> {
    let unreadable = |error| Notice::unreadable(file, &error);
    let Some(bytes) = files::read(file, MOST_BYTES).map_err(unreadable)? else { return Ok(None) };
    let value: Value =
        serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).unwrap_or_default();
    if value["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(Notice::Newer { file: file.into() });
    }
    match (Settings::deserialize(&value), value) {
        (Ok(settings), Value::Object(all)) if settings.volume <= 100 => Ok(Some((settings, all))),
        _ => Err(damage::set_aside(file)),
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
        settings.save(&Settings::default(), folder.path(), &mut Vec::new()).unwrap();
        assert_eq!(read(&folder.path().join(FILE)).unwrap().unwrap().1["later"][0], 1);
    }

    #[test]
    fn two_windows_keep_each_others_changes() {
        let (folder, before) = (tempfile::tempdir().unwrap(), Settings::default());
        let changes =
            [Settings { volume: 25, ..before.clone() }, Settings { mute: true, ..before.clone() }];
        for changed in changes {
            changed.save(&before, folder.path(), &mut Vec::new()).unwrap();
        }
        assert_eq!(
            Settings::load(folder.path()),
            Ok(Settings { volume: 25, mute: true, ..before })
        );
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
        Settings::default().save(&Settings::default(), folder.path(), &mut Vec::new()).unwrap();
        assert_eq!(fs::read(folder.path().join(FILE)).unwrap(), b"{\"version\": 2, \"skin\": 7}");
    }

    #[test]
    fn a_zoom_is_a_number_in_range() {
        assert_eq!("1,5".parse(), Ok(Zoom(1.5)));
        for text in ["0", "-1", "8.1", "NaN", "inf", "big"] {
            assert_eq!(text.parse::<Zoom>(), Err(ZoomError));
        }
    }
}
