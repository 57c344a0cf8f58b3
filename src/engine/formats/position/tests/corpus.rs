//! Real screenshots, and copies of them that were rescaled and compressed.

use serde_json::Value;

use crate::corpus;
use crate::formats::position::{PositionError, read};

#[derive(Debug, Default)]
struct ReadCounts {
    pictures: usize,
    exact: usize,
    cells: usize,
    wrong: usize,
    doubtful: usize,
}

/// Every board must be found, and every misread cell be doubtful.
fn tally(wanted: impl Fn(&Value) -> bool) -> ReadCounts {
    let mut tally = ReadCounts::default();
    for truth in corpus::lines("screenshots/truth.jsonl").into_iter().filter(wanted) {
        let name = truth["file"].as_str().unwrap();
        let sketch = read(&std::fs::read(corpus::path("screenshots").join(name)).unwrap());
        let Some(rows) = truth["rows"].as_array() else {
            assert_eq!(sketch, Err(PositionError::NoBoard), "{name}");
            continue;
        };
        let (sketch, rows): (_, Vec<_>) =
            (sketch.expect(name), rows.iter().flat_map(Value::as_str).collect());
        let found = sketch.rows();
        assert_eq!((found[0].len(), found.len()), (rows[0].len(), rows.len()), "{name}");
        let pairs = found.concat().into_bytes().into_iter().zip(rows.concat().into_bytes());
        let wrong: Vec<_> = sketch.size.cells().zip(pairs).filter(|(_, (a, b))| a != b).collect();
        assert!(wrong.iter().all(|(cell, _)| sketch.doubtful.contains(cell)), "{name}: {wrong:?}");
        tally.pictures += 1;
        tally.exact += usize::from(wrong.is_empty());
        tally.cells += sketch.cells.len();
        tally.wrong += wrong.len();
        tally.doubtful += sketch.doubtful.len();
    }
    tally
}

#[test]
#[cfg_attr(not(screenshots), ignore = "needs screenshots/ in SUREFOOT_CORPUS")]
fn a_screenshot_of_each_skin_and_game_is_read_exactly() {
    let tally = tally(|truth| truth["quick"] == true);
    assert_eq!((tally.pictures, tally.exact), (11, 11), "{tally:?}");
}

#[test]
#[ignore = "needs screenshots/ in SUREFOOT_CORPUS, and takes many minutes without --release"]
fn no_screenshot_has_a_wrong_cell_that_is_not_doubtful() {
    for set in ["tuning", "held out"] {
        let tally = tally(|truth| truth["set"] == set);
        println!("{set}: {tally:?}");
        assert!(tally.exact * 100 >= tally.pictures * 94 && tally.doubtful * 100 < tally.cells);
    }
}
