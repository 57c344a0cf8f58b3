//! Files of one sealed record a line, which only grow.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files;
use super::seal::{Keyring, OpenError, RecordKind};

/// The longest line that is read, which is far above any that we write.
pub const MOST_LINE: u64 = 1 << 16;

#[derive(Debug)]
pub struct Lines<T> {
    pub records: Vec<T>,
    pub is_damaged: bool,
    /// Some lines are a newer version's, or cannot be got at.
    pub is_untouchable: bool,
}

impl<T> Default for Lines<T> {
    fn default() -> Self {
        Self { records: Vec::new(), is_damaged: false, is_untouchable: false }
    }
}

/// Reads the bytes from `from` up to `to`.
pub fn read<T: DeserializeOwned>(
    path: &Path,
    key: &Keyring,
    kind: RecordKind,
    (from, to): (u64, u64),
) -> io::Result<Lines<T>> {
    let Some(mut file) = files::open(path)? else { return Ok(Lines::default()) };
    file.seek(SeekFrom::Start(from))?;
    parse(BufReader::with_capacity(1 << 16, file.take(to.saturating_sub(from))), key, kind)
}

pub fn parse<T: DeserializeOwned>(
    mut reader: impl BufRead,
    key: &Keyring,
    kind: RecordKind,
) -> io::Result<Lines<T>> {
    let (mut lines, mut line) = (Lines::default(), Vec::new());
    while reader.by_ref().take(MOST_LINE).read_until(b'\n', &mut line)? > 0 {
        match key.open(kind, &line) {
            Ok(record) => lines.records.push(record),
            Err(OpenError::Newer) => lines.is_untouchable = true,
            Err(OpenError::Damaged) if line.trim_ascii().is_empty() || is_torn(&line) => {}
            Err(OpenError::Damaged) => {
                lines.is_damaged = true;
                lines.records.extend(pieces(&line).filter_map(|piece| key.open(kind, piece).ok()));
            }
        }
        line.clear();
    }
    Ok(lines)
}

/// A damaged line break joins two whole records. Braces occur only around a record.
fn pieces(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split_inclusive(|&byte| byte == b'}')
        .filter_map(|piece| Some(&piece[piece.iter().rposition(|&byte| byte == b'{')?..]))
}

/// The start of a last line whose writer was killed. What it was to list has a file of its own.
fn is_torn(line: &[u8]) -> bool {
    line.starts_with(b"{") && !line.iter().any(|byte| b"}\n".contains(byte))
}

pub fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

pub fn sealed(key: &Keyring, kind: RecordKind, records: &[impl Serialize]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for record in records {
        bytes.extend(key.seal(kind, record)?);
    }
    Ok(bytes)
}

/// Appends and syncs, at the same cost however long the file is. The caller holds the folder's lock.
pub fn append(path: &Path, mut lines: Vec<u8>) -> io::Result<()> {
    // Windows cannot shorten a file that is open to append.
    let open = || File::options().read(true).write(true).create(true).truncate(false).open(path);
    let mut file = files::patiently(open)?;
    let length = file.metadata()?.len();
    let mut last = |bytes: u64| {
        let mut end = vec![0; length.min(bytes) as usize];
        file.seek(SeekFrom::Start(length - end.len() as u64))?;
        file.read_exact(&mut end).map(|()| end)
    };
    let end = if last(1)? == b"\n" { Vec::new() } else { last(MOST_LINE)? };
    let unended = end.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    if is_torn(unended) {
        // Blanked, not cut off, since readers remember how far they have read.
        file.seek(SeekFrom::Start(length - unended.len() as u64))?;
        file.write_all(&vec![b' '; unended.len()])?;
    }
    if !unended.is_empty() {
        lines.insert(0, b'\n');
    }
    // On a full disk, leave no half line behind.
    file.write_all(&lines)
        .and_then(|()| files::sync(&file))
        .inspect_err(|_| drop(file.set_len(length)))
}
