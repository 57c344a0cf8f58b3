//! `settings.json`. The options of whoever played last are at its top, and those of the other
//! players under `players`.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use engine::analysis::PlayerId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::Settings;
use crate::store::Notice;
use crate::store::disk::lock::Lock;
use crate::store::disk::{damage, files};

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 20;

/// Every player's options.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AllSettings {
    pub last_player: Option<PlayerId>,
    /// The last player's options, with those that all share.
    latest: Settings,
    others: BTreeMap<PlayerId, Settings>,
    /// The file has bad values that the next save is to replace.
    has_bad_values: bool,
}

/// The file as it is written.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u64,
    player: Option<PlayerId>,
    #[serde(flatten)]
    latest: Settings,
    /// The other players' options. Format 1 lacks them, as all players shared one set.
    #[serde(serialize_with = "without_shared")]
    players: Option<BTreeMap<PlayerId, Settings>>,
}

fn without_shared<S: Serializer>(
    players: &Option<BTreeMap<PlayerId, Settings>>,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_map(players.iter().flatten().map(|(player, settings)| {
        let mut options = json!(settings);
        if let Value::Object(options) = &mut options {
            options.retain(|name, _| !Settings::SHARED.contains(&name.as_str()));
        }
        (player, options)
    }))
}

impl Stored {
    /// In a file of format 1, each of `players` gets a copy of what they shared.
    fn migrated(self, players: &[PlayerId]) -> AllSettings {
        let Self { player: last_player, latest, .. } = self;
        let copies = || {
            let others = players.iter().filter(|&&player| Some(player) != last_player);
            others.map(|&player| (player, latest.clone())).collect()
        };
        let others = self.players.unwrap_or_else(copies);
        AllSettings { last_player, latest, others, has_bad_values: false }
    }
}

impl AllSettings {
    pub const FILE: &str = "settings.json";

    /// The settings in `folder`, which has these players. Any trouble is among the `notices`.
    pub fn load(folder: &Path, players: &[PlayerId], notices: &mut Vec<Notice>) -> Option<Self> {
        let file = folder.join(Self::FILE);
        read(&file, players, notices).map_err(|notice| notices.push(notice)).ok()?
    }

    /// Lets a player who has no options inherit those of the last one, if that one is gone.
    pub fn forget_last_player_unless_among(&mut self, players: &[PlayerId]) {
        self.last_player.take_if(|last| !players.contains(last));
    }

    /// The settings as the file should have them. They differ from these if it has bad values.
    pub fn mended(self) -> Self {
        Self { has_bad_values: false, ..self }
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.last_player == Some(player) || self.others.contains_key(&player)
    }

    /// A newcomer starts with the defaults, in the language that was just being read.
    pub fn of(&self, player: PlayerId) -> Settings {
        let own = match self.others.get(&player) {
            Some(own) => own.clone(),
            None if self.last_player.is_none_or(|last| last == player) => self.latest.clone(),
            None => Settings { language: self.latest.language.clone(), ..Settings::default() },
        };
        own.with_shared(&self.latest)
    }

    /// Sets a player's options and the shared ones, and makes them the last player.
    pub fn set(&mut self, player: PlayerId, settings: Settings) {
        let previous = std::mem::replace(&mut self.latest, settings);
        if let Some(last) = self.last_player.replace(player) {
            self.others.insert(last, previous.with_shared(&Settings::default()));
        }
        self.others.remove(&player);
    }

    /// Writes what differs from `before`. The rest stays as another window or a later release has it.
    pub fn save(&self, before: &Self, folder: &Path, notices: &mut Vec<Notice>) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        let (file, _lock) = (folder.join(Self::FILE), Lock::to_write(folder)?);
        let players: Vec<PlayerId> = self.others.keys().copied().chain(self.last_player).collect();
        let merged = match Self::load(folder, &players, notices) {
            Some(found) => found.with_changes(before, self, &players),
            // It is newer or unreadable, has been told of, and must stay.
            None if file.exists() => return Ok(()),
            None => self.clone(),
        };
        files::replace(&file, merged.to_json()?.as_bytes())
    }

    fn with_changes(mut self, before: &Self, after: &Self, players: &[PlayerId]) -> Self {
        let has_switched = before.last_player != after.last_player;
        let last_player = if has_switched { after.last_player } else { self.last_player };
        for &player in players {
            let mut settings = match self.has(player) {
                true => self.of(player),
                false => after.of(player).with_shared(&self.latest),
            };
            settings.take_changes(&before.of(player), &after.of(player));
            self.set(player, settings);
        }
        if let Some(player) = last_player {
            self.set(player, self.of(player));
        }
        self
    }

    pub fn to_json(&self) -> io::Result<String> {
        let Self { last_player: player, latest, others, .. } = self.clone();
        let stored = Stored { version: VERSION, player, latest, players: Some(others) };
        // As a value, its options come out in alphabetical order.
        Ok(serde_json::to_string_pretty(&json!(stored))? + "\n")
    }
}

/// A player's options. It is for a command, which says and mends nothing here.
pub fn settings_of(folder: &Path, player: PlayerId) -> Settings {
    peek(folder).migrated(&[player]).of(player)
}

/// The options of whoever played last. Nothing in the folder is changed.
pub fn latest_settings(folder: &Path) -> Settings {
    peek(folder).latest
}

fn peek(folder: &Path) -> Stored {
    let bytes = files::read(&folder.join(AllSettings::FILE), MOST_BYTES).ok().flatten();
    let text = encoding_rs::UTF_8.decode(bytes.as_deref().unwrap_or_default()).0.into_owned();
    serde_json::from_str(&text).unwrap_or_default()
}

fn read(
    file: &Path,
    players: &[PlayerId],
    notices: &mut Vec<Notice>,
) -> Result<Option<AllSettings>, Notice> {
    let unreadable = |error| Notice::unreadable(file, &error);
    let Some(bytes) = files::read(file, MOST_BYTES).map_err(unreadable)? else { return Ok(None) };
    let Ok(Value::Object(mut options)) = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)
    else {
        return Err(damage::set_aside(file));
    };
    if options.get("version").and_then(Value::as_u64).is_some_and(|version| version > VERSION) {
        return Err(Notice::Newer { file: file.into() });
    }
    let mut bad = Vec::new();
    remove_bad_values::<Stored>(&mut options, &|options| options, &mut bad);
    let stored = Stored::deserialize(options).map_err(|_| damage::set_aside(file))?;
    let has_bad_values = !bad.is_empty();
    if has_bad_values {
        notices.push(Notice::BadSettings { file: file.into(), values: bad.join(", ") });
    }
    Ok(Some(AllSettings { has_bad_values, ..stored.migrated(players) }))
}

/// Tries each value alone, at any depth, so that a bad one costs nothing but itself. `in_place`
/// puts an object where `options` lies within a `Whole`. `bad` gains the names and values removed.
fn remove_bad_values<Whole: DeserializeOwned>(
    options: &mut Map<String, Value>,
    in_place: &dyn Fn(Value) -> Value,
    bad: &mut Vec<String>,
) {
    const MOST_NAMED: usize = 20;
    options.retain(|name, value| {
        let under_name = |value: Value| in_place(json!({ name: value }));
        let fits = |value: &Value| Whole::deserialize(under_name(value.clone())).is_ok();
        if fits(value) {
            return true;
        }
        if let Value::Object(inner) = value
            && fits(&json!({}))
        {
            remove_bad_values::<Whole>(inner, &under_name, bad);
            return true;
        }
        if bad.len() < MOST_NAMED {
            bad.push(format!("{}: {value}", json!(name)).chars().take(80).collect());
        }
        false
    });
}
