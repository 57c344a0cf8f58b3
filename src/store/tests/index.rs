//! Whatever becomes of a long history or of its index, the games are those of the history.

use engine::analysis::{Handling, Origins, Outcome, Pattern, Style, Summary, Verdict};
use engine::rules::{Day, Guesses};

use super::*;
use crate::store::disk::folder::{Access, Folder};
use crate::store::disk::paths::PlayerFolder;
use crate::store::disk::seal::{Keyring, RecordKind};
use crate::store::history::index::{BLOCK, Index};
use crate::store::history::packed::Packed;
use crate::store::imports::archive::{Archive, Imported};

/// Two blocks and a part of a third.
const GAMES: u64 = 700;

/// Every value of every field comes up within a few games.
fn game(n: u64) -> Summary {
    use {Origin::*, Pattern::*, Verdict::*};
    fn nth<T: Copy>(n: u64, all: &[T]) -> T {
        all[n as usize % all.len()]
    }
    let board = nth(n, &["30x16/99", "255x255/65024", "1x9/0", "2x2/4"]);
    let patterns = [Single, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Pair, Chain, Count];
    let style = nth(n, &[Style::Flagged, Style::NoFlag]);
    Summary {
        id: GameId(u64::MAX - n),
        ended: nth(n, &[i64::MIN, -1, n as i64, i64::MAX]),
        board: Board::recorded(serde_json::Value::from(board)).unwrap(),
        deal: nth(n, &[Deal::Classic, Deal::Opening, Deal::NoGuess]),
        result: nth(n, &[Outcome::Won, Outcome::Helped, Outcome::Lost, Outcome::Abandoned]),
        origin: nth(n, &[Fresh, Seed, Daily, Retry, Origin::Position, File, Unknown]),
        practice: n & 1 > 0,
        time_ms: u32::MAX - n as u32,
        bbbv: n as u32,
        paused: n & 2 > 0,
        chord_aid: n & 4 > 0,
        assisted: n & 8 > 0,
        guesses: nth(n, &[Guesses::Classic, Guesses::Forgiving, Guesses::Strict]),
        daily: nth(n, &[None, Some(Day::MIN), Some(Day::MAX)]),
        filter: nth(n, &["", "3bv=130-140 efficiency=175", "3bv=1", "efficiency=700"]).parse().ok(),
        verdict: (n & 8 > 0)
            .then(|| nth(n, &[Mistake, WrongFlag, NeedlessGuess, PoorGuess, BadLuck])),
        missed: (n & 8 > 0).then(|| nth(n, &patterns)),
        handling: (n & 2 > 0).then_some(Handling { clicks: n as u32, style }),
        undated: n & 8 > 0,
        solved: (n & 4 > 0).then_some(n as u32),
    }
}

fn games(numbers: impl IntoIterator<Item = u64>) -> Vec<Summary> {
    numbers.into_iter().map(game).collect()
}

/// A folder in which Ann has a long history, which a window has read.
struct Long {
    folder: tempfile::TempDir,
    player: Player,
    home: PlayerFolder,
    key: Keyring,
}

impl Long {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut window = Window::open(folder.path(), "Ann");
        assert!(window.change(Change::Create));
        let key = key::read(folder.path(), false, &mut Vec::new()).unwrap().unwrap();
        let (home, player) = (PlayerFolder::of(folder.path(), window.player.id), window.player);
        let long = Self { folder, player, home, key };
        long.append(0..GAMES);
        assert_eq!(long.start(), (games(0..GAMES), vec![]));
        long
    }

    fn append(&self, numbers: impl IntoIterator<Item = u64>) {
        let sealed = lines::sealed(&self.key, RecordKind::Result, &games(numbers)).unwrap();
        lines::append(&self.home.history(), sealed).unwrap();
    }

    fn window(&self) -> Window {
        Window::open(self.folder.path(), "Ann")
    }

    /// What a window finds as it starts.
    fn start(&self) -> (Vec<Summary>, Vec<Notice>) {
        let (mut results, mut notices) = (Results::default(), Vec::new());
        results.merge(Reader::new(self.folder.path().into()).read(&mut notices).unwrap().into());
        (results.history(self.player.id).into(), notices)
    }

    /// What a command finds.
    fn command(&self) -> (Vec<Summary>, Vec<Notice>) {
        let (before, mut notices) = (contents(self.folder.path()), Vec::new());
        let results = Results::read(self.folder.path(), &mut notices).unwrap();
        assert!(contents(self.folder.path()) == before);
        (results.history(self.player.id).into(), notices)
    }

    fn index(&self) -> Vec<u8> {
        fs::read(self.home.index()).unwrap()
    }

    /// Both find these games and have nothing to say, and afterwards the index is whole and stays.
    #[track_caller]
    fn settles_on(&self, expected: Vec<Summary>) {
        let expected = (expected, vec![]);
        assert!(self.command() == expected && self.start() == expected);
        let (index, blocks) = (self.index(), lines::length(&self.home.history()) / BLOCK);
        assert_eq!(index.split_inclusive(|&byte| byte == b'\n').count() as u64, blocks);
        assert!(self.start() == expected && self.index() == index);
    }

    /// A window reads the history, and only after `meanwhile` comes to write the index.
    fn index_late(&self, meanwhile: impl FnOnce()) {
        let (mut index, mut notices) = (Index::<Summary>::new(self.home.clone(), true), Vec::new());
        let folder = Folder::open_to_read(self.folder.path(), Access::Mend, &mut notices);
        let mut folder = folder.unwrap().unwrap().unlocked();
        index.read(&self.key, (0, lines::length(&self.home.history()))).unwrap();
        meanwhile();
        index.keep(&mut folder, self.player.id, 0);
        assert_eq!(notices, []);
    }
}

#[test]
fn a_change_to_a_result_or_its_packing_needs_a_new_version_of_the_index() {
    let all: Vec<_> = (0..16).map(|n| Packed(game(n))).collect();
    let hash = twox_hash::XxHash3_64::oneshot(&postcard::to_allocvec(&all).unwrap());
    let version = |kind| Keyring::new(seal::Key::random()).seal_bytes(kind, &[])[11];
    assert_eq!(
        (version(RecordKind::Result), hash, version(RecordKind::Index)),
        (b'2', 17974651256080910275, b'4')
    );
    assert_eq!(version(RecordKind::Listed), b'2');
}

#[test]
fn the_games_of_a_block_that_is_unchanged_come_from_the_index() {
    let long = Long::new();
    let index = long.index();
    let first = index.split(|&byte| byte == b'\n').next().unwrap();
    let opened = long.key.open_bytes(RecordKind::Index, first).unwrap();
    let (hash, mut known): (u64, Vec<Packed>) = postcard::from_bytes(&opened).unwrap();
    known[0] = Packed(game(GAMES));
    let forged = postcard::to_allocvec(&(hash, known)).unwrap();
    fs::write(long.home.index(), long.key.seal_bytes(RecordKind::Index, &forged)).unwrap();
    assert!(long.command().0 == games([GAMES].into_iter().chain(1..GAMES)));
}

#[test]
fn a_short_history_has_no_index() {
    let (folder, home) = family();
    Window::open(folder.path(), "Ann-Marie");
    assert!(!PlayerFolder(home).index().exists());
}

#[test]
fn the_index_grows_only_by_whole_blocks_and_a_line_that_comes_twice_counts_once() {
    let long = Long::new();
    let before = long.index();
    long.append([GAMES, 3]);
    long.settles_on(games(0..=GAMES));
    assert!(long.index() == before);

    long.append(GAMES..GAMES + 400);
    long.settles_on(games(0..GAMES + 400));
    assert!(long.index().starts_with(&before) && long.index() != before);
}

#[test]
fn a_history_that_is_replaced_or_restored_is_believed_over_the_index() {
    let long = Long::new();
    let backup = fs::read(long.home.history()).unwrap();
    // The same length, beginning and end.
    let mut swapped: Vec<_> = backup.split_inclusive(|&byte| byte == b'\n').collect();
    let mut expected = games(0..GAMES);
    swapped.swap(400, 401);
    expected.swap(400, 401);
    fs::write(long.home.history(), swapped.concat()).unwrap();
    long.settles_on(expected);

    fs::remove_file(long.home.history()).unwrap();
    long.append(1000..2100);
    long.settles_on(games(1000..2100));

    fs::write(long.home.history(), backup).unwrap();
    long.settles_on(games(0..GAMES));
}

#[test]
fn harm_to_the_history_is_told_and_mended_just_as_without_an_index() {
    const MIDDLE: usize = BLOCK as usize * 3 / 2;
    let harms: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes[MIDDLE] ^= 1,
        |bytes| bytes.truncate(MIDDLE),
        |bytes| bytes[MIDDLE / 2..MIDDLE].fill(0),
        |bytes| bytes[11] = b'9',
    ];
    let long = Long::new();
    assert!(long.window().finish(1));
    let original = contents(&long.home.0);
    for harm in harms {
        let [with, without] = [true, false].map(|has_index| {
            for (path, _) in contents(&long.home.0) {
                fs::remove_file(path).unwrap();
            }
            for (path, mut bytes) in original.clone() {
                if path == long.home.history() {
                    harm(&mut bytes);
                }
                if has_index || path != long.home.index() {
                    fs::write(path, bytes).unwrap();
                }
            }
            [long.command(), long.start(), long.start(), long.command()]
        });
        assert!(with == without && !with[0].1.is_empty() && !with[1].1.is_empty());
    }
}

#[test]
fn half_a_line_at_the_end_of_a_block_is_no_damage() {
    let long = Long::new();
    let mut bytes = fs::read(long.home.history()).unwrap();
    bytes.truncate(BLOCK as usize + 1);
    let whole = bytes.iter().filter(|&&byte| byte == b'\n').count() as u64;
    fs::write(long.home.history(), bytes).unwrap();
    assert!(long.start() == (games(0..whole), vec![]));
    long.append([GAMES]);
    long.settles_on(games((0..whole).chain([GAMES])));
}

#[test]
fn an_index_that_is_missing_half_written_or_damaged_is_made_again_in_silence() {
    let long = Long::new();
    let index = long.index();
    let entries: Vec<_> = index.split_inclusive(|&byte| byte == b'\n').collect();
    let mut flipped = index.clone();
    flipped[100] ^= 1;
    for harmed in [
        flipped,
        index[..index.len() - 99].into(),
        entries[0].trim_ascii().into(),
        [entries[1], entries[0]].concat(),
        [entries[0], entries[0], entries[1]].concat(),
        vec![0; 100_000],
        long.key.seal_bytes(RecordKind::Index, &[0xFF; 9]),
    ] {
        fs::write(long.home.index(), harmed).unwrap();
        long.settles_on(games(0..GAMES));
    }
    fs::remove_file(long.home.index()).unwrap();
    long.settles_on(games(0..GAMES));
}

#[test]
fn an_index_that_is_newer_or_cannot_be_written_is_done_without() {
    let (long, expected) = (Long::new(), (games(0..GAMES), vec![]));
    let newer = String::from_utf8(long.index()).unwrap().replace("\"version\":", "\"version\":10");
    fs::write(long.home.index(), &newer).unwrap();
    assert!(long.start() == expected && long.index() == newer.as_bytes());

    fs::remove_file(long.home.index()).unwrap();
    fs::create_dir(long.home.index()).unwrap();
    assert!(long.start() == expected);

    // As in a read-only folder, the lock cannot be had.
    fs::remove_dir(long.home.index()).unwrap();
    fs::remove_file(long.folder.path().join("lock")).unwrap();
    fs::create_dir(long.folder.path().join("lock")).unwrap();
    assert!(long.start() == expected && !long.home.index().exists());
}

#[test]
fn two_windows_may_write_the_index_in_any_order() {
    let long = Long::new();
    long.append(GAMES..1100);
    long.index_late(|| {
        long.append(1100..1500);
        long.start();
    });
    long.settles_on(games(0..1500));

    long.append(1500..1900);
    long.index_late(|| fs::remove_file(long.home.index()).unwrap());
    long.settles_on(games(0..1900));
}

#[test]
fn the_index_outlasts_a_new_name_and_a_reset_of_the_imports() {
    let long = Long::new();
    let (mut window, before) = (long.window(), long.index());
    window.player.name = name("Bo");
    assert!(window.change(Change::Rename) && window.change(Change::Reset(Origins::Imported)));
    long.settles_on(games(0..GAMES));
    assert!(long.index() == before);
}

#[test]
fn deleted_games_leave_no_index_even_if_another_window_was_making_it() {
    let deletions: [fn(Window); 2] = [
        |mut window| assert!(window.change(Change::Reset(Origins::Played))),
        |mut window| window.writer.remove(&window.player).unwrap(),
    ];
    for delete in deletions {
        let long = Long::new();
        let window = long.window();
        long.append(GAMES..1100);
        long.index_late(|| delete(window));
        assert!(!long.home.index().exists());
        assert_eq!(long.start(), (vec![], vec![]));
    }
}

#[test]
fn imported_games_have_an_index_of_their_own_which_goes_with_them() {
    let long = Long::new();
    // Long names make an entry longer than any line of a list.
    let line = |n: u64| {
        let (game, name) = (Summary { solved: Some(1), ..game(n) }, format!("{n:0900}"));
        serde_json::json!({ "game": game, "program": (n > 9).then_some("Vienna"), "recorded_by": name })
    };
    let add = |numbers: std::ops::Range<u64>| {
        let sealed =
            lines::sealed(&long.key, RecordKind::Listed, &Vec::from_iter(numbers.map(line)));
        lines::append(&long.home.imports(), sealed.unwrap()).unwrap();
    };
    let finds = |count: u64| {
        let found = Reader::new(long.folder.path().into()).read(&mut Vec::new()).unwrap();
        let expected = (0..count).map(|n| serde_json::from_value::<Listed>(line(n)).unwrap());
        assert!(expected.eq(found.by_player[0].imported.clone()));
        fs::read(long.home.imports_index()).unwrap()
    };
    add(0..200);
    let index = finds(200);
    assert!(!index.is_empty() && finds(200) == index);
    add(200..400);
    let longer = finds(400);
    assert!(longer.len() > index.len() && longer.starts_with(&index));

    assert!(long.window().change(Change::Reset(Origins::Imported)));
    assert!(!long.home.imports_index().exists());
}

#[test]
fn the_files_of_imported_games_are_listed_again_after_any_change() {
    let long = Long::new();
    let (folder, note) = (long.folder.path(), long.home.imports_checked());
    let line = |n| serde_json::json!({ "game": Summary { solved: Some(1), ..game(n) } });
    let sealed = lines::sealed(&long.key, RecordKind::Listed, &Vec::from_iter((0..400).map(line)));
    lines::append(&long.home.imports(), sealed.unwrap()).unwrap();
    let before = fs::read(long.home.imports()).unwrap();
    let count = || {
        let found = Reader::new(folder.into()).read(&mut Vec::new()).unwrap();
        found.by_player[0].imported.len()
    };
    let import = |seconds: u32| {
        let text = format!(
            "Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n\
            1 lc (40 24)\n{seconds} lr (40 24)\n"
        );
        let replay = engine::formats::read(text.as_bytes(), None, "").unwrap();
        let (game, mut notices) = (Imported::new(replay, long.player.id, 0), Vec::new());
        let locked = Folder::open_to_write(folder, &mut notices).unwrap();
        let mut archive = Archive::open(locked, long.player.id, &|| true).unwrap().unwrap();
        let listed = game.listed().unwrap();
        // It is dropped without writing its list, as at a kill.
        archive.add(game, listed).unwrap();
    };
    for (seconds, games) in [(1, 401), (2, 402)] {
        import(seconds);
        assert!(!note.exists());
        assert_eq!([count(), count()], [games; 2]);
        assert!(note.exists());
    }
    fs::write(long.home.imports(), before).unwrap();
    assert_eq!(count(), 402);
}
