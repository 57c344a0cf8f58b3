//! The calendar of daily boards.

use crate::desktop::{wait_for, wait_until};
use crate::game::{Game, PROGRAM, desktop, lines};

/// The tick of a board that was solved later, in the Classic skin.
const TICK: u32 = 0x006400;

#[test]
fn yesterdays_board_is_solved_late_and_gets_its_mark() {
    let desktop = desktop();
    let start = || Game::start(&desktop, "--zoom 1 --player A", &[("TZ", "UTC")]);
    let game = start();
    let yesterday = (jiff::Timestamp::now() - jiff::SignedDuration::from_hours(24)).strftime("%F");
    let yesterday = yesterday.to_string();
    let ticks = |calendar| {
        let picture = desktop.screenshot(desktop.rect(calendar));
        picture.pixels().iter().filter(|&&pixel| pixel == TICK).count()
    };
    game.keys("F9");
    let calendar = game.dialog("Daily boards");
    game.keys("Left");
    // Only the legend has a tick so far.
    let in_legend = wait_for("the legend", || Some(ticks(calendar)).filter(|&count| count > 0));
    // It does nothing until the history is read.
    wait_until("the daily board", || {
        if desktop.windows().contains(&calendar) {
            game.keys("Return");
        }
        desktop.title(game.window).contains("daily")
    });
    wait_until("the start", || desktop.screenshot(game.rect()).pixels().contains(&0x007A1C));

    let arguments = ["generate", "--json", "--board", "beginner", "--daily", &yesterday];
    let printed = std::process::Command::new(PROGRAM).args(arguments).output().unwrap();
    let board: serde_json::Value = serde_json::from_slice(&printed.stdout).unwrap();
    game.left(serde_json::from_value(board["start"].clone()).unwrap());
    for (y, row) in (0..).zip(board["rows"].as_array().unwrap()) {
        for (x, _) in (0..).zip(row.as_str().unwrap().chars()).filter(|&(_, cell)| cell == '.') {
            game.left((x, y));
        }
    }
    let line = wait_for("the result", || lines(&desktop, "history").pop());
    assert_eq!((&line["result"], &line["daily"]), (&"won".into(), &yesterday.into()));

    game.quit();
    let game = start();
    game.keys("F9");
    let calendar = game.dialog("Daily boards");
    game.keys("Left");
    wait_until("the ticks in the day and on its card", || ticks(calendar) > 2 * in_legend);
}
