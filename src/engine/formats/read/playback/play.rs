//! How a recording is played through the rules of a live game.

use super::aids::Aids;
use super::event::{MouseEvents, MouseInput};
use crate::analysis::{Comforts, Mode, Replay, Source};
use crate::formats::read::error::MAX_DAYS;
use crate::formats::read::{Inconsistency, Limit, ReadError, Result, UnsupportedMode};
use crate::rules::{
    Action, BoardFilter, Button, ButtonChange, Cell, Deal, Entry, Game, Guesses, Layout, Mouse,
    Origin, Rules, Sample, Size, Square, Status, Track,
};

const MAX_MS: i64 = MAX_DAYS as i64 * 24 * 60 * 60 * 1000;
/// This lies far outside any board, yet is small enough for sums and differences of positions.
const REACH: i32 = 1 << 20;

/// Reads the number that EVF and RMV have for a mode.
pub fn numbered_mode(number: u16) -> Result<Mode> {
    match number {
        0 => Ok(Mode::Classic),
        1 => Ok(Mode::Upk),
        2 => Ok(Mode::Cheat),
        3 => Ok(Mode::Density),
        4 => Ok(Mode::Opening),
        5 | 6 => Ok(Mode::NoGuess),
        7 => Ok(Mode::Strict),
        8 => Ok(Mode::Forgiving),
        9 | 10 => Ok(Mode::Lucky),
        11..=16 => Err(ReadError::UnsupportedMode(UnsupportedMode::Recursive)),
        u16::MAX => Err(ReadError::UnsupportedMode(UnsupportedMode::FreePlay)),
        _ => Err(ReadError::UnsupportedMode(UnsupportedMode::Unknown)),
    }
}

#[derive(Debug)]
pub struct Recording {
    pub layout: Layout,
    pub events: MouseEvents,
    /// A cell's side has this many pixels.
    pub cell: u16,
    pub marks: bool,
    pub mode: Option<Mode>,
    /// `deal` and `guesses` apply where the mode does not settle them.
    pub deal: Deal,
    pub guesses: Guesses,
    pub filter: Option<BoardFilter>,
    pub aids: Aids,
    pub program: Option<String>,
    /// The file itself says that the game was not fair, whatever its mode.
    pub unfair: bool,
    /// If there are any, nothing else made it unfair.
    pub comforts: Comforts,
    /// A converter or Surefoot wrote the file.
    pub copy: bool,
    /// The name's encoding is unknown.
    pub player: Vec<u8>,
    /// The file itself says that the game was won.
    pub claims_win: bool,
    /// The left button, let go after a chord, opens the cell that it has moved to.
    pub spent_left_opens: bool,
}

impl Recording {
    pub fn new(layout: Layout, events: MouseEvents) -> Self {
        Self {
            layout,
            events,
            cell: 16,
            marks: false,
            mode: None,
            deal: Deal::Classic,
            guesses: Guesses::Classic,
            filter: None,
            aids: Aids::default(),
            program: None,
            unfair: false,
            comforts: Comforts::default(),
            copy: false,
            player: Vec::new(),
            claims_win: false,
            spent_left_opens: false,
        }
    }

    pub fn play(self) -> Result<Replay> {
        self.play_out().map(|(replay, _)| replay)
    }

    /// Plays the recording, and also tells how the game stands after the last event.
    pub fn play_out(mut self) -> Result<(Replay, Status)> {
        if self.cell == 0 {
            return Err(Inconsistency::NoCellSize.into());
        }
        let deal = match self.mode {
            Some(Mode::Opening) => Deal::Opening,
            Some(Mode::NoGuess) => Deal::NoGuess,
            _ => self.deal,
        };
        let guesses = match self.mode {
            Some(Mode::Forgiving) => Guesses::Forgiving,
            Some(Mode::Strict) => Guesses::Strict,
            _ => self.guesses,
        };
        let rules =
            Rules { deal, guesses, marks: self.marks, filter: self.filter, ..Rules::default() };
        let mut game = Game::on(self.layout, rules, Origin::File);

        let mut samples = Vec::with_capacity(self.events.0.len());
        let (mut mouse, mut start, mut ms, mut last) = (Mouse::default(), 0, 0, None);
        for event in self.events.0 {
            if game.status() == Status::Ready {
                start = event.ms;
            }
            let elapsed = event.ms - start;
            if elapsed > MAX_MS {
                return Err(ReadError::Beyond(Limit::Time));
            }
            ms = elapsed.max(ms.into()) as u32;
            let (x, y) = (event.x.clamp(-REACH, REACH), event.y.clamp(-REACH, REACH));
            let at = cell_at(x, y, self.cell, game.size());
            let before = mouse;
            if std::mem::replace(&mut last, at) != at || event.input != MouseInput::Move {
                let opens = self.spent_left_opens
                    && event.input == MouseInput::Up(Button::Left)
                    && mouse.holds(Button::Left)
                    && at.is_some_and(|cell| game.square(cell).can_open());
                let action = act(&mut mouse, event.input, at, &game);
                if let Some(action) = action.or(opens.then_some(Action::Open(at))) {
                    self.aids.apply(&mut game, ms, action);
                } else if let Some(cell) = at {
                    self.aids.react(&mut game, ms, event.input, mouse, cell);
                }
            }
            let change = match event.input {
                MouseInput::Down(button) => Some(ButtonChange::Down(button)),
                MouseInput::Up(button) => Some(ButtonChange::Up(button)),
                _ => mouse.changes_since(before).next(),
            };
            samples.push(Sample { ms, x, y, pressed: mouse.pressed(), change });
            if game.status().is_over() {
                break;
            }
        }
        if let Some(action) = mouse.pending() {
            game.apply(Entry { ms, action });
        }
        if self.claims_win && game.status() != Status::Won {
            return Err(Inconsistency::FalseWin.into());
        }
        let replay = Replay {
            record: game.record().clone(),
            track: Track { cell: self.cell, samples },
            time_ms: ms,
            player: None,
            ended: None,
            source: Some(Source {
                program: self.program,
                mode: self.mode,
                unfair: self.unfair && self.comforts.is_empty(),
                comforts: self.comforts,
                copy: self.copy,
                name_bytes: self.player,
                ..Source::default()
            }),
        };
        Ok((replay, game.status()))
    }
}

fn cell_at(x: i32, y: i32, side: u16, size: Size) -> Option<Cell> {
    let index = |pixel: i32| u8::try_from(pixel.div_euclid(side.into())).ok();
    Some(Cell::new(index(x)?, index(y)?)).filter(|&cell| size.contains(cell))
}

fn act(mouse: &mut Mouse, input: MouseInput, at: Option<Cell>, game: &Game) -> Option<Action> {
    match input {
        MouseInput::Move => None,
        MouseInput::Toggle(button) if mouse.holds(button) => mouse.release(button, at),
        MouseInput::Down(button) | MouseInput::Toggle(button) => {
            mouse.press(button, false, at, game)
        }
        MouseInput::ShiftLeftDown => mouse.press(Button::Left, true, at, game),
        MouseInput::Up(button) => {
            // In a replay the middle button chords even if its press was not recorded.
            if button == Button::Middle {
                mouse.press(button, false, at, game);
            }
            mouse.release(button, at)
        }
        MouseInput::BothDown => {
            mouse.press_both();
            None
        }
        MouseInput::EarlyFlag => {
            Some(Action::Mark(at.filter(|&cell| game.square(cell) == Square::Covered)))
        }
        MouseInput::SwitchMarks => Some(Action::Marks(!game.marks())),
    }
}
