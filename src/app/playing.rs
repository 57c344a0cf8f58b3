//! The game on the table, with its clock.

use std::time::{Duration, Instant};

use super::clock::Clock;
use crate::analysis::Id;
use crate::generate::Dealt;
use crate::rules::{Action, Entry, Game, Pressed, Recipe, Rules, Sample, Status, Track};
use crate::store::StoredGame;

/// Moves of the pointer are sampled no closer than this, in milliseconds.
const SAMPLE_GAP: u32 = 10;
/// Nearly three hours of ceaseless movement. A longer track is dropped.
const MOST_SAMPLES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    /// Lasts until the board is in sight again.
    Hidden,
}

#[derive(Debug)]
pub struct Playing {
    id: Id,
    game: Game,
    seed: u64,
    /// Whether the player could know the seed.
    seeded: bool,
    clock: Clock,
    pause: Option<Pause>,
    /// Absent for a resumed game, whose first part is not known.
    track: Option<Track>,
}

impl Playing {
    pub fn new(game: Game, known_seed: Option<u64>) -> Self {
        let (seed, seeded) = (known_seed.unwrap_or_else(rand::random), known_seed.is_some());
        Self {
            id: Id(rand::random()),
            game,
            seed,
            seeded,
            clock: Clock::default(),
            pause: None,
            track: Some(Track::default()),
        }
    }

    pub fn know_seed(&mut self, seed: u64) {
        (self.seed, self.seeded) = (seed, true);
    }

    /// What to deal, if `action` would open the first cell.
    pub fn recipe_for(&self, action: Action) -> Option<Recipe> {
        let (start, Rules { deal, grade, .. }) =
            (self.game.needs_layout(action)?, self.game.record().rules);
        Some(Recipe { board: self.game.board(), deal, grade, start, seed: self.seed })
    }

    pub fn lay(&mut self, recipe: Recipe, Dealt { layout, grade }: Dealt) {
        self.game.lay(layout, self.seeded);
        self.game.note_deal(Some(recipe), Rules { deal: recipe.deal, grade, ..Rules::default() });
    }

    /// Its clock stands until [`Self::go_on`].
    pub fn resume(saved: &StoredGame) -> Self {
        let mut game = Game::from_record(&saved.record);
        if game.status() == Status::Playing {
            game.apply(Entry { ms: saved.time_ms, action: Action::Pause });
        }
        Self {
            id: saved.id,
            clock: Clock::stopped_at(saved.time_ms),
            track: None,
            ..Self::new(game, None)
        }
    }

    pub fn sample(&mut self, (x, y): (i32, i32), pressed: Pressed, now: Instant) {
        let (sample, is_live) = (Sample { ms: self.ms(now), x, y, pressed }, self.is_live());
        self.track.take_if(|track| track.samples.len() > MOST_SAMPLES);
        let Some(Track { samples, .. }) = self.track.as_mut().filter(|_| is_live) else { return };
        if self.game.status() == Status::Ready {
            samples.clear();
        }
        match samples[..] {
            [.., last] if (last.x, last.y, last.pressed) == (x, y, pressed) => {}
            // The newest place stands in for one that came too soon after the one before.
            [.., before, ref mut last]
                if last.ms - before.ms < SAMPLE_GAP
                    && [before.pressed, last.pressed] == [pressed; 2] =>
            {
                *last = sample
            }
            _ => samples.push(sample),
        }
    }

    /// The pointer's track, if this is that game and the pointer moved in it.
    pub fn take_track(&mut self, game: Id) -> Track {
        self.track
            .take_if(|_| game == self.id)
            .filter(|track| track.samples.len() > 1)
            .unwrap_or_default()
    }

    pub fn stored(&self, now: Instant) -> StoredGame {
        StoredGame {
            id: self.id,
            time_ms: self.ms(now),
            ended: None,
            record: self.game.record().clone(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Takes up as much of `rules` as a game in this state can.
    pub fn follow(&mut self, rules: Rules) {
        self.game.amend(rules);
        if self.game.marks() != rules.marks {
            let ms = self.game.record().entries.last().map_or(0, |entry| entry.ms);
            self.game.apply(Entry { ms, action: Action::Marks(rules.marks) });
        }
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    /// Whether the board takes moves.
    pub fn is_live(&self) -> bool {
        self.pause.is_none() && !self.game.status().is_over()
    }

    /// Only a game whose clock has started can be paused.
    pub fn set_pause(&mut self, pause: Option<Pause>, now: Instant) {
        if self.game.status() == Status::Playing && pause != self.pause {
            let before = std::mem::replace(&mut self.pause, pause);
            if before.is_none() && pause.is_some() {
                self.perform(Action::Pause, now);
            }
            self.go_on(now);
        }
    }

    /// Plays an action and tells whether the board changed.
    pub fn perform(&mut self, action: Action, now: Instant) -> bool {
        // The loss is on record under the old id, and what follows is another game.
        if action == Action::Undo && self.game.status() == Status::Lost {
            self.id = Id(rand::random());
        }
        let changed = self.game.apply(Entry { ms: self.clock.ms(now), action });
        self.go_on(now);
        changed
    }

    /// Runs the clock if the game is under way, and else stops it.
    pub fn go_on(&mut self, now: Instant) {
        self.clock.set_running(self.game.status() == Status::Playing && self.pause.is_none(), now);
    }

    pub fn ms(&self, now: Instant) -> u32 {
        self.clock.ms(now)
    }

    /// What the time counter shows: 1 from the moment the clock starts, as the original does.
    pub fn seconds(&self, now: Instant) -> u32 {
        if self.game.status() == Status::Ready { 0 } else { self.ms(now) / 1000 + 1 }
    }

    pub fn until_next_second(&self, now: Instant) -> Option<Duration> {
        self.clock.until_next_second(now)
    }
}
