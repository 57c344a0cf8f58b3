//! Folders that take no writes. Permissions would not stop root, so other things stand in.

use super::*;

fn plays_on_and_catches_up(folder: &Path, mend: impl FnOnce(), expected: &[u64]) {
    let mut window = Window::open(folder, "Ann-Marie");
    assert!(!window.finish(5) && !window.finish(6) && !window.save(7));
    assert_eq!(window.writer.open_player(&window.player).saved, Some(unfinished(7)));
    assert!(!window.writer.flush() && window.writer.holds_games());
    assert!(matches!(window.notices().last(), Some(Notice::Unwritable { .. })));

    mend();
    assert!(window.writer.flush());
    assert_eq!(recorded(folder), (expected.into(), vec![]));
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

#[test]
fn a_command_reads_a_locked_and_damaged_folder_and_changes_nothing() {
    let (folder, home) = family();
    fs::remove_file(folder.path().join("key.bak")).unwrap();
    fs::write(home.join("save"), "?").unwrap();
    let stuck = lock::Lock::to_write(folder.path()).unwrap();
    let (before, (ids, notices)) = (contents(folder.path()), recorded(folder.path()));
    assert_eq!((ids, contents(folder.path())), (vec![1, 2, 3, 4], before));
    assert!(matches!(
        notices[..],
        [Notice::Locked { .. }, Notice::Damaged { .. }, Notice::Damaged { .. }]
    ));

    drop(stuck);
    fs::remove_file(folder.path().join("lock")).unwrap();
    assert_eq!(recorded(folder.path()).0, [1, 2, 3, 4]);
    assert!(!folder.path().join("lock").exists());
}
