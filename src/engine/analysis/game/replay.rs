//! A game to watch, measure or export: one of ours, or one read from another program's file.

use serde::{Deserialize, Serialize};

use crate::rules::{Action, Credit, Deal, Game, Guesses, Record, Track};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The record always has a layout. A board without play has no entries.
    pub record: Record,
    /// The track has no samples if the pointer was not kept.
    pub track: Track,
    /// The game clock at the end, which for an unfinished game may be after the last entry.
    pub time_ms: u32,
    /// The player's name, as one line of plain text.
    pub player: Option<String>,
    /// When the game ended, in milliseconds since 1970.
    pub ended: Option<i64>,
    /// Our own games have no source, since their record tells all that it would.
    pub source: Option<Source>,
}

impl Replay {
    /// Returns `None` if the replay's file states no mode.
    pub fn mode(&self) -> Option<Mode> {
        if let Some(source) = &self.source {
            return source.mode;
        }
        Some(match self.record.rules.deal {
            // Anyone can deal a daily board beforehand.
            _ if self.record.daily.is_some() => Mode::Upk,
            _ if Game::from_record(&self.record).credit() == Credit::Practice => Mode::Upk,
            _ if self.record.rules.guesses == Guesses::Forgiving => Mode::Forgiving,
            _ if self.record.rules.guesses == Guesses::Strict => Mode::Strict,
            Deal::Classic => Mode::Classic,
            Deal::Opening => Mode::Opening,
            Deal::NoGuess => Mode::NoGuess,
        })
    }

    pub fn remove_name(&mut self) {
        self.player = None;
        if let Some(source) = &mut self.source {
            source.name_bytes.clear();
        }
    }

    /// Returns whether its player could know the mines.
    pub fn was_known(&self) -> bool {
        matches!(self.mode(), Some(Mode::Upk | Mode::Cheat))
    }
}

/// What made a game easier without costing it its score. Other programs would not call it fair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comforts {
    pub paused: bool,
    pub chord_aid: bool,
    pub assisted: bool,
}

impl Comforts {
    pub fn of(game: &Game) -> Self {
        Self {
            paused: game.record().has(Action::Pause),
            chord_aid: game.used_chord_aid(),
            assisted: game.was_assisted(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// What a file says of the game in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredSource")]
pub struct Source {
    /// The program that recorded it, as one line of plain text.
    pub program: Option<String>,
    pub mode: Option<Mode>,
    /// The file marks the game as unfair, whatever its mode.
    pub(crate) unfair: bool,
    /// Only our own files tell of these.
    #[serde(skip_serializing_if = "Comforts::is_empty")]
    pub comforts: Comforts,
    pub(crate) copy: bool,
    /// The player's name before its encoding was guessed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub name_bytes: Vec<u8>,
    /// The date is what a clock showed in some time zone, counted as if that were UTC.
    #[serde(skip)]
    pub has_local_date: bool,
    /// The game is unfinished, and nothing in the file shows that it ends where it should.
    #[serde(skip)]
    pub may_be_cut_off: bool,
}

impl Source {
    /// Returns whether the game has no place among a player's figures. Converting it never changes
    /// this.
    pub fn is_practice(&self) -> bool {
        self.unfair || matches!(self.mode, Some(Mode::Lucky | Mode::Pvp | Mode::Upk | Mode::Cheat))
    }

    /// Returns whether a converter or Surefoot wrote the file, and not the program that recorded
    /// the game.
    pub fn is_copy(&self) -> bool {
        self.copy
    }
}

/// How our own files name their program, before its version.
pub(crate) const PROGRAM: &str = "Surefoot";

/// A source as any release stored it.
#[derive(Deserialize)]
struct StoredSource {
    program: Option<String>,
    mode: Option<Mode>,
    /// Release 0.1 stored this alone, and set it only in the Classic, Opening and No Guess modes.
    vouched: Option<bool>,
    #[serde(default)]
    unfair: bool,
    #[serde(default)]
    comforts: Comforts,
    #[serde(default)]
    copy: bool,
    #[serde(default)]
    name_bytes: Vec<u8>,
}

impl From<StoredSource> for Source {
    fn from(stored: StoredSource) -> Self {
        let StoredSource { program, mode, vouched, unfair, comforts, copy, name_bytes } = stored;
        let mut source =
            Self { program, mode, unfair, comforts, copy, name_bytes, ..Self::default() };
        if let Some(vouched) = vouched {
            let is_by = |name| source.program.as_ref().is_some_and(|it| it.starts_with(name));
            let is_ours = is_by(PROGRAM);
            // Arbiter's own files state no mode.
            source.copy = is_ours || (is_by("Minesweeper Arbiter") && mode.is_some());
            match mode {
                Some(Mode::Classic | Mode::Opening | Mode::NoGuess) => source.unfair = !vouched,
                // That release read mode 9 as Strict, which only its own files meant by it.
                Some(Mode::Strict) if !is_ours => source.mode = Some(Mode::Lucky),
                _ => {}
            }
        }
        source
    }
}

/// The kind of game, in the terms that replay files share. Only a classic one can be official.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    /// The first click opens an area.
    Opening,
    NoGuess,
    /// A forced guess is safe.
    Forgiving,
    /// A forced guess is safe, and any other loses.
    Strict,
    /// The program favours the player, for example by moving mines to save any guess.
    Lucky,
    /// The game is played for the number of mines, not for time.
    Density,
    /// A race against another player.
    Pvp,
    /// "Unfair prior knowledge": the board could be known beforehand.
    Upk,
    Cheat,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Opening => "Opening",
            Self::NoGuess => "No Guess",
            Self::Forgiving => "Forgiving",
            Self::Strict => "Strict",
            Self::Lucky => "Lucky",
            Self::Density => "Density",
            Self::Pvp => "PVP",
            Self::Upk => "UPK",
            Self::Cheat => "Cheat",
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_source_of_the_first_release_keeps_what_can_be_known() {
        let cases = [
            ("Minesweeper Arbiter 0.52.3", None, false, (None, false, false)),
            ("Minesweeper Arbiter 0.52.3", Some("classic"), false, (Some("Classic"), true, true)),
            ("元3.2.1", Some("classic"), true, (Some("Classic"), false, false)),
            ("元3.2.1", Some("no_guess"), false, (Some("No Guess"), true, false)),
            ("元3.2.1", Some("density"), false, (Some("Density"), false, false)),
            ("元3.2.1", Some("forgiving"), false, (Some("Forgiving"), false, false)),
            ("元3.2.1", Some("strict"), false, (Some("Lucky"), true, false)),
            ("元3.2.1", Some("upk"), false, (Some("UPK"), true, false)),
            ("Surefoot 0.1.0", Some("strict"), false, (Some("Strict"), false, true)),
        ];
        for (program, mode, vouched, expected) in cases {
            let stored = json!({ "program": program, "mode": mode, "vouched": vouched });
            let source = Source::deserialize(&stored).unwrap();
            let found = (source.mode.map(Mode::name), source.is_practice(), source.is_copy());
            assert_eq!(found, expected, "{stored}");
            assert_eq!(Source::deserialize(json!(source)).unwrap(), source, "{stored}");
        }
    }

    #[test]
    fn a_source_is_stored_whole() {
        let plain = Source { mode: Some(Mode::Strict), ..Source::default() };
        assert_eq!(json!(plain).get("name_bytes"), None);
        let comforts = Comforts { paused: true, ..Comforts::default() };
        let full =
            Source { unfair: true, comforts, copy: true, name_bytes: vec![0xCD], ..plain.clone() };
        for source in [plain, full] {
            assert_eq!(Source::deserialize(json!(source)).unwrap(), source);
        }
    }
}
