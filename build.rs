#[cfg(feature = "gui")]
#[path = "ui/build/catalog.rs"]
mod catalog;
#[cfg(feature = "gui")]
#[path = "ui/build/tables.rs"]
mod tables;

use std::path::Path;
use std::process::Command;

/// A main thread's stack on Linux. Windows gives 1 MiB.
const STACK_BYTES: usize = 8 << 20;

fn var(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

/// Only it copes with `startup.ld`: GNU ld takes over ten minutes, and others lack `INSERT`.
fn links_with_rust_lld() -> bool {
    let Ok(libraries) = Command::new(var("RUSTC")).args(["--print", "target-libdir"]).output()
    else {
        return false;
    };
    let libraries = String::from_utf8_lossy(&libraries.stdout);
    let flags = var("CARGO_ENCODED_RUSTFLAGS");
    var("TARGET") == "x86_64-unknown-linux-gnu"
        && Path::new(libraries.trim()).with_file_name("bin/gcc-ld/ld.lld").exists()
        && var("RUSTC_LINKER").is_empty()
        && !flags.contains("link")
}

/// Whether this system's loader, from glibc 2.36 on, can. Unpacked, each launch reads 1.6 MB of them.
fn unpacks_relocations() -> bool {
    let minor = || {
        let version = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
        str::from_utf8(&version).ok()?.trim().split('.').nth(1)?.parse::<u32>().ok()
    };
    var("HOST") == var("TARGET") && minor() >= Some(36)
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
    println!("cargo::rustc-check-cfg=cfg(corpus, debian)");
    if !var("SUREFOOT_CORPUS").is_empty() {
        println!("cargo::rustc-cfg=corpus");
    }
    // Likewise the package's, where it cannot be built.
    if var("HOST") == var("TARGET") && Path::new("/etc/debian_version").exists() {
        println!("cargo::rustc-cfg=debian");
    }

    if cfg!(feature = "gui") && var("PROFILE") == "release" && links_with_rust_lld() {
        // A new list is no reason to compile again: `scripts/order-code` sees to the linking.
        println!(
            "cargo::rustc-link-arg-bins=-T{}/assets/linux/startup.ld",
            var("CARGO_MANIFEST_DIR")
        );
        if unpacks_relocations() {
            println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
        }
    }

    if var("CARGO_CFG_TARGET_OS") == "windows" {
        dress_for_windows();
    }

    #[cfg(feature = "gui")]
    tables::write().map_err(|error| error.to_string())?;
    Ok(())
}
