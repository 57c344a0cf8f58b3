//! The players' profiles, and making a player's folder.

use std::collections::HashSet;
use std::{fs, io};

use engine::analysis::PlayerId;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::store::disk::damage::{self, Found};
use crate::store::disk::folder::Folder;
use crate::store::disk::paths::{PLAYERS, PlayerFolder, Shelf, player_ids};
use crate::store::disk::seal::RecordKind;
use crate::store::disk::{files, lines};
use crate::store::{Claims, Name, Notice, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    /// How often the history was reset or rebuilt, by which other windows know to read it again.
    pub resets: u32,
    /// The history's last known length, which shows a cut between two lines.
    pub history_bytes: u64,
    /// Formats 1 and 2 lack this, so for them [`read`] settles it by looking at the name.
    pub is_name_confirmed: Option<bool>,
    #[serde(default)]
    pub claims: Claims,
    /// The ids of this player in other folders, whose backups have been merged into this one.
    #[serde(default)]
    pub other_ids: Vec<PlayerId>,
}

impl Profile {
    fn new(player: &Player) -> Self {
        Self {
            name: player.name.clone(),
            resets: 0,
            history_bytes: 0,
            is_name_confirmed: Some(player.is_name_confirmed),
            claims: player.claims.clone(),
            other_ids: Vec::new(),
        }
    }

    /// The profile for a history that has been replaced by one of this length.
    pub fn renewed(self, history_bytes: u64) -> Self {
        Self { resets: self.resets.wrapping_add(1), history_bytes, ..self }
    }

    pub fn into_player(self, id: PlayerId) -> Player {
        let is_name_confirmed = self.is_name_confirmed == Some(true);
        Player { id, name: self.name, is_name_confirmed, claims: self.claims }
    }
}

/// Every player who can be read.
pub fn all(folder: &mut Folder) -> Result<Vec<(PlayerId, Profile)>, Notice> {
    let unreadable = |error| Notice::unreadable(folder.path.join(PLAYERS), &error);
    let ids = player_ids(&folder.path).map_err(unreadable)?;
    let mut all: Vec<_> = ids.into_iter().filter_map(|id| Some((id, read(folder, id)?))).collect();
    tell_namesakes_apart(folder, &mut all);
    Ok(all)
}

/// Two folders that were copied together may each have had a player of one name.
fn tell_namesakes_apart(folder: &Folder, all: &mut [(PlayerId, Profile)]) {
    let mut taken: HashSet<String> = all.iter().map(|(_, profile)| profile.name.folded()).collect();
    let mut met = HashSet::new();
    for (id, profile) in all.iter_mut().filter(|(_, profile)| !met.insert(profile.name.folded())) {
        profile.name = profile.name.unlike(&taken);
        taken.insert(profile.name.folded());
        if folder.may_mend {
            // The next reading comes to the same name.
            let _ = write(folder, &folder.home(*id), profile);
        }
    }
}

pub fn read(folder: &mut Folder, player: PlayerId) -> Option<Profile> {
    let (home, key) = (folder.home(player), &folder.key);
    let (path, open) =
        (home.profile(), |bytes: &[u8]| key.open::<Profile>(RecordKind::Profile, bytes));
    match damage::find_with_copy(&path, open, folder.may_mend, folder.notices) {
        Found::Good(mut profile) => {
            if profile.is_name_confirmed.is_none() {
                profile.is_name_confirmed = Some(!profile.name.was_only_offered(player));
                if folder.may_mend {
                    // Written down, it holds on a computer whose account has another name.
                    let _ = write(folder, &home, &profile);
                }
            }
            return Some(profile);
        }
        Found::Untouchable(notice) => folder.notices.push(notice),
        Found::Missing if !home.0.is_dir() => {}
        _ if is_foreign(folder, &home) => folder.notices.push(Notice::Foreign { folder: home.0 }),
        // Only the name is lost; the games get one that can be changed.
        _ => {
            for file in [damage::copy_of(&path), path].iter().filter(|file| file.exists()) {
                folder.note_damage(file);
            }
            let nameless = Player::named(player, Name::made_up(player));
            let profile = Profile::new(&Player { is_name_confirmed: false, ..nameless });
            if folder.may_mend {
                let _ = write(folder, &home, &profile);
            }
            folder
                .notices
                .push(Notice::NameLost { folder: home.0, name: profile.name.to_string() });
            return Some(profile);
        }
    }
    None
}

/// Whether there are games, and none of the first opens with this folder's key.
fn is_foreign(folder: &Folder, home: &PlayerFolder) -> bool {
    let replays = home.games(Shelf::Replays).unwrap_or_default();
    let opens = |&game| {
        matches!(
            folder.find(&home.game(Shelf::Replays, game), RecordKind::Game),
            Found::Good(IgnoredAny)
        )
    };
    let history_opens = || {
        let start = lines::read::<IgnoredAny>(
            &home.history(),
            &folder.key,
            RecordKind::Result,
            (0, lines::MOST_LINE),
        );
        start.is_ok_and(|start| !start.records.is_empty())
    };
    (lines::length(&home.history()) > 0 || !replays.is_empty())
        && !history_opens()
        && !replays.iter().take(10).any(opens)
}

/// Writes the profile, and its copy unless that is a newer version's.
pub fn write(folder: &Folder, home: &PlayerFolder, profile: &Profile) -> io::Result<()> {
    for file in [damage::copy_of(&home.profile()), home.profile()] {
        if let Found::<Profile>::Good(_) | Found::Missing = folder.find(&file, RecordKind::Profile)
        {
            folder.write(&file, RecordKind::Profile, profile)?;
        }
    }
    Ok(())
}

/// Adds these answers to the player's, in place of any earlier ones.
pub fn claim(folder: &mut Folder, player: PlayerId, claims: &Claims) -> io::Result<()> {
    let Some(before) = read(folder, player) else { return Ok(()) };
    let mut profile = before.clone();
    profile.claims.update(claims);
    if profile == before { Ok(()) } else { write(folder, &folder.home(player), &profile) }
}

/// The player's id and profile on disk, made if there is none. Another window may have made a
/// player of that name first.
pub fn find_or_create(folder: &mut Folder, player: &Player) -> io::Result<(PlayerId, Profile)> {
    if let Some(profile) = read(folder, player.id) {
        return Ok((player.id, profile));
    }
    let mut known = all(folder).map_err(io::Error::other)?.into_iter();
    if let Some(namesake) = known.find(|(_, other)| other.name.folded() == player.name.folded()) {
        return Ok(namesake);
    }
    // Made under another name, so that no player's folder is ever without a profile.
    let draft = PlayerFolder(folder.path.join(PLAYERS).join(".new"));
    let profile = Profile::new(player);
    files::remove(&draft.0)?;
    fs::create_dir_all(&draft.0)?;
    write(folder, &draft, &profile)?;
    files::rename(&draft.0, &folder.home(player.id).0)?;
    Ok((player.id, profile))
}
