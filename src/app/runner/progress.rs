//! Passing on how an import goes.

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};

use super::lanes::Reply;
use crate::app::effect::Effect;
use crate::app::{ToImport, ToLibrary};
use crate::store::{ImportError, Notice, Tally, Watcher};

/// Each report has the windows drawn.
const GAP: Duration = Duration::from_millis(100);

pub struct Progress<'a> {
    reply: &'a Reply,
    reported: Cell<Instant>,
}

fn news(message: ToImport) -> Effect {
    Effect::Send(ToLibrary::Import(message).into())
}

impl<'a> Progress<'a> {
    pub fn new(reply: &'a Reply) -> Self {
        Self { reply, reported: Cell::new(Instant::now()) }
    }

    pub fn end(self, ended: Result<Tally, Notice>) {
        self.reply.give_even_if_stale(news(ToImport::Ended(ended)));
    }
}

impl Watcher for Progress<'_> {
    fn goes_on(&self) -> bool {
        self.reply.is_wanted()
    }

    fn progress(&self, tally: Tally) {
        if self.reported.get().elapsed() >= GAP {
            self.reported.set(Instant::now());
            self.reply.give(news(ToImport::Progress(tally)));
        }
    }

    fn damaged(&self, file: &Path, error: ImportError) {
        self.reply.give_even_if_stale(news(ToImport::Damaged(file.into(), error)));
    }
}
