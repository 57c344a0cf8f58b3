//! A virtual mouse. Sway's own commands reach only whole logical pixels.

use std::os::unix::net::UnixStream;
use std::path::Path;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_pointer::ButtonState;
use wayland_client::protocol::wl_registry::{Event, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1;
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1;

const LOST: &str = "Sway should answer";

pub struct Pointer {
    connection: Connection,
    device: ZwlrVirtualPointerV1,
    pub has_fractional_scale: bool,
}

impl Pointer {
    pub fn plug_in(socket: &Path) -> Self {
        let connection =
            Connection::from_socket(UnixStream::connect(socket).expect(LOST)).expect(LOST);
        let (globals, queue) = registry_queue_init::<Deaf>(&connection).expect(LOST);
        let manager: ZwlrVirtualPointerManagerV1 =
            globals.bind(&queue.handle(), 1..=1, ()).expect(LOST);
        let device = manager.create_virtual_pointer(None, &queue.handle(), ());
        connection.roundtrip().expect(LOST);
        let offered = globals.contents().clone_list();
        let has_fractional_scale =
            offered.iter().any(|it| it.interface.contains("fractional_scale"));
        Self { connection, device, has_fractional_scale }
    }

    /// Moves the pointer to a share of the desktop's width and height.
    pub fn move_to(&self, x: f64, y: f64) {
        const WHOLE: u32 = 1 << 24;
        let part = |share: f64| (share * f64::from(WHOLE)) as u32;
        self.device.motion_absolute(0, part(x), part(y), WHOLE, WHOLE);
        self.send();
    }

    pub fn click(&self, button: u32) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.device.button(0, button, state);
            self.send();
        }
    }

    fn send(&self) {
        self.device.frame();
        self.connection.roundtrip().expect(LOST);
    }
}

struct Deaf;

delegate_noop!(Deaf: ZwlrVirtualPointerManagerV1);
delegate_noop!(Deaf: ZwlrVirtualPointerV1);

impl Dispatch<WlRegistry, GlobalListContents> for Deaf {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}
