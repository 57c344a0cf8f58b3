//! Starting Slint on winit, and making its windows.

use std::cell::Cell;

use anyhow::Context;
use slint::winit_030::winit::window::WindowAttributes;
use slint::{ComponentHandle, PlatformError};

/// What the window manager is told that a window is.
#[derive(Clone, Copy)]
pub enum Role {
    Normal,
    Dialog,
    Menu,
}

thread_local! {
    /// Slint's hook for window attributes is not told which window it is making.
    static CREATING: Cell<Role> = const { Cell::new(Role::Normal) };
}

pub fn select() -> anyhow::Result<()> {
    let hook =
        |attributes: WindowAttributes| for_role(attributes.with_transparent(false), CREATING.get());
    let selector = slint::BackendSelector::new().backend_name("winit".into());
    let selector = selector.with_winit_custom_application_handler(super::shutdown::LoopEnd);
    selector.with_winit_window_attributes_hook(hook).select().ok().context(
        "cannot open a window: there is no display to connect to (see DISPLAY or WAYLAND_DISPLAY)",
    )?;
    Ok(slint::set_xdg_app_id("surefoot")?)
}

#[cfg(all(unix, not(target_vendor = "apple")))]
fn for_role(attributes: WindowAttributes, role: Role) -> WindowAttributes {
    use slint::winit_030::winit::platform::x11::{WindowAttributesExtX11, WindowType};
    // Only a window made with a position tells the window manager to heed the one it gets later.
    let attributes =
        attributes.with_position(slint::winit_030::winit::dpi::PhysicalPosition::new(0, 0));
    match role {
        Role::Normal => attributes,
        Role::Dialog => attributes.with_x11_window_type(vec![WindowType::Dialog]),
        Role::Menu => attributes
            .with_override_redirect(true)
            .with_x11_window_type(vec![WindowType::DropdownMenu]),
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
    // Slint makes the window at its first use, which must be while the role is set.
    component.window();
    Ok(component)
}
