//! What is said of a filter, and of why no board passes it.

use engine::analysis::Unmet;
use engine::rules::BoardFilter;
use markup::Picks;
use slint::SharedString;

use super::Wording;

/// Names each thing that the filter asks for.
pub fn conditions(
    wording: &Wording,
    filter: BoardFilter,
) -> impl Iterator<Item = SharedString> + use<> {
    let say = wording.global::<Picks>();
    let bbbv =
        filter.bbbv().map(|range| say.invoke_bbbv(range.to_string().replace('-', "–").into()));
    bbbv.into_iter().chain(filter.efficiency().map(|percent| say.invoke_efficiency(percent as i32)))
}

pub fn searching(wording: &Wording, filter: BoardFilter) -> SharedString {
    wording.global::<Picks>().invoke_searching(wording.list(conditions(wording, filter)))
}

pub fn reason(wording: &Wording, filter: BoardFilter, unmet: Unmet) -> SharedString {
    let say = wording.global::<Picks>();
    match unmet {
        Unmet::BbbvTooHigh { most } => say.invoke_too_high(most as i32),
        Unmet::BbbvTooLow { least } => say.invoke_too_low(least as i32),
        Unmet::TooRare { deals } => {
            say.invoke_too_rare(wording.list(conditions(wording, filter)), deals as i32)
        }
        Unmet::NeedsGuesses => say.get_needs_guesses(),
    }
}
