//! Every way in which the program can be ended leads to one function that saves.
//!
//! The end of a Windows session and the loss of an X server come here from their own modules.

use std::cell::Cell;

thread_local! {
    static SAVE: Cell<Option<fn()>> = const { Cell::new(None) };
}

/// Saves when it is dropped, by a panic too, unless something else did so first.
#[must_use]
pub struct SaveOnDrop(());

impl Drop for SaveOnDrop {
    fn drop(&mut self) {
        save();
    }
}

/// Has `save` called once, on this thread, before the process ends. It must wait for its writes,
/// and neither ask anything nor touch a window: the display may be gone.
pub fn on_end(save: fn()) -> SaveOnDrop {
    SAVE.set(Some(save));
    #[cfg(unix)]
    watch_signals();
    SaveOnDrop(())
}

pub(super) fn save() {
    if let Some(save) = SAVE.take() {
        save();
    }
}

pub(super) fn save_and_quit() {
    save();
    let _ = slint::quit_event_loop();
}

/// The handlers stay, so a second signal cannot cut the saving short.
#[cfg(unix)]
fn watch_signals() {
    use async_signal::{Signal, Signals};
    use futures_lite::StreamExt;

    // Under `nohup`, closing the terminal must not end the game.
    let is_heeded = |&signal: &Signal| {
        // SAFETY: zeroes are a valid `sigaction`, and with no new action this only reads.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal as _, std::ptr::null(), &mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    };
    let wanted = [Signal::Term, Signal::Int, Signal::Hup].into_iter().filter(is_heeded);
    if let Ok(mut signals) = Signals::new(wanted) {
        let _ = slint::spawn_local(async move {
            signals.next().await;
            save_and_quit();
        });
    }
}
