//! What the header shows before and after the end of a game.

use crate::desktop::wait_until;
use crate::game::{Game, data_dir, dealt, desktop};

#[test]
fn a_hidden_clock_stays_as_it_is_until_the_game_ends() {
    let desktop = desktop();
    std::fs::create_dir(data_dir(&desktop)).unwrap();
    let settings = r#"{"version": 1, "hide_clock": true}"#;
    std::fs::write(data_dir(&desktop).join("settings.json"), settings).unwrap();
    let game = Game::seeded(&desktop, "9x9/30");
    game.expect((4, 4), '.');
    let hidden = game.clock();
    game.left((4, 4));
    game.expect_open((4, 4));
    assert_eq!(game.clock(), hidden);
    game.left(dealt("9x9/30", (4, 4)).0[0]);
    wait_until("the time", || game.clock() != hidden);
}
