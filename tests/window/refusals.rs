//! What a launcher or a file manager gets when the game cannot start as it asks.

use std::fs;

use crate::desktop::wait_until;
use crate::game::{PROGRAM, data_dir, desktop};

#[test]
fn a_refused_launch_says_why_in_a_window_and_fails_at_once() {
    let desktop = desktop();
    fs::write(desktop.home().join("bad.avf"), "no replay").unwrap();
    fs::create_dir(desktop.home().join("folder")).unwrap();
    let mut pictures = Vec::new();
    for (arguments, key) in [
        ("bad.avf --data-dir data", Some("Return")),
        ("gone.avf --data-dir data", Some("Escape")),
        ("folder --data-dir data", None),
        ("--data-dir bad.avf", Some("space")),
    ] {
        let mut command = desktop.command(PROGRAM);
        command.args(arguments.split(' '));
        let mut process = desktop.spawn(command);
        assert_eq!(process.wait_for_exit().code(), Some(1), "{arguments}");
        let window = desktop.window("Surefoot – Message");
        desktop.activate(window);
        let picture = || desktop.screenshot(desktop.rect(window));
        wait_until("a reason of its own", || {
            !picture().is_blank() && !pictures.contains(&picture())
        });
        pictures.push(picture());
        assert!(process.stderr().starts_with("error: "), "{arguments}");
        match key {
            Some(key) => desktop.key(key),
            None => desktop.close(window),
        }
        wait_until("no window", || desktop.windows().is_empty());
    }
    assert!(!data_dir(&desktop).exists());
}

#[test]
fn a_command_and_a_terminal_wait_for_no_window() {
    let desktop = desktop();
    for (arguments, code) in
        [("histroy", 1), ("histroy --json", 2), ("analyze gone.avf", 1), ("--board huge", 2)]
    {
        let mut command = desktop.command(PROGRAM);
        command.args(arguments.split(' '));
        assert_eq!(desktop.spawn(command).wait_for_exit().code(), Some(code), "{arguments}");
    }
    // This device is one end of a new terminal.
    let terminal = fs::File::open("/dev/ptmx").unwrap();
    let mut command = desktop.command(PROGRAM);
    command.arg("gone.avf").stdin(terminal);
    let mut process = desktop.spawn(command);
    assert_eq!(process.wait_for_exit().code(), Some(1));
    assert!(process.stderr().contains("gone.avf"));
}
