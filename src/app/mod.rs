//! The application without its window: input and the time go in, a picture and effects come out.

mod assist;
mod autopilot;
mod clock;
mod controls;
mod dealing;
mod drilling;
mod drills;
mod effect;
mod errand;
mod marks;
mod picture;
mod players;
mod playing;
mod replays;
mod saving;
mod starting;
mod thinker;
mod tracks;
mod watching;
mod xyzzy;

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::analysis::Metrics;
use crate::audio::Sound;
use crate::rules::{Action, Board, Game, Grade, Recipe, Status};
use crate::store::{Keeper, Ledger, Name, Opened, Player, Settings, StoredGame, Zoom};
pub use assist::Advice;
use assist::Assist;
use controls::Controls;
pub use controls::{Input, WHEEL_GAP};
pub use drilling::{Attempt, Drilling};
use drills::Drills;
pub use effect::{Effect, SaveReport, Win};
pub use marks::{Mark, Marks, Step};
pub use picture::{Face, Odds, Tile};
use playing::{Pause, Playing};
use replays::Replays;
use thinker::{Answer, Thinker};
pub use watching::{Next, Watching};
use xyzzy::Xyzzy;

/// Whether no-guess boards are asked for, and if so whether of one grade.
pub type NoGuess = Option<Option<Grade>>;

/// What the command line asked of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub board: Option<Board>,
    pub seed: Option<u64>,
    pub code: Option<Recipe>,
    pub no_guess: NoGuess,
    pub zoom: Option<Zoom>,
    pub player: Option<Name>,
    /// A file to watch.
    pub replay: Option<PathBuf>,
    pub data_dir: PathBuf,
}

/// A game left to itself is saved this often, so that a crash takes little off its clock.
const SAVE_SECONDS: u32 = 5;

pub struct App {
    keeper: Keeper,
    settings: Settings,
    ledger: Ledger,
    loaded: bool,
    player: Player,
    playing: Playing,
    /// The saved game that `--board` or `--seed` passed over, until a cell is opened.
    shelved: Option<StoredGame>,
    controls: Controls,
    xyzzy: Xyzzy,
    replays: Replays,
    /// While their window is open.
    drills: Option<Drills>,
    folder: PathBuf,
    wake: fn(),
    /// In sixteenths of a cell.
    pointer: Option<(i32, i32)>,
    /// Of the game on the table, once it is over.
    metrics: Option<Metrics>,
    assist: Assist,
    thinker: Thinker,
    is_dealing: bool,
    /// From the command line, for this run.
    no_guess: NoGuess,
    /// The seed from the command line, until it has dealt a board.
    seed: Option<u64>,
    /// The second that was last ticked.
    ticked: u32,
    effects: Vec<Effect>,
}

impl App {
    /// `wake` is called, from any thread, when there are effects to fetch.
    pub fn new(launch: &Launch, wake: fn()) -> Self {
        let opened = Opened::new(launch.data_dir.clone());
        let (settings, mut ledger) = (opened.settings.clone(), Ledger::default());
        ledger.set_players(opened.players.clone());
        let player = players::first_player(&ledger, launch.player.as_ref(), settings.player);
        let (keeper, saved) = opened.keep(&player, wake);
        let asked_board = launch.code.map(|code| code.board).or(launch.board);
        let board = asked_board.unwrap_or(settings.board);
        let mut app = Self {
            playing: Playing::new(Game::new(board, settings.rules()), launch.seed),
            shelved: None,
            controls: Controls::new(board.size()),
            keeper,
            settings,
            ledger,
            loaded: false,
            player: player.clone(),
            xyzzy: Xyzzy::default(),
            replays: Replays::default(),
            drills: None,
            folder: launch.data_dir.clone(),
            wake,
            pointer: None,
            metrics: None,
            assist: Assist::default(),
            thinker: Thinker::new(wake),
            is_dealing: false,
            no_guess: launch.no_guess,
            seed: launch.seed,
            ticked: 0,
            effects: Vec::new(),
        };
        app.store_settings(|settings| (settings.board, settings.player) = (board, Some(player.id)));
        if app.ledger.player(player.id).is_none() {
            app.enrol(&player);
        }
        app.playing.follow(app.rules());
        let wants_new_game =
            asked_board.is_some() || launch.seed.is_some() || launch.no_guess.is_some();
        match saved {
            Some(saved) if !wants_new_game => app.resume(&saved),
            saved => {
                app.shelved = saved
                    .filter(|saved| Game::from_record(&saved.record).status() == Status::Playing)
            }
        }
        if let Some(path) = &launch.replay {
            app.watch_file(path.clone());
        }
        if let Some(code) = launch.code {
            app.play_code(code, Instant::now());
        }
        app
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn game(&self) -> &Game {
        self.playing.game()
    }

    pub fn is_paused(&self) -> bool {
        self.playing.pause().is_some()
    }

    pub fn ms(&self, now: Instant) -> u32 {
        self.playing.ms(now)
    }

    pub fn final_metrics(&self) -> Option<&Metrics> {
        self.metrics.as_ref().filter(|_| self.game().status().is_over())
    }

    pub fn seconds(&self, now: Instant) -> u32 {
        self.playing.seconds(now)
    }

    pub fn take_effects(&mut self, now: Instant) -> Vec<Effect> {
        while let Some(answer) = self.thinker.next_answer() {
            match answer {
                Answer::Dealt(recipe, dealt) => self.dealt(recipe, dealt, now),
                Answer::Odds(odds) => self.odds_arrived(odds),
                Answer::Hint(asked, hint) => self.hint_arrived(asked, hint, now),
                Answer::Verdict(loss) => self.verdict_arrived(loss),
            }
        }
        self.read_news();
        self.read_fetched(now);
        self.tend_drills();
        std::mem::take(&mut self.effects)
    }

    /// Changes options. Question marks follow at once; other rules wait for a game not yet begun.
    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        self.store_settings(change);
        self.playing.follow(self.rules());
        if (self.settings.volume, self.settings.mute) != (before.volume, before.mute) {
            self.sound(Sound::Flag);
        }
    }

    fn store_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.keeper.save_settings(&self.settings);
        }
    }

    pub fn toggle_pause(&mut self, now: Instant) {
        self.input(Input::LetGo, now);
        self.playing.set_pause((!self.is_paused()).then_some(Pause::Asked), now);
        self.save(now);
    }

    /// The board is out of sight: minimised, or under a dialog.
    pub fn set_hidden(&mut self, hidden: bool, now: Instant) {
        if self.playing.pause() != Some(Pause::Asked) {
            self.playing.set_pause(hidden.then_some(Pause::Hidden), now);
        }
    }

    pub fn typed(&mut self, letter: char) {
        self.xyzzy.typed(letter);
    }

    pub fn shift_pressed(&mut self, now: Instant) {
        self.xyzzy.shift();
        self.note_peek(now);
    }

    pub fn input(&mut self, input: Input, now: Instant) {
        let passive = matches!(input, Input::Point(_) | Input::LetGo);
        if ((self.is_paused() || self.is_dealing) && !passive)
            || (input == Input::Wheel && !self.settings.wheel_flags)
        {
            return;
        }
        let game = self.playing.game();
        let action = self.controls.read(input, game, self.settings.click_chords, now);
        self.sample(now);
        if let Some(action) = action {
            self.stop_solver();
            self.perform(action, now);
        }
    }

    fn perform(&mut self, action: Action, now: Instant) {
        if let Some(recipe) = self.playing.recipe_for(action) {
            return self.deal(recipe, now);
        }
        self.note_peek(now);
        if self.playing.perform(action, now) {
            self.after_move(action, now);
        }
    }

    fn after_move(&mut self, action: Action, now: Instant) {
        match self.game().status() {
            Status::Lost => {
                self.sound(Sound::Explosion);
                self.sound(Sound::Loss);
            }
            Status::Won => self.sound(Sound::Win),
            _ if matches!(action, Action::Mark(_) | Action::Undo) => self.sound(Sound::Flag),
            _ => self.sound(Sound::Open),
        }
        self.assist_move(action, now);
        self.keep_move(now);
    }

    /// Puts it on record, once, that the `xyzzy` pixel was on.
    fn note_peek(&mut self, now: Instant) {
        if self.xyzzy.is_on()
            && !self.game().status().is_over()
            && !self.game().record().has(Action::Peek)
        {
            self.playing.perform(Action::Peek, now);
            self.save(now);
        }
    }

    /// How long until [`Self::tick`] has something to do.
    pub fn next_due(&self, now: Instant) -> Option<Duration> {
        self.playing.until_next_second(now).into_iter().chain(self.until_solver_moves(now)).min()
    }

    /// Does what is due.
    pub fn tick(&mut self, now: Instant) {
        self.drive_solver(now);
        let second = self.seconds(now);
        let advanced = std::mem::replace(&mut self.ticked, second) < second;
        if advanced && second > 1 && self.playing.until_next_second(now).is_some() {
            if self.settings.tick {
                self.sound(Sound::Tick);
            }
            if second.is_multiple_of(SAVE_SECONDS) {
                self.save(now);
            }
        }
    }

    fn sound(&mut self, sound: Sound) {
        if !self.settings.mute && self.settings.volume > 0 {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
