//! Seeded random games that use every kind of action.

use crate::analysis::Replay;
use crate::rules::{
    Action, Board, Cell, Deal, Dice, Entry, Game, Layout, Origin, Pressed, Rules, Sample, Square,
    Status, Track,
};

pub fn replay(game: &Game, track: Track, time_ms: u32) -> Replay {
    let (player, ended) = (Some("玩家 Zoë".into()), Some(1_700_000_000_000));
    Replay { record: game.record().clone(), track, time_ms, player, ended, source: None }
}

/// Plays one action every 480 ms from the first, by keyboard.
pub fn scripted(rows: &[&str], rules: Rules, actions: &[Action]) -> Replay {
    let layout = Layout::from_rows(rows).unwrap();
    let mut game = Game::on(layout, rules, Origin::Fresh);
    for (n, &action) in (0..).zip(actions) {
        game.apply(Entry { ms: n * 480, action });
    }
    replay(&game, Track::default(), game.record().entries.last().map_or(0, |entry| entry.ms))
}

/// Returns the same game with the pointer on each cell as it is clicked.
pub fn tracked(mut replay: Replay) -> Replay {
    for entry in &replay.record.entries {
        if let Some(cell) = entry.action.cell() {
            let [x, y] = [cell.x, cell.y].map(|n| i32::from(n) * 16 + 3);
            replay.track.samples.push(Sample::moved(entry.ms, x, y));
        }
    }
    replay
}

/// Unless it is `classic`, it may have question marks, undo and win by flags.
pub fn random(seed: u64, board: Board, classic: bool) -> Replay {
    let (mut dice, size) = (Dice::seeded(seed, 1), board.size());
    let mut roll = |bound: usize| dice.below(bound);
    let (marks, win_by_flags) = (!classic && roll(2) == 0, !classic && roll(3) == 0);
    let layout = Deal::Classic.lay(board, size.centre(), &mut Dice::seeded(seed, 0));
    let mut game =
        Game::on(layout.clone(), Rules { marks, win_by_flags, ..Rules::default() }, Origin::Fresh);
    let mut track = Track { cell: [16, 3, 40, 200][roll(4)], samples: Vec::new() };
    let (side, has_mouse, careless) = (i32::from(track.cell), roll(2) == 0, roll(3) == 0);
    let (early, length) = (roll(3) * roll(6), early_end(roll(4), roll(30)));

    let mut ms = 0;
    for turn in 0..early + length {
        let cell = Cell::new(roll(size.width.into()) as u8, roll(size.height.into()) as u8);
        let (is_mine, square) = (layout.is_mine(cell), game.square(cell));
        let action = match roll(20) {
            _ if turn == early => Action::Open(Some(size.centre())),
            0 => Action::Open(None),
            1 => Action::Mark(None),
            2 => Action::Pause,
            3 if !classic => Action::Marks(roll(2) == 0),
            4 if !classic => Action::Undo,
            11 if !classic && turn > early => Action::FlagAround(cell),
            12 if !classic && turn > early && is_mine => Action::AutoFlag(cell),
            5 => Action::AidedChord(cell),
            6 | 7 => Action::Chord(cell),
            8 if careless || turn < early => Action::Mark(Some(cell)),
            9 if square == Square::Flag => Action::Open(Some(cell)),
            10 if careless && turn > early => Action::Open(Some(cell)),
            _ if turn < early => Action::Mark(Some(Cell::new(cell.x % 2, 0))),
            _ if is_mine != (square == Square::Flag) => Action::Mark(Some(cell)),
            _ => Action::Open(Some(cell)),
        };
        if game.status().is_over() && (classic || !game.can_undo() || roll(2) == 0) {
            break;
        }
        let (before, action) = (ms, if game.status().is_over() { Action::Undo } else { action });
        if game.status() != Status::Ready {
            ms += [0, 1, 255, 256, 700, 70_000][roll(6)];
        }
        if has_mouse && roll(8) > 0 {
            let (x, y) = (i32::from(cell.x) * side + 1, i32::from(cell.y) * side + side - 1);
            let pressed = [Pressed::Nothing, Pressed::Cell, Pressed::Block][roll(3)];
            track.samples.extend([
                Sample { pressed, ..Sample::moved(before, x - 2 * side, y + side) },
                Sample { pressed, ..Sample::moved(before.midpoint(ms), x, y) },
                Sample::moved(ms, x, y),
            ]);
        }
        game.apply(Entry { ms, action });
    }
    let idle = if game.status().is_over() || game.status() == Status::Ready { 0 } else { 1234 };
    replay(&game, track, ms + idle)
}

/// One game in four is abandoned early.
fn early_end(chance: usize, turns: usize) -> usize {
    if chance == 0 { 1 + turns } else { 1500 }
}
