use super::*;

fn proof(rows: &str, mines: usize, near: (u8, u8)) -> Proof {
    let (view, flags) = position(rows, mines);
    match hint(&view, &flags, Cell::new(near.0, near.1)) {
        Ok(Hint::Proof(proof)) => proof,
        other => panic!("{rows}: {other:?}"),
    }
}

fn columns(cells: &[Cell]) -> Vec<u8> {
    cells.iter().map(|cell| cell.x).collect()
}

#[test]
fn patterns_are_named_also_when_found_mines_reduce_them() {
    let cases = [
        ("..../1111", 2, 0, Pattern::OneOne, vec![2], vec![]),
        ("...../11211", 2, 2, Pattern::OneTwoOne, vec![0, 2, 4], vec![1, 3]),
        ("..../1221", 2, 1, Pattern::OneTwoTwoOne, vec![0, 3], vec![1, 2]),
        ("....../122211", 3, 0, Pattern::OneTwo, vec![], vec![2]),
        ("...../34543/FFFFF/23332", 7, 2, Pattern::OneTwoOne, vec![0, 2, 4], vec![1, 3]),
    ];
    for (rows, mines, x, reason, safe, mined) in cases {
        let found = proof(rows, mines, (x, 1));
        assert_eq!(
            (found.pattern(), columns(&found.safe), columns(&found.mines)),
            (reason, safe, mined),
            "{rows}"
        );
    }
}

#[test]
fn the_simplest_proof_comes_first_and_then_the_nearest() {
    let rows = ".1001./110011";
    assert_eq!(columns(&proof(rows, 2, (0, 0)).mines), [0]);
    assert_eq!(columns(&proof(rows, 2, (5, 0)).mines), [5]);
    let single = proof("F..../11211", 2, (2, 1));
    assert!(single.safe.contains(&Cell::new(0, 0)), "{single:?}");
    assert_eq!(proof(".F.../11211", 2, (2, 1)).pattern(), Pattern::Single);
}

#[test]
fn the_count_settles_what_no_number_can() {
    let found = proof("1.../....", 1, (0, 0));
    assert_eq!((found.pattern(), found.safe.len()), (Pattern::Count, 4));
    let sum = Amount::Exactly(1);
    assert!(
        matches!(found.steps[0].reason, Reason::Tally { left: 1, taken, others: 4, .. } if taken == sum)
    );
}

#[test]
fn with_nothing_certain_it_gives_the_best_guess() {
    let (view, _) = position("1.../....", 2);
    let best = best_guess(&view, &solve(&view).unwrap()).unwrap();
    assert_eq!(hint(&view, &[], Cell::new(0, 0)), Ok(Hint::Guess(best)));
    let (view, flags) = position("F1/11", 1);
    assert_eq!(hint(&view, &flags, Cell::new(0, 0)), Ok(Hint::Cleared));
}

#[test]
fn a_chord_risks_all_its_cells_together() {
    // One mine lies among the three cells by the 1, and one among the four beyond.
    let (view, _) = position("1.../....", 2);
    let risk = |cells: &[(u8, u8)]| {
        let cells: Vec<Cell> = cells.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        (joint_risk(&view, &cells).unwrap() * 1200.0).round()
    };
    assert_eq!(risk(&[(1, 0), (1, 1)]), 800.0);
    assert_eq!(risk(&[(1, 0), (3, 0)]), 600.0);
    assert_eq!(risk(&[(1, 0), (1, 1), (0, 1)]), 1200.0);
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn the_cited_numbers_suffice((layout, view) in small_positions(), flagging: u32, slips: [u32; 4]) {
        let slip = slips.iter().fold(u32::MAX, |all, some| all & some);
        let flagged = |&(bit, cell): &(usize, Cell)| (if layout.is_mine(cell) { flagging } else { slip }) >> bit & 1 == 1;
        let flags: Vec<Cell> = covered(&view).into_iter().enumerate().filter(flagged).map(|(_, cell)| cell).collect();
        let possible = layouts(&view, &all_numbers(&view), true);
        let always = possible.iter().fold(u32::MAX, |all, set| all & set);
        let never = set_of(&view, covered(&view)) & !possible.iter().fold(0, |any, set| any | set);
        let flag_set = set_of(&view, flags.iter().copied());

        let untold = (always & !flag_set).count_ones();
        let hint = hint(&view, &flags, Cell::new(1, 1)).unwrap();
        prop_assert_eq!(matches!(hint, Hint::Proof(_)), never != 0 || (1..=3).contains(&untold));
        let Hint::Proof(proof) = hint else {
            return Ok(());
        };
        let found: Vec<Cell> = flags.iter().copied().filter(|&it| set_of(&view, [it]) & always != 0).collect();
        checker::check(&view, &found, &proof);
        prop_assert_eq!(proof.safe.iter().any(|cell| flags.contains(cell)), never & flag_set != 0);
    }
}
