//! Finding windows, and asking the window manager to act on them.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, CreateWindowAux,
    EventMask, GetPropertyReply, GetWindowAttributesReply, MapState, WindowClass,
};

use super::wait::patiently;
use super::{Desktop, Rect, X_LOST, wait_for, wait_until};

/// Marks a request as the user's own, which the window manager does not second-guess.
const FROM_USER: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window(u32);

// A window can vanish between any two requests, so queries about one may come back empty.
impl Desktop {
    /// The visible windows that the window manager looks after, oldest first.
    pub fn windows(&self) -> Vec<Window> {
        let all = self.numbers(Window(self.root), "_NET_CLIENT_LIST");
        all.into_iter().map(Window).filter(|&window| self.is_visible(window)).collect()
    }

    /// The visible override-redirect windows, such as menus, lowest first.
    pub fn popups(&self) -> Vec<Window> {
        let tree = self.x.query_tree(self.root).expect(X_LOST).reply().expect(X_LOST);
        let is_popup = |&window: &Window| {
            self.attributes(window)
                .is_some_and(|it| it.override_redirect && it.map_state == MapState::VIEWABLE)
                && !self.is_window_managers(window)
        };
        tree.children.into_iter().map(Window).filter(is_popup).collect()
    }

    pub fn find_window(&self, title_matches: impl Fn(&str) -> bool) -> Option<Window> {
        self.windows().into_iter().find(|&window| title_matches(&self.title(window)))
    }

    /// Waits for a window with exactly this title.
    #[track_caller]
    pub fn window(&self, title: &str) -> Window {
        self.window_where(&format!("a window titled {title:?}"), |it| it == title)
    }

    /// Waits for a window whose title matches.
    #[track_caller]
    pub fn window_where(&self, what: &str, title_matches: impl Fn(&str) -> bool) -> Window {
        let Some(window) = patiently(|| self.find_window(&title_matches)) else {
            let titles: Vec<_> = self.windows().iter().map(|&it| self.title(it)).collect();
            panic!("timed out waiting for {what}; the windows are {titles:?}");
        };
        window
    }

    /// The window that gets the keyboard.
    pub fn focused(&self) -> Option<Window> {
        let request = self.x.get_input_focus().expect(X_LOST);
        let focus = Window(request.reply().expect(X_LOST).focus);
        let top_level = [self.windows(), self.popups()].concat();
        // Some toolkits give the focus to a hidden child of the window.
        std::iter::successors(Some(focus), |&window| self.parent(window))
            .find(|window| top_level.contains(window))
    }

    pub fn title(&self, window: Window) -> String {
        ["_NET_WM_NAME", "WM_NAME"]
            .into_iter()
            .filter_map(|name| self.property(window, name))
            .map(|title| String::from_utf8_lossy(&title.value).into_owned())
            .find(|title| !title.is_empty())
            .unwrap_or_default()
    }

    /// The window that this one stays in front of.
    pub fn owner(&self, window: Window) -> Option<Window> {
        self.numbers(window, "WM_TRANSIENT_FOR").first().copied().map(Window)
    }

    pub fn is_visible(&self, window: Window) -> bool {
        self.attributes(window).is_some_and(|it| it.map_state == MapState::VIEWABLE)
    }

    /// Where the window is on the screen, without its frame.
    #[track_caller]
    pub fn rect(&self, window: Window) -> Rect {
        self.try_rect(window).expect("the window should be open")
    }

    /// It is absent if the window has closed.
    pub fn try_rect(&self, window: Window) -> Option<Rect> {
        // The window manager resizes a window before it moves the frame. In between, the new size
        // would be read with the old place.
        wait_for("the frame to fit its window", || {
            let Some((inside, frame)) = self.rect_and_frame(window) else { return Some(None) };
            frame.is_none_or(|frame| frame.contains(inside)).then_some(Some(inside))
        })
    }

    fn rect_and_frame(&self, window: Window) -> Option<(Rect, Option<Rect>)> {
        let parent = self.x.query_tree(window.0).expect(X_LOST).reply().ok()?.parent;
        let frame = (parent != self.root).then(|| self.place_of(parent)).flatten();
        Some((self.place_of(window.0)?, frame))
    }

    fn place_of(&self, id: u32) -> Option<Rect> {
        let size = self.x.get_geometry(id).expect(X_LOST);
        let corner = self.x.translate_coordinates(id, self.root, 0, 0).expect(X_LOST);
        let (size, corner) = (size.reply().ok()?, corner.reply().ok()?);
        Some(Rect::new(
            corner.dst_x.into(),
            corner.dst_y.into(),
            size.width.into(),
            size.height.into(),
        ))
    }

    /// Asks for a size. The program may settle on another, so this does not wait.
    pub fn resize(&self, window: Window, width: u32, height: u32) {
        const WIDTH_AND_HEIGHT: u32 = 0b1100 << 8;
        let flags = WIDTH_AND_HEIGHT | FROM_USER << 12;
        self.ask(window, "_NET_MOVERESIZE_WINDOW", [flags, 0, 0, width, height]);
    }

    pub fn move_window(&self, window: Window, x: u32, y: u32) {
        const X_AND_Y: u32 = 0b11 << 8;
        self.ask(window, "_NET_MOVERESIZE_WINDOW", [X_AND_Y | FROM_USER << 12, x, y, 0, 0]);
    }

    pub fn show_workspace(&self, number: u32) {
        self.ask(Window(self.root), "_NET_CURRENT_DESKTOP", [number, 0, 0, 0, 0]);
    }

    #[track_caller]
    pub fn minimise(&self, window: Window) {
        const ICONIC: u32 = 3;
        self.ask(window, "WM_CHANGE_STATE", [ICONIC, 0, 0, 0, 0]);
        wait_until("the window to be minimised", || !self.is_visible(window));
    }

    #[track_caller]
    pub fn maximise(&self, window: Window) {
        self.set_maximised(window, true);
    }

    /// Undoes minimising, or else maximising.
    #[track_caller]
    pub fn restore(&self, window: Window) {
        if self.is_visible(window) {
            self.set_maximised(window, false);
        }
        self.activate(window);
    }

    /// Raises the window and gives it the keyboard.
    #[track_caller]
    pub fn activate(&self, window: Window) {
        self.ask(window, "_NET_ACTIVE_WINDOW", [FROM_USER, 0, 0, 0, 0]);
        wait_until("the window to get the focus", || self.focused() == Some(window));
    }

    /// Does what the close button does. The program may refuse, so this does not wait.
    pub fn close(&self, window: Window) {
        self.ask(window, "_NET_CLOSE_WINDOW", [0, FROM_USER, 0, 0, 0]);
    }

    /// Waits until the window's program has taken all the input so far.
    #[track_caller]
    pub fn ping(&self, window: Window) {
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        self.x.change_window_attributes(self.root, &listen).expect(X_LOST);
        // The window manager's own pings have a small number here.
        let data = [self.atom("_NET_WM_PING"), u32::MAX, window.0, 0, 0];
        let ping = ClientMessageEvent::new(32, window.0, self.atom("WM_PROTOCOLS"), data);
        let sent = self.x.send_event(false, window.0, EventMask::NO_EVENT, ping);
        sent.expect(X_LOST).check().expect(X_LOST);
        wait_until("the program to answer", || {
            std::iter::from_fn(|| self.x.poll_for_event().expect(X_LOST))
                .any(|it| matches!(it, Event::ClientMessage(it) if it.data.as_data32() == data))
        });
    }

    /// openbox announces itself before it listens, so this waits for it to answer a request.
    pub(super) fn wait_for_window_manager(&self) {
        let probe = self.x.generate_id().expect(X_LOST);
        let (class, options) = (WindowClass::INPUT_OUTPUT, CreateWindowAux::new());
        self.x.create_window(0, probe, self.root, 0, 0, 1, 1, 0, class, 0, &options).expect(X_LOST);
        wait_until("openbox to start", || {
            self.ask(Window(probe), "_NET_REQUEST_FRAME_EXTENTS", [0; 5]);
            !self.numbers(Window(probe), "_NET_FRAME_EXTENTS").is_empty()
        });
    }

    /// The server gives each client its own range of ids.
    fn is_window_managers(&self, window: Window) -> bool {
        let client = |id: u32| id & !self.x.setup().resource_id_mask;
        let known = self.numbers(Window(self.root), "_NET_SUPPORTING_WM_CHECK");
        known.iter().any(|&id| client(id) == client(window.0))
    }

    #[track_caller]
    fn set_maximised(&self, window: Window, on: bool) {
        let wide = self.atom("_NET_WM_STATE_MAXIMIZED_HORZ");
        let tall = self.atom("_NET_WM_STATE_MAXIMIZED_VERT");
        self.ask(window, "_NET_WM_STATE", [on.into(), wide, tall, FROM_USER, 0]);
        wait_until("the window to be maximised or restored", || {
            self.numbers(window, "_NET_WM_STATE").contains(&wide) == on
        });
    }

    fn ask(&self, window: Window, request: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, window.0, self.atom(request), data);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let sent = self.x.send_event(false, self.root, mask, message);
        sent.expect(X_LOST).check().expect(X_LOST);
    }

    fn parent(&self, window: Window) -> Option<Window> {
        let tree = self.x.query_tree(window.0).expect(X_LOST).reply().ok()?;
        Some(Window(tree.parent))
    }

    fn attributes(&self, window: Window) -> Option<GetWindowAttributesReply> {
        self.x.get_window_attributes(window.0).expect(X_LOST).reply().ok()
    }

    pub fn numbers(&self, window: Window, name: &str) -> Vec<u32> {
        self.property(window, name)
            .and_then(|property| Some(property.value32()?.collect()))
            .unwrap_or_default()
    }

    fn property(&self, window: Window, name: &str) -> Option<GetPropertyReply> {
        let request = self.x.get_property(false, window.0, self.atom(name), AtomEnum::ANY, 0, 1024);
        request.expect(X_LOST).reply().ok()
    }

    fn atom(&self, name: &str) -> u32 {
        let request = self.x.intern_atom(false, name.as_bytes());
        request.expect(X_LOST).reply().expect(X_LOST).atom
    }
}
