//! The dark rectangles in a header that may be displays.

use std::ops::Range;

use super::{Bounds, Picture, colour, weakest};

/// Larger cells are scaled down to at most this many pixels, which bounds the work.
const LARGEST_CELL: f32 = 40.0;
/// How dark a panel is beside its frame depends on the skin, so each of these limits is tried.
const DARK: [f32; 7] = [10.0, 20.0, 32.0, 48.0, 70.0, 100.0, 140.0];

/// A panel is this many times as wide as high. Fewer than three places may be a part of one.
const SHAPES: Range<f32> = 1.35..4.5;

/// A part of the picture, as red, green and blue, row by row.
pub struct Patch {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[f32; 3]>,
}

#[derive(PartialEq)]
struct Extent {
    columns: Range<usize>,
    rows: Range<usize>,
}

/// Returns the insides of the panels that lie wholly in `header`. One panel may come several times,
/// with slightly different edges.
pub fn find(picture: &Picture, header: &Bounds, cell: f32) -> Vec<Patch> {
    let step = (cell / LARGEST_CELL).ceil();
    let (header, cell) = (Patch::of(picture, header, step as usize), cell / step);
    let mut panels = Vec::new();
    for area in DARK.into_iter().flat_map(|limit| header.dark_areas(limit)) {
        let (width, height) = (area.columns.len() as f32, area.rows.len() as f32);
        // An area that reaches the edge may have lost a digit beyond it.
        let is_whole = area.columns.start > 0
            && area.rows.start > 0
            && area.columns.end < header.width
            && area.rows.end < header.height;
        let is_shaped = height >= (0.7 * cell).max(10.0) && SHAPES.contains(&(width / height));
        if is_whole && is_shaped && !panels.contains(&area) {
            panels.push(area);
        }
    }
    panels.iter().map(|panel| header.inside(panel)).collect()
}

impl Patch {
    /// Each square of `step` pixels a side becomes one pixel.
    fn of(picture: &Picture, bounds: &Bounds, step: usize) -> Self {
        let starts = |span: &Range<f32>, whole: u32| -> Vec<usize> {
            let end = (span.end as usize).min(whole as usize);
            (span.start as usize..end.saturating_sub(step - 1)).step_by(step).collect()
        };
        let columns = starts(&bounds.across, picture.width());
        let rows = starts(&bounds.down, picture.height());
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for &top in &rows {
            for &left in &columns {
                let mut sum = [0.0; 3];
                for n in 0..step * step {
                    let (x, y) = ((left + n % step) as u32, (top + n / step) as u32);
                    let [red, green, blue] = colour(picture.get_pixel(x, y));
                    sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                }
                pixels.push(sum.map(|part| part / (step * step) as f32));
            }
        }
        Self { width: columns.len(), height: rows.len(), pixels }
    }

    /// Finds the connected areas whose weakest colour is below `limit`. Red digits are dark by this
    /// measure, so they do not cut their panel in pieces.
    fn dark_areas(&self, limit: f32) -> Vec<Extent> {
        let is_dark = |&pixel: &[f32; 3]| weakest(pixel) < limit;
        let mut unvisited: Vec<bool> = self.pixels.iter().map(is_dark).collect();
        let (mut areas, mut waiting) = (Vec::new(), Vec::new());
        for first in 0..unvisited.len() {
            if !std::mem::take(&mut unvisited[first]) {
                continue;
            }
            let (x, y) = (first % self.width, first / self.width);
            // The first pixel is in the area's top row.
            let (mut columns, mut rows) = (x..x + 1, y..y + 1);
            waiting.push((x, y));
            while let Some((x, y)) = waiting.pop() {
                columns = columns.start.min(x)..columns.end.max(x + 1);
                rows.end = rows.end.max(y + 1);
                let around =
                    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
                for (x, y) in around {
                    let is_inside = x < self.width && y < self.height;
                    if is_inside && std::mem::take(&mut unvisited[y * self.width + x]) {
                        waiting.push((x, y));
                    }
                }
            }
            areas.push(Extent { columns, rows });
        }
        areas
    }

    /// Leaves out the rim of `area`, where scaling has mixed the frame in.
    fn inside(&self, area: &Extent) -> Self {
        let rim = (area.rows.len() / 22).max(1);
        let columns = area.columns.start + rim..area.columns.end - rim;
        let rows = area.rows.start + rim..area.rows.end - rim;
        let row = |y: usize| &self.pixels[y * self.width..][columns.clone()];
        let pixels = rows.clone().flat_map(row).copied().collect();
        Self { width: columns.len(), height: rows.len(), pixels }
    }
}
