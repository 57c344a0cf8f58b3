//! The manual stays short, and its links lead somewhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const PLAYER_PAGES: [&str; 3] = ["docs/playing.md", "docs/coach.md", "docs/speed.md"];
/// Words are counted as `wc -w` counts them, tables included.
const MOST_WORDS: usize = 900;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages = vec![root().join("README.md"), root().join("CHANGELOG.md")];
    pages.extend(docs.filter(|path| is_page(path)));
    pages
}

/// Returns the lines that lie outside fenced code.
fn prose(page: &str) -> Vec<&str> {
    let (mut lines, mut is_code) = (Vec::new(), false);
    for line in page.lines() {
        if line.trim_start().starts_with("```") {
            is_code = !is_code;
        } else if !is_code {
            lines.push(line);
        }
    }
    lines
}

/// Returns the targets of the links and pictures, apart from web addresses.
fn relative_links(page: &str) -> Vec<String> {
    let outside_code: String = prose(page).join("\n").split('`').step_by(2).collect();
    let targets = outside_code.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    targets.filter(|target| !target.contains("://")).map(String::from).collect()
}

/// Returns the anchors that GitHub gives to the headings. A repeated one gets a number.
fn anchors(page: &str) -> BTreeSet<String> {
    let mut anchors = BTreeSet::new();
    for heading in prose(page).into_iter().filter(|line| line.starts_with('#')) {
        let title = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        let plain = title.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "");
        let (mut anchor, mut repeats) = (plain.clone(), 0);
        while !anchors.insert(anchor) {
            repeats += 1;
            anchor = format!("{plain}-{repeats}");
        }
    }
    anchors
}

fn resolves(link: &str, page: &Path) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    if anchor.is_empty() {
        return target.exists();
    }
    is_page(&target) && fs::read_to_string(target).is_ok_and(|text| anchors(&text).contains(anchor))
}

#[test]
fn the_player_pages_are_short() {
    for page in PLAYER_PAGES {
        let words = fs::read_to_string(root().join(page)).unwrap().split_whitespace().count();
        assert!(words <= MOST_WORDS, "{page} has {words} words, and may have {MOST_WORDS}");
    }
}

#[test]
fn every_relative_link_resolves() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in relative_links(&fs::read_to_string(&page).unwrap()) {
            if !resolves(&link, &page) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn a_missing_file_or_heading_does_not_resolve() {
    let page = root().join("docs/playing.md");
    for link in ["#play", "coach.md#learn", "../README.md", "playing.png"] {
        assert!(resolves(link, &page), "{link}");
    }
    for link in ["#learn", "coach.md#play", "README.md", "playing.png#play"] {
        assert!(!resolves(link, &page), "{link}");
    }
}

#[test]
fn links_and_headings_are_found_with_either_line_end() {
    let page = "# The `.mine` file, 0.97\n\
        [Two\nlines](a.md#b), ![a picture](c.png), [the web](https://example.com), `[code](d)`\n\
        ```sh\n# A comment with [no link](e)\n```\n\
        ## Again\n## Again\n";
    for page in [page.to_owned(), page.replace('\n', "\r\n")] {
        assert_eq!(relative_links(&page), ["a.md#b", "c.png"]);
        assert_eq!(Vec::from_iter(anchors(&page)), ["again", "again-1", "the-mine-file-097"]);
    }
}
