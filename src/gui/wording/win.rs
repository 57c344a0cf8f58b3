//! What is said of a win.

use slint::SharedString;

use super::Wording;
use crate::analysis::{Outcome, TOP, seconds};
use crate::app::Win;
use crate::gui::ui::{Victory, Wins};

pub fn figures(&Win { game, standing, form, .. }: &Win) -> Victory {
    let (best, rank) = (form.and_then(|form| form.best_ms), standing.map_or(0, |it| it.rank));
    let gap = best.map(|best| {
        format!(
            "{}{}",
            if game.time_ms < best { '−' } else { '+' },
            seconds(best.abs_diff(game.time_ms))
        )
    });
    Victory {
        time: seconds(game.time_ms).into(),
        best: best.map(seconds).unwrap_or_default().into(),
        gap: gap.unwrap_or_default().into(),
        win_rate: form
            .map(|form| format!("{:.1}%", form.win_rate * 100.0))
            .unwrap_or_default()
            .into(),
        streak: form.map_or(0, |form| form.streak as i32),
        is_practice: game.practice,
        is_helped: game.result == Outcome::Helped,
        is_daily: game.daily.is_some(),
        is_best: standing.is_some_and(|it| it.personal_best),
        rank: rank as i32,
        is_in_top_scores: (1..=TOP).contains(&rank),
    }
}

pub fn in_brief(wording: &Wording, win: &Win) -> SharedString {
    wording.global::<Wins>().invoke_in_brief(figures(win))
}
