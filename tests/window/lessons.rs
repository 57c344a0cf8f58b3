//! The lessons of the path.

use crate::desktop::wait_until;
use crate::game::{Game, desktop};

/// What is right, in the Classic skin.
const GOOD: u32 = 0x006400;

#[test]
fn the_first_lesson_shows_its_example_and_then_takes_an_answer_by_key() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("F8");
    let path = game.dialog("The path – Player");
    let rect = desktop.rect(path);
    let first_pip = rect.part(28, rect.height as i32 - 89, 26, 26);
    let is_earned = || desktop.screenshot(first_pip).pixels().contains(&GOOD);
    assert!(!is_earned());
    // Enter opens the lesson and steps through its example. In the very first puzzle every dotted
    // cell is a mine and no other takes an answer, so F on each cell solves it.
    wait_until("a right answer", || {
        game.keys("Return Return Return Return Return Return");
        desktop.ping(path);
        game.keys("Up Up Up Up Up Left Left Left Left Left f");
        for along in ["Right f ", "Left f ", "Right f ", "Left f ", "Right f "] {
            game.keys(&format!("{}Down f", along.repeat(5)));
        }
        desktop.ping(path);
        is_earned()
    });
}
