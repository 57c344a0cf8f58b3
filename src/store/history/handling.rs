//! The first release's history says nothing of clicks. They are taken from the replays, and kept
//! in a file that can be made again.

use std::collections::HashMap;

use engine::analysis::{GameId, Handling, Summary};

use crate::store::StoredGame;
use crate::store::disk::damage::Found;
use crate::store::disk::folder::Folder;
use crate::store::disk::paths::{PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;

/// Gives their clicks to the `games` that lack them. `replays` must be in order of id.
pub fn fill_in(
    folder: &Folder,
    home: &PlayerFolder,
    games: &mut [Summary],
    replays: &[GameId],
    may_keep: bool,
) {
    let lacks = |game: &Summary| game.handling.is_none() && replays.binary_search(&game.id).is_ok();
    if !games.iter().any(lacks) {
        return;
    }
    let (mut known, may_keep) = match folder.find(&home.handling(), RecordKind::Handling) {
        Found::Good(known) => (known, may_keep),
        Found::Missing | Found::Damaged => (HashMap::<GameId, Handling>::new(), may_keep),
        Found::Untouchable(_) => (HashMap::new(), false),
    };
    let before = known.len();
    let measure =
        |id| match folder.find::<StoredGame>(&home.game(Shelf::Replays, id), RecordKind::Game) {
            Found::Good(game) => game.summary()?.handling,
            _ => None,
        };
    for game in games.iter_mut().filter(|game| lacks(game)) {
        game.handling = known.get(&game.id).copied().or_else(|| measure(game.id));
        known.extend(game.handling.map(|handling| (game.id, handling)));
    }
    if may_keep && known.len() > before {
        // Without it the next start only takes longer.
        let _ = folder.write(&home.handling(), RecordKind::Handling, &known);
    }
}
