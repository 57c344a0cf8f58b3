//! A player's imported games in memory, sorted into their own and other people's.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use engine::analysis::{GameId, Summary};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::store::{Listed, Player, Signature, fold_name, is_written_by_surefoot, signature};

/// What an imported game has that a played one lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub program: Option<Arc<str>>,
    pub recorded_by: Option<Arc<str>>,
    /// Whether it was recorded under a name of the player's, and so counts.
    pub is_own: bool,
}

/// A name in imported games. The empty one stands for those that have none.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordedName {
    pub name: String,
    pub games: usize,
    /// Whether the name is the player's, or `None` until they have been asked.
    pub is_own: Option<bool>,
}

impl RecordedName {
    /// Whether `other` is this name, in any letter case.
    pub fn is(&self, other: &str) -> bool {
        self.name == other || fold_name(&self.name) == fold_name(other)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Imports {
    /// The player's own games, like those of `others`, are in order of date.
    pub own: Vec<Summary>,
    pub others: Vec<Summary>,
    /// Exports of games that are in the history too, since a backup brought them.
    duplicates: Vec<Summary>,
    pub labels: FxHashMap<GameId, Label>,
    /// The names with the most games come first.
    pub names: Vec<RecordedName>,
    /// Each program and name is held once, however many games have it.
    texts: FxHashSet<Arc<str>>,
    /// The player as they were when the games were last sorted, unless games have come since.
    sorted_for: Option<Player>,
}

impl Imports {
    /// Takes lines of the list, of which a later one replaces an earlier. [`Self::sort`] must follow.
    pub fn new(listed: Vec<Listed>) -> Self {
        let mut imports = Self::default();
        imports.labels.reserve(listed.len());
        imports.others.reserve(listed.len());
        for Listed { game, program, recorded_by, .. } in listed.into_iter().rev() {
            let label = label(&mut imports.texts, program.as_deref(), recorded_by.as_deref());
            if let Entry::Vacant(place) = imports.labels.entry(game.id) {
                place.insert(label);
                imports.others.push(game);
            }
        }
        imports
    }

    /// Takes the games of later lines. [`Self::sort`] must follow.
    pub fn append(&mut self, later: &Self) {
        for games in [&mut self.own, &mut self.others, &mut self.duplicates] {
            games.retain(|game| !later.labels.contains_key(&game.id));
        }
        for games in [&later.own, &later.others, &later.duplicates] {
            self.others.extend(games);
        }
        for (&id, Label { program, recorded_by, .. }) in &later.labels {
            let label = label(&mut self.texts, program.as_deref(), recorded_by.as_deref());
            self.labels.insert(id, label);
        }
        self.sorted_for = None;
    }

    pub fn is_sorted_for(&self, player: &Player) -> bool {
        self.labels.is_empty() || self.sorted_for.as_ref() == Some(player)
    }

    /// Decides anew which games are `player`'s, whose history is `played`.
    pub fn sort(&mut self, player: &Player, played: &[Summary]) {
        let Self { own, others, duplicates, labels, .. } = self;
        // At the first sorting, this moves the games without copying them.
        if own.is_empty() {
            std::mem::swap(own, others);
        }
        own.append(others);
        own.append(duplicates);
        own.sort_unstable_by_key(|game| (game.ended, game.id));
        let mut signatures: Option<HashSet<Signature>> = None;
        // By each spelling of a name, whether it is the player's and how many games have it.
        let mut spellings = FxHashMap::<Option<Arc<str>>, (bool, usize)>::default();
        own.retain(|game| {
            let Some(label) = labels.get_mut(&game.id) else { return false };
            if is_written_by_surefoot(label.program.as_deref())
                && signatures
                    .get_or_insert_with(|| played.iter().map(signature).collect())
                    .contains(&signature(game))
            {
                duplicates.push(*game);
                return false;
            }
            let (is_own, games) =
                spellings.entry(label.recorded_by.clone()).or_insert_with_key(|name| {
                    (player.owns(name.as_deref().unwrap_or_default()) == Some(true), 0)
                });
            (label.is_own, *games) = (*is_own, *games + 1);
            others.extend((!*is_own).then_some(game));
            *is_own
        });
        let spellings = spellings
            .iter()
            .map(|(name, &(_, games))| (name.as_deref().unwrap_or_default(), games));
        self.names = count_names(spellings.collect(), player);
        self.sorted_for = Some(player.clone());
    }
}

/// Makes a label whose texts are shared with all others that have them.
fn label(
    texts: &mut FxHashSet<Arc<str>>,
    program: Option<&str>,
    recorded_by: Option<&str>,
) -> Label {
    let mut share = |text: &str| {
        texts.get(text).cloned().unwrap_or_else(|| {
            let shared = Arc::<str>::from(text);
            texts.insert(shared.clone());
            shared
        })
    };
    let [program, recorded_by] = [program, recorded_by].map(|text| text.map(&mut share));
    Label { program, recorded_by, is_own: false }
}

/// Spellings that differ only in letter case are one name, which is shown as the commonest.
fn count_names(mut spellings: Vec<(&str, usize)>, player: &Player) -> Vec<RecordedName> {
    spellings.sort_by_key(|&(name, games)| (std::cmp::Reverse(games), name));
    let mut by_folded = HashMap::new();
    for (name, games) in spellings {
        let new = || RecordedName { name: name.into(), games: 0, is_own: player.owns(name) };
        by_folded.entry(fold_name(name)).or_insert_with(new).games += games;
    }
    let mut names: Vec<_> = by_folded.into_values().collect();
    names.sort_by(|a, b| b.games.cmp(&a.games).then_with(|| a.name.cmp(&b.name)));
    names
}
