//! Drawn layouts and sealed pockets, against every layout listed.

use std::collections::HashMap;

use super::*;

fn pockets(view: &View) -> Pockets {
    Pockets::of(view, &solve(view).unwrap(), &mut { Budget::POSITION }).unwrap()
}

/// Finds the sealed cells by the definition itself: every set of undecided cells with a known
/// count, that shows the same count to each cell outside it that is or may become a number.
fn sealed(view: &View) -> u32 {
    let all = layouts(view, &all_numbers(view), true);
    let mines = all.iter().fold(u32::MAX, |mines, layout| mines & layout);
    let undecided = all.iter().fold(0, |some, layout| some | layout) & !mines;
    let is_known =
        |set: u32| all.iter().all(|it| (it & set).count_ones() == (all[0] & set).count_ones());
    let sights: Vec<_> = (view.size().cells())
        .map(|cell| (set_of(view, [cell]), set_of(view, view.size().neighbours(cell))))
        .collect();
    let is_sealed = |&set: &u32| {
        is_known(set)
            && sights
                .iter()
                .all(|&(cell, around)| cell & (set | mines) != 0 || is_known(around & set))
    };
    (1..=undecided)
        .filter(|set| set & !undecided == 0)
        .filter(is_sealed)
        .fold(0, |all, set| all | set)
}

#[test]
fn the_forced_guesses_are_those_of_the_definition() {
    let (mut early, mut wrong) = (0, Vec::new());
    for seed in 0..30_000_u32 {
        let board = Board::new(3 + seed % 5, 2 + seed / 5 % 4, 2 + seed / 20 % 7);
        let Ok(board) = board else { continue };
        let (_, view) = scattered(board, seed.into(), 5 + seed as usize / 140 % 4);
        if covered(&view).len() <= 12 {
            let found = pockets(&view);
            let found = set_of(&view, view.size().cells().filter(|&cell| found.is_forced(cell)));
            early += u32::from(found != 0 && solve(&view).unwrap().safe_cells().next().is_some());
            wrong.extend((found != sealed(&view)).then_some((seed, found, sealed(&view))));
        }
    }
    assert!(early > 500 && wrong.is_empty(), "{early} early, {} wrong: {wrong:?}", wrong.len());
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn every_layout_is_drawn_equally_often((layout, view) in small_positions(), gives: bool) {
        let given: Vec<_> = covered(&view).iter().take(gives.into()).map(|&cell| (cell, layout.is_mine(cell))).collect();
        let mut all = layouts(&view, &all_numbers(&view), true);
        all.retain(|set| given.iter().all(|&(_, is_mine)| (set & 1 == 1) == is_mine));
        prop_assume!(all.len() <= 100);
        let (sampler, mut dice) = (Sampler::new(&view, &given, &mut { Budget::POSITION }).unwrap(), Dice::seeded(1, 0));
        let mut drawn: HashMap<u32, f64> = all.iter().map(|&set| (set, 0.0)).collect();
        for _ in 0..100 * all.len() {
            let layout = sampler.draw(&mut dice);
            prop_assert_eq!(layout.board().mines(), view.mines());
            let set = set_of(&view, view.size().cells().filter(|&cell| layout.is_mine(cell)));
            *drawn.get_mut(&set).expect("a layout that fits") += 1.0;
        }
        // Chi-squared must lie within about five standard deviations of its mean.
        let (found, freedom) = (drawn.values().map(|n| (n - 100.0).powi(2) / 100.0).sum::<f64>(), all.len() as f64 - 1.0);
        prop_assert!(found <= freedom + 5.0 * (2.0 * freedom).sqrt() + 8.0, "{} for {}", found, freedom);
    }
}

#[test]
fn on_a_large_board_each_cell_is_a_mine_as_often_as_its_odds_say() {
    const DRAWS: u32 = 2000;
    let (_, view) = scattered(Board::EXPERT, 3, 2);
    let (sampler, mut dice) =
        (Sampler::new(&view, &[], &mut { Budget::POSITION }).unwrap(), Dice::seeded(1, 0));
    let drawn: Vec<_> = (0..DRAWS).map(|_| sampler.draw(&mut dice)).collect();
    for (cell, chance) in solve(&view).unwrap().covered() {
        let (chance, draws) = (chance.of_mine(), f64::from(DRAWS));
        let found = drawn.iter().filter(|layout| layout.is_mine(cell)).count() as f64;
        assert!(
            (found - chance * draws).abs() <= 5.0 * (draws * chance * (1.0 - chance)).sqrt(),
            "{cell:?}"
        );
    }
}
