//! The players and their histories, in memory.

pub mod csv;
mod history;
pub mod imported;

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use engine::analysis::{GameId, Origins, PlayerId, Summary};

use crate::store::{self, Additions, Name, Notice, Player, PlayerAdditions, merge_by_date};
pub use csv::{CSV_START, csv_line, csv_text, write_csv};
use history::History;
pub use imported::{Label, RecordedName};

/// What a look at the folder found, in the form that [`Results::merge`] takes quickly.
pub struct Reading {
    /// Every player, unless the list could not be read or is out of date already.
    pub players: Option<Vec<Player>>,
    by_player: Vec<PlayerReading>,
}

struct PlayerReading {
    player: PlayerId,
    history: History,
    /// Games that have ended and are still on their way into the history.
    unfiled: Vec<Summary>,
}

impl From<Additions> for Reading {
    fn from(Additions { players, by_player }: Additions) -> Self {
        let read = |PlayerAdditions { player, resets, games, unfiled, imported }| {
            let mut history = History::new(resets, games, imported);
            if let Some(owner) = players.iter().flatten().find(|it| it.id == player) {
                history.sort_imports(owner);
            }
            PlayerReading { player, history, unfiled }
        };
        Self { by_player: by_player.into_iter().map(read).collect(), players }
    }
}

/// A clone copies no games, so a job can be given one.
#[derive(Clone, Debug, Default)]
pub struct Results {
    players: Vec<Player>,
    histories: HashMap<PlayerId, History>,
    revision: u64,
}

impl Results {
    /// Everything in a data folder, for a command. It changes nothing there.
    pub fn read(folder: &Path, notices: &mut Vec<Notice>) -> Result<Self, Notice> {
        let mut results = Self::default();
        results.merge(store::read_all(folder, notices)?.into());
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
        self.histories.get(&player).map_or(&[], |history| history.games())
    }

    /// Those of the played games that were on a daily board. A loss among them may lack its verdict.
    pub fn dailies(&self, player: PlayerId) -> &[Summary] {
        self.histories.get(&player).map_or(&[], History::dailies)
    }

    /// The imported games that are the player's own, from the oldest.
    pub fn imported(&self, player: PlayerId) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.imports().own)
    }

    /// The imported games that are other people's. They are for watching, and count for nothing.
    pub fn imported_from_others(&self, player: PlayerId) -> &[Summary] {
        self.histories.get(&player).map_or(&[], |history| &history.imports().others)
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
        self.histories.get(&player)?.imports().label(game)
    }

    /// The names in the player's imported games, from that with the most games.
    pub fn recorded_names(&self, player: PlayerId) -> &[RecordedName] {
        self.histories.get(&player).map_or(&[], |history| &history.imports().names)
    }

    pub fn histories(&self) -> impl Iterator<Item = (&Player, &[Summary])> {
        self.players.iter().map(|player| (player, self.history(player.id)))
    }

    /// How many games all players have, played or imported.
    pub fn count(&self) -> usize {
        self.histories.values().map(|it| it.games().len() + it.imports().count()).sum()
    }

    /// A number that goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn set_players(&mut self, mut players: Vec<Player>) {
        players.sort_by_cached_key(|player| (player.name.folded(), player.id));
        let before = std::mem::replace(&mut self.players, players);
        self.revision += u64::from(before != self.players);
        self.sort_imports();
    }

    fn sort_imports(&mut self) {
        for player in &self.players {
            if let Some(history) = self.histories.get_mut(&player.id) {
                history.sort_imports(player);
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
        self.histories.entry(player).or_default().reset(origins);
        self.revision += 1;
    }

    /// Appends a game to a player's history. One that is there already can only gain its verdict.
    pub fn add(&mut self, player: PlayerId, game: Summary) {
        self.revision += u64::from(self.histories.entry(player).or_default().add(&[game]));
    }

    pub fn judge(&mut self, player: PlayerId, judged: Summary) {
        if let Some(history) = self.histories.get_mut(&player) {
            self.revision += u64::from(history.judge(&judged));
        }
    }

    pub fn merge(&mut self, Reading { players, by_player }: Reading) {
        if let Some(players) = players {
            self.set_players(players);
        }
        for PlayerReading { player, history, mut unfiled } in by_player {
            let known = self.histories.entry(player).or_default();
            if known.resets == history.resets {
                if known.awaits_reset() {
                    continue;
                }
                self.revision += u64::from(known.append(history));
            } else {
                let old = std::mem::replace(known, history);
                // This window knows the order in which its own games will be filed.
                unfiled
                    .sort_by_cached_key(|game| old.games().iter().rposition(|it| it.id == game.id));
                // Games that ended before the first look come after all that it found.
                if old.resets.is_none() {
                    known.add(old.games());
                }
                self.revision += 1;
            }
            self.revision += u64::from(known.add(&unfiled));
        }
        self.sort_imports();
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
