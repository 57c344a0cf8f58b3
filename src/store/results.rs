//! The players and their histories, in memory.

use std::borrow::Cow;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use engine::analysis::{Id, Origins, Summary};
use rustc_hash::FxHashSet;

use super::archive::Listed;
use super::{Name, Player, history};

/// What a look at the folder found.
#[derive(Clone, Debug, Default)]
pub struct Additions {
    /// Absent if the list is not known, or out of date already.
    pub players: Option<Vec<Player>>,
    pub batches: Vec<Batch>,
}

/// A player's games that are new since the last look.
#[derive(Clone, Debug)]
pub struct Batch {
    pub player: Id,
    pub resets: u32,
    pub games: Vec<Summary>,
    pub imported: Vec<Listed>,
}

#[derive(Debug, Default)]
struct History {
    /// Absent until it has been read.
    resets: Option<u32>,
    games: Vec<Summary>,
    ids: FxHashSet<Id>,
    imports: Imports,
}

#[derive(Debug, Default)]
struct Imports {
    /// In order of date.
    games: Vec<Summary>,
    /// Has every game.
    programs: HashMap<Id, Option<Arc<str>>>,
}

impl Imports {
    /// Tells whether any was new.
    fn add(&mut self, listed: Vec<Listed>) -> bool {
        let (before, mut names) = (self.games.len(), HashMap::<String, Arc<str>>::new());
        for Listed { game, program } in listed {
            if let Entry::Vacant(place) = self.programs.entry(game.id) {
                let shared = |name: String| {
                    names.entry(name).or_insert_with_key(|it: &String| Arc::from(&**it)).clone()
                };
                place.insert(program.map(shared));
                self.games.push(game);
            }
        }
        let has_grown = self.games.len() > before;
        if has_grown {
            self.games.sort_by_key(|game| (game.ended, game.id));
        }
        has_grown
    }
}

#[derive(Debug, Default)]
pub struct Results {
    players: Vec<Player>,
    histories: HashMap<Id, History>,
    revision: u64,
}

impl Results {
    /// In order of name.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn ids(&self) -> Vec<Id> {
        self.players.iter().map(|player| player.id).collect()
    }

    pub fn player(&self, id: Id) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name.folded() == name.folded())
    }

    /// The games that were played here, from the oldest.
    pub fn history(&self, player: Id) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.games)
    }

    /// From the oldest.
    pub fn imported(&self, player: Id) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.imports.games)
    }

    /// From the oldest.
    pub fn games(&self, player: Id, origins: Origins) -> Cow<'_, [Summary]> {
        match (origins, self.history(player), self.imported(player)) {
            (Origins::Played, games, _) | (Origins::Both, games, []) => games.into(),
            (Origins::Imported, _, games) | (Origins::Both, [], games) => games.into(),
            (Origins::Both, played, imported) => {
                let mut all = played.to_vec();
                history::merge(&mut all, imported.to_vec());
                all.into()
            }
        }
    }

    /// The one that recorded an imported game.
    pub fn program(&self, player: Id, game: Id) -> Option<&str> {
        self.histories.get(&player)?.imports.programs.get(&game)?.as_deref()
    }

    pub fn histories(&self) -> impl Iterator<Item = (&Player, &[Summary])> {
        self.players.iter().map(|player| (player, self.history(player.id)))
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn set_players(&mut self, mut players: Vec<Player>) {
        players.sort_by_cached_key(|player| (player.name.folded(), player.id));
        self.revision += u64::from(players != self.players);
        self.players = players;
    }

    /// Adds the player, or renames them.
    pub fn put(&mut self, player: Player) {
        self.remove(player.id);
        self.set_players([&self.players[..], &[player]].concat());
    }

    pub fn remove(&mut self, id: Id) {
        self.set_players(self.players.iter().filter(|player| player.id != id).cloned().collect());
    }

    pub fn reset(&mut self, player: Id, origins: Origins) {
        let history = self.histories.entry(player).or_default();
        if origins != Origins::Imported {
            (history.games, history.ids) = Default::default();
        }
        if origins != Origins::Played {
            history.imports = Imports::default();
        }
        self.revision += 1;
    }

    /// A game that is there already can only gain its verdict.
    pub fn add(&mut self, player: Id, mut games: Vec<Summary>) {
        let history = self.histories.entry(player).or_default();
        history.ids.reserve(games.len());
        let again: Vec<_> = games.extract_if(.., |game| !history.ids.insert(game.id)).collect();
        self.revision += u64::from(!games.is_empty());
        match history.games.is_empty() {
            true => history.games = games,
            false => history.games.append(&mut games),
        }
        again
            .into_iter()
            .filter(|game| game.verdict.is_some())
            .for_each(|game| self.judge(player, game));
    }

    pub fn judge(&mut self, player: Id, judged: Summary) {
        let mut games =
            self.histories.get_mut(&player).into_iter().flat_map(|history| &mut history.games);
        if let Some(known) =
            games.rfind(|game| game.id == judged.id).filter(|game| game.verdict.is_none())
        {
            *known = judged;
            self.revision += 1;
        }
    }

    pub fn merge(&mut self, Additions { players, batches }: Additions) {
        if let Some(players) = players {
            self.set_players(players);
        }
        for Batch { player, resets, games, imported } in batches {
            let known = self.histories.entry(player).or_default();
            let (before, mut newest) = (known.resets.replace(resets), Vec::new());
            if before != Some(resets) {
                let old = std::mem::replace(
                    known,
                    History { resets: Some(resets), ..History::default() },
                );
                // Games that ended before the first look come after all that it found.
                newest = if before.is_none() { old.games } else { newest };
                self.revision += 1;
            }
            self.revision += u64::from(known.imports.add(imported));
            self.add(player, games);
            self.add(player, newest);
        }
    }
}
