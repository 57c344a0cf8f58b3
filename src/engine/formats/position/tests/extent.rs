//! Where a board begins and ends, in drawings of games that do not rule every cell.

use image::imageops::{FilterType, crop_imm, overlay, resize};
use image::{Rgb, RgbImage, buffer::ConvertBuffer};

use super::drawn::{board, dots};
use crate::formats::position::{PositionError, read_pixels};
use crate::rules::Sketch;

const ROWS: [&str; 8] = [
    "..........",
    "..........",
    "..211112..",
    "..100001..",
    "..100001..",
    "..211112..",
    "..........",
    "..........",
];
const CELL: u32 = 24;
const WHITE: Rgb<u8> = Rgb([255; 3]);

fn read(picture: &RgbImage) -> Result<Sketch, PositionError> {
    let rgba: image::RgbaImage = picture.convert();
    read_pixels(rgba.width() as usize, rgba.height() as usize, &rgba)
}

/// Draws cells with no lines between them. `ground` is given a cell's symbol, and whether the cell
/// is an odd one of a chequerboard.
fn flat(rows: &[&str], ground: impl Fn(char, bool) -> Rgb<u8>) -> RgbImage {
    RgbImage::from_fn(rows[0].len() as u32 * CELL, rows.len() as u32 * CELL, |x, y| {
        let symbol = char::from(rows[(y / CELL) as usize].as_bytes()[(x / CELL) as usize]);
        let (across, down) = (x % CELL, y % CELL);
        let is_ink = (7..17).contains(&across)
            && (5..19).contains(&down)
            && dots(symbol)[(down as usize - 5) / 2] & 16 >> ((across - 7) / 2) != 0;
        if is_ink { Rgb([20, 30, 120]) } else { ground(symbol, (x / CELL + y / CELL) % 2 == 1) }
    })
}

/// Open cells have the colour of the page, or very nearly.
fn merged(rows: &[&str]) -> RgbImage {
    let cells = flat(rows, |symbol, is_odd| match symbol {
        '.' => Rgb([70; 3]),
        _ if is_odd => Rgb([252; 3]),
        _ => WHITE,
    });
    let mut page = RgbImage::from_pixel(cells.width() + 2 * CELL, cells.height() + 70, WHITE);
    overlay(&mut page, &cells, CELL.into(), 40);
    page
}

#[test]
fn merged_covered_cells_are_counted() {
    assert_eq!(read(&merged(&ROWS)).unwrap().rows(), ROWS);
}

#[test]
fn open_cells_beyond_the_merged_ones_are_part_of_the_board() {
    let rows = ["....100", "....200", "....100", "..21100", "1110000", "0000000"];
    assert_eq!(read(&merged(&rows)).unwrap().rows(), rows);
}

#[test]
fn an_endgame_is_found_by_its_figures_alone() {
    let rows = ["111111111", "1.11.11.1", "111111111", "111111111", "1.11.11.1", "111111111"];
    assert_eq!(read(&merged(&rows)).unwrap().rows(), rows);
}

#[test]
fn a_plain_shape_without_numbers_is_no_board() {
    let rows = ["....0000", "....0000", ".....000", "........", "........"];
    let shape = flat(&rows, |symbol, _| if symbol == '.' { Rgb([70; 3]) } else { WHITE });
    assert_eq!(read(&shape), Err(PositionError::NoBoard));
}

#[test]
fn a_header_or_footer_with_figures_is_not_a_row() {
    let cells = flat(&ROWS, |symbol, is_odd| {
        let ground = if symbol == '.' { [170, 215, 80] } else { [230, 195, 160] };
        Rgb(ground.map(|part| part - 9 * u8::from(is_odd)))
    });
    let bar = flat(&["0F01200300"], |_, _| Rgb([110, 160, 90]));
    for (bar_top, cells_top) in [(0, CELL), (cells.height(), 0)] {
        let mut window = RgbImage::new(cells.width(), cells.height() + CELL);
        overlay(&mut window, &bar, 0, bar_top.into());
        overlay(&mut window, &cells, 0, cells_top.into());
        assert_eq!(read(&window).unwrap().rows(), ROWS, "with the bar at {bar_top}");
    }
}

#[test]
fn stretched_cells_are_read() {
    let cells = board(&ROWS);
    let wide = resize(&cells, cells.width() * 23 / 20, cells.height(), FilterType::Triangle);
    assert_eq!(read(&wide).unwrap().rows(), ROWS);
}

#[test]
fn a_crop_through_cells_is_evident() {
    let cells = board(&ROWS);
    let cropped = crop_imm(&cells, 0, 0, cells.width() * 19 / 20, cells.height()).to_image();
    let sketch = read(&cropped).unwrap();
    assert_eq!(sketch.rows(), ROWS.map(|row| &row[..9]));
    assert!(sketch.crop.right && sketch.crop.is_evident);
}

#[test]
fn a_faint_echo_of_the_lines_in_the_frame_is_no_crop() {
    let cells = board(&ROWS);
    let framed = RgbImage::from_fn(cells.width() * 19 / 20, cells.height(), |x, y| {
        let pixel = *cells.get_pixel(x, y);
        if x < cells.width() * 9 / 10 { pixel } else { Rgb(pixel.0.map(|part| 130 + part / 16)) }
    });
    let sketch = read(&framed).unwrap();
    assert_eq!(sketch.rows(), ROWS.map(|row| &row[..9]));
    assert_eq!(sketch.doubtful, []);
    assert!(!sketch.crop.right && !sketch.crop.is_evident);
}
