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
        assert!(window.save(id));
        hand_over(Path::new(folder), window.player.id, &ended(id))
            .ok()
            .inspect(|()| println!("written {id}"));
        assert!(window.finish(id));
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

            let (mut ids, notices) = recorded(folder.path());
            ids.sort();
            assert!(known.iter().all(|id| ids.contains(id)), "{known:?} in {ids:?}");
            assert!(ids.windows(2).all(|pair| pair[0] != pair[1]));
            // A kill between the key's two copies leaves one of them to be made.
            let is_key = |notice: &Notice| matches!(notice, Notice::Damaged { file } if file.ends_with("key"));
            assert!(notices.iter().all(is_key), "{notices:?}");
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
    let (mut ids, notices) = recorded(folder.path());
    ids.sort();
    assert_eq!((ids, notices), ((0..100).collect(), vec![]));
    assert_eq!(Writer::open(folder.path().into()).1.len(), 1);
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
    let places = ["save", "ended/0000000000000005"];
    for (keep_line, place) in [false, true].into_iter().flat_map(|keep| places.map(|at| (keep, at)))
    {
        let (folder, home) = family();
        let before = contents(&home);
        Window::open(folder.path(), "Ann-Marie").finish(5);
        for (path, bytes) in
            before.iter().filter(|(path, _)| !keep_line || !path.ends_with("history"))
        {
            fs::write(path, bytes).unwrap();
        }
        fs::rename(home.join("replays/0000000000000005"), home.join(place)).unwrap();
        assert_eq!(Window::open(folder.path(), "Ann-Marie").saved, None);
        assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4, 5], vec![]));
        assert!(!home.join(place).exists());
    }
}

#[test]
fn an_ending_cut_off_within_its_line_is_no_damage() {
    for written in [1, 40, 100] {
        let (folder, home) = family();
        let (before, history) = (contents(&home), home.join("history"));
        let whole = fs::read(&history).unwrap().len();
        Window::open(folder.path(), "Ann-Marie").finish(5);
        let torn = fs::read(&history).unwrap()[..whole + written].to_vec();
        before.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
        fs::write(&history, torn).unwrap();
        let [from, to] = ["replays", "ended"].map(|at| home.join(at).join("0000000000000005"));
        fs::rename(from, &to).unwrap();

        assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4, 5], vec![]));
        assert_eq!(Window::open(folder.path(), "Ann-Marie").saved, None);
        assert!(!to.exists());
        assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4, 5], vec![]));
    }
}

#[test]
fn a_game_that_was_only_handed_over_is_read_and_does_not_resume() {
    let (folder, _) = family();
    let window = Window::open(folder.path(), "Ann-Marie");
    let _stuck = lock::Lock::to_write(folder.path()).unwrap();
    hand_over(folder.path(), window.player.id, &ended(5)).unwrap();
    drop((window, _stuck));
    assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4, 5], vec![]));
    assert_eq!(Window::open(folder.path(), "Ann-Marie").saved, None);
}

#[test]
fn a_player_at_another_window_cannot_be_removed() {
    let folder = tempfile::tempdir().unwrap();
    let mut idle = Window::open(folder.path(), "Ann");
    idle.change(Change::Create);
    let mut other = Window::open(folder.path(), "Ann");
    other.save(1);
    assert_eq!(other.writer.remove(&other.player), Err(Notice::Playing { name: "Ann".into() }));
    assert!(idle.writer.remove(&idle.player).is_err(), "the refused window keeps its seat");
    drop(idle);
    assert_eq!(other.writer.remove(&other.player), Ok(()));
    assert_eq!(contents(&folder.path().join("players")), []);
}

#[test]
fn a_start_clears_the_drafts_of_the_dead_and_spares_those_being_written() {
    let (folder, home) = family();
    let places = [folder.path().into(), home.join("ended"), home.join("tracks"), home.clone()];
    let drafts = places.map(|place: PathBuf| place.join(".surefoot-00000000000000ab"));
    for draft in &drafts {
        fs::create_dir_all(draft.parent().unwrap()).unwrap();
        fs::write(draft, "half").unwrap();
        if cfg!(windows) {
            let file = fs::File::options().write(true).open(draft).unwrap();
            file.set_modified(std::time::UNIX_EPOCH + Duration::from_secs(1 << 30)).unwrap();
        }
    }
    let written = files::replace_by(files::WriteMode::Unsynced, &home.join("ended/note"), |file| {
        std::io::Write::write_all(file, b"half")?;
        assert_eq!(Window::open(folder.path(), "Ann-Marie").notices(), []);
        Ok(())
    });
    assert!(written.is_ok() && drafts.iter().all(|draft| !draft.exists()));
}
