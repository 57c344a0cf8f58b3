//! The digests of a player's games, which are worked out while they are asked for and no game is
//! being played.

use std::collections::{HashMap, HashSet};

use engine::analysis::{Digest, Id};

use super::ToLedger;
use super::effect::{Effect, Job, Lane};
use crate::store::Player;

const BATCH: usize = 25;

pub struct Facts<'a> {
    pub player: &'a Player,
    pub is_playing: bool,
}

type Turn<'a> = super::turn::Turn<'a, Facts<'a>>;

#[derive(Default)]
pub struct Ledger {
    player: Option<Id>,
    digests: HashMap<Id, Digest>,
    /// Those whose replay cannot be read.
    lost: HashSet<Id>,
    /// The newest last.
    wanted: Vec<Id>,
    is_busy: bool,
}

impl Ledger {
    pub fn digest(&self, game: Id) -> Option<&Digest> {
        self.digests.get(&game)
    }

    /// Goes up with every change.
    pub fn revision(&self) -> usize {
        self.digests.len() + self.lost.len()
    }

    pub fn is_waiting_for(&self, game: Id) -> bool {
        !self.digests.contains_key(&game) && !self.lost.contains(&game)
    }

    pub(super) fn update(&mut self, message: ToLedger, turn: &mut Turn) {
        let player = turn.facts.player;
        match message {
            ToLedger::Want(games) if self.player != Some(player.id) && !games.is_empty() => {
                *self = Self {
                    player: Some(player.id),
                    wanted: games,
                    is_busy: true,
                    ..Self::default()
                };
                turn.start(Job::ReadDigests(player.id));
            }
            ToLedger::Want(games) => self.wanted = games,
            ToLedger::Digested { digests, lost } => {
                self.digests.extend(digests.into_iter().map(|it| (it.id, it)));
                self.lost.extend(lost);
                self.is_busy = false;
            }
            ToLedger::Tick if self.player.is_some_and(|id| id != player.id) => {
                *self = Self::default();
                turn.effects.push(Effect::Cancel(Lane::Digest));
            }
            ToLedger::Tick => {}
        }
        if !self.is_busy && !turn.facts.is_playing && !self.wanted.is_empty() {
            let mut wanted = std::mem::take(&mut self.wanted);
            wanted.retain(|&game| self.is_waiting_for(game));
            let batch = wanted.split_off(wanted.len().saturating_sub(BATCH));
            (self.wanted, self.is_busy) = (wanted, !batch.is_empty());
            turn.effects
                .extend(self.is_busy.then(|| Effect::Start(Job::Digest(player.clone(), batch))));
        }
    }
}
