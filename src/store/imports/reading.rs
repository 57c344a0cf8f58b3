//! Reading the list of imported games, and mending it from their files.

use std::fs;

use engine::analysis::GameId;
use rustc_hash::FxHashSet;

use super::archive::Imported;
use super::list::{self, Listed};
use crate::store::Notice;
use crate::store::disk::files;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::lock::Lock;
use crate::store::disk::paths::{PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;
use crate::store::history::index::{BLOCK, Index};

/// The list between two lengths of its file. From its start, also the games that it lacks: after an
/// import was cut off, or after damage.
pub fn read(
    folder: &mut Folder,
    home: &PlayerFolder,
    index: &mut Index<Listed>,
    span: (u64, u64),
    unlisted_games: Unlisted,
) -> Vec<Listed> {
    let file = home.imports();
    let mut lines = match index.read(&folder.key, span) {
        Ok(lines) => lines,
        Err(error) => {
            folder.notices.push(Notice::unreadable(file, &error));
            return Vec::new();
        }
    };
    if lines.is_untouchable {
        folder.notices.push(Notice::Newer { file });
    } else if unlisted_games != Unlisted::Ignore {
        let found = unlisted(folder, home, &lines.records, span.1, unlisted_games);
        lines.records.extend(found);
    }
    lines.records
}

/// Finds the games that have a file and no current line among `lines`, which took `length` bytes.
fn unlisted(
    folder: &mut Folder,
    home: &PlayerFolder,
    lines: &[Listed],
    length: u64,
    wanted: Unlisted,
) -> Vec<Listed> {
    let note = CheckedNote { home, length, lines: lines.len() };
    if note.holds() {
        return Vec::new();
    }
    let may_mend = wanted == Unlisted::ReadAndList;
    if may_mend {
        files::remove_drafts(&home.shelf(Shelf::Imported));
    }
    // While this is held, no import can add a file that the note would pass over.
    let lock =
        (may_mend && length >= BLOCK).then(|| Lock::at_once(&home.import_lock()).ok()).flatten();
    let before = note.text();
    let Ok(mut lacking) = home.games(Shelf::Imported) else { return Vec::new() };
    let current = lines.iter().filter(|line| line.is_current());
    let listed: FxHashSet<GameId> = current.map(|line| line.game.id).collect();
    lacking.retain(|id| !listed.contains(id));
    if let Some(text) = before.filter(|_| lock.is_some() && lacking.is_empty()) {
        note.write(&text);
    }
    drop(lock);

    let read = |id| folder.read::<Imported>(&home.game(Shelf::Imported, id), RecordKind::Imported);
    let found: Vec<_> = lacking.into_iter().filter_map(read).filter_map(|it| it.listed()).collect();
    if may_mend
        && !found.is_empty()
        && let Ok(Some(locked)) = Folder::open_to_read(&folder.path, Access::Mend, &mut Vec::new())
        && locked.may_mend
    {
        // Without it the next start only takes longer.
        let _ = list::append(&locked, home, &found);
    }
    found
}

/// The note that the list had every game when the two were last compared. To list a folder of many
/// files takes far longer than to read their index.
struct CheckedNote<'a> {
    home: &'a PlayerFolder,
    /// The list's length in bytes.
    length: u64,
    lines: usize,
}

impl CheckedNote<'_> {
    /// Describes the folder and the list as they are now.
    fn text(&self) -> Option<String> {
        let changed = fs::metadata(self.home.shelf(Shelf::Imported)).ok()?.modified().ok()?;
        let changed = jiff::Timestamp::try_from(changed).ok()?;
        Some(format!("{changed} {} {}\n", self.length, self.lines))
    }

    fn holds(&self) -> bool {
        let noted = fs::read_to_string(self.home.imports_checked());
        noted.is_ok_and(|noted| Some(noted) == self.text())
    }

    fn write(&self, text: &str) {
        // Without it the next start only takes longer.
        let _ = fs::write(self.home.imports_checked(), text);
    }
}

/// What to do about games that have a file and no line in the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unlisted {
    Ignore,
    Read,
    ReadAndList,
}
