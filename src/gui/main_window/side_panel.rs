//! The side panel, and the ghost of a race.

use std::rc::Rc;
use std::time::Instant;

use engine::analysis::{GameId, Pace};
use engine::rules::Status;
use markup::{MainWindow, Metric, MetricValue, Words};
use slint::{LogicalPosition, SharedString, VecModel};

use super::frame::Frame;
use crate::app::{Parts, Phase, Table};
use crate::gui::wording::{Wording, metrics};

pub struct SidePanel {
    view: MainWindow,
    values: Rc<VecModel<MetricValue>>,
    pace: Option<KnownPace>,
}

/// Working out the pace visits every cell, so it is kept until the game's record grows.
struct KnownPace {
    game: GameId,
    entries: usize,
    pace: Pace,
}

pub fn is_shown(parts: &Parts) -> bool {
    parts.library.settings().has_panel() || parts.table.race().is_some()
}

/// Keeps only the counts, as the time could be worked out from any other figure.
fn hide_times(values: &mut [MetricValue]) {
    for MetricValue { metric, value } in values {
        if !matches!(metric, Metric::Clicks | Metric::ClicksByButton | Metric::Bbbv) {
            *value = "–".into();
        }
    }
}

impl SidePanel {
    pub fn new(view: MainWindow) -> Self {
        let values = Rc::new(VecModel::default());
        view.set_panel(values.clone().into());
        Self { view, values, pace: None }
    }

    pub fn render(&mut self, parts: &Parts, frame: &Frame, now: Instant, wording: &Wording) {
        let (Parts { table, library, .. }, ms) = (parts, parts.table.ms(now));
        self.render_race(table, frame, ms, wording);
        if !is_shown(parts) {
            return;
        }
        let mut values = match library.metrics(table.id()) {
            Some(all) => metrics::values(wording, all, library.fewest(table.id())),
            None => {
                let has_pace = library.settings().pace || table.race().is_some();
                metrics::so_far(ms, table.game().clicks(), has_pace.then(|| self.pace(table)))
            }
        };
        if parts.picture().hides_time() {
            hide_times(&mut values);
        }
        metrics::fill(&self.values, values);
    }

    fn pace(&mut self, table: &Table) -> Pace {
        let (game, entries) = (table.id(), table.game().record().entries.len());
        if let Some(known) = &self.pace
            && known.game == game
            && known.entries == entries
        {
            return known.pace;
        }
        let pace = Pace::of(table.game());
        self.pace = Some(KnownPace { game, entries, pace });
        pace
    }

    fn render_race(&self, table: &Table, frame: &Frame, ms: u32, wording: &Wording) {
        let Some(race) = table.race() else {
            self.view.set_lead(SharedString::new());
            return self.view.set_has_ghost(false);
        };
        let lead = race.lead(ms);
        let seconds = lead.map(|ms| format!("{:.2}", ms.abs() as f64 / 1000.0)).unwrap_or_default();
        let is_ahead = lead.is_none_or(|lead| lead >= 0);
        let words = wording.global::<Words>();
        self.view.set_lead(match table.game().status() {
            Status::Ready => words.get_race_begins(),
            Status::Lost => words.get_race_lost(),
            _ => words.invoke_lead(seconds.into(), is_ahead),
        });
        self.view.set_is_ahead(is_ahead && table.game().status() != Status::Lost);

        let is_racing = matches!(table.phase(), Phase::Fresh | Phase::Playing);
        let ghost = race.ghost.pointer(ms).filter(|&at| is_racing && frame.viewport.shows(at, 0.0));
        self.view.set_has_ghost(ghost.is_some());
        if let Some((x, y)) = ghost.map(|at| frame.viewport.relative(at)) {
            self.view.set_ghost(LogicalPosition::new(x, y));
        }
    }
}

#[test]
fn with_the_clock_hidden_nothing_in_the_panel_depends_on_the_time() {
    let pace = Pace { solved: 5, bbbv: 20, is_exact: true };
    let [early, late] = [1500, 9000].map(|ms| {
        let mut values = metrics::so_far(ms, Default::default(), Some(pace));
        hide_times(&mut values);
        values
    });
    assert_eq!(early, late);
    assert!(late.iter().any(|it| it.value == "5 / 20"));
}
