//! The seven-segment digits of the mine counter and the clock.

use super::canvas::{Canvas, Point, centrable, polygon, whole};
use super::palette::Palette;

/// The lit segments: `a` is the top, `b` to `f` follow clockwise, `g` is the middle.
fn lit(symbol: char) -> &'static str {
    match symbol {
        '0' => "abcdef",
        '1' => "bc",
        '2' => "abdeg",
        '3' => "abcdg",
        '4' => "bcfg",
        '5' => "acdfg",
        '6' => "acdefg",
        '7' => "abc",
        '8' => "abcdefg",
        '9' => "abcdfg",
        '-' => "g",
        _ => "",
    }
}

pub fn draw(canvas: &mut Canvas, palette: &Palette, symbol: char) {
    canvas.clear(palette.counter);
    for (name, corners) in ('a'..='g').zip(segments(canvas.width(), canvas.height())) {
        let colour = if lit(symbol).contains(name) { palette.lit } else { palette.unlit };
        canvas.fill(polygon(corners), colour);
    }
}

fn segments(width: f32, height: f32) -> [Vec<Point>; 7] {
    let unit = height / 23.0;
    let (left, top) = (whole(width / 8.5), whole(1.5 * unit));
    let (right, middle) = (width - left, height / 2.0);
    let weight = whole((2.4 * unit).min(0.19 * width));
    // The middle bar gives up a pixel where it could not otherwise be centred.
    let half = centrable(weight - 0.1, height) / 2.0;
    let gap = (0.3 * unit).max(0.4);
    let (near, far) = (left + weight, right - weight);

    let (bar, post, waist) = if weight < 2.0 {
        // A single pixel has no room for mitres.
        let rectangle = |x0, y0, x1, y1| vec![(x0, y0), (x1, y0), (x1, y1), (x0, y1)];
        (
            rectangle(near, top, far, top + weight),
            rectangle(left, top + weight, near, middle - half),
            rectangle(near, middle - half, far, middle + half),
        )
    } else {
        (
            vec![
                (left + gap, top),
                (right - gap, top),
                (far - gap, top + weight),
                (near + gap, top + weight),
            ],
            vec![
                (left, top + gap),
                (near, top + gap + weight),
                (near, middle - gap - half),
                (left, middle - gap),
            ],
            vec![
                (left + gap, middle),
                (near + gap, middle - half),
                (far - gap, middle - half),
                (right - gap, middle),
                (far - gap, middle + half),
                (near + gap, middle + half),
            ],
        )
    };
    let mirror = |shape: &[Point]| shape.iter().map(|&(x, y)| (width - x, y)).collect::<Vec<_>>();
    let flip = |shape: &[Point]| shape.iter().map(|&(x, y)| (x, height - y)).collect::<Vec<_>>();
    let (floor, low_post) = (flip(&bar), flip(&post));
    [bar, mirror(&post), mirror(&low_post), floor, low_post, post, waist]
}
