use std::rc::Rc;

use engine::rules::{Cell, Size};
use markup::{HelpDialog, Scene};
use slint::{ComponentHandle, PlatformError};

use crate::app::{Mark, Tile};
use crate::gui::board::{Grid, Stage};
use crate::gui::command::Keymap;
use crate::gui::look::Look;
use crate::gui::mailbox;
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::wording::model;

/// In the order of their captions: `*` a mine, `F` a flag, `.` covered and `+` ticked as safe.
const PICTURES: [&str; 4] = ["1*2 12* 011", ".10 110 000", "F++ 11+ 01+", "F10 111 012"];
const SIZE: Size = Size { width: 3, height: 3 };
/// In theme units.
const SIDE: f32 = 84.0;

struct Help {
    view: HelpDialog,
    shown: Option<(Look, Rc<Keymap>)>,
}

pub fn open() {
    mailbox::open::<Help>(());
}

fn draw(rows: &str, stage: &Stage) -> Scene {
    let symbol = |cell: Cell| rows.as_bytes()[usize::from(4 * cell.y + cell.x)];
    let mut grid = Grid::default();
    let scene = stage.show(&mut grid, Cell::new(0, 0), |cell| match symbol(cell) {
        b'*' => Tile::Mine,
        b'F' => Tile::Flag,
        digit @ b'0'..=b'8' => Tile::Open(digit - b'0'),
        _ => Tile::Covered,
    });
    let safe = SIZE.cells().filter(|&cell| symbol(cell) == b'+').map(|cell| (cell, Mark::Safe));
    grid.mark(safe.chain([(SIZE.centre(), Mark::Number(0))]).collect());
    scene
}

impl Pane for Help {
    type View = HelpDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<HelpDialog, PlatformError> = HelpDialog::new;
    const KIND: Kind = Kind::Dialog;
    const SIZE: Option<(f32, f32)> = Some((562.0, 560.0));

    fn open(view: HelpDialog, (): (), (): (), _: &Context) -> Self {
        Self { view, shown: None }
    }

    fn render(&mut self, (): (), cx: &Context) {
        let before = self.shown.replace((cx.look, cx.keymap.clone()));
        if !before.is_some_and(|(look, keymap)| look == cx.look && Rc::ptr_eq(&keymap, &cx.keymap))
        {
            cx.name_keys(self.view.global());
            let room = SIDE * cx.look.unit / self.view.window().scale_factor();
            let stage = Stage::new(cx.look, self.view.window(), (room, room), SIZE);
            self.view.set_pictures(model(PICTURES.map(|rows| draw(rows, &stage))));
        }
    }
}
