//! `scripts/package`, run on the binary under test.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[cfg_attr(not(feature = "gui"), ignore = "the package holds the window")]
fn the_package_holds_the_program_and_all_that_a_desktop_looks_for() {
    if !Path::new("/etc/debian_version").exists() {
        return eprintln!("Only Debian and its kin can build the package.");
    }
    let folder = tempfile::tempdir().unwrap();
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/package"));
    // Compressing an unoptimised binary takes a minute.
    script.arg(env!("CARGO_BIN_EXE_surefoot")).env("DPKG_DEB_COMPRESSOR_TYPE", "none");
    let package = output(script.current_dir(&folder));
    let depends = output(Command::new("dpkg-deb").args(["--field", package.trim(), "Depends"]));
    for needed in ["libc6 (>=", "libasound2", "libxkbcommon-x11-0", "fonts-dejavu-core"] {
        assert!(depends.contains(needed), "{depends}");
    }
    output(Command::new("dpkg-deb").args(["--extract", package.trim(), "."]).current_dir(&folder));
    let usr = folder.path().join("usr");
    assert!(
        output(Command::new(usr.join("bin/surefoot")).arg("--version")).starts_with("surefoot ")
    );
    for (file, text) in [
        ("applications/surefoot.desktop", "application/x-minesweeper-replay"),
        ("mime/packages/surefoot.xml", r#""*.avf" weight="60""#),
        ("metainfo/local.surefoot.Surefoot.metainfo.xml", "surefoot.desktop"),
        ("icons/hicolor/scalable/apps/surefoot.svg", "<svg"),
        ("man/man6/surefoot.6.gz", "SUREFOOT ANALYZE"),
        ("man/man6/surefoot.6.gz", r"\-\-games <N>"),
        ("bash-completion/completions/surefoot", "--review"),
        ("bash-completion/completions/surefoot", "beginner intermediate expert"),
        ("zsh/vendor-completions/_surefoot", "--review"),
        ("fish/vendor_completions.d/surefoot.fish", "-l review"),
    ] {
        let contents =
            output(Command::new("zcat").arg("--force").arg(usr.join("share").join(file)));
        assert!(contents.contains(text), "{file}");
    }
}
