//! Everything that is kept on disk. `docs/data.md` describes the files.

mod backup;
mod disk;
mod games;
mod history;
mod imports;
mod players;
mod reader;
mod settings;
mod throttle;
mod writer;

#[cfg(test)]
mod tests;

pub use backup::{
    BackupCounts, BackupError, DAYS_KEPT, Deleted, Namesakes, Restored, back_up, bring_back,
    list_deleted, restore,
};
pub use disk::failure::{Cause, Failure};
pub use disk::files::{prepare as prepare_file, replace as replace_file, replace_from};
pub use disk::notice::Notice;
pub use games::game::StoredGame;
pub use games::replays::hand_over;
pub use games::seats::read_saved_games;
pub use history::digests::{keep_digests, read_digests};
pub use history::merge_by_date;
pub use imports::archive::{Signature, is_written_by_surefoot, signature};
pub use imports::gather::{
    is_a_collection, is_named_as_a_position, is_named_as_a_replay, is_named_as_text,
};
pub use imports::importer::{ImportCounts, ImportWatcher, import};
pub use imports::list::{Listed, Recorder};
pub use imports::replay_file::{
    ImportError, ReplayFile, ZIP_RATIO, locale_for_names, read_bytes, read_replay_file,
};
pub use players::drills::read_deck;
pub use players::player::{Claims, Name, NameError, Player, fold_name};
pub use players::seen::{Seen, SeenLog};
pub use reader::{Additions, PlayerAdditions, Reader, find_player, read_all, read_own_replay};
pub use settings::{PlayStyle, Settings, Switch, Zoom, latest_settings, settings_of};
pub use writer::{Change, Writer};
