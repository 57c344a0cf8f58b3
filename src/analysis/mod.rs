//! What can be worked out from games: values in, values out.

mod calendar;
mod clicks;
mod deck;
mod judge;
mod lessons;
mod metrics;
mod puzzle;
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
pub use judge::{Finding, Moment, Pattern, Verdict};
pub use lessons::LESSONS;
pub use metrics::{Course, Metrics};
pub use puzzle::{Position, Puzzle};
pub use replay::{Mode, Replay, Source};
pub use review::Review;
pub use scores::{Standing, TOP, top_scores};
pub use statistics::{Losses, Statistics, categories};
pub use summary::{Category, Id, Outcome, Summary, duration, seconds};
pub use trends::{RECENT_WINDOW, Series, recent_win_rate, winning_times};
