//! Every string in the markup has its translation in every language, and no other is left over.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use serde_json::Value;

const STRING: &str = r#""((?:[^"\\]|\\.)*)""#;
/// Every language keeps these terms of the players'.
const TERMS: [&str; 10] =
    ["3BV", "3BV/s", "IOE", "IOS", "QG", "RQP", "STNB", "Surefoot {}", "ZiNi {}", "ZNE"];
const SPANISH_TOO: [&str; 3] = ["No", "Surefoot – {}", "Zoom"];
/// Keyboards in many countries bear these names in English.
const KEY_CAPS: [&str; 8] = ["Ctrl", "Cmd", "Esc", "Backspace", "Insert", "Delete", "Home", "End"];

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
    // `ui/build/main.rs` puts the skins' labels into the markup in the same way.
    let skins = files(&ui(), "json").into_iter().map(read);
    let labels = skins.map(|skin| format!("@tr({})", skin.parse::<Value>().unwrap()["label"]));
    files(&ui(), "slint").into_iter().map(read).chain(labels).collect()
}

/// The pattern captures the context, the string and its plural.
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
                    || (entry.msgctxt.as_deref() == Some("key") && KEY_CAPS.contains(&&**english))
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
        Regex::new(&format!(r"\b(?:text|title|label|line|name|rule|term|description):\s*{STRING}"))
            .unwrap();
    let (word, key) = (Regex::new("[a-z]{2}").unwrap(), Regex::new(r"Ctrl|Alt|\\\{.*?\}").unwrap());
    let strings: Vec<&str> =
        shown.captures_iter(&rest).map(|found| found.get(1).unwrap().as_str()).collect();
    assert!(strings.contains(&"Alt, F10"));
    let bare: Vec<_> =
        strings.iter().filter(|text| word.is_match(&key.replace_all(text, ""))).collect();
    assert!(bare.is_empty(), "{bare:?}");
}

#[test]
fn in_every_language_each_entry_of_a_menu_has_a_letter_of_its_own() {
    let markup = fs::read_to_string(ui().join("menus.slint")).unwrap();
    let labels = |text: &str| -> Vec<String> {
        let all = translated().captures_iter(text).map(|it| it[2].to_owned()).collect::<Vec<_>>();
        all.into_iter().filter(|label| label.contains('&')).collect()
    };
    let mut menus: Vec<_> = markup.split("if menu ==").map(labels).collect();
    let skins = files(&ui(), "json").into_iter().map(|file| fs::read_to_string(file).unwrap());
    let label = |skin: String| skin.parse::<Value>().unwrap()["label"].as_str().unwrap().to_owned();
    menus.push(skins.map(label).collect());
    assert!(menus.concat().len() > 45);

    let mut languages = vec![BTreeMap::new()];
    for catalogue in files(&ui(), "po") {
        let entries = rspolib::pofile(catalogue.as_path()).unwrap().entries.into_iter();
        languages.push(entries.filter_map(|it| Some((it.msgid, it.msgstr?))).collect());
    }
    for language in &languages {
        for menu in &menus {
            let mut letters = BTreeSet::new();
            for english in menu {
                let label = language.get(english).unwrap_or(english).to_lowercase();
                let letter = label.split_once('&').unwrap().1.chars().next();
                assert!(letters.insert(letter), "{label}");
            }
        }
    }
}

fn gui_sources(folder: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui").join(folder);
    let files = files(&folder, "rs").into_iter().filter(|file| !file.ends_with("tests.rs"));
    files.map(|file| fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn the_window_never_turns_an_error_into_its_english() {
    let english = Regex::new(r"\b(cause|error|failure|flaw|limit|notice)\.to_string\(\)").unwrap();
    let sources = gui_sources("");
    assert!(sources.len() > 50);
    for line in sources.iter().flat_map(|source| source.lines()) {
        assert!(!english.is_match(line), "{line}");
    }
}

/// Splits the arguments that `text` begins with, up to the bracket that closes them.
fn arguments(text: &str) -> Vec<String> {
    let (mut all, mut depth) = (vec![String::new()], 0);
    for sign in text.chars() {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        match sign {
            _ if depth < 0 => break,
            ',' if depth == 0 => all.push(String::new()),
            _ => all.last_mut().unwrap().push(sign),
        }
    }
    all.retain(|argument| !argument.trim().is_empty());
    all
}

/// Slint takes arguments by position, so the compiler would let two numbers change places.
#[test]
fn each_phrase_and_error_calls_the_template_of_its_name_with_the_fields_of_their_names() {
    let (markup, source) = (markup(), gui_sources("wording").concat());
    let global = Regex::new(r"(?s)global (\w+) \{\n(.*?)\n\}").unwrap();
    let globals: BTreeMap<_, _> = global
        .captures_iter(&markup)
        .map(|found| (found[1].to_owned(), found[2].to_owned()))
        .collect();
    let capital = Regex::new(r"\B[A-Z]").unwrap();
    let enums = [
        ("Steps", "ProofPhrase"),
        ("Verdicts", "VerdictPhrase"),
        ("Sayings", "LeadPhrase|GuessReason"),
        ("Notices", "Notice"),
        ("Refusals", "Cause|HexFlaw|ImportError|Inconsistency|Limit|LinkFlaw"),
        ("Refusals", "PositionError|ReadError|UnsupportedMode|WriteError"),
    ];
    let mut checked = 0;
    for (global, names) in enums {
        let arm = format!(
            r"\b(?:{names})::(\w+)[^=|\n]* => (?:\{{\s*(?:let .*\s*)?)?say\s*\.invoke_(\w+)\("
        );
        for found in Regex::new(&arm).unwrap().captures_iter(&source) {
            let (variant, function) =
                (capital.replace_all(&found[1], "_$0").to_lowercase(), &found[2]);
            // `Cause::Other` has a second template, for when it has a code.
            assert_eq!(variant, function.trim_end_matches("_with_code"));
            let heading = format!("function {}(", function.replace('_', "-"));
            let parameters = arguments(globals[global].split_once(&heading).expect(&heading).1);
            let given = arguments(&source[found.get(0).unwrap().end()..]);
            assert_eq!(parameters.len(), given.len(), "{function}");
            for (parameter, argument) in parameters.iter().zip(given) {
                let name = parameter.split(':').next().unwrap().trim().replace('-', "_");
                let mut words = argument.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
                assert!(words.any(|word| word == name), "{function} takes {argument} for {name}");
            }
            checked += 1;
        }
    }
    assert!(checked >= 160, "only {checked} were found");
}
