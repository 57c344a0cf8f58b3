//! The players and their histories, in memory.

use std::collections::{HashMap, HashSet};

use super::survey::Survey;
use super::{Name, Player};
use crate::analysis::{Id, Summary};

#[derive(Debug, Default)]
struct History {
    resets: u32,
    games: Vec<Summary>,
    ids: HashSet<Id>,
}

#[derive(Debug, Default)]
pub struct Ledger {
    players: Vec<Player>,
    histories: HashMap<Id, History>,
    revision: u64,
}

impl Ledger {
    /// In order of name.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, id: Id) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name.folded() == name.folded())
    }

    /// From the oldest game.
    pub fn history(&self, player: Id) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.games)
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

    pub fn reset(&mut self, player: Id) {
        self.histories.remove(&player);
        self.revision += 1;
    }

    /// A game that is there already can only gain its verdict.
    pub fn add(&mut self, player: Id, mut games: Vec<Summary>) {
        let history = self.histories.entry(player).or_default();
        history.ids.reserve(games.len());
        for again in games.extract_if(.., |game| !history.ids.insert(game.id)) {
            let known = again
                .verdict
                .and_then(|_| history.games.iter_mut().rfind(|game| game.id == again.id));
            if let Some(known) = known.filter(|known| known.verdict.is_none()) {
                *known = again;
                self.revision += 1;
            }
        }
        self.revision += u64::from(!games.is_empty());
        let joint = history.games.len().saturating_sub(1);
        history.games.append(&mut games);
        if !history.games[joint..].is_sorted_by_key(|game| game.ended) {
            history.games.sort_by_key(|game| game.ended);
        }
    }

    pub fn merge(&mut self, survey: Survey) {
        if let Some(players) = survey.players {
            self.set_players(players);
        }
        for batch in survey.batches {
            if self.histories.get(&batch.player).is_some_and(|known| known.resets != batch.resets) {
                self.reset(batch.player);
            }
            self.add(batch.player, batch.games);
            self.histories.entry(batch.player).or_default().resets = batch.resets;
        }
    }
}
