// Started from Explorer, the game opens no console window.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_to_console();
    #[cfg(feature = "gui")]
    if let Some(command) = with_valid_scale() {
        return start_again(command);
    }
    // winit has the table of dead keys read by Xlib and then by xkbcommon, whose copy is enough.
    // Told of a file that cannot exist, Xlib reads none, and xkbcommon goes on to the usual one.
    #[cfg(all(feature = "gui", target_os = "linux"))]
    if std::env::var_os("XCOMPOSEFILE").is_none() {
        // SAFETY: there is no other thread yet.
        unsafe { std::env::set_var("XCOMPOSEFILE", "/dev/null/none") };
    }
    surefoot::run()
}

/// This program again, if its environment needs mending. Slint's own variable scales what is in a
/// window but not the window, so winit's takes its place. And winit panics at a bad value.
#[cfg(feature = "gui")]
fn with_valid_scale() -> Option<std::process::Command> {
    use std::io::Write;
    const WINIT: &str = "WINIT_X11_SCALE_FACTOR";
    const SLINT: &str = "SLINT_SCALE_FACTOR";
    let valid = |name| {
        let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
        let text = value.to_string_lossy();
        if text == "randr" || text.parse().is_ok_and(|scale: f64| (0.5..=8.0).contains(&scale)) {
            return Some(value);
        }
        let _ = writeln!(std::io::stderr(), "warning: {name} must be from 0.5 to 8; ignoring it");
        None
    };
    let scale = valid(SLINT).or(valid(WINIT));
    if std::env::var_os(SLINT).is_none() && std::env::var_os(WINIT) == scale {
        return None;
    }
    let mut arguments = std::env::args_os();
    let name = arguments.next().unwrap_or_default();
    let mut command = std::process::Command::new(std::env::current_exe().unwrap_or(name.into()));
    command.args(arguments).env_remove(SLINT).env_remove(WINIT).envs(scale.map(|it| (WINIT, it)));
    Some(command)
}

#[cfg(feature = "gui")]
fn start_again(mut command: std::process::Command) -> std::process::ExitCode {
    use std::io::Write;
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let error = match command.status() {
        Ok(status) => return status.code().map_or(1, |code| code.try_into().unwrap_or(1)).into(),
        Err(error) => error,
    };
    let _ = writeln!(std::io::stderr(), "error: cannot start with that scale: {error}");
    std::process::ExitCode::FAILURE
}

/// Lets the commands print when they are started from a console.
#[cfg(windows)]
fn attach_to_console() {
    use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    };
    // SAFETY: these only move the process's own handles about, before anything has used them.
    unsafe {
        let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
            .map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can replace all three, and so undo the shell's redirections.
        for (stream, handle) in given {
            if !handle.is_null() && handle != INVALID_HANDLE_VALUE {
                SetStdHandle(stream, handle);
            }
        }
    }
}
