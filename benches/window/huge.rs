//! Surefoot alone, on the largest board.

use std::time::{Duration, Instant};

use crate::common::desktop::{Desktop, LEFT, Picture, Rect, Window, poll, wait_until};
use crate::common::program::{covered_cell, surefoot};
use crate::common::stopwatch::{self, Times};
use crate::common::usage;

/// Each board, and whether the first click leaves covered cells to flag.
const BOARDS: [(&str, bool); 2] = [("255x255/1", false), ("255x255/13000", true)];
const GAMES: usize = 7;
const RIGHT_CLICKS: u64 = 20;
/// A picture that stays this long is taken to be finished.
const QUIET: Duration = Duration::from_millis(200);

pub fn measure(desktop: &Desktop) {
    println!(
        "\n{:<24}{:>20}{:>20}{:>12}",
        "Until drawn (ms)", "first left click", "right click", "peak RSS"
    );
    println!("{:>34}{:>10}{:>10}{:>10}{:>12}", "median", "worst", "median", "worst", "(MB)");
    for (board, stays_covered) in BOARDS {
        for zoom in [&[][..], &["--zoom", "1"]] {
            let args = [&["--board", board, "--seed", "1"], zoom].concat();
            let running = surefoot(&args).launch(desktop);
            let game = Game::watch(desktop, running.window);

            let mut left = Times::default();
            for _ in 0..GAMES {
                left.push(game.first_click());
                game.restart();
            }
            if stays_covered {
                game.first_click();
            }
            let cell = covered_cell(desktop.rect(running.window));
            let right = stopwatch::right_clicks(desktop, cell, RIGHT_CLICKS);

            println!(
                "{:<24}{:>10.1}{:>10.1}{:>10.1}{:>10.1}{:>12.1}",
                format!("{board} {}", zoom.join(" ")),
                left.percentile(50),
                left.percentile(100),
                right.percentile(50),
                right.percentile(100),
                usage::peak_rss_mb(&running.process),
            );
        }
    }
}

/// A game seen through a strip of the grid, with the pointer in the strip's middle.
struct Game<'a> {
    desktop: &'a Desktop,
    window: Window,
    strip: Rect,
    covered: Picture,
}

impl<'a> Game<'a> {
    fn watch(desktop: &'a Desktop, window: Window) -> Self {
        // Low, to be clear of the win dialog; wide, because an open blank looks like a pressed cell.
        let rect = desktop.rect(window);
        let point = rect.at(rect.width as i32 * 3 / 4, rect.height as i32 * 7 / 8);
        let strip = Rect::around(point, rect.width / 3, 48);
        desktop.move_to(point);
        let look = || Some(desktop.screenshot(strip));
        stopwatch::until_settled("a still picture", Instant::now(), QUIET, look);
        Self { desktop, window, strip, covered: desktop.screenshot(strip) }
    }

    /// The time from the release, which is what opens a cell, until the result is drawn.
    fn first_click(&self) -> Duration {
        self.desktop.press(LEFT);
        self.settle_after("the cell to look pressed", Instant::now(), &self.covered);
        let pressed = self.look();
        let started = Instant::now();
        self.desktop.release(LEFT);
        self.settle_after("the cell to open", started, &pressed)
    }

    /// Repeats F2 until it takes, since a win dialog may come up late and swallow it.
    fn restart(&self) {
        wait_until("a new game", || {
            for window in self.desktop.windows() {
                if window != self.window {
                    self.desktop.close(window);
                    wait_until("the dialog to close", || !self.desktop.is_visible(window));
                }
            }
            self.desktop.activate(self.window);
            self.desktop.key("F2");
            let is_covered = || (self.look() == self.covered).then_some(());
            poll(Duration::from_secs(1), is_covered).is_some()
                && self.desktop.windows() == [self.window]
        });
    }

    fn settle_after(&self, what: &str, started: Instant, before: &Picture) -> Duration {
        let changed = || Some(self.look()).filter(|picture| picture != before);
        stopwatch::until_settled(what, started, QUIET, changed)
    }

    fn look(&self) -> Picture {
        self.desktop.screenshot(self.strip)
    }
}
