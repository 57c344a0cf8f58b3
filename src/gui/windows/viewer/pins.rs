//! The marks along the timeline.

use engine::analysis::Finding;
use markup::{Pin, PinKind};

use crate::app::{Playback, Stop};

/// The widths of pins in theme units, as `ui/widgets/timeline.slint` has them.
const WIDE: f32 = 13.0;
const NARROW: f32 = 5.0;

fn kind(stop: Stop) -> PinKind {
    let Stop::Moment(moment) = stop else { return PinKind::Waste };
    match moment.finding {
        _ if moment.fatal => PinKind::Fatal,
        Finding::Needless { .. } => PinKind::Needless,
        Finding::Fair { .. } | Finding::Poor { .. } | Finding::Forgiven => PinKind::Guess,
        Finding::Fishing { .. } => PinKind::Guess,
        _ => PinKind::Hesitation,
    }
}

/// `run` is the timeline's length in units.
pub fn of(playback: &Playback, run: f32) -> Vec<Pin> {
    let replay = playback.replay();
    let pin = |stop: Stop| Pin {
        at: replay.record.entries[stop.entry()].ms as f32 / replay.time_ms.max(1) as f32,
        kind: kind(stop),
    };
    let mut pins: Vec<_> = playback.stops().into_iter().map(pin).collect();
    let is_narrow = pins.first().is_some_and(|pin| pin.kind == PinKind::Waste);
    spread(&mut pins, if is_narrow { NARROW } else { WIDE } / run.max(1.0));
    pins
}

/// Moves pins apart, as far as there is room, so that none hides another.
fn spread(pins: &mut [Pin], gap: f32) {
    let gap = gap.min(1.0 / pins.len() as f32);
    let (mut least, mut most) = (0.0, 1.0);
    for pin in pins.iter_mut() {
        pin.at = pin.at.max(least);
        least = pin.at + gap;
    }
    for pin in pins.iter_mut().rev() {
        pin.at = pin.at.min(most);
        most = pin.at - gap;
    }
}

#[test]
fn close_pins_move_apart_and_stay_on_the_line() {
    let mut pins = [0.0, 0.0, 0.5, 1.0, 1.0].map(|at| Pin { at, kind: PinKind::Guess });
    spread(&mut pins, 0.125);
    assert_eq!(pins.map(|pin| pin.at), [0.0, 0.125, 0.5, 0.875, 1.0]);
}
