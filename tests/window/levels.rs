//! A level of the ladder, and pencil marks.

use engine::generate::ladder;
use engine::rules::{Cell, View};
use engine::solver::solve;

use crate::desktop::{Desktop, Window, wait_until};
use crate::game::{Game, desktop, lines};

// These are the colours of the Classic skin.
const REFUSED: u32 = 0x900000;
const STAR: u32 = 0xF5B81F;
const PENCILS: [u32; 3] = [0xFFD21F, 0x22B8FF, 0xFF5FA8];

fn count(desktop: &Desktop, window: Window, colour: u32) -> usize {
    let picture = desktop.screenshot(desktop.rect(window));
    picture.pixels().iter().filter(|&&pixel| pixel == colour).count()
}

fn open_the_first_level(desktop: &Desktop, game: &Game) -> Window {
    game.keys("F8");
    let window = game.dialog("The path – Player");
    // The map does nothing until the progress is read. Only a level has the pencils.
    wait_until("the level's page", || {
        game.keys("l");
        count(desktop, window, PENCILS[2]) > 0
    });
    wait_until("its numbers", || count(desktop, window, 0x008000) > 0);
    window
}

fn move_cursor(game: &Game, cursor: &mut Cell, to: Cell) {
    for (key, from, to) in [
        ("Right", cursor.x, to.x),
        ("Left", to.x, cursor.x),
        ("Down", cursor.y, to.y),
        ("Up", to.y, cursor.y),
    ] {
        for _ in from..to {
            game.keys(key);
        }
    }
    *cursor = to;
}

#[test]
fn a_level_refuses_a_guess_and_is_cleared_by_keys() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    let window = open_the_first_level(&desktop, &game);
    let level = ladder::level(1).unwrap();
    let (mut view, layout) = (level.sketch().view(level.layout.board().mines()), &level.layout);
    let (size, count) = (view.size(), |colour| count(&desktop, window, colour));
    let mut cursor = size.centre();
    game.keys("Right");

    move_cursor(&game, &mut cursor, size.cells().find(|&cell| layout.is_mine(cell)).unwrap());
    let in_bar = count(PENCILS[1]);
    game.keys("w");
    wait_until("a pencil mark", || count(PENCILS[1]) > in_bar);
    game.keys("x");
    wait_until("no pencil mark", || count(PENCILS[1]) == in_bar);

    let small_stars = count(STAR);
    assert_eq!(count(REFUSED), 0);
    game.keys("space");
    wait_until("the refusal, and a star less", || count(REFUSED) > 0 && count(STAR) < small_stars);

    while let Some(safe) = { solve(&view).unwrap().safe_cells().next() } {
        move_cursor(&game, &mut cursor, safe);
        game.keys("space");
        let number =
            |cell| if cell == safe { Some(layout.number(cell)) } else { view.number(cell) };
        view = View::new(size, view.mines(), number);
    }
    wait_until("the large stars", || count(STAR) > 5 * small_stars);
    game.keys("Return");
    wait_until("the next station", || count(STAR) <= 2 * small_stars);
    assert!(lines(&desktop, "history").is_empty());
}

#[test]
fn the_analysis_board_takes_pencil_marks_and_wipes_them() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    game.keys("F12");
    let window = game.dialog("Analysis board");
    let counts = || PENCILS.map(|colour| count(&desktop, window, colour));
    wait_until("the pencils", || counts().iter().all(|&pixels| pixels > 0));
    let in_bar = counts();
    game.keys("q w e");
    wait_until("three marks", || counts().iter().zip(in_bar).all(|(&now, before)| now > before));
    game.keys("x");
    wait_until("no marks", || counts() == in_bar);
}

#[test]
fn a_pencil_mark_is_there_after_a_restart() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    let window = open_the_first_level(&desktop, &game);
    let level = ladder::level(1).unwrap();
    let size = level.layout.board().size();
    game.keys("Right");
    let mine = size.cells().find(|&cell| level.layout.is_mine(cell)).unwrap();
    move_cursor(&game, &mut size.centre(), mine);
    let in_bar = count(&desktop, window, PENCILS[1]);
    game.keys("w");
    wait_until("a pencil mark", || count(&desktop, window, PENCILS[1]) > in_bar);
    game.quit();

    let game = Game::start(&desktop, "--zoom 1", &[]);
    let window = open_the_first_level(&desktop, &game);
    wait_until("the same mark", || count(&desktop, window, PENCILS[1]) > in_bar);
}
