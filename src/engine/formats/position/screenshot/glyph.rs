//! The shape of what is drawn on a cell, free of its size and place.

/// A cell is sampled at this many points each way.
pub const SIDE: usize = 32;
const WIDTH: usize = 10;
const HEIGHT: usize = 12;

/// Each point of a cell has from 0 to 1 of ink.
pub type Ink = [[f32; SIDE]; SIDE];

/// A shape is the ink within its bounds, with a mean of 0 and a length of 1.
#[derive(Clone)]
pub struct InkShape([f32; WIDTH * HEIGHT]);

impl InkShape {
    pub fn of(ink: &Ink) -> Option<Self> {
        let across =
            bounds(std::array::from_fn(|x| ink.iter().map(|row| row[x]).fold(0.0, f32::max)))?;
        let down = bounds(ink.map(|row| row.into_iter().fold(0.0, f32::max)))?;
        // A 1 that is a bare stroke must not be stretched into a block.
        let spare = (0.5 * (down.1 - down.0) - (across.1 - across.0)).max(0.0) / 2.0;
        let across = weights::<WIDTH>((across.0 - spare, across.1 + spare));
        let rows = ink.map(|row| across.each_ref().map(|weights| dot(weights, &row)));
        let columns: [[f32; SIDE]; WIDTH] = std::array::from_fn(|x| rows.map(|row| row[x]));
        let down = weights::<HEIGHT>(down);
        let mut points = std::array::from_fn(|n| dot(&down[n / WIDTH], &columns[n % WIDTH]));
        let mean = points.iter().sum::<f32>() / points.len() as f32;
        for point in &mut points {
            *point -= mean;
        }
        let length = dot(&points, &points).sqrt().max(1e-3);
        Some(Self(points.map(|point| point / length)))
    }

    /// The likeness runs from -1 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(&self.0, &other.0)
    }
}

/// Keeps eight sums, which the processor adds at once. Both lengths are multiples of eight.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let pairs = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    pairs
        .fold([0.0_f32; 8], |sums, (a, b)| std::array::from_fn(|n| sums[n] + a[n] * b[n]))
        .iter()
        .sum()
}

/// Finds where the ink rises to a half and falls from it, between points.
fn bounds(ink: [f32; SIDE]) -> Option<(f32, f32)> {
    let first = ink.iter().position(|&ink| ink >= 0.5)?;
    let last = ink.iter().rposition(|&ink| ink >= 0.5)?;
    let beyond = |inside: usize, outside: usize| {
        (ink[inside] - 0.5) / (ink[inside] - ink.get(outside).unwrap_or(&0.0))
    };
    Some((
        first as f32 - beyond(first, first.wrapping_sub(1)),
        last as f32 + beyond(last, last + 1),
    ))
}

/// Works out how much each point counts in each of `N` even parts of a span.
fn weights<const N: usize>((start, end): (f32, f32)) -> [[f32; SIDE]; N] {
    let step = (end - start) / N as f32;
    std::array::from_fn(|n| {
        let middle = start + (n as f32 + 0.5) * step;
        std::array::from_fn(|at| (1.0 - (at as f32 - middle).abs() / step.max(1.0)).max(0.0))
    })
}
