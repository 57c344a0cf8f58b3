//! `cargo bench --bench solver`: probabilities, hints, no-guess boards and levels.
//!
//! Compare figures within one run, on a machine that is otherwise idle.

mod hints;
mod ladder;
mod no_guess;
mod probabilities;
mod review;
mod run;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if std::env::args().any(|arg| arg == "--bench") {
        probabilities::compare();
        hints::measure();
        no_guess::compare();
        ladder::measure();
        review::measure();
        if let Ok(load) = std::fs::read_to_string("/proc/loadavg") {
            println!("\nLoad average: {}", load.split(' ').next().unwrap_or_default());
        }
    }
}
