//! A player's or a program's name, from bytes in an unstated encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A name of more characters is shortened, as a name never makes a file fail.
pub const MAX_NAME: usize = 255;
/// Guessing is slow, and a damaged file may have megabytes in the place of a name.
const MAX_BYTES: usize = 4096;

/// The detector's hint is a top-level domain, listed here with the languages that it suits. Those
/// of western Europe have none, as it would only make the detector worse at every other script.
const DOMAINS: [(&str, &[&str]); 12] = [
    ("cn", &["zh"]),
    ("jp", &["ja"]),
    ("kr", &["ko"]),
    ("ru", &["be", "bg", "kk", "mk", "ru", "uk"]),
    // Some of these countries' own domains favour ISO 8859-2, which Windows programs do not write.
    ("cz", &["cs", "hr", "hu", "pl", "ro", "sk", "sl"]),
    ("lt", &["lt", "lv"]),
    ("gr", &["el"]),
    ("tr", &["az", "tr"]),
    ("il", &["he"]),
    ("sa", &["ar", "fa", "ur"]),
    ("th", &["th"]),
    ("vn", &["vi"]),
];

/// The hint for Cyrillic is too weak for a name of four letters: "Иван" still reads as "Èâàí". The
/// word "Ні" in Windows-1251 tips the scale, and is valid UTF-8, so it rules no encoding out.
const CYRILLIC_LEAD: &[u8] = b"\xCD\xB3 ";

/// The reader's language makes some encodings likelier than others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EncodingHint(Option<&'static str>);

impl EncodingHint {
    /// Takes a locale in the notation of POSIX or BCP 47. An unknown one gives no hint.
    pub fn of(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let mut parts = locale.split(['-', '_', '.', '@']);
        match (parts.next().unwrap_or_default(), parts.next()) {
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Self(Some("tw")),
            (language, _) => {
                let found = DOMAINS.iter().find(|(_, languages)| languages.contains(&language));
                Self(found.map(|&(domain, _)| domain))
            }
        }
    }

    /// Returns one line of plain text, or `None` if no text is left.
    pub fn decode(self, bytes: &[u8]) -> Option<String> {
        let start = &bytes[..bytes.len().min(MAX_BYTES)];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        if self.0 == Some("ru") {
            detector.feed(CYRILLIC_LEAD, false);
        }
        detector.feed(start, start.len() < MAX_BYTES);
        let encoding = detector.guess(self.0.map(str::as_bytes), Utf8Detection::Allow);
        let (text, _) = encoding.decode_without_bom_handling(start);
        let name: String = text.trim().chars().filter(|&c| !is_command(c)).take(MAX_NAME).collect();
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    }
}

/// Decodes the name in `Source::name_bytes`, as `read` does for this locale.
pub fn decode_name(bytes: &[u8], locale: &str) -> Option<String> {
    EncodingHint::of(locale).decode(bytes)
}

/// Returns the part of a name's field that is worth keeping.
pub fn kept(field: &[u8]) -> Vec<u8> {
    field.trim_ascii().iter().copied().take(MAX_BYTES).collect()
}

/// Decodes a program's name, which has nothing to do with the reader's language.
pub fn decode(bytes: &[u8]) -> Option<String> {
    EncodingHint::default().decode(bytes)
}

/// Decodes a program's name and version, without the copyright notice that may follow them.
pub fn program(bytes: &[u8]) -> Option<String> {
    let line = before_copyright(bytes).unwrap_or(bytes).trim_ascii_end();
    decode(line.strip_suffix(b".").unwrap_or(line))
}

pub fn before_copyright(line: &[u8]) -> Option<&[u8]> {
    const WORD: &[u8] = b"Copyright";
    line.windows(WORD.len()).position(|word| word == WORD).map(|end| &line[..end])
}

/// Tells whether a terminal would obey `c`, break the line at it, reorder the line for it or hide
/// it.
pub fn is_command(c: char) -> bool {
    let marks = ['\u{61C}', '\u{200E}', '\u{200F}', '\u{FEFF}'];
    c.is_control()
        || marks.contains(&c)
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
