//! How a callback gets anything done: it posts a request, which the shell takes in its turn.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use markup::Offer;
use slint::SharedString;

use super::command::Command;
use super::desktop::keyboard::Stroke;
use super::pane::{Context, Opening, Pane, Shown};
use crate::app::{self, Input, Parts, ToTable, Win};

type Change = dyn FnOnce(&mut dyn Any, &Parts, &Context);

pub enum Request {
    App(app::Command),
    Command(Command),
    Main(ToMain),
    Open(Opening),
    Change(TypeId, Box<Change>),
    Close(TypeId),
    /// A press in a window, which may have covered its dialogs.
    Pressed(TypeId),
    /// A key that no control of a window took.
    Key(TypeId, Stroke),
    /// Tells of a win, unless another game has begun.
    Celebrate(Win),
    /// Whether the board can be seen, and where its window is.
    CheckSight,
    Quit,
    /// Quits without the games that could not be saved.
    QuitUnsaved,
    Render,
}

pub enum ToMain {
    Menu(ToMenu),
    Toast(SharedString),
    /// A step larger or smaller, or else the normal size.
    Zoom(Option<bool>),
    ScrollTo(i32, i32),
    FollowCursor,
    Fit,
    /// With how long it has been since the last look.
    AwaitMonitor(Duration),
    FullScreen,
    Copy(SharedString),
    Accept(Offer),
    /// Puts the strip away.
    Dismiss,
    Raise,
}

/// A row is given by its menu's depth and its place in it.
pub enum ToMenu {
    TitlePressed(usize),
    TitleHovered(usize),
    RowHovered(usize, usize),
    RowRestedOn(usize, usize),
    RowChosen(usize, usize),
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

/// An input from the keyboard, whose cursor must then be in view.
pub fn at_cursor(key: Input) {
    input(key);
    to_main(ToMain::FollowCursor);
}

pub fn to_main(message: ToMain) {
    post(Request::Main(message));
}

pub fn open<P: Pane>(given: P::Given) {
    post(Request::Open(Opening::of::<P>(given, None)));
}

pub fn open_over<Owner: Pane, P: Pane>(given: P::Given) {
    post(Request::Open(Opening::of::<P>(given, Some(TypeId::of::<Owner>()))));
}

pub fn close<P: Pane>() {
    post(Request::Close(TypeId::of::<P>()));
}

/// Lets a pane act, if it is still open.
pub fn change<P: Pane>(change: impl FnOnce(&mut P, P::Shows<'_>, &Context) + 'static) {
    let change: Box<Change> = Box::new(|pane, parts, cx| {
        if let Some(pane) = pane.downcast_mut() {
            change(pane, Shown::of(parts), cx);
        }
    });
    post(Request::Change(TypeId::of::<P>(), change));
}
