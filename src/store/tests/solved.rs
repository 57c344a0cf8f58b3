//! Games that earlier releases stored gain their solved 3BV from their replays.

use engine::analysis::{Metrics, Origins, Summary};

use super::*;

/// Checks each game's solved 3BV against its replay, and returns how many boards were not cleared.
fn count_checked(folder: &Path) -> usize {
    let (mut notices, mut count) = (Vec::new(), 0);
    let results = Results::read(folder, &mut notices).unwrap();
    for player in results.players() {
        let games = results.games_by_anyone(player.id, Origins::Both);
        for game in games.iter().filter(|game| !game.is_cleared()) {
            let replay = read_own_replay(folder, player, game.id, &mut notices).unwrap();
            assert_eq!(game.bbbv_solved(), Some(Metrics::of(&replay).bbbv_solved));
            count += 1;
        }
    }
    assert_eq!(notices, []);
    count
}

#[test]
fn played_and_imported_losses_of_earlier_releases_gain_it_and_only_a_window_writes() {
    for fixture in ["format-1", "played-2/data", "studied-2"] {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let folder = copy_of(&fixtures.join(fixture));
        let stored = || {
            let files = contents(&folder.path().join("players")).into_iter();
            files.collect::<std::collections::BTreeSet<_>>()
        };
        let start = || Reader::new(folder.path().into()).read(&mut Vec::new()).unwrap();
        let before = stored();
        assert!(count_checked(folder.path()) > 0 && stored() == before, "{fixture}");

        start();
        let after = stored();
        assert!(count_checked(folder.path()) > 0 && after != before, "{fixture}");
        start();
        assert!(stored() == after, "{fixture}");
    }
}

#[test]
fn it_is_read_from_a_replay_once_and_again_after_damage_and_goes_with_a_reset() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path(), "Ann");
    let (player, game) = (window.player.id, ended(1).summary().unwrap());
    assert!(game.solved.is_some() && window.change(Change::Create));
    assert!(window.change(Change::FinishSaved(ended(1), Summary { solved: None, ..game })));
    let home = paths::PlayerFolder::of(folder.path(), player);
    let start = || {
        let mut found = Reader::new(folder.path().into()).read(&mut Vec::new()).unwrap();
        found.by_player.remove(0).games
    };
    assert_eq!(start(), [game]);
    fs::write(home.solved(), "rubbish").unwrap();
    assert_eq!(start(), [game]);
    fs::write(home.game(paths::Shelf::Replays, game.id), "rubbish").unwrap();
    assert_eq!(start(), [game]);

    assert!(window.change(Change::Reset(Origins::Played)) && !home.solved().exists());
}
