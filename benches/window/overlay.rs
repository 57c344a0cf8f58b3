//! Clicks on an Expert board, with the probability overlay off and on.

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::desktop::{Desktop, LEFT, Picture, Rect, Window, wait_until};
use crate::common::program::surefoot;
use crate::common::stopwatch::{self, Times};

type Cell = (i32, i32);

const DEAL: [&str; 4] = ["--board", "expert", "--seed", "1"];
/// Where `generate` puts the first click.
const START: Cell = (15, 8);
/// Too far from the start to be opened.
const CORNER: Cell = (1, 1);
/// At zoom 1: the grid's place in the window, and a cell's side.
const GRID: (i32, i32) = (12, 75);
const SIDE: i32 = 16;

const ROUNDS: usize = 2;
const LEFT_CLICKS: usize = 100;
const RIGHT_CLICKS: u64 = 50;
const QUIET: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Clicks {
    left: Times,
    right: Times,
}

/// Off and on take turns, so that a change in the machine's load hits both alike.
pub fn compare(desktop: &Desktop) {
    let cells = numbers_outwards();
    let (mut off, mut on) = (Clicks::default(), Clicks::default());
    for _ in 0..ROUNDS {
        play(desktop, &cells, false, &mut off);
        play(desktop, &cells, true, &mut on);
    }
    println!("\n{:<28}{:>12}{:>14}{:>8}", "Click to pixel (ms)", "overlay off", "on", "ratio");
    for (button, off, on) in [("Right", &off.right, &on.right), ("Left", &off.left, &on.left)] {
        for (figure, percent) in [("median", 50), ("p99", 99)] {
            let (off, on) = (off.percentile(percent), on.percentile(percent));
            let label = format!("{button} click, {figure}");
            println!("{label:<28}{off:>12.2}{on:>14.2}{:>7.2}×", on / off);
        }
    }
}

/// Safe cells next to a mine, from the start outwards: no click opens a later one's cell.
fn numbers_outwards() -> Vec<Cell> {
    let output = Command::new(surefoot(&[]).path).args(["generate", "--json"]).args(DEAL).output();
    let line: Value = serde_json::from_slice(&output.expect("a board").stdout).expect("JSON");
    let (mut mines, mut cells) = (Vec::new(), Vec::new());
    for (y, row) in (0..).zip(line["rows"].as_array().expect("rows")) {
        for (x, symbol) in (0..).zip(row.as_str().expect("a row").chars()) {
            if symbol == '*' { &mut mines } else { &mut cells }.push((x, y));
        }
    }
    let square_distance = |a: Cell, b: Cell| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2);
    cells.retain(|&cell| mines.iter().any(|&mine| square_distance(cell, mine) <= 2));
    cells.sort_by_key(|&cell| square_distance(cell, START));
    assert_eq!(cells[0], START, "the seed should put a number at the start");
    cells[1..=LEFT_CLICKS].to_vec()
}

fn play(desktop: &Desktop, cells: &[Cell], overlay: bool, clicks: &mut Clicks) {
    let running = surefoot(&[&DEAL[..], &["--zoom", "1"]].concat()).launch(desktop);
    let game = Game { desktop, window: running.window };
    desktop.activate(game.window);
    game.open(START);
    let plain = game.settled(CORNER);
    if overlay {
        desktop.key("o");
        wait_until("the overlay", || game.settled(CORNER) != plain);
    }
    for (click, &cell) in (0..).zip(cells) {
        clicks.left.push(game.open(cell));
        stopwatch::pause_after(click);
    }
    assert_eq!(game.settled(CORNER) != plain, overlay, "the overlay should last the game");
    clicks.right.merge(stopwatch::right_clicks(desktop, game.rect(CORNER).centre(), RIGHT_CLICKS));
}

struct Game<'a> {
    desktop: &'a Desktop,
    window: Window,
}

impl Game<'_> {
    /// The time from the release, which is what opens a cell, until its number is drawn.
    fn open(&self, cell: Cell) -> Duration {
        let (desktop, rect) = (self.desktop, self.rect(cell));
        let look = || desktop.screenshot(rect);
        // Blank inside, unlike the cell's odds, which may still change.
        let inside = rect.part(3, 3, 10, 10);
        let covered = look();
        desktop.move_to(rect.centre());
        desktop.press(LEFT);
        wait_until("a pressed cell", || look() != covered && desktop.screenshot(inside).is_blank());
        stopwatch::until_changed("a left click", look, || desktop.release(LEFT))
    }

    fn settled(&self, cell: Cell) -> Picture {
        let look = || self.desktop.screenshot(self.rect(cell));
        stopwatch::until_settled("a still picture", Instant::now(), QUIET, || Some(look()));
        look()
    }

    fn rect(&self, (x, y): Cell) -> Rect {
        let window = self.desktop.rect(self.window);
        window.part(GRID.0 + SIDE * x, GRID.1 + SIDE * y, SIDE as u32, SIDE as u32)
    }
}
