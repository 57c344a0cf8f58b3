//! What must hold whatever the bytes. The property tests and the fuzz targets share it.

use super::read::{EncodingHint, FORMATS, finish};
use super::{is_command, link, position, read, read_all, read_text, write};
use crate::analysis::{Category, Metrics, Replay, Source};
use crate::rules::{Game, Status};

/// Gives `bytes` to the readers of `extension`, and panics if what comes of them is not sound.
pub fn probe(bytes: &[u8], extension: &str) {
    // The readers are asked directly, since `read` spares them the files that look foreign.
    let own = FORMATS.iter().filter(|format| format.extensions.contains(&extension));
    let sound = own.filter_map(|format| (format.read)(bytes).ok());
    let mut replays: Vec<_> = sound.map(|replay| finish(replay, EncodingHint::default())).collect();
    replays.extend(read_all(bytes, Some(extension), "").flatten());
    replays.dedup();
    for replay in &replays {
        check(replay);
    }
}

fn check(replay: &Replay) {
    let Replay { record, track, time_ms, player, .. } = replay;
    assert!(record.layout.as_ref().is_some_and(|layout| layout.is_of(record.board)));
    assert!(record.entries.iter().map(|entry| entry.ms).chain([*time_ms]).is_sorted());
    assert!(track.cell > 0 && track.samples.is_sorted_by_key(|sample| sample.ms));
    assert!(player.iter().all(|name| !name.is_empty() && !name.contains(is_command)));

    let linked = record.layout.as_ref().and_then(|layout| read_text(&link(layout)).ok());
    assert_eq!(linked.and_then(|board| board.record.layout), record.layout);

    let metrics = Metrics::of(replay);
    assert!(metrics.bbbv_solved <= metrics.bbbv);
    assert!(!metrics.won || metrics.bbbv_solved == metrics.bbbv);
    let figures = [
        metrics.bbbv_per_second(),
        metrics.estimated_time(),
        metrics.efficiency(),
        metrics.correctness(),
        metrics.throughput(),
        metrics.rqp(),
        metrics.stnb(),
        metrics.path,
    ];
    assert!(figures.iter().flatten().all(|figure| figure.is_finite() && *figure >= 0.0));

    let facts = |replay: &Replay| {
        let status = Game::from_record(&replay.record).status();
        // A board without play is neither fair nor unfair.
        let source = replay.source.as_ref().filter(|_| status != Status::Ready);
        let standing = (source.map(Source::is_practice), Category::of(&replay.record));
        (replay.record.layout.clone(), status, replay.time_ms, replay.player.clone(), standing)
    };
    for extension in ["evf", "rawvf"] {
        let bytes = write(replay, extension).expect("it has a layout");
        let back = read(&bytes, Some(extension), "").map(|back| facts(&back));
        assert_eq!(back, Ok(facts(replay)), "as {extension}");
    }
}

/// Reads `bytes` as a position, and panics if what comes of them is not sound.
pub fn probe_position(bytes: &[u8]) {
    let Ok(sketch) = position::read(bytes) else { return };
    assert_eq!(sketch.cells.len(), sketch.size.area());
    assert!(sketch.doubtful.iter().all(|&cell| sketch.size.contains(cell)));
    let typed = position::read_text(&sketch.rows().join("\n"));
    assert_eq!(typed.map(|typed| (typed.size, typed.cells)), Ok((sketch.size, sketch.cells)));
}
