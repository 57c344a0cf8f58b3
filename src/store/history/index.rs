//! What the lines of a long list of games say, kept so that they need not be opened one by one.
//!
//! Each line of the index has the games of one block of the list, and a hash of that block's
//! bytes. It is believed only if the list has those very bytes now. So whatever becomes of either
//! file, a wrong index costs only time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::PathBuf;

use engine::analysis::{PlayerId, Summary};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::packed::Packed;
use crate::store::disk::files;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::lines::{self, Lines, MOST_LINE};
use crate::store::disk::paths::PlayerFolder;
use crate::store::disk::seal::{Keyring, OpenError, RecordKind};
use crate::store::players::profiles;

/// A block is this many bytes and the rest of their last line: 300 to 400 games. Those after the
/// last whole block are quick to open.
pub const BLOCK: u64 = 1 << 17;
/// An entry is shorter than its block.
const MOST_ENTRY: u64 = BLOCK + MOST_LINE;
/// No line of a list is shorter.
const LEAST_LINE: u64 = 256;

/// A line of a list that has an index.
pub trait Indexed: DeserializeOwned {
    const KIND: RecordKind;
    /// The form of one or more lines in the index.
    type Packed: Serialize + DeserializeOwned;

    fn pack(lines: &[Self]) -> Vec<Self::Packed>;
    /// Adds the lines that were packed to `lines`.
    fn unpack(packed: Vec<Self::Packed>, lines: &mut Vec<Self>);
    fn list(home: &PlayerFolder) -> PathBuf;
    fn index(home: &PlayerFolder) -> PathBuf;
}

impl Indexed for Summary {
    const KIND: RecordKind = RecordKind::Result;
    type Packed = Packed;

    fn pack(games: &[Self]) -> Vec<Packed> {
        games.iter().copied().map(Packed).collect()
    }

    fn unpack(packed: Vec<Packed>, games: &mut Vec<Self>) {
        games.extend(packed.into_iter().map(|Packed(game)| game));
    }

    fn list(home: &PlayerFolder) -> PathBuf {
        home.history()
    }

    fn index(home: &PlayerFolder) -> PathBuf {
        home.index()
    }
}

#[derive(Serialize, Deserialize)]
struct Entry<P> {
    hash: u64,
    games: Vec<P>,
}

pub struct Index<T> {
    home: PlayerFolder,
    may_keep: bool,
    /// The length of the entries that were found to hold.
    good: u64,
    /// Sealed entries for the blocks after those.
    fresh: Vec<u8>,
    of: PhantomData<T>,
}

impl<T: Indexed> Index<T> {
    pub fn new(home: PlayerFolder, may_keep: bool) -> Self {
        Self { home, may_keep, good: 0, fresh: Vec::new(), of: PhantomData }
    }

    /// Gives just what [`lines::read`] does for this span of the list. Only a span from the start
    /// can use the index.
    pub fn read(&mut self, key: &Keyring, (mut from, to): (u64, u64)) -> io::Result<Lines<T>> {
        let (path, mut games) = (T::list(&self.home), Vec::new());
        if from == 0
            && to >= BLOCK
            && let Some(file) = files::open(&path)?
        {
            // It only spares copying.
            let _ = games.try_reserve((to / LEAST_LINE) as usize);
            from = self.read_blocks(BufReader::new(file.take(to)), key, &mut games)?;
        }
        let rest = lines::read(&path, key, T::KIND, (from, to))?;
        games.extend(rest.records);
        Ok(Lines { records: games, ..rest })
    }

    /// Stops before a block with a damaged or a newer line, and tells how many bytes it covered.
    fn read_blocks(
        &mut self,
        mut list: impl BufRead,
        key: &Keyring,
        games: &mut Vec<T>,
    ) -> io::Result<u64> {
        let file = files::open(&T::index(&self.home)).inspect_err(|_| self.may_keep = false);
        let mut entries = file.ok().flatten().map(BufReader::new);
        let (mut block, mut covered) = (Vec::new(), 0);
        while next_block(&mut list, &mut block)? {
            let hash = XxHash3_64::oneshot(&block);
            if let Some(known) = entries.as_mut().and_then(|from| self.next_entry(from, key, hash))
            {
                T::unpack(known.games, games);
            } else {
                entries = None;
                let found: Lines<T> = lines::parse(&block[..], key, T::KIND)?;
                if found.is_damaged || found.is_untouchable {
                    break;
                }
                self.add(key, Entry { hash, games: T::pack(&found.records) });
                games.extend(found.records);
            }
            covered += block.len() as u64;
        }
        Ok(covered)
    }

    /// Reads the index's next entry, if that is whole and is for a block with this hash.
    fn next_entry(
        &mut self,
        from: &mut impl BufRead,
        key: &Keyring,
        hash: u64,
    ) -> Option<Entry<T::Packed>> {
        let mut line = Vec::new();
        from.take(MOST_ENTRY).read_until(b'\n', &mut line).ok()?;
        let opened = key.open_bytes(RecordKind::Index, &line);
        self.may_keep &= opened != Err(OpenError::Newer);
        let entry: Entry<_> = postcard::from_bytes(&opened.ok()?).ok()?;
        (entry.hash == hash && line.ends_with(b"\n")).then(|| {
            self.good += line.len() as u64;
            entry
        })
    }

    fn add(&mut self, key: &Keyring, entry: Entry<T::Packed>) {
        if self.may_keep
            && let Ok(bytes) = postcard::to_allocvec(&entry)
        {
            self.fresh.extend(key.seal_bytes(RecordKind::Index, &bytes));
        }
    }

    /// Writes what the index lacked, unless the games have been deleted since they were read.
    pub fn keep(self, unlocked: &mut Folder, player: PlayerId, resets: u32) {
        if !self.fresh.is_empty()
            && let Ok(Some(mut folder)) =
                Folder::open_to_read(&unlocked.path, Access::Mend, unlocked.notices)
            && folder.may_mend
            && profiles::read(&mut folder, player).is_some_and(|now| now.resets == resets)
        {
            // Without it the next start only takes longer.
            let _ = self.write();
        }
    }

    /// Writes in place and without a sync, since each entry is checked when it is read.
    fn write(&self) -> io::Result<()> {
        let path = T::index(&self.home);
        let open = || File::options().write(true).create(true).truncate(false).open(&path);
        let mut file = files::patiently(open)?;
        file.set_len(self.good)?;
        file.seek(SeekFrom::Start(self.good))?;
        // On a full disk, leave the room to the games.
        file.write_all(&self.fresh).inspect_err(|_| drop(file.set_len(self.good)))
    }
}

/// Tells whether there was a whole block.
fn next_block(list: &mut impl BufRead, block: &mut Vec<u8>) -> io::Result<bool> {
    block.clear();
    list.take(BLOCK).read_to_end(block)?;
    let rest = list.take(MOST_LINE).read_until(b'\n', block)?;
    Ok(rest > 0 && block.ends_with(b"\n"))
}
