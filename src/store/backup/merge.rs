//! Adding to the data folder a player who comes from a backup or from the trash.

use std::path::Path;
use std::{fs, io};

use engine::analysis::{Deck, GameId, Outcome, PlayerId, Summary};
use engine::rules::Origin;
use rustc_hash::FxHashSet;

use super::{BackupCounts, BackupError, Namesakes, Progress};
use crate::store::disk::damage::Found;
use crate::store::disk::folder::Folder;
use crate::store::disk::paths::{PLAYERS, PlayerFolder, Shelf, player_ids};
use crate::store::disk::seal::RecordKind;
use crate::store::disk::{files, lines};
use crate::store::games::seats::{self, Seat};
use crate::store::imports::archive::{Added, Archive, Imported};
use crate::store::players::profiles::{self, Profile};
use crate::store::players::seen;
use crate::store::{Notice, Seen, StoredGame, history};

pub struct Merged {
    /// The player's id in this folder.
    pub id: PlayerId,
    /// Whether they had played or imported any game here before.
    pub had_games: bool,
    pub added: BackupCounts,
}

pub fn has_games(home: &PlayerFolder) -> bool {
    [home.history(), home.imports()].iter().any(|list| lines::length(list) > 0)
}

/// A player in a backup or in the trash.
pub struct Newcomer<'a> {
    pub home: PlayerFolder,
    pub id: PlayerId,
    pub profile: Profile,
    /// The ids of all who come in the same backup. Each of the others is another person.
    pub party: &'a [PlayerId],
}

/// The player here who a newcomer may be.
pub struct Counterpart {
    id: PlayerId,
    profile: Profile,
    /// Only the name "Player" links the two, and to join strangers' games could not be undone.
    pub is_doubtful: bool,
}

impl Newcomer<'_> {
    /// Finds the player here who has the same id, or else the same name.
    pub fn counterpart(&self, folder: &mut Folder) -> Result<Option<Counterpart>, Notice> {
        let players = profiles::all(folder)?;
        let same_id = players.iter().find(|(id, own)| {
            *id == self.id
                || own.other_ids.contains(&self.id)
                || self.profile.other_ids.contains(id)
        });
        let name = self.profile.name.folded();
        let is_free =
            |id, own: &Profile| !self.party.iter().any(|it| it == id || own.other_ids.contains(it));
        let same_name =
            || players.iter().find(|(id, own)| own.name.folded() == name && is_free(id, own));
        Ok(same_id.or_else(same_name).cloned().map(|(id, profile)| {
            let is_doubtful = same_id.is_none()
                && profile.name.is_anyones()
                && has_games(&self.home)
                && has_games(&folder.home(id));
            Counterpart { id, profile, is_doubtful }
        }))
    }
}

/// Moves what the folder lacks out of the newcomer's. They become their counterpart here, or else
/// a new player.
pub fn merge(
    newcomer: Newcomer,
    namesakes: Namesakes,
    path: &Path,
    progress: &mut Progress,
    notices: &mut Vec<Notice>,
) -> Result<Merged, BackupError> {
    let mut folder = Folder::open_to_write(path, notices)?;
    remove_saves_that_have_ended(&mut folder, &newcomer.home)?;
    let counterpart = newcomer.counterpart(&mut folder)?;
    let counterpart =
        counterpart.filter(|it| !it.is_doubtful || namesakes == Namesakes::SamePerson);
    let Some(Counterpart { id: own_id, profile: own_profile, .. }) = counterpart else {
        return move_in_whole(&mut folder, newcomer, progress);
    };
    let Newcomer { home: ref from, id, profile, .. } = newcomer;

    let home = folder.home(own_id);
    let had_games = has_games(&home);
    let mut own_profile = joined(own_profile, profile, (id != own_id).then_some(id));
    // The history goes before the replays, or a kill between them would look like damage.
    let mut played = add_history(&folder, from, &home, &mut own_profile)?;
    profiles::write(&folder, &home, &own_profile)?;
    played += move_games(from, &home, Shelf::Ended, progress)?;
    add_saves(&mut folder, from, &home)?;
    add_drills(&mut folder, from, &home)?;
    add_seen(&folder, from, &home)?;

    let mut archive = Archive::open(folder, own_id, &|| true)?.ok_or(BackupError::Busy)?;
    move_games(from, &home, Shelf::Replays, progress)?;
    move_games(from, &home, Shelf::Tracks, progress)?;
    let imported = add_imported(from, &mut archive, own_id, progress)?;
    Ok(Merged { id: own_id, had_games, added: BackupCounts { players: 0, played, imported } })
}

fn move_in_whole(
    folder: &mut Folder,
    Newcomer { home: ref from, id, mut profile, .. }: Newcomer,
    progress: &mut Progress,
) -> Result<Merged, BackupError> {
    let taken = profiles::all(folder)?.into_iter().map(|(_, own)| own.name.folded()).collect();
    profile.name = profile.name.unlike(&taken);
    let count = |shelf| from.games(shelf).map(|games| games.len());
    let (played, imported) =
        (count(Shelf::Ended)? + count(Shelf::Replays)?, count(Shelf::Imported)?);
    progress.advance(played + imported + count(Shelf::Tracks)?);
    // Windows that knew this player before must read them anew.
    profiles::write(folder, from, &Profile { resets: rand::random(), ..profile })?;
    fs::create_dir_all(folder.path.join(PLAYERS))?;
    files::rename(&from.0, &folder.home(id).0)?;
    files::sync_folder(&folder.path.join(PLAYERS));
    Ok(Merged { id, had_games: false, added: BackupCounts { players: 1, played, imported } })
}

/// The answers given here stand, and those of the other profile fill the gaps.
fn joined(mut own: Profile, mut other: Profile, other_id: Option<PlayerId>) -> Profile {
    other.claims.update(&own.claims);
    own.claims = other.claims;
    if own.name.folded() == other.name.folded() {
        own.is_name_confirmed = own.is_name_confirmed.max(other.is_name_confirmed);
    }
    own.other_ids.extend(other_id.filter(|id| !own.other_ids.contains(id)));
    own
}

fn read_history(folder: &Folder, home: &PlayerFolder) -> Result<Vec<Summary>, BackupError> {
    let mut games = Vec::new();
    for file in home.histories() {
        let lines = history::read(&file, &folder.key, 0, u64::MAX)?;
        if lines.is_untouchable {
            return Err(BackupError::Newer);
        }
        history::merge_by_date(&mut games, lines.records);
    }
    Ok(games)
}

/// Puts the missing games among the others by date, and returns how many there were.
fn add_history(
    folder: &Folder,
    from: &PlayerFolder,
    home: &PlayerFolder,
    profile: &mut Profile,
) -> Result<usize, BackupError> {
    let (mut games, mut missing) = (read_history(folder, home)?, read_history(folder, from)?);
    give_way_to_finished_games(&mut games, &missing, from, home)?;
    let mut known: FxHashSet<GameId> = games.iter().map(|game| game.id).collect();
    missing.retain(|game| known.insert(game.id));
    let count = missing.len();
    if count > 0 {
        history::merge_by_date(&mut games, missing);
        keep_one_first_try(&mut games);
        *profile = profile.clone().renewed(history::rewrite(home, &folder.key, &games)?);
    }
    Ok(count)
}

/// A saved game that went to two computers may be given up on one and finished on the other. The
/// finished game then takes the place of its beginning, which is taken out of `own`.
fn give_way_to_finished_games(
    own: &mut Vec<Summary>,
    others: &[Summary],
    from: &PlayerFolder,
    home: &PlayerFolder,
) -> io::Result<()> {
    let finished = others.iter().filter(|game| game.result != Outcome::Abandoned);
    let finished: FxHashSet<GameId> = finished.map(|game| game.id).collect();
    let is_outdone =
        |game: &mut Summary| game.result == Outcome::Abandoned && finished.contains(&game.id);
    for game in own.extract_if(.., is_outdone).collect::<Vec<_>>() {
        files::remove(&home.game(Shelf::Tracks, game.id))?;
        let replay = from.game(Shelf::Replays, game.id);
        if replay.exists() {
            files::rename(&replay, &home.game(Shelf::Replays, game.id))?;
        }
        files::remove(&home.digests())?;
        files::remove(&home.solved())?;
    }
    Ok(())
}

/// Each computer allowed a first try at a daily board, but only the earlier one was the first.
fn keep_one_first_try(games: &mut [Summary]) {
    let mut tried = FxHashSet::default();
    for game in games.iter_mut().filter(|game| game.origin == Origin::Daily && !game.practice) {
        if !tried.insert((game.daily, game.board)) {
            (game.origin, game.practice) = (Origin::Seed, true);
        }
    }
}

/// Moves the files that `home` lacks, and returns how many there were.
fn move_games(
    from: &PlayerFolder,
    home: &PlayerFolder,
    shelf: Shelf,
    progress: &mut Progress,
) -> io::Result<usize> {
    fs::create_dir_all(home.shelf(shelf))?;
    let mut moved = 0;
    for game in from.games(shelf)? {
        let is_here = match shelf {
            Shelf::Ended => seats::has_ended(home, game),
            _ => home.game(shelf, game).exists(),
        };
        if !is_here {
            files::rename(&from.game(shelf, game), &home.game(shelf, game))?;
            moved += 1;
        }
        progress.advance(1);
    }
    files::sync_folder(&home.shelf(shelf));
    Ok(moved)
}

/// A game whose end has been seen must not be played again, even if that end was deleted since.
fn remove_saves_that_have_ended(folder: &mut Folder, from: &PlayerFolder) -> io::Result<()> {
    let mut homes = PlayerFolder::all_in_trash(&folder.path)?;
    homes.extend(player_ids(&folder.path)?.into_iter().map(|id| folder.home(id)));
    for save in from.seats().map(|files| files.save) {
        let game = folder.read::<StoredGame>(&save, RecordKind::Game);
        if game.is_some_and(|game| homes.iter().any(|home| seats::has_ended(home, game.id))) {
            files::remove(&save)?;
        }
    }
    Ok(())
}

fn add_saves(folder: &mut Folder, from: &PlayerFolder, home: &PlayerFolder) -> io::Result<()> {
    let mut id_in =
        |file: &Path| folder.read::<StoredGame>(file, RecordKind::Game).map(|game| game.id);
    let own = home.seats().flat_map(|files| [files.save, files.replaced]);
    let own: Vec<GameId> = own.filter_map(|file| id_in(&file)).collect();
    for save in from.seats().map(|files| files.save) {
        if id_in(&save).is_some_and(|game| !own.contains(&game)) {
            files::rename(&save, &Seat::empty(home)?.files.save)?;
        }
    }
    Ok(())
}

fn add_drills(folder: &mut Folder, from: &PlayerFolder, home: &PlayerFolder) -> io::Result<()> {
    let Some(other) = folder.read::<Deck>(&from.drills(), RecordKind::Drills) else {
        return Ok(());
    };
    let deck = match folder.read::<Deck>(&home.drills(), RecordKind::Drills) {
        Some(own) => own.joined(other),
        // It is newer or unreadable, has been told of, and must stay.
        None if home.drills().exists() => return Ok(()),
        None => other,
    };
    folder.write(&home.drills(), RecordKind::Drills, &deck)
}

fn add_seen(folder: &Folder, from: &PlayerFolder, home: &PlayerFolder) -> io::Result<()> {
    let read = |home: &PlayerFolder| {
        lines::read::<Seen>(&home.seen(), &folder.key, RecordKind::Seen, (0, u64::MAX))
    };
    let mut known: FxHashSet<Seen> = read(home)?.records.into_iter().collect();
    let mut missing = read(from)?.records;
    missing.retain(|&line| known.insert(line));
    if missing.is_empty() { Ok(()) } else { seen::append(home, &folder.key, &missing) }
}

fn add_imported(
    from: &PlayerFolder,
    archive: &mut Archive,
    owner: PlayerId,
    progress: &mut Progress,
) -> io::Result<usize> {
    let mut count = 0;
    for id in from.games(Shelf::Imported)? {
        progress.advance(1);
        let [file, own] = [from, &archive.home].map(|home| home.game(Shelf::Imported, id));
        if fs::read(own).ok() == Some(fs::read(&file)?) {
            continue;
        }
        match archive.folder.find::<Imported>(&file, RecordKind::Imported) {
            Found::Good(game) => {
                let game = game.for_owner(owner);
                if let Some(listed) = game.listed() {
                    count += usize::from(archive.add(game, listed)? == Added::New);
                }
            }
            Found::Untouchable(notice) => return Err(io::Error::other(notice)),
            Found::Damaged | Found::Missing => {
                archive.folder.notices.push(Notice::CutShort { file })
            }
        }
    }
    archive.write_list().map(|()| count)
}
