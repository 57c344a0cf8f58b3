//! A running Surefoot, read from its pixels. Cells are found for the Classic skin at zoom 1.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::desktop::{
    Desktop, LEFT, Picture, Point, Process, RIGHT, Rect, Window, wait_for, wait_until,
};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_surefoot");
pub const MENU_HEIGHT: i32 = 20;

pub type Cell = (i32, i32);

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    pub process: Process,
    pub window: Window,
}

pub fn desktop() -> Desktop {
    Desktop::start(1366, 768)
}

pub fn data_dir(desktop: &Desktop) -> PathBuf {
    desktop.home().join("data")
}

/// What a command prints about the desktop's data.
pub fn lines(desktop: &Desktop, command: &str) -> Vec<Value> {
    let mut program = desktop.command(PROGRAM);
    let output = program
        .stdout(Stdio::piped())
        .args([command, "--json", "--data-dir"])
        .arg(data_dir(desktop))
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

/// The mines and the safe cells that `--seed 1` deals for a first click at `start`.
pub fn dealt(board: &str, (x, y): Cell) -> (Vec<Cell>, Vec<Cell>) {
    let args = format!("generate --json --seed 1 --board {board} --start {x},{y}");
    let output = Command::new(PROGRAM).args(args.split(' ')).output().unwrap();
    let line: Value = serde_json::from_slice(&output.stdout).unwrap();
    let (mut mines, mut safe) = (Vec::new(), Vec::new());
    for (y, row) in (0..).zip(line["rows"].as_array().unwrap()) {
        for (x, symbol) in (0..).zip(row.as_str().unwrap().chars()) {
            if symbol == '*' { &mut mines } else { &mut safe }.push((x, y));
        }
    }
    (mines, safe)
}

/// `.` covered, `F` a flag, `?`, a digit (`0` also when pressed), `*` a mine, `X` one that was
/// hit, and `x` a wrong flag.
pub fn symbol_of(picture: &Picture) -> char {
    let inside = picture.crop(Rect::new(2, 2, 12, 12));
    let has = |colour: u32| (0..144).any(|at| inside.pixel(at % 12, at / 12) == colour);
    let (red, black) = (has(0xFF0000), has(0));
    let digits = [0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080];
    match picture.pixel(1, 1) {
        0xFFFFFF if red => 'F',
        0xFFFFFF if black => '?',
        0xFFFFFF => '.',
        0xFF0000 => 'X',
        _ if black && red => 'x',
        _ if black => '*',
        _ => ('1'..).zip(digits).find(|&(_, colour)| has(colour)).map_or('0', |(digit, _)| digit),
    }
}

impl<'a> Game<'a> {
    pub fn seeded(desktop: &'a Desktop, board: &str) -> Self {
        Self::start(desktop, &format!("--zoom 1 --seed 1 --board {board}"), &[])
    }

    pub fn start(desktop: &'a Desktop, args: &str, environment: &[(&str, &str)]) -> Self {
        let mut command = desktop.command(PROGRAM);
        command.arg("--data-dir").arg(data_dir(desktop)).args(args.split_whitespace());
        command.envs(environment.iter().copied());
        // Keys would act under a pointer that lay on the board.
        desktop.move_to((0, 0));
        let process = desktop.spawn(command);
        let window = desktop.window_where("the main window", |title| {
            title.starts_with("Surefoot") || title.starts_with("扫雷")
        });
        desktop.activate(window);
        wait_until("the first picture", || {
            let rect = desktop.rect(window);
            desktop.screen().contains(rect) && !desktop.screenshot(rect).is_blank()
        });
        Self { desktop, process, window }
    }

    pub fn quit(mut self) {
        self.desktop.close(self.window);
        assert!(self.process.wait_for_exit().success(), "{}", self.process.stderr());
    }

    pub fn rect(&self) -> Rect {
        self.desktop.rect(self.window)
    }

    pub fn wait_for_size(&self, width: u32, height: u32) {
        let size = || (self.rect().width, self.rect().height);
        wait_until(&format!("a window of {width}×{height}"), || size() == (width, height));
    }

    /// Waits for the classic window around a board of this size.
    pub fn wait_for_board(&self, columns: u32, rows: u32) {
        self.wait_for_size(16 * columns + 24, 16 * rows + 67 + MENU_HEIGHT as u32);
    }

    fn cell_rect(&self, (x, y): Cell) -> Rect {
        self.rect().part(12 + 16 * x, MENU_HEIGHT + 55 + 16 * y, 16, 16)
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.cell_rect(cell).centre()
    }

    pub fn left(&self, cell: Cell) {
        self.desktop.click_at(self.point(cell), LEFT);
    }

    pub fn right(&self, cell: Cell) {
        self.desktop.click_at(self.point(cell), RIGHT);
    }

    pub fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            self.desktop.key(key);
        }
    }

    pub fn face_rect(&self) -> Rect {
        let window = self.rect();
        window.part(window.width as i32 / 2 - 12, MENU_HEIGHT + 16, 24, 24)
    }

    pub fn clock(&self) -> Picture {
        let window = self.rect();
        self.desktop.screenshot(window.part(
            window.width as i32 - 17 - 39,
            MENU_HEIGHT + 16,
            39,
            23,
        ))
    }

    /// Waits for a running clock to count this many seconds more.
    pub fn count_seconds(&self, seconds: u32) {
        for _ in 0..seconds {
            let before = self.clock();
            wait_until("the next second", || self.clock() != before);
        }
    }

    pub fn sees(&self, cell: Cell) -> char {
        symbol_of(&self.desktop.screenshot(self.cell_rect(cell)))
    }

    pub fn expect(&self, cell: Cell, symbol: char) {
        wait_until(&format!("{symbol} at {cell:?}"), || self.sees(cell) == symbol);
    }

    pub fn expect_open(&self, cell: Cell) {
        wait_until(&format!("{cell:?} to open"), || self.sees(cell).is_ascii_digit());
    }

    /// Waits for a dialog and for the keyboard to reach it.
    pub fn dialog(&self, title: &str) -> Window {
        let dialog = self.desktop.window(title);
        wait_until(&format!("{title} to have the focus"), || {
            self.desktop.focused() == Some(dialog)
        });
        wait_until("its picture", || {
            !self.desktop.screenshot(self.desktop.rect(dialog)).is_blank()
        });
        dialog
    }

    /// Waits for the window to grow below a board of so many rows, and returns the new part.
    pub fn strip(&self, rows: u32) -> Rect {
        let top = 16 * rows + 67 + MENU_HEIGHT as u32;
        wait_for("the strip", || {
            let window = self.rect();
            let strip = window.part(0, top as i32, window.width, window.height.checked_sub(top)?);
            (strip.height > 0 && !self.desktop.screenshot(strip).is_blank()).then_some(strip)
        })
    }

    /// Waits for a win, and for its card below a board of so many rows.
    pub fn win_card(&self, rows: u32) -> Rect {
        wait_until("sunglasses", || {
            let eyes = self.desktop.screenshot(self.face_rect().part(6, 9, 12, 2));
            eyes.pixels().iter().filter(|&&colour| colour < 0x404040).count() > 14
        });
        wait_for("the win card", || Some(self.strip(rows)).filter(|card| card.height > 80))
    }

    /// Waits for a game to be paused, with a flag at 0,0 hidden, and goes on with it.
    pub fn carry_on(&self) {
        self.expect((0, 0), '0');
        self.keys("f");
        self.expect((0, 0), 'F');
    }

    pub fn wait_for_no_dialog(&self) {
        let desktop = self.desktop;
        wait_until("the main window alone", || {
            desktop.windows() == [self.window] && desktop.focused() == Some(self.window)
        });
    }

    /// Waits for this many menus to be open, and returns them from left to right.
    pub fn menus(&self, count: usize) -> Vec<Rect> {
        wait_until(&format!("{count} open menus"), || self.desktop.popups().len() == count);
        let mut menus: Vec<Rect> =
            self.desktop.popups().into_iter().map(|menu| self.desktop.rect(menu)).collect();
        menus.sort_by_key(|menu| menu.x);
        menus
    }

    /// Switches the option that these keys lead to in the Settings window.
    pub fn switch_option(&self, keys: &str) {
        self.keys("ctrl+,");
        self.dialog("Settings");
        self.keys(&format!("{keys} space Escape"));
        self.wait_for_no_dialog();
    }

    pub fn wait_for_setting(&self, name: &str, value: impl Into<Value>) {
        let (file, value) = (data_dir(self.desktop).join("settings.json"), value.into());
        let stored = || std::fs::read_to_string(&file).ok()?.parse::<Value>().ok();
        wait_until(&format!("{name} = {value}"), || stored().is_some_and(|all| all[name] == value));
    }
}
