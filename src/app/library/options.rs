//! The player's settings, with what the command line lays over them for one run.

use engine::rules::{Board, Guesses};

use crate::app::{Launch, NoGuess};
use crate::store::{PlayStyle, Settings, Switch};

pub struct Options {
    /// What the player chose, which is all that reaches the disk.
    stored: Settings,
    in_force: Settings,
    overrides: Overrides,
}

/// What the command line asked for. Each lasts until the player changes that option.
struct Overrides {
    switches: Vec<(Switch, bool)>,
    guesses: Option<Guesses>,
    no_guess: Option<NoGuess>,
}

impl Overrides {
    fn of(launch: &Launch) -> Self {
        let has_say = launch.no_guess.is_on() || launch.style.is_some();
        Self {
            switches: launch.style.into_iter().flat_map(PlayStyle::switches).collect(),
            guesses: launch.guesses.or(launch.style.map(PlayStyle::guesses)),
            no_guess: has_say.then_some(launch.no_guess),
        }
    }

    fn laid_over(&self, stored: &Settings) -> Settings {
        let mut settings = stored.clone();
        for &(switch, on) in &self.switches {
            settings.set(switch, on);
        }
        if let Some(guesses) = self.guesses {
            settings.guesses = guesses;
        }
        if let Some(no_guess) = self.no_guess {
            no_guess.apply(&mut settings);
        }
        settings
    }

    fn keep_those_in(&mut self, settings: &Settings) {
        self.switches.retain(|&(switch, on)| settings.is_on(switch) == on);
        self.guesses.take_if(|guesses| *guesses != settings.guesses);
        self.no_guess.take_if(|no_guess| *no_guess != NoGuess::of(settings));
    }
}

impl Options {
    pub fn new(mut stored: Settings, launch: &Launch) -> Self {
        stored.board = launch.asked_board().unwrap_or(stored.board);
        // A size and a seed must give the same mines whatever was played before.
        stored.evil &= launch.board != Some(Board::EVIL);
        stored.filtered &= launch.asked_board().is_none() && launch.seed.is_none();
        let overrides = Overrides::of(launch);
        let mut in_force = overrides.laid_over(&stored);
        if launch.style.is_some() && launch.asked_board().is_none() {
            in_force.board = in_force.board_for(in_force.board);
        }
        Self { in_force, stored, overrides }
    }

    pub fn in_force(&self) -> &Settings {
        &self.in_force
    }

    pub fn stored(&self) -> &Settings {
        &self.stored
    }

    /// Stores only the values that `change` alters.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.in_force.clone();
        change(&mut self.in_force);
        self.stored.take_changes(&before, &self.in_force);
        self.overrides.keep_those_in(&self.in_force);
    }

    /// Stores all that `choice` sets, even a value that the command line had put in force.
    pub fn choose(&mut self, choice: impl Fn(&mut Settings)) {
        choice(&mut self.stored);
        self.change(choice);
    }

    /// Takes up another player's settings.
    pub fn replace(&mut self, settings: Settings) {
        self.stored = settings.with_shared(&self.stored);
        self.in_force = self.overrides.laid_over(&self.stored);
    }
}
