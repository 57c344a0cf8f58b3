//! The main window: its frame, its menu bar, the mouse, the keys and the picture.

mod frame;
mod geometry;
mod keys;
mod menu;
mod mouse;
mod painter;
pub mod side_panel;
mod strip;
mod visibility;

use std::rc::Rc;
use std::time::{Duration, Instant};

use engine::rules::Cell;
use markup::{MainWindow, Offer, SystemWords};
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::WindowEvent;
use slint::{CloseRequestResponse, ComponentHandle, Timer};

use super::appearance::Appearance;
use super::board::middle_of;
use super::command::Command;
use super::desktop::{Desktop, Rect, Screen};
use super::last_drawn::LastDrawn;
use super::mailbox::{self, Request, ToMain, send, to_main};
use super::pane::Context;
use super::windows::import::ImportPane;
use crate::app::{Cue, Input, Parts, Phase, PositionSource, ToEditor, ToTable, ToViewer};
use crate::art::Skin;
use crate::dates::today;
use crate::store::{Zoom, is_a_collection, is_named_as_a_position};
use frame::Sizer;
use keys::KeyInput;
use menu::MenuBar;
use mouse::Mouse;
use painter::Painter;
use side_panel::SidePanel;
use strip::Strip;
use visibility::Visibility;

/// A hint is shown with this many cells all around it, where the board allows.
const HINT_MARGIN: f32 = 5.0;

pub struct MainView {
    view: MainWindow,
    desktop: Rc<dyn Desktop>,
    sizer: Sizer,
    menu: MenuBar,
    keys: KeyInput,
    mouse: Mouse,
    strip: Strip,
    painter: Painter,
    panel: SidePanel,
    pub visibility: Visibility,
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
        view.on_opened(|window| mailbox::post(Request::Command(Command::Show(window))));
        view.on_resume(|| send(ToTable::TogglePause));
        view.on_scheme_changed(|| mailbox::post(Request::Render));
        view.on_scrolled(|column, row| to_main(ToMain::ScrollTo { column, row }));
        view.window().on_close_requested(|| {
            mailbox::post(Request::Quit);
            CloseRequestResponse::KeepWindowShown
        });
        let (board, settings) = (parts.table.game().size(), parts.library.settings());
        Self {
            sizer: Sizer::new(view.clone_strong(), desktop.clone(), board, zoom, settings),
            menu: MenuBar::new(view.clone_strong(), desktop.clone()),
            painter: Painter::new(view.clone_strong()),
            panel: SidePanel::new(view.clone_strong()),
            strip: Strip::new(view.clone_strong(), parts.library.is_first_start()),
            view: view.clone_strong(),
            desktop,
            keys: KeyInput::default(),
            mouse: Mouse::default(),
            visibility: Visibility::default(),
            first_mark: LastDrawn::default(),
            fence: None,
        }
    }

    pub fn screen(&self) -> Screen {
        self.sizer.frame.screen()
    }

    pub fn appearance(&self, skin: Skin) -> Appearance {
        let skin = skin.in_scheme(|| self.view.get_is_system_dark());
        Appearance {
            skin,
            unit: self.sizer.frame.geometry().scale.unit,
            scale: self.screen().scale,
        }
    }

    pub fn grid(&self) -> Rect {
        self.sizer.frame.geometry().grid
    }

    pub fn check_visibility(&mut self, parts: &Parts) {
        self.visibility.check(self.view.window(), &*self.desktop);
        if parts.table.phase() == Phase::Playing && !self.desktop.reports_hiding() {
            self.visibility.probe(self.view.window());
        }
        if !self.visibility.is_hidden() {
            self.sizer.store_place(parts.library.settings());
        }
    }

    fn moved(&mut self) {
        self.menu.close_if_moved();
        self.confine(None);
        self.visibility.check_soon();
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
            WindowEvent::CloseRequested => self.strip.keep_name(parts),
            &WindowEvent::Focused(has_focus) => {
                if !has_focus {
                    self.strip.keep_name(parts);
                    self.menu.close();
                    self.keys = KeyInput::default();
                    mailbox::input(Input::LetGo);
                }
                self.sizer.appeared();
                self.visibility.set_focus(has_focus);
            }
            &WindowEvent::Occluded(is_occluded) => {
                self.sizer.appeared();
                self.visibility.set_occluded(is_occluded);
            }
            WindowEvent::DroppedFile(path) if is_a_collection(path) => {
                mailbox::open::<ImportPane>(Some(path.clone()))
            }
            WindowEvent::DroppedFile(path) if is_named_as_a_position(path) => {
                send(ToEditor::Read(PositionSource::File(path.clone())))
            }
            WindowEvent::DroppedFile(path) => send(ToViewer::WatchFile(path.clone())),
            WindowEvent::ModifiersChanged(modifiers) => self.keys.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if *is_synthetic {
                    return EventResult::PreventDefault;
                }
                if !self.menu.is_active() && self.strip.takes_key(event, self.keys.modifiers) {
                    return match self.keys.accent.takes(event, self.view.window()) {
                        true => EventResult::PreventDefault,
                        false => EventResult::Propagate,
                    };
                }
                if event.state.is_pressed() {
                    self.strip.keep_name(parts);
                }
                self.keys.event(event, &mut self.menu, &self.strip, parts, cx);
                return EventResult::PreventDefault;
            }
            _ => {
                if matches!(event, WindowEvent::MouseInput { .. }) {
                    self.keys.lone_alt = false;
                    self.strip.keep_name(parts);
                    self.strip.focus_name();
                }
                // The next render puts the fence up again.
                if self.desktop.frees_pointer(event) {
                    self.confine(None);
                }
                let cx = mouse::MouseContext {
                    window: self.view.window(),
                    desktop: &*self.desktop,
                    frame: &mut self.sizer.frame,
                    menu: &self.menu,
                    strip: self.strip.area,
                    modifiers: self.keys.modifiers,
                    wheel_flags: parts.library.settings().wheel_flags,
                };
                return self.mouse.event(event, cx);
            }
        }
        EventResult::Propagate
    }

    pub fn update(&mut self, message: ToMain, parts: &Parts, cx: &Context) {
        match message {
            ToMain::Menu(message) => self.menu.update(message, parts, cx),
            ToMain::Toast(text) => self.strip.show_toast(text),
            ToMain::Zoom(step) => {
                let before = self.sizer.frame.viewport;
                self.sizer.step_zoom(step);
                self.sizer.frame.viewport.keep_in_place(parts.table.pointer(), before);
            }
            ToMain::ScrollTo { column, row } => self.sizer.frame.viewport.scroll_to(column, row),
            ToMain::FollowCursor => {
                if let Some(cursor) = parts.table.cursor() {
                    self.sizer.frame.viewport.reveal(cursor);
                }
            }
            ToMain::Fit => self.sizer.fit(),
            ToMain::AwaitMonitor { waited } => {
                self.sizer.check_monitor();
                self.sizer.await_monitor(waited * 2);
            }
            ToMain::FullScreen => {
                self.view.window().set_fullscreen(!self.view.window().is_fullscreen())
            }
            ToMain::Strip(message) => self.strip.update(message, parts, cx),
            ToMain::Dismiss
                if !self.strip.can_be_dismissed() && !parts.coach.is_solver_playing() =>
            {
                self.view.window().set_fullscreen(false)
            }
            ToMain::Dismiss => self.strip.accept(Offer::Dismiss, parts, cx),
            ToMain::Raise => self.desktop.raise(self.view.window()),
        }
    }

    pub fn hear(&mut self, cue: &Cue, parts: &Parts, cx: &Context) {
        self.strip.hear(cue, parts, cx);
        match cue {
            Cue::NewGame => {
                self.sizer.set_board(parts.table.game().size());
                // A game that is taken up again shows where it was left.
                if let Some(cell) = parts.table.game().last_cell() {
                    self.sizer.frame.viewport.reveal(cell);
                }
                to_main(ToMain::FollowCursor);
            }
            Cue::Asked => self.desktop.raise(self.view.window()),
            _ => {}
        }
    }

    /// Names the menus anew, after a change of language.
    pub fn reword(&self) {
        self.menu.name_titles();
        self.desktop.set_system_menu(&|| self.view.global::<SystemWords>().invoke_menu());
    }

    /// Makes room for the side panel.
    pub fn arrange(&mut self, parts: &Parts) {
        self.sizer.set_panel(side_panel::is_shown(parts));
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
        // A player who is at a daily board needs no reminder of them.
        let reminds = parts.library.is_loaded() && parts.table.game().record().daily.is_none();
        self.view.set_dailies(if reminds { parts.dailies.waiting(today()) as i32 } else { 0 });
        self.strip.render(parts, &mut self.sizer, cx);
        let frame = &self.sizer.frame;
        if self.painter.render(frame, parts, now, cx) && !self.desktop.reports_hiding() {
            self.visibility.await_redraw();
        }
        self.panel.render(parts, frame, now, &cx.wording);
        let is_kept = parts.library.settings().keep_pointer
            && parts.table.phase() == Phase::Playing
            && self.visibility.has_focus()
            && !self.menu.is_active();
        self.confine(is_kept.then_some(frame.geometry().well));
    }
}
