//! Timing whole commands.

use std::io::{self, Seek};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

pub struct Run {
    pub time: Duration,
    pub printed: String,
    /// What it said on failing.
    pub failure: Option<String>,
}

pub fn surefoot(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
    command.args(args);
    command
}

pub fn timed(command: &mut Command) -> Run {
    // A pipe would need a reader, which competes for a core.
    let mut file = tempfile::tempfile().expect("a scratch file");
    command.stdout(file.try_clone().expect("a second handle"));
    let started = Instant::now();
    let output = command.output().expect("the program should run");
    let time = started.elapsed();
    file.rewind().expect("a seekable file");
    Run {
        time,
        printed: io::read_to_string(file).expect("text"),
        failure: (!output.status.success())
            .then(|| String::from_utf8_lossy(&output.stderr).into_owned()),
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect("JSON")).collect()
}

pub fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
