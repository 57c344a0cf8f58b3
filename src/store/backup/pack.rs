//! Writing a backup. It reads the folder as a command does, and changes nothing there.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use engine::analysis::PlayerId;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::{BackupCounts, BackupError, Progress, VERSION};
use crate::store::Notice;
use crate::store::disk::files::{self, WriteMode};
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::paths::{MANIFEST, PlayerFolder, Shelf};
use crate::store::disk::seal::RecordKind;
use crate::store::disk::{damage, key};
use crate::store::players::profiles::{self, Profile};
use crate::store::settings::AllSettings;

/// A file of the backup, as it was while the folder's lock was held.
enum Piece {
    Bytes(Vec<u8>),
    /// So many bytes of a file that may grow or be replaced once the lock is let go.
    Opened(File, u64),
    /// A game's file, which stays as it is.
    Later(PathBuf),
}

struct Contents<'a> {
    folder: &'a Path,
    files: Vec<(String, Piece)>,
    counts: BackupCounts,
}

/// Writes every player, with their games and options, to one file.
pub fn back_up(
    folder: &Path,
    file: &Path,
    may_replace: bool,
    report: &dyn Fn(f32),
    notices: &mut Vec<Notice>,
) -> Result<BackupCounts, BackupError> {
    if file.is_file() && !may_replace {
        return Err(BackupError::Exists);
    }
    let Contents { files, counts, .. } = Contents::take(folder, notices)?;
    if let Some(beside) = std::path::absolute(file)?.parent() {
        files::remove_drafts(beside);
    }
    files::replace_by(WriteMode::Private, file, |draft| write_zip(draft, files, report))?;
    Ok(counts)
}

impl<'a> Contents<'a> {
    fn take(path: &'a Path, notices: &mut Vec<Notice>) -> Result<Self, BackupError> {
        let folder = Folder::open_to_read(path, Access::Read, notices)?;
        let mut folder = folder.ok_or(BackupError::NothingStored)?;
        let players = profiles::all(&mut folder)?;
        if players.is_empty() {
            return Err(BackupError::NothingStored);
        }
        let manifest = serde_json::json!({ "version": VERSION }).to_string();
        let files = vec![(MANIFEST.into(), Piece::Bytes(manifest.into()))];
        let mut contents = Self { folder: path, files, counts: BackupCounts::default() };
        for file in [damage::copy_of(&path.join(key::KEY)), path.join(key::KEY)] {
            contents.add(&file, Piece::Bytes(folder.key.current.to_line()));
        }
        for key in folder.key.all() {
            contents.add(&path.join(key::spare_name(key)), Piece::Bytes(key.to_line()));
        }
        contents.add_as_it_is(&path.join(AllSettings::FILE))?;
        for (player, profile) in &players {
            contents.add_player(&folder, *player, profile)?;
        }
        Ok(contents)
    }

    /// What can be made again from the rest is left out.
    fn add_player(
        &mut self,
        folder: &Folder,
        player: PlayerId,
        profile: &Profile,
    ) -> io::Result<()> {
        let home = PlayerFolder::of(self.folder, player);
        self.counts.players += 1;
        for file in [damage::copy_of(&home.profile()), home.profile()] {
            self.add(&file, Piece::Bytes(folder.key.seal(RecordKind::Profile, profile)?));
        }
        let saves = home.seats().map(|files| files.save);
        let lists =
            home.histories().into_iter().chain([home.imports(), home.drills(), home.seen()]);
        for file in saves.chain(lists) {
            self.add_as_it_is(&file)?;
        }
        for shelf in Shelf::ALL {
            let games = home.games(shelf)?;
            match shelf {
                Shelf::Ended | Shelf::Replays => self.counts.played += games.len(),
                Shelf::Imported => self.counts.imported += games.len(),
                Shelf::Tracks => {}
            }
            for file in games.into_iter().map(|game| home.game(shelf, game)) {
                match shelf {
                    Shelf::Ended => self.add_as_it_is(&file)?,
                    _ => self.add(&file, Piece::Later(file.clone())),
                }
            }
        }
        Ok(())
    }

    fn add_as_it_is(&mut self, file: &Path) -> io::Result<()> {
        if let Some(opened) = files::open(file)? {
            let length = opened.metadata()?.len();
            self.add(file, Piece::Opened(opened, length));
        }
        Ok(())
    }

    fn add(&mut self, file: &Path, content: Piece) {
        let below = file.strip_prefix(self.folder).unwrap_or(file);
        let names: Vec<_> = below.iter().map(|name| name.to_string_lossy()).collect();
        self.files.push((names.join("/"), content));
    }
}

/// The files are encrypted, so deflating them would gain little.
fn write_zip(out: &mut File, files: Vec<(String, Piece)>, report: &dyn Fn(f32)) -> io::Result<()> {
    let mut progress = Progress::new(files.len(), report);
    let mut zip = ZipArchiveWriter::new(BufWriter::new(out));
    for (name, content) in files {
        let file = zip.new_file(&name).compression_method(CompressionMethod::STORE);
        let (mut entry, config) = file.start().map_err(io::Error::other)?;
        let mut data = config.wrap(&mut entry);
        match content {
            Piece::Bytes(bytes) => io::copy(&mut &bytes[..], &mut data),
            Piece::Opened(file, length) => io::copy(&mut file.take(length), &mut data),
            Piece::Later(path) => io::copy(&mut files::patiently(|| File::open(&path))?, &mut data),
        }?;
        let (_, descriptor) = data.finish().map_err(io::Error::other)?;
        entry.finish(descriptor).map_err(io::Error::other)?;
        progress.advance(1);
    }
    zip.finish().map_err(io::Error::other)?.flush()
}
