//! The replay being watched, with its review, its best plan and a second game to compare it with.

mod plan;
mod playback;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use engine::analysis::{
    Category, GameId, Metrics, Plan, PlayerId, Replay, Review, RunningMetrics, Series, Summary,
    wasted_clicks,
};
use engine::rules::Sketch;

use super::library::{LatestGame, WantedReplay};
use super::table::Practice;
use super::turn::{self, Lane, Part, Storage};
use super::{Cue, Fewest};
use crate::results::Results;
use crate::store::{self, Player};
pub use playback::{Next, Playback, Stop};

const FRAME: Duration = Duration::from_millis(16);
const REPLAYS: Lane = Lane::latest_only("replays");
const RIVALS: Lane = Lane::latest_only("rivals");
const REVIEWS: Lane = Lane::latest_only("reviews");
const CLICKS: Lane = Lane::latest_only("click study");

/// What the viewer shows of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Review,
    Waste,
    /// The fewest clicks that clear the board are played in place of the game.
    Plan,
}

/// A second game for the viewer's chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub progress: Series,
    pub time_ms: u32,
    /// A rival that the player did not choose is their best game.
    pub is_chosen: bool,
}

impl Rival {
    pub fn of(replay: &Replay, running: &RunningMetrics, is_chosen: bool) -> Self {
        Self { progress: running.progress(replay.time_ms), time_ms: replay.time_ms, is_chosen }
    }
}

pub enum ToViewer {
    Watch {
        player: PlayerId,
        game: GameId,
    },
    /// A loss that is still on the table opens at its fatal move.
    WatchLast,
    /// Opens one of the player's games, paused before this entry or else before its loss.
    WatchAt {
        game: GameId,
        entry: Option<usize>,
    },
    WatchFile(PathBuf),
    Close,
    /// Plays or pauses. At the end it starts again.
    Toggle,
    Step {
        forwards: bool,
    },
    ChangeSpeed(isize),
    /// Goes to this share of the game.
    Seek(f32),
    Skip {
        seconds: i32,
    },
    /// Goes to the marked place with this index.
    Visit(usize),
    VisitNeighbour {
        later: bool,
    },
    /// Starts the watched board as practice: from its beginning, or from what is shown.
    Play {
        from_here: bool,
    },
    /// Walks through the proof of the moment that it is paused at.
    Explain {
        forwards: bool,
    },
    Analyse,
    Race,
    Look(Lens),
    /// Makes this one of the player's games the second in the chart, for any that is watched.
    Compare(GameId),
    /// Makes the watched game the second in the chart, or else goes back to the player's best.
    KeepToCompare(bool),
}

pub enum Outcome {
    /// Another game, with all its mines, is on show.
    Showing,
    Practise(Practice),
    Analyse(Sketch),
}

pub struct Facts<'a> {
    pub results: &'a Results,
    pub player: &'a Player,
    /// The player's setting, which helps to read the name in a file.
    pub language: &'a str,
    pub latest: Option<&'a LatestGame>,
    pub on_table: GameId,
    /// Whether the game on the table is lost.
    pub is_lost: bool,
    pub excuses_fishing: bool,
}

type Turn<'a> = turn::Turn<'a, Viewer>;

/// Where a replay stands when it is first shown.
#[derive(Clone, Copy, Default, PartialEq)]
enum OpenAt {
    #[default]
    Start,
    /// It goes to the fatal move once the review is ready.
    Loss,
    Entry(usize),
}

#[derive(Default)]
pub struct Viewer {
    game: Option<Playback>,
    /// The fewest clicks as a replay of their own. They are absent while they are being worked out.
    plan: Option<(Playback, Fewest)>,
    lens: Lens,
    rival: Option<Rival>,
    /// A game that the player has kept, which becomes the rival once another is opened.
    kept: Option<Rival>,
}

impl Part for Viewer {
    type Facts<'a> = Facts<'a>;
    type Outcome = Outcome;
}

impl Viewer {
    /// What is on its board: the game, or the plan.
    pub fn playback(&self) -> Option<&Playback> {
        let plan = self.plan.as_ref().filter(|_| self.lens == Lens::Plan);
        plan.map(|(plan, _)| plan).or(self.game.as_ref())
    }

    pub fn game(&self) -> Option<&Playback> {
        self.game.as_ref()
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    pub fn fewest(&self) -> Option<Fewest> {
        self.plan.as_ref().map(|&(_, fewest)| fewest)
    }

    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    pub fn is_keeping(&self) -> bool {
        self.kept.is_some() || self.rival().is_some_and(|rival| rival.is_chosen)
    }

    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        self.playback()?.is_playing().then_some(now + FRAME)
    }

    fn shown(&mut self) -> Option<&mut Playback> {
        let plan = self.plan.as_mut().filter(|_| self.lens == Lens::Plan);
        plan.map(|(plan, _)| plan).or(self.game.as_mut())
    }

    pub(super) fn obey(&mut self, command: ToViewer, turn: &mut Turn) {
        let Facts { results, player, language, latest, on_table, is_lost, .. } = turn.facts;
        match command {
            ToViewer::Watch { player, game } => {
                if let Some(player) = results.player(player) {
                    open_stored(player, game, OpenAt::Start, turn);
                }
            }
            ToViewer::WatchAt { game, entry } => {
                open_stored(player, game, entry.map_or(OpenAt::Loss, OpenAt::Entry), turn)
            }
            ToViewer::WatchLast => {
                let ended = latest.map(|latest| latest.id).filter(|&id| id == on_table);
                let open_at = if is_lost { OpenAt::Loss } else { OpenAt::Start };
                if let Some(game) = ended.or(results.history(player.id).last().map(|it| it.id)) {
                    open_stored(player, game, open_at, turn);
                }
            }
            ToViewer::WatchFile(path) => {
                let language = language.to_owned();
                open(
                    move |_: &Storage| {
                        let read =
                            store::read_replay_file(&path, &store::locale_for_names(&language));
                        read.map_err(|error| Cue::ReplayRefused(path, error).into())
                    },
                    OpenAt::Start,
                    turn,
                );
            }
            ToViewer::Close => {
                *self = Self::default();
                turn.cancel(&[REVIEWS, CLICKS, RIVALS]);
            }
            _ if self.game.is_none() => {}
            ToViewer::Look(lens) if lens != self.lens => self.look(lens, turn.time.now),
            ToViewer::Compare(game) => fetch_rival(game, true, turn),
            ToViewer::KeepToCompare(keeps) => {
                self.kept = self.game().filter(|_| keeps).map(Playback::as_rival);
                self.rival.take_if(|rival| rival.is_chosen && !keeps);
                self.find_rival(turn);
            }
            command => {
                if let Some(playback) = self.shown() {
                    control(playback, command, turn);
                }
            }
        }
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        if let Some(playback) = self.shown() {
            playback.advance(turn.time.now);
        }
    }

    /// Makes the player's best game the rival, unless there is one already.
    pub(super) fn find_rival(&mut self, turn: &mut Turn) {
        let game = self.game().filter(|_| self.rival.is_none());
        let best = game.and_then(|game| best_other(game, turn.facts.results, turn.facts.player.id));
        if let Some(best) = best {
            fetch_rival(best, false, turn);
        }
    }

    fn begin(&mut self, mut game: Playback, open_at: OpenAt, turn: &mut Turn) {
        match open_at {
            OpenAt::Start => game.toggle(turn.time.now),
            OpenAt::Loss => game.seek(u32::MAX, turn.time.now),
            OpenAt::Entry(entry) => game.stop_before(entry),
        }
        let (record, excuses_fishing) = (game.replay().record.clone(), turn.facts.excuses_fishing);
        turn.start(REVIEWS, move |job| {
            let mut review = Review::of(&record);
            if excuses_fishing {
                review.excuse_fishing();
            }
            job.answer(move |viewer, _| viewer.take_review(review, open_at));
        });
        let record = game.replay().record.clone();
        turn.start(CLICKS, move |job| {
            let wastes = wasted_clicks(&record);
            job.answer(|viewer, _| {
                if let Some(game) = &mut viewer.game {
                    game.wastes = Some(wastes);
                }
            });
            if let Some(plan) = record.layout.as_ref().map(Plan::fewest) {
                job.answer(move |viewer, turn| viewer.take_plan(&plan, turn.time.now));
            }
        });
        (self.game, self.plan, self.lens) = (Some(game), None, Lens::Review);
        self.rival = self.kept.take().or(self.rival.take().filter(|rival| rival.is_chosen));
        turn.cancel(&[RIVALS]);
        self.find_rival(turn);
        turn.report(Outcome::Showing);
        turn.cue(Cue::Watch);
    }

    fn take_review(&mut self, review: Review, open_at: OpenAt) {
        let Some(game) = &mut self.game else { return };
        game.review = Some(review);
        if open_at == OpenAt::Loss && self.lens == Lens::Review {
            game.visit_neighbour(false);
        }
    }

    fn take_plan(&mut self, best: &Plan, now: Instant) {
        let Some(game) = &self.game else { return };
        self.plan = Some((plan::playback(best, &game.replay().record), Fewest::from(best)));
        if self.lens == Lens::Plan {
            self.look(Lens::Plan, now);
        }
    }

    /// The game waits where it is while the plan plays.
    fn look(&mut self, lens: Lens, now: Instant) {
        self.lens = lens;
        let Some(game) = &mut self.game else { return };
        match lens {
            Lens::Plan => game.pause(),
            _ => game.lens = lens,
        }
        if let Some((plan, _)) = &mut self.plan {
            plan.pause();
            if lens == Lens::Plan {
                plan.toggle(now);
            }
        }
    }
}

/// Shows the replay that `read` gives, or else its cue.
fn open(
    read: impl FnOnce(&Storage) -> Result<Replay, Box<Cue>> + Send + 'static,
    open_at: OpenAt,
    turn: &mut Turn,
) {
    turn.start(REPLAYS, move |job| match read(job.storage) {
        Ok(replay) => {
            let running = RunningMetrics::new(&replay.record, &replay.track);
            job.answer(move |viewer, turn| {
                viewer.begin(Playback::new(replay, running), open_at, turn)
            });
        }
        Err(refusal) => job.cue(*refusal),
    });
}

fn open_stored(player: &Player, game: GameId, open_at: OpenAt, turn: &mut Turn) {
    let wanted = WantedReplay::new(player, game, turn.facts.latest);
    open(|storage| wanted.read(storage).ok_or(Cue::ReplayMissing.into()), open_at, turn);
}

fn fetch_rival(game: GameId, is_chosen: bool, turn: &mut Turn) {
    let wanted = WantedReplay::new(turn.facts.player, game, turn.facts.latest);
    turn.start(RIVALS, move |job| match wanted.read(job.storage) {
        Some(replay) => {
            let rival =
                Rival::of(&replay, &RunningMetrics::new(&replay.record, &replay.track), is_chosen);
            job.answer(|viewer, _| viewer.rival = Some(rival));
        }
        None if is_chosen => job.cue(Cue::ReplayMissing),
        None => {}
    });
}

/// The player's best win on such a board, played or imported, if that is not this very game.
fn best_other(game: &Playback, results: &Results, player: PlayerId) -> Option<GameId> {
    let (category, Metrics { time_ms, bbbv, .. }) =
        (Category::of(&game.replay().record), game.outcome());
    let competes = |it: &&Summary| {
        it.is_win() && it.counts_in(Some(category)) && (it.time_ms, it.bbbv) != (time_ms, bbbv)
    };
    let own = results.history(player).iter().chain(results.imported(player));
    own.filter(competes).min_by_key(|it| it.time_ms).map(|it| it.id)
}

/// What acts on whatever is on the viewer's board.
fn control(playback: &mut Playback, command: ToViewer, turn: &mut Turn) {
    let now = turn.time.now;
    match command {
        ToViewer::Toggle => playback.toggle(now),
        ToViewer::Step { forwards } => playback.step(forwards),
        ToViewer::ChangeSpeed(by) => playback.change_speed(by, now),
        ToViewer::Seek(to) => playback
            .seek((f64::from(to) * f64::from(playback.replay().time_ms)).round() as u32, now),
        ToViewer::Skip { seconds } => {
            playback.seek(playback.ms().saturating_add_signed(1000 * seconds), now)
        }
        ToViewer::Visit(stop) => playback.visit(stop),
        ToViewer::VisitNeighbour { later } => playback.visit_neighbour(later),
        ToViewer::Play { from_here } if playback.game().board().is_playable() => {
            playback.pause();
            turn.report(Outcome::Practise(match playback.position() {
                (record, time_ms) if from_here && !record.entries.is_empty() => {
                    Practice::From { record, time_ms }
                }
                _ => Practice::Again(playback.replay().record.clone()),
            }));
        }
        ToViewer::Explain { forwards } => playback.explain(forwards),
        ToViewer::Analyse => {
            playback.pause();
            turn.report(Outcome::Analyse(Sketch::of(playback.game())));
        }
        ToViewer::Race if playback.can_be_raced() => {
            playback.pause();
            turn.report(Outcome::Practise(Practice::Race(Box::new(playback.as_ghost()))));
        }
        _ => {}
    }
}
