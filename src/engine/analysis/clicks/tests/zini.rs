use super::{random, reference};
use crate::analysis::{Metrics, RunningMetrics, human_zini, zini};
use crate::rules::{Board, Cell, Clicks, Game, Layout, Rules, Track};

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn both_equal_the_reference() {
    for (layout, line) in reference("clicks/zini.jsonl") {
        assert_eq!(line["zini"], zini(&layout), "{line}");
        assert_eq!(line["hzini"], human_zini(&layout), "{line}");
    }
}

fn peer(layout: &Layout) -> (u32, u32) {
    let size = layout.board().size();
    let value = |cell| if layout.is_mine(cell) { -1 } else { i32::from(layout.number(cell)) };
    let rows: Vec<Vec<i32>> = (0..size.height)
        .map(|y| (0..size.width).map(|x| value(Cell::new(x, y))).collect())
        .collect();
    (ms_toollib::cal_zini(&rows) as u32, ms_toollib::cal_hzini(&rows) as u32)
}

#[test]
fn both_equal_ms_toollib_at_any_size_and_density() {
    let sizes = [(1, 1), (1, 12), (12, 1), (2, 2), (5, 4), (9, 9), (16, 16), (30, 16), (13, 40)];
    for (width, height) in sizes {
        let area = usize::from(width) * usize::from(height);
        for seed in 0..200 {
            let percent = if seed % 2 == 0 { seed / 2 + 1 } else { seed % 30 };
            let layout = random(width, height, area * percent / 100, seed as u64);
            assert_eq!((zini(&layout), human_zini(&layout)), peer(&layout), "{:?}", layout.rows());
        }
    }
    let widest = random(255, 20, 1000, 0);
    assert_eq!((zini(&widest), human_zini(&widest)), peer(&widest));
}

#[test]
fn rates_are_absent_where_they_are_undefined() {
    let unplayed = Game::new(Board::EXPERT, Rules::default());
    let start = RunningMetrics::new(unplayed.record(), &Track::default()).at(0, 0);
    let rates = |won, bbbv_solved, time_ms, left| {
        let clicks = Clicks { left, ..Clicks::default() };
        let metrics = Metrics { zini: 90, won, bbbv_solved, time_ms, clicks, ..start };
        [metrics.zne(), metrics.ios(), metrics.qg()].map(|it| it.map(|it| (it * 1e3).round() / 1e3))
    };
    assert_eq!(rates(true, 100, 10_000, 120), [Some(0.75), Some(2.0), Some(0.501)]);
    assert_eq!(rates(false, 1, 10_000, 120), [None, Some(0.0), Some(50.119)]);
    assert_eq!(rates(false, 0, 10_000, 1), [None; 3]);
    assert_eq!(rates(true, 5, 1000, 0), [None, None, Some(0.2)]);
    assert_eq!(rates(true, 5, 0, 90), [Some(1.0), None, Some(0.0)]);
}
