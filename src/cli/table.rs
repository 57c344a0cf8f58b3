//! Readable tables.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// A column whose title starts with `>` is aligned to the right.
pub fn write(out: &mut impl Write, titles: &[&str], rows: &[Vec<String>]) -> io::Result<()> {
    let header: Vec<String> =
        titles.iter().map(|title| title.trim_start_matches('>').into()).collect();
    let lines = || [&header].into_iter().chain(rows);
    let widths: Vec<usize> = (0..titles.len())
        .map(|column| lines().map(|row| row[column].width()).max().unwrap_or(0))
        .collect();
    for row in lines() {
        let cells = row.iter().zip(titles).zip(&widths).map(|((text, title), width)| {
            let pad = " ".repeat(width - text.width());
            if title.starts_with('>') { pad + text } else { format!("{text}{pad}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

#[test]
fn wide_characters_keep_the_columns_in_line() {
    let mut out = Vec::new();
    let rows = [vec!["扫雷".into(), "7".into()], vec!["a".into(), "1000".into()]];
    write(&mut out, &["Who", ">Ms"], &rows).unwrap();
    assert_eq!(String::from_utf8(out).unwrap(), "Who     Ms\n扫雷     7\na     1000\n");
}
