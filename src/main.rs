// Started from Explorer, the game opens no console window.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

// Slint makes and frees thousands of tiny nodes for each picture, which glibc is slow at.
#[cfg(all(feature = "gui", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_to_console();
    #[cfg(feature = "gui")]
    settle_scale();
    surefoot::run()
}

/// Slint's own variable scales what is in a window but not the window, so winit's takes its place.
/// And winit panics at a bad value.
#[cfg(feature = "gui")]
fn settle_scale() {
    use std::io::Write;
    const WINIT: &str = "WINIT_X11_SCALE_FACTOR";
    for name in [WINIT, "SLINT_SCALE_FACTOR"] {
        let Some(value) = std::env::var_os(name).filter(|value| !value.is_empty()) else {
            continue;
        };
        let text = value.to_string_lossy();
        // SAFETY, here and below: there is no other thread yet.
        unsafe { std::env::remove_var(name) };
        if text == "randr" || text.parse().is_ok_and(|scale: f64| (0.5..=8.0).contains(&scale)) {
            unsafe { std::env::set_var(WINIT, &value) };
        } else {
            let _ =
                writeln!(std::io::stderr(), "warning: {name} must be from 0.5 to 8; ignoring it");
        }
    }
}

/// Lets the commands print when they are started from a console. Redirected output stays redirected.
#[cfg(windows)]
fn attach_to_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and merely fails when there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
