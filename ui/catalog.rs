//! Part of `build.rs`: lists the windows, skins and languages in `ui/`, and compiles the markup.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn compile() -> Result<()> {
    println!("cargo::rerun-if-changed=ui");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let (windows, skins) = (listed("ui/windows")?, skins()?);
    let names = each(&windows, |(name, _)| format!("{name}, "));
    let labels = each(&skins, |(_, skin)| format!("@tr({}), ", skin["label"]));
    let catalog = format!(
        "@rust-attr(derive(serde::Serialize))
        export enum WindowName {{ {names} }}
        export global Catalog {{ out property <[string]> skins: [{labels}]; }}"
    );
    let arms = each(&windows, |(name, _)| {
        format!("WindowName::{} => {}::open(),", camel_case(name), name.replace('-', "_"))
    });
    let rows = each(&skins, |(name, skin)| {
        let schemes = [skin, &skin["dark"]].into_iter().filter(|scheme| scheme.is_object());
        let schemes = each(schemes, |scheme| {
            let part = |name: &str, colour| {
                let mut part = scheme[name].clone();
                part["is_flat"] = (skin["is_flat"] == true).into();
                literal(name, &part, colour)
            };
            format!("({}, {}),", part("inks", "ink"), part("palette", ""))
        });
        format!("({name:?}, &[{schemes}]),")
    });
    write_markup(&out.join("catalog.slint"), &catalog)?;
    write_markup(&out.join("windows.slint"), &(exports("windows")? + &exports("dialogs")?))?;
    fs::write(out.join("windows.rs"), format!("match name {{ {arms} }}"))?;
    fs::write(out.join("skins.rs"), format!("&[{rows}]"))?;
    fs::write(out.join("languages.rs"), languages()?)?;

    let libraries = [
        ("catalog".into(), out.join("catalog.slint")),
        ("windows".into(), out.join("windows.slint")),
        ("ui".into(), std::path::absolute("ui")?),
    ];
    let configuration = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_library_paths(libraries.into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None);
    Ok(slint_build::compile_with_config("ui/surefoot.slint", configuration)?)
}

/// Slint has Cargo watch the file. If it looked new, every build would compile the crate again.
fn write_markup(path: &Path, text: &str) -> Result<()> {
    let mut file = fs::File::create(path)?;
    file.write_all(text.as_bytes())?;
    Ok(file.set_modified(fs::metadata("ui/surefoot.slint")?.modified()?)?)
}

fn each<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect()
}

fn camel_case(name: &str) -> String {
    each(name.split('-'), |word| word[..1].to_uppercase() + &word[1..])
}

/// What a folder holds, by name, without an editor's hidden files and backups.
fn listed(folder: &str) -> Result<Vec<(String, PathBuf)>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !name.starts_with('.') && path.extension().is_none_or(|it| it == "slint" || it == "json")
        {
            all.push((name, path));
        }
    }
    all.sort();
    Ok(all)
}

fn exports(folder: &str) -> Result<String> {
    let mut all = String::new();
    for (name, path) in listed(&format!("ui/{folder}"))? {
        let text = fs::read_to_string(path)?;
        let items = text.lines().filter_map(|line| line.strip_prefix("export ")?.split(' ').nth(1));
        let items = items.collect::<Vec<_>>().join(", ");
        all += &format!("export {{ {items} }} from \"@ui/{folder}/{name}.slint\";\n");
    }
    Ok(all)
}

/// The default comes first.
fn skins() -> Result<Vec<(String, Value)>> {
    let read = |(name, path): (String, PathBuf)| {
        let skin = serde_json::from_slice(&fs::read(&path)?);
        Ok((name, skin.map_err(|error| format!("{}: {error}", path.display()))?))
    };
    let mut all = listed("ui/skins")?;
    all.sort_by_key(|(name, _)| name != "classic");
    all.into_iter().map(read).collect()
}

/// As Rust, so that the compiler names any field that a skin lacks.
fn literal(name: &str, value: &Value, colour: &str) -> String {
    match value {
        Value::Object(fields) => {
            let fields =
                each(fields, |(key, value)| format!("{key}: {},", literal(key, value, colour)));
            format!("{} {{ {fields} }}", camel_case(name))
        }
        Value::Array(items) => {
            format!("[{}]", each(items, |item| literal(name, item, colour) + ","))
        }
        Value::String(hex) if colour.is_empty() => hex.replace('#', "0x"),
        Value::String(hex) => format!("{colour}({})", hex.replace('#', "0x")),
        Value::Number(number) => format!("{number}f32"),
        other => other.to_string(),
    }
}

fn languages() -> Result<String> {
    let mut rows = String::new();
    for (locale, folder) in listed("ui/lang")? {
        let path = Path::new(&folder).join("LC_MESSAGES/surefoot.po");
        let text = fs::read_to_string(&path)?;
        let header = |name: &str| {
            let value = text.lines().find_map(|line| line.strip_prefix(&format!("\"{name}: ")));
            let value = value.and_then(|value| value.strip_suffix("\\n\""));
            value.ok_or_else(|| format!("{} lacks the header {name}", path.display()))
        };
        let (label, script, fonts) =
            (header("X-Menu-Label")?, header("X-Script")?, header("X-Fonts")?);
        let letters = header("X-Letters").unwrap_or_default();
        rows += &format!(
            "Language {{ locale: {locale:?}, label: {label:?}, script: *b{script:?}, fonts: {fonts:?},
                letters: {letters:?} }},"
        );
    }
    Ok(format!("&[ENGLISH, {rows}]"))
}
