//! Surefoot beside other Minesweepers, on an Expert board. It has a saved game and a history.

use std::path::Path;
use std::time::Duration;

use crate::common::desktop::{Desktop, LEFT, Process};
use crate::common::folder::Folder;
use crate::common::game::{EXPERT, Game};
use crate::common::program::{Program, covered_cell, surefoot};
use crate::common::stopwatch::{self, Times};
use crate::common::usage;

/// Each peer, with the Debian package that holds it.
const PEERS: &[(Program, &str)] = &[
    (
        Program {
            name: "sgt-mines",
            path: "/usr/games/sgt-mines",
            args: &["30x16n99"],
            title: "Mines",
            config: None,
        },
        "sgt-puzzles",
    ),
    (
        Program {
            name: "kmines",
            path: "/usr/games/kmines",
            args: &[],
            title: "KMines",
            config: Some(("kminesrc", "[KgDifficulty]\nLevel=Hard\n")),
        },
        "kmines",
    ),
    (
        Program {
            name: "gnome-mines",
            path: "/usr/games/gnome-mines",
            args: &["--big"],
            title: "Mines",
            config: None,
        },
        "gnome-mines",
    ),
];

const GAMES: u64 = 1000;
const LAUNCHES: usize = 31;
const ROUNDS: usize = 6;
const CLICKS: u64 = 50;
const IDLE: Duration = Duration::from_secs(4);

/// A program's figures, each with its label.
type Column = [(&'static str, f64); 5];

pub fn compare(desktop: &Desktop) {
    let _bus = start_session_bus(desktop);
    // Other builds of Surefoot, such as the last release, listed as in `PATH`.
    let others = std::env::var("SUREFOOT_BUILDS").unwrap_or_default();
    let builds = [surefoot(&[]).path].into_iter().chain(others.split_terminator(':'));
    let folders: Vec<_> = builds.map(|path| Folder::for_program(desktop, GAMES, path)).collect();
    folders.iter().for_each(|folder| Game::start(desktop, folder, EXPERT).quit_under_way());
    let args: Vec<_> =
        folders.iter().map(|folder| ["--data-dir", &folder.path, "--board", EXPERT]).collect();
    let builds: Vec<_> = (folders.iter().map(|folder| folder.program.as_str()).zip(&args))
        .map(|(path, args)| Program {
            name: path.rsplit('/').next().unwrap_or(path),
            path,
            ..surefoot(args)
        })
        .collect();
    let mut programs = Vec::from_iter(&builds);
    for (peer, package) in PEERS {
        if Path::new(peer.path).exists() {
            programs.push(peer);
        } else {
            println!("Skipping {}: `sudo apt install {package}` adds it.", peer.name);
        }
    }
    for program in &programs {
        usage::drop_from_cache(program.path);
    }
    let times = launches(desktop, &programs).into_iter().zip(clicks(desktop, &programs));
    let columns: Vec<_> = programs
        .iter()
        .zip(times)
        .map(|(program, (launches, clicks))| measure(desktop, program, &launches, &clicks))
        .collect();
    print_table(&programs, &columns);
    println!("{:<28}{:>12.2}", "  in the Modern skin", modern_idle_cpu(desktop));
}

/// With the pointer resting on a cell that it has just flagged.
fn modern_idle_cpu(desktop: &Desktop) -> f64 {
    let data = tempfile::tempdir_in(desktop.home()).expect("a scratch folder");
    std::fs::write(data.path().join("settings.json"), r#"{"version":1,"skin":"modern"}"#)
        .expect("a writable scratch folder");
    let path = data.path().to_string_lossy();
    let running = surefoot(&["--data-dir", &path, "--board", EXPERT]).launch(desktop);
    stopwatch::right_clicks(desktop, covered_cell(desktop.rect(running.window)), 1);
    // The flag's animation, sound and save come first.
    std::thread::sleep(IDLE);
    usage::cpu_percent(&running.process, IDLE)
}

/// KMines does not start without one, and every real desktop has it.
fn start_session_bus(desktop: &Desktop) -> Process {
    let mut daemon = desktop.command("dbus-daemon");
    daemon.args(["--session", "--address", &desktop.bus_address()]);
    desktop.spawn(daemon)
}

/// The programs take turns, so that a change in the machine's load hits all alike.
fn launches(desktop: &Desktop, programs: &[&Program]) -> Vec<Times> {
    let mut all: Vec<_> = programs.iter().map(|_| Times::default()).collect();
    for round in 0..=LAUNCHES {
        for (program, times) in programs.iter().zip(&mut all) {
            let launch = program.launch(desktop).launch;
            // The first round only warms the caches.
            if round > 0 {
                times.push(launch);
            }
        }
    }
    all
}

/// In turns too.
fn clicks(desktop: &Desktop, programs: &[&Program]) -> Vec<Times> {
    let mut all: Vec<_> = programs.iter().map(|_| Times::default()).collect();
    for _ in 0..ROUNDS {
        for (program, times) in programs.iter().zip(&mut all) {
            let running = program.launch(desktop);
            let area = desktop.rect(running.window);
            // It takes no flag until a cell is open.
            if program.name == "gnome-mines" {
                desktop.click_at(area.at(area.width as i32 * 3 / 5, area.height as i32 / 2), LEFT);
            }
            times.merge(stopwatch::right_clicks(desktop, covered_cell(area), CLICKS));
        }
    }
    all
}

fn measure(desktop: &Desktop, program: &Program, launches: &Times, clicks: &Times) -> Column {
    let running = program.launch(desktop);
    let idle_cpu = usage::cpu_percent(&running.process, IDLE);
    let pss = usage::pss_mb(&running.process);
    [
        ("Launch, median (ms)", launches.percentile(50)),
        ("Click to pixel, median (ms)", clicks.percentile(50)),
        ("Click to pixel, p99 (ms)", clicks.percentile(99)),
        ("PSS (MB)", pss),
        ("Idle CPU (%)", idle_cpu),
    ]
}

fn print_table(programs: &[&Program], columns: &[Column]) {
    print!("\n{:<28}{:>12}", "Expert", programs[0].name);
    for peer in &programs[1..] {
        print!("{:>14}{:>8}", peer.name, "ratio");
    }
    println!();
    for (row, (label, ours)) in columns[0].into_iter().enumerate() {
        print!("{label:<28}{ours:>12.2}");
        for column in &columns[1..] {
            let (_, theirs) = column[row];
            let ratio =
                if theirs > 0.0 { format!("{:.2}×", ours / theirs) } else { "-".to_owned() };
            print!("{theirs:>14.2}{ratio:>8}");
        }
        println!();
    }
}
