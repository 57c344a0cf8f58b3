//! Readers: each turns a file into a layout and mouse events, which `playback` turns into a replay.

mod boards;
mod error;
mod fields;
mod playback;
mod replays;

#[cfg(test)]
mod tests;

use crate::analysis::Replay;
use boards::{mbf, pasted};
pub(super) use fields::name::EncodingHint;
use playback::daily;
use replays::{avf, early_mvf, evf, evfs, mvf, rawvf, rmv};

pub use boards::pasted::read_text;
pub use error::{HexFlaw, Inconsistency, Limit, LinkFlaw, MAX_BYTES, ReadError, UnsupportedMode};
pub use fields::name::{decode_name, is_command};

/// A folder is searched for files with these extensions. MVR is among them so that it is refused by
/// name.
pub const EXTENSIONS: &[&str] =
    &["avf", "evf", "evfs", "mvf", "rmv", "rawvf", "mbf", "abf", "board", MVR];
/// Minesweeper X encrypts its videos, so only the extension tells one.
const MVR: &str = "mvr";

type Result<T> = std::result::Result<T, ReadError>;

/// Most formats have no signature, so a file only looks more or less like one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Unlike,
    /// The format is worth a try, but a failure says little unless the extension agrees.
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

/// The formats are tried in this order, from the strictest to the one that accepts most.
pub const FORMATS: [Format; 9] = [
    Format { extensions: &["rmv"], likeness: rmv::likeness, read: rmv::read },
    Format { extensions: &["evfs"], likeness: evfs::likeness, read: evfs::read },
    Format { extensions: &["evf"], likeness: evf::likeness, read: evf::read },
    Format { extensions: &["mvf"], likeness: mvf::likeness, read: mvf::read },
    Format { extensions: &["avf"], likeness: avf::likeness, read: avf::read },
    Format { extensions: &["rawvf"], likeness: rawvf::likeness, read: rawvf::read },
    Format { extensions: &["mbf", "abf"], likeness: mbf::likeness, read: mbf::read },
    Format { extensions: &["mvf"], likeness: early_mvf::likeness, read: early_mvf::read },
    Format { extensions: &["txt", "board"], likeness: pasted::likeness, read: pasted::read },
];

/// Yields each game of a set, read when it is asked for, or else the one result of `read`.
pub fn read_all<'a>(
    bytes: &'a [u8],
    extension: Option<&str>,
    locale: &str,
) -> impl Iterator<Item = Result<Replay>> + use<'a> {
    let hint = EncodingHint::of(locale);
    let set = is_set(bytes).then(|| evfs::games(bytes));
    let boards = pasted::members(bytes);
    let single = (set.is_none() && boards.is_none()).then(|| read_any_format(bytes, extension));
    let boards = boards.into_iter().flatten().map(pasted::Member::read);
    set.into_iter().flatten().chain(boards).chain(single).map(move |game| Ok(finish(game?, hint)))
}

/// Counts the items that `read_all` gives, if the file is a set. It plays none of them through.
pub fn count_in_set(bytes: &[u8]) -> Option<usize> {
    let games = is_set(bytes).then(|| evfs::members(bytes).count());
    games.or_else(|| Some(pasted::members(bytes)?.len()))
}

fn is_set(bytes: &[u8]) -> bool {
    bytes.len() <= MAX_BYTES && evfs::likeness(bytes) == Likeness::Likely
}

/// The content decides the format. The extension only helps to say what is wrong with a bad file.
/// Of a set, it gives the first game. The `locale`, such as `zh_CN` or `ru-RU`, helps to guess the
/// encoding of the player's name, and may be empty.
pub fn read(bytes: &[u8], extension: Option<&str>, locale: &str) -> Result<Replay> {
    Ok(finish(read_any_format(bytes, extension)?, EncodingHint::of(locale)))
}

/// Adds what a format's reader leaves out, since it is the same for all.
pub fn finish(mut replay: Replay, hint: EncodingHint) -> Replay {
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
