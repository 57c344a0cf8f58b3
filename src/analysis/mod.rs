//! What can be worked out from games: values in, values out.

mod calendar;
mod clicks;
mod deck;
mod filter;
mod judge;
mod lessons;
mod metrics;
mod pace;
mod puzzle;
mod records;
mod replay;
mod review;
mod scores;
mod statistics;
mod summary;
mod trends;

#[cfg(test)]
pub mod tests;

pub use calendar::Calendar;
pub use clicks::{Plan, Waste, WasteKind, human_zini, wasted_clicks, zini};
pub use deck::{Deck, DeckChange, GAMES_SEARCHED};
pub use filter::{Filter, Kind, Origins, Sorting};
pub use judge::{Finding, Moment, Verdict};
pub use crate::solver::Pattern;
pub use lessons::LESSONS;
pub use metrics::{Course, Metrics};
pub use pace::{Ghost, Pace};
pub use puzzle::{Position, Puzzle};
pub use records::{Measure, NewRecords, Records, levels};
pub use replay::{Mode, Replay, Source};
pub use review::Review;
pub use scores::{Standing, TOP, top_scores};
pub use statistics::{Losses, Statistics, categories};
pub use summary::{Category, Handling, Id, Outcome, Style, Summary, duration, seconds};
pub use trends::{RECENT_WINDOW, Series, best_so_far, recent_win_rate};
