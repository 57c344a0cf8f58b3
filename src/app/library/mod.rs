//! The players, their results and the settings.

mod latest;
mod options;
mod outbox;
mod players;
pub mod reading;
mod win;
mod writing;

use std::time::Instant;

use engine::analysis::{self, Calendar, GameId, Metrics, Origins, PlayerId, Replay, Summary};
use engine::rules::{Board, Day, Guesses, Rules, Track};

use super::export::{Destination, export};
use super::turn::{self, Part};
use super::{Cue, Exported, Fewest, Launch, NoGuess};
use crate::audio::Sound;
use crate::results::{Results, write_csv};
use crate::store::{Change, Claims, Name, PlayStyle, Player, Settings, StoredGame, Switch, Writer};
pub use latest::{LatestGame, WantedReplay};
use options::Options;
pub use outbox::Loss;
use outbox::Outbox;
pub use players::choose_player;
use reading::LateReading;
use writing::Reports;
pub use writing::WRITES;

pub enum ToLibrary {
    Configure(Box<dyn FnOnce(&mut Settings) + Send>),
    SetNoGuess(NoGuess),
    SetGuesses(Guesses),
    SetSwitch(Switch, bool),
    SetStyle(PlayStyle),
    PlayDaily {
        day: Day,
        board: Board,
    },
    /// Adds a player, and switches to them.
    AddPlayer(Name),
    /// Gives a player a name, and takes it as confirmed.
    RenamePlayer(PlayerId, Name),
    SwitchTo(PlayerId),
    /// Removes a player, unless they are the last.
    RemovePlayer(PlayerId),
    ResetStatistics(PlayerId, Origins),
    /// Says which of the names in imported games are those of the player who is here.
    Claim(Claims),
    /// Writes the games of the player who is here as CSV.
    Export(Destination),
    /// Reads the history, or what other windows have added to it.
    Refresh,
    /// Has a job work something out from the results, which may be too many for the window's thread.
    WorkOut(Box<dyn FnOnce(&Results) + Send>),
    /// Sets aside the data whose key is lost.
    StartAfresh,
}

impl ToLibrary {
    pub fn configure(change: impl FnOnce(&mut Settings) + Send + 'static) -> Self {
        Self::Configure(Box::new(change))
    }
}

pub enum Outcome {
    RulesChanged,
    /// Beginner now means a board of the other size.
    BeginnerChanged {
        from: Board,
    },
    PlayDaily {
        day: Day,
        board: Board,
        is_first_try: bool,
    },
    SwitchTo(Player),
    /// This player's options and saved game are to be read again, unless a game is on the table.
    Reload(Player),
    Remove(Player),
    HistoryRead {
        is_first_time: bool,
    },
}

pub struct Facts {
    /// Whether the clock runs under the player's hand, so that any delay is charged to them.
    pub is_playing: bool,
}

type Turn<'a> = turn::Turn<'a, Library>;

pub struct Library {
    options: Options,
    results: Results,
    is_loaded: bool,
    is_first_start: bool,
    player: Player,
    /// The player who is being switched to.
    awaited_player: Option<PlayerId>,
    latest: Option<LatestGame>,
    outbox: Outbox,
    reports: Reports,
    /// What was read during play, and waits for the clock to stop.
    late_readings: Vec<LateReading>,
}

impl Part for Library {
    type Facts<'a> = Facts;
    type Outcome = Outcome;
}

impl Library {
    pub(super) fn new(
        players: Vec<Player>,
        player: Player,
        settings: Settings,
        launch: &Launch,
    ) -> Self {
        let mut results = Results::default();
        results.set_players(players);
        Self {
            options: Options::new(settings, launch),
            is_first_start: results.players().is_empty() && !launch.wants_new_game(),
            is_loaded: results.players().is_empty(),
            results,
            player,
            awaited_player: None,
            latest: None,
            outbox: Outbox::default(),
            reports: Reports::default(),
            late_readings: Vec::new(),
        }
    }

    /// Makes the player on disk if they are new.
    pub(super) fn launch(&mut self, turn: &mut Turn) {
        if self.results.player(self.player.id).is_none() {
            self.put(self.player.clone(), Change::Create, turn);
        }
        self.write_now(turn);
    }

    /// The player's options, unless the command line said otherwise.
    pub fn settings(&self) -> &Settings {
        self.options.in_force()
    }

    /// The rules for a new game.
    pub fn rules(&self) -> Rules {
        let mut rules = self.settings().rules();
        // Flags that were once wrong could win on a layout that was drawn later.
        rules.win_by_flags &= rules.guesses == Guesses::Classic;
        rules
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Whether the history has been read.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Whether the data folder had no player yet, and the command line asked for no particular game.
    pub fn is_first_start(&self) -> bool {
        self.is_first_start
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn history(&self) -> &[Summary] {
        self.results.history(self.player.id)
    }

    pub(super) fn latest(&self) -> Option<&LatestGame> {
        self.latest.as_ref()
    }

    /// This game's replay, if it is the one that ended last.
    pub fn replay(&self, game: GameId) -> Option<&Replay> {
        self.latest().filter(|latest| latest.id == game).map(|latest| &latest.replay)
    }

    /// The figures of this game, if it is the one that ended last.
    pub fn metrics(&self, game: GameId) -> Option<&Metrics> {
        self.latest().filter(|latest| latest.id == game).map(LatestGame::metrics)
    }

    /// The fewest clicks for this game, if it ended last and they have been worked out.
    pub fn fewest(&self, game: GameId) -> Option<Fewest> {
        self.latest().filter(|latest| latest.id == game)?.fewest
    }

    pub(super) fn obey(&mut self, command: ToLibrary, turn: &mut Turn) {
        match command {
            ToLibrary::Configure(change) => self.configure(|options| options.change(change), turn),
            ToLibrary::SetNoGuess(asked) => self.choose(|all| asked.apply(all), turn),
            ToLibrary::SetGuesses(guesses) => self.choose(|all| all.guesses = guesses, turn),
            ToLibrary::SetSwitch(switch, on) => self.choose(|all| all.set(switch, on), turn),
            ToLibrary::SetStyle(style) => self.choose(|all| style.apply(all), turn),
            // Without the history there is no telling whether it counts.
            ToLibrary::PlayDaily { .. } if !self.is_loaded => {}
            ToLibrary::PlayDaily { day, board } => {
                let calendar = Calendar::of(self.results.dailies(self.player.id));
                let is_first_try = calendar.would_count(day, board, turn.time.today());
                turn.report(Outcome::PlayDaily { day, board, is_first_try });
            }
            ToLibrary::AddPlayer(name) => {
                let id = PlayerId(turn.dice.any());
                self.put(Player::named(id, name), Change::Create, turn);
                self.switch_to(id, turn);
            }
            ToLibrary::RenamePlayer(id, name) => self.rename(id, name, turn),
            ToLibrary::SwitchTo(id) => self.switch_to(id, turn),
            ToLibrary::RemovePlayer(id) => {
                let is_last = self.results.players().len() == 1;
                if let Some(player) = self.results.player(id).filter(|_| !is_last) {
                    turn.report(Outcome::Remove(player.clone()));
                }
            }
            ToLibrary::ResetStatistics(id, origins) => {
                self.results.reset(id, origins);
                if let Some(player) = self.results.player(id) {
                    self.outbox.add(player, Change::Reset(origins), None, turn.time.now);
                }
            }
            ToLibrary::Claim(claims) => self.claim(claims, turn),
            ToLibrary::Export(to) => self.export(to, turn),
            ToLibrary::Refresh => reading::refresh(self, turn),
            ToLibrary::WorkOut(work) => reading::work_out(self, work, turn),
            ToLibrary::StartAfresh => {
                turn.start(WRITES, |job| job.storage.write(Writer::start_afresh));
                self.write_now(turn);
            }
        }
    }

    fn choose(&mut self, choice: impl Fn(&mut Settings), turn: &mut Turn) {
        self.configure(|options| options.choose(choice), turn);
    }

    /// Question marks follow at once; other rules wait for a game not yet begun.
    fn configure(&mut self, change: impl FnOnce(&mut Options), turn: &mut Turn) {
        let (stored, rules) = (self.options.stored().clone(), self.rules());
        let beginner = self.settings().board_for(Board::BEGINNER);
        change(&mut self.options);
        if *self.options.stored() != stored {
            self.outbox.write_soon(turn.time.now);
        }
        if self.rules() != rules {
            turn.report(Outcome::RulesChanged);
        }
        if self.settings().board_for(Board::BEGINNER) != beginner {
            turn.report(Outcome::BeginnerChanged { from: beginner });
        }
        if (self.settings().volume, self.settings().mute) != (stored.volume, stored.mute) {
            turn.cue(Cue::Sound(Sound::Flag));
        }
    }

    fn export(&self, to: Destination, turn: &mut Turn) {
        let (player, results) = (self.player.id, self.results.clone());
        let name = if to.has_name { self.player.name.to_string() } else { String::new() };
        let lists = [
            results.history(player),
            results.imported(player),
            results.imported_from_others(player),
        ];
        let done = Exported::Games(lists.iter().map(|games| games.len()).sum());
        export(
            to,
            move || {
                let (games, mut bytes) =
                    (results.games_by_anyone(player, Origins::Both), Vec::new());
                let rows = games.iter().map(|it| (name.as_str(), it, results.label(player, it.id)));
                let written = write_csv(&mut bytes, rows);
                written.map(|()| bytes).map_err(|error| Exported::Failed((&error).into()))
            },
            done,
            turn,
        );
    }

    /// Adds an ended game to the history in memory, and queues it and its track for the disk.
    pub(super) fn add_to_history(
        &mut self,
        game: StoredGame,
        summary: Summary,
        loss: Option<Loss>,
        track: &Track,
        now: Instant,
    ) {
        self.results.add(self.player.id, summary);
        let change = match summary.result {
            // By now the saved game may be the one that replaced it.
            analysis::Outcome::Abandoned => Change::AddToHistory(game, summary),
            _ => Change::FinishSaved(game, summary),
        };
        self.outbox.add(&self.player, change, loss, now);
        if !track.samples.is_empty() {
            self.store(Change::Track(summary.id, track.clone()), now);
        }
    }

    pub(super) fn set_latest_game(&mut self, game: StoredGame, track: Track) {
        self.latest = Some(LatestGame::new(game.id, game.into_replay(track, &self.player)));
    }

    pub(super) fn note_fewest(&mut self, game: GameId, fewest: Fewest) {
        if let Some(latest) = self.latest.as_mut().filter(|latest| latest.id == game) {
            latest.fewest = Some(fewest);
        }
    }

    pub(super) fn note_verdict(&mut self, player: PlayerId, game: Summary) {
        self.results.judge(player, game);
    }
}
