//! Pictures on the clipboard, which Slint does not reach.

pub struct ClipboardImage {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

/// The program that has it may be slow to answer, so `then` is called later, on the main thread.
pub fn read_image(then: impl FnOnce(Option<ClipboardImage>) + Send + 'static) {
    std::thread::spawn(|| {
        let found = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image());
        let image = found.ok().map(|it| ClipboardImage {
            width: it.width,
            height: it.height,
            rgba: it.bytes.into_owned(),
        });
        slint::invoke_from_event_loop(|| then(image))
    });
}
