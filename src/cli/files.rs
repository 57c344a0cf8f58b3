//! Replay files, and boards as text, that the arguments name.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::analysis::Replay;
use engine::formats::{self, ReadError};

use super::progress::Bar;
use super::text;
use crate::animation::{self, Animation};
use crate::art::Skin;
use crate::store::{self, ImportError, ReplayFile, Settings};

pub fn refusal(path: &Path, error: impl Into<ImportError>) -> anyhow::Error {
    let error = error.into();
    // A mistyped name, such as 20240101, may happen to be hexadecimal.
    let is_text = matches!(error, ImportError::Format(ReadError::BadHex(_))) && !path.exists();
    let missing = if is_text { "there is no such file, and " } else { "" };
    anyhow!("{}: {missing}{}", text::path(path), text::plain(&error.to_string()))
}

pub fn open(path: &Path) -> anyhow::Result<ReplayFile> {
    ReplayFile::open(path, &store::locale_for_names("system")).map_err(|error| refusal(path, error))
}

/// Reads the one game or board that `path` stands for.
pub fn read(path: &Path) -> anyhow::Result<Replay> {
    let file = open(path)?;
    if let Some(count @ 2..) = file.count_in_set() {
        let name = text::path(path);
        bail!("{name} is a set of {count} games; pick one, from {name}#1 to {name}#{count}");
    }
    file.first().map_err(|error| refusal(path, error))
}

/// Yields each game of `file` with its name, which in a set is `path#1`, `path#2` and so on.
pub fn games(
    path: &Path,
    file: &ReplayFile,
) -> impl Iterator<Item = anyhow::Result<(PathBuf, Replay)>> {
    let is_set = file.count_in_set().is_some();
    file.games().zip(1..).map(move |(game, number)| {
        let mut name = path.to_owned();
        if is_set {
            name.as_mut_os_string().push(format!("#{number}"));
        }
        let game = game.map_err(|error| refusal(&name, error))?;
        Ok((name, game))
    })
}

/// Returns `path` itself, or if it is a folder, the replays in it and below it in order of name.
pub fn find(path: &Path) -> Vec<anyhow::Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let mut found = Vec::new();
    search(path, &mut found);
    if found.is_empty() {
        found.push(Err(anyhow!("{}: the folder holds no replay or board file", text::path(path))));
    }
    found
}

fn search(folder: &Path, found: &mut Vec<anyhow::Result<PathBuf>>) {
    let mut entries = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Ok(entries) => entries,
        Err(error) => return found.push(Err(error).context(text::path(folder))),
    };
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        // A link to a folder is not followed, as it may lead in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, found);
        } else if store::is_named_as_a_replay(&path) || is_a_board_as_text(&path) {
            found.push(Ok(path));
        }
    }
}

/// Most text files in a folder are about something else, and are passed over in silence.
fn is_a_board_as_text(path: &Path) -> bool {
    store::is_named_as_text(path)
        && store::read_replay_file(path, "").is_ok_and(|board| board.record.entries.is_empty())
}

#[derive(Args)]
pub struct OutputFile {
    /// The file to write; its extension picks the format: .evf, .rawvf, .mbf for the board alone, or .gif for an animation
    out: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// The skin of a GIF [default: the player's]
    #[arg(long, value_parser = skins())]
    skin: Option<Skin>,
}

fn skins() -> impl TypedValueParser<Value = Skin> {
    PossibleValuesParser::new(Skin::all().map(Skin::name)).map(|name| Skin::named(&name))
}

impl OutputFile {
    /// `settings` is called only if the player's skin is needed.
    pub fn write(
        &self,
        replay: &Replay,
        settings: impl FnOnce() -> Settings,
    ) -> anyhow::Result<()> {
        if animation::is_gif(&self.out) {
            let skin = self.skin.unwrap_or_else(|| Skin::named(&settings().skin));
            return self.write_gif(replay, skin);
        }
        let extension = self.out.extension().unwrap_or_default().to_string_lossy();
        let bytes = formats::write(replay, &extension).with_context(|| self.failure())?;
        ensure!(
            self.skin.is_none(),
            "only a GIF has a skin; end the name in .gif, or leave out --skin"
        );
        self.save(&mut bytes.as_slice())
    }

    fn write_gif(&self, replay: &Replay, skin: Skin) -> anyhow::Result<()> {
        let animation = Animation::new(replay, skin).with_context(|| self.failure())?;
        if !self.force && self.out.symlink_metadata().is_ok() {
            return Err(self.exists());
        }
        let bar = Bar::new()?;
        let report = |share| {
            bar.show(share);
            Ok(())
        };
        let contents = store::prepare_file(&self.out, |out| animation.write(out, report));
        self.save(&mut contents.with_context(|| self.failure())?)
    }

    fn save(&self, contents: &mut dyn Read) -> anyhow::Result<()> {
        let save = if self.force { store::replace_from } else { create };
        match save(&self.out, contents) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && !self.force => {
                Err(self.exists())
            }
            other => other.with_context(|| self.failure()),
        }
    }

    fn failure(&self) -> String {
        format!("cannot write {}", text::path(&self.out))
    }

    fn exists(&self) -> anyhow::Error {
        anyhow!("{} exists already; add --force to replace it", text::path(&self.out))
    }
}

fn create(path: &Path, contents: &mut dyn Read) -> io::Result<()> {
    let written = io::copy(contents, &mut File::create_new(path)?);
    if written.is_err() {
        // Half a file would be taken for a replay, and would block the next try.
        fs::remove_file(path).ok();
    }
    written.map(drop)
}
