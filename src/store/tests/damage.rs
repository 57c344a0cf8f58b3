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
            let file = folder.path().join(relative);
            let case = format!("{relative:?} as {:?}", String::from_utf8_lossy(&harmed));
            fs::write(&file, &harmed).unwrap();

            let mut window = Window::open(folder.path(), "Ann-Marie");
            let expected = Some(unfinished(5)).filter(|_| !file.ends_with("save"));
            assert_eq!(window.saved, expected, "{case}");
            window.finish(5);
            assert!(window.is_written(), "{case}");
            let told = window.notices[0].to_string();
            assert!(
                told.contains(file.to_str().unwrap()) && told.contains("damaged"),
                "{case}: {told}"
            );
            let is_kept = |(path, bytes): &(PathBuf, Vec<u8>)| {
                path.to_str().unwrap().starts_with(file.to_str().unwrap())
                    && bytes.starts_with(&harmed)
            };
            assert!(contents(folder.path()).iter().any(is_kept), "{case}");

            let is_whole = |n: &u64| {
                let record = (*n as usize - 1) * (line + 1)..*n as usize * (line + 1) - 1;
                !file.ends_with("history") || harmed.get(record.clone()) == bytes.get(record)
            };
            assert_eq!(
                recorded(folder.path()).0,
                (1..=4).filter(is_whole).chain([5]).collect::<Vec<_>>(),
                "{case}"
            );

            drop(window);
            let mut again = Window::open(folder.path(), "Ann-Marie");
            assert!(again.is_written() && again.notices.is_empty(), "{case}: {:?}", again.notices);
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
            recorded(folder.path()),
            (vec![1, 2, 3, 4], vec![Notice::Restored { file: file.clone() }])
        );
        assert_eq!(fs::read(file).unwrap(), key);
    }
}

#[test]
fn with_both_keys_gone_nothing_is_written_until_the_data_is_set_aside() {
    let (folder, home) = family();
    ["key", "key.bak"].iter().for_each(|file| fs::remove_file(folder.path().join(file)).unwrap());
    let (all, sealed) = (contents(folder.path()), fs::read(home.join("history")).unwrap());
    let mut window = Window::open(folder.path(), "Bo");
    window.finish(6);
    assert!(!window.is_written());
    assert_eq!(window.notices, [Notice::KeyLost { folder: folder.path().into() }]);
    assert_eq!(contents(folder.path()), all);

    window.keeper.start_afresh();
    assert!(window.is_written());
    assert_eq!(recorded(folder.path()), (vec![6], vec![]));
    assert!(contents(&folder.path().join("set-aside-1")).iter().any(|(_, bytes)| *bytes == sealed));
}

#[test]
fn with_both_profiles_gone_only_the_name_is_lost() {
    let (folder, home) = family();
    ["profile", "profile.bak"].iter().for_each(|file| fs::write(home.join(file), "?").unwrap());
    let (ids, notices) = recorded(folder.path());
    assert_eq!((ids, notices.len()), (vec![1, 2, 3, 4], 2));
}

#[test]
fn a_player_sealed_under_another_key_is_left_untouched() {
    let ((folder, home), (other, _)) = (family(), family());
    fs::copy(other.path().join("key"), folder.path().join("key")).unwrap();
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
        let newer = String::from_utf8(bytes).unwrap().replace("\"version\":1", "\"version\":2");
        fs::write(&file, &newer).unwrap();
        let mut window = Window::open(folder.path(), "Ann-Marie");
        window.save(6);
        window.finish(6);
        assert_eq!(window.is_written(), !file.ends_with("key"), "{file:?}");
        assert_eq!(window.notices, [Notice::Newer { file: file.clone() }]);
        assert_eq!(fs::read_to_string(&file).unwrap(), newer);
        assert!(file.ends_with("key") || recorded(folder.path()).0.contains(&6), "{file:?}");
    }
}

#[test]
fn newer_drills_stay_as_they_are_and_damaged_ones_are_set_aside() {
    let change = crate::analysis::DeckChange::Answered { card: "full".into(), right: true };
    for (bytes, tries) in [("{\"version\":9}", 0), ("rubbish", 1)] {
        let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
        let mut vault = vault::Vault::enter(folder.path(), &mut notices).unwrap();
        let (id, _) = vault.enrol(&Player::new("Ann".parse().unwrap())).unwrap();
        let file = vault.home(id).join("drills");
        std::fs::write(&file, bytes).unwrap();
        vault.change_deck(id, &change).unwrap();
        drop(vault);
        let kept =
            if let [Notice::SetAside { kept, .. }] = &notices[..] { kept.clone() } else { file };
        assert_eq!((std::fs::read_to_string(kept).unwrap().as_str(), notices.len()), (bytes, 1));
        assert_eq!(read_deck(folder.path(), id, &mut notices).progress("full").tries, tries);
    }
}
