//! Pictures on the clipboard.

use std::path::{Path, PathBuf};

use crate::desktop::{Picture, Process, wait_until};
use crate::game::{Game, PROGRAM, desktop};
use crate::sway::{LEFT, Sway};

/// Saves 8 by 8 cells of the manual's screenshot in the format of this extension.
fn screenshot(folder: &Path, extension: &str) -> PathBuf {
    let picture = image::load_from_memory(include_bytes!("../../docs/screenshot.png")).unwrap();
    let file = folder.join(format!("shot.{extension}"));
    picture.crop_imm(18 + 24 * 12, 103, 24 * 8, 24 * 8).into_rgb8().save(&file).unwrap();
    file
}

/// The empty analysis board has no 2s, which are green.
fn has_numbers(window: Picture) -> bool {
    window.pixels().iter().filter(|&&pixel| pixel == 0x008000).count() > 100
}

#[test]
fn a_picture_is_pasted_in_every_format_and_as_a_copied_file() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    game.keys("F12");
    let board = game.dialog("Analysis board");
    let is_filled = || has_numbers(desktop.screenshot(desktop.rect(board)));
    let saved = |extension| screenshot(desktop.home(), extension);
    let list = desktop.home().join("list");
    std::fs::write(&list, format!("file://{}\r\n", saved("jpg").display())).unwrap();
    for (kind, file) in [
        ("image/png", saved("png")),
        ("image/jpeg", saved("jpg")),
        ("image/bmp", saved("bmp")),
        ("image/gif", saved("gif")),
        ("image/webp", saved("webp")),
        ("text/uri-list", list),
    ] {
        let mut copy = desktop.command("xclip");
        copy.args(["-quiet", "-selection", "clipboard", "-target", kind]).arg(file);
        let owner = desktop.spawn(copy);
        wait_until("the clipboard", || owner.stderr().contains("Waiting"));
        game.keys("ctrl+v");
        wait_until(kind, is_filled);
        // The first takes away the covered cells that were added around this part of a board.
        game.keys("ctrl+z ctrl+z");
        wait_until("the empty board", || !is_filled());
    }
}

#[test]
fn a_jpeg_is_pasted_under_wayland() {
    let sway = Sway::start((1920, 1080), 1.0, "");
    let mut copy = sway.command("wl-copy");
    copy.args(["--foreground", "--type", "image/jpeg"]);
    copy.stdin(std::fs::File::open(screenshot(sway.home(), "jpg")).unwrap());
    let _owner = Process::spawn(copy);
    wait_until("the clipboard", || {
        let types = sway.command("wl-paste").arg("--list-types").status();
        types.is_ok_and(|status| status.success())
    });
    let mut command = sway.command(PROGRAM);
    command.args(["--data-dir", "data"]);
    let _game = Process::spawn(command);
    sway.focused("Surefoot");
    sway.key("F12");
    let board = sway.focused("Analysis board");
    let paste = board.rect.at(board.rect.width as i32 - 220, 26);
    wait_until("the window's first picture", || !sway.screenshot(board.rect).is_blank());
    sway.click_at(paste, LEFT);
    wait_until("the position", || has_numbers(sway.screenshot(board.rect)));
}
