//! The way from a verdict to its lesson.

use crate::desktop::wait_until;
use crate::game::{Game, dealt, desktop, lines};

#[test]
fn a_key_leads_from_a_loss_to_its_lesson() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "16x16/24");
    game.left((8, 8));
    game.left((0, 0));
    game.left(dealt("16x16/24", (8, 8)).0[0]);
    let is_judged = || lines(&desktop, "history").iter().any(|it| it["verdict"].is_string());
    wait_until("the verdict", is_judged);
    game.keys("l");
    game.dialog("The path – Player");
}
