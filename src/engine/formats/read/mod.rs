//! Readers: each turns a file into a layout and mouse events, which `play` turns into a replay.

mod aids;
mod avf;
mod board;
mod bytes;
mod daily;
mod date;
mod early_mvf;
mod error;
mod event;
mod evf;
mod evfs;
mod hex;
mod link;
mod mbf;
mod mvf;
mod name;
mod pasted;
mod play;
mod rawvf;
mod rmv;

#[cfg(test)]
mod tests;

use crate::analysis::Replay;
pub(super) use name::Hint;

pub use error::{Limit, MAX_BYTES, ReadError};
pub use name::{decode_name, is_command};
pub use pasted::read_text;

/// Of the files to look for in a folder. MVR is among them so that it is refused by name.
pub const EXTENSIONS: &[&str] = &["avf", "evf", "evfs", "mvf", "rmv", "rawvf", "mbf", "abf", MVR];
/// Minesweeper X encrypts its videos, so only the extension tells one.
const MVR: &str = "mvr";

type Result<T> = std::result::Result<T, ReadError>;

/// How much a file looks like a format. Most formats have no signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Unlike,
    /// Worth a try, but a failure says little unless the extension agrees.
    Possible,
    Likely,
}

impl Likeness {
    fn of(possible: bool, likely: impl FnOnce() -> bool) -> Self {
        match possible {
            true if likely() => Self::Likely,
            true => Self::Possible,
            false => Self::Unlike,
        }
    }
}

pub struct Format {
    pub extensions: &'static [&'static str],
    likeness: fn(&[u8]) -> Likeness,
    pub read: fn(&[u8]) -> Result<Replay>,
}

/// In the order of trial, from the strictest to the one that accepts most.
pub const FORMATS: [Format; 9] = [
    Format { extensions: &["rmv"], likeness: rmv::likeness, read: rmv::read },
    Format { extensions: &["evfs"], likeness: evfs::likeness, read: evfs::read },
    Format { extensions: &["evf"], likeness: evf::likeness, read: evf::read },
    Format { extensions: &["mvf"], likeness: mvf::likeness, read: mvf::read },
    Format { extensions: &["avf"], likeness: avf::likeness, read: avf::read },
    Format { extensions: &["rawvf"], likeness: rawvf::likeness, read: rawvf::read },
    Format { extensions: &["mbf", "abf"], likeness: mbf::likeness, read: mbf::read },
    Format { extensions: &["mvf"], likeness: early_mvf::likeness, read: early_mvf::read },
    Format { extensions: &["txt"], likeness: pasted::likeness, read: pasted::read },
];

/// Each game of a set, read when it is asked for, or else the one result of `read`.
pub fn read_all<'a>(
    bytes: &'a [u8],
    extension: Option<&str>,
    locale: &str,
) -> impl Iterator<Item = Result<Replay>> + use<'a> {
    let hint = Hint::of(locale);
    let set = is_set(bytes).then(|| evfs::games(bytes));
    let single = set.is_none().then(|| read_any_format(bytes, extension));
    set.into_iter().flatten().chain(single).map(move |game| Ok(finish(game?, hint)))
}

/// How many items `read_all` gives, if the file is a set. It plays none of them through.
pub fn count_in_set(bytes: &[u8]) -> Option<usize> {
    is_set(bytes).then(|| evfs::members(bytes).count())
}

fn is_set(bytes: &[u8]) -> bool {
    bytes.len() <= MAX_BYTES && evfs::likeness(bytes) == Likeness::Likely
}

/// The content decides the format. The extension only helps to say what is wrong with a bad file.
/// Of a set, it gives the first game. The `locale`, such as `zh_CN` or `ru-RU`, helps to guess the
/// encoding of the player's name, and may be empty.
pub fn read(bytes: &[u8], extension: Option<&str>, locale: &str) -> Result<Replay> {
    Ok(finish(read_any_format(bytes, extension)?, Hint::of(locale)))
}

/// Adds what a format's reader leaves out, since it is the same for all.
pub fn finish(mut replay: Replay, hint: Hint) -> Replay {
    daily::mark(&mut replay);
    replay.player = replay.source.as_ref().and_then(|source| hint.decode(&source.name_bytes));
    replay
}

fn read_any_format(bytes: &[u8], extension: Option<&str>) -> Result<Replay> {
    if bytes.is_empty() {
        return Err(ReadError::Empty);
    }
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::Beyond(Limit::Bytes));
    }
    let extension = extension.unwrap_or_default();
    let mut likeliest = ((Likeness::Possible, false), ReadError::Foreign);
    for format in &FORMATS {
        let likeness = (format.likeness)(bytes);
        if likeness == Likeness::Unlike {
            continue;
        }
        match (format.read)(bytes) {
            Ok(replay) => return Ok(replay),
            // Only a file that is otherwise sound gets this far.
            Err(error @ ReadError::UnsupportedMode(_)) => return Err(error),
            Err(error) => {
                let named = format.extensions.iter().any(|own| own.eq_ignore_ascii_case(extension));
                if (likeness, named) > likeliest.0 {
                    likeliest = ((likeness, named), error);
                }
            }
        }
    }
    Err(if extension.eq_ignore_ascii_case(MVR) { ReadError::MinesweeperX } else { likeliest.1 })
}
