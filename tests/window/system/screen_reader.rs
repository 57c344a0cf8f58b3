//! What a screen reader is told, as heard on the accessibility bus.

use std::fs::{self, File};
use std::process::Stdio;
use std::time::Duration;

use super::chooser::start_bus;
use crate::desktop::{poll, wait_for, wait_until};
use crate::game::{Game, desktop};

#[test]
fn the_board_the_menus_a_table_and_an_error_are_spoken() {
    let desktop = desktop();
    let _bus = start_bus(&desktop);
    let mut launcher = desktop.command("/usr/libexec/at-spi-bus-launcher");
    launcher.env("GSETTINGS_BACKEND", "memory");
    launcher.args(["--launch-immediately", "--a11y=1", "--screen-reader=1"]);
    let mut launcher = desktop.spawn(launcher);
    let mut ask = desktop.command("dbus-send");
    ask.args(["--print-reply=literal", "--dest=org.a11y.Bus", "/org/a11y/bus"]);
    ask.arg("org.a11y.Bus.GetAddress").stdout(Stdio::piped());
    let address = wait_for("the accessibility bus", || {
        let reply = ask.output().ok().filter(|reply| reply.status.success())?;
        String::from_utf8(reply.stdout).ok()
    });
    let log = desktop.home().join("events");
    let mut monitor = desktop.command("dbus-monitor");
    monitor.args(["--address", address.trim(), "type=signal"]);
    monitor.stdout(File::create(&log).unwrap());
    let _monitor = desktop.spawn(monitor);
    let has_heard = |words: &str| String::from_utf8_lossy(&fs::read(&log).unwrap()).contains(words);
    let hears = |words: &str| wait_until(words, || has_heard(words));
    hears("NameLost");

    let game = Game::seeded(&desktop, "9x9/10");
    let says = |keys: &str, words: &str| {
        game.keys(keys);
        hears(words);
    };
    hears("\"focused\"");
    says("Right Home", "row 5, column 1, covered");
    says("f", "Mines left: 9");
    says("Right space h h", ": row ");
    says("F10", "Game, Menu");
    says("Right Right Down", "Classic style, checked");
    game.keys("Escape 4");
    game.dialog("Custom board");
    // A new window tells of changes only once it has joined the bus, so the keys are tried again.
    let comes_to_say = |keys: &[&str], words: &str| {
        let mut keys = keys.iter().cycle();
        wait_until(words, || {
            game.keys(keys.next().unwrap());
            poll(Duration::from_secs(1), || has_heard(words).then_some(())).is_some()
        });
    };
    comes_to_say(&["x", "ctrl+a 9"], "The width must be");
    game.keys("Escape");
    game.wait_for_no_dialog();
    game.keys("ctrl+k");
    game.dialog("Settings");
    comes_to_say(&["Down", "Home"], "Flag the cell, Keys: F, 2 of ");
    // Killed, it would leave its bus running.
    launcher.signal("TERM");
    launcher.wait_for_exit();
}
