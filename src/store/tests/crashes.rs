//! Programs that die, and programs that share a folder.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use super::*;

const PLAY_IN: &str = "SUREFOOT_TEST_PLAY_IN";

/// In a child process, saves and finishes games and prints the id of each once it is written.
fn play_if_child() {
    let Ok(order) = std::env::var(PLAY_IN) else { return };
    let [first, count, folder] = order.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
    let first: u64 = first.parse().unwrap();
    println!("\nready");
    let mut window = Window::open(Path::new(folder), "Ann");
    let resumed = window.saved.take().map(|game| game.id.0);
    for id in resumed.into_iter().chain(first..first + count.parse::<u64>().unwrap()) {
        window.save(id);
        assert!(window.is_written());
        window.finish(id);
        assert!(window.is_written());
        println!("written {id}");
    }
    std::process::exit(0);
}

/// Runs the calling test again as a child that plays.
fn child(folder: &Path, first: u64, count: u64) -> (Child, Lines<BufReader<ChildStdout>>) {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args([std::thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(PLAY_IN, format!("{first} {count} {}", folder.display()))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "ready"));
    (child, lines)
}

fn written(line: std::io::Result<String>) -> Option<u64> {
    line.ok()?.strip_prefix("written ")?.parse().ok()
}

#[test]
fn killed_at_two_hundred_moments_it_keeps_every_recorded_game_once() {
    play_if_child();
    let mut dice = Dice::seeded(3, 0);
    // Several folders, so that some kills fall in the making of the key and the player.
    for _ in 0..10 {
        let folder = tempfile::tempdir().unwrap();
        let mut known = Vec::new();
        for round in 0..20 {
            let (mut child, mut lines) = child(folder.path(), 1000 * (round + 1), 999);
            if round % 3 != 0 {
                known.extend(written(lines.next().unwrap()));
            }
            std::thread::sleep(Duration::from_micros(dice.below(15_000) as u64));
            child.kill().unwrap();
            child.wait().unwrap();
            known.extend(lines.filter_map(written));

            let (ids, notices) = recorded(folder.path());
            assert!(known.iter().all(|id| ids.contains(id)), "{known:?} in {ids:?}");
            assert!(ids.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(
                notices.iter().all(|notice| matches!(notice, Notice::Restored { .. })),
                "{notices:?}"
            );
            known = ids;
        }
        assert!(known.len() >= 13);
    }
}

#[test]
fn two_programs_finishing_games_at_once_keep_them_all() {
    play_if_child();
    let folder = tempfile::tempdir().unwrap();
    for (mut child, _lines) in [0, 50].map(|first| child(folder.path(), first, 50)) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(recorded(folder.path()), ((0..100).collect(), vec![]));
    assert_eq!(Opened::new(folder.path().into()).players.len(), 1);
}

#[test]
fn a_second_window_neither_plays_nor_overwrites_the_first_ones_game() {
    let (folder, _) = family();
    let open = || Window::open(folder.path(), "Ann-Marie");
    let (first, mut second) = (open(), open());
    assert_eq!((&first.saved, &second.saved), (&Some(unfinished(5)), &None));
    second.save(6);
    drop((first, second));
    let (first, second) = (open(), open());
    assert_eq!([&first.saved, &second.saved], [&Some(unfinished(5)), &Some(unfinished(6))]);
}

#[test]
fn a_finished_game_cannot_be_loaded_again() {
    let (folder, home) = family();
    let copy = fs::read(home.join("save")).unwrap();
    Window::open(folder.path(), "Ann-Marie").finish(5);
    fs::write(home.join("save"), copy).unwrap();
    assert_eq!(Window::open(folder.path(), "Ann-Marie").saved, None);
}

#[test]
fn an_ending_cut_off_before_or_after_its_line_is_completed_once() {
    for keep_line in [false, true] {
        let (folder, home) = family();
        let before = contents(&home);
        Window::open(folder.path(), "Ann-Marie").finish(5);
        for (path, bytes) in
            before.iter().filter(|(path, _)| !keep_line || !path.ends_with("history"))
        {
            fs::write(path, bytes).unwrap();
        }
        fs::rename(games::replay_path(&home, Id(5)), home.join("save")).unwrap();
        assert_eq!(Window::open(folder.path(), "Ann-Marie").saved, None);
        assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4, 5], vec![]));
    }
}
