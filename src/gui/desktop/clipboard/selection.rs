//! The types that the clipboard of X11 or Wayland offers, and the bytes of one of them.

use std::collections::HashSet;
use std::io::Read;
use std::time::{Duration, Instant};

use engine::formats::position::MAX_BYTES;
use wl_clipboard_rs::paste::{self, ClipboardType, MimeType, Seat};
use x11_clipboard::{Atom, Clipboard, Context};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use crate::app::PositionSource;

const PATIENCE: Duration = Duration::from_secs(10);

/// The clipboard, with the types that it offers.
pub enum Selection {
    Wayland(HashSet<String>),
    X11(Box<Clipboard>, Vec<Atom>),
}

impl Selection {
    pub fn now() -> Option<Self> {
        if let Ok(offered) = paste::get_mime_types(ClipboardType::Regular, Seat::Unspecified) {
            return Some(Self::Wayland(offered));
        }
        let clipboard = Clipboard::new().ok()?;
        let offered = targets(&clipboard.getter)?;
        Some(Self::X11(Box::new(clipboard), offered))
    }

    pub fn offers(&self, kind: &str) -> bool {
        match self {
            Self::Wayland(offered) => offered.contains(kind),
            Self::X11(clipboard, offered) => {
                clipboard.getter.get_atom(kind).is_ok_and(|kind| offered.contains(&kind))
            }
        }
    }

    pub fn bytes(&self, kind: &str) -> Option<PositionSource> {
        let mut bytes = Vec::new();
        if let Self::X11(clipboard, _) = self {
            let (atoms, kind) = (&clipboard.getter.atoms, clipboard.getter.get_atom(kind).ok()?);
            bytes = clipboard.load(atoms.clipboard, kind, atoms.property, PATIENCE).ok()?;
        } else {
            let kind = MimeType::Specific(kind);
            let (pipe, _) =
                paste::get_contents(ClipboardType::Regular, Seat::Unspecified, kind).ok()?;
            pipe.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
        }
        Some(PositionSource::Bytes(bytes))
    }
}

/// `Clipboard::load` cannot ask for these, as their type is not the one that is asked for.
fn targets(Context { connection, window, atoms, .. }: &Context) -> Option<Vec<Atom>> {
    let (selection, property) = (atoms.clipboard, atoms.property);
    let asked = connection.convert_selection(*window, selection, atoms.targets, property, 0_u32);
    asked.ok()?.check().ok()?;
    let deadline = Instant::now() + PATIENCE;
    while !matches!(connection.poll_for_event().ok()?, Some(Event::SelectionNotify(_))) {
        if Instant::now() > deadline {
            return None;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    let listed = connection.get_property(true, *window, property, AtomEnum::ATOM, 0, 1024);
    Some(listed.ok()?.reply().ok()?.value32()?.collect())
}
