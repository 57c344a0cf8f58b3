//! One game on the table, with its clock and the pointer's track.

use std::collections::VecDeque;
use std::time::Instant;

use engine::analysis::GameId;
use engine::rules::{
    Action, Board, ButtonChange, Cell, Dice, Entry, Game, Origin, Place, Pressed, Recipe, Rules,
    Sample, Square, Status, Track,
};
use engine::solver::{self, Budget};

use super::clock::Clock;
use super::{Phase, Race, ToTable};
use crate::store::StoredGame;

/// Every move is kept up to this many samples, over three minutes of ceaseless movement at 1000 Hz.
const FULL_SAMPLES: usize = 200_000;
/// After that, moves are kept no closer than this, in milliseconds.
const SAMPLE_GAP: u32 = 10;
/// Over two hours of ceaseless movement. A longer track is dropped.
const MOST_SAMPLES: usize = 1_000_000;

pub struct Round {
    pub id: GameId,
    pub game: Game,
    pub phase: Phase,
    pub clock: Clock,
    seed: u64,
    /// What the layout's origin will be, if it is dealt from the seed.
    pub origin: Origin,
    /// While a guess is being ruled on, the actions that have come since.
    pub waiting: Option<VecDeque<Action>>,
    /// The first click, while it waits for a board that passes the filter.
    pub awaited_pick: Option<Cell>,
    pub race: Option<Race>,
    /// The board of the next game, if it is not to be this one.
    pub next_board: Option<Board>,
    /// The pointer's track. A resumed game whose earlier track is lost has none.
    track: Option<Track>,
    /// Whether the game was saved or replaced, and has come back.
    pub is_resumed: bool,
    pub noted: Noted,
    /// How many guesses have been forgiven.
    pub forgiven: u32,
    /// The command that would give up this daily try, until the player has agreed or played on.
    pub question: Option<ToTable>,
    /// When the game was won or lost, or when the clicks that ran on after that stopped.
    pub finished_at: Option<Instant>,
}

/// What has been done about the secrecy of a round's board, each of which is needed only once.
#[derive(Debug, Default)]
pub struct Noted {
    /// The board has been compared with all that was seen before it came to the table.
    pub is_checked: bool,
    /// All its mines have been reported as shown.
    pub is_shown: bool,
    /// Its first open cell has been reported.
    pub is_played: bool,
}

impl Round {
    pub fn new(game: Game, known_seed: Option<u64>, dice: &mut Dice) -> Self {
        Self {
            id: GameId(dice.any()),
            game,
            phase: Phase::Fresh,
            clock: Clock::default(),
            seed: known_seed.unwrap_or_else(|| dice.any()),
            origin: if known_seed.is_some() { Origin::Seed } else { Origin::Fresh },
            waiting: None,
            awaited_pick: None,
            race: None,
            next_board: None,
            track: Some(Track::default()),
            is_resumed: false,
            noted: Noted::default(),
            forgiven: 0,
            question: None,
            finished_at: None,
        }
    }

    pub fn resume(saved: &StoredGame, dice: &mut Dice) -> Self {
        let mut game = Game::from_record(&saved.record);
        if game.status() == Status::Playing {
            game.apply(Entry { ms: saved.time_ms, action: Action::Pause });
        }
        let clock = Clock::stopped_at(saved.time_ms);
        let track = (game.status() == Status::Ready).then(Track::default);
        let StoredGame { id, forgiven, .. } = *saved;
        Self { id, forgiven, clock, track, is_resumed: true, ..Self::new(game, None, dice) }
    }

    pub fn needs_a_pick(&self) -> bool {
        let record = self.game.record();
        record.rules.filter.is_some() && record.layout.is_none() && self.origin == Origin::Fresh
    }

    /// What to deal, if `action` would open the first cell.
    pub fn recipe_for(&self, action: Action) -> Option<Recipe> {
        let (start, Rules { deal, grade, .. }) =
            (self.game.needs_layout(action)?, self.game.record().rules);
        Some(Recipe { board: self.game.board(), deal, grade, start, seed: self.seed })
    }

    pub fn sample(
        &mut self,
        at: Place,
        pressed: Pressed,
        change: Option<ButtonChange>,
        now: Instant,
    ) {
        self.track.take_if(|track| track.samples.len() > MOST_SAMPLES);
        let Some(track) = &mut self.track else { return };
        let is_waiting = self.game.status() == Status::Ready;
        // A track has the pixels of the zoom at which its game began.
        if track.cell != at.cell && (is_waiting || track.samples.is_empty()) {
            *track = track.scaled(at.cell);
        }
        let (x, y) = at.scaled(track.cell);
        let sample = Sample { ms: self.clock.ms(now), x, y, pressed, change };
        let is_long = track.samples.len() >= FULL_SAMPLES;
        match track.samples[..] {
            _ if change.is_some() => track.samples.push(sample),
            [.., last] if (last.x, last.y, last.pressed) == (x, y, pressed) => {}
            // Until the clock runs, moves have no times, so only the last of them matters.
            [.., ref mut last] if is_waiting && last.change.is_none() => *last = sample,
            // The newest place stands in for one that came too soon after the one before.
            [.., before, ref mut last]
                if is_long
                    && last.change.is_none()
                    && last.ms.saturating_sub(before.ms) < SAMPLE_GAP =>
            {
                *last = sample
            }
            _ => track.samples.push(sample),
        }
    }

    /// Goes on with the track that a resumed game had. It may have been kept after the game was.
    pub fn continue_track(&mut self, mut track: Track, now: Instant) {
        track.samples.retain(|sample| sample.ms <= self.clock.ms(now));
        self.track = self.track.take().or(Some(track).filter(|it| !it.samples.is_empty()));
    }

    /// The pointer's track so far, if the pointer has moved.
    pub fn track(&self) -> Option<&Track> {
        self.track.as_ref().filter(|track| track.samples.len() > 1)
    }

    /// The pointer's track, if the pointer moved in this game.
    pub fn take_track(&mut self) -> Track {
        self.track.take().filter(|track| track.samples.len() > 1).unwrap_or_default()
    }

    pub fn stored(&self, now: Instant) -> StoredGame {
        let (time_ms, record) = (self.clock.ms(now), self.game.record().clone());
        StoredGame { forgiven: self.forgiven, ..StoredGame::new(self.id, time_ms, record) }
    }

    /// Takes up as much of `rules` as a game in this state can.
    pub fn adopt_rules(&mut self, rules: Rules) {
        self.game.amend(rules);
        if self.game.marks() != rules.marks {
            let ms = self.game.record().entries.last().map_or(0, |entry| entry.ms);
            self.game.apply(Entry { ms, action: Action::Marks(rules.marks) });
        }
    }

    pub fn flag_certain_mines(&mut self, now: Instant) {
        let mut mines = solver::certain_mines(&self.game.view(), Budget::CLICK);
        mines.retain(|&cell| self.game.square(cell).can_open());
        for cell in mines {
            self.perform(Action::AutoFlag(cell), now);
        }
    }

    /// Whether there is anything to come back to. A daily board begins on its own day only.
    pub fn is_touched(&self) -> bool {
        let game = &self.game;
        let is_marked = || game.size().cells().any(|cell| game.square(cell) != Square::Covered);
        (game.layout().is_some() || is_marked())
            && (game.record().daily.is_none() || game.status() != Status::Ready)
    }

    /// Whether it has neither mines nor marks yet, so that to replace it loses nothing.
    pub fn is_unused(&self) -> bool {
        !self.is_touched() && self.game.layout().is_none()
    }

    /// Plays an action and tells whether the board changed.
    pub fn perform(&mut self, action: Action, now: Instant) -> bool {
        self.game.apply(Entry { ms: self.clock.ms(now), action })
    }
}
