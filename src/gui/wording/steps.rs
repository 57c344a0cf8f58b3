//! The window's template for each phrase of a proof. It names the marks that `app/marks.rs` lays.

use engine::phrases::{NumberMark, ProofPhrase, StepSentences, Sum};
use engine::solver::{Amount, Proof};
use markup::{Bound, Steps};
use slint::SharedString;

use super::Wording;
use crate::app::ProofCursor;

/// Words the step that `walk` shows, if it shows one.
pub fn sentence(wording: &Wording, proof: &Proof, walk: ProofCursor) -> Option<SharedString> {
    let slide = walk.step(proof)?;
    let StepSentences { argument, conclusion } = StepSentences::of(slide.step);
    let text = words(wording, &if slide.is_conclusion { conclusion? } else { argument });
    let mut letters = text.chars();
    let text: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let (step, steps) = (walk.0? as i32 + 1, ProofCursor::length(proof) as i32);
    Some(wording.global::<Steps>().invoke_numbered(step, steps, text.into()))
}

fn words(wording: &Wording, phrase: &ProofPhrase) -> SharedString {
    let say = wording.global::<Steps>();
    let inner = |phrase: &ProofPhrase| words(wording, phrase);
    let all = |phrases: &[ProofPhrase]| listed(wording, phrases);
    let amount = |mines: &Amount| say.invoke_amount(bound(*mines), mines.number());
    let added = |sum: &Sum| say.invoke_bounded(bound(sum.total), sum.to_string().into());
    match phrase {
        ProofPhrase::Number { mark, shown, .. } => {
            say.invoke_number(drawn(*mark), i32::from(*shown))
        }
        ProofPhrase::Group { letter } => say.invoke_group((*letter).into()),
        ProofPhrase::Needs { number, mines } => say.invoke_needs(inner(number), *mines),
        ProofPhrase::StillNeeds { number, mines } => say.invoke_still_needs(inner(number), *mines),
        ProofPhrase::Holds { group, mines } => say.invoke_holds(inner(group), amount(mines)),
        ProofPhrase::Term { needs, letter } => say.invoke_term(inner(needs), (*letter).into()),

        ProofPhrase::Blank { .. } => say.invoke_blank(),
        ProofPhrase::Satisfied { number, shown } => {
            say.invoke_satisfied(inner(number), i32::from(*shown))
        }
        ProofPhrase::Full { needs, room } => say.invoke_full(inner(needs), i32::from(*room)),
        ProofPhrase::Pattern { name, is_reduced, grounds } => {
            say.invoke_pattern((*name).into(), *is_reduced, inner(grounds))
        }
        ProofPhrase::OneTwoOne { numbers, is_reduced } => {
            say.invoke_one_two_one(all(numbers), *is_reduced)
        }
        ProofPhrase::OneTwoTwoOne { numbers, is_reduced } => {
            say.invoke_one_two_two_one(all(numbers), *is_reduced)
        }
        ProofPhrase::Overlap { limit, shared, dotted, whole } => {
            say.invoke_overlap(inner(limit), amount(shared), dotted.len() as i32, inner(whole))
        }
        ProofPhrase::Count { left, cells } => say.invoke_count(*left, *cells as i32),
        ProofPhrase::Tally { terms, sum, left } => say.invoke_tally(all(terms), added(sum), *left),
        ProofPhrase::FurtherTally { terms, sum, left } => {
            say.invoke_further_tally(all(terms), added(sum), *left)
        }
        ProofPhrase::Leaving { tally, left, taken, rest, others } => {
            say.invoke_leaving(inner(tally), *left, *taken, *rest, *others as i32)
        }
        ProofPhrase::TooMany { tally } => say.invoke_too_many(inner(tally)),
        ProofPhrase::SupposeMine { .. } => say.invoke_suppose_mine(),
        ProofPhrase::SupposeSafe { .. } => say.invoke_suppose_safe(),
        ProofPhrase::Overfull { number, mines } => say.invoke_overfull(inner(number), *mines),
        ProofPhrase::Cramped { needs, room } => say.invoke_cramped(inner(needs), i32::from(*room)),
        ProofPhrase::Ways { .. } => say.invoke_ways(),
        ProofPhrase::WaysWithCount { left, .. } => say.invoke_ways_with_count(*left),

        ProofPhrase::NewGroup { letter, mines, .. } => {
            say.invoke_new_group((*letter).into(), amount(mines))
        }
        ProofPhrase::AreSafe { cells } => say.invoke_are_safe(cells.len() as i32),
        ProofPhrase::AreMines { cells } => say.invoke_are_mines(cells.len() as i32),
        ProofPhrase::WouldBeSafe { cells } => say.invoke_would_be_safe(cells.len() as i32),
        ProofPhrase::WouldBeMines { cells } => say.invoke_would_be_mines(cells.len() as i32),
        ProofPhrase::Both { mines, safe } => say.invoke_both(inner(mines), inner(safe)),
        ProofPhrase::Spent { mines, limit, safe } => {
            say.invoke_spent(inner(mines), inner(limit), inner(safe))
        }

        ProofPhrase::Then { grounds } => say.invoke_then(inner(grounds)),
        ProofPhrase::Statement { grounds } => say.invoke_statement(inner(grounds)),
        ProofPhrase::Deduction { grounds, finding } => {
            say.invoke_deduction(inner(grounds), inner(finding))
        }
        ProofPhrase::Contradiction { grounds } => say.invoke_contradiction(inner(grounds)),
        ProofPhrase::Conclusion { finding } => say.invoke_conclusion(inner(finding)),
    }
}

fn listed(wording: &Wording, phrases: &[ProofPhrase]) -> SharedString {
    match phrases {
        [] => SharedString::new(),
        [only] => words(wording, only),
        [first @ .., last] => {
            let first = wording.list(first.iter().map(|phrase| words(wording, phrase)));
            wording.global::<Steps>().invoke_pair(first, words(wording, last))
        }
    }
}

fn drawn(mark: NumberMark) -> markup::NumberMark {
    match mark {
        NumberMark::Frame => markup::NumberMark::Frame,
        NumberMark::Brackets => markup::NumberMark::Brackets,
        NumberMark::Underline => markup::NumberMark::Underline,
        NumberMark::Star => markup::NumberMark::Star,
    }
}

fn bound(amount: Amount) -> Bound {
    match amount {
        Amount::Exactly(_) => Bound::Exactly,
        Amount::AtLeast(_) => Bound::AtLeast,
        Amount::AtMost(_) => Bound::AtMost,
    }
}
