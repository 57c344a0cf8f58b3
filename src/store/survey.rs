//! Reading every player and history, and afterwards only what has been added.

use std::collections::HashMap;
use std::path::Path;

use serde::de::IgnoredAny;

use super::games::{self, StoredGame};
use super::players::Profile;
use super::replays::TRACKS;
use super::seal::{Key, Kind};
use super::vault::Vault;
use super::{Ledger, Notice, Player, files, history};
use crate::analysis::{Id, Summary};

/// Each player's latest replays are checked for damage; all of them would take too long.
const REPLAYS_CHECKED: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// Absent if the list is not known, or out of date already.
    pub players: Option<Vec<Player>>,
    pub batches: Vec<Batch>,
}

/// Games that are new since the last survey.
#[derive(Clone, Debug)]
pub struct Batch {
    pub player: Id,
    pub resets: u32,
    pub games: Vec<Summary>,
}

/// How far a player's history files have been read.
#[derive(Clone, Copy, Default)]
struct Place {
    resets: u32,
    read: [u64; 2],
}

#[derive(Default)]
pub struct Surveyor {
    places: HashMap<Id, Place>,
    tell_once: bool,
}

/// Everything in the folder, for a command that runs once.
pub fn read_ledger(folder: &Path, notices: &mut Vec<Notice>) -> Result<Ledger, Notice> {
    let mut ledger = Ledger::default();
    ledger.merge(Surveyor::default().survey(folder, notices)?);
    Ok(ledger)
}

impl Surveyor {
    /// The window tells of damage that stays on disk only once; a command tells every time.
    pub fn telling_once() -> Self {
        Self { tell_once: true, ..Self::default() }
    }

    pub fn survey(&mut self, folder: &Path, notices: &mut Vec<Notice>) -> Result<Survey, Notice> {
        let Some(mut vault) = Vault::visit(folder, notices)? else { return Ok(Survey::default()) };
        let profiles = vault.profiles()?.into_iter().map(|(id, profile)| {
            let home = vault.home(id);
            (id, profile, history::paths(&home).map(|path| history::length(&path)), home)
        });
        // Lines up to those lengths are whole, so the long reading needs no lock.
        let (profiles, key): (Vec<_>, _) = (profiles.collect(), vault.key.clone());
        drop(vault);

        let (mut players, mut batches) = (Vec::new(), Vec::new());
        for (id, profile, lengths, home) in profiles {
            let is_first = !self.places.contains_key(&id);
            let (games, damaged) = self.read_on(id, &profile, &home, lengths, &key, notices);
            if is_first && let Some(mut vault) = Vault::visit(folder, notices)? {
                self.inspect(&mut vault, id, &games, damaged);
            }
            batches.push(Batch { player: id, resets: profile.resets, games });
            players.push(Player { id, name: profile.name });
        }
        Ok(Survey { players: Some(players), batches })
    }

    /// The games added since last time, and how many lines among them are damaged.
    fn read_on(
        &mut self,
        player: Id,
        profile: &Profile,
        home: &Path,
        lengths: [u64; 2],
        key: &Key,
        notices: &mut Vec<Notice>,
    ) -> (Vec<Summary>, u32) {
        let place = self.places.entry(player).or_default();
        if place.resets != profile.resets
            || place.read.iter().zip(lengths).any(|(&read, length)| read > length)
        {
            *place = Place { resets: profile.resets, read: [0; 2] };
        }
        let (mut games, mut damaged) = (Vec::new(), 0);
        for ((file, read), length) in
            history::paths(home).into_iter().zip(&mut place.read).zip(lengths)
        {
            match history::read(&file, key, *read, length) {
                Ok(mut lines) => {
                    *read = length;
                    damaged += lines.damaged;
                    notices.extend(lines.newer.then_some(Notice::Newer { file }));
                    lines.games.append(&mut games);
                    games = lines.games;
                }
                Err(error) => notices.push(Notice::unreadable(file, &error)),
            }
        }
        (games, damaged)
    }

    /// Looks for damage in a player's files.
    fn inspect(&self, vault: &mut Vault, player: Id, games: &[Summary], damaged: u32) {
        let Some(profile) = vault.profile(player) else { return };
        let home = vault.home(player);
        let [file, _] = history::paths(&home);
        let seen = Profile {
            history_bytes: history::length(&file),
            damaged_lines: damaged,
            ..profile.clone()
        };
        let is_cut = seen.history_bytes < profile.history_bytes;
        vault.notices.extend(is_cut.then(|| Notice::CutShort { file: file.clone() }));
        if damaged > if self.tell_once { profile.damaged_lines } else { 0 } {
            vault.notices.push(Notice::DamagedLines { file, count: damaged });
        }
        if self.tell_once && (is_cut || damaged != profile.damaged_lines) {
            let _ = vault.write_profile(&home, &seen);
        }

        let replays =
            games.iter().rev().take(REPLAYS_CHECKED).map(|game| games::replay_path(&home, game.id));
        for path in games::seats(&home).map(|(save, _)| save).chain(replays) {
            vault.read::<StoredGame>(&path, Kind::Game);
        }
        for game in games.iter().rev().take(REPLAYS_CHECKED) {
            vault.read::<IgnoredAny>(&home.join(TRACKS).join(game.id.to_string()), Kind::Track);
        }
        // What a crash left of files that were being replaced.
        for name in files::names_in(&home).unwrap_or_default() {
            if name.starts_with(".save") || name.starts_with(".profile") {
                let _ = files::remove(&home.join(name));
            }
        }
    }
}
