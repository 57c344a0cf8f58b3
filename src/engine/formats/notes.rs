//! Our own additions to EVF and RAWVF, whose one mode cannot tell the deal, the guesses and
//! the filter.

use crate::rules::{BoardFilter, Deal, Guesses};

/// A note is a setting that is written as `Key: Word`, and left out if it is the classic one.
pub struct Note<T> {
    pub key: &'static str,
    words: [(T, &'static str); 2],
}

pub const DEAL: Note<Deal> =
    Note { key: "Deal", words: [(Deal::Opening, "Opening"), (Deal::NoGuess, "No Guess")] };
pub const GUESSES: Note<Guesses> = Note {
    key: "Guesses",
    words: [(Guesses::Forgiving, "Forgiving"), (Guesses::Strict, "Strict")],
};

/// The key of the note that says what a board was picked for.
pub const FILTER: &str = "Filter";

pub fn read_filter(text: &[u8]) -> Option<BoardFilter> {
    str::from_utf8(text).ok()?.parse().ok()
}

impl<T: Copy + PartialEq> Note<T> {
    pub fn word(&self, value: T) -> Option<&'static str> {
        self.words.iter().find(|(known, _)| *known == value).map(|&(_, word)| word)
    }

    pub fn line(&self, value: T) -> Option<String> {
        Some(format!("{}: {}", self.key, self.word(value)?))
    }

    pub fn read_word(&self, word: &[u8]) -> Option<T> {
        let found =
            self.words.iter().find(|(_, known)| word.eq_ignore_ascii_case(known.as_bytes()));
        found.map(|&(value, _)| value)
    }

    pub fn read_line(&self, line: &[u8]) -> Option<T> {
        self.read_word(line.strip_prefix(self.key.as_bytes())?.strip_prefix(b": ")?)
    }
}
