mod crashes;
mod damage;
mod files_and_links;
mod fixture;
mod index;
mod recovery;
mod size;
mod solved;
mod trouble;

use std::fs;
use std::path::{Path, PathBuf};

use engine::analysis::{GameId, PlayerId};
use engine::rules::{Action, Board, Cell, Deal, Dice, Entry, Game, Origin, Rules};

use super::disk::{files, folder, key, lines, lock, paths, seal};
use super::imports::archive;
use super::players::{drills, profiles};
use super::*;
use crate::dates::{self, local_time};
use crate::results::Results;

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// A Beginner game with one cell open.
fn unfinished(id: u64) -> StoredGame {
    let start = Cell::new(4, 4);
    let mut game = Game::on(
        Deal::Classic.lay(Board::BEGINNER, start, &mut Dice::seeded(1, 0)),
        Rules::default(),
        Origin::Fresh,
    );
    game.apply(Entry { ms: 0, action: Action::Open(Some(start)) });
    StoredGame::new(GameId(id), 987_654, game.record().clone())
}

/// One running program, without its application.
struct Window {
    writer: Writer,
    player: Player,
    saved: Option<StoredGame>,
}

impl Window {
    fn open(folder: &Path, player: &str) -> Self {
        let (mut writer, players) = Writer::open(folder.into());
        let known = players.into_iter().find(|known| known.name == name(player));
        let player = known.unwrap_or_else(|| Player::named(PlayerId(rand::random()), name(player)));
        let saved = writer.open_player(&player).saved;
        writer.flush();
        let _ = Reader::new(folder.into()).read(&mut writer.notices);
        Self { writer, player, saved }
    }

    /// Tells whether all is on disk.
    fn change(&mut self, change: Change) -> bool {
        self.writer.push(self.player.clone(), change);
        self.writer.flush()
    }

    fn save(&mut self, id: u64) -> bool {
        self.change(Change::Save(Some(unfinished(id))))
    }

    fn finish(&mut self, id: u64) -> bool {
        self.change(Change::FinishSaved(ended(id), ended(id).summary().unwrap()))
    }

    /// Each once.
    fn notices(&self) -> Vec<Notice> {
        let all = self.writer.notices.iter().enumerate();
        all.filter(|&(n, one)| !self.writer.notices[..n].contains(one))
            .map(|(_, one)| one.clone())
            .collect()
    }
}

fn ended(id: u64) -> StoredGame {
    StoredGame { ended: Some(id as i64), ..unfinished(id) }
}

/// The ids in all histories, and what reading them had to say.
fn recorded(folder: &Path) -> (Vec<u64>, Vec<Notice>) {
    let mut notices = Vec::new();
    let results = Results::read(folder, &mut notices).unwrap();
    (results.histories().flat_map(|(_, games)| games).map(|game| game.id.0).collect(), notices)
}

/// Every file below `folder`, with its bytes.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut found = Vec::new();
    for path in files::names_in(folder).unwrap().iter().map(|name| folder.join(name)) {
        match path.is_dir() {
            true => found.extend(contents(&path)),
            // On Windows a locked file cannot be read, even if it is empty.
            false if path.metadata().unwrap().len() == 0 => found.push((path, Vec::new())),
            false => found.push((path.clone(), fs::read(path).unwrap())),
        }
    }
    found
}

fn copy_of(original: &Path) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    copy_into(original, copy.path());
    copy
}

/// Copies as a file manager does, which replaces the files that are there already.
fn copy_into(original: &Path, folder: &Path) {
    for (path, bytes) in contents(original) {
        let path = folder.join(path.strip_prefix(original).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// A folder in which Ann has finished games 1 to 4 and saved game 5, and her own folder in it.
fn family() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path(), "Ann-Marie");
    assert!((1..=4).all(|id| window.finish(id)) && window.save(5));
    let home = folder.path().join("players").join(window.player.id.to_string());
    (folder, home)
}

#[test]
fn nothing_personal_is_readable_and_the_key_is_private() {
    let (folder, _) = family();
    for (path, bytes) in contents(folder.path()) {
        let text = path.display().to_string() + &String::from_utf8(bytes.clone()).unwrap();
        for secret in ["Ann-Marie", "987654", "9x9/10", "*"] {
            assert!(!text.contains(secret), "{secret} in {path:?}");
        }
        #[cfg(unix)]
        if path.file_stem().unwrap() == "key" || path.parent().unwrap().ends_with("keys") {
            use std::os::unix::fs::PermissionsExt;
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        }
    }
}

#[test]
fn reading_an_empty_folder_makes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(recorded(&folder.path().join("none")), (vec![], vec![]));
    assert_eq!(contents(folder.path()), []);
}
