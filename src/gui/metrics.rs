//! Metrics as the lists in the viewer and the side panel show them.

use std::rc::Rc;
use std::time::Instant;

use slint::{ComponentHandle, Model, SharedString, VecModel};

use super::Gui;
use super::ui::{MainWindow, Words};
use super::wording::{or_dash, rate};
use crate::analysis::{Metrics, seconds};
use crate::rules::Clicks;

fn click_values(clicks: Clicks) -> [SharedString; 2] {
    [
        clicks.total().to_string().into(),
        format!("{} / {} / {}", clicks.left, clicks.right, clicks.double).into(),
    ]
}

/// In the order of `ui/metrics.slint`.
pub fn values(main: &MainWindow, all: &Metrics) -> Vec<SharedString> {
    let mut values = vec![seconds(all.time_ms).into()];
    values.extend(click_values(all.clicks));
    values.push(format!("{} / {}", all.bbbv_solved, all.bbbv).into());
    let rates = [
        all.bbbv_per_second(),
        all.estimated_time(),
        all.efficiency(),
        all.correctness(),
        all.throughput(),
        all.rqp(),
        all.stnb(),
    ];
    values.extend(rates.map(rate));
    values.push(or_dash(all.path, |path| format!("{path:.0}")));
    values.extend([all.openings, all.islands].map(|count| count.to_string().into()));
    values.push(main.global::<Words>().invoke_yes_or_no(all.is_nf()));
    values
}

/// Changes only what differs, so that a row under the pointer keeps its explanation.
pub fn fill(model: &Rc<VecModel<SharedString>>, values: Vec<SharedString>) {
    if model.row_count() != values.len() {
        return model.set_vec(values);
    }
    for (row, value) in values.into_iter().enumerate() {
        if model.row_data(row).as_ref() != Some(&value) {
            model.set_row_data(row, value);
        }
    }
}

impl Gui {
    /// During play it shows nothing that depends on the layout.
    pub(super) fn render_panel(&mut self) {
        self.set_panel(self.app.settings().panel);
        if !self.app.settings().panel {
            return;
        }
        let values = match self.app.final_metrics() {
            Some(all) => values(&self.main, all),
            None => {
                let ms = self.app.ms(Instant::now());
                let time = format!("{}.{:02}", ms / 1000, ms % 1000 / 10).into();
                [time].into_iter().chain(click_values(self.app.game().clicks())).collect()
            }
        };
        fill(&self.shown.panel, values);
    }
}
