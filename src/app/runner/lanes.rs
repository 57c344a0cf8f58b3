//! Running jobs: each lane on a thread of its own, or in tests on the caller's when it says so.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use crate::app::effect::{Effect, Lane};

type Work = Box<dyn FnOnce() + Send>;
type Answer = (Ticket, Effect);

/// A job's place in its lane, by which it goes stale.
#[derive(Clone)]
struct Ticket(u64, Arc<AtomicU64>);

impl Ticket {
    fn is_wanted(&self) -> bool {
        self.0 == self.1.load(Ordering::Relaxed)
    }
}

/// A job's way back.
pub struct Reply {
    ticket: Ticket,
    answers: Sender<Answer>,
    wake: Option<fn()>,
}

impl Reply {
    pub fn is_wanted(&self) -> bool {
        self.ticket.is_wanted()
    }

    pub fn give(&self, answer: Effect) {
        let _ = self.answers.send((self.ticket.clone(), answer));
        self.wake.inspect(|wake| wake());
    }

    pub fn give_even_if_stale(&self, answer: Effect) {
        let _ = self.answers.send((Ticket(0, Arc::default()), answer));
        self.wake.inspect(|wake| wake());
    }
}

struct Queue {
    epoch: Arc<AtomicU64>,
    work: Sender<Work>,
    /// Absent if a thread has it.
    waiting: Option<Receiver<Work>>,
}

pub struct Lanes {
    /// A lane costs nothing until its first job.
    queues: BTreeMap<Lane, Queue>,
    answers: (Sender<Answer>, Receiver<Answer>),
    /// Called from a job's thread when it has an answer. Without it there are no threads.
    wake: Option<fn()>,
}

impl Lanes {
    pub fn new(wake: Option<fn()>) -> Self {
        Self { queues: BTreeMap::new(), answers: mpsc::channel(), wake }
    }

    pub fn start(&mut self, lane: Lane, job: impl FnOnce(&Reply) + Send + 'static) {
        if !lane.needs_every_job() {
            self.cancel(lane);
        }
        let queue = self.queues.entry(lane).or_insert_with(|| {
            let (work, waiting) = mpsc::channel::<Work>();
            let mut waiting = Some(waiting);
            if let Some(waiting) = waiting.take_if(|_| self.wake.is_some()) {
                std::thread::spawn(|| waiting.into_iter().for_each(|work| work()));
            }
            Queue { epoch: Arc::default(), work, waiting }
        });
        let ticket = Ticket(queue.epoch.load(Ordering::Relaxed), queue.epoch.clone());
        let reply = Reply { ticket, answers: self.answers.0.clone(), wake: self.wake };
        let _ = queue.work.send(Box::new(move || {
            // An import says when it has ended, even if it never began.
            if reply.is_wanted() || lane == Lane::Import {
                job(&reply)
            }
        }));
    }

    pub fn cancel(&self, lane: Lane) {
        self.queues.get(&lane).map(|queue| queue.epoch.fetch_add(1, Ordering::Relaxed));
    }

    /// Returns once the lane's jobs so far are done.
    pub fn finish(&self, lane: Lane) {
        let Some(queue) = self.queues.get(&lane) else { return };
        let (tell, done) = mpsc::channel::<()>();
        let _ = queue.work.send(Box::new(|| drop(tell)));
        queue.waiting.iter().flat_map(Receiver::try_iter).for_each(|work| work());
        let _ = done.recv();
    }

    #[cfg(test)]
    pub fn finish_all(&self) {
        self.queues.keys().for_each(|&lane| self.finish(lane));
    }

    pub fn next_answer(&self) -> Option<Effect> {
        self.answers.1.try_iter().find(|(ticket, _)| ticket.is_wanted()).map(|(_, answer)| answer)
    }
}
