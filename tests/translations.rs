//! Every string in the markup has its translation in every language, and no other is left over.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use serde_json::Value;

const STRING: &str = r#""((?:[^"\\]|\\.)*)""#;
/// The players' own terms, which every language keeps.
const TERMS: [&str; 10] =
    ["3BV", "3BV/s", "IOE", "IOS", "QG", "RQP", "STNB", "Surefoot {}", "ZiNi {}", "ZNE"];
const SPANISH_TOO: [&str; 4] = ["No", "Surefoot – {}", "Zoom", "&Zoom"];

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| if path.is_dir() { files(&path, extension) } else { vec![path] };
    paths
        .flat_map(within)
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect()
}

fn ui() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("ui")
}

fn markup() -> String {
    let read = |file| fs::read_to_string(file).unwrap();
    // As `ui/build/main.rs` puts them into the markup.
    let skins = files(&ui(), "json").into_iter().map(read);
    let labels = skins.map(|skin| format!("@tr({})", skin.parse::<Value>().unwrap()["label"]));
    files(&ui(), "slint").into_iter().map(read).chain(labels).collect()
}

/// It captures the context, the string and its plural.
fn translated() -> Regex {
    Regex::new(&format!(r"@tr\(\s*(?:{STRING}\s*=>\s*)?{STRING}(?:\s*\|\s*{STRING})?")).unwrap()
}

#[test]
fn every_string_is_translated_with_its_placeholders_and_its_mnemonic() {
    let markup = markup();
    let wanted: BTreeSet<[String; 3]> = translated()
        .captures_iter(&markup)
        .map(|found| {
            [1, 2, 3]
                .map(|part| found.get(part).map_or("", |part| part.as_str()).replace("\\n", "\n"))
        })
        .collect();
    let special = Regex::new(r"\{\w*\}|&").unwrap();
    let specials = |text: &str| {
        let mut all: Vec<_> = special.find_iter(text).map(|it| it.as_str().to_owned()).collect();
        all.sort();
        all
    };
    let word = Regex::new("[A-Za-z]{2}").unwrap();
    let catalogues = files(&ui(), "po");
    assert!(wanted.len() > 400 && !catalogues.is_empty());
    for catalogue in catalogues {
        let (mut found, file) = (BTreeSet::new(), rspolib::pofile(catalogue.as_path()).unwrap());
        let language = &file.metadata["Language"];
        for entry in file.entries {
            let english = entry.msgid_plural.as_ref().unwrap_or(&entry.msgid);
            let forms: Vec<_> = entry.msgstr_plural.iter().chain(&entry.msgstr).collect();
            assert!(!forms.is_empty() && entry.flags.is_empty(), "{english}");
            for (number, &form) in forms.iter().enumerate() {
                let is_kept = !word.is_match(english)
                    || TERMS.contains(&english.as_str())
                    || (language == "es" && SPANISH_TOO.contains(&english.as_str()));
                assert!(!form.is_empty() && (form != english || is_kept), "{language}: {english}");
                // Where there are two forms, the first is for one alone, and may spell it out.
                let is_singular = (number, forms.len()) == (0, 2);
                if !is_singular || specials(form) != specials(&entry.msgid) {
                    assert_eq!(specials(form), specials(english), "{language}: {english}");
                }
            }
            found.insert(
                [entry.msgctxt, Some(entry.msgid), entry.msgid_plural]
                    .map(Option::unwrap_or_default),
            );
        }
        let odd: Vec<_> = wanted.symmetric_difference(&found).collect();
        assert!(odd.is_empty(), "missing from or left over in {}: {odd:#?}", catalogue.display());
    }
}

#[test]
fn no_visible_word_is_left_out_of_translation() {
    let rest = translated().replace_all(&markup(), "").into_owned();
    let shown =
        Regex::new(&format!(r"\b(?:text|title|label|name|rule|term|description):\s*{STRING}"))
            .unwrap();
    let (word, key) = (Regex::new("[a-z]{2}").unwrap(), Regex::new(r"Ctrl|Alt|\\\{.*?\}").unwrap());
    let strings: Vec<&str> =
        shown.captures_iter(&rest).map(|found| found.get(1).unwrap().as_str()).collect();
    assert!(strings.contains(&"Alt, F10"));
    let bare: Vec<_> =
        strings.iter().filter(|text| word.is_match(&key.replace_all(text, ""))).collect();
    assert!(bare.is_empty(), "{bare:?}");
}
