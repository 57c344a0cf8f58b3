//! The statistics, the top scores and the viewer, folded and unfolded.

use crate::desktop::{Desktop, LEFT, Window, wait_until};
use crate::game::{Game, dealt, desktop, lines};

const BRONZE: u32 = 0xCD7F45;
const GOLD: u32 = 0xF5B81F;

fn shows(desktop: &Desktop, window: Window, colour: u32) -> bool {
    desktop.screenshot(desktop.rect(window)).pixels().contains(&colour)
}

#[test]
fn a_new_player_is_shown_the_nearest_milestone_and_has_earned_none() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    game.keys("F4");
    let statistics = game.dialog("Statistics – Player");
    wait_until("the nearest milestone", || shows(&desktop, statistics, BRONZE));
    game.keys("Right");
    wait_until("milestones without a medal", || !shows(&desktop, statistics, BRONZE));
}

#[test]
fn more_figures_stay_chosen() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    // The second click can only clear the box if it was ticked when the window opened.
    for is_ticked in [true, false] {
        game.keys("F4");
        let statistics = game.dialog("Statistics – Player");
        wait_until("the nearest milestone", || shows(&desktop, statistics, BRONZE));
        let rect = desktop.rect(statistics);
        desktop.click_at(rect.at(50, rect.height as i32 - 24), LEFT);
        game.wait_for_setting("more_figures", is_ticked);
        game.keys("Escape");
        game.wait_for_no_dialog();
    }
}

#[test]
fn first_place_is_gold_and_enter_watches_it() {
    let desktop = desktop();
    // On this board the first click wins.
    let game = Game::start(&desktop, "--zoom 1 --board 8x2/15 --player Ann", &[]);
    game.left((0, 0));
    game.win_card(2);
    wait_until("the win", || lines(&desktop, "scores").len() == 1);
    game.keys("F5");
    let scores = game.dialog("Top scores");
    wait_until("first place", || shows(&desktop, scores, GOLD));
    game.keys("Return");
    game.dialog("Replay: Ann – 8×2, 15 mines");
}

#[test]
fn the_viewer_unfolds_its_metrics_by_key() {
    const CHART_LINE: u32 = 0x0000FF;
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    game.left((4, 4));
    let mine = dealt("9x9/30", (4, 4)).0[0];
    game.left(mine);
    game.expect(mine, 'X');
    game.keys("F7");
    let viewer = desktop.window_where("the viewer", |title| title.starts_with("Replay"));
    game.dialog(&desktop.title(viewer));
    wait_until("the review", || shows(&desktop, viewer, 0xFFFFB0));
    let area = desktop.rect(viewer);
    let side = area.part(area.width as i32 - 250, 60, 230, area.height - 260);
    let has_chart = || desktop.screenshot(side).pixels().contains(&CHART_LINE);
    assert!(!has_chart());
    game.keys("m");
    wait_until("the chart", has_chart);
    game.keys("m");
    wait_until("the chart to go", || !has_chart());
}
