//! A player's history: one sealed line a game, in the order in which they ended. Dates do not give
//! that order, since a clock can be wrong.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::files;
use super::paths::Home;
use super::seal::{Flaw, Key, Kind};
use crate::analysis::Summary;

/// Far above any line that we write.
const MOST_LINE: u64 = 1 << 16;

#[derive(Debug, Default)]
pub struct Lines {
    pub games: Vec<Summary>,
    pub is_damaged: bool,
    /// Some lines are a newer version's, or cannot be got at.
    pub is_untouchable: bool,
}

/// Reads the bytes from `from` up to `to`.
pub fn read(path: &Path, key: &Key, from: u64, to: u64) -> io::Result<Lines> {
    let mut lines = Lines::default();
    let Some(mut file) = files::open(path)? else { return Ok(lines) };
    file.seek(SeekFrom::Start(from))?;
    let mut reader = BufReader::with_capacity(1 << 16, file.take(to.saturating_sub(from)));
    let mut line = Vec::new();
    while reader.by_ref().take(MOST_LINE).read_until(b'\n', &mut line)? > 0 {
        match key.open(Kind::Result, &line) {
            Ok(game) => lines.games.push(game),
            Err(Flaw::Newer) => lines.is_untouchable = true,
            Err(Flaw::Damaged) if line.trim_ascii().is_empty() => {}
            Err(Flaw::Damaged) => {
                lines.is_damaged = true;
                lines.games.extend(salvage(&line, key));
            }
        }
        line.clear();
    }
    Ok(lines)
}

/// A damaged line break joins two whole records. Braces occur only around a record.
fn salvage(line: &[u8], key: &Key) -> impl Iterator<Item = Summary> {
    line.split_inclusive(|&byte| byte == b'}').filter_map(|piece| {
        key.open(Kind::Result, &piece[piece.iter().rposition(|&byte| byte == b'{')?..]).ok()
    })
}

pub fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

pub fn begins_well(path: &Path, key: &Key) -> bool {
    read(path, key, 0, MOST_LINE).is_ok_and(|lines| !lines.games.is_empty())
}

/// Puts `others` among `games` by their dates, and keeps the order of each. Going from the end, a
/// game dated far ahead holds up no other.
pub fn merge(games: &mut Vec<Summary>, mut others: Vec<Summary>) {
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
pub fn is_newer(path: &Path, key: &Key) -> bool {
    const END: u64 = 4096;
    let length = length(path);
    let newer =
        |from: u64| read(path, key, from, from + END).is_ok_and(|lines| lines.is_untouchable);
    newer(0) || newer(length.saturating_sub(END))
}

/// Costs the same however long the history is.
pub fn append(home: &Home, key: &Key, game: &Summary) -> io::Result<()> {
    let [first, .., ours] = home.histories();
    let path = [first, ours].into_iter().find(|path| !is_newer(path, key));
    let path = path.ok_or_else(|| io::Error::other("a newer version has the history"))?;
    // Windows cannot shorten a file that is open to append; the folder's lock keeps others out.
    let open = || File::options().read(true).write(true).create(true).truncate(false).open(&path);
    let mut file = files::patiently(open)?;
    let length = file.metadata()?.len();
    let mut line = key.seal(Kind::Result, game)?;
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    if last != [b'\n'] {
        line.insert(0, b'\n');
    }
    // On a full disk, leave no half line behind.
    file.write_all(&line)
        .and_then(|()| file.sync_data())
        .inspect_err(|_| drop(file.set_len(length)))
}
