//! Part of the program's `build.rs`: the windows, skins and languages in `ui/`, as Rust.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::catalog::{Result, each, listed, skins};

pub fn write() -> Result<()> {
    for folder in ["windows", "skins", "lang"] {
        println!("cargo::rerun-if-changed=ui/{folder}");
    }
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let (windows, skins) = (listed("ui/windows".as_ref())?, skins("ui".as_ref())?);
    let arms = each(&windows, |(name, _)| {
        format!("WindowName::{} => {}::open(),", camel_case(name), name.replace('-', "_"))
    });
    let (mut palettes, mut inks) = (String::new(), String::new());
    for (name, skin) in &skins {
        let (skin, schemes) = schemes(skin, &skins)?;
        let is_flat = skin["is_flat"] == true;
        palettes += &format!("({name:?}, &[{}]),", each(&schemes, |it| palette_of(it, is_flat)));
        inks += &format!("&[{}],", each(&schemes, |it| inks_of(it, is_flat)));
    }
    fs::write(out.join("windows.rs"), format!("match name {{ {arms} }}"))?;
    fs::write(out.join("skins.rs"), format!("&[{palettes}]"))?;
    fs::write(out.join("inks.rs"), format!("&[{inks}]"))?;
    Ok(fs::write(out.join("languages.rs"), languages()?)?)
}

/// The file that has a skin's colours, and the sets of them that it uses. With `light_of` or
/// `dark_of`, a skin is one half of another.
fn schemes<'a>(skin: &'a Value, all: &'a [(String, Value)]) -> Result<(&'a Value, Vec<&'a Value>)> {
    let Some(whole) = skin["light_of"].as_str().or(skin["dark_of"].as_str()) else {
        return Ok((skin, [skin, &skin["dark"]].into_iter().filter(|it| it.is_object()).collect()));
    };
    let found = all.iter().find(|(name, other)| name == whole && other["dark"].is_object());
    let (_, whole) = found.ok_or_else(|| format!("no skin {whole} has light and dark colours"))?;
    Ok((whole, vec![if skin["dark_of"].is_string() { &whole["dark"] } else { whole }]))
}

fn palette_of(scheme: &Value, is_flat: bool) -> String {
    let (mut palette, inks) = (scheme["palette"].clone(), &scheme["inks"]);
    palette["is_flat"] = is_flat.into();
    palette["frame"] = json!({ "face": inks["face"], "light": inks["light"], "shadow": inks["shadow"], "text": inks["text"] });
    literal("palette", &palette, "") + ","
}

fn inks_of(scheme: &Value, is_flat: bool) -> String {
    let mut inks = scheme["inks"].clone();
    inks["is_flat"] = is_flat.into();
    literal("inks", &inks, "ink") + ","
}

fn camel_case(name: &str) -> String {
    each(name.split('-'), |word| word[..1].to_uppercase() + &word[1..])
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
    for (locale, folder) in listed("ui/lang".as_ref())? {
        let path = Path::new(&folder).join("LC_MESSAGES/surefoot-markup.po");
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
