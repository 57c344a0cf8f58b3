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

#[test]
fn format_3_reports_what_it_did_and_keeps_the_claimed_names() {
    let own: Vec<_> = opens_whole("played-3").iter().map(|it| it["own"].clone()).collect();
    assert_eq!(own, [true, true, false, false, true]);
}

#[test]
fn a_backup_of_format_3_restores_its_history() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/played-3");
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture.join("backup.zip"), folder.path().join("backup.zip")).unwrap();
    let run = |line: &str| {
        let ended = output(surefoot(line.split(' ')).current_dir(&folder), b"");
        assert!(ended.status.success(), "{ended:?}");
        ended.stdout
    };
    run("restore backup.zip --data-dir data");
    let games = |lines: &[u8]| -> Vec<_> {
        objects(lines).iter().map(|it| [it["id"].clone(), it["own"].clone()]).collect()
    };
    let then = fs::read(fixture.join("history.jsonl")).unwrap();
    assert_eq!(games(&run("history --json --data-dir data")), games(&then));
}
