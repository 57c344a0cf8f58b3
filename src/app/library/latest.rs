//! The game that ended last, which may not be on disk yet.

use std::cell::OnceCell;

use engine::analysis::{GameId, Metrics, Replay};

use crate::app::Fewest;
use crate::app::turn::Storage;
use crate::store::{self, Player};

pub struct LatestGame {
    pub id: GameId,
    pub replay: Replay,
    /// The game is measured only if a window shows its figures.
    metrics: OnceCell<Metrics>,
    pub fewest: Option<Fewest>,
}

impl LatestGame {
    pub fn new(id: GameId, replay: Replay) -> Self {
        Self { id, replay, metrics: OnceCell::new(), fewest: None }
    }

    pub fn metrics(&self) -> &Metrics {
        self.metrics.get_or_init(|| Metrics::of(&self.replay))
    }
}

/// A player's game that a job is to read, from memory if it is the latest.
pub struct WantedReplay {
    player: Player,
    game: GameId,
    at_hand: Option<Replay>,
}

impl WantedReplay {
    pub fn new(player: &Player, game: GameId, latest: Option<&LatestGame>) -> Self {
        let at_hand = latest.filter(|latest| latest.id == game).map(|latest| latest.replay.clone());
        Self { player: player.clone(), game, at_hand }
    }

    pub fn read(self, storage: &Storage) -> Option<Replay> {
        self.at_hand.or_else(|| {
            storage.visit(|folder, notices| {
                store::read_own_replay(folder, &self.player, self.game, notices)
            })
        })
    }
}
