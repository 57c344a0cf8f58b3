//! What differs under Wayland, as played under Sway.

use std::fs;

use serde_json::Value;

use crate::desktop::{Process, Rect, wait_for, wait_until};
use crate::game::PROGRAM;
use crate::sway::{LEFT, RIGHT, Sway};

const MONITOR: (u32, u32) = (1920, 1080);
const MAIN: &str = "Surefoot";

fn start(sway: &Sway, args: &str) -> Process {
    let mut command = sway.command(PROGRAM);
    command.args(["--data-dir", "data"]).args(args.split_whitespace());
    // With no board asked for, a first start would be taller by its line of offers.
    if !args.contains("--board") {
        command.args(["--board", "beginner"]);
    }
    command.env("WAYLAND_DEBUG", "client");
    let process = Process::spawn(command);
    sway.focused(MAIN);
    // Until it has drawn for its monitor, the pointer's pixels are not the ones that tests count.
    wait_until("a picture for the monitor", || {
        let log = process.stderr();
        log.split_once(".enter(wl_output")
            .is_some_and(|(_, since)| sway.density == 1.0 || since.contains(".attach("))
    });
    process
}

fn quit(sway: &Sway, mut game: Process) {
    sway.order("[title=^Surefoot] kill");
    assert!(game.wait_for_exit().success(), "{}", game.stderr());
    wait_until("the window to go", || sway.find(MAIN).is_none());
}

fn only_result(sway: &Sway) -> Value {
    let mut history = sway.command(PROGRAM);
    history.args(["history", "--json", "--data-dir", "data"]).stdout(std::process::Stdio::piped());
    serde_json::from_slice(&history.output().unwrap().stdout).unwrap()
}

fn stored_zoom(sway: &Sway) -> f64 {
    wait_for("a stored zoom", || {
        let settings = fs::read_to_string(sway.home().join("data/settings.json")).ok()?;
        settings.parse::<Value>().ok()?["zoom"].as_f64()
    })
}

/// Waits for a beginner's board at zoom 1 to be drawn, and gives its grid and the side of a cell.
fn grid(sway: &Sway) -> (Rect, u32) {
    let pixels = |logical: u32| (f64::from(logical) * sway.density).round() as u32;
    let (side, margin) = (pixels(144), pixels(12) as i32);
    let window = sway.window_where(MAIN, "to hold the board", |window| {
        window.rect.width == pixels(168) && window.rect.height.abs_diff(pixels(231)) <= 1
    });
    (window.rect.part(margin, pixels(75) as i32, side, side), pixels(16))
}

fn shows(sway: &Sway, area: Rect, colour: u32) -> bool {
    sway.screenshot(area).pixels().contains(&colour)
}

/// Nearly red will do, as Sway may have scaled the picture.
fn has_flag(sway: &Sway, area: Rect) -> bool {
    sway.screenshot(area).pixels().iter().any(|pixel| pixel & 0xE0E0E0 == 0xE00000)
}

#[test]
fn the_first_window_suits_its_monitor_and_opens_the_same_next_time() {
    // At scale 2 the classic size is already a little over two fifths.
    for (scale, settings, heights) in [
        (1.0, "", 410..=432),
        (1.5, "", 410..=432),
        (2.0, "", 452..=452),
        (1.0, "output * transform 90", 740..=768),
    ] {
        let sway = Sway::start(MONITOR, scale, &format!("{}{settings}", Sway::FLOATING));
        let on_monitor = |rect: Rect| (f64::from(rect.height) / sway.density * scale) as u32;
        let mut zooms = Vec::new();
        for _ in 0..2 {
            let game = start(&sway, "");
            stored_zoom(&sway);
            let what = format!("to be {heights:?} high at {scale}");
            sway.window_where(MAIN, &what, |window| heights.contains(&on_monitor(window.rect)));
            quit(&sway, game);
            zooms.push(stored_zoom(&sway));
        }
        assert_eq!(zooms[0], zooms[1], "at {scale}");
    }
}

#[test]
fn a_zoom_outlasts_changes_of_focus_and_scale() {
    let sway = Sway::start(MONITOR, 2.0, Sway::FLOATING);
    let game = start(&sway, "");
    assert_eq!(stored_zoom(&sway), 1.0);
    sway.key("ctrl+plus");
    let has_grown = || sway.window_where(MAIN, "to grow", |it| it.rect.width == 2 * 210);
    has_grown();
    for scale in [1, 2] {
        sway.order(&format!("output * scale {scale}"));
        sway.key("4");
        sway.focused("Custom board");
        sway.key("Escape");
        sway.focused(MAIN);
        has_grown();
    }
    quit(&sway, game);
    assert_eq!(stored_zoom(&sway), 1.25);
}

#[test]
fn a_tile_is_filled_but_only_a_size_that_the_player_chose_is_stored() {
    let sway = Sway::start(MONITOR, 1.0, "");
    let game = start(&sway, "");
    let tile = sway.window_where(MAIN, "to be tiled", |window| window.rect.width > 1900).rect;
    wait_until("a tall board", || shows(&sway, tile.part(900, 900, 120, 120), 0xFFFFFF));
    quit(&sway, game);
    assert!(stored_zoom(&sway) < 2.0);

    let game = start(&sway, "");
    sway.order("floating enable");
    let rect = sway.window_where(MAIN, "to float", |window| window.rect.width < 400).rect;
    wait_until("its picture", || !sway.screenshot(rect).is_blank());
    // It is dragged, as a size that comes just after the window floats is taken for an old one.
    let mut widths = (700..710).cycle();
    wait_until("a larger zoom", || {
        sway.order(&format!("resize set {} 900", widths.next().unwrap()));
        stored_zoom(&sway) > 3.5
    });
    quit(&sway, game);
}

#[test]
fn at_each_scale_tiles_are_sharp_and_a_click_on_a_corner_pixel_lands_on_the_corner_cell() {
    for scale in [1.0, 1.5, 2.0] {
        let sway =
            Sway::start(((960.0 * scale) as u32, (680.0 * scale) as u32), scale, Sway::FLOATING);
        let _game = start(&sway, "--zoom 1 --board beginner");
        grid(&sway);
        // Sway may centre it between two pixels, and would not say so.
        sway.order("move position 100 100");
        let (grid, cell) = grid(&sway);
        // Otherwise Sway itself shrinks the picture.
        if sway.density == scale {
            wait_until(&format!("81 like tiles of three colours at {scale}"), || {
                let picture = sway.screenshot(grid);
                let tile = |at: u32| {
                    picture.crop(Rect::new(
                        (at % 9 * cell) as i32,
                        (at / 9 * cell) as i32,
                        cell,
                        cell,
                    ))
                };
                let first = tile(0);
                let (colours, edge) = ([0xFFFFFF, 0xC0C0C0, 0x808080], cell as i32 / 8);
                (0..81).all(|at| tile(at) == first)
                    && first.pixels().iter().all(|pixel| colours.contains(pixel))
                    && [edge - 1, edge].map(|x| first.pixel(x, 8)) == colours[..2]
            });
        }
        let (last, far) = (grid.width as i32 - 1, 8 * cell as i32);
        for (x, y) in [(0, 0), (last, 0), (0, last), (last, last)] {
            let tile = grid.part(x.min(far), y.min(far), cell, cell);
            let outside = |at: i32| if at == 0 { -1 } else { at + 1 };
            // Were one of these to count too, it would take the flag off again.
            sway.click_at(grid.at(x, y), RIGHT);
            sway.click_at(grid.at(outside(x), y), RIGHT);
            wait_until(&format!("a flag at {x}, {y} at {scale}"), || has_flag(&sway, tile));
        }
        sway.click_at(grid.centre(), RIGHT);
        wait_until("the last flag", || has_flag(&sway, Rect::around(grid.centre(), cell, cell)));
        for (x, y) in [(0, 0), (far, 0), (0, far), (far, far)] {
            assert!(has_flag(&sway, grid.part(x, y, cell, cell)), "{x}, {y} at {scale}");
        }
    }
}

#[test]
fn a_dialog_stays_in_front_of_the_window_that_waits_for_it() {
    let sway = Sway::start(MONITOR, 2.0, Sway::FLOATING);
    let _game = start(&sway, "--zoom 2 --board expert");
    sway.key("4");
    let dialog = sway.focused("Custom board").rect;
    let main = sway.find(MAIN).unwrap().rect;
    for _ in 0..2 {
        sway.click_at(main.at(60, main.height as i32 - 60), LEFT);
        sway.window_where("Custom board", "to be back in front", |window| {
            window.is_focused && window.layer == Some(1) && window.rect == dialog
        });
    }
    sway.key("Escape");
    wait_until("the dialog to close", || sway.find("Custom board").is_none());
}

#[test]
fn a_dialog_comes_back_when_its_owner_is_raised_without_a_click() {
    let sway = Sway::start(MONITOR, 1.0, Sway::FLOATING);
    let _game = start(&sway, "--zoom 2 --board expert");
    sway.key("F6");
    sway.focused("Players");
    for _ in 0..2 {
        sway.order("[title=^Surefoot] focus");
        sway.window_where("Players", "to be back in front", |window| {
            window.is_focused && window.layer == Some(1)
        });
    }
    sway.key("Escape");
    wait_until("the dialog to close", || sway.find("Players").is_none());
}

#[test]
fn the_clock_runs_on_while_a_window_beside_the_board_is_used() {
    let sway = Sway::start(MONITOR, 1.0, Sway::FLOATING);
    let game = start(&sway, "--zoom 1 --board 9x9/30");
    grid(&sway);
    sway.order("move position 10 10");
    let (grid, _) = grid(&sway);
    sway.click_at(grid.centre(), LEFT);
    sway.key("F5");
    sway.focused("Top scores");
    let clock = || sway.screenshot(grid.part(100, -39, 39, 23));
    for _ in 0..3 {
        let before = clock();
        wait_until("the next second", || clock() != before);
    }
    sway.order("[title=^Surefoot] focus");
    sway.key("F2");
    quit(&sway, game);
    assert_eq!(only_result(&sway)["paused"], false);
}

#[test]
fn a_dialog_is_its_owners_child() {
    let sway = Sway::start(MONITOR, 1.0, "");
    let game = start(&sway, "");
    sway.key("4");
    assert!(sway.focused("Custom board").layer.is_some());
    assert!(game.stderr().contains(".set_parent(xdg_toplevel"));
}

#[test]
fn a_game_won_with_the_mouse_is_in_the_top_scores_after_a_restart() {
    let sway = Sway::start(MONITOR, 1.5, Sway::FLOATING);
    // A seed would make it practice. On this board the first click wins.
    let game = start(&sway, "--zoom 1 --board 9x9/80");
    let (before, cells) = (sway.find(MAIN).unwrap().rect, grid(&sway).0);
    sway.click_at(cells.centre(), LEFT);
    let grown = sway.window_where(MAIN, "to grow for the win card", |window| {
        window.rect.height > before.height + 100
    });
    assert_eq!((grown.rect.x, grown.rect.y, grown.rect.width), (before.x, before.y, before.width));
    wait_until("the win", || has_flag(&sway, cells));
    quit(&sway, game);
    let _game = start(&sway, "--board 9x9/80");
    sway.key("F5");
    sway.focused("Top scores");
    sway.key("Tab");
    // Only a row of the table has a replay to open, and the rows come once the history is read.
    wait_until("the replay of the first place", || {
        sway.key("Home");
        sway.key("Return");
        sway.find("Replay").is_some()
    });
}

#[test]
fn the_loss_of_the_compositor_is_an_error_and_no_panic() {
    let sway = Sway::start(MONITOR, 1.0, Sway::FLOATING);
    let mut game = start(&sway, "");
    sway.compositor.signal("TERM");
    assert_eq!(game.wait_for_exit().code(), Some(1), "{}", game.stderr());
}

#[test]
fn the_clock_stops_on_another_workspace() {
    let sway = Sway::start(MONITOR, 1.0, Sway::FLOATING);
    let game = start(&sway, "--zoom 1 --board 9x9/30");
    sway.click_at(grid(&sway).0.centre(), LEFT);
    let save = || {
        fs::read(
            fs::read_dir(sway.home().join("data/players")).ok()?.next()?.ok()?.path().join("save"),
        )
        .ok()
    };
    wait_for("the game to be saved", save);
    sway.order("workspace 2");
    // A window on another desktop gives the time.
    let elsewhere = crate::game::desktop();
    let witness = crate::game::Game::seeded(&elsewhere, "9x9/30");
    witness.left((4, 4));
    witness.count_seconds(6);
    sway.order("workspace 1");
    sway.focused(MAIN);
    sway.key("F2");
    wait_until("the game to be replaced", || save().is_none());
    quit(&sway, game);
    assert_eq!(only_result(&sway)["paused"], true);
}
