//! Where the pointer went during a game, and what its buttons did. It is optional, and apart from
//! the record.

use serde::{Deserialize, Serialize};

use super::{Button, ButtonChange, Pressed};

/// Where the pointer is, in pixels from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    /// The side of a cell in those pixels.
    pub cell: u16,
}

impl Place {
    /// The same place where a cell has this many pixels. It is never on another cell.
    pub fn scaled(self, cell: u16) -> (i32, i32) {
        let scale = |pixels: i32| {
            let pixels = (i64::from(pixels) * i64::from(cell)).div_euclid(self.cell.max(1).into());
            pixels.clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        (scale(self.x), scale(self.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The game clock, which is 0 until a cell opens.
    pub ms: u32,
    /// Pixels from the board's top left corner; they may lie outside it.
    pub x: i32,
    pub y: i32,
    /// What looks pressed from this moment on.
    pub pressed: Pressed,
    /// A move has none, and neither has any sample that an early release kept.
    pub change: Option<ButtonChange>,
}

impl Sample {
    /// The pointer moves here, with no button down.
    pub const fn moved(ms: u32, x: i32, y: i32) -> Self {
        Self { ms, x, y, pressed: Pressed::Nothing, change: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Steps", into = "Steps")]
pub struct Track {
    /// The side of a cell in the samples' pixels, at least 1.
    pub cell: u16,
    /// The samples are in order of time.
    pub samples: Vec<Sample>,
}

impl Default for Track {
    fn default() -> Self {
        Self { cell: 16, samples: Vec::new() }
    }
}

impl Track {
    /// The same track where a cell has this many pixels.
    pub fn scaled(&self, cell: u16) -> Self {
        let scale = |sample: &Sample| {
            let (x, y) = Place { x: sample.x, y: sample.y, cell: self.cell }.scaled(cell);
            Sample { x, y, ..*sample }
        };
        Self { cell: cell.max(1), samples: self.samples.iter().map(scale).collect() }
    }

    /// Where the pointer is when the clock shows `ms`, in cells from the board's top left corner.
    pub fn at(&self, ms: u32) -> Option<((f32, f32), Pressed)> {
        let passed = &self.samples[..self.samples.partition_point(|sample| sample.ms <= ms)];
        let cells = |pixels: i32| pixels as f32 / f32::from(self.cell);
        passed.last().map(|at| ((cells(at.x), cells(at.y)), at.pressed))
    }
}

/// Differences from the sample before, column by column, which deflate best.
#[derive(Default, Serialize, Deserialize)]
struct Steps {
    cell: u16,
    ms: Vec<u32>,
    x: Vec<i32>,
    y: Vec<i32>,
    pressed: Vec<u8>,
    /// Early releases wrote no such column.
    #[serde(default)]
    buttons: Vec<u8>,
}

const ORIGIN: Sample = Sample::moved(0, 0, 0);
const LOOKS: [Pressed; 3] = [Pressed::Nothing, Pressed::Cell, Pressed::Block];
const CHANGES: [Option<ButtonChange>; 7] = [
    None,
    Some(ButtonChange::Down(Button::Left)),
    Some(ButtonChange::Up(Button::Left)),
    Some(ButtonChange::Down(Button::Right)),
    Some(ButtonChange::Up(Button::Right)),
    Some(ButtonChange::Down(Button::Middle)),
    Some(ButtonChange::Up(Button::Middle)),
];

impl From<Track> for Steps {
    fn from(track: Track) -> Self {
        let mut steps = Self { cell: track.cell, ..Self::default() };
        for (last, next) in [&ORIGIN].into_iter().chain(&track.samples).zip(&track.samples) {
            steps.ms.push(next.ms.saturating_sub(last.ms));
            steps.x.push(next.x.wrapping_sub(last.x));
            steps.y.push(next.y.wrapping_sub(last.y));
            steps.pressed.push(next.pressed as u8);
            steps.buttons.push(CHANGES.iter().position(|&it| it == next.change).unwrap_or(0) as u8);
        }
        steps
    }
}

impl From<Steps> for Track {
    fn from(steps: Steps) -> Self {
        let mut buttons = steps.buttons.into_iter();
        let rows = steps.ms.into_iter().zip(steps.x).zip(steps.y).zip(steps.pressed);
        let samples = rows.scan(ORIGIN, |at, (((ms, x), y), pressed)| {
            let (ms, pressed) =
                (at.ms.saturating_add(ms), LOOKS[usize::from(pressed) % LOOKS.len()]);
            let change = buttons.next().and_then(|number| *CHANGES.get(usize::from(number))?);
            *at = Sample { ms, x: at.x.wrapping_add(x), y: at.y.wrapping_add(y), pressed, change };
            Some(*at)
        });
        Self { cell: steps.cell.max(1), samples: samples.collect() }
    }
}

#[test]
fn a_track_is_stored_with_its_buttons_and_one_without_them_still_opens() {
    let sample = |(ms, change)| Sample { change, ..Sample::moved(ms, 3, -4) };
    let track = Track { cell: 24, samples: (0..).zip(CHANGES).map(sample).collect() };
    let stored = serde_json::to_value(&track).unwrap();
    assert_eq!(stored["buttons"], serde_json::json!([0, 1, 2, 3, 4, 5, 6]));
    assert_eq!(serde_json::from_value::<Track>(stored).unwrap(), track);

    let old = r#"{"cell":16,"ms":[0,5],"x":[8,1],"y":[8,-2],"pressed":[0,0]}"#;
    let samples = serde_json::from_str::<Track>(old).unwrap().samples;
    assert_eq!(samples, [Sample::moved(0, 8, 8), Sample::moved(5, 9, 6)]);
}
