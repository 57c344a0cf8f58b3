//! The mouse in the main window. It is read from winit, because a `TouchArea` loses the second
//! release of a chord.

use std::time::{Duration, Instant};

use slint::ComponentHandle;
use slint::platform::{PointerEventButton, WindowEvent as SlintEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::dpi::PhysicalPosition;
use slint::winit_030::winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};

use super::Gui;
use crate::app::{Input, WHEEL_GAP};
use crate::rules::Button;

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
    /// What is left of a smooth scroll that has not yet made a whole step.
    scroll: (f32, f32),
    /// When the wheel last turned a whole notch, and when it last zoomed.
    notched: Option<Instant>,
    zoomed: Option<Instant>,
}

impl Gui {
    pub(super) fn mouse_event(&mut self, event: &WindowEvent, now: Instant) -> EventResult {
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.moved(position, now),
            WindowEvent::CursorEntered { .. } => {
                let moves = std::mem::take(&mut self.mouse.moves_since_entry);
                if moves > 1 || self.mouse.before_entry.is_none() {
                    self.mouse.before_entry = Some(self.mouse.at);
                }
            }
            WindowEvent::CursorLeft { .. } => self.app.input(Input::Point(None), now),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return EventResult::PreventDefault,
                };
                return self.button(button, state.is_pressed(), now);
            }
            WindowEvent::Touch(touch) => {
                self.moved(touch.location, now);
                match touch.phase {
                    TouchPhase::Started => return self.button(Button::Left, true, now),
                    TouchPhase::Ended => return self.button(Button::Left, false, now),
                    TouchPhase::Cancelled => self.app.input(Input::LetGo, now),
                    TouchPhase::Moved => {}
                }
            }
            WindowEvent::MouseWheel { delta, .. }
                if !self.menu.is_active() && !self.defer_to_modal(false) =>
            {
                self.wheel(delta, now);
            }
            _ => {}
        }
        EventResult::Propagate
    }

    fn moved(&mut self, position: PhysicalPosition<f64>, now: Instant) {
        self.mouse.at = (position.x.floor() as i32, position.y.floor() as i32);
        self.mouse.moves_since_entry = self.mouse.moves_since_entry.saturating_add(1);
        self.point(now);
        self.forward_to_menus(self.mouse.at, |position| SlintEvent::PointerMoved { position });
    }

    /// Tells the application which cell is under the pointer, which a scroll or a zoom changes too.
    fn point(&mut self, now: Instant) {
        let cell = self.frame.geometry().cell_at(self.mouse.at, self.frame.origin());
        self.app.point_exactly(self.frame.geometry().on_board(self.mouse.at, self.frame.origin()));
        self.app.input(Input::Point(cell), now);
    }

    fn button(&mut self, button: Button, pressed: bool, now: Instant) -> EventResult {
        if self.defer_to_modal(pressed) {
            return EventResult::PreventDefault;
        }
        self.keys.lone_alt = false;
        if self.mouse.moves_since_entry == 1
            && pressed
            && let Some(now_at) = self.desktop.pointer(self.main.window())
        {
            self.mouse.at =
                if Some(now_at) == self.mouse.before_entry { now_at } else { self.mouse.at };
        }
        self.point(now);
        let (at, geometry) = (self.mouse.at, self.frame.geometry());
        let left = PointerEventButton::Left;
        if pressed {
            self.mouse.on_board[button as usize] =
                geometry.grid.contains(at) && !self.menu.is_active() && !self.app.is_paused();
        }
        if !pressed {
            self.app.input(Input::Release(button), now);
            self.forward_to_menus(at, |position| SlintEvent::PointerReleased {
                position,
                button: left,
            });
        } else if button == Button::Left && at.1 < geometry.scale.menu_height() {
            // Released at once, so that the title does not hold on to a drag into its menu.
            let window = self.main.window();
            let position =
                slint::PhysicalPosition::new(at.0, at.1).to_logical(window.scale_factor());
            window.dispatch_event(SlintEvent::PointerPressed { position, button: left });
            window.dispatch_event(SlintEvent::PointerReleased { position, button: left });
            return EventResult::PreventDefault;
        } else if !self.menu.is_active() && (button != Button::Left || !geometry.is_control(at)) {
            let shift = self.keys.modifiers.shift_key();
            self.app.input(Input::Press { button, shift }, now);
        }
        match self.mouse.on_board[button as usize] {
            true => EventResult::PreventDefault,
            false => EventResult::Propagate,
        }
    }

    fn wheel(&mut self, delta: MouseScrollDelta, now: Instant) {
        let cell = self.frame.geometry().scale.cell as f32;
        if matches!(delta, MouseScrollDelta::LineDelta(x, y) if x.abs() + y.abs() == 1.0) {
            if self.mouse.notched.take().is_some_and(|last| now - last < ECHO) {
                return;
            }
            self.mouse.notched = Some(now);
        }
        let (dx, dy) = match delta {
            MouseScrollDelta::LineDelta(x, y) => (x * NOTCH, y * NOTCH),
            MouseScrollDelta::PixelDelta(by) => (by.x as f32 / cell, by.y as f32 / cell),
        };
        let modifiers = self.keys.modifiers;
        if modifiers.control_key() {
            if dy != 0.0 && self.mouse.zoomed.replace(now).is_none_or(|last| now - last > WHEEL_GAP)
            {
                self.step_zoom(Some(dy > 0.0));
            }
        } else if self.app.settings().wheel_flags && !modifiers.shift_key() && dy != 0.0 {
            self.point(now);
            self.app.input(Input::Wheel, now);
        } else {
            let (dx, dy) = if modifiers.shift_key() { (dx + dy, 0.0) } else { (dx, dy) };
            let (x, y) = (self.mouse.scroll.0 - dx, self.mouse.scroll.1 - dy);
            self.mouse.scroll = (x.fract(), y.fract());
            self.frame.scroll_by(x as i16 as i32, y as i16 as i32);
            self.point(now);
        }
    }
}
