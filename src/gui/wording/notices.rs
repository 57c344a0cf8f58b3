//! The window's template for each notice about the stored data.

use std::path::Path;

use markup::Notices;
use slint::SharedString;

use super::Wording;
use crate::store::{Notice, Player};

impl Wording {
    /// Words a notice, and names the player among `players` whose data it is about.
    pub fn notice(&self, notice: &Notice, players: &[Player]) -> SharedString {
        let (message, path) = (words(self, notice), subject(notice).map(text).unwrap_or_default());
        match players.iter().find(|player| path.contains(&player.id.to_string())) {
            Some(owner) => {
                self.global::<Notices>().invoke_about_player(owner.name.as_str().into(), message)
            }
            None => message,
        }
    }
}

fn text(path: &Path) -> SharedString {
    path.display().to_string().into()
}

fn words(wording: &Wording, notice: &Notice) -> SharedString {
    let say = wording.global::<Notices>();
    match notice {
        Notice::SetAside { file, kept } => {
            say.invoke_set_aside(text(file), text(kept.file_name().map_or(kept, Path::new)))
        }
        Notice::Restored { file } => say.invoke_restored(text(file)),
        Notice::Damaged { file } => say.invoke_damaged(text(file)),
        Notice::Rebuilt { file, games } => say.invoke_rebuilt(text(file), *games as i32),
        Notice::NameLost { folder, name } => say.invoke_name_lost(text(folder), name.into()),
        Notice::Playing { name } => say.invoke_playing(name.into()),
        Notice::Locked { folder } => say.invoke_locked(text(folder)),
        Notice::CutShort { file } => say.invoke_cut_short(text(file)),
        Notice::Unreadable { file, cause } => {
            say.invoke_unreadable(text(file), wording.cause(cause.cause))
        }
        Notice::Newer { file } => say.invoke_newer(text(file)),
        Notice::Foreign { folder } => say.invoke_foreign(text(folder)),
        Notice::KeyLost { folder } => say.invoke_key_lost(text(folder)),
        Notice::BadSettings { file, values } => say.invoke_bad_settings(text(file), values.into()),
        Notice::JobFailed { .. } => say.invoke_job_failed(),
        Notice::StartedAfresh { kept } => say.invoke_started_afresh(text(kept)),
        Notice::Unwritable { folder, cause } => {
            say.invoke_unwritable(text(folder), wording.cause(cause.cause))
        }
    }
}

/// Returns the file or the folder that a notice is about.
fn subject(notice: &Notice) -> Option<&Path> {
    match notice {
        Notice::SetAside { file, .. }
        | Notice::Restored { file }
        | Notice::Damaged { file }
        | Notice::Rebuilt { file, .. }
        | Notice::CutShort { file }
        | Notice::Unreadable { file, .. }
        | Notice::Newer { file }
        | Notice::BadSettings { file, .. } => Some(file),
        Notice::NameLost { folder, .. }
        | Notice::Locked { folder }
        | Notice::Foreign { folder }
        | Notice::KeyLost { folder }
        | Notice::Unwritable { folder, .. } => Some(folder),
        Notice::StartedAfresh { kept } => Some(kept),
        Notice::Playing { .. } | Notice::JobFailed { .. } => None,
    }
}
