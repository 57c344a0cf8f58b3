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
    let after = |difficulty, score| Deck::default().standing.rating_after(difficulty, score);
    assert_eq!(Score::ALL.map(|score| after(800, score)), [840, 800, 780, 760]);
    assert_eq!(after(1600, Score::Clean), 880);
}

fn wall(focus: u8) -> Position {
    let rows = [".....", "11211", "00000"].map(Into::into).to_vec();
    Position { rows, mines: 2, focus: Cell::new(focus, 0) }
}

fn rated(theme: Theme, score: Score) -> DeckChange {
    DeckChange::Rated { theme, difficulty: 800, position: wall(0), score }
}

#[test]
fn a_rated_guess_is_one_that_a_person_can_decide() {
    for seed in 0..4 {
        let puzzle = dealt(Some(Theme::Guess), Some(1600), seed);
        let Task::Safest(best, odds) = &puzzle.task else { panic!("{puzzle:?}") };
        let least = odds.chance(best[0]).unwrap().of_mine();
        let mut others = odds.covered().filter(|it| !best.contains(&it.0));
        assert!(others.all(|it| it.1.of_mine() >= least + 0.12), "{:?}", puzzle.position);
    }
}

#[test]
fn two_layouts_fit_every_number_and_differ_in_the_doubted_cell() {
    for theme in [Theme::OneOne, Theme::Pair, Theme::Count] {
        let puzzle = dealt(Some(theme), None, 3);
        let size = puzzle.view.size();
        for cell in size.cells().filter(|&cell| puzzle.takes_an_answer(cell)) {
            let layouts = TwoLayouts::of(&puzzle, cell);
            assert_eq!(layouts.is_none(), puzzle.answers().iter().any(|it| it.0 == cell));
            let Some(TwoLayouts { with_mine, without_mine }) = layouts else { continue };
            assert!(with_mine.contains(&cell) && !without_mine.contains(&cell));
            for mines in [with_mine, without_mine] {
                let is_mine = |it: &Cell| mines.contains(it) || puzzle.flags.contains(it);
                for at in size.cells() {
                    let around = size.neighbours(at).filter(is_mine).count() as u8;
                    assert!(puzzle.view.number(at).is_none_or(|shown| shown == around));
                }
            }
        }
    }
}

#[test]
fn the_past_ratings_and_the_accuracy_are_bounded_and_survive_a_merge() {
    let (mut deck, mut other) = (Deck::default(), Deck::default());
    for turn in 0..300 {
        deck.change(&rated(Theme::Pair, if turn % 4 == 0 { Score::Nudged } else { Score::Clean }));
    }
    for score in [Score::Clean, Score::Missed, Score::SecondTry] {
        assert_eq!(other.standing.weakest(), None);
        other.change(&rated(Theme::Chain, score));
    }
    assert_eq!(other.standing.ratings(), [800, 840, 795, 775]);
    let joined = other.joined(deck.clone());
    let standing = &joined.standing;
    assert_eq!((standing.ratings().len(), standing.ratings()), (201, deck.standing.ratings()));
    assert_eq!(standing.accuracy(Theme::Pair), Accuracy { clean: 15, tried: 20 });
    assert_eq!(standing.weakest(), Some(Theme::Chain));
    assert_eq!(joined.clone().joined(deck), joined);
}

#[test]
fn an_earlier_deck_keeps_its_rating_and_shows_a_repeated_position_once() {
    let card = |game, entry| format!("{}-{entry}", GameId(game));
    let own = [(7, 30, 0), (7, 29, 4), (7, 28, 0), (7, 9, 4), (8, 30, 0)]
        .map(|(game, entry, focus)| (card(game, entry), wall(focus)));
    let stored = serde_json::json!({
        "answered": 9, "progress": {}, "own": own, "searched": [], "missed": [],
        "rating": 1234, "rated": 9, "place": "one_two", "best_rush": 3,
    });
    let deck: Deck = serde_json::from_value(stored).unwrap();
    assert_eq!((deck.standing.ratings(), deck.deed(&card(7, 30))), (vec![1234], None));
    let mut seen = Vec::new();
    while let Some(card) = deck.next_own(&seen) {
        seen.push(card.to_owned());
    }
    assert_eq!(seen, [card(8, 30), card(7, 9), card(7, 30)]);
}

#[test]
fn missed_puzzles_return_ever_later_and_never_crowd_out_the_rest() {
    let sitting = |misses: &dyn Fn(u32) -> bool| {
        let (mut deck, mut returns) = (Deck::default(), Vec::new());
        for turn in 0..200 {
            let (card, right) = (deck.returning().map(String::from), !misses(turn));
            returns.extend(card.as_ref().map(|_| turn));
            let fresh = rated(Theme::OneOne, if right { Score::Clean } else { Score::Missed });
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
    let [OwnPosition { entry: 1, position, .. }] = &positions[..] else { panic!("{positions:?}") };
    assert_eq!(position.rows, [".....", "11211", "00000"]);
    let mines = |way| Puzzle::of(position, way).unwrap().proof().unwrap().mines.clone();
    assert_eq!(
        (mines(0), mines(6)),
        (vec![Cell::new(1, 0), Cell::new(3, 0)], vec![Cell::new(2, 1), Cell::new(2, 3)])
    );
    assert_eq!(own_positions(&played("*./../..", &[open(0, 2), open(0, 0)])), []);

    let mut deck = Deck::default();
    deck.change(&DeckChange::Searched(GameId(7), positions));
    let card = deck.next_own(&[]).unwrap().to_owned();
    let before = deck.position(&card);
    assert_eq!(deck.deed(&card), Some(Deed::OpenedMine(Cell::new(1, 0))));
    deck.change(&DeckChange::Answered { card: card.clone(), right: false });
    assert_eq!((Deck::source(&card), Deck::source("1-1")), (Some((GameId(7), 1)), None));
    assert_ne!(deck.position(&card), before);
    assert_eq!(deck.deed(&card), Some(Deed::OpenedMine(Cell::new(0, 3))));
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
