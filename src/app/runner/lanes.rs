//! Running jobs: each lane on a thread of its own, or in tests on the caller's when it says so.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::app::turn::{Answer, Channel, Job, Lane, Part, Storage, Worker};
use crate::store::Notice;

type Task = Box<dyn FnOnce() + Send>;

/// Tells whether a job has been cancelled since it was started.
#[derive(Clone)]
struct Ticket {
    cancellations_at_start: u64,
    cancellations: Arc<AtomicU64>,
}

impl Ticket {
    fn is_wanted(&self) -> bool {
        self.cancellations_at_start == self.cancellations.load(Ordering::Relaxed)
    }
}

struct Queue {
    cancellations: Arc<AtomicU64>,
    tasks: Sender<Task>,
    /// The other end of `tasks`, unless a thread has it.
    waiting: Option<Receiver<Task>>,
}

impl Queue {
    fn new() -> Self {
        let (tasks, waiting) = mpsc::channel();
        Self { cancellations: Arc::default(), tasks, waiting: Some(waiting) }
    }

    fn start_thread_once(&mut self, lane: Lane) {
        let Some(waiting) = self.waiting.take() else { return };
        let run = move || {
            for task in waiting {
                task();
            }
        };
        let thread = std::thread::Builder::new().name(lane.name.into()).spawn(run);
        thread.expect("the system can start a thread");
    }
}

pub struct Lanes<P: Part> {
    /// A lane costs nothing until its first job.
    queues: BTreeMap<Lane, Queue>,
    storage: Arc<Storage>,
    send_answer: Sender<(Ticket, Answer<P>)>,
    answers: Receiver<(Ticket, Answer<P>)>,
    /// A job's thread calls it when it has news. Without it there are no threads.
    wake: Option<fn()>,
    /// While jobs are held back, they wait here.
    held: Option<Vec<(Lane, Task)>>,
}

impl<P: Part> Lanes<P> {
    pub fn new(storage: Arc<Storage>, wake: Option<fn()>) -> Self {
        let (send_answer, answers) = mpsc::channel();
        Self { queues: BTreeMap::new(), storage, send_answer, answers, wake, held: None }
    }

    pub fn start(&mut self, job: Job<P>) {
        let lane = job.lane;
        if lane.drops_earlier_jobs() {
            self.cancel(lane);
        }
        let queue = self.queues.entry(lane).or_insert_with(Queue::new);
        let ticket = Ticket {
            cancellations_at_start: queue.cancellations.load(Ordering::Relaxed),
            cancellations: queue.cancellations.clone(),
        };
        let (storage, answers) = (self.storage.clone(), self.send_answer.clone());
        let wake = self.wake.unwrap_or(|| ());
        let task: Task = Box::new(move || {
            let send = |answer| {
                let _ = answers.send((ticket.clone(), answer));
                wake();
            };
            if ticket.is_wanted() {
                let channel = Channel { is_wanted: &|| ticket.is_wanted(), send: &send };
                run(job, &Worker { storage: &storage, channel });
            }
            if storage.has_notices() {
                wake();
            }
        });
        match &mut self.held {
            Some(held) => held.push((lane, task)),
            None => self.enqueue(lane, task),
        }
    }

    fn enqueue(&mut self, lane: Lane, task: Task) {
        let queue = self.queues.entry(lane).or_insert_with(Queue::new);
        let _ = queue.tasks.send(task);
        if self.wake.is_some() {
            queue.start_thread_once(lane);
        }
    }

    /// Holds back new jobs until [`Self::release`].
    pub fn hold(&mut self) {
        self.held.get_or_insert_default();
    }

    pub fn holds_any(&self) -> bool {
        self.held.as_ref().is_some_and(|held| !held.is_empty())
    }

    pub fn release(&mut self) {
        for (lane, task) in self.held.take().into_iter().flatten() {
            self.enqueue(lane, task);
        }
    }

    pub fn cancel(&self, lane: Lane) {
        if let Some(queue) = self.queues.get(&lane) {
            queue.cancellations.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// Returns once the jobs so far are done, in the lanes that `is_awaited` picks.
    /// With a `patience` it waits no longer than that for each.
    pub fn finish(&mut self, is_awaited: impl Fn(Lane) -> bool, patience: Option<Duration>) {
        self.release();
        for (_, queue) in self.queues.iter().filter(|&(&lane, _)| is_awaited(lane)) {
            let (tell, done) = mpsc::channel::<()>();
            let _ = queue.tasks.send(Box::new(|| drop(tell)));
            for task in queue.waiting.iter().flat_map(Receiver::try_iter) {
                task();
            }
            let _ = done.recv_timeout(patience.unwrap_or(Duration::MAX));
        }
    }

    pub fn next_answer(&self) -> Option<Answer<P>> {
        self.answers.try_iter().find(|(ticket, _)| ticket.is_wanted()).map(|(_, answer)| answer)
    }
}

/// A job that panics is told of, and its lane goes on with the next.
fn run<P: Part>(Job { work, recovery, .. }: Job<P>, worker: &Worker<P>) {
    if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(worker))) {
        worker.storage.tell(Notice::JobFailed { cause: message_of(&*panic) });
        if let Some(recovery) = recovery {
            (worker.channel.send)(recovery);
        }
    }
}

fn message_of(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().into()
}
