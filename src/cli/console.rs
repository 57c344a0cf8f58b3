//! The console on Windows, which ends every program that is attached to it when it is closed. So
//! only commands and errors use it, and never the game.

#[cfg(windows)]
use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
#[cfg(windows)]
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetConsoleMode, GetStdHandle,
    STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

#[cfg(windows)]
const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// Lets the program print to the console that started it, if there is one.
pub fn attach() {
    // SAFETY: these only move the process's own handles about.
    #[cfg(windows)]
    unsafe {
        let given = STREAMS.map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can replace all three, and so undo the shell's redirections.
        for (stream, handle) in given {
            if !handle.is_null() && handle != INVALID_HANDLE_VALUE {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Lets go of the console, which `surefoot.com` is born with. Redirections stay.
pub fn detach() {
    // SAFETY: as above.
    #[cfg(windows)]
    unsafe {
        // The number of a closed handle could be given to a file next.
        for stream in STREAMS {
            if GetConsoleMode(GetStdHandle(stream), &mut 0) != 0 {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
        FreeConsole();
    }
}
