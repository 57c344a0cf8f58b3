use super::*;

#[test]
fn damage_to_any_file_is_told_and_kept_and_loses_only_what_it_held() {
    let (original, _) = family();
    let mut dice = Dice::seeded(9, 0);
    for (path, bytes) in
        contents(original.path()).into_iter().filter(|(_, bytes)| !bytes.is_empty())
    {
        let relative = path.strip_prefix(original.path()).unwrap();
        let line = bytes.iter().position(|&byte| byte == b'\n').unwrap();
        let mut harms =
            vec![Vec::new(), bytes[..bytes.len() / 2].to_vec(), bytes[..bytes.len() - 9].to_vec()];
        // The version's digit, a line break, and anywhere.
        for (at, bit) in [(11, 1), (line, 0), (dice.below(bytes.len()), dice.below(8))] {
            harms.push(bytes.clone());
            harms.last_mut().unwrap()[at] ^= 1 << bit;
        }
        for harmed in harms {
            let folder = copy_of(original.path());
            let file: PathBuf = folder.path().join(relative).components().collect();
            let case = format!("{relative:?} as {:?}", String::from_utf8_lossy(&harmed));
            fs::write(&file, &harmed).unwrap();

            let (before, (ids, told)) = (contents(folder.path()), recorded(folder.path()));
            assert_eq!((ids, contents(folder.path())), (vec![1, 2, 3, 4], before), "{case}");
            assert_eq!(told, [Notice::Damaged { file: file.clone() }], "{case}");

            let mut window = Window::open(folder.path(), "Ann-Marie");
            let expected = Some(unfinished(5)).filter(|_| !file.ends_with("save"));
            assert_eq!(window.saved, expected, "{case}");
            assert!(window.finish(5), "{case}");
            let told = window.notices()[0].to_string();
            assert!(
                told.contains(file.to_str().unwrap()) && told.contains("damaged"),
                "{case}: {told}"
            );
            let is_kept = |(path, bytes): &(PathBuf, Vec<u8>)| {
                path.to_str().unwrap().starts_with(file.to_str().unwrap())
                    && bytes.starts_with(&harmed)
            };
            assert!(contents(folder.path()).iter().any(is_kept), "{case}");

            assert_eq!(recorded(folder.path()).0, [1, 2, 3, 4, 5], "{case}");

            drop(window);
            assert_eq!(Window::open(folder.path(), "Ann-Marie").notices(), [], "{case}");
        }
    }
}

#[test]
fn a_missing_key_is_restored_from_its_copy() {
    for file in ["key", "key.bak"] {
        let (folder, _) = family();
        let file = folder.path().join(file);
        let key = fs::read(&file).unwrap();
        fs::remove_file(&file).unwrap();
        assert_eq!(
            Window::open(folder.path(), "Bo").notices(),
            [Notice::Restored { file: file.clone() }]
        );
        assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4], vec![]));
        assert_eq!(fs::read(file).unwrap(), key);
    }
}

#[test]
fn with_the_key_and_its_copy_gone_the_spare_opens_everything() {
    let (folder, _) = family();
    let file = folder.path().join("key");
    ["key", "key.bak"].iter().for_each(|file| fs::remove_file(folder.path().join(file)).unwrap());
    assert_eq!(recorded(folder.path()).0, [1, 2, 3, 4]);
    assert_eq!(Window::open(folder.path(), "Bo").notices(), [Notice::Restored { file }]);
    assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4], vec![]));
}

#[test]
fn a_folder_copied_over_another_opens_both_sets_of_players() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/played-2/data");
    let namesakes = tempfile::tempdir().unwrap();
    assert!(Window::open(namesakes.path(), "ann-marie").finish(9));
    for (other, names, games) in [
        (namesakes.path(), &["ann-marie", "ann-marie (2)"][..], 5),
        (&released, &["ann", "ann-marie", "bo"], 6),
    ] {
        let (folder, _) = family();
        copy_into(other, folder.path());
        assert_eq!(Window::open(folder.path(), "Cy").notices(), []);
        let results = Results::read(folder.path(), &mut Vec::new()).unwrap();
        let found: Vec<_> = results.players().iter().map(|player| player.name.folded()).collect();
        assert_eq!(found, names);
        let (ids, notices) = recorded(folder.path());
        assert_eq!((ids.len(), notices), (games, vec![]));
    }
}

#[test]
fn with_every_key_gone_nothing_is_written_until_the_data_is_set_aside() {
    let (folder, home) = family();
    ["key", "key.bak"].iter().for_each(|file| fs::remove_file(folder.path().join(file)).unwrap());
    fs::remove_dir_all(folder.path().join("keys")).unwrap();
    let (all, sealed) = (contents(folder.path()), fs::read(home.join("history")).unwrap());
    let mut window = Window::open(folder.path(), "Bo");
    assert!(!window.finish(6));
    assert_eq!(window.notices(), [Notice::KeyLost { folder: folder.path().into() }]);
    assert_eq!(contents(folder.path()), all);

    window.writer.start_afresh();
    assert!(window.writer.flush());
    assert_eq!(recorded(folder.path()), (vec![6], vec![]));
    assert!(contents(&folder.path().join("set-aside-1")).iter().any(|(_, bytes)| *bytes == sealed));
}

#[test]
fn with_both_profiles_gone_only_the_name_is_lost_and_that_is_told() {
    for (is_deleted, told) in [(false, 3), (true, 1)] {
        let (folder, home) = family();
        for file in ["profile", "profile.bak"].map(|file| home.join(file)) {
            if is_deleted { fs::remove_file(file) } else { fs::write(file, "?") }.unwrap();
        }
        let (ids, notices) = recorded(folder.path());
        assert_eq!((ids, notices.len()), (vec![1, 2, 3, 4], told));
        let window = Window::open(folder.path(), "Bo");
        assert_eq!((window.notices().len(), window.notices().last()), (told, notices.last()));
        assert!(matches!(notices.last(), Some(Notice::NameLost { .. })));
        assert_eq!(recorded(folder.path()), (vec![1, 2, 3, 4], vec![]));
    }
}

#[test]
fn a_player_sealed_under_another_key_is_left_untouched() {
    let ((folder, home), (other, _)) = (family(), family());
    fs::copy(other.path().join("key"), folder.path().join("key")).unwrap();
    fs::remove_dir_all(folder.path().join("keys")).unwrap();
    let before = contents(folder.path());
    assert_eq!(recorded(folder.path()), (vec![], vec![Notice::Foreign { folder: home }]));
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_file_from_a_newer_version_is_told_of_and_left_untouched() {
    let (original, _) = family();
    for (path, bytes) in
        contents(original.path()).into_iter().filter(|(_, bytes)| !bytes.is_empty())
    {
        let folder = copy_of(original.path());
        let file = folder.path().join(path.strip_prefix(original.path()).unwrap());
        let newer = String::from_utf8(bytes).unwrap().replace("\"version\":", "\"version\":10");
        fs::write(&file, &newer).unwrap();
        let mut window = Window::open(folder.path(), "Ann-Marie");
        window.save(6);
        assert_eq!(window.finish(6), !file.ends_with("key"), "{file:?}");
        assert_eq!(window.notices(), [Notice::Newer { file: file.clone() }]);
        assert_eq!(fs::read_to_string(&file).unwrap(), newer);
        assert!(file.ends_with("key") || recorded(folder.path()).0.contains(&6), "{file:?}");
    }
}

#[test]
fn newer_drills_stay_as_they_are_and_damaged_ones_are_set_aside() {
    let change = engine::analysis::DeckChange::Answered { card: "full".into(), right: true };
    for (bytes, tries) in [("{\"version\":9}", 0), ("rubbish", 1)] {
        let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
        let mut open = folder::Folder::open_to_write(folder.path(), &mut notices).unwrap();
        let (id, _) =
            profiles::find_or_create(&mut open, &Player::named(PlayerId(1), name("Ann"))).unwrap();
        let (home, file) = (open.home(id), open.home(id).drills());
        std::fs::write(&file, bytes).unwrap();
        drills::change_deck(&mut open, &home, &change).unwrap();
        drop(open);
        let kept =
            if let [Notice::SetAside { kept, .. }] = &notices[..] { kept.clone() } else { file };
        assert_eq!((std::fs::read_to_string(kept).unwrap().as_str(), notices.len()), (bytes, 1));
        assert_eq!(read_deck(folder.path(), id, &mut notices).progress("full").tries, tries);
    }
}
