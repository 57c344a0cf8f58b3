//! Making, dressing, placing and closing windows.

use std::cell::Cell;
use std::collections::HashMap;

use anyhow::Context;
use slint::platform::WindowEvent;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::dpi::PhysicalSize;
use slint::winit_030::winit::window::WindowAttributes;
use slint::{ComponentHandle, Global, PlatformError};

use super::geometry::Rect;
use super::ui::{SkinName, Theme, ThisWindow};
use super::{Gui, desktop, update};
use crate::store::Skin;

/// What a window is for. One of each is open at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Main,
    /// A menu, by its depth.
    Menu(usize),
    Custom,
    Code,
    Win,
    Help,
    About,
    Message,
    Question,
    Players,
    Statistics,
    Scores,
    File,
    Viewer,
    Drills,
}

impl Role {
    /// Slint has no modal windows, so the main window holds back its own input.
    fn is_modal(self) -> bool {
        matches!(self, Self::Custom | Self::Code | Self::Players)
    }
}

thread_local! {
    /// Slint's hook for window attributes is not told which window it is making.
    static CREATING: Cell<Role> = const { Cell::new(Role::Main) };
}

pub fn select_backend() -> anyhow::Result<()> {
    let hook =
        |attributes: WindowAttributes| for_role(attributes.with_transparent(false), CREATING.get());
    let selector = slint::BackendSelector::new().backend_name("winit".into());
    selector.with_winit_window_attributes_hook(hook).select().ok().context(
        "cannot open a window: there is no display to connect to (see DISPLAY or WAYLAND_DISPLAY)",
    )?;
    Ok(slint::set_xdg_app_id("surefoot")?)
}

/// Slint would panic at the first text.
pub fn require_a_font() -> anyhow::Result<()> {
    let found = slint::fontique_011::shared_collection().family_names().next().is_some();
    anyhow::ensure!(found, "no font is installed; install one, such as DejaVu Sans");
    Ok(())
}

#[cfg(all(unix, not(target_vendor = "apple")))]
fn for_role(attributes: WindowAttributes, role: Role) -> WindowAttributes {
    use slint::winit_030::winit::platform::x11::{WindowAttributesExtX11, WindowType};
    // Only a window made with a position tells the window manager to heed the one it gets later.
    let attributes =
        attributes.with_position(slint::winit_030::winit::dpi::PhysicalPosition::new(0, 0));
    match role {
        Role::Main | Role::Statistics | Role::Scores | Role::Viewer | Role::Drills => attributes,
        Role::Menu(_) => attributes
            .with_override_redirect(true)
            .with_x11_window_type(vec![WindowType::DropdownMenu]),
        _ => attributes.with_x11_window_type(vec![WindowType::Dialog]),
    }
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
fn for_role(attributes: WindowAttributes, _: Role) -> WindowAttributes {
    attributes
}

pub fn create<C: ComponentHandle>(
    role: Role,
    new: fn() -> Result<C, PlatformError>,
) -> Result<C, PlatformError> {
    CREATING.set(role);
    let component = new()?;
    component.window();
    Ok(component)
}

pub fn set_least_size(window: &slint::Window, (width, height): (i32, i32)) {
    window.with_winit_window(|window| {
        window.set_min_inner_size(Some(PhysicalSize::new(width, height)))
    });
}

/// Whether the window has a size of its own, rather than the screen's.
pub fn is_free(window: &slint::Window) -> bool {
    window.with_winit_window(|window| !window.is_maximized() && window.fullscreen().is_none())
        == Some(true)
}

pub fn raise(window: &slint::Window) {
    window.with_winit_window(|window| {
        window.set_minimized(false);
        window.focus_window();
    });
}

pub fn unmaximise(window: &slint::Window) {
    if window.is_maximized() {
        window.with_winit_window(|window| window.set_maximized(false));
        window.set_maximized(false);
    }
}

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
    fn on_close(&self, role: Role);
}

impl<C: ComponentHandle> Dressed for C
where
    for<'a> Theme<'a>: Global<'a, C>,
    for<'a> ThisWindow<'a>: Global<'a, C>,
{
    fn on_close(&self, role: Role) {
        let close = move || update(move |gui| gui.windows.close(role));
        self.global::<ThisWindow>().on_close(close);
        self.window().on_close_requested(move || {
            close();
            slint::CloseRequestResponse::HideWindow
        });
    }

    fn slint_window(&self) -> &slint::Window {
        self.window()
    }

    fn dress(&self, look: Look) {
        let theme = self.global::<Theme>();
        theme.set_skin(match look.skin {
            Skin::Classic => SkinName::Classic,
            Skin::Blue => SkinName::Blue,
            Skin::Dark => SkinName::Dark,
            Skin::HighContrast => SkinName::HighContrast,
        });
        theme.set_u(look.unit / look.scale);
        theme.set_line(look.unit.floor().max(1.0) / look.scale);
    }
}

/// The open windows other than the main one.
#[derive(Default)]
pub struct Windows {
    open: HashMap<Role, Box<dyn Dressed>>,
    owners: HashMap<Role, Role>,
}

impl Windows {
    pub fn close(&mut self, role: Role) {
        self.owners.remove(&role);
        while let Some((&owned, _)) = self.owners.iter().find(|&(_, &owner)| owner == role) {
            self.close(owned);
        }
        if let Some(open) = self.open.remove(&role) {
            let _ = open.slint_window().hide();
        }
    }

    pub fn get(&self, role: Role) -> Option<&slint::Window> {
        self.open.get(&role).map(|open| open.slint_window())
    }

    /// Brings the window to the front, and tells whether it is open.
    pub fn raise(&self, role: Role) -> bool {
        self.get(role).map(raise).is_some()
    }

    pub fn dress(&self, look: Look) {
        self.open.values().for_each(|open| open.dress(look));
    }
}

impl Gui {
    pub(super) fn look(&self) -> Look {
        let (unit, scale) = (self.frame.geometry().scale.unit, self.frame.screen().scale);
        Look { skin: self.app.settings().skin, unit, scale }
    }

    /// Makes a window for the caller to fill. Once its size is known, it is shown where `place`
    /// says its top left corner goes.
    pub(super) fn open_at<C: ComponentHandle + Dressed + 'static>(
        &mut self,
        role: Role,
        new: fn() -> Result<C, PlatformError>,
        place: impl FnOnce(&Gui, &slint::Window, (i32, i32)) -> slint::PhysicalPosition + 'static,
    ) -> Option<C> {
        self.windows.close(role);
        let component = create(role, new).ok()?;
        component.dress(self.look());
        component.on_close(role);
        // Repeaters, and so the window's size, come into being only at an event. This one waits
        // until the caller has filled the window.
        let filled = component.clone_strong();
        update(move |_| filled.window().dispatch_event(WindowEvent::PointerExited));
        let waiting = component.clone_strong();
        slint::spawn_local(async move {
            let Ok(native) = waiting.window().winit_window().await else { return };
            let size = native.inner_size();
            update(move |gui| {
                let window = waiting.window();
                // It may have been closed or replaced in the meantime.
                if gui.windows.get(role).is_some_and(|open| std::ptr::eq(open, window)) {
                    gui.desktop.keep_pixels(window);
                    window.set_position(place(
                        gui,
                        window,
                        (size.width as i32, size.height as i32),
                    ));
                    let _ = waiting.show();
                }
            });
        })
        .ok()?;
        self.windows.open.insert(role, Box::new(component.clone_strong()));
        Some(component)
    }

    /// Makes a dialog over the main window. If it is open already, it is raised instead.
    pub(super) fn open_dialog<C: ComponentHandle + Dressed + 'static>(
        &mut self,
        role: Role,
        new: fn() -> Result<C, PlatformError>,
    ) -> Option<C> {
        self.open_over(Role::Main, role, new)
    }

    /// Like [`Self::open_dialog`], over another window. It closes with that one.
    pub(super) fn open_over<C: ComponentHandle + Dressed + 'static>(
        &mut self,
        owner: Role,
        role: Role,
        new: fn() -> Result<C, PlatformError>,
    ) -> Option<C> {
        if self.windows.raise(role) {
            return None;
        }
        let dialog = self.open_at(role, new, move |gui, dialog, size| {
            let owner = gui.windows.get(owner).unwrap_or(gui.main.window());
            gui.desktop.attach(dialog, owner);
            gui.frame
                .screen()
                .position(desktop::inside(owner).centred(size), Some(desktop::decoration(owner)))
        });
        self.windows.owners.insert(role, owner);
        dialog
    }

    /// Makes a window of its own, as clear of the board as the screen allows.
    pub(super) fn open_beside<C: ComponentHandle + Dressed + 'static>(
        &mut self,
        role: Role,
        new: fn() -> Result<C, PlatformError>,
    ) -> Option<C> {
        if self.windows.raise(role) {
            return None;
        }
        self.open_at(role, new, |gui, _, size| {
            let (main, screen) = (desktop::inside(gui.main.window()), gui.frame.screen());
            let is_right = screen.usable.right() - main.right() + 8 >= main.x - screen.usable.x;
            let x = if is_right { main.right() + 12 } else { main.x - size.0 - 12 };
            screen.position(
                Rect { x, ..main.centred(size) },
                Some(desktop::decoration(gui.main.window())),
            )
        })
    }

    /// Gives a resizable window its first size, in theme units, as far as the screen allows.
    pub(super) fn size_window(&self, window: &slint::Window, width: f32, height: f32) {
        let (Look { unit, scale, .. }, room) = (self.look(), self.frame.screen().room());
        let side = |units: f32, room: i32| (units * unit).min(room as f32) / scale;
        window.set_size(slint::LogicalSize::new(side(width, room.0), side(height, room.1)));
    }

    /// Whether a modal dialog is open; if so, a press in the main window goes back to it.
    pub(super) fn defer_to_modal(&self, pressed: bool) -> bool {
        let modal = self.windows.open.keys().find(|role| role.is_modal());
        modal.is_some_and(|&role| !pressed || self.windows.raise(role))
    }
}
