//! The mouse and keyboard, through XTest: programs cannot tell them from real ones.

use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConnectionExt as _, KEY_PRESS_EVENT,
    KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;

use super::{Desktop, Point, X_LOST, keys};

pub const LEFT: u8 = 1;
pub const MIDDLE: u8 = 2;
pub const RIGHT: u8 = 3;
pub const WHEEL_UP: u8 = 4;
pub const WHEEL_DOWN: u8 = 5;

/// The window manager drops clicks that come less than 2 ms apart.
const BUTTON_GAP: Duration = Duration::from_millis(3);

impl Desktop {
    pub fn move_to(&self, point: Point) {
        self.fake(MOTION_NOTIFY_EVENT, 0, point);
    }

    /// Moves it as a mouse does, which a barrier can stop.
    pub fn push(&self, by: Point) {
        self.fake(MOTION_NOTIFY_EVENT, 1, by);
    }

    pub fn pointer(&self) -> Point {
        let found = self.x.query_pointer(self.root).expect(X_LOST).reply().expect(X_LOST);
        (found.root_x.into(), found.root_y.into())
    }

    pub fn press(&self, button: u8) {
        self.button(&[BUTTON_PRESS_EVENT], button);
    }

    pub fn release(&self, button: u8) {
        self.button(&[BUTTON_RELEASE_EVENT], button);
    }

    pub fn click(&self, button: u8) {
        self.button(&[BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT], button);
    }

    pub fn click_at(&self, point: Point, button: u8) {
        self.move_to(point);
        self.click(button);
    }

    /// Taps a key or a chord, such as `F2`, `Return`, `alt+g` or `ctrl+plus`.
    #[track_caller]
    pub fn key(&self, chord: &str) {
        self.key_down(chord);
        self.key_up(chord);
    }

    #[track_caller]
    pub fn key_down(&self, chord: &str) {
        for code in self.keycodes(chord) {
            self.fake(KEY_PRESS_EVENT, code, (0, 0));
        }
    }

    #[track_caller]
    pub fn key_up(&self, chord: &str) {
        for code in self.keycodes(chord).into_iter().rev() {
            self.fake(KEY_RELEASE_EVENT, code, (0, 0));
        }
    }

    /// Switches the layout, and gives a function that taps chords by their places on the old one.
    pub fn switch_layout(&self, layout: &str, chords: &str) -> impl Fn(&str) {
        let places: Vec<_> =
            chords.split(' ').map(|it| (it.to_owned(), self.keycodes(it))).collect();
        // The server resets the layout of its test keyboard when that is first used.
        self.key("shift");
        assert!(self.command("setxkbmap").arg(layout).status().expect("setxkbmap").success());
        move |chord| {
            let (_, codes) = places.iter().find(|(it, _)| it == chord).expect("a listed chord");
            for &code in codes.iter() {
                self.fake(KEY_PRESS_EVENT, code, (0, 0));
            }
            for &code in codes.iter().rev() {
                self.fake(KEY_RELEASE_EVENT, code, (0, 0));
            }
        }
    }

    /// Types printable ASCII.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        for character in text.chars() {
            match character {
                '+' => self.key("plus"),
                _ => self.key(&character.to_string()),
            }
        }
    }

    /// The keys to hold for a chord, with Shift before any symbol that needs it.
    #[track_caller]
    fn keycodes(&self, chord: &str) -> Vec<u8> {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let request = self.x.get_keyboard_mapping(first, last - first + 1);
        let map = request.expect(X_LOST).reply().expect(X_LOST);
        let find = |keysym: u32, level: usize| {
            let mut keys = map.keysyms.chunks(map.keysyms_per_keycode.into());
            Some(first + keys.position(|key| key[level] == keysym)? as u8)
        };
        let mut codes = Vec::new();
        for name in chord.split('+') {
            let keysym = keys::keysym(name);
            match (find(keysym, 0), find(keys::SHIFT, 0), find(keysym, 1)) {
                (Some(code), ..) => codes.push(code),
                (_, Some(shift), Some(code)) => codes.extend([shift, code]),
                _ => panic!("{name:?} is not on the keyboard"),
            }
        }
        codes
    }

    fn button(&self, events: &[u8], button: u8) {
        thread::sleep(BUTTON_GAP.saturating_sub(self.last_button.get().elapsed()));
        for &event in events {
            self.fake(event, button, (0, 0));
        }
        self.last_button.set(Instant::now());
    }

    /// Returns once the server has taken the event.
    fn fake(&self, event: u8, detail: u8, (x, y): Point) {
        let (x, y) = (x as i16, y as i16);
        let request = self.x.xtest_fake_input(event, detail, 0, self.root, x, y, 0);
        request.expect(X_LOST).check().expect(X_LOST);
    }
}
