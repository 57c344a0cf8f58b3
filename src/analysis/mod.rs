//! What can be worked out from games: values in, values out.

mod scores;
mod statistics;
mod summary;
mod trends;

#[cfg(test)]
pub mod tests;

pub use scores::{Standing, TOP, top_scores};
pub use statistics::{Statistics, categories};
pub use summary::{Category, Id, Outcome, Summary, duration, seconds};
pub use trends::{RECENT_WINDOW, Series, recent_win_rate, winning_times};
