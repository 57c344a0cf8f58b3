//! What can be worked out from games: values in, values out.

mod metrics;
mod replay;
mod scores;
mod statistics;
mod summary;
mod trends;

#[cfg(test)]
pub mod tests;

pub use metrics::{Course, Metrics};
pub use replay::Replay;
pub use scores::{Standing, TOP, top_scores};
pub use statistics::{Statistics, categories};
pub use summary::{Category, Id, Outcome, Summary, duration, seconds};
pub use trends::{RECENT_WINDOW, Series, recent_win_rate, winning_times};
