//! The programs under measurement, and launching them.

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::desktop::{Desktop, Point, Process, Rect, Window, wait_until};
use super::stopwatch;

pub struct Program<'a> {
    pub name: &'a str,
    pub path: &'a str,
    pub args: &'a [&'a str],
    /// How the window's title begins.
    pub title: &'a str,
    /// A file for its configuration folder, by name and contents.
    pub config: Option<(&'a str, &'a str)>,
}

pub const fn surefoot<'a>(args: &'a [&'a str]) -> Program<'a> {
    Program {
        name: "surefoot",
        // Cargo builds a benchmark's own with the tests' features, which `startup.ld` fits less well.
        path: match option_env!("SUREFOOT_PROGRAM") {
            Some(path) => path,
            None => env!("CARGO_BIN_EXE_surefoot"),
        },
        args,
        title: "Surefoot",
        config: None,
    }
}

pub struct Running {
    pub process: Process,
    pub window: Window,
    /// From starting the process until the board first looked as it does once settled.
    pub launch: Duration,
    _data: TempDir,
}

impl Program<'_> {
    /// Starts the program alone on the desktop, with empty default folders.
    pub fn launch(&self, desktop: &Desktop) -> Running {
        self.launch_until_still(desktop, Duration::from_millis(600))
    }

    /// Like [`Self::launch`], taking a picture that stays for `quiet` to be the settled one.
    pub fn launch_until_still(&self, desktop: &Desktop, quiet: Duration) -> Running {
        wait_until("the last window to close", || desktop.windows().is_empty());
        desktop.move_to((0, 0));
        let data = TempDir::new_in(desktop.home()).expect("a scratch folder");
        if let Some((name, contents)) = self.config {
            std::fs::write(data.path().join(name), contents).expect("a writable scratch folder");
        }
        let mut command = desktop.command(self.path);
        command
            .args(self.args)
            // Where Mesa is installed, GTK would load it and be the worse for it.
            .env("GDK_GL", "disable")
            .env("GSETTINGS_BACKEND", "memory")
            .env("XDG_CONFIG_HOME", data.path())
            .env("XDG_DATA_HOME", data.path());

        let started = Instant::now();
        let process = desktop.spawn(command);
        let find = || desktop.find_window(|title| title.starts_with(self.title));
        let what = format!("{} to show its board", self.name);
        let launch = stopwatch::until_settled(&what, started, quiet, || {
            // The window may still move or change size.
            let area = patch(covered_cell(desktop.rect(find()?)));
            let picture = desktop.screen().contains(area).then(|| desktop.screenshot(area))?;
            (!picture.is_blank()).then_some(picture)
        });
        let window = find().expect("the window should stay open");
        Running { process, window, launch, _data: data }
    }
}

/// A point on the grid, in any program's layout.
pub fn covered_cell(window: Rect) -> Point {
    window.at(window.width as i32 / 5, window.height as i32 / 2)
}

/// Enough around a point to show a change in its cell, yet quick to read.
pub fn patch(point: Point) -> Rect {
    Rect::around(point, 48, 48)
}
