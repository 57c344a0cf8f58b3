//! Reading the list of imported games, and mending it from their files.

use engine::analysis::GameId;
use rustc_hash::FxHashSet;

use super::archive::Imported;
use super::list::{self, Listed};
use crate::store::Notice;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::paths::{PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;
use crate::store::history::index::Index;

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
        let current = lines.records.iter().filter(|line| line.is_current());
        let listed: FxHashSet<GameId> = current.map(|line| line.game.id).collect();
        let all = home.games(Shelf::Imported).unwrap_or_default();
        let read =
            |id| folder.read::<Imported>(&home.game(Shelf::Imported, id), RecordKind::Imported);
        let unlisted = all.into_iter().filter(|id| !listed.contains(id)).filter_map(read);
        let found: Vec<_> = unlisted.filter_map(|game| game.listed()).collect();
        if unlisted_games == Unlisted::ReadAndList
            && !found.is_empty()
            && let Ok(Some(locked)) =
                Folder::open_to_read(&folder.path, Access::Mend, &mut Vec::new())
            && locked.may_mend
        {
            // Without it the next start only takes longer.
            let _ = list::append(&locked, home, &found);
        }
        lines.records.extend(found);
    }
    lines.records
}

/// What to do about games that have a file and no line in the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unlisted {
    Ignore,
    Read,
    ReadAndList,
}
