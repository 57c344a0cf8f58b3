use engine::rules::{Action, Board, Cell, Entry, Game};

use super::raster::Raster;
use super::*;
use crate::art::{self, Effect, Rgb, Tile};
use crate::rect::Rect;

/// Decodes a GIF, shows each frame and its start to `look`, and returns the last and the length.
fn play(bytes: &[u8], mut look: impl FnMut(&Raster, u32)) -> (Raster, u32) {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let mut screen = Raster::new((decoder.width().into(), decoder.height().into()), Rgb::MAX);
    let mut ms = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let (palette, width) = (frame.palette.as_ref().unwrap(), usize::from(frame.width));
        for (y, row) in (i32::from(frame.top)..).zip(frame.buffer.chunks(width)) {
            for (x, &index) in (i32::from(frame.left)..).zip(row) {
                if Some(index) != frame.transparent {
                    let colour = &palette[3 * usize::from(index)..];
                    *screen.pixel_mut(x, y) =
                        Rgb::from_be_bytes([0, colour[0], colour[1], colour[2]]);
                }
            }
        }
        look(&screen, ms);
        assert!(frame.delay >= 2, "a browser would stretch the frame at {ms} ms");
        ms += 10 * u32::from(frame.delay);
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    (screen, ms)
}

fn gif_of(replay: &Replay, skin: Skin) -> Vec<u8> {
    let mut bytes = Vec::new();
    Animation::new(replay, skin).unwrap().write(&mut bytes, |_| Ok(())).unwrap();
    bytes
}

fn shows(screen: &Raster, replay: &Replay, skin: Skin, cell: Cell, tile: Tile) -> bool {
    let scene::Layout { grid, cell: side, .. } = scene::Layout::new(replay.record.board.size());
    let mut wanted = Raster::new((side, side), 0);
    wanted.paste(&art::tile(skin, tile, Effect::Plain, side as u32).unwrap(), (0, 0));
    let (left, top) = (grid.x + i32::from(cell.x) * side, grid.y + i32::from(cell.y) * side);
    let mut points = wanted.points_in(wanted.bounds());
    points.all(|(x, y)| screen.pixel(left + x, top + y) == wanted.pixel(x, y))
}

/// Checks the length and the last frame, and returns the size of the file.
fn check(replay: &Replay, skin: Skin) -> usize {
    let (bytes, game) = (gif_of(replay, skin), Game::from_record(&replay.record));
    let (last, length) = play(&bytes, |_, _| ());
    assert!(length.abs_diff(500 + replay.time_ms + 3000) <= 5, "{length} for {}", replay.time_ms);
    for cell in game.size().cells() {
        assert!(shows(&last, replay, skin, cell, Tile::of(&game, cell, None)), "{skin:?} {cell:?}");
    }
    bytes.len()
}

/// A game of 4×2 with mines in the right-hand column. It has no track.
fn game(moves: &[(u32, Action)], time_ms: u32) -> Replay {
    let bytes = [4, 2, 0, 2, 3, 0, 3, 1];
    let mut replay = engine::formats::read(&bytes, Some("mbf"), "").unwrap();
    replay.record.entries = moves.iter().map(|&(ms, action)| Entry { ms, action }).collect();
    Replay { time_ms, ..replay }
}

fn open(x: u8, y: u8) -> Action {
    Action::Open(Some(Cell::new(x, y)))
}

#[test]
fn a_win_and_a_loss_end_on_the_exact_board_in_every_skin() {
    for skin in Skin::all() {
        check(&game(&[(0, open(2, 0)), (1234, open(0, 0))], 1234), skin);
        check(&game(&[(0, open(2, 0)), (25, open(3, 0))], 25), skin);
    }
}

#[test]
fn the_length_is_true_from_no_time_to_an_idle_hour() {
    for time_ms in [0, 4, 10, 20, 30, 999, 3_600_000] {
        check(&game(&[(0, open(2, 0)), (time_ms, open(0, 0))], time_ms), Skin::default());
    }
}

#[test]
fn a_move_shows_at_its_time() {
    let replay = game(&[(0, open(2, 1)), (700, open(2, 0)), (900, open(0, 0))], 900);
    let mut first = None;
    play(&gif_of(&replay, Skin::default()), |screen, ms| {
        if !shows(screen, &replay, Skin::default(), Cell::new(2, 0), Tile::Covered) {
            first.get_or_insert(ms);
        }
    });
    assert_eq!(first, Some(500 + 700));
}

#[test]
fn an_unfinished_game_shows_no_mine_that_was_not_hit() {
    let replay = game(&[(0, open(2, 0)), (100, open(3, 1)), (300, Action::Undo)], 500);
    let mut frames = 0;
    play(&gif_of(&replay, Skin::default()), |screen, _| {
        // The other mine would be drawn here, and the pointer never is.
        let layout = scene::Layout::new(replay.record.board.size());
        let middle = (layout.grid.right() - 10, layout.grid.y + 12);
        assert_eq!(screen.pixel(middle.0, middle.1), 0xC0C0C0);
        frames += 1;
    });
    assert!(frames >= 4);
    assert_eq!(caption(&replay), "0.500s");
}

#[test]
fn the_caption_has_the_exact_time_and_how_much_was_solved() {
    let lost = game(&[(0, open(2, 0)), (250, open(3, 1))], 250);
    assert_eq!(caption(&lost), "0.250s    3BV 0/1    3BV/s 0.00");
    let won = game(&[(0, open(2, 0)), (250, open(0, 0))], 250);
    assert_eq!(caption(&won), "0.250s    3BV 1    3BV/s 4.00");
}

#[test]
fn colours_that_one_frame_cannot_hold_are_put_right_by_the_next() {
    let mut picture = Raster::new((40, 20), 0);
    for (x, y) in picture.points_in(picture.bounds()) {
        *picture.pixel_mut(x, y) = Rgb::from_be_bytes([0, 6 * x as u8, 0, 12 * y as u8]);
    }
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, &picture).unwrap();
    encoder.add(&picture, &[Rect::default()], 0).unwrap();
    encoder.finish(&picture, 1000).unwrap();
    let (last, length) = play(&bytes, |_, _| ());
    assert_eq!(length, 1000);
    assert!(last.points_in(last.bounds()).all(|(x, y)| last.pixel(x, y) == picture.pixel(x, y)));
}

#[test]
fn what_is_beyond_the_limits_is_refused() {
    let refusal = |replay: &Replay| Animation::new(replay, Skin::default()).err();
    assert_eq!(refusal(&game(&[], 0)), Some(WriteError::NoMoves));
    let mut replay = game(&[(0, open(2, 0))], 3_600_001);
    assert_eq!(refusal(&replay), Some(WriteError::TooLongToAnimate { minutes: 60 }));
    replay.record.board = Board::new(101, 100, 10).unwrap();
    assert_eq!(refusal(&replay), Some(WriteError::TooLargeToAnimate { cells: 10_000 }));
}

#[test]
fn an_error_from_the_report_stops_the_work() {
    let (replay, mut reports) = (game(&[(0, open(2, 0))], 9000), 0);
    let written = Animation::new(&replay, Skin::default()).unwrap().write(io::sink(), |share| {
        reports += 1;
        if share < 0.5 { Ok(()) } else { Err(io::Error::other("enough")) }
    });
    assert_eq!((written.unwrap_err().to_string(), reports), ("enough".into(), 226));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_expert_games_are_true_and_under_five_megabytes() {
    let folder = Path::new(&std::env::var_os("SUREFOOT_CORPUS").unwrap()).join("replays");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.filter(|it| it.to_string_lossy().contains("-expert-")).collect();
    files.sort();
    assert!(files.len() >= 8);
    for (file, skin) in files.iter().zip(Vec::from_iter(Skin::all()).into_iter().cycle()) {
        let size = check(&crate::store::read_replay_file(file, "").unwrap(), skin);
        assert!(size < 5_000_000, "{file:?} in {}: {size}", skin.name());
    }
}
