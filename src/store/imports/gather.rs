//! Finding the replay files in folders and zip files, one at a time.

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use engine::formats::{EXTENSIONS, Limit, MAX_BYTES, ReadError};
use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipFileHeaderRecord};
use walkdir::{DirEntry, WalkDir};

use super::replay_file::{ImportError, ZIP_RATIO, read_bytes};
use crate::dates;
use crate::store::disk::files;
use crate::store::disk::paths::MANIFEST;

/// A zip in a zip in a zip is read, and none in that.
const ZIP_DEPTH: u32 = 3;

pub enum Content {
    /// The file's bytes, and the time of its last change in milliseconds since 1970.
    Bytes(Vec<u8>, i64),
    /// The file's name says that it is no replay.
    Other,
    Failed(ImportError),
}

pub struct FoundFile<'a> {
    /// The path of a file inside a zip continues the zip's own.
    pub path: &'a Path,
    pub content: Content,
    /// How much of the whole lies behind it, from 0 to 1.
    pub share: f32,
}

type Take<'a, B> = &'a mut dyn FnMut(&Path, Content, u64) -> ControlFlow<B>;

fn has_extension(path: &Path, known: &[&str]) -> bool {
    // macOS leaves a `._` twin beside each file that it packs.
    let is_twin = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"));
    let own = path.extension().unwrap_or_default();
    !is_twin && known.iter().any(|known| own.eq_ignore_ascii_case(known))
}

pub fn is_named_as_a_replay(path: &Path) -> bool {
    has_extension(path, EXTENSIONS)
}

pub fn is_named_as_a_position(path: &Path) -> bool {
    has_extension(path, &["mine", "png", "jpg", "jpeg", "bmp", "gif", "webp"])
}

/// A file with such a name may hold a board, a position, or neither.
pub fn is_named_as_text(path: &Path) -> bool {
    has_extension(path, &["txt", "json", "jsonl", "board"])
}

fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// Whether it is of a kind that holds many games.
pub fn is_a_collection(path: &Path) -> bool {
    path.is_dir() || is_zip(path) || has_extension(path, &["evfs"])
}

/// A link to a folder is followed only if it is given, as it may lead in a circle.
fn walk(paths: &[PathBuf]) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let entries = paths.iter().flat_map(WalkDir::new);
    entries.filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.path().is_dir()))
}

/// A file that is given is read whatever its name.
fn is_wanted(entry: &DirEntry) -> bool {
    entry.depth() == 0 || is_zip(entry.path()) || is_named_as_a_replay(entry.path())
}

fn size(entry: &DirEntry) -> u64 {
    is_wanted(entry).then(|| entry.path().metadata().ok()).flatten().map_or(0, |found| found.len())
}

/// Gives each file under `paths` to `take`. Counting them first stops early if `goes_on` says so.
pub fn gather<B>(
    paths: &[PathBuf],
    goes_on: &dyn Fn() -> bool,
    mut take: impl FnMut(FoundFile) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let total: u64 = walk(paths).take_while(|_| goes_on()).flatten().map(|it| size(&it)).sum();
    let mut done = 0;
    for entry in walk(paths) {
        let mut take = |path: &Path, content, within: u64| {
            let share = ((done + within) as f64 / total.max(1) as f64).min(1.0) as f32;
            take(FoundFile { path, content, share })
        };
        match entry {
            Ok(entry) => {
                file(&entry, &mut take)?;
                done += size(&entry);
            }
            Err(error) => {
                let path = error.path().map(PathBuf::from).unwrap_or_default();
                let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                take(&path, Content::Failed(cause.into()), 0)?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn file<B>(entry: &DirEntry, take: Take<B>) -> ControlFlow<B> {
    let path = entry.path();
    if !is_zip(path) {
        let read = || {
            let changed = jiff::Timestamp::try_from(path.metadata()?.modified()?);
            Ok(Content::Bytes(read_bytes(path)?, changed.unwrap_or_default().as_millisecond()))
        };
        let content = if is_wanted(entry) { read() } else { Ok(Content::Other) };
        return take(path, content.unwrap_or_else(Content::Failed), size(entry));
    }
    let open = || {
        let file: File = files::open(path)?.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        Ok(ZipArchive::from_file(file, &mut vec![0; rawzip::RECOMMENDED_BUFFER_SIZE])?)
    };
    let mut room = size(entry).saturating_mul(ZIP_RATIO).max(MAX_BYTES as u64);
    unpack(path, open(), (ZIP_DEPTH, &mut room), take)
}

impl From<rawzip::Error> for ImportError {
    fn from(_: rawzip::Error) -> Self {
        Self::ZipDamaged
    }
}

/// `room` is how much may yet be unpacked, here and in the zips around it.
fn unpack<R: ReaderAt, B>(
    path: &Path,
    zip: Result<ZipArchive<R>, ImportError>,
    (depth, room): (u32, &mut u64),
    take: Take<B>,
) -> ControlFlow<B> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let zip = match zip {
        Ok(zip) => zip,
        Err(error) => return take(path, Content::Failed(error), 0),
    };
    let (mut entries, mut done) = (zip.entries(&mut buffer), 0_u64);
    while *room > 0 {
        let entry = match entries.next_entry() {
            Ok(Some(entry)) if entry.is_dir() => continue,
            Ok(Some(entry)) => entry,
            Ok(None) => return ControlFlow::Continue(()),
            Err(error) => return take(path, Content::Failed(error.into()), done),
        };
        done = done.saturating_add(entry.compressed_size_hint());
        let name = String::from_utf8_lossy(entry.file_path().as_bytes());
        if name == MANIFEST {
            return take(path, Content::Failed(ImportError::IsABackup), done);
        }
        let inner = PathBuf::from(format!("{}/{name}", path.display()));
        let is_wanted = is_zip(&inner) || is_named_as_a_replay(&inner);
        let content = match is_wanted.then(|| member(&zip, &entry, room)) {
            None => Content::Other,
            Some(Err(_)) if *room == 0 => break,
            Some(Err(error)) => Content::Failed(error),
            Some(Ok(_)) if is_zip(&inner) && depth == 1 => Content::Failed(ImportError::ZipLimit),
            Some(Ok(bytes)) if is_zip(&inner) => {
                let zip = ZipArchive::from_slice(bytes).map(|zip| zip.into_cursor_archive());
                unpack(&inner, zip.map_err(Into::into), (depth - 1, room), &mut |path, it, _| {
                    take(path, it, done)
                })?;
                continue;
            }
            Some(Ok(bytes)) => Content::Bytes(bytes, changed(&entry).unwrap_or_default()),
        };
        take(&inner, content, done)?;
    }
    take(path, Content::Failed(ImportError::ZipLimit), done)
}

/// The sizes that a zip states may be false, so what comes out is counted.
fn member<R: ReaderAt>(
    zip: &ZipArchive<R>,
    entry: &ZipFileHeaderRecord,
    room: &mut u64,
) -> Result<Vec<u8>, ImportError> {
    let too_large = ImportError::Format(ReadError::Beyond(Limit::Bytes));
    if entry.uncompressed_size_hint() > MAX_BYTES as u64 {
        return Err(too_large);
    }
    let packed = zip.get_entry(entry.wayfinder())?;
    let unpacked: Box<dyn Read> = match entry.compression_method() {
        _ if entry.flags().is_encrypted() => return Err(ImportError::ZipMethod),
        CompressionMethod::STORE => Box::new(packed.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.reader())),
        _ => return Err(ImportError::ZipMethod),
    };
    let (mut bytes, most) = (Vec::new(), (MAX_BYTES as u64).min(*room));
    let read = packed.verifying_reader(unpacked).take(most + 1).read_to_end(&mut bytes);
    *room = room.saturating_sub(bytes.len() as u64);
    match read {
        Ok(length) if length as u64 > most => Err(too_large),
        Ok(_) => Ok(bytes),
        Err(_) => Err(ImportError::ZipDamaged),
    }
}

fn changed(entry: &ZipFileHeaderRecord) -> Option<i64> {
    let time = entry.last_modified();
    let [month, day, hour, minute, second] =
        [time.month(), time.day(), time.hour(), time.minute(), time.second()]
            .map(|part| part as i8);
    let civil = jiff::civil::DateTime::new(time.year() as i16, month, day, hour, minute, second, 0);
    let as_utc = jiff::tz::Offset::UTC.to_timestamp(civil.ok()?).ok()?.as_millisecond();
    Some(if time.timezone() == rawzip::time::TimeZone::Utc {
        as_utc
    } else {
        dates::from_local(as_utc)
    })
}
