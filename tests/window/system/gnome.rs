//! GNOME's compositor, Mutter, without XWayland. It draws on the virtual X11 desktop, which gives
//! it real input and shows what it has composed.

use std::fs::{self, File};
use std::process::Command;

use super::chooser::start_bus;
use crate::desktop::{
    Desktop, LEFT, Picture, Process, RIGHT, Rect, command_at_home, wait_for, wait_until,
};
use crate::game::{Cell, MENU_HEIGHT, PROGRAM, data_dir, dealt, desktop, lines, symbol_of};

const SOCKET: &str = "wayland-gnome";
const FACE: u32 = 0xC0C0C0;
const SELECTED: u32 = 0x000080;

struct Mutter<'a> {
    desktop: &'a Desktop,
    screen: Rect,
    _processes: [Process; 2],
}

/// A Beginner game at zoom 1.
struct Game<'a> {
    mutter: &'a Mutter<'a>,
    window: Rect,
    process: Process,
}

impl<'a> Mutter<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        let bus = start_bus(desktop);
        let mut command = desktop.command("mutter");
        command.args(["--nested", "--wayland", "--no-x11", "--sm-disable"]);
        command.args(["--wayland-display", SOCKET]);
        command.env("GSETTINGS_BACKEND", "memory").env("MUTTER_DEBUG_DUMMY_MODE_SPECS", "900x700");
        let compositor = desktop.spawn(command);
        wait_until("Mutter's socket", || desktop.home().join("run").join(SOCKET).exists());
        let window = desktop.window_where("Mutter's screen", |_| true);
        desktop.activate(window);
        wait_until("its size", || desktop.rect(window).width == 900);
        Self { desktop, screen: desktop.rect(window), _processes: [compositor, bus] }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = command_at_home(self.desktop.home(), program);
        command.env("WAYLAND_DISPLAY", SOCKET).env("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
        command
    }

    fn count(&self, colour: u32) -> usize {
        self.desktop.screenshot(self.screen).pixels().iter().filter(|&&it| it == colour).count()
    }

    fn play(&'a self) -> Game<'a> {
        let mut command = self.command(PROGRAM);
        command.arg("--data-dir").arg(data_dir(self.desktop));
        command.args("--zoom 1 --seed 1 --board beginner".split(' '));
        command.env("WAYLAND_DEBUG", "client");
        let process = self.desktop.spawn(command);
        // Mutter tells nobody where a window is, so it is known by its menu bar.
        let window = wait_for("the board", || {
            let picture = self.desktop.screenshot(self.screen);
            let is_bar = |run: &[u32]| run.iter().all(|&pixel| pixel == FACE);
            let at = picture.pixels().windows(168).position(is_bar)? as u32;
            let (x, y) = ((at % picture.width) as i32, (at / picture.width) as i32);
            Some(self.screen.part(x, y, 168, 231))
        });
        let game = Game { mutter: self, window, process };
        game.expect((8, 8), '.');
        game.wait_for_focus(1);
        game
    }

    /// What another program finds on the clipboard.
    fn pasted(&self) -> String {
        let file = self.desktop.home().join("pasted");
        let mut command = self.command("wl-paste");
        command.arg("--no-newline").stdout(File::create(&file).unwrap());
        self.desktop.spawn(command).wait_for_exit();
        fs::read_to_string(file).unwrap()
    }

    /// Has another program offer this text, for as long as the result is kept.
    fn offer(&self, text: &str) -> Process {
        let mut command = self.command("wl-copy");
        command.args(["--foreground", "--type", "text/plain", text]).env("WAYLAND_DEBUG", "client");
        let process = self.desktop.spawn(command);
        wait_until("the offer", || process.stderr().contains(".set_selection("));
        process
    }
}

impl Game<'_> {
    fn cell(&self, (x, y): Cell) -> Rect {
        self.window.part(12 + 16 * x, MENU_HEIGHT + 55 + 16 * y, 16, 16)
    }

    /// Mutter draws the pointer, so that is put on the frame afterwards.
    fn click(&self, place: Rect, button: u8) {
        self.mutter.desktop.click_at(place.centre(), button);
        self.mutter.desktop.move_to(self.window.at(160, MENU_HEIGHT + 5));
    }

    fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            self.mutter.desktop.key(key);
        }
    }

    fn picture(&self, area: Rect) -> Picture {
        self.mutter.desktop.screenshot(area)
    }

    fn expect(&self, cell: Cell, symbol: char) {
        let is_shown = || symbol_of(&self.picture(self.cell(cell))) == symbol;
        wait_until(&format!("{symbol} at {cell:?}"), is_shown);
    }

    /// Waits until the keyboard is in the program's `nth` window, counted from 1 as they first got it.
    fn wait_for_focus(&self, nth: usize) {
        wait_until(&format!("the keyboard to reach window {nth}"), || {
            let (log, mut surfaces, mut focused) = (self.process.stderr(), Vec::new(), None);
            for line in log.lines().filter(|line| line.contains("wl_keyboard")) {
                if line.contains(".enter(") {
                    focused = line.split(", ").nth(1);
                    surfaces.extend(focused.filter(|it| !surfaces.contains(it)));
                } else if line.contains(".leave(") {
                    focused = None;
                }
            }
            focused.is_some() && focused == surfaces.get(nth - 1).copied()
        });
    }

    fn quit(mut self) {
        self.keys("ctrl+q");
        assert!(self.process.wait_for_exit().success());
    }
}

#[test]
fn a_game_is_won_with_the_mouse_and_the_next_is_started_from_the_menu() {
    let desktop = desktop();
    let mutter = Mutter::start(&desktop);
    let game = mutter.play();
    let (mines, safe) = dealt("beginner", (4, 4));
    game.click(game.cell((4, 4)), LEFT);
    game.click(game.cell(mines[0]), RIGHT);
    game.expect(mines[0], 'F');
    for cell in safe {
        game.click(game.cell(cell), LEFT);
    }
    game.expect(mines[9], 'F');
    let below = game.window.part(0, 231, 168, 80);
    wait_until("the win card", || game.picture(below).pixels().contains(&FACE));

    game.click(game.window.part(4, 2, 30, 16), LEFT);
    let title = game.window.part(4, 2, 30, 16);
    wait_until("the menu", || game.picture(title).pixels().contains(&SELECTED));
    game.click(game.window.part(20, MENU_HEIGHT + 4, 60, 16), LEFT);
    game.expect(mines[9], '.');
    game.quit();
    let results: Vec<_> =
        lines(&desktop, "history").iter().map(|it| it["result"].clone()).collect();
    assert_eq!(results, ["won"]);
}

#[test]
fn a_name_is_pasted_into_a_dialog() {
    let desktop = desktop();
    let mutter = Mutter::start(&desktop);
    let _offer = mutter.offer("oe");
    let game = mutter.play();
    let alone = mutter.count(FACE);
    game.keys("F6");
    game.wait_for_focus(2);
    game.keys("z ctrl+v Return");
    let settings = data_dir(&desktop).join("settings.json");
    wait_until("the new player", || {
        let mut stats = desktop.command(PROGRAM);
        stats.args(["stats", "--player", "zoe", "--data-dir"]).arg(data_dir(&desktop));
        settings.exists() && stats.output().unwrap().status.success()
    });
    game.keys("Escape");
    game.wait_for_focus(1);
    wait_until("the dialog to go", || mutter.count(FACE) < 2 * alone);
}

#[test]
fn a_click_on_the_board_leaves_a_dialog_where_it_is() {
    let desktop = desktop();
    let mutter = Mutter::start(&desktop);
    let game = mutter.play();
    game.keys("F6");
    game.wait_for_focus(2);
    let requests = |name: &str| game.process.stderr().matches(name).count();
    game.click(game.cell((0, 0)), LEFT);
    wait_until("the dialog to ask for attention", || requests(".get_activation_token(") > 0);
    assert_eq!(requests(".get_toplevel("), 2);
    game.expect((0, 0), '.');
}

#[test]
fn a_code_is_copied_for_another_program_and_pasted_from_one() {
    let desktop = desktop();
    let mutter = Mutter::start(&desktop);
    let game = mutter.play();
    let mine = dealt("beginner", (4, 4)).0[0];
    game.click(game.cell((4, 4)), LEFT);
    game.click(game.cell(mine), LEFT);
    game.expect(mine, 'X');
    game.keys("ctrl+c");
    wait_until("the copy", || game.process.stderr().contains(".set_selection("));
    let code = mutter.pasted();
    game.quit();

    let _offer = mutter.offer(&code);
    let game = mutter.play();
    game.keys("ctrl+v");
    game.wait_for_focus(2);
    game.keys("Return");
    game.wait_for_focus(1);
    wait_until("its start", || symbol_of(&game.picture(game.cell((4, 4)))).is_ascii_digit());
    game.click(game.cell(mine), LEFT);
    game.expect(mine, 'X');
}
