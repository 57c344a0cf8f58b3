//! A replay being watched. It shares nothing with the game on the table.

use std::time::Instant;

use engine::analysis::{
    Gap, Ghost, Metrics, Moment, Replay, Review, RunningMetrics, Series, Waste,
};
use engine::rules::{Action, Cell, Game, Origin, Pressed, Record, Status};

use crate::app::marks::{self, Mark, Marks};
use crate::app::{Lens, ProofCursor, Tile};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// About as many wasted clicks as a timeline has room to show.
const MOST_WASTE_STOPS: usize = 200;

/// What the review says of the move that a paused replay would make next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next<'a> {
    Moment(&'a Moment),
    /// The rules make it safe.
    First,
    Safe,
    /// A flag, an undo: nothing that opens a cell.
    Other,
    Unjudged,
}

/// A marked place in a game, just before a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop<'a> {
    Moment(&'a Moment),
    Waste(&'a Waste),
}

impl Stop<'_> {
    pub fn entry(self) -> usize {
        match self {
            Self::Moment(moment) => moment.entry,
            Self::Waste(waste) => waste.entry,
        }
    }
}

pub struct Playback {
    replay: Replay,
    running: RunningMetrics,
    pub lens: Lens,
    /// The review and the wasted clicks are absent while they are being worked out.
    pub review: Option<Review>,
    pub wastes: Option<Vec<Waste>>,
    /// The entries that changed the board.
    moves: Vec<usize>,
    /// The step shown of the proof for the moment that the replay is paused at.
    walk: ProofCursor,
    game: Game,
    /// How many entries `game` has been given.
    played: usize,
    /// The last cell that the entries played so far acted on.
    last_cell: Option<Cell>,
    ms: u32,
    /// Where the timeline ends. Beside a longer game, that is after this one is over.
    length_ms: u32,
    /// While it plays: when it was last at `ms` exactly.
    since: Option<(Instant, u32)>,
    speed: usize,
}

impl Playback {
    pub(super) fn new(replay: Replay, running: RunningMetrics) -> Self {
        let (game, stages) = (Game::before(&replay.record), running.stages());
        let moves = (0..stages.len()).filter(|&entry| stages[entry].is_move).collect();
        Self {
            length_ms: replay.time_ms,
            replay,
            running,
            lens: Lens::Review,
            review: None,
            wastes: None,
            moves,
            walk: ProofCursor::default(),
            game,
            played: 0,
            last_cell: None,
            ms: 0,
            since: None,
            speed: 2,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn ms(&self) -> u32 {
        self.ms
    }

    pub fn length_ms(&self) -> u32 {
        self.length_ms
    }

    /// What the game's own clock shows.
    fn clock_ms(&self) -> u32 {
        self.ms.min(self.replay.time_ms)
    }

    /// How many entries have been played.
    pub fn played(&self) -> usize {
        self.played
    }

    pub fn is_playing(&self) -> bool {
        self.since.is_some()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn metrics(&self) -> Metrics {
        self.running.at(self.played, self.clock_ms())
    }

    pub fn progress(&self) -> Series {
        self.running.progress(self.replay.time_ms)
    }

    /// The figures of the whole game, wherever it is paused.
    pub fn outcome(&self) -> Metrics {
        self.running.at(self.running.stages().len(), self.replay.time_ms)
    }

    pub fn can_be_raced(&self) -> bool {
        self.game.board().is_playable() && self.outcome().bbbv_solved > 0
    }

    pub(super) fn as_ghost(&self) -> Ghost {
        Ghost::new(self.replay.clone(), &self.running)
    }

    /// Returns the same replay at its start, without what has been worked out about it.
    pub(super) fn copy(&self) -> Self {
        Self::new(self.replay.clone(), self.running.clone())
    }

    pub fn gap_to(&self, other: &Self) -> Option<Gap> {
        Gap::between(&self.running, &other.running)
    }

    /// Makes the timeline long enough for another game as well, or else for this one alone.
    pub(super) fn share_timeline(&mut self, other: Option<&Self>) {
        self.length_ms = self.replay.time_ms.max(other.map_or(0, |it| it.replay.time_ms));
        self.ms = self.ms.min(self.length_ms);
    }

    pub(super) fn pause_at(&mut self, ms: u32) {
        self.since = None;
        self.show_time(ms);
    }

    /// Pauses at the next move of either game, or at the one before.
    pub(super) fn step_beside(&mut self, other: &Self, forwards: bool) {
        let nearest = |game: &Self| {
            let time = |&entry: &usize| game.running.stages()[entry].ms;
            let place = match forwards {
                true => game.moves.partition_point(|entry| time(entry) <= self.ms),
                false => {
                    game.moves.partition_point(|entry| time(entry) < self.ms).checked_sub(1)?
                }
            };
            game.moves.get(place).map(time)
        };
        let times = [nearest(self), nearest(other)].into_iter().flatten();
        self.pause_at(if forwards {
            times.min().unwrap_or(u32::MAX)
        } else {
            times.max().unwrap_or(0)
        });
    }

    pub(super) fn pause(&mut self) {
        self.since = None;
    }

    pub(super) fn toggle(&mut self, now: Instant) {
        if self.since.take().is_none() {
            if self.ms >= self.length_ms && self.played == self.running.stages().len() {
                self.go_to(0, 0);
            }
            self.since = Some((now, self.ms));
        }
    }

    pub(super) fn change_speed(&mut self, by: isize, now: Instant) {
        self.advance(now);
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
        self.since = self.since.map(|_| (now, self.ms));
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let Some((since, from)) = self.since else { return };
        let passed =
            now.saturating_duration_since(since).as_secs_f64() * 1000.0 * f64::from(self.speed());
        self.show_time(from.saturating_add(passed as u32));
        self.since.take_if(|_| self.ms == self.length_ms);
    }

    pub(super) fn seek(&mut self, ms: u32, now: Instant) {
        self.show_time(ms);
        self.since = self.since.map(|_| (now, self.ms));
    }

    fn show_time(&mut self, ms: u32) {
        let ms = ms.min(self.length_ms);
        self.go_to(self.running.stages().partition_point(|stage| stage.ms <= ms), ms);
    }

    /// Pauses just after the next move that changed the board, or the one before this.
    pub(super) fn step(&mut self, forwards: bool) {
        let (stages, made) = (self.running.stages(), self.moves_made());
        let count = if forwards {
            self.moves.get(made).map_or(stages.len(), |entry| entry + 1)
        } else {
            made.checked_sub(2).map_or(0, |before| self.moves[before] + 1)
        };
        let ms = count.checked_sub(1).map_or(0, |last| stages[last].ms);
        let entries = self.replay.record.entries[count..].iter();
        let flags = entries.take_while(|entry| matches!(entry.action, Action::AutoFlag(_))).count();
        self.since = None;
        self.go_to(count + flags, ms);
    }

    fn moves_made(&self) -> usize {
        self.moves.partition_point(|&entry| entry < self.played)
    }

    /// None unless they are being looked at.
    fn shown_wastes(&self) -> &[Waste] {
        self.wastes.as_deref().filter(|_| self.lens == Lens::Waste).unwrap_or_default()
    }

    /// The places marked on the timeline, in order. If there are too many wasted clicks to mark,
    /// each stretch of time shows its first.
    pub fn stops(&self) -> Vec<Stop<'_>> {
        let wastes = self.shown_wastes();
        if self.lens == Lens::Review {
            return self.review.iter().flat_map(|it| &it.moments).map(Stop::Moment).collect();
        }
        if wastes.len() <= MOST_WASTE_STOPS {
            return wastes.iter().map(Stop::Waste).collect();
        }
        let stretch_ms = self.replay.time_ms / MOST_WASTE_STOPS as u32 + 1;
        let stretch = |waste: &Waste| self.running.stages()[waste.entry].ms / stretch_ms;
        let (mut stops, mut rest) = (Vec::new(), wastes);
        while let Some((first, later)) = rest.split_first() {
            stops.push(Stop::Waste(first));
            rest = &later[later.partition_point(|waste| stretch(waste) <= stretch(first))..];
        }
        stops
    }

    /// The one that it is paused at.
    pub fn stop(&self) -> Option<Stop<'_>> {
        let wastes = self.shown_wastes();
        match wastes.binary_search_by_key(&self.played, |waste| waste.entry) {
            Ok(place) if !self.is_playing() => Some(Stop::Waste(&wastes[place])),
            _ => self.moment().map(Stop::Moment),
        }
    }

    pub(super) fn visit(&mut self, stop: usize) {
        if let Some(entry) = self.stops().get(stop).map(|stop| stop.entry()) {
            self.stop_before(entry);
        }
    }

    /// Goes to the next or the previous marked place, even one that the timeline has no room for.
    pub(super) fn visit_neighbour(&mut self, later: bool) {
        let is_on_one = self.stop().is_some();
        let neighbour = |passed: usize| {
            if later { passed + usize::from(is_on_one) } else { passed.wrapping_sub(1) }
        };
        if self.lens == Lens::Waste {
            let wastes = self.shown_wastes();
            let passed = wastes.partition_point(|waste| waste.entry < self.played);
            if let Some(entry) = wastes.get(neighbour(passed)).map(|waste| waste.entry) {
                self.stop_before(entry);
            }
        } else {
            self.visit(neighbour(self.stops().partition_point(|stop| stop.entry() < self.played)));
        }
    }

    /// The verdict on the coming move. There is none during play, before the review, or at the end.
    pub fn next(&self) -> Option<Next<'_>> {
        let review =
            self.review.as_ref().filter(|_| !self.is_playing() && self.lens == Lens::Review)?;
        let entry = *self.moves.get(self.moves_made())?;
        let opens = !self.game.targets(self.replay.record.entries[entry].action).is_empty();
        Some(match review.moments.iter().find(|moment| moment.entry == entry) {
            Some(moment) => Next::Moment(moment),
            None if !opens => Next::Other,
            None if review.unjudged.binary_search(&entry).is_ok() => Next::Unjudged,
            None if self.game.status() == Status::Ready => Next::First,
            None => Next::Safe,
        })
    }

    pub fn moment(&self) -> Option<&Moment> {
        if let Next::Moment(moment) = self.next()? { Some(moment) } else { None }
    }

    pub fn walk(&self) -> ProofCursor {
        self.walk
    }

    pub(super) fn explain(&mut self, forwards: bool) {
        let mut walk = self.walk;
        if let Some(proof) = self.moment().and_then(|moment| moment.proof.as_ref()) {
            walk.go(forwards, proof);
        }
        self.walk = walk;
    }

    /// Pauses just before an entry.
    pub(super) fn stop_before(&mut self, entry: usize) {
        if let Some(stage) = self.running.stages().get(entry) {
            self.since = None;
            self.go_to(entry, stage.ms);
        }
    }

    pub fn marks(&self) -> Marks {
        let mut marks = Marks::new();
        match self.stop() {
            Some(Stop::Moment(moment)) => {
                marks.extend(
                    marks::all(&moment.risked, Mark::Risk).filter(|_| self.walk.0.is_none()),
                );
                marks.extend(marks::of_moment(moment, self.walk));
            }
            Some(Stop::Waste(waste)) => marks.extend(waste.cell.map(|cell| (cell, Mark::Risk))),
            None => {}
        }
        marks
    }

    fn go_to(&mut self, entries: usize, ms: u32) {
        if entries < self.played {
            (self.game, self.played, self.last_cell) = (Game::before(&self.replay.record), 0, None);
        }
        for &entry in &self.replay.record.entries[self.played..entries] {
            self.game.apply(entry);
            self.last_cell = entry.action.cell().or(self.last_cell);
        }
        (self.played, self.ms, self.walk) = (entries, ms, ProofCursor::default());
    }

    /// Where the pointer is, in cells from the top left. Without a track it is on the last cell used.
    pub fn pointer(&self) -> Option<((f32, f32), Pressed)> {
        // At a cell's corner it hides neither its mark nor its number.
        let corner = |at: Cell| ((f32::from(at.x) + 0.8, f32::from(at.y) + 0.8), Pressed::Nothing);
        let stopped_at = self.stop().and_then(|stop| match stop {
            Stop::Moment(moment) => Some(moment.cell),
            Stop::Waste(waste) => waste.cell,
        });
        let tracked = self.replay.track.at(self.clock_ms()).filter(|_| self.played > 0);
        stopped_at
            .map(corner)
            .or(tracked)
            .or(self.last_cell.map(corner))
            .filter(|_| self.walk.0.is_none())
    }

    pub fn tiles(&self) -> impl Fn(Cell) -> Tile {
        let size = self.game.size();
        let pressed = self
            .pointer()
            .filter(|_| !self.game.status().is_over() && self.stop().is_none())
            .and_then(|((x, y), pressed)| {
                let cell = Cell::new(x as u8, y as u8);
                (x >= 0.0 && y >= 0.0 && size.contains(cell)).then_some((cell, pressed))
            });
        move |cell| Tile::of(&self.game, cell, pressed)
    }

    /// The game as far as it is shown, as practice; from before the last move if that ended it.
    pub(super) fn position(&self) -> (Record, u32) {
        let mut record =
            Record { origin: Origin::Position, daily: None, ..self.game.record().clone() };
        if self.game.status().is_over() {
            record.entries.pop();
        }
        // Entries that mark the first game as helped say nothing of this one.
        record.entries.retain(|entry| {
            !matches!(entry.action, Action::Peek | Action::Hint | Action::Odds | Action::Assist)
        });
        record.given = record.entries.len();
        if self.lens == Lens::Plan {
            // A plan has no time to carry on from.
            for entry in &mut record.entries {
                entry.ms = 0;
            }
            return (record, 0);
        }
        (record, if self.game.status() == Status::Ready { 0 } else { self.clock_ms() })
    }
}
