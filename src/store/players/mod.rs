//! Who the players are, and what each has beside their games.

pub mod drills;
pub mod player;
pub mod profiles;
pub mod seen;
