//! What we write, as ms_toollib reads it.

use ms_toollib::{EvfVideo, videos::NewSomeVideo2};

use super::games::{random, scripted};
use crate::analysis::{Metrics, Replay};
use crate::formats::write::write;
use crate::rules::{Action, Board, Cell, Game, Rules, Status};

/// The clicks are compared only if the game's rules were classic.
pub fn check(replay: &Replay, classic: bool, name: &str) {
    let mut video = EvfVideo::new(write(replay, "evf").unwrap(), "game.evf");
    video.parse().unwrap();
    video.data.analyse();
    let (peer, ours) = (&video.data, Metrics::of(replay));
    let row = |row: &Vec<i32>| row.iter().map(|&n| if n < 0 { '*' } else { '.' }).collect();
    let rows: Vec<String> = peer.board.iter().map(row).collect();
    assert_eq!(rows, replay.record.layout.as_ref().unwrap().rows(), "{name}");
    assert_eq!(peer.translated, replay.source.is_some(), "{name}");
    assert_eq!(peer.is_completed, ours.won, "{name}");
    assert_eq!(peer.player_identifier, replay.player.clone().unwrap_or_default(), "{name}");
    assert_eq!(peer.get_rtime_ms().unwrap(), replay.time_ms, "{name}");

    let events = &peer.video_action_state_recorder;
    let last = events.last().unwrap();
    assert_eq!((last.time * 1000.0).round() as u32, replay.time_ms, "{name}");
    let lost = Game::from_record(&replay.record).status() == Status::Lost;
    assert_eq!(events.iter().any(|event| event.useful_level == 4), lost, "{name}");
    if classic {
        let (theirs, ours) = (&last.key_dynamic_params, ours.clicks);
        let theirs = [theirs.left, theirs.right, theirs.double].map(|count| count as u32);
        assert_eq!(theirs, [ours.left, ours.right, ours.double], "{name}");
    }
}

#[test]
fn random_games_read_back() {
    let mut outcomes = Vec::new();
    for seed in 0..600 {
        let (board, classic) = (Board::new(9, 7, 3 + seed as u32 % 11).unwrap(), seed % 2 == 0);
        let replay = random(seed, board, classic);
        check(&replay, classic, &format!("seed {seed}"));
        outcomes.push(Game::from_record(&replay.record).status());
    }
    for status in [Status::Won, Status::Lost, Status::Playing] {
        assert!(outcomes.iter().filter(|&&other| other == status).count() > 50, "{status:?}");
    }
}

#[test]
fn the_largest_board_reads_back() {
    let mut rows = vec![".".repeat(255); 255];
    rows[254].replace_range(253..254, "*");
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let actions = [(254, 254), (0, 0)].map(|(x, y)| Action::Open(Some(Cell::new(x, y))));
    let mut replay = scripted(&rows, Rules::default(), &actions);
    for cell in [16, 128, 129] {
        replay.track.cell = cell;
        // ms_toollib recurses once for each cell of an opening.
        let thread = std::thread::Builder::new().stack_size(256 << 20);
        let replay = replay.clone();
        thread.spawn(move || check(&replay, true, "255x255")).unwrap().join().unwrap();
    }
}
