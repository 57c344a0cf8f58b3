use std::collections::HashMap;

use super::*;
use crate::rules::{Board, Deal, Dice, Layout, Size};
use crate::solver::solve;
use crate::solver::tests::{all_numbers, covered, layouts, position, scattered, set_of};

fn guess(view: &View) -> Guess {
    best_guess(view, &solve(view).unwrap()).unwrap()
}

fn counted(rows: &str, mines: usize) -> CountedPosition {
    CountedPosition::of(Field::of(&position(rows, mines).0).unwrap(), &mut { COUNTING }).unwrap()
}

fn at(counted: &CountedPosition, x: u8, y: u8) -> usize {
    counted.field.index(Cell::new(x, y))
}

/// Returns a board of 12×12 with these rows at its top left.
fn in_the_corner(rows: &str) -> String {
    let rows = rows.split('/').chain(std::iter::repeat("")).take(12);
    rows.map(|row| format!("{row:.<12}")).collect::<Vec<_>>().join("/")
}

#[track_caller]
fn assert_near(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-9, "{a} is not {b}");
}

#[test]
fn a_safe_cell_needs_no_guess_and_mines_allow_none() {
    let safe = Guess { cell: Cell::new(1, 0), chance: 0.0, reason: GuessReason::Safest };
    assert_eq!(guess(&position(".../121", 2).0), safe);
    let (view, _) = position(".1/11", 1);
    assert_eq!(best_guess(&view, &solve(&view).unwrap()), None);
}

/// No cell touches one of the left column without the other. On the right the risk is 1 in 12.
#[test]
fn an_unavoidable_fifty_fifty_is_played_at_once() {
    let Guess { cell, chance, reason } = guess(&position(".11......./.11.......", 3).0);
    assert_eq!((cell.x, chance, reason), (0, 0.5, GuessReason::FiftyFifty));
}

/// The middle four cells hold a diagonal, and both cells that could tell which are mines.
#[test]
fn a_fifty_fifty_can_be_a_square() {
    let counted = counted("1..1/2..2/.22.", 4);
    let mut cells = twins::coin_toss(&counted).unwrap();
    cells.sort_unstable();
    assert_eq!(cells, [(1, 0), (2, 0), (1, 1), (2, 1)].map(|(x, y)| at(&counted, x, y)));
}

/// The 1 has its mine at 0,1 or 1,1, and 2,2 touches only the second.
#[test]
fn two_cells_that_a_third_can_tell_apart_are_no_fifty_fifty() {
    let counted = counted("12../..../....", 4);
    assert_eq!((twins::coin_toss(&counted), twins::toss_or_safe(&counted)), (None, None));
}

/// The left column has no mine or is a 50/50, so it is no use to try the 1 in 20 elsewhere first.
#[test]
fn twins_that_may_both_be_safe_are_played_at_once_too() {
    let row = format!(".1{}", ".".repeat(41));
    let Guess { cell, chance, .. } = guess(&position(&format!("{row}/{row}"), 5).0);
    assert_eq!(cell, Cell::new(0, 0));
    assert_near(chance, 0.25);
}

#[test]
fn a_cell_is_worth_more_for_the_fifty_fifties_that_it_removes() {
    // Each outer column is a 50/50 half the time. Opening 0,0 plays the left one, but makes the
    // right one 2/3 likely.
    let kept = |chance: f64| 1.0 - twins::TOSS_LOSS * chance;
    let small = counted(".1./.1.", 1);
    let worth = twins::worth_of_surviving(&small, &mut { COUNTING });
    assert_near(worth[at(&small, 0, 0)], kept(2.0 / 3.0) / (kept(0.5) * kept(0.5)));

    // With a sixth of the cells mined, a corner lies in two pairs that need three mines and a
    // safe cell, and in a square that needs three and two.
    let untouched = counted(&in_the_corner(""), 24);
    let worth = twins::worth_of_surviving(&untouched, &mut { COUNTING });
    let (pair, square) = (kept(2.0 * 5.0 / 1296.0), kept(2.0 * 25.0 / 7776.0));
    assert_near(worth[at(&untouched, 11, 11)], 1.0 / (pair * pair * square));
    assert_near(worth[at(&untouched, 6, 6)], 1.0);
}

/// The cell below the 2 has the same covered neighbours as the 2, so its number is known.
#[test]
fn a_cell_that_can_show_only_one_number_is_dead() {
    let counted = counted(".2.../.....", 3);
    let is_dead = |x, y| counted.field.is_dead(at(&counted, x, y));
    assert_eq!([is_dead(1, 1), is_dead(2, 1)], [true, false]);
}

#[test]
fn the_outlook_grows_with_safe_cells_and_with_safer_guesses() {
    // The first position has two safe cells. The others have none, and risks of 1/7 and 2/7.
    let [free, light, dense] = [("11", 21), ("1", 21), ("1", 41)]
        .map(|(rows, mines)| outlook::of(&counted(&in_the_corner(rows), mines)));
    assert!(1.0 > free && free > light && light > dense, "{free} {light} {dense}");
}

/// Beside the 1 the risk is 1/8, and elsewhere a little more. But a corner has only three
/// neighbours, and two times in three it opens an area.
#[test]
fn a_riskier_cell_is_taken_if_it_opens_the_way() {
    let Guess { cell, chance, reason } = guess(&position(&in_the_corner("//////......1"), 18).0);
    assert_eq!((cell.x % 11, cell.y % 11, reason), (0, 0, GuessReason::OpensTheWay));
    assert_near(chance, 17.0 / 135.0);
}

#[test]
fn a_safer_cell_that_a_guess_would_prove_safe_goes_first() {
    let counted = counted(&in_the_corner("1/.../.1"), 29);
    let (safeties, guess) = (counted.safeties(), at(&counted, 1, 0));
    let first = lookahead::safer_first(&counted, guess, &mut { COUNTING }).unwrap();
    assert!(safeties[first] > safeties[guess]);
    assert!(counted.with(&[first], &[guess], &mut { COUNTING }).unwrap().is_none());
    assert_eq!(lookahead::safer_first(&counted, first, &mut { COUNTING }), None);
}

/// The number of an end finds the mine, but the middle always shows 1 and leaves a 50/50.
#[test]
fn the_endgame_tells_equally_safe_cells_apart() {
    let (view, _) = position("...", 1);
    let solution = solve(&view).unwrap();
    let wins = [0, 1, 2, 3].map(|x| chance_of_winning(&view, &solution, Cell::new(x, 0)));
    assert_eq!(wins, [Some(2.0 / 3.0), Some(1.0 / 3.0), Some(2.0 / 3.0), None]);
    let Guess { cell, reason, .. } = guess(&view);
    assert_eq!((cell.x % 2, reason), (0, GuessReason::Endgame { win: 2.0 / 3.0 }));
}

/// Counts by perfect play, with no short cut, how many of `layouts` are won by opening the cell of
/// this bit.
fn won(
    around: &[u32],
    layouts: &[u32],
    (open, bit): (u32, usize),
    seen: &mut HashMap<(u32, Vec<u32>), usize>,
) -> usize {
    let open = open | 1 << bit;
    let mut wins = 0;
    for number in 0..=8 {
        let shows = |mines: &u32| mines & open == 0 && (mines & around[bit]).count_ones() == number;
        let key = (open, layouts.iter().copied().filter(shows).collect::<Vec<_>>());
        if key.1.len() > 1 && !seen.contains_key(&key) {
            let moves = (0..around.len()).filter(|next| open >> next & 1 == 0);
            let best = moves.map(|next| won(around, &key.1, (open, next), seen)).max().unwrap();
            seen.insert(key.clone(), best);
        }
        wins += seen.get(&key).copied().unwrap_or(key.1.len());
    }
    wins
}

#[test]
fn small_positions_are_played_as_well_as_by_brute_force() {
    let (mut tosses, mut riskier) = (0, 0);
    for seed in 0..600 {
        let board = Board::new(3 + seed % 3, 2 + seed % 2, 2 + seed / 6 % 4).unwrap();
        let (_, view) = scattered(board, seed.into(), 3);
        let (cells, solution) = (covered(&view), solve(&view).unwrap());
        let Some(guess) = best_guess(&view, &solution).filter(|_| cells.len() <= 8) else {
            continue;
        };
        let around: Vec<_> =
            cells.iter().map(|&cell| set_of(&view, view.size().neighbours(cell))).collect();
        let (layouts, mut seen) = (layouts(&view, &all_numbers(&view), true), HashMap::new());
        let win = |cell| chance_of_winning(&view, &solution, cell).unwrap();
        for (bit, &cell) in cells.iter().enumerate() {
            let wins = won(&around, &layouts, (0, bit), &mut seen);
            assert_eq!(win(cell), wins as f64 / layouts.len() as f64, "{cell:?} in {view:?}");
            assert!(win(cell) <= win(guess.cell), "{cell:?} beats {guess:?} in {view:?}");
        }
        if let GuessReason::Endgame { win: promised } = guess.reason {
            assert_eq!(promised, win(guess.cell));
        }
        tosses += usize::from(guess.reason == GuessReason::FiftyFifty);
        riskier += usize::from(guess.chance > safest(&view, &solution).unwrap().1 + ROUNDING);
    }
    assert!(tosses > 10 && riskier > 10, "{tosses} 50/50s, {riskier} riskier cells");
}

/// With a mine in each outer column there are two 50/50s, and with both in one column there is one.
#[test]
fn layouts_that_no_number_tells_apart_are_one_family() {
    let counted = counted(".2./.2.", 2);
    let (cells, mut all) = super::layouts::list(&counted, &mut { COUNTING }).unwrap();
    let around: Vec<_> =
        cells.iter().map(|&at| super::layouts::around(&counted.field, &cells, at)).collect();
    let families = super::layouts::sort_into_families(&counted, &cells, &around, &mut all);
    let mut sizes: Vec<_> = families.chunk_by(u16::eq).map(<[u16]>::len).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [2, 4]);
}

#[test]
fn no_number_that_a_cell_can_show_is_ruled_out() {
    let mut narrowed = 0;
    for seed in 0..30 {
        let (_, view) = scattered(Board::new(6, 5, 7).unwrap(), seed, 3);
        let counted = CountedPosition::of(Field::of(&view).unwrap(), &mut { COUNTING }).unwrap();
        for at in counted.unknown() {
            let possible = counted.field.mines_around(at);
            for hidden in (0..=counted.field.room(at)).filter(|hidden| !possible.contains(hidden)) {
                assert!(counted.opening(at, hidden, &mut { COUNTING }).unwrap().is_none());
                narrowed += 1;
            }
        }
    }
    assert!(narrowed > 100, "{narrowed}");
}

#[test]
fn a_large_position_has_a_guess_but_no_chance_of_winning() {
    let size = Size { width: 255, height: 255 };
    let is_open = |cell: Cell| cell.x % 25 == 12 && cell.y % 25 == 12;
    let view = View::new(size, 13_000, |cell| is_open(cell).then_some(1));
    let solution = solve(&view).unwrap();
    let Guess { cell, chance, .. } = best_guess(&view, &solution).unwrap();
    assert!(chance < 0.21 && !is_open(cell));
    assert_eq!(chance_of_winning(&view, &solution, cell), None);
}

#[test]
fn the_first_move_is_a_corner_unless_an_opening_is_promised() {
    let sparse = "40x40/1".parse().unwrap();
    for (board, inwards) in [(Board::BEGINNER, 2), (Board::EXPERT, 3), (sparse, 3)] {
        assert_eq!(Player::new(board, Deal::Classic).start(), Cell::new(0, 0));
        assert_eq!(Player::new(board, Deal::Opening).start(), Cell::new(inwards, inwards));
    }
}

/// Plays by `best_guess`, which is shown nothing but the open numbers.
fn advice_wins(layout: &Layout, start: Cell) -> bool {
    let (board, mut next) = (layout.board(), vec![start]);
    let mut numbers = vec![None; board.size().area()];
    while !next.is_empty() && !next.iter().any(|&cell| layout.is_mine(cell)) {
        for &cell in &next {
            numbers[board.size().index(cell)] = Some(layout.number(cell));
        }
        let view = View::new(board.size(), board.mines(), |cell| numbers[board.size().index(cell)]);
        let solution = solve(&view).unwrap();
        next = solution.safe_cells().collect();
        if next.is_empty() {
            next.extend(best_guess(&view, &solution).map(|guess| guess.cell));
        }
    }
    next.is_empty()
}

#[test]
fn a_player_that_remembers_its_advice_wins_the_same_games() {
    let board = Board::new(9, 9, 16).unwrap();
    let player = Player::new(board, Deal::Classic);
    let play = |seed| {
        let layout = Deal::Classic.lay(board, player.start(), &mut Dice::seeded(seed, 0));
        let is_won = advice_wins(&layout, player.start());
        assert_eq!([player.wins(seed), player.wins(seed)], [is_won; 2], "seed {seed}");
        is_won
    };
    let results: Vec<_> = (0..20).map(play).collect();
    assert!(results.contains(&true) && results.contains(&false));
}
