//! Hints, the odds, undoing, codes, and what happens when no board is found.

use crate::desktop::wait_until;
use crate::game::{Game, dealt, desktop};

#[test]
fn a_hint_is_told_below_the_board_which_stays_where_it_is() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --seed 1 --board beginner --no-guess", &[]);
    game.left((4, 4));
    game.expect_open((3, 3));
    let before = game.rect();
    let grid = || desktop.screenshot(before.part(12, 75, 144, 144));
    let mut pictures = vec![grid()];
    for _ in 0..2 {
        game.keys("h");
        wait_until("the next step", || !pictures.contains(&grid()));
        pictures.push(grid());
    }
    let strip = game.strip(9);
    assert_eq!((strip.x, strip.y, strip.width), (before.x, before.bottom(), before.width));
    game.keys("Escape");
    wait_until("the plain board", || grid() == pictures[0]);
    wait_until("the old size", || game.rect() == before);
}

#[test]
fn the_overlay_comes_and_goes_and_a_fatal_move_is_undone() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    game.left((4, 4));
    game.keys("o");
    wait_until("a tint", || desktop.pixel(game.rect().at(15, 78)) != 0xC0C0C0);
    game.keys("o");
    wait_until("no tint", || desktop.pixel(game.rect().at(15, 78)) == 0xC0C0C0);
    let mine = dealt("9x9/30", (4, 4)).0[0];
    game.left(mine);
    game.expect(mine, 'X');
    game.keys("ctrl+z");
    game.expect(mine, '.');
}

#[test]
fn a_copied_code_plays_the_same_board_from_the_same_start() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    let mine = dealt("9x9/30", (2, 7)).0[0];
    game.left((2, 7));
    game.keys("ctrl+c 3");
    game.wait_for_board(30, 16);
    game.keys("ctrl+v");
    game.dialog("Play a code or a link");
    game.keys("Return");
    game.wait_for_no_dialog();
    game.wait_for_board(9, 9);
    game.expect_open((2, 7));
    game.left(mine);
    game.expect(mine, 'X');
}

#[test]
fn without_a_no_guess_board_it_offers_an_ordinary_one() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board 2x2/1 --no-guess", &[]);
    let waiting = game.clock();
    game.keys("space");
    game.dialog("Question");
    game.keys("Tab Return");
    game.wait_for_no_dialog();
    wait_until("the clock to start", || game.clock() != waiting);
}
