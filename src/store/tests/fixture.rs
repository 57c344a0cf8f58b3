//! Folders that releases wrote. They are never made again, and every release must open them whole.

use engine::analysis::{Digest, Origins, Outcome, Pattern, Puzzle, Summary, Verdict};
use engine::rules::{Day, Guesses, Square};

use super::*;

#[test]
fn a_folder_of_format_1_opens_whole() {
    let folder = copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"));
    let mut notices = Vec::new();
    let results = Results::read(folder.path(), &mut notices).unwrap();
    let brief =
        |game: &Summary| (game.result, game.practice, game.time_ms, game.paused, game.chord_aid);
    let found: Vec<(&str, Vec<_>)> = results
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

    let mut open = folder::Folder::open_to_read(folder.path(), folder::Access::Read, &mut notices)
        .unwrap()
        .unwrap();
    for (player, games) in results.histories() {
        for game in games {
            let path = open.home(player.id).game(paths::Shelf::Replays, game.id);
            let replay: StoredGame = open.read(&path, seal::RecordKind::Game).unwrap();
            assert_eq!(replay.summary(), Some(Summary { verdict: None, missed: None, ..*game }));
        }
    }
    drop(open);

    let coached = &results.players()[1];
    let loss = results.history(coached.id)[0];
    assert_eq!((loss.verdict, loss.missed), (Some(Verdict::Mistake), Some(Pattern::Single)));
    let track = read_own_replay(folder.path(), coached, loss.id, &mut notices).unwrap().track;
    assert_eq!(track.samples.last().map(|at| (at.x / 16, at.y / 16)), Some((1, 1)));
    let deck = read_deck(folder.path(), coached.id, &mut notices);
    let own = deck.own().next().unwrap();
    assert_eq!((deck.progress("full").streak, deck.progress(own).misses), (1, 1));
    assert_eq!(
        Puzzle::of(&deck.position(own).unwrap().0, 0).unwrap().proof().unwrap().mines,
        [Cell::new(1, 1)]
    );
    assert_eq!(notices, []);

    let (mut writer, players) = Writer::open(folder.path().into());
    assert_eq!(writer.last_player(), Some(results.players()[2].id));
    for player in &players {
        let settings = writer.open_player(player).settings;
        assert_eq!((settings.skin.as_str(), settings.marks), ("blue", true));
    }
    drop(writer);
    let saved = Window::open(folder.path(), "扫雷").saved.unwrap();
    let game = Game::from_record(&saved.record);
    let top_left = [0, 1].map(|x| game.square(Cell::new(x, 0)));
    assert_eq!(
        (game.board(), saved.time_ms, top_left),
        (Board::EXPERT, 12_345, [Square::Flag, Square::Question])
    );
}

#[test]
fn a_folder_of_format_2_has_its_saved_game_and_each_players_options() {
    let folder =
        copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/played-2/data"));
    let saved = Window::open(folder.path(), "Bo").saved.unwrap();
    assert_eq!(saved.record.rules.guesses, Guesses::Strict);
    assert_eq!(Game::from_record(&saved.record).square(Cell::new(0, 0)), Square::Flag);

    let (mut writer, players) = Writer::open(folder.path().into());
    let mut settings_of = |wanted| {
        writer
            .open_player(players.iter().find(|player| player.name == name(wanted)).unwrap())
            .settings
    };
    let (last, settings) = (settings_of("Bo"), settings_of("Ann"));
    assert_eq!((last.auto_flags, last.position), (true, Some((615, 310))));
    assert_eq!(
        (settings.auto_flags, settings.dim_numbers, &*settings.skin),
        (false, true, "modern")
    );
    assert_eq!(settings.keys["do Flag"], ["G"]);
}

#[test]
fn a_folder_of_format_2_has_its_imported_game_its_digest_and_its_rating() {
    let folder = copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/studied-2"));
    let mut notices = Vec::new();
    let results = Results::read(folder.path(), &mut notices).unwrap();
    let ann = &results.players()[0];
    let [game] = &results.games_by_anyone(ann.id, Origins::Imported)[..] else { panic!() };
    let label = results.label(ann.id, game.id).unwrap();
    assert_eq!((label.recorded_by.as_deref(), label.is_own), (Some("B"), false));
    assert_eq!((game.ended, label.program.as_deref()), (1_562_000_000_000, Some("Vienna 4")));

    let replay = read_own_replay(folder.path(), ann, game.id, &mut notices).unwrap();
    assert_eq!(replay.track.at(500).map(|it| it.0), Some((1.25, 1.0625)));
    // Its digest names no lesson, so the game is looked at again, with the same verdict.
    assert_eq!(read_digests(folder.path(), ann.id), []);
    keep_digests(folder.path(), ann.id, &[Digest::of(game.id, &replay.record)]).unwrap();
    let [digest] = &read_digests(folder.path(), ann.id)[..] else { panic!() };
    assert_eq!(digest.verdict, Some(Verdict::Mistake));
    // Its id is what tells a game that is offered again.
    assert_eq!(archive::Imported::new(replay, ann.id, 0).id(), game.id);
    let deck = read_deck(folder.path(), ann.id, &mut notices);
    assert!(deck.rating() == 761 && deck.position("missed1").is_some() && notices.is_empty());
}

#[test]
fn a_folder_of_format_3_has_its_saved_daily_game_and_what_was_seen() {
    let folder =
        copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/played-3/data"));
    let window = Window::open(folder.path(), "Ann");
    assert_eq!(window.notices(), []);
    let saved = window.saved.unwrap();
    assert_eq!(saved.record.daily, Some(Day::constant(2026, 12, 31)));
    let seen = SeenLog::new(folder.path(), window.player.id).read_new().unwrap();
    assert!(matches!(seen[..], [Seen::Played { game, .. }] if game == saved.id), "{seen:?}");
}
