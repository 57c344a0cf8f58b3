use crate::desktop::{LEFT, RIGHT, wait_until};
use crate::game::{Game, dealt, desktop, lines};

pub const DOTS: u32 = 0x7800A8;
pub const FRAME: u32 = 0x9000C0;

#[test]
fn a_loss_is_judged_below_the_board_and_reviewed_unless_that_is_off() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    let (before, mine) = (game.rect(), dealt("9x9/30", (4, 4)).0[0]);
    game.left((4, 4));
    game.left(mine);
    game.strip();
    game.expect(mine, 'X');
    assert_eq!(game.rect(), before);
    game.keys("F7");
    game.dialog(
        &desktop.title(desktop.window_where("the review", |title| title.starts_with("Replay"))),
    );
    game.keys("Escape");
    game.wait_for_no_dialog();

    game.keys("alt+o h v F3");
    game.wait_for_setting("verdict", false);
    game.menus(0);
    game.expect(mine, '.');
    game.left(mine);
    game.expect(mine, 'X');
    // The verdict reaches the window before it reaches the history.
    let judged =
        || lines(&desktop, "history").iter().filter(|it| it["verdict"].is_string()).count();
    wait_until("the second verdict", || judged() == 2);
    desktop.ping(game.window);
    assert_eq!(desktop.popups(), []);
}

#[test]
fn why_review_and_try_again_can_be_clicked() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "16x16/24");
    game.left((8, 8));
    game.left((0, 0));
    let mine = dealt("16x16/24", (8, 8)).0[0];
    let click = |across: i32| {
        let strip = game.strip();
        desktop.click_at(strip.at(strip.width as i32 / 2 + across, strip.height as i32 - 17), LEFT);
    };
    game.left(mine);
    click(-110);
    wait_until("the proof", || desktop.screenshot(game.rect()).pixels().contains(&FRAME));
    click(-60);
    let review = desktop.window_where("the review", |title| title.starts_with("Replay"));
    desktop.close(review);
    game.wait_for_no_dialog();
    click(60);
    game.expect(mine, '.');
    game.menus(0);
}

#[test]
fn the_solver_clears_a_board_before_our_eyes() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --seed 1 --board 9x9/3 --grade single", &[]);
    // The first time, help only warns of its cost.
    game.keys("w w");
    game.dialog("You won");
}

#[test]
fn a_drill_is_answered_by_key_and_a_wrong_click_shows_the_proof() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    game.keys("F8");
    let drills = desktop.window_where("the drills", |title| title.starts_with("Drills"));
    game.dialog(&desktop.title(drills));
    let ink = |colour| {
        let (area, picture) = (desktop.rect(drills), desktop.screenshot(desktop.rect(drills)));
        let inked = (0..).zip(picture.pixels()).filter(|&(_, &pixel)| pixel == colour);
        inked
            .map(|(at, _)| area.at(at % area.width as i32, at / area.width as i32))
            .collect::<Vec<_>>()
    };
    wait_until("a dotted cell", || !ink(DOTS).is_empty());
    assert_eq!(ink(FRAME), []);
    game.keys("Right f");
    wait_until("the framed number", || !ink(FRAME).is_empty());
    game.keys("Return");
    wait_until("the next lesson", || ink(FRAME).is_empty() && !ink(DOTS).is_empty());
    desktop.click_at(ink(DOTS)[0], RIGHT);
    wait_until("the proof", || !ink(FRAME).is_empty());
}

#[test]
fn a_verdict_leaves_a_maximised_board_its_face_and_its_menus_as_they_are() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--seed 1 --board 2x2/2", &[]);
    desktop.maximise(game.window);
    wait_until("the whole screen", || game.rect().width == 1366);
    let look = |x, y, width| desktop.screenshot(game.rect().part(x, y, width, 16));
    let foot = game.rect().height as i32 - 50;
    let is_white = || look(330, foot, 8).pixels().iter().all(|&pixel| pixel == 0xFFFFFF);
    wait_until("a large board", || look(400, foot - 60, 560).pixels().contains(&0xFFFFFF));
    let before = (look(0, 2, 400), look(0, 400, 520));
    assert!(!is_white());
    let (mines, _) = dealt("2x2/2", (1, 1));
    game.keys(
        ["space Left Up space", "space Up space", "space Left space"]
            [(mines[0].0 + 2 * mines[0].1) as usize],
    );
    wait_until("the verdict", is_white);
    assert_eq!((look(0, 2, 400), look(0, 400, 520)), before);
    assert_eq!(desktop.popups(), []);
}
