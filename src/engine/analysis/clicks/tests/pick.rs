//! Picking boards by a filter.

use std::cell::Cell as Counter;

use crate::analysis::clicks::pick::pick_within;
use crate::analysis::{Plan, Unmet, common_bbbv, pick, zini};
use crate::generate::deal;
use crate::rules::{Board, BoardFilter, Deal, Layout, Recipe};

fn like(board: &str, deal: Deal, seed: u64) -> Recipe {
    let board: Board = board.parse().unwrap();
    Recipe { board, deal, grade: None, start: board.size().centre(), seed }
}

fn filter(text: &str) -> BoardFilter {
    text.parse().unwrap()
}

fn fewest(layout: &Layout) -> u32 {
    let plan = Plan::fewest(layout);
    assert!(plan.is_proven);
    plan.moves.len() as u32
}

#[test]
fn a_picked_board_passes_and_its_code_deals_it_again() {
    let mut beyond_zini = 0;
    for kind in [Deal::Classic, Deal::Opening, Deal::NoGuess] {
        for seed in 0..12 {
            let like = like("12x12/24", kind, seed);
            let picked = pick(&like, filter("3bv=35-45 efficiency=150"), &|| true).unwrap();
            let layout = &picked.dealt.layout;
            assert!((35..=45).contains(&layout.bbbv()));
            assert!(100 * layout.bbbv() >= 150 * fewest(layout));
            beyond_zini += u32::from(100 * layout.bbbv() < 150 * zini(layout));

            let code: Recipe = picked.recipe.to_string().parse().unwrap();
            assert_eq!(Recipe { seed, ..code }, like);
            assert_eq!(deal(&code, &|| true), Ok(picked.dealt));
        }
    }
    assert!(beyond_zini > 0);
}

#[test]
fn a_seed_and_a_filter_give_the_same_expert_board_everywhere() {
    let picked =
        pick(&like("expert", Deal::Opening, 5), filter("efficiency=175"), &|| true).unwrap();
    let layout = &picked.dealt.layout;
    let found = (picked.recipe.to_string(), layout.bbbv(), fewest(layout));
    assert_eq!(found, ("10F100331W46T73HHKVBRAZPX0".into(), 215, 122));
}

/// This seed's first board takes 331 clicks, which would pass, but 332 by the quick plan.
#[test]
fn a_seed_and_a_filter_give_the_same_board_however_much_can_be_proven() {
    let like = like("32x32/290", Deal::Classic, 3);
    let picked = pick(&like, filter("efficiency=154"), &|| true).unwrap();
    assert_eq!(picked.recipe.to_string(), "00G2009220879TG8A97R28AT90");
}

#[test]
fn what_is_plainly_impossible_is_refused_without_a_deal() {
    let cases = [
        ("beginner", "3bv=72+", Unmet::BbbvTooHigh { most: 71 }),
        ("50x50/2", "3bv=33-40", Unmet::BbbvTooHigh { most: 32 }),
        ("expert", "3bv=1-5 efficiency=175", Unmet::BbbvTooLow { least: 6 }),
        ("2x2/1", "efficiency=101", Unmet::BbbvTooLow { least: 4 }),
    ];
    for (board, text, reason) in cases {
        let found = pick(&like(board, Deal::Classic, 0), filter(text), &|| panic!("a deal began"));
        assert_eq!(found, Err(reason), "{board} {text}");
    }
}

#[test]
fn no_layout_of_a_small_board_is_called_impossible() {
    for size in ["3x3/1", "4x2/1"].map(|board| board.parse::<Board>().unwrap().size()) {
        for mines in 1..(1_u32 << size.area()) - 1 {
            let layout =
                Layout::new(size, size.cells().filter(|&it| mines >> size.index(it) & 1 == 1));
            let (bbbv, percent) = (layout.bbbv(), 100 * layout.bbbv() / fewest(&layout));
            let own = filter(&format!("3bv={bbbv} efficiency={percent}"));
            assert_eq!(Unmet::at_once(layout.board(), own), None, "{:?}", layout.rows());
        }
    }
}

#[test]
fn a_hopeless_search_ends_with_its_budget_or_when_it_is_not_wanted() {
    let (like, hopeless) = (like("beginner", Deal::Classic, 0), filter("3bv=70"));
    assert_eq!(pick_within(&like, hopeless, 101_000, &|| true), Err(Unmet::TooRare { deals: 100 }));
    let asked = Counter::new(0);
    let is_wanted = || asked.replace(asked.get() + 1) < 3;
    assert_eq!(pick(&like, hopeless, &is_wanted), Err(Unmet::TooRare { deals: 3 }));
}

#[test]
fn a_board_that_always_needs_a_guess_is_not_blamed_on_the_filter() {
    let found = pick(&like("2x2/1", Deal::NoGuess, 0), filter("3bv=3"), &|| true);
    assert_eq!(found, Err(Unmet::NeedsGuesses));
}

#[test]
fn the_common_3bv_lies_round_the_known_mean() {
    let common = common_bbbv(Board::EXPERT).unwrap();
    assert!((135..=150).contains(common.start()) && (200..=215).contains(common.end()));
    assert_eq!(common_bbbv("255x255/99".parse().unwrap()), None);
}
