//! Telling a click that asks for the next game from one that was meant for the game that has ended.

use std::time::Duration;

use engine::rules::{Button, Status};

use super::{Input, Phase, Table, Turn};

/// A click this soon after the end of a game was already under way.
const REACTION: Duration = Duration::from_millis(300);
/// A loss with less on its clock has no result worth guarding from a run of clicks.
const SHORT_GAME_MS: u32 = 3000;

/// Takes note of an input, and tells whether it asks for a new game.
pub fn is_asked_for(table: &mut Table, input: Input, turn: &Turn) -> bool {
    let (Input::Press { button, .. }, Some(since)) = (input, table.round.finished_at) else {
        return false;
    };
    if table.phase() != Phase::Over || !turn.facts.settings.click_restarts {
        return false;
    }
    let now = turn.time.now;
    if now - since >= REACTION {
        return button == Button::Left
            && table.pointer().is_some()
            && !table.controls.is_chording();
    }
    if table.game().status() == Status::Won || table.ms(now) >= SHORT_GAME_MS {
        table.round.finished_at = Some(now);
    }
    false
}
