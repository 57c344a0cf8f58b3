//! The players, their results and the settings.

mod import;
mod outbox;
mod tracks;
mod win;

use std::cell::OnceCell;

use engine::analysis::{Calendar, Id, Metrics, Origins, Outcome, Replay, Summary};
use engine::rules::{Deal, Dice, Game, Guesses, Rules, Track};

use super::effect::{Effect, Job};
use super::{
    Cue, Fewest, Launch, NoGuess, SaveReport, ToDrills, ToLibrary, ToTable, ToViewer, Win,
};
use crate::audio::Sound;
use crate::store::{Change, Name, NameError, Player, Results, Settings, StoredGame};
pub use import::{Import, ImportState};
use outbox::Outbox;

type Turn<'a> = super::turn::Turn<'a, ()>;

pub struct Library {
    settings: Settings,
    /// From the command line, for this run.
    no_guess: NoGuess,
    guesses: Option<Guesses>,
    results: Results,
    is_loaded: bool,
    player: Player,
    /// The game that ended last, which may not be on disk yet. It is measured only if that is shown.
    last: Option<(Id, Replay, OnceCell<Metrics>)>,
    /// Of that game, once it has been worked out.
    fewest: Option<Fewest>,
    import: Import,
    outbox: Outbox,
}

impl Library {
    /// The player is the one that `--player` names, else the last one, else anyone, else the `person`.
    pub(super) fn new(
        mut settings: Settings,
        players: Vec<Player>,
        launch: &Launch,
        person: fn() -> Name,
        dice: &mut Dice,
    ) -> Self {
        let mut results = Results::default();
        results.set_players(players);
        let last = settings.player.and_then(|id| results.player(id));
        let known = match &launch.player {
            Some(name) => results.named(name),
            None => last.or(results.players().first()),
        };
        let new =
            || Player { id: Id(dice.any()), name: launch.player.clone().unwrap_or_else(person) };
        let player = known.cloned().unwrap_or_else(new);
        settings.seat(player.id, &results.ids());
        Self {
            player,
            settings,
            no_guess: launch.no_guess,
            guesses: launch.guesses,
            is_loaded: results.players().is_empty(),
            results,
            last: None,
            fewest: None,
            import: Import::default(),
            outbox: Outbox::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The rules for a new game: the options, unless the command line said otherwise.
    pub fn rules(&self) -> Rules {
        let mut rules = self.settings.rules();
        rules.guesses = self.guesses.unwrap_or(rules.guesses);
        // Flags that were once wrong could win on a layout that was drawn later.
        rules.win_by_flags &= rules.guesses == Guesses::Classic;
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
    pub fn last(&self, game: Id) -> Option<&Replay> {
        self.last.as_ref().filter(|last| last.0 == game).map(|(_, replay, _)| replay)
    }

    /// Likewise.
    pub fn metrics(&self, game: Id) -> Option<&Metrics> {
        let (_, replay, all) = self.last.as_ref().filter(|last| last.0 == game)?;
        Some(all.get_or_init(|| Metrics::of(replay)))
    }

    pub fn fewest(&self, game: Id) -> Option<Fewest> {
        self.last(game).and(self.fewest)
    }

    pub fn import(&self) -> &Import {
        &self.import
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
            ToLibrary::SetGuesses(guesses) => {
                self.guesses = None;
                self.configure(|all| all.guesses = guesses, turn);
                turn.send(ToTable::RulesChanged);
            }
            // Without the history there is no telling whether it counts.
            ToLibrary::PlayDaily { day, board, today } if self.is_loaded => {
                let counts = Calendar::of(self.history()).would_count(day, board, today);
                turn.send(ToTable::PlayDaily { day, board, counts });
            }
            ToLibrary::AddPlayer(name) => {
                let id = Id(turn.dice.any());
                self.put(Player { id, name }, Change::Enrol, turn);
                turn.send(ToLibrary::SwitchTo(id));
            }
            ToLibrary::RenamePlayer(id, name) => {
                self.put(Player { id, name }, Change::Rename, turn)
            }
            ToLibrary::SwitchTo(id) if id != self.player.id => {
                turn.send(ToTable::Leave);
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
            ToLibrary::ResetStatistics(id, origins) => {
                self.results.reset(id, origins);
                let player = self.results.player(id);
                player.inspect(|player| self.outbox.add(player, Change::Reset(origins), now));
            }
            ToLibrary::Import(message) => self.import.update(message, &self.player, turn),
            ToLibrary::Export(to) => {
                let (id, results) = (self.player.id, &self.results);
                let sourced =
                    |&game: &Summary| (game, results.program(id, game.id).map(Into::into));
                let games = results.games(id, Origins::Both).iter().map(sourced).collect();
                turn.start(Job::ExportHistory(self.player.name.clone(), games, to))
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
            ToLibrary::Ended(game, played, track) => self.record(game, &played, track, turn),
            ToLibrary::Judged(player, game) => self.results.judge(player, game),
            ToLibrary::Planned(game, plan) if self.last(game).is_some() => {
                self.fewest = Some(Fewest::from(&plan))
            }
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
            | ToLibrary::PlayDaily { .. }
            | ToLibrary::RemovePlayer(_)
            | ToLibrary::Planned(..)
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
        self.settings.seat(id, &self.results.ids());
        self.flush(false, turn);
        turn.effects.push(Effect::Sit(player));
        turn.send(ToDrills::Refresh);
    }

    /// Another window may have renamed the player, or made them first.
    fn follow_player(&mut self, turn: &mut Turn) {
        match self.results.player(self.player.id).or(self.results.named(&self.player.name)).cloned()
        {
            Some(player) => {
                let ids = self.results.ids();
                if player.id != self.player.id {
                    self.configure(|settings| settings.seat(player.id, &ids), turn);
                }
                self.player = player;
            }
            None => self.results.put(self.player.clone()),
        }
        turn.send(ToDrills::Refresh);
    }

    fn record(&mut self, game: StoredGame, played: &Game, track: Track, turn: &mut Turn) {
        let summary = Summary::of(played, game.id, game.time_ms, game.ended.unwrap_or_default());
        match played.outlived_a_loss() {
            // Its loss is its line in the history.
            true if summary.result == Outcome::Abandoned => return,
            true => self.outbox.add(&self.player, Change::Save(None), turn.time.now),
            false => self.file(&game, summary, &track, turn),
        }
        let is_won = matches!(summary.result, Outcome::Won | Outcome::Helped);
        if is_won {
            let (grade, (standing, form, records)) = (game.record.rules.grade, Default::default());
            let win = Win { game: summary, grade, standing, form, records };
            let placed = self.is_loaded.then(|| win::placed(win, &self.results, self.player.id));
            turn.cue(Cue::Won(placed.unwrap_or(win)));
        }
        let is_shown = is_won
            || (summary.result == Outcome::Lost && (self.settings.has_panel() || summary.practice));
        if let Some(layout) = played.layout().filter(|_| is_shown) {
            turn.start(Job::Plan(game.id, layout.clone()));
        }
        let replay = game.into_replay(track, &self.player);
        (self.last, self.fewest) = (Some((summary.id, replay, OnceCell::new())), None);
        turn.send(ToLibrary::Refresh);
    }

    fn file(&mut self, game: &StoredGame, summary: Summary, track: &Track, turn: &mut Turn) {
        self.results.add(self.player.id, vec![summary]);
        // By now the saved game may be the one that replaced it.
        let file = if summary.result == Outcome::Abandoned { Change::File } else { Change::Finish };
        let stale = tracks::stale(self.history());
        let changes = [
            Some(file(game.clone(), summary)),
            (!track.samples.is_empty()).then(|| Change::Track(game.id, track.clone())),
            (!stale.is_empty()).then_some(Change::DropTracks(stale)),
        ];
        for change in changes.into_iter().flatten() {
            self.outbox.add(&self.player, change, turn.time.now);
        }
    }
}
