//! The thread that reads and writes the data folder, so that play never waits for a disk.

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::desk::{Desk, Job};
use super::survey::{Survey, Surveyor};
use super::{Notice, Player, Settings, StoredGame, vault};

/// A save waits this long for more moves, so that fast play does not write at every click.
const SAVE_DELAY: Duration = Duration::from_millis(300);
const SURVEY_POLL: Duration = Duration::from_millis(2);
const RETRY: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub enum News {
    Notice(Notice),
    /// All that was asked for before [`Keeper::confirm`] is on disk, or else is not.
    Confirmed(bool),
    Survey(Survey),
}

enum Request {
    Settings(Settings),
    Job(Player, Job),
    Sit(Player, Sender<Option<StoredGame>>),
    Confirm,
    AtRisk(Sender<bool>),
    Survey,
    StartAfresh,
}

/// A data folder of which only the small files have been read.
pub struct Opened {
    pub settings: Settings,
    pub players: Vec<Player>,
    /// False if `settings.json` must be left as it is.
    settings_are_ours: bool,
    desk: Desk,
}

impl Opened {
    pub fn new(folder: PathBuf) -> Self {
        let loaded = Settings::load(&folder);
        let settings_are_ours = matches!(loaded, Ok(_) | Err(Notice::SetAside { .. }));
        let mut desk = Desk::new(folder);
        let settings = loaded.map_err(|notice| desk.notices.push(notice)).unwrap_or_default();
        let players =
            desk.players().map_err(|notice| desk.notices.push(notice)).unwrap_or_default();
        Self { settings, players, settings_are_ours, desk }
    }

    /// Starts the thread, and returns the player's saved game too. `wake` is called, from that
    /// thread, when there is news.
    pub fn keep(mut self, player: &Player, wake: fn()) -> (Keeper, Option<StoredGame>) {
        let saved = self.desk.sit(player);
        let ((requests, queue), (tell, news)) = (mpsc::channel(), mpsc::channel());
        let mut worker = Worker {
            desk: self.desk,
            surveyor: Some(Surveyor::telling_once()),
            survey: None,
            is_survey_wanted: false,
            settings: None,
            settings_are_ours: self.settings_are_ours,
            told: Vec::new(),
            tell,
            wake,
        };
        worker.tell_notices();
        let thread = Some(thread::spawn(move || worker.run(&queue)));
        (Keeper { requests: Some(requests), thread, news, player_changes: 0 }, saved)
    }
}

pub struct Keeper {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
    /// With the number of changes to the players that had been made by then.
    news: Receiver<(News, u64)>,
    player_changes: u64,
}

impl Keeper {
    fn ask(&self, request: Request) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.ask(Request::Settings(settings.clone()));
    }

    pub fn order(&mut self, player: &Player, job: Job) {
        self.player_changes += u64::from(job.changes_players());
        self.ask(Request::Job(player.clone(), job));
    }

    /// Switches to a player, and waits for their saved game.
    pub fn sit(&self, player: &Player) -> Option<StoredGame> {
        let (reply, saved) = mpsc::channel();
        self.ask(Request::Sit(player.clone(), reply));
        saved.recv().ok()?
    }

    /// Waits for one more try at writing, and tells whether games are still not on disk.
    pub fn are_games_at_risk(&self) -> bool {
        let (reply, at_risk) = mpsc::channel();
        self.ask(Request::AtRisk(reply));
        at_risk.recv().unwrap_or(false)
    }

    pub fn confirm(&self) {
        self.ask(Request::Confirm);
    }

    pub fn survey(&self) {
        self.ask(Request::Survey);
    }

    /// Sets aside the data whose key is lost.
    pub fn start_afresh(&self) {
        self.ask(Request::StartAfresh);
    }

    pub fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter().map(|(news, changes)| match news {
            News::Survey(survey) if changes != self.player_changes => {
                News::Survey(Survey { players: None, ..survey })
            }
            news => news,
        })
    }
}

impl Drop for Keeper {
    /// Waits until all that was asked for is written.
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// With the number of changes to the players when it began.
type Surveyed = (Surveyor, Survey, Vec<Notice>, u64);

struct Worker {
    desk: Desk,
    /// Away while a survey runs. That has a thread of its own, so no write waits for a long history.
    surveyor: Option<Surveyor>,
    survey: Option<JoinHandle<Surveyed>>,
    is_survey_wanted: bool,
    /// Not written yet.
    settings: Option<Settings>,
    settings_are_ours: bool,
    told: Vec<Notice>,
    tell: Sender<(News, u64)>,
    wake: fn(),
}

impl Worker {
    fn run(mut self, queue: &Receiver<Request>) {
        let mut due = (!self.desk.is_clear()).then(Instant::now);
        loop {
            let wait =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            let wait = if self.survey.is_some() { wait.min(SURVEY_POLL) } else { wait };
            let request = match queue.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => break,
                request => request.ok(),
            };
            let delay = request.and_then(|request| self.take(request));
            due = due.into_iter().chain(delay.map(|delay| Instant::now() + delay)).min();
            if due.is_some_and(|due| due <= Instant::now()) {
                due = (!self.flush()).then(|| Instant::now() + RETRY);
            }
            self.tend_survey(false);
            self.tell_notices();
        }
        self.flush();
        self.is_survey_wanted = false;
        self.tend_survey(true);
        if self.desk.holds_games() {
            let folder = self.desk.folder.display();
            let _ = writeln!(
                std::io::stderr(),
                "warning: the latest games could not be saved in {folder}"
            );
        }
    }

    /// Tells how soon a write is due, if one is.
    fn take(&mut self, request: Request) -> Option<Duration> {
        match request {
            Request::Settings(settings) => {
                self.settings = Some(settings).filter(|_| self.settings_are_ours);
                return Some(SAVE_DELAY);
            }
            Request::Job(player, job) => {
                let delay = if matches!(job, Job::Save(_)) { SAVE_DELAY } else { Duration::ZERO };
                self.desk.push(player, job);
                return Some(delay);
            }
            Request::Sit(player, reply) => {
                self.flush();
                let _ = reply.send(self.desk.sit(&player));
            }
            Request::Confirm => {
                self.flush();
                self.tend_survey(true);
                self.tell_notices();
                self.send(News::Confirmed(self.desk.is_clear()));
            }
            Request::Survey => {
                self.is_survey_wanted = true;
                return None;
            }
            Request::AtRisk(reply) => {
                self.flush();
                let _ = reply.send(self.desk.holds_games());
            }
            Request::StartAfresh => self.desk.start_afresh(),
        }
        Some(Duration::ZERO)
    }

    /// Passes on a survey that has ended, and begins one that is wanted.
    fn tend_survey(&mut self, wait: bool) {
        loop {
            if let Some(ended) = self.survey.take_if(|survey| wait || survey.is_finished()) {
                let Ok((surveyor, survey, notices, changes)) = ended.join() else { return };
                self.surveyor = Some(surveyor);
                self.desk.notices.extend(notices);
                let _ = self.tell.send((News::Survey(survey), changes));
                (self.wake)();
            }
            let Some(mut surveyor) = self.surveyor.take_if(|_| self.is_survey_wanted) else {
                return;
            };
            let (folder, changes) = (self.desk.folder.clone(), self.desk.player_changes);
            self.is_survey_wanted = false;
            self.survey = Some(thread::spawn(move || {
                let mut notices = Vec::new();
                let survey =
                    surveyor.survey(&folder, &mut notices).map_err(|notice| notices.push(notice));
                (surveyor, survey.unwrap_or_default(), notices, changes)
            }));
        }
    }

    /// Tells whether everything is written.
    fn flush(&mut self) -> bool {
        let mut trouble = self.desk.flush().err();
        if let Some(settings) = &self.settings {
            match settings.save(&self.desk.folder) {
                Ok(()) => self.settings = None,
                Err(error) => {
                    trouble = trouble.or(Some(vault::unwritable(&self.desk.folder, &error)))
                }
            }
        }
        let is_written = trouble.is_none();
        if is_written {
            self.told.retain(|notice| !matches!(notice, Notice::Unwritable { .. }));
        }
        self.desk.notices.extend(trouble);
        is_written
    }

    /// Each thing is told once; a folder that takes no writes, once until it does again.
    fn tell_notices(&mut self) {
        for notice in std::mem::take(&mut self.desk.notices) {
            let same = |told: &Notice| {
                *told == notice
                    || matches!(
                        (told, &notice),
                        (Notice::Unwritable { .. }, Notice::Unwritable { .. })
                    )
            };
            if !self.told.iter().any(same) {
                self.told.push(notice.clone());
                self.send(News::Notice(notice));
            }
        }
    }

    fn send(&self, news: News) {
        let _ = self.tell.send((news, self.desk.player_changes));
        (self.wake)();
    }
}
