//! What the coach has found in a player's games. It can all be found again, so damage is passed over.

use std::io;
use std::path::Path;

use engine::analysis::{Digest, PlayerId};

use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::lines;
use crate::store::disk::seal::RecordKind;

pub fn read_digests(folder: &Path, player: PlayerId) -> Vec<Digest> {
    let read = |folder: Folder| {
        let folder = folder.unlocked();
        lines::read(&folder.home(player).digests(), &folder.key, RecordKind::Digest, (0, u64::MAX))
            .ok()
    };
    let mut notices = Vec::new();
    let folder = Folder::open_to_read(folder, Access::Read, &mut notices).ok().flatten();
    folder.and_then(read).unwrap_or_default().records
}

pub fn keep_digests(folder: &Path, player: PlayerId, digests: &[Digest]) -> io::Result<()> {
    let mut notices = Vec::new();
    let folder = Folder::open_to_write(folder, &mut notices).map_err(io::Error::other)?;
    lines::append(
        &folder.home(player).digests(),
        lines::sealed(&folder.key, RecordKind::Digest, digests)?,
    )
}
