//! Windows that the tests draw, with a counter, a clock and a covered board.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, crop_imm, resize};
use image::{DynamicImage, Rgb, RgbImage};
use proptest::prelude::*;

use crate::formats::position::read_pixels;
use crate::formats::position::screenshot::counter::{self, Bounds, agreed, digits, panel};
use crate::rules::{Size, Sketch};

const CELL: u32 = 16;
const SIZE: Size = Size { width: 12, height: 10 };
const LEFT: u32 = 12;
const TOP: u32 = 52;
const RIGHT: u32 = LEFT + CELL * SIZE.width as u32;
const BOTTOM: u32 = TOP + CELL * SIZE.height as u32;

#[derive(Clone, Copy, Debug)]
struct Skin {
    frame: [u8; 3],
    panel: [u8; 3],
    lit: [u8; 3],
    unlit: [u8; 3],
}

const GREY: Skin = Skin { frame: [192; 3], panel: [0; 3], lit: [255, 0, 0], unlit: [90, 0, 0] };
const SKINS: [Skin; 4] = [
    GREY,
    Skin { frame: [70, 78, 86], panel: [0; 3], lit: [190, 30, 20], unlit: [55, 8, 5] },
    Skin { frame: [190, 210, 240], panel: [15, 35, 70], lit: [200, 230, 255], unlit: [25, 45, 90] },
    Skin { frame: [235; 3], panel: [10; 3], lit: [40, 230, 60], unlit: [10; 3] },
];

fn fill(picture: &mut RgbImage, [left, top, width, height]: [u32; 4], colour: [u8; 3]) {
    for n in 0..width * height {
        picture.put_pixel(left + n % width, top + n / width, Rgb(colour));
    }
}

fn draw_display(picture: &mut RgbImage, left: u32, text: &str, skin: Skin) {
    // Each segment has its rectangle, and the symbols that light it.
    let segments = [
        ([1, 0, 8, 2], "02356789E"),
        ([8, 1, 2, 9], "01234789"),
        ([8, 11, 2, 9], "013456789"),
        ([1, 19, 8, 2], "0235689E"),
        ([0, 11, 2, 9], "0268E"),
        ([0, 1, 2, 9], "045689E"),
        ([1, 9, 8, 3], "2345689-E"),
    ];
    fill(picture, [left, 14, 13 * text.len() as u32 + 1, 25], skin.panel);
    for (place, symbol) in (0..).zip(text.chars()) {
        for is_lit in [false, true] {
            for ([x, y, width, height], symbols) in segments {
                if symbols.contains(symbol) == is_lit {
                    let area = [left + 2 + 13 * place + x, 16 + y, width, height];
                    fill(picture, area, if is_lit { skin.lit } else { skin.unlit });
                }
            }
        }
    }
}

fn window(counter: &str, skin: Skin) -> RgbImage {
    let mut picture = RgbImage::from_pixel(RIGHT + 12, BOTTOM + 12, Rgb(skin.frame));
    for cell in SIZE.cells() {
        let (x, y) = (LEFT + CELL * u32::from(cell.x), TOP + CELL * u32::from(cell.y));
        fill(&mut picture, [x, y, CELL, CELL], [120; 3]);
        fill(&mut picture, [x, y, CELL - 2, CELL - 2], [255; 3]);
        fill(&mut picture, [x + 2, y + 2, CELL - 4, CELL - 4], [190; 3]);
    }
    if !counter.is_empty() {
        draw_display(&mut picture, LEFT + 4, counter, skin);
    }
    draw_display(&mut picture, RIGHT - 44, "017", skin);
    picture
}

fn header(counter: &str, skin: Skin) -> RgbImage {
    crop_imm(&window(counter, skin), 0, 0, 100, TOP).to_image()
}

fn rgba(picture: &RgbImage) -> Vec<u8> {
    DynamicImage::from(picture.clone()).into_rgba8().into_raw()
}

fn number_in(header: &RgbImage) -> Option<i32> {
    let (rgba, (width, height)) = (rgba(header), header.dimensions());
    let picture = counter::Picture::from_raw(width, height, &rgba).unwrap();
    let all = Bounds { across: 0.0..width as f32, down: 0.0..height as f32 };
    let cell = (CELL * height) as f32 / TOP as f32;
    agreed(panel::find(&picture, &all, cell).iter().flat_map(digits::read))
}

/// Reads the part of a window between two corners, as a board of the whole cells in it.
fn mines_in(window: &RgbImage, [left, top]: [u32; 2], [right, bottom]: [u32; 2]) -> Option<usize> {
    let part = crop_imm(window, left, top, right - left, bottom - top).to_image();
    let first = LEFT + left.saturating_sub(LEFT).next_multiple_of(CELL);
    let (columns, rows) = ((right.min(RIGHT) - first) / CELL, (bottom.min(BOTTOM) - TOP) / CELL);
    let span = |start: u32, cells: u32| start as f32..(start + cells * CELL) as f32;
    let board = Bounds { across: span(first - left, columns), down: span(TOP - top, rows) };
    let sketch = Sketch::blank(Size { width: columns as u8, height: rows as u8 }, 0);
    counter::read_mines(
        part.width() as usize,
        part.height() as usize,
        &rgba(&part),
        &board,
        &sketch,
    )
}

const END: [u32; 2] = [RIGHT + 12, BOTTOM + 12];

#[test]
fn a_screenshot_gets_the_mines_of_its_counter() {
    let picture = window("025", GREY);
    let sketch = read_pixels(END[0] as usize, END[1] as usize, &rgba(&picture)).unwrap();
    assert_eq!((sketch.size, sketch.mines), (SIZE, Some(25)));
}

#[test]
fn every_symbol_is_read_in_every_skin() {
    let texts = ["012", "345", "678", "900", "111", "771", "-05", "-11", "1234", " 41", "  1"];
    for skin in SKINS {
        for text in texts {
            assert_eq!(number_in(&header(text, skin)), text.trim().parse().ok(), "{skin:?}");
        }
    }
}

#[test]
fn what_is_no_number_is_not_read() {
    for text in ["---", "   ", "0-5", "1 2", "12 ", "E01", "25"] {
        assert_eq!(number_in(&header(text, GREY)), None, "{text}");
    }
}

#[test]
fn a_rescaled_and_compressed_counter_is_read() {
    for (skin, text) in SKINS.into_iter().zip(["186", "039", "-47", "250"]) {
        for percent in [90, 135, 300] {
            let (header, mut jpeg) = (header(text, skin), Vec::new());
            let scaled = resize(&header, percent, TOP * percent / 100, FilterType::Triangle);
            JpegEncoder::new_with_quality(&mut jpeg, 70).encode_image(&scaled).unwrap();
            let copy = image::load_from_memory(&jpeg).unwrap().into_rgb8();
            assert_eq!(number_in(&copy), text.parse().ok(), "{percent}% of {skin:?}");
        }
    }
}

#[test]
fn a_line_of_the_frame_does_not_make_a_7_of_a_1() {
    let mut header = header("111", GREY);
    fill(&mut header, [LEFT + 5, 15, 38, 1], [190, 0, 0]);
    assert!(matches!(number_in(&header), None | Some(111)));
}

#[test]
fn the_clock_is_never_taken_for_the_counter() {
    assert_eq!(mines_in(&window("", GREY), [0, 0], END), None);
    let window = window("025", GREY);
    for left in (LEFT + 4..RIGHT - 3 * CELL).step_by(3) {
        assert_eq!(mines_in(&window, [left, 0], END), None, "from {left}");
    }
}

#[test]
fn a_cropped_counter_or_board_gives_no_total() {
    let window = window("025", GREY);
    assert_eq!(mines_in(&window, [0, 0], END), Some(25));
    for cut in 0..2 * CELL {
        assert_eq!(mines_in(&window, [0, 14 + cut], END), None, "top {cut}");
        assert_eq!(mines_in(&window, [0, 0], [RIGHT - cut, END[1]]), None, "right {cut}");
        assert_eq!(mines_in(&window, [0, 0], [END[0], BOTTOM - cut]), None, "bottom {cut}");
    }
}

#[test]
fn a_board_with_a_scroll_bar_gives_no_total() {
    for thumb in [[RIGHT, TOP, 10, 90], [LEFT + 30, BOTTOM, 90, 10]] {
        let mut window = window("025", GREY);
        fill(&mut window, thumb, [120; 3]);
        assert_eq!(mines_in(&window, [0, 0], END), None, "{thumb:?}");
    }
}

#[test]
fn something_white_in_front_of_the_counter_never_gives_another_number() {
    let clear = header("025", GREY);
    for [width, height] in [[4, 10], [14, 30]] {
        for left in (LEFT..LEFT + 44).step_by(2) {
            for top in [11, 22] {
                let (mut header, blot) = (clear.clone(), [left, top, width, height]);
                fill(&mut header, blot, [255; 3]);
                assert!(matches!(number_in(&header), None | Some(25)), "{blot:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn no_rectangle_gives_a_number_that_is_not_shown(
        [left, top] in [-40f32..260.0, -40f32..260.0],
        cell in 0f32..90.0,
    ) {
        let board = Bounds { across: left..left + 12.0 * cell, down: top..top + 10.0 * cell };
        let (rgba, sketch) = (rgba(&window("025", GREY)), Sketch::blank(SIZE, 0));
        let mines = counter::read_mines(END[0] as usize, END[1] as usize, &rgba, &board, &sketch);
        prop_assert!(matches!(mines, None | Some(17 | 25)));
    }
}
