//! The options by which a RAWVF game departs from the classic rules. A record knows only clicks,
//! so what an option did for the player becomes the clicks that do the same.

use super::event::MouseInput;
use crate::rules::{Action, Button, Cell, Entry, Game, Mouse, Pressed, Square, Status};

#[derive(Debug, Default)]
pub struct Aids {
    /// A left click on an open cell chords.
    pub super_click: bool,
    /// An opening spreads through flags.
    pub destructive_openings: bool,
    /// A right click on a number flags its neighbours, if all must be mines.
    pub super_flag: bool,
    /// Every number flags its neighbours by itself, once all must be mines.
    pub autoflag: bool,
    /// The first opening flags every mine.
    pub lawnmower: bool,
    /// The left button clicks on its way down too.
    pub elmar: bool,
    /// The left button clicks on its way down, and on every cell that it is dragged to.
    pub nono: bool,
    /// This many more mines may be hit without losing.
    pub spare_lives: usize,
}

impl Aids {
    /// `super_click` and `destructive_openings` are no cheats, but the ordinary rules of some web
    /// games.
    pub fn are_cheats(&self) -> bool {
        [self.super_flag, self.autoflag, self.lawnmower, self.elmar, self.nono].contains(&true)
            || self.spare_lives > 0
    }

    /// Answers a press on `cell` or a move to it, at which the classic game does nothing.
    pub fn react(
        &mut self,
        game: &mut Game,
        ms: u32,
        input: MouseInput,
        mut mouse: Mouse,
        cell: Cell,
    ) {
        let clicks = match input {
            MouseInput::Down(Button::Left) | MouseInput::ShiftLeftDown => self.elmar || self.nono,
            MouseInput::Move => self.nono && mouse.pressed() == Pressed::Cell,
            MouseInput::Down(Button::Right) if self.super_flag && mouse.pending().is_some() => {
                return flag_around(game, ms, cell);
            }
            _ => false,
        };
        if clicks && let Some(action) = mouse.release(Button::Left, Some(cell)) {
            self.apply(game, ms, action);
        }
    }

    pub fn apply(&mut self, game: &mut Game, ms: u32, action: Action) {
        let action = match action {
            Action::Open(Some(cell)) if self.super_click && game.square(cell).is_open() => {
                Action::AidedChord(cell)
            }
            _ => action,
        };
        if self.spare_lives > 0 && self.survive(game, ms, action) {
            return;
        }
        game.apply(Entry { ms, action });
        if self.destructive_openings || self.autoflag {
            self.spread(game, ms);
        }
        if game.status() == Status::Playing && std::mem::take(&mut self.lawnmower) {
            let mines: Vec<_> = game.size().cells().filter(|&cell| is_mine(game, cell)).collect();
            for cell in mines {
                flag(game, ms, cell);
            }
        }
    }

    /// Plays `action` if it costs lives but not the last: the blast is undone, and its mines flagged.
    fn survive(&mut self, game: &mut Game, ms: u32, action: Action) -> bool {
        let (mines, safe): (Vec<_>, Vec<_>) =
            game.targets(action).into_iter().partition(|&cell| is_mine(game, cell));
        if !(1..=self.spare_lives).contains(&mines.len()) {
            return false;
        }
        self.spare_lives -= mines.len();
        // A first click that is undone would start our clock, but not that of an export.
        if game.status() == Status::Playing {
            game.apply(Entry { ms, action });
            game.apply(Entry { ms, action: Action::Undo });
        }
        for cell in mines {
            flag(game, ms, cell);
        }
        for cell in safe {
            if game.square(cell).can_open() {
                self.apply(game, ms, Action::Open(Some(cell)));
            }
        }
        true
    }

    /// Does what follows from the cells that have just opened.
    fn spread(&self, game: &mut Game, ms: u32) {
        let mut opened = game.touched().to_vec();
        opened.retain(|&cell| game.square(cell).is_open());
        while let Some(cell) = opened.pop().filter(|_| game.status() == Status::Playing) {
            let lifts_flags = self.destructive_openings && game.square(cell) == Square::Open(0);
            for next in game.size().neighbours(cell).chain([cell]) {
                if lifts_flags && game.square(next) == Square::Flag {
                    game.apply(Entry { ms, action: Action::Mark(Some(next)) });
                    game.apply(Entry { ms, action: Action::Open(Some(next)) });
                    opened.extend(game.touched());
                }
                if self.autoflag {
                    flag_around(game, ms, next);
                }
            }
        }
    }
}

fn is_mine(game: &Game, cell: Cell) -> bool {
    game.layout().is_some_and(|layout| layout.is_mine(cell))
}

/// A question mark takes two clicks.
fn flag(game: &mut Game, ms: u32, cell: Cell) {
    while game.square(cell).can_open() && game.apply(Entry { ms, action: Action::Mark(Some(cell)) })
    {
    }
}

/// If `cell` shows as many mines as it has closed neighbours, flags those.
fn flag_around(game: &mut Game, ms: u32, cell: Cell) {
    let size = game.size();
    let closed = size.neighbours(cell).filter(|&next| !game.square(next).is_open()).count();
    if game.square(cell) == Square::Open(closed as u8) {
        for next in size.neighbours(cell) {
            flag(game, ms, next);
        }
    }
}
