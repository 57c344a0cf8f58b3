//! Pictures and files on the clipboard, which Slint does not reach.

use arboard::Clipboard;

use crate::app::PositionSource;

/// The program that has it may be slow to answer, so `then` is called later, on the main thread.
pub fn read_picture_or_file(then: impl FnOnce(Option<PositionSource>) + Send + 'static) {
    std::thread::spawn(|| {
        let found = read();
        slint::invoke_from_event_loop(|| then(found))
    });
}

fn copied_file() -> Option<PositionSource> {
    let files = Clipboard::new().ok()?.get().file_list().ok()?;
    files.into_iter().find(|file| file.is_file()).map(PositionSource::File)
}

fn pixels() -> Option<PositionSource> {
    let image = Clipboard::new().ok()?.get_image().ok()?;
    let (width, height, rgba) = (image.width, image.height, image.bytes.into_owned());
    Some(PositionSource::Pixels { width, height, rgba })
}

/// Windows and macOS turn any copied picture into one format. A copied file comes first, since
/// the picture beside it may be only its icon.
#[cfg(any(not(unix), target_vendor = "apple"))]
fn read() -> Option<PositionSource> {
    copied_file().or_else(pixels)
}

/// X11 and Wayland pass on whatever was copied, and `arboard` asks them only for PNG. Nothing is
/// asked for that is not offered, since some owners would send what they have instead.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn read() -> Option<PositionSource> {
    let selection = selection::Selection::now()?;
    let mut others =
        ["image/webp", "image/bmp", "image/x-bmp", "image/jpeg", "image/gif"].into_iter();
    (selection.offers("text/uri-list").then(copied_file).flatten())
        .or_else(|| selection.offers("image/png").then(pixels).flatten())
        .or_else(|| selection.bytes(others.find(|kind| selection.offers(kind))?))
}

#[cfg(all(unix, not(target_vendor = "apple")))]
mod selection {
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
                let (atoms, kind) =
                    (&clipboard.getter.atoms, clipboard.getter.get_atom(kind).ok()?);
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
        let asked =
            connection.convert_selection(*window, selection, atoms.targets, property, 0_u32);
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
}
