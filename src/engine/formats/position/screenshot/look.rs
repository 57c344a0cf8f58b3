//! What one cell looks like, before its neighbours give that a meaning.

use std::ops::Range;

use super::figures::FIGURES;
use super::glyph::{Ink, InkShape, SIDE};
use super::picture::{CellArea, Colour, Screenshot, best, distance, median, mix};

/// Neither a bevel nor a cursor reaches these points.
const MIDDLE: Range<usize> = 9..SIDE - 9;
/// Less contrast than this is noise.
const FAINT: f32 = 22.0;

type Points = [[Colour; SIDE]; SIDE];

/// A ground is the background's colour; how much lighter the top and left are than the bottom and
/// right; and how much lighter the rim is than the background.
pub type Ground = [f32; 5];

pub struct Appearance {
    pub ground: Ground,
    pub mark: Option<Drawing>,
}

pub struct Drawing {
    pub glyph: InkShape,
    /// The colour is the ink's difference from the background.
    pub colour: Colour,
    pub background: Colour,
    /// The top of the ink is red and its foot is not.
    pub has_pennant: bool,
    /// The drawing is a line of small figures, such as a percentage.
    pub is_text: bool,
    /// Each score is the drawing's likeness to one figure.
    pub scores: [f32; FIGURES],
}

/// A way to tell ink from ground.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    Plain,
    /// Pale ink counts in full, since a stroke thinner than a pixel is pale in places.
    Bold,
    /// Only the colour in the middle is ink, which parts a digit from a frame that touches it.
    OneColour,
}

impl Appearance {
    pub fn of(picture: &Screenshot, square: CellArea, figures: &[(usize, InkShape)]) -> Self {
        let points = without_stipple(sample(picture, &square));
        let rim = |depths: [usize; 4]| {
            let rim = MIDDLE
                .flat_map(|along| depths.map(|at| points[at][along][0] + points[along][at][0]));
            rim.sum::<f32>() / (8 * MIDDLE.len()) as f32
        };
        let (near, far) = (rim([0, 1, 2, 3]), rim([1, 2, 3, 4].map(|depth| SIDE - depth)));
        let look = |[light, blue, red]: Colour, mark| Self {
            ground: [light, blue, red, near - far, (near + far) / 2.0 - light],
            mark,
        };

        let middle = median(points[MIDDLE].iter().flat_map(|row| row[MIDDLE].iter().copied()));
        let blank = look(middle.unwrap_or_default(), None);
        if points[MIDDLE].iter().filter(|row| has_ink(&row[MIDDLE])).count() < 4 {
            return blank;
        }
        let ring = |near: usize| {
            let (far, points) = (SIDE - 1 - near, &points);
            (near..far).flat_map(move |n| {
                [points[near][n], points[far][n], points[n][near], points[n][far]]
            })
        };
        let draw =
            |margin, depth, sight| mark(&points, median(ring(depth))?, margin, sight, figures);
        let read = |sight| {
            let first = draw(3, 4, sight);
            if first.as_ref().is_some_and(|mark| mark.clarity() > 0.92 || mark.is_odds()) {
                return first;
            }
            // A large figure needs a narrow margin; a broad bevel or a cursor, a wide one.
            let others = [(1, 4), (5, 6), (7, 8)].map(|(margin, depth)| draw(margin, depth, sight));
            // A digit may fill its cell and leave only the rim to show the ground.
            let largest = draw(1, 2, sight).filter(Drawing::is_digit);
            best(
                first.into_iter().chain(others.into_iter().flatten()).chain(largest),
                Drawing::clarity,
            )
        };
        let mut found = read(Sight::Plain);
        let is_vague = |found: &Option<Drawing>, below: f32| {
            found.as_ref().is_some_and(|mark| mark.clarity() < below && !mark.is_odds())
        };
        if is_vague(&found, 0.85) {
            found = best(found.into_iter().chain(read(Sight::Bold)), Drawing::clarity);
        }
        if is_vague(&found, 0.88)
            && !found.as_ref().is_some_and(|it| it.is_digit() || it.has_pennant)
        {
            let alone = [4, 6, 8].into_iter().filter_map(|depth| draw(3, depth, Sight::OneColour));
            found =
                best(found.into_iter().chain(alone.filter(Drawing::is_digit)), Drawing::clarity);
        }
        found
            .filter(|mark| !mark.is_smudge())
            .map_or(blank, |mark| look(mark.background, Some(mark)))
    }
}

impl Drawing {
    fn is_odds(&self) -> bool {
        self.is_text && self.clarity() < 0.8
    }

    fn is_digit(&self) -> bool {
        self.scores[1..=8].iter().any(|&score| score > 0.75 && score > self.clarity() - 0.02)
    }

    fn is_smudge(&self) -> bool {
        let contrast = distance(self.colour, [0.0; 3]);
        [(0.75, 1.0), (1.8, 0.78), (3.0, 0.55)]
            .iter()
            .any(|&(faint, vague)| contrast < faint * FAINT && self.clarity() < vague)
    }

    fn clarity(&self) -> f32 {
        self.scores.into_iter().fold(0.0, f32::max)
    }
}

/// Rows are judged alone and by their bends, since a cover may fade in any direction.
fn has_ink(row: &[Colour]) -> bool {
    let last = row.len() - 1;
    let fade = |at: usize| mix(row[0], row[last], at as f32 / last as f32);
    row.iter().any(|&point| distance(point, row[row.len() / 2]) > FAINT)
        && row.iter().enumerate().any(|(at, &point)| distance(point, fade(at)) > FAINT / 2.0)
}

fn sample(picture: &Screenshot, CellArea { corner, sides }: &CellArea) -> Points {
    let checker = |n: u8| {
        let [x, y] = [(0, n % 4), (1, n / 4)]
            .map(|(n, at)| (corner[n] + sides[n] / 6.0).floor() + f32::from(at) + 0.5);
        picture.at(x, y)[0] * if (n + n / 4).is_multiple_of(2) { 1.0 } else { -1.0 }
    };
    let is_stippled = (0..16).map(checker).sum::<f32>().abs() > 16.0 * FAINT;
    let point = |x: usize, y: usize| {
        let [x, y] =
            [(0, x), (1, y)].map(|(n, at)| corner[n] + (at as f32 + 0.5) * sides[n] / SIDE as f32);
        if sides[0] < SIDE as f32 && !is_stippled {
            return picture.at(x, y);
        }
        // A thin stroke could fall between two points, and a stipple would make waves.
        let row = |y| mix(picture.at(x - 0.5, y), picture.at(x + 0.5, y), 0.5);
        mix(row(y - 0.5), row(y + 0.5), 0.5)
    };
    std::array::from_fn(|y| std::array::from_fn(|x| point(x, y)))
}

/// Old games make their grey from black and white dots.
fn without_stipple(points: Points) -> Points {
    let bend = |[a, b, c]: [Colour; 3]| (a[0] - 2.0 * b[0] + c[0]).abs();
    let is_rough = |&(x, y): &(usize, usize)| {
        bend([x - 1, x, x + 1].map(|x| points[y][x]))
            + bend([y - 1, y, y + 1].map(|y| points[y][x]))
            > 16.0
    };
    let rough =
        (6..SIDE - 6).flat_map(|n| [(n, 6), (6, n), (n, SIDE - 7), (SIDE - 7, n)]).filter(is_rough);
    if rough.count() < 3 * (SIDE - 12) {
        return points;
    }
    // Each pass blurs the rows and turns them into columns.
    (0..6).fold(points, |points, _| {
        std::array::from_fn(|x| {
            points.each_ref().map(|row| {
                mix(row[x], mix(row[x.max(1) - 1], row[(x + 1).min(SIDE - 1)], 0.5), 0.5)
            })
        })
    })
}

/// Finds what is drawn on `ground` inside the margin.
fn mark(
    points: &Points,
    ground: Colour,
    margin: usize,
    sight: Sight,
    figures: &[(usize, InkShape)],
) -> Option<Drawing> {
    let inside = margin..SIDE - margin;
    // JPEG blurs hue more than brightness.
    let apart = |[light, blue, red]: Colour| {
        distance([light, blue / 2.0, red / 2.0], [ground[0], ground[1] / 2.0, ground[2] / 2.0])
    };
    let mut contrast = points.map(|row| row.map(apart));
    if sight == Sight::OneColour {
        keep_middle_colour(points, ground, &mut contrast);
    }
    let gain = if sight == Sight::Bold { 1.5 } else { 1.0 };
    let mut middle: Vec<f32> =
        contrast[MIDDLE].iter().flat_map(|row| row[MIDDLE].to_vec()).collect();
    let full = *middle.select_nth_unstable_by(8, |a, b| b.total_cmp(a)).1 / gain;
    if full < FAINT / 2.0 {
        return None;
    }

    // Only ink that is joined to the middle belongs to the figure.
    let mut ink: Ink = [[0.0; SIDE]; SIDE];
    let middle = MIDDLE.flat_map(|y| MIDDLE.map(move |x| (x, y)));
    let mut pending: Vec<_> = middle.filter(|&(x, y)| contrast[y][x] > 0.45 * full).collect();
    let mut colours = Vec::new();
    while let Some((x, y)) = pending.pop() {
        if inside.contains(&x) && inside.contains(&y) && ink[y][x] == 0.0 {
            ink[y][x] = (contrast[y][x] / full).clamp(1e-3, 1.0);
            if ink[y][x] > 0.45 {
                pending.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
            if ink[y][x] > 0.75 {
                colours.push([0, 1, 2].map(|n| points[y][x][n] - ground[n]));
            }
        }
    }
    let glyph = InkShape::of(&ink)?;
    let mut scores = [0.0_f32; FIGURES];
    for (figure, drawn) in figures {
        scores[*figure] = scores[*figure].max(glyph.likeness(drawn));
    }
    // Ink that runs into the margin is a figure cut short, or joined to a frame.
    let (first, last) = (inside.start, inside.end - 1);
    let rim = inside.flat_map(|n| [ink[first][n], ink[last][n], ink[n][first], ink[n][last]]);
    let cut = rim.filter(|&ink| ink > 0.6).count() as f32;
    let scores = scores.map(|score| score - (0.015 * cut).min(0.3));
    Some(Drawing {
        glyph,
        colour: median(colours.into_iter())?,
        background: ground,
        has_pennant: has_pennant(points, ground, &ink),
        is_text: cut == 0.0 && is_text(&ink),
        scores,
    })
}

/// Fades the points that are no blend of the ground with the ink in the middle.
fn keep_middle_colour(points: &Points, ground: Colour, contrast: &mut Ink) {
    let offset = |point: Colour| [0, 1, 2].map(|n| point[n] - ground[n]);
    let middle = || MIDDLE.flat_map(|y| MIDDLE.map(move |x| (x, y)));
    let most = middle().map(|(x, y)| contrast[y][x]).fold(0.0, f32::max);
    let inked = middle().filter(|&(x, y)| contrast[y][x] > 0.6 * most);
    let Some(ink) = median(inked.map(|(x, y)| offset(points[y][x]))) else { return };
    let dot = |a: Colour, b: Colour| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    for (contrast, &point) in contrast.as_flattened_mut().iter_mut().zip(points.as_flattened()) {
        let share = (dot(offset(point), ink) / dot(ink, ink).max(1.0)).max(0.0);
        *contrast = (*contrast - 2.0 * distance(offset(point), ink.map(|it| it * share))).max(0.0);
    }
}

/// Returns the span of the rows or columns that `is_inked` picks.
fn span(is_inked: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..SIDE).find(|&at| is_inked(at)).unwrap_or(0);
    first..(0..SIDE).rfind(|&at| is_inked(at)).map_or(0, |last| last + 1)
}

/// Tells whether red lies above ink of another colour. The red may be too dim to count as ink.
fn has_pennant(points: &Points, ground: Colour, ink: &Ink) -> bool {
    let redness = |[_, blue, red]: Colour| red - blue.max(0.0);
    let base = redness(ground).max(0.0);
    let reds = |rows: Range<usize>| {
        let all = points[rows].iter().flat_map(|row| &row[5..SIDE - 5]);
        all.map(|&point| redness(point) - base).filter(|&red| red > 30.0)
    };
    let rows = span(|y| ink[y].iter().any(|&ink| ink > 0.45));
    let foot = rows.end - rows.len() / 4..rows.end;
    let above = reds(5..foot.start.clamp(5, SIDE / 2 + 2));
    if above.clone().count() < 12.max(3 * reds(SIDE / 2 + 4..SIDE - 5).count()) {
        return false;
    }
    let foot = foot.flat_map(|y| points[y].iter().zip(ink[y])).filter(|it| it.1 > 0.45);
    let foot = median(foot.map(|(&point, _)| [redness(point) - base]));
    foot.zip(median(above.map(|red| [red]))).is_some_and(|([foot], [top])| foot < 0.35 * top)
}

/// Tells whether the ink is low, and either wide or parted into figures of its whole height.
fn is_text(ink: &Ink) -> bool {
    let height = |columns: Range<usize>| {
        span(|y| ink[y][columns.clone()].iter().any(|&ink| ink > 0.5)).len() as f32
    };
    let is_inked = |x: usize| ink.iter().any(|row| row[x] > 0.5);
    let (columns, whole) = (span(is_inked), height(0..SIDE));
    let is_gap = |x: usize| !is_inked(x) && height(0..x).min(height(x..SIDE)) > 0.8 * whole;
    (6.0..0.6 * SIDE as f32).contains(&whole)
        && (columns.len() as f32 > 1.3 * whole || columns.clone().any(is_gap))
}
