//! Pictures that the tests draw, in a font that the reader's figures were not made from.

use std::io::Cursor;

use image::imageops::{FilterType, overlay, resize};
use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;

use crate::formats::position::{PositionError, read, read_pixels};
use crate::formats::probe::probe_position;
use crate::rules::Cell;

const ROWS: [&str; 7] = [
    "0001F.....",
    "0001234F..",
    "11002FF7F.",
    "F2112F...5",
    ".?.346F8F.",
    "..........",
    "..........",
];
pub const CELL: u32 = 20;

/// Each figure is five dots by seven, with a row in each byte.
pub fn dots(symbol: char) -> [u8; 7] {
    match symbol {
        '1' => [4, 12, 4, 4, 4, 4, 14],
        '2' => [14, 17, 1, 2, 4, 8, 31],
        '3' => [30, 1, 1, 14, 1, 1, 30],
        '4' => [2, 6, 10, 18, 31, 2, 2],
        '5' => [31, 16, 30, 1, 1, 17, 14],
        '6' => [14, 16, 16, 30, 17, 17, 14],
        '7' => [31, 1, 2, 2, 4, 4, 4],
        '8' => [14, 17, 17, 14, 17, 17, 14],
        '?' => [14, 17, 1, 2, 4, 0, 4],
        'F' => [6, 14, 30, 14, 2, 2, 31],
        'X' => [17, 17, 10, 4, 10, 17, 17],
        _ => [0; 7],
    }
}

/// Every figure has one colour, so that only its shape tells it.
pub fn board(rows: &[&str]) -> RgbImage {
    RgbImage::from_fn(rows[0].len() as u32 * CELL, rows.len() as u32 * CELL, |x, y| {
        let symbol = char::from(rows[(y / CELL) as usize].as_bytes()[(x / CELL) as usize]);
        let (x, y, is_raised) = (x % CELL, y % CELL, ".F?".contains(symbol));
        let is_dot = |x: u32| {
            (4..14).contains(&x)
                && (3..17).contains(&y)
                && dots(symbol)[(y as usize - 3) / 2] & 16 >> ((x - 4) / 2) != 0
        };
        match () {
            _ if is_dot(x) || is_dot(x.wrapping_sub(1)) => Rgb([20, 30, 120]),
            _ if is_raised && x.max(y) >= CELL - 2 => Rgb([120; 3]),
            _ if is_raised && x.min(y) < 2 => Rgb([255; 3]),
            _ if x.min(y) == 0 => Rgb([120; 3]),
            _ => Rgb([190; 3]),
        }
    })
}

fn framed(board: &RgbImage) -> RgbImage {
    let mut desk = RgbImage::from_fn(330, 230, |x, y| Rgb([(x / 2) as u8, y as u8, 140]));
    let frame = RgbImage::from_pixel(board.width() + 18, board.height() + 18, Rgb([210; 3]));
    overlay(&mut desk, &frame, 74, 32);
    overlay(&mut desk, board, 83, 41);
    desk
}

fn saved(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn expected() -> Vec<String> {
    ROWS.iter().map(|row| row.replace('?', ".")).collect()
}

#[test]
fn a_board_is_read_from_each_format() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    for format in [Png, Jpeg, Bmp, Gif, WebP] {
        let sketch = read(&saved(&board(&ROWS), format)).unwrap();
        assert_eq!((sketch.rows(), sketch.mines, sketch.doubtful), (expected(), None, vec![]));
    }
}

#[test]
fn a_board_is_found_on_a_desktop_at_any_zoom() {
    use FilterType::{CatmullRom, Nearest, Triangle};
    let desk = framed(&board(&ROWS));
    for (zoom, filter) in [(0.67, CatmullRom), (1.0, Nearest), (1.37, Nearest), (2.15, Triangle)] {
        let [width, height] = [330.0_f32, 230.0].map(|side| (side * zoom).round() as u32);
        let sketch = read(&saved(&resize(&desk, width, height, filter), ImageFormat::Jpeg));
        assert_eq!(sketch.map(|sketch| sketch.rows()), Ok(expected()), "at {zoom}");
    }
}

#[test]
fn a_strange_figure_and_an_impossible_number_are_doubtful() {
    let mut rows = ROWS;
    (rows[1], rows[2]) = ("0001X34F..", "41002FF7F.");
    let sketch = read(&saved(&board(&rows), ImageFormat::Png)).unwrap();
    assert!([Cell::new(4, 1), Cell::new(0, 2)].iter().all(|cell| sketch.doubtful.contains(cell)));
}

#[test]
fn a_picture_without_a_board_is_refused() {
    let chess =
        RgbImage::from_fn(160, 160, |x, y| Rgb([90 + 100 * ((x / 20 + y / 20) % 2) as u8; 3]));
    let paper =
        RgbImage::from_fn(
            160,
            160,
            |x, y| Rgb([if x % 20 * (y % 20) == 0 { 120 } else { 250 }; 3]),
        );
    let puzzle = board(&["500700", "003008", "060040", "700500", "008006"]);
    for picture in [chess, paper, puzzle, framed(&RgbImage::new(150, 90)), RgbImage::new(1, 1)] {
        assert_eq!(read(&saved(&picture, ImageFormat::Png)), Err(PositionError::NoBoard));
    }
    assert_eq!(read_pixels(0, 0, &[]), Err(PositionError::NoBoard));
    assert_eq!(read_pixels(50, 50, &[0; 50]), Err(PositionError::BadPicture));
    assert_eq!(
        read(&saved(&board(&ROWS), ImageFormat::Png)[..200]),
        Err(PositionError::BadPicture)
    );
}

#[test]
fn a_huge_picture_is_refused_by_its_header_alone() {
    let mut file = saved(&RgbImage::new(1, 1), ImageFormat::Bmp);
    file[18..26].copy_from_slice([9000_u32.to_le_bytes(), 8000_u32.to_le_bytes()].as_flattened());
    assert_eq!(read(&file), Err(PositionError::TooManyPixels { width: 9000, height: 8000 }));
    assert!(matches!(read_pixels(usize::MAX, 2, &[]), Err(PositionError::TooManyPixels { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_piece_of_a_picture_is_refused_or_sound(
        (x, y, width, height) in (0..200_u32, 0..120_u32, 1..130_u32, 1..110_u32),
        damage in proptest::option::of((54..400_usize, any::<u8>())),
    ) {
        let piece = image::imageops::crop_imm(&framed(&board(&ROWS)), x, y, width, height).to_image();
        let mut file = saved(&piece, ImageFormat::Png);
        if let Some((byte, value)) = damage.and_then(|(at, value)| Some((file.get_mut(at)?, value))) {
            *byte = value;
        }
        probe_position(&file);
    }
}
