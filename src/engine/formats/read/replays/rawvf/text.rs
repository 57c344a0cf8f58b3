//! Lines, words and numbers, in bytes.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Returns the text without its byte order mark, and no longer in UTF-16.
pub fn plain(file: &[u8]) -> Cow<'_, [u8]> {
    let encoding = match (Encoding::for_bom(file), file) {
        (Some((encoding, 2)), _) => encoding,
        (Some((_, length)), _) => return file[length..].into(),
        (None, [1..0x80, 0, 1..0x80, 0, 1..0x80, 0, ..]) => UTF_16LE,
        (None, [0, 1..0x80, 0, 1..0x80, 0, 1..0x80, ..]) => UTF_16BE,
        (None, _) => return file.into(),
    };
    encoding.decode(file).0.into_owned().into_bytes().into()
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.split(move |&byte| byte == end).map(<[u8]>::trim_ascii)
}

pub fn is(text: &[u8], word: &str) -> bool {
    text.eq_ignore_ascii_case(word.as_bytes())
}

pub fn split(text: &[u8], at: u8) -> Option<(&[u8], &[u8])> {
    let index = text.iter().position(|&byte| byte == at)?;
    Some((&text[..index], &text[index + 1..]))
}

/// Returns the first word, and what follows the spaces after it.
pub fn word(text: &[u8]) -> (&[u8], &[u8]) {
    let end = text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len());
    (&text[..end], text[end..].trim_ascii_start())
}

/// Reads at most twelve digits, which leaves room for arithmetic.
pub fn digits(text: &[u8]) -> Option<i64> {
    let valid = (1..=12).contains(&text.len()) && text.iter().all(u8::is_ascii_digit);
    valid.then(|| text.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0')))
}

pub fn signed(text: &[u8], read: impl Fn(&[u8]) -> Option<i64>) -> Option<i64> {
    text.strip_prefix(b"-").map_or_else(|| read(text), |rest| read(rest).map(|number| -number))
}

pub fn milliseconds(text: &[u8]) -> Option<i64> {
    signed(text, |text| {
        let (seconds, fraction) =
            split(text, b'.').or_else(|| split(text, b',')).unwrap_or((text, b"0"));
        Some(digits(seconds)? * 1000 + digits(fraction)? * 1000 / 10_i64.pow(fraction.len() as u32))
    })
}
