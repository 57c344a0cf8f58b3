//! Metrics as the lists in the viewer and the side panel show them.

use engine::analysis::{Metrics, Pace, seconds};
use engine::rules::Clicks;
use markup::{Metric, MetricValue, Words};
use slint::{Model, SharedString, VecModel};

use super::{Wording, or_dash, rate};
use crate::app::Fewest;

fn named(metric: Metric, value: impl Into<SharedString>) -> MetricValue {
    MetricValue { metric, value: value.into() }
}

fn click_values(clicks: Clicks) -> [MetricValue; 2] {
    let by_button = format!("{} / {} / {}", clicks.left, clicks.right, clicks.double);
    [named(Metric::Clicks, clicks.total().to_string()), named(Metric::ClicksByButton, by_button)]
}

/// Lists every metric of a game.
pub fn values(wording: &Wording, all: &Metrics, fewest: Option<Fewest>) -> Vec<MetricValue> {
    let fewest =
        or_dash(fewest, |it| format!("{}{}", if it.is_proven { "" } else { "≤" }, it.clicks));
    let mut values = vec![named(Metric::Time, seconds(all.time_ms))];
    values.extend(click_values(all.clicks));
    values.extend([
        named(Metric::Bbbv, format!("{} / {}", all.bbbv_solved, all.bbbv)),
        named(Metric::Rate, rate(all.bbbv_per_second())),
        named(Metric::EstimatedTime, rate(all.estimated_time())),
        named(Metric::FewestClicks, fewest),
        named(Metric::Zini, format!("{} / {}", all.zini, all.hzini)),
        named(Metric::Zne, rate(all.zne())),
        named(Metric::Efficiency, rate(all.efficiency())),
        named(Metric::Correctness, rate(all.correctness())),
        named(Metric::Throughput, rate(all.throughput())),
        named(Metric::Rqp, rate(all.rqp())),
        named(Metric::Stnb, rate(all.stnb())),
        named(Metric::Ios, rate(all.ios())),
        named(Metric::Qg, rate(all.qg())),
        named(Metric::Path, or_dash(all.path, |path| format!("{path:.0}"))),
        named(Metric::Openings, all.openings.to_string()),
        named(Metric::Islands, all.islands.to_string()),
        named(Metric::NoFlag, wording.global::<Words>().invoke_yes_or_no(all.is_nf())),
    ]);
    values
}

/// Lists the metrics of a game in play, which must not give its layout away.
pub fn so_far(ms: u32, clicks: Clicks, pace: Option<Pace>) -> Vec<MetricValue> {
    let mut values = vec![named(Metric::Time, format!("{}.{:02}", ms / 1000, ms % 1000 / 10))];
    values.extend(click_values(clicks));
    if let Some(pace) = pace {
        let about = if pace.is_exact { "" } else { "≈" };
        let rate = or_dash(pace.bbbv_per_second(ms), |rate| format!("{about}{rate:.2}"));
        let time = or_dash(pace.estimated_time(ms), |time| format!("{about}{time:.1}"));
        values.extend([
            named(Metric::Bbbv, format!("{} / {about}{}", pace.solved, pace.bbbv)),
            named(Metric::Rate, rate),
            named(Metric::EstimatedTime, time),
        ]);
    }
    values
}

/// Changes only what differs, so that a row under the pointer keeps its explanation.
pub fn fill(model: &VecModel<MetricValue>, values: Vec<MetricValue>) {
    if model.row_count() != values.len() {
        return model.set_vec(values);
    }
    for (row, value) in values.into_iter().enumerate() {
        if model.row_data(row).as_ref() != Some(&value) {
            model.set_row_data(row, value);
        }
    }
}
