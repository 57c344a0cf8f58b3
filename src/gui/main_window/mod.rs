//! The main window: its frame, its menu bar, the mouse, the keys and the picture.

mod frame;
mod geometry;
mod keys;
mod menu;
mod mouse;
pub mod panel;
mod render;
mod sight;
mod strip;
mod toast;

use std::rc::Rc;
use std::time::{Duration, Instant};

use engine::formats;
use engine::rules::Cell;
use markup::{MainWindow, Offer, Words};
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::WindowEvent;
use slint::{CloseRequestResponse, ComponentHandle, Timer};

use super::art::Skin;
use super::board::middle_of;
use super::desktop::{self, Desktop, Rect, Screen};
use super::dialogs::win;
use super::last_drawn::LastDrawn;
use super::look::Look;
use super::mailbox::{self, Request, ToMain, send, to_main};
use super::pane::Context;
use super::windows::import::Importing;
use crate::app::{Cue, Input, Parts, Phase, PositionSource, ToEditor, ToTable, ToViewer};
use crate::store::{Settings, Zoom, is_a_collection, is_named_as_a_position};
use frame::Sizer;
use keys::Keys;
use menu::MenuBar;
use mouse::Mouse;
use panel::Panel;
use render::Canvas;
use sight::Sight;
use strip::Strip;
use toast::Toast;

/// A hint is shown with this many cells all around it, where the board allows.
const HINT_MARGIN: f32 = 5.0;

pub struct MainView {
    view: MainWindow,
    desktop: Rc<dyn Desktop>,
    sizer: Sizer,
    menu: MenuBar,
    keys: Keys,
    mouse: Mouse,
    strip: Strip,
    canvas: Canvas,
    panel: Panel,
    toast: Toast,
    pub sight: Sight,
    /// The view moves to the first cell that the advice marks only when that cell changes.
    first_mark: LastDrawn<Option<Cell>>,
    /// The part of the window that the pointer is kept in.
    fence: Option<Rect>,
}

impl MainView {
    pub fn new(
        view: &MainWindow,
        desktop: Rc<dyn Desktop>,
        parts: &Parts,
        zoom: Option<Zoom>,
    ) -> Self {
        view.on_face_clicked(|| send(ToTable::NewGame(None)));
        view.on_resume(|| send(ToTable::TogglePause));
        view.on_scheme_changed(|| mailbox::post(Request::Render));
        view.on_scrolled(|x, y| to_main(ToMain::ScrollTo(x, y)));
        view.window().on_close_requested(|| {
            mailbox::post(Request::Quit);
            CloseRequestResponse::KeepWindowShown
        });
        let (board, settings) = (parts.table.game().size(), parts.library.settings());
        Self {
            sizer: Sizer::new(view.clone_strong(), desktop.clone(), board, zoom, settings),
            menu: MenuBar::new(view.clone_strong(), desktop.clone()),
            canvas: Canvas::new(view.clone_strong()),
            panel: Panel::new(view.clone_strong()),
            strip: Strip::new(view.clone_strong(), desktop.clone()),
            view: view.clone_strong(),
            desktop,
            keys: Keys::default(),
            mouse: Mouse::default(),

            toast: Toast::default(),
            sight: Sight::default(),
            first_mark: LastDrawn::default(),
            fence: None,
        }
    }

    pub fn screen(&self) -> Screen {
        self.sizer.frame.screen()
    }

    pub fn look(&self, skin: Skin) -> Look {
        let skin = skin.in_scheme(|| self.view.get_is_system_dark());
        Look { skin, unit: self.sizer.frame.geometry().scale.unit, scale: self.screen().scale }
    }

    pub fn grid(&self) -> Rect {
        self.sizer.frame.geometry().grid
    }

    pub fn check_sight(&mut self, settings: &Settings) {
        self.sight.check(self.view.window(), &*self.desktop);
        if !self.sight.is_hidden() {
            self.sizer.store_place(settings);
        }
    }

    fn moved(&mut self) {
        self.menu.close_if_moved();
        self.strip.forget_place();
        self.confine(None);
        self.sight.check_soon();
    }

    fn confine(&mut self, fence: Option<Rect>) {
        if std::mem::replace(&mut self.fence, fence) != fence {
            self.desktop.confine(self.view.window(), fence);
        }
    }

    pub fn event(&mut self, event: &WindowEvent, parts: &Parts, cx: &Context) -> EventResult {
        match event {
            WindowEvent::Resized(size) => {
                self.moved();
                return self.sizer.resized((*size).into());
            }
            // Slint takes the new factor only after this returns.
            WindowEvent::ScaleFactorChanged { .. } => {
                Timer::single_shot(Duration::ZERO, || to_main(ToMain::Fit))
            }
            WindowEvent::Moved(_) => self.moved(),
            &WindowEvent::Focused(has_focus) => {
                if !has_focus {
                    self.menu.close();
                    self.keys = Keys::default();
                    mailbox::input(Input::LetGo);
                }
                self.sizer.appeared();
                self.sight.set_focus(has_focus);
            }
            WindowEvent::Occluded(_) => {
                self.sizer.appeared();
                self.sight.check_soon();
            }
            WindowEvent::DroppedFile(path) if is_a_collection(path) => {
                mailbox::open::<Importing>(Some(path.clone()))
            }
            WindowEvent::DroppedFile(path) if is_named_as_a_position(path) => {
                send(ToEditor::Read(PositionSource::File(path.clone())))
            }
            WindowEvent::DroppedFile(path) => send(ToViewer::WatchFile(path.clone())),
            WindowEvent::ModifiersChanged(modifiers) => self.keys.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if !is_synthetic {
                    self.keys.event(event, &mut self.menu, parts, cx);
                }
                return EventResult::PreventDefault;
            }
            _ => {
                self.keys.lone_alt &= !matches!(event, WindowEvent::MouseInput { .. });
                let around = mouse::Around {
                    window: self.view.window(),
                    desktop: &*self.desktop,
                    frame: &mut self.sizer.frame,
                    menu: &self.menu,
                    strip: self.strip.area,
                    modifiers: self.keys.modifiers,
                    wheel_flags: parts.library.settings().wheel_flags,
                };
                return self.mouse.event(event, around);
            }
        }
        EventResult::Propagate
    }

    pub fn update(&mut self, message: ToMain, parts: &Parts, cx: &Context) {
        match message {
            ToMain::Menu(message) => self.menu.update(message, parts, cx),
            ToMain::Toast(text) => self.toast.show(text),
            ToMain::Zoom(larger) => self.sizer.step_zoom(larger),
            ToMain::ScrollTo(x, y) => self.sizer.frame.viewport.scroll_to(x, y),
            ToMain::FollowCursor => {
                if let Some(cursor) = parts.table.cursor() {
                    self.sizer.frame.viewport.reveal(cursor);
                }
            }
            ToMain::Fit => self.sizer.fit(),
            ToMain::AwaitMonitor(waited) => {
                self.sizer.check_monitor();
                self.sizer.await_monitor(waited * 2);
            }
            ToMain::FullScreen => {
                self.view.window().set_fullscreen(!self.view.window().is_fullscreen())
            }
            ToMain::Copy(text) => self.view.invoke_copy(text),
            ToMain::Accept(offer) => self.strip.accept(offer),
            ToMain::Dismiss if !self.strip.is_shown() && !parts.coach.is_solver_playing() => {
                self.view.window().set_fullscreen(false)
            }
            ToMain::Dismiss => self.strip.accept(Offer::Dismiss),
            ToMain::Raise => self.desktop.raise(self.view.window()),
        }
    }

    /// Tells whether it has told the player all there is to say of the cue.
    pub fn hear(&mut self, cue: &Cue, parts: &Parts, cx: &Context) -> bool {
        match cue {
            Cue::Replaced => self.toast.next_offer = cx.wording.global::<Words>().invoke_replaced(),
            Cue::NewGame => {
                self.toast.new_game();
                self.strip.win = None;
                self.sizer.set_board(parts.table.game().size());
                to_main(ToMain::FollowCursor);
            }
            Cue::Code(recipe) => self.view.invoke_copy(recipe.to_string().into()),
            Cue::Link(layout) => self.view.invoke_copy(formats::link(layout).into()),
            Cue::Won(won) if parts.library.settings().win_dialog => {
                let (main, screen) = (desktop::inside(self.view.window()), self.screen());
                let grid =
                    Rect { x: main.x + self.grid().x, y: main.y + self.grid().y, ..self.grid() };
                let covers = screen.beside(main, win::size(cx.look)).intersection(grid).is_some();
                self.strip.win = (covers || !screen.has_places).then_some(*won);
                return self.strip.win.is_some();
            }
            Cue::Won(won) => self.strip.win = won.sets_a_record().then_some(*won),
            _ => {}
        }
        false
    }

    /// After a change of language.
    pub fn reword(&self) {
        self.menu.name_titles();
    }

    /// Makes room for the side panel.
    pub fn arrange(&mut self, parts: &Parts) {
        self.sizer.set_panel(panel::is_shown(parts));
    }

    pub fn render(&mut self, parts: &Parts, now: Instant, cx: &Context) {
        let first = parts.picture().marks().first().map(|&(cell, _)| cell);
        let viewport = &mut self.sizer.frame.viewport;
        if self.first_mark.update(first)
            && let Some(point) = first.map(middle_of)
            && !viewport.shows(point, HINT_MARGIN)
        {
            viewport.centre_on(point);
        }
        self.view.set_toast(self.toast.text());
        let frame = &self.sizer.frame;
        if self.canvas.render(frame, parts, now, cx) && !self.desktop.reports_hiding() {
            self.sight.await_picture();
        }
        self.panel.render(parts, frame, now, &cx.wording);
        self.strip.render(parts, frame, self.sight.has_focus(), cx);
        let is_kept = parts.library.settings().keep_pointer
            && parts.table.phase() == Phase::Playing
            && self.sight.has_focus()
            && !self.menu.is_active();
        self.confine(is_kept.then_some(frame.geometry().well));
    }
}
