//! The help dialog. Its text is in the markup, and this draws its example boards.

use engine::rules::{Cell, Size};
use markup::{HelpDialog, Scene};
use slint::{ComponentHandle, Model, PlatformError};

use crate::app::{Mark, Tile};
use crate::gui::appearance::Appearance;
use crate::gui::board::{Room, Stage};
use crate::gui::command::KeyChanges;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox;
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::model;

const SIZE: Size = Size { width: 3, height: 3 };
/// The side of an example's picture, in theme units.
const SIDE: f32 = 84.0;

struct HelpPane {
    view: HelpDialog,
    drawn: LastDrawn<(Appearance, KeyChanges)>,
}

pub fn open() {
    mailbox::open::<HelpPane>(());
}

fn draw(rows: &str, window: &slint::Window, appearance: Appearance) -> Scene {
    let symbol = |cell: Cell| rows.as_bytes()[usize::from(4 * cell.y + cell.x)];
    let side = SIDE * appearance.unit / window.scale_factor();
    let mut stage = Stage::default();
    stage.fit(SIZE, Room { window, width: side, height: side }, appearance);
    let scene = stage.draw(appearance, |cell| match symbol(cell) {
        b'*' => Tile::Mine,
        b'F' => Tile::Flag,
        digit @ b'0'..=b'8' => Tile::Open(digit - b'0'),
        _ => Tile::Covered,
    });
    let safe = SIZE.cells().filter(|&cell| symbol(cell) == b'+').map(|cell| (cell, Mark::Safe));
    stage.tiles.mark(safe.chain([(SIZE.centre(), Mark::Number(0))]).collect());
    scene
}

impl Pane for HelpPane {
    type View = HelpDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<HelpDialog, PlatformError> = HelpDialog::new;
    const KIND: PaneKind = PaneKind::Dialog;
    const SIZE: Option<(f32, f32)> = Some((562.0, 560.0));

    fn open(view: HelpDialog, (): (), (): (), _: &Context) -> Self {
        Self { view, drawn: LastDrawn::default() }
    }

    fn render(&mut self, (): (), cx: &Context) {
        if self.drawn.update((cx.appearance, cx.keymap.changes.clone())) {
            cx.name_keys(self.view.global());
            let examples = self.view.get_examples();
            self.view.set_pictures(model(
                examples.iter().map(|it| draw(&it.cells, self.view.window(), cx.appearance)),
            ));
        }
    }
}
