//! The window's template for each phrase of a proof. It names the marks that `app/marks.rs` lays.

use engine::phrases::{Figure, NumberMark, ProofPhrase, Subject};
use engine::solver::{Amount, Proof};
use markup::{Bound, Speech, Steps};
use slint::SharedString;

use super::Wording;
use crate::app::ProofCursor;

/// Words the slide that `walk` shows, if it shows one, after the number of its step.
pub fn sentence(wording: &Wording, proof: &Proof, walk: ProofCursor) -> Option<SharedString> {
    let slide = walk.step(proof)?;
    let sentences = slide.sentences.iter().map(|phrase| capitalised(&words(wording, phrase)));
    let text = sentences.reduce(|a, b| wording.global::<Speech>().invoke_joined(a, b))?;
    let (step, steps) = (slide.earlier.len() as i32 + 1, proof.steps.len() as i32);
    Some(wording.global::<Steps>().invoke_numbered(step, steps, text))
}

fn capitalised(text: &str) -> SharedString {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}

/// Sets a sum with a true minus sign, and with spaces at which no line breaks.
fn figure(figure: &Figure) -> SharedString {
    figure.to_string().replace('-', "−").replace(' ', "\u{a0}").into()
}

fn words(wording: &Wording, phrase: &ProofPhrase) -> SharedString {
    let say = wording.global::<Steps>();
    let named = |subject: &Subject| match *subject {
        Subject::Number { mark, shown, .. } => say.invoke_number(drawn(mark), shown.into()),
        Subject::Group { letter } => say.invoke_group(letter.into()),
    };
    let amount = |mines: &Figure| {
        say.invoke_amount(bound(mines.amount), figure(mines), mines.amount.number())
    };
    match phrase {
        ProofPhrase::Needs { subject, mines } => say.invoke_needs(named(subject), *mines),
        ProofPhrase::StillNeeds { subject, found, need } => {
            say.invoke_still_needs(named(subject), *found, figure(need))
        }
        ProofPhrase::Holds { subject, mines } => say.invoke_holds(named(subject), amount(mines)),
        ProofPhrase::Blank { .. } => say.invoke_blank(),
        ProofPhrase::Satisfied { subject, shown } => say.invoke_satisfied(named(subject), *shown),
        ProofPhrase::Full { room } => say.invoke_full(*room as i32),

        ProofPhrase::Pattern { name, is_reduced } => {
            say.invoke_pattern((*name).into(), *is_reduced)
        }
        ProofPhrase::Within { dotted, mines } => say.invoke_within(dotted.len() as i32, *mines),
        ProofPhrase::Outside { cells } => say.invoke_outside(cells.len() as i32),
        ProofPhrase::Limited { dotted, mines } => {
            say.invoke_limited(dotted.len() as i32, amount(mines))
        }
        ProofPhrase::Shares { dotted, mines } => {
            say.invoke_shares(dotted.len() as i32, amount(mines))
        }
        ProofPhrase::Leaves { mines, cells } => say.invoke_leaves(amount(mines), *cells as i32),
        ProofPhrase::LeavesNone { cells } => say.invoke_leaves_none(*cells as i32),
        ProofPhrase::NewGroup { letter, cells } => {
            say.invoke_new_group((*letter).into(), cells.len() as i32)
        }
        ProofPhrase::Draws { subject, mines, dotted } => {
            say.invoke_draws(named(subject), amount(mines), dotted.len() as i32)
        }
        ProofPhrase::Spent { subject } => say.invoke_spent(named(subject)),

        ProofPhrase::Reductions { needs } => {
            say.invoke_reductions(wording.list(needs.iter().map(figure)))
        }
        ProofPhrase::Wall { name, is_reduced, .. } => say.invoke_wall((*name).into(), *is_reduced),
        ProofPhrase::Caps { subject, dotted } => {
            say.invoke_caps(named(subject), dotted.len() as i32)
        }
        ProofPhrase::Lacks { subject } => say.invoke_lacks(named(subject)),
        ProofPhrase::OtherEnd => say.invoke_other_end(),
        ProofPhrase::WallSatisfied => say.invoke_wall_satisfied(),
        ProofPhrase::WallLeavesNone { cells } => say.invoke_wall_leaves_none(*cells as i32),

        ProofPhrase::Apart => say.invoke_apart(),
        ProofPhrase::Total { mines } => say.invoke_total(amount(mines)),
        ProofPhrase::Counted { mines } => say.invoke_counted(amount(mines)),
        ProofPhrase::MinesLeft { left } => say.invoke_mines_left(*left),
        ProofPhrase::CellsLeft { cells } => say.invoke_cells_left(*cells as i32),
        ProofPhrase::LeavesOver { mines, cells } => {
            say.invoke_leaves_over(amount(mines), *cells as i32)
        }
        ProofPhrase::Overdrawn => say.invoke_overdrawn(),

        ProofPhrase::Suppose { is_mine, .. } => say.invoke_suppose(*is_mine),
        ProofPhrase::Legend => say.invoke_legend(),
        ProofPhrase::Overfull { subject, mines } => say.invoke_overfull(named(subject), *mines),
        ProofPhrase::Cramped { room } => say.invoke_cramped(*room as i32),
        ProofPhrase::Impossible => say.invoke_impossible(),
        ProofPhrase::Refuted => say.invoke_refuted(),
        ProofPhrase::Conclusion { is_mine, .. } => say.invoke_conclusion(*is_mine),

        ProofPhrase::Ways { .. } => say.invoke_ways(),
        ProofPhrase::FitCount => say.invoke_fit_count(),
        ProofPhrase::AlwaysSafe { cells } => say.invoke_always_safe(cells.len() as i32),
        ProofPhrase::AlwaysMines { cells } => say.invoke_always_mines(cells.len() as i32),

        ProofPhrase::AreSafe { cells, is_supposed } => {
            say.invoke_are_safe(cells.len() as i32, *is_supposed)
        }
        ProofPhrase::RestSafe { cells, is_supposed } => {
            say.invoke_rest_safe(cells.len() as i32, *is_supposed)
        }
        ProofPhrase::AreMines { cells, is_supposed } => {
            say.invoke_are_mines(cells.len() as i32, *is_supposed)
        }
    }
}

fn drawn(mark: NumberMark) -> markup::NumberMark {
    match mark {
        NumberMark::Frame => markup::NumberMark::Frame,
        NumberMark::Brackets => markup::NumberMark::Brackets,
    }
}

fn bound(amount: Amount) -> Bound {
    match amount {
        Amount::Exactly(_) => Bound::Exactly,
        Amount::AtLeast(_) => Bound::AtLeast,
        Amount::AtMost(_) => Bound::AtMost,
    }
}
