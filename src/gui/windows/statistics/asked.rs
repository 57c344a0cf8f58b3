//! The filter that the controls of the games page spell.

use std::ops::RangeInclusive;

use engine::analysis::{Filter, GameKind, Outcome, Style};
use engine::rules::{Deal, Guesses, narrow};
use markup::GamesPage;
use slint::Model;

use crate::dates::typed_period;
use crate::gui::wording::model;

/// These are in the order of their lists, each of which begins with "any".
const KINDS: [GameKind; 7] = [
    GameKind::Classic,
    GameKind::Deal(Deal::Opening),
    GameKind::Deal(Deal::NoGuess),
    GameKind::Guesses(Guesses::Forgiving),
    GameKind::Guesses(Guesses::Strict),
    GameKind::Daily,
    GameKind::Practice,
];
const RESULTS: [Outcome; 4] = [Outcome::Won, Outcome::Helped, Outcome::Lost, Outcome::Abandoned];
pub const STYLES: [Style; 2] = [Style::Flagged, Style::NoFlag];

pub fn chosen<T: Copy>(list: &[T], row: i32) -> Option<T> {
    list.get(usize::try_from(row - 1).ok()?).copied()
}

/// An end that is empty or cannot be read is left open. It also tells which ends are wrong.
fn range<T: Copy + Ord>(
    texts: [&str; 2],
    whole: (T, T),
    read: impl Fn(&str) -> Option<(T, T)>,
) -> (RangeInclusive<T>, [bool; 2]) {
    let ends = texts
        .map(|text| if text.trim().is_empty() { Some(whole) } else { read(narrow(text).trim()) });
    let (from, to) = (ends[0].unwrap_or(whole).0, ends[1].unwrap_or(whole).1);
    (from..=to, ends.map(|end| end.is_none() || from > to))
}

fn bbbv(texts: [&str; 2]) -> (RangeInclusive<u32>, [bool; 2]) {
    range(texts, (0, u32::MAX), |text| text.parse().ok().map(|n| (n, n)))
}

/// Of any board. It marks the fields that are wrong.
pub fn filter(page: &GamesPage) -> Filter {
    let (bbbv, wrong_bbbv) = bbbv([&page.get_least_bbbv(), &page.get_most_bbbv()]);
    let (first, last) = (page.get_first_date(), page.get_last_date());
    let (ended, wrong_dates) = range([&first, &last], (i64::MIN, i64::MAX), typed_period);
    let wrong = [wrong_bbbv, wrong_dates].concat();
    if !page.get_wrong().iter().eq(wrong.clone()) {
        page.set_wrong(model(wrong));
    }
    Filter {
        category: None,
        among: None,
        kind: chosen(&KINDS, page.get_kind()),
        result: chosen(&RESULTS, page.get_result()),
        style: chosen(&STYLES, page.get_style()),
        bbbv: Some(bbbv),
        ended: Some(ended),
    }
}

#[test]
fn a_range_is_open_where_it_is_empty_or_wrong() {
    assert_eq!(bbbv([" ３0 ", ""]), (30..=u32::MAX, [false; 2]));
    assert_eq!(bbbv(["x", "40"]), (0..=40, [true, false]));
    assert_eq!(bbbv(["50", "40"]).1, [true; 2]);
}
