//! The disk use that `docs/performance.md` states.

use engine::analysis::Metrics;

use super::*;

const GAMES: u64 = 1000;
const BLOCK: usize = 4096;

#[test]
#[ignore = "slow, and needs SUREFOOT_CORPUS"]
fn a_thousand_expert_games_take_under_thirty_megabytes() {
    let corpus = std::path::PathBuf::from(std::env::var_os("SUREFOOT_CORPUS").unwrap());
    let files = fs::read_dir(corpus.join("replays")).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.collect();
    files.sort();
    let mut wins: Vec<_> =
        files.iter().filter_map(|file| read_replay_file(file, "").ok()).collect();
    wins.retain(|replay| replay.record.board == Board::EXPERT && Metrics::of(replay).won);

    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path(), "Ann");
    for (n, replay) in (0..GAMES).zip(wins.iter().cycle().cloned()) {
        let (id, ended) = (GameId(n), Some(1_700_000_000_000 + n as i64));
        let game = StoredGame { ended, ..StoredGame::new(id, replay.time_ms, replay.record) };
        let summary = game.summary().unwrap();
        assert!(window.change(Change::FinishSaved(game, summary)));
        assert!(window.change(Change::Track(id, replay.track)));
    }
    assert_eq!(recorded(folder.path()).0.len() as u64, GAMES);

    let home = folder.path().join("players").join(window.player.id.to_string());
    let files = contents(folder.path());
    println!("{} real wins in turn\n| Part | MB | In 4 KiB blocks |\n|---|--:|--:|", wins.len());
    let parts = ["history", "replays", "tracks"].map(|part| (part, home.join(part)));
    for (part, below) in parts.into_iter().chain([("all", folder.path().into())]) {
        let sizes = files.iter().filter(|file| file.0.starts_with(&below)).map(|file| file.1.len());
        let [bytes, blocks] = [1, BLOCK].map(|unit| {
            sizes.clone().map(|size| size.next_multiple_of(unit)).sum::<usize>() as f64 / 1e6
        });
        println!("| {part} | {bytes:.2} | {blocks:.2} |");
        assert!(bytes > 0.0 && blocks < 30.0, "{part}");
    }
}
