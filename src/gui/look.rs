//! What all windows have in common: a skin, a scale, and the way they come and go.

use std::rc::Rc;

use markup::Theme;
use slint::platform::WindowEvent;
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, Global, PhysicalPosition};

use super::art::Skin;

/// What every window's `Theme` is set from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub skin: Skin,
    /// Physical pixels to a theme unit.
    pub unit: f32,
    /// Physical pixels to a logical one.
    pub scale: f32,
}

pub trait Dressed {
    fn slint_window(&self) -> &slint::Window;
    fn dress(&self, look: Look);
}

impl<C: ComponentHandle> Dressed for C
where
    for<'a> Theme<'a>: Global<'a, C>,
{
    fn slint_window(&self) -> &slint::Window {
        self.window()
    }

    fn dress(&self, look: Look) {
        let theme = self.global::<Theme>();
        theme.set_ink(look.skin.inks());
        theme.set_u(look.unit / look.scale);
        theme.set_line(look.unit.floor().max(1.0) / look.scale);
    }
}

/// A window that is on the screen for as long as this is kept.
pub struct OnScreen(Rc<dyn Dressed>, Option<slint::JoinHandle<()>>);

impl OnScreen {
    /// Shows a window that has been filled. Once its size is known, `place` says where it goes.
    pub fn new(
        view: Rc<dyn Dressed>,
        place: impl FnOnce(&slint::Window, (i32, i32)) -> PhysicalPosition + 'static,
    ) -> Self {
        // Repeaters, and so the window's size, come into being only at an event.
        view.slint_window().dispatch_event(WindowEvent::PointerExited);
        let waiting = view.clone();
        let showing = slint::spawn_local(async move {
            let window = waiting.slint_window();
            if let Ok(native) = window.winit_window().await {
                window.set_position(place(window, native.inner_size().into()));
                let _ = window.show();
            }
        });
        Self(view, showing.ok())
    }

    pub fn view(&self) -> &Rc<dyn Dressed> {
        &self.0
    }
}

impl Drop for OnScreen {
    fn drop(&mut self) {
        self.1.take().into_iter().for_each(slint::JoinHandle::abort);
        let _ = self.0.slint_window().hide();
    }
}
