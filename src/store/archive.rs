//! A player's imported games: a file for each, named by its content, and a list of them all that
//! can be made again from the files.

use std::collections::HashSet;
use std::hash::Hasher;
use std::io;

use engine::analysis::{Id, Replay, Source, Summary};
use engine::rules::{Game, Track};
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::folder::{Access, Folder, ids_in};
use super::paths::{Home, Shelf};
use super::seal::Kind;
use super::{Notice, StoredGame, lines};

#[derive(Serialize, Deserialize)]
pub struct Imported {
    game: StoredGame,
    track: Track,
    /// The name in its file.
    player: Option<String>,
    source: Source,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listed {
    pub game: Summary,
    pub program: Option<String>,
}

impl Imported {
    /// `ended` is for a file that states no date.
    pub fn new(replay: Replay, owner: Id, ended: i64) -> Self {
        let id = fingerprint(&replay, owner);
        let Replay { record, track, time_ms, player, ended: stated, source } = replay;
        let game = StoredGame { id, time_ms, ended: stated.or(Some(ended)), record };
        Self { game, track, player, source: source.unwrap_or_default() }
    }

    pub fn id(&self) -> Id {
        self.game.id
    }

    pub fn listed(&self) -> Option<Listed> {
        let game = Summary { practice: self.source.is_practice(), ..self.game.summary()? };
        Some(Listed { game, program: self.source.program.clone() })
    }

    pub fn into_replay(self) -> Replay {
        let (StoredGame { time_ms, ended, record, .. }, source) = (self.game, Some(self.source));
        Replay { record, track: self.track, time_ms, player: self.player, ended, source }
    }
}

/// The same for a game in any format: its mines, and when each cell opened. It must never change, or
/// games would come in a second time.
fn fingerprint(replay: &Replay, owner: Id) -> Id {
    let (mut hasher, mut game) =
        (SipHasher13::new_with_keys(owner.0, 0), Game::before(&replay.record));
    let size = game.size();
    let mut opened = vec![u32::MAX; size.area()];
    for &entry in &replay.record.entries {
        game.apply(entry);
        for &cell in game.touched().iter().filter(|&&cell| game.square(cell).is_open()) {
            opened[size.index(cell)] = opened[size.index(cell)].min(entry.ms);
        }
    }
    hasher
        .write(game.layout().map(|layout| layout.rows().join("/")).unwrap_or_default().as_bytes());
    opened.into_iter().for_each(|ms| hasher.write(&ms.to_le_bytes()));
    Id(hasher.finish())
}

pub fn append(folder: &Folder, home: &Home, games: &[Listed]) -> io::Result<()> {
    lines::append(&home.imports(), lines::sealed(&folder.key, Kind::Listed, games)?)
}

/// The list between two lengths of its file. From its start, also the games that it lacks: after an
/// import was cut off, or after damage.
pub fn read(folder: &mut Folder, home: &Home, span: (u64, u64), mend: Mend) -> Vec<Listed> {
    let file = home.imports();
    let mut lines = match lines::read::<Listed>(&file, &folder.key, Kind::Listed, span) {
        Ok(lines) => lines,
        Err(error) => {
            folder.notices.push(Notice::unreadable(file, &error));
            return Vec::new();
        }
    };
    if lines.is_untouchable {
        folder.notices.push(Notice::Newer { file });
    } else if mend != Mend::Nothing {
        let listed: HashSet<Id> = lines.games.iter().map(|it| it.game.id).collect();
        let all = ids_in(&home.shelf(Shelf::Imported)).unwrap_or_default();
        let read = |id| folder.read::<Imported>(&home.game(Shelf::Imported, id), Kind::Imported);
        let unlisted = all.into_iter().filter(|id| !listed.contains(id)).filter_map(read);
        let found: Vec<_> = unlisted.filter_map(|game| game.listed()).collect();
        if mend == Mend::File
            && !found.is_empty()
            && let Ok(Some(locked)) = Folder::visit(&folder.path, Access::Mend, &mut Vec::new())
            && locked.may_mend
        {
            // Without it the next start only takes longer.
            let _ = append(&locked, home, &found);
        }
        lines.games.extend(found);
    }
    lines.games
}

/// Where the games that the list lacks are put.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mend {
    Nothing,
    Memory,
    File,
}
