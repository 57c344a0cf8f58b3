//! What choosing a daily board would lead to, for the calendar to say beforehand.

use engine::analysis::GameId;
use engine::rules::{Board, Day, Record};

use super::Table;
use super::secrecy::Exposure;

/// Stands for the game that would begin, which has no id yet.
const NEW_GAME: GameId = GameId(0);

pub enum Outlook {
    Clean,
    /// Its first try is on the table, or would be taken back.
    UnderWay,
    /// Its mines were shown, or another game was played on it.
    Seen,
}

impl Table {
    /// Only with `dealt`, a record of that board, can it tell that the board was seen.
    pub(in crate::app) fn outlook(
        &self,
        day: Day,
        board: Board,
        dealt: Option<&Record>,
    ) -> Outlook {
        let exposure = dealt.map(|record| self.secrecy.exposure(NEW_GAME, record));
        if [self.daily_in_play(), self.daily_set_aside()].contains(&Some((day, board))) {
            Outlook::UnderWay
        } else if exposure > Some(Exposure::Secret) {
            Outlook::Seen
        } else {
            Outlook::Clean
        }
    }
}
