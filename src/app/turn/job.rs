//! Work that the window must not wait for.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Part, Turn};
use crate::app::Cue;
use crate::store::{Notice, Reader, Writer};

/// The jobs of one lane run in order, on a thread of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lane {
    /// The thread's name, which also tells the lanes apart.
    pub name: &'static str,
    policy: Policy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Policy {
    LatestOnly,
    Every,
    EveryBeforeExit,
}

impl Lane {
    /// A new job in this lane makes the earlier ones stale, and their answers are dropped.
    pub const fn latest_only(name: &'static str) -> Self {
        Self { name, policy: Policy::LatestOnly }
    }

    /// Every job in this lane runs and is answered, unless the lane is cancelled.
    pub const fn every(name: &'static str) -> Self {
        Self { name, policy: Policy::Every }
    }

    /// Every job in this lane runs, and the program waits for them before it exits.
    pub const fn every_before_exit(name: &'static str) -> Self {
        Self { name, policy: Policy::EveryBeforeExit }
    }

    pub fn drops_earlier_jobs(self) -> bool {
        self.policy == Policy::LatestOnly
    }

    pub fn delays_exit(self) -> bool {
        self.policy == Policy::EveryBeforeExit
    }
}

/// What a job has its part do with the result, back on the window's thread.
pub type Answer<P> = Box<dyn FnOnce(&mut P, &mut Turn<P>) + Send>;

type Work<P> = Box<dyn FnOnce(&Worker<P>) + Send>;

pub struct Job<P: Part> {
    pub lane: Lane,
    pub work: Work<P>,
    /// The answer if the work panics.
    pub recovery: Option<Answer<P>>,
}

impl<P: Part> Job<P> {
    pub(super) fn new(
        lane: Lane,
        work: impl FnOnce(&Worker<P>) + Send + 'static,
        recovery: Option<Answer<P>>,
    ) -> Self {
        Self { lane, work: Box::new(work), recovery }
    }

    /// The same job for the part's parent, which passes each answer on by `deliver`.
    pub(super) fn through<Parent: Part>(
        self,
        deliver: fn(&mut Parent, &mut Turn<Parent>, Answer<P>),
    ) -> Job<Parent> {
        let wrap = move |answer: Answer<P>| -> Answer<Parent> {
            Box::new(move |parent, turn| deliver(parent, turn, answer))
        };
        let Self { lane, work, recovery } = self;
        let work = move |outer: &Worker<Parent>| {
            let send = |answer| (outer.channel.send)(wrap(answer));
            let channel = Channel { is_wanted: outer.channel.is_wanted, send: &send };
            work(&Worker { storage: outer.storage, channel })
        };
        Job::new(lane, work, recovery.map(wrap))
    }
}

/// A running job's way back to its part.
pub struct Channel<'a, P: Part> {
    pub is_wanted: &'a dyn Fn() -> bool,
    pub send: &'a dyn Fn(Answer<P>),
}

/// What a job has while it runs: the data folder, and a way to answer.
pub struct Worker<'a, P: Part> {
    pub storage: &'a Storage,
    pub channel: Channel<'a, P>,
}

impl<P: Part> Worker<'_, P> {
    pub fn answer(&self, answer: impl FnOnce(&mut P, &mut Turn<P>) + Send + 'static) {
        (self.channel.send)(Box::new(answer));
    }

    pub fn cue(&self, cue: Cue) {
        self.answer(|_, turn| turn.cue(cue));
    }

    /// It turns false once the job is stale, so that long work can stop early.
    pub fn is_wanted(&self) -> bool {
        (self.channel.is_wanted)()
    }
}

/// The data folder, as this window has it open.
pub struct Storage {
    folder: PathBuf,
    writer: Mutex<Writer>,
    reader: Mutex<Reader>,
    notices: Mutex<Vec<Notice>>,
}

/// What waits to be written is still worth writing after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Storage {
    pub fn new(folder: PathBuf, writer: Writer) -> Self {
        let reader = Mutex::new(Reader::new(folder.clone()));
        Self { folder, writer: Mutex::new(writer), reader, notices: Mutex::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The player hears of the notices that `visit` leaves, even if its job has gone stale.
    pub fn visit<T>(&self, visit: impl FnOnce(&Path, &mut Vec<Notice>) -> T) -> T {
        let mut notices = Vec::new();
        let found = visit(&self.folder, &mut notices);
        lock(&self.notices).append(&mut notices);
        found
    }

    pub fn write<T>(&self, write: impl FnOnce(&mut Writer) -> T) -> T {
        let mut writer = lock(&self.writer);
        let done = write(&mut writer);
        lock(&self.notices).append(&mut writer.notices);
        done
    }

    pub fn read<T>(&self, read: impl FnOnce(&mut Reader, &mut Vec<Notice>) -> T) -> T {
        self.visit(|_, notices| read(&mut lock(&self.reader), notices))
    }

    pub fn tell(&self, notice: Notice) {
        lock(&self.notices).push(notice);
    }

    pub fn has_notices(&self) -> bool {
        !lock(&self.notices).is_empty()
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.notices))
    }
}
