//! Our own additions to EVF and RAWVF, whose one mode cannot tell the deal, the guesses and
//! the filter, and which know only fair and unfair play.

use crate::analysis::Comforts;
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

/// The key of the note that says which comforts alone keep a game from being fair.
pub const COMFORTS: &str = "Comforts";
const COMFORT_WORDS: [&str; 3] = ["Pause", "Chord aid", "Assist"];

/// Returns an empty text if there are none.
pub fn name_comforts(Comforts { paused, chord_aid, assisted }: Comforts) -> String {
    let all = COMFORT_WORDS.into_iter().zip([paused, chord_aid, assisted]);
    all.filter_map(|(word, is_used)| is_used.then_some(word)).collect::<Vec<_>>().join(", ")
}

/// A note with an unknown word names none, since that word may stand for help.
pub fn read_comforts(text: &[u8]) -> Comforts {
    let words = || text.split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
    let is = |word: &[u8], known: &str| word.eq_ignore_ascii_case(known.as_bytes());
    let is_understood = words().all(|word| COMFORT_WORDS.iter().any(|known| is(word, known)));
    let [paused, chord_aid, assisted] =
        COMFORT_WORDS.map(|known| is_understood && words().any(|word| is(word, known)));
    Comforts { paused, chord_aid, assisted }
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
