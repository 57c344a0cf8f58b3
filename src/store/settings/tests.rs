use std::fs;

use engine::analysis::PlayerId;
use tempfile::TempDir;

use super::*;
use crate::store::Notice;

const ANN: PlayerId = PlayerId(1);
const BO: PlayerId = PlayerId(2);

/// A folder with a `settings.json` that somebody typed.
struct Typed(TempDir);

impl Typed {
    fn new(text: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.file(), text).unwrap();
        folder
    }

    fn file(&self) -> std::path::PathBuf {
        self.0.path().join(AllSettings::FILE)
    }

    fn load(&self) -> (Option<AllSettings>, Vec<Notice>) {
        let mut notices = Vec::new();
        (AllSettings::load(self.0.path(), &[ANN, BO], &mut notices), notices)
    }

    /// Changes a player's options in a window that has `all`, and saves them.
    fn change(&self, all: &mut AllSettings, player: PlayerId, change: impl FnOnce(&mut Settings)) {
        let (before, mut settings) = (all.clone(), all.of(player));
        change(&mut settings);
        all.set(player, settings);
        all.save(&before, self.0.path(), &mut Vec::new()).unwrap();
    }
}

#[test]
fn an_edited_file_is_read_and_its_unknown_options_survive() {
    let folder = Typed::new(b"\xEF\xBB\xBF{\r\n\"board\": \"Expert\", \"later\": [1]}\r\n");
    let mut all = folder.load().0.unwrap();
    assert_eq!((all.of(ANN).board, all.of(ANN).win_dialog), (Board::EXPERT, true));
    folder.change(&mut all, ANN, |settings| settings.tick = true);
    let written: serde_json::Value = fs::read_to_string(folder.file()).unwrap().parse().unwrap();
    assert_eq!(written["later"][0], 1);
}

#[test]
fn two_windows_keep_each_others_changes() {
    let folder = Typed(tempfile::tempdir().unwrap());
    folder.change(&mut AllSettings::default(), ANN, |settings| settings.volume = 25);
    folder.change(&mut AllSettings::default(), ANN, |settings| settings.mute = true);
    assert_eq!(
        folder.load().0.unwrap().of(ANN),
        Settings { volume: 25, mute: true, ..Settings::default() }
    );
}

#[test]
fn a_file_that_is_no_json_object_is_set_aside_whole() {
    let texts: [&[u8]; 4] = [b"", b"{\"skin\": \"da", b"\xFF\x00", b"[]"];
    for text in texts {
        let folder = Typed::new(text);
        let (None, notices) = folder.load() else { panic!("{text:?}") };
        let [Notice::SetAside { kept, .. }] = &notices[..] else { panic!("{notices:?}") };
        fs::write(folder.file(), "again").unwrap();
        assert!(matches!(folder.load().1[..], [Notice::SetAside { .. }]));
        assert_eq!(fs::read(kept).unwrap(), text);
        assert_eq!(folder.load(), (None, vec![]));
    }
}

#[test]
fn a_bad_value_falls_back_alone_and_is_named_once() {
    let values = [
        r#""board": "9x9/81""#,
        r#""zoom": 1000000000"#,
        r#""volume": 150"#,
        r#""guesses": "Strict""#,
        r#""marks": "yes""#,
        r#""skin": {"a":1}"#,
    ];
    let own = Settings { tick: true, ..Settings::default() };
    for bad in values {
        let (with, without) = (format!(r#""tick": true, {bad}"#), r#""tick": true"#);
        for (top, other) in [(&*with, without), (without, &with)] {
            let folder = Typed::new(format!(
                r#"{{"player": "{ANN}", {top}, "players": {{"{BO}": {{{other}}}}}}}"#
            ));
            let (Some(all), notices) = folder.load() else { panic!("{bad}") };
            assert_eq!([all.of(ANN), all.of(BO)], [own.clone(), own.clone()], "{bad}");
            assert_eq!(notices, [Notice::BadSettings { file: folder.file(), values: bad.into() }]);
            all.save(&all, folder.0.path(), &mut Vec::new()).unwrap();
            assert_eq!(folder.load().1, []);
        }
    }
    let (all, notices) = Typed::new(r#"{"keys": {"do Flag": ["G"], "do Hint": 7}}"#).load();
    assert_eq!((all.unwrap().of(ANN).keys.len(), notices.len()), (1, 1));
}

#[test]
fn a_newer_file_is_reported_and_stays() {
    let text = "{\"version\": 2, \"skin\": 7}";
    let folder = Typed::new(text);
    assert_eq!(folder.load(), (None, vec![Notice::Newer { file: folder.file() }]));
    folder.change(&mut AllSettings::default(), ANN, |settings| settings.tick = true);
    assert_eq!(fs::read_to_string(folder.file()).unwrap(), text);
}

#[test]
fn each_player_has_options_of_their_own_from_any_window() {
    let folder =
        Typed::new(r#"{"player": "1", "skin": "blue", "language": "zh_CN", "volume": 25}"#);
    let (mut first, mut second) = (folder.load().0.unwrap(), folder.load().0.unwrap());
    folder.change(&mut first, ANN, |_| ());
    folder.change(&mut second, BO, |_| ());
    folder.change(&mut first, ANN, |all| (all.skin, all.volume) = ("dark".into(), 50));
    folder.change(&mut second, BO, |all| all.board = Board::EXPERT);

    let stored = folder.load().0.unwrap();
    assert_eq!(stored.last_player, Some(BO));
    for (player, skin, board) in [
        (BO, "blue", Board::EXPERT),
        (PlayerId(3), "classic", Board::BEGINNER),
        (ANN, "dark", Board::BEGINNER),
    ] {
        let settings = stored.of(player);
        assert_eq!((&*settings.skin, settings.board), (skin, board));
        assert_eq!((&*settings.language, settings.volume), ("zh_CN", 50));
    }
}
