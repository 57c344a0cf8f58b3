//! The replay being watched, with its review, its best plan and a second game to compare it with.

mod plan;
mod playback;

use std::time::{Duration, Instant};

use engine::analysis::{Category, Id, Metrics, Summary};
use engine::rules::Sketch;

use super::effect::{Effect, Job, Lane};
use super::{Cue, Fewest, Lens, Rival, ToEditor, ToTable, ToViewer};
use crate::store::{Player, Results};
pub use playback::{Next, Playback, Stop};

const FRAME: Duration = Duration::from_millis(16);

pub struct Facts<'a> {
    pub results: &'a Results,
    pub player: &'a Player,
    /// The game on the table, if it is over.
    pub ended: Option<Id>,
    pub is_lost: bool,
}

type Turn<'a> = super::turn::Turn<'a, Facts<'a>>;

#[derive(Clone, Copy, Default, PartialEq)]
enum Opening {
    #[default]
    Start,
    /// At the fatal move, once it has been judged.
    Loss,
    Entry(usize),
}

#[derive(Default)]
pub struct Viewer {
    game: Option<Playback>,
    /// Absent while it is being worked out.
    plan: Option<(Playback, Fewest)>,
    lens: Lens,
    rival: Option<Rival>,
    /// It becomes the second game once another is opened.
    kept: Option<Rival>,
    opens_at: Opening,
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

    pub(super) fn update(&mut self, message: ToViewer, turn: &mut Turn) {
        let (Facts { results, player, ended, is_lost }, now) = (&turn.facts, turn.time.now);
        let own = |player: Id, game: Id| Some(Job::Fetch(results.player(player)?.clone(), game));
        let mut fetch = |job: Option<Job>, opens_at| {
            self.opens_at = opens_at;
            job.map(Effect::Start)
        };
        match (message, &mut self.game) {
            (ToViewer::Watch { player, game }, _) => {
                turn.effects.extend(fetch(own(player, game), Opening::Start))
            }
            (ToViewer::WatchAt { game, entry }, _) => turn
                .effects
                .extend(fetch(own(player.id, game), entry.map_or(Opening::Loss, Opening::Entry))),
            (ToViewer::WatchLast, _) => {
                let last = ended.or(results.history(player.id).last().map(|game| game.id));
                turn.effects.extend(fetch(
                    last.and_then(|game| own(player.id, game)),
                    if *is_lost { Opening::Loss } else { Opening::Start },
                ));
            }
            (ToViewer::WatchFile(path), _) => {
                turn.effects.extend(fetch(Some(Job::FetchFile(path)), Opening::Start))
            }
            (ToViewer::Fetched(fetched), _) => {
                self.begin(Playback::new(fetched.0, fetched.1), turn)
            }
            (ToViewer::Close, _) => {
                *self = Self::default();
                turn.effects.extend([Lane::Review, Lane::Study, Lane::Rival].map(Effect::Cancel));
            }
            (_, None) => {}
            (ToViewer::Reviewed(review), Some(game)) => {
                game.review = Some(review);
                if self.opens_at == Opening::Loss && self.lens == Lens::Review {
                    game.visit_neighbour(false);
                }
            }
            (ToViewer::Wasted(wastes), Some(game)) => game.wastes = Some(wastes),
            (ToViewer::Planned(best), Some(game)) => {
                let plan = plan::playback(&best, &game.replay().record);
                self.plan = Some((plan, Fewest::from(&best)));
                if self.lens == Lens::Plan {
                    self.look(Lens::Plan, now);
                }
            }
            (ToViewer::Look(lens), _) if lens != self.lens => self.look(lens, now),
            (ToViewer::Compare(game), _) => {
                turn.start(Job::FetchRival((*player).clone(), game, true))
            }
            (ToViewer::KeepToCompare(keeps), Some(game)) => {
                self.kept = keeps.then(|| game.as_rival());
                self.rival.take_if(|rival| rival.is_chosen && !keeps);
                turn.send(ToViewer::FindRival);
            }
            (ToViewer::FindRival, Some(game)) if self.rival.is_none() => {
                let best = best_other(game, results, player.id);
                turn.effects.extend(
                    best.map(|it| Effect::Start(Job::FetchRival((*player).clone(), it, false))),
                );
            }
            (ToViewer::Rival(rival), _) => self.rival = Some(rival),
            (message, Some(game)) => {
                let plan = self.plan.as_mut().filter(|_| self.lens == Lens::Plan);
                control(plan.map_or(game, |(plan, _)| plan), message, turn)
            }
        }
    }

    fn begin(&mut self, mut game: Playback, turn: &mut Turn) {
        match self.opens_at {
            Opening::Start => game.toggle(turn.time.now),
            Opening::Loss => game.seek(u32::MAX, turn.time.now),
            Opening::Entry(entry) => game.stop_before(entry),
        }
        turn.start(Job::Review(game.replay().record.clone()));
        turn.start(Job::Study(game.replay().record.clone()));
        (self.game, self.plan, self.lens) = (Some(game), None, Lens::Review);
        self.rival = self.kept.take().or(self.rival.take().filter(|rival| rival.is_chosen));
        turn.effects.push(Effect::Cancel(Lane::Rival));
        turn.send(ToViewer::FindRival);
        turn.cue(Cue::Watch);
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

/// The player's best win on such a board, played or imported, if that is not this very game.
fn best_other(game: &Playback, results: &Results, player: Id) -> Option<Id> {
    let (category, Metrics { time_ms, bbbv, .. }) =
        (Category::of(&game.replay().record), game.outcome());
    let competes = |it: &&Summary| {
        it.is_win() && it.counts_in(Some(category)) && (it.time_ms, it.bbbv) != (time_ms, bbbv)
    };
    let own = results.history(player).iter().chain(results.imported(player));
    own.filter(competes).min_by_key(|it| it.time_ms).map(|it| it.id)
}

/// What acts on whatever is on the viewer's board.
fn control(playback: &mut Playback, message: ToViewer, turn: &mut Turn) {
    let now = turn.time.now;
    match message {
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
            turn.send(match playback.position() {
                (record, ms) if from_here && !record.entries.is_empty() => {
                    ToTable::PlayFrom(record, ms)
                }
                _ => ToTable::PlayAgain(playback.replay().record.clone()),
            })
        }
        ToViewer::Explain { forwards } => playback.explain(forwards),
        ToViewer::Analyse => {
            playback.pause();
            turn.send(ToEditor::Load(Sketch::of(playback.game())));
        }
        ToViewer::Race if playback.can_be_raced() => {
            playback.pause();
            turn.send(ToTable::Race(Box::new(playback.as_ghost())));
        }
        ToViewer::Export(to) => turn.start(Job::ExportReplay(playback.replay().clone(), to)),
        ToViewer::Tick => playback.advance(now),
        _ => {}
    }
}
