//! A player's drills and their progress in them.

use std::io;
use std::path::Path;

use super::Notice;
use super::seal::Kind;
use super::vault::Vault;
use crate::analysis::{Deck, DeckChange, Id};

const FILE: &str = "drills";

pub fn read_deck(folder: &Path, player: Id, notices: &mut Vec<Notice>) -> Deck {
    let read = |mut vault: Vault| vault.read(&vault.home(player).join(FILE), Kind::Drills);
    Vault::visit(folder, notices).ok().flatten().and_then(read).unwrap_or_default()
}

impl Vault<'_> {
    pub fn change_deck(&mut self, player: Id, change: &DeckChange) -> io::Result<()> {
        let path = self.home(player).join(FILE);
        let mut deck: Deck = match self.read(&path, Kind::Drills) {
            Some(deck) => deck,
            // It is newer or unreadable, has been told of, and must stay.
            None if path.exists() => return Ok(()),
            None => Deck::default(),
        };
        deck.change(change);
        self.write(&path, Kind::Drills, &deck)
    }
}
