//! A private X11 desktop (Xvfb and openbox) on which real programs get real input.
//!
//! Anything that goes wrong panics, with a message that says what was expected.

// Each test or benchmark that includes this module uses only part of it.
#![allow(dead_code, unused_imports)]

mod input;
mod keys;
mod picture;
mod process;
mod sound;
mod wait;
mod windows;

use std::cell::Cell;
use std::ffi::OsStr;
use std::fs::{self, DirBuilder};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::rust_connection::RustConnection;

pub use input::{LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP};
pub use picture::{Picture, Point, Rect};
pub use process::Process;
pub use sound::Recording;
pub use wait::{patiently, poll, wait_for, wait_until};
pub use windows::Window;

const X_LOST: &str = "the X server should answer";

const CLICK_TO_FOCUS: &str = r#"
    <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
    <mousebind button="Middle" action="Press"><action name="Focus"/></mousebind>
    <mousebind button="Right" action="Press"><action name="Focus"/></mousebind>"#;

pub struct Desktop {
    // The fields are dropped in this order: the server ends by itself once its clients have gone.
    window_manager: Option<Process>,
    x: RustConnection,
    server: Server,
    home: TempDir,
    display: String,
    root: u32,
    screen: Rect,
    last_button: Cell<Instant>,
}

impl Desktop {
    /// A desktop on which every click arrives, but does not move the focus: see `activate`.
    pub fn start(width: u32, height: u32) -> Self {
        Self::with_openbox(width, height, "")
    }

    /// Like most real desktops, this one intercepts each click and passes it on.
    /// Under load it loses a few from a fast series.
    pub fn start_with_click_to_focus(width: u32, height: u32) -> Self {
        Self::with_openbox(width, height, CLICK_TO_FOCUS)
    }

    fn with_openbox(width: u32, height: u32, client_bindings: &str) -> Self {
        let home = TempDir::with_prefix("surefoot-desktop-").expect("a scratch folder");
        let runtime = home.path().join("run");
        DirBuilder::new().mode(0o700).create(runtime).expect("a runtime folder");

        let (server, display) = Server::start(width, height);
        let (x, screen) = RustConnection::connect(Some(&display)).expect(X_LOST);
        let mut desktop = Self {
            window_manager: None,
            root: x.setup().roots[screen].root,
            x,
            server,
            home,
            display,
            screen: Rect::new(0, 0, width, height),
            last_button: Cell::new(Instant::now()),
        };
        desktop.unplug_sound();
        let config_file = desktop.home().join("openbox.xml");
        let config =
            include_str!("openbox.xml").replace("<!-- client bindings -->", client_bindings);
        fs::write(&config_file, config).expect("a writable scratch folder");
        let mut openbox = desktop.command("openbox");
        openbox.arg("--config-file").arg(config_file);
        desktop.window_manager = Some(desktop.spawn(openbox));
        desktop.wait_for_window_manager();
        // The pointer starts in the middle, where it would hover over new windows.
        desktop.move_to((0, 0));
        desktop
    }

    pub fn screen(&self) -> Rect {
        self.screen
    }

    /// The scratch folder that programs see as `HOME`.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Nothing listens there unless it is started. Left unset, a bus would be searched for, or a new
    /// one started and left behind.
    pub fn bus_address(&self) -> String {
        bus_address(self.home())
    }

    /// A command that runs on this desktop and sees nothing of the user's session.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = command_at_home(self.home(), program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Ends the X server under its clients.
    pub fn lose_server(&mut self) {
        self.server.0.signal("TERM");
        self.server.0.wait_for_exit();
    }

    pub fn spawn(&self, command: Command) -> Process {
        Process::spawn(command)
    }
}

/// A command with no display, which sees nothing of the user's session.
pub fn command_at_home(home: &Path, program: impl AsRef<OsStr>) -> Command {
    let inherited = ["PATH", "LD_LIBRARY_PATH", "RUST_BACKTRACE"]
        .into_iter()
        .filter_map(|name| Some((name, std::env::var_os(name)?)));
    let mut command = Command::new(program);
    command
        .env_clear()
        .envs(inherited)
        .env("LANG", "C.UTF-8")
        .env("HOME", home)
        .env("XDG_CACHE_HOME", home.join(".cache"))
        .env("XDG_CONFIG_HOME", home.join(".config"))
        .env("XDG_DATA_HOME", home.join(".local/share"))
        .env("XDG_STATE_HOME", home.join(".local/state"))
        .env("XDG_RUNTIME_DIR", home.join("run"))
        .env("DBUS_SESSION_BUS_ADDRESS", bus_address(home))
        .env("NO_AT_BRIDGE", "1")
        .current_dir(home)
        .stdin(Stdio::null())
        .stdout(Stdio::null());
    command
}

fn bus_address(home: &Path) -> String {
    format!("unix:path={}", home.join("run/bus").display())
}

struct Server(Process);

impl Server {
    /// Starts Xvfb on a free display, and returns that display's name too.
    fn start(width: u32, height: u32) -> (Self, String) {
        let (reader, writer) = std::io::pipe().expect("a pipe");
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-terminate"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .args(["-dpi", "96"])
            .stdout(writer);
        let process = Process::spawn(command);
        let number = BufReader::new(reader).lines().next().and_then(Result::ok);
        let number = number.expect("Xvfb should start and name its display");
        (Self(process), format!(":{number}"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Killed outright, it would leave its socket behind.
        poll(Duration::from_secs(2), || self.0.exit_status());
    }
}
