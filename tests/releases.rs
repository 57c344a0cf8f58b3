//! Each `tests/fixtures/played-N` has a folder in format N that a release's own window wrote, and
//! what that release printed of it. They are never made again.

mod command;

use std::fs;
use std::path::Path;

use command::{copy, output, surefoot};
use serde_json::{Map, Value};

fn objects(lines: &[u8]) -> Vec<Map<String, Value>> {
    serde_json::Deserializer::from_slice(lines).into_iter().map(Result::unwrap).collect()
}

fn opens_whole(name: &str) -> Vec<Map<String, Value>> {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let folder = tempfile::tempdir().unwrap();
    copy(&fixture.join("data"), &folder.path().join("data"));
    let run = |args: &[&str]| {
        let mut command = surefoot(args.iter().copied().chain(["--data-dir", "data"]));
        let ended = output(command.current_dir(&folder).env("TZ", "UTC"), b"");
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
        objects(&ended.stdout)
    };
    for report in ["history", "stats", "scores"] {
        let then = objects(&fs::read(fixture.join(format!("{report}.jsonl"))).unwrap());
        let mut now = run(&[report, "--json"]);
        for (now, then) in now.iter_mut().zip(&then) {
            now.retain(|field, _| then.contains_key(field));
        }
        assert_eq!(now, then, "{report}");
    }
    let history = run(&["history", "--json"]);
    for id in history.iter().map(|game| game["id"].as_str().unwrap()) {
        run(&["export", id, &format!("{id}.rawvf")]);
    }
    history
}

#[test]
fn format_1_reports_what_it_did_and_gains_origins() {
    let origins: Vec<_> = opens_whole("played-1").iter().map(|it| it["origin"].clone()).collect();
    assert_eq!(origins, ["fresh", "fresh", "unknown", "unknown"]);
}

#[test]
fn format_2_reports_what_it_did() {
    assert_eq!(opens_whole("played-2").len(), 2);
}
