//! A game as an animated GIF. `docs/command-line.md` describes what it shows.

mod encoder;
mod raster;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, Write};
use std::path::Path;

use engine::analysis::{Metrics, Replay, seconds};
use engine::formats::WriteError;
use engine::rules::Game;

use crate::art::Skin;
use encoder::Encoder;
use scene::Scene;
use view::Playhead;

const MOST_CELLS: usize = 10_000;
const MOST_MINUTES: u32 = 60;
/// A longer game has its frames further apart, which bounds the size of the file.
const MOST_FRAMES: u32 = 6000;

/// A GIF counts time in these.
const TICK_MS: u32 = 10;
/// Browsers stretch a frame that is shorter than this.
const SHORTEST_FRAME_MS: u32 = 20;
const LEAD_IN_MS: u32 = 500;
const HOLD_MS: u32 = 3000;

pub fn is_gif(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"))
}

/// The counter has only whole seconds. The 3BV of an unfinished game would tell of its mines.
fn caption(replay: &Replay) -> String {
    let time = format!("{}s", seconds(replay.time_ms));
    if !Game::from_record(&replay.record).status().is_over() {
        return time;
    }
    let metrics = Metrics::of(replay);
    let solved = if metrics.won { String::new() } else { format!("{}/", metrics.bbbv_solved) };
    let rate = metrics.bbbv_per_second().map(|rate| format!("    3BV/s {rate:.2}"));
    format!("{time}    3BV {solved}{}{}", metrics.bbbv, rate.unwrap_or_default())
}

/// A game that is within the limits.
pub struct Animation<'a> {
    replay: &'a Replay,
    skin: Skin,
}

impl<'a> Animation<'a> {
    pub fn new(replay: &'a Replay, skin: Skin) -> Result<Self, WriteError> {
        if replay.record.entries.is_empty() {
            Err(WriteError::NoMoves)
        } else if replay.record.board.size().area() > MOST_CELLS {
            Err(WriteError::TooLargeToAnimate { cells: MOST_CELLS })
        } else if replay.time_ms > MOST_MINUTES * 60_000 {
            Err(WriteError::TooLongToAnimate { minutes: MOST_MINUTES })
        } else {
            Ok(Self { replay, skin })
        }
    }

    /// Writes frame after frame. `report` gets the share that is done, and its error stops the work.
    pub fn write(
        &self,
        out: impl Write,
        mut report: impl FnMut(f32) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut playhead = Playhead::new(self.replay);
        let mut scene =
            Scene::new(self.replay.record.board.size(), self.skin, &caption(self.replay));
        let mut encoder = Encoder::new(out, scene.raster())?;
        let redrawn = scene.draw(&playhead.start());
        encoder.add(scene.raster(), &redrawn, 0)?;

        let length = (self.replay.time_ms + TICK_MS / 2) / TICK_MS * TICK_MS;
        let step = length.div_ceil(MOST_FRAMES).next_multiple_of(TICK_MS).max(SHORTEST_FRAME_MS);
        for ms in (0..length.saturating_sub(TICK_MS)).step_by(step as usize) {
            report(ms as f32 / length as f32)?;
            let redrawn = scene.draw(&playhead.advance(ms));
            encoder.add(scene.raster(), &redrawn, LEAD_IN_MS + ms)?;
        }

        let end = LEAD_IN_MS + length;
        let redrawn = scene.draw(&playhead.end());
        encoder.add(scene.raster(), &redrawn, end)?;
        report(1.0)?;
        encoder.finish(scene.raster(), end + HOLD_MS)
    }
}
