//! Turns series of numbers into what a chart draws.

mod dots;

use std::fmt::Write;

use engine::analysis::Series;
use markup::{Dot, Plot, Tick};

use super::wording::model;
use crate::dates::local_time;
pub use dots::wire;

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

/// What lies beyond an axis is drawn at its end.
fn plot(
    dots: &[(f64, f64)],
    line: &[(f64, f64)],
    rival: &[(f64, f64)],
    x: &Axis,
    y: &Axis,
) -> Plot {
    if dots.is_empty() && line.is_empty() {
        return Plot::default();
    }
    let dot =
        |&(across, up): &(f64, f64)| Dot { x: x.place(across), y: 1.0 - y.place(up).min(1.0) };
    let commands = |series: &[(f64, f64)]| {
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
        end: line.last().map_or(0.0, |last| x.place(last.0)),
        x_ticks: model(x.ticks(|at| at)),
        y_ticks: model(y.ticks(|at| 1.0 - at)),
    }
}

/// The least and the greatest x of points that are sorted by it.
fn ends(points: &[(f64, f64)]) -> (f64, f64) {
    points.first().zip(points.last()).map(|(first, last)| (first.0, last.0)).unwrap_or_default()
}

fn x_axis(points: &[(f64, f64)]) -> Axis {
    let (first, last) = ends(points);
    Axis::covering(first, last, 1.0)
}

/// The axis starts at zero. It may end early, so that one very slow game does not flatten the rest.
fn y_axis(points: &[(f64, f64)]) -> Axis {
    let mut values: Vec<f64> = points.iter().map(|point| point.1).collect();
    let most = values.iter().copied().fold(0.0, f64::max);
    let usual = match values.len() * 98 / 100 {
        0 => most,
        place => *values.select_nth_unstable_by(place, f64::total_cmp).1,
    };
    Axis::covering(0.0, most.min(2.0 * usual), 0.1)
}

fn steps(best: &Series) -> Series {
    let steps = best.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1)]);
    steps.chain(best.last().copied()).collect()
}

/// Plots solved 3BV over time. A board without play has just its first point.
pub fn progress(game: &Series, rival: Option<&Series>) -> Plot {
    let game: &[_] = if game.len() > 1 { game } else { &[] };
    let rival: &[_] = rival.map_or(&[], |rival| rival);
    let most = game.iter().chain(rival).map(|&(_, solved)| solved).fold(0.0, f64::max);
    let x = Axis::covering(0.0, ends(game).1.max(ends(rival).1), 1.0);
    plot(&[], game, rival, &x, &Axis::covering(0.0, most, 1.0))
}

/// Plots each game as a dot, and the best as a line of steps.
pub fn scatter(all: &Series, best: &Series) -> Plot {
    plot(all, &steps(best), &[], &x_axis(all), &y_axis(all))
}

/// Plots games as [`scatter`] does, with an x axis of dates given in milliseconds since 1970.
pub fn scatter_by_date(all: &Series, best: &Series) -> Plot {
    const MINUTE: f64 = 60_000.0;
    let (first, last) = ends(all);
    let (from, to) = (first - MINUTE, last + MINUTE);
    let x = Axis { from, to, step: (to - from) / 2.0 };
    let format = if to - from > 2880.0 * MINUTE { "%F" } else { "%m-%d %R" };
    let tick = |at: f32| Tick {
        at,
        label: local_time((from + f64::from(at) * (to - from)) as i64, format).into(),
    };
    let plot = plot(all, &steps(best), &[], &x, &y_axis(all));
    if all.is_empty() { plot } else { Plot { x_ticks: model([0.0, 0.5, 1.0].map(tick)), ..plot } }
}

pub fn percentages(series: &Series) -> Plot {
    let newest = &series[series.len().saturating_sub(1)..];
    plot(newest, series, &[], &x_axis(series), &Axis { from: 0.0, to: 100.0, step: 25.0 })
}

#[test]
fn one_very_slow_game_does_not_set_the_axis() {
    let mut times = vec![(0.0, 50.0); 99];
    assert_eq!(y_axis(&times).to, 60.0);
    times.extend([(0.0, 50.0), (0.0, 9000.0)]);
    assert_eq!(y_axis(&times).to, 100.0);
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
