//! Commands that keep data, run among files of their own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

/// A win that takes `ms`, with a pointer that moves.
pub fn game(ms: u32) -> String {
    let end = f64::from(ms) / 1000.0;
    format!(
        "Program: Vienna\nVersion: 4\nTimestamp: 2019-07-01 12:00:00\nPlayer: B\nWidth: 3\nHeight: 2\n\
        Mines: 1\nBoard:\n00*\n000\nEvents:\n0.000 lc (8 8)\n0.000 lr (8 8)\n0.050 mv (20 17)\n\
        0.100 lc (40 24)\n{end:.3} lr (40 24)\n"
    )
}

/// A folder in which commands are run, with the data folder `data` in it.
pub struct Desk(pub tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = super::surefoot(line.split(' '));
        command.current_dir(&self.0).env("TZ", "UTC");
        command
    }

    /// Its lines of JSON, and its warnings.
    pub fn run(&self, line: &str) -> (Vec<Value>, String) {
        let output = super::output(&mut self.command(line), b"");
        assert!(output.status.success(), "{line}: {output:?}");
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        (lines.map_while(Result::ok).collect(), String::from_utf8(output.stderr).unwrap())
    }

    /// The message of a command that must fail.
    pub fn refusal(&self, line: &str) -> String {
        let output = super::output(&mut self.command(line), b"");
        assert_eq!(output.status.code(), Some(1), "{line}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn report(&self, line: &str) -> Vec<Value> {
        let (lines, warnings) = self.run(&format!("{line} --json --data-dir data"));
        assert_eq!(warnings, "");
        lines
    }

    /// The games imported and known, the files passed over and damaged, and the warnings.
    pub fn import(&self, paths: &str) -> ([u64; 4], String) {
        let (lines, warnings) =
            self.run(&format!("import {paths} --player B --json --data-dir data"));
        let count = |field| lines[0][field].as_u64().unwrap();
        (["imported", "known", "passed_over", "damaged"].map(count), warnings)
    }

    pub fn home(&self) -> Option<PathBuf> {
        Some(fs::read_dir(self.0.path().join("data/players")).ok()?.next()?.ok()?.path())
    }
}
