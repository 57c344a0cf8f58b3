//! The histories of earlier releases do not say how far a lost or abandoned game got. That is taken
//! from the replays, and kept in a file that can be made again, so damage to it is passed over.

use engine::analysis::{GameId, Summary};
use rustc_hash::FxHashMap;

use crate::store::StoredGame;
use crate::store::disk::damage::Found;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::lines;
use crate::store::disk::paths::{PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;

/// A line has this many games at most, which keeps it below [`lines::MOST_LINE`].
const BATCH: usize = 1000;

/// Games, each with its solved 3BV.
type Line = Vec<(GameId, u32)>;

/// Gives their solved 3BV to the `games` that lack it. `replays` must be in order of id.
pub fn fill_in(
    unlocked: &Folder,
    home: &PlayerFolder,
    games: &mut [Summary],
    replays: &[GameId],
    may_keep: bool,
) {
    let lacks =
        |game: &Summary| game.bbbv_solved().is_none() && replays.binary_search(&game.id).is_ok();
    if !games.iter().any(lacks) {
        return;
    }
    let kept =
        lines::read::<Line>(&home.solved(), &unlocked.key, RecordKind::Solved, (0, u64::MAX));
    let may_keep = may_keep && kept.as_ref().is_ok_and(|kept| !kept.is_untouchable);
    let known: FxHashMap<_, _> = kept.unwrap_or_default().records.into_iter().flatten().collect();
    let mut unknown = Vec::new();
    for game in games.iter_mut().filter(|game| lacks(game)) {
        game.solved = known.get(&game.id).copied();
        if game.solved.is_none() {
            unknown.push(game);
        }
    }
    // Each batch is kept as it is done, so a start that is cut short loses little work.
    for batch in unknown.chunks_mut(BATCH) {
        for game in batch.iter_mut() {
            game.solved = measure(unlocked, home, game.id);
        }
        let line: Line = batch.iter().filter_map(|game| Some((game.id, game.solved?))).collect();
        if may_keep && !line.is_empty() {
            keep(unlocked, home, line);
        }
    }
}

fn measure(folder: &Folder, home: &PlayerFolder, game: GameId) -> Option<u32> {
    match folder.find::<StoredGame>(&home.game(Shelf::Replays, game), RecordKind::Game) {
        Found::Good(stored) => stored.summary()?.bbbv_solved(),
        _ => None,
    }
}

fn keep(unlocked: &Folder, home: &PlayerFolder, line: Line) {
    if let Ok(Some(locked)) = Folder::open_to_read(&unlocked.path, Access::Mend, &mut Vec::new())
        && locked.may_mend
        // A window may have deleted the games meanwhile.
        && line.first().is_some_and(|&(game, _)| home.game(Shelf::Replays, game).exists())
        && let Ok(sealed) = locked.key.seal(RecordKind::Solved, &line)
    {
        // Without it the next start only takes longer.
        let _ = lines::append(&home.solved(), sealed);
    }
}
