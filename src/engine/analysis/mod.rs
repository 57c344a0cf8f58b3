//! What can be worked out from games: values in, values out.
//!
//! `game` measures and reviews one game, and `history` adds up many. `positions` studies a position
//! without a game, `puzzles` makes drills, and `clicks` finds the fewest clicks for a layout.

mod clicks;
mod course;
mod game;
mod history;
mod id;
mod ladder;
mod lesson;
mod positions;
mod puzzles;

#[cfg(test)]
mod tests;

pub use crate::solver::Pattern;
pub use clicks::{Click, ClickKind, ClickMap, Spot, judged_clicks};
pub use clicks::{Picked, Unmet, common_bbbv, pick};
pub use clicks::{Plan, Waste, WasteKind, human_zini, wasted_clicks, zini};
pub use course::teaching;
pub use course::{CHAPTERS, Chapter, LAST_LEVEL, Station};
pub use game::gap::Gap;
pub use game::judge::{Finding, Moment, Verdict};
pub use game::metrics::{Metrics, RunningMetrics};
pub use game::pace::{Ghost, Pace, RaceResult};
pub(crate) use game::replay::PROGRAM;
pub use game::replay::{Comforts, Mode, Replay, Source};
pub use game::review::Review;
pub use history::calendar::{Badge, Calendar, DailyMark, MonthProgress};
pub use history::digest::Digest;
pub use history::filter::{Filter, GameKind, Origins, Sorting};
pub use history::form::{AVERAGED_WINS, DayTally, FormBook, RecentForm};
pub use history::milestones::{Goal, Milestone, Milestones, Progress};
pub use history::records::{Bests, Measure, NewRecords, Records, levels};
pub use history::report::{LEAST_GUESSES, LEAST_LOSSES, LossCause, LossReport, Trend};
pub use history::scores::{Standing, TOP, TopScore, top_scores};
pub use history::statistics::{Statistics, categories};
pub use history::summary::{
    Category, Handling, Outcome, QUICK_RESTART_MS, Style, Summary, duration, percent_done, seconds,
};
pub use history::trends::{MovingAverage, RECENT_WINDOW, best_so_far, recent_win_rate};
pub use id::{GameId, PlayerId};
pub use ladder::{
    Claim, Climb, ClimbChange, LevelPlay, LevelSave, PENCILS, PencilMarks, SLIPS_FOR_TWO_STARS,
};
pub use lesson::Lesson;
pub use positions::likeness::shows_game;
pub use positions::study::{Study, game_from};
pub use puzzles::{
    Accuracy, Crowding, Deck, DeckChange, Deed, GAMES_SEARCHED, LESSON_LENGTH, OwnPosition,
    Position, Puzzle, PuzzleRequest, PuzzleStanding, Score, Task, Theme, TwoLayouts, own_positions,
};

/// The points of a chart, each as x and y.
pub type Series = Vec<(f64, f64)>;
