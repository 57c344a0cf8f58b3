//! One game: its replay, its speed figures, and the review of its moves.

pub mod gap;
pub mod judge;
pub mod metrics;
pub mod pace;
pub mod replay;
pub mod review;
