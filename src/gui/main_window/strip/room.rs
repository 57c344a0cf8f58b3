//! Where the strip lies, and how far the window grows for it.

use std::time::Duration;

use engine::rules::{Cell, Status};
use markup::Topic;
use slint::{Timer, TimerMode};

use crate::app::Picture;
use crate::gui::desktop::Rect;
use crate::gui::mailbox::{self, Request};
use crate::gui::main_window::frame::{Frame, Sizer};

/// The window keeps its height this long after the strip has gone, as the next hint may follow. It
/// is also how long the desktop may take to grow the window, before the strip lies over the board.
const PATIENCE: Duration = Duration::from_millis(250);

/// All heights are in physical pixels.
#[derive(Default)]
pub struct Room {
    topic: Topic,
    note: i32,
    toast: i32,
    patience: Timer,
    /// The greatest height of the hints or the slides that have followed one another.
    tallest: Option<(Topic, i32)>,
}

impl Room {
    /// Takes what the markup needs. From step to step of a proof the strip does not shrink, so that
    /// its buttons stay under the pointer.
    pub fn measured(&mut self, topic: Topic, note: i32, toast: i32) {
        let before = self.tallest.filter(|&(last, _)| last == topic);
        let note = before.map_or(note, |(_, tallest)| note.max(tallest));
        if topic != Topic::None {
            self.tallest = matches!(topic, Topic::Hint | Topic::Loss).then_some((topic, note));
        }
        if (topic, note, toast) != (self.topic, self.note, self.toast) {
            (self.topic, self.note, self.toast) = (topic, note, toast);
            self.patience.start(TimerMode::SingleShot, PATIENCE, || mailbox::post(Request::Render));
        }
    }

    /// Has the window grown or shrunk, and returns the part of it that the strip takes.
    pub fn make(&mut self, sizer: &mut Sizer, picture: Picture) -> Rect {
        let (height, is_waiting) = (self.note + self.toast, self.patience.running());
        self.tallest.take_if(|_| self.note == 0 && !is_waiting);
        if height > 0 || !is_waiting {
            sizer.grow(height);
        }
        let frame = &sizer.frame;
        let (width, top) = (frame.window().0, frame.window().1 - frame.foot());
        let foot = if is_waiting { frame.awaited_foot() } else { frame.foot() };
        match height {
            0 => Rect::default(),
            _ if height <= foot => Rect::new((0, top), (width, height)),
            _ => {
                over_the_board(Rect::new((0, top + foot - height), (width, height)), picture, frame)
            }
        }
    }
}

/// With no room below the board, the strip lies over its foot. Only if that would hide more of the
/// cells that it speaks of, it lies over its top.
fn over_the_board(at_foot: Rect, picture: Picture, frame: &Frame) -> Rect {
    let (at, game) = (frame.geometry(), picture.table.game());
    let blast = game.last_cell().filter(|_| game.status() == Status::Lost);
    let marked = picture.marks().into_iter().map(|(cell, _)| cell).chain(blast);
    let side = at.scale.cell;
    let cells: Vec<Rect> = (marked.filter_map(|cell| frame.viewport.place_of(cell)))
        .map(|Cell { x, y }| {
            let corner = (at.grid.x + side * i32::from(x), at.grid.y + side * i32::from(y));
            Rect::new(corner, (side, side))
        })
        .collect();
    let hidden =
        |place: Rect| cells.iter().filter(|&&cell| place.intersection(cell).is_some()).count();
    let at_top = Rect { y: at.grid.y.min(at_foot.y), ..at_foot };
    let place = if hidden(at_top) < hidden(at_foot) { at_top } else { at_foot };
    Rect { y: place.y.max(at.scale.menu_height()), ..place }
}
