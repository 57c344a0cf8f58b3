//! Browse, against real file choosers.

use std::fs;
use std::time::Duration;

use crate::desktop::{Desktop, LEFT, Process, Window, poll, wait_until};
use crate::game::{Game, desktop};

const CHOOSER: &str = "Choose a file to open";

/// Presses Browse with a file named in a folder that is not there.
fn browse(game: &Game) -> Window {
    fs::create_dir(game.desktop.home().join("boards")).unwrap();
    // This board is nine by two, with one mine.
    fs::write(game.desktop.home().join("boards/small.mbf"), [9, 2, 0, 1, 0, 0]).unwrap();
    game.keys("ctrl+o");
    let dialog = game.dialog("Open a file");
    game.desktop.type_text("~/boards/gone/old.evf");
    game.keys("Tab Return");
    dialog
}

/// Once the chooser has closed, the dialog opens what was chosen.
fn expect_the_board(game: &Game, dialog: Window) {
    game.desktop.activate(dialog);
    wait_until("the chosen board", || {
        game.keys("Return");
        !game.desktop.is_visible(dialog)
    });
    game.desktop.window("Replay: 9×2, 1 mine");
}

pub fn start_bus(desktop: &Desktop) -> Process {
    let config = desktop.home().join("bus.conf");
    let policy = r#"<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>"#;
    let listen = desktop.bus_address();
    // It names no folder of services, so nothing starts but what the test starts.
    let text = format!(
        r#"<busconfig><listen>{listen}</listen><policy context="default">{policy}</policy></busconfig>"#
    );
    fs::write(&config, text).unwrap();
    let mut command = desktop.command("dbus-daemon");
    command.arg("--nofork").arg("--config-file").arg(config);
    let bus = desktop.spawn(command);
    wait_until("the bus", || desktop.home().join("run/bus").exists());
    bus
}

fn start_service(desktop: &Desktop, program: &str, name: &str) -> Process {
    let mut command = desktop.command(format!("/usr/libexec/{program}"));
    command.env("XDG_CURRENT_DESKTOP", "GNOME");
    let service = desktop.spawn(command);
    let mut ping = desktop.command("dbus-send");
    ping.args(["--print-reply", &format!("--dest={name}"), "/", "org.freedesktop.DBus.Peer.Ping"]);
    wait_until(program, || ping.output().unwrap().status.success());
    service
}

#[test]
fn the_portal_opens_over_the_dialog() {
    let desktop = desktop();
    let _services = [
        start_bus(&desktop),
        start_service(
            &desktop,
            "xdg-desktop-portal-gtk",
            "org.freedesktop.impl.portal.desktop.gtk",
        ),
        start_service(&desktop, "xdg-desktop-portal", "org.freedesktop.portal.Desktop"),
    ];
    let game = Game::start(&desktop, "--zoom 1", &[("PATH", "")]);
    let dialog = browse(&game);
    let chooser = game.dialog(CHOOSER);
    assert_eq!(desktop.owner(chooser), Some(dialog));
    // Older portals take no folder for opening a file.
    wait_until("the chooser to take a name", || {
        game.keys("ctrl+l ctrl+a");
        desktop.type_text("~/boards/small.mbf");
        game.keys("Return");
        poll(Duration::from_secs(3), || (!desktop.is_visible(chooser)).then_some(())).is_some()
    });
    expect_the_board(&game, dialog);
}

#[test]
fn without_a_portal_zenity_opens_in_the_nearest_folder() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    let dialog = browse(&game);
    wait_until("zenity", || desktop.windows().len() == 3);
    let chooser = game.dialog(&desktop.title(desktop.windows()[2]));
    let area = desktop.rect(chooser);
    wait_until("zenity to take the folder's first file", || {
        desktop.click_at(area.at(area.width as i32 / 2, 85), LEFT);
        desktop.click_at(area.at(area.width as i32 - 50, area.height as i32 - 22), LEFT);
        poll(Duration::from_secs(3), || (!desktop.is_visible(chooser)).then_some(())).is_some()
    });
    expect_the_board(&game, dialog);
}

#[test]
fn with_neither_the_dialog_says_so() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[("PATH", "")]);
    let dialog = browse(&game);
    // The usual note has two lines, and this one has one.
    let second_line = desktop.rect(dialog).part(14, 66, 470, 8);
    wait_until("the note to change", || desktop.screenshot(second_line).is_blank());
}
