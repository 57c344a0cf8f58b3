//! Keeping the real window and the frame in step.

use std::rc::Rc;
use std::time::Duration;

use engine::rules::Size;
use markup::MainWindow;
use slint::winit_030::winit::dpi::PhysicalSize;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer};

use super::{Frame, ZOOM_STEPS};
use crate::app::ToLibrary;
use crate::gui::desktop::{self, Desktop, Rect};
use crate::gui::mailbox::{self, ToMain, ZoomStep};
use crate::store::{Settings, Zoom};

/// A window is placed with this many theme units free below it, if it can be: room for a win card.
const ROOM_BELOW: f32 = 280.0;

pub struct Sizer {
    pub frame: Frame,
    main: MainWindow,
    desktop: Rc<dyn Desktop>,
    /// An X11 window manager heeds this only once the window is shown.
    is_to_be_maximised: bool,
    /// The screen's edge may push a growing window aside. It goes back when it shrinks.
    last_move: Option<Move>,
}

#[derive(Clone, Copy)]
struct Move {
    from: Rect,
    to: slint::PhysicalPosition,
}

impl Sizer {
    /// Sizes and places the window before it is first shown.
    pub fn new(
        main: MainWindow,
        desktop: Rc<dyn Desktop>,
        board: Size,
        given: Option<Zoom>,
        settings: &Settings,
    ) -> Self {
        let screen = desktop.screen(main.window());
        let mut this = Self {
            frame: Frame::new(screen, board, given),
            main,
            desktop,
            is_to_be_maximised: settings.maximised,
            last_move: None,
        };
        this.frame.has_panel = settings.has_panel();
        this.frame.begin(settings.zoom);
        this.store_zoom();
        let size = this.ask_for_size();
        let window = this.main.window();
        window.set_position(match settings.position {
            Some(at) if screen.usable.contains(at) => screen.nearest(at, size),
            Some((x, y)) if desktop::is_on_a_monitor(window, (x, y)) => {
                slint::PhysicalPosition::new(x, y)
            }
            _ => screen.position(this.with_room_below(screen.usable.centred(size)), None),
        });
        this.frame.follow(size);
        this.await_monitor(Duration::from_millis(10));
        this
    }

    fn with_room_below(&self, inside: Rect) -> Rect {
        let room = ROOM_BELOW * self.frame.screen.scale * self.frame.largeness();
        Rect { height: inside.height + room as i32, ..inside }
    }

    /// The window on the screen, without what it has grown by or is about to.
    fn board_part(&self) -> Rect {
        Rect { height: self.frame.meant_height(), ..desktop::inside(self.main.window()) }
    }

    fn follow_window(&mut self) {
        let size = self.main.window().size();
        self.frame.follow((size.width as i32, size.height as i32));
    }

    /// Makes the window taller by `height` than the board needs, as far as the screen's edge allows.
    pub fn grow(&mut self, height: i32) {
        if !self.frame.is_free || std::mem::replace(&mut self.frame.growth.wanted, height) == height
        {
            return;
        }
        let most = self.frame.screen.room_below(self.board_part());
        if let Some(size) = self.frame.grow(height.min(most).max(0)) {
            self.set_size(size);
            self.follow_window();
        }
    }

    fn store_zoom(&self) {
        if let Some(zoom) = self.frame.zoom_to_store() {
            mailbox::send(ToLibrary::configure(move |settings| settings.zoom = Some(zoom)));
        }
    }

    pub fn store_place(&self, settings: &Settings) {
        let window = self.main.window();
        let (at, maximised) = (window.position(), window.is_maximized());
        let position = Some((at.x, at.y))
            .filter(|_| self.is_free() && self.frame.screen.has_places)
            .or(settings.position);
        if !window.is_fullscreen()
            && !self.is_to_be_maximised
            && (position, maximised) != (settings.position, settings.maximised)
        {
            mailbox::send(ToLibrary::configure(move |all| {
                (all.position, all.maximised) = (position, maximised)
            }));
        }
    }

    /// Whether the window has a size of its own, rather than the screen's or a tile's.
    fn is_free(&self) -> bool {
        let is_free = self
            .main
            .window()
            .with_winit_window(|window| !window.is_maximized() && window.fullscreen().is_none());
        is_free == Some(true) && !self.frame.is_tiled
    }

    fn set_size(&self, (width, height): (i32, i32)) {
        self.main.window().set_size(slint::PhysicalSize::new(width as u32, height as u32));
    }

    fn ask_for_size(&mut self) -> (i32, i32) {
        let (size, now) = (self.frame.ask(), desktop::inside(self.main.window()));
        // No answer comes to a request for the size that it has.
        if size == (now.width, now.height) {
            self.frame.asked_at = None;
        }
        let (least, scale) = (self.frame.least_size(), self.frame.screen.scale);
        self.main.set_least_width(least.0 as f32 / scale);
        self.main.set_least_height(least.1 as f32 / scale);
        // Slint passes the limits on only later, and the old ones would hold the window back.
        let least = Some(PhysicalSize::new(least.0, least.1));
        self.main.window().with_winit_window(|window| window.set_min_inner_size(least));
        self.set_size(size);
        size
    }

    /// No event tells which monitor a window has come to.
    pub fn await_monitor(&self, wait: Duration) {
        if self.frame.screen.is_guess {
            Timer::single_shot(wait, move || {
                mailbox::to_main(ToMain::AwaitMonitor { waited: wait })
            });
        }
    }

    /// Does what had to wait for the window to be on the screen. Any sign of that may call it.
    pub fn appeared(&mut self) {
        self.check_monitor();
        if std::mem::take(&mut self.is_to_be_maximised) {
            self.main.window().set_maximized(true);
        }
    }

    pub fn check_monitor(&mut self) {
        if self.frame.screen.is_guess && !self.desktop.screen(self.main.window()).is_guess {
            self.fit();
        }
    }

    /// Resizes the window around its centre to suit the board and the zoom.
    pub fn fit(&mut self) {
        self.frame.set_screen(self.desktop.screen(self.main.window()));
        self.store_zoom();
        let before = self.board_part();
        if !self.main.window().is_maximized() && !self.main.window().is_fullscreen() {
            let (window, size) = (self.main.window(), self.frame.wanted_size());
            let decoration = Some(desktop::decoration(window));
            let before =
                self.last_move.filter(|it| it.to == window.position()).map_or(before, |it| it.from);
            let place = match (before.width, before.height) == size {
                true => before,
                false => self.with_room_below(before.centred(size)),
            };
            let position = self.frame.screen.position(place, decoration);
            window.set_position(position);
            self.last_move = Some(Move { from: before, to: position });
            self.ask_for_size();
        }
        // The window manager has the last word, so the layout follows the size that is.
        self.follow_window();
    }

    pub fn set_panel(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.frame.has_panel, is_shown) != is_shown {
            self.make_room();
        }
    }

    /// The window grows down and to the right, so that the board stays under the pointer.
    fn make_room(&mut self) {
        let before = desktop::inside(self.main.window());
        let mut size = (before.width, before.height);
        if self.is_free() {
            size = self.ask_for_size();
            let (window, top_left) = (self.main.window(), (before.x, before.y));
            let position = self
                .frame
                .screen
                .position(Rect::new(top_left, size), Some(desktop::decoration(window)));
            if position != window.position() {
                window.set_position(position);
            }
        }
        self.frame.follow(size);
    }

    pub fn set_board(&mut self, board: Size) {
        if std::mem::replace(&mut self.frame.board, board) != board {
            self.frame.viewport.scroll_to(0, 0);
            self.fit();
        }
    }

    pub fn resized(&mut self, (width, height): (i32, i32)) -> EventResult {
        if width == 0 || height == 0 {
            return EventResult::Propagate;
        }
        self.frame.is_tiled = self.desktop.is_tiled(self.main.window());
        if self.main.window().scale_factor() != self.frame.screen.scale {
            // The size that comes with a new scale is not the player's.
            self.frame.set_screen(self.desktop.screen(self.main.window()));
            self.frame.lay_out((width, height));
            return EventResult::Propagate;
        }
        let is_free = self.is_free();
        if is_free && !self.frame.is_free && !self.frame.suits((width, height)) {
            // Slint learns that the window is restored only after this returns.
            Timer::single_shot(Duration::ZERO, || mailbox::to_main(ToMain::Fit));
        }
        if let Some(meant) = self.frame.resized((width, height), is_free) {
            self.set_size(meant);
            return EventResult::PreventDefault;
        }
        self.store_zoom();
        EventResult::Propagate
    }

    /// A step starts from the size that is shown, which the screen may have held below the zoom.
    pub fn step_zoom(&mut self, step: ZoomStep) {
        let frame = &self.frame;
        let cell = frame.cell_within(frame.room(), frame.zoom);
        let mut steps = ZOOM_STEPS.into_iter().map(Zoom::nearest);
        let zoom = match step {
            ZoomStep::Larger => {
                steps.find(|&step| frame.cell_for(step) > cell).unwrap_or(Zoom::MOST)
            }
            ZoomStep::Smaller => {
                steps.rfind(|&step| frame.cell_for(step) < cell).unwrap_or(Zoom::LEAST)
            }
            ZoomStep::Normal => frame.normal_zoom(),
        };
        self.frame.choose_zoom(zoom);
        if self.main.window().is_fullscreen() {
            self.main.window().set_fullscreen(false);
        }
        if self.main.window().is_maximized() {
            self.main.window().with_winit_window(|window| window.set_maximized(false));
            self.main.window().set_maximized(false);
        }
        self.fit();
    }
}
