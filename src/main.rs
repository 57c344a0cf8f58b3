//! The executable. It prepares the process, and leaves the rest to the library.

// Started from Explorer, the game opens no console window.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    // SAFETY: there is no other thread yet.
    #[cfg(feature = "gui")]
    unsafe {
        prepare_environment();
    }
    surefoot::run()
}

/// Sets the variables that winit and Slint read.
///
/// # Safety
/// No other thread may be running.
#[cfg(feature = "gui")]
unsafe fn prepare_environment() {
    use std::env;
    const WINIT: &str = "WINIT_X11_SCALE_FACTOR";
    const SLINT: &str = "SLINT_SCALE_FACTOR";

    let scale = valid_scale(SLINT).or(valid_scale(WINIT));
    // SAFETY: the caller sees to it that nothing else reads the environment.
    unsafe {
        // Slint's variable scales what is in a window but not the window, so winit's takes its
        // place.
        env::remove_var(SLINT);
        match scale {
            Some(scale) => env::set_var(WINIT, scale),
            None => env::remove_var(WINIT),
        }
        // winit has the table of dead keys read by Xlib and then by xkbcommon, whose copy is
        // enough. Told of a file that cannot exist, Xlib reads none, and xkbcommon goes on to the
        // usual one.
        if cfg!(target_os = "linux") && env::var_os("XCOMPOSEFILE").is_none() {
            env::set_var("XCOMPOSEFILE", "/dev/null/none");
        }
    }
}

/// Reads a scale from a variable. It warns of a bad value, at which winit would panic.
#[cfg(feature = "gui")]
fn valid_scale(variable: &str) -> Option<std::ffi::OsString> {
    use std::io::Write;
    let value = std::env::var_os(variable).filter(|value| !value.is_empty())?;
    let text = value.to_string_lossy();
    if text == "randr" || text.parse().is_ok_and(|scale: f64| (0.5..=8.0).contains(&scale)) {
        return Some(value);
    }
    let _ = writeln!(std::io::stderr(), "warning: {variable} must be from 0.5 to 8; ignoring it");
    None
}
