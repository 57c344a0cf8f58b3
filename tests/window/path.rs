//! The map of the path.

use crate::desktop::wait_until;
use crate::game::{Game, desktop};

#[test]
fn the_arrows_choose_a_station_enter_opens_it_and_escape_leads_back_and_then_out() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("F8");
    let path = game.dialog("The path – Player");
    let title = || desktop.screenshot(desktop.rect(path).part(20, 20, 400, 60));
    let has_map = || title().pixels().contains(&0x0000FF);
    wait_until("the next station", has_map);
    let first = title();
    game.keys("Down Right Right");
    wait_until("another station", || title() != first);
    let chosen = title();
    game.keys("Return");
    wait_until("its page", || title() != chosen);
    game.keys("Escape");
    wait_until("the map", || title() == first);
    game.keys("Escape");
    game.wait_for_no_dialog();
}
