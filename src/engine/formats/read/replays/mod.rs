//! Each module reads one format of recorded games.

pub mod avf;
pub mod early_mvf;
pub mod evf;
pub mod evfs;
pub mod mvf;
pub mod rawvf;
pub mod rmv;
