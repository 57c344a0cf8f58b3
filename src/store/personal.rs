//! Whose options are whose in `settings.json`. Those of the last player are at the top, where the
//! first release had everyone's; the others' wait under `players`.

use engine::analysis::Id;
use serde::Deserialize;
use serde_json::{Map, Value, json};

pub type Fields = Map<String, Value>;

/// What belongs to the computer, or to the file.
const SHARED: [&str; 8] =
    ["version", "player", "players", "zoom", "position", "maximised", "volume", "mute"];

fn own(all: &Fields) -> Fields {
    all.clone().into_iter().filter(|(name, _)| !SHARED.contains(&name.as_str())).collect()
}

fn seated(all: &Fields) -> Option<Id> {
    Id::deserialize(all.get("player")?).ok()
}

fn with_others<T>(all: &mut Fields, change: impl FnOnce(&mut Fields) -> T) -> T {
    let mut others = all.get("players").and_then(Value::as_object).cloned().unwrap_or_default();
    let answer = change(&mut others);
    all.insert("players".into(), others.into());
    answer
}

/// Gives each of `players` a copy of what they have shared so far.
pub fn share_out(all: &mut Fields, players: &[Id]) {
    let (own, seated) = (own(all), seated(all));
    let copies =
        players.iter().filter(|&&id| Some(id) != seated).map(|id| (id.to_string(), json!(own)));
    with_others(all, |others| others.extend(copies));
}

pub fn keep_only(all: &mut Fields, players: &[Id]) {
    with_others(all, |others| {
        others.retain(|name, _| players.iter().any(|id| id.to_string() == *name))
    });
}

/// A newcomer starts with the defaults, in the language that was just being read.
pub fn seat(all: &mut Fields, player: Id) {
    if let Some(last) = seated(all).filter(|&last| last != player) {
        let own = own(all);
        all.retain(|name, _| SHARED.contains(&name.as_str()) || name == "language");
        with_others(all, |others| others.insert(last.to_string(), own.into()));
    }
    if let Some(Value::Object(theirs)) =
        with_others(all, |others| others.remove(&player.to_string()))
    {
        all.extend(own(&theirs));
    }
    all.insert("player".into(), json!(player));
}

/// Makes in `file` the changes that led from `before` to `ours`, each for the player whose it is.
pub fn merge(file: &mut Fields, mut before: Fields, ours: Fields) {
    let (last, has_switched) = (seated(file), seated(&before) != seated(&ours));
    if let Some(player) = seated(&ours) {
        seat(file, player);
        seat(&mut before, player);
    }
    patch(file, &before, &ours);
    for (name, value) in ours {
        file.entry(name).or_insert(value);
    }
    last.filter(|_| !has_switched).inspect(|&last| seat(file, last));
}

fn patch(file: &mut Fields, before: &Fields, ours: &Fields) {
    file.retain(|name, _| ours.contains_key(name) || !before.contains_key(name));
    for (name, value) in ours.iter().filter(|&(name, value)| before.get(name) != Some(value)) {
        match (file.get_mut(name), before.get(name), value) {
            (Some(Value::Object(file)), Some(Value::Object(before)), Value::Object(ours)) => {
                patch(file, before, ours)
            }
            // Another window has made it first.
            (Some(Value::Object(_)), None, Value::Object(_)) => {}
            _ => _ = file.insert(name.clone(), value.clone()),
        }
    }
}
