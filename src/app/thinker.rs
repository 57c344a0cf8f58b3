//! The thread that solves and deals, so that the window never waits. Stale answers are dropped.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use crate::analysis::Moment;
use crate::generate::{self, Dealt, NotFound};
use crate::rules::{Cell, Recipe, Record, View};
use crate::solver::{self, Hint, Solution, SolveError};

pub enum Question {
    Deal(Recipe),
    Odds(View),
    Verdict(Record),
    /// `asked` tells this request from earlier ones about the same view.
    Hint {
        view: View,
        marked: Vec<Cell>,
        near: Cell,
        asked: usize,
    },
}

pub enum Answer {
    Dealt(Recipe, Result<Dealt, NotFound>),
    Odds(Result<Solution, SolveError>),
    Verdict(Option<Moment>),
    Hint(usize, Result<Hint, SolveError>),
}

/// With the epoch in which it was asked.
type Dated<T> = (u64, T);
type Line = (Sender<Dated<Question>>, Receiver<Dated<Answer>>);

pub struct Thinker {
    /// Absent until the first question, so that the classic game has no such thread.
    line: Option<Line>,
    epoch: Arc<AtomicU64>,
    wake: fn(),
}

fn answer(question: Question, is_wanted: &dyn Fn() -> bool) -> Answer {
    match question {
        Question::Deal(recipe) => Answer::Dealt(recipe, generate::deal(&recipe, is_wanted)),
        Question::Odds(view) => Answer::Odds(solver::solve(&view)),
        Question::Verdict(record) => Answer::Verdict(Moment::of_loss(&record)),
        Question::Hint { view, marked, near, asked } => {
            Answer::Hint(asked, solver::hint(&view, &marked, near))
        }
    }
}

impl Thinker {
    pub fn new(wake: fn()) -> Self {
        Self { line: None, epoch: Arc::default(), wake }
    }

    pub fn ask(&mut self, question: Question) {
        let (questions, _) = self.line.get_or_insert_with(|| {
            let ((questions, queue), (tell, answers)) = (mpsc::channel(), mpsc::channel());
            let (epoch, wake) = (self.epoch.clone(), self.wake);
            std::thread::spawn(move || {
                for (asked_in, question) in queue {
                    let is_wanted = || epoch.load(Ordering::Relaxed) == asked_in;
                    if is_wanted() && tell.send((asked_in, answer(question, &is_wanted))).is_ok() {
                        wake();
                    }
                }
            });
            (questions, answers)
        });
        let _ = questions.send((self.epoch.load(Ordering::Relaxed), question));
    }

    /// Makes every question so far stale.
    pub fn forget(&mut self) {
        self.epoch.fetch_add(1, Ordering::Relaxed);
    }

    pub fn next_answer(&self) -> Option<Answer> {
        let mut answers = self.line.as_ref()?.1.try_iter();
        answers
            .find(|(asked_in, _)| *asked_in == self.epoch.load(Ordering::Relaxed))
            .map(|(_, answer)| answer)
    }
}
