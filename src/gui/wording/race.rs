//! What is said of a race.

use engine::analysis::{RaceResult, seconds};
use engine::rules::Status;
use markup::{RaceNews, Races};
use slint::SharedString;

use super::Wording;
use crate::app::Table;

/// Says who has won, and by how much.
pub fn headline(wording: &Wording, result: RaceResult) -> SharedString {
    let say = wording.global::<Races>();
    match result {
        RaceResult::WonBy(ms) => say.invoke_won_by(seconds(ms).into()),
        RaceResult::Tied => say.get_tied(),
        RaceResult::LostBy(ms) => say.invoke_lost_by(seconds(ms).into()),
        RaceResult::Outlasted => say.get_outlasted(),
        RaceResult::HitMine => say.get_lost(),
    }
}

/// Says how the race on the table stands. The gap would give a hidden clock away.
pub fn news(wording: &Wording, table: &Table, ms: u32, hides_time: bool) -> RaceNews {
    let Some(race) = table.race() else { return RaceNews::default() };
    let (say, lead) = (wording.global::<Races>(), race.lead(ms));
    let is_ahead = lead.is_none_or(|lead| lead >= 0);
    let standing = match lead {
        None => say.get_past_ghost(),
        Some(_) if hides_time => say.invoke_lead(SharedString::new(), is_ahead),
        // A gap that small would read as 0.00.
        Some(-4..=4) => say.get_level(),
        Some(ms) => say.invoke_lead(format!("{:.2}", ms.abs() as f64 / 1000.0).into(), is_ahead),
    };
    let (text, is_ahead) = match race.ghost.result(table.game().status(), ms) {
        Some(RaceResult::HitMine) => (say.invoke_hit_mine(standing), false),
        Some(result) => (headline(wording, result), !matches!(result, RaceResult::LostBy(_))),
        None if table.game().status() == Status::Ready => (say.get_ready(), true),
        None => (standing, is_ahead),
    };
    RaceNews { text, is_ahead }
}
