//! Everything that is kept on disk. `docs/data.md` describes the files.

mod archive;
mod backup;
mod csv;
mod damage;
mod dates;
mod digests;
mod drills;
mod files;
mod folder;
mod game;
mod gather;
mod handling;
mod history;
mod import;
mod importer;
mod imports;
mod index;
mod key;
mod lines;
mod lock;
mod migration;
mod notice;
mod pace;
mod packed;
mod paths;
mod player;
mod profiles;
mod reader;
mod recovery;
mod replays;
mod results;
mod seal;
mod seats;
mod seen;
mod settings;
mod writer;

#[cfg(test)]
mod tests;

pub use self::csv::{CSV_START, csv_line, csv_text, write_csv};
pub use backup::{
    BackupError, Counts, DAYS_KEPT, Deleted, Restored, back_up, bring_back, list_deleted, restore,
};
pub use dates::{local_day, local_time, today, typed_period};
pub use digests::{keep_digests, read_digests};
pub use drills::read_deck;
pub use files::replace as replace_file;
pub use game::StoredGame;
pub use gather::{is_a_collection, is_named_as_a_position, is_named_as_a_replay};
pub use import::{
    ImportError, ReplayFile, ZIP_RATIO, locale_for_names, read_bytes, read_replay_file,
};
pub use importer::{Tally, Watcher, import};
pub use imports::{Label, RecordedName};
pub use notice::Notice;
pub use player::{Claims, Name, NameError, Player};
pub use reader::{Reader, find_player, read_results};
pub use replays::{hand_over, read_own_replay};
pub use results::{Additions, Results};
pub use seen::{Seen, SeenLog};
pub use settings::{Settings, Switch, Zoom, language_of};
pub use writer::{Change, Writer};
