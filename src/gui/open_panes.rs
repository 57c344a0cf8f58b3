//! The windows that are open beside the main one: where each goes, and which is in front.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::rc::Rc;

use markup::Action;
use slint::winit_030::winit::event::{ElementState, WindowEvent};
use slint::{CloseRequestResponse, LogicalSize, PhysicalSize};

use super::appearance::{Appearance, OnScreen, Themed};
use super::command::{Command, Shortcut};
use super::desktop::keyboard::Keystroke;
use super::desktop::{self, Desktop, Rect, Screen, keyboard};
use super::mailbox::{Request, ToMain, post};
use super::pane::{AnyPane, Context, Pane, PaneKind, PaneToOpen};
use crate::app::{Cue, Parts};

struct OpenPane {
    id: TypeId,
    owner: Option<TypeId>,
    kind: PaneKind,
    pane: Box<dyn AnyPane>,
    window: OnScreen,
}

pub struct OpenPanes {
    all: Vec<OpenPane>,
    main: Rc<dyn Themed>,
    desktop: Rc<dyn Desktop>,
}

/// Lifts a dialog that has unfolded past the foot of the screen.
fn keep_on_screen(window: &slint::Window, screen: Screen) {
    let inside = desktop::inside(window);
    if screen.has_places && screen.room_below(inside) < 0 {
        window.set_position(screen.position(inside, Some(desktop::decoration(window))));
    }
}

impl OpenPanes {
    pub fn new(main: Rc<dyn Themed>, desktop: Rc<dyn Desktop>) -> Self {
        Self { all: Vec::new(), main, desktop }
    }

    fn find(&self, id: TypeId) -> Option<&OpenPane> {
        self.all.iter().find(|open| open.id == id)
    }

    pub fn is_open<P: Pane>(&self) -> bool {
        self.find(TypeId::of::<P>()).is_some()
    }

    pub fn get(&mut self, id: TypeId) -> Option<&mut dyn Any> {
        self.all.iter_mut().find(|open| open.id == id).map(|open| &mut *open.pane as &mut dyn Any)
    }

    /// The window of a pane, or else the main window.
    fn view(&self, id: Option<TypeId>) -> Rc<dyn Themed> {
        id.and_then(|id| self.find(id)).map_or(&self.main, |open| open.window.view()).clone()
    }

    pub fn open(&mut self, opening: PaneToOpen, screen: Screen, parts: &Parts, cx: &Context) {
        let PaneToOpen { id, owner, kind, size, takes_text, make } = opening;
        let last_stroke = Rc::new(Cell::new(None));
        let made = make(self.get(id), parts, cx, &|this| {
            this.on_close(move || post(Request::Close(id)));
            let last_stroke = last_stroke.clone();
            this.on_unused_key(move || {
                if let Some(stroke) = last_stroke.take() {
                    post(Request::Key(id, stroke));
                }
            });
        });
        let Some((mut pane, view)) = made else { return self.raise(id) };
        self.close(id);
        let window = view.slint_window();
        window.on_close_requested(move || {
            post(Request::Close(id));
            CloseRequestResponse::HideWindow
        });
        let (own, mut height) = (Rc::downgrade(&view), u32::MAX);
        keyboard::use_latin_shortcuts(window, takes_text, move |event, stroke| match event {
            WindowEvent::KeyboardInput { .. } => last_stroke.set(stroke),
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => {
                post(Request::Pressed(id))
            }
            WindowEvent::Resized(size) if kind == PaneKind::Modal => {
                let has_grown = std::mem::replace(&mut height, size.height) < size.height;
                if let Some(view) = own.upgrade().filter(|_| has_grown) {
                    keep_on_screen(view.slint_window(), screen);
                }
            }
            _ => {}
        });
        if let Some((width, height)) = size {
            let (Appearance { unit, scale, .. }, room) = (cx.appearance, screen.room());
            let side = |units: f32, room: i32| (units * unit).min(room as f32) / scale;
            window.set_size(LogicalSize::new(side(width, room.0), side(height, room.1)));
        }
        pane.render(parts, cx);
        let (desktop, over) = (self.desktop.clone(), self.view(owner));
        let window = OnScreen::new(view, move |window, size| {
            let over = over.slint_window();
            desktop.keep_pixels(window);
            if kind != PaneKind::Window {
                desktop.attach(window, over);
            }
            let place = match kind {
                PaneKind::Window | PaneKind::Message => screen.beside(desktop::inside(over), size),
                PaneKind::Dialog | PaneKind::Modal | PaneKind::Question => {
                    desktop::inside(over).centred(size)
                }
            };
            screen.position(place, Some(desktop::decoration(over)))
        });
        self.all.push(OpenPane { id, owner, kind, pane, window });
    }

    /// Grows a window about its middle. It never shrinks, and it stays on the screen.
    pub fn enlarge(&self, id: TypeId, (width, height): (f32, f32), screen: Screen, cx: &Context) {
        let Some(open) = self.find(id) else { return };
        let window = open.window.view().slint_window();
        let (now, room) = (desktop::inside(window), screen.room());
        let side = |units: f32, room: i32| ((units * cx.appearance.unit) as i32).min(room);
        let size = (side(width, room.0).max(now.width), side(height, room.1).max(now.height));
        if size == (now.width, now.height) || window.is_maximized() || window.is_fullscreen() {
            return;
        }
        // The screen is the main window's, and a window on another one stays there.
        if screen.has_places && screen.usable.intersection(now).is_some() {
            let decoration = Some(desktop::decoration(window));
            window.set_position(screen.position(now.centred(size), decoration));
        }
        window.set_size(PhysicalSize::new(size.0 as u32, size.1 as u32));
    }

    pub fn key(&mut self, id: TypeId, stroke: Keystroke, cx: &Context) {
        let Some(open) = self.all.iter_mut().find(|open| open.id == id) else { return };
        let unused = if open.pane.key(stroke, cx) { None } else { Shortcut::of(stroke) };
        let is_heeded =
            |&it: &Command| open.kind != PaneKind::Modal || it == Command::Do(Action::Exit);
        let Some(command) =
            unused.and_then(|key| cx.keymap.command_elsewhere(key)).filter(is_heeded)
        else {
            return;
        };
        // A window manager may give a dialog the focus only if its owner has that.
        if matches!(command, Command::Show(_)) {
            post(Request::Main(ToMain::Raise));
        }
        post(Request::Command(command));
    }

    /// Whether a pane is known to lie over this part of the main window. Wayland never tells.
    pub fn covers(&self, part: Rect, main_has_focus: bool, screen: Screen) -> bool {
        screen.has_places
            && self.all.iter().any(|open| {
                let window = open.window.view().slint_window();
                let is_in_front = !main_has_focus || open.kind != PaneKind::Window;
                let overlaps = || {
                    let main = desktop::inside(self.main.slint_window());
                    let part = Rect { x: main.x + part.x, y: main.y + part.y, ..part };
                    desktop::inside(window).intersection(part).is_some()
                };
                is_in_front && window.is_visible() && !self.desktop.is_hidden(window) && overlaps()
            })
    }

    /// Closes a pane, and the dialogs that it owns.
    pub fn close(&mut self, id: TypeId) {
        while let Some(owned) = self.all.iter().find(|open| open.owner == Some(id)) {
            self.close(owned.id);
        }
        for mut open in self.all.extract_if(.., |open| open.id == id) {
            open.pane.close();
        }
    }

    pub fn render(&mut self, parts: &Parts, cx: &Context) {
        for open in &mut self.all {
            open.pane.render(parts, cx);
        }
    }

    pub fn set_appearance(&self, appearance: Appearance) {
        for open in &self.all {
            open.window.view().set_appearance(appearance);
        }
    }

    /// Tells whether a pane has told the player all there is to say of the cue.
    pub fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        let mut is_told = false;
        for open in &mut self.all {
            is_told |= open.pane.hear(cue, cx);
        }
        is_told
    }

    pub fn modal(&self) -> Option<TypeId> {
        self.all.iter().find(|open| open.kind == PaneKind::Modal).map(|open| open.id)
    }

    pub fn raise(&self, id: TypeId) {
        let Some(open) = self.find(id) else { return };
        if open.kind == PaneKind::Window || !self.desktop.buries_dialogs() {
            return self.desktop.raise(open.window.view().slint_window());
        }
        let (desktop, view, owner) =
            (self.desktop.clone(), self.view(Some(id)), self.view(open.owner));
        let _ = slint::spawn_local(async move {
            let is_new = desktop::show_anew(view.slint_window()).await.is_some();
            desktop.attach(view.slint_window(), owner.slint_window());
            if !is_new {
                desktop.raise(view.slint_window());
            }
            post(Request::Pressed(id));
        });
    }

    /// Raises a modal dialog after the main window has got the focus, and may have covered it.
    pub fn keep_modal_in_front(&self) {
        let is_at_risk =
            self.desktop.buries_dialogs() && !self.desktop.is_tiled(self.main.slint_window());
        if let Some(modal) = self.modal().filter(|_| is_at_risk) {
            self.raise(modal);
        }
    }

    /// Raises the questions of `owner` after a press in it, at which some desktops cover them.
    pub fn keep_questions_in_front(&self, owner: Option<TypeId>) {
        for open in self.all.iter().filter(|open| open.owner == owner) {
            if matches!(open.kind, PaneKind::Question | PaneKind::Message)
                && self.desktop.buries_dialogs()
            {
                self.raise(open.id);
            }
        }
    }
}
