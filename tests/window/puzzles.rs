//! The window of puzzles.

use crate::coach::{FRAME, TICK};
use crate::desktop::wait_until;
use crate::game::{Game, desktop};

/// Every puzzle shows a 1.
const NUMBER_ONE: u32 = 0x0000FF;

#[test]
fn a_puzzle_gives_a_hint_before_its_answer_and_a_rush_runs_by_the_clock() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("ctrl+p");
    let window = game.dialog("Puzzles – Player");
    let board = || desktop.screenshot(desktop.rect(window).part(14, 80, 530, 320));
    let shows = |colour| board().pixels().contains(&colour);
    wait_until("a puzzle", || shows(NUMBER_ONE));
    assert!(!shows(FRAME));
    game.keys("h");
    wait_until("the framed number", || shows(FRAME));
    assert!(!shows(TICK));
    let hinted = board();
    game.keys("h b");
    wait_until("the answer", || !shows(FRAME) && board() != hinted);
    game.keys("h");
    wait_until("its proof", || shows(FRAME));
    game.keys("Return");
    wait_until("the next puzzle", || !shows(FRAME) && !shows(TICK));

    game.keys("3");
    // The clock of this page is blue too, but the white field below the board is gone.
    let has_comment = || {
        desktop.screenshot(desktop.rect(window).part(20, 470, 8, 8)).pixels().contains(&0xFFFFFF)
    };
    wait_until("the rules of a rush", || !has_comment());
    game.keys("n");
    wait_until("the rush to begin", has_comment);
    let clock = || desktop.screenshot(desktop.rect(window).part(560, 55, 110, 50));
    let running = clock();
    wait_until("its clock to run", || clock() != running);
}
