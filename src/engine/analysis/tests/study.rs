use crate::analysis::Study;
use crate::rules::{Board, Cell, Shown, Sketch};
use crate::solver::tests::checker::check;
use crate::solver::tests::{all_numbers, covered, layouts, scattered};
use crate::solver::{Chance, Hint, Pattern, solve};

#[test]
fn with_a_guessed_count_just_what_holds_for_every_count_is_certain() {
    let (mut doubted, mut proofs) = (0, 0);
    for seed in 0..600 {
        let board = Board::new(5, 3, 2 + seed as u32 % 4).unwrap();
        let (view, size) = (scattered(board, seed, 4).1, board.size());
        let cells = size.cells().map(|cell| view.number(cell).map_or(Shown::Covered, Shown::Open));
        let sketch = Sketch { cells: cells.collect(), mines: None, ..Sketch::blank(size, 0) };
        let cursor = Cell::new(seed as u8 % 5, 1);
        let Study::Possible { odds, advice, .. } = Study::of(&sketch, board.mines(), cursor) else {
            panic!("{view:?}")
        };

        let (all, counted) = (layouts(&view, &all_numbers(&view), false), solve(&view).unwrap());
        for (bit, cell) in covered(&view).into_iter().enumerate() {
            let mined = all.iter().filter(|&set| set >> bit & 1 == 1).count();
            let is = |chance| odds.chance(cell) == Some(chance);
            assert_eq!((is(Chance::Safe), is(Chance::Mine)), (mined == 0, mined == all.len()));
            doubted += usize::from(odds.chance(cell) != counted.chance(cell));
        }
        let is_certain = |cell| !matches!(odds.chance(cell), Some(Chance::Maybe(_)));
        match advice {
            Some(Hint::Proof(proof)) => {
                assert!(proof.pattern() != Pattern::Count && proof.cells().all(is_certain));
                let found = proof.steps.iter().flat_map(|step| &step.known);
                let found = found.filter(|(cell, is_mine)| *is_mine && !proof.mines.contains(cell));
                let found: Vec<Cell> = found.map(|&(cell, _)| cell).collect();
                assert!(found.iter().copied().all(is_certain));
                check(&view, &found, &proof);
                proofs += 1;
            }
            Some(Hint::Cleared) => assert!(odds.covered().all(|(_, it)| it == Chance::Mine)),
            Some(Hint::Guess(_)) | None => assert_eq!(odds.safe_cells().next(), None),
        }
    }
    assert!(doubted > 200 && proofs > 200, "{doubted}, {proofs}");
}
