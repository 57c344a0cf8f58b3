//! Starting Slint on winit, and making its windows.

use std::cell::{Cell, LazyCell};
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::ensure;
use i_slint_backend_winit::Backend;
use i_slint_core::{InternalToken, SlintContextWeak};
use slint::platform::{Clipboard, EventLoopProxy, Platform, WindowAdapter};
use slint::winit_030::winit::window::WindowAttributes;
use slint::{ComponentHandle, EventLoopError, PlatformError};

use super::clipboard;
use super::events::Events;

/// On Linux, Slint makes no window until the desktop's portal has told its colours, or for this long.
const WAIT_FOR_COLOURS: Duration = Duration::from_millis(500);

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
    /// Slint's clock is this far ahead of the real one.
    static SKIPPED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// The backend's way into its event loop, once there is a backend.
static PROXY: OnceLock<Box<dyn EventLoopProxy>> = OnceLock::new();

pub fn select() -> anyhow::Result<()> {
    let backend = LazyCell::new(start_building());
    slint::platform::set_platform(Box::new(OurPlatform { backend, started: Instant::now() }))?;
    ensure!(
        PROXY.get().is_some(),
        "cannot open a window: there is no display to connect to (see DISPLAY or WAYLAND_DISPLAY)"
    );
    Ok(slint::set_xdg_app_id("surefoot")?)
}

/// Gives `None` if there is no display.
fn build() -> Option<Backend> {
    let hook =
        |attributes: WindowAttributes| for_role(attributes.with_transparent(false), CREATING.get());
    let builder = Backend::builder()
        .with_custom_application_handler(Box::new(Events::default()))
        .with_window_attributes_hook(hook);
    #[cfg(target_os = "macos")]
    let builder = builder.with_default_menu_bar(false);
    builder.build().ok()
}

/// Gives the backend, once it is built.
type Building = Box<dyn FnOnce() -> Option<Backend>>;

/// Connects to the display on another thread, while Slint reads the fonts on this one. Each takes
/// over a quarter of a launch.
#[cfg(target_os = "linux")]
fn start_building() -> Building {
    struct Built(Option<Backend>);
    // SAFETY: a new backend holds every clone of its own `Rc`s and nothing that belongs to a thread,
    // and the thread that built it has ended before it is used. X11 and Wayland take any thread.
    unsafe impl Send for Built {}

    // winit makes this same call, which then changes nothing that fontconfig is using.
    // SAFETY: there is no other thread yet.
    unsafe { libc::setlocale(libc::LC_CTYPE, c"".as_ptr()) };
    let thread = std::thread::spawn(|| Built(build()));
    Box::new(|| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).0)
}

/// Here an event loop belongs to the thread that makes it.
#[cfg(not(target_os = "linux"))]
fn start_building() -> Building {
    Box::new(build)
}

/// Has the first window made without waiting for the desktop's colours, which still arrive later.
/// Slint has no option for that, so its clock is put forward once it has begun to wait.
pub fn skip_wait_for_colours() -> Result<(), EventLoopError> {
    slint::spawn_local(async { SKIPPED.set(WAIT_FOR_COLOURS) }).map(drop)
}

/// Slint's backend with our clock, and with text fields that copy and paste as the rest of the
/// program does.
struct OurPlatform {
    backend: LazyCell<Option<Backend>, Building>,
    started: Instant,
}

impl OurPlatform {
    fn backend(&self) -> &Backend {
        self.backend.as_ref().expect("nothing is shown once `select` has failed")
    }
}

/// Slint asks for a proxy before it reads the fonts, and so before there is a backend.
struct EarlyProxy;

impl EventLoopProxy for EarlyProxy {
    fn quit_event_loop(&self) -> Result<(), EventLoopError> {
        PROXY.get().ok_or(EventLoopError::NoEventLoopProvider)?.quit_event_loop()
    }

    fn invoke_from_event_loop(
        &self,
        event: Box<dyn FnOnce() + Send>,
    ) -> Result<(), EventLoopError> {
        PROXY.get().ok_or(EventLoopError::NoEventLoopProvider)?.invoke_from_event_loop(event)
    }
}

impl Platform for OurPlatform {
    fn duration_since_start(&self) -> Duration {
        self.started.elapsed() + SKIPPED.get()
    }

    fn set_clipboard_text(&self, text: &str, kind: Clipboard) {
        match kind {
            Clipboard::DefaultClipboard => _ = clipboard::write_text(text),
            _ => self.backend().set_clipboard_text(text, kind),
        }
    }

    fn clipboard_text(&self, kind: Clipboard) -> Option<String> {
        match kind {
            Clipboard::DefaultClipboard => clipboard::read_text(),
            _ => self.backend().clipboard_text(kind),
        }
    }

    fn bind_context(&self, context: SlintContextWeak, token: InternalToken) {
        let Some(backend) = self.backend.as_ref() else { return };
        if let Some(proxy) = backend.new_event_loop_proxy() {
            PROXY.get_or_init(|| proxy);
        }
        backend.bind_context(context, token);
    }

    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        self.backend().create_window_adapter()
    }

    fn run_event_loop(&self) -> Result<(), PlatformError> {
        self.backend().run_event_loop()
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        Some(Box::new(EarlyProxy))
    }

    fn cursor_flash_cycle(&self) -> Duration {
        self.backend().cursor_flash_cycle()
    }

    fn open_url(&self, url: &str) -> Result<(), PlatformError> {
        self.backend().open_url(url)
    }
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
