//! One player's games in memory.

use std::sync::Arc;

use engine::analysis::{GameId, Origins, Summary};
use rustc_hash::FxHashSet;

use super::imported::Imports;
use crate::store::{Listed, Player};

/// A history has room for so many more games, so that no game of a sitting has to move the rest.
const ROOM: usize = 4096;

/// A clone shares its games with the original until one of the two changes.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// How often the history had been reset on disk. That is not known until it has been read.
    pub resets: Option<u32>,
    /// Whether it was reset here since it was read. Until the disk has that too, what is read is
    /// out of date, and afterwards all is read again.
    awaits_reset: bool,
    games: Arc<Vec<Summary>>,
    ids: Arc<FxHashSet<GameId>>,
    /// The few games on daily boards, so that a calendar need not visit all.
    dailies: Arc<Vec<Summary>>,
    imports: Arc<Imports>,
}

impl History {
    /// It visits every game, so for a long history only a job calls it.
    pub fn new(resets: u32, mut games: Vec<Summary>, imported: Vec<Listed>) -> Self {
        let mut ids = FxHashSet::default();
        if games.len() > ROOM {
            ids.reserve(games.len() + ROOM);
            games.reserve(ROOM);
        }
        let again: Vec<_> = games.extract_if(.., |game| !ids.insert(game.id)).collect();
        let mut history = Self {
            resets: Some(resets),
            awaits_reset: false,
            dailies: Arc::new(games.iter().filter(|it| it.daily.is_some()).copied().collect()),
            games: games.into(),
            ids: ids.into(),
            imports: Imports::new(imported).into(),
        };
        history.add(&again);
        history
    }

    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    pub fn dailies(&self) -> &[Summary] {
        &self.dailies
    }

    pub fn imports(&self) -> &Imports {
        &self.imports
    }

    pub fn awaits_reset(&self) -> bool {
        self.awaits_reset
    }

    pub fn reset(&mut self, origins: Origins) {
        self.awaits_reset = true;
        if origins != Origins::Imported {
            (self.games, self.ids, self.dailies) = Default::default();
        }
        if origins != Origins::Played {
            self.imports = Arc::default();
        }
    }

    /// Appends the games, and tells whether that changed anything. One that is there already can
    /// only gain its verdict.
    pub fn add(&mut self, games: &[Summary]) -> bool {
        let mut has_changed = false;
        for game in games {
            if self.ids.contains(&game.id) {
                has_changed |= self.judge(game);
            } else {
                Arc::make_mut(&mut self.ids).insert(game.id);
                Arc::make_mut(&mut self.games).push(*game);
                if game.daily.is_some() {
                    Arc::make_mut(&mut self.dailies).push(*game);
                }
                has_changed = true;
            }
        }
        has_changed
    }

    /// Gives a game its verdict, and tells whether it lacked that.
    pub fn judge(&mut self, judged: &Summary) -> bool {
        if judged.verdict.is_none() || !self.ids.contains(&judged.id) {
            return false;
        }
        let place = self.games.iter().rposition(|game| game.id == judged.id);
        let Some(place) = place.filter(|&place| self.games[place].verdict.is_none()) else {
            return false;
        };
        Arc::make_mut(&mut self.games)[place] = *judged;
        true
    }

    /// Adds all that a later reading found, and tells whether that changed anything.
    pub fn append(&mut self, later: Self) -> bool {
        let has_imports = later.imports.count() > 0;
        if has_imports {
            Arc::make_mut(&mut self.imports).append(&later.imports);
        }
        self.add(&later.games) || has_imports
    }

    /// Decides which imported games are the player's, unless that is known for the names they have.
    pub fn sort_imports(&mut self, player: &Player) {
        if !self.imports.is_sorted_for(player) {
            Arc::make_mut(&mut self.imports).sort(player, &self.games);
        }
    }
}
