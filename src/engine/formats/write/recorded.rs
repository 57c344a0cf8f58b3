//! Whether the buttons in a track play the game that is on record. They do not if keys, aids,
//! question marks or undo had a part in it, or if some of the track is lost.

use std::ops::Range;

use super::plain::PlainGame;
use crate::rules::{Action, Button, ButtonChange, Cell, Entry, Game, Mouse, Sample};

/// Finds the samples from the start of the clock to the end of the game, if a reader would make
/// just the game's own clicks of them, each at its time. `cell_at` tells where a sample lies.
pub fn faithful_span(
    plain: &PlainGame,
    samples: &[Sample],
    cell_at: impl Fn(&Sample) -> Option<Cell>,
) -> Option<Range<usize>> {
    samples.iter().find_map(|sample| sample.change)?;
    let (early, later) = plain.game.record().entries.split_at(plain.first_opening? + 1);
    let mut game = Game::before(plain.game.record());
    for &entry in early {
        game.apply(entry);
    }

    let waiting = &samples[..samples.partition_point(|sample| sample.ms <= plain.start_ms)];
    let first = *early.last()?;
    let (mut mouse, mut starts) = (Mouse::default(), Vec::new());
    for (index, sample) in waiting.iter().enumerate() {
        if act(&mut mouse, sample.change, cell_at(sample), &game) == Some(first.action) {
            starts.push(index + 1);
        }
    }
    // The first cell may have been clicked again at once, or opened by a key.
    let repeats = later.iter().filter(|&&entry| entry == first).count();
    let start = starts.into_iter().nth_back(repeats).unwrap_or(waiting.len());

    let (mut mouse, mut expected, mut end) = (Mouse::default(), later.iter().copied(), start);
    for sample in samples[start..].iter().take_while(|sample| sample.ms <= plain.end_ms) {
        if game.status().is_over() {
            break;
        }
        end += 1;
        if let Some(action) = act(&mut mouse, sample.change, cell_at(sample), &game) {
            let entry = expected.next().filter(|&it| it == Entry { ms: sample.ms, action })?;
            game.apply(entry);
        }
    }
    // Readers count a wasted right click that is still held at the end.
    let held = mouse.pending().filter(|_| !game.status().is_over());
    expected.map(|entry| entry.action).eq(held).then_some(start..end)
}

fn act(
    mouse: &mut Mouse,
    change: Option<ButtonChange>,
    at: Option<Cell>,
    game: &Game,
) -> Option<Action> {
    match change? {
        ButtonChange::Down(button) => mouse.press(button, false, at, game),
        // Readers chord at this release even if its press was not recorded.
        ButtonChange::Up(Button::Middle) => at.map(Action::Chord),
        ButtonChange::Up(button) => mouse.release(button, at),
    }
}
