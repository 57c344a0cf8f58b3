//! Work on a thread of its own. An errand that is dropped or replaced is never heard of again.

use std::sync::mpsc::{self, Receiver};

pub struct Errand<T>(Option<Receiver<T>>);

impl<T> Default for Errand<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Errand<T> {
    /// `wake` is called when the result is ready.
    pub fn start(wake: fn(), work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (tell, result) = mpsc::channel();
        std::thread::spawn(move || tell.send(work()).map(|()| wake()).is_ok());
        Self(Some(result))
    }

    pub fn is_out(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once, when it is there.
    pub fn take(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        Some(result)
    }
}
