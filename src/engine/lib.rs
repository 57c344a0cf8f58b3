//! Minesweeper without a window: the rules, and all that can be reasoned from them.
//!
//! Values go in and values come out. Nothing here touches a file, the clock, a thread or a global
//! source of random numbers.

#![cfg_attr(not(test), deny(clippy::unwrap_used))]

pub mod analysis;
#[cfg(test)]
mod corpus;
pub mod formats;
pub mod generate;
pub mod phrases;
pub mod rules;
pub mod solver;
