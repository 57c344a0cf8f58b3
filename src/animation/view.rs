//! What a game shows at each moment.

use engine::analysis::Replay;
use engine::rules::{Cell, Game, Pressed, Square, Status};

use crate::art::{Face, Tile};

/// At this far into a cell, the pointer hides neither its flag nor its number.
const CORNER: f32 = 0.8;

pub struct View<'a> {
    game: &'a Game,
    ms: u32,
    /// In cells from the board's top left corner.
    pub pointer: Option<(f32, f32)>,
    pressed: Pressed,
    is_last: bool,
}

impl View<'_> {
    pub fn pointed_at(&self) -> Option<Cell> {
        let (x, y) = self.pointer.filter(|_| !self.game.status().is_over())?;
        let cell = Cell::new(x as u8, y as u8);
        (x >= 0.0 && y >= 0.0 && self.game.size().contains(cell)).then_some(cell)
    }

    pub fn tiles(&self) -> impl Fn(Cell) -> Tile {
        let pressed = self.pointed_at().map(|cell| (cell, self.pressed));
        // A loss that is undone must not give away the mines of a game that goes on.
        let hides_mines = self.game.status() == Status::Lost && !self.is_last;
        move |cell| match self.game.square(cell) {
            Square::Covered if hides_mines => Tile::Covered,
            Square::Flag if hides_mines => Tile::Flag,
            Square::Question if hides_mines => Tile::Question,
            _ => Tile::of(self.game, cell, pressed),
        }
    }

    pub fn face(&self) -> Face {
        match self.game.status() {
            Status::Won => Face::Cool,
            Status::Lost => Face::Dead,
            _ if self.pressed != Pressed::Nothing => Face::Worried,
            _ => Face::Smile,
        }
    }

    pub fn mines_left(&self) -> i64 {
        self.game.mines_left().into()
    }

    /// The classic clock shows 1 from the first click on.
    pub fn seconds(&self) -> i64 {
        if self.game.status() == Status::Ready { 0 } else { i64::from(self.ms / 1000 + 1) }
    }
}

/// Plays a replay, forwards only.
pub struct Playhead<'a> {
    replay: &'a Replay,
    game: Game,
    /// How many entries `game` has been given.
    played: usize,
    last_cell: Option<Cell>,
}

impl<'a> Playhead<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        Self { replay, game: Game::before(&replay.record), played: 0, last_cell: None }
    }

    /// The board before the first click.
    pub fn start(&self) -> View<'_> {
        View { pressed: Pressed::Nothing, ..self.view(0) }
    }

    pub fn advance(&mut self, ms: u32) -> View<'_> {
        self.play_until(ms);
        self.view(ms)
    }

    /// The final board, with no pointer to hide any of it.
    pub fn end(&mut self) -> View<'_> {
        self.play_until(u32::MAX);
        let view = self.view(self.replay.time_ms);
        View { pointer: None, pressed: Pressed::Nothing, is_last: true, ..view }
    }

    fn play_until(&mut self, ms: u32) {
        let coming = &self.replay.record.entries[self.played..];
        for &entry in coming.iter().take_while(|entry| entry.ms <= ms) {
            self.game.apply(entry);
            self.played += 1;
            self.last_cell = entry.action.cell().or(self.last_cell);
        }
    }

    /// Without a track the pointer is on the last cell that was used.
    fn view(&self, ms: u32) -> View<'_> {
        let corner = |cell: Cell| (f32::from(cell.x) + CORNER, f32::from(cell.y) + CORNER);
        let (pointer, pressed) = match self.replay.track.at(ms) {
            Some((place, pressed)) => (Some(place), pressed),
            None => (self.last_cell.map(corner), Pressed::Nothing),
        };
        View { game: &self.game, ms, pointer, pressed, is_last: false }
    }
}
