//! What the desktop offers a window: its screen, and on X11 a few things that winit lacks.

use slint::winit_030::WinitWindowAccessor;

use super::geometry::Rect;

/// Left for a window's title bar and borders, in logical pixels: they cannot be asked for before
/// the window is shown.
const DECORATION: (f32, f32) = (8.0, 40.0);
/// Left for panels where the desktop does not tell of them.
const PANELS: f32 = 56.0;

/// A monitor, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub monitor: Rect,
    /// The monitor without the desktop's panels.
    pub usable: Rect,
    pub scale: f32,
}

impl Screen {
    /// The size of the largest window that fits with its decoration.
    pub fn room(&self) -> (i32, i32) {
        let less = |side: i32, by: f32| side - (by * self.scale) as i32;
        (less(self.usable.width, DECORATION.0), less(self.usable.height, DECORATION.1))
    }

    /// Where a window's decoration must go for its inside to lie at `inside`, or else on screen.
    pub fn position(
        &self,
        inside: Rect,
        decoration: Option<(i32, i32)>,
    ) -> slint::PhysicalPosition {
        let (side, top) = decoration.unwrap_or((1, (24.0 * self.scale) as i32));
        let size = (inside.width + 2 * side, inside.height + top + 4 * side.min(2));
        let outer = Rect::new((inside.x - side, inside.y - top), size).kept_within(self.usable);
        slint::PhysicalPosition::new(outer.x, outer.y)
    }
}

/// A window's inside on the screen. Wayland keeps the position to itself.
pub fn inside(window: &slint::Window) -> Rect {
    let at = window.with_winit_window(|window| window.inner_position().ok()).flatten();
    let size = window.with_winit_window(|window| window.inner_size()).unwrap_or_default();
    Rect::new(at.map_or((0, 0), |at| (at.x, at.y)), (size.width as i32, size.height as i32))
}

/// How far a shown window's decoration reaches to the left and above it.
pub fn decoration(window: &slint::Window) -> (i32, i32) {
    let (inside, outer) = (inside(window), window.position());
    (inside.x - outer.x, inside.y - outer.y)
}

pub struct Desktop {
    x11: Option<x11::Display>,
}

impl Desktop {
    pub fn of(main: &slint::Window) -> Self {
        let desktop = Self { x11: x11::Display::of(main) };
        desktop.keep_pixels(main);
        desktop
    }

    /// Whether a frameless window can be put at a place of our choosing.
    pub fn has_popups(&self) -> bool {
        self.x11.is_some() && std::env::var_os("SUREFOOT_INLINE_MENUS").is_none()
    }

    pub fn screen(&self, window: &slint::Window) -> Screen {
        let scale = window.scale_factor();
        let monitor = window.with_winit_window(|window| {
            let shown = window.current_monitor().filter(|_| window.is_visible() == Some(true));
            let found = shown.or_else(|| window.primary_monitor());
            let found = found.or_else(|| window.available_monitors().next())?;
            let (at, size) = (found.position(), found.size());
            Some(Rect::new((at.x, at.y), (size.width as i32, size.height as i32)))
        });
        let monitor = monitor.flatten().filter(|rect| rect.width > 1 && rect.height > 1);
        let work_area = self.x11.as_ref().and_then(x11::Display::work_area);
        let monitor = monitor.or(work_area).unwrap_or(Rect::new((0, 0), (1366, 768)));
        let guess = Rect { height: monitor.height - (PANELS * scale) as i32, ..monitor };
        let usable = work_area.and_then(|area| area.intersection(monitor)).unwrap_or(guess);
        Screen { monitor, usable, scale }
    }

    /// Where the pointer is in a window, on X11.
    pub fn pointer(&self, window: &slint::Window) -> Option<(i32, i32)> {
        self.x11.as_ref()?.pointer(window)
    }

    /// Keeps a dialog above its owner and off the task bar.
    pub fn attach(&self, dialog: &slint::Window, owner: &slint::Window) {
        if let Some(x11) = &self.x11 {
            x11.attach(dialog, owner);
        }
    }

    /// Has the server keep what other windows cover: Slint redraws only what it changed itself.
    pub fn keep_pixels(&self, window: &slint::Window) {
        if let Some(x11) = &self.x11 {
            x11.keep_pixels(window);
        }
    }
}

#[cfg(all(unix, not(target_vendor = "apple")))]
mod x11 {
    use slint::winit_030::WinitWindowAccessor;
    use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{
        AtomEnum, BackingStore, ChangeWindowAttributesAux, ConnectionExt, PropMode,
    };
    use x11rb::rust_connection::RustConnection;
    use x11rb::wrapper::ConnectionExt as _;

    use super::Rect;

    pub struct Display {
        connection: RustConnection,
        root: u32,
    }

    fn id(window: &slint::Window) -> Option<u32> {
        window.with_winit_window(|window| match window.window_handle().ok()?.as_raw() {
            RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
            _ => None,
        })?
    }

    // These are niceties, so a request that fails is let go.
    impl Display {
        pub fn of(window: &slint::Window) -> Option<Self> {
            id(window)?;
            let (connection, screen) = x11rb::connect(None).ok()?;
            let root = connection.setup().roots.get(screen)?.root;
            Some(Self { connection, root })
        }

        pub fn work_area(&self) -> Option<Rect> {
            let x = &self.connection;
            let name = x.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
            let asked = x.get_property(false, self.root, name, AtomEnum::CARDINAL, 0, 4);
            let reply = asked.ok()?.reply().ok()?;
            let mut values = reply.value32()?.map(|value| value as i32);
            Some(Rect::new((values.next()?, values.next()?), (values.next()?, values.next()?)))
        }

        pub fn pointer(&self, window: &slint::Window) -> Option<(i32, i32)> {
            let reply = self.connection.query_pointer(id(window)?).ok()?.reply().ok()?;
            Some((reply.win_x.into(), reply.win_y.into()))
        }

        pub fn attach(&self, dialog: &slint::Window, owner: &slint::Window) -> Option<()> {
            let (name, kind) = (AtomEnum::WM_TRANSIENT_FOR, AtomEnum::WINDOW);
            let (dialog, owner) = (id(dialog)?, [id(owner)?]);
            let asked =
                self.connection.change_property32(PropMode::REPLACE, dialog, name, kind, &owner);
            asked.ok()?.check().ok()
        }

        pub fn keep_pixels(&self, window: &slint::Window) -> Option<()> {
            let change = ChangeWindowAttributesAux::new().backing_store(BackingStore::WHEN_MAPPED);
            self.connection.change_window_attributes(id(window)?, &change).ok()?.check().ok()
        }
    }
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
mod x11 {
    pub enum Display {}

    impl Display {
        pub fn of(_: &slint::Window) -> Option<Self> {
            None
        }

        pub fn work_area(&self) -> Option<super::Rect> {
            match *self {}
        }

        pub fn pointer(&self, _: &slint::Window) -> Option<(i32, i32)> {
            None
        }

        pub fn attach(&self, _: &slint::Window, _: &slint::Window) {}

        pub fn keep_pixels(&self, _: &slint::Window) {}
    }
}
