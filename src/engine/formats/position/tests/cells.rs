//! What drawn cells are taken for, when few are covered or something lies over them.

use image::{Rgb, RgbImage};

use super::drawn::{CELL, board};
use crate::formats::position::read_pixels;
use crate::rules::{Cell, Sketch};

const WON: [&str; 6] = ["001F1000", "00111011", "1100001F", "F2110011", "12F10000", "01110000"];
const PLAYED: [&str; 6] = ["001F1000", "00111011", "1100001F", "F2110011", "...21111", "........"];

fn read(picture: &RgbImage) -> Sketch {
    let rgba: Vec<u8> = picture.pixels().flat_map(|&Rgb([r, g, b])| [r, g, b, 255]).collect();
    read_pixels(picture.width() as usize, picture.height() as usize, &rgba).unwrap()
}

/// Repaints a cell. `colour` is given each pixel's place in the cell, and what it was.
fn paint(picture: &mut RgbImage, cell: Cell, colour: impl Fn(u32, u32, [u8; 3]) -> [u8; 3]) {
    for (x, y) in (0..CELL).flat_map(|x| (0..CELL).map(move |y| (x, y))) {
        let pixel =
            picture.get_pixel_mut(u32::from(cell.x) * CELL + x, u32::from(cell.y) * CELL + y);
        pixel.0 = colour(x, y, pixel.0);
    }
}

#[track_caller]
fn assert_read(picture: &RgbImage, rows: &[&str], doubtful: &[Cell]) {
    let sketch = read(picture);
    assert_eq!(sketch.rows(), rows);
    assert_eq!(sketch.doubtful, doubtful);
}

#[test]
fn a_board_with_one_covered_cell_or_none_is_read() {
    assert_read(&board(&WON), &WON, &[]);
    let mut rows = WON;
    rows[4] = "12.10000";
    assert_read(&board(&rows), &rows, &[]);
}

#[test]
fn a_wrong_flag_is_read_as_a_flag() {
    let mut rows = PLAYED;
    rows[4] = "FFF21111";
    assert_read(&board(&rows), &rows, &[]);
}

#[test]
fn odds_and_ticks_are_covered_cells() {
    let mut picture = board(&PLAYED);
    for x in 0..8 {
        paint(&mut picture, Cell::new(x, 5), |across, down, was| {
            let is_tick = (4..16).contains(&across) && down.abs_diff(14 - across.abs_diff(8)) < 2;
            let is_ring = |left: u32| {
                (left..left + 5).contains(&across)
                    && (6..14).contains(&down)
                    && (across == left || across == left + 4 || down == 6 || down == 13)
            };
            match () {
                _ if x < 3 && is_tick || x >= 3 && (is_ring(4) || is_ring(11)) => [0; 3],
                _ if was == [190; 3] => [150, 220, 140],
                _ => was,
            }
        });
    }
    assert_read(&picture, &PLAYED, &[]);
}

#[test]
fn a_cover_may_fade_across_the_board() {
    let rows = ["001.....", "001.....", "112.....", "........", "........", "........"];
    let mut picture = board(&rows);
    for cell in (0..6).flat_map(|y| (0..8).map(move |x| Cell::new(x, y))) {
        if cell.x > 2 || cell.y > 2 {
            let fade = 11 * (cell.x + cell.y);
            let cover = [190 - fade, 230 - fade, 255 - fade / 2];
            paint(&mut picture, cell, |_, _, was| if was == [190; 3] { cover } else { was });
        }
    }
    assert_read(&picture, &rows, &[]);
}

#[test]
fn a_hidden_number_is_worked_out_and_stays_doubtful() {
    let (mut picture, cell) = (board(&WON), Cell::new(1, 3));
    paint(&mut picture, cell, |x, y, was| match () {
        _ if x.abs_diff(10) + y.abs_diff(10) < 7 => [90, 190, 60],
        _ if x.min(y) > 0 => [190; 3],
        _ => was,
    });
    assert_read(&picture, &WON, &[cell]);
}

#[test]
fn numbers_that_fit_no_layout_together_are_doubtful() {
    let rows = ["00000000", "00000000", "11131111", "........", "........"];
    let sketch = read(&board(&rows));
    assert_eq!(sketch.rows(), rows);
    assert!(sketch.doubtful.contains(&Cell::new(3, 2)), "{:?}", sketch.doubtful);
}

#[test]
fn a_number_too_faint_to_see_is_doubtful() {
    // No other number counts these flags, so the rules have nothing against a blank.
    let rows = ["001...F3", "001...FF", "112.....", "........", "........", "........"];
    let (mut picture, cell) = (board(&rows), Cell::new(7, 0));
    paint(&mut picture, cell, |_, _, was| if was == [20, 30, 120] { [180; 3] } else { was });
    assert_eq!(read(&picture).doubtful, [cell]);
}

#[test]
fn white_tiles_with_black_outlines_are_a_new_game() {
    for (side, outline) in [(12, 1), (22, 1), (26, 2)] {
        let picture = RgbImage::from_fn(9 * side, 9 * side, |x, y| {
            let is_face = [x, y].iter().all(|at| (outline..side - outline).contains(&(at % side)));
            Rgb([if is_face { 255 } else { 0 }; 3])
        });
        assert_read(&picture, &["........."; 9], &[]);
    }
}
