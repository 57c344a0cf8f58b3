//! Pictures on the clipboard, which Slint does not reach.

/// Its width, its height and its pixels as RGBA.
pub type Picture = (usize, usize, Vec<u8>);

/// The program that has it may be slow to answer, so `then` is called later, on the main thread.
pub fn picture(then: impl FnOnce(Option<Picture>) + Send + 'static) {
    std::thread::spawn(|| {
        let found = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image());
        let picture = found.ok().map(|it| (it.width, it.height, it.bytes.into_owned()));
        slint::invoke_from_event_loop(|| then(picture))
    });
}
