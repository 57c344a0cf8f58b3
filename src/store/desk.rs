//! The writes that are waiting, in order. One that fails stays, with all after it, until the
//! folder takes it.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::PathBuf;

use super::games::{Seat, StoredGame};
use super::players::Profile;
use super::seal::Kind;
use super::vault::{self, Vault};
use super::{Notice, Player, files, key};
use crate::analysis::{DeckChange, Id, Summary};
use crate::rules::Track;

/// A change to one player's data.
#[derive(Clone, Debug)]
pub enum Job {
    /// Makes sure that the player exists.
    Enrol,
    Rename,
    Remove,
    Reset,
    /// Replaces the saved game, or removes it.
    Save(Option<StoredGame>),
    Finish(StoredGame, Summary),
    /// Keeps the pointer's track of a finished game.
    Track(Id, Track),
    DropTracks(Vec<Id>),
    Drill(DeckChange),
}

impl Job {
    pub(super) fn changes_players(&self) -> bool {
        matches!(self, Self::Enrol | Self::Rename | Self::Remove)
    }
}

pub struct Desk {
    pub folder: PathBuf,
    pub notices: Vec<Notice>,
    /// Jobs done that changed the list of players.
    pub player_changes: u64,
    waiting: VecDeque<(Player, Job)>,
    seats: HashMap<Id, Seat>,
}

impl Desk {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            notices: Vec::new(),
            player_changes: 0,
            waiting: VecDeque::new(),
            seats: HashMap::new(),
        }
    }

    pub fn is_clear(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn holds_games(&self) -> bool {
        self.waiting.iter().any(|(_, job)| matches!(job, Job::Save(Some(_)) | Job::Finish(..)))
    }

    pub fn push(&mut self, player: Player, mut job: Job) {
        if let Job::Finish(game, summary) = &mut job {
            summary.judge(&game.record);
        }
        let replaces = matches!(job, Job::Save(_) | Job::Finish(..));
        self.waiting.pop_back_if(|(last, old)| {
            replaces && last.id == player.id && matches!(old, Job::Save(_))
        });
        self.waiting.push_back((player, job));
    }

    pub fn players(&mut self) -> Result<Vec<Player>, Notice> {
        let Some(mut vault) = Vault::visit(&self.folder, &mut self.notices)? else {
            return Ok(Vec::new());
        };
        Ok(vault
            .profiles()?
            .into_iter()
            .map(|(id, profile)| Player { id, name: profile.name })
            .collect())
    }

    /// Makes `player` the one at this window, and returns their saved game.
    pub fn sit(&mut self, player: &Player) -> Option<StoredGame> {
        let waiting = &self.waiting;
        self.seats.retain(|&id, _| waiting.iter().any(|(player, _)| player.id == id));
        // What could not be written is newer than what is on disk.
        for (_, job) in waiting.iter().rev().filter(|(owner, _)| owner.id == player.id) {
            match job {
                Job::Save(game) => return game.clone(),
                Job::Finish(..) => return None,
                _ => {}
            }
        }
        self.seats.remove(&player.id);
        let (seat, game) =
            Vault::visit(&self.folder, &mut self.notices).ok()??.take_saved_game(player.id)?;
        self.seats.insert(player.id, seat);
        let Some(summary) = game.summary() else { return Some(game) };
        self.push(player.clone(), Job::Finish(game, summary));
        None
    }

    pub fn flush(&mut self) -> Result<(), Notice> {
        while let Some((player, job)) = self.waiting.front() {
            // Entered anew each time, so that another window gets its turn.
            let mut vault = Vault::enter(&self.folder, &mut self.notices)?;
            perform(&mut vault, &mut self.seats, player, job)
                .map_err(|error| vault::unwritable(&self.folder, &error))?;
            self.player_changes += u64::from(job.changes_players());
            self.waiting.pop_front();
        }
        Ok(())
    }

    /// Makes way for a new key, if the old one is still lost.
    pub fn start_afresh(&mut self) {
        let moved = vault::lock(&self.folder).and_then(|_lock| {
            match key::read(&self.folder, &mut self.notices) {
                Err(Notice::KeyLost { .. }) => key::set_data_aside(&self.folder).map(Some),
                _ => Ok(None),
            }
        });
        match moved {
            Ok(kept) => self.notices.extend(kept.map(|kept| Notice::StartedAfresh { kept })),
            Err(error) => self.notices.push(vault::unwritable(&self.folder, &error)),
        }
    }
}

fn perform(
    vault: &mut Vault,
    seats: &mut HashMap<Id, Seat>,
    player: &Player,
    job: &Job,
) -> io::Result<()> {
    if let Job::Remove = job {
        seats.remove(&player.id);
        return vault.remove_player(player.id);
    }
    let (id, profile) = vault.enrol(player)?;
    if matches!(job, Job::Save(Some(_)) | Job::Finish(..)) && !seats.contains_key(&id) {
        seats.insert(id, vault.take_empty_seat(id)?);
    }
    match (job, seats.get(&id)) {
        (Job::Rename, _) => {
            vault.write_profile(&vault.home(id), &Profile { name: player.name.clone(), ..profile })
        }
        (Job::Track(game, track), _) => vault.write_track(id, *game, track),
        (Job::DropTracks(games), _) => vault.drop_tracks(id, games),
        (Job::Drill(change), _) => vault.change_deck(id, change),
        (Job::Reset, _) => vault.reset(id, profile),
        (Job::Save(Some(game)), Some(seat)) => vault.write(&seat.save, Kind::Game, game),
        (Job::Save(None), Some(seat)) => files::remove(&seat.save),
        (Job::Finish(game, summary), Some(seat)) => vault.finish(seat, profile, game, summary),
        _ => Ok(()),
    }
}
