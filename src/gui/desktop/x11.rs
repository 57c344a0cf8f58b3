//! X11, through a connection of our own.

use std::cell::RefCell;
use std::ffi::c_int;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11_dl::xlib::{Display, Xlib};
use x11rb::connection::Connection;
use x11rb::protocol::xfixes::{BarrierDirections, ConnectionExt as _};
use x11rb::protocol::xproto::{
    AtomEnum, BackingStore, ChangeWindowAttributesAux, ConnectionExt, MapState, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Desktop, Plain, Rect, Screen, inside, monitor, shutdown};

/// Motif's hints for a window that can be resized, moved and closed, and no more.
const DIALOG_FUNCTIONS: [u32; 5] = [1, 2 | 4 | 32, 0, 0, 0];

struct X11 {
    connection: RustConnection,
    root: u32,
    barriers: RefCell<Vec<u32>>,
}

static WAS_REACHED: AtomicBool = AtomicBool::new(false);

pub fn of(window: &slint::Window) -> Option<Rc<dyn Desktop>> {
    id(window)?;
    if let Ok(xlib) = Xlib::open() {
        // SAFETY: the handler is a plain function that leaves its argument alone.
        unsafe { (xlib.XSetIOErrorHandler)(Some(server_gone)) };
    }
    let (connection, screen) = x11rb::connect(None).ok()?;
    let root = connection.setup().roots.get(screen)?.root;
    WAS_REACHED.store(true, Ordering::Relaxed);
    Some(Rc::new(X11 { connection, root, barriers: RefCell::default() }))
}

/// Whether the windows were on an X server that no longer answers.
pub fn is_gone() -> bool {
    WAS_REACHED.load(Ordering::Relaxed) && x11rb::connect(None).is_err()
}

/// Xlib ends the process when this returns.
extern "C" fn server_gone(_: *mut Display) -> c_int {
    shutdown::save();
    0
}

fn id(window: &slint::Window) -> Option<u32> {
    window.with_winit_window(|window| match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
        _ => None,
    })?
}

impl X11 {
    fn atom(&self, name: &[u8]) -> Option<u32> {
        Some(self.connection.intern_atom(false, name).ok()?.reply().ok()?.atom)
    }

    /// Reads the first four numbers of a window's property.
    fn numbers(&self, window: u32, name: &[u8]) -> Option<Vec<i32>> {
        let asked =
            self.connection.get_property(false, window, self.atom(name)?, AtomEnum::CARDINAL, 0, 4);
        Some(asked.ok()?.reply().ok()?.value32()?.map(|value| value as i32).collect())
    }

    fn work_area(&self) -> Option<Rect> {
        let [x, y, width, height] = self.numbers(self.root, b"_NET_WORKAREA")?.try_into().ok()?;
        Some(Rect { x, y, width, height })
    }

    /// Four walls that let the pointer in and not out. Unlike a grab, they leave its events alone.
    fn fence(&self, Rect { x, y, width, height }: Rect) -> Option<Vec<u32>> {
        self.connection.xfixes_query_version(5, 0).ok()?.reply().ok()?;
        let [left, top, right, bottom] = [x, y, x + width, y + height].map(|at| at.max(0) as u16);
        // They run right across the screen, as a fast pointer slips through a corner.
        let end = i16::MAX as u16;
        let walls = [
            ([left, 0, left, end], BarrierDirections::POSITIVE_X),
            ([right, 0, right, end], BarrierDirections::NEGATIVE_X),
            ([0, top, end, top], BarrierDirections::POSITIVE_Y),
            ([0, bottom, end, bottom], BarrierDirections::NEGATIVE_Y),
        ];
        let build = |([x1, y1, x2, y2], way): ([u16; 4], _)| {
            let (x, id) = (&self.connection, self.connection.generate_id().ok()?);
            x.xfixes_create_pointer_barrier(id, self.root, x1, y1, x2, y2, way, &[])
                .ok()?
                .check()
                .ok()?;
            Some(id)
        };
        Some(walls.into_iter().filter_map(build).collect())
    }

    fn set(&self, window: &slint::Window, name: u32, kind: u32, values: &[u32]) -> Option<()> {
        let x = &self.connection;
        x.change_property32(PropMode::REPLACE, id(window)?, name, kind, values).ok()?.check().ok()
    }
}

impl Desktop for X11 {
    fn screen(&self, window: &slint::Window) -> Screen {
        Screen::new(monitor(window), self.work_area(), window.scale_factor())
    }

    fn has_popups(&self) -> bool {
        std::env::var_os("SUREFOOT_INLINE_MENUS").is_none()
    }

    /// Some window managers leave the windows of other workspaces mapped.
    fn is_hidden(&self, window: &slint::Window) -> bool {
        let Some(id) = id(window) else { return false };
        let state = self.connection.get_window_attributes(id).ok().and_then(|it| it.reply().ok());
        let own = self.numbers(id, b"_NET_WM_DESKTOP").filter(|own| own[..] != [-1]);
        Plain.is_hidden(window)
            || state.is_some_and(|state| state.map_state != MapState::VIEWABLE)
            || own.is_some_and(|own| {
                self.numbers(self.root, b"_NET_CURRENT_DESKTOP").is_some_and(|it| it != own)
            })
    }

    fn pointer(&self, window: &slint::Window) -> Option<(i32, i32)> {
        let reply = self.connection.query_pointer(id(window)?).ok()?.reply().ok()?;
        Some((reply.win_x.into(), reply.win_y.into()))
    }

    fn attach(&self, dialog: &slint::Window, owner: &slint::Window) {
        if let Some((owner, hints)) = id(owner).zip(self.atom(b"_MOTIF_WM_HINTS")) {
            self.set(dialog, AtomEnum::WM_TRANSIENT_FOR.into(), AtomEnum::WINDOW.into(), &[owner]);
            self.set(dialog, hints, hints, &DIALOG_FUNCTIONS);
        }
    }

    fn confine(&self, window: &slint::Window, part: Option<Rect>) {
        for barrier in self.barriers.take() {
            let _ = self.connection.xfixes_delete_pointer_barrier(barrier).map(|it| it.check());
        }
        if let Some((part, id)) = part.zip(id(window))
            && self.pointer(window).is_some_and(|at| !part.contains(at))
        {
            let (x, y) = ((part.x + part.width / 2) as i16, (part.y + part.height / 2) as i16);
            let _ = self.connection.warp_pointer(0_u32, id, 0, 0, 0, 0, x, y);
        }
        let at = inside(window);
        let walls =
            part.and_then(|part| self.fence(Rect { x: at.x + part.x, y: at.y + part.y, ..part }));
        self.barriers.replace(walls.unwrap_or_default());
    }

    fn keep_pixels(&self, window: &slint::Window) {
        let change = ChangeWindowAttributesAux::new().backing_store(BackingStore::WHEN_MAPPED);
        if let Some(id) = id(window)
            && let Ok(request) = self.connection.change_window_attributes(id, &change)
        {
            let _ = request.check();
        }
    }
}
