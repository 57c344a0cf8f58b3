//! Real files of other programs.

use serde_json::{Map, Value, json};

use crate::analysis::Metrics;
use crate::corpus;
use crate::formats::write::tests::{assert_survives, is_official};
use crate::formats::{EXTENSIONS, ReadError, read};
use crate::generate::medals::{Medal, MedalTimes};

fn files() -> impl Iterator<Item = (String, Vec<u8>, Value)> {
    let text = std::fs::read_to_string(corpus::path("replays/expected.json")).unwrap();
    let mut expected: Map<String, Value> = serde_json::from_str(&text).unwrap();
    // We take the header's time, where the reference has ms_toollib's.
    expected["mvf-expert-01.mvf"]["time_ms"] = json!(36_790);
    expected.into_iter().map(|(name, values)| {
        let bytes = std::fs::read(corpus::path("replays").join(&name)).unwrap();
        (name, bytes, values)
    })
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_files_give_their_figures_under_any_extension() {
    for (name, bytes, expected) in files() {
        let replay = read(&bytes, None, "").unwrap_or_else(|error| panic!("{name}: {error}"));
        let metrics = Metrics::of(&replay);
        let found = json!({
            "layout": replay.record.layout.as_ref().unwrap().rows(),
            "mines": metrics.board.mines(),
            "won": metrics.won,
            "time_ms": metrics.time_ms,
            "bbbv": metrics.bbbv,
            "bbbv_solved": metrics.bbbv_solved,
            "left": metrics.clicks.left,
            "right": metrics.clicks.right,
            "double": metrics.clicks.double,
        });
        for (key, value) in found.as_object().unwrap() {
            assert_eq!(value, &expected[key], "{key} of {name}");
        }
        assert_eq!(replay.player.as_deref(), expected["player"].as_str(), "{name}");
        for extension in EXTENSIONS {
            assert!(read(&bytes, Some(&extension.to_uppercase()), "").as_ref() == Ok(&replay));
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_binary_files_are_known_to_be_cut_off() {
    for (name, bytes, _) in files().filter(|(name, ..)| !name.ends_with("rawvf")) {
        for length in (1..40).map(|part| bytes.len() * part / 41) {
            let error = read(&bytes[..length], name.rsplit('.').next(), "").err();
            assert_eq!(error, Some(ReadError::CutOff), "{length} bytes of {name}");
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_files_are_originals_and_count_alike_in_any_format() {
    for (name, bytes, _) in files() {
        let replay = read(&bytes, None, "").unwrap();
        let source = replay.source.as_ref().unwrap();
        // This file's mode is 10.
        let is_counted = name != "evf-custom-01.evf";
        assert_eq!((source.is_practice(), source.is_copy()), (!is_counted, false), "{name}");
        assert_survives(&replay, is_counted, &name);
        assert!(!is_official(&replay, "evf") && !is_official(&replay, "rawvf"), "{name}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_wins_earn_the_medals_that_their_speed_deserves() {
    let mut wins = 0;
    for (name, bytes, _) in files().filter(|(name, ..)| !name.starts_with("rawvf-custom")) {
        let replay = read(&bytes, None, "").unwrap();
        let (metrics, layout) = (Metrics::of(&replay), replay.record.layout.as_ref().unwrap());
        if !metrics.won {
            continue;
        }
        let times = MedalTimes::of(layout, layout.safe_start().unwrap());
        let expected = match name.as_str() {
            "evf-beginner-02.evf" => None,
            "rmv-beginner-02.rmv" => Some(Medal::Bronze),
            "rmv-expert-01.rmv" | "rawvf-beginner-01.rawvf" => Some(Medal::Silver),
            _ => Some(Medal::Gold),
        };
        assert_eq!(times.earned(metrics.time_ms), expected, "{name}: {times:?}");
        // Gold must ask much less than the best players do.
        if name.contains("expert") && metrics.time_ms < 50_000 {
            assert!(metrics.time_ms < times.gold * 800, "{name}: {times:?}");
        }
        wins += 1;
    }
    assert_eq!(wins, 15);
}
