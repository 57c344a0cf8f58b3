//! Compiles the markup, with a list of the windows and the skins that there are.

mod catalog;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use catalog::{Result, each, listed, skins};

/// A main thread's stack on Linux. Windows gives 1 MiB, and Slint's compiler recurses deeply.
const STACK_BYTES: usize = 8 << 20;

fn main() -> Result<()> {
    let compiler = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(compile)?;
    compiler.join().map_err(|_| "Slint's compiler panicked")?
}

fn compile() -> Result<()> {
    // Slint names the files that it reads, but cannot know of one that is added to a folder.
    for folder in ["windows", "dialogs", "skins", "lang"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let names = each(listed("windows".as_ref())?, |(name, _)| format!("{name}, "));
    let labels = each(skins(".".as_ref())?, |(_, skin)| format!("@tr({}), ", skin["label"]));
    let catalog = format!(
        "@rust-attr(derive(serde::Serialize))
        export enum WindowName {{ {names} }}
        export global Catalog {{ out property <[string]> skins: [{labels}]; }}"
    );
    write_markup(&out.join("catalog.slint"), &catalog)?;
    write_markup(&out.join("windows.slint"), &(exports("windows")? + &exports("dialogs")?))?;

    let libraries = [
        ("catalog".into(), out.join("catalog.slint")),
        ("windows".into(), out.join("windows.slint")),
        ("ui".into(), std::env::current_dir()?),
    ];
    let configuration = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_library_paths(libraries.into())
        .with_bundled_translations("lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None);
    slint_build::compile_with_config("surefoot.slint", configuration)?;
    if std::env::var("PROFILE")? == "release" {
        share_one_location(&out.join("surefoot.rs"))?;
    }
    Ok(())
}

/// Wraps the generated code in a macro, so that all its places that may panic report one line.
/// Their 12,000 separate locations would each be relocated at launch, and so be held in memory.
fn share_one_location(generated: &Path) -> Result<()> {
    let code = fs::read_to_string(generated)?;
    Ok(fs::write(generated, format!("macro_rules! markup {{ () => {{ {code} }} }}\nmarkup!();\n"))?)
}

/// Slint has Cargo watch the file. If it looked new, every build would compile the crate again.
fn write_markup(path: &Path, text: &str) -> Result<()> {
    let mut file = fs::File::create(path)?;
    file.write_all(text.as_bytes())?;
    Ok(file.set_modified(fs::metadata("surefoot.slint")?.modified()?)?)
}

fn exports(folder: &str) -> Result<String> {
    let mut all = String::new();
    for (name, path) in listed(folder.as_ref())? {
        let text = fs::read_to_string(path)?;
        let items = text.lines().filter_map(|line| line.strip_prefix("export ")?.split(' ').nth(1));
        let items = items.collect::<Vec<_>>().join(", ");
        all += &format!("export {{ {items} }} from \"@ui/{folder}/{name}.slint\";\n");
    }
    Ok(all)
}
