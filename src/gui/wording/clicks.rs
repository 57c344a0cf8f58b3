//! What is said of a game's clicks.

use engine::analysis::{Metrics, WasteKind};
use markup::{Clicking, Counts};
use slint::SharedString;

use super::Wording;
use crate::app::Fewest;

pub fn counts(all: &Metrics, fewest: Option<Fewest>) -> Counts {
    Counts {
        own: all.clicks.total() as i32,
        zini: all.zini as i32,
        fewest: fewest.map_or(0, |it| it.clicks as i32),
        is_proven: fewest.is_some_and(|it| it.is_proven),
    }
}

pub fn waste(wording: &Wording, kind: WasteKind) -> SharedString {
    let say = wording.global::<Clicking>();
    match kind {
        WasteKind::NoEffect => say.get_no_effect(),
        WasteKind::TakenBack => say.get_taken_back(),
        WasteKind::UnusedFlag => say.get_unused_flag(),
        WasteKind::NeedlessOpen => say.get_needless_open(),
        WasteKind::CostlyChord => say.get_costly_chord(),
    }
}
