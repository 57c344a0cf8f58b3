//! Files, locks, keys and sealed records: how anything is kept, whatever it is.

pub mod damage;
pub mod failure;
pub mod files;
pub mod folder;
pub mod key;
pub mod lines;
pub mod lock;
pub mod migration;
pub mod notice;
pub mod paths;
pub mod seal;
