//! Brings the main window's picture up to date, touching only what changed.

use std::time::{Duration, Instant};

use engine::rules::Credit;
use markup::{Area, MainWindow, Placement};
use slint::winit_030::WinitWindowAccessor;
use slint::{Color, ComponentHandle, Image, Model, ModelRc, Timer, TimerMode, VecModel};

use super::frame::Frame;
use super::geometry::Geometry;
use crate::app::{Face, Parts, Picture};
use crate::art::CounterIcon;
use crate::gui::appearance::{Appearance, Themed};
use crate::gui::board::{BoardTiles, Sprite};
use crate::gui::desktop::Rect;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request};
use crate::gui::pane::Context;

const ANIMATION_STEP: Duration = Duration::from_millis(16);

/// Draws the header and the board, and remembers what is on the screen.
pub struct Painter {
    view: MainWindow,
    tiles: BoardTiles,
    layout: LastDrawn<(Appearance, Geometry)>,
    face: LastDrawn<Face>,
    mines_left: LastDrawn<i64>,
    seconds: LastDrawn<Option<u32>>,
    animation: Timer,
}

impl Painter {
    pub fn new(view: MainWindow) -> Self {
        let tiles = BoardTiles::default();
        view.set_tiles(tiles.model());
        view.set_marks(tiles.overlays());
        Self {
            view,
            tiles,
            layout: LastDrawn::default(),
            face: LastDrawn::default(),
            mines_left: LastDrawn::default(),
            seconds: LastDrawn::default(),
            animation: Timer::default(),
        }
    }

    /// Tells whether it has asked for a new picture.
    pub fn render(&mut self, frame: &Frame, parts: &Parts, now: Instant, cx: &Context) -> bool {
        let (picture, table, view) = (parts.picture(), &parts.table, &self.view);
        let (at, viewport) = (frame.geometry(), frame.viewport);
        if self.layout.update((cx.appearance, *at)) {
            view.set_appearance(cx.appearance);
            view.set_at(placement(at, cx.appearance.scale));
            self.face.forget();
            self.mines_left.forget();
            self.seconds.forget();
        }
        view.set_player(parts.library.player().name.as_str().into());
        let (mode, chief) = cx.wording.mode(table.game());
        view.set_mode(mode);
        view.set_chief_mode(chief);
        view.set_counts(table.game().credit() == Credit::Full);
        view.set_is_filtered(table.game().record().rules.filter.is_some());
        view.set_paused(table.phase().is_paused());
        view.set_across(viewport.across());
        view.set_down(viewport.down());
        view.set_peek(match table.peek() {
            Some(true) => Color::from_rgb_u8(0, 0, 0),
            Some(false) => Color::from_rgb_u8(255, 255, 255),
            None => Color::default(),
        });
        let is_flat = cx.appearance.skin.is_flat();
        self.tiles.hover = table.pointer().filter(|_| is_flat && table.phase().is_live());
        let is_animated = is_flat && picture.settings.animation;
        self.tiles.motion.advance(is_animated.then(|| picture.course()).flatten(), now, viewport);
        let mut changed =
            self.tiles.show(cx.appearance.skin, at.scale.cell, viewport, picture.tiles())
                | self.tiles.mark(picture.marks());
        let cursor = self.tiles.cursor(table.cursor(), |cell, tile| cx.wording.cell(cell, tile));
        changed |= cursor != view.get_cursor();
        view.set_cursor(cursor);
        changed |= self.render_header(frame, picture, is_flat, now);
        // Slint alone would wait for its next frame. While a resize is on its way, that is better.
        if changed && frame.is_settled() {
            self.view.window().with_winit_window(|window| window.request_redraw());
        }
        if self.tiles.motion.is_moving() {
            self.animation
                .start(TimerMode::SingleShot, ANIMATION_STEP, || mailbox::post(Request::Render));
        } else {
            self.animation.stop();
        }
        changed
    }

    fn render_header(
        &mut self,
        frame: &Frame,
        picture: Picture,
        has_icons: bool,
        now: Instant,
    ) -> bool {
        let (side, face) = (frame.geometry().face.width, picture.face());
        let (mines, seconds) = (picture.table.game().mines_left(), picture.seconds(now));
        let has_new_face = self.face.update(face);
        let has_new_count = self.mines_left.update(mines.into());
        let has_new_time = self.seconds.update(seconds);
        if has_new_face {
            self.view
                .set_pressed_face(self.tiles.sprites.square(Sprite::Face(Face::Pressed), side));
            self.view.set_face(self.tiles.sprites.square(Sprite::Face(face), side));
        }
        if has_new_count {
            let places = places(has_icons.then_some(CounterIcon::Flag), Some(mines.into()));
            let (digits, width) = self.digits(frame, &places, self.view.get_mine_digits());
            self.view.set_mines_left(mines);
            self.view.set_mine_digits(digits);
            self.view.set_mine_digit_width(width);
        }
        if has_new_time {
            let places = places(has_icons.then_some(CounterIcon::Clock), seconds.map(i64::from));
            let (digits, width) = self.digits(frame, &places, self.view.get_time_digits());
            self.view.set_seconds(seconds.map(|it| it.to_string()).unwrap_or_default().into());
            self.view.set_time_digits(digits);
            self.view.set_time_digit_width(width);
        }
        has_new_face || has_new_count || has_new_time
    }

    /// A counter's places, in the model that it has if that is long enough, and their width.
    fn digits(
        &mut self,
        frame: &Frame,
        places: &[Sprite],
        model: ModelRc<Image>,
    ) -> (ModelRc<Image>, f32) {
        let at = frame.geometry();
        let width = at.digit_width(places.len());
        let model = match model.row_count() == places.len() {
            true => model,
            false => ModelRc::new(VecModel::from(vec![Image::default(); places.len()])),
        };
        for (row, &sprite) in places.iter().enumerate() {
            model.set_row_data(row, self.tiles.sprites.get(sprite, width, at.counters.height));
        }
        (model, width as f32 / frame.screen().scale)
    }
}

/// What a counter shows, from left to right. A hidden value is a row of dashes.
fn places(icon: Option<CounterIcon>, value: Option<i64>) -> Vec<Sprite> {
    let text = value.map_or("---".into(), |value| format!("{value:03}"));
    icon.map(Sprite::CounterIcon).into_iter().chain(text.chars().map(Sprite::Digit)).collect()
}

fn placement(at: &Geometry, scale: f32) -> Placement {
    let length = |pixels: i32| pixels as f32 / scale;
    let area = |rect: Rect| Area {
        x: length(rect.x),
        y: length(rect.y),
        width: length(rect.width),
        height: length(rect.height),
    };
    Placement {
        menu_height: length(at.scale.menu_height()),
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
    }
}
