//! A player's history: one sealed line a game, in the order in which they ended. Dates do not give
//! that order, since a clock can be wrong.

pub mod digests;
pub mod handling;
pub mod index;
pub mod packed;
pub mod recovery;
pub mod solved;

use std::io;
use std::path::Path;

use engine::analysis::Summary;

use super::Cause;
use super::disk::files::{self, WriteMode};
use super::disk::lines::{self, Lines};
use super::disk::paths::PlayerFolder;
use super::disk::seal::{Keyring, RecordKind};

/// Reads the bytes from `from` up to `to`.
pub fn read(path: &Path, key: &Keyring, from: u64, to: u64) -> io::Result<Lines<Summary>> {
    lines::read(path, key, RecordKind::Result, (from, to))
}

/// Puts `others` among `games` by their dates, and keeps the order of each. Going from the end, a
/// game dated far ahead holds up no other.
pub fn merge_by_date(games: &mut Vec<Summary>, mut others: Vec<Summary>) {
    if games.is_empty() {
        return *games = others;
    }
    let mut later = Vec::new();
    while let Some(other) = others.pop() {
        later.extend(std::iter::from_fn(|| games.pop_if(|game| game.ended > other.ended)));
        later.push(other);
    }
    games.extend(later.into_iter().rev());
}

/// A newer version has either rewritten the file or added to it, so its two ends tell.
pub fn is_newer(path: &Path, key: &Keyring) -> bool {
    const END: u64 = 4096;
    let length = lines::length(path);
    let newer =
        |from: u64| read(path, key, from, from + END).is_ok_and(|lines| lines.is_untouchable);
    newer(0) || newer(length.saturating_sub(END))
}

/// Writes the history anew as one file, and returns its length.
pub fn rewrite(home: &PlayerFolder, key: &Keyring, games: &[Summary]) -> io::Result<u64> {
    let bytes = lines::sealed(key, RecordKind::Result, games)?;
    let [file, others @ ..] = home.histories();
    files::replace_with(WriteMode::Private, &file, &bytes)?;
    others.iter().try_for_each(|other| files::remove(other))?;
    Ok(bytes.len() as u64)
}

pub fn append(home: &PlayerFolder, key: &Keyring, game: &Summary) -> io::Result<()> {
    let [first, .., ours] = home.histories();
    let path = [first, ours].into_iter().find(|path| !is_newer(path, key));
    let path = path.ok_or(Cause::NewerHistory)?;
    lines::append(&path, key.seal(RecordKind::Result, game)?)
}
