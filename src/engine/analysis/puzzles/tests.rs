use std::collections::HashSet;

use super::*;
use crate::analysis::GameId;
use crate::analysis::tests::coach::{WALL, open, played};
use crate::rules::{Cell, Dice};
use crate::solver::tests::checker::check;
use crate::solver::{self, Chance};

fn dealt(theme: Option<Theme>, rating: Option<u32>, seed: u64) -> Puzzle {
    PuzzleRequest { theme, rating }.deal(&mut Dice::seeded(seed, 0)).unwrap()
}

#[test]
fn a_dealt_puzzle_is_fresh_is_of_its_theme_and_asks_for_exactly_what_is_certain() {
    for theme in Theme::ALL {
        let puzzles: Vec<Puzzle> = (0..12).map(|seed| dealt(Some(theme), None, seed)).collect();
        for puzzle in &puzzles {
            let solution = solver::solve(&puzzle.view).unwrap();
            let certain = solution.covered().filter(|it| !matches!(it.1, Chance::Maybe(_)));
            let certain: HashSet<_> =
                certain.map(|(cell, chance)| (cell, chance == Chance::Mine)).collect();
            let flags = puzzle.flags.iter().map(|&cell| (cell, true));
            assert_eq!(certain, puzzle.answers().iter().copied().chain(flags).collect());
            assert_eq!((puzzle.theme(), puzzle.cuts(), &puzzle.asked), (theme, [false; 4], &None));
            if let Some(proof) = puzzle.proof() {
                check(&puzzle.view, &puzzle.flags, proof);
            }
            let size = puzzle.view.size();
            let zeros = size.cells().filter(|&cell| puzzle.view.number(cell) == Some(0));
            assert!(
                zeros
                    .flat_map(|zero| size.neighbours(zero))
                    .all(|it| puzzle.view.number(it).is_some())
            );
        }
        let rows: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.position.rows).collect();
        let widths: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.shown.width).collect();
        assert_eq!((rows.len(), widths.len()), (puzzles.len(), 2), "{theme:?}");
    }
}

#[test]
fn a_guess_accepts_all_the_safest_cells_and_no_other() {
    let Task::Safest(best, odds) = dealt(Some(Theme::Guess), None, 1).task else { panic!() };
    let least = odds.chance(best[0]).unwrap().of_mine();
    assert!(
        odds.covered()
            .all(|(cell, chance)| best.contains(&cell) == (chance.of_mine() < least + 0.049))
    );
}

#[test]
fn a_rating_picks_puzzles_near_it_and_moves_with_the_answers() {
    let mean =
        |rating| (0..8).map(|seed| dealt(None, Some(rating), seed).rating()).sum::<u32>() / 8;
    assert!([500, 1000, 1700].into_iter().all(|rating| mean(rating).abs_diff(rating) < 150));
    let after = |rating, missed| {
        let mut deck = Deck::default();
        deck.change(&DeckChange::Rated { rating, missed });
        deck.rating()
    };
    let missed = Some(dealt(None, None, 0).position);
    assert_eq!([after(800, None), after(1600, None), after(800, missed)], [840, 880, 760]);
}

#[test]
fn missed_puzzles_return_ever_later_and_never_crowd_out_the_rest() {
    let position = dealt(Some(Theme::OneOne), None, 0).position;
    let sitting = |misses: &dyn Fn(u32) -> bool| {
        let (mut deck, mut returns) = (Deck::default(), Vec::new());
        for turn in 0..200 {
            let (card, right) = (deck.returning().map(String::from), !misses(turn));
            returns.extend(card.as_ref().map(|_| turn));
            let fresh =
                DeckChange::Rated { rating: 800, missed: (!right).then(|| position.clone()) };
            deck.change(&card.map_or(fresh, |card| DeckChange::Answered { card, right }));
        }
        returns
    };
    assert_eq!(sitting(&|turn| turn == 0), [7, 27, 63]);
    assert!((45..=50).contains(&sitting(&|_| true).len()));
}

#[test]
fn an_avoidable_death_becomes_a_puzzle_that_knows_its_game_and_bad_luck_does_not() {
    let positions = own_positions(&played(WALL, &[open(0, 2), open(1, 0)]));
    let [(1, position)] = &positions[..] else { panic!("{positions:?}") };
    assert_eq!(position.rows, [".....", "11211", "00000"]);
    let mines = |way| Puzzle::of(position, way).unwrap().proof().unwrap().mines.clone();
    assert_eq!(
        (mines(0), mines(6)),
        (vec![Cell::new(1, 0), Cell::new(3, 0)], vec![Cell::new(2, 1), Cell::new(2, 3)])
    );
    assert_eq!(own_positions(&played("*./../..", &[open(0, 2), open(0, 0)])), []);

    let mut deck = Deck::default();
    deck.change(&DeckChange::Searched(GameId(7), positions));
    let card = deck.next_own(None).unwrap().to_owned();
    let before = deck.position(&card);
    deck.change(&DeckChange::Answered { card: card.clone(), right: false });
    assert_eq!((Deck::source(&card), Deck::source("1-1")), (Some((GameId(7), 1)), None));
    assert_ne!(deck.position(&card), before);
}

#[test]
fn a_puzzle_is_judged_only_on_the_part_that_it_shows() {
    // The far edge of this wall of 1s settles every cell, but it is out of sight.
    let rows = [".", "1", "0"].map(|symbol| symbol.repeat(16)).to_vec();
    let puzzle = Puzzle::of(&Position { rows, mines: 6, focus: Cell::new(2, 0) }, 0).unwrap();
    assert_eq!(puzzle.cuts(), [false, false, true, false]);
    assert_eq!(puzzle.answers(), [(Cell::new(2, 0), false)]);
}

#[test]
fn a_stored_position_that_makes_no_sense_gives_no_puzzle() {
    for (rows, focus) in [
        (vec![], 0),
        (vec!["1.", "."], 1),
        (vec!["1."], 7),
        (vec!["8."], 1),
        (vec!["é1"], 0),
        (vec!["1."], 0),
    ] {
        let position = Position {
            rows: rows.into_iter().map(Into::into).collect(),
            mines: 5,
            focus: Cell::new(focus, 0),
        };
        assert_eq!(Puzzle::of(&position, 5), None);
    }
}
