#[path = "ui/build/catalog.rs"]
mod catalog;
#[path = "ui/build/tables.rs"]
mod tables;

use std::fs;
use std::path::Path;
use std::process::Command;

/// A main thread's stack on Linux. Windows gives 1 MiB.
const STACK_BYTES: usize = 8 << 20;

fn var(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

/// Whether a trial program links with `argument`, by LLD. GNU ld takes minutes over the patterns of
/// `startup.ld`, and mold refuses it. Any failure only means that the script is not used.
fn lld_accepts(argument: &str) -> bool {
    // `mold -run` changes the linker through this variable.
    println!("cargo::rerun-if-env-changed=LD_PRELOAD");
    let source = Path::new(&var("OUT_DIR")).join("trial.rs");
    let program = source.with_extension("");
    let mut rustc = Command::new(var("RUSTC"));
    rustc.arg(&source).arg("-o").arg(&program).args(["--target", &var("TARGET")]);
    rustc.args(var("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(std::env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.arg(format!("-Clink-arg={argument}"));
    let signature = b"Linker: LLD";
    fs::write(&source, "fn main() {}").is_ok()
        && rustc.output().is_ok_and(|output| output.status.success())
        && fs::read(program).is_ok_and(|it| it.windows(signature.len()).any(|it| it == signature))
}

/// Whether the loader takes packed relocations, as glibc does from 2.36 on. They spare each launch 1.6 MB.
fn unpacks_relocations() -> bool {
    let minor = || {
        let version = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
        str::from_utf8(&version).ok()?.trim().split('.').nth(1)?.parse::<u32>().ok()
    };
    var("HOST") == var("TARGET") && minor() >= Some(36)
}

/// Links the program against an older system's libraries, which are unpacked in `sysroot`.
fn link_against(sysroot: &str) {
    println!("cargo::rustc-link-arg-bins=--sysroot={sysroot}");
    // The C compiler would otherwise find its own system's start files and libraries first.
    for folder in ["usr/lib/x86_64-linux-gnu", "lib/x86_64-linux-gnu"] {
        println!("cargo::rustc-link-arg-bins=-B{sysroot}/{folder}");
        println!("cargo::rustc-link-arg-bins=-L{sysroot}/{folder}");
    }
}

/// Gives the program its icon, version and manifest, and the stack that it has on Linux.
fn dress_for_windows() {
    let stack = if var("CARGO_CFG_TARGET_ENV") == "msvc" { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={stack}{STACK_BYTES}");

    println!("cargo::rerun-if-changed=assets/windows/icon.ico");
    println!("cargo::rerun-if-changed=assets/windows/manifest.xml");
    let copyright = include_str!("LICENSE").lines().find(|line| line.starts_with("Copyright"));
    let compiled = winresource::WindowsResource::new()
        .set_icon("assets/windows/icon.ico")
        .set_manifest_file("assets/windows/manifest.xml")
        .set("ProductName", "Surefoot")
        // The name that the Task Manager and "Open with" show.
        .set("FileDescription", "Surefoot")
        .set("OriginalFilename", "surefoot.exe")
        .set("LegalCopyright", copyright.unwrap_or_default())
        .compile_for("surefoot");
    // The game runs without them. `scripts/package-windows` refuses such a build.
    if let Err(error) = compiled {
        println!("cargo::warning=no icon or manifest, as the resource compiler failed: {error}");
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Tests that need the reference data show as ignored without it.
    println!("cargo::rerun-if-env-changed=SUREFOOT_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus, debian, portable)");
    if !var("SUREFOOT_CORPUS").is_empty() {
        println!("cargo::rustc-cfg=corpus");
    }
    // Likewise the package's, where it cannot be built.
    if var("HOST") == var("TARGET") && Path::new("/etc/debian_version").exists() {
        println!("cargo::rustc-cfg=debian");
    }

    let is_for_linux = var("TARGET") == "x86_64-unknown-linux-gnu";
    println!("cargo::rerun-if-env-changed=SUREFOOT_SYSROOT");
    let sysroot = var("SUREFOOT_SYSROOT");
    let is_portable = is_for_linux && !sysroot.is_empty();
    if is_portable {
        println!("cargo::rustc-cfg=portable");
        link_against(&sysroot);
    }

    let script = format!("-T{}/assets/linux/startup.ld", var("CARGO_MANIFEST_DIR"));
    if cfg!(feature = "gui") && var("PROFILE") == "release" && is_for_linux && lld_accepts(&script)
    {
        println!("cargo::rerun-if-changed=assets/linux/startup.ld");
        println!("cargo::rustc-link-arg-bins={script}");
        if !is_portable && unpacks_relocations() {
            println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
        }
    }

    if var("CARGO_CFG_TARGET_OS") == "windows" {
        dress_for_windows();
    }

    tables::write().map_err(|error| error.to_string())?;
    Ok(())
}
