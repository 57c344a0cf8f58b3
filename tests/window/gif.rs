//! A game as a GIF, from the main window.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::desktop::{LEFT, wait_until};
use crate::game::{Game, MENU_HEIGHT, dealt, desktop};

#[test]
fn a_gif_ends_on_the_very_picture_that_the_window_shows() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1.5 --seed 1 --board 9x9/3", &[]);
    let click = |(x, y): (i32, i32)| {
        desktop.click_at(game.rect().at(30 + 24 * x, MENU_HEIGHT + 95 + 24 * y), LEFT)
    };
    let mines = dealt("9x9/3", (4, 4)).0;
    click((4, 4));
    for cell in (0..81).map(|n| (n % 9, n / 9)).filter(|cell| !mines.contains(cell)) {
        click(cell);
    }

    game.keys("ctrl+e");
    game.dialog("Export");
    desktop.type_text("~/won.gif");
    game.keys("Return");
    let file = desktop.home().join("won.gif");
    wait_until("the file", || file.exists());
    game.wait_for_no_dialog();

    let frames = GifDecoder::new(Cursor::new(std::fs::read(file).unwrap())).unwrap().into_frames();
    let last = frames.last().unwrap().unwrap().into_buffer();
    let pixels = last.pixels().map(|&image::Rgba([r, g, b, _])| u32::from_be_bytes([0, r, g, b]));
    // The caption below is one cell high.
    let height = last.height() - 24;
    let pixels: Vec<_> = pixels.take((last.width() * height) as usize).collect();
    wait_until("the window to match the last frame", || {
        let area = game.rect().part(0, MENU_HEIGHT, last.width(), height);
        desktop.screenshot(area).pixels() == pixels
    });
}
