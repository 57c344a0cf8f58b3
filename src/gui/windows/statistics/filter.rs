//! The controls that limit which games are listed, and the filter that they spell.

use std::ops::RangeInclusive;

use engine::analysis::{Filter, GameKind, Outcome, Style};
use engine::rules::{Deal, Guesses, narrow};
use markup::{ChoiceNames, GamesPage, Words, WrongFields};

use crate::dates::typed_period;
use crate::gui::lists::Choices;
use crate::gui::wording::Wording;

fn modes(wording: &Wording) -> Choices<Option<GameKind>> {
    let names = wording.global::<ChoiceNames>();
    Choices(vec![
        (None, names.get_any_mode()),
        (Some(GameKind::Classic), names.get_classic()),
        (Some(GameKind::Deal(Deal::Opening)), names.get_opening()),
        (Some(GameKind::Deal(Deal::NoGuess)), names.get_no_guess()),
        (Some(GameKind::Guesses(Guesses::Forgiving)), names.get_forgiving()),
        (Some(GameKind::Guesses(Guesses::Strict)), names.get_strict()),
        (Some(GameKind::Daily), names.get_daily()),
        (Some(GameKind::Picked), names.get_picked()),
        (Some(GameKind::Practice), names.get_practice()),
    ])
}

fn results(wording: &Wording) -> Choices<Option<Outcome>> {
    let words = wording.global::<Words>();
    Choices(vec![
        (None, wording.global::<ChoiceNames>().get_any_result()),
        (Some(Outcome::Won), words.get_won()),
        (Some(Outcome::Helped), words.get_helped()),
        (Some(Outcome::Lost), words.get_lost()),
        (Some(Outcome::Abandoned), words.get_abandoned()),
    ])
}

pub fn styles(wording: &Wording) -> Choices<Option<Style>> {
    Choices(vec![
        (None, wording.global::<ChoiceNames>().get_any_style()),
        (Some(Style::Flagged), wording.style(Style::Flagged)),
        (Some(Style::NoFlag), wording.style(Style::NoFlag)),
    ])
}

pub fn fill_lists(page: &GamesPage, wording: &Wording) {
    page.set_modes(modes(wording).rows());
    page.set_results(results(wording).rows());
    page.set_styles(styles(wording).rows());
}

/// Reads a range from the texts of its two ends, and tells of each end whether it is wrong. An end
/// that is empty or cannot be read is left open.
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

/// Reads the page's controls as a filter for all boards, and marks the fields that are wrong.
pub fn read(page: &GamesPage, wording: &Wording) -> Filter {
    let (bbbv, [least_bbbv, most_bbbv]) = bbbv([&page.get_least_bbbv(), &page.get_most_bbbv()]);
    let (first, last) = (page.get_first_date(), page.get_last_date());
    let (ended, [first_date, last_date]) =
        range([&first, &last], (i64::MIN, i64::MAX), typed_period);
    page.set_wrong(WrongFields { least_bbbv, most_bbbv, first_date, last_date });
    Filter {
        category: None,
        among: None,
        kind: modes(wording).value_at(page.get_mode_row()).flatten(),
        result: results(wording).value_at(page.get_result_row()).flatten(),
        style: styles(wording).value_at(page.get_style_row()).flatten(),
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
