//! Verdicts, the solver and the analysis board.

use crate::desktop::{LEFT, wait_for, wait_until};
use crate::game::{Game, PROGRAM, data_dir, dealt, desktop, lines};

pub const NUMBER_TWO: u32 = 0x008000;
const CROSS: u32 = 0xD00000;
pub const TICK: u32 = 0x007A1C;
pub const FRAME: u32 = 0x9000C0;

#[test]
fn a_loss_is_judged_below_the_board_and_reviewed_unless_that_is_off() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "9x9/30");
    let (before, mine) = (game.rect(), dealt("9x9/30", (4, 4)).0[0]);
    game.left((4, 4));
    game.left(mine);
    assert_eq!(game.strip(9).y, before.bottom());
    game.expect(mine, 'X');
    game.keys("F7");
    game.dialog(
        &desktop.title(desktop.window_where("the review", |title| title.starts_with("Replay"))),
    );
    game.keys("Escape");
    game.wait_for_no_dialog();

    game.switch_option("Down Down Down Down Down Tab Tab Tab");
    game.wait_for_setting("verdict", false);
    game.keys("F3");
    game.expect(mine, '.');
    game.left(mine);
    game.expect(mine, 'X');
    // The verdict reaches the window before it reaches the history.
    let judged =
        || lines(&desktop, "history").iter().filter(|it| it["verdict"].is_string()).count();
    wait_until("the second verdict", || judged() == 2);
    desktop.ping(game.window);
    game.wait_for_board(9, 9);
}

#[test]
fn why_undo_and_new_game_can_be_clicked() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "16x16/24");
    game.left((8, 8));
    game.left((0, 0));
    let mine = dealt("16x16/24", (8, 8)).0[0];
    let click = |across: i32| {
        let strip = game.strip(16);
        desktop.click_at(strip.at(strip.width as i32 / 2 + across, strip.height as i32 - 21), LEFT);
    };
    let lose = || {
        game.left(mine);
        wait_until("a safe cell", || desktop.screenshot(game.rect()).pixels().contains(&TICK));
    };
    lose();
    click(80);
    game.expect(mine, '.');
    game.wait_for_board(16, 16);
    lose();
    click(-20);
    wait_until("the proof", || desktop.screenshot(game.rect()).pixels().contains(&FRAME));
    click(-100);
    game.expect((8, 8), '.');
    game.wait_for_board(16, 16);
}

#[test]
fn the_solver_clears_a_board_before_our_eyes() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --seed 1 --board 9x9/3 --grade single", &[]);
    // The first time, help is asked about.
    game.keys("w y equal equal equal equal");
    game.win_card(9);
}

#[test]
fn a_position_is_typed_copied_pasted_proved_and_played_on() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    std::fs::write(desktop.home().join("a.mine"), "10x2x4\nHHHHHHHHHH\n1111111111\n").unwrap();
    game.keys("F12");
    game.dialog("Analysis board");
    game.keys("ctrl+o");
    game.dialog("Open a file");
    desktop.type_text("~/a.mine");
    game.keys("Return");
    let board = game.dialog("Analysis board");
    let shows = |colour| desktop.screenshot(desktop.rect(board)).pixels().contains(&colour);
    let proves = || {
        wait_until("a proof", || {
            desktop.key("h");
            desktop.ping(board);
            shows(FRAME)
        })
    };
    proves();
    game.keys("ctrl+c Down Right 3");
    wait_until("the numbers in conflict", || shows(CROSS) && !shows(FRAME));
    game.keys("ctrl+v");
    proves();
    game.keys("p");
    game.wait_for_board(10, 2);
    // Until the board is raised, the other window's grey would pass for an open 0.
    game.expect((0, 1), '1');
    game.left((0, 0));
    game.expect((0, 0), 'X');
}

#[test]
fn the_analysis_board_opens_a_position_saved_as_txt() {
    let desktop = desktop();
    let game = Game::seeded(&desktop, "beginner");
    std::fs::write(desktop.home().join("a.txt"), "10x2x4\nHHHHHHHHHH\n1111111111\n").unwrap();
    game.keys("F12");
    game.dialog("Analysis board");
    game.keys("ctrl+o");
    game.dialog("Open a file");
    desktop.type_text("~/a.txt");
    game.keys("Return");
    game.dialog("Analysis board");
    game.keys("p");
    game.wait_for_board(10, 2);
}

#[test]
fn a_screenshot_of_each_skin_is_read_as_it_is_played() {
    for (skin, zoom) in [
        ("classic", "1"),
        ("blue", "1.3"),
        ("dark", "2"),
        ("high-contrast", "1.7"),
        ("modern", "1.5"),
    ] {
        let desktop = desktop();
        std::fs::create_dir_all(data_dir(&desktop)).unwrap();
        std::fs::write(
            data_dir(&desktop).join("settings.json"),
            format!(r#"{{"skin": "{skin}"}}"#),
        )
        .unwrap();
        let game = Game::start(&desktop, &format!("--board 9x9/10 --seed 1 --zoom {zoom}"), &[]);
        let (file, (mines, safe)) = (desktop.home().join("shot.png"), dealt("9x9/10", (4, 4)));
        game.keys("space Home");
        for cell in (0..9).map(|x| (x, 4)) {
            game.keys(if safe.contains(&cell) { "space Right" } else { "f Right" });
        }
        wait_until(skin, || {
            let (screen, picture) = (desktop.screen(), desktop.screenshot(desktop.screen()));
            let rgb: Vec<u8> = picture
                .pixels()
                .iter()
                .flat_map(|it| it.to_be_bytes().into_iter().skip(1))
                .collect();
            image::save_buffer(&file, &rgb, screen.width, screen.height, image::ColorType::Rgb8)
                .unwrap();
            let solved = desktop
                .command(PROGRAM)
                .args(["solve", "--json", "--mines", "10"])
                .arg(&file)
                .stdout(std::process::Stdio::piped())
                .output()
                .unwrap();
            let chances = &serde_json::from_slice::<serde_json::Value>(&solved.stdout)
                .unwrap_or_default()["p"];
            let is_possible =
                |&(x, y): &(i32, i32)| chances[y as usize][x as usize].as_f64() > Some(0.0);
            let is_open = |&(x, y): &(i32, i32)| y != 4 || chances[4][x as usize].is_null();
            safe.iter().all(is_open) && mines.iter().all(is_possible)
        });
    }
}

#[test]
fn the_account_of_losses_is_worked_out_and_leads_to_puzzles() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --board 2x2/2", &[]);
    game.keys("space Left space Up space");
    wait_until("a game", || !lines(&desktop, "history").is_empty());
    game.keys("F4");
    game.dialog("Statistics – Player");
    game.keys("Left");
    let home = || {
        std::fs::read_dir(data_dir(&desktop).join("players"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path()
    };
    wait_until("the game's digest", || home().join("digests").exists());

    // The page is made anew when the digest comes, and then has its buttons only once it is drawn.
    game.keys("Escape");
    game.wait_for_no_dialog();
    game.keys("F4");
    let statistics = game.dialog("Statistics – Player");
    let page = || desktop.screenshot(desktop.rect(statistics).part(0, 60, 400, 200));
    let summary = wait_for("the summary", || Some(page()).filter(|it| !it.is_blank()));
    game.keys("Left");
    wait_until("the page of losses", || page() != summary);
    game.keys("Tab Tab Tab Return");
    game.dialog("Puzzles – Player");
}

#[test]
fn a_verdict_leaves_a_maximised_board_its_face_and_its_menus_as_they_are() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--seed 1 --board 2x2/2", &[]);
    desktop.maximise(game.window);
    wait_until("the whole screen", || game.rect().width == 1366);
    let look = |x, y, width| desktop.screenshot(game.rect().part(x, y, width, 16));
    let foot = game.rect().height as i32 - 64;
    let band = || desktop.screenshot(game.rect().part(0, foot, 1366, 64));
    let has_verdict = || band().pixels().contains(&0x900000);
    wait_until("a large board", || look(400, foot - 110, 560).pixels().contains(&0xFFFFFF));
    let before = (look(0, 2, 400), look(0, 400, 520));
    assert!(!has_verdict());
    let (mines, _) = dealt("2x2/2", (1, 1));
    game.keys(
        ["space Left Up space", "space Up space", "space Left space"]
            [(mines[0].0 + 2 * mines[0].1) as usize],
    );
    wait_until("the verdict", has_verdict);
    assert_eq!((look(0, 2, 400), look(0, 400, 520)), before);
    assert_eq!(desktop.popups(), []);
}
