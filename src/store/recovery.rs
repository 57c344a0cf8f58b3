//! Looking for damage in a player's files, and rebuilding the history from the replays.

use std::{fs, io};

use engine::analysis::{Id, Summary};
use rustc_hash::FxHashSet;
use serde::de::IgnoredAny;

use super::backup::{self, trash};
use super::folder::{Access, Folder};
use super::lines::{self, Lines};
use super::paths::{Home, KEYS, Shelf};
use super::profiles::{self, Profile};
use super::seal::Kind;
use super::{Notice, StoredGame, damage, dates, files, history};

/// Each player's latest replays are checked for damage; all of them would take too long.
const REPLAYS_CHECKED: usize = 100;

/// `lines` is the whole history, of `length` bytes, and gains the games that only `replays` has.
pub fn inspect(
    unlocked: &mut Folder,
    (player, profile): (Id, &Profile),
    length: u64,
    replays: &[Id],
    lines: &mut Lines<Summary>,
    may_mend: bool,
) {
    let home = unlocked.home(player);
    let mut lacking: FxHashSet<Id> = replays.iter().copied().collect();
    lines.games.iter().for_each(|game| _ = lacking.remove(&game.id));
    let unlisted = replays.iter().filter(|id| !lines.is_untouchable && lacking.contains(id));
    let (mut found, mut suspects) = (Vec::new(), Vec::new());
    for &id in unlisted {
        match unlocked.find::<StoredGame>(&home.game(Shelf::Replays, id), Kind::Game) {
            damage::Found::Good(game) => found.extend(game.judged()),
            _ => suspects.push(id),
        }
    }
    found.sort_by_key(|game| game.ended);
    let is_cut = length < profile.history_bytes;
    let is_damaged = !lines.is_untouchable && (lines.is_damaged || is_cut || !found.is_empty());
    history::merge(&mut lines.games, found.clone());
    suspects.extend(lines.games.iter().rev().take(REPLAYS_CHECKED).map(|game| game.id));

    let (path, mut notices) = (unlocked.path.clone(), Vec::new());
    let locked = may_mend.then(|| Folder::visit(&path, Access::Mend, &mut notices).ok()?).flatten();
    match locked.filter(|folder| folder.may_mend) {
        Some(mut folder) => {
            if is_damaged && let Err(error) = rebuild(&mut folder, player, profile, found) {
                folder.notices.push(Notice::unwritable(&path, &error));
            }
            check_files(&mut folder, &home, &suspects);
            drop(folder);
            for place in Shelf::ALL.map(|shelf| home.shelf(shelf)).iter().chain([&home.0]) {
                files::remove_drafts(place);
            }
        }
        None => {
            unlocked.notices.extend(is_damaged.then(|| Notice::Damaged { file: home.history() }));
            check_files(unlocked, &home, &suspects);
        }
    }
    unlocked.notices.append(&mut notices);
}

/// Clears away what kills have left beside the players, and what has been in the trash long enough.
pub fn tidy(folder: &Folder) {
    files::remove_drafts(&folder.path);
    files::remove_drafts(&folder.path.join(KEYS));
    backup::remove_leftovers(&folder.path);
    trash::empty(folder, dates::now());
}

fn check_files(folder: &mut Folder, home: &Home, games: &[Id]) {
    let replays = games.iter().map(|&game| home.game(Shelf::Replays, game));
    for path in home.seats().map(|files| files.save).chain(replays) {
        folder.read::<StoredGame>(&path, Kind::Game);
    }
    for &game in games {
        folder.read::<IgnoredAny>(&home.game(Shelf::Tracks, game), Kind::Track);
    }
}

/// Writes the history anew from its good lines and the games `found`, and keeps what it was.
fn rebuild(folder: &mut Folder, player: Id, seen: &Profile, found: Vec<Summary>) -> io::Result<()> {
    // Another window may have rebuilt or reset it since.
    let profile = profiles::read(folder, player).filter(|profile| profile.resets == seen.resets);
    let (Some(profile), home) = (profile, folder.home(player)) else { return Ok(()) };
    let (count, mut games) = (found.len(), Vec::new());
    for file in home.histories() {
        let lines = history::read(&file, &folder.key, 0, u64::MAX)?;
        history::merge(&mut games, lines.games);
        if lines::length(&file) > 0 {
            let kept = damage::keeping_name(&file);
            fs::copy(&file, &kept)?;
            folder.notices.extend(lines.is_damaged.then_some(Notice::SetAside { file, kept }));
        }
    }
    history::merge(&mut games, found);
    let (file, length) = (home.history(), history::rewrite(&home, &folder.key, &games)?);

    folder
        .notices
        .extend((count > 0).then(|| Notice::Rebuilt { file: file.clone(), games: count }));
    // No line is this short, and none shrinks by being sealed again.
    const LESS_THAN_A_LINE: u64 = 100;
    if length + LESS_THAN_A_LINE < seen.history_bytes {
        folder.notices.push(Notice::CutShort { file });
    }
    profiles::write(folder, &home, &profile.renewed(length))
}
