//! Wayland, where a window learns its monitor and scale only once it is shown.

use std::rc::Rc;

use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::dpi::PhysicalSize;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::winit_030::winit::platform::wayland::{MonitorHandleExtWayland, WindowExtWayland};
use slint::winit_030::winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use slint::winit_030::winit::window::{UserAttentionType, Window};
use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_output::WlOutput;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::xdg::shell::client::xdg_toplevel::XdgToplevel;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{self, ZxdgOutputV1};

use super::{Desktop, Rect, Screen};

struct Wayland;

pub fn of(window: &slint::Window) -> Option<Rc<dyn Desktop>> {
    window.with_winit_window(Window::xdg_toplevel)??;
    Some(Rc::new(Wayland))
}

impl Desktop for Wayland {
    fn screen(&self, window: &slint::Window) -> Screen {
        let scale = window.scale_factor();
        let found = window.with_winit_window(|window| {
            let current = window.current_monitor();
            let is_known = current.is_some() && window.scale_factor() as f32 == scale;
            let monitor = current.or_else(|| window.available_monitors().next())?;
            let (width, height) = logical_size(&monitor).unwrap_or_else(|| {
                monitor.size().to_logical::<i32>(monitor.scale_factor().max(1.0)).into()
            });
            let pixels = |side: i32| (side as f32 * scale).round() as i32;
            Some((Rect::new((0, 0), (pixels(width), pixels(height))), is_known))
        });
        let (monitor, is_known) = found.flatten().unzip();
        Screen::under_wayland(monitor, scale, is_known != Some(true))
    }

    fn reports_hiding(&self) -> bool {
        false
    }

    fn has_drops(&self) -> bool {
        false
    }

    /// winit does not say, but it grants a size at once unless the compositor dictates one. The
    /// compositor never hears of the trial, which is undone before the next picture.
    fn is_tiled(&self, window: &slint::Window) -> bool {
        let refuses = |window: &Window| {
            let size = window.inner_size();
            let tried = window.request_inner_size(PhysicalSize::new(size.width + 16, size.height));
            let _ = window.request_inner_size(size);
            tried == Some(size)
        };
        window.with_winit_window(refuses) == Some(true)
    }

    fn attach(&self, dialog: &slint::Window, owner: &slint::Window) {
        dialog
            .with_winit_window(|dialog| owner.with_winit_window(|owner| set_parent(dialog, owner)));
    }

    fn raise(&self, window: &slint::Window) {
        window.with_winit_window(|it| {
            it.request_user_attention(Some(UserAttentionType::Informational))
        });
    }

    /// The protocol only says that a child should be above its parent. GNOME and KDE see to that,
    /// and Sway does not.
    fn buries_dialogs(&self) -> bool {
        let names = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
        !names.split(':').any(|name| matches!(name, "GNOME" | "KDE"))
    }
}

fn set_parent(dialog: &Window, owner: &Window) -> Option<()> {
    let RawDisplayHandle::Wayland(handle) = dialog.display_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY, here and below: the pointers are winit's, and live as long as the borrowed windows.
    let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
    let connection = Connection::from_backend(backend);
    let toplevel = |window: &Window| {
        let pointer = window.xdg_toplevel()?.as_ptr().cast();
        let id = unsafe { ObjectId::from_ptr(XdgToplevel::interface(), pointer) }.ok()?;
        XdgToplevel::from_id(&connection, id).ok()
    };
    toplevel(dialog)?.set_parent(Some(&toplevel(owner)?));
    Some(())
}

/// winit gives only the video mode and a whole scale, which mislead at 1.5 or on a turned monitor.
/// This asks on a connection of its own, as winit would panic at an output that it did not bind.
fn logical_size(monitor: &MonitorHandle) -> Option<(i32, i32)> {
    let connection = Connection::connect_to_env().ok()?;
    let (globals, mut queue) = registry_queue_init::<LogicalSize>(&connection).ok()?;
    let (events, mut answer) = (queue.handle(), LogicalSize(None));
    let manager: ZxdgOutputManagerV1 = globals.bind(&events, 1..=1, ()).ok()?;
    let output: WlOutput = globals.registry().bind(monitor.native_id(), 1, &events, ());
    manager.get_xdg_output(&output, &events, ());
    queue.roundtrip(&mut answer).ok()?;
    answer.0
}

struct LogicalSize(Option<(i32, i32)>);

delegate_noop!(LogicalSize: ignore WlOutput);
delegate_noop!(LogicalSize: ZxdgOutputManagerV1);

impl Dispatch<ZxdgOutputV1, ()> for LogicalSize {
    fn event(
        answer: &mut Self,
        _: &ZxdgOutputV1,
        event: zxdg_output_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let zxdg_output_v1::Event::LogicalSize { width, height } = event {
            answer.0 = Some((width, height));
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for LogicalSize {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}
