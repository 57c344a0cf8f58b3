//! A private Wayland desktop (Sway without a screen) on which real programs get real input.
//!
//! Places and sizes are in the pixels of a program's own picture: logical ones times `density`.

mod pointer;

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{
    Picture, Point, Process, Rect, command_at_home, patiently, wait_for, wait_until,
};
use pointer::Pointer;

pub const LEFT: u32 = 0x110;
pub const RIGHT: u32 = 0x111;
const NOBODY: u32 = 65534;

pub struct Sway {
    pointer: Option<Pointer>,
    /// Without one that stays, programs would miss the first keys of each that comes and goes.
    keyboard: Option<Process>,
    pub compositor: Process,
    home: TempDir,
    /// What a program draws per logical pixel. An older Sway has it round the scale up.
    pub density: f64,
    logical: (u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The window's place on the screen, without its frame.
    pub rect: Rect,
    pub is_focused: bool,
    /// Its place among the floating windows, from the back.
    pub layer: Option<usize>,
}

impl Sway {
    /// `settings` are lines of Sway's configuration, such as [`Self::FLOATING`].
    pub fn start((width, height): (u32, u32), scale: f64, settings: &str) -> Self {
        let home = TempDir::with_prefix("surefoot-sway-").expect("a scratch folder");
        let (run, config) = (home.path().join("run"), home.path().join("sway.conf"));
        fs::create_dir(&run).unwrap();
        fs::write(home.path().join(".asoundrc"), "pcm.!default { type hw card Unplugged }")
            .unwrap();
        let lines = format!(
            "output * mode {width}x{height} scale {scale}\nxwayland disable\nswaybg_command -\n\
             focus_follows_mouse no\nseat * hide_cursor 0\n{settings}"
        );
        fs::write(&config, lines).unwrap();

        let mut command = command_at_home(home.path(), "setpriv");
        // Sway refuses to run as root.
        if run.metadata().unwrap().uid() == 0 {
            fs::set_permissions(home.path(), Permissions::from_mode(0o755)).unwrap();
            chown(&run, Some(NOBODY), Some(NOBODY)).unwrap();
            command.args([format!("--reuid={NOBODY}"), format!("--regid={NOBODY}")]);
            command.arg("--clear-groups");
        }
        command.args(["sway", "--config"]).arg(config);
        command.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        let compositor = Process::spawn(command);

        let mut sway =
            Self { pointer: None, keyboard: None, compositor, home, density: 1.0, logical: (0, 0) };
        // The socket is there a moment before Sway listens on it.
        wait_until("Sway to listen", || UnixStream::connect(sway.socket("sway-ipc.")).is_ok());
        let area = sway.ask("get_outputs")[0]["rect"].clone();
        sway.logical =
            (area["width"].as_u64().unwrap() as _, area["height"].as_u64().unwrap() as _);
        let pointer = Pointer::plug_in(&sway.socket("wayland-"));
        sway.density = if pointer.has_fractional_scale { scale } else { scale.ceil() };
        sway.pointer = Some(pointer);
        let mut keyboard = sway.command("wtype");
        keyboard.args(["-k", "Shift_L", "-s", "1000000"]);
        sway.keyboard = Some(Process::spawn(keyboard));
        wait_until("a pointer and a keyboard", || sway.ask("get_seats")[0]["capabilities"] == 3);
        sway
    }

    pub const FLOATING: &str = "for_window [app_id=surefoot] floating enable\n";

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = command_at_home(self.home(), program);
        command.env("WAYLAND_DISPLAY", self.socket("wayland-"));
        command.env("SWAYSOCK", self.socket("sway-ipc."));
        command
    }

    fn socket(&self, prefix: &str) -> PathBuf {
        wait_for("Sway to start", || {
            let mut paths =
                fs::read_dir(self.home().join("run")).ok()?.flatten().map(|it| it.path());
            paths.find(|path| {
                path.file_name().unwrap().to_string_lossy().starts_with(prefix)
                    && path.extension() != Some("lock".as_ref())
            })
        })
    }

    #[track_caller]
    fn output(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(arguments).stdout(Stdio::piped()).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        assert!(output.status.success(), "{program} {arguments:?}: {output:?}");
        output.stdout
    }

    fn ask(&self, question: &str) -> Value {
        serde_json::from_slice(&self.output("swaymsg", &["-t", question])).unwrap()
    }

    /// Runs one of Sway's commands.
    #[track_caller]
    pub fn order(&self, command: &str) {
        self.output("swaymsg", &[command]);
    }

    /// The window whose title starts so.
    pub fn find(&self, title: &str) -> Option<Window> {
        let tree = self.ask("get_tree");
        let mut nodes = vec![(&tree, None)];
        while let Some((node, layer)) = nodes.pop() {
            // Until a new window has answered Sway, it has no border and its place is misreported.
            let is_placed = node["pid"].is_number() && node["border"] != "none";
            if is_placed && node["name"].as_str()?.starts_with(title) {
                let pixels =
                    |part: &str, name: &str| node[part][name].as_f64().unwrap() * self.density;
                let at = |name| (pixels("rect", name) + pixels("window_rect", name)).round() as i32;
                let side = |name| pixels("window_rect", name).round() as u32;
                let rect = Rect::new(at("x"), at("y"), side("width"), side("height"));
                return Some(Window { rect, is_focused: node["focused"] == true, layer });
            }
            let children = |name: &str| node[name].as_array().into_iter().flatten();
            nodes.extend(children("nodes").map(|child| (child, layer)));
            nodes.extend(children("floating_nodes").zip((0..).map(Some)));
        }
        None
    }

    #[track_caller]
    pub fn window_where(&self, title: &str, what: &str, is: impl Fn(Window) -> bool) -> Window {
        let found = patiently(|| self.find(title).filter(|&window| is(window)));
        found.unwrap_or_else(|| {
            panic!("timed out waiting for {title} {what}: {:?}", self.find(title))
        })
    }

    /// Waits for a window and for the keyboard to reach it.
    #[track_caller]
    pub fn focused(&self, title: &str) -> Window {
        self.window_where(title, "to have the focus", |window| window.is_focused)
    }

    /// Taps a key or a chord by its XKB names, such as `F5` or `ctrl+plus`.
    pub fn key(&self, chord: &str) {
        match chord.split_once('+') {
            Some((held, key)) => self.output("wtype", &["-M", held, "-k", key, "-m", held]),
            None => self.output("wtype", &["-k", chord]),
        };
    }

    /// Clicks the middle of a pixel, and takes the pointer out of the picture.
    pub fn click_at(&self, (x, y): Point, button: u32) {
        let share = |at: i32, side: u32| (f64::from(at) + 0.5) / self.density / f64::from(side);
        let pointer = self.pointer.as_ref().unwrap();
        pointer.move_to(share(x, self.logical.0), share(y, self.logical.1));
        pointer.click(button);
        pointer.move_to(0.0, 0.0);
    }

    pub fn screenshot(&self, area: Rect) -> Picture {
        let file = self.output("grim", &["-t", "ppm", "-s", &self.density.to_string(), "-"]);
        let mut parts = file.splitn(5, u8::is_ascii_whitespace).skip(1);
        let mut number = || str::from_utf8(parts.next().unwrap()).unwrap().parse().unwrap();
        let (width, height, _depth): (u32, u32, u32) = (number(), number(), number());
        let (colours, _) = parts.next().unwrap().as_chunks();
        let rows = colours.chunks(width as usize).take(height as usize).skip(area.y as usize);
        let inside = rows
            .take(area.height as usize)
            .flat_map(|row| &row[area.x as usize..area.right() as usize]);
        let pixels = inside.map(|&[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        Picture::new(area.width, area.height, pixels.collect())
    }
}
