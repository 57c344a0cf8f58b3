//! The flag, the mine, the burst, the tick and the cross.
//!
//! One unit is one pixel of a 16-pixel cell. Marks on open cells are centred beside the grid line.

use std::f32::consts::TAU;

use super::canvas::{Canvas, Point, Rgb, centrable, outline, polygon, whole};

pub fn flag(canvas: &mut Canvas, pennant: Rgb, pole: Rgb) {
    let side = canvas.width();
    let unit = side / 16.0;
    let top = (3.0 * unit).round();
    let ground = side - top;
    let thickness = whole(1.2 * unit);
    let left = (8.6 * unit - thickness / 2.0).round();
    let right = left + thickness;

    // An odd drop puts the tip on the middle of a row, which keeps it pointed.
    let drop = centrable(5.4 * unit, 1.0);
    canvas.block(left, top + drop, thickness, ground - top - drop, pole);
    let cloth = [
        (left, top),
        (right, top),
        (right, top + drop),
        (left, top + drop),
        (2.9 * unit, top + drop / 2.0),
    ];
    canvas.fill(polygon(cloth), pennant);

    let (near, far) = (left - whole(3.4 * unit), right + whole(3.4 * unit));
    let (lip, rise) = (ground - whole(1.2 * unit), ground - whole(3.0 * unit));
    let foot =
        [(near, ground), (near, lip), (left, rise), (right, rise), (far, lip), (far, ground)];
    canvas.fill(polygon(foot), pole);
}

pub fn mine(canvas: &mut Canvas, inset: f32, colour: Rgb, glint: Rgb) {
    let (centre, unit, room) = layout(canvas, inset);
    let length = centrable(12.6 * unit, room);
    let thickness = centrable(1.3 * unit, room);
    let (long, short) = (centre - length / 2.0, centre - thickness / 2.0);
    if thickness <= 2.0 {
        canvas.block(long, short, length, thickness, colour);
        canvas.block(short, long, thickness, length, colour);
    } else {
        let reach = (length - thickness) / 2.0;
        let spikes = outline("M-1 0H1M0-1V1", |x, y| (centre + x * reach, centre + y * reach));
        canvas.stroke(spikes, thickness, colour);
    }
    diagonals(canvas, centre, 3.9 * unit, 1.3 * unit, colour);
    canvas.disc((centre, centre), centrable(9.0 * unit, room) / 2.0, colour);

    let size = whole(2.2 * unit);
    let spot = (centre - 1.5 * unit - size / 2.0).round() + size / 2.0;
    canvas.disc((spot, spot), size / 2.0 + 0.1, glint);
}

/// A star of flame around a bare ball: a mine's spikes would hide the star's points.
pub fn burst(canvas: &mut Canvas, inset: f32, flame: Rgb, ball: Rgb) {
    const CORNERS: u8 = 16;
    let (centre, unit, room) = layout(canvas, inset);
    let star = (0..CORNERS).map(|corner| {
        let radius = unit * [7.5, 5.0, 10.0, 5.0][usize::from(corner % 4)];
        let (sin, cos) = (f32::from(corner) / f32::from(CORNERS) * TAU).sin_cos();
        (centre + radius * cos, centre + radius * sin)
    });
    canvas.fill(polygon(star), flame);
    canvas.disc((centre, centre), centrable(5.4 * unit, room) / 2.0, ball);
}

/// `weight` is the width of the lines at zoom 1.
pub fn cross(canvas: &mut Canvas, inset: f32, weight: f32, colour: Rgb) {
    let (centre, unit, _) = layout(canvas, inset);
    diagonals(canvas, centre, (6.0 - weight / 2.0) * unit, weight * unit, colour);
}

/// A plain mine, `size` pixels from tip to tip.
pub fn small_mine(canvas: &mut Canvas, (x, y): Point, size: f32, colour: Rgb) {
    let thickness = centrable(0.13 * size, size);
    canvas.block(x - size / 2.0, y - thickness / 2.0, size, thickness, colour);
    canvas.block(x - thickness / 2.0, y - size / 2.0, thickness, size, colour);
    // On a smaller mine, diagonal spikes would only square off the ball.
    if size >= 8.0 {
        let reach = 0.33 * size;
        let spikes = outline("M-1-1L1 1M1-1L-1 1", |dx, dy| (x + dx * reach, y + dy * reach));
        canvas.stroke(spikes, 0.11 * size, colour);
    }
    canvas.disc((x, y), 0.33 * size, colour);
}

/// Draws a tick that is centred across the cell at the height `middle`, and 8 times `scale` wide.
pub fn tick(canvas: &mut Canvas, middle: f32, scale: f32, width: f32, colour: Rgb) {
    let centre = canvas.width() / 2.0;
    let line =
        outline("M-4 .3L-1.4 2.9M-1.4 2.9L4-2.9", |x, y| (centre + x * scale, middle + y * scale));
    canvas.stroke(line, width, colour);
}

fn diagonals(canvas: &mut Canvas, centre: f32, reach: f32, width: f32, colour: Rgb) {
    let lines = outline("M-1-1L1 1M1-1L-1 1", |x, y| (centre + x * reach, centre + y * reach));
    canvas.stroke(lines, width, colour);
}

/// The centre, the unit and the side of the square right of and below `inset`.
fn layout(canvas: &Canvas, inset: f32) -> (f32, f32, f32) {
    let room = canvas.width() - inset;
    (inset + room / 2.0, room / 15.0, room)
}

pub fn pointer(canvas: &mut Canvas) {
    const ARROW: &str = "M0 0L0 15L3.6 11.6L6.4 18L9 16.8L6.3 10.7L11 10.7Z";
    let unit = (canvas.height() - 3.0) / 18.0;
    let arrow = outline(ARROW, |x, y| (1.5 + x * unit, 1.5 + y * unit));
    canvas.fill(arrow.clone(), 0xFFFFFF);
    canvas.stroke(arrow, 1.1, 0x000000);
}
