//! The fewest clicks as a game to look at, or to watch click by click.

use engine::analysis::{Plan, Replay, RunningMetrics};
use engine::rules::{Action, Entry, Origin, Record, Rules, Track};

use super::{Playback, Still};
use crate::app::{Fewest, Lens};

/// This only paces the playback. A plan has no time, so no figure may rest on it.
const CLICK_MS: u32 = 500;

pub struct BestPlan {
    pub playback: Playback,
    pub still: Still,
    pub fewest: Fewest,
}

impl BestPlan {
    /// It stands at its end, where the board shows all its clicks.
    pub(super) fn for_board_of(record: &Record) -> Option<Self> {
        let plan = Plan::fewest(record.layout.as_ref()?);
        let mut playback = playback(&plan, record);
        playback.pause_at(u32::MAX);
        let still = Still::of(&playback.replay().record);
        Some(Self { playback, still, fewest: Fewest::from(&plan) })
    }
}

fn playback(plan: &Plan, of: &Record) -> Playback {
    // The clock starts with the first open cell.
    let first = plan.moves.iter().position(|it| matches!(it, Action::Open(_))).unwrap_or(0);
    let timed = |(index, &action): (usize, &Action)| Entry {
        ms: index.saturating_sub(first) as u32 * CLICK_MS,
        action,
    };
    let record = Record {
        board: of.board,
        rules: Rules::default(),
        layout: of.layout.clone(),
        recipe: None,
        start: None,
        origin: Origin::Retry,
        daily: None,
        given: 0,
        entries: plan.moves.iter().enumerate().map(timed).collect(),
    };
    let (time_ms, track) = (record.entries.last().map_or(0, |last| last.ms), Track::default());
    let running = RunningMetrics::new(&record, &track);
    let replay = Replay { record, track, time_ms, player: None, ended: None, source: None };
    let mut playback = Playback::new(replay, running);
    playback.lens = Lens::Plan;
    playback
}
