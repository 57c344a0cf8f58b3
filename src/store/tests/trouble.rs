//! Folders that take no writes. Permissions would not stop root, so other things stand in.

use std::time::{Duration, Instant};

use super::*;

fn plays_on_and_catches_up(folder: &Path, mend: impl FnOnce(), expected: &[u64]) {
    let mut window = Window::open(folder, "Ann-Marie");
    for id in [5, 6] {
        window.finish(id);
        assert!(!window.is_written());
    }
    window.save(7);
    assert_eq!(window.keeper.sit(&window.player), Some(unfinished(7)));
    assert!(!window.is_written());
    assert!(window.keeper.are_games_at_risk());
    let told = window.notices.iter().filter(|notice| matches!(notice, Notice::Unwritable { .. }));
    assert_eq!(told.count(), 1, "{:?}", window.notices);

    // Without being asked again.
    mend();
    let began = Instant::now();
    while recorded(folder).0 != expected {
        assert!(began.elapsed() < Duration::from_secs(60), "{:?}", recorded(folder));
        std::thread::sleep(Duration::from_millis(50));
    }
    drop(window);
    assert_eq!(Window::open(folder, "Ann-Marie").saved, Some(unfinished(7)));
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_results_wait_until_there_is_room() {
    let (folder, home) = family();
    let (history, away) = (home.join("history"), home.join("away"));
    fs::rename(&history, &away).unwrap();
    std::os::unix::fs::symlink("/dev/full", &history).unwrap();
    plays_on_and_catches_up(
        folder.path(),
        || fs::rename(away, history).unwrap(),
        &[1, 2, 3, 4, 5, 6],
    );
}

#[test]
fn results_wait_for_a_folder_that_cannot_be_made_yet() {
    let parent = tempfile::tempdir().unwrap();
    let obstacle = parent.path().join("in-the-way");
    fs::write(&obstacle, "").unwrap();
    plays_on_and_catches_up(
        &obstacle.join("data"),
        || fs::remove_file(&obstacle).unwrap(),
        &[5, 6],
    );
}
