//! What is said of a win.

use engine::analysis::{Measure, Outcome, Style, TOP, seconds};
use markup::{Victory, Wins};
use slint::SharedString;

use super::{Wording, clicks};
use crate::app::{Library, Win};

/// Lists the records that a win has set, other than the personal best, which has its own line.
fn records(wording: &Wording, Win { game, standing, records, .. }: &Win) -> SharedString {
    let (say, is_best) = (wording.global::<Wins>(), standing.is_some_and(|it| it.personal_best));
    let is_news = |it: Measure| records.bests[it as usize] && !(it == Measure::Time && is_best);
    let bests = Measure::ALL.into_iter().filter(|&it| is_news(it)).map(|measure| match measure {
        Measure::Time => say.get_time_record(),
        Measure::Rate => say.get_rate_record(),
        Measure::Efficiency => say.get_efficiency_record(),
    });
    let by_bbbv = records.by_bbbv.then(|| say.invoke_time_for(game.bbbv as i32));
    let sum = records.sum.map(|sum| say.invoke_sum(format!("{sum:.3}").into()));
    match wording.list(bests.chain(by_bbbv).chain(sum)) {
        list if list.is_empty() => list,
        list => say.invoke_records(list, game.style() == Some(Style::NoFlag)),
    }
}

pub fn figures(wording: &Wording, win: &Win, library: &Library) -> Victory {
    let &Win { game, standing, form, .. } = win;
    let counts = library.metrics(game.id).map(|all| clicks::counts(all, library.fewest(game.id)));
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
        records: records(wording, win),
        clicks: counts.unwrap_or_default(),
    }
}

pub fn in_brief(wording: &Wording, win: &Win, library: &Library) -> SharedString {
    wording.global::<Wins>().invoke_in_brief(figures(wording, win, library))
}
