//! Changing the rows of a model that a window shows.

use std::rc::Rc;

use markup::{DrillsWindow, Patch, PuzzleData, Scene, Span};
use slint::{ComponentHandle, Image, PhysicalSize, Rgb8Pixel, SharedPixelBuffer, VecModel};

use super::without_display;
use crate::gui::wording::set_row;

const OLD: Rgb8Pixel = Rgb8Pixel { r: 1, g: 200, b: 3 };
const NEW: Rgb8Pixel = Rgb8Pixel { r: 200, g: 1, b: 3 };

fn patch(colour: Rgb8Pixel) -> Patch {
    let mut pixels = SharedPixelBuffer::new(16, 16);
    pixels.make_mut_slice().fill(colour);
    Patch { columns: 1, rows: 1, image: Image::from_rgb8(pixels), ..Patch::default() }
}

#[test]
fn a_row_that_changes_while_its_scene_is_away_is_shown() {
    let _platform = without_display();
    let view = DrillsWindow::new().unwrap();
    view.window().set_size(PhysicalSize::new(780, 540));
    view.show().unwrap();
    let shows = |colour| {
        let picture = view.window().take_snapshot().unwrap();
        picture.as_slice().iter().any(|pixel| pixel.rgb() == colour)
    };
    let (data, tiles) = (view.global::<PuzzleData>(), Rc::new(VecModel::from(vec![patch(OLD)])));
    let span = Span { first: 0, shown: 1, total: 1 };
    let scene = Scene {
        tiles: tiles.clone().into(),
        across: span.clone(),
        down: span,
        cell: 16.0,
        ..Scene::default()
    };
    data.set_scene(scene.clone());
    assert!(shows(OLD));

    data.set_scene(Scene::default());
    set_row(&tiles, 0, patch(NEW));
    data.set_scene(scene);
    assert!(shows(NEW) && !shows(OLD));
}
