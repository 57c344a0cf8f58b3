//! All that a part of the application has, and can ask for, while it acts.
//!
//! A part changes only its own state. It reports outcomes to its parent, which decides what
//! follows from them, and it leaves everything else to the runner as effects.

mod job;

use std::time::Instant;

use engine::analysis::PlayerId;
use engine::rules::{Day, Dice};

use super::Cue;
use crate::store::{Seen, StoredGame};
pub use job::{Answer, Channel, Job, Lane, Storage, Worker};

pub trait Part: Sized + 'static {
    /// The values that the part needs and does not own.
    type Facts<'a>;
    /// What the part tells its parent.
    type Outcome;
}

#[derive(Clone, Copy)]
pub struct Time {
    pub now: Instant,
    /// Milliseconds since 1970.
    pub date: i64,
    /// Gives a date's day in this computer's time zone. It is slow at first, so few call it.
    pub day_of: fn(i64) -> Day,
}

impl Time {
    pub fn today(self) -> Day {
        (self.day_of)(self.date)
    }
}

/// Something that only the runner can do.
pub enum Effect<P: Part> {
    Cue(Cue),
    Start(Job<P>),
    /// No answer comes any more from the jobs that were started in this lane.
    Cancel(Lane),
    Disk(QuickAccess),
}

/// What cannot wait for a job, since a kill or another window must not get in between. None of
/// these waits for the folder's lock or for a sync.
pub enum QuickAccess {
    /// Makes an ended game outlast the program.
    HandOver { player: PlayerId, game: StoredGame },
    /// Tells other instances and later runs what the player has seen.
    LogSeen(Seen),
    /// Learns what other instances have shown the player.
    ReadSeen,
}

pub struct Turn<'a, P: Part> {
    pub time: Time,
    pub dice: &'a mut Dice,
    pub facts: P::Facts<'a>,
    outcomes: Vec<P::Outcome>,
    effects: Vec<Effect<P>>,
}

impl<'a, P: Part> Turn<'a, P> {
    pub fn new(time: Time, dice: &'a mut Dice, facts: P::Facts<'a>) -> Self {
        Self { time, dice, facts, outcomes: Vec::new(), effects: Vec::new() }
    }

    pub fn into_effects(self) -> Vec<Effect<P>> {
        self.effects
    }

    pub fn report(&mut self, outcome: P::Outcome) {
        self.outcomes.push(outcome);
    }

    pub fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    pub fn access_disk(&mut self, access: QuickAccess) {
        self.effects.push(Effect::Disk(access));
    }

    /// Has `work` done on the lane's thread. It gets back to the part by [`Worker::answer`].
    pub fn start(&mut self, lane: Lane, work: impl FnOnce(&Worker<P>) + Send + 'static) {
        self.effects.push(Effect::Start(Job::new(lane, work, None)));
    }

    /// Starts a job that the part waits for. If `work` panics, `recover` is the answer.
    pub fn start_or_recover(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Worker<P>) + Send + 'static,
        recover: impl FnOnce(&mut P, &mut Turn<P>) + Send + 'static,
    ) {
        self.effects.push(Effect::Start(Job::new(lane, work, Some(Box::new(recover)))));
    }

    pub fn cancel(&mut self, lanes: &[Lane]) {
        self.effects.extend(lanes.iter().copied().map(Effect::Cancel));
    }

    /// Lets a child act, and returns its outcomes. `deliver` brings it the answers of its jobs.
    pub fn lend<'b, Child: Part>(
        &'b mut self,
        facts: Child::Facts<'b>,
        act: impl FnOnce(&mut Turn<'b, Child>),
        deliver: fn(&mut P, &mut Turn<P>, Answer<Child>),
    ) -> Vec<Child::Outcome> {
        let mut turn = Turn::new(self.time, self.dice, facts);
        act(&mut turn);
        self.effects.extend(turn.effects.into_iter().map(|effect| match effect {
            Effect::Cue(cue) => Effect::Cue(cue),
            Effect::Start(job) => Effect::Start(job.through(deliver)),
            Effect::Cancel(lane) => Effect::Cancel(lane),
            Effect::Disk(access) => Effect::Disk(access),
        }));
        turn.outcomes
    }
}
