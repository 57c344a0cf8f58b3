//! Starting a practice game from another window.

use engine::rules::{Credit, Status};
use markup::Notices;

use super::message;
use crate::app::Table;
use crate::gui::mailbox::{self, ToMain};
use crate::gui::pane::{Context, Pane};
use crate::gui::wording::Wording;

/// Calls `start`, but asks first if that would end a game that counts. The table itself asks about a
/// daily try.
pub fn ask<Owner: Pane>(table: &Table, cx: &Context, start: impl Fn() + 'static) {
    let (words, game) = (cx.wording.global::<Notices>(), table.game());
    let counts = game.status() == Status::Playing && game.credit() != Credit::Practice;
    match counts && table.daily_in_play().is_none() {
        true => message::ask::<Owner>(words.get_abandon_question(), words.get_abandon(), start),
        false => start(),
    }
}

/// Tells the player that a practice game has begun, and brings the board to the front.
pub fn show(wording: &Wording) {
    mailbox::to_main(ToMain::Toast(wording.global::<Notices>().get_practice()));
    mailbox::to_main(ToMain::Raise);
}
