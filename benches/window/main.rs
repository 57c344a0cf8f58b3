//! `cargo bench --bench window`: how fast the real window is, seen from outside.
//!
//! Times run from X server to X server, with no compositor or monitor in between.
//! Compare figures within one run, on a machine that is otherwise idle.

#[cfg(target_os = "linux")]
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod expert;
#[cfg(target_os = "linux")]
mod huge;
#[cfg(target_os = "linux")]
mod overlay;

#[cfg(target_os = "linux")]
fn main() {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if std::env::args().any(|arg| arg == "--bench") {
        let desktop = common::desktop::Desktop::start_with_click_to_focus(1600, 1000);
        overlay::compare(&desktop);
        expert::compare(&desktop);
        huge::measure(&desktop);
        println!("\nLoad average: {}", common::usage::load_average());
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The window benchmark needs Linux.");
}
