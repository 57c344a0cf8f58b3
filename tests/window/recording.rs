//! Real replays are played again in the window, and must come out of it as they went in.

use std::path::PathBuf;

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, Event, EvfVideo, MvfVideo, RmvVideo};

use crate::desktop::{Desktop, LEFT, MIDDLE, Point, RIGHT, wait_for};
use crate::game::{Game, MENU_HEIGHT, PROGRAM, data_dir, lines};

type Video = BaseVideo<Vec<Vec<i32>>>;

/// What a hand does at one place. Outside the board it has none.
#[derive(Clone, Copy)]
struct Step {
    at: Option<Point>,
    change: Option<Change>,
    changes_a_flag: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Change {
    button: u8,
    is_press: bool,
}

/// A file as ms_toollib reads it, up to the end of its game. It reads no RAWVF, and of MVF only 0.97.
fn video(bytes: Vec<u8>, extension: &str) -> Option<Video> {
    macro_rules! parsed {
        ($format:ident) => {{
            let mut video = $format::new(bytes, "");
            video.parse().unwrap();
            video.data
        }};
    }
    let mut video = match extension {
        "avf" => parsed!(AvfVideo),
        "evf" => parsed!(EvfVideo),
        "mvf" => parsed!(MvfVideo),
        "rmv" => parsed!(RmvVideo),
        _ => return None,
    };
    video.board.first()?;
    video.analyse();
    let events = &mut video.video_action_state_recorder;
    events.truncate(events.iter().rposition(|it| it.useful_level >= 2)? + 1);
    Some(video)
}

fn steps(video: &Video) -> Vec<Step> {
    let (side, mut steps, mut held) = (usize::from(video.cell_pixel_size), Vec::new(), [false; 4]);
    for record in &video.video_action_state_recorder {
        let Some(Event::Mouse(event)) = &record.event else { continue };
        let is_inside =
            usize::from(event.x) / side < video.width && usize::from(event.y) / side < video.height;
        let at = is_inside.then_some((event.x.into(), event.y.into()));
        let changes: &[(u8, bool)] = match event.mouse.as_str() {
            "mv" => &[],
            "lc" => &[(LEFT, true)],
            "lr" => &[(LEFT, false)],
            "rc" => &[(RIGHT, true)],
            "rr" => &[(RIGHT, false)],
            "mc" => &[(MIDDLE, true)],
            "mr" => &[(MIDDLE, false)],
            "cc" => &[(LEFT, true), (RIGHT, true)],
            "pf" => &[(RIGHT, true), (RIGHT, false)],
            other => panic!("no step for {other}"),
        };
        steps.push(Step { at, change: None, changes_a_flag: false });
        for &(button, is_press) in changes {
            // No mouse can press a button that is down.
            if std::mem::replace(&mut held[usize::from(button)], is_press) != is_press {
                let change = Some(Change { button, is_press });
                steps.push(Step {
                    at,
                    change,
                    changes_a_flag: is_press && record.useful_level == 1,
                });
            }
        }
    }
    steps
}

#[derive(Debug, PartialEq)]
struct Counts {
    left: usize,
    right: usize,
    double: usize,
    one_and_a_half: usize,
    solved: usize,
}

fn counts(video: &Video) -> Counts {
    let last = &video.video_action_state_recorder.last().unwrap().key_dynamic_params;
    let buttons: Vec<Step> = steps(video).into_iter().filter(|it| it.change.is_some()).collect();
    let left_press = Some(Change { button: LEFT, is_press: true });
    let pairs = buttons.windows(2).filter(|it| it[0].changes_a_flag && it[1].change == left_press);
    let (left, right, double, solved) = (last.left, last.right, last.double, last.bbbv_solved);
    Counts { left, right, double, one_and_a_half: pairs.count(), solved }
}

/// Each press and release, with its cell.
fn buttons(video: &Video) -> Vec<(Change, Option<Point>)> {
    let side = i32::from(video.cell_pixel_size);
    let cell = |step: Step| step.at.map(|(x, y)| (x / side, y / side));
    steps(video).into_iter().filter_map(|step| Some((step.change?, cell(step)))).collect()
}

fn path(video: &Video) -> f64 {
    video.video_action_state_recorder.last().unwrap().path
}

/// Finds the first cell's white corner within the board's dark edge, below the face.
fn board_corner(game: &Game, side: i32) -> Point {
    wait_for("the board", || {
        let window = game.rect();
        let picture = game.desktop.screenshot(window);
        let rows = MENU_HEIGHT + 3 * side..window.height as i32;
        let (x, y) =
            rows.flat_map(|y| (1..window.width as i32).map(move |x| (x, y))).find(|&(x, y)| {
                [(x, y), (x - 1, y), (x, y - 1)].map(|(x, y)| picture.pixel(x, y))
                    == [0xFFFFFF, 0x808080, 0x808080]
            })?;
        Some((window.x + x, window.y + y))
    })
}

/// Plays `original` under Speed, `scale` times as large as it was recorded, and exports it.
fn played_again(original: &Video, link: &str, scale: i32) -> Video {
    let desktop = Desktop::start(1920, 1400);
    let side = i32::from(original.cell_pixel_size) * scale;
    let board = format!("{}x{}/{}", original.width, original.height, original.mine_num);
    let zoom = f64::from(side) / 16.0;
    let game = Game::start(&desktop, &format!("--style speed --board {board} --zoom {zoom}"), &[]);
    let (left, top) = board_corner(&game, side);
    game.keys("ctrl+v");
    game.dialog("Play a code or a link");
    desktop.type_text(link);
    game.keys("Return");
    game.wait_for_no_dialog();

    for (index, step) in steps(original).into_iter().enumerate() {
        // The input comes faster than any hand's, and must not pile up on a busy machine.
        if index % 500 == 0 {
            desktop.ping(game.window);
        }
        let (x, y) = step.at.map_or((-side / 2, side), |(x, y)| (x * scale, y * scale));
        match step.change {
            None => desktop.move_to((left + x, top + y)),
            Some(Change { button, is_press: true }) => desktop.press(button),
            Some(Change { button, is_press: false }) => desktop.release(button),
        }
    }
    let ended = wait_for("the game to end", || lines(&desktop, "history").pop());
    game.quit();

    let file = desktop.home().join("again.evf");
    let mut export = desktop.command(PROGRAM);
    export.args(["export", ended["id"].as_str().unwrap()]).arg(&file);
    assert!(export.arg("--data-dir").arg(data_dir(&desktop)).status().unwrap().success());
    video(std::fs::read(file).unwrap(), "evf").unwrap()
}

/// Plays the real files whose names begin so, and tells how many there were.
fn check(prefix: &str, scale: i32) -> usize {
    let folder = PathBuf::from(std::env::var_os("SUREFOOT_CORPUS").unwrap()).join("replays");
    let mut checked = 0;
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if !name.starts_with(prefix) {
            continue;
        }
        let bytes = std::fs::read(entry.path()).unwrap();
        let Some(original) = video(bytes.clone(), name.rsplit('.').next().unwrap()) else {
            continue;
        };
        let layout = engine::formats::read(&bytes, None, "").unwrap().record.layout.unwrap();
        let link = engine::formats::link(&layout);
        let copy = played_again(&original, &link[link.find('?').unwrap()..], scale);

        assert_eq!(counts(&copy), counts(&original), "{name}");
        let (theirs, ours) = (buttons(&original), buttons(&copy));
        assert_eq!(ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs), None, "{name}");
        assert_eq!(ours.len(), theirs.len(), "{name}");
        let (theirs, ours) = (path(&original), path(&copy));
        assert!((ours - theirs).abs() <= theirs / 100.0, "{name}: {theirs} became {ours}");
        checked += 1;
    }
    checked
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_games_of_arbiter_are_exported_as_they_were_played() {
    assert_eq!(check("avf", 1), 5);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_games_of_other_programs_are_exported_as_they_were_played() {
    assert_eq!(["evf", "mvf", "rmv"].map(|format| check(format, 1)), [4, 1, 4]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn a_real_game_is_exported_as_it_was_played_at_another_zoom() {
    assert_eq!(check("avf-beginner", 3), 1);
}
