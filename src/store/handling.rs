//! The first release's history says nothing of clicks. They are taken from the replays, and kept
//! in a file that can be made again.

use std::collections::HashMap;

use engine::analysis::{Handling, Id, Summary};

use super::StoredGame;
use super::damage::Found;
use super::folder::Folder;
use super::paths::{Home, Shelf};
use super::seal::Kind;

/// `replays` are in order.
pub fn fill_in(
    folder: &Folder,
    home: &Home,
    games: &mut [Summary],
    replays: &[Id],
    may_keep: bool,
) {
    let lacks = |game: &Summary| game.handling.is_none() && replays.binary_search(&game.id).is_ok();
    if !games.iter().any(lacks) {
        return;
    }
    let (mut known, may_keep) = match folder.find(&home.handling(), Kind::Handling) {
        Found::Good(known) => (known, may_keep),
        Found::Missing | Found::Damaged => (HashMap::<Id, Handling>::new(), may_keep),
        Found::Untouchable(_) => (HashMap::new(), false),
    };
    let before = known.len();
    let measure = |id| match folder.find::<StoredGame>(&home.game(Shelf::Replays, id), Kind::Game) {
        Found::Good(game) => game.summary()?.handling,
        _ => None,
    };
    for game in games.iter_mut().filter(|game| lacks(game)) {
        game.handling = known.get(&game.id).copied().or_else(|| measure(game.id));
        known.extend(game.handling.map(|handling| (game.id, handling)));
    }
    if may_keep && known.len() > before {
        // Without it the next start only takes longer.
        let _ = folder.write(&home.handling(), Kind::Handling, &known);
    }
}
