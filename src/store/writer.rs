//! The changes that wait to be written, in order. One that fails stays, with all after it, until
//! the folder takes it.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::{fs, io};

use engine::analysis::{DeckChange, GameId, Origins, PlayerId, Summary};
use engine::rules::Track;

use super::backup::trash;
use super::disk::folder::{Access, Folder};
use super::disk::lock::Lock;
use super::disk::paths::{PlayerFolder, Shelf};
use super::disk::seal::RecordKind;
use super::disk::{files, key, lines};
use super::games::replays;
use super::games::seats::{self, Seat};
use super::players::profiles::{self, Profile};
use super::players::{drills, seen};
use super::settings::AllSettings;
use super::{Claims, Notice, Player, Seen, Settings, StoredGame, history};

/// A change to one player's data.
#[derive(Clone, Debug)]
pub enum Change {
    /// Makes sure that the player exists.
    Create,
    /// Gives the player the name that comes with the change, and confirms it.
    Rename,
    Claim(Claims),
    Reset(Origins),
    /// Replaces the saved game, or removes it.
    Save(Option<StoredGame>),
    /// Keeps a game that can still be taken back where no other program sees it, or lets it go.
    KeepReplaced(Option<StoredGame>),
    /// Puts the saved game into the history.
    FinishSaved(StoredGame, Summary),
    /// Puts into the history a game that is not the saved one.
    AddToHistory(StoredGame, Summary),
    /// Keeps the pointer's track of a game, finished or saved.
    Track(GameId, Track),
    /// Adds a line to the log that could not be added at once.
    Seen(Seen),
    Drill(DeckChange),
}

/// What a window needs of the player who is to play in it.
#[derive(Debug)]
pub struct PlayerData {
    pub settings: Settings,
    pub saved: Option<StoredGame>,
    /// The pointer's track in the saved game. It has no samples if it is lost.
    pub track: Track,
}

pub struct Writer {
    folder: PathBuf,
    /// What the player has yet to hear of.
    pub notices: Vec<Notice>,
    waiting: VecDeque<(Player, Change)>,
    /// The settings as they were last read or written.
    stored_settings: AllSettings,
    settings: AllSettings,
    /// The player at this window. They hold a seat, which shows others that they are here.
    current_player: Option<PlayerId>,
    seats: HashMap<PlayerId, Seat>,
}

impl Writer {
    /// Reads only the small files: the settings and the players.
    pub fn open(path: PathBuf) -> (Self, Vec<Player>) {
        let mut notices = Vec::new();
        let profiles = Folder::open_to_read(&path, Access::Mend, &mut notices).and_then(|folder| {
            folder.map_or(Ok(Vec::new()), |mut folder| profiles::all(&mut folder))
        });
        let profiles = profiles.map_err(|notice| notices.push(notice)).unwrap_or_default();
        let ids: Vec<PlayerId> = profiles.iter().map(|&(id, _)| id).collect();
        let mut settings = AllSettings::load(&path, &ids, &mut notices).unwrap_or_default();
        settings.forget_last_player_unless_among(&ids);
        let writer = Self {
            folder: path,
            notices,
            waiting: VecDeque::new(),
            stored_settings: settings.clone(),
            settings: settings.mended(),
            current_player: None,
            seats: HashMap::new(),
        };
        (writer, profiles.into_iter().map(|(id, profile)| profile.into_player(id)).collect())
    }

    pub fn last_player(&self) -> Option<PlayerId> {
        self.settings.last_player
    }

    pub fn is_clear(&self) -> bool {
        self.waiting.is_empty() && self.settings == self.stored_settings
    }

    pub fn holds_games(&self) -> bool {
        self.waiting.iter().any(|(_, change)| {
            matches!(
                change,
                Change::Save(Some(_)) | Change::FinishSaved(..) | Change::AddToHistory(..)
            )
        })
    }

    pub fn set_settings(&mut self, player: PlayerId, settings: Settings) {
        self.settings.set(player, settings);
    }

    /// Takes up what another window or a restore has written, unless a change of ours still waits.
    pub fn reload_settings(&mut self, players: &[PlayerId]) {
        if self.settings == self.stored_settings
            && let Some(found) = AllSettings::load(&self.folder, players, &mut self.notices)
        {
            self.stored_settings = found.clone();
            self.settings = found.mended();
        }
    }

    pub fn push(&mut self, player: Player, change: Change) {
        let replaces = matches!(change, Change::Save(_) | Change::FinishSaved(..));
        self.waiting.pop_back_if(|(last, old)| {
            replaces && last.id == player.id && matches!(old, Change::Save(_))
        });
        self.waiting.push_back((player, change));
    }

    /// Makes `player` the one at this window.
    pub fn open_player(&mut self, player: &Player) -> PlayerData {
        let waiting = &self.waiting;
        self.current_player = Some(player.id);
        self.seats.retain(|&id, _| waiting.iter().any(|(player, _)| player.id == id));
        // What could not be written is newer than what is on disk.
        let own = waiting.iter().rev().filter(|(owner, _)| owner.id == player.id);
        let unwritten = own.map(|(_, change)| change).find_map(|change| match change {
            Change::Save(game) => Some(game.clone()),
            Change::FinishSaved(..) => Some(None),
            _ => None,
        });
        let (saved, track) = match unwritten {
            Some(saved) => (saved, None),
            None => self.claim_seat(player).unzip(),
        };
        PlayerData {
            settings: self.settings.of(player.id),
            saved,
            track: track.unwrap_or_default(),
        }
    }

    /// Returns the seat's saved game with its track, and completes the endings that a kill cut off.
    fn claim_seat(&mut self, player: &Player) -> Option<(StoredGame, Track)> {
        self.seats.remove(&player.id);
        let mut folder =
            Folder::open_to_read(&self.folder, Access::Mend, &mut self.notices).ok()??;
        let home = folder.home(player.id);
        // On failure, the replaced games stay on disk until the next start.
        let _ = seats::end_replaced_games(&mut folder, &home);
        let unfiled = replays::unfiled(&mut folder, &home);
        let (seat, saved) = Seat::with_game(&mut folder, &home).unzip();
        let seat = seat.or_else(|| home.0.is_dir().then(|| Seat::empty(&home).ok())?);
        let track_file = saved.as_ref().map(|game| home.game(Shelf::Tracks, game.id));
        let track = track_file.and_then(|file| folder.read(&file, RecordKind::Track));
        drop(folder);
        self.seats.extend(seat.map(|seat| (player.id, seat)));
        self.queue_unfiled_games(player, unfiled);
        // The first release kept an ended game in the save until it was in the history.
        let saved = saved?;
        let Some(summary) = saved.judged() else { return Some((saved, track.unwrap_or_default())) };
        self.push(player.clone(), Change::FinishSaved(saved, summary));
        None
    }

    /// These games ended, but the program was killed before they reached the history.
    fn queue_unfiled_games(&mut self, player: &Player, games: Vec<StoredGame>) {
        for game in games {
            let change = game.judged().map(|summary| Change::AddToHistory(game, summary));
            self.waiting.extend(change.map(|change| (player.clone(), change)));
        }
    }

    /// Tells whether everything is written. If not, a notice says why.
    pub fn flush(&mut self) -> bool {
        let mut trouble = self.write_changes().err();
        // After a lock that is held, the settings would only wait for it a second time.
        let is_unwritable = matches!(trouble, Some(Notice::Unwritable { .. }));
        if self.settings != self.stored_settings && !is_unwritable {
            match self.settings.save(&self.stored_settings, &self.folder, &mut self.notices) {
                Ok(()) => self.stored_settings.clone_from(&self.settings),
                Err(error) => trouble = trouble.or(Some(Notice::unwritable(&self.folder, &error))),
            }
        }
        self.notices.extend(trouble);
        self.is_clear()
    }

    fn write_changes(&mut self) -> Result<(), Notice> {
        // Each is taken out first, so that one that panics does not hold up the others for ever.
        while let Some((player, change)) = self.waiting.pop_front() {
            if let Err(notice) = self.write_change(&player, &change) {
                self.waiting.push_front((player, change));
                return Err(notice);
            }
        }
        Ok(())
    }

    fn write_change(&mut self, player: &Player, change: &Change) -> Result<(), Notice> {
        // The folder is entered anew for each change, so that another window gets its turn.
        let mut folder = Folder::open_to_write(&self.folder, &mut self.notices)?;
        let is_here = self.current_player == Some(player.id);
        perform(&mut folder, &mut self.seats, player, is_here, change)
            .map_err(|error| Notice::unwritable(&self.folder, &error))
    }

    /// Moves a player with all their games to the trash, unless they are playing in another window.
    pub fn remove(&mut self, player: &Player) -> Result<(), Notice> {
        let folder = Folder::open_to_write(&self.folder, &mut self.notices)?;
        let home = folder.home(player.id);
        // Our own seat is no hindrance, and on Windows an open file would keep the folder in place.
        let own = self.seats.remove(&player.id).map(|seat| seat.files);
        let removed = match Seat::is_any_taken(&home) {
            true => Err(Notice::Playing { name: player.name.to_string() }),
            false => trash::remove_player(&folder, player.id, &player.name)
                .map_err(|error| Notice::unwritable(&self.folder, &error)),
        };
        match removed {
            Ok(()) => self.waiting.retain(|(owner, _)| owner.id != player.id),
            Err(_) => self.seats.extend(own.and_then(Seat::claim).map(|seat| (player.id, seat))),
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
    seats: &mut HashMap<PlayerId, Seat>,
    player: &Player,
    is_here: bool,
    change: &Change,
) -> io::Result<()> {
    let (id, mut profile) = profiles::find_or_create(folder, player)?;
    let home = folder.home(id);
    let needs_a_seat = matches!(change, Change::Save(Some(_)) | Change::KeepReplaced(Some(_)));
    if !seats.contains_key(&id) && (is_here || needs_a_seat) {
        seats.insert(id, Seat::empty(&home)?);
    }
    let seat = seats.get(&id).map(|seat| &seat.files);
    let (save, replaced) = seat.map(|files| (&files.save, &files.replaced)).unzip();
    let put = |file: Option<&PathBuf>, game: Option<&StoredGame>| match (file, game) {
        (Some(file), Some(game)) => folder.write(file, RecordKind::Game, game),
        (Some(file), None) => files::remove(file),
        (None, _) => Ok(()),
    };
    match change {
        Change::Create => Ok(()),
        Change::Rename => {
            (profile.name, profile.is_name_confirmed) = (player.name.clone(), Some(true));
            profiles::write(folder, &home, &profile)
        }
        Change::Claim(claims) => profiles::claim(folder, id, claims),
        Change::Reset(origins) => trash::remove_games(folder, id, profile, *origins),
        Change::Save(game) => put(save, game.as_ref()),
        Change::KeepReplaced(game) => put(replaced, game.as_ref()),
        Change::FinishSaved(game, summary) => {
            add_to_history(folder, &home, profile, game, summary)?;
            put(save, None)
        }
        Change::AddToHistory(game, summary) => {
            add_to_history(folder, &home, profile, game, summary)
        }
        Change::Track(game, track) => replays::write_track(folder, &home, *game, track),
        Change::Seen(line) => seen::append(&home, &folder.key, &[*line]),
        Change::Drill(change) => drills::change_deck(folder, &home, change),
    }
}

/// The ended game is synced, is appended to the history, and moves to the replays. After a crash
/// its file shows what is left to do; a line appended twice is read once.
fn add_to_history(
    folder: &Folder,
    home: &PlayerFolder,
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
    folder.write(&ended, RecordKind::Game, game)?;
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
