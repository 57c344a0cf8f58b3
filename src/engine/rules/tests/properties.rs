use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn boards() -> impl Strategy<Value = (Board, Cell)> {
    (2..12_u8, 2..12_u8).prop_flat_map(|(w, h)| {
        let most = u32::from(w) * u32::from(h) - 1;
        (prop_oneof![1..=most.div_ceil(6), 1..=most], 0..w, 0..h).prop_map(move |(mines, x, y)| {
            (Board::new(w.into(), h.into(), mines).unwrap(), Cell::new(x, y))
        })
    })
}

/// Some of these fall outside the board.
fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = (0..8, 0..12_u8, 0..12_u8).prop_map(|(kind, x, y)| match kind {
        0 | 1 => Action::Open(Some(Cell::new(x, y))),
        2..=4 => Action::Mark(Some(Cell::new(x, y))),
        5 | 6 => Action::Chord(Cell::new(x, y)),
        _ => Action::Marks(x % 2 == 0),
    });
    prop::collection::vec(action, 0..150)
}

fn dealt(board: Board, start: Cell, seed: u64, rules: Rules) -> (Game, Layout) {
    let layout = rules.deal.lay(board, start, &mut Dice::seeded(seed, 0));
    let game = Game::on(layout.clone(), rules, Origin::Fresh);
    (game, layout)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_deal_keeps_its_promise((board, start) in boards(), seed: u64, opening: bool) {
        let deal = if opening { Deal::Opening } else { Deal::Classic };
        let layout = deal.lay(board, start, &mut Dice::seeded(seed, 0));
        let size = board.size();
        prop_assert_eq!(size.cells().filter(|&c| layout.is_mine(c)).count(), board.mines());
        prop_assert!(!layout.is_mine(start));
        if opening && size.cells().filter(|c| c.distance(start) > 1).count() >= board.mines() {
            prop_assert_eq!(layout.number(start), 0);
        }
    }

    #[test]
    fn bbbv_is_the_clicks_of_a_perfect_game((board, start) in boards(), seed: u64) {
        let (mut game, layout) = dealt(board, start, seed, Rules::default());
        let mut safe: Vec<Cell> = board.size().cells().filter(|&c| !layout.is_mine(c)).collect();
        safe.sort_by_key(|&cell| layout.number(cell));
        let clicks = safe.iter().filter(|cell| open(&mut game, cell.x, cell.y)).count();
        prop_assert_eq!(game.status(), Status::Won);
        prop_assert_eq!(clicks as u32, layout.bbbv());
    }

    #[test]
    fn the_board_never_lies(
        (board, start) in boards(), seed: u64, win_by_flags: bool, actions in actions()
    ) {
        let rules = Rules { win_by_flags, ..Rules::default() };
        let (mut game, layout) = dealt(board, start, seed, rules);
        for action in actions {
            let before = seen(&game);
            let changed = act(&mut game, action);
            let after = seen(&game);
            prop_assert_eq!(changed, before != after);
            let count = |symbol| after.matches(symbol).count() as i32;
            prop_assert_eq!(game.mines_left(), board.mines() as i32 - count('F'));
            prop_assert_eq!(game.status() == Status::Lost, count('X') > 0);
            let mut cleared = true;
            for cell in board.size().cells() {
                match game.square(cell) {
                    Square::Open(number) => {
                        let around = board.size().neighbours(cell).filter(|&c| layout.is_mine(c));
                        prop_assert!(!layout.is_mine(cell));
                        prop_assert_eq!(usize::from(number), around.count());
                    }
                    Square::Hit => prop_assert!(layout.is_mine(cell)),
                    _ => cleared &= layout.is_mine(cell),
                }
            }
            prop_assert_eq!(game.status() == Status::Won, cleared && count('X') == 0);
        }
    }

    #[test]
    fn a_record_plays_back_to_the_same_game(
        (board, start) in boards(), seed: u64, actions in actions()
    ) {
        let (mut game, _) = dealt(board, start, seed, Rules::default());
        for action in actions {
            act(&mut game, action);
        }
        let json = serde_json::to_string(game.record()).unwrap();
        let again = Game::from_record(&serde_json::from_str(&json).unwrap());
        prop_assert_eq!((seen(&again), again.status()), (seen(&game), game.status()));
    }
}
