//! The mouse in the main window. It is read from winit, because a `TouchArea` loses the second
//! release of a chord.

use std::time::Instant;

use engine::rules::Button;
use slint::platform::{PointerEventButton, WindowEvent as SlintEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::dpi::PhysicalPosition;
use slint::winit_030::winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use slint::winit_030::winit::keyboard::ModifiersState;

use super::frame::Frame;
use super::menu::MenuBar;
use crate::app::{Input, ToTable, WHEEL_GAP};
use crate::gui::desktop::keyboard::has_control;
use crate::gui::desktop::{Desktop, Rect};
use crate::gui::mailbox::{self, ToMain, ZoomStep, input};

/// A notch of the wheel scrolls this many cells.
const NOTCH: f32 = 3.0;

#[derive(Default)]
pub struct Mouse {
    /// The pointer's place, in physical pixels of the main window.
    at: (i32, i32),
    /// The pointer's entry into the window counts as one move. Until the next, `at` may be stale:
    /// winit swallows a leap back to the very pixel of the last move before the pointer left.
    moves_since_entry: u8,
    before_entry: Option<(i32, i32)>,
    /// The buttons that went down on a cell. Slint never hears of them, as it would try every tile.
    on_board: [bool; 3],
    /// The left button went down with Ctrl or Cmd, and stands for the right one.
    left_flags: bool,
    /// What is left of a smooth scroll that has not yet made a whole step.
    scroll: (f32, f32),
    zoomed: Option<Instant>,
}

/// What an event's meaning depends on.
pub struct MouseContext<'a> {
    pub window: &'a slint::Window,
    pub desktop: &'a dyn Desktop,
    pub frame: &'a mut Frame,
    pub menu: &'a MenuBar,
    pub strip: Rect,
    pub modifiers: ModifiersState,
    pub wheel_flags: bool,
}

impl Mouse {
    pub fn event(&mut self, event: &WindowEvent, mut cx: MouseContext) -> EventResult {
        let cx = &mut cx;
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.moved(position, cx),
            WindowEvent::CursorEntered { .. } => {
                let moves = std::mem::take(&mut self.moves_since_entry);
                if moves > 1 || self.before_entry.is_none() {
                    self.before_entry = Some(self.at);
                }
            }
            WindowEvent::CursorLeft { .. } => input(Input::Point(None)),
            WindowEvent::MouseInput { state, button, .. } => {
                if button == MouseButton::Left && state.is_pressed() {
                    self.left_flags =
                        has_control(cx.modifiers) && cx.frame.geometry().grid.contains(self.at);
                }
                let button = match button {
                    MouseButton::Left if self.left_flags => Button::Right,
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return EventResult::PreventDefault,
                };
                return self.button(button, state.is_pressed(), cx);
            }
            WindowEvent::Touch(touch) => {
                self.moved(touch.location, cx);
                match touch.phase {
                    TouchPhase::Started => return self.button(Button::Left, true, cx),
                    TouchPhase::Ended => return self.button(Button::Left, false, cx),
                    TouchPhase::Cancelled => input(Input::LetGo),
                    TouchPhase::Moved => {}
                }
            }
            WindowEvent::MouseWheel { delta, .. } if !cx.menu.is_active() => {
                self.wheel(delta, cx);
            }
            _ => {}
        }
        EventResult::Propagate
    }

    fn moved(&mut self, position: PhysicalPosition<f64>, cx: &mut MouseContext) {
        self.at = (position.x.floor() as i32, position.y.floor() as i32);
        self.moves_since_entry = self.moves_since_entry.saturating_add(1);
        self.point(cx);
        cx.menu.popups.forward(self.at, |position| SlintEvent::PointerMoved { position });
    }

    /// Tells the application which cell is under the pointer, which a scroll or a zoom changes too.
    fn point(&self, cx: &MouseContext) {
        let cell = cx.frame.geometry().cell_at(self.at, cx.frame.viewport.origin());
        let cell = cell.filter(|_| !cx.strip.contains(self.at));
        mailbox::send(ToTable::PointExactly(
            cx.frame.geometry().on_board(self.at, cx.frame.viewport.origin()),
        ));
        input(Input::Point(cell));
    }

    fn button(&mut self, button: Button, pressed: bool, cx: &mut MouseContext) -> EventResult {
        if self.moves_since_entry == 1
            && pressed
            && let Some(now_at) = cx.desktop.pointer(cx.window)
        {
            self.at = if Some(now_at) == self.before_entry { now_at } else { self.at };
        }
        self.point(cx);
        let (at, geometry) = (self.at, cx.frame.geometry());
        let left = PointerEventButton::Left;
        if pressed {
            self.on_board[button as usize] =
                geometry.grid.contains(at) && !cx.strip.contains(at) && !cx.menu.is_active();
        }
        if !pressed {
            input(Input::Release(button));
            cx.menu
                .popups
                .forward(at, |position| SlintEvent::PointerReleased { position, button: left });
        } else if button == Button::Left && at.1 < geometry.scale.menu_height() {
            // The button is released at once, so that the title does not hold on to a drag into its
            // menu.
            let window = cx.window;
            let position =
                slint::PhysicalPosition::new(at.0, at.1).to_logical(window.scale_factor());
            window.dispatch_event(SlintEvent::PointerPressed { position, button: left });
            window.dispatch_event(SlintEvent::PointerReleased { position, button: left });
            return EventResult::PreventDefault;
        } else if !cx.menu.is_active()
            && (button != Button::Left || !(geometry.is_control(at) || cx.strip.contains(at)))
        {
            let shift = cx.modifiers.shift_key();
            input(Input::Press { button, shift });
        }
        match self.on_board[button as usize] {
            true => EventResult::PreventDefault,
            false => EventResult::Propagate,
        }
    }

    fn wheel(&mut self, delta: MouseScrollDelta, cx: &mut MouseContext) {
        let (cell, now) = (cx.frame.geometry().scale.cell as f32, Instant::now());
        let (dx, dy) = match delta {
            MouseScrollDelta::LineDelta(x, y) => (x * NOTCH, y * NOTCH),
            MouseScrollDelta::PixelDelta(by) => (by.x as f32 / cell, by.y as f32 / cell),
        };
        let modifiers = cx.modifiers;
        if has_control(modifiers) {
            // A touchpad sends a stream of small steps, which counts as one notch.
            let is_new = self.zoomed.replace(now).is_none_or(|last| now - last > WHEEL_GAP);
            let is_notch = matches!(delta, MouseScrollDelta::LineDelta(_, y) if y.abs() >= 1.0);
            if dy != 0.0 && (is_new || is_notch) {
                let step = if dy > 0.0 { ZoomStep::Larger } else { ZoomStep::Smaller };
                mailbox::to_main(ToMain::Zoom(step));
            }
        } else if cx.wheel_flags && !modifiers.shift_key() && dy != 0.0 {
            self.point(cx);
            input(Input::Wheel);
        } else {
            let (dx, dy) = if modifiers.shift_key() { (dx + dy, 0.0) } else { (dx, dy) };
            let (x, y) = (self.scroll.0 - dx, self.scroll.1 - dy);
            self.scroll = (x.fract(), y.fract());
            cx.frame.viewport.scroll_by(x as i16 as i32, y as i16 as i32);
            self.point(cx);
        }
    }
}
