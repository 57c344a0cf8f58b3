//! Files of every kind, cut and mutated.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::boards::pasted;
use super::replays::{avf, evf, evfs, mvf, rawvf, rmv};
use super::sample::{WIN, listed, won};
use crate::formats::probe::probe;
use crate::formats::write::tests::games::random;
use crate::formats::{EXTENSIONS, Limit, MAX_BYTES, ReadError, read, write};
use crate::rules::Board;

type File = (&'static str, Vec<u8>);

/// The sample game is here in every kind of file.
fn samples() -> Vec<File> {
    let text = rawvf::text("RawVF_Version: Rev5\nStatus: won\n", WIN);
    let mut files = vec![("mbf", listed(0)), ("rawvf", text.into())];
    files.extend([43, 52].map(|version| ("avf", avf::file(version, WIN))));
    files.extend((0..=4).map(|version| ("evf", evf::file(version, evf::CLEAN_WIN, WIN))));
    files.extend([rmv::V1, rmv::V2].map(|rmv| ("rmv", rmv.file())));
    files.extend(mvf::RELEASES.map(|release| ("mvf", mvf::keyed(release, 7, WIN))));
    files.extend([75, 76, 96].map(|version| ("mvf", mvf::early(version, WIN))));
    files.push(("evfs", evfs::set(&evfs::games(), 32)));
    let game = won(&rmv::V2.file());
    files.extend(["evf", "rawvf"].map(|extension| (extension, write(&game, extension).unwrap())));
    files
}

/// These files hold random games, as we write them.
fn written() -> impl Iterator<Item = File> {
    (0..8).flat_map(|seed| {
        let game = random(seed, Board::new(5, 4, 4).unwrap(), seed % 2 == 0);
        ["evf", "rawvf", "mbf"].map(|extension| (extension, write(&game, extension).unwrap()))
    })
}

static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let texts = [pasted::LINK, pasted::HEX].map(|text| ("txt", text.into()));
    samples().into_iter().chain(written()).chain(texts).collect()
});

#[test]
fn the_extension_does_not_matter() {
    for (own, file) in FILES.iter() {
        let replay = read(file, Some(own), "").unwrap();
        for extension in EXTENSIONS.iter().chain(&["AVF", "txt", ""]) {
            assert_eq!(
                read(file, Some(extension), "").as_ref(),
                Ok(&replay),
                "{own} as {extension}"
            );
        }
    }
}

#[test]
fn a_cut_is_reported_unless_it_takes_nothing_of_the_game() {
    for (index, (extension, file)) in samples().into_iter().enumerate() {
        let whole = read(&file, None, "");
        // Before its first key is whole, a text could be any text.
        let least = if extension == "rawvf" { file.iter().position(|&b| b == b':') } else { None };
        for length in least.unwrap_or(0) + 1..file.len() {
            let result = read(&file[..length], Some(extension), "");
            // An early MVF that ends after its mines is an MBF, byte for byte.
            let is_whole = result == whole || file[..length] == listed(0);
            let name = format!("{length} bytes of {extension} {index}");
            assert!(is_whole || result == Err(ReadError::CutOff), "{name}: {result:?}");
        }
    }
}

#[test]
fn empty_foreign_and_huge_files_are_told_apart() {
    let foreign: [&[u8]; 7] = [
        b"..X.\n\n....\n\nX...\n",
        b"\xFF\xFED\0e\0a\0r\0 \0A\0n\0n\0,\0\n\0",
        b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0",
        b"PK\x03\x04\x14\0\0\0\x08\0\x21\x43\x65\x87\xA9\xCB\xED\x0F",
        b"<!DOCTYPE html>\n<title>404: Not Found</title>\n",
        b"%PDF-1.7\n%\xE2\xE3\xCF\xD3\n1 0 obj\n",
        b"Dear Ann,\nmy replay is attached.\n",
    ];
    let position = b"\xFF\xFE.\0.\0.\0.\0.\0\n\x001\x002\x001\0.\0.\0\n\0";
    assert_eq!(read(position, Some("mbf"), ""), Err(ReadError::IsPosition));
    let huge = vec![0; MAX_BYTES + 1];
    for extension in EXTENSIONS.iter().copied().map(Some).chain([None]) {
        assert_eq!(read(&[], extension, ""), Err(ReadError::Empty));
        assert_eq!(read(&huge, extension, ""), Err(ReadError::Beyond(Limit::Bytes)));
        let error =
            if extension == Some("mvr") { ReadError::MinesweeperX } else { ReadError::Foreign };
        for file in foreign {
            let start = file.escape_ascii();
            assert_eq!(read(file, extension, ""), Err(error.clone()), "{start} as {extension:?}");
        }
    }
}

fn byte() -> impl Strategy<Value = u8> {
    prop_oneof![any::<u8>(), 0..=12_u8, Just(255), b'0'..=b'9']
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_file_is_refused_or_sound(
        which: Index,
        edits in prop::collection::vec((any::<Index>(), 0..5_u8, byte()), 1..4),
    ) {
        let (extension, mut file) = which.get(&FILES).clone();
        for (place, edit, byte) in edits {
            let at = place.index(file.len());
            match edit {
                0 => file.insert(at, byte),
                1 => drop(file.remove(at)),
                2 => file[at] ^= 1 << (byte % 8),
                _ => file[at] = byte,
            }
        }
        probe(&file, extension);
    }

    #[test]
    fn a_cut_file_is_refused_or_sound(which: Index, place: Index) {
        let (extension, file) = which.get(&FILES);
        probe(&file[..place.index(file.len())], extension);
    }
}
