//! Lists the windows, skins and languages, for the build scripts of the markup and of the program.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn each<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect()
}

/// What a folder holds, by name, without an editor's hidden files and backups.
pub fn listed(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !name.starts_with('.') && path.extension().is_none_or(|it| it == "slint" || it == "json")
        {
            all.push((name, path));
        }
    }
    all.sort();
    Ok(all)
}

/// The default comes first, and the dark half of a skin after its light half.
pub fn skins(ui: &Path) -> Result<Vec<(String, Value)>> {
    let read = |(name, path): (String, PathBuf)| {
        let skin = serde_json::from_slice(&fs::read(&path)?);
        Ok((name, skin.map_err(|error| format!("{}: {error}", path.display()))?))
    };
    let mut all: Vec<(String, Value)> =
        listed(&ui.join("skins"))?.into_iter().map(read).collect::<Result<_>>()?;
    all.sort_by_key(|(name, skin)| (name != "classic", skin["dark_of"].is_string()));
    Ok(all)
}
