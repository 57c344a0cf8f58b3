//! What is said of the daily boards.

use engine::analysis::{Badge, Category, DailyMark, seconds};
use engine::generate::daily::BOARDS;
use engine::generate::medals::Medal;
use engine::rules::Day;
use markup::{DailyStatus, DailyWords, Metal, MonthBadge};
use slint::SharedString;

use super::Wording;
use crate::app::{Dailies, DailyState};

pub fn metal(mark: DailyMark) -> Metal {
    match mark {
        DailyMark::Medal(Medal::Bronze) => Metal::Bronze,
        DailyMark::Medal(Medal::Silver) => Metal::Silver,
        DailyMark::Medal(Medal::Gold) => Metal::Gold,
        _ => Metal::None,
    }
}

pub fn status(mark: DailyMark) -> DailyStatus {
    match mark {
        DailyMark::Failed => DailyStatus::Failed,
        DailyMark::Helped => DailyStatus::Helped,
        DailyMark::Later => DailyStatus::Later,
        DailyMark::Solved => DailyStatus::Solved,
        DailyMark::Medal(Medal::Bronze) => DailyStatus::Bronze,
        DailyMark::Medal(Medal::Silver) => DailyStatus::Silver,
        DailyMark::Medal(Medal::Gold) => DailyStatus::Gold,
    }
}

pub fn badge(badge: Option<Badge>) -> MonthBadge {
    match badge {
        None => MonthBadge::None,
        Some(Badge::Full) => MonthBadge::Full,
        Some(Badge::Perfect) => MonthBadge::Perfect,
    }
}

/// Names a medal, or a lesser mark.
pub fn name(wording: &Wording, mark: DailyMark) -> SharedString {
    wording.global::<DailyWords>().invoke_status(status(mark))
}

/// The day's result for sharing. It is empty if no board was played.
pub fn copied(wording: &Wording, dailies: &Dailies, day: Day, today: Day) -> SharedString {
    let streak = if day == today { dailies.calendar().streak(today) } else { 0 };
    lines(wording, day, dailies.results(day), streak).join("\n").into()
}

pub(super) fn lines(
    wording: &Wording,
    day: Day,
    results: [DailyState; 3],
    streak: usize,
) -> Vec<String> {
    let (say, mut lines) = (wording.global::<DailyWords>(), Vec::new());
    for (result, board) in results.into_iter().zip(BOARDS) {
        let DailyState::Played { mark, time_ms } = result else { continue };
        let time = say.invoke_seconds(seconds(time_ms).into());
        let (symbol, detail) = match mark {
            DailyMark::Medal(Medal::Gold) => ("🥇", time),
            DailyMark::Medal(Medal::Silver) => ("🥈", time),
            DailyMark::Medal(Medal::Bronze) => ("🥉", time),
            DailyMark::Solved => ("✅", time),
            // The times of these games cannot be compared with those of first tries.
            DailyMark::Later => ("🔁", name(wording, mark)),
            DailyMark::Helped => ("💡", name(wording, mark)),
            DailyMark::Failed => ("💥", name(wording, mark)),
        };
        let board = wording.category(Some(Category::classic(board)));
        lines.push(format!("{symbol} {board} · {detail}"));
    }
    if !lines.is_empty() {
        lines.insert(0, say.invoke_copied_title(day.to_string().into()).into());
        if streak > 0 {
            lines.push(format!("🔥 {}", say.invoke_streak(streak as i32)));
        }
    }
    lines
}
