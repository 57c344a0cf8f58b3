//! Metrics as the lists in the viewer and the side panel show them.

use engine::analysis::{Metrics, Pace, seconds};
use engine::rules::Clicks;
use markup::Words;
use slint::{Model, SharedString, VecModel};

use super::{Wording, or_dash, rate};
use crate::app::Fewest;

fn click_values(clicks: Clicks) -> [SharedString; 2] {
    [
        clicks.total().to_string().into(),
        format!("{} / {} / {}", clicks.left, clicks.right, clicks.double).into(),
    ]
}

/// In the order of `ui/metrics.slint`.
pub fn values(wording: &Wording, all: &Metrics, fewest: Option<Fewest>) -> Vec<SharedString> {
    let mut values = vec![seconds(all.time_ms).into()];
    values.extend(click_values(all.clicks));
    values.push(format!("{} / {}", all.bbbv_solved, all.bbbv).into());
    values.extend([all.bbbv_per_second(), all.estimated_time()].map(rate));
    values.push(or_dash(fewest, |it| {
        format!("{}{}", if it.is_proven { "" } else { "≤" }, it.clicks)
    }));
    values.push(format!("{} / {}", all.zini, all.hzini).into());
    let rates = [
        all.zne(),
        all.efficiency(),
        all.correctness(),
        all.throughput(),
        all.rqp(),
        all.stnb(),
        all.ios(),
        all.qg(),
    ];
    values.extend(rates.map(rate));
    values.push(or_dash(all.path, |path| format!("{path:.0}")));
    values.extend([all.openings, all.islands].map(|count| count.to_string().into()));
    values.push(wording.global::<Words>().invoke_yes_or_no(all.is_nf()));
    values
}

/// During play, which shows nothing that depends on the layout.
pub fn so_far(ms: u32, clicks: Clicks, pace: Option<Pace>) -> Vec<SharedString> {
    let time = format!("{}.{:02}", ms / 1000, ms % 1000 / 10).into();
    let paced = pace.map(|pace| {
        let about = if pace.is_exact { "" } else { "≈" };
        [
            format!("{} / {about}{}", pace.solved, pace.bbbv).into(),
            or_dash(pace.bbbv_per_second(ms), |rate| format!("{about}{rate:.2}")),
            or_dash(pace.estimated_time(ms), |time| format!("{about}{time:.1}")),
        ]
    });
    [time].into_iter().chain(click_values(clicks)).chain(paced.into_iter().flatten()).collect()
}

/// Changes only what differs, so that a row under the pointer keeps its explanation.
pub fn fill(model: &VecModel<SharedString>, values: Vec<SharedString>) {
    if model.row_count() != values.len() {
        return model.set_vec(values);
    }
    for (row, value) in values.into_iter().enumerate() {
        if model.row_data(row).as_ref() != Some(&value) {
            model.set_row_data(row, value);
        }
    }
}
