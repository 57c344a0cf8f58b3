//! The render step: brings the main window up to date, touching only what changed.

use std::rc::Rc;
use std::time::Instant;

use slint::winit_030::WinitWindowAccessor;
use slint::{Color, ComponentHandle, Image, Model, ModelRc, SharedString, VecModel};

use super::geometry::{Geometry, Rect};
use super::grid::Grid;
use super::sprites::Sprite;
use super::ui::{Area, Chosen, MainWindow, Placement};
use super::windows::{Dressed, Look};
use super::{Gui, wording};
use crate::app::Face;
use crate::rules::{Cell, Deal, Size, Status};

/// What is on the screen now.
#[derive(Default)]
pub struct Shown {
    pub grid: Grid,
    pub panel: Rc<VecModel<SharedString>>,
    setting: Option<(Look, Geometry, Size)>,
    face: Option<Face>,
    counters: [Option<i64>; 2],
    /// Where the hint is.
    pub hint_at: Option<Cell>,
}

impl Shown {
    pub fn new(main: &MainWindow) -> Self {
        let shown = Self::default();
        main.set_tiles(shown.grid.model());
        main.set_marks(shown.grid.overlays());
        main.set_panel(shown.panel.clone().into());
        shown
    }
}

/// Stores `new`, and tells whether it differs from what was there.
fn renew<T: PartialEq + Copy>(shown: &mut Option<T>, new: T) -> bool {
    shown.replace(new) != Some(new)
}

impl Gui {
    pub(super) fn render(&mut self) {
        self.render_panel();
        self.render_sentence();
        self.render_setting();
        self.render_choices();
        self.render_dialogs();
        self.main.set_player(self.app.player().name.as_str().into());
        let changed = self.render_tiles()
            | self.render_header()
            | self.shown.grid.mark(self.app.marks())
            | self.render_cursor();
        self.main.set_peek(match self.app.peek() {
            Some(true) => Color::from_rgb_u8(0, 0, 0),
            Some(false) => Color::from_rgb_u8(255, 255, 255),
            None => Color::default(),
        });
        // Slint alone would wait for its next frame. While a resize is on its way, that is better.
        if changed && self.frame.is_settled() {
            self.main.window().with_winit_window(|window| window.request_redraw());
        }
    }

    fn render_setting(&mut self) {
        let (look, at, board) = (self.look(), *self.frame.geometry(), self.app.game().size());
        if !renew(&mut self.shown.setting, (look, at, board)) {
            return;
        }
        self.main.dress(look);
        self.windows.dress(look);
        self.main.set_at(placement(&at, board, look.scale));

        let shown = &mut self.shown;
        (shown.face, shown.counters) = (None, [None; 2]);
    }

    fn render_choices(&self) {
        let (chosen, settings, game) =
            (self.main.global::<Chosen>(), self.app.settings(), self.app.game());
        chosen.set_board(game.board().to_string().into());
        chosen.set_dealt(game.layout().is_some());
        chosen.set_running(game.status() == Status::Playing);
        chosen.set_paused(self.app.is_paused());
        chosen.set_has_code(game.record().recipe.is_some());
        chosen.set_has_history(self.app.last_game().is_some());
        chosen.set_panel(settings.panel);
        chosen.set_verdict(settings.verdict);
        chosen.set_solver(self.app.is_solver_playing());
        chosen.set_can_undo(game.can_undo());
        chosen.set_overlay(self.app.has_overlay());
        let rules = self.app.rules();
        let any = if rules.deal == Deal::NoGuess { "any" } else { "off" };
        chosen.set_no_guess(serde_json::json!(rules.grade).as_str().unwrap_or(any).into());
        self.main.set_dealing(self.app.is_dealing());
        chosen.set_marks(settings.marks);
        chosen.set_opening(settings.opening);
        chosen.set_click_chords(settings.click_chords);
        chosen.set_wheel_flags(settings.wheel_flags);
        chosen.set_win_by_flags(settings.win_by_flags);
        chosen.set_win_dialog(settings.win_dialog);
        chosen.set_mute(settings.mute);
        chosen.set_tick(settings.tick);
        chosen.set_volume(settings.volume.into());
    }

    fn render_tiles(&mut self) -> bool {
        let (at, origin) = (self.frame.geometry(), self.frame.origin());
        self.main.set_first_column(origin.x.into());
        self.main.set_first_row(origin.y.into());
        self.shown.grid.show(
            self.app.settings().skin,
            at.scale.cell,
            origin,
            at.view,
            self.app.tiles(),
        )
    }

    fn render_header(&mut self) -> bool {
        let (at, face) = (*self.frame.geometry(), self.app.face());
        let (mines, seconds) = (self.app.game().mines_left(), self.app.seconds(Instant::now()));
        let changed = [
            renew(&mut self.shown.face, face),
            renew(&mut self.shown.counters[0], mines.into()),
            renew(&mut self.shown.counters[1], seconds.into()),
        ];
        if changed[0] {
            self.main.set_pressed_face(
                self.shown.grid.sprites.square(Sprite::Face(Face::Pressed), at.face.width),
            );
            self.main.set_face(self.shown.grid.sprites.square(Sprite::Face(face), at.face.width));
        }
        if changed[1] {
            let (digits, width) = self.digits(mines.into(), self.main.get_mine_digits());
            self.main.set_mines_left(mines);
            self.main.set_mine_digits(digits);
            self.main.set_mine_digit_width(width);
        }
        if changed[2] {
            let (digits, width) = self.digits(seconds.into(), self.main.get_time_digits());
            self.main.set_seconds(seconds as i32);
            self.main.set_time_digits(digits);
            self.main.set_time_digit_width(width);
        }
        changed.contains(&true)
    }

    /// A counter's digits, in the model that it has if that is long enough, and their width.
    fn digits(&mut self, value: i64, model: ModelRc<Image>) -> (ModelRc<Image>, f32) {
        let (at, text) = (self.frame.geometry(), format!("{value:03}"));
        let width = at.digit_width(text.len());
        let model = match model.row_count() == text.len() {
            true => model,
            false => ModelRc::new(VecModel::from(vec![Image::default(); text.len()])),
        };
        for (row, symbol) in text.chars().enumerate() {
            model.set_row_data(
                row,
                self.shown.grid.sprites.get(Sprite::Digit(symbol), width, at.counters.height),
            );
        }
        (model, width as f32 / self.frame.screen().scale)
    }

    fn render_cursor(&mut self) -> bool {
        let cursor = self
            .shown
            .grid
            .cursor(self.app.cursor(), |cell, tile| wording::cell(&self.main, cell, tile));
        let is_new = cursor != self.main.get_cursor();
        self.main.set_cursor(cursor);
        is_new
    }
}

fn placement(at: &Geometry, board: Size, scale: f32) -> Placement {
    let length = |pixels: i32| pixels as f32 / scale;
    let area = |rect: Rect| Area {
        x: length(rect.x),
        y: length(rect.y),
        width: length(rect.width),
        height: length(rect.height),
    };
    Placement {
        menu_height: length(at.scale.menu_height()),
        strip_height: length(at.scale.strip),
        panel_width: length(at.scale.panel()),
        header: area(at.header),
        counters: area(at.counters),
        face: area(at.face),
        well: area(at.well),
        grid: area(at.grid),
        cell: length(at.scale.cell),
        thick_bevel: length(at.scale.px(3)),
        header_bevel: length(at.scale.px(2)),
        thin_bevel: length(at.scale.px(1)),
        bar: length(at.scale.bar()),
        columns: at.view.width.into(),
        rows: at.view.height.into(),
        board_columns: board.width.into(),
        board_rows: board.height.into(),
    }
}
