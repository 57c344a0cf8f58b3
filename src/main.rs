// Started from Explorer, the game opens no console window.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

// Slint makes and frees thousands of tiny nodes for each picture, which glibc is slow at.
#[cfg(all(feature = "gui", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_to_console();
    surefoot::run()
}

/// Lets the commands print when they are started from a console. Redirected output stays redirected.
#[cfg(windows)]
fn attach_to_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and merely fails when there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
