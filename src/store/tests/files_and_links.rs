use super::*;

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_its_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, middle, file, circle] =
        ["link", "middle", "file", "circle"].map(|name| folder.path().join(name));
    symlink("middle", &link).and(symlink(&file, middle)).and(symlink("circle", &circle)).unwrap();
    replace_file(&link, b"new").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    replace_file(&link, b"newer").unwrap();
    assert!(link.is_symlink() && replace_file(&circle, b"").is_err());
    assert_eq!(fs::read(&file).unwrap(), b"newer");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(files::names_in(folder.path()).unwrap().len(), 4);
}

#[cfg(windows)]
#[test]
fn a_file_that_another_program_holds_for_a_moment_is_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    let folder = tempfile::tempdir().unwrap();
    let [draft, file] = ["draft", "file"].map(|name| folder.path().join(name));
    fs::write(&draft, "new").and(fs::write(&file, "old")).unwrap();
    let mut held = fs::File::options().read(true).share_mode(0).open(&file).ok();
    let mut tries = 0;
    files::patiently(|| {
        tries += 1;
        fs::rename(&draft, &file).inspect_err(|_| held = None)
    })
    .unwrap();
    assert_eq!((tries, fs::read(file).unwrap()), (2, b"new".into()));
}

#[test]
fn reserved_names_and_long_paths_keep_their_games() {
    let parent = tempfile::tempdir().unwrap();
    let folder = (0..6).fold(parent.path().to_owned(), |path, _| path.join("Ж folder".repeat(7)));
    for (id, player) in (1..).zip(["aux.", "CON", "nul.txt"]) {
        assert!(Window::open(&folder, player).finish(id));
    }
    assert_eq!(recorded(&folder), (vec![1, 2, 3], vec![]));
}
