use super::plan::{checked, proven};
use super::{dealt, played, random};
use crate::analysis::clicks::terrain::Terrain;
use crate::analysis::{Plan, human_zini, wasted_clicks, zini};
use crate::rules::{Action, Cell, Layout, Rules, Size};

fn drawn(side: u8, is_mine: impl Fn(Cell) -> bool) -> Layout {
    let size = Size { width: side, height: side };
    Layout::new(size, size.cells().filter(|&cell| is_mine(cell)))
}

#[test]
fn boards_too_wide_for_the_quick_search_are_proven() {
    assert_eq!(proven(&dealt("30x30/225", 4)), 258);
    assert_eq!(proven(&dealt("35x35/335", 100)), 346);
}

#[test]
fn an_order_with_more_debts_than_a_state_holds_is_replaced() {
    assert_eq!(proven(&dealt("35x35/335", 1047)), 387);
}

#[test]
fn a_board_on_which_the_thorough_search_fails_gets_the_quick_plan() {
    let layout = drawn(44, |cell| (cell.x + cell.y) % 2 == 0);
    let plan = checked(&layout);
    assert!(!plan.is_proven);
    assert_eq!(plan, Plan::quick(&Terrain::new(&layout)));
}

#[test]
fn a_board_too_large_to_prove_still_beats_zini() {
    for (side, mines) in [(50, 500), (100, 2000), (100, 4500), (255, 13_000)] {
        let layout = random(side, side, mines, 0);
        let plan = checked(&layout);
        assert!(!plan.is_proven && plan.moves.len() < zini(&layout) as usize, "{side} {mines}");
    }
}

#[test]
fn the_largest_board_is_proven_if_it_is_sparse_or_nearly_full() {
    for mines in [3000, 55_000] {
        assert!(checked(&random(255, 255, mines, 0)).is_proven, "{mines}");
    }
}

/// Regular patterns have far more ties, hubs or groups side by side than a random board.
#[test]
fn regular_patterns_get_a_plan() {
    let patterns: [fn(Cell) -> bool; 5] = [
        |cell| (cell.x + cell.y) % 2 == 0,
        |cell| cell.x % 2 == 0,
        |cell| cell.y % 4 == 0,
        |cell| cell.x % 3 == 1 && cell.y % 3 == 1,
        |cell| cell.x % 4 == 0 && cell.y % 4 == 0,
    ];
    for pattern in patterns {
        checked(&drawn(60, pattern));
    }
}

#[test]
fn zini_adds_up_over_the_walled_rooms_of_the_largest_board() {
    let inside = random(17, 17, 45, 0);
    let is_mine = |cell: Cell| {
        let (x, y) = (cell.x % 17, cell.y % 17);
        x % 16 == 0 || y % 16 == 0 || inside.is_mine(Cell::new(x, y))
    };
    let (room, all) = (drawn(17, is_mine), drawn(255, is_mine));
    assert!(zini(&room) < room.units().count);
    assert_eq!((zini(&all), human_zini(&all)), (225 * zini(&room), 225 * human_zini(&room)));
}

#[test]
fn clicking_every_safe_cell_of_the_largest_board_wastes_all_but_its_3bv() {
    let layout = random(255, 255, 13_000, 0);
    let safe = layout.board().size().cells().filter(|&cell| !layout.is_mine(cell));
    let moves: Vec<_> = safe.map(|cell| Action::Open(Some(cell))).collect();
    let game = played(&layout, Rules::default(), &moves);
    let wasted = wasted_clicks(game.record()).len() as u32;
    assert_eq!(game.clicks().total() - wasted, layout.units().count);
}
