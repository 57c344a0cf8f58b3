//! Taking its score from a game whose mines could have been seen.

use std::time::Instant;

use engine::analysis::{GameId, shows_game};
use engine::rules::{Action, Credit, Game, Origin, Sketch, Status};

use super::ending::Replaced;
use super::round::Round;
use super::secrecy::{Exposure, Positions, Secrecy, Sighting};
use super::{Phase, Turn};
use crate::app::Cue;
use crate::app::turn::{Lane, QuickAccess};
use crate::store::{self, Seen, SeenLog, StoredGame};

const SAVED_GAMES: Lane = Lane::every_before_exit("saved games");
/// Nobody uses another window in less time than this, so quick clicks need not look at the disk.
const LEAST_VISIT_MS: u32 = 1000;

/// The games whose score is at stake, and all that the player has seen.
pub struct Guard<'a> {
    pub(super) round: &'a mut Round,
    pub(super) replaced: &'a mut Replaced,
    pub(super) secrecy: &'a mut Secrecy,
    pub(super) is_xyzzy_on: bool,
}

fn can_still_score(game: &Game) -> bool {
    game.credit() == Credit::Full && !game.status().is_over()
}

fn is_daily_at_stake(game: &Game) -> bool {
    game.record().origin == Origin::Daily
        && (game.status() == Status::Ready || can_still_score(game))
}

/// Whether another window may have shown this game's board since its last move.
pub fn may_have_been_shown_elsewhere(round: &Round, now: Instant) -> bool {
    let last_move_ms = round.game.record().entries.last().map_or(0, |entry| entry.ms);
    let has_waited = round.clock.ms(now).saturating_sub(last_move_ms) >= LEAST_VISIT_MS;
    let has_paused =
        round.game.record().entries.last().is_some_and(|it| it.action == Action::Pause);
    is_daily_at_stake(&round.game) || (can_still_score(&round.game) && (has_waited || has_paused))
}

/// Logs as helped each saved game that has this position, be it another instance's or another
/// player's. A daily board is spared, since every player has the same one.
fn log_help_to_saved_games(position: Sketch, own_game: GameId, turn: &mut Turn) {
    let own_player = turn.facts.player;
    turn.start(SAVED_GAMES, move |job| {
        let folder = job.storage.folder();
        for (player, StoredGame { id, record, .. }) in store::read_saved_games(folder) {
            let is_at_stake = id != own_game
                && !record.has_help()
                && (player == own_player || record.daily.is_none());
            if is_at_stake && shows_game(&position, &Game::from_record(&record)) {
                // A folder that takes no line takes no score either.
                let _ = SeenLog::new(folder, player).add(Seen::Helped { game: id });
            }
        }
    });
}

impl Guard<'_> {
    fn game(&self) -> &Game {
        &self.round.game
    }

    /// Takes note of something that another part has shown, and says if it costs the score.
    pub fn see(&mut self, sighting: Option<Sighting>, turn: &mut Turn) {
        let could_score = can_still_score(self.game());
        let position = match &sighting {
            Some(Sighting::Position(position)) => Some(position.clone()),
            _ => None,
        };
        let is_new = position.as_ref() != self.secrecy.latest_position();
        self.note_sighting(sighting, turn);
        if let Some(position) = position {
            self.forfeit_if_analysed(Positions::Latest, turn);
            if is_new {
                log_help_to_saved_games(position, self.round.id, turn);
            }
        }
        if could_score && !can_still_score(self.game()) {
            turn.cue(Cue::BoardSeen);
        }
    }

    /// Takes note of what the log on disk has gained, from this window or any other.
    pub fn learn_seen(&mut self, log: Vec<Seen>, turn: &mut Turn) {
        let could_score = can_still_score(self.game());
        for seen in log {
            self.secrecy.learn(seen);
        }
        self.forfeit_if_exposed(turn);
        if could_score && !can_still_score(self.game()) {
            turn.cue(Cue::BoardSeen);
        }
    }

    pub fn show_own_mines(&mut self, turn: &mut Turn) {
        self.round.noted.is_shown = true;
        self.note_sighting(Sighting::mines_of(self.game().record()), turn);
    }

    /// Runs after each of the table's turns, so that no way of starting or moving can skip it.
    pub fn check(&mut self, turn: &mut Turn) {
        let (id, record) = (self.round.id, self.game().record());
        if record.layout.is_none() {
            return;
        }
        let is_repeatable = record.origin != Origin::Fresh;
        if !std::mem::replace(&mut self.round.noted.is_checked, true) {
            self.check_new_round(turn);
        }
        if self.is_xyzzy_on && !self.round.noted.is_shown {
            self.show_own_mines(turn);
        }
        if is_repeatable
            && self.game().status() != Status::Ready
            && !std::mem::replace(&mut self.round.noted.is_played, true)
        {
            self.note_sighting(Sighting::of(self.game().record(), Some(id)), turn);
        }
        // The save comes later, and a kill must not undo the help.
        let game = self.game();
        let is_helped = game.credit() == Credit::Helped && !game.record().rules.win_by_flags;
        let helped = Seen::Helped { game: id };
        if is_helped && !game.status().is_over() && self.secrecy.learn(helped) {
            turn.access_disk(QuickAccess::LogSeen(helped));
        }
    }

    /// Checks a daily or resumed game against earlier sightings. Nobody can have seen any other.
    fn check_new_round(&mut self, turn: &mut Turn) {
        let is_daily = self.game().record().origin == Origin::Daily;
        if is_daily || self.round.is_resumed {
            let could_score = can_still_score(self.game());
            self.forfeit_if_exposed(turn);
            self.forfeit_if_analysed(Positions::Recent, turn);
            if could_score && self.game().credit() == Credit::Helped {
                turn.cue(Cue::BoardSeen);
            }
            if can_still_score(self.game()) || is_daily {
                turn.access_disk(QuickAccess::ReadSeen);
            }
        }
    }

    fn note_sighting(&mut self, sighting: Option<Sighting>, turn: &mut Turn) {
        if let Some(seen) = sighting.and_then(|sighting| self.secrecy.see(sighting)) {
            turn.access_disk(QuickAccess::LogSeen(seen));
        }
        self.forfeit_if_exposed(turn);
    }

    fn forfeit_if_exposed(&mut self, turn: &mut Turn) {
        if is_daily_at_stake(self.game()) || can_still_score(self.game()) {
            match self.secrecy.exposure(self.round.id, self.game().record()) {
                Exposure::Played if self.game().awaited_start().is_some() => {
                    self.demote_daily(turn)
                }
                Exposure::Played | Exposure::Shown if can_still_score(self.game()) => {
                    self.round.perform(Action::Peek, turn.time.now);
                }
                _ => {}
            }
        }
        // A replaced game that had help comes back as such, so only its mines matter here.
        let replaced = self.replaced.game().filter(|game| !game.record.has_help());
        if replaced.is_some_and(|it| self.secrecy.exposure(it.id, &it.record) != Exposure::Secret) {
            self.abandon_replaced(turn);
        }
    }

    fn forfeit_if_analysed(&mut self, among: Positions, turn: &mut Turn) {
        if !self.secrecy.has_positions() {
            return;
        }
        if can_still_score(self.game()) && self.secrecy.has_analysed(self.game(), among) {
            self.round.perform(Action::Odds, turn.time.now);
        }
        let replaced = self.replaced.game().filter(|game| !game.record.has_help());
        if replaced
            .is_some_and(|it| self.secrecy.has_analysed(&Game::from_record(&it.record), among))
        {
            self.abandon_replaced(turn);
        }
    }

    fn abandon_replaced(&mut self, turn: &mut Turn) {
        self.replaced.leave_the_save(turn);
        self.replaced.give_up(turn);
    }

    /// A first try begins with its first cell, which must be opened on the board's own day.
    pub(super) fn expire_daily(&mut self, turn: &mut Turn) {
        let record = self.game().record();
        if record.origin == Origin::Daily
            && self.round.phase == Phase::Fresh
            && record.daily != Some(turn.time.today())
        {
            self.demote_daily(turn);
        }
    }

    fn demote_daily(&mut self, turn: &mut Turn) {
        self.round.game.make_practice();
        turn.cue(Cue::Practice);
    }
}
