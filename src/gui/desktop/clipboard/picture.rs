//! Pictures and files on the clipboard.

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
    let selection = super::selection::Selection::now()?;
    let mut others =
        ["image/webp", "image/bmp", "image/x-bmp", "image/jpeg", "image/gif"].into_iter();
    (selection.offers("text/uri-list").then(copied_file).flatten())
        .or_else(|| selection.offers("image/png").then(pixels).flatten())
        .or_else(|| selection.bytes(others.find(|kind| selection.offers(kind))?))
}
