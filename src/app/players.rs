//! Who is playing, and the changes that can be made to the players.

use std::time::Instant;

use super::App;
use crate::analysis::Id;
use crate::store::{Job, Ledger, Name, NameError, Player};

/// The player that `--player` names, else the last one, else the login's, else anyone.
pub fn first_player(ledger: &Ledger, asked: Option<&Name>, last: Option<Id>) -> Player {
    let name = asked.cloned().unwrap_or_else(Name::of_login);
    let known = match asked {
        Some(_) => ledger.named(&name),
        None => last
            .and_then(|id| ledger.player(id))
            .or(ledger.named(&name))
            .or(ledger.players().first()),
    };
    known.cloned().unwrap_or_else(|| Player::new(name))
}

impl App {
    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(super) fn enrol(&mut self, player: &Player) {
        self.ledger.put(player.clone());
        self.keeper.order(player, Job::Enrol);
    }

    fn free_name(&self, text: &str, owner: Option<Id>) -> Result<Name, NameError> {
        let name = text.parse()?;
        match self.ledger.named(&name) {
            Some(other) if Some(other.id) != owner => Err(NameError::Taken),
            _ => Ok(name),
        }
    }

    pub fn add_player(&mut self, name: &str) -> Result<Id, NameError> {
        let player = Player::new(self.free_name(name, None)?);
        self.enrol(&player);
        Ok(player.id)
    }

    pub fn rename_player(&mut self, id: Id, name: &str) -> Result<Id, NameError> {
        let player = Player { id, name: self.free_name(name, Some(id))? };
        self.ledger.put(player.clone());
        self.keeper.order(&player, Job::Rename);
        self.follow_player();
        Ok(id)
    }

    /// Saves this player's game, and brings out the other's.
    pub fn switch_player(&mut self, id: Id, now: Instant) {
        let Some(player) = self.ledger.player(id).filter(|_| id != self.player.id).cloned() else {
            return;
        };
        self.save(now);
        self.shelved = None;
        let saved = self.keeper.sit(&player);
        self.player = player;
        self.store_settings(|settings| settings.player = Some(id));
        match saved {
            Some(saved) => self.resume(&saved),
            None => self.begin(self.game().board(), None),
        }
        self.playing.go_on(now);
    }

    /// Deletes a player with all their games. The last player stays.
    pub fn remove_player(&mut self, id: Id, now: Instant) {
        let other =
            self.ledger.players().iter().find(|player| player.id != id).map(|player| player.id);
        let (Some(player), Some(other)) = (self.ledger.player(id).cloned(), other) else { return };
        if id == self.player.id {
            self.switch_player(other, now);
        }
        self.ledger.remove(id);
        self.keeper.order(&player, Job::Remove);
    }

    pub fn reset_statistics(&mut self, id: Id) {
        if let Some(player) = self.ledger.player(id).cloned() {
            self.ledger.reset(id);
            self.keeper.order(&player, Job::Reset);
            self.refresh();
        }
    }

    /// Another window may have renamed the player, made them first, or removed them.
    pub(super) fn follow_player(&mut self) {
        match self.ledger.player(self.player.id).or(self.ledger.named(&self.player.name)).cloned() {
            Some(player) => {
                if player.id != self.player.id {
                    self.store_settings(|settings| settings.player = Some(player.id));
                }
                self.player = player;
            }
            None => self.ledger.put(self.player.clone()),
        }
    }
}
