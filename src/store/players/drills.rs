//! A player's drills and their progress in them.

use std::io;
use std::path::Path;

use engine::analysis::{Deck, DeckChange, PlayerId};

use crate::store::Notice;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::paths::PlayerFolder;
use crate::store::disk::seal::RecordKind;

pub fn read_deck(folder: &Path, player: PlayerId, notices: &mut Vec<Notice>) -> Deck {
    let read = |mut folder: Folder| folder.read(&folder.home(player).drills(), RecordKind::Drills);
    Folder::open_to_read(folder, Access::Mend, notices)
        .ok()
        .flatten()
        .and_then(read)
        .unwrap_or_default()
}

pub fn change_deck(
    folder: &mut Folder,
    home: &PlayerFolder,
    change: &DeckChange,
) -> io::Result<()> {
    let path = home.drills();
    let mut deck: Deck = match folder.read(&path, RecordKind::Drills) {
        Some(deck) => deck,
        // It is newer or unreadable, has been told of, and must stay.
        None if path.exists() => return Ok(()),
        None => Deck::default(),
    };
    deck.change(change);
    folder.write(&path, RecordKind::Drills, &deck)
}
