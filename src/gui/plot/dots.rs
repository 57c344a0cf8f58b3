//! A chart's dots as one picture, and the one under the pointer.

use markup::{Dot, Dots};
use slint::{Color, Image, Model, ModelRc, Rgba8Pixel, SharedPixelBuffer};

/// The margin around the dots in theme units, as `ui/widgets/chart.slint` has it.
const MARGIN: f32 = 4.0;
/// More dots than this cannot be told apart.
const CROWD: usize = 2000;

pub fn wire(markup: Dots) {
    markup.on_draw(draw);
    markup.on_find(|dots, at, across, down| {
        find(&dots, at, (across, down)).map_or(-1, |it| it as i32)
    });
}

/// The more dots there are, the smaller and fainter they are, so that a crowd still shows its
/// shape.
fn draw(dots: ModelRc<Dot>, width: i32, height: i32, unit: f32, ink: Color) -> Image {
    let (radius, strength) = match dots.row_count() {
        ..=60 => (2.6, 0.7),
        61..=CROWD => (1.7, 0.6),
        _ => (1.0, 0.3),
    };
    let (radius, margin) = (radius * unit, MARGIN * unit);
    let (width, height) = (width.max(1), height.max(1));
    let mut clear = vec![1.0_f32; (width * height) as usize];
    let span = |centre: f32, side: i32| {
        ((centre - radius) as i32).max(0)..((centre + radius) as i32 + 1).min(side)
    };
    let place = |share: f32, side: i32| margin + share * (side as f32 - 2.0 * margin);
    let places = dots.iter().map(|dot| (place(dot.x, width), place(dot.y, height)));
    let mut stamp = |(x, y): (f32, f32), strength: f32| {
        for row in span(y, height) {
            for column in span(x, width) {
                let (dx, dy) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                let cover = (radius + 0.5 - (dx * dx + dy * dy).sqrt()).clamp(0.0, 1.0);
                // The value has a floor, since the processor is slow with tiny numbers.
                let pixel = &mut clear[(row * width + column) as usize];
                *pixel = (*pixel * (1.0 - strength * cover)).max(0.001);
            }
        }
    };
    if dots.row_count() <= CROWD {
        for place in places {
            stamp(place, strength);
        }
    } else {
        // The dots on one pixel are drawn as one darker dot, so a crowd takes no longer than its area.
        let mut untouched = vec![1.0_f32; (width * height) as usize];
        for (x, y) in places {
            let at = (y as i32).clamp(0, height - 1) * width + (x as i32).clamp(0, width - 1);
            let share = &mut untouched[at as usize];
            *share = (*share * (1.0 - strength)).max(0.001);
        }
        for (at, share) in (0..).zip(untouched).filter(|&(_, share)| share < 1.0) {
            stamp(((at % width) as f32 + 0.5, (at / width) as f32 + 0.5), 1.0 - share);
        }
    }
    let mut picture = SharedPixelBuffer::new(width as u32, height as u32);
    for (pixel, clear) in picture.make_mut_slice().iter_mut().zip(clear) {
        *pixel = Rgba8Pixel::new(ink.red(), ink.green(), ink.blue(), (255.0 * (1.0 - clear)) as u8);
    }
    Image::from_rgba8(picture)
}

fn find(dots: &ModelRc<Dot>, at: Dot, reach: (f32, f32)) -> Option<usize> {
    let distance =
        |dot: Dot| ((dot.x - at.x) / reach.0).powi(2) + ((dot.y - at.y) / reach.1).powi(2);
    let near = dots.iter().map(distance).enumerate().filter(|&(_, distance)| distance <= 1.0);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

#[test]
fn a_dot_is_drawn_and_found_at_its_place() {
    let dots = crate::gui::wording::model([Dot { x: 0.0, y: 0.0 }, Dot { x: 1.0, y: 0.5 }]);
    let picture = draw(dots.clone(), 108, 48, 1.0, Color::default()).to_rgba8().unwrap();
    let is_inked = |(x, y): (usize, usize)| picture.as_slice()[108 * y + x].a > 100;
    assert_eq!([(4, 4), (104, 24), (54, 24)].map(is_inked), [true, true, false]);
    let found = [(0.95, 0.45), (0.5, 0.5)].map(|(x, y)| find(&dots, Dot { x, y }, (0.1, 0.1)));
    assert_eq!(found, [Some(1), None]);
}

#[test]
fn a_crowd_is_darker_where_it_is_denser() {
    let (lone, heaped) = (Dot { x: 0.0, y: 0.0 }, Dot { x: 1.0, y: 0.5 });
    let dots = crate::gui::wording::model(std::iter::repeat_n(heaped, CROWD).chain([lone]));
    let picture = draw(dots, 108, 48, 1.0, Color::default()).to_rgba8().unwrap();
    let ink = |(x, y): (usize, usize)| picture.as_slice()[108 * y + x].a;
    assert_eq!([(4, 4), (104, 24), (54, 24)].map(ink), [76, 254, 0]);
}
