//! A history that is rebuilt from the replays, and dates that cannot be trusted.

use engine::analysis::Summary;

use super::*;

fn games(folder: &Path) -> Vec<Summary> {
    let results = Results::read(folder, &mut Vec::new()).unwrap();
    results.histories().flat_map(|(_, games)| games.to_vec()).collect()
}

#[test]
fn a_history_that_is_gone_is_rebuilt_with_its_verdicts() {
    let (folder, home) = family();
    let mut game = Game::from_record(&ended(5).record);
    let mine = game.size().cells().find(|&cell| game.layout().unwrap().is_mine(cell));
    game.apply(Entry { ms: 9, action: Action::Open(mine) });
    let loss = StoredGame { record: game.record().clone(), ..ended(5) };
    Window::open(folder.path(), "Ann-Marie")
        .change(Change::FinishSaved(loss.clone(), loss.judged().unwrap()));
    let (before, file) = (games(folder.path()), home.join("history"));
    assert!(before[4].verdict.is_some());

    fs::remove_file(&file).unwrap();
    assert_eq!(
        Window::open(folder.path(), "Ann-Marie").notices(),
        [Notice::Rebuilt { file, games: 5 }]
    );
    fs::remove_dir_all(home.join("replays")).unwrap();
    assert_eq!((games(folder.path()), recorded(folder.path()).1), (before, vec![]));
}

#[test]
fn games_without_a_line_or_a_replay_are_told_of_once() {
    let (folder, home) = family();
    let (mut window, file) = (Window::open(folder.path(), "Ann-Marie"), home.join("history"));
    fs::write(&file, "").unwrap();
    fs::remove_file(home.join("replays/0000000000000002")).unwrap();
    window.finish(5);
    let told = [Notice::Rebuilt { file: file.clone(), games: 3 }, Notice::CutShort { file }];
    assert_eq!(Window::open(folder.path(), "Ann-Marie").notices(), told);
    assert_eq!(recorded(folder.path()), (vec![1, 3, 4, 5], vec![]));
}

#[test]
fn a_reset_is_no_damage() {
    let (folder, _) = family();
    assert!(
        Window::open(folder.path(), "Ann-Marie")
            .change(Change::Reset(engine::analysis::Origins::Played))
    );
    assert_eq!(recorded(folder.path()), (vec![], vec![]));
}

#[test]
fn wrong_dates_change_no_other_date_and_no_order() {
    let (folder, home) = family();
    let mut window = Window::open(folder.path(), "Ann-Marie");
    for (id, date) in [(5, i64::MAX), (6, 6), (7, -1), (8, 8)] {
        let game = StoredGame { ended: Some(date), ..ended(id) };
        window.change(Change::FinishSaved(game.clone(), game.summary().unwrap()));
    }
    let lines = fs::read_to_string(home.join("history")).unwrap();
    fs::write(home.join("history"), &lines[..lines.len() - 9]).unwrap();
    let dates: Vec<i64> = games(folder.path()).iter().map(|game| game.ended).collect();
    assert_eq!(dates, [1, 2, 3, 4, i64::MAX, 6, -1, 8]);
    assert_eq!(local_time(i64::MAX, "%Y"), "9999");
}

#[test]
fn the_trash_keeps_a_deletion_for_thirty_days_and_no_longer() {
    let (folder, _) = family();
    Window::open(folder.path(), "Ann-Marie")
        .change(Change::Reset(engine::analysis::Origins::Played));
    let left_after = |days: i64| {
        let mut notices = Vec::new();
        let open = folder::Folder::open_to_write(folder.path(), &mut notices).unwrap();
        backup::trash::empty(&open, dates::now() + days * 24 * 60 * 60 * 1000);
        drop(open);
        list_deleted(folder.path(), &mut notices).len()
    };
    assert_eq!([29, 31].map(left_after), [1, 0]);
    assert_eq!(contents(&folder.path().join("trash")), []);
}

#[test]
fn a_name_of_format_2_is_confirmed_unless_surefoot_offered_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut notices = Vec::new();
    let mut open = folder::Folder::open_to_write(folder.path(), &mut notices).unwrap();
    for (id, name, is_confirmed) in
        [(1, name("Typed By Hand"), true), (2, Name::of_person(), false)]
    {
        let home = open.home(PlayerId(id));
        fs::create_dir_all(&home.0).unwrap();
        let old =
            serde_json::json!({"name": name, "resets": 0, "history_bytes": 0, "damaged_lines": 0});
        open.write(&home.profile(), seal::RecordKind::Profile, &old).unwrap();
        assert_eq!(
            profiles::read(&mut open, PlayerId(id)).unwrap().is_name_confirmed,
            Some(is_confirmed)
        );
    }
}
