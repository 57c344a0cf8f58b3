//! `cargo bench --bench history`: what a long history costs, seen from outside.
//! `-- stalls` runs only the part of that name.
//!
//! Compare figures within one run, on a machine that is otherwise idle.

#[cfg(target_os = "linux")]
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod imported;
#[cfg(target_os = "linux")]
mod scale;
#[cfg(target_os = "linux")]
mod stalls;
#[cfg(target_os = "linux")]
mod study;

#[cfg(target_os = "linux")]
fn main() {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if std::env::args().any(|arg| arg == "--bench") {
        // Without click-to-focus, which would change how the statistics look.
        let desktop = common::desktop::Desktop::start(1920, 1080);
        let named = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
        let parts: [(_, fn(&_)); 4] = [
            ("scale", scale::compare),
            ("imported", imported::compare),
            ("study", study::compare),
            ("stalls", stalls::compare),
        ];
        for (name, compare) in parts {
            if named.as_ref().is_none_or(|named| named == name) {
                compare(&desktop);
            }
        }
        println!("\nLoad average: {}", common::usage::load_average());
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The history benchmark needs Linux.");
}
