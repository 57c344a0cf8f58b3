//! The number on a seven-segment display.

use std::ops::Range;

use super::panel::Patch;
use super::{luma, weakest};

/// The lit segments of 0 to 9. From the lowest bit, they are the top, the four that follow it
/// clockwise, the upper left and the middle.
const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
const MINUS: u8 = 0x40;
const MOST_PLACES: usize = 6;
/// Lit segments are brighter than their panel by at least this much, of 255.
const LEAST_CONTRAST: f32 = 35.0;
/// A lit segment has at least this much of its strongest colour.
const DIMMEST_LIT: f32 = 120.0;
/// Lit pixels differ by less than this, on a scale from 0 for a pure colour to 1 for white.
const MOST_TINT_SPREAD: f32 = 0.7;
/// Blur joins digits and dims thin segments, so they are outlined at each of these levels.
const OUTLINES: [f32; 3] = [0.45, 0.6, 0.75];
/// A segment above this level is lit.
const LIT: f32 = 0.58;
/// The dimmest lit segment must outshine everything that is unlit by this much.
const LEAD: f32 = 0.2;

/// A panel's brightness, row by row, from 0 for its ground to 1 for a lit segment.
struct Levels {
    width: usize,
    height: usize,
    values: Vec<f32>,
}

/// The levels in one digit's place.
struct Place {
    segments: [f32; 7],
    /// The brighter of the two holes of an 8, which no digit lights.
    hole: f32,
}

/// Returns a number for each way of looking at the panel that shows one clearly.
pub fn read(panel: &Patch) -> Vec<i32> {
    if !is_lit_in_one_colour(panel) {
        return Vec::new();
    }
    // Red stands out most in the strongest colour, but JPEG keeps only the luma sharp.
    let measures = [strongest, luma];
    let levels = measures.into_iter().filter_map(|measure| Levels::of(panel, measure));
    levels.flat_map(|levels| OUTLINES.map(|outline| levels.number(outline))).flatten().collect()
}

/// A dim panel shows only unlit segments, which would pass for eights. White among coloured
/// segments is something in front of them, such as the pointer.
fn is_lit_in_one_colour(panel: &Patch) -> bool {
    let lit = panel.pixels.iter().filter(|&&pixel| strongest(pixel) >= DIMMEST_LIT);
    let mut tints: Vec<f32> = lit.map(|&pixel| weakest(pixel) / strongest(pixel)).collect();
    tints.sort_by(f32::total_cmp);
    tints.len() * 50 >= panel.pixels.len()
        && tints[tints.len() * 99 / 100] - tints[tints.len() / 10] < MOST_TINT_SPREAD
}

fn strongest([red, green, blue]: [f32; 3]) -> f32 {
    red.max(green).max(blue)
}

impl Levels {
    fn of(panel: &Patch, measure: fn([f32; 3]) -> f32) -> Option<Self> {
        let values: Vec<f32> = panel.pixels.iter().copied().map(measure).collect();
        let mut ranked = values.clone();
        let mut percentile =
            |rank| *ranked.select_nth_unstable_by(values.len() * rank / 100, f32::total_cmp).1;
        let (ground, lit) = (percentile(10), percentile(98));
        (lit - ground >= LEAST_CONTRAST).then(|| Self {
            width: panel.width,
            height: panel.height,
            values: values.iter().map(|value| (value - ground) / (lit - ground)).collect(),
        })
    }

    fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    fn number(&self, outline: f32) -> Option<i32> {
        // Two pixels are asked for, since one may be noise or a dot of a dithered segment.
        let is_lit = |x, y: usize| self.at(x, y - 1) + self.at(x, y) > 2.0 * outline;
        let marks = runs((0..self.width).map(|x| (1..self.height).any(|y| is_lit(x, y))));
        let has_light =
            |&y: &usize| (1..self.width).any(|x| self.at(x - 1, y) + self.at(x, y) > 2.0 * outline);
        let rows = (0..self.height).find(has_light)?..(0..self.height).rfind(has_light)? + 1;
        if !self.is_row_of_digits(&marks, rows.len() as f32) || self.has_rule(&marks, &rows) {
            return None;
        }
        let places: Vec<Place> =
            widened(&marks, rows.len()).map(|columns| self.place(&columns, &rows)).collect();
        if !is_clear(&places) {
            return None;
        }
        let symbols: Vec<u8> = places.iter().map(Place::symbol).collect();
        let (sign, digits) = symbols.strip_prefix(&[MINUS]).map_or((1, &*symbols), |it| (-1, it));
        let mut number = None;
        for symbol in digits {
            let digit = DIGITS.iter().position(|it| it == symbol)?;
            number = Some(10 * number.unwrap_or(0) + digit as i32);
        }
        Some(sign * number?)
    }

    /// Digits fill most of a panel's height, and stand evenly spaced up to its right end.
    fn is_row_of_digits(&self, marks: &[Range<usize>], height: f32) -> bool {
        let Some(last) = marks.last() else { return false };
        let pitches: Vec<f32> = marks.windows(2).map(|it| (it[1].end - it[0].end) as f32).collect();
        let is_even = |pitch: &f32| {
            (0.3..0.95).contains(&(pitch / height)) && (pitch - pitches[0]).abs() < 0.17 * height
        };
        marks.len() <= MOST_PLACES
            && height >= (0.6 * self.height as f32).max(9.0)
            && ((self.width - last.end) as f32) < 0.6 * height
            && marks.iter().all(|mark| (mark.len() as f32) < 0.75 * height)
            && pitches.iter().all(is_even)
    }

    /// A line of the frame would pass for the bar that makes a 7 of a 1. It also runs between marks.
    fn has_rule(&self, marks: &[Range<usize>], rows: &Range<usize>) -> bool {
        let is_between = |x: &usize| !marks.iter().any(|mark| mark.contains(x));
        let between: Vec<usize> = (0..self.width).filter(is_between).collect();
        let is_bright = |y| mean(between.iter().map(|&x| self.at(x, y))) > LIT - LEAD;
        [rows.start, rows.end - 1].into_iter().any(is_bright)
    }

    /// Segments differ in thickness, so each is the brightest line in the zone where it may lie.
    fn place(&self, columns: &Range<usize>, rows: &Range<usize>) -> Place {
        let (upper, lower) = (part(rows, 0.22..0.34), part(rows, 0.66..0.78));
        let (left, right) = (part(columns, 0.0..0.3), part(columns, 0.7..1.0));
        let centre = part(columns, 0.38..0.62);
        let upright = |x, rows: &Range<usize>| mean(rows.clone().map(|y| self.at(x, y)));
        let post = |zone: &Range<usize>, rows| most(zone.clone().map(|x| upright(x, rows)));
        let bar =
            |zone| most(part(rows, zone).map(|y| mean(centre.clone().map(|x| self.at(x, y)))));
        let hole = |rows| mean(centre.clone().map(|x| upright(x, rows)));
        Place {
            segments: [
                bar(0.0..0.16),
                post(&right, &upper),
                post(&right, &lower),
                bar(0.84..1.0),
                post(&left, &lower),
                post(&left, &upper),
                bar(0.4..0.6),
            ],
            hole: hole(&upper).max(hole(&lower)),
        }
    }
}

impl Place {
    fn symbol(&self) -> u8 {
        self.segments.iter().rev().fold(0, |bits, &level| bits << 1 | u8::from(level > LIT))
    }
}

/// Tells whether every segment is plainly lit or plainly not, and the holes are dark.
fn is_clear(places: &[Place]) -> bool {
    let segments = || places.iter().flat_map(|place| place.segments);
    let dimmest = segments().filter(|&level| level > LIT).fold(1.0, f32::min);
    let holes = places.iter().map(|place| place.hole);
    dimmest - most(segments().filter(|&level| level <= LIT).chain(holes)) >= LEAD
}

/// A 1 lights only the right side of its place, so its mark is widened to that of the others.
fn widened(marks: &[Range<usize>], height: usize) -> impl Iterator<Item = Range<usize>> {
    let widest = marks.iter().map(Range::len).max().unwrap_or(0);
    let full = if 10 * widest >= 3 * height { widest } else { 9 * height / 20 };
    marks.iter().map(move |mark| {
        let is_narrow = 10 * mark.len() < 6 * full;
        if is_narrow { mark.end.saturating_sub(full)..mark.end } else { mark.clone() }
    })
}

fn runs(flags: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, _) in flags.enumerate().filter(|&(_, is_set)| is_set) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

/// Returns the pixels of `span` between two shares of its length, and at least one.
fn part(span: &Range<usize>, shares: Range<f32>) -> Range<usize> {
    let at = |share: f32| span.start + (share * span.len() as f32).round() as usize;
    let start = at(shares.start).min(span.end - 1);
    start..at(shares.end).max(start + 1)
}

fn mean(levels: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = levels.len() as f32;
    levels.sum::<f32>() / count
}

fn most(levels: impl Iterator<Item = f32>) -> f32 {
    levels.fold(0.0, f32::max)
}
