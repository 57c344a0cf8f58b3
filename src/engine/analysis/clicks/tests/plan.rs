use std::collections::HashSet;

use super::{played, random, reference};
use crate::analysis::clicks::terrain::Terrain;
use crate::analysis::{Plan, wasted_clicks, zini};
use crate::rules::{Action, Layout, Rules, Square, Status};

/// Returns the plan, once it is seen to win in as many clicks as it has moves.
pub fn checked(layout: &Layout) -> Plan {
    let plan = Plan::fewest(layout);
    let game = played(layout, Rules::default(), &plan.moves);
    let (clicks, rows) = (game.clicks(), layout.rows());
    assert_eq!(game.status(), Status::Won, "{rows:?}");
    assert_eq!([clicks.total(), clicks.effective], [plan.moves.len() as u32; 2], "{rows:?}");
    assert!(clicks.total() <= zini(layout), "{rows:?}");
    if plan.is_proven {
        assert_eq!(wasted_clicks(game.record()), [], "{rows:?}");
    }
    plan
}

pub fn proven(layout: &Layout) -> usize {
    let plan = checked(layout);
    assert!(plan.is_proven, "{:?}", layout.rows());
    plan.moves.len()
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn the_reference_minima_are_found_and_proven() {
    for (layout, line) in reference("clicks/fewest.jsonl") {
        assert_eq!(line["fewest"], proven(&layout), "{line}");
    }
}

/// Tries every move in every position of the real game, so it owes nothing to the formula.
fn by_playing(layout: &Layout) -> usize {
    let size = layout.board().size();
    let (mut games, mut seen) = (vec![played(layout, Rules::default(), &[])], HashSet::new());
    for clicks in 1.. {
        for game in std::mem::take(&mut games) {
            for cell in size.cells() {
                let action = match game.square(cell) {
                    Square::Open(_) => Action::Chord(cell),
                    Square::Covered if layout.is_mine(cell) => Action::Mark(Some(cell)),
                    Square::Covered => Action::Open(Some(cell)),
                    _ => continue,
                };
                let mut next = game.clone();
                next.apply(crate::rules::Entry { ms: 0, action });
                if next.status() == Status::Won {
                    return clicks;
                }
                let is_covered = size.cells().map(|cell| next.square(cell) == Square::Covered);
                if seen.insert(is_covered.collect::<Vec<_>>()) {
                    games.push(next);
                }
            }
        }
    }
    unreachable!()
}

#[test]
fn no_way_of_playing_a_tiny_board_is_shorter() {
    for seed in 0..60 {
        let layout = random(4, 3 + seed as u8 % 2, 1 + seed as usize % 3, seed);
        assert_eq!(proven(&layout), by_playing(&layout), "{:?}", layout.rows());
    }
}

/// Tries every set of numbers to chord, on a board of at most 64 cells.
fn by_every_set(layout: &Layout) -> usize {
    let (size, units) = (layout.board().size(), layout.units());
    let cells: Vec<_> = size.cells().collect();
    let set = |has: &dyn Fn(usize) -> bool| {
        (0..cells.len()).filter(|&at| has(at)).fold(0_u64, |all, at| all | 1 << at)
    };
    let blocks: Vec<_> =
        cells.iter().map(|cell| set(&|at| cells[at].distance(*cell) <= 1)).collect();
    let spread = |from| {
        crate::analysis::clicks::search::stencil::bits(from).fold(0, |all, at| all | blocks[at])
    };
    let mines = set(&|at| layout.is_mine(cells[at]));
    let zeros = set(&|at| units.of_cell[at].is_some_and(|unit| unit < units.openings));
    let lone = set(&|at| units.of_cell[at].is_some()) & !zeros;
    let numbers = set(&|_| true) & !mines & !zeros;
    let cost = |chords: u64| {
        let (mut left, mut groups) = (chords | zeros, 0);
        while left != 0 {
            let mut edge = left & left.wrapping_neg();
            while edge != 0 {
                left &= !edge;
                edge = spread(edge) & left;
            }
            groups += 1;
        }
        let reached = spread(chords);
        groups + (chords | reached & mines).count_ones() + (lone & !reached).count_ones()
    };
    let subsets = std::iter::successors(Some(numbers), |set| Some(set.checked_sub(1)? & numbers));
    subsets.map(cost).min().unwrap() as usize
}

#[test]
fn no_set_of_chords_on_a_small_board_is_cheaper() {
    for seed in 0..120 {
        let (width, height) = [(5, 4), (6, 3), (2, 9), (4, 5)][seed as usize % 4];
        let layout = random(width, height, 2 + seed as usize % 5, seed);
        assert_eq!(proven(&layout), by_every_set(&layout), "{:?}", layout.rows());
    }
}

/// The search runs another way across a board that is turned, and drops other states.
#[test]
fn a_turned_board_has_the_same_minimum() {
    let boards = [(9, 9, 10, 200), (10, 12, 30, 100), (16, 16, 40, 40), (30, 16, 99, 10)];
    for (width, height, mines, count) in boards {
        for seed in 0..count {
            let layout = random(width, height, mines, seed);
            let mines = layout.board().size().cells().filter(|&cell| layout.is_mine(cell));
            let turned = Layout::new(
                crate::rules::Size { width: height, height: width },
                mines.map(|cell| [height - 1 - cell.y, width - 1 - cell.x].into()),
            );
            assert_eq!(proven(&layout), proven(&turned), "{:?}", layout.rows());
        }
    }
}

/// The quick search takes another order, and drops states by a weaker rule.
#[test]
fn both_methods_find_the_same_minimum() {
    for (width, height, mines, count) in [(9, 9, 20, 200), (14, 14, 45, 60), (20, 20, 100, 6)] {
        for seed in 0..count {
            let layout = random(width, height, mines, seed);
            let quick = Plan::quick(&Terrain::new(&layout));
            assert!(quick.is_proven);
            assert_eq!(proven(&layout), quick.moves.len(), "{:?}", layout.rows());
        }
    }
}

#[test]
fn each_flag_comes_just_before_a_chord_beside_it() {
    let plan = checked(&random(30, 16, 99, 1));
    let mut flags = 0;
    for (index, action) in plan.moves.iter().enumerate() {
        if let Action::Mark(Some(flag)) = action {
            let next = plan.moves[index..].iter().find(|next| !matches!(next, Action::Mark(_)));
            assert!(matches!(next, Some(Action::Chord(cell)) if cell.distance(*flag) == 1));
            flags += 1;
        }
    }
    assert!(flags > 10);
}

#[test]
fn boards_at_the_extremes_are_proven() {
    assert_eq!(Plan::fewest(&random(3, 3, 9, 0)), Plan { moves: Vec::new(), is_proven: true });
    assert_eq!(proven(&random(1, 1, 0, 0)), 1);
    assert_eq!(proven(&random(255, 255, 0, 0)), 1);
    assert_eq!(proven(&random(255, 255, 65_024, 0)), 1);
    assert!(proven(&random(255, 1, 60, 0)) > 1);
}
