//! `scripts/package`, run on the binary under test.

use std::path::{Path, PathBuf};
use std::process::Command;

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [said, complained] = [output.stdout, output.stderr].map(String::from_utf8);
    assert!(output.status.success(), "{command:?}: {said:?} {complained:?}");
    said.unwrap()
}

fn field(package: &str, name: &str) -> String {
    output(Command::new("dpkg-deb").args(["--field", package, name]))
}

fn read(file: PathBuf) -> String {
    output(Command::new("zcat").arg("--force").arg(file))
}

/// One test, as the package takes a while to build.
#[test]
#[cfg_attr(not(all(debian, feature = "gui")), ignore = "needs Debian or its kin, and the window")]
fn the_package_is_whole_and_passes_the_checks_of_debian_and_appstream() {
    let folder = tempfile::tempdir().unwrap();
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/package"));
    // Compressing an unoptimised binary well takes a minute.
    script.arg(env!("CARGO_BIN_EXE_surefoot")).env("DPKG_DEB_COMPRESSOR_LEVEL", "1");
    script.env("DPKG_DEB_COMPRESSOR_TYPE", "gzip");
    let package = output(script.current_dir(&folder));
    let package = package.trim();
    output(Command::new("dpkg-deb").args(["--extract", package, "."]).current_dir(&folder));
    let (program, share) =
        (folder.path().join("usr/bin/surefoot"), folder.path().join("usr/share"));

    assert!(output(Command::new(program).arg("--version")).starts_with("surefoot "));
    let depends = field(package, "Depends");
    for needed in ["libc6 (>=", "libasound2", "libxkbcommon-x11-0"] {
        assert!(depends.contains(needed), "{depends}");
    }
    assert!(!depends.contains("fonts-") && field(package, "Recommends").contains("fonts-"));
    holds_all_that_a_desktop_looks_for(&share);
    holds_the_notices_of_what_it_links(&share.join("doc/surefoot"));

    output(Command::new("lintian").args(["--fail-on", "error,warning", package]));
    output(Command::new("desktop-file-validate").arg(share.join("applications/surefoot.desktop")));
    passes_appstream(folder.path());
}

/// Newer validators also want a home page, which only a publisher can name.
fn passes_appstream(root: &Path) {
    let mut validator = Command::new("appstreamcli");
    let result = validator.args(["validate-tree", "--no-net", "--no-color"]).arg(root).output();
    let result = result.unwrap();
    let report = String::from_utf8_lossy(&result.stdout);
    assert!(report.contains("Surefoot.metainfo.xml"), "{report}");
    let faults = report.lines().map(str::trim).filter(|line| line.starts_with(['E', 'W']));
    let excused =
        matches!(faults.collect::<Vec<_>>()[..], [one] if one.ends_with("url-homepage-missing"));
    assert!(result.status.success() || excused, "{report}");
}

fn holds_all_that_a_desktop_looks_for(share: &Path) {
    for (file, text) in [
        ("applications/surefoot.desktop", "application/x-minesweeper-replay"),
        ("mime/packages/surefoot.xml", r#""*.avf" weight="60""#),
        ("metainfo/local.surefoot.Surefoot.metainfo.xml", "surefoot.desktop"),
        ("metainfo/local.surefoot.Surefoot.metainfo.xml", env!("CARGO_PKG_VERSION")),
        ("icons/hicolor/scalable/apps/surefoot.svg", "<svg"),
        ("man/man6/surefoot.6.gz", "SUREFOOT ANALYZE"),
        ("man/man6/surefoot.6.gz", r"\-\-games <N>"),
        ("bash-completion/completions/surefoot", "--review"),
        ("bash-completion/completions/surefoot", "beginner intermediate expert"),
        ("zsh/vendor-completions/_surefoot", "--review"),
        ("fish/vendor_completions.d/surefoot.fish", "-l review"),
    ] {
        assert!(read(share.join(file)).contains(text), "{file}");
    }
}

fn holds_the_notices_of_what_it_links(doc: &Path) {
    assert!(read(doc.join("NOTICES-rust.html")).contains("Rust Standard Library"));
    let notices = read(doc.join("NOTICES.txt"));
    for text in [
        "Copyright © SixtyFPS GmbH",
        "# Slint Royalty-free Desktop, Mobile, and Web Applications License",
        "Mozilla Public License Version 2.0",
    ] {
        assert!(notices.contains(text), "{text}");
    }
    let tree = "tree --locked --edges normal,no-proc-macro --prefix none";
    for line in output(Command::new(env!("CARGO")).args(tree.split(' '))).lines() {
        if line.starts_with("surefoot") {
            continue;
        }
        let name = line.trim_end_matches(" (*)");
        // Once in the index, and again above a text.
        assert!(notices.matches(&format!("\n{name}")).count() >= 2, "{name}");
    }
    // Neither another system's crates nor the tests'.
    assert!(!notices.contains("\nwindows-sys v") && !notices.contains("\nproptest v"));
}
