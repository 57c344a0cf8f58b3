//! The players and their histories, in memory.

pub mod csv;
pub mod imported;

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use engine::analysis::{GameId, Origins, PlayerId, Summary};
use rustc_hash::FxHashSet;

use crate::store::{self, Additions, Listed, Name, Notice, Player, PlayerAdditions, merge_by_date};
pub use csv::{CSV_START, csv_line, csv_text, write_csv};
use imported::Imports;
pub use imported::{Label, RecordedName};

#[derive(Debug, Default)]
struct History {
    /// How often the history had been reset on disk. That is not known until it has been read.
    resets: Option<u32>,
    games: Vec<Summary>,
    ids: FxHashSet<GameId>,
    imports: Imports,
}

#[derive(Debug, Default)]
pub struct Results {
    players: Vec<Player>,
    histories: HashMap<PlayerId, History>,
    revision: u64,
}

impl Results {
    /// Everything in a data folder, for a command. It changes nothing there.
    pub fn read(folder: &Path, notices: &mut Vec<Notice>) -> Result<Self, Notice> {
        let mut results = Self::default();
        results.merge(store::read_all(folder, notices)?);
        Ok(results)
    }

    /// All players, in order of name.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn ids(&self) -> Vec<PlayerId> {
        self.players.iter().map(|player| player.id).collect()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name.folded() == name.folded())
    }

    /// The games that were played here, from the oldest.
    pub fn history(&self, player: PlayerId) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.games)
    }

    /// The imported games that are the player's own, from the oldest.
    pub fn imported(&self, player: PlayerId) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.imports.own)
    }

    /// The imported games that are other people's. They are for watching, and count for nothing.
    pub fn imported_from_others(&self, player: PlayerId) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.imports.others)
    }

    /// The player's own games, from the oldest. All figures are made from these.
    pub fn games(&self, player: PlayerId, origins: Origins) -> Cow<'_, [Summary]> {
        match origins {
            Origins::Played => self.history(player).into(),
            Origins::Imported => self.imported(player).into(),
            Origins::Both => by_date(self.history(player).into(), self.imported(player)),
        }
    }

    /// The player's games together with other people's that they have imported, for a list.
    pub fn games_by_anyone(&self, player: PlayerId, origins: Origins) -> Cow<'_, [Summary]> {
        let others =
            if origins == Origins::Played { &[] } else { self.imported_from_others(player) };
        by_date(self.games(player, origins), others)
    }

    /// The program and the name of an imported game. One that was played here has no label.
    pub fn label(&self, player: PlayerId, game: GameId) -> Option<&Label> {
        self.histories.get(&player)?.imports.labels.get(&game)
    }

    /// The names in the player's imported games, from that with the most games.
    pub fn recorded_names(&self, player: PlayerId) -> &[RecordedName] {
        self.histories.get(&player).map_or(&[], |history| &history.imports.names)
    }

    pub fn histories(&self) -> impl Iterator<Item = (&Player, &[Summary])> {
        self.players.iter().map(|player| (player, self.history(player.id)))
    }

    /// A number that goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn set_players(&mut self, mut players: Vec<Player>) {
        players.sort_by_cached_key(|player| (player.name.folded(), player.id));
        let before = std::mem::replace(&mut self.players, players);
        self.revision += u64::from(before != self.players);
        for player in self.players.iter().filter(|player| !before.contains(player)) {
            if let Some(History { imports, games, .. }) = self.histories.get_mut(&player.id) {
                imports.sort(player, games);
            }
        }
    }

    /// Adds the player, or renames them.
    pub fn put(&mut self, player: Player) {
        let others = self.players.iter().filter(|other| other.id != player.id).cloned();
        self.set_players(others.chain([player.clone()]).collect());
    }

    pub fn remove(&mut self, id: PlayerId) {
        self.set_players(self.players.iter().filter(|player| player.id != id).cloned().collect());
    }

    pub fn reset(&mut self, player: PlayerId, origins: Origins) {
        let history = self.histories.entry(player).or_default();
        if origins != Origins::Imported {
            (history.games, history.ids) = Default::default();
        }
        if origins != Origins::Played {
            history.imports = Imports::default();
        }
        self.revision += 1;
    }

    /// Appends games to a player's history. One that is there already can only gain its verdict.
    pub fn add(&mut self, player: PlayerId, mut games: Vec<Summary>) {
        let history = self.histories.entry(player).or_default();
        history.ids.reserve(games.len());
        let again: Vec<_> = games.extract_if(.., |game| !history.ids.insert(game.id)).collect();
        self.revision += u64::from(!games.is_empty());
        match history.games.is_empty() {
            true => history.games = games,
            false => history.games.append(&mut games),
        }
        for game in again.into_iter().filter(|game| game.verdict.is_some()) {
            self.judge(player, game);
        }
    }

    pub fn judge(&mut self, player: PlayerId, judged: Summary) {
        let mut games =
            self.histories.get_mut(&player).into_iter().flat_map(|history| &mut history.games);
        if let Some(known) =
            games.rfind(|game| game.id == judged.id).filter(|game| game.verdict.is_none())
        {
            *known = judged;
            self.revision += 1;
        }
    }

    pub fn merge(&mut self, Additions { players, by_player }: Additions) {
        if let Some(players) = players {
            self.set_players(players);
        }
        for PlayerAdditions { player, resets, games, mut unfiled, imported } in by_player {
            let known = self.histories.entry(player).or_default();
            let (before, mut newest) = (known.resets.replace(resets), Vec::new());
            if before != Some(resets) {
                let old = std::mem::replace(
                    known,
                    History { resets: Some(resets), ..History::default() },
                );
                // This window knows the order in which its own games will be filed.
                unfiled
                    .sort_by_cached_key(|game| old.games.iter().rposition(|it| it.id == game.id));
                // Games that ended before the first look come after all that it found.
                newest = if before.is_none() { old.games } else { newest };
                self.revision += 1;
            }
            self.add(player, games);
            self.add(player, newest);
            self.add(player, unfiled);
            if !imported.is_empty() {
                self.add_imported(player, imported);
            }
        }
    }

    fn add_imported(&mut self, id: PlayerId, listed: Vec<Listed>) {
        let History { imports, games, .. } = self.histories.entry(id).or_default();
        imports.add(listed);
        if let Some(player) = self.players.iter().find(|player| player.id == id) {
            imports.sort(player, games);
        }
        self.revision += 1;
    }
}

fn by_date<'a>(first: Cow<'a, [Summary]>, second: &'a [Summary]) -> Cow<'a, [Summary]> {
    match (&first[..], second) {
        (_, []) => first,
        ([], _) => second.into(),
        _ => {
            let mut all = first.into_owned();
            merge_by_date(&mut all, second.to_vec());
            all.into()
        }
    }
}
