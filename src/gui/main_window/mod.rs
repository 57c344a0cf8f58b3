//! The main window: its frame, its menu bar, the mouse, the keys and the picture.

mod advice;
mod frame;
mod geometry;
mod keys;
mod menu;
mod mouse;
mod render;

use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{CloseRequestResponse, ComponentHandle, SharedString, Timer, TimerMode};

use super::art::Skin;
use super::desktop::{Desktop, Screen};
use super::look::Look;
use super::mailbox::{self, Request, ToMain, send, to_main};
use super::pane::Context;
use super::ui::MainWindow;
use super::wording::Wording;
use crate::app::{Cue, Input, Parts, ToTable, ToViewer};
use crate::store::Zoom;
use advice::Strip;
use frame::Sizer;
use keys::Keys;
use menu::MenuBar;
use mouse::Mouse;
use render::Canvas;

const TOAST: Duration = Duration::from_millis(1500);

pub struct MainView {
    view: MainWindow,
    desktop: Rc<dyn Desktop>,
    sizer: Sizer,
    menu: MenuBar,
    keys: Keys,
    mouse: Mouse,
    strip: Strip,
    canvas: Canvas,
    toast: Timer,
    minimise_check: Timer,
    is_minimised: bool,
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
            view: view.clone_strong(),
            desktop,
            keys: Keys::default(),
            mouse: Mouse::default(),
            strip: Strip::default(),
            toast: Timer::default(),
            minimise_check: Timer::default(),
            is_minimised: false,
        }
    }

    pub fn screen(&self) -> Screen {
        self.sizer.frame.screen()
    }

    pub fn look(&self, skin: Skin) -> Look {
        Look { skin, unit: self.sizer.frame.geometry().scale.unit, scale: self.screen().scale }
    }

    pub fn is_minimised(&self) -> bool {
        self.is_minimised
    }

    pub fn event(&mut self, event: &WindowEvent, parts: &Parts, look: Look) -> EventResult {
        match event {
            WindowEvent::Resized(size) => {
                self.check_minimised();
                self.menu.close_if_moved();
                return self.sizer.resized((*size).into());
            }
            // Slint takes the new factor only after this returns.
            WindowEvent::ScaleFactorChanged { .. } => {
                Timer::single_shot(Duration::ZERO, || to_main(ToMain::Fit))
            }
            WindowEvent::Moved(_) => self.menu.close_if_moved(),
            WindowEvent::Focused(_) | WindowEvent::Occluded(_) => {
                if *event == WindowEvent::Focused(false) {
                    self.menu.close();
                    self.keys = Keys::default();
                    mailbox::input(Input::LetGo);
                }
                self.sizer.check_monitor();
                // No event tells of minimising, and the state may follow the focus a moment later.
                self.check_minimised();
                let soon = Duration::from_millis(200);
                let check = || to_main(ToMain::CheckMinimised);
                self.minimise_check.start(TimerMode::SingleShot, soon, check);
            }
            WindowEvent::DroppedFile(path) => send(ToViewer::WatchFile(path.clone())),
            WindowEvent::ModifiersChanged(modifiers) => self.keys.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if !is_synthetic {
                    self.keys.event(event, &mut self.menu, parts, look);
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
                    modifiers: self.keys.modifiers,
                    is_paused: parts.table.phase().is_paused(),
                    wheel_flags: parts.library.settings().wheel_flags,
                };
                return self.mouse.event(event, around);
            }
        }
        EventResult::Propagate
    }

    pub fn update(&mut self, message: ToMain, parts: &Parts, look: Look) {
        match message {
            ToMain::Menu(message) => self.menu.update(message, parts, look),
            ToMain::Toast(text) => self.show_toast(text),
            ToMain::Zoom(larger) => self.sizer.step_zoom(larger),
            ToMain::ScrollTo(x, y) => self.sizer.frame.scroll_to(x, y),
            ToMain::FollowCursor => _ = parts.table.cursor().map(|at| self.sizer.frame.reveal(at)),
            ToMain::Fit => self.sizer.fit(),
            ToMain::AwaitMonitor(waited) => {
                self.sizer.check_monitor();
                self.sizer.await_monitor(waited * 2);
            }
            ToMain::CheckMinimised => self.check_minimised(),
            ToMain::Raise => self.desktop.raise(self.view.window()),
        }
    }

    pub fn hear(&mut self, cue: &Cue, parts: &Parts) {
        match cue {
            Cue::NewGame => {
                self.sizer.set_board(parts.table.game().size());
                to_main(ToMain::FollowCursor);
            }
            Cue::Code(recipe) => self.view.invoke_copy(recipe.to_string().into()),
            _ => {}
        }
    }

    /// After a change of language.
    pub fn reword(&self) {
        self.menu.name_titles();
    }

    /// Makes room for the side panel and the advice.
    pub fn arrange(&mut self, parts: &Parts, wording: &Wording) {
        self.sizer.set_panel(parts.library.settings().panel);
        self.strip.arrange(&self.view, &mut self.sizer, parts.picture(), wording);
    }

    pub fn render(&mut self, parts: &Parts, now: Instant, cx: &Context) {
        self.canvas.render(&self.sizer.frame, parts, now, cx);
    }

    fn check_minimised(&mut self) {
        let minimised = self.view.window().with_winit_window(|window| window.is_minimized());
        self.is_minimised = minimised.flatten().unwrap_or(false);
    }

    fn show_toast(&self, text: SharedString) {
        if !text.is_empty() {
            self.toast.start(TimerMode::SingleShot, TOAST, || to_main(ToMain::Toast("".into())));
        }
        self.view.set_toast(text);
    }
}
