//! The desktop's own file chooser.

use std::path::{Path, PathBuf};

use slint::winit_030::WinitWindowAccessor;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Several,
    Folder,
}

pub enum Choice {
    /// The list holds at least one file.
    Files(Vec<PathBuf>),
    Cancelled,
    NoChooser,
}

#[derive(PartialEq)]
enum Chooser {
    Native,
    /// Zenity goes to a folder only if that is part of the file's name.
    Zenity,
}

/// Lets the player choose a file over `parent`, starting as near to `path` as there is a folder.
pub async fn choose(parent: &slint::Window, title: &str, purpose: Purpose, path: &Path) -> Choice {
    let Some(installed) = find_chooser().await else { return Choice::NoChooser };
    // The parent is held to the end, because rfd uses its handle on another thread.
    let Ok(parent) = parent.winit_window().await else { return Choice::Cancelled };
    let folder = nearest_folder(path).unwrap_or_default();
    let name = path.file_name().filter(|_| purpose == Purpose::Save && !path.is_dir());
    let name = Path::new(name.unwrap_or_default());
    let name = if installed == Chooser::Zenity { &folder.join(name) } else { name };
    let chooser = rfd::AsyncFileDialog::new()
        .set_title(title)
        .set_parent(&*parent)
        .set_directory(&folder)
        .set_file_name(name.to_string_lossy());
    let chosen = match purpose {
        Purpose::Open => Vec::from_iter(chooser.pick_file().await),
        Purpose::Save => Vec::from_iter(chooser.save_file().await),
        Purpose::Several => chooser.pick_files().await.unwrap_or_default(),
        Purpose::Folder => Vec::from_iter(chooser.pick_folder().await),
    };
    match chosen.is_empty() {
        true => Choice::Cancelled,
        false => Choice::Files(chosen.into_iter().map(Into::into).collect()),
    }
}

fn nearest_folder(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok().or_else(dirs::home_dir)?;
    path.ancestors().find(|folder| folder.is_dir()).map(PathBuf::from)
}

/// rfd tries the portal and then zenity, and without either it answers as if for Cancel.
#[cfg(all(unix, not(target_vendor = "apple")))]
async fn find_chooser() -> Option<Chooser> {
    let portal = async {
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let bus = zbus::Connection::session().await?;
        // The portal has this interface only if one of its back ends can choose files.
        let property = ("org.freedesktop.portal.FileChooser", "version");
        bus.call_method(Some(name), path, Some("org.freedesktop.DBus.Properties"), "Get", &property)
            .await
    };
    if portal.await.is_ok() {
        return Some(Chooser::Native);
    }
    let folders = std::env::var_os("PATH")?;
    std::env::split_paths(&folders).any(|it| it.join("zenity").is_file()).then_some(Chooser::Zenity)
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
async fn find_chooser() -> Option<Chooser> {
    Some(Chooser::Native)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_starts_in_the_nearest_folder_that_exists() {
        let scratch = tempfile::tempdir().unwrap();
        for rest in ["", "game.evf", "no/such/folder/game.evf"] {
            assert_eq!(nearest_folder(&scratch.path().join(rest)).unwrap(), scratch.path());
        }
        assert_eq!(nearest_folder(Path::new("game.evf")), std::env::current_dir().ok());
        assert_eq!(nearest_folder(Path::new("")), dirs::home_dir());
    }
}
