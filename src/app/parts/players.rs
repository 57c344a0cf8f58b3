//! Changing who plays. The table stands still while the disk is asked, and the window goes on.

use super::Parts;
use crate::app::library::WRITES;
use crate::app::table::starting;
use crate::app::turn::Turn;
use crate::app::{Cue, Drills, Path, Table};
use crate::store::Player;

impl Parts {
    /// Saves the game of the player who leaves, and loads the other. The coach starts over as it
    /// does for any game that begins.
    pub(super) fn switch_player(&mut self, player: Player, turn: &mut Turn<Self>) {
        self.with_drills(turn, Drills::forfeit);
        self.with_table(turn, Table::leave);
        self.load_player(player, turn);
    }

    /// Writes what waits, reads the player's options and saved game, and gives them the table.
    fn load_player(&mut self, player: Player, turn: &mut Turn<Self>) {
        self.with_table(turn, Table::freeze);
        self.with_library(turn, |library, turn| library.await_player(player.id, turn));
        let (id, everyone) = (player.id, self.library.results().ids());
        turn.start_or_recover(
            WRITES,
            move |job| {
                let data = job.storage.write(|writer| {
                    writer.reload_settings(&everyone);
                    writer.open_player(&player)
                });
                job.answer(move |parts, turn| {
                    parts.with_library(turn, |it, turn| {
                        it.set_current_player(player, data.settings, turn)
                    });
                    parts.with_table(turn, |it, turn| {
                        starting::start_players_game(it, data.saved, data.track, turn)
                    });
                    parts.scoreboard.set_last_game(None);
                    parts.with_drills(turn, Drills::follow_player);
                    parts.with_path(turn, Path::follow_player);
                    // Whatever the viewer still shows, the new player sees too.
                    parts.report_the_viewers_board(turn);
                });
            },
            move |parts, turn| {
                parts.library.stop_awaiting(id);
                parts.with_table(turn, Table::thaw)
            },
        );
    }

    /// If it is the player at the table, the first of the others takes their place.
    pub(super) fn remove_player(&mut self, player: Player, turn: &mut Turn<Self>) {
        self.save_everything(turn);
        self.with_table(turn, Table::freeze);
        turn.start_or_recover(
            WRITES,
            move |job| {
                let removed = job.storage.write(|writer| writer.remove(&player));
                job.answer(move |parts, turn| {
                    match removed.map(|()| parts.library.forget(player.id)) {
                        Ok(Some(successor)) => parts.load_player(successor, turn),
                        Ok(None) => {}
                        Err(refusal) => turn.cue(Cue::Notice(refusal)),
                    }
                    parts.with_table(turn, Table::thaw);
                });
            },
            |parts, turn| parts.with_table(turn, Table::thaw),
        );
    }
}
