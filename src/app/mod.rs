//! The application without its window: input and the time go in, a picture and effects come out.

mod clock;
mod controls;
mod picture;
mod playing;
mod xyzzy;

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::audio::Sound;
use crate::rules::{Action, Board, Dice, Game, Layout, Status};
use crate::store::{Keeper, Notice, Settings, Zoom};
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
    pub data_dir: PathBuf,
}

/// Something for the front end to do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    NewGame,
    Won(Win),
    Notice(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub board: Board,
    pub ms: u32,
    pub bbbv: u32,
}

impl Win {
    /// Absent when the first click won.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.bbbv) * 1000.0 / f64::from(self.ms))
    }
}

pub struct App {
    keeper: Keeper,
    settings: Settings,
    playing: Playing,
    controls: Controls,
    xyzzy: Xyzzy,
    /// The seed from the command line, until it has dealt a board.
    seed: Option<u64>,
    /// The second that was last ticked.
    ticked: u32,
    effects: Vec<Effect>,
}

fn dice(seed: Option<u64>) -> Dice {
    seed.map_or_else(|| Dice::from_key(rand::random()), |seed| Dice::seeded(seed, 0))
}

impl App {
    /// `wake` is called, from any thread, when there are effects to fetch.
    pub fn new(launch: &Launch, wake: fn()) -> Self {
        let (keeper, settings) = Keeper::open(launch.data_dir.clone(), wake);
        let board = launch.board.unwrap_or(settings.board);
        let mut app = Self {
            playing: Playing::new(Game::new(board, settings.rules()), dice(launch.seed)),
            controls: Controls::new(board.size()),
            keeper,
            settings,
            xyzzy: Xyzzy::default(),
            seed: launch.seed,
            ticked: 0,
            effects: Vec::new(),
        };
        app.store_settings(|settings| settings.board = board);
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
        self.effects.extend(self.keeper.notices().map(Effect::Notice));
        std::mem::take(&mut self.effects)
    }

    /// Changes options. Question marks follow at once; other rules wait for a game not yet begun.
    pub fn configure(&mut self, change: impl FnOnce(&mut Settings), now: Instant) {
        let before = self.settings.clone();
        self.store_settings(change);
        self.playing.amend(self.settings.rules());
        if self.settings.marks != before.marks {
            self.playing.perform(Action::Marks(self.settings.marks), now);
        }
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

    pub fn new_game(&mut self, board: Board) {
        self.store_settings(|settings| settings.board = board);
        self.begin(board, None);
    }

    /// Starts the same layout again, with the cursor on the cell that began it.
    pub fn retry(&mut self) {
        let Some(layout) = self.game().layout().cloned() else { return };
        let start = self.game().start().or(self.controls.cursor());
        self.begin(self.game().board(), Some(layout));
        if let Some(start) = start {
            self.controls.show_cursor_at(start);
        }
    }

    fn begin(&mut self, board: Board, layout: Option<Layout>) {
        self.seed = self.seed.filter(|_| self.game().layout().is_none());
        let mut game = Game::new(board, self.settings.rules());
        if let Some(layout) = layout {
            game.lay(layout);
        }
        self.playing = Playing::new(game, dice(self.seed));
        self.controls.reset(board.size());
        self.effects.push(Effect::NewGame);
        self.sound(Sound::Start);
    }

    pub fn toggle_pause(&mut self, now: Instant) {
        self.input(Input::LetGo, now);
        self.playing.set_pause((!self.is_paused()).then_some(Pause::Asked), now);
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
            Status::Won => {
                self.sound(Sound::Win);
                let bbbv = self.game().layout().map_or(0, Layout::bbbv);
                let win = Win { board: self.game().board(), ms: self.playing.ms(now), bbbv };
                self.effects.push(Effect::Won(win));
            }
            _ if matches!(action, Action::Mark(_)) => self.sound(Sound::Flag),
            _ => self.sound(Sound::Open),
        }
    }

    /// Puts it on record, once, that the `xyzzy` pixel was on while there were mines to see.
    fn note_peek(&mut self, now: Instant) {
        let entries = &self.game().record().entries;
        if self.xyzzy.is_on()
            && self.game().status() == Status::Playing
            && !entries.iter().any(|entry| entry.action == Action::Peek)
        {
            self.playing.perform(Action::Peek, now);
        }
    }

    /// Does what is due, and tells how long until something next is.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        let second = self.seconds(now);
        let advanced = std::mem::replace(&mut self.ticked, second) < second;
        let next = self.playing.until_next_second(now);
        if advanced && second > 1 && next.is_some() && self.settings.tick {
            self.sound(Sound::Tick);
        }
        next
    }

    fn sound(&mut self, sound: Sound) {
        if !self.settings.mute && self.settings.volume > 0 {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
