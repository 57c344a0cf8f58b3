//! Everything that is kept on disk. `docs/data.md` describes the files.

mod csv;
mod damage;
mod dates;
mod drills;
mod files;
mod folder;
mod history;
mod import;
mod key;
mod lock;
mod migration;
mod notice;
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
pub use dates::{local_time, today};
pub use drills::read_deck;
pub use files::replace as replace_file;
pub use import::{ImportError, ReplayFile, read_replay_file};
pub use notice::Notice;
pub use player::{Name, NameError, Player};
pub use reader::{Reader, read_results};
pub use replays::{StoredGame, hand_over, read_own_replay};
pub use results::{Additions, Results};
pub use settings::{Settings, Switch};
pub use writer::{Change, Writer};
pub use zoom::Zoom;
