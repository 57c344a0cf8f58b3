//! What all windows have in common: a skin, a scale, and the way they come and go.

use std::cmp::Ordering;
use std::rc::Rc;

use markup::{Inks, Theme};
use slint::platform::WindowEvent;
use slint::winit_030::WinitWindowAccessor;
use slint::{
    Color, ComponentHandle, Global, Image, PhysicalPosition, Rgba8Pixel, SharedPixelBuffer,
};

use crate::art::Skin;

/// The colours of the windows, which the build reads from `ui/skins/`.
static INKS: &[&[Inks]] = include!(concat!(env!("OUT_DIR"), "/inks.rs"));

const fn ink(rgb: u32) -> Color {
    Color::from_argb_encoded(0xFF00_0000 | rgb)
}

/// The corner of a bevel in which its two colours meet. The diagonal between them is left clear.
fn mitre(side: i32, upper: Color, lower: Color) -> Image {
    let side = side.max(1) as usize;
    let mut corner = SharedPixelBuffer::<Rgba8Pixel>::new(side as u32, side as u32);
    for (at, pixel) in corner.make_mut_slice().iter_mut().enumerate() {
        let colour = match (at % side + at / side + 1).cmp(&side) {
            Ordering::Less => upper,
            Ordering::Equal => continue,
            Ordering::Greater => lower,
        };
        *pixel = Rgba8Pixel::new(colour.red(), colour.green(), colour.blue(), colour.alpha());
    }
    Image::from_rgba8(corner)
}

/// What every window's `Theme` is set from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub skin: Skin,
    /// A theme unit is this many physical pixels.
    pub unit: f32,
    /// A logical pixel is this many physical ones.
    pub scale: f32,
}

/// A window whose markup uses the global `Theme`.
pub trait Themed {
    fn slint_window(&self) -> &slint::Window;
    fn set_appearance(&self, appearance: Appearance);
}

impl<C: ComponentHandle> Themed for C
where
    for<'a> Theme<'a>: Global<'a, C>,
{
    fn slint_window(&self) -> &slint::Window {
        self.window()
    }

    fn set_appearance(&self, appearance: Appearance) {
        let theme = self.global::<Theme>();
        theme.on_mitre(mitre);
        theme.set_ink(appearance.skin.entry_in(INKS).clone());
        theme.set_u(appearance.unit / appearance.scale);
        theme.set_line(appearance.unit.floor().max(1.0) / appearance.scale);
    }
}

/// A window that is on the screen for as long as this is kept.
pub struct OnScreen {
    view: Rc<dyn Themed>,
    /// The task that shows the window, once winit has made it.
    showing: Option<slint::JoinHandle<()>>,
}

impl OnScreen {
    /// Shows a window that has been filled. Once its size is known, `place` says where it goes.
    pub fn new(
        view: Rc<dyn Themed>,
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
        Self { view, showing: showing.ok() }
    }

    pub fn view(&self) -> &Rc<dyn Themed> {
        &self.view
    }
}

impl Drop for OnScreen {
    fn drop(&mut self) {
        if let Some(showing) = self.showing.take() {
            showing.abort();
        }
        let _ = self.view.slint_window().hide();
    }
}

#[test]
fn a_mitre_is_two_triangles_with_a_clear_diagonal() {
    let corner = mitre(3, ink(0x010000), ink(0x020000)).to_rgba8().unwrap();
    let reds: Vec<_> = corner.as_slice().iter().map(|it| (it.a > 0).then_some(it.r)).collect();
    let (upper, lower) = (Some(1), Some(2));
    assert_eq!(reds, [upper, upper, None, upper, None, lower, None, lower, lower]);
}

#[test]
fn modern_follows_the_system_and_its_halves_do_not() {
    let inks =
        |name| [false, true].map(|is_dark| Skin::named(name).in_scheme(|| is_dark).entry_in(INKS));
    let [light, dark] = inks("modern");
    assert!(!light.is_dark && dark.is_dark);
    assert_eq!(inks("modern-light"), [light, light]);
    assert_eq!(inks("modern-dark"), [dark, dark]);
}
