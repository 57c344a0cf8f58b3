use std::collections::HashMap;

use super::*;
use crate::rules::{Action, Cell, Entry, Game, Origin, Rules, Status};
use crate::solver::{self, Chance, Hint, Pattern};

fn recipe(board: &str, start: (u8, u8), grade: Option<Grade>, seed: u64) -> Recipe {
    Recipe {
        board: board.parse().unwrap(),
        deal: Deal::NoGuess,
        grade,
        start: Cell::new(start.0, start.1),
        seed,
    }
}

fn begun(recipe: &Recipe, layout: &Layout) -> Game {
    let mut game = Game::on(layout.clone(), Rules::default(), Origin::Fresh);
    open(&mut game, recipe.start);
    game
}

fn open(game: &mut Game, cell: Cell) {
    game.apply(Entry { ms: 0, action: Action::Open(Some(cell)) });
}

/// Plays through the real game, seeing only what a player sees.
fn is_won_by_logic(recipe: &Recipe, layout: &Layout) -> bool {
    let mut game = begun(recipe, layout);
    while game.status() == Status::Playing {
        let solution = solver::solve(&game.view()).unwrap();
        let safe: Vec<_> =
            solution.covered().filter(|&(_, chance)| chance == Chance::Safe).collect();
        if safe.is_empty() {
            return false;
        }
        for (cell, _) in safe {
            open(&mut game, cell);
        }
    }
    game.status() == Status::Won
}

#[test]
fn every_board_is_cleared_by_logic_from_wherever_it_starts() {
    for board in
        ["beginner", "expert", "30x16/130", "30x16/170", "10x10/36", "40x3/15", "5x5/16", "3x3/8"]
    {
        for (seed, start) in (0..).zip([(0, 0), (1, 1), (2, 0), (2, 1)]) {
            let recipe = recipe(board, start, None, seed);
            let layout = deal(&recipe, &|| true).unwrap_or_else(|_| panic!("{recipe:?}")).layout;
            assert!(layout.is_of(recipe.board) && is_won_by_logic(&recipe, &layout), "{recipe:?}");
        }
    }
}

#[test]
fn the_grade_is_the_hardest_hint_on_the_way() {
    for grade in [Grade::Single, Grade::Pair, Grade::Chain, Grade::Count] {
        for (seed, board) in (0..).zip(["beginner", "beginner", "intermediate", "12x12/38"]) {
            let recipe = recipe(board, (4, 4), Some(grade), seed);
            let dealt = deal(&recipe, &|| true).unwrap();
            let (mut game, mut found, mut hardest) =
                (begun(&recipe, &dealt.layout), Vec::new(), Grade::Single);
            while game.status() == Status::Playing {
                let Ok(Hint::Proof(proof)) = solver::hint(&game.view(), &found, recipe.start)
                else {
                    panic!("{recipe:?}")
                };
                hardest = hardest.max(match proof.pattern() {
                    Pattern::Single => Grade::Single,
                    Pattern::Chain => Grade::Chain,
                    Pattern::Count => Grade::Count,
                    _ => Grade::Pair,
                });
                found.extend(proof.mines);
                for cell in proof.safe {
                    open(&mut game, cell);
                }
            }
            assert_eq!(
                (game.status(), hardest, dealt.grade),
                (Status::Won, grade, Some(grade)),
                "{recipe:?}"
            );
        }
    }
}

#[test]
fn dealing_again_makes_every_solvable_layout_with_an_opening_equally_likely() {
    let first = recipe("4x3/2", (0, 0), None, 0);
    let (size, cells): (_, Vec<Cell>) =
        (first.board.size(), first.board.size().cells().skip(1).collect());
    let pairs = (0..11).flat_map(|a| (0..a).map(move |b| (a, b)));
    let all = pairs.map(|(a, b)| Layout::new(size, [cells[a], cells[b]]));
    let mut counts: HashMap<_, f64> = all
        .filter(|layout| layout.number(first.start) == 0 && is_won_by_logic(&first, layout))
        .map(|layout| (layout.rows(), 0.0))
        .collect();
    for seed in 0..200 * counts.len() as u64 {
        *counts
            .get_mut(&deal(&Recipe { seed, ..first }, &|| true).unwrap().layout.rows())
            .unwrap() += 1.0;
    }
    assert!(
        counts.len() > 10 && counts.values().all(|count| (145.0..255.0).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn dense_boards_are_hard_and_evenly_mined() {
    for (board, least_bbbv) in [("30x16/130", 195), ("30x16/170", 200)] {
        let layouts: Vec<Layout> = (0..20)
            .map(|seed| deal(&recipe(board, (15, 8), None, seed), &|| true).unwrap().layout)
            .collect();
        assert!(layouts.iter().map(Layout::bbbv).sum::<u32>() / 20 >= least_bbbv);
        let board: Board = board.parse().unwrap();
        let edge: Vec<Cell> = board
            .size()
            .cells()
            .filter(|&cell| board.size().neighbours(cell).count() < 8)
            .collect();
        let mines = layouts
            .iter()
            .flat_map(|layout| edge.iter().filter(|&&cell| layout.is_mine(cell)))
            .count();
        let share = mines as f64 / (20 * edge.len()) as f64 / board.density();
        assert!((0.9..1.15).contains(&share), "{board}: {share}");
    }
}

#[test]
fn a_search_that_is_no_longer_wanted_ends() {
    assert_eq!(deal(&recipe("30x30/800", (9, 9), None, 0), &|| false), Err(NotFound));
}

#[test]
fn the_daily_boards_are_the_same_in_every_release() {
    let code = |(year, month, day), board| {
        let recipe = daily::recipe(crate::rules::Day::constant(year, month, day), board)?;
        Some((recipe.to_string(), deal(&recipe, &|| true).unwrap().layout.bbbv()))
    };
    for (day, board, expected) in [
        ((2027, 1, 1), Board::BEGINNER, ("204GJ00A0G3ND38Q2P5VYZW9RB", 18)),
        ((2027, 1, 1), Board::EXPERT, ("20F10033205RK6C2WFXGBBEWEN", 171)),
        ((2028, 2, 29), Board::INTERMEDIATE, ("20810018145NGS43V2R5TWNWPJ", 87)),
    ] {
        assert_eq!(code(day, board), Some((expected.0.into(), expected.1)));
    }
    assert_eq!(code((2027, 1, 1), "9x9/11".parse().unwrap()), None);
}
