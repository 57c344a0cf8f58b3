//! Folders that releases wrote. They are never made again, and every release must open them whole.

use super::*;
use crate::analysis::{Outcome, Pattern, Puzzle, Summary, Verdict};
use crate::rules::Square;

#[test]
fn a_folder_of_format_1_opens_whole() {
    let folder = copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"));
    let mut notices = Vec::new();
    let ledger = read_ledger(folder.path(), &mut notices).unwrap();
    let brief =
        |game: &Summary| (game.result, game.practice, game.time_ms, game.paused, game.chord_aid);
    let found: Vec<(&str, Vec<_>)> = ledger
        .histories()
        .map(|(player, games)| (player.name.as_str(), games.iter().map(brief).collect()))
        .collect();
    use Outcome::*;
    let ann = vec![
        (Won, false, 1500, false, false),
        (Won, true, 700, false, false),
        (Lost, false, 300, false, false),
        (Abandoned, false, 4000, false, false),
        (Helped, false, 900, false, false),
    ];
    assert_eq!(
        found,
        [
            ("Ann", ann),
            ("Coach", vec![(Lost, false, 2063, false, false)]),
            ("扫雷", vec![(Won, false, 2500, true, true)])
        ]
    );

    let mut vault = vault::Vault::visit(folder.path(), &mut notices).unwrap().unwrap();
    for (player, games) in ledger.histories() {
        for game in games {
            let path = games::replay_path(&vault.home(player.id), game.id);
            let replay: StoredGame = vault.read(&path, seal::Kind::Game).unwrap();
            assert_eq!(replay.summary(), Some(Summary { verdict: None, missed: None, ..*game }));
        }
    }
    drop(vault);

    let coached = &ledger.players()[1];
    let loss = ledger.history(coached.id)[0];
    assert_eq!((loss.verdict, loss.missed), (Some(Verdict::Mistake), Some(Pattern::Single)));
    let track = read_own_replay(folder.path(), coached, loss.id, &mut notices).unwrap().track;
    assert_eq!(track.samples.last().map(|at| (at.x / 16, at.y / 16)), Some((1, 1)));
    let deck = read_deck(folder.path(), coached.id, &mut notices);
    let own = deck.own().next().unwrap();
    assert_eq!((deck.progress("full").streak, deck.progress(own).misses), (1, 1));
    assert_eq!(
        Puzzle::of(&deck.position(own).unwrap().0, 0).unwrap().proof.mines,
        [Cell::new(1, 1)]
    );
    assert_eq!(notices, []);

    let settings = Opened::new(folder.path().into()).settings;
    assert_eq!(
        (settings.skin, settings.marks, settings.player),
        (Skin::Blue, true, Some(ledger.players()[2].id))
    );
    let saved = Window::open(folder.path(), "扫雷").saved.unwrap();
    let game = Game::from_record(&saved.record);
    let top_left = [0, 1].map(|x| game.square(Cell::new(x, 0)));
    assert_eq!(
        (game.board(), saved.time_ms, top_left),
        (Board::EXPERT, 12_345, [Square::Flag, Square::Question])
    );
}
