//! The windows. Every callback goes through [`update`]: it changes the application, and then one
//! render step brings the picture up to date.

mod advice;
mod art;
mod commands;
mod desktop;
mod dialogs;
mod frame;
mod geometry;
mod grid;
mod keys;
mod language;
mod menu;
mod metrics;
mod mouse;
mod plot;
mod reasons;
mod render;
mod sprites;
mod stage;
mod windows;
mod wording;

mod ui {
    #![allow(clippy::unwrap_used)]
    slint::include_modules!();
}

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Context;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer, TimerMode};

use crate::app::{App, Effect, Input, Launch, SaveReport};
use crate::audio::Speaker;
use crate::store::Zoom;
use desktop::Desktop;
use windows::{Role, Windows};

/// How often the side panel's hundredths are drawn.
const PANEL_TICK: Duration = Duration::from_millis(33);

struct Gui {
    app: App,
    main: ui::MainWindow,
    desktop: Desktop,
    frame: frame::Frame,
    shown: render::Shown,
    menu: menu::MenuBar,
    keys: keys::Keys,
    mouse: mouse::Mouse,
    windows: Windows,
    dialogs: dialogs::Dialogs,
    speaker: Speaker,
    tick: Timer,
    toast: Timer,
    minimise_check: Timer,
    is_minimised: bool,
}

type Change = Box<dyn FnOnce(&mut Gui)>;

thread_local! {
    static GUI: RefCell<Option<Gui>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Change>> = const { RefCell::new(VecDeque::new()) };
}

/// Makes a change and shows it. A callback that a change sets off waits its turn.
fn update(change: impl FnOnce(&mut Gui) + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(Box::new(change)));
    update_now(|_| ());
}

/// Like [`update`] for a caller that needs an answer; `None` in the middle of another change.
fn update_now<T>(change: impl FnOnce(&mut Gui) -> T) -> Option<T> {
    GUI.with(|gui| {
        let mut gui = gui.try_borrow_mut().ok()?;
        let gui = gui.as_mut()?;
        let answer = change(gui);
        loop {
            while let Some(next) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                next(gui);
            }
            gui.settle();
            if WAITING.with_borrow(VecDeque::is_empty) {
                return Some(answer);
            }
        }
    })
}

/// Lets another thread ask for a render step.
fn wake() {
    let _ = slint::invoke_from_event_loop(|| update(|_| ()));
}

pub fn run(launch: Launch) -> anyhow::Result<()> {
    windows::select_backend()?;
    let main = windows::create(Role::Main, ui::MainWindow::new)?;
    windows::require_a_font()?;
    let app = App::new(&launch, wake);

    main.on_face_clicked(|| update(|gui| gui.app.new_game(gui.app.game().board(), Instant::now())));
    main.on_resume(|| update(|gui| gui.app.toggle_pause(Instant::now())));
    main.on_scrolled(|x, y| update(move |gui| gui.frame.scroll_to(x, y)));
    menu::wire(&main);
    main.window().on_close_requested(|| {
        update(Gui::quit);
        slint::CloseRequestResponse::KeepWindowShown
    });
    main.window().on_winit_window_event(|_, event| match event {
        WindowEvent::RedrawRequested | WindowEvent::AxisMotion { .. } => EventResult::Propagate,
        _ => update_now(|gui| gui.window_event(event)).unwrap_or(EventResult::Propagate),
    });

    // The monitor is known only once the window exists, which is before it is shown.
    slint::spawn_local(async move {
        let _ = main.window().winit_window().await;
        GUI.set(Some(Gui::new(app, main, launch.zoom)));
        update(|gui| {
            gui.speak();
            gui.render();
            if gui.main.show().is_err() {
                let _ = slint::quit_event_loop();
            }
            gui.app.shown(Instant::now());
            // A long history must not compete with the first picture.
            Timer::single_shot(Duration::from_millis(60), || update(|gui| gui.app.refresh()));
        });
    })?;
    let ended = slint::run_event_loop_until_quit();
    if let Some(gui) = GUI.take() {
        let _ = gui.main.hide();
        gui.app.quit(Instant::now());
    }
    ended.context("the window was lost")
}

impl Gui {
    fn new(app: App, main: ui::MainWindow, zoom: Option<Zoom>) -> Self {
        let desktop = Desktop::of(main.window());
        let mut gui = Self {
            frame: frame::Frame::new(desktop.screen(main.window()), app.game().size(), zoom),
            shown: render::Shown::new(&main),
            menu: menu::MenuBar::default(),
            keys: keys::Keys::default(),
            mouse: mouse::Mouse::default(),
            windows: Windows::default(),
            speaker: Speaker::default(),
            tick: Timer::default(),
            toast: Timer::default(),
            dialogs: dialogs::Dialogs::default(),
            minimise_check: Timer::default(),
            is_minimised: false,
            app,
            main,
            desktop,
        };
        gui.place_first();
        gui
    }

    fn window_event(&mut self, event: &WindowEvent) -> EventResult {
        let now = Instant::now();
        match event {
            WindowEvent::Resized(size) => {
                self.resized(size.width as i32, size.height as i32);
                self.check_minimised();
            }
            WindowEvent::ScaleFactorChanged { .. } => {
                // Slint takes the new factor only after this returns.
                Timer::single_shot(Duration::ZERO, || update(Gui::fit_window));
            }
            WindowEvent::Moved(_) => self.close_menu_if_moved(),
            WindowEvent::Focused(_) | WindowEvent::Occluded(_) => {
                if *event == WindowEvent::Focused(false) {
                    self.close_menu();
                    self.keys = keys::Keys::default();
                    self.app.input(Input::LetGo, now);
                }
                // No event tells of minimising, and the state may follow the focus a moment later.
                self.check_minimised();
                let soon = Duration::from_millis(200);
                self.minimise_check.start(TimerMode::SingleShot, soon, || {
                    update(Gui::check_minimised);
                });
            }
            WindowEvent::DroppedFile(path) => self.app.watch_file(path.clone()),
            WindowEvent::ModifiersChanged(modifiers) => self.keys.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if !is_synthetic && !self.defer_to_modal(event.state.is_pressed()) {
                    self.key_event(event, now);
                }
                return EventResult::PreventDefault;
            }
            _ => return self.mouse_event(event, now),
        }
        EventResult::Propagate
    }

    fn check_minimised(&mut self) {
        let minimised = self.main.window().with_winit_window(|window| window.is_minimized());
        self.is_minimised = minimised.flatten().unwrap_or(false);
    }

    fn show_toast(&self, text: slint::SharedString) {
        self.main.set_toast(text);
        self.toast.start(TimerMode::SingleShot, Duration::from_millis(1500), || {
            update(|gui| gui.main.set_toast("".into()));
        });
    }

    /// Carries out the application's effects, draws, and sets the timer for what is next due.
    fn settle(&mut self) {
        self.app.set_hidden(self.is_minimised || self.defer_to_modal(false), Instant::now());
        self.app.tick(Instant::now());
        for effect in self.app.take_effects(Instant::now()) {
            match effect {
                Effect::Sound(sound) => self.speaker.play(sound, self.app.settings().volume),
                Effect::NewGame => {
                    self.windows.close(Role::Win);
                    self.board_changed();
                }
                Effect::Won(win) if self.app.settings().win_dialog => self.show_win(win),
                Effect::Won(_) => {}
                Effect::Watch => self.show_viewer(),
                Effect::ReplayMissing => {
                    self.show_message(self.main.global::<ui::Notices>().get_replay_missing())
                }
                Effect::ReplayRefused(path, error) => self.refuse_replay(&path, &error),
                Effect::Graded(grade) => {
                    let grade = wording::grade(&self.main, grade);
                    self.show_toast(self.main.global::<ui::Words>().invoke_graded(grade));
                }
                Effect::NoBoard(recipe) => self.offer_ordinary_board(recipe),
                Effect::Saved(report) => {
                    let words = self.main.global::<ui::Notices>();
                    self.show_toast(match report {
                        SaveReport::Saved => words.get_saved(),
                        SaveReport::Nothing => words.get_nothing_to_save(),
                        SaveReport::Failed => words.get_not_saved(),
                    });
                }
                Effect::Notice(notice) => self.show_notice(&notice),
            }
        }
        // What has just arrived may have started the clock, or the solver's next step.
        match self.app.next_due(Instant::now()) {
            Some(wait) => {
                let wait = if self.app.settings().panel { wait.min(PANEL_TICK) } else { wait };
                self.tick.start(TimerMode::SingleShot, wait, || update(Gui::check_minimised));
            }
            None => self.tick.stop(),
        }
        self.render();
    }
}
