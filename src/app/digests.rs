//! What the coach finds in a player's past games. They are looked at while a window asks for them
//! and no game is being played.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;

use engine::analysis::{Digest, GameId, PlayerId};

use super::turn::{self, Lane, Part};
use crate::store::{self, Player};

const DIGESTS: Lane = Lane::latest_only("digests");
/// A job looks at so many games, so that a game that begins is not kept waiting for the processor.
const BATCH: usize = 25;

pub enum ToDigests {
    /// Names the games whose digests a window shows now, the newest last.
    Want(Vec<GameId>),
}

pub struct Facts<'a> {
    pub player: &'a Player,
    pub is_playing: bool,
    pub excuses_fishing: bool,
}

type Turn<'a> = turn::Turn<'a, Digests>;

#[derive(Default)]
pub struct Digests {
    player: Option<PlayerId>,
    known: HashMap<GameId, Digest>,
    /// The games that were lost in search of an opening, as a player who does that is told of them.
    excused: HashMap<GameId, Digest>,
    excuses_fishing: bool,
    /// The games whose replay cannot be read.
    unreadable: HashSet<GameId>,
    /// The games still to look at, the newest last.
    wanted: Vec<GameId>,
    is_busy: bool,
}

impl Part for Digests {
    type Facts<'a> = Facts<'a>;
    type Outcome = Infallible;
}

impl Digests {
    pub fn digest(&self, game: GameId) -> Option<&Digest> {
        self.excused.get(&game).filter(|_| self.excuses_fishing).or(self.known.get(&game))
    }

    /// A number that differs after every change.
    pub fn revision(&self) -> usize {
        2 * (self.known.len() + self.unreadable.len()) + usize::from(self.excuses_fishing)
    }

    pub fn is_waiting_for(&self, game: GameId) -> bool {
        !self.known.contains_key(&game) && !self.unreadable.contains(&game)
    }

    pub(super) fn obey(&mut self, ToDigests::Want(games): ToDigests, turn: &mut Turn) {
        let player = turn.facts.player.id;
        if self.player != Some(player) && !games.is_empty() {
            *self = Self { player: Some(player), is_busy: true, ..Self::default() };
            turn.start(DIGESTS, move |job| {
                let kept = store::read_digests(job.storage.folder(), player);
                job.answer(|digests, turn| digests.add(kept, Vec::new(), turn));
            });
        }
        self.wanted = games;
        self.look_at_more(turn);
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        if self.player.is_some_and(|id| id != turn.facts.player.id) {
            *self = Self::default();
            turn.cancel(&[DIGESTS]);
        }
        self.excuses_fishing = turn.facts.excuses_fishing;
        self.look_at_more(turn);
    }

    fn add(&mut self, found: Vec<Digest>, unreadable: Vec<GameId>, turn: &mut Turn) {
        let excused = found.iter().filter_map(Digest::with_fishing_excused);
        self.excused.extend(excused.map(|digest| (digest.id, digest)));
        self.known.extend(found.into_iter().map(|digest| (digest.id, digest)));
        self.unreadable.extend(unreadable);
        self.is_busy = false;
        self.tick(turn);
    }

    fn look_at_more(&mut self, turn: &mut Turn) {
        if self.is_busy || turn.facts.is_playing || self.wanted.is_empty() {
            return;
        }
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.retain(|&game| self.is_waiting_for(game));
        let batch = wanted.split_off(wanted.len().saturating_sub(BATCH));
        (self.wanted, self.is_busy) = (wanted, !batch.is_empty());
        if batch.is_empty() {
            return;
        }
        let (player, given_up) = (turn.facts.player.clone(), batch.clone());
        turn.start_or_recover(
            DIGESTS,
            move |job| {
                let (folder, mut found, mut unreadable) = (job.storage.folder(), vec![], vec![]);
                for game in batch {
                    // Nothing is said of a damaged replay until it is watched.
                    match store::read_own_replay(folder, &player, game, &mut Vec::new()) {
                        Some(replay) => found.push(Digest::of(game, &replay.record)),
                        None => unreadable.push(game),
                    }
                }
                // Digests that cannot be kept are only worked out again next time.
                let _ = store::keep_digests(folder, player.id, &found);
                job.answer(|digests, turn| digests.add(found, unreadable, turn));
            },
            |digests, turn| digests.add(Vec::new(), given_up, turn),
        );
    }
}
