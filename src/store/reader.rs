//! Reading every player and history, and afterwards only what has been added.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use engine::analysis::{GameId, PlayerId, Replay, Summary};

use super::Player;
use super::backup::{self, trash};
use super::disk::files;
use super::disk::folder::{Access, Folder};
use super::disk::lines::{self, Lines};
use super::disk::paths::{KEYS, Shelf};
use super::disk::seal::RecordKind;
use super::games::replays;
use super::history::index::Index;
use super::history::{self, handling, recovery, solved};
use super::imports::archive::Imported;
use super::imports::list::Listed;
use super::imports::reading::{self, Unlisted};
use super::players::profiles::{self, Profile};
use super::{Name, Notice, StoredGame};
use crate::dates;

/// What a look at the folder found.
#[derive(Clone, Debug, Default)]
pub struct Additions {
    /// Every player, unless the list could not be read or is out of date already.
    pub players: Option<Vec<Player>>,
    pub by_player: Vec<PlayerAdditions>,
}

/// A player's games that are new since the last look.
#[derive(Clone, Debug)]
pub struct PlayerAdditions {
    pub player: PlayerId,
    pub resets: u32,
    pub games: Vec<Summary>,
    /// Games that have ended and are still on their way into the history.
    pub unfiled: Vec<Summary>,
    pub imported: Vec<Listed>,
}

/// How far a player's history files have been read.
#[derive(Default)]
struct Place {
    resets: u32,
    read: Vec<u64>,
    imports: u64,
}

/// A player's files as they were under the lock. Lines up to those lengths are whole.
struct Snapshot {
    id: PlayerId,
    profile: Profile,
    lengths: Vec<u64>,
    imports: u64,
    unfiled: Vec<Summary>,
    /// Listed only when the history is read from its start.
    replays: Option<Vec<GameId>>,
}

pub struct Reader {
    folder: PathBuf,
    access: Access,
    places: HashMap<PlayerId, Place>,
}

/// Everything in the folder, for a command. It changes nothing there.
pub fn read_all(folder: &Path, notices: &mut Vec<Notice>) -> Result<Additions, Notice> {
    Reader { access: Access::Read, ..Reader::new(folder.into()) }.read(notices)
}

/// The id of the player of this name. It reads no history, and tells of no trouble.
pub fn find_player(folder: &Path, name: &Name) -> Option<PlayerId> {
    let players =
        profiles::all(&mut Folder::open_to_read(folder, Access::Read, &mut Vec::new()).ok()??);
    let (id, _) = players.ok()?.into_iter().find(|(_, it)| it.name.folded() == name.folded())?;
    Some(id)
}

impl Reader {
    /// Makes a window's reader, which mends the damage that it finds.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, access: Access::Mend, places: HashMap::new() }
    }

    pub fn read(&mut self, notices: &mut Vec<Notice>) -> Result<Additions, Notice> {
        let Some(mut folder) = Folder::open_to_read(&self.folder, self.access, notices)? else {
            return Ok(Additions::default());
        };
        let is_first_reading = self.places.is_empty();
        let all = profiles::all(&mut folder)?.into_iter();
        let all: Vec<_> =
            all.map(|(id, profile)| self.snapshot(&mut folder, id, profile)).collect();
        let (may_mend, mut folder) = (folder.may_mend, folder.unlocked());

        let (mut players, mut by_player) = (Vec::new(), Vec::new());
        for Snapshot { id, profile, lengths, imports, unfiled, replays } in all {
            let (home, mut unlisted_games) = (folder.home(id), Unlisted::Ignore);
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
                handling::fill_in(&folder, &home, &mut lines.records, &replays, may_mend);
                solved::fill_in(&folder, &home, &mut lines.records, &replays, may_mend);
                unlisted_games = if may_mend { Unlisted::ReadAndList } else { Unlisted::Read };
            }
            index.keep(&mut folder, id, profile.resets);
            let from = std::mem::replace(&mut self.places.entry(id).or_default().imports, imports);
            let mut index = Index::new(home.clone(), may_mend);
            let imported =
                reading::read(&mut folder, &home, &mut index, (from, imports), unlisted_games);
            index.keep(&mut folder, id, profile.resets);
            by_player.push(PlayerAdditions {
                player: id,
                resets: profile.resets,
                games: lines.records,
                unfiled,
                imported,
            });
            players.push(profile.into_player(id));
        }
        if may_mend && is_first_reading {
            tidy(&folder);
        }
        Ok(Additions { players: Some(players), by_player })
    }

    fn snapshot(&mut self, folder: &mut Folder, id: PlayerId, profile: Profile) -> Snapshot {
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
        let replays = (!goes_on).then(|| home.games(Shelf::Replays).unwrap_or_default());
        let unfiled =
            replays::unfiled(folder, &home).iter().filter_map(StoredGame::summary).collect();
        Snapshot { id, profile, lengths, imports, unfiled, replays }
    }

    /// The lines added since last time.
    fn read_on(
        &mut self,
        folder: &mut Folder,
        player: PlayerId,
        lengths: &[u64],
        index: &mut Index<Summary>,
    ) -> Lines<Summary> {
        let (place, mut all) = (self.places.entry(player).or_default(), Lines::default());
        let home = folder.home(player);
        let files = home.histories().into_iter();
        for ((file, read), &length) in files.zip(&mut place.read).zip(lengths) {
            let found = match file == home.history() {
                true => index.read(&folder.key, (*read, length)),
                false => history::read(&file, &folder.key, *read, length),
            };
            let trouble = match found {
                Ok(lines) => {
                    *read = length;
                    all.is_damaged |= lines.is_damaged;
                    history::merge_by_date(&mut all.records, lines.records);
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

/// One of a player's games, played or imported, with its pointer's track.
pub fn read_own_replay(
    folder: &Path,
    player: &Player,
    game: GameId,
    notices: &mut Vec<Notice>,
) -> Option<Replay> {
    let mut folder = Folder::open_to_read(folder, Access::Read, notices).ok()??;
    let home = folder.home(player.id);
    let read = |shelf| folder.read(&home.game(shelf, game), RecordKind::Game);
    let Some(stored): Option<StoredGame> =
        [Shelf::Ended, Shelf::Replays].into_iter().find_map(read)
    else {
        return folder
            .read(&home.game(Shelf::Imported, game), RecordKind::Imported)
            .map(Imported::into_replay);
    };
    let track = folder.read(&home.game(Shelf::Tracks, game), RecordKind::Track);
    Some(stored.into_replay(track.unwrap_or_default(), player))
}

/// Clears away what kills have left beside the players, and what has been in the trash long enough.
fn tidy(folder: &Folder) {
    files::remove_drafts(&folder.path);
    files::remove_drafts(&folder.path.join(KEYS));
    backup::remove_leftovers(&folder.path);
    trash::empty(folder, dates::now());
}
