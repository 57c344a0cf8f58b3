//! Writes to the data folder on a thread of its own, so that play never waits for a disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Notice, Settings};

pub struct Keeper {
    jobs: Option<Sender<Settings>>,
    thread: Option<JoinHandle<()>>,
    notices: Receiver<Notice>,
}

impl Keeper {
    /// Opens `folder`. `wake` is called, from any thread, when there is a notice to fetch.
    pub fn open(folder: PathBuf, wake: fn()) -> (Self, Settings) {
        let (tell, notices) = mpsc::channel();
        let loaded = Settings::load(&folder);
        let writable = matches!(loaded, Ok(_) | Err(Notice::SetAside { .. }));
        let settings = loaded.unwrap_or_else(|notice| {
            let _ = tell.send(notice);
            Settings::default()
        });
        let (jobs, queue) = mpsc::channel::<Settings>();
        let thread = thread::spawn(move || {
            let mut told = false;
            while let (true, Ok(first)) = (writable, queue.recv()) {
                let saved = queue.try_iter().last().unwrap_or(first).save(&folder);
                if let (Err(error), false) = (&saved, told) {
                    let cause = error.to_string();
                    let _ = tell.send(Notice::Unwritable { folder: folder.clone(), cause });
                    wake();
                }
                told = saved.is_err();
            }
        });
        (Self { jobs: Some(jobs), thread: Some(thread), notices }, settings)
    }

    pub fn save_settings(&self, settings: &Settings) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(settings.clone());
        }
    }

    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.notices.try_iter()
    }
}

impl Drop for Keeper {
    /// Waits until all that was asked for is written.
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
