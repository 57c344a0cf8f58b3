//! Players: their names, and the profiles in their folders.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs, io};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::files::{self, Found};
use super::seal::Kind;
use super::vault::Vault;
use super::{Notice, history};
use crate::analysis::Id;

pub const PLAYERS: &str = "players";
const PROFILE: &str = "profile";
const MOST_CHARACTERS: usize = 40;

/// Any text that fits on a line. It never becomes a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name can have at most {MOST_CHARACTERS} characters")]
    Long,
    #[error("a name cannot hold control characters")]
    Control,
    #[error("another player has that name")]
    Taken,
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let invisible = |c: char| {
            c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
        };
        // Line separators and direction overrides would upset the text around the name.
        let control = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = text.trim_matches(invisible).nfc().collect();
        match name.chars().count() {
            0 => Err(NameError::Empty),
            count if count > MOST_CHARACTERS => Err(NameError::Long),
            _ if name.chars().any(control) => Err(NameError::Control),
            _ => Ok(Self(name)),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Name {
    pub fn of_login() -> Self {
        let login =
            ["USER", "LOGNAME"].iter().find_map(|name| std::env::var(name).ok()?.parse().ok());
        login
            .or_else(|| whoami::username().ok()?.parse().ok())
            .unwrap_or_else(|| Self("Player".into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Names are the same whatever their letter case.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: Id,
    pub name: Name,
}

impl Player {
    pub fn new(name: Name) -> Self {
        Self { id: Id(rand::random()), name }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    /// How often the history was reset, by which other windows know to read it again.
    pub resets: u32,
    /// The history's last known length, which shows a cut between two lines.
    pub history_bytes: u64,
    /// Damaged lines that the player has been told of.
    pub damaged_lines: u32,
}

impl Profile {
    fn new(name: Name) -> Self {
        Self { name, resets: 0, history_bytes: 0, damaged_lines: 0 }
    }
}

impl Vault<'_> {
    pub fn home(&self, player: Id) -> PathBuf {
        self.folder.join(PLAYERS).join(player.to_string())
    }

    /// Every player who can be read.
    pub fn profiles(&mut self) -> Result<Vec<(Id, Profile)>, Notice> {
        let folder = self.folder.join(PLAYERS);
        let names = files::names_in(&folder).map_err(|error| Notice::unreadable(folder, &error))?;
        let ids = names.into_iter().filter_map(|name| Id::try_from(name).ok());
        Ok(ids.filter_map(|id| Some((id, self.profile(id)?))).collect())
    }

    pub fn profile(&mut self, player: Id) -> Option<Profile> {
        let (home, key) = (self.home(player), &self.key);
        let path = home.join(PROFILE);
        match files::find_twice(&path, |bytes| key.open(Kind::Profile, bytes), self.notices) {
            Found::Good(profile) => return Some(profile),
            Found::Untouchable(notice) => self.notices.push(notice),
            Found::Missing if !home.is_dir() => {}
            _ if history::is_foreign(&home, key) => {
                self.notices.push(Notice::Foreign { folder: home })
            }
            // Only the name is lost; the games get one that can be changed.
            _ => {
                for file in [files::copy_of(&path), path] {
                    self.notices.extend(file.exists().then(|| files::set_aside(&file)));
                }
                let profile = Profile::new(Name(format!("Player {:04x}", player.0 >> 48)));
                let _ = self.write_profile(&home, &profile);
                return Some(profile);
            }
        }
        None
    }

    /// Writes the profile, and its copy unless that is a newer version's.
    pub fn write_profile(&self, home: &Path, profile: &Profile) -> io::Result<()> {
        let path = home.join(PROFILE);
        for file in [files::copy_of(&path), path] {
            let found = files::find(&file, |bytes| self.key.open::<Profile>(Kind::Profile, bytes));
            if matches!(found, Found::Good(_) | Found::Missing) {
                self.write(&file, Kind::Profile, profile)?;
            }
        }
        Ok(())
    }

    /// The player's id and profile on disk, made if there is none. Another window may have made
    /// a player of that name first, or removed this one.
    pub fn enrol(&mut self, player: &Player) -> io::Result<(Id, Profile)> {
        if let Some(profile) = self.profile(player.id) {
            return Ok((player.id, profile));
        }
        let mut profiles = self.profiles().map_err(io::Error::other)?.into_iter();
        if let Some(namesake) =
            profiles.find(|(_, other)| other.name.folded() == player.name.folded())
        {
            return Ok(namesake);
        }
        // Made under another name, so that no player's folder is ever without a profile.
        let (draft, profile) =
            (self.folder.join(PLAYERS).join(".new"), Profile::new(player.name.clone()));
        files::remove(&draft)?;
        fs::create_dir_all(&draft)?;
        self.write_profile(&draft, &profile)?;
        fs::rename(draft, self.home(player.id))?;
        Ok((player.id, profile))
    }

    pub fn remove_player(&self, player: Id) -> io::Result<()> {
        // Renamed first, so that a crash leaves no half of a player.
        let doomed = self.folder.join(PLAYERS).join(".removed");
        files::remove(&doomed)?;
        if self.home(player).exists() {
            fs::rename(self.home(player), &doomed)?;
        }
        files::remove(&doomed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_any_line_of_text() {
        for name in ["../x", "CON", "=1+1", "扫雷 大师", "a\"b,c", "👩‍🚀"] {
            assert_eq!(name.parse::<Name>().unwrap().as_str(), name);
        }
        assert_eq!("\u{FEFF} Zoe\u{308}\u{3000}".parse::<Name>().unwrap().as_str(), "Zoë");
        let long = "字".repeat(41);
        let cases = [
            (" \u{200B}", NameError::Empty),
            (&long, NameError::Long),
            ("a\x1b[2Jb", NameError::Control),
        ];
        for (name, error) in cases {
            assert_eq!(name.parse::<Name>(), Err(error));
        }
    }
}
