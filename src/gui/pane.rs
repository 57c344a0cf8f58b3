//! What a window beside the main one is: a value that sees only what it shows.

use std::any::{Any, TypeId};
use std::rc::Rc;

use engine::analysis::Category;
use markup::{Do, ThisWindow};
use slint::{ComponentHandle, Global, Model, PlatformError};

use super::appearance::{Appearance, Themed};
use super::command::{Command, Keymap};
use super::desktop::backend::{self, Role};
use super::desktop::keyboard::Keystroke;
use super::language::Language;
use super::wording::Wording;
use crate::app::{
    Cue, Dailies, Digests, Drills, Editor, Library, Parts, Path, Table, Transfers, Viewer,
};

pub trait Pane: Sized + 'static {
    type View: Sheet;
    /// The part of the application that it sees.
    type Shows<'a>: FromParts<'a>;
    /// What it is opened with.
    type Given;
    const NEW: fn() -> Result<Self::View, PlatformError>;
    const KIND: PaneKind;
    /// The first size of a resizable window, in theme units.
    const SIZE: Option<(f32, f32)> = None;
    /// A window without a text field may use plain letters as shortcuts.
    const TAKES_TEXT: bool = true;

    fn open(view: Self::View, given: Self::Given, shows: Self::Shows<'_>, cx: &Context) -> Self;

    /// Called when the pane is asked for while it is open. With `None` it comes to the front, and
    /// otherwise it is replaced by a new one that is given the returned value.
    fn open_again(&mut self, _: Self::Given) -> Option<Self::Given> {
        None
    }

    fn render(&mut self, _: Self::Shows<'_>, _: &Context) {}

    /// Takes a cue. It returns true if it has told the player, so that no message box need do so.
    fn hear(&mut self, _: &Cue, _: &Context) -> bool {
        false
    }

    /// Tells whether it had a use for a key that no control took.
    fn key(&mut self, _: Keystroke, _: &Context) -> bool {
        false
    }

    fn close(&mut self) {}
}

#[derive(Clone, Copy, PartialEq)]
pub enum PaneKind {
    /// A window of its own, which opens beside the board.
    Window,
    /// A dialog that opens over its owner, and closes with it.
    Dialog,
    /// A dialog for which the main window holds back its input, as Slint has no modal windows.
    Modal,
    /// A dialog that must not go unseen.
    Question,
    /// A dialog that must not go unseen, and opens beside the board.
    Message,
}

/// What every window is told.
pub struct Context {
    pub wording: Wording,
    pub language: &'static Language,
    pub appearance: Appearance,
    pub keymap: Rc<Keymap>,
    /// Whether files that are dropped on the main window reach it.
    pub has_drops: bool,
}

impl Context {
    /// Lets a window's sentences name the keys as they are bound now.
    pub fn name_keys(&self, markup: Do) {
        let (keymap, wording) = (self.keymap.clone(), self.wording.clone());
        markup.on_find_keys(move |orders| {
            let most = if orders.row_count() == 1 { usize::MAX } else { 1 };
            let commands = orders.iter().filter_map(|order| Command::of(&order));
            let keys = commands.flat_map(|it| keymap.keys(it).take(most));
            let keys: Vec<_> = keys.map(|key| key.shown(&wording)).collect();
            if keys.is_empty() { "–".into() } else { keys.join(", ").into() }
        });
        markup.set_keymap(markup.get_keymap() + 1);
    }
}

/// A part of the application, or a few of them, that a pane can ask to read.
pub trait FromParts<'a> {
    fn of(parts: &'a Parts) -> Self;
}

macro_rules! from_parts {
    ($($part:ty: $of:expr;)*) => {$(
        impl<'a> FromParts<'a> for $part {
            fn of(parts: &'a Parts) -> Self {
                ($of as fn(&'a Parts) -> Self)(parts)
            }
        }
    )*};
}

from_parts! {
    (): |_| ();
    &'a Table: |parts| &parts.table;
    &'a Library: |parts| &parts.library;
    &'a Dailies: |parts| &parts.dailies;
    &'a Viewer: |parts| &parts.viewer;
    &'a Drills: |parts| &parts.drills;
    &'a Path: |parts| &parts.path;
    &'a Editor: |parts| &parts.editor;
    &'a Digests: |parts| &parts.digests;
    &'a Transfers: |parts| &parts.transfers;
    Category: |parts| Category::of(parts.table.game().record());
}

impl<'a, A: FromParts<'a>, B: FromParts<'a>> FromParts<'a> for (A, B) {
    fn of(parts: &'a Parts) -> Self {
        (A::of(parts), B::of(parts))
    }
}

/// A component that inherits the markup's `Sheet`.
pub trait Sheet: ComponentHandle + Themed + 'static {
    fn this(&self) -> ThisWindow<'_>;
}

impl<C: ComponentHandle + Themed + 'static> Sheet for C
where
    for<'a> ThisWindow<'a>: Global<'a, C>,
{
    fn this(&self) -> ThisWindow<'_> {
        self.global()
    }
}

/// A pane without its type, so that one list can hold all that are open.
pub trait AnyPane: Any {
    fn render(&mut self, parts: &Parts, cx: &Context);
    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool;
    fn key(&mut self, stroke: Keystroke, cx: &Context) -> bool;
    fn close(&mut self);
}

impl<P: Pane> AnyPane for P {
    fn render(&mut self, parts: &Parts, cx: &Context) {
        Pane::render(self, FromParts::of(parts), cx);
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        Pane::hear(self, cue, cx)
    }

    fn key(&mut self, stroke: Keystroke, cx: &Context) -> bool {
        Pane::key(self, stroke, cx)
    }

    fn close(&mut self) {
        Pane::close(self);
    }
}

/// A new pane and its window.
type Made = Option<(Box<dyn AnyPane>, Rc<dyn Themed>)>;
/// Its arguments are the open pane of that type, what a pane reads, and a way to wire its window.
type Make = dyn FnOnce(Option<&mut dyn Any>, &Parts, &Context, &dyn Fn(ThisWindow)) -> Made;

/// A pane that is yet to be made.
pub struct PaneToOpen {
    pub id: TypeId,
    /// Without an owner, the pane belongs to the main window.
    pub owner: Option<TypeId>,
    pub kind: PaneKind,
    pub size: Option<(f32, f32)>,
    pub takes_text: bool,
    /// It makes nothing if a pane of this type is open and will do.
    pub make: Box<Make>,
}

impl PaneToOpen {
    pub fn of<P: Pane>(given: P::Given, owner: Option<TypeId>) -> Self {
        let make: Box<Make> = Box::new(move |open, parts, cx, wire| {
            let given = match open.and_then(|open| open.downcast_mut::<P>()) {
                Some(open) => open.open_again(given)?,
                None => given,
            };
            let role = if P::KIND == PaneKind::Window { Role::Normal } else { Role::Dialog };
            let view = backend::create(role, P::NEW).ok()?;
            view.set_appearance(cx.appearance);
            wire(view.this());
            let pane = P::open(view.clone_strong(), given, FromParts::of(parts), cx);
            Some((Box::new(pane), Rc::new(view)))
        });
        let (kind, size, takes_text) = (P::KIND, P::SIZE, P::TAKES_TEXT);
        Self { id: TypeId::of::<P>(), owner, kind, size, takes_text, make }
    }
}
