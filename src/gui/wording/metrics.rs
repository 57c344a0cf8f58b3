//! Metrics as the lists in the viewer and the side panel show them.

use engine::analysis::{Metrics, Pace, seconds};
use engine::rules::Clicks;
use markup::{Metric, MetricValue, Words};
use slint::{Model, SharedString, VecModel};

use super::{Wording, or_dash, rate, set_row};
use crate::app::Fewest;

/// The metrics that follow the time, in the order of the lists, with their names in `settings.json`.
pub const ROWS: [(Metric, &str); 20] = [
    (Metric::Bbbv, "bbbv"),
    (Metric::Rate, "bbbv_per_second"),
    (Metric::EstimatedTime, "estimated_time"),
    (Metric::Clicks, "clicks"),
    (Metric::ClicksByButton, "clicks_by_button"),
    (Metric::ClickRate, "clicks_per_second"),
    (Metric::FewestClicks, "fewest_clicks"),
    (Metric::Zini, "zini"),
    (Metric::Zne, "zne"),
    (Metric::Efficiency, "efficiency"),
    (Metric::Correctness, "correctness"),
    (Metric::Throughput, "throughput"),
    (Metric::Rqp, "rqp"),
    (Metric::Stnb, "stnb"),
    (Metric::Ios, "ios"),
    (Metric::Qg, "qg"),
    (Metric::Path, "path"),
    (Metric::Openings, "openings"),
    (Metric::Islands, "islands"),
    (Metric::NoFlag, "nf"),
];

pub const UNKNOWN: &str = "–";

fn by_button(clicks: Clicks) -> SharedString {
    format!("{} / {} / {}", clicks.left, clicks.right, clicks.double).into()
}

/// Writes one metric of a game whose mines are no secret.
pub fn value(
    wording: &Wording,
    metric: Metric,
    all: &Metrics,
    fewest: Option<Fewest>,
) -> SharedString {
    match metric {
        Metric::Time => seconds(all.time_ms).into(),
        Metric::Bbbv => format!("{} / {}", all.bbbv_solved, all.bbbv).into(),
        Metric::Rate => rate(all.bbbv_per_second()),
        Metric::EstimatedTime => rate(all.estimated_time()),
        Metric::Clicks => all.clicks.total().to_string().into(),
        Metric::ClicksByButton => by_button(all.clicks),
        Metric::ClickRate => rate(all.clicks_per_second()),
        Metric::FewestClicks => {
            or_dash(fewest, |it| format!("{}{}", if it.is_proven { "" } else { "≤" }, it.clicks))
        }
        Metric::Zini => format!("{} / {}", all.zini, all.hzini).into(),
        Metric::Zne => rate(all.zne()),
        Metric::Efficiency => rate(all.efficiency()),
        Metric::Correctness => rate(all.correctness()),
        Metric::Throughput => rate(all.throughput()),
        Metric::Rqp => rate(all.rqp()),
        Metric::Stnb => rate(all.stnb()),
        Metric::Ios => rate(all.ios()),
        Metric::Qg => rate(all.qg()),
        Metric::Path => or_dash(all.path, |path| format!("{path:.0}")),
        Metric::Openings => all.openings.to_string().into(),
        Metric::Islands => all.islands.to_string().into(),
        Metric::NoFlag => {
            let is_settled = all.won || all.clicks.flags > 0;
            let say = |is_nf| wording.global::<Words>().invoke_yes_or_no(is_nf).into();
            or_dash(is_settled.then(|| all.is_nf()), say)
        }
    }
}

/// Lists every metric of a game.
pub fn values(wording: &Wording, all: &Metrics, fewest: Option<Fewest>) -> Vec<MetricValue> {
    let metrics = [Metric::Time].into_iter().chain(ROWS.map(|(metric, _)| metric));
    metrics
        .map(|metric| MetricValue { metric, value: value(wording, metric, all, fewest) })
        .collect()
}

/// What may be told of a game that is not over. Nothing here depends on a covered cell.
#[derive(Clone, Copy)]
pub struct SoFar {
    /// It is `None` while the clock is hidden.
    pub ms: Option<u32>,
    pub clicks: Clicks,
    pub pace: Option<Pace>,
}

impl SoFar {
    pub fn value(self, metric: Metric) -> SharedString {
        self.known(metric).unwrap_or(UNKNOWN.into())
    }

    fn known(self, metric: Metric) -> Option<SharedString> {
        let Self { ms, clicks, pace } = self;
        let about = if pace.is_some_and(|pace| pace.is_exact) { "" } else { "≈" };
        Some(match metric {
            Metric::Time => format!("{}.{:02}", ms? / 1000, ms? % 1000 / 10).into(),
            Metric::Bbbv => format!("{} / {about}{}", pace?.solved, pace?.bbbv).into(),
            Metric::Rate => format!("{about}{:.2}", pace?.bbbv_per_second(ms?)?).into(),
            Metric::EstimatedTime => format!("{about}{:.1}", pace?.estimated_time(ms?)?).into(),
            Metric::Clicks => clicks.total().to_string().into(),
            Metric::ClicksByButton => by_button(clicks),
            Metric::ClickRate => {
                let ms = ms.filter(|&ms| ms > 0)?;
                rate(Some(f64::from(clicks.total()) * 1000.0 / f64::from(ms)))
            }
            Metric::Efficiency => format!("{about}{:.2}", pace?.efficiency(clicks.total())?).into(),
            // The rest wait for the end. Even correctness would tell whether a flag is right.
            _ => return None,
        })
    }
}

/// Changes only what differs, so that a row under the pointer keeps its explanation.
pub fn fill(model: &VecModel<MetricValue>, values: Vec<MetricValue>) {
    if model.row_count() != values.len() {
        return model.set_vec(values);
    }
    for (row, value) in values.into_iter().enumerate() {
        if model.row_data(row).as_ref() != Some(&value) {
            set_row(model, row, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::rules::{Action, Cell, Entry, Game, Layout, Origin, Rules};

    use super::*;

    /// The figures after opening the second cell and flagging the first.
    fn told(row: &str, ms: Option<u32>) -> Vec<SharedString> {
        let mut game =
            Game::on(Layout::from_rows(&[row]).unwrap(), Rules::default(), Origin::Fresh);
        for action in [Action::Open(Some(Cell::new(1, 0))), Action::Mark(Some(Cell::new(0, 0)))] {
            game.apply(Entry { ms: 0, action });
        }
        let so_far = SoFar { ms, clicks: game.clicks(), pace: Some(Pace::of(&game)) };
        let metrics = [Metric::Time].into_iter().chain(ROWS.map(|(metric, _)| metric));
        metrics.map(|metric| so_far.value(metric)).filter(|value| value != UNKNOWN).collect()
    }

    #[test]
    fn two_boards_that_look_alike_have_the_same_figures_in_play() {
        let figures = told("*.....*.", Some(2000));
        assert_eq!(figures, told("..*.*...", Some(2000)));
        assert_eq!(figures[figures.len() - 4..], ["2", "1 / 1 / 0", "1.00", "≈0.50"]);
    }

    #[test]
    fn with_the_clock_hidden_only_counts_are_told() {
        let figures = told("*.....*.", None);
        assert!(figures[0].starts_with("1 / ≈"));
        assert_eq!(figures[1..], ["2", "1 / 1 / 0", "≈0.50"]);
    }
}
