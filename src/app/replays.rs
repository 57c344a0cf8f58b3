//! Recording the pointer, and fetching games to watch or to play again.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use super::playing::Playing;
use super::watching::{Watching, progress};
use super::{App, Effect};
use crate::analysis::{Category, Course, Id, Metrics, Replay, Series, Summary, top_scores};
use crate::rules::Status;
use crate::store::{self, ImportError, Job, Notice, Player, StoredGame};

/// Pointer tracks are kept for this many of a player's latest games, and for their ten best on
/// each board.
const RECENT_TRACKS: usize = 100;

enum Fetched {
    Replay(Box<Watching>),
    Rival(Series),
    Missing,
    Refused(PathBuf, ImportError),
}

/// With the number of the request, and what reading had to say.
type Delivery = (u32, Fetched, Vec<Notice>);

pub struct Replays {
    folder: PathBuf,
    wake: fn(),
    line: (Sender<Delivery>, Receiver<Delivery>),
    request: u32,
    /// The game that ended last, which may not be on disk yet.
    last: Option<(Id, Replay)>,
    watching: Option<Watching>,
}

impl Replays {
    pub fn new(folder: PathBuf, wake: fn()) -> Self {
        Self { folder, wake, line: mpsc::channel(), request: 0, last: None, watching: None }
    }

    fn fetch(
        &mut self,
        work: impl FnOnce(PathBuf, &mut Vec<Notice>) -> Option<Fetched> + Send + 'static,
    ) {
        self.request += 1;
        let (tell, request, folder, wake) =
            (self.line.0.clone(), self.request, self.folder.clone(), self.wake);
        std::thread::spawn(move || {
            let mut notices = Vec::new();
            if let Some(fetched) = work(folder, &mut notices)
                && tell.send((request, fetched, notices)).is_ok()
            {
                wake();
            }
        });
    }
}

fn ready(replay: Replay) -> Fetched {
    Fetched::Replay(Box::new(Watching::new(replay)))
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

    pub fn watch(&mut self, player: Id, game: Id) {
        let Some(player) = self.ledger.player(player).cloned() else { return };
        let at_hand =
            self.replays.last.clone().filter(|(id, _)| *id == game).map(|(_, replay)| replay);
        self.replays.fetch(move |folder, notices| {
            let replay =
                at_hand.or_else(|| store::read_own_replay(&folder, &player, game, notices));
            Some(replay.map_or(Fetched::Missing, ready))
        });
    }

    pub fn watch_file(&mut self, path: PathBuf) {
        self.replays.fetch(|_, _| {
            Some(
                store::read_replay_file(&path)
                    .map_or_else(|error| Fetched::Refused(path, error), ready),
            )
        });
    }

    pub(super) fn read_fetched(&mut self, now: Instant) {
        while let Ok((request, fetched, notices)) = self.replays.line.1.try_recv() {
            self.effects.extend(notices.into_iter().map(Effect::Notice));
            match fetched {
                _ if request != self.replays.request => {}
                Fetched::Replay(mut watching) => {
                    watching.toggle(now);
                    self.replays.watching = Some(*watching);
                    self.effects.push(Effect::Watch);
                    self.fetch_rival();
                }
                Fetched::Rival(rival) => self
                    .replays
                    .watching
                    .iter_mut()
                    .for_each(|watching| watching.rival = Some(rival.clone())),
                Fetched::Missing => self.effects.push(Effect::ReplayMissing),
                Fetched::Refused(path, error) => {
                    self.effects.push(Effect::ReplayRefused(path, error))
                }
            }
        }
    }

    fn own_best(&self, category: Category, best_only: bool) -> Vec<Id> {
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
        let (player, last): (Player, _) =
            (self.player.clone(), self.replays.last.clone().filter(|(id, _)| *id == best));
        self.replays.fetch(move |folder, notices| {
            let best = last
                .map(|(_, replay)| replay)
                .or_else(|| store::read_own_replay(&folder, &player, best, notices))?;
            Some(Fetched::Rival(progress(&Course::new(&best.record, &best.track), best.time_ms)))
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

    /// Where the pointer is, in sixteenths of a cell from the board's top left corner.
    pub fn point_exactly(&mut self, at: (i32, i32)) {
        self.pointer = Some(at);
    }

    pub(super) fn sample(&mut self, now: Instant) {
        if let Some(at) = self.pointer.filter(|_| self.cursor().is_none()) {
            self.playing.sample(at, self.pressed(), now);
        }
    }

    /// After a game has gone into the history.
    pub(super) fn keep_track(&mut self, game: StoredGame, summary: &Summary) {
        let track = self.playing.take_track(game.id);
        if !track.samples.is_empty() {
            self.keeper.order(&self.player, Job::Track(game.id, track.clone()));
        }
        let (id, replay) = (game.id, game.into_replay(track, &self.player));
        self.metrics = Some(Metrics::of(&replay));
        self.replays.last = Some((id, replay));

        // The game that is recent no more, and the one that this has pushed out of the best.
        let history = self.ledger.history(self.player.id);
        let Some(older) = history
            .len()
            .checked_sub(RECENT_TRACKS)
            .and_then(|count| history[..count].split_last())
        else {
            return;
        };
        let own = [((), &history[..history.len() - 1])];
        let pushed_out = top_scores(own, summary.category(), false).last().map(|score| score.game);
        let stale = [
            Some(*older.0),
            pushed_out.filter(|game| summary.is_win() && game.ended <= older.0.ended),
        ];
        let is_kept = |game: &Summary| {
            game.is_win() && self.own_best(game.category(), false).contains(&game.id)
        };
        let stale =
            stale.into_iter().flatten().filter(|game| !is_kept(game)).map(|game| game.id).collect();
        self.keeper.order(&self.player, Job::DropTracks(stale));
    }
}
