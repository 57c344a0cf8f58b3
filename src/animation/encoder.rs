//! Turns a changing picture into frames that hold only the changes.
//!
//! Each frame has its own palette, so its colours are exact unless it changes pixels to more than
//! 255 of them. Then the rarest are approximated, and the next frame puts those right.

use std::cmp::Reverse;
use std::io::{self, Write};

use gif::{DisposalMethod, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::raster::Raster;
use super::{SHORTEST_FRAME_MS, TICK_MS};
use crate::art::Rgb;
use crate::rect::Rect;

/// The index of a pixel that stays as it is.
const TRANSPARENT: u8 = 0;
const MOST_COLOURS: usize = 255;
const NO_COLOUR: Rgb = Rgb::MAX;

struct Change {
    x: i32,
    y: i32,
    colour: Rgb,
}

pub struct Encoder<W: Write> {
    gif: gif::Encoder<W>,
    /// What a viewer shows after the frames so far.
    shown: Raster,
    /// An area that the next frame must look at, whatever has been drawn.
    owed: Option<Rect>,
    /// The last frame and when it begins. Its length is known only when the next one comes.
    waiting: Option<(Frame<'static>, u32)>,
}

impl<W: Write> Encoder<W> {
    pub fn new(out: W, picture: &Raster) -> io::Result<Self> {
        let whole @ Rect { width, height, .. } = picture.bounds();
        let mut gif = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(as_io)?;
        gif.set_repeat(Repeat::Infinite).map_err(as_io)?;
        let shown = Raster::new((width, height), NO_COLOUR);
        Ok(Self { gif, shown, owed: Some(whole), waiting: None })
    }

    /// Shows `picture` from `ms` on. It differs from the one before only within `redrawn`.
    pub fn add(&mut self, picture: &Raster, redrawn: &[Rect], ms: u32) -> io::Result<()> {
        let mut changes = Vec::new();
        for &area in redrawn.iter().chain(&self.owed.take()) {
            for (x, y) in picture.points_in(area) {
                let colour = picture.pixel(x, y);
                if std::mem::replace(self.shown.pixel_mut(x, y), colour) != colour {
                    changes.push(Change { x, y, colour });
                }
            }
        }
        let points = changes.iter().map(|change| Rect::new((change.x, change.y), (1, 1)));
        let Some(area) = points.reduce(Rect::union) else { return Ok(()) };
        self.flush(ms)?;
        self.waiting = Some((self.frame(&changes, area), ms));
        Ok(())
    }

    /// Holds the last picture until `ms`, and ends the file.
    pub fn finish(mut self, picture: &Raster, ms: u32) -> io::Result<()> {
        while let Some(next) = self.waiting.as_ref().map(|(_, start)| start + SHORTEST_FRAME_MS)
            && self.owed.is_some()
            && next + SHORTEST_FRAME_MS <= ms
        {
            self.add(picture, &[], next)?;
        }
        self.flush(ms)?;
        self.gif.into_inner().map_err(as_io)?.flush()
    }

    fn frame(&mut self, changes: &[Change], area: Rect) -> Frame<'static> {
        let (palette, indices) = choose_palette(changes);
        let mut buffer = vec![TRANSPARENT; area.area() as usize];
        for &Change { x, y, colour } in changes {
            let index = indices[&colour];
            buffer[((y - area.y) * area.width + x - area.x) as usize] = index;
            if palette[usize::from(index)] != colour {
                *self.shown.pixel_mut(x, y) = palette[usize::from(index)];
                self.owed = Some(area);
            }
        }
        Frame {
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            palette: Some(palette.into_iter().flat_map(channels).collect()),
            buffer: buffer.into(),
            ..Frame::default()
        }
    }

    /// Writes the waiting frame, to last until `ms`.
    fn flush(&mut self, ms: u32) -> io::Result<()> {
        let Some((mut frame, start)) = self.waiting.take() else { return Ok(()) };
        frame.delay = ((ms - start) / TICK_MS).try_into().unwrap_or(u16::MAX);
        self.gif.write_frame(&frame).map_err(as_io)
    }
}

/// Returns the commonest colours after a place for [`TRANSPARENT`], and each colour's index.
fn choose_palette(changes: &[Change]) -> (Vec<Rgb>, FxHashMap<Rgb, u8>) {
    let mut counts = FxHashMap::<Rgb, usize>::default();
    for change in changes {
        *counts.entry(change.colour).or_default() += 1;
    }
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
    let (common, rare) = colours.split_at(colours.len().min(MOST_COLOURS));
    let numbered = || common.iter().copied().zip(1..=u8::MAX);
    let mut indices: FxHashMap<Rgb, u8> = numbered().collect();
    for &colour in rare {
        let nearest = numbered().min_by_key(|&(other, _)| distance(colour, other));
        indices.extend(nearest.map(|(_, index)| (colour, index)));
    }
    ([&[0], common].concat(), indices)
}

fn channels(colour: Rgb) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    let pairs = channels(one).into_iter().zip(channels(other));
    pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

fn as_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
