//! The mouse in the main window. It is read from winit, because a `TouchArea` loses the second
//! release of a chord.

use std::time::{Duration, Instant};

use engine::rules::Button;
use slint::platform::{PointerEventButton, WindowEvent as SlintEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::dpi::PhysicalPosition;
use slint::winit_030::winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use slint::winit_030::winit::keyboard::ModifiersState;
use slint::{Timer, TimerMode};

use super::frame::Frame;
use super::menu::MenuBar;
use crate::app::{Input, ToTable, WHEEL_GAP};
use crate::gui::desktop::{Desktop, Rect};
use crate::gui::mailbox::{self, ToMain, input};

/// Cells scrolled by a notch of the wheel.
const NOTCH: f32 = 3.0;
/// X11 can report a notch twice, this close together.
const ECHO: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Mouse {
    /// In physical pixels of the main window.
    at: (i32, i32),
    /// The entry itself counts as one. Until the next, `at` may be stale: winit swallows a leap
    /// back to the very pixel of the last move before the pointer left.
    moves_since_entry: u8,
    before_entry: Option<(i32, i32)>,
    /// The buttons that went down on a cell. Slint never hears of them, as it would try every tile.
    on_board: [bool; 3],
    /// The left button went down with Ctrl, and stands for the right one.
    left_flags: bool,
    /// What is left of a smooth scroll that has not yet made a whole step.
    scroll: (f32, f32),
    /// Runs after a whole notch. Unlike a clock, it cannot run out between two waiting events.
    echo: Timer,
    zoomed: Option<Instant>,
}

/// What an event's meaning depends on.
pub struct Around<'a> {
    pub window: &'a slint::Window,
    pub desktop: &'a dyn Desktop,
    pub frame: &'a mut Frame,
    pub menu: &'a MenuBar,
    pub strip: Rect,
    pub modifiers: ModifiersState,
    pub wheel_flags: bool,
}

impl Mouse {
    pub fn event(&mut self, event: &WindowEvent, mut around: Around) -> EventResult {
        let around = &mut around;
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.moved(position, around),
            WindowEvent::CursorEntered { .. } => {
                let moves = std::mem::take(&mut self.moves_since_entry);
                if moves > 1 || self.before_entry.is_none() {
                    self.before_entry = Some(self.at);
                }
            }
            WindowEvent::CursorLeft { .. } => input(Input::Point(None)),
            WindowEvent::MouseInput { state, button, .. } => {
                if button == MouseButton::Left && state.is_pressed() {
                    self.left_flags = around.modifiers.control_key()
                        && around.frame.geometry().grid.contains(self.at);
                }
                let button = match button {
                    MouseButton::Left if self.left_flags => Button::Right,
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return EventResult::PreventDefault,
                };
                return self.button(button, state.is_pressed(), around);
            }
            WindowEvent::Touch(touch) => {
                self.moved(touch.location, around);
                match touch.phase {
                    TouchPhase::Started => return self.button(Button::Left, true, around),
                    TouchPhase::Ended => return self.button(Button::Left, false, around),
                    TouchPhase::Cancelled => input(Input::LetGo),
                    TouchPhase::Moved => {}
                }
            }
            WindowEvent::MouseWheel { delta, .. } if !around.menu.is_active() => {
                self.wheel(delta, around);
            }
            _ => {}
        }
        EventResult::Propagate
    }

    fn moved(&mut self, position: PhysicalPosition<f64>, around: &mut Around) {
        self.at = (position.x.floor() as i32, position.y.floor() as i32);
        self.moves_since_entry = self.moves_since_entry.saturating_add(1);
        self.point(around);
        around.menu.panels.forward(self.at, |position| SlintEvent::PointerMoved { position });
    }

    /// Tells the application which cell is under the pointer, which a scroll or a zoom changes too.
    fn point(&self, around: &Around) {
        let cell = around.frame.geometry().cell_at(self.at, around.frame.viewport.origin());
        let cell = cell.filter(|_| !around.strip.contains(self.at));
        mailbox::send(ToTable::PointExactly(
            around.frame.geometry().on_board(self.at, around.frame.viewport.origin()),
        ));
        input(Input::Point(cell));
    }

    fn button(&mut self, button: Button, pressed: bool, around: &mut Around) -> EventResult {
        if self.moves_since_entry == 1
            && pressed
            && let Some(now_at) = around.desktop.pointer(around.window)
        {
            self.at = if Some(now_at) == self.before_entry { now_at } else { self.at };
        }
        self.point(around);
        let (at, geometry) = (self.at, around.frame.geometry());
        let left = PointerEventButton::Left;
        if pressed {
            self.on_board[button as usize] = geometry.grid.contains(at)
                && !around.strip.contains(at)
                && !around.menu.is_active();
        }
        if !pressed {
            input(Input::Release(button));
            around
                .menu
                .panels
                .forward(at, |position| SlintEvent::PointerReleased { position, button: left });
        } else if button == Button::Left && at.1 < geometry.scale.menu_height() {
            // Released at once, so that the title does not hold on to a drag into its menu.
            let window = around.window;
            let position =
                slint::PhysicalPosition::new(at.0, at.1).to_logical(window.scale_factor());
            window.dispatch_event(SlintEvent::PointerPressed { position, button: left });
            window.dispatch_event(SlintEvent::PointerReleased { position, button: left });
            return EventResult::PreventDefault;
        } else if !around.menu.is_active()
            && (button != Button::Left || !(geometry.is_control(at) || around.strip.contains(at)))
        {
            let shift = around.modifiers.shift_key();
            input(Input::Press { button, shift });
        }
        match self.on_board[button as usize] {
            true => EventResult::PreventDefault,
            false => EventResult::Propagate,
        }
    }

    fn wheel(&mut self, delta: MouseScrollDelta, around: &mut Around) {
        let (cell, now) = (around.frame.geometry().scale.cell as f32, Instant::now());
        if matches!(delta, MouseScrollDelta::LineDelta(x, y) if x.abs() + y.abs() == 1.0) {
            if self.echo.running() {
                return self.echo.stop();
            }
            self.echo.start(TimerMode::SingleShot, ECHO, || ());
        }
        let (dx, dy) = match delta {
            MouseScrollDelta::LineDelta(x, y) => (x * NOTCH, y * NOTCH),
            MouseScrollDelta::PixelDelta(by) => (by.x as f32 / cell, by.y as f32 / cell),
        };
        let modifiers = around.modifiers;
        if modifiers.control_key() {
            if dy != 0.0 && self.zoomed.replace(now).is_none_or(|last| now - last > WHEEL_GAP) {
                mailbox::to_main(ToMain::Zoom(Some(dy > 0.0)));
            }
        } else if around.wheel_flags && !modifiers.shift_key() && dy != 0.0 {
            self.point(around);
            input(Input::Wheel);
        } else {
            let (dx, dy) = if modifiers.shift_key() { (dx + dy, 0.0) } else { (dx, dy) };
            let (x, y) = (self.scroll.0 - dx, self.scroll.1 - dy);
            self.scroll = (x.fract(), y.fract());
            around.frame.viewport.scroll_by(x as i16 as i32, y as i16 as i32);
            self.point(around);
        }
    }
}
