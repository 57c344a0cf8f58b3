//! A game as it is stored.

use engine::analysis::{GameId, Moment, Replay, Summary};
use engine::rules::{Game, Record, Track};
use serde::{Deserialize, Serialize};

use crate::store::Player;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: GameId,
    pub time_ms: u32,
    /// When it ended, in milliseconds since 1970. A game that goes on has no end.
    pub ended: Option<i64>,
    pub record: Record,
    /// How many guesses hit a mine that was then moved. The record has only the last layout.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub forgiven: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl StoredGame {
    /// A game that goes on.
    pub fn new(id: GameId, time_ms: u32, record: Record) -> Self {
        Self { id, time_ms, ended: None, record, forgiven: 0 }
    }

    pub fn summary(&self) -> Option<Summary> {
        Some(Summary::of(&Game::from_record(&self.record), self.id, self.time_ms, self.ended?))
    }

    /// The game's summary with the verdict on a loss, for which the solver runs.
    pub(in crate::store) fn judged(&self) -> Option<Summary> {
        Some(self.summary()?.judged(Moment::of_loss(&self.record).as_ref()))
    }

    pub fn into_replay(self, track: Track, player: &Player) -> Replay {
        let Self { time_ms, ended, record, .. } = self;
        Replay {
            record,
            track,
            time_ms,
            player: Some(player.name.to_string()),
            ended,
            source: None,
        }
    }
}
