//! The one place that answers "could the player have seen these mines?".
//!
//! Every way of revealing a layout or a position is reported here as a [`Sighting`], and what
//! other windows have shown comes from the log on disk. After each of its turns the table asks
//! about the game in play and the one that can be taken back.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hasher;

use engine::analysis::{GameId, shows_game};
use engine::generate::daily;
use engine::rules::{Game, Layout, Origin, Recipe, Record, Sketch};
use siphasher::sip::SipHasher13;

use crate::store::Seen;

/// So many of the latest positions on the analysis board are held against a game that comes back.
const POSITIONS_KEPT: usize = 64;

/// Something that has been put before the player's eyes.
pub enum Sighting {
    Mines {
        board: Fingerprint,
        /// Whether it may be a daily board, which any window can deal again.
        may_be_daily: bool,
        /// The game that is uncovering it. Without one, all the mines were shown.
        played_by: Option<GameId>,
    },
    /// A position on the analysis board.
    Position(Sketch),
}

impl Sighting {
    /// All the mines of a game, if it has any yet.
    pub fn mines_of(record: &Record) -> Option<Self> {
        Self::of(record, None)
    }

    pub(super) fn of(record: &Record, played_by: Option<GameId>) -> Option<Self> {
        let may_be_daily = record.origin != Origin::Fresh && daily::level(record.board).is_some();
        Some(Self::Mines { board: Fingerprint::of(record)?, may_be_daily, played_by })
    }
}

/// What tells one dealt board from all others.
pub struct Fingerprint {
    layout: u64,
    /// The recipe stays the same when a guess moves the mines, which changes the layout.
    recipe: Option<Recipe>,
}

impl Fingerprint {
    fn of(record: &Record) -> Option<Self> {
        Some(Self { layout: hash(record.layout.as_ref()?), recipe: record.recipe })
    }
}

/// The log on disk has these numbers, so they must be the same in every release.
fn hash(layout: &Layout) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(layout.rows().join("/").as_bytes());
    hasher.finish()
}

/// How much of a game's board the player could know, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exposure {
    Secret,
    /// The game had help, or its mines were shown.
    Shown,
    /// Another game has been played on this board.
    Played,
}

/// Which positions of the analysis board a game is compared with.
#[derive(Clone, Copy)]
pub enum Positions {
    Latest,
    Recent,
}

#[derive(Default)]
pub struct Secrecy {
    /// By layout, the games that were played on it, and `None` if it was shown.
    layouts: HashMap<u64, HashSet<Option<GameId>>>,
    /// By the seed of its recipe, the games that were played on a board, and `None` if it was shown.
    seeds: HashMap<u64, HashSet<Option<GameId>>>,
    helped: HashSet<GameId>,
    positions: VecDeque<Sketch>,
}

impl Secrecy {
    /// Takes note, and returns what other windows and later runs must be told.
    pub fn see(&mut self, sighting: Sighting) -> Option<Seen> {
        match sighting {
            Sighting::Mines { board: Fingerprint { layout, recipe }, may_be_daily, played_by } => {
                if let Some(recipe) = recipe {
                    self.seeds.entry(recipe.seed).or_default().insert(played_by);
                }
                let is_news = self.layouts.entry(layout).or_default().insert(played_by);
                let seen =
                    played_by.map_or(Seen::Shown { layout }, |game| Seen::Played { layout, game });
                (is_news && may_be_daily).then_some(seen)
            }
            Sighting::Position(position) if self.positions.back() == Some(&position) => None,
            Sighting::Position(position) => {
                if self.positions.len() == POSITIONS_KEPT {
                    self.positions.pop_front();
                }
                self.positions.push_back(position);
                None
            }
        }
    }

    /// Takes note of a line of the log, and tells whether it was news.
    pub fn learn(&mut self, seen: Seen) -> bool {
        match seen {
            Seen::Shown { layout } => self.layouts.entry(layout).or_default().insert(None),
            Seen::Played { layout, game } => {
                self.layouts.entry(layout).or_default().insert(Some(game))
            }
            Seen::Helped { game } => self.helped.insert(game),
        }
    }

    /// Each player has their own first try at a daily board, but all have seen this screen.
    pub fn change_player(&mut self) {
        *self = Self { positions: std::mem::take(&mut self.positions), ..Self::default() };
    }

    /// How much of this game's mines the player could have seen other than by playing it.
    pub fn exposure(&self, id: GameId, record: &Record) -> Exposure {
        let helped = if self.helped.contains(&id) { Exposure::Shown } else { Exposure::Secret };
        // Most players never reveal a board, and then none is hashed.
        let Some(board) = (!self.layouts.is_empty()).then(|| Fingerprint::of(record)).flatten()
        else {
            return helped;
        };
        let by_seed = board.recipe.and_then(|recipe| self.seeds.get(&recipe.seed));
        let sightings = self.layouts.get(&board.layout).into_iter().chain(by_seed).flatten();
        let exposures = sightings.map(|&played_by| match played_by {
            None => Exposure::Shown,
            Some(game) if game == id => Exposure::Secret,
            Some(_) => Exposure::Played,
        });
        exposures.fold(helped, Exposure::max)
    }

    pub fn latest_position(&self) -> Option<&Sketch> {
        self.positions.back()
    }

    pub fn has_positions(&self) -> bool {
        !self.positions.is_empty()
    }

    /// Whether the analysis board has held this game.
    pub fn has_analysed(&self, game: &Game, among: Positions) -> bool {
        let count = match among {
            Positions::Latest => 1,
            Positions::Recent => POSITIONS_KEPT,
        };
        self.positions.iter().rev().take(count).any(|it| shows_game(it, game))
    }
}
