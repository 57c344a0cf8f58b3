//! The second game, which the watched one is compared with.

use engine::analysis::{Category, GameId, Metrics, PlayerId, Summary};

use super::reading::{self, Wanted};
use super::{Lens, Playback, Turn};
use crate::app::library::WantedReplay;
use crate::app::turn::Lane;
use crate::results::Results;

pub const RIVALS: Lane = Lane::latest_only("rivals");

pub struct Rival {
    /// It has no clock of its own, and follows that of the watched game.
    pub playback: Playback,
    /// A rival that the player did not choose is their best game.
    pub is_chosen: bool,
}

impl Rival {
    pub(super) fn new(mut playback: Playback, is_chosen: bool) -> Self {
        playback.lens = Lens::Compare;
        Self { playback, is_chosen }
    }
}

/// Makes a replay the rival. A failure is told only if the player chose it.
pub fn fetch(wanted: Wanted, is_chosen: bool, turn: &mut Turn) {
    reading::start(RIVALS, wanted, turn, move |viewer, read, turn| match read {
        Ok(game) => viewer.take_rival(Rival::new(game, is_chosen), turn),
        Err(refusal) if is_chosen => turn.cue(refusal),
        Err(_) => {}
    });
}

pub fn fetch_stored(game: GameId, is_chosen: bool, turn: &mut Turn) {
    let wanted = WantedReplay::new(turn.facts.player, game, turn.facts.latest);
    fetch(Wanted::Stored(Box::new(wanted)), is_chosen, turn);
}

/// The player's best win on such a board, played or imported, if that is not this very game.
pub fn best_other(game: &Playback, results: &Results, player: PlayerId) -> Option<GameId> {
    let (category, Metrics { time_ms, bbbv, .. }) =
        (Category::of(&game.replay().record), game.outcome());
    let competes = |it: &&Summary| {
        it.is_win() && it.counts_in(Some(category)) && (it.time_ms, it.bbbv) != (time_ms, bbbv)
    };
    let own = results.history(player).iter().chain(results.imported(player));
    own.filter(competes).min_by_key(|it| it.time_ms).map(|it| it.id)
}
