//! Checks that every sprite is exact, distinct and legible in every skin.

use tiny_skia::Pixmap;

use super::canvas::{Canvas, Rgb};
use super::{CounterIcon, Effect, Ground, Skin, counter_icon, digit, face, odds, overlay};
use super::{Face, Mark, Odds, Tile};

const FACES: [Face; 6] =
    [Face::Smile, Face::Pressed, Face::Worried, Face::Dead, Face::Cool, Face::Asleep];
const FRAMES: [Mark; 4] = [Mark::Number(0), Mark::Number(1), Mark::Conflict, Mark::Doubt];
const MARKS: [Mark; 14] = [
    Mark::WouldBe(false),
    Mark::WouldBe(true),
    Mark::Number(0),
    Mark::Number(1),
    Mark::Group(0),
    Mark::Group(1),
    Mark::Group(2),
    Mark::Group(3),
    Mark::Cell,
    Mark::Safe,
    Mark::Mine,
    Mark::Guess,
    Mark::Risk,
    Mark::Doubt,
];
const SYMBOLS: &str = "0123456789-";
const SIDES: [u32; 6] = [12, 16, 21, 27, 35, 64];

fn skins() -> impl Iterator<Item = Skin> {
    let dark =
        Skin::all().filter_map(|skin| Some(skin.in_scheme(|| true)).filter(|&it| it != skin));
    Skin::all().chain(dark)
}

fn tile(skin: Skin, tile: Tile, side: u32) -> Option<Pixmap> {
    super::tile(skin, tile, Effect::Plain, side)
}

fn cursor(skin: Skin, side: u32) -> Option<Pixmap> {
    super::cursor(skin, Ground::Open, side)
}

fn mark(skin: Skin, mark: Mark, side: u32) -> Option<Pixmap> {
    super::mark(skin, mark, Ground::Open, side)
}

fn tiles() -> impl Iterator<Item = Tile> {
    use Tile::*;
    [Covered, Flag, Question, Pressed, PressedQuestion, Mine, Exploded, WrongFlag, Overflagged]
        .into_iter()
        .chain((0..=8).map(Open))
}

fn all_odds() -> impl Iterator<Item = Odds> {
    (1..=99).map(Odds::Percent).chain([Odds::Safe, Odds::Mine])
}

fn colours(sprite: Option<Pixmap>) -> Vec<Rgb> {
    let sprite = sprite.unwrap();
    let pixels = sprite.pixels().iter();
    pixels.map(|p| Rgb::from_be_bytes([0, p.red(), p.green(), p.blue()])).collect()
}

/// Relative luminance, as WCAG 2 defines it.
fn luminance(colour: Rgb) -> f32 {
    let [_, r, g, b] = colour.to_be_bytes().map(|channel| match f32::from(channel) / 255.0 {
        dim if dim <= 0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

fn contrast(a: Rgb, b: Rgb) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    (0..items.len()).flat_map(move |i| items[..i].iter().map(move |earlier| (earlier, &items[i])))
}

#[test]
fn classic_cells_have_the_exact_bevel_and_grid_line() {
    let covered = colours(tile(Skin::default(), Tile::Covered, 16));
    let open = colours(tile(Skin::default(), Tile::Open(0), 16));
    for (x, y) in (0..16).flat_map(|x| (0..16).map(move |y| (x, y))) {
        let on_bevel = x.min(y) < 2 || x.max(y) > 13;
        let expected = match x + y {
            0..=14 if on_bevel => 0xFFFFFF,
            16.. if on_bevel => 0x808080,
            _ => 0xC0C0C0,
        };
        assert_eq!(covered[y * 16 + x], expected, "covered at {x}, {y}");
        let expected = if x.min(y) == 0 { 0x808080 } else { 0xC0C0C0 };
        assert_eq!(open[y * 16 + x], expected, "open at {x}, {y}");
    }
    assert_eq!(colours(tile(Skin::default(), Tile::Pressed, 16)), open);
    assert_eq!(colours(tile(Skin::default(), Tile::Exploded, 16))[17], 0xFF0000);
}

#[test]
fn classic_numbers_are_mostly_their_exact_colour() {
    let inks = [0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080];
    let blank = colours(tile(Skin::default(), Tile::Open(0), 16));
    for (count, ink) in (1..).zip(inks) {
        let drawn = colours(tile(Skin::default(), Tile::Open(count), 16));
        let marked = || drawn.iter().zip(&blank).filter(|(a, b)| a != b);
        let solid = marked().filter(|(colour, _)| **colour == ink).count();
        assert!(solid >= 30 && solid * 3 >= marked().count() * 2, "{count}");
    }
}

#[test]
fn every_sprite_differs_from_the_others_of_its_skin() {
    for (skin, side) in skins().flat_map(|skin| SIDES.map(|side| (skin, side))) {
        let cells = tiles()
            .filter(|&t| t != Tile::Pressed || skin == Skin::named("high-contrast"))
            .map(|t| (format!("{t:?}"), tile(skin, t, side)));
        let cells =
            cells.chain((1..=8).map(|n| (format!("dim {n}"), tile(skin, Tile::Finished(n), side))));
        let faces = FACES.map(|f| (format!("{f:?} face"), face(skin, f, side * 3 / 2)));
        let digits = [7, 13].into_iter().flat_map(|width| {
            SYMBOLS.chars().map(move |c| (c.to_string(), digit(skin, c, width, 23)))
        });
        let sprites: Vec<_> = cells.chain(faces).chain(digits).collect();
        for (a, b) in pairs(&sprites) {
            assert!(a.1 != b.1, "{skin:?} at {side}: {} and {}", a.0, b.0);
        }
    }
}

#[test]
fn high_contrast_tiles_differ_in_greyscale() {
    for side in SIDES {
        let sprites: Vec<_> =
            tiles().map(|t| (t, colours(tile(Skin::named("high-contrast"), t, side)))).collect();
        for (a, b) in pairs(&sprites) {
            let stark = a.1.iter().zip(&b.1).filter(|(a, b)| contrast(**a, **b) >= 7.0);
            assert!(stark.count() as u32 >= side / 4, "{:?} and {:?} at {side}", a.0, b.0);
        }
    }
}

#[test]
fn high_contrast_inks_reach_seven_to_one() {
    let p = Skin::named("high-contrast").palette();
    let on_open = p.numbers.into_iter().chain([p.grid, p.mine, p.blast, p.cross, p.cover.top]);
    let others = [
        (p.mark, p.cover.top),
        (p.pennant, p.cover.top),
        (p.blasted_mine, p.blast),
        (p.features, p.smiley),
        (p.lit, p.unlit),
        (p.cursor[1], p.open),
        (p.cursor[0], p.cover.top),
    ];
    for (ink, ground) in on_open.map(|ink| (ink, p.open)).chain(others) {
        assert!(contrast(ink, ground) >= 7.0, "{ink:06X} on {ground:06X}");
    }
}

#[test]
fn the_cursor_hides_no_part_of_a_number() {
    for side in 12..=72 {
        let frame = cursor(Skin::default(), side).unwrap();
        assert!(frame.pixels()[0].is_opaque());
        let blank = colours(tile(Skin::default(), Tile::Open(0), side));
        for count in 1..=8 {
            let number = colours(tile(Skin::default(), Tile::Open(count), side));
            let hidden =
                (0..blank.len()).any(|i| number[i] != blank[i] && frame.pixels()[i].alpha() > 0);
            assert!(!hidden, "{count} at {side}");
        }
    }
}

#[test]
fn no_frame_hides_any_part_of_a_number() {
    for (side, kind) in (12..=72).flat_map(|side| FRAMES.map(|kind| (side, kind))) {
        let frame = mark(Skin::default(), kind, side).unwrap();
        let blank = colours(tile(Skin::default(), Tile::Open(0), side));
        for count in 1..=8 {
            let number = colours(tile(Skin::default(), Tile::Open(count), side));
            let hidden =
                (0..blank.len()).any(|i| number[i] != blank[i] && frame.pixels()[i].alpha() > 127);
            assert!(!hidden, "{count} under {kind:?} at {side}");
        }
    }
}

#[test]
fn hint_marks_and_the_cursor_differ_in_shape() {
    for side in SIDES {
        // A pixel is clear, light or dark, as letters and circles differ only on their plates.
        let shape = |sprite: Option<Pixmap>| -> Vec<Option<bool>> {
            let sprite = sprite.unwrap();
            sprite.pixels().iter().map(|p| (p.alpha() > 127).then_some(p.green() > 127)).collect()
        };
        let mut shapes =
            MARKS.map(|m| (Some(m), shape(mark(Skin::named("high-contrast"), m, side)))).to_vec();
        shapes.push((None, shape(cursor(Skin::named("high-contrast"), side))));
        for (a, b) in pairs(&shapes) {
            let apart = a.1.iter().zip(&b.1).filter(|(a, b)| a != b).count() as u32;
            assert!(apart >= side, "{:?} and {:?} at {side}", a.0, b.0);
        }
    }
}

#[test]
fn what_is_only_supposed_has_no_colour_of_a_certainty() {
    let supposed = [false, true].map(Mark::WouldBe);
    for skin in skins() {
        let hint = &skin.palette().hint;
        for kind in supposed {
            let drawn = colours(mark(skin, kind, 32));
            let uses = [hint.guess, hint.safe, hint.mine].map(|colour| drawn.contains(&colour));
            assert_eq!(uses, [true, false, false], "{kind:?} in {skin:?}");
        }
    }
}

#[test]
fn a_certain_mine_is_not_drawn_in_the_colour_of_a_mistake() {
    for skin in skins() {
        let (hint, drawn) = (&skin.palette().hint, colours(mark(skin, Mark::Mine, 16)));
        assert!(drawn.contains(&hint.dots) && !drawn.contains(&hint.mine), "{skin:?}");
        assert!(contrast(hint.dots, hint.found) >= 4.5, "{skin:?}");
    }
}

#[test]
fn marks_that_share_a_cell_do_not_hide_each_other() {
    let circles = [false, true].map(Mark::WouldBe);
    let inside_dots = [Mark::Mine, Mark::Group(0)].into_iter().chain(circles);
    let pairs = inside_dots.map(|it| (it, Mark::Cell)).chain(circles.map(|it| (Mark::Guess, it)));
    for (under, over) in pairs {
        for (skin, side) in skins().flat_map(|skin| [16, 24, 32].map(|side| (skin, side))) {
            let [below, above] = [under, over].map(|it| mark(skin, it, side).unwrap());
            let solid = below.pixels().iter().zip(above.pixels()).filter(|it| it.0.alpha() > 127);
            let (all, hidden) =
                (solid.clone().count(), solid.filter(|it| it.1.alpha() > 127).count());
            assert!(4 * hidden <= all, "{over:?} on {under:?} in {skin:?} at {side}");
        }
    }
}

#[test]
fn odds_differ_without_their_tint() {
    for (side, flagged) in [12, 16, 27].into_iter().flat_map(|side| [(side, false), (side, true)]) {
        let inked = |o| -> Vec<bool> {
            let sprite = colours(odds(Skin::named("high-contrast"), o, flagged, side));
            sprite.into_iter().map(|colour| luminance(colour) < 0.15).collect()
        };
        let shapes: Vec<_> = all_odds().map(|o| (o, inked(o))).collect();
        for (a, b) in pairs(&shapes) {
            assert!(a.1 != b.1, "{:?} and {:?} at {side}, flagged: {flagged}", a.0, b.0);
        }
    }
}

/// Which pixels a sprite on transparency touches.
fn touched(sprite: Option<Pixmap>) -> Vec<bool> {
    sprite.unwrap().pixels().iter().map(|pixel| pixel.alpha() > 0).collect()
}

/// The pixels that state the odds, which are the same in every skin.
fn written(odds: Odds, flagged: bool, side: u32) -> Vec<bool> {
    let mut canvas = Canvas::new(side, side).unwrap();
    overlay::write(&mut canvas, odds, flagged, 0);
    touched(Some(canvas.finish()))
}

#[test]
fn every_percentage_is_two_figures_and_no_sign() {
    for (side, flagged) in SIDES.into_iter().flat_map(|side| [(side, false), (side, true)]) {
        let half = |percent, is_left| -> Vec<bool> {
            let pixels = (0..).zip(written(Odds::Percent(percent), flagged, side));
            pixels.filter(|(at, _)| (at % side < side / 2) == is_left).map(|it| it.1).collect()
        };
        for percent in 1..=99 {
            let (tens, units) = (half(percent, true), half(percent, false));
            assert!(tens.contains(&true) && units.contains(&true), "{percent} at {side}");
            assert!(tens == half(percent / 10 * 10 + 5, true), "{percent} at {side}");
            assert!(units == half(50 + percent % 10, false), "{percent} at {side}");
        }
    }
}

#[test]
fn no_cursor_or_mark_touches_the_odds() {
    for side in (12..=64).chain([96, 128]) {
        let mut inked = vec![false; (side * side) as usize];
        for (odds, flagged) in all_odds().flat_map(|odds| [(odds, false), (odds, true)]) {
            for (all, this) in inked.iter_mut().zip(written(odds, flagged, side)) {
                *all |= this;
            }
        }
        for skin in skins() {
            let marks = MARKS.into_iter().chain([Mark::Conflict, Mark::Found]);
            let marks = marks.map(|it| (Some(it), super::mark(skin, it, Ground::Odds, side)));
            for (kind, sprite) in marks.chain([(None, super::cursor(skin, Ground::Odds, side))]) {
                let frame = touched(sprite);
                let is_seen = frame.iter().filter(|&&it| it).count() as u32 >= side;
                let cuts = frame.iter().zip(&inked).any(|(&frame, &ink)| frame && ink);
                assert_eq!((is_seen, cuts), (true, false), "{kind:?} in {skin:?} at {side}");
            }
        }
    }
}

#[test]
fn a_counters_icon_is_whole_in_a_place_of_any_width() {
    for skin in skins().filter(|skin| skin.is_flat()) {
        for (zoom, width) in [1, 2, 8].into_iter().flat_map(|it| (6..=13).map(move |w| (it, w))) {
            let [flag, clock] = [CounterIcon::Flag, CounterIcon::Clock]
                .map(|icon| colours(counter_icon(skin, icon, width * zoom, 23 * zoom)));
            assert!(flag != clock);
            for icon in [flag, clock] {
                let is_ink = |&colour: &Rgb| contrast(colour, skin.palette().counter) >= 3.0;
                let mut rows = icon.chunks((width * zoom) as usize);
                assert!(icon.iter().any(is_ink), "{width} at {zoom}");
                assert!(!rows.any(|row| row.last().is_some_and(is_ink)), "{width} at {zoom}");
            }
        }
    }
}

#[test]
fn in_a_flat_skin_the_mine_that_was_hit_differs_from_the_others_in_most_pixels() {
    for skin in skins().filter(|skin| skin.is_flat()) {
        let [hit, other] = [Tile::Exploded, Tile::Mine].map(|it| colours(tile(skin, it, 32)));
        let stark = hit.iter().zip(&other).filter(|(a, b)| contrast(**a, **b) >= 2.0).count();
        assert!(2 * stark > hit.len(), "{skin:?}: {stark}");
    }
}

#[test]
fn odds_are_readable_on_every_tint() {
    for (skin, o) in skins().flat_map(|skin| all_odds().map(move |o| (skin, o))) {
        let p = skin.palette();
        let least = if skin == Skin::named("high-contrast") { 7.0 } else { 4.5 };
        assert!(contrast(p.overlay.ink, overlay::tint(p, o)) >= least, "{skin:?}: {o:?}");
    }
}

#[test]
fn a_flag_shows_under_any_odds() {
    for (skin, side) in skins().flat_map(|skin| SIDES.map(|side| (skin, side))) {
        for o in [Odds::Safe, Odds::Percent(88), Odds::Mine] {
            let sprite = colours(odds(skin, o, true, side));
            assert!(sprite.contains(&skin.palette().pennant), "{skin:?} at {side}: {o:?}");
        }
    }
}

#[test]
fn sprites_are_opaque_and_as_large_as_asked() {
    let check = |sprite: Option<Pixmap>, width, height| {
        let sprite = sprite.unwrap();
        assert_eq!((sprite.width(), sprite.height()), (width, height));
        assert!(sprite.pixels().iter().all(|p| p.is_opaque()));
    };
    for (skin, side) in skins().flat_map(|skin| (1..=40).map(move |side| (skin, side))) {
        for t in tiles() {
            check(tile(skin, t, side), side, side);
        }
        for f in FACES {
            check(face(skin, f, side), side, side);
        }
        for (width, height) in [(side, 23), (13, side), (side, side)] {
            check(digit(skin, '8', width, height), width, height);
        }
        for o in [Odds::Safe, Odds::Percent(1), Odds::Percent(99), Odds::Mine] {
            check(odds(skin, o, false, side), side, side);
            check(odds(skin, o, true, side), side, side);
        }
        assert!(MARKS.iter().all(|&m| mark(skin, m, side).is_some()));
        assert!(cursor(skin, side).is_some());
    }
    check(tile(Skin::named("blue"), Tile::WrongFlag, 1024), 1024, 1024);
}

#[test]
fn a_size_of_zero_gives_nothing() {
    assert!(tile(Skin::default(), Tile::Flag, 0).is_none());
    assert!(face(Skin::default(), Face::Smile, 0).is_none());
    assert!(digit(Skin::default(), '8', 13, 0).is_none());
    assert!(cursor(Skin::default(), 0).is_none());
    assert!(odds(Skin::default(), Odds::Safe, false, 0).is_none());
    assert!(mark(Skin::default(), Mark::Safe, 0).is_none());
}

#[test]
fn a_covered_cell_keeps_its_bevel_under_the_cursor() {
    for (skin, side) in
        skins().filter(|skin| !skin.is_flat()).flat_map(|it| SIDES.map(|side| (it, side)))
    {
        let frame = super::cursor(skin, Ground::Raised, side).unwrap();
        let (covered, cover) = (colours(tile(skin, Tile::Covered, side)), &skin.palette().cover);
        let is_edge = |at: usize| at < side as usize || at >= covered.len() - side as usize;
        assert!(frame.pixels().iter().any(|pixel| pixel.is_opaque()));
        assert!(
            (0..covered.len()).filter(|&at| is_edge(at)).all(|at| frame.pixels()[at].alpha() == 0)
        );
        assert_eq!((covered[1], covered[covered.len() - 2]), (cover.light, cover.shadow));
    }
}

#[test]
fn the_modern_skin_is_legible_in_light_and_in_dark() {
    let [light, dark] = [false, true].map(|is_dark| Skin::named("modern").in_scheme(|| is_dark));
    assert_ne!(light.palette().frame, dark.palette().frame);
    for p in [light.palette(), dark.palette()] {
        assert!(p.numbers.iter().all(|&ink| contrast(ink, p.open) >= 4.5));
        assert!(contrast(p.cover.top, p.open) >= 1.6 && contrast(p.mark, p.cover.top) >= 4.5);
    }
}
