//! The replay being watched, with its review and the best game to compare it with.

mod playback;

use std::time::{Duration, Instant};

use super::effect::{Effect, Job, Lane};
use super::{Cue, ToTable, ToViewer};
use crate::analysis::{Category, Id, top_scores};
use crate::store::{Player, Results};
pub use playback::{Next, Playback};

const FRAME: Duration = Duration::from_millis(16);

pub struct Facts<'a> {
    pub results: &'a Results,
    pub player: &'a Player,
    /// The game on the table, if it is over.
    pub ended: Option<Id>,
    pub is_lost: bool,
}

type Turn<'a> = super::turn::Turn<'a, Facts<'a>>;

#[derive(Default)]
pub struct Viewer {
    playback: Option<Playback>,
    /// Whether to go to the fatal move once it has been judged.
    seeks_loss: bool,
}

impl Viewer {
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        self.playback()?.is_playing().then_some(now + FRAME)
    }

    pub(super) fn update(&mut self, message: ToViewer, turn: &mut Turn) {
        let (Facts { results, player, ended, is_lost }, now) = (&turn.facts, turn.time.now);
        let own = |player: Id, game: Id| Some(Job::Fetch(results.player(player)?.clone(), game));
        let mut fetch = |job: Option<Job>, seeks_loss| {
            self.seeks_loss = seeks_loss;
            job.map(Effect::Start)
        };
        match (message, &mut self.playback) {
            (ToViewer::Watch { player, game }, _) => {
                turn.effects.extend(fetch(own(player, game), false))
            }
            (ToViewer::WatchLast, _) => {
                let last = ended.or(results.history(player.id).last().map(|game| game.id));
                turn.effects.extend(fetch(last.and_then(|game| own(player.id, game)), *is_lost));
            }
            (ToViewer::WatchFile(path), _) => {
                turn.effects.extend(fetch(Some(Job::FetchFile(path)), false))
            }
            (ToViewer::Fetched(fetched), playback) => {
                let playback = playback.insert(Playback::new(fetched.0, fetched.1));
                match self.seeks_loss {
                    true => playback.seek(u32::MAX, now),
                    false => playback.toggle(now),
                }
                turn.start(Job::Review(playback.replay().record.clone()));
                turn.effects.push(Effect::Cancel(Lane::Rival));
                turn.send(ToViewer::FindRival);
                turn.cue(Cue::Watch);
            }
            (ToViewer::Close, playback) => *playback = None,
            (_, None) => {}
            (ToViewer::Toggle, Some(playback)) => playback.toggle(now),
            (ToViewer::Step { forwards }, Some(playback)) => playback.step(forwards),
            (ToViewer::ChangeSpeed(by), Some(playback)) => playback.change_speed(by, now),
            (ToViewer::Seek(to), Some(playback)) => playback
                .seek((f64::from(to) * f64::from(playback.replay().time_ms)).round() as u32, now),
            (ToViewer::Skip { seconds }, Some(playback)) => {
                playback.seek(playback.ms().saturating_add_signed(1000 * seconds), now)
            }
            (ToViewer::Visit(moment), Some(playback)) => playback.visit(moment),
            (ToViewer::VisitNeighbour { later }, Some(playback)) => playback.visit_neighbour(later),
            (ToViewer::Play { .. }, Some(playback)) if !playback.game().board().is_playable() => {}
            (ToViewer::Play { from_here }, Some(playback)) => {
                turn.send(match playback.position() {
                    (record, ms) if from_here && !record.entries.is_empty() => {
                        ToTable::PlayFrom(record, ms)
                    }
                    _ => ToTable::PlayAgain(playback.replay().record.clone()),
                })
            }
            (ToViewer::Export(to), Some(playback)) => {
                turn.start(Job::ExportReplay(playback.replay().clone(), to))
            }
            (ToViewer::Reviewed(review), Some(playback)) => {
                playback.review = Some(review);
                if self.seeks_loss {
                    playback.visit_neighbour(false);
                }
            }
            (ToViewer::FindRival, Some(playback)) => {
                let category = Category::of(&playback.replay().record);
                let best = top_scores([((), results.history(player.id))], category, true).pop();
                turn.effects.extend(
                    best.map(|best| {
                        Effect::Start(Job::FetchRival((*player).clone(), best.game.id))
                    }),
                );
            }
            (ToViewer::Rival(rival), Some(playback)) => playback.rival = Some(rival),
            (ToViewer::Tick, Some(playback)) => playback.advance(now),
        }
    }
}
