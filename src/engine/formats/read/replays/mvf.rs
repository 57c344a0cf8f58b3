//! Minesweeper Clone's MVF from version 0.97 on, whose samples are shuffled by a key.

use crate::analysis::{Mode, Replay};
use crate::formats::read::error::MAX_EVENTS;
use crate::formats::read::fields::bytes::Bytes;
use crate::formats::read::fields::{board, date, name};
use crate::formats::read::playback::event::{MouseEvent, MouseEvents, MouseInput};
use crate::formats::read::playback::play::Recording;
use crate::formats::read::{Likeness, Limit, ReadError, Result, UnsupportedMode};
use crate::rules::Button;

pub const PROGRAM: &str = "Minesweeper Clone";
const SIGNATURE: &[u8] = &[0x11, 0x4d];
const VERSION_AT: usize = 54;
/// The header may be off by a tick at each end of the game. If it is further from the samples, it
/// is wrong.
const SLACK_MS: u32 = 20;

pub fn likeness(file: &[u8]) -> Likeness {
    let signed = file.starts_with(SIGNATURE);
    Likeness::of(signed || file.starts_with(&[0, 0]), || signed)
}

pub fn read(file: &[u8]) -> Result<Replay> {
    let release = if file.starts_with(SIGNATURE) { Some(Bytes(file).take(28)?[27]) } else { None };
    let (start, wide) = match release {
        None => (7, false),
        Some(b'5' | b'8') => (74, false),
        Some(b'6' | b'7') => (71, true),
        Some(_) => return Err(ReadError::Foreign),
    };
    let bytes = &mut Bytes(file);
    let program = program(bytes.take(start)?);
    let started = date::clone_start(bytes.array()?);
    let _level = bytes.u8()?;
    let mode = bytes.u8()?;
    let (seconds, hundredths) = (bytes.u16()?, bytes.u8()?);
    let ranked_ms = (!wide).then(|| u32::from(seconds) * 1000 + u32::from(hundredths) * 10);
    // The older layout has the 3BV and the clicks here.
    bytes.skip(if wide { 0 } else { 10 })?;
    let marks = bytes.u8()? != 0;
    let layout = board::listed(bytes, 1)?;
    let player = name::kept(bytes.short_field()?);
    let events = events(bytes, wide)?;
    let mode = match mode {
        _ if release == Some(b'8') => Mode::Upk,
        1 => Mode::Classic,
        2 => Mode::Density,
        3 => Mode::Upk,
        4 => Mode::Cheat,
        _ => return Err(ReadError::UnsupportedMode(UnsupportedMode::Unknown)),
    };
    let mode = Some(mode);
    let mut replay =
        Recording { marks, mode, program, player, ..Recording::new(layout, events) }.play()?;
    if let Some(ms) = ranked_ms {
        retime(&mut replay, ms);
    }
    let ended = date::after(started, replay.time_ms);
    Ok(date::dated(replay, ended))
}

/// The rankings list a game of 0.97 by its header's time, which counts from the first sample and
/// not from the release that follows it. The difference goes between the first click and the rest.
fn retime(replay: &mut Replay, ranked_ms: u32) {
    let played_ms = replay.time_ms;
    if played_ms == 0 || played_ms.abs_diff(ranked_ms) > SLACK_MS {
        return;
    }
    let entries = replay.record.entries.iter_mut().map(|entry| &mut entry.ms);
    let samples = replay.track.samples.iter_mut().map(|sample| &mut sample.ms);
    for ms in entries.chain(samples).chain([&mut replay.time_ms]).filter(|ms| **ms > 0) {
        *ms = (*ms + ranked_ms).saturating_sub(played_ms);
    }
}

/// The banner ends in the version and three more bytes. Only 0.97 comes without one.
fn program(banner: &[u8]) -> Option<String> {
    let version = banner.get(VERSION_AT..banner.len() - 3).unwrap_or(b"0.97");
    let version = version.strip_prefix(b"version ").unwrap_or(version);
    name::decode(&[PROGRAM.as_bytes(), b" ", version].concat())
}

fn events(bytes: &mut Bytes, wide: bool) -> Result<MouseEvents> {
    let length = if wide { 6 } else { 5 };
    let (key, count) = (bytes.u16()?, bytes.u24()? as usize);
    if count > MAX_EVENTS {
        return Err(ReadError::Beyond(Limit::Events));
    }
    let samples = bytes.take(count * length)?;
    bytes.skip(32)?;

    let (tables, mut sampler) = (tables(key, length), MouseSamples::default());
    for sample in samples.chunks_exact(length) {
        let parts = sample.iter().zip(&tables).map(|(&byte, table)| table[usize::from(byte)]);
        let plain = parts.fold(0, |plain, part| plain | part);
        let bits = |first: u32, count: u32| (plain >> first & ((1 << count) - 1)) as i32;
        let (ms, x, y) = if wide {
            (bits(25, 22), bits(14, 11) - 32, bits(3, 11) - 32)
        } else {
            (bits(28, 10) * 1000 + bits(21, 7) * 10, bits(12, 9), bits(3, 9))
        };
        let is_down = |bit| bits(bit, 1) != 0;
        sampler.add(
            ms.into(),
            x,
            y,
            Held { left: is_down(2), right: is_down(0), middle: is_down(1) },
        )?;
    }
    Ok(sampler.events)
}

/// Works out where each plain bit of a sample of `length` bytes is stored.
fn places(key: u16, length: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let seeds =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let numbers = seeds.map(|seed| (seed.abs() * 1e8).round() as u32);
    let mut places: Vec<usize> = (0..8 * length).collect();
    places.sort_by_key(|place| numbers[place / 8] / 10_u32.pow(7 - (place % 8) as u32) % 10);
    places
}

/// Tabulates, for each byte of a sample, the plain bits that each of its values stands for.
fn tables(key: u16, length: usize) -> Vec<[u64; 256]> {
    let mut tables = vec![[0; 256]; length];
    for (plain, place) in places(key, length).into_iter().enumerate() {
        for (value, bits) in tables[place / 8].iter_mut().enumerate() {
            *bits |= (value as u64 >> (place % 8) & 1) << plain;
        }
    }
    tables
}

#[derive(Clone, Copy, Default)]
pub struct Held {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

/// Turns samples of the mouse's state into events.
#[derive(Default)]
pub struct MouseSamples {
    pub events: MouseEvents,
    place: Option<(i32, i32)>,
    held: Held,
}

impl MouseSamples {
    pub fn add(&mut self, ms: i64, x: i32, y: i32, held: Held) -> Result<()> {
        let mut push = |input| self.events.push(MouseEvent { input, ms, x, y });
        if self.place.replace((x, y)) != Some((x, y)) {
            push(MouseInput::Move)?;
        }
        let before = std::mem::replace(&mut self.held, held);
        let buttons = [
            (Button::Left, before.left, held.left),
            (Button::Right, before.right, held.right),
            (Button::Middle, before.middle, held.middle),
        ];
        for (button, was_down, is_down) in buttons {
            if is_down && !was_down {
                push(MouseInput::Down(button))?;
            }
        }
        for (button, was_down, is_down) in buttons {
            if was_down && !is_down {
                push(MouseInput::Up(button))?;
            }
        }
        Ok(())
    }
}
