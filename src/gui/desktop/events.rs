//! What is done with winit's events before any window sees them.

use i_slint_core::lengths::{LogicalRect, LogicalSize};
use i_slint_core::window::WindowInner;
use slint::winit_030::winit::event::{DeviceEvent, DeviceId, ElementState, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::window::{Window, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};

use super::shutdown;

#[derive(Default)]
pub struct Events {
    wheel: WheelButtons,
}

impl CustomApplicationHandler for Events {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        use slint::winit_030::winit::platform::x11::ActiveEventLoopExtX11;
        self.wheel.is_x11 = event_loop.is_x11();
        super::clipboard::wayland::connect(event_loop);
        EventResult::Propagate
    }

    fn device_event(
        &mut self,
        _: &ActiveEventLoop,
        _: DeviceId,
        event: DeviceEvent,
    ) -> EventResult {
        self.wheel.follow(&event);
        EventResult::Propagate
    }

    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        _: WindowId,
        _: Option<&Window>,
        window: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        match event {
            WindowEvent::MouseWheel { .. } if self.wheel.take_echo() => {
                return EventResult::PreventDefault;
            }
            WindowEvent::Moved(_)
            | WindowEvent::Resized(_)
            | WindowEvent::ScaleFactorChanged { .. } => {
                // Slint passes on only what it has changed itself, but Windows also loses what was
                // drawn off the screen or at another size. That size may be about to change.
                if let Some(window) = window.filter(|_| cfg!(windows)) {
                    repaint(window, i16::MAX);
                }
            }
            _ => {}
        }
        EventResult::Propagate
    }

    /// On macOS, the Dock's Quit and a logout end the process from inside the event loop.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if cfg!(target_os = "macos") {
            shutdown::save();
        }
        EventResult::Propagate
    }
}

/// Has the square of this side at a window's corner drawn again, though nothing in it has changed.
pub fn repaint(window: &slint::Window, side: i16) {
    let square = LogicalRect::from_size(LogicalSize::splat(side.into()));
    WindowInner::from_pub(window).window_adapter().renderer().mark_dirty_region(square.into());
    window.with_winit_window(|window| window.request_redraw());
}

/// On X11 a remote or a virtual mouse turns its wheel by pressing buttons, and winit takes both the
/// press and the release for a notch. Only the device's own event, which comes first, tells which.
#[derive(Default)]
struct WheelButtons {
    is_x11: bool,
    is_release_next: bool,
}

impl WheelButtons {
    fn follow(&mut self, event: &DeviceEvent) {
        match *event {
            DeviceEvent::Button { button: 4..=7, state } => {
                self.is_release_next = self.is_x11 && state == ElementState::Released;
            }
            // A release over another program's window is followed by no notch.
            DeviceEvent::MouseWheel { .. } => self.is_release_next = false,
            _ => {}
        }
    }

    fn take_echo(&mut self) -> bool {
        std::mem::take(&mut self.is_release_next)
    }
}

#[cfg(test)]
mod tests {
    use slint::winit_030::winit::event::MouseScrollDelta;

    use super::*;

    #[test]
    fn only_the_release_of_a_wheel_button_on_x11_is_an_echo() {
        let [press, release] = [ElementState::Pressed, ElementState::Released]
            .map(|state| DeviceEvent::Button { button: 4, state });
        let notch = DeviceEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(0.0, 1.0) };
        for is_x11 in [false, true] {
            let mut wheel = WheelButtons { is_x11, is_release_next: false };
            let echoes = [&press, &release, &notch, &notch].map(|event| {
                wheel.follow(event);
                wheel.take_echo()
            });
            assert_eq!(echoes, [false, is_x11, false, false]);

            wheel.follow(&release);
            wheel.follow(&notch);
            assert!(!wheel.take_echo());
        }
    }
}
