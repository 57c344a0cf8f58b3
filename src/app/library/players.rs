//! Who the players are, which of them is here, and which imported names are theirs.

use engine::analysis::PlayerId;

use super::{Library, Outcome, Turn};
use crate::app::{Cue, Launch};
use crate::store::{Change, Claims, Name, NameError, Player, Settings};

/// The player that `--player` names, else the last one, else anyone, else a new one.
pub fn choose_player(
    players: &[Player],
    launch: &Launch,
    last: Option<PlayerId>,
    offered_name: fn() -> Name,
    new_id: PlayerId,
) -> Player {
    if let Some(name) = &launch.player {
        let known = players.iter().find(|player| player.name.folded() == name.folded());
        return known.cloned().unwrap_or_else(|| Player::named(new_id, name.clone()));
    }
    let last = players.iter().find(|player| Some(player.id) == last);
    let known = last.or_else(|| players.iter().min_by_key(|player| player.name.folded()));
    let new = || Player { is_name_confirmed: false, ..Player::named(new_id, offered_name()) };
    known.cloned().unwrap_or_else(new)
}

impl Library {
    /// `text` as a name that nobody but `owner` has.
    pub fn free_name(&self, text: &str, owner: Option<PlayerId>) -> Result<Name, NameError> {
        let name = text.parse()?;
        match self.results.named(&name) {
            Some(other) if Some(other.id) != owner => Err(NameError::Taken),
            _ => Ok(name),
        }
    }

    /// Adds or changes a player, here and on disk.
    pub(super) fn put(&mut self, player: Player, change: Change, turn: &mut Turn) {
        self.outbox.add(&player, change, None, turn.time.now);
        self.results.put(player);
        self.follow_own_player(turn);
    }

    pub(super) fn rename(&mut self, id: PlayerId, name: Name, turn: &mut Turn) {
        if let Some(before) = self.results.player(id).cloned() {
            // The first name is often given just after a win, whose replay is still at hand.
            if let Some(latest) = &mut self.latest
                && latest.replay.player.as_deref() == Some(before.name.as_str())
            {
                latest.replay.player = Some(name.to_string());
            }
            self.put(Player { name, is_name_confirmed: true, ..before }, Change::Rename, turn);
        }
    }

    pub(super) fn claim(&mut self, claims: Claims, turn: &mut Turn) {
        let mut player = self.player.clone();
        player.claims.update(&claims);
        self.put(player, Change::Claim(claims), turn);
    }

    pub(super) fn ask_about_new_names(&self, turn: &mut Turn) {
        if self.results.recorded_names(self.player.id).iter().any(|name| name.is_own.is_none()) {
            turn.cue(Cue::AskAboutNames);
        }
    }

    pub(super) fn switch_to(&self, id: PlayerId, turn: &mut Turn) {
        let is_another = id != self.awaited_player.unwrap_or(self.player.id);
        if let Some(player) = self.results.player(id).filter(|_| is_another) {
            turn.report(Outcome::SwitchTo(player.clone()));
        }
    }

    /// Writes all that the player who leaves has changed.
    pub(in crate::app) fn await_player(&mut self, id: PlayerId, turn: &mut Turn) {
        self.write_now(turn);
        self.awaited_player = Some(id);
    }

    pub(in crate::app) fn stop_awaiting(&mut self, id: PlayerId) {
        self.awaited_player.take_if(|awaited| *awaited == id);
    }

    pub(in crate::app) fn set_current_player(
        &mut self,
        player: Player,
        settings: Settings,
        turn: &mut Turn,
    ) {
        self.stop_awaiting(player.id);
        self.options.replace(settings);
        self.player = self.results.player(player.id).cloned().unwrap_or(player);
        self.outbox.write_by(turn.time.now);
        self.ask_about_new_names(turn);
    }

    /// Forgets a player who has been removed, and returns who is to take their place here.
    pub(in crate::app) fn forget(&mut self, id: PlayerId) -> Option<Player> {
        self.results.remove(id);
        self.outbox.forget(id);
        let is_here = id == self.awaited_player.unwrap_or(self.player.id);
        self.results.players().first().filter(|_| is_here).cloned()
    }

    /// Another window may have renamed the player who is here, or made them first.
    pub(super) fn follow_own_player(&mut self, turn: &mut Turn) {
        let by_id = self.results.player(self.player.id);
        match by_id.or(self.results.named(&self.player.name)).cloned() {
            Some(player) => {
                if player.id != self.player.id {
                    self.outbox.write_soon(turn.time.now);
                }
                self.player = player;
            }
            None if self.awaited_player.is_none() => self.results.put(self.player.clone()),
            None => {}
        }
    }
}
