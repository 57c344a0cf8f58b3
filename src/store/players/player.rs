//! A player and their name.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::str::FromStr;

use engine::analysis::PlayerId;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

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
    /// The person's, if the system knows more than their login.
    pub fn of_person() -> Self {
        Self::offered(whoami::realname().ok(), whoami::username().ok())
    }

    fn offered(full: Option<String>, login: Option<String>) -> Self {
        let full = full.as_deref().and_then(|full| full.split(',').next());
        let name =
            full.filter(|&full| Some(full) != login.as_deref()).and_then(|full| full.parse().ok());
        name.unwrap_or_else(|| Self("Player".into()))
    }

    /// A name for a player whose own is lost.
    pub(super) fn made_up(player: PlayerId) -> Self {
        Self(format!("Player {:04x}", player.0 >> 48))
    }

    /// This name or, if its folded form is `taken`, the first with a number that is not.
    pub(in crate::store) fn unlike(&self, taken: &HashSet<String>) -> Self {
        let mut all = [self.clone()].into_iter().chain((2..).map(|number| self.numbered(number)));
        all.find(|name| !taken.contains(&name.folded())).unwrap_or_else(|| self.clone())
    }

    /// This name with a number after it, shortened to make room if need be.
    fn numbered(&self, number: u32) -> Self {
        let suffix = format!(" ({number})");
        let start: String = self.0.chars().take(MOST_CHARACTERS - suffix.len()).collect();
        Self(start + &suffix)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is the one that every first player has, unless the system knows theirs.
    pub(in crate::store) fn is_anyones(&self) -> bool {
        *self == Self::offered(None, None)
    }

    /// Whether it is one that Surefoot gives to a player who has not chosen any.
    pub(super) fn was_only_offered(&self, player: PlayerId) -> bool {
        [Self::offered(None, None), Self::made_up(player), Self::of_person()].contains(self)
    }

    pub fn folded(&self) -> String {
        fold_name(&self.0)
    }
}

/// Names are the same whatever their letter case, and however their accents are encoded.
pub fn fold_name(name: &str) -> String {
    name.trim().nfc().collect::<String>().to_lowercase()
}

/// A player's answers to "is this name yours?", for the names in imported replays. The empty name
/// stands for the replays that have none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claims(BTreeMap<String, bool>);

impl Claims {
    pub fn set(&mut self, name: &str, is_own: bool) {
        self.0.insert(fold_name(name), is_own);
    }

    /// `None` if the player has not been asked.
    pub fn answer(&self, name: &str) -> Option<bool> {
        self.0.get(&fold_name(name)).copied()
    }

    /// Adds `newer`, whose answers replace those that are here.
    pub fn update(&mut self, newer: &Self) {
        self.0.extend(newer.0.clone());
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// Whether the player typed or approved the name. One that was only offered stays out of exports.
    pub is_name_confirmed: bool,
    pub claims: Claims,
}

impl Player {
    /// A new player with a name that somebody typed.
    pub fn named(id: PlayerId, name: Name) -> Self {
        Self { id, name, is_name_confirmed: true, claims: Claims::default() }
    }

    /// Whether imported games that were recorded under `name` are this player's. It is `None` if
    /// that is not their own name and they have not been asked.
    pub fn owns(&self, name: &str) -> Option<bool> {
        if self.is_called(name) { Some(true) } else { self.claims.answer(name) }
    }

    /// Whether `name` is the player's own. "Player" is so many people's that it must be chosen.
    pub fn is_called(&self, name: &str) -> bool {
        let is_personal = self.is_name_confirmed || !self.name.is_anyones();
        is_personal && fold_name(name) == self.name.folded()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_name_is_a_persons_and_never_a_login() {
        for (full, name) in [
            (Some("Zoë,,,"), "Zoë"),
            (Some("root"), "Player"),
            (Some(",,,"), "Player"),
            (None, "Player"),
        ] {
            assert_eq!(Name::offered(full.map(Into::into), Some("root".into())).as_str(), name);
        }
    }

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
