//! The changes that wait to be written, in order. One that fails stays, with all after it, until
//! the folder takes it.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::{fs, io};

use engine::analysis::{DeckChange, Id, Origins, Summary};
use engine::rules::Track;

use super::folder::{Access, Folder};
use super::lock::Lock;
use super::paths::{Home, Shelf};
use super::profiles::{self, Profile};
use super::seal::Kind;
use super::seats::Seat;
use super::{Notice, Player, Settings, StoredGame, drills, files, history, key, lines, replays};

/// A change to one player's data.
#[derive(Clone, Debug)]
pub enum Change {
    /// Makes sure that the player exists.
    Enrol,
    Rename,
    Reset(Origins),
    /// Replaces the saved game, or removes it.
    Save(Option<StoredGame>),
    Finish(StoredGame, Summary),
    /// Puts into the history a game that is not the saved one.
    File(StoredGame, Summary),
    /// Takes back a game that was handed over, and goes on.
    Withdraw(Id),
    /// Keeps the pointer's track of a game, finished or saved.
    Track(Id, Track),
    DropTracks(Vec<Id>),
    Drill(DeckChange),
}

pub struct Writer {
    folder: PathBuf,
    /// What the player has yet to hear of.
    pub notices: Vec<Notice>,
    waiting: VecDeque<(Player, Change)>,
    /// As last read or written, and as they should be.
    settings: [Settings; 2],
    /// The player at this window. They hold a seat, which shows others that they are here.
    seated: Option<Id>,
    seats: HashMap<Id, Seat>,
}

impl Writer {
    /// Reads only the small files: the settings and the players.
    pub fn open(path: PathBuf) -> (Self, Settings, Vec<Player>) {
        let mut notices = Vec::new();
        let settings =
            Settings::load(&path).map_err(|notice| notices.push(notice)).unwrap_or_default();
        let profiles = Folder::visit(&path, Access::Mend, &mut notices).and_then(|folder| {
            folder.map_or(Ok(Vec::new()), |mut folder| profiles::all(&mut folder))
        });
        let profiles = profiles.map_err(|notice| notices.push(notice)).unwrap_or_default();
        let players = profiles.into_iter().map(|(id, profile)| Player { id, name: profile.name });
        let writer = Self {
            folder: path,
            notices,
            waiting: VecDeque::new(),
            settings: [settings.clone(), settings.clone()],
            seated: None,
            seats: HashMap::new(),
        };
        (writer, settings, players.collect())
    }

    pub fn is_clear(&self) -> bool {
        self.waiting.is_empty() && self.settings[0] == self.settings[1]
    }

    pub fn holds_games(&self) -> bool {
        self.waiting.iter().any(|(_, change)| {
            matches!(change, Change::Save(Some(_)) | Change::Finish(..) | Change::File(..))
        })
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.settings[1] = settings;
    }

    pub fn push(&mut self, player: Player, change: Change) {
        let replaces = matches!(change, Change::Save(_) | Change::Finish(..));
        self.waiting.pop_back_if(|(last, old)| {
            replaces && last.id == player.id && matches!(old, Change::Save(_))
        });
        self.waiting.push_back((player, change));
    }

    /// Makes `player` the one at this window, and returns their saved game.
    pub fn sit(&mut self, player: &Player) -> Option<StoredGame> {
        let waiting = &self.waiting;
        self.seated = Some(player.id);
        self.seats.retain(|&id, _| waiting.iter().any(|(player, _)| player.id == id));
        // What could not be written is newer than what is on disk.
        for (_, change) in waiting.iter().rev().filter(|(owner, _)| owner.id == player.id) {
            match change {
                Change::Save(game) => return game.clone(),
                Change::Finish(..) => return None,
                _ => {}
            }
        }
        self.seats.remove(&player.id);
        let mut folder = Folder::visit(&self.folder, Access::Mend, &mut self.notices).ok()??;
        let home = folder.home(player.id);
        let unfiled = replays::unfiled(&mut folder, &home);
        let (seat, saved) = Seat::with_game(&mut folder, &home).unzip();
        let seat = seat.or_else(|| home.0.is_dir().then(|| Seat::empty(&home).ok())?);
        drop(folder);
        self.seats.extend(seat.map(|seat| (player.id, seat)));
        for game in unfiled {
            let change = game.judged().map(|summary| Change::File(game, summary));
            self.waiting.extend(change.map(|change| (player.clone(), change)));
        }
        // The first release kept an ended game in the save until it was in the history.
        let Some(summary) = saved.as_ref()?.judged() else { return saved };
        self.push(player.clone(), Change::Finish(saved?, summary));
        None
    }

    /// Tells whether everything is written. If not, a notice says why.
    pub fn flush(&mut self) -> bool {
        let mut trouble = self.write_changes().err();
        let [before, wanted] = &mut self.settings;
        if before != wanted {
            match wanted.save(before, &self.folder, &mut self.notices) {
                Ok(()) => before.clone_from(wanted),
                Err(error) => trouble = trouble.or(Some(Notice::unwritable(&self.folder, &error))),
            }
        }
        self.notices.extend(trouble);
        self.is_clear()
    }

    fn write_changes(&mut self) -> Result<(), Notice> {
        while let Some((player, change)) = self.waiting.front() {
            // Entered anew each time, so that another window gets its turn.
            let mut folder = Folder::enter(&self.folder, &mut self.notices)?;
            let is_here = self.seated == Some(player.id);
            perform(&mut folder, &mut self.seats, player, is_here, change)
                .map_err(|error| Notice::unwritable(&self.folder, &error))?;
            self.waiting.pop_front();
        }
        Ok(())
    }

    /// Deletes a player with all their games, unless they are playing in another window.
    pub fn remove(&mut self, player: &Player) -> Result<(), Notice> {
        let folder = Folder::enter(&self.folder, &mut self.notices)?;
        let home = folder.home(player.id);
        // Our own seat is no hindrance, and on Windows an open file would keep the folder in place.
        let own = self.seats.remove(&player.id).map(|seat| seat.save);
        let removed = match Seat::is_any_taken(&home) {
            true => Err(Notice::Playing { name: player.name.to_string() }),
            false => files::remove_whole(&home.0)
                .map_err(|error| Notice::unwritable(&self.folder, &error)),
        };
        match removed {
            Ok(()) => self.waiting.retain(|(owner, _)| owner.id != player.id),
            Err(_) => {
                self.seats.extend(own.and_then(|save| Some((player.id, Seat::of(&home, &save)?))))
            }
        }
        removed
    }

    /// Makes way for a new key, if the old one is still lost.
    pub fn start_afresh(&mut self) {
        let moved = Lock::to_write(&self.folder).and_then(|_lock| {
            let Err(Notice::KeyLost { .. }) = key::read(&self.folder, true, &mut self.notices)
            else {
                return Ok(None);
            };
            self.seats.clear();
            key::set_data_aside(&self.folder).map(Some)
        });
        match moved {
            Ok(kept) => self.notices.extend(kept.map(|kept| Notice::StartedAfresh { kept })),
            Err(error) => self.notices.push(Notice::unwritable(&self.folder, &error)),
        }
    }
}

fn perform(
    folder: &mut Folder,
    seats: &mut HashMap<Id, Seat>,
    player: &Player,
    is_here: bool,
    change: &Change,
) -> io::Result<()> {
    let (id, mut profile) = profiles::enrol(folder, player)?;
    let home = folder.home(id);
    if !seats.contains_key(&id) && (is_here || matches!(change, Change::Save(Some(_)))) {
        seats.insert(id, Seat::empty(&home)?);
    }
    let save = seats.get(&id).map(|seat| seat.save.as_path());
    match change {
        Change::Enrol => Ok(()),
        Change::Rename => {
            profile.name = player.name.clone();
            profiles::write(folder, &home, &profile)
        }
        Change::Reset(origins) => reset(folder, &home, profile, *origins),
        Change::Save(Some(game)) => {
            save.map_or(Ok(()), |save| folder.write(save, Kind::Game, game))
        }
        Change::Save(None) => save.map_or(Ok(()), files::remove),
        Change::Finish(game, summary) => {
            file(folder, &home, profile, game, summary)?;
            save.map_or(Ok(()), files::remove)
        }
        Change::File(game, summary) => file(folder, &home, profile, game, summary),
        Change::Withdraw(game) => {
            replays::drop_tracks(folder, &home, &[*game])?;
            files::remove(&home.game(Shelf::Ended, *game))
        }
        Change::Track(game, track) => replays::write_track(folder, &home, *game, track),
        Change::DropTracks(games) => replays::drop_tracks(folder, &home, games),
        Change::Drill(change) => drills::change_deck(folder, &home, change),
    }
}

/// The ended game is synced, is appended to the history, and moves to the replays. After a crash
/// its file shows what is left to do; a line appended twice is read once.
fn file(
    folder: &Folder,
    home: &Home,
    mut profile: Profile,
    game: &StoredGame,
    summary: &Summary,
) -> io::Result<()> {
    let [ended, replay] = [Shelf::Ended, Shelf::Replays].map(|shelf| home.game(shelf, game.id));
    if replay.exists() {
        return files::remove(&ended);
    }
    [Shelf::Ended, Shelf::Replays]
        .iter()
        .try_for_each(|&shelf| fs::create_dir_all(home.shelf(shelf)))?;
    folder.write(&ended, Kind::Game, game)?;
    let before = lines::length(&home.history());
    history::append(home, &folder.key, summary)?;
    files::rename(&ended, &replay)?;
    // A cut that nobody has noticed yet must go on showing.
    let missing = profile.history_bytes.saturating_sub(before);
    profile.history_bytes = lines::length(&home.history()) + missing;
    // The game is safe, and a length that is too short raises no alarm.
    let _ = profiles::write(folder, home, &profile);
    Ok(())
}

fn reset(folder: &Folder, home: &Home, profile: Profile, origins: Origins) -> io::Result<()> {
    let left = if origins == Origins::Imported { profile.history_bytes } else { 0 };
    profiles::write(folder, home, &profile.renewed(left))?;
    files::remove(&home.digests())?;
    if origins != Origins::Played {
        // Were the list to outlast a crash, it would name games that are gone.
        files::remove(&home.imports())?;
        files::remove_whole(&home.shelf(Shelf::Imported))?;
    }
    if origins == Origins::Imported {
        return Ok(());
    }
    files::remove(&home.handling())?;
    files::remove(&home.index())?;
    let (newer, ours): (Vec<_>, Vec<_>) =
        home.histories().into_iter().partition(|path| history::is_newer(path, &folder.key));
    // The replays go first, or a crash would have the history rebuilt from them.
    let mut shelves = [Shelf::Replays, Shelf::Tracks].into_iter().filter(|_| newer.is_empty());
    shelves.try_for_each(|shelf| files::remove_whole(&home.shelf(shelf)))?;
    ours.iter().try_for_each(|path| files::remove(path))
}
