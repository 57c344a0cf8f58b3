//! Data folders with made-up histories, written as `docs/data.md` describes.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::desktop::{Desktop, wait_for};
use super::game::{EXPERT, Game};
use super::program::surefoot;

/// The start of 2020.
const FIRST_GAME_MS: u64 = 1_577_836_800_000;
const FIVE_YEARS_MS: u64 = 5 * 365 * 24 * 3_600_000;

pub struct Folder {
    pub games: u64,
    pub path: String,
    /// The build of Surefoot that uses it.
    pub program: String,
    history: PathBuf,
}

impl Folder {
    pub fn with_games(desktop: &Desktop, games: u64) -> Self {
        Self::for_program(desktop, games, surefoot(&[]).path)
    }

    /// The program makes the key and the player. Only the history is forged, in format 1.
    pub fn for_program(desktop: &Desktop, games: u64, program: &str) -> Self {
        let path = tempfile::tempdir_in(desktop.home()).expect("a scratch folder").keep();
        let (program, history) = (program.into(), PathBuf::new());
        let mut folder = Self { games, path: path.display().to_string(), program, history };
        let game = Game::start(desktop, &folder, EXPERT);
        folder.history = wait_for("a player", || player_in(&path)).join("history");
        game.quit();

        let (cipher, mut dice) = (cipher(&path), ChaCha8Rng::seed_from_u64(1));
        let mut file = BufWriter::new(File::create(&folder.history).expect("a new history"));
        for index in 0..games {
            let line = seal(&cipher, 1, "result", &result(index, games, &mut dice));
            writeln!(file, "{line}").expect("room for the history");
        }
        // Or the first game recorded would pay for syncing all of it.
        file.into_inner().expect("room for the history").sync_all().expect("a synced history");

        let read = folder.run(desktop, &["history", "--json"]).lines().count();
        assert_eq!(read as u64, games, "the program should read every game");
        folder
    }

    /// The same games as imported ones. Only their list is read at a start, so their files are empty.
    pub fn with_imported_games(desktop: &Desktop, games: u64) -> Self {
        let folder = Self { games, ..Self::with_games(desktop, 0) };
        let player = Game::start(desktop, &folder, EXPERT).player();
        let shelf = folder.history.with_file_name("imported");
        fs::create_dir_all(&shelf).expect("a new folder");
        let (cipher, mut dice) = (cipher(Path::new(&folder.path)), ChaCha8Rng::seed_from_u64(1));
        let mut list = String::new();
        for index in 0..games {
            let mut game = result(index, games, &mut dice);
            (game["origin"], game["solved"]) = ("file".into(), 1.into());
            File::create(shelf.join(game["id"].as_str().expect("an id"))).expect("a new file");
            let line = json!({ "game": game, "program": "Vienna", "recorded_by": "Ann" });
            list += &(seal(&cipher, 2, "listed", &line) + "\n");
        }
        fs::write(folder.history.with_file_name("imports"), list).expect("room for the list");
        folder.run(desktop, &["import", "--player", &player, "--as", "Ann"]);
        let listed = folder.run(desktop, &["history", "--json"]);
        let own = listed.matches(r#""own":true"#).count();
        assert_eq!(own as u64, games, "the program should count every game");
        folder
    }

    pub fn args<'a>(&'a self, board: &'a str) -> [&'a str; 6] {
        ["--data-dir", &self.path, "--board", board, "--zoom", "1"]
    }

    pub fn history_bytes(&self) -> u64 {
        self.history.metadata().expect("a history").len()
    }

    pub fn imported_games(&self) -> usize {
        fs::read_dir(self.history.with_file_name("imported")).map_or(0, Iterator::count)
    }

    /// Leaves the folder as a release without an index had it.
    pub fn remove_index(&self) {
        let removed = fs::remove_file(self.history.with_file_name("index"));
        assert!(removed.is_ok() || self.games == 0, "a long history should have an index");
    }

    /// What a command prints about this folder.
    pub fn run(&self, desktop: &Desktop, args: &[&str]) -> String {
        let mut command = desktop.command(&self.program);
        command.args(args).args(["--data-dir", &self.path]).stdout(Stdio::piped());
        let output = command.output().expect("the program should run");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

fn player_in(folder: &Path) -> Option<PathBuf> {
    let home = fs::read_dir(folder.join("players")).ok()?.next()?.ok()?.path();
    home.join("profile").exists().then_some(home)
}

fn cipher(folder: &Path) -> XChaCha20Poly1305 {
    let line = fs::read(folder.join("key")).expect("a key");
    let envelope: Value = serde_json::from_slice(&line).expect("JSON");
    let bytes = BASE64_STANDARD.decode(envelope["sealed"].as_str().expect("a sealed record"));
    XChaCha20Poly1305::new_from_slice(&bytes.expect("base64")[..32]).expect("a whole key")
}

fn seal(cipher: &XChaCha20Poly1305, version: u32, kind: &str, record: &Value) -> String {
    let (nonce, plain): ([u8; 24], _) = (rand::random(), record.to_string());
    let label = format!("surefoot {version} {kind}");
    let payload = Payload { msg: plain.as_bytes(), aad: label.as_bytes() };
    let sealed = cipher.encrypt(&nonce.into(), payload).expect("a short message");
    let sealed = BASE64_STANDARD.encode([&nonce[..], &sealed].concat());
    format!(r#"{{"version":{version},"kind":"{kind}","sealed":"{sealed}"}}"#)
}

/// One game of a player who favours Expert and slowly gets faster.
fn result(index: u64, games: u64, dice: &mut ChaCha8Rng) -> Value {
    let (board, usual_bbbv, win_rate) = match dice.random_range(0..100) {
        0..50 => (EXPERT, 175.0, 0.25),
        50..75 => ("16x16/40", 65.0, 0.55),
        75..95 => ("9x9/10", 16.0, 0.8),
        _ => ("24x24/99", 155.0, 0.4),
    };
    let outcome = match (dice.random_bool(win_rate), dice.random_range(0..100)) {
        (true, 0..3) => "helped",
        (true, _) => "won",
        (false, 0..15) => "abandoned",
        (false, _) => "lost",
    };
    let bbbv = usual_bbbv * dice.random_range(0.7..1.3);
    let speed = (1.0 + index as f64 / games as f64) * dice.random_range(0.7..1.3);
    let played = if matches!(outcome, "won" | "helped") { 1.0 } else { dice.random() };
    json!({
        "id": format!("{:016x}", dice.random::<u64>()),
        "ended": FIRST_GAME_MS + FIVE_YEARS_MS / games * index,
        "board": board,
        "deal": if dice.random_bool(0.1) { "opening" } else { "classic" },
        "result": outcome,
        "practice": dice.random_bool(0.02),
        "time_ms": (1000.0 * played * bbbv / speed) as u32,
        "bbbv": bbbv as u32,
        "paused": dice.random_bool(0.05),
        "chord_aid": false,
    })
}
