//! Playing a game with the mouse and with the keys.

use crate::desktop::{LEFT, MIDDLE, RIGHT, wait_until};
use crate::game::{Cell, Game, dealt, desktop};

/// On this board the centre is a 1 whatever the seed.
const SMALL: &str = "3x3/1";

/// This board is so dense that the centre is a number with mines and safe cells around it.
const WIDE: &str = "9x9/30";

fn around((x, y): Cell) -> Vec<Cell> {
    (0..9).map(|n| (x + n % 3 - 1, y + n / 3 - 1)).filter(|&cell| cell != (x, y)).collect()
}

/// Opens the centre of `WIDE`, and returns the mines and the safe cells around it.
fn open_centre(game: &Game) -> (Vec<Cell>, Vec<Cell>) {
    let (mines, _) = dealt(WIDE, (4, 4));
    game.left((4, 4));
    game.expect_open((4, 4));
    around((4, 4)).into_iter().partition(|cell| mines.contains(cell))
}

#[test]
fn a_whole_expert_game_is_won_and_enter_plays_again() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "expert");
    game.wait_for_board(30, 16);
    let (mines, safe) = dealt("expert", (3, 3));
    game.left((3, 3));
    for &cell in &safe {
        game.left(cell);
    }
    game.win_card(16);
    game.expect(mines[0], 'F');
    game.keys("Return");
    game.wait_for_board(30, 16);
    game.expect((3, 3), '.');
    assert_eq!(game.process.stderr(), "");
    game.quit();
}

#[test]
fn a_loss_shows_the_mines_under_no_dialog_and_the_face_starts_again() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    let smile = desktop.screenshot(game.face_rect());
    let (mines, safe) = open_centre(&game);
    game.right(mines[0]);
    game.right(safe[0]);
    game.left(mines[1]);
    game.expect(mines[1], 'X');
    assert_eq!((game.sees(mines[0]), game.sees(safe[0])), ('F', 'x'));
    assert_eq!(dealt(WIDE, (4, 4)).0.iter().filter(|&&cell| game.sees(cell) == '*').count(), 28);
    assert_ne!(desktop.screenshot(game.face_rect()), smile);
    assert_eq!(desktop.windows(), [game.window]);

    desktop.click_at(game.face_rect().centre(), LEFT);
    game.expect(mines[1], '.');
    wait_until("a smile", || desktop.screenshot(game.face_rect()) == smile);
}

#[test]
fn every_kind_of_chord_opens_the_neighbours() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    let both = |down: [u8; 2], up: [u8; 2]| {
        for button in down {
            desktop.press(button);
        }
        for button in up {
            desktop.release(button);
        }
    };
    let chords: [&dyn Fn(); 7] = [
        &|| both([LEFT, RIGHT], [LEFT, RIGHT]),
        &|| both([LEFT, RIGHT], [RIGHT, LEFT]),
        &|| both([RIGHT, LEFT], [LEFT, RIGHT]),
        &|| both([RIGHT, LEFT], [RIGHT, LEFT]),
        &|| desktop.click(MIDDLE),
        &|| {
            desktop.key_down("shift");
            desktop.click(LEFT);
            desktop.key_up("shift");
        },
        &|| {
            desktop.click(LEFT);
            desktop.click(LEFT);
        },
    ];
    for chord in chords {
        let (mines, safe) = open_centre(&game);
        for &cell in &mines {
            game.right(cell);
        }
        desktop.move_to(game.point((4, 4)));
        chord();
        // The pointer moves away, so that a pressed cell cannot pass for an open one.
        desktop.move_to((0, 0));
        for &cell in &safe {
            game.expect_open(cell);
        }
        game.keys("F3");
        game.expect(safe[0], '.');
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    let (mines, safe) = open_centre(&game);
    for &cell in &mines[1..] {
        game.right(cell);
    }
    desktop.move_to(game.point(mines[0]));
    desktop.press(RIGHT);
    game.expect(mines[0], 'F');
    game.left((4, 4));
    desktop.release(RIGHT);
    for &cell in &safe {
        game.expect_open(cell);
    }
}

#[test]
fn buttons_released_outside_the_window_leave_nothing_pressed() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    desktop.move_to(game.point((4, 4)));
    desktop.press(LEFT);
    desktop.press(RIGHT);
    game.expect((3, 3), '0');
    desktop.move_to((5, 5));
    desktop.release(LEFT);
    desktop.release(RIGHT);
    game.expect((3, 3), '.');
    let (mines, safe) = open_centre(&game);
    assert!(mines.iter().chain(&safe).all(|&cell| game.sees(cell) == '.'));
}

#[test]
fn keys_alone_win_a_game() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, SMALL);
    let (x, y) = dealt(SMALL, (1, 1)).0[0];
    let (there, back) = (["Left", "Escape", "Right"], ["Up", "Escape", "Down"]);
    game.keys(&format!("space {} {} f", there[x as usize], back[y as usize]));
    game.keys(&format!("{} {} c", there[2 - x as usize], back[2 - y as usize]));
    game.win_card(3);
    game.keys("Escape");
    game.wait_for_size(152, 16 * 3 + 87);
}

#[test]
fn a_pause_and_minimising_stop_the_clock_and_hide_the_board() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    let (mines, _) = open_centre(&game);
    game.right((0, 0));
    game.keys("p");
    game.expect((0, 0), '0');
    let stopped = game.clock();
    let elsewhere = crate::game::desktop();
    let witness = Game::seeded(&elsewhere, WIDE);
    open_centre(&witness);
    witness.count_seconds(2);
    assert_eq!(game.clock(), stopped);
    game.left(mines[0]);
    game.expect((0, 0), 'F');
    game.right((8, 8));
    game.expect((8, 8), 'F');
    assert_eq!(game.sees(mines[0]), '.');
    wait_until("the clock to run on", || game.clock() != stopped);

    desktop.minimise(game.window);
    desktop.restore(game.window);
    desktop.activate(game.window);
    game.expect((0, 0), 'F');
    let restored = game.clock();
    wait_until("the clock to run on", || game.clock() != restored);
}

#[test]
fn xyzzy_lights_the_corner_pixel() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, WIDE);
    let (mines, safe) = open_centre(&game);
    game.keys("x y z z y shift");
    for (cell, colour) in [(mines[0], 0), (safe[0], 0xFFFFFF)] {
        desktop.move_to(game.point(cell));
        wait_until("the pixel", || desktop.pixel(game.rect().at(0, 0)) == colour);
    }
}

#[cfg(feature = "sound")]
#[test]
fn sound_reaches_an_output_unless_muted() {
    let desktop = desktop();
    let recording = desktop.record_sound();
    let game = Game::seeded(&desktop, WIDE);
    game.keys("ctrl+m");
    let (mines, _) = open_centre(&game);
    game.right(mines[0]);
    game.expect(mines[0], 'F');
    assert_eq!(recording.audible_bytes(), 0);
    game.keys("ctrl+m");
    game.left(mines[1]);
    wait_until("the explosion", || recording.audible_bytes() > 10_000);
}
