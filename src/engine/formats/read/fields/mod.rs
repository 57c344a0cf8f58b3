//! These modules read what many formats have: bytes, boards, dates and names.

pub mod board;
pub mod bytes;
pub mod date;
pub mod name;
