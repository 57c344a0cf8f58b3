//! The figures of two games in two columns, and the chart of the gap between them.

use std::cmp::Ordering;
use std::fmt::Write;

use engine::analysis::{Gap, Metrics, seconds};
use markup::{Better, BoardTitle, Comparing, FigurePair, GapPlot, Metric, Speech, ViewerWindow};
use slint::SharedString;

use super::text;
use crate::app::{Playback, Viewer};
use crate::gui::wording::{Wording, model, or_dash, rate};

/// Fills in all that stays the same while the two games play.
pub fn show(view: &ViewerWindow, viewer: &Viewer, game: &Playback, wording: &Wording) {
    let Some(rival) = viewer.compared() else {
        return view.set_second_heading(BoardTitle::default());
    };
    let mut heading = text::title(rival.replay(), wording);
    if viewer.rival().is_some_and(|it| !it.is_chosen) {
        heading.name = wording.global::<Comparing>().get_best();
    }
    view.set_second_heading(heading);
    let (games, gap) = ([&game.outcome(), &rival.outcome()], game.gap_to(rival));
    let has_same_mines = game.replay().record.layout == rival.replay().record.layout;
    view.set_pairs(model(pairs(games, has_same_mines)));
    view.set_summary(verdict(wording, games, gap.as_ref()));
    view.set_gap(gap.as_ref().map(plot).unwrap_or_default());
}

/// Shows how far each of two games has come.
pub fn show_solved(
    view: &ViewerWindow,
    game: &Playback,
    rival: Option<&Playback>,
    wording: &Wording,
) {
    let games = rival.map(|rival| [game.metrics(), rival.metrics()]);
    let say = wording.global::<Comparing>();
    let solved = |it: Metrics| say.invoke_solved(it.bbbv_solved as i32, it.bbbv as i32);
    let [first, second] = games.map(|games| games.map(solved)).unwrap_or_default();
    view.set_solved(first);
    view.set_second_solved(second);
    view.set_gap_now(games.map_or(0.0, |games| common_share(games.each_ref())));
}

/// Which end of a figure is the good one.
#[derive(Clone, Copy)]
enum Aim {
    High,
    Low,
    /// The two games are too unlike for either value to be better.
    Neither,
}

fn better(order: Option<Ordering>) -> Better {
    match order {
        Some(Ordering::Greater) => Better::First,
        Some(Ordering::Less) => Better::Second,
        _ => Better::Neither,
    }
}

/// Times compare only on boards of one kind, and clicks and paths only on the very same mines.
fn pairs(games: [&Metrics; 2], has_same_mines: bool) -> Vec<FigurePair> {
    let pair = |metric, aim, show: fn(&Metrics) -> SharedString| {
        let [first, second] = games.map(show);
        // What is shown decides, so that two values that look alike are a tie.
        let values = first.parse::<f64>().ok().zip(second.parse::<f64>().ok());
        let order = values.and_then(|(first, second)| match aim {
            Aim::High => first.partial_cmp(&second),
            Aim::Low => second.partial_cmp(&first),
            Aim::Neither => None,
        });
        FigurePair { metric, first, second, better: better(order) }
    };
    let low_if = |is_fair| if is_fair { Aim::Low } else { Aim::Neither };
    let (are_won, are_alike) = (games.iter().all(|it| it.won), games[0].board == games[1].board);
    let effort = low_if(are_won && has_same_mines);
    let mut pairs = vec![
        pair(Metric::Time, low_if(are_won && are_alike), |it| seconds(it.time_ms).into()),
        pair(Metric::Bbbv, Aim::Neither, |it| match it.bbbv_solved == it.bbbv {
            true => it.bbbv.to_string().into(),
            false => format!("{} / {}", it.bbbv_solved, it.bbbv).into(),
        }),
        pair(Metric::Rate, Aim::High, |it| rate(it.bbbv_per_second())),
        pair(Metric::Clicks, effort, |it| it.clicks.total().to_string().into()),
        pair(Metric::Efficiency, Aim::High, |it| rate(it.efficiency())),
        pair(Metric::Correctness, Aim::High, |it| rate(it.correctness())),
        pair(Metric::Path, effort, |it| or_dash(it.path, |path| format!("{path:.0}"))),
    ];
    if !are_won {
        pairs.insert(
            1,
            pair(Metric::EstimatedTime, low_if(are_alike), |it| rate(it.estimated_time())),
        );
    }
    pairs
}

fn verdict(wording: &Wording, games: [&Metrics; 2], gap: Option<&Gap>) -> SharedString {
    let say = wording.global::<Comparing>();
    let (lead, percent) = match gap {
        // Two wins differ by just what their times do.
        _ if games.iter().all(|game| game.won) => {
            (i64::from(games[1].time_ms) - i64::from(games[0].time_ms), 100)
        }
        Some(gap) => (gap.last_lead(), ((gap.share * 100.0).round() as i32).min(99)),
        None => return say.get_no_gap(),
    };
    let by = seconds(lead.unsigned_abs() as u32);
    let verdict = say.invoke_verdict(better(Some(lead.cmp(&0))), by.into(), percent);
    match games[0].board == games[1].board {
        true => verdict,
        false => wording.global::<Speech>().invoke_joined(say.get_other_level(), verdict),
    }
}

/// Returns the share of its board that the game which is behind has solved.
fn common_share(games: [&Metrics; 2]) -> f32 {
    let [first, second] = games.map(|it| it.bbbv_solved as f32 / it.bbbv.max(1) as f32);
    first.min(second)
}

/// Returns the least round number of milliseconds that is no less than `ms`.
fn round_up(ms: i64) -> i64 {
    let power = 10_i64.pow(ms.max(100).ilog10());
    (ms.max(100) + power - 1) / power * power
}

fn plot(gap: &Gap) -> GapPlot {
    let most = |sign: i64| gap.leads.iter().map(|lead| sign * lead).max().unwrap_or(0);
    // The side of a game that never led still needs room for its name.
    let (top, bottom) = (round_up(most(1).max(most(-1) / 4)), round_up(most(-1).max(most(1) / 4)));
    let down = |lead: i64| (top - lead) as f64 / (top + bottom) as f64;
    let line = |kept: fn(i64) -> i64| {
        let mut commands = format!("M 0 {:.1}", 1000.0 * down(0));
        for (step, &lead) in gap.leads.iter().enumerate().skip(1) {
            let across = gap.share * step as f64 / (gap.leads.len() - 1) as f64;
            let _ = write!(commands, " L {:.1} {:.1}", 1000.0 * across, 1000.0 * down(kept(lead)));
        }
        commands
    };
    let area = |kept| format!("{} V {:.1} Z", line(kept), 1000.0 * down(0)).into();
    let label = |ms: i64| (ms as f64 / 1000.0).to_string().into();
    GapPlot {
        first_ahead: area(|lead| lead.max(0)),
        second_ahead: area(|lead| lead.min(0)),
        line: line(|lead| lead).into(),
        zero: down(0) as f32,
        top: label(top),
        bottom: label(bottom),
    }
}

#[cfg(test)]
mod tests {
    use engine::analysis::RunningMetrics;
    use engine::rules::{Board, Clicks, Game, Layout, Origin, Rules, Track};

    use super::*;

    fn win(time_ms: u32, left: u32) -> Metrics {
        let layout = Layout::from_rows(&["*..", "..."]).unwrap();
        let game = Game::on(layout, Rules::default(), Origin::Fresh);
        let start = RunningMetrics::new(game.record(), &Track::default());
        let clicks = Clicks { left, effective: left, ..Clicks::default() };
        Metrics { won: true, bbbv: 10, bbbv_solved: 10, clicks, ..start.at(0, time_ms) }
    }

    fn winner(games: [&Metrics; 2], has_same_mines: bool, metric: Metric) -> Option<Better> {
        pairs(games, has_same_mines).iter().find(|it| it.metric == metric).map(|it| it.better)
    }

    #[test]
    fn a_figure_is_better_only_where_the_two_games_compare() {
        let (fast, slow) = (win(5000, 20), win(8000, 12));
        assert_eq!(winner([&fast, &slow], false, Metric::Time), Some(Better::First));
        assert_eq!(winner([&fast, &slow], false, Metric::Efficiency), Some(Better::Second));
        assert_eq!(winner([&fast, &slow], false, Metric::Clicks), Some(Better::Neither));
        assert_eq!(winner([&fast, &slow], true, Metric::Clicks), Some(Better::Second));
        assert_eq!(winner([&fast, &slow], true, Metric::Path), Some(Better::Neither));
        assert_eq!(winner([&fast, &slow], true, Metric::EstimatedTime), None);

        let expert = Metrics { board: Board::EXPERT, ..slow };
        assert_eq!(winner([&fast, &expert], false, Metric::Time), Some(Better::Neither));
        let lost = Metrics { won: false, bbbv_solved: 5, ..fast };
        assert_eq!(winner([&lost, &slow], true, Metric::Time), Some(Better::Neither));
        assert_eq!(winner([&lost, &slow], true, Metric::EstimatedTime), Some(Better::Second));
    }

    #[test]
    fn the_chart_runs_between_round_leads_and_has_room_for_both_sides() {
        let ahead = plot(&Gap { share: 0.5, leads: vec![0, 7200] });
        assert_eq!((ahead.top.as_str(), ahead.bottom.as_str(), ahead.zero), ("8", "2", 0.8));
        assert_eq!(ahead.line, "M 0 800.0 L 500.0 80.0");
        assert_eq!(plot(&Gap { share: 1.0, leads: vec![0, 0] }).zero, 0.5);
    }
}
