//! Carries out what the parts decide. It owns the lanes' threads, the clock and the dice.

mod lanes;

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use engine::analysis::PlayerId;
use engine::rules::Dice;

use super::library::{WRITES, choose_player};
use super::turn::{Effect, Lane, QuickAccess, Storage, Time, Turn};
use super::{Command, Cue, Launch, Parts};
use crate::store::{self, Name, SeenLog, Writer};
use lanes::Lanes;

/// A game that ends while its player's folder is still being made waits this long for that.
const NEW_FOLDER_PATIENCE: Duration = Duration::from_millis(10);

pub struct Runner {
    parts: Parts,
    storage: Arc<Storage>,
    lanes: Lanes<Parts>,
    seen: SeenLog,
    dice: Dice,
    /// Stands in for the clock, in tests.
    pub(super) fixed_time: Option<Time>,
    cues: Vec<Cue>,
    /// Dropping the runner saves, unless the player has agreed to exit without what is unwritten.
    saves_on_exit: bool,
}

impl Runner {
    /// `wake` is called, from any thread, when it is time for [`Self::catch_up`].
    pub fn new(launch: &Launch, wake: fn()) -> Self {
        Self::with(launch, Some(wake), Dice::seeded(rand::random(), rand::random()), None)
    }

    /// Without `wake` there are no threads, and jobs run when a test says so.
    pub(super) fn with(
        launch: &Launch,
        wake: Option<fn()>,
        mut dice: Dice,
        fixed_time: Option<Time>,
    ) -> Self {
        let (mut writer, players) = Writer::open(launch.data_dir.clone());
        let last = writer.last_player();
        let player = choose_player(&players, launch, last, Name::of_person, PlayerId(dice.any()));
        let data = writer.open_player(&player);
        let storage = Arc::new(Storage::new(launch.data_dir.clone(), writer));
        let mut runner = Self {
            seen: SeenLog::new(&launch.data_dir, player.id),
            parts: Parts::new(launch, players, player, data.settings, &mut dice),
            lanes: Lanes::new(storage.clone(), wake),
            storage,
            dice,
            fixed_time,
            cues: Vec::new(),
            saves_on_exit: true,
        };
        runner.act(|parts, turn| parts.launch(launch, data.saved, data.track, turn));
        runner
    }

    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    pub fn now(&self) -> Instant {
        self.time().now
    }

    fn time(&self) -> Time {
        self.fixed_time.unwrap_or_else(|| {
            let date = match SystemTime::UNIX_EPOCH.elapsed() {
                Ok(since) => since.as_millis() as i64,
                Err(before) => -(before.duration().as_millis() as i64),
            };
            Time { now: Instant::now(), date, day_of: crate::dates::local_day }
        })
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if self.parts.must_know_what_others_saw(&command, self.now()) {
            self.access_disk(QuickAccess::ReadSeen);
        }
        self.act(|parts, turn| parts.obey(command, turn));
    }

    /// Takes in the jobs' answers, does what is due, and returns what the front end should do.
    pub fn catch_up(&mut self) -> Vec<Cue> {
        self.take_answers();
        self.act(Parts::tick);
        std::mem::take(&mut self.cues)
    }

    /// Runs the answers that jobs have sent, and tells whether there were any.
    fn take_answers(&mut self) -> bool {
        let mut has_any = false;
        loop {
            let answer = self.lanes.next_answer();
            // A job leaves its notices before it answers, and they are told in that order.
            for notice in self.storage.take_notices() {
                self.act(|parts, turn| parts.tell(notice, turn));
            }
            let Some(answer) = answer else { return has_any };
            self.act(answer);
            has_any = true;
        }
    }

    /// Holds back new jobs until [`Self::release_jobs`], so that they take no core from a picture.
    pub fn hold_jobs(&mut self) {
        self.lanes.hold();
    }

    pub fn holds_jobs(&self) -> bool {
        self.lanes.holds_any()
    }

    pub fn release_jobs(&mut self) {
        self.lanes.release();
    }

    /// How long until [`Self::catch_up`] has something to do without being woken.
    pub fn next_due(&self) -> Option<Duration> {
        let now = self.now();
        Some(self.parts.next_due(now)?.saturating_duration_since(now))
    }

    /// Saves, waits for one more try at writing, and tells whether every game is on disk.
    pub(super) fn save_and_wait(&mut self) -> bool {
        self.act(Parts::save_everything);
        self.lanes.finish(Lane::delays_exit, None);
        !self.storage.write(|writer| writer.holds_games())
    }

    /// Lets the program end at once, since the player has agreed to lose what is not written.
    pub fn give_up_saving(&mut self) {
        self.saves_on_exit = false;
    }

    /// Runs every job that waits, and tells whether any answered.
    #[cfg(test)]
    pub(super) fn run_jobs(&mut self) -> bool {
        self.lanes.finish(|_| true, None);
        self.take_answers()
    }

    /// Gives the parts a turn, and then does all that they asked for, in order.
    pub(super) fn act(&mut self, act: impl FnOnce(&mut Parts, &mut Turn<Parts>)) {
        let mut turn = Turn::new(self.time(), &mut self.dice, ());
        act(&mut self.parts, &mut turn);
        for effect in turn.into_effects() {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect<Parts>) {
        let settings = self.parts.library.settings();
        match effect {
            Effect::Cue(Cue::Sound(_)) if settings.mute || settings.volume == 0 => {}
            Effect::Cue(cue) => self.cues.push(cue),
            Effect::Start(job) => self.lanes.start(job),
            Effect::Cancel(lane) => self.lanes.cancel(lane),
            Effect::Disk(access) => self.access_disk(access),
        }
    }

    fn access_disk(&mut self, access: QuickAccess) {
        let (folder, player) = (self.storage.folder(), self.parts.library.player().id);
        if self.seen.player != player {
            self.seen = SeenLog::new(folder, player);
        }
        match access {
            QuickAccess::HandOver { player, game } => {
                // If the folder takes nothing, the write that follows says so and keeps the game.
                let hand_over = || store::hand_over(folder, player, &game);
                if hand_over().is_err() {
                    self.lanes.finish(|lane| lane == WRITES, Some(NEW_FOLDER_PATIENCE));
                    let _ = hand_over();
                }
            }
            QuickAccess::LogSeen(seen) => {
                if self.seen.add(seen).is_err() {
                    self.act(|parts, turn| parts.log_seen_later(seen, turn));
                }
            }
            QuickAccess::ReadSeen => {
                let seen = self.seen.read_new().unwrap_or_default();
                if !seen.is_empty() {
                    self.act(|parts, turn| parts.learn_seen(seen, turn));
                }
            }
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if self.saves_on_exit && !self.save_and_wait() {
            let folder = self.storage.folder().display();
            let _ = writeln!(
                std::io::stderr(),
                "warning: the latest games could not be saved in {folder}"
            );
        }
    }
}
