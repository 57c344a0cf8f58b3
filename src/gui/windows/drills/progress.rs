//! The rating's graph, and each theme's accuracy.

use engine::analysis::{PuzzleStanding, Theme};
use markup::{DrillsWindow, Plot, ThemeAccuracy, Tick};

use super::theme_name;
use crate::gui::wording::{Wording, model};

/// The ticks of the rating's axis are multiples of this.
const ROUND: u32 = 50;

pub fn show(view: &DrillsWindow, standing: &PuzzleStanding, wording: &Wording) {
    let weakest = standing.weakest();
    view.set_plot(plot(&standing.ratings(), standing.rated));
    view.set_weakest(weakest.map_or(-1, |theme| theme as i32));
    view.set_accuracies(model(Theme::ALL.map(|theme| {
        let accuracy = standing.accuracy(theme);
        ThemeAccuracy {
            name: theme_name(wording, theme),
            clean: accuracy.clean as i32,
            tried: accuracy.tried as i32,
        }
    })));
}

/// The last of the `ratings` is the one after `rated` puzzles.
fn plot(ratings: &[u32], rated: u32) -> Plot {
    let (Some(least), Some(&most), steps @ 1..) =
        (ratings.iter().min(), ratings.iter().max(), ratings.len().saturating_sub(1))
    else {
        return Plot::default();
    };
    let bottom = least / ROUND * ROUND;
    let span = (most - bottom).div_ceil(2 * ROUND).max(1).saturating_mul(2 * ROUND);
    let point = |(step, rating): (usize, &u32)| {
        let (x, y) = (step as f32 / steps as f32, 1.0 - (rating - bottom) as f32 / span as f32);
        format!("{}{:.0} {:.0}", if step == 0 { 'M' } else { 'L' }, 1000.0 * x, 1000.0 * y)
    };
    let tick = |at, value: u32| Tick { at, label: value.to_string().into() };
    let level = |at, above| tick(at, bottom.saturating_add(above));
    Plot {
        line: ratings.iter().enumerate().map(point).collect::<String>().into(),
        x_ticks: model([tick(0.0, rated.saturating_sub(steps as u32)), tick(1.0, rated)]),
        y_ticks: model([level(0.0, span), level(0.5, span / 2), level(1.0, 0)]),
        ..Plot::default()
    }
}

#[test]
fn the_graph_fills_round_bounds_and_needs_two_ratings() {
    assert_eq!(plot(&[800, 840, 790], 2).line, "M0 500L500 100L1000 600");
    assert_eq!(plot(&[800, 800], 1).line, "M0 1000L1000 1000");
    assert_eq!(plot(&[800], 0).line, "");
}
