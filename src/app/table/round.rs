//! One game on the table, with its clock and the pointer's track.

use std::time::Instant;

use super::clock::Clock;
use crate::analysis::Id;
use crate::generate::Dealt;
use crate::rules::{
    Action, Dice, Entry, Game, Origin, Pressed, Recipe, Rules, Sample, Status, Track,
};
use crate::store::StoredGame;

/// Moves of the pointer are sampled no closer than this, in milliseconds.
const SAMPLE_GAP: u32 = 10;
/// Nearly three hours of ceaseless movement. A longer track is dropped.
const MOST_SAMPLES: usize = 1_000_000;

#[derive(Debug)]
pub struct Round {
    pub id: Id,
    pub game: Game,
    pub clock: Clock,
    seed: u64,
    /// What the layout's origin will be, if it is dealt from the seed.
    origin: Origin,
    /// Absent for a resumed game, whose first part is not known.
    track: Option<Track>,
}

impl Round {
    pub fn new(game: Game, known_seed: Option<u64>, dice: &mut Dice) -> Self {
        Self {
            id: Id(dice.any()),
            game,
            clock: Clock::default(),
            seed: known_seed.unwrap_or_else(|| dice.any()),
            origin: if known_seed.is_some() { Origin::Seed } else { Origin::Fresh },
            track: Some(Track::default()),
        }
    }

    pub fn resume(saved: &StoredGame, dice: &mut Dice) -> Self {
        let mut game = Game::from_record(&saved.record);
        if game.status() == Status::Playing {
            game.apply(Entry { ms: saved.time_ms, action: Action::Pause });
        }
        let clock = Clock::stopped_at(saved.time_ms);
        let track = (game.status() == Status::Ready).then(Track::default);
        Self { id: saved.id, clock, track, ..Self::new(game, None, dice) }
    }

    /// What to deal, if `action` would open the first cell.
    pub fn recipe_for(&self, action: Action) -> Option<Recipe> {
        let (start, Rules { deal, grade, .. }) =
            (self.game.needs_layout(action)?, self.game.record().rules);
        Some(Recipe { board: self.game.board(), deal, grade, start, seed: self.seed })
    }

    pub fn lay(&mut self, recipe: Recipe, Dealt { layout, grade }: Dealt) {
        self.game.lay(layout, self.origin);
        self.game.note_deal(Some(recipe), Rules { deal: recipe.deal, grade, ..Rules::default() });
    }

    pub fn sample(&mut self, (x, y): (i32, i32), pressed: Pressed, now: Instant) {
        let sample = Sample { ms: self.clock.ms(now), x, y, pressed };
        self.track.take_if(|track| track.samples.len() > MOST_SAMPLES);
        let Some(Track { samples, .. }) = &mut self.track else { return };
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

    /// The pointer's track, if the pointer moved in this game.
    pub fn take_track(&mut self) -> Track {
        self.track.take().filter(|track| track.samples.len() > 1).unwrap_or_default()
    }

    pub fn stored(&self, now: Instant) -> StoredGame {
        let (time_ms, record) = (self.clock.ms(now), self.game.record().clone());
        StoredGame { id: self.id, time_ms, ended: None, record }
    }

    /// Takes up as much of `rules` as a game in this state can.
    pub fn follow(&mut self, rules: Rules) {
        self.game.amend(rules);
        if self.game.marks() != rules.marks {
            let ms = self.game.record().entries.last().map_or(0, |entry| entry.ms);
            self.game.apply(Entry { ms, action: Action::Marks(rules.marks) });
        }
    }

    /// Plays an action and tells whether the board changed.
    pub fn perform(&mut self, action: Action, now: Instant) -> bool {
        self.game.apply(Entry { ms: self.clock.ms(now), action })
    }
}
