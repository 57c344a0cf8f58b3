//! What the side panel remembers: the last game's figures, and the player's form. While the panel is
//! off, nothing is worked out.

use std::convert::Infallible;

use engine::analysis::{Category, FormBook, GameId, Metrics, Pace, PlayerId, RecentForm, Summary};
use engine::rules::{Board, Clicks, Day, Game};

use super::Fewest;
use super::turn::{self, Lane, Part};

const FORM: Lane = Lane::latest_only("form");
/// A job is given a copy of at most this many games, so that the copying takes a small part of a
/// frame.
pub(super) const BATCH: usize = 20_000;
/// Up to this many new games are added without a job.
const FEW: usize = 16;

/// The figures of a game whose clock has stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastGame {
    Finished {
        id: GameId,
        metrics: Metrics,
        fewest: Option<Fewest>,
    },
    /// It can be taken back, so only what its player could see is kept.
    Left {
        board: Board,
        time_ms: u32,
        clicks: Clicks,
        pace: Pace,
    },
}

impl LastGame {
    pub(super) fn left(game: &Game, time_ms: u32) -> Self {
        Self::Left { board: game.board(), time_ms, clicks: game.clicks(), pace: Pace::of(game) }
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Finished { metrics, .. } => metrics.board,
            Self::Left { board, .. } => *board,
        }
    }
}

pub struct Facts<'a> {
    pub player: PlayerId,
    /// It is `None` until it has been read, and while the panel is off.
    pub history: Option<&'a [Summary]>,
}

type Turn<'a> = turn::Turn<'a, Scoreboard>;

/// How far a player's history has been added up.
struct Progress {
    player: PlayerId,
    /// It is `None` while a job has it.
    book: Option<FormBook>,
    /// How many games the book has been given, and the last of them.
    taken: usize,
    last_taken: Option<GameId>,
    is_complete: bool,
}

impl Progress {
    fn new(player: PlayerId) -> Self {
        let book = Some(FormBook::default());
        Self { player, book, taken: 0, last_taken: None, is_complete: false }
    }

    /// Whether the history has only grown, which it has not after a reset or a restore.
    fn leads_on_to(&self, player: PlayerId, history: &[Summary]) -> bool {
        let last = |games: &[Summary]| games.last().map(|game| game.id);
        self.player == player && history.get(..self.taken).map(last) == Some(self.last_taken)
    }
}

#[derive(Default)]
pub struct Scoreboard {
    last_game: Option<LastGame>,
    progress: Option<Progress>,
}

impl Part for Scoreboard {
    type Facts<'a> = Facts<'a>;
    type Outcome = Infallible;
}

impl Scoreboard {
    pub fn last_game(&self) -> Option<&LastGame> {
        self.last_game.as_ref()
    }

    /// Returns `None` until the whole history has been added up.
    pub fn form(&self, category: Category, today: Day) -> Option<RecentForm> {
        let progress = self.progress.as_ref().filter(|progress| progress.is_complete)?;
        Some(progress.book.as_ref()?.form(category, today))
    }

    pub(super) fn set_last_game(&mut self, game: Option<LastGame>) {
        self.last_game = game;
    }

    pub(super) fn note_fewest(&mut self, game: GameId, found: Fewest) {
        if let Some(LastGame::Finished { id, fewest, .. }) = &mut self.last_game
            && *id == game
        {
            *fewest = Some(found);
        }
    }

    /// Takes the next games of the history. Only a tick starts a job, so the window has its turn
    /// between any two.
    pub(super) fn tick(&mut self, turn: &mut Turn) {
        let Facts { player, history } = turn.facts;
        let is_stale = |it: &mut Progress| !history.is_some_and(|all| it.leads_on_to(player, all));
        if self.progress.take_if(is_stale).is_some() {
            turn.cancel(&[FORM]);
        }
        let Some(history) = history else { return };
        let progress = self.progress.get_or_insert_with(|| Progress::new(player));
        let Some(mut book) = progress.book.take() else { return };
        let games = &history[progress.taken..history.len().min(progress.taken + BATCH)];
        progress.taken += games.len();
        progress.last_taken = games.last().map(|game| game.id).or(progress.last_taken);
        progress.is_complete = games.len() <= FEW;
        let day_of = turn.time.day_of;
        if progress.is_complete {
            book.add(games, day_of);
            progress.book = Some(book);
            return;
        }
        let games = games.to_vec();
        turn.start(FORM, move |job| {
            book.add(&games, day_of);
            job.answer(|scoreboard, _| {
                if let Some(progress) = &mut scoreboard.progress {
                    progress.book = Some(book);
                }
            });
        });
    }
}
