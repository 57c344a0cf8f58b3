//! Turns series of numbers into what a chart draws.

mod dots;

use std::fmt::Write;

use engine::analysis::{MovingAverage, Series};
use markup::{Dot, Plot, Tick};
use slint::SharedString;

use super::wording::model;
use crate::dates::local_time;
pub use dots::wire;

/// A [`Plot`] as plain data, which can be worked out on any thread.
#[derive(Default)]
pub struct Drawing {
    dots: Vec<Dot>,
    line: SharedString,
    rival: SharedString,
    average: SharedString,
    average_of: i32,
    end: f32,
    x_ticks: Vec<Tick>,
    y_ticks: Vec<Tick>,
}

impl From<Drawing> for Plot {
    fn from(drawing: Drawing) -> Self {
        let Drawing { dots, line, rival, average, average_of, end, x_ticks, y_ticks } = drawing;
        let (dots, x_ticks, y_ticks) = (model(dots), model(x_ticks), model(y_ticks));
        Self { dots, line, rival, average, average_of, end, x_ticks, y_ticks }
    }
}

/// An axis with a tick at each multiple of its step.
#[derive(Debug, PartialEq)]
struct Axis {
    from: f64,
    to: f64,
    step: f64,
}

impl Axis {
    /// Makes an axis between round numbers. `finest` is the smallest step that makes sense.
    fn covering(least: f64, most: f64, finest: f64) -> Self {
        let rough = ((most - least) / 5.0).max(finest);
        let magnitude = 10_f64.powf(rough.log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|step| step * magnitude);
        let step = steps.find(|&step| step >= rough).unwrap_or(10.0 * magnitude);
        let from = (least / step).floor() * step;
        Self { from, to: ((most / step).ceil() * step).max(from + step), step }
    }

    fn place(&self, value: f64) -> f32 {
        ((value - self.from) / (self.to - self.from)) as f32
    }

    fn ticks(&self, place: impl Fn(f32) -> f32) -> Vec<Tick> {
        /// An end that is a multiple of the step may be off by a rounding error.
        const SLACK: f64 = 1e-6;
        let decimals = usize::from(self.step < 1.0);
        let first = (self.from / self.step - SLACK).ceil() as i64;
        let last = (self.to / self.step + SLACK).floor() as i64;
        let tick = |multiple: i64| {
            let value = multiple as f64 * self.step;
            let at = place(self.place(value).clamp(0.0, 1.0));
            Tick { at, label: format!("{value:.decimals$}").into() }
        };
        (first..=last).map(tick).collect()
    }
}

struct Axes {
    x: Axis,
    y: Axis,
}

impl Axes {
    /// What lies above the chart is drawn at its top edge, whose figure then has a plus sign.
    fn dot(&self, &(across, up): &(f64, f64)) -> Dot {
        Dot { x: self.x.place(across), y: 1.0 - self.y.place(up).min(1.0) }
    }

    fn commands(&self, line: &[(f64, f64)]) -> SharedString {
        let mut commands = String::new();
        for Dot { x, y } in line.iter().map(|point| self.dot(point)) {
            let verb = if commands.is_empty() { 'M' } else { 'L' };
            let _ = write!(commands, "{verb} {:.1} {:.1} ", x * 1000.0, y * 1000.0);
        }
        commands.into()
    }

    fn draw(&self, dots: &[(f64, f64)], line: &[(f64, f64)]) -> Drawing {
        if dots.is_empty() && line.is_empty() {
            return Drawing::default();
        }
        let mut y_ticks = self.y.ticks(|at| 1.0 - at);
        if let Some(top) = y_ticks.last_mut()
            && dots.iter().any(|&(_, up)| self.y.place(up) > 1.0)
        {
            top.label.push_str("+");
        }
        Drawing {
            dots: dots.iter().map(|point| self.dot(point)).collect(),
            line: self.commands(line),
            end: line.last().map_or(0.0, |last| self.x.place(last.0)),
            x_ticks: self.x.ticks(|at| at),
            y_ticks,
            ..Drawing::default()
        }
    }

    /// Draws each game as a dot, the best as a line of steps, and the moving average.
    fn draw_trend(&self, all: &Series, best: &Series) -> Drawing {
        let MovingAverage { window, line } = MovingAverage::of(all);
        Drawing {
            average: self.commands(&line),
            average_of: window as i32,
            ..self.draw(all, &steps(best))
        }
    }
}

/// The least and the greatest x of points that are sorted by it.
fn ends(points: &[(f64, f64)]) -> (f64, f64) {
    points.first().zip(points.last()).map(|(first, last)| (first.0, last.0)).unwrap_or_default()
}

/// The axis runs from the first point to the last.
fn x_axis(points: &[(f64, f64)]) -> Axis {
    let (from, last) = ends(points);
    Axis { from, to: last.max(from + 1.0), ..Axis::covering(from, last, 1.0) }
}

/// The axis fits the values. It may end early, so that one very slow game does not flatten the rest.
fn y_axis(points: &[(f64, f64)]) -> Axis {
    let mut values: Vec<f64> = points.iter().map(|point| point.1).collect();
    let most = values.iter().copied().fold(0.0, f64::max);
    let least = values.iter().copied().fold(most, f64::min);
    let usual = match values.len() * 9 / 10 {
        0 => most,
        place => *values.select_nth_unstable_by(place, f64::total_cmp).1,
    };
    let limit = (2.0 * usual - least).max(1.5 * usual);
    let shown = values.iter().copied().filter(|&value| value <= limit).fold(least, f64::max);
    Axis::covering(least, shown, 0.1)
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
    let axes = Axes { x, y: Axis::covering(0.0, most, 1.0) };
    let rival = if game.is_empty() { &[] } else { rival };
    Drawing { rival: axes.commands(rival), ..axes.draw(&[], game) }.into()
}

/// Plots each game as a dot.
pub fn scatter(all: &Series) -> Drawing {
    Axes { x: x_axis(all), y: y_axis(all) }.draw(all, &[])
}

/// Plots numbered games, with the best so far and their moving average.
pub fn trend(all: &Series, best: &Series) -> Drawing {
    Axes { x: x_axis(all), y: y_axis(all) }.draw_trend(all, best)
}

/// Plots games as [`trend`] does, with an x axis of dates given in milliseconds since 1970.
pub fn trend_by_date(all: &Series, best: &Series) -> Drawing {
    const MINUTE: f64 = 60_000.0;
    if all.is_empty() {
        return Drawing::default();
    }
    let (first, last) = ends(all);
    let (from, to) = (first - MINUTE, last + MINUTE);
    let format = if to - from > 2880.0 * MINUTE { "%F" } else { "%m-%d %R" };
    let tick = |at: f32| Tick {
        at,
        label: local_time((from + f64::from(at) * (to - from)) as i64, format).into(),
    };
    let axes = Axes { x: Axis { from, to, step: (to - from).max(MINUTE) }, y: y_axis(all) };
    Drawing { x_ticks: [0.0, 0.5, 1.0].map(tick).into(), ..axes.draw_trend(all, best) }
}

pub fn percentages(series: &Series) -> Drawing {
    let newest = &series[series.len().saturating_sub(1)..];
    Axes { x: x_axis(series), y: Axis { from: 0.0, to: 100.0, step: 25.0 } }.draw(newest, series)
}

#[test]
fn the_axes_fit_the_games_and_one_very_slow_game_does_not_set_them() {
    let mut times: Series = (1..=20).map(|n| (n.into(), f64::from(50 + n))).collect();
    let span = |axis: Axis| (axis.from, axis.to);
    assert_eq!((span(x_axis(&times)), span(y_axis(&times))), ((1.0, 20.0), (50.0, 70.0)));
    times.push((21.0, 9000.0));
    assert_eq!(span(y_axis(&times)), (50.0, 70.0));

    let drawing = trend(&times, &Series::new());
    let labels: Vec<_> = drawing.x_ticks.iter().map(|tick| tick.label.as_str()).collect();
    assert_eq!(labels, ["5", "10", "15", "20"]);
    assert_eq!(drawing.y_ticks.last().map(|tick| tick.label.as_str()), Some("70+"));
    assert_eq!(drawing.dots.last(), Some(&Dot { x: 1.0, y: 0.0 }));
    assert!(drawing.average_of == 5 && drawing.average.starts_with("M 200.0 850.0 L"));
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
    assert_eq!(Axis::covering(0.3, 0.7, 0.1).ticks(|at| at).last().map(|it| it.at), Some(1.0));
}
