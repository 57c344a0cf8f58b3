//! Telling of a refused launch that no terminal watches, such as a double click on a damaged file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::app::Refusal;

/// This variable is set for the copy of the program that shows the window.
const SHOWS_REFUSAL: &str = "SUREFOOT_SHOWS_REFUSAL";

/// An error that a window can word in the player's language.
#[derive(Debug, thiserror::Error)]
#[error("{english}")]
pub struct Refused {
    pub refusal: Refusal,
    pub english: String,
}

/// Has a window say why a launch was refused, unless a terminal will. The window is another
/// process's, so that a script gets its exit code without waiting for it to be closed.
pub fn show_if_unwatched(
    error: &anyhow::Error,
    data_folder: Option<PathBuf>,
    show: impl FnOnce(&Refusal, Option<&Path>),
) {
    let Some(Refused { refusal, .. }) = error.downcast_ref() else { return };
    if std::env::var_os(SHOWS_REFUSAL).is_some() {
        show(refusal, data_folder.as_deref());
    } else if cfg!(feature = "gui")
        && !is_watched()
        && let Ok(program) = std::env::current_exe()
    {
        let mut copy = Command::new(program);
        copy.args(std::env::args_os().skip(1)).env(SHOWS_REFUSAL, "1");
        // If it cannot start, standard error still has the reason.
        copy.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
    }
}

/// Whether an argument is more likely a command, perhaps mistyped, than the name of a file.
pub fn looks_like_a_command(argument: &OsStr) -> bool {
    argument.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic) && !Path::new(argument).exists()
}

/// Whether standard error leads anywhere. Explorer gives a program none.
#[cfg(windows)]
fn is_watched() -> bool {
    use std::os::windows::io::AsRawHandle;
    !std::io::stderr().as_raw_handle().is_null()
}

/// Whether the program was started from a terminal. A pipe or a file is no sign of a reader, as
/// desktops and browsers pass on their own logs. Nor is the text console that a desktop was started
/// from, which lies out of sight behind it.
#[cfg(not(windows))]
fn is_watched() -> bool {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    let is_text_console = |stream: usize| {
        let device = std::fs::read_link(format!("/proc/self/fd/{stream}")).unwrap_or_default();
        let number = device.to_str().and_then(|it| it.strip_prefix("/dev/tty"));
        number.is_some_and(|it| it.parse::<u8>().is_ok())
    };
    let terminals = [stdin().is_terminal(), stdout().is_terminal(), stderr().is_terminal()];
    (0..).zip(terminals).any(|(stream, is_terminal)| is_terminal && !is_text_console(stream))
}
