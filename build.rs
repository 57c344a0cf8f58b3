use std::path::Path;
use std::process::Command;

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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Tests that need the reference data show as ignored without it.
    println!("cargo::rerun-if-env-changed=SUREFOOT_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus, fuzzing)");
    if std::env::var_os("SUREFOOT_CORPUS").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }

    if cfg!(feature = "gui") && var("PROFILE") == "release" && links_with_rust_lld() {
        println!("cargo::rerun-if-changed=assets/linux/startup.ld");
        println!(
            "cargo::rustc-link-arg-bins=-T{}/assets/linux/startup.ld",
            var("CARGO_MANIFEST_DIR")
        );
    }

    #[cfg(feature = "gui")]
    slint_build::compile_with_config(
        "ui/surefoot.slint",
        slint_build::CompilerConfiguration::new()
            .with_style("fluent".into())
            .with_bundled_translations("ui/lang")
            .with_default_translation_context(slint_build::DefaultTranslationContext::None),
    )?;
    Ok(())
}
