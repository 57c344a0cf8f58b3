//! What is said of a proof, a hint and a move, as data.
//!
//! Every choice is made here: which sentence, which numbers and which cells. The terminal and the
//! window each have one template for each phrase. The terminal names cells by their place, and the
//! window by their marks. A [`GuessReason`](crate::solver::GuessReason) leaves nothing to choose,
//! so it serves as a phrase as it is.

mod count;
mod lead;
mod pair;
mod proof;
mod slide;
mod step;
mod verdict;

#[cfg(test)]
mod tests;

pub use lead::LeadPhrase;
pub use proof::{Figure, NumberMark, ProofPhrase, Subject, Working};
pub use slide::Slide;
pub use verdict::VerdictPhrase;
