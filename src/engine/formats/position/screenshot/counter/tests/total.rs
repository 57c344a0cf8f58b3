//! Which sums of a counter and the flags are trusted.

use crate::formats::position::read_rows;
use crate::formats::position::screenshot::counter::total::{self, Evidence};
use crate::rules::{Board, Cell, Sketch};

fn sketch(rows: &str) -> Sketch {
    read_rows(rows.split('/')).unwrap()
}

fn showing(counter: i32) -> Evidence {
    Evidence { counter, clock: None, is_framed: true }
}

const PLAYING: &str = "F1..../11..../....../...2../......";

#[test]
fn the_total_is_the_counter_plus_the_flags() {
    assert_eq!(total::of(&sketch(PLAYING), showing(5)), Some(6));
    assert_eq!(total::of(&sketch("FFF./F2F./..../...1"), showing(-1)), Some(4));
}

#[test]
fn a_total_that_no_layout_has_is_not_given() {
    for counter in [-5, -1, 1, 25, 500] {
        assert_eq!(total::of(&sketch(PLAYING), showing(counter)), None, "{counter}");
    }
}

#[test]
fn a_won_game_has_a_total_and_a_lost_one_has_none() {
    assert_eq!(total::of(&sketch("F100/1100/0011/001F"), showing(0)), Some(2));
    assert_eq!(total::of(&sketch("F1..../11..../....F./....../......"), showing(2)), None);
    // The mine that went off is read as covered here.
    assert_eq!(total::of(&sketch(".1...F/11..../....F./....../F....."), showing(4)), None);
    // Five shown mines and five on the counter are not the ten of a standard board.
    let lost = format!("F1....../11....../....FFFF{}", "/........".repeat(5));
    assert_eq!(total::of(&sketch(&lost), showing(5)), None);
}

#[test]
fn only_a_standard_total_outweighs_doubtful_cells_and_a_missing_frame() {
    let clear = Sketch::blank(Board::BEGINNER.size(), 0);
    let doubtful = Sketch { doubtful: vec![Cell::new(0, 0)], ..clear.clone() };
    let unframed = |counter| Evidence { is_framed: false, ..showing(counter) };
    assert_eq!(total::of(&clear, showing(20)), Some(20));
    assert_eq!(total::of(&doubtful, showing(20)), None);
    assert_eq!(total::of(&clear, unframed(20)), None);
    assert_eq!(total::of(&doubtful, unframed(10)), Some(10));
}

#[test]
fn a_near_miss_a_clock_on_the_left_and_a_full_counter_are_not_trusted() {
    let expert = Sketch::blank(Board::EXPERT.size(), 0);
    assert_eq!(total::of(&expert, showing(98)), None);
    assert_eq!(total::of(&expert, Evidence { clock: Some(12), ..showing(70) }), Some(70));
    assert_eq!(total::of(&expert, Evidence { clock: Some(99), ..showing(70) }), None);
    let large = Sketch::blank(Board::new(80, 80, 1).unwrap().size(), 0);
    assert_eq!(total::of(&large, showing(1200)), Some(1200));
    assert_eq!(total::of(&large, showing(999)), None);
}
