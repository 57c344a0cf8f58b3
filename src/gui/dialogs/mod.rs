//! The windows that come up by themselves, or over another.

pub mod export;
pub mod file;
pub mod message;
pub mod names;
pub mod practice;
