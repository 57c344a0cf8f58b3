//! The scripts that pack and release the program, run on the binary under test.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const PROGRAM: &str = env!("CARGO_BIN_EXE_surefoot");
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn script(name: &str) -> Command {
    Command::new(Path::new(PROJECT).join("scripts").join(name))
}

/// Runs a command that must fail, and returns its complaint.
fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(!output.status.success(), "{command:?}");
    String::from_utf8(output.stderr).unwrap()
}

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
    let mut packer = script("package");
    // Compressing an unoptimised binary well takes a minute.
    packer.arg(PROGRAM).env("DPKG_DEB_COMPRESSOR_LEVEL", "1");
    packer.env("DPKG_DEB_COMPRESSOR_TYPE", "gzip");
    let package = output(packer.current_dir(&folder));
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
    if cfg!(portable) {
        assert!(glibc_asked_for(&depends) <= 31, "{depends}");
        output(script("play-linux").arg(package));
    }
}

/// Returns the minor version of glibc that a package depends on.
fn glibc_asked_for(depends: &str) -> u32 {
    let (_, rest) = depends.split_once("libc6 (>= 2.").unwrap();
    rest.split_once(')').unwrap().0.parse().unwrap()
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
        ("metainfo/local.surefoot.Surefoot.metainfo.xml", VERSION),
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

/// No symbol of such a program is newer than glibc 2.34, yet it needs 2.36.
#[test]
#[cfg_attr(not(portable), ignore = "needs SUREFOOT_SYSROOT, which .ci/run sets")]
fn packed_relocations_count_towards_the_glibc_that_a_package_needs() {
    let folder = tempfile::tempdir().unwrap();
    let source = "#include <stdio.h>\nint main() { puts(\"surefoot 1.0.0\"); }";
    fs::write(folder.path().join("new.c"), source).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["new.c", "-o", "new", "-pie", "-fPIE", "-Wl,-z,pack-relative-relocs"]);
    output(compiler.current_dir(&folder));

    let package = output(script("package").arg("new").current_dir(&folder));
    assert_eq!(glibc_asked_for(&field(package.trim(), "Depends")), 36);
    let complaint = refusal(script("package-linux").arg("new").current_dir(&folder));
    assert!(complaint.contains("needs glibc 2.36"), "{complaint}");
}

#[test]
#[cfg_attr(
    not(all(portable, feature = "gui")),
    ignore = "needs the window, and SUREFOOT_SYSROOT, which .ci/run sets"
)]
fn the_archive_is_whole_and_plays_on_glibc_2_31() {
    let folder = tempfile::tempdir().unwrap();
    output(script("package-linux").arg(PROGRAM).current_dir(&folder));
    let name = format!("surefoot-{VERSION}-linux-x64");
    let archive = folder.path().join(format!("{name}.tar.gz"));
    output(script("play-linux").arg(&archive));

    let downloads = folder.path().join("my 100% 'games'");
    fs::create_dir(&downloads).unwrap();
    output(Command::new("tar").arg("-xf").arg(&archive).current_dir(&downloads));
    holds_the_notices_of_what_it_links(&downloads.join(&name));
    joins_and_leaves_the_menu(&downloads.join(&name), folder.path());
}

fn joins_and_leaves_the_menu(unpacked: &Path, homes: &Path) {
    let home = homes.join("Ann $B");
    let (link, share) = (home.join(".local/bin/surefoot"), home.join(".local/share"));
    let add_to_menu = || {
        let mut command = Command::new(unpacked.join("add-to-menu"));
        command.env("HOME", &home).env_remove("XDG_DATA_HOME");
        command
    };
    // The second time is an upgrade.
    output(&mut add_to_menu());
    output(&mut add_to_menu());
    assert_eq!(output(Command::new(&link).arg("--version")), format!("surefoot {VERSION}\n"));
    let entry = share.join("applications/surefoot.desktop");
    output(Command::new("desktop-file-validate").arg(&entry));
    let line = format!(r#"Exec="{}/Ann \\$B/.local/bin/surefoot" %f"#, homes.display());
    assert!(read(entry.clone()).lines().any(|it| it == line), "{line}");
    let icon = share.join("icons/hicolor/scalable/apps/surefoot.svg");
    let added = [entry, icon, share.join("mime/packages/surefoot.xml"), link.clone()];
    assert!(added.iter().all(|file| file.exists()));

    output(add_to_menu().arg("--remove"));
    assert!(!added.iter().any(|file| file.exists()));

    fs::write(&link, "another program").unwrap();
    assert!(refusal(&mut add_to_menu()).contains("is in the way"));
    output(add_to_menu().arg("--remove"));
    assert_eq!(read(link), "another program");
}

#[test]
fn the_changelog_and_the_lock_file_have_the_version_of_the_program() {
    let mut sections =
        include_str!("../CHANGELOG.md").lines().filter_map(|it| it.strip_prefix("## "));
    assert_eq!(sections.find(|&section| section != "Unreleased"), Some(VERSION));
    for name in ["surefoot", "surefoot-engine", "surefoot-markup"] {
        let entry = format!("name = \"{name}\"\nversion = \"{VERSION}\"\n");
        assert!(include_str!("../Cargo.lock").contains(&entry), "{entry}");
    }
}

#[cfg(target_os = "linux")]
mod release {
    use std::os::unix::fs::symlink;

    use tempfile::TempDir;

    use super::*;

    /// Makes a project of version 1.2.3 that has our scripts.
    fn project(locked: &str, changelog: &str) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        symlink(Path::new(PROJECT).join("scripts"), folder.path().join("scripts")).unwrap();
        for (file, text) in [
            ("Cargo.toml", "[workspace.package]\nversion = \"1.2.3\"\n"),
            ("Cargo.lock", &format!("name = \"surefoot\"\nversion = \"{locked}\"\n")),
            ("CHANGELOG.md", changelog),
        ] {
            fs::write(folder.path().join(file), text).unwrap();
        }
        folder
    }

    /// Runs the script with a `gh` that prints its arguments and its input.
    fn release(project: &TempDir, arguments: &[&str]) -> Command {
        let mut command = Command::new(project.path().join("scripts/release"));
        command.env("BASH_FUNC_gh%%", r#"() { echo "$@"; cat; }"#);
        command.args(arguments).current_dir(project);
        command
    }

    #[test]
    fn a_tag_must_name_the_one_version_of_the_project() {
        output(&mut release(&project("1.2.3", "## 1.2.3\n## 1.2.2\n"), &["check", "v1.2.3"]));
        for (tag, locked, changelog, words) in [
            ("v1.2.4", "1.2.3", "## 1.2.3\n", "must be v1.2.3"),
            ("1.2.3", "1.2.3", "## 1.2.3\n", "must be v1.2.3"),
            ("v1.2.3", "1.2.2", "## 1.2.3\n", "Cargo.lock has version 1.2.2"),
            ("v1.2.3", "1.2.3", "## Unreleased\n## 1.2.3\n", "is 'Unreleased'"),
        ] {
            let complaint = refusal(&mut release(&project(locked, changelog), &["check", tag]));
            assert!(complaint.contains(words), "{complaint}");
        }
    }

    #[test]
    fn a_release_has_every_package_with_its_checksum_and_only_its_own_notes() {
        let project = project("1.2.3", "# Changelog\n## 1.2.3\nNew.\n## 1.2.2\nOld.\n");
        let publish = || release(&project, &["publish", "v1.2.3", "."]);
        let packages = [
            "surefoot-1.2.3-windows-x64-setup.exe",
            "surefoot-1.2.3-windows-x64.zip",
            "surefoot-1.2.3-linux-x64.tar.gz",
            "surefoot_1.2.3_amd64.deb",
            "surefoot-1.2.3-macos.dmg",
        ];
        for package in packages {
            assert!(refusal(&mut publish()).contains(package));
            fs::write(project.path().join(package), package).unwrap();
        }
        let said = output(&mut publish());
        assert!(said.starts_with("release create v1.2.3 "), "{said}");
        assert!(said.ends_with("/SHA256SUMS\nNew.\n"), "{said}");
        let mut checker = Command::new("sha256sum");
        let sums = output(checker.args(["--check", "SHA256SUMS"]).current_dir(&project));
        assert!(packages.iter().all(|it| said.contains(it) && sums.contains(it)), "{said}{sums}");
    }
}
