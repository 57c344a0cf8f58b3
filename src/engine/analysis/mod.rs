//! What can be worked out from games: values in, values out.

mod account;
mod calendar;
mod clicks;
mod digest;
mod drills;
mod filter;
mod id;
mod judge;
mod likeness;
mod metrics;
mod pace;
mod records;
mod replay;
mod review;
mod scores;
mod statistics;
mod study;
mod summary;
mod trends;

#[cfg(test)]
mod tests;

pub use crate::solver::Pattern;
pub use account::{Account, LEAST_GUESSES, LEAST_LOSSES, Trend};
pub use calendar::Calendar;
pub use clicks::{Plan, Waste, WasteKind, human_zini, wasted_clicks, zini};
pub use digest::Digest;
pub use drills::{
    Deck, DeckChange, GAMES_SEARCHED, LESSON_LENGTH, Position, Puzzle, Task, Theme, Wish,
    own_positions,
};
pub use filter::{Filter, GameKind, Origins, Sorting};
pub use id::{GameId, PlayerId};
pub use judge::{Finding, Moment, Verdict};
pub use likeness::shows_game;
pub use metrics::{Course, Metrics};
pub use pace::{Ghost, Pace};
pub use records::{Measure, NewRecords, Records, levels};
pub(crate) use replay::PROGRAM;
pub use replay::{Mode, Replay, Source};
pub use review::Review;
pub use scores::{Standing, TOP, top_scores};
pub use statistics::{Statistics, categories};
pub use study::{Study, game_from};
pub use summary::{Category, Handling, Outcome, Style, Summary, duration, seconds};
pub use trends::{RECENT_WINDOW, Series, best_so_far, recent_win_rate};
