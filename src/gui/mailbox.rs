//! How a callback gets anything done: it posts a request, which the shell takes in its turn.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use markup::Offer;
use slint::SharedString;

use super::command::Command;
use super::desktop::keyboard::Keystroke;
use super::pane::{Context, FromParts, Pane, PaneToOpen};
use crate::app::{self, Input, Parts, ToTable, Win};

/// A closure for one pane, which it is given as `Any`.
type PaneAction = dyn FnOnce(&mut dyn Any, &Parts, &Context);

/// A pane goes by the `TypeId` of its Rust type, so only one of each type can be open.
pub enum Request {
    App(app::Command),
    /// What a key or a menu entry stands for, which `perform` turns into other requests.
    Command(Command),
    Main(ToMain),
    Open(PaneToOpen),
    Change(TypeId, Box<PaneAction>),
    Close(TypeId),
    /// A pane needs this size in theme units, or as much of it as the screen has.
    Enlarge(TypeId, (f32, f32)),
    /// A button was pressed in a pane, which may have covered its dialogs.
    Pressed(TypeId),
    /// No control of a pane took this key.
    Key(TypeId, Keystroke),
    /// Tells of a win, unless another game has begun.
    Celebrate(Win),
    /// Checks whether the board can be seen, and where its window is.
    CheckVisibility,
    KeepModalInFront,
    /// The picture that answers a click has been drawn, so the click's jobs may start.
    ReleaseJobs,
    Quit,
    /// Quits without the games that could not be saved.
    QuitUnsaved,
    /// Asks for nothing but the rendering that follows every request.
    Render,
}

pub enum ToMain {
    Menu(ToMenu),
    Toast(SharedString),
    Zoom(ZoomStep),
    ScrollTo {
        column: i32,
        row: i32,
    },
    FollowCursor,
    Fit,
    /// Looks again for the monitor that the window is on.
    AwaitMonitor {
        waited: Duration,
    },
    FullScreen,
    Strip(ToStrip),
    /// Puts the strip away, or else leaves full screen.
    Dismiss,
    Raise,
}

pub enum ToStrip {
    Accept(Offer),
    /// The heights that its note and its toast need, in logical pixels.
    Measured {
        note: f32,
        toast: f32,
    },
    NameEdited,
    NameConfirmed,
}

pub enum ZoomStep {
    Larger,
    Smaller,
    Normal,
}

/// A menu that drops from the bar has the depth 0, and each submenu is one deeper.
pub enum ToMenu {
    TitlePressed(usize),
    TitleHovered(usize),
    RowHovered { depth: usize, row: usize },
    RowRestedOn { depth: usize, row: usize },
    RowChosen { depth: usize, row: usize },
    Dismiss,
}

thread_local! {
    static WAITING: RefCell<VecDeque<Request>> = const { RefCell::new(VecDeque::new()) };
    static RECEIVER: Cell<fn()> = const { Cell::new(|| ()) };
}

/// Has `receiver` called whenever there is something to take.
pub fn deliver_to(receiver: fn()) {
    RECEIVER.set(receiver);
}

pub fn take() -> Option<Request> {
    WAITING.with_borrow_mut(VecDeque::pop_front)
}

pub fn is_empty() -> bool {
    WAITING.with_borrow(VecDeque::is_empty)
}

pub fn post(request: Request) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(request));
    RECEIVER.get()();
}

pub fn send(command: impl Into<app::Command>) {
    post(Request::App(command.into()));
}

pub fn input(input: Input) {
    send(ToTable::Input(input));
}

/// Sends an input from the keyboard, and then brings the cursor into view.
pub fn at_cursor(key: Input) {
    input(key);
    to_main(ToMain::FollowCursor);
}

pub fn to_main(message: ToMain) {
    post(Request::Main(message));
}

pub fn open<P: Pane>(given: P::Given) {
    post(Request::Open(PaneToOpen::of::<P>(given, None)));
}

pub fn open_over<Owner: Pane, P: Pane>(given: P::Given) {
    post(Request::Open(PaneToOpen::of::<P>(given, Some(TypeId::of::<Owner>()))));
}

pub fn close<P: Pane>() {
    post(Request::Close(TypeId::of::<P>()));
}

/// Lets a pane act, if it is still open.
pub fn change<P: Pane>(change: impl FnOnce(&mut P, P::Shows<'_>, &Context) + 'static) {
    let change: Box<PaneAction> = Box::new(|pane, parts, cx| {
        if let Some(pane) = pane.downcast_mut() {
            change(pane, FromParts::of(parts), cx);
        }
    });
    post(Request::Change(TypeId::of::<P>(), change));
}
