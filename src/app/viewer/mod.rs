//! The replay being watched, with its review, its best plan and a second game to compare it with.

mod plan;
mod playback;
mod reading;
mod rival;
mod still;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use engine::analysis::{ClickMap, GameId, PlayerId, Review, WasteKind};
use engine::formats::ReadError;
use engine::rules::Sketch;

use super::library::{LatestGame, WantedReplay};
use super::table::Practice;
use super::turn::{self, Lane, Part};
use super::{Cue, Fewest};
use crate::results::Results;
use crate::store::{ImportError, Player};
use plan::BestPlan;
pub use playback::{Next, Playback, Stop};
use reading::Wanted;
use rival::{RIVALS, Rival};
use still::Still;

const FRAME: Duration = Duration::from_millis(16);
const REPLAYS: Lane = Lane::latest_only("replays");
const REVIEWS: Lane = Lane::latest_only("reviews");
const CLICKS: Lane = Lane::latest_only("click study");

/// What the viewer shows of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Review,
    Waste,
    /// The fewest clicks that clear the board, beside those of the game.
    Plan,
    /// The game and its rival play side by side.
    Compare,
}

impl Lens {
    pub fn has_two_boards(self) -> bool {
        matches!(self, Self::Plan | Self::Compare)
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
    /// Marks only the wasted clicks of one kind, or else all.
    MarkWaste(Option<WasteKind>),
    /// Makes this one of the player's games the rival, for any that is watched.
    Compare(GameId),
    CompareFile(PathBuf),
    /// Makes the watched game the next one's rival, or else goes back to the player's best.
    KeepToCompare(bool),
}

pub enum Outcome {
    /// Another game, with all its mines, is on show.
    Showing,
    Practise(Practice),
    Analyse(Sketch),
    /// The file that was to be watched holds a position.
    FoundPosition(PathBuf),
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
    /// The still board and the plan are absent while they are being worked out.
    still: Option<Still>,
    plan: Option<BestPlan>,
    /// The one kind of wasted click that is marked, unless all are.
    waste_kind: Option<WasteKind>,
    waste_map: ClickMap,
    has_best: bool,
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
    /// What the timeline controls: the game, or the plan.
    pub fn playback(&self) -> Option<&Playback> {
        let plan = self.plan.as_ref().filter(|_| self.lens == Lens::Plan);
        plan.map(|plan| &plan.playback).or(self.game.as_ref())
    }

    pub fn game(&self) -> Option<&Playback> {
        self.game.as_ref()
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    pub fn fewest(&self) -> Option<Fewest> {
        self.plan.as_ref().map(|plan| plan.fewest)
    }

    pub fn still(&self) -> Option<&Still> {
        self.still.as_ref()
    }

    pub fn plan(&self) -> Option<&BestPlan> {
        self.plan.as_ref()
    }

    pub fn waste_kind(&self) -> Option<WasteKind> {
        self.waste_kind
    }

    /// The wasted clicks that are marked.
    pub fn waste_map(&self) -> &ClickMap {
        &self.waste_map
    }

    /// Whether the player has another win on such a board.
    pub fn has_best(&self) -> bool {
        self.has_best
    }

    /// The rival, while its board is on show.
    pub fn compared(&self) -> Option<&Playback> {
        self.rival().filter(|_| self.lens == Lens::Compare).map(|rival| &rival.playback)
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
        plan.map(|plan| &mut plan.playback).or(self.game.as_mut())
    }

    pub(super) fn obey(&mut self, command: ToViewer, turn: &mut Turn) {
        let Facts { results, player, latest, on_table, is_lost, .. } = turn.facts;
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
            ToViewer::WatchFile(path) => open(Wanted::File(path), OpenAt::Start, turn),
            ToViewer::Close => {
                *self = Self::default();
                turn.cancel(&[REVIEWS, CLICKS, RIVALS]);
            }
            _ if self.game.is_none() => {}
            ToViewer::Look(lens) => self.look(lens, turn),
            ToViewer::MarkWaste(kind) => self.mark_waste(kind),
            ToViewer::Compare(game) => rival::fetch_stored(game, true, turn),
            ToViewer::CompareFile(path) => rival::fetch(Wanted::File(path), true, turn),
            ToViewer::KeepToCompare(keeps) => {
                self.kept = self.game().filter(|_| keeps).map(|it| Rival::new(it.copy(), true));
                self.rival.take_if(|rival| rival.is_chosen && !keeps);
                self.find_rival(turn);
            }
            ToViewer::Step { forwards } if self.compared().is_some() => {
                if let Some((game, rival)) = self.game.as_mut().zip(self.rival.as_ref()) {
                    game.step_beside(&rival.playback, forwards);
                }
            }
            // A race would give a plan a time, so it is against the game even while the plan shows.
            command @ ToViewer::Race => {
                if let Some(game) = &mut self.game {
                    control(game, command, turn);
                }
            }
            // The game is not on the timeline while its plan is awaited.
            _ if self.lens == Lens::Plan && self.plan.is_none() => {}
            command => {
                if let Some(playback) = self.shown() {
                    control(playback, command, turn);
                }
            }
        }
        self.keep_in_step();
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        if let Some(playback) = self.shown() {
            playback.advance(turn.time.now);
        }
        self.keep_in_step();
    }

    /// Puts two games that are compared on one timeline, at one moment.
    fn keep_in_step(&mut self) {
        let Some(game) = &mut self.game else { return };
        let rival = self.rival.as_mut().filter(|_| self.lens == Lens::Compare);
        game.share_timeline(rival.as_ref().map(|rival| &rival.playback));
        if let Some(rival) = rival {
            rival.playback.pause_at(game.ms());
        }
    }

    /// Makes the player's best game the rival, unless there is one already.
    pub(super) fn find_rival(&mut self, turn: &mut Turn) {
        let Facts { results, player, .. } = turn.facts;
        let best = self.game().and_then(|game| rival::best_other(game, results, player.id));
        self.has_best = best.is_some();
        if let Some(best) = best.filter(|_| self.rival.is_none()) {
            rival::fetch_stored(best, false, turn);
        }
    }

    /// A rival that the player chose sets off at once, beside the game.
    fn take_rival(&mut self, rival: Rival, turn: &mut Turn) {
        let is_chosen = rival.is_chosen;
        self.rival = Some(rival);
        if let Some(game) = self.game.as_mut().filter(|_| is_chosen) {
            game.pause_at(0);
            game.toggle(turn.time.now);
            turn.cue(Cue::Watch);
        }
        if is_chosen || self.lens == Lens::Compare {
            self.look(Lens::Compare, turn);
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
            let still = Still::of(&record);
            job.answer(|viewer, _| {
                viewer.still = Some(still);
                viewer.mark_waste(viewer.waste_kind);
            });
            let plan = BestPlan::for_board_of(&record);
            job.answer(|viewer, _| viewer.plan = plan);
        });
        let compares =
            open_at == OpenAt::Start && (self.kept.is_some() || self.lens == Lens::Compare);
        let lens = if compares { Lens::Compare } else { Lens::Review };
        game.lens = lens;
        let rival = self.kept.take().or(self.rival.take().filter(|rival| rival.is_chosen));
        *self = Self { game: Some(game), lens, rival, ..Self::default() };
        self.keep_in_step();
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

    fn mark_waste(&mut self, kind: Option<WasteKind>) {
        self.waste_kind = kind;
        if let Some((game, still)) = self.game.as_mut().zip(self.still.as_ref()) {
            let (wastes, map) = still.wastes(kind);
            (game.wastes, self.waste_map) = (Some(wastes), map);
        }
    }

    /// The game waits where it is while the plan shows.
    fn look(&mut self, lens: Lens, turn: &mut Turn) {
        self.lens = lens;
        let Some(game) = &mut self.game else { return };
        match lens {
            Lens::Plan => game.pause(),
            _ => game.lens = lens,
        }
        if let Some(plan) = &mut self.plan {
            plan.playback.pause_at(u32::MAX);
        }
        self.keep_in_step();
        if self.compared().is_some() {
            turn.report(Outcome::Showing);
        }
    }
}

fn open(wanted: Wanted, open_at: OpenAt, turn: &mut Turn) {
    reading::start(REPLAYS, wanted, turn, move |viewer, read, turn| match read {
        Ok(game) => viewer.begin(game, open_at, turn),
        Err(Cue::ReplayRefused(path, ImportError::Format(ReadError::IsPosition))) => {
            turn.report(Outcome::FoundPosition(path))
        }
        Err(refusal) => turn.cue(refusal),
    });
}

fn open_stored(player: &Player, game: GameId, open_at: OpenAt, turn: &mut Turn) {
    let wanted = WantedReplay::new(player, game, turn.facts.latest);
    open(Wanted::Stored(Box::new(wanted)), open_at, turn);
}

/// What acts on whatever is on the viewer's board.
fn control(playback: &mut Playback, command: ToViewer, turn: &mut Turn) {
    let now = turn.time.now;
    match command {
        ToViewer::Toggle => playback.toggle(now),
        ToViewer::Step { forwards } => playback.step(forwards),
        ToViewer::ChangeSpeed(by) => playback.change_speed(by, now),
        ToViewer::Seek(to) => {
            playback.seek((f64::from(to) * f64::from(playback.length_ms())).round() as u32, now)
        }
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
