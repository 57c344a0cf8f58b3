//! What is said of milestones.

use engine::analysis::{Category, Goal, Milestone, Progress, seconds};
use markup::{Metal, MilestoneWords, Symbol};
use slint::SharedString;

use super::Wording;
use crate::dates::local_time;

pub fn title(wording: &Wording, milestone: Milestone) -> SharedString {
    let say = wording.global::<MilestoneWords>();
    let name = |level| wording.category(Some(Category::classic(level)));
    match milestone {
        Milestone::FirstWin(level) => say.invoke_first_win(name(level)),
        Milestone::Time { level, seconds } => say.invoke_time(name(level), seconds as i32),
        Milestone::NoFlags(level) => say.invoke_no_flags(name(level)),
        Milestone::Wins(wins) => say.invoke_wins(wins as i32),
        Milestone::WinsInARow(wins) => say.invoke_wins_in_a_row(wins as i32),
        Milestone::FirstDaily => say.get_first_daily(),
        Milestone::DaysInARow(days) => say.invoke_days_in_a_row(days as i32),
    }
}

/// Says what is left to do for a milestone, and names it.
pub fn remaining(wording: &Wording, Goal { milestone, progress }: Goal) -> SharedString {
    let say = wording.global::<MilestoneWords>();
    match progress {
        Progress::Count { reached, needed } => {
            let (more, needed) = (needed.saturating_sub(reached) as i32, needed as i32);
            match milestone {
                Milestone::WinsInARow(_) => say.invoke_wins_to_streak(more, needed),
                Milestone::DaysInARow(_) => say.invoke_days_to_streak(more, needed),
                _ => say.invoke_wins_to(more, needed),
            }
        }
        Progress::Time { best_ms, limit_ms } => {
            say.invoke_seconds_to(gap(best_ms, limit_ms).into(), title(wording, milestone))
        }
        Progress::Open | Progress::Earned { .. } => say.invoke_next(title(wording, milestone)),
    }
}

/// Gives the date of an earned milestone, or how far the player has come.
pub fn progress(wording: &Wording, progress: Progress) -> SharedString {
    let say = wording.global::<MilestoneWords>();
    match progress {
        Progress::Earned { ended, .. } => local_time(ended, "%F").into(),
        Progress::Count { reached, needed } => say.invoke_count(reached as i32, needed as i32),
        Progress::Time { best_ms, .. } => say.invoke_best(seconds(best_ms).into()),
        Progress::Open => SharedString::new(),
    }
}

pub fn metal(milestone: Milestone) -> Metal {
    [Metal::Bronze, Metal::Silver, Metal::Gold][milestone.step()]
}

pub fn symbol(milestone: Milestone) -> Symbol {
    match milestone {
        Milestone::FirstWin(_) => Symbol::Star,
        Milestone::Time { .. } => Symbol::Clock,
        Milestone::NoFlags(_) => Symbol::Flag,
        Milestone::Wins(_) => Symbol::Cup,
        Milestone::WinsInARow(_) => Symbol::Flame,
        Milestone::FirstDaily | Milestone::DaysInARow(_) => Symbol::Calendar,
    }
}

/// Writes the fewest tenths of a second that would bring a time under its limit.
fn gap(best_ms: u32, limit_ms: u32) -> String {
    let tenths = best_ms.saturating_sub(limit_ms) / 100 + 1;
    format!("{}.{}", tenths / 10, tenths % 10)
}

#[test]
fn the_gap_to_a_time_is_enough_to_beat_it() {
    assert_eq!([30_000, 30_099, 42_350].map(|best| gap(best, 30_000)), ["0.1", "0.1", "12.4"]);
}
