//! What a player's many games add up to: statistics, records, scores, milestones and where they lose.

pub mod calendar;
pub mod digest;
pub mod filter;
pub mod form;
pub mod milestones;
pub mod records;
pub mod report;
pub mod scores;
pub mod statistics;
pub mod summary;
pub mod trends;
