//! The figures that a cell may show, as pen strokes, in the forms that fonts and games give them.

use super::glyph::{Ink, InkShape, SIDE};

/// A figure is a digit's own number, or one of these.
pub const QUESTION: usize = 0;
pub const MINE: usize = 9;
pub const FLAG: usize = 10;
/// A solver's mark on a safe cell.
pub const TICK: usize = 11;
/// A solver's flag, on a cell that the player has not flagged.
pub const HINT: usize = 12;
pub const FIGURES: usize = 13;

/// Each point is an x and a y from 0 to 8. A comma lifts the pen.
const STROKES: &[(usize, &str)] = &[
    (1, "40 48"),
    (1, "22 50 58"),
    (1, "30 50 58"),
    (1, "12 40 48, 18 78"),
    (1, "11 40 48, 18 78"),
    (2, "02 11 30 50 71 82 73 26 08 88"),
    (2, "01 20 60 81 83 54 15 06 08 88"),
    (2, "01 30 50 71 73 08 88"),
    (2, "12 21 40 60 71 72 74 27 08 88"),
    (2, "02 11 30 50 71 82 83 08 88"),
    (3, "00 60 81 83 64 34, 64 85 87 68 08"),
    (3, "01 30 50 71 73 54 34, 54 85 86 77 58 38 07"),
    (3, "00 80 33 64 85 86 77 58 38 07"),
    (4, "68 60 06 86"),
    (4, "68 60 50 05 06 86"),
    (4, "20 04 84, 60 68"),
    (4, "10 05 85, 61 68"),
    (5, "80 00 04 64 85 87 68 08"),
    (5, "70 10 14 33 53 74 85 86 77 58 38 07"),
    (5, "70 00 03 53 84 86 77 58 28 07"),
    (6, "70 20 01 07 28 68 87 85 64 04"),
    (6, "70 40 11 04 06 17 38 58 77 86 85 74 53 33 05"),
    (6, "50 22 05 06 17 38 58 77 86 85 74 53 33 05"),
    (7, "00 80 28"),
    (7, "00 80 81 45 38"),
    (7, "00 80 82 46 48"),
    (8, "24 03 01 20 60 81 83 64 24 05 07 28 68 87 85 64"),
    (8, "44 13 11 30 50 71 73 44 15 06 17 38 58 77 86 75 44"),
    (QUESTION, "02 11 30 50 71 82 73 44 45, 48 48"),
    (QUESTION, "01 30 50 81 82 34 35, 38 38"),
    // The question mark has no dot here, since that may lie too far out to be seen as a part of it.
    (QUESTION, "02 11 30 50 71 83 74 46 48"),
    (MINE, "04 84, 40 48, 11 77, 71 17, 41 62 74 66 47 26 14 22 41, 33 53 55 35 33"),
    (MINE, "04 84, 40 48, 22 62 66 26 22, 43 54 45 34"),
    (MINE, "30 50 71 83 85 77 58 38 17 05 03 11 30, 22 62 66 26 22, 43 54 45 34"),
    (MINE, "60 42, 32 52 84 86 68 28 06 04 32, 24 64 66 26 24, 35 55"),
    (FLAG, "50 56, 50 02 54, 41 22 43, 37 67, 08 88"),
    (FLAG, "40 47, 40 02 44, 31 22 33, 08 88"),
    (FLAG, "40 47, 40 81 42, 37 57, 17 77, 08 88"),
    (FLAG, "08 00 80 84 04, 01 81, 02 82, 03 83"),
    (FLAG, "08 00 82 04, 01 42 03, 02 62"),
    (FLAG, "88 80 02 84, 81 42 83, 82 22"),
    (HINT, "60 68, 60 02 65, 51 22 54, 38 88"),
    (TICK, "04 38 80"),
    (TICK, "05 28 80"),
];

/// Each pen is half its width and half its height, where a figure is 20 points high. Bold pens are
/// broad.
const PENS: [[f32; 2]; 4] = [[1.2, 1.1], [2.0, 1.7], [2.9, 2.1], [3.6, 2.4]];

pub fn all() -> Vec<(usize, InkShape)> {
    let drawn = STROKES.iter().flat_map(|&(figure, strokes)| {
        PENS.iter().filter_map(move |&pen| Some((figure, InkShape::of(&draw(strokes, pen))?)))
    });
    drawn.collect()
}

fn draw(strokes: &str, pen: [f32; 2]) -> Ink {
    // Distances are in units of the pen, which is then round.
    let place = |digits: &str| {
        let extent = [17.0, 20.0];
        [0, 1].map(|n| {
            let share = f32::from(digits.as_bytes()[n] - b'0') / 8.0 - 0.5;
            (SIDE as f32 / 2.0 + share * (extent[n] - 2.0 * pen[n])) / pen[n]
        })
    };
    let mut ink = [[0.0_f32; SIDE]; SIDE];
    for stroke in strokes.split(',') {
        let points: Vec<[f32; 2]> = stroke.split_whitespace().map(place).collect();
        for (from, to) in points.iter().zip(&points[1..]) {
            let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
            let near = |n: usize| {
                ((from[n].min(to[n]) - 2.0) * pen[n]) as usize
                    ..((from[n].max(to[n]) + 2.0) * pen[n]) as usize + 1
            };
            for (row, column) in near(1).flat_map(|y| near(0).map(move |x| (y, x))) {
                let (x, y) = (column as f32 / pen[0] - from[0], row as f32 / pen[1] - from[1]);
                let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
                let outside = ((x - along * dx).hypot(y - along * dy) - 1.0) * pen[1];
                ink[row][column] = ink[row][column].max((0.5 - outside / 2.0).min(1.0));
            }
        }
    }
    ink
}
