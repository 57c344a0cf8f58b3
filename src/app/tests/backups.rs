//! Imported names, backups and the trash, as the window drives them.

use std::fs;
use std::path::PathBuf;

use engine::analysis::Summary;

use super::*;
use crate::store::{BackupCounts, BackupError, Claims, Namesakes, read_own_replay};

impl App {
    /// Imports a win for each name, and returns the cues.
    pub(super) fn import_wins(&mut self, names: &[&str]) -> Vec<Cue> {
        let folder = tempfile::tempdir().unwrap();
        for (n, name) in names.iter().enumerate() {
            let replay = format!(
                "Program: Vienna\nPlayer: {name}\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n\
                0.000 lc (8 8)\n0.000 lr (8 8)\n0.100 lc (40 24)\n{}.000 lr (40 24)\n",
                n + 1
            );
            fs::write(folder.path().join(format!("{n}.rawvf")), replay).unwrap();
        }
        self.send(ToTransfers::Import(vec![folder.path().into()]));
        self.think()
    }

    fn claim(&mut self, name: &str, is_own: bool) {
        let mut claims = Claims::default();
        claims.set(name, is_own);
        self.send(ToLibrary::Claim(claims));
    }

    /// The times of the imported games that count.
    fn own_imported(&self) -> Vec<u32> {
        let library = &self.parts().library;
        let mut times: Vec<_> =
            library.results().imported(library.player().id).iter().map(|it| it.time_ms).collect();
        times.sort();
        times
    }

    fn transfer(&mut self, command: ToTransfers) -> BackupCounts {
        self.send(command);
        assert!(!self.think().iter().any(|cue| matches!(cue, Cue::Notice(_))));
        let BackupState::Ended { result, .. } = &self.parts().transfers.backups().state else {
            panic!()
        };
        result.clone().unwrap()
    }

    pub(super) fn back_up(&mut self) -> PathBuf {
        let file = self.folder.path().join("backup.zip");
        self.transfer(ToTransfers::BackUp { file: file.clone(), may_replace: true });
        file
    }

    fn played(&self) -> Vec<Summary> {
        self.parts().library.history().to_vec()
    }

    fn another_computer() -> Self {
        let time = Time { now: Instant::now(), date: 500_000, day_of };
        let launch = Launch { board: "9x9/70".parse().ok(), ..Launch::default() };
        let mut app = Self::start(launch, Rc::new(tempfile::tempdir().unwrap()), time);
        app.load();
        app
    }
}

#[test]
fn only_games_under_the_players_names_count_and_each_name_is_asked_about_once() {
    let mut app = App::fresh();
    app.rename("Ann");
    assert!(app.import_wins(&["ANN", "Kamil", "ann_b", ""]).contains(&Cue::AskAboutNames));
    assert_eq!(app.own_imported(), [1000]);
    let mut app = app.restart();
    app.send(ToLibrary::Refresh);
    assert!(app.think().contains(&Cue::AskAboutNames));

    for (name, is_own) in [("Ann_B", true), ("Kamil", false), ("", false)] {
        app.claim(name, is_own);
    }
    app.rename("Anna");
    assert_eq!(app.own_imported(), [1000, 3000]);
    let mut app = app.restart();
    app.send(ToLibrary::Refresh);
    assert!(!app.think().contains(&Cue::AskAboutNames));
    assert_eq!(app.own_imported(), [1000, 3000]);
}

#[test]
fn a_new_computer_gets_the_player_with_their_games_options_names_and_saved_game() {
    for name in [Some("Ann"), None] {
        let mut app = App::fresh();
        if let Some(name) = name {
            app.rename(name);
        }
        app.configure(|settings| settings.skin = "blue".into());
        app.import_wins(&["ann_b", "Kamil"]);
        app.claim("ann_b", true);
        app.win_in(4000);
        app.send(ToTable::NewGame(None));
        app.left(4, 4);
        let file = app.back_up();

        let mut other = App::another_computer();
        let added = other.transfer(ToTransfers::Restore { file: file.clone(), namesakes: None });
        assert_eq!(added, BackupCounts { players: name.is_some().into(), played: 1, imported: 2 });
        for _ in 0..2 {
            assert_eq!((other.played(), other.own_imported()), (app.played(), vec![1000]));
            assert_eq!(other.parts().library.settings().skin, "blue");
            assert_eq!(other.parts().table.id(), app.parts().table.id());
            assert_eq!(
                other.transfer(ToTransfers::Restore { file: file.clone(), namesakes: None }),
                BackupCounts::default()
            );
            other = other.restart();
            other.load();
        }
    }
}

#[test]
fn two_computers_that_restore_each_others_backups_have_the_same_games_in_order() {
    let (mut first, mut second) = (App::fresh(), App::another_computer());
    for (app, pause) in [(&mut first, 900_000), (&mut second, 1000)] {
        app.import_wins(&["x", "y"]);
        app.win_in(1000);
        app.wait(pause);
        app.send(ToTable::NewGame(None));
        app.win_in(2000);
    }
    let files = [first.back_up(), second.back_up()];
    for (app, file) in [&mut second, &mut first].into_iter().zip(files) {
        assert_eq!(
            app.transfer(ToTransfers::Restore { file, namesakes: Some(Namesakes::SamePerson) }),
            BackupCounts { players: 0, played: 2, imported: 0 }
        );
    }
    assert!(
        first.played() == second.played() && first.played().is_sorted_by_key(|game| game.ended)
    );
    assert_eq!(first.played().len(), 4);
}

#[test]
fn two_who_are_called_player_are_joined_only_at_their_word() {
    let (mut here, mut there) = (App::fresh(), App::another_computer());
    here.win_in(1000);
    there.win_in(2000);
    let file = there.back_up();
    here.send(ToTransfers::Restore { file: file.clone(), namesakes: None });
    here.think();
    let refused =
        BackupState::Ended { task: BackupTask::Restore, result: Err(BackupError::Namesake) };
    assert_eq!(here.parts().transfers.backups().state, refused);
    let players = |app: &App| -> Vec<(String, usize)> {
        let all = app.parts().library.results().histories();
        all.map(|(player, games)| (player.name.to_string(), games.len())).collect()
    };
    assert_eq!(players(&here), [("Player".into(), 1)]);

    // The answer is needed only once.
    for namesakes in [Some(Namesakes::DifferentPeople), None] {
        here.transfer(ToTransfers::Restore { file: file.clone(), namesakes });
        assert_eq!(players(&here), [("Player".into(), 1), ("Player (2)".into(), 1)]);
        assert_eq!(here.played()[0].time_ms, 1000);
    }
    // On the way back, the backup itself shows that they are two.
    there.transfer(ToTransfers::Restore { file: here.back_up(), namesakes: None });
    assert_eq!(players(&there), [("Player".into(), 1), ("Player (2)".into(), 1)]);
    assert_eq!(there.played()[0].time_ms, 2000);
}

#[test]
fn a_saved_game_that_has_ended_since_does_not_come_back_with_a_backup() {
    let mut app = App::fresh();
    app.left(4, 4);
    let file = app.back_up();
    let mine = app.cells(true)[0];
    app.left(mine.x, mine.y);
    app.send(ToLibrary::ResetStatistics(app.parts().library.player().id, Origins::Played));
    app.send(ToTable::NewGame(None));
    app.think();
    app.transfer(ToTransfers::Restore { file, namesakes: None });
    assert_eq!(app.restart().game().status(), Status::Ready);
}

#[test]
fn what_was_reset_deleted_or_removed_can_be_brought_back() {
    let deletions: [fn(PlayerId) -> ToLibrary; 3] = [
        |player| ToLibrary::ResetStatistics(player, Origins::Played),
        |player| ToLibrary::ResetStatistics(player, Origins::Imported),
        ToLibrary::RemovePlayer,
    ];
    for (delete, went) in deletions.into_iter().zip([(1, 0), (0, 2), (1, 2)]) {
        let mut app = App::fresh();
        app.add_player("Bo");
        app.configure(|settings| settings.skin = "blue".into());
        app.import_wins(&["a", "b"]);
        app.claim("a", true);
        app.win_in(4000);
        let (player, played) = (app.parts().library.player().id, app.played());
        app.send(delete(player));
        let mut app = app.restart();
        app.load();
        assert_ne!((app.played(), app.own_imported()), (played.clone(), vec![1000]));

        app.send(ToTransfers::ListDeleted);
        app.think();
        let [deleted] = &app.parts().transfers.backups().deleted[..] else { panic!() };
        assert_eq!((deleted.played, deleted.imported), went);
        let added = app.transfer(ToTransfers::BringBack(deleted.clone()));
        app.send(ToLibrary::SwitchTo(player));
        app.think();
        assert_eq!(
            ((added.played, added.imported), app.played(), app.own_imported()),
            (went, played, vec![1000])
        );
        assert_eq!(app.parts().library.settings().skin, "blue");
        assert_eq!(app.parts().transfers.backups().deleted, []);
    }
}

#[test]
fn a_name_that_the_player_never_chose_claims_no_strangers_games() {
    let mut player = App::fresh().parts().library.player().clone();
    player.name = "Player".parse().unwrap();
    assert_eq!(player.owns("player"), None);
    player.is_name_confirmed = true;
    assert_eq!(player.owns("player"), Some(true));
}

#[test]
fn a_saved_game_that_was_won_on_one_computer_and_given_up_on_the_other_is_won_on_both() {
    let (mut first, mut second) = (App::fresh(), App::another_computer());
    first.left(4, 4);
    second.transfer(ToTransfers::Restore { file: first.back_up(), namesakes: None });
    second.send(ToTable::NewGame(None));
    second.send(ToTable::GiveUpReplaced);
    second.think();
    assert_eq!(second.results(), [(Outcome::Abandoned, false)]);
    first.wait(5000);
    for cell in first.cells(false) {
        first.left(cell.x, cell.y);
    }
    first.think();

    let files = [first.back_up(), second.back_up()];
    for ((app, file), played) in [&mut second, &mut first].into_iter().zip(files).zip([1, 0]) {
        assert_eq!(app.transfer(ToTransfers::Restore { file, namesakes: None }).played, played);
        assert_eq!(app.results(), [(Outcome::Won, false)]);
        let (player, id) = (app.parts().library.player(), app.played()[0].id);
        let replay = read_own_replay(app.folder.path(), player, id, &mut Vec::new()).unwrap();
        assert_eq!(Game::from_record(&replay.record).status(), Status::Won);
    }
}

#[test]
fn of_two_computers_first_tries_at_a_daily_board_the_later_becomes_practice() {
    let (mut first, mut second) = (App::fresh(), App::another_computer());
    for app in [&mut first, &mut second] {
        app.send(ToLibrary::PlayDaily { day: FIRST_DAY, board: Board::BEGINNER });
        app.think();
        for cell in app.game().awaited_start().into_iter().chain(app.cells(false)) {
            app.left(cell.x, cell.y);
        }
        app.think();
        assert_eq!(app.results(), [(Outcome::Won, false)]);
    }
    let files = [first.back_up(), second.back_up()];
    for (app, file) in [&mut second, &mut first].into_iter().zip(files) {
        app.transfer(ToTransfers::Restore { file, namesakes: Some(Namesakes::SamePerson) });
        assert_eq!(app.results(), [(Outcome::Won, false), (Outcome::Won, true)]);
    }
}
