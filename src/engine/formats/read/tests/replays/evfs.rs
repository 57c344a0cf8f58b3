use super::evf::{CLEAN_WIN, file};
use crate::corpus;
use crate::formats::read::tests::sample::*;
use crate::formats::{ReadError, count_in_set, read, read_all};

/// Builds a set as ms_toollib writes it.
pub fn set(games: &[Vec<u8>], checksum: usize) -> Vec<u8> {
    let mut set = ms_toollib::Evfs::new();
    for (n, game) in games.iter().enumerate() {
        set.push(game.clone(), &format!("局_{n}"), vec![7; checksum]);
    }
    set.generate_evfs_v0_raw_data();
    set.raw_data
}

pub fn games() -> Vec<Vec<u8>> {
    vec![file(4, CLEAN_WIN, WIN), file(4, 0, &loss()), file(3, 0, &WIN[..5])]
}

fn all(file: &[u8]) -> Vec<Result<crate::analysis::Replay, ReadError>> {
    read_all(file, None, "").collect()
}

#[test]
fn a_set_gives_its_games_in_order() {
    let alone: Vec<_> = games().iter().map(|game| Ok(read(game, None, "").unwrap())).collect();
    for checksum in [0, 32, 300] {
        let set = set(&games(), checksum);
        assert_eq!((all(&set), count_in_set(&set)), (alone.clone(), Some(3)));
        assert_eq!(read(&set, Some("evf"), ""), alone[0]);
    }
}

#[test]
fn any_other_file_is_one_item() {
    for file in [file(0, CLEAN_WIN, WIN), listed(0), vec![], vec![0; 99], b"text".into()] {
        assert_eq!((all(&file), count_in_set(&file)), (vec![read(&file, None, "")], None));
    }
}

#[test]
fn a_damaged_game_hides_no_other() {
    let whole = all(&set(&games(), 32));
    for damaged in 0..3 {
        for length in [1, 5, 40] {
            let mut games = games();
            games[damaged].truncate(length);
            let mut found = all(&set(&games, 32));
            assert!(std::mem::replace(&mut found[damaged], whole[damaged].clone()).is_err());
            assert_eq!(found, whole);
        }
    }
}

#[test]
fn a_damaged_end_is_one_error() {
    let file = set(&games(), 32);
    let whole = all(&file);
    assert_eq!(all(&file[..file.len() - 1]), whole);
    assert_eq!(all(&file[..file.len() - 40]), [&whole[..2], &[Err(ReadError::CutOff)]].concat());
    let found = all(&[file, vec![0; 4096]].concat());
    assert!(found[..3] == whole && matches!(found[3..], [Err(ReadError::Inconsistent(_))]));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_games_are_the_same_in_a_set() {
    let names = ["beginner-01", "beginner-02", "custom-01", "expert-01"];
    let games =
        names.map(|n| std::fs::read(corpus::path(&format!("replays/evf-{n}.evf"))).unwrap());
    assert_eq!(all(&set(&games, 32)), games.map(|game| Ok(read(&game, None, "").unwrap())));
}
