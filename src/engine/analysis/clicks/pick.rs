//! Picking a board that passes a filter, among ordinary deals.
//!
//! Whole boards are dealt from a series of seeds, and no mine is moved, so the one that passes has
//! an ordinary code. The tests run from the cheapest: 3BV, then ZiNi, then the fewest clicks.

use std::ops::RangeInclusive;

use super::Plan;
use super::greedy::{self, Variant};
use super::terrain::{PlaceKind, Terrain};
use crate::generate::{self, Dealt};
use crate::rules::{Board, BoardFilter, Deal, Dice, Recipe};

/// This keeps the seeds of a search apart from those of a series of boards.
const PICKS: u64 = 1 << 61;
/// The work for one board, in the solver's steps. It is counted, so that every machine agrees.
const STEPS: u64 = 3_000_000_000;
/// Any plan that beats plain clicks opens a cell, sets a flag and chords.
const LEAST_CLICKS_WITH_A_CHORD: u32 = 3;

/// A board, and the ordinary recipe that deals it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picked {
    pub recipe: Recipe,
    pub dealt: Dealt,
    /// How many boards were dealt, this one included.
    pub deals: u64,
}

/// Why no board was picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmet {
    #[error("no board of this size and number of mines has a 3BV above {most}")]
    BbbvTooHigh { most: u32 },
    #[error("that efficiency takes a 3BV of at least {least}")]
    BbbvTooLow { least: u32 },
    #[error("none of {deals} boards passed the filter")]
    TooRare { deals: u64 },
    #[error("no board that needs no guess was found within the budget")]
    NeedsGuesses,
}

impl Unmet {
    /// Returns the reason, if it is plain without a search that no such board exists.
    pub fn at_once(board: Board, filter: BoardFilter) -> Option<Self> {
        let safe = (board.size().area() - board.mines()) as u32;
        // Each unit is or borders a number. A mine has eight, and a number borders two openings.
        let most = safe.min(16 * board.mines() as u32);
        let least = match filter.efficiency() {
            Some(percent @ 101..) => (percent * LEAST_CLICKS_WITH_A_CHORD).div_ceil(100),
            _ => 1,
        };
        let allowed = filter.allowed_bbbv();
        if *allowed.start() > most {
            Some(Self::BbbvTooHigh { most })
        } else {
            (most.min(*allowed.end()) < least).then_some(Self::BbbvTooLow { least })
        }
    }
}

/// Returns the first board to pass, of those that `like` deals with the seeds that follow from its
/// own. `is_wanted` is asked before each deal, and ends the search by saying no.
pub fn pick(
    like: &Recipe,
    filter: BoardFilter,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Picked, Unmet> {
    pick_within(like, filter, STEPS, is_wanted)
}

pub(super) fn pick_within(
    like: &Recipe,
    filter: BoardFilter,
    steps: u64,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Picked, Unmet> {
    if let Some(reason) = Unmet::at_once(like.board, filter) {
        return Err(reason);
    }
    let (mut seeds, costs) = (Dice::seeded(like.seed, PICKS), Costs::of(like.board));
    let (mut spent, mut deals) = (0, 0);
    while spent < steps && is_wanted() {
        let recipe = Recipe { seed: seeds.any(), ..*like };
        let (dealt, solving) = generate::deal_counting(&recipe, is_wanted);
        let dealt = dealt.map_err(|_| Unmet::NeedsGuesses)?;
        spent += costs.deal + solving;
        deals += 1;
        let terrain = Terrain::new(&dealt.layout);
        let bbbv = bbbv(&terrain);
        if !filter.allowed_bbbv().contains(&bbbv) {
            continue;
        }
        let allowed = filter.allowed_clicks(bbbv);
        // Any plan is a bound on the fewest clicks, so the search is needed only for a near miss.
        let mut clicks = bbbv;
        if clicks > allowed {
            spent += costs.zini;
            clicks = greedy::moves(&terrain, Variant::Knowing).len() as u32;
        }
        if is_a_near_miss(clicks, allowed) {
            spent += costs.plan;
            clicks = Plan::quick(&terrain).moves.len() as u32;
        }
        if clicks <= allowed {
            return Ok(Picked { recipe, dealt, deals });
        }
    }
    Err(Unmet::TooRare { deals })
}

/// The best plan saves about 4% of ZiNi's clicks. Where it would have to save more, dealing again
/// finds a board sooner than searching would.
fn is_a_near_miss(zini: u32, allowed: u32) -> bool {
    (allowed + 1..=allowed + 1 + allowed / 25).contains(&zini)
}

fn bbbv(terrain: &Terrain) -> u32 {
    let lone = terrain.kinds.iter().filter(|&&kind| kind == PlaceKind::Lone).count();
    (lone + terrain.openings.len()) as u32
}

/// About what each test takes on a board, in the solver's steps.
struct Costs {
    deal: u64,
    zini: u64,
    plan: u64,
}

impl Costs {
    fn of(board: Board) -> Self {
        let area = board.size().area() as u64;
        Self { deal: 200 + 10 * area, zini: 24 * area, plan: (20 * area * area).min(6000 * area) }
    }
}

/// Returns the 3BV of nine in ten boards, estimated from a few deals. A board that is too large for
/// that to be quick has none.
pub fn common_bbbv(board: Board) -> Option<RangeInclusive<u32>> {
    const DEALS: usize = 200;
    const MOST_CELLS: usize = 1000;
    (board.size().area() <= MOST_CELLS).then(|| {
        let (start, mut dice) = (board.size().centre(), Dice::seeded(0, PICKS));
        let deal = |_| bbbv(&Terrain::new(&Deal::Classic.lay(board, start, &mut dice)));
        let mut all: [u32; DEALS] = std::array::from_fn(deal);
        all.sort_unstable();
        all[DEALS / 20]..=all[DEALS - 1 - DEALS / 20]
    })
}
