//! The application without its window: input and the time go in, a picture and effects come out.

mod clock;
mod controls;
mod picture;
mod players;
mod playing;
mod saving;
mod xyzzy;

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::analysis::{Standing, Summary};
use crate::audio::Sound;
use crate::rules::{Action, Board, Game, Layout, Status};
use crate::store::{Keeper, Ledger, Name, Notice, Opened, Player, Settings, StoredGame, Zoom};
use controls::Controls;
pub use controls::{Input, WHEEL_GAP};
pub use picture::{Face, Tile};
use playing::{Pause, Playing};
use xyzzy::Xyzzy;

/// What the command line asked of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub board: Option<Board>,
    pub seed: Option<u64>,
    pub zoom: Option<Zoom>,
    pub player: Option<Name>,
    pub data_dir: PathBuf,
}

/// Something for the front end to do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    NewGame,
    Won(Win),
    Saved(SaveReport),
    Notice(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub game: Summary,
    /// Absent if the game earns no score.
    pub standing: Option<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveReport {
    Saved,
    /// No game is under way.
    Nothing,
    Failed,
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
        let board = launch.board.unwrap_or(settings.board);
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
            seed: launch.seed,
            ticked: 0,
            effects: Vec::new(),
        };
        app.store_settings(|settings| (settings.board, settings.player) = (board, Some(player.id)));
        if app.ledger.player(player.id).is_none() {
            app.enrol(&player);
        }
        match saved {
            Some(saved) if launch.board.is_none() && launch.seed.is_none() => app.resume(&saved),
            saved => {
                app.shelved = saved
                    .filter(|saved| Game::from_record(&saved.record).status() == Status::Playing)
            }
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

    pub fn seconds(&self, now: Instant) -> u32 {
        self.playing.seconds(now)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.read_news();
        std::mem::take(&mut self.effects)
    }

    /// Changes options. Question marks follow at once; other rules wait for a game not yet begun.
    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        self.store_settings(change);
        self.playing.follow(self.settings.rules());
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

    pub fn new_game(&mut self, board: Board, now: Instant) {
        self.abandon(now);
        self.begin(board, None);
        self.save(now);
    }

    /// Starts the same layout again as practice, with the cursor on the cell that began it.
    pub fn retry(&mut self, now: Instant) {
        let Some(layout) = self.game().layout().cloned() else { return };
        let start = self.game().start().or(self.controls.cursor());
        self.abandon(now);
        self.begin(self.game().board(), Some(layout));
        if let Some(start) = start {
            self.controls.show_cursor_at(start);
        }
    }

    fn begin(&mut self, board: Board, known: Option<Layout>) {
        self.seed = self.seed.filter(|_| self.game().layout().is_none());
        let mut game = Game::new(board, self.settings.rules());
        if let Some(layout) = known {
            game.lay(layout, true);
        }
        self.seat(Playing::new(game, self.seed));
        self.sound(Sound::Start);
    }

    /// Puts a game on the table.
    fn seat(&mut self, playing: Playing) {
        let board = playing.game().board();
        self.playing = playing;
        self.playing.follow(self.settings.rules());
        self.controls.reset(board.size());
        self.store_settings(|settings| settings.board = board);
        self.effects.push(Effect::NewGame);
    }

    pub fn toggle_pause(&mut self, now: Instant) {
        self.input(Input::LetGo, now);
        self.playing.set_pause((!self.is_paused()).then_some(Pause::Asked), now);
        self.save(now);
    }

    pub fn set_minimised(&mut self, minimised: bool, now: Instant) {
        if self.playing.pause() != Some(Pause::Asked) {
            self.playing.set_pause(minimised.then_some(Pause::Minimised), now);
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
        if (self.is_paused() && !passive) || (input == Input::Wheel && !self.settings.wheel_flags) {
            return;
        }
        let game = self.playing.game();
        if let Some(action) = self.controls.read(input, game, self.settings.click_chords, now) {
            self.perform(action, now);
        }
    }

    fn perform(&mut self, action: Action, now: Instant) {
        if !self.playing.perform(action, now) {
            return;
        }
        self.note_peek(now);
        match self.game().status() {
            Status::Lost => {
                self.sound(Sound::Explosion);
                self.sound(Sound::Loss);
            }
            Status::Won => self.sound(Sound::Win),
            _ if matches!(action, Action::Mark(_)) => self.sound(Sound::Flag),
            _ => self.sound(Sound::Open),
        }
        self.keep_move(now);
    }

    /// Puts it on record, once, that the `xyzzy` pixel was on while there were mines to see.
    fn note_peek(&mut self, now: Instant) {
        if self.xyzzy.is_on()
            && self.game().status() == Status::Playing
            && !self.game().record().has(Action::Peek)
        {
            self.playing.perform(Action::Peek, now);
            self.save(now);
        }
    }

    /// Does what is due, and tells how long until something next is.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        let second = self.seconds(now);
        let advanced = std::mem::replace(&mut self.ticked, second) < second;
        let next = self.playing.until_next_second(now);
        if advanced && second > 1 && next.is_some() {
            if self.settings.tick {
                self.sound(Sound::Tick);
            }
            if second.is_multiple_of(SAVE_SECONDS) {
                self.save(now);
            }
        }
        next
    }

    fn sound(&mut self, sound: Sound) {
        if !self.settings.mute && self.settings.volume > 0 {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
