//! Carries out what the parts decide. Only this has threads, the clock, chance and the store.

mod jobs;
mod lanes;
mod progress;

use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use engine::rules::{Dice, Game};

use super::effect::{Effect, Job, Lane};
use super::table::Table;
use super::turn::Time;
use super::{
    Cue, Launch, Library, Message, Parts, ToCoach, ToDrills, ToLedger, ToLibrary, ToTable, ToViewer,
};
use crate::store::{self, Name, Reader, StoredGame, Writer};
use jobs::Data;
use lanes::Lanes;

pub struct Runner {
    parts: Parts,
    data: Arc<Data>,
    lanes: Lanes,
    dice: Dice,
    /// Stands in for the clock, in tests.
    pub(super) fixed_time: Option<Time>,
    cues: Vec<Cue>,
}

impl Runner {
    /// `wake` is called, from any thread, when it is time for [`Self::catch_up`].
    pub fn new(launch: &Launch, wake: fn()) -> Self {
        Self::with(launch, Some(wake), Dice::seeded(rand::random(), rand::random()), None)
    }

    pub(super) fn with(
        launch: &Launch,
        wake: Option<fn()>,
        mut dice: Dice,
        fixed_time: Option<Time>,
    ) -> Self {
        let folder = launch.data_dir.clone();
        let (mut writer, settings, players) = Writer::open(folder.clone());
        let library = Library::new(settings, players, launch, Name::of_person, &mut dice);
        let board = launch.asked_board().unwrap_or(library.settings().board);
        let saved = writer.sit(library.player());
        let table = Table::new(Game::new(board, library.rules()), launch.seed, &mut dice);
        let (coach, viewer, drills, editor, ledger) = Default::default();
        let reader = Mutex::new(Reader::new(folder.clone()));
        let mut runner = Self {
            parts: Parts { table, coach, library, viewer, drills, editor, ledger },
            data: Arc::new(Data { folder, writer: Mutex::new(writer), reader }),
            lanes: Lanes::new(wake),
            dice,
            fixed_time,
            cues: Vec::new(),
        };
        runner.send(ToLibrary::configure(move |settings| settings.board = board));
        runner.send(ToLibrary::Launch);
        let wants_new_game = launch.wants_new_game();
        runner.resume(saved, |saved| ToTable::Launch { saved, wants_new_game });
        launch.replay.iter().for_each(|path| runner.send(ToViewer::WatchFile(path.clone())));
        launch.code.iter().for_each(|&code| runner.send(ToTable::PlayCode(code)));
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
            Time { now: Instant::now(), date }
        })
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.perform(Effect::Send(message.into()), self.time());
    }

    /// Takes in the jobs' answers, does what is due, and returns what the front end should do.
    pub fn catch_up(&mut self) -> Vec<Cue> {
        while let Some(answer) = self.lanes.next_answer() {
            self.perform(answer, self.time());
        }
        self.send(ToCoach::Tick);
        self.send(ToTable::Tick);
        self.send(ToViewer::Tick);
        self.send(ToDrills::Tick);
        self.send(ToLedger::Tick);
        self.send(ToLibrary::Tick);
        std::mem::take(&mut self.cues)
    }

    /// How long until [`Self::catch_up`] has something to do without being woken.
    pub fn next_due(&self) -> Option<Duration> {
        let now = self.now();
        Some(self.parts.next_due(now)?.saturating_duration_since(now))
    }

    /// Saves, waits for one more try at writing, and tells whether every game is on disk.
    pub fn secure(&mut self) -> bool {
        self.send(ToTable::Leave);
        self.send(ToLibrary::Flush { report: false });
        [Lane::Write, Lane::Export].into_iter().for_each(|lane| self.lanes.finish(lane));
        !self.data.writer().holds_games()
    }

    #[cfg(test)]
    pub(super) fn run_jobs(&mut self) -> bool {
        self.lanes.finish_all();
        let mut was_answered = false;
        while let Some(answer) = self.lanes.next_answer() {
            self.perform(answer, self.time());
            was_answered = true;
        }
        was_answered
    }

    fn perform(&mut self, effect: Effect, time: Time) {
        let answer: Effect = match effect {
            Effect::Send(message) => {
                let effects = self.parts.update(message, time, &mut self.dice);
                return effects.into_iter().for_each(|effect| self.perform(effect, time));
            }
            Effect::Cue(cue) => return self.cues.push(cue),
            Effect::Start(job) => return self.start(job),
            Effect::Cancel(lane) => return self.lanes.cancel(lane),
            Effect::HandOver(game) => return self.hand_over(&game),
            Effect::StartAfresh => return self.with_writer(Writer::start_afresh),
            Effect::Sit(player) => {
                let saved = self.with_writer(|writer| writer.sit(&player));
                self.send(ToLibrary::Flush { report: false });
                return self.resume(saved, ToTable::Resume);
            }
            Effect::Remove(player) => match self.with_writer(|writer| writer.remove(&player)) {
                Ok(()) => Effect::Send(ToLibrary::Removed(player.id).into()),
                Err(refusal) => Effect::Cue(Cue::Notice(refusal)),
            },
        };
        self.perform(answer, self.time());
    }

    /// A track that cannot be read costs only the track, so nothing is said of it.
    fn resume(&mut self, saved: Option<StoredGame>, told: impl Fn(Option<StoredGame>) -> ToTable) {
        let (game, player) = (saved.as_ref().map(|it| it.id), self.parts.library.player().id);
        let read = |game| store::read_track(&self.data.folder, player, game, &mut Vec::new());
        let track = game.and_then(read);
        self.send(told(saved));
        game.zip(track).into_iter().for_each(|(id, track)| self.send(ToTable::Retrace(id, track)));
    }

    fn start(&mut self, job: Job) {
        let at_hand = match job {
            Job::Fetch(_, game) | Job::FetchRival(_, game, _) | Job::Search(_, game) => {
                self.parts.library.last(game)
            }
            _ => None,
        };
        let (at_hand, data) = (at_hand.cloned(), self.data.clone());
        self.lanes.start(job.lane(), move |reply| jobs::run(job, at_hand, &data, reply));
    }

    /// If the folder takes nothing, the write that follows says so and keeps the game.
    fn hand_over(&self, game: &StoredGame) {
        let attempt = || store::hand_over(&self.data.folder, self.parts.library.player().id, game);
        // A new player's folder may be in the making.
        if attempt().is_err() {
            self.lanes.finish(Lane::Write);
            let _ = attempt();
        }
    }

    fn with_writer<T>(&self, work: impl FnOnce(&mut Writer) -> T) -> T {
        self.lanes.finish(Lane::Write);
        work(&mut self.data.writer())
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if !self.secure() {
            let folder = self.data.folder.display();
            let _ = writeln!(
                std::io::stderr(),
                "warning: the latest games could not be saved in {folder}"
            );
        }
    }
}
