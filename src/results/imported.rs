//! A player's imported games in memory, sorted into their own and other people's.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use engine::analysis::{GameId, Summary};
use rustc_hash::FxHashMap;

use crate::store::{
    Listed, Player, Recorder, Signature, fold_name, is_written_by_surefoot, signature,
};

/// What an imported game has that a played one lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub program: Option<Arc<str>>,
    pub recorded_by: Option<Arc<str>>,
    /// Whether it was recorded under a name of the player's, and so counts.
    pub is_own: bool,
}

impl Label {
    /// The name that it was recorded under, which is empty if it has none.
    pub fn name(&self) -> &str {
        self.recorded_by.as_deref().unwrap_or_default()
    }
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

/// A game with the place of its label, which is slow to look up for every game.
#[derive(Clone, Copy, Debug)]
struct Labelled {
    game: Summary,
    place: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Imports {
    /// The player's own games, like those of `others`, are in order of date.
    pub own: Vec<Summary>,
    pub others: Vec<Summary>,
    /// Exports of games that are in the history too, since a backup brought them.
    duplicates: Vec<Summary>,
    /// The games that are not yet in any of those three.
    unsorted: Vec<Labelled>,
    /// Each game's place in `labels`, since thousands of games have the same.
    places: FxHashMap<GameId, u32>,
    labels: Vec<Label>,
    /// The names with the most games come first.
    pub names: Vec<RecordedName>,
    /// The player as they were when the games were last sorted, unless games have come since.
    sorted_for: Option<Player>,
}

impl Imports {
    /// Takes lines of the list, of which a later one replaces an earlier. [`Self::sort`] must follow.
    pub fn new(mut listed: Vec<Listed>) -> Self {
        let (mut imports, mut known) = (Self::default(), FxHashMap::default());
        imports.places.reserve(listed.len());
        let labelled = |Listed { game, recorder, .. }| {
            let Entry::Vacant(vacant) = imports.places.entry(game.id) else { return None };
            let place = *known.entry(recorder).or_insert_with_key(|it: &Arc<Recorder>| {
                let [program, recorded_by] =
                    [&it.program, &it.recorded_by].map(|text| text.as_deref().map(Arc::from));
                imports.labels.push(Label { program, recorded_by, is_own: false });
                imports.labels.len() as u32 - 1
            });
            Some(Labelled { game, place: *vacant.insert(place) })
        };
        // Collecting from a vector takes over its memory, but not from one that is read backwards.
        listed.reverse();
        imports.unsorted = listed.into_iter().filter_map(labelled).collect();
        imports
    }

    fn sorted(&self) -> impl Iterator<Item = Labelled> {
        let sorted = [&self.own, &self.others, &self.duplicates].into_iter().flatten();
        let look_up = |&game: &Summary| Some(Labelled { game, place: *self.places.get(&game.id)? });
        sorted.filter_map(look_up)
    }

    /// Takes the games of later lines. [`Self::sort`] must follow.
    pub fn append(&mut self, later: &Self) {
        let is_kept = |game: &Summary| !later.places.contains_key(&game.id);
        for games in [&mut self.own, &mut self.others, &mut self.duplicates] {
            games.retain(is_kept);
        }
        self.unsorted.retain(|it| is_kept(&it.game));
        let texts = |label: &Label| (label.program.clone(), label.recorded_by.clone());
        let mut known: FxHashMap<_, u32> = self.labels.iter().map(texts).zip(0..).collect();
        let place_here = |label: &Label| {
            *known.entry(texts(label)).or_insert_with(|| {
                self.labels.push(label.clone());
                self.labels.len() as u32 - 1
            })
        };
        let places: Vec<u32> = later.labels.iter().map(place_here).collect();
        for Labelled { game, place } in later.sorted().chain(later.unsorted.iter().copied()) {
            let place = places[place as usize];
            self.places.insert(game.id, place);
            self.unsorted.push(Labelled { game, place });
        }
        self.sorted_for = None;
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn label(&self, game: GameId) -> Option<&Label> {
        self.labels.get(*self.places.get(&game)? as usize)
    }

    pub fn is_sorted_for(&self, player: &Player) -> bool {
        self.places.is_empty() || self.sorted_for.as_ref() == Some(player)
    }

    /// Decides anew which games are `player`'s, whose history is `played`.
    pub fn sort(&mut self, player: &Player, played: &[Summary]) {
        let mut all = std::mem::take(&mut self.unsorted);
        all.extend(self.sorted());
        all.sort_unstable_by_key(|it| (it.game.ended, it.game.id));
        let Self { own, others, duplicates, labels, .. } = self;
        others.clear();
        duplicates.clear();
        for label in labels.iter_mut() {
            label.is_own = player.owns(label.name()) == Some(true);
        }
        let mut signatures: Option<HashSet<Signature>> = None;
        let mut games_by_label = vec![0; labels.len()];
        let keep_if_own = |Labelled { game, place }| {
            let label = &labels[place as usize];
            if is_written_by_surefoot(label.program.as_deref())
                && signatures
                    .get_or_insert_with(|| played.iter().map(signature).collect())
                    .contains(&signature(&game))
            {
                duplicates.push(game);
                return None;
            }
            games_by_label[place as usize] += 1;
            others.extend((!label.is_own).then_some(game));
            label.is_own.then_some(game)
        };
        *own = all.into_iter().filter_map(keep_if_own).collect();
        let mut spellings = HashMap::new();
        for (label, games) in labels.iter().zip(games_by_label).filter(|&(_, games)| games > 0) {
            *spellings.entry(label.name()).or_default() += games;
        }
        self.names = count_names(spellings.into_iter().collect(), player);
        self.sorted_for = Some(player.clone());
    }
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
