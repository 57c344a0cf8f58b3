//! A running Surefoot, and the things timed in it.

use std::thread;
use std::time::{Duration, Instant};

use super::desktop::{Desktop, LEFT, Picture, Process, RIGHT, Window, wait_until};
use super::folder::Folder;
use super::program::{covered_cell, patch, surefoot};
use super::stopwatch::{self, TIMEOUT, Times};
use super::usage;

pub const EXPERT: &str = "30x16/99";
/// The first click wins.
pub const TRIVIAL: &str = "8x2/15";

const CLICK_GAP: Duration = Duration::from_millis(10);
/// Polling flat out would take a core from the program being timed.
const POLL: Duration = Duration::from_micros(250);

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    window: Window,
}

pub struct Filling {
    pub time: Duration,
    pub worst_click: Duration,
}

impl<'a> Game<'a> {
    /// Returns as soon as the board takes input, while the history may still be loading.
    pub fn start(desktop: &'a Desktop, folder: &Folder, board: &str) -> Self {
        wait_until("the last window to close", || desktop.windows().is_empty());
        let args = folder.args(board);
        let program = surefoot(&args);
        let mut command = desktop.command(&folder.program);
        command.args(args);
        let process = desktop.spawn(command);
        let window = desktop.window_where("the board", |title| title.starts_with(program.title));
        wait_until("the first picture", || {
            desktop.focused() == Some(window)
                && !desktop.screenshot(desktop.rect(window)).is_blank()
        });
        Self { desktop, process, window }
    }

    pub fn player(&self) -> String {
        let title = self.desktop.title(self.window);
        title.split_once(" – ").expect("a name in the title").1.into()
    }

    pub fn start_the_clock(&self) {
        let area = self.desktop.rect(self.window);
        let cell = area.at(area.width as i32 - 24, area.height as i32 - 24);
        let look = || self.desktop.screenshot(self.desktop.rect(self.window));
        stopwatch::until_changed("the first click", look, || self.desktop.click_at(cell, LEFT));
    }

    pub fn take_the_focus(&self) {
        self.desktop.activate(self.window);
        wait_until("the board's focus", || self.desktop.focused() == Some(self.window));
    }

    /// Right-clicks a covered cell with so short a gap that no stall can pass between two clicks.
    pub fn click_until(&self, mut is_done: impl FnMut() -> bool) -> Times {
        let (cell, mut times) = (covered_cell(self.desktop.rect(self.window)), Times::default());
        self.desktop.move_to(cell);
        let look = || self.desktop.screenshot(patch(cell));
        while !is_done() {
            times.push(stopwatch::until_changed("a flag", look, || self.desktop.click(RIGHT)));
            thread::sleep(CLICK_GAP);
        }
        times
    }

    /// Opens a cell and quits, which leaves a saved game.
    pub fn quit_under_way(self) {
        self.start_the_clock();
        thread::sleep(Duration::from_millis(200));
        self.quit();
    }

    pub fn quit(mut self) {
        self.desktop.close(self.window);
        assert!(self.process.wait_for_exit().success(), "{}", self.process.stderr());
    }

    /// Nothing else shows from outside that the history has been read.
    pub fn wait_until_idle(&self) {
        let is_idle = || usage::cpu_percent(&self.process, Duration::from_millis(80)) < 1.0;
        wait_until("the program to go idle", is_idle);
    }

    /// The time from a winning click until the history has grown. Leaves a new game.
    pub fn record_win(&self, folder: &Folder) -> Duration {
        let (desktop, before) = (self.desktop, folder.history_bytes());
        let top_left_cell = desktop.rect(self.window).at(20, 83);
        desktop.move_to(top_left_cell);
        let is_covered = || desktop.pixel(desktop.rect(self.window).at(13, 76)) == 0xFFFFFF;
        let started = Instant::now();
        desktop.click(LEFT);
        while folder.history_bytes() == before {
            assert!(started.elapsed() < TIMEOUT, "a win was not recorded");
            thread::sleep(POLL);
        }
        let time = started.elapsed();

        // The history may have grown before the win is drawn.
        wait_until("the win", || !is_covered());
        desktop.key("F2");
        wait_until("a new game", is_covered);
        time
    }

    /// How the statistics window looks once it is filled.
    pub fn filled_statistics(&self) -> Picture {
        self.wait_until_idle();
        self.desktop.key("F4");
        let quiet = Duration::from_millis(400);
        stopwatch::until_settled("the statistics", Instant::now(), quiet, || self.statistics());
        self.statistics().expect("the statistics window should stay open")
    }

    /// Presses F4, and keeps right-clicking the board until the statistics look like `filled`.
    pub fn open_statistics(&self, filled: &Picture) -> Filling {
        let cell = covered_cell(self.desktop.rect(self.window));
        self.desktop.move_to(cell);
        let look = || self.desktop.screenshot(patch(cell));
        let (mut time, mut worst_click) = (None, Duration::ZERO);

        let started = Instant::now();
        self.desktop.key("F4");
        loop {
            let (before, clicked) = (look(), Instant::now());
            self.desktop.click(RIGHT);
            let mut drawn = None;
            while drawn.is_none_or(|drawn: Instant| drawn.elapsed() < CLICK_GAP) {
                let missing = if time.is_none() { "the statistics" } else { "a flag" };
                assert!(started.elapsed() < TIMEOUT, "timed out waiting for {missing}");
                if drawn.is_none() && look() != before {
                    drawn = Some(Instant::now());
                    worst_click = worst_click.max(clicked.elapsed());
                }
                if time.is_none() && self.statistics().as_ref() == Some(filled) {
                    time = Some(started.elapsed());
                }
                thread::sleep(4 * POLL);
            }
            if let Some(time) = time {
                return Filling { time, worst_click };
            }
        }
    }

    /// A strip down through the figures and a chart: the whole is slow to read.
    fn statistics(&self) -> Option<Picture> {
        let window = self.desktop.find_window(|title| title.starts_with("Statistics"))?;
        let rect = self.desktop.rect(window);
        let strip = rect.part(rect.width as i32 * 2 / 5, 0, 64, rect.height);
        let picture = self.desktop.screenshot(strip);
        (!picture.is_blank()).then_some(picture)
    }
}
