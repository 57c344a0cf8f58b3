//! Turns series of numbers into what a chart draws.

use std::fmt::Write;

use super::ui::{Dot, Plot, Tick};
use super::wording::model;
use crate::analysis::Series;

/// An axis that runs between round numbers.
#[derive(Debug, PartialEq)]
struct Axis {
    from: f64,
    to: f64,
    step: f64,
}

impl Axis {
    /// `finest` is the smallest step that makes sense.
    fn covering(least: f64, most: f64, finest: f64) -> Self {
        let rough = ((most - least) / 4.0).max(finest);
        let magnitude = 10_f64.powf(rough.log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|step| step * magnitude);
        let step = steps.find(|&step| step >= rough).unwrap_or(10.0 * magnitude);
        let from = (least / step).floor() * step;
        Self { from, to: ((most / step).ceil() * step).max(from + step), step }
    }

    fn place(&self, value: f64) -> f32 {
        ((value - self.from) / (self.to - self.from)) as f32
    }

    fn ticks(&self, place: impl Fn(f32) -> f32) -> impl Iterator<Item = Tick> {
        let decimals = usize::from(self.step < 1.0);
        (0..=((self.to - self.from) / self.step).round() as u32).map(move |n| {
            let value = self.from + f64::from(n) * self.step;
            Tick { at: place(self.place(value)), label: format!("{value:.decimals$}").into() }
        })
    }
}

fn plot(dots: &Series, line: &Series, rival: &Series, y: &Axis) -> Plot {
    let (Some(first), Some(last)) = (line.first(), line.last()) else { return Plot::default() };
    let x = Axis::covering(first.0, rival.last().map_or(last.0, |end| end.0.max(last.0)), 1.0);
    let dot = |&(across, up): &(f64, f64)| Dot { x: x.place(across), y: 1.0 - y.place(up) };
    let commands = |series: &Series| {
        let mut commands = String::new();
        for Dot { x, y } in series.iter().map(dot) {
            let verb = if commands.is_empty() { 'M' } else { 'L' };
            let _ = write!(commands, "{verb} {:.1} {:.1} ", x * 1000.0, y * 1000.0);
        }
        commands.into()
    };
    Plot {
        dots: model(dots.iter().map(dot)),
        line: commands(line),
        rival: commands(rival),
        end: x.place(last.0),
        x_ticks: model(x.ticks(|at| at)),
        y_ticks: model(y.ticks(|at| 1.0 - at)),
    }
}

/// Solved 3BV over time. A board without play has just its first point.
pub fn progress(game: &Series, best: Option<&Series>) -> Plot {
    let none = Series::new();
    let (game, best) = (if game.len() > 1 { game } else { &none }, best.unwrap_or(&none));
    let most = game.iter().chain(best).map(|&(_, solved)| solved).fold(0.0, f64::max);
    plot(&none, game, best, &Axis::covering(0.0, most, 1.0))
}

/// Each time as a dot, and the best as a line that steps down.
pub fn times((all, best): &(Series, Series)) -> Plot {
    let steps = best.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1)]);
    let slowest = all.iter().map(|&(_, time)| time).fold(0.0, f64::max);
    plot(
        all,
        &steps.chain(best.last().copied()).collect(),
        &Series::new(),
        &Axis::covering(0.0, slowest, 0.1),
    )
}

pub fn percentages(series: &Series) -> Plot {
    let newest = series.last().copied().into_iter().collect();
    plot(&newest, series, &Series::new(), &Axis { from: 0.0, to: 100.0, step: 25.0 })
}

#[test]
fn axes_run_between_round_numbers_and_are_never_empty() {
    assert_eq!(Axis::covering(0.0, 137.0, 0.1), Axis { from: 0.0, to: 150.0, step: 50.0 });
    assert_eq!(Axis::covering(1.0, 1.0, 1.0), Axis { from: 1.0, to: 2.0, step: 1.0 });
    assert_eq!(
        Axis::covering(99_801.0, 100_000.0, 1.0),
        Axis { from: 99_800.0, to: 100_000.0, step: 50.0 }
    );
    assert!(Axis::covering(0.0, 0.0, 0.1).place(0.0).is_finite());
}
