//! The players, their results and the settings.

mod outbox;
mod tracks;

use super::effect::{Effect, Job};
use super::{Cue, Launch, NoGuess, SaveReport, ToDrills, ToLibrary, ToTable, ToViewer, Win};
use crate::analysis::{Id, Metrics, Outcome, Replay, Standing, Summary};
use crate::audio::Sound;
use crate::rules::{Deal, Dice, Rules, Track};
use crate::store::{Change, Name, NameError, Player, Results, Settings, StoredGame};
use outbox::Outbox;

type Turn<'a> = super::turn::Turn<'a, ()>;

pub struct Library {
    settings: Settings,
    /// From the command line, for this run.
    no_guess: NoGuess,
    results: Results,
    is_loaded: bool,
    player: Player,
    /// The game that ended last, which may not be on disk yet.
    last: Option<(Id, Replay, Metrics)>,
    outbox: Outbox,
}

impl Library {
    /// The player is the one that `--player` names, else the last one, else the login's, else anyone.
    pub(super) fn new(
        settings: Settings,
        players: Vec<Player>,
        launch: &Launch,
        login: Name,
        dice: &mut Dice,
    ) -> Self {
        let mut results = Results::default();
        results.set_players(players);
        let name = launch.player.clone().unwrap_or(login);
        let last = settings.player.and_then(|id| results.player(id));
        let known = match launch.player {
            Some(_) => results.named(&name),
            None => last.or(results.named(&name)).or(results.players().first()),
        };
        Self {
            player: known.cloned().unwrap_or_else(|| Player { id: Id(dice.any()), name }),
            settings,
            no_guess: launch.no_guess,
            results,
            is_loaded: false,
            last: None,
            outbox: Outbox::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The rules for a new game: the options, unless the command line said otherwise.
    pub fn rules(&self) -> Rules {
        let rules = self.settings.rules();
        self.no_guess.map_or(rules, |grade| Rules { deal: Deal::NoGuess, grade, ..rules })
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Whether the history has been read.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn history(&self) -> &[Summary] {
        self.results.history(self.player.id)
    }

    /// Of the game that ended last, if it is this one.
    pub fn last(&self, game: Id) -> Option<(&Replay, &Metrics)> {
        self.last.as_ref().filter(|last| last.0 == game).map(|(_, replay, all)| (replay, all))
    }

    /// `text` as a name that nobody but `owner` has.
    pub fn free_name(&self, text: &str, owner: Option<Id>) -> Result<Name, NameError> {
        let name = text.parse()?;
        match self.results.named(&name) {
            Some(other) if Some(other.id) != owner => Err(NameError::Taken),
            _ => Ok(name),
        }
    }

    pub(super) fn next_due(&self) -> Option<std::time::Instant> {
        self.outbox.due
    }

    pub(super) fn update(&mut self, message: ToLibrary, turn: &mut Turn) {
        let now = turn.time.now;
        match message {
            ToLibrary::Launch => {
                let player = self.player.clone();
                self.configure(|settings| settings.player = Some(player.id), turn);
                if self.results.player(player.id).is_none() {
                    self.put(player, Change::Enrol, turn);
                }
                self.flush(false, turn);
            }
            ToLibrary::Configure(change) => self.configure(change, turn),
            ToLibrary::SetNoGuess(asked) => {
                self.no_guess = None;
                self.configure(
                    |all| (all.no_guess, all.grade) = (asked.is_some(), asked.flatten()),
                    turn,
                );
                turn.send(ToTable::RulesChanged);
            }
            ToLibrary::AddPlayer(name) => {
                self.put(Player { id: Id(turn.dice.any()), name }, Change::Enrol, turn)
            }
            ToLibrary::RenamePlayer(id, name) => {
                self.put(Player { id, name }, Change::Rename, turn)
            }
            ToLibrary::SwitchTo(id) if id != self.player.id => {
                turn.send(ToTable::Save);
                turn.send(ToLibrary::Seat(id));
            }
            ToLibrary::Seat(id) => self.seat(id, turn),
            ToLibrary::RemovePlayer(id) if self.results.players().len() > 1 => {
                self.flush(false, turn);
                turn.effects.extend(self.results.player(id).cloned().map(Effect::Remove));
            }
            ToLibrary::Removed(id) => {
                self.results.remove(id);
                self.outbox.note_change_of_players();
                match self.results.players().first().filter(|_| id == self.player.id) {
                    Some(other) => self.seat(other.id, turn),
                    None => self.flush(false, turn),
                }
            }
            ToLibrary::ResetStatistics(id) => {
                self.results.reset(id);
                self.results
                    .player(id)
                    .inspect(|player| self.outbox.add(player, Change::Reset, now));
            }
            ToLibrary::Export(to) => {
                turn.start(Job::ExportHistory(self.player.name.clone(), self.history().into(), to))
            }
            ToLibrary::Refresh => turn.start(Job::ReadResults(self.outbox.done)),
            ToLibrary::Read(mut additions, written) => {
                additions.players.take_if(|_| !self.outbox.were_players_written_by(written));
                self.results.merge(additions);
                self.follow_player(turn);
                // A file from the command line is shown before the history is read.
                if !std::mem::replace(&mut self.is_loaded, true) {
                    turn.send(ToViewer::FindRival);
                }
            }
            ToLibrary::Store(change) => self.outbox.add(&self.player, change, now),
            ToLibrary::Ended(game, track) => self.record(game, track, turn),
            ToLibrary::Judged(player, game) => self.results.judge(player, game),
            ToLibrary::Flush { report } => self.flush(report, turn),
            ToLibrary::Written { number, is_whole, report } => {
                self.outbox.written(number, is_whole, now);
                if report {
                    turn.cue(Cue::Saved(if is_whole {
                        SaveReport::Saved
                    } else {
                        SaveReport::Failed
                    }));
                }
            }
            ToLibrary::StartAfresh => {
                turn.effects.push(Effect::StartAfresh);
                self.flush(false, turn);
            }
            ToLibrary::Notice(notice) if self.outbox.is_news(&notice) => {
                turn.cue(Cue::Notice(notice))
            }
            ToLibrary::SwitchTo(_)
            | ToLibrary::RemovePlayer(_)
            | ToLibrary::Notice(_)
            | ToLibrary::Tick => {}
        }
        if self.outbox.due.is_some_and(|due| due <= now) {
            self.flush(false, turn);
        }
    }

    fn flush(&mut self, report: bool, turn: &mut Turn) {
        turn.start(Job::Write(self.outbox.take(self.settings.clone(), report)));
    }

    /// Question marks follow at once; other rules wait for a game not yet begun.
    fn configure(&mut self, change: impl FnOnce(&mut Settings), turn: &mut Turn) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.outbox.write_soon(turn.time.now);
        }
        if self.settings.rules() != before.rules() {
            turn.send(ToTable::RulesChanged);
        }
        if (self.settings.volume, self.settings.mute) != (before.volume, before.mute) {
            turn.cue(Cue::Sound(Sound::Flag));
        }
    }

    fn put(&mut self, player: Player, change: Change, turn: &mut Turn) {
        self.outbox.add(&player, change, turn.time.now);
        self.results.put(player);
        self.follow_player(turn);
    }

    fn seat(&mut self, id: Id, turn: &mut Turn) {
        let Some(player) = self.results.player(id).cloned() else { return };
        self.player = player.clone();
        self.configure(|settings| settings.player = Some(id), turn);
        self.flush(false, turn);
        turn.effects.push(Effect::Sit(player));
        turn.send(ToDrills::Refresh);
    }

    /// Another window may have renamed the player, or made them first.
    fn follow_player(&mut self, turn: &mut Turn) {
        match self.results.player(self.player.id).or(self.results.named(&self.player.name)).cloned()
        {
            Some(player) => {
                self.configure(|settings| settings.player = Some(player.id), turn);
                self.player = player;
            }
            None => self.results.put(self.player.clone()),
        }
        turn.send(ToDrills::Refresh);
    }

    fn record(&mut self, game: StoredGame, track: Track, turn: &mut Turn) {
        let Some(summary) = game.summary() else { return };
        self.results.add(self.player.id, vec![summary]);
        let stale = tracks::stale(self.history());
        let changes = [
            Some(Change::Finish(game.clone(), summary)),
            (!track.samples.is_empty()).then(|| Change::Track(game.id, track.clone())),
            (!stale.is_empty()).then_some(Change::DropTracks(stale)),
        ];
        for change in changes.into_iter().flatten() {
            self.outbox.add(&self.player, change, turn.time.now);
        }
        if matches!(summary.result, Outcome::Won | Outcome::Helped) {
            let all = self.results.histories().flat_map(|(_, history)| history);
            let standing = Standing::of(&summary, self.history(), all).filter(|_| self.is_loaded);
            turn.cue(Cue::Won(Win { game: summary, grade: game.record.rules.grade, standing }));
        }
        let replay = game.into_replay(track, &self.player);
        let metrics = Metrics::of(&replay);
        self.last = Some((summary.id, replay, metrics));
        turn.send(ToLibrary::Refresh);
    }
}
