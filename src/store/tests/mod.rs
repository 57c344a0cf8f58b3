mod crashes;
mod damage;
mod fixture;
mod size;
mod trouble;

use std::fs;
use std::path::Path;

use super::*;
use crate::analysis::Id;
use crate::rules::{Action, Board, Cell, Deal, Dice, Entry, Game, Rules};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// A Beginner game with one cell open.
fn unfinished(id: u64) -> StoredGame {
    let (mut game, start) = (Game::new(Board::BEGINNER, Rules::default()), Cell::new(4, 4));
    game.lay(Deal::Classic.lay(Board::BEGINNER, start, &mut Dice::seeded(1, 0)), false);
    game.apply(Entry { ms: 0, action: Action::Open(Some(start)) });
    StoredGame { id: Id(id), time_ms: 987_654, ended: None, record: game.record().clone() }
}

/// One running program, without its application.
struct Window {
    keeper: Keeper,
    player: Player,
    saved: Option<StoredGame>,
    notices: Vec<Notice>,
    ledger: Ledger,
}

impl Window {
    fn open(folder: &Path, player: &str) -> Self {
        let opened = Opened::new(folder.into());
        let known = opened.players.iter().find(|known| known.name == name(player)).cloned();
        let player = known.unwrap_or_else(|| Player::new(name(player)));
        let (keeper, saved) = opened.keep(&player, || ());
        keeper.survey();
        Self { keeper, player, saved, notices: Vec::new(), ledger: Ledger::default() }
    }

    fn save(&mut self, id: u64) {
        self.keeper.order(&self.player, Job::Save(Some(unfinished(id))));
    }

    fn finish(&mut self, id: u64) {
        let game = StoredGame { ended: Some(id as i64), ..unfinished(id) };
        let summary = game.summary().unwrap();
        self.keeper.order(&self.player, Job::Finish(game, summary));
    }

    /// Waits for all that was asked, and tells whether it is on disk.
    fn is_written(&mut self) -> bool {
        self.keeper.confirm();
        loop {
            for news in self.keeper.news() {
                match news {
                    News::Confirmed(written) => return written,
                    News::Notice(notice) => self.notices.push(notice),
                    News::Survey(survey) => self.ledger.merge(survey),
                }
            }
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
    }
}

/// The ids in all histories, sorted, and what reading them had to say.
fn recorded(folder: &Path) -> (Vec<u64>, Vec<Notice>) {
    let mut notices = Vec::new();
    let ledger = read_ledger(folder, &mut notices).unwrap();
    let mut ids: Vec<u64> =
        ledger.histories().flat_map(|(_, games)| games).map(|game| game.id.0).collect();
    ids.sort();
    (ids, notices)
}

/// Every file below `folder`, with its bytes.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut found = Vec::new();
    for path in files::names_in(folder).unwrap().iter().map(|name| folder.join(name)) {
        match path.is_dir() {
            true => found.extend(contents(&path)),
            false => found.push((path.clone(), fs::read(path).unwrap())),
        }
    }
    found
}

fn copy_of(original: &Path) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    for (path, bytes) in contents(original) {
        let path = copy.path().join(path.strip_prefix(original).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    copy
}

/// A folder in which Ann has finished games 1 to 4 and saved game 5, and her own folder in it.
fn family() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path(), "Ann-Marie");
    (1..=4).for_each(|id| window.finish(id));
    window.save(5);
    assert!(window.is_written());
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
        if path.file_stem().unwrap() == "key" {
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
