//! Looking for damage in a player's files, and rebuilding the history from the replays.

use std::{fs, io};

use engine::analysis::{GameId, PlayerId, Summary};
use rustc_hash::FxHashSet;
use serde::de::IgnoredAny;

use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::lines::{self, Lines};
use crate::store::disk::paths::{PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;
use crate::store::disk::{damage, files};
use crate::store::players::profiles::{self, Profile};
use crate::store::{Notice, StoredGame, history};

/// Each player's latest replays are checked for damage; all of them would take too long.
const REPLAYS_CHECKED: usize = 100;

/// `lines` is the whole history, of `length` bytes, and gains the games that only `replays` has.
pub fn inspect(
    unlocked: &mut Folder,
    (player, profile): (PlayerId, &Profile),
    length: u64,
    replays: &[GameId],
    lines: &mut Lines<Summary>,
    may_mend: bool,
) {
    let home = unlocked.home(player);
    let mut lacking: FxHashSet<GameId> = replays.iter().copied().collect();
    for game in &lines.records {
        lacking.remove(&game.id);
    }
    let unlisted = replays.iter().filter(|id| !lines.is_untouchable && lacking.contains(id));
    let (mut found, mut suspects) = (Vec::new(), Vec::new());
    for &id in unlisted {
        match unlocked.find::<StoredGame>(&home.game(Shelf::Replays, id), RecordKind::Game) {
            damage::Found::Good(game) => found.extend(game.judged()),
            _ => suspects.push(id),
        }
    }
    found.sort_by_key(|game| game.ended);
    let is_cut = length < profile.history_bytes;
    let is_damaged = !lines.is_untouchable && (lines.is_damaged || is_cut || !found.is_empty());
    history::merge_by_date(&mut lines.records, found.clone());
    suspects.extend(lines.records.iter().rev().take(REPLAYS_CHECKED).map(|game| game.id));

    let (path, mut notices) = (unlocked.path.clone(), Vec::new());
    let locked =
        may_mend.then(|| Folder::open_to_read(&path, Access::Mend, &mut notices).ok()?).flatten();
    match locked.filter(|folder| folder.may_mend) {
        Some(mut folder) => {
            if is_damaged && let Err(error) = rebuild(&mut folder, player, profile, found) {
                folder.notices.push(Notice::unwritable(&path, &error));
            }
            check_files(&mut folder, &home, &suspects);
            drop(folder);
            let played = [Shelf::Ended, Shelf::Replays, Shelf::Tracks];
            for place in played.map(|shelf| home.shelf(shelf)).iter().chain([&home.0]) {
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

fn check_files(folder: &mut Folder, home: &PlayerFolder, games: &[GameId]) {
    let replays = games.iter().map(|&game| home.game(Shelf::Replays, game));
    for path in home.seats().map(|files| files.save).chain(replays) {
        folder.read::<StoredGame>(&path, RecordKind::Game);
    }
    for &game in games {
        folder.read::<IgnoredAny>(&home.game(Shelf::Tracks, game), RecordKind::Track);
    }
}

/// Writes the history anew from its good lines and the games `found`, and keeps what it was.
fn rebuild(
    folder: &mut Folder,
    player: PlayerId,
    seen: &Profile,
    found: Vec<Summary>,
) -> io::Result<()> {
    // Another window may have rebuilt or reset it since.
    let profile = profiles::read(folder, player).filter(|profile| profile.resets == seen.resets);
    let (Some(profile), home) = (profile, folder.home(player)) else { return Ok(()) };
    let (count, mut games) = (found.len(), Vec::new());
    for file in home.histories() {
        let lines = history::read(&file, &folder.key, 0, u64::MAX)?;
        history::merge_by_date(&mut games, lines.records);
        if lines::length(&file) > 0 {
            let kept = damage::name_for_damaged(&file);
            fs::copy(&file, &kept)?;
            folder.notices.extend(lines.is_damaged.then_some(Notice::SetAside { file, kept }));
        }
    }
    history::merge_by_date(&mut games, found);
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
