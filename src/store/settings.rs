//! `settings.json`: the options, which hold no name or result and are stored in plain text.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use engine::analysis::Id;
use engine::rules::{Board, Deal, Grade, Guesses, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::lock::Lock;
use super::personal::{self, Fields};
use super::{Notice, Zoom, damage, files};

const FILE: &str = "settings.json";
const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 16;

/// Declares the settings, with a field and a [`Switch`] for each row.
macro_rules! settings_with_switches {
    ($($(#[$doc:meta])* $switch:ident, $field:ident: $default:literal;)*) => {
        /// An option that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Switch { $($switch),* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            version: u64,
            /// Who played last. The options here are theirs, but for those that all share.
            pub player: Option<Id>,
            /// The own options of the others. Absent in the first release, where all shared all.
            players: Option<BTreeMap<Id, Fields>>,
            pub board: Board,
            /// The last that was typed.
            pub custom: Option<Board>,
            /// Of the main window's top left corner, in pixels.
            pub position: Option<(i32, i32)>,
            pub maximised: bool,
            /// By command, the keys that take the place of its usual ones.
            pub keys: BTreeMap<String, Vec<String>>,
            pub guesses: Guesses,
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
                    players: None,
                    board: Board::BEGINNER,
                    custom: None,
                    position: None,
                    maximised: false,
                    keys: BTreeMap::new(),
                    guesses: Guesses::Classic,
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
    NoFlags, no_flags: false;
    /// The pointer stays inside the board during a game.
    KeepPointer, keep_pointer: false;
    /// A chord on a number with just so many covered neighbours flags them.
    ChordFlags, chord_flags: false;
    AutoFlags, auto_flags: false;
    /// Numbers are shown less the flags around them.
    ReduceNumbers, reduce_numbers: false;
    DimNumbers, dim_numbers: false;
    HoldToFlag, hold_to_flag: false;
    /// In a skin that has any.
    Animation, animation: true;
    WinDialog, win_dialog: true;
    /// The line after a loss.
    Verdict, verdict: true;
    /// The side panel with the time and the clicks.
    Panel, panel: false;
    /// The panel shows the pace during a game.
    Pace, pace: false;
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
            guesses: self.guesses,
        }
    }

    pub fn has_panel(&self) -> bool {
        self.panel || self.pace
    }

    pub fn assists_numbers(&self) -> bool {
        self.reduce_numbers || self.dim_numbers
    }

    /// Makes the options those of `player`. `known` are all who have any, or had a share in these.
    pub fn seat(&mut self, player: Id, known: &[Id]) {
        // Those of a player who is gone pass to one who has none.
        self.player.take_if(|last| !known.contains(last));
        let Value::Object(mut all) = json!(self) else { return };
        if self.players.is_none() {
            personal::share_out(&mut all, known);
        }
        personal::seat(&mut all, player);
        personal::keep_only(&mut all, known);
        // Another player's options that cannot be read must not keep them from playing.
        *self = Self::deserialize(Value::Object(all))
            .unwrap_or_else(|_| Self { player: Some(player), ..self.clone() });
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
        let (Value::Object(ours), Value::Object(before)) = (json!(self), json!(before)) else {
            return Ok(());
        };
        let mut all = match read(&file).map_err(|notice| notices.push(notice)) {
            Ok(Some((_, found))) => found,
            Err(()) if file.exists() => return Ok(()),
            _ => Map::new(),
        };
        personal::merge(&mut all, before, ours);
        files::replace(&file, (serde_json::to_string_pretty(&all)? + "\n").as_bytes())
    }
}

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
    fn each_player_has_options_of_their_own_from_any_window() {
        let (ann, bo, cy) = (Id(1), Id(2), Id(3));
        let (folder, old) =
            load(br#"{"player": "1", "skin": "blue", "language": "zh_CN", "volume": 25}"#);
        let change = |settings: &mut Settings, change: &dyn Fn(&mut Settings)| {
            let before = settings.clone();
            change(settings);
            settings.save(&before, folder.path(), &mut Vec::new()).unwrap();
        };
        let (mut first, mut second) = (old.clone().unwrap(), old.unwrap());
        change(&mut first, &|all| all.seat(ann, &[ann, bo]));
        change(&mut second, &|all| all.seat(bo, &[ann, bo]));
        change(&mut first, &|all| (all.skin, all.volume) = ("dark".into(), 50));
        change(&mut second, &|all| all.board = Board::EXPERT);

        let mut stored = Settings::load(folder.path()).unwrap();
        assert_eq!(stored.player, Some(bo));
        for (player, skin, board) in [
            (bo, "blue", Board::EXPERT),
            (cy, "classic", Board::BEGINNER),
            (ann, "dark", Board::BEGINNER),
        ] {
            stored.seat(player, &[ann, bo, cy]);
            assert_eq!((&*stored.skin, stored.board), (skin, board));
            assert_eq!((&*stored.language, stored.volume), ("zh_CN", 50));
        }
    }
}
