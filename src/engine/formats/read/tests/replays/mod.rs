//! Each module builds and tests one format of recorded games.

pub mod aids;
pub mod avf;
pub mod evf;
pub mod evfs;
pub mod mvf;
pub mod rawvf;
pub mod rmv;
