//! Runs the real binary, and gives up on it if it hangs.
#![allow(dead_code, reason = "no test file needs all of it")]

pub mod desk;

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(300);

pub fn surefoot<'a>(args: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn output(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    // It fails if the program has seen enough, which the output then shows.
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

pub fn finish(mut child: Child) -> Output {
    drop(child.stdin.take());
    let (stdout, stderr) = (drain(child.stdout.take()), drain(child.stderr.take()));
    let deadline = Instant::now() + PATIENCE;
    while child.try_wait().unwrap().is_none() {
        if Instant::now() > deadline {
            child.kill().unwrap();
            panic!("the program did not end");
        }
        thread::sleep(Duration::from_millis(2));
    }
    Output { status: child.wait().unwrap(), stdout: stdout(), stderr: stderr() }
}

fn drain(pipe: Option<impl Read + Send + 'static>) -> impl FnOnce() -> Vec<u8> {
    start(|| {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            pipe.read_to_end(&mut bytes).unwrap();
        }
        bytes
    })
}

/// Starts `work`, which may block. What it returns waits for the result, but not for ever.
pub fn start<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> impl FnOnce() -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    move || receiver.recv_timeout(PATIENCE).expect("the program answers")
}

/// Puts a copy of the format 1 data folder at `to`.
pub fn copy_fixture(to: &Path) {
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"), to);
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match (entry.path(), to.join(entry.file_name())) {
            (from, to) if from.is_dir() => copy(&from, &to),
            (from, to) => fs::write(to, fs::read(from).unwrap()).unwrap(),
        }
    }
}
