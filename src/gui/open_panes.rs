//! The windows that are open beside the main one: where each goes, and which is in front.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::rc::Rc;

use markup::Action;
use slint::winit_030::winit::event::{ElementState, WindowEvent};
use slint::{CloseRequestResponse, LogicalSize};

use super::command::{Command, Shortcut};
use super::desktop::keyboard::Stroke;
use super::desktop::{self, Desktop, Rect, Screen, keyboard};
use super::look::{Dressed, Look, OnScreen};
use super::mailbox::{Request, ToMain, post};
use super::pane::{AnyPane, Context, Kind, Opening};
use crate::app::{Cue, Parts};

struct Open {
    id: TypeId,
    owner: Option<TypeId>,
    kind: Kind,
    pane: Box<dyn AnyPane>,
    window: OnScreen,
}

pub struct OpenPanes {
    all: Vec<Open>,
    main: Rc<dyn Dressed>,
    desktop: Rc<dyn Desktop>,
}

impl OpenPanes {
    pub fn new(main: Rc<dyn Dressed>, desktop: Rc<dyn Desktop>) -> Self {
        Self { all: Vec::new(), main, desktop }
    }

    fn find(&self, id: TypeId) -> Option<&Open> {
        self.all.iter().find(|open| open.id == id)
    }

    pub fn get(&mut self, id: TypeId) -> Option<&mut dyn Any> {
        self.all.iter_mut().find(|open| open.id == id).map(|open| &mut *open.pane as &mut dyn Any)
    }

    fn view(&self, id: Option<TypeId>) -> Rc<dyn Dressed> {
        id.and_then(|id| self.find(id)).map_or(&self.main, |open| open.window.view()).clone()
    }

    pub fn open(&mut self, opening: Opening, screen: Screen, parts: &Parts, cx: &Context) {
        let Opening { id, owner, kind, size, takes_text, make } = opening;
        let struck = Rc::new(Cell::new(None));
        let made = make(self.get(id), parts, cx, &|this| {
            this.on_close(move || post(Request::Close(id)));
            let struck = struck.clone();
            this.on_unused_key(move || {
                struck.take().into_iter().for_each(|it| post(Request::Key(id, it)))
            });
        });
        let Some((mut pane, view)) = made else { return self.raise(id) };
        self.close(id);
        let window = view.slint_window();
        window.on_close_requested(move || {
            post(Request::Close(id));
            CloseRequestResponse::HideWindow
        });
        keyboard::latinise(window, takes_text, move |event, stroke| match event {
            WindowEvent::KeyboardInput { .. } => struck.set(stroke),
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => {
                post(Request::Pressed(id))
            }
            _ => {}
        });
        if let Some((width, height)) = size {
            let (Look { unit, scale, .. }, room) = (cx.look, screen.room());
            let side = |units: f32, room: i32| (units * unit).min(room as f32) / scale;
            window.set_size(LogicalSize::new(side(width, room.0), side(height, room.1)));
        }
        pane.render(parts, cx);
        let (desktop, over) = (self.desktop.clone(), self.view(owner));
        let window = OnScreen::new(view, move |window, size| {
            let over = over.slint_window();
            desktop.keep_pixels(window);
            if kind != Kind::Window {
                desktop.attach(window, over);
            }
            let place = match kind {
                Kind::Window | Kind::Aside | Kind::Message => {
                    screen.beside(desktop::inside(over), size)
                }
                Kind::Dialog | Kind::Modal | Kind::Question => desktop::inside(over).centred(size),
            };
            screen.position(place, Some(desktop::decoration(over)))
        });
        self.all.push(Open { id, owner, kind, pane, window });
    }

    pub fn key(&mut self, id: TypeId, stroke: Stroke, cx: &Context) {
        let Some(open) = self.all.iter_mut().find(|open| open.id == id) else { return };
        let unused = if open.pane.key(stroke, cx) { None } else { Shortcut::of(stroke) };
        let is_heeded = |&it: &Command| open.kind != Kind::Modal || it == Command::Do(Action::Exit);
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

    /// Whether one of them may lie over this part of the main window.
    pub fn cover(&self, part: Rect, main_has_focus: bool, screen: Screen) -> bool {
        self.all.iter().any(|open| {
            let window = open.window.view().slint_window();
            let is_in_front = !main_has_focus || (open.kind != Kind::Window && screen.has_places);
            let overlaps = || {
                let main = desktop::inside(self.main.slint_window());
                let part = Rect { x: main.x + part.x, y: main.y + part.y, ..part };
                !screen.has_places || desktop::inside(window).intersection(part).is_some()
            };
            is_in_front && window.is_visible() && !self.desktop.is_hidden(window) && overlaps()
        })
    }

    /// And with it the dialogs that it owns.
    pub fn close(&mut self, id: TypeId) {
        while let Some(owned) = self.all.iter().find(|open| open.owner == Some(id)) {
            self.close(owned.id);
        }
        self.all.extract_if(.., |open| open.id == id).for_each(|mut open| open.pane.close());
    }

    pub fn render(&mut self, parts: &Parts, cx: &Context) {
        self.all.iter_mut().for_each(|open| open.pane.render(parts, cx));
    }

    pub fn dress(&self, look: Look) {
        self.all.iter().for_each(|open| open.window.view().dress(look));
    }

    /// Tells whether a pane has told the player all there is to say of the cue.
    pub fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        self.all.iter_mut().fold(false, |told, open| open.pane.hear(cue, cx) | told)
    }

    pub fn modal(&self) -> Option<TypeId> {
        self.all.iter().find(|open| open.kind == Kind::Modal).map(|open| open.id)
    }

    pub fn raise(&self, id: TypeId) {
        let Some(open) = self.find(id) else { return };
        if open.kind == Kind::Window || !self.desktop.buries_dialogs() {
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

    /// After a press in `owner`, which some desktops take as a reason to cover its dialogs.
    pub fn keep_questions_in_front(&self, owner: Option<TypeId>) {
        for open in self.all.iter().filter(|open| open.owner == owner) {
            if matches!(open.kind, Kind::Question | Kind::Message) && self.desktop.buries_dialogs()
            {
                self.raise(open.id);
            }
        }
    }
}
