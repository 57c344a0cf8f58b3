//! Real screenshots of other Minesweepers.

use serde_json::Value;

use crate::corpus;
use crate::formats::position::read;
use crate::rules::Cell;
use crate::solver::conflict;

/// How well one picture was read.
struct Outcome {
    /// This is `None` for a picture without labels.
    wrong: Option<usize>,
    doubtful: usize,
    has_total: bool,
}

/// The board must be found, a layout must fit it, every misread cell must be doubtful, and a
/// number of mines must be the true one.
fn outcome(truth: &Value) -> Outcome {
    let name = truth["file"].as_str().unwrap();
    let sketch = read(&std::fs::read(corpus::path("pictures").join(name)).unwrap()).expect(name);
    assert_eq!(conflict(&sketch.view(0)), [], "{name}");
    assert!(sketch.mines.is_none_or(|mines| truth["mines"] == mines), "{name}: {:?}", sketch.mines);
    let wrong = truth["rows"].as_array().map(|rows| {
        let (rows, found): (Vec<_>, _) =
            (rows.iter().flat_map(Value::as_str).collect(), sketch.rows());
        assert_eq!((found[0].len(), found.len()), (rows[0].len(), rows.len()), "{name}");
        let (rows, found) = (rows.concat().into_bytes(), found.concat().into_bytes());
        let is_wrong =
            |&cell: &Cell| rows[sketch.size.index(cell)] != found[sketch.size.index(cell)];
        let wrong: Vec<Cell> = sketch.size.cells().filter(is_wrong).collect();
        assert!(wrong.iter().all(|cell| sketch.doubtful.contains(cell)), "{name}: {wrong:?}");
        wrong.len()
    });
    Outcome { wrong, doubtful: sketch.doubtful.len(), has_total: sketch.mines.is_some() }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_screenshots_are_read_as_well_as_the_manual_says() {
    let truths = corpus::lines("pictures/truth.jsonl");
    // Two threads take the pictures in turns, as each is slow in an unoptimised build.
    let half = |first| truths.iter().skip(first).step_by(2).map(outcome).collect::<Vec<_>>();
    let all: Vec<Outcome> = std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0).into_iter().chain(other.join().unwrap()).collect()
    });
    let labelled = all.iter().filter(|it| it.wrong.is_some()).count();
    let exact = all.iter().filter(|it| it.wrong == Some(0)).count();
    assert_eq!((all.len(), labelled, exact), (32, 28, 28));
    assert_eq!(all.iter().filter(|it| it.has_total).count(), 17);
    let doubtful: Vec<usize> = all.iter().map(|it| it.doubtful).collect();
    assert!(doubtful.iter().sum::<usize>() <= 8, "{doubtful:?}");
}
