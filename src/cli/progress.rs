//! The bar that a long command shows on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

const STEPS: u64 = 1000;

pub struct Bar(pub ProgressBar);

impl Bar {
    pub fn new() -> anyhow::Result<Self> {
        let style =
            ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left; Ctrl+C stops")?;
        Ok(Self(ProgressBar::new(STEPS).with_style(style)))
    }

    /// `share` is how much is done, from 0 to 1.
    pub fn show(&self, share: f32) {
        self.0.set_position((share * STEPS as f32) as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
