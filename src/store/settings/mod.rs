//! The options. They hold no name or result, so `settings.json` has them in plain text.

mod file;
mod style;
#[cfg(test)]
mod tests;
mod zoom;

use std::collections::{BTreeMap, BTreeSet};

use engine::rules::{Board, BoardFilter, Deal, Grade, Guesses, Rules};
use serde::{Deserialize, Deserializer, Serialize};

pub use file::{AllSettings, latest_settings, settings_of};
pub use style::PlayStyle;
pub use zoom::Zoom;

const USUAL_PANEL_ROWS: [&str; 8] = [
    "bbbv",
    "bbbv_per_second",
    "estimated_time",
    "clicks",
    "efficiency",
    "today",
    "averages",
    "mastery",
];

/// Declares [`Settings`] with a field for each row, and a [`Switch`] for each row of `switches`.
macro_rules! settings {
    (
        values { $($(#[$value_note:meta])* $value:ident: $type:ty = $value_default:expr;)* }
        switches { $($(#[$note:meta])* $switch:ident, $field:ident: $default:literal;)* }
    ) => {
        /// An option that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Switch { $($switch),* }

        /// One player's options, with those that all players of this computer share.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $($(#[$value_note])* pub $value: $type,)*
            $($(#[$note])* pub $field: bool,)*
            /// By command, the keys that take the place of its usual ones.
            pub keys: BTreeMap<String, Vec<String>>,
            /// The options of a later release, which are written back as they were found.
            #[serde(flatten)]
            unknown: serde_json::Map<String, serde_json::Value>,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    $($value: $value_default,)*
                    $($field: $default,)*
                    keys: BTreeMap::new(),
                    unknown: serde_json::Map::new(),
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

            /// Makes the changes that led from `before` to `after`, and leaves the rest alone.
            pub fn take_changes(&mut self, before: &Self, after: &Self) {
                $(if before.$value != after.$value { self.$value.clone_from(&after.$value); })*
                $(if before.$field != after.$field { self.$field = after.$field; })*
                self.take_changed_keys(before, after);
            }
        }
    };
}

settings! {
    values {
        /// The board that was played last.
        board: Board = Board::BEGINNER;
        /// The board that was last typed into the Custom dialog.
        custom: Option<Board> = None;
        /// [`Board::EVIL`] was chosen by that name, and so is dealt to need no guess.
        evil: bool = false;
        /// The filter that was last typed into the Custom dialog.
        filter: Option<BoardFilter> = None;
        /// The custom board is picked by that filter.
        filtered: bool = false;
        /// The main window's top left corner, in pixels.
        position: Option<(i32, i32)> = None;
        maximised: bool = false;
        guesses: Guesses = Guesses::Classic;
        /// There is no zoom until the first window has chosen one to suit its monitor.
        zoom: Option<Zoom> = None;
        skin: String = "classic".into();
        /// A locale's name, or `system`.
        language: String = "system".into();
        no_guess: bool = false;
        grade: Option<Grade> = None;
        /// The volume in percent.
        #[serde(deserialize_with = "percent")]
        volume: u8 = 75;
        /// Whether the statistics show more figures. Until that is chosen, it follows the side panel.
        more_figures: Option<bool> = None;
        /// The names of what the side panel shows. Any that this release does not know are kept.
        panel_rows: BTreeSet<String> = USUAL_PANEL_ROWS.map(String::from).into();
    }
    switches {
        Marks, marks: false;
        Opening, opening: false;
        ClickChords, click_chords: false;
        DoubleClickChords, double_click_chords: true;
        /// A click on a finished board starts a new game.
        ClickRestarts, click_restarts: false;
        /// Beginner is the 8×8 board of the rankings.
        SmallBeginner, small_beginner: false;
        /// The clock shows no time until the game ends.
        HideClock, hide_clock: false;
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
        /// Skins that have animations play them.
        Animation, animation: true;
        WinDialog, win_dialog: true;
        /// A loss is followed by a line that says why.
        Verdict, verdict: true;
        /// No verdict blames a guess in search of an opening.
        Fishing, fishing: false;
        /// The side panel is shown.
        Panel, panel: false;
        /// The panel shows the pace during a game.
        Pace, pace: false;
        Mute, mute: false;
        Tick, tick: false;
        /// The player has been told that help costs the score.
        WarnedOfHelp, warned_of_help: false;
    }
}

impl Switch {
    /// The option that has this name in `settings.json`.
    pub fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok()
    }
}

fn percent<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    let percent = u8::deserialize(from)?;
    if percent <= 100 { Ok(percent) } else { Err(serde::de::Error::custom("it is above 100")) }
}

impl Settings {
    pub fn rules(&self) -> Rules {
        let filter = self.filter.filter(|_| self.filtered && self.custom == Some(self.board));
        // A first click in an opening is part of a best plan, so the efficiency stays within reach.
        let opening = self.opening || filter.is_some_and(|it| it.efficiency().is_some());
        Rules {
            deal: Deal::chosen(self.no_guess || (self.evil && self.board == Board::EVIL), opening),
            grade: self.grade.filter(|_| self.no_guess),
            marks: self.marks,
            win_by_flags: self.win_by_flags,
            // Ruling on a guess moves the mines, and the board would no longer pass.
            guesses: if filter.is_some() { Guesses::Classic } else { self.guesses },
            filter,
        }
    }

    /// The board that a command for `asked` gives.
    pub fn board_for(&self, asked: Board) -> Board {
        if self.small_beginner && asked == Board::BEGINNER { Board::OLD_BEGINNER } else { asked }
    }

    pub fn has_panel(&self) -> bool {
        self.panel || self.pace
    }

    pub fn assists_numbers(&self) -> bool {
        self.reduce_numbers || self.dim_numbers
    }

    /// The names of the options that [`Self::with_shared`] takes.
    const SHARED: [&str; 5] = ["zoom", "position", "maximised", "volume", "mute"];

    /// These options, with those that belong to the computer taken from `other`.
    pub fn with_shared(self, other: &Self) -> Self {
        let Self { zoom, position, maximised, volume, mute, .. } = *other;
        Self { zoom, position, maximised, volume, mute, ..self }
    }

    /// These options without the main window's place and size.
    pub(super) fn without_place(self) -> Self {
        Self { zoom: None, position: None, maximised: false, ..self }
    }

    fn take_changed_keys(&mut self, before: &Self, after: &Self) {
        let was_removed = |command: &String| {
            before.keys.contains_key(command) && !after.keys.contains_key(command)
        };
        self.keys.retain(|command, _| !was_removed(command));
        for (command, keys) in &after.keys {
            if before.keys.get(command) != Some(keys) {
                self.keys.insert(command.clone(), keys.clone());
            }
        }
    }
}
