//! Reading every player and history, and afterwards only what has been added.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use engine::analysis::{Id, Summary};

use super::archive::{self, Mend};
use super::folder::{Access, Folder, ids_in};
use super::index::Index;
use super::lines::{self, Lines};
use super::paths::Shelf;
use super::profiles::{self, Profile};
use super::results::Batch;
use super::{Additions, Name, Notice, Results, StoredGame, handling, history, recovery, replays};

/// How far a player's history files have been read.
#[derive(Default)]
struct Place {
    resets: u32,
    read: Vec<u64>,
    imports: u64,
}

/// A player's files as they were under the lock. Lines up to those lengths are whole.
struct Snapshot {
    id: Id,
    profile: Profile,
    lengths: Vec<u64>,
    imports: u64,
    unfiled: Vec<Summary>,
    /// Listed only when the history is read from its start.
    replays: Option<Vec<Id>>,
}

pub struct Reader {
    folder: PathBuf,
    access: Access,
    places: HashMap<Id, Place>,
}

/// Everything in the folder, for a command. It changes nothing there.
pub fn read_results(folder: &Path, notices: &mut Vec<Notice>) -> Result<Results, Notice> {
    let mut results = Results::default();
    results.merge(Reader { access: Access::Read, ..Reader::new(folder.into()) }.read(notices)?);
    Ok(results)
}

/// The id of the player of this name. It reads no history, and tells of no trouble.
pub fn find_player(folder: &Path, name: &Name) -> Option<Id> {
    let players = profiles::all(&mut Folder::visit(folder, Access::Read, &mut Vec::new()).ok()??);
    let (id, _) = players.ok()?.into_iter().find(|(_, it)| it.name.folded() == name.folded())?;
    Some(id)
}

impl Reader {
    /// One that mends the damage that it finds.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, access: Access::Mend, places: HashMap::new() }
    }

    pub fn read(&mut self, notices: &mut Vec<Notice>) -> Result<Additions, Notice> {
        let Some(mut folder) = Folder::visit(&self.folder, self.access, notices)? else {
            return Ok(Additions::default());
        };
        let is_first_reading = self.places.is_empty();
        let all = profiles::all(&mut folder)?.into_iter();
        let all: Vec<_> =
            all.map(|(id, profile)| self.snapshot(&mut folder, id, profile)).collect();
        let (may_mend, mut folder) = (folder.may_mend, folder.unlocked());

        let (mut players, mut batches) = (Vec::new(), Vec::new());
        for Snapshot { id, profile, lengths, imports, unfiled, replays } in all {
            let (home, mut mend) = (folder.home(id), Mend::Nothing);
            let mut index = Index::new(home.clone(), may_mend);
            let mut lines = self.read_on(&mut folder, id, &lengths, &mut index);
            if let Some(replays) = replays {
                recovery::inspect(
                    &mut folder,
                    (id, &profile),
                    lengths[0],
                    &replays,
                    &mut lines,
                    may_mend,
                );
                handling::fill_in(&folder, &home, &mut lines.games, &replays, may_mend);
                mend = if may_mend { Mend::File } else { Mend::Memory };
            }
            index.keep(&mut folder, id, profile.resets);
            let from = std::mem::replace(&mut self.places.entry(id).or_default().imports, imports);
            let imported = archive::read(&mut folder, &home, (from, imports), mend);
            batches.push(Batch {
                player: id,
                resets: profile.resets,
                games: lines.games,
                unfiled,
                imported,
            });
            players.push(profile.into_player(id));
        }
        if may_mend && is_first_reading {
            recovery::tidy(&folder);
        }
        Ok(Additions { players: Some(players), batches })
    }

    fn snapshot(&mut self, folder: &mut Folder, id: Id, profile: Profile) -> Snapshot {
        let home = folder.home(id);
        let lengths = Vec::from(home.histories().map(|path| lines::length(&path)));
        let imports = lines::length(&home.imports());
        let goes_on = self.places.get(&id).is_some_and(|place| {
            place.resets == profile.resets
                && place.imports <= imports
                && place.read.iter().zip(&lengths).all(|(a, b)| a <= b)
        });
        if !goes_on {
            self.places.insert(
                id,
                Place { resets: profile.resets, read: vec![0; lengths.len()], imports: 0 },
            );
        }
        let replays = (!goes_on).then(|| ids_in(&home.shelf(Shelf::Replays)).unwrap_or_default());
        let unfiled =
            replays::unfiled(folder, &home).iter().filter_map(StoredGame::summary).collect();
        Snapshot { id, profile, lengths, imports, unfiled, replays }
    }

    /// The lines added since last time.
    fn read_on(
        &mut self,
        folder: &mut Folder,
        player: Id,
        lengths: &[u64],
        index: &mut Index,
    ) -> Lines<Summary> {
        let (place, mut all) = (self.places.entry(player).or_default(), Lines::default());
        let home = folder.home(player);
        let files = home.histories().into_iter();
        for ((file, read), &length) in files.zip(&mut place.read).zip(lengths) {
            let found = match *read == 0 && file == home.history() {
                true => index.read_history(&folder.key, length),
                false => history::read(&file, &folder.key, *read, length),
            };
            let trouble = match found {
                Ok(lines) => {
                    *read = length;
                    all.is_damaged |= lines.is_damaged;
                    history::merge(&mut all.games, lines.games);
                    lines.is_untouchable.then_some(Notice::Newer { file })
                }
                Err(error) => Some(Notice::unreadable(file, &error)),
            };
            all.is_untouchable |= trouble.is_some();
            folder.notices.extend(trouble);
        }
        all
    }
}
