//! Reference data for the tests, kept outside the project in the folder `SUREFOOT_CORPUS` names.

use std::path::PathBuf;

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SUREFOOT_CORPUS").expect("SUREFOOT_CORPUS is set")).join(name)
}

/// A file of one JSON value a line.
pub fn lines(name: &str) -> Vec<serde_json::Value> {
    let text = std::fs::read_to_string(path(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
