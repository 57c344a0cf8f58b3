//! Everything that is kept on disk. `docs/data.md` describes the files.

mod archive;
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
mod index;
mod key;
mod lines;
mod lock;
mod migration;
mod notice;
mod packed;
mod paths;
mod personal;
mod player;
mod profiles;
mod reader;
mod recovery;
mod replays;
mod results;
mod seal;
mod seats;
mod settings;
mod writer;
mod zoom;

#[cfg(test)]
mod tests;

pub use self::csv::{CSV_START, csv_line, csv_text, write_csv};
pub use dates::{local_time, today, typed_period};
pub use digests::{keep_digests, read_digests};
pub use drills::read_deck;
pub use files::replace as replace_file;
pub use game::StoredGame;
pub use gather::{is_a_collection, is_named_as_a_position};
pub use import::{ImportError, ReplayFile, ZIP_RATIO, read_bytes, read_replay_file};
pub use importer::{Tally, Watcher, import};
pub use notice::Notice;
pub use player::{Name, NameError, Player};
pub use reader::{Reader, read_results};
pub use replays::{hand_over, read_own_replay, read_track};
pub use results::{Additions, Results};
pub use settings::{Settings, Switch};
pub use writer::{Change, Writer};
pub use zoom::Zoom;
