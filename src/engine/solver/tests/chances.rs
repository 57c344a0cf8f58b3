use super::*;

fn assert_chance(found: Option<Chance>, expected: Option<f64>, case: &str) {
    match (found, expected) {
        (None, None) | (Some(Chance::Safe), Some(0.0)) | (Some(Chance::Mine), Some(1.0)) => {}
        (Some(Chance::Maybe(found)), Some(expected)) if expected > 0.0 && expected < 1.0 => {
            assert!((found - expected).abs() < 1e-9, "{case}: {found} for {expected}");
        }
        _ => panic!("{case}: {found:?} for {expected:?}"),
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn chances_match_the_reference_positions() {
    let positions = crate::corpus::lines("solver/positions.jsonl");
    assert_eq!(positions.len(), 123);
    for line in positions {
        let rows: Vec<String> = serde_json::from_value(line["rows"].clone()).unwrap();
        let (view, _) = position(&rows.join("/"), line["mines"].as_u64().unwrap() as usize);
        let solution = solve(&view).unwrap();
        for cell in view.size().cells() {
            let expected = line["p"][usize::from(cell.y)][usize::from(cell.x)].as_f64();
            assert_chance(solution.chance(cell), expected, &format!("{} at {cell:?}", line["id"]));
        }
    }
}

proptest! {
    #![proptest_config(config(600))]

    /// One number or the count may be off, so that some positions are impossible.
    #[test]
    fn chances_and_contradictions_match_brute_force((_, view) in small_positions(), slip in 0..90_usize) {
        let size = view.size();
        let number = |cell| view.number(cell).map(|n| if size.index(cell) == slip { n ^ 1 } else { n }.min(8));
        let view = View::new(size, view.mines() + usize::from(slip > 80), number);
        let (layouts, solved) = (layouts(&view, &all_numbers(&view), true), solve(&view));
        prop_assert_eq!(solved.is_ok(), !layouts.is_empty());
        for (bit, cell) in covered(&view).into_iter().enumerate().filter(|_| solved.is_ok()) {
            let share = layouts.iter().filter(|&set| set >> bit & 1 == 1).count() as f64 / layouts.len() as f64;
            assert_chance(solved.as_ref().unwrap().chance(cell), Some(share), "brute force");
        }
    }
}

#[test]
fn on_the_largest_board_the_chances_add_up_to_the_mines() {
    let (layout, dense) = scattered("255x255/13000".parse().unwrap(), 1, 5);
    // Islands of numbers make hundreds of parts.
    let number = |cell: Cell| dense.number(cell).filter(|_| cell.x % 12 < 4 && cell.y % 12 < 4);
    let solution = solve(&View::new(dense.size(), dense.mines(), number)).unwrap();
    let total: f64 = solution.covered().map(|(_, chance)| chance.of_mine()).sum();
    assert!((total - 13_000.0).abs() < 1e-6, "{total}");
    for (cell, chance) in solution.covered() {
        assert_ne!(chance, if layout.is_mine(cell) { Chance::Safe } else { Chance::Mine });
    }
}

#[test]
fn a_tiny_chance_is_not_certainty() {
    let (view, _) = position(&vec![".".repeat(255); 255].join("/"), 1);
    assert_chance(solve(&view).unwrap().chance(Cell::new(0, 0)), Some(1.0 / 65_025.0), "one mine");
    assert_eq!((percent(1e-9), percent(1.0 - 1e-9)), ("<0.1".into(), ">99.9".into()));
    assert_eq!((whole_percent(1e-9), whole_percent(0.9999)), (1, 99));
}

#[test]
fn a_vast_web_of_numbers_is_too_hard_and_not_guessed_at() {
    let (layout, view) = scattered("255x255/25000".parse().unwrap(), 1, 0);
    let number =
        |cell: Cell| (cell.x % 2 == 1 && cell.y % 2 == 1).then(|| layout.number(cell).clamp(2, 6));
    assert_eq!(solve(&View::new(view.size(), 20_000, number)), Err(SolveError::TooHard));
}

#[test]
fn an_impossible_position_names_the_place_or_the_count() {
    assert_eq!(solve(&position("../13", 1).0), Err(SolveError::Contradiction(Cell::new(1, 1))));
    assert_eq!(
        solve(&position("..../1...", 7).0),
        Err(SolveError::MineCount { least: 1, most: 5 })
    );
}
