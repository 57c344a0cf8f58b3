//! Fetching games to watch or to play again.

use std::path::PathBuf;
use std::time::Instant;

use super::errand::Errand;
use super::playing::Playing;
use super::watching::{Watching, progress};
use super::{App, Effect};
use crate::analysis::{Category, Course, Id, Replay, Review, Series, top_scores};
use crate::rules::Status;
use crate::store::{self, Notice, Player, StoredGame};

/// With what reading had to say.
pub type Read<T> = Errand<(T, Vec<Notice>)>;

#[derive(Default)]
pub struct Replays {
    fetched: Read<Result<Watching, Effect>>,
    rival: Read<Option<Series>>,
    review: Errand<Review>,
    /// Whether to go to the fatal move once it has been judged.
    seeks_loss: bool,
    /// The game that ended last, which may not be on disk yet.
    pub(super) last: Option<(Id, Replay)>,
    watching: Option<Watching>,
}

impl App {
    pub fn watching(&self) -> Option<&Watching> {
        self.replays.watching.as_ref()
    }

    pub fn watching_mut(&mut self) -> Option<&mut Watching> {
        self.replays.watching.as_mut()
    }

    pub fn stop_watching(&mut self) {
        self.replays.watching = None;
    }

    /// The game that the current player ended last.
    pub fn last_game(&self) -> Option<Id> {
        self.ledger.history(self.player.id).last().map(|game| game.id)
    }

    /// What fetches an ended game, on any thread.
    pub(super) fn reader(
        &self,
        player: &Player,
        game: Id,
    ) -> impl FnOnce(&mut Vec<Notice>) -> Option<Replay> + Send + use<> {
        let at_hand = self
            .replays
            .last
            .as_ref()
            .filter(|(id, _)| *id == game)
            .map(|(_, replay)| replay.clone());
        let (folder, player) = (self.folder.clone(), player.clone());
        move |notices| at_hand.or_else(|| store::read_own_replay(&folder, &player, game, notices))
    }

    pub(super) fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Vec<Notice>) -> T + Send + 'static,
    ) -> Read<T> {
        Errand::start(self.wake, || {
            let mut notices = Vec::new();
            (work(&mut notices), notices)
        })
    }

    pub fn watch(&mut self, player: Id, game: Id) {
        let Some(read) = self.ledger.player(player).map(|player| self.reader(player, game)) else {
            return;
        };
        self.replays.seeks_loss = false;
        self.replays.fetched =
            self.read(|notices| read(notices).map(Watching::new).ok_or(Effect::ReplayMissing));
    }

    /// A loss that is still on the table opens at its fatal move.
    pub fn watch_last_game(&mut self) {
        if let Some(game) = self.last_game() {
            self.watch(self.player.id, game);
            self.replays.seeks_loss = self.game().status() == Status::Lost;
        }
    }

    pub fn watch_file(&mut self, path: PathBuf) {
        self.replays.seeks_loss = false;
        self.replays.fetched = self.read(|_| {
            store::read_replay_file(&path)
                .map(Watching::new)
                .map_err(|error| Effect::ReplayRefused(path, error))
        });
    }

    pub(super) fn tell(&mut self, notices: Vec<Notice>) {
        self.effects.extend(notices.into_iter().map(Effect::Notice));
    }

    pub(super) fn read_fetched(&mut self, now: Instant) {
        if let Some((fetched, notices)) = self.replays.fetched.take() {
            self.tell(notices);
            match fetched {
                Ok(watching) => self.begin_watching(watching, now),
                Err(trouble) => self.effects.push(trouble),
            }
        }
        if let Some((rival, notices)) = self.replays.rival.take() {
            self.tell(notices);
            self.replays.watching.iter_mut().for_each(|watching| watching.rival.clone_from(&rival));
        }
        if let Some(watching) = &mut self.replays.watching
            && let Some(review) = self.replays.review.take()
        {
            watching.review = Some(review);
            if self.replays.seeks_loss {
                watching.visit_neighbour(false);
            }
        }
    }

    fn begin_watching(&mut self, mut watching: Watching, now: Instant) {
        match self.replays.seeks_loss {
            true => watching.seek(u32::MAX, now),
            false => watching.toggle(now),
        }
        let record = watching.replay().record.clone();
        self.replays.review = Errand::start(self.wake, move || Review::of(&record));
        self.replays.rival = Errand::default();
        self.replays.watching = Some(watching);
        self.effects.push(Effect::Watch);
        self.fetch_rival();
    }

    pub(super) fn own_best(&self, category: Category, best_only: bool) -> Vec<Id> {
        let own = [((), self.ledger.history(self.player.id))];
        top_scores(own, category, best_only).iter().map(|score| score.game.id).collect()
    }

    /// The current player's best on the board that is being watched.
    pub(super) fn fetch_rival(&mut self) {
        let Some(record) = self.watching().map(|watching| &watching.replay().record) else {
            return;
        };
        let Some(&best) =
            self.own_best(Category { board: record.board, deal: record.rules.deal }, true).first()
        else {
            return;
        };
        let read = self.reader(&self.player, best);
        self.replays.rival = self.read(|notices| {
            read(notices)
                .map(|best| progress(&Course::new(&best.record, &best.track), best.time_ms))
        });
    }

    /// Whether starting another game would abandon one that counts.
    pub fn has_game_at_stake(&self) -> bool {
        self.game().status() == Status::Playing && !self.game().record().practice
    }

    /// Starts the watched board as practice: from its beginning, or from what is shown.
    pub fn play_watched(&mut self, from_here: bool, now: Instant) {
        let playable = |watching: &&Watching| watching.game().board().is_playable();
        let Some(watching) = self.watching().filter(playable) else { return };
        let (whole, (record, time_ms)) = (watching.replay().record.clone(), watching.position());
        if !from_here || record.entries.is_empty() {
            return self.play_again(whole, now);
        }
        self.abandon(now);
        self.seat(Playing::resume(&StoredGame {
            id: Id(rand::random()),
            time_ms,
            ended: None,
            record,
        }));
        self.playing.go_on(now);
        self.keep_move(now);
    }
}
