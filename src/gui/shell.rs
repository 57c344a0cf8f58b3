//! Holds the application and its windows, and passes each request to the one that it is for.

use std::rc::Rc;
use std::time::Duration;

use markup::{MainWindow, Notices};
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{ElementState, Touch, TouchPhase, WindowEvent};
use slint::{ComponentHandle, Timer, TimerMode};

use super::command::{Keymap, menus};
use super::dialogs::message::{self, Ask, Question};
use super::language::{self, Language};
use super::mailbox::{self, Request};
use super::main_window::{MainView, side_panel};
use super::open_panes::OpenPanes;
use super::pane::Context;
use super::wording::Wording;
use super::{cues, desktop, perform};
use crate::app::{self, Cue, Phase, Runner, ToTable};
use crate::art::Skin;
use crate::audio::Speaker;
use crate::store::Zoom;

/// How often the side panel's hundredths are drawn.
const PANEL_TICK: Duration = Duration::from_millis(33);
/// The focus passes through the main window for less than this while a dialog is shown anew.
const PASSING_FOCUS: Duration = Duration::from_millis(250);

/// The topic of the question that is asked before quitting loses games.
struct Unsaved;

pub struct Shell {
    runner: Runner,
    main: MainView,
    panes: OpenPanes,
    cx: Context,
    /// The setting that the language was chosen from.
    language: String,
    speaker: Speaker,
    tick: Timer,
    /// It runs while the main window has newly got the focus from a modal dialog.
    refocus: Timer,
    /// The player has asked to exit, and the last write is awaited.
    is_quitting: bool,
}

impl Shell {
    /// Shows the main window.
    pub fn new(runner: Runner, view: MainWindow, zoom: Option<Zoom>) -> anyhow::Result<Self> {
        let desktop = desktop::of(view.window());
        let main = MainView::new(&view, desktop.clone(), runner.parts(), zoom);
        let cx = Context {
            wording: Wording::of(&view),
            language: &language::ENGLISH,
            appearance: main.appearance(Skin::default()),
            keymap: Rc::new(Keymap::new(&Default::default(), Vec::new)),
            has_drops: desktop.has_drops(),
        };
        cx.name_keys(view.global());
        let panes = OpenPanes::new(Rc::new(view.clone_strong()), desktop);
        let mut shell = Self {
            runner,
            main,
            panes,
            cx,
            language: String::new(),
            speaker: Speaker::default(),
            tick: Timer::default(),
            refocus: Timer::default(),
            is_quitting: false,
        };
        shell.render();
        view.show()?;
        Ok(shell)
    }

    /// Gives up the runner. The windows are left to the system, as the display may be gone.
    pub fn into_runner(self) -> Runner {
        std::mem::forget((self.main, self.panes, self.cx));
        self.runner
    }

    /// Does all that has been asked, and brings the windows up to date.
    pub fn catch_up(&mut self) {
        loop {
            while let Some(request) = mailbox::take() {
                self.handle(request);
            }
            let is_hidden = self.main.visibility.is_hidden() || self.panes.modal().is_some();
            self.runner.send(ToTable::InSight(!is_hidden));
            self.runner.send(ToTable::HasFocus(self.main.visibility.has_focus()));
            for cue in self.runner.catch_up() {
                self.hear(cue);
            }
            if mailbox::is_empty() {
                self.render();
            }
            if mailbox::is_empty() {
                break;
            }
        }
        match self.runner.holds_jobs() {
            // A timer runs after the next picture.
            true => Timer::single_shot(Duration::ZERO, || mailbox::post(Request::ReleaseJobs)),
            false => self.runner.release_jobs(),
        }
        let Some(wait) = self.runner.next_due() else { return self.tick.stop() };
        let (wait, request): (_, fn() -> Request) = match side_panel::is_shown(self.runner.parts())
        {
            true if wait > PANEL_TICK => (PANEL_TICK, || Request::Render),
            _ => (wait, || Request::CheckVisibility),
        };
        self.tick.start(TimerMode::SingleShot, wait, move || mailbox::post(request()));
    }

    /// Notes that the main window is being drawn, and tells whether it was thought hidden.
    pub fn note_redraw(&mut self) -> bool {
        self.main.visibility.note_redraw()
    }

    /// Takes an event of the main window, unless a modal dialog holds its input back.
    pub fn window_event(&mut self, event: &WindowEvent) -> EventResult {
        match event {
            WindowEvent::Focused(true) if self.panes.modal().is_some() => {
                let ask = || mailbox::post(Request::KeepModalInFront);
                self.refocus.start(TimerMode::SingleShot, PASSING_FOCUS, ask);
            }
            WindowEvent::Focused(false) => self.refocus.stop(),
            _ => {}
        }
        let is_press = match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                Some(event.state.is_pressed() && !is_synthetic)
            }
            WindowEvent::MouseInput { state, .. } => Some(*state == ElementState::Pressed),
            WindowEvent::Touch(Touch { phase, .. }) => Some(*phase == TouchPhase::Started),
            WindowEvent::MouseWheel { .. } => Some(false),
            _ => None,
        };
        if is_press.is_some() {
            self.runner.hold_jobs();
        }
        match (is_press, self.panes.modal()) {
            (Some(true), Some(modal)) => self.panes.raise(modal),
            (Some(false), Some(_)) => {}
            _ => {
                if is_press == Some(true) && !matches!(event, WindowEvent::KeyboardInput { .. }) {
                    self.panes.keep_questions_in_front(None);
                }
                return self.main.event(event, self.runner.parts(), &self.cx);
            }
        }
        EventResult::PreventDefault
    }

    fn handle(&mut self, request: Request) {
        let (parts, cx) = (self.runner.parts(), &self.cx);
        match request {
            Request::App(message) => self.runner.send(message),
            Request::Command(command) => perform::perform(command, parts, &cx.wording),
            Request::Main(message) => self.main.update(message, parts, cx),
            Request::Open(opening) => self.panes.open(opening, self.main.screen(), parts, cx),
            Request::Change(id, change) => {
                if let Some(pane) = self.panes.get(id) {
                    change(pane, parts, cx);
                }
            }
            Request::Close(id) => self.panes.close(id),
            Request::Enlarge(id, size) => self.panes.enlarge(id, size, self.main.screen(), cx),
            Request::Pressed(id) => self.panes.keep_questions_in_front(Some(id)),
            Request::KeepModalInFront => self.panes.keep_modal_in_front(),
            Request::ReleaseJobs => self.runner.release_jobs(),
            Request::Key(id, stroke) => self.panes.key(id, stroke, cx),
            Request::CheckVisibility => {
                self.main.check_visibility(parts);
                let (grid, has_focus) = (self.main.grid(), self.main.visibility.has_focus());
                if parts.table.phase() == Phase::Playing
                    && self.panes.covers(grid, has_focus, self.main.screen())
                {
                    self.runner.send(ToTable::Pause);
                }
            }
            Request::Celebrate(win) if win.game.id == parts.table.id() => {
                self.pass_on(Cue::Won(win))
            }
            Request::Quit => self.quit(),
            Request::QuitUnsaved => self.quit_unsaved(),
            Request::Celebrate(_) | Request::Render => {}
        }
    }

    fn hear(&mut self, cue: Cue) {
        match cue {
            Cue::Sound(it) => self.speaker.play(it, self.runner.parts().library.settings().volume),
            // A timer runs after the next picture, so the board does not wait for the card.
            Cue::Won(win) => {
                Timer::single_shot(Duration::ZERO, move || mailbox::post(Request::Celebrate(win)))
            }
            Cue::ReadyToExit { is_all_saved } => self.quit_if_saved(is_all_saved),
            cue => self.pass_on(cue),
        }
    }

    fn pass_on(&mut self, cue: Cue) {
        let parts = self.runner.parts();
        self.main.hear(&cue, parts, &self.cx);
        if !self.panes.hear(&cue, &self.cx) {
            cues::tell(cue, &parts.library, &self.cx.wording);
        }
    }

    /// Has everything saved first. Asked again while the question about unsaved games is on the
    /// screen, it quits without them.
    fn quit(&mut self) {
        if self.is_asking_about_unsaved() {
            return self.quit_unsaved();
        }
        // The window may have moved since the last look.
        self.main.check_visibility(self.runner.parts());
        self.is_quitting = true;
        self.runner.send(app::Command::PrepareToExit);
    }

    fn quit_unsaved(&mut self) {
        self.runner.give_up_saving();
        let _ = slint::quit_event_loop();
    }

    /// A player who has declined the question plays on, even once all is saved.
    fn quit_if_saved(&mut self, is_all_saved: bool) {
        if !(std::mem::take(&mut self.is_quitting) || self.is_asking_about_unsaved()) {
            return;
        }
        if is_all_saved {
            let _ = slint::quit_event_loop();
            return;
        }
        let words = self.cx.wording.global::<Notices>();
        let quit = || mailbox::post(Request::QuitUnsaved);
        mailbox::open::<Question<Unsaved>>(Ask::new(
            words.get_quit_question(),
            words.get_quit_anyway(),
            quit,
        ));
    }

    fn is_asking_about_unsaved(&self) -> bool {
        self.panes.is_open::<Question<Unsaved>>()
    }

    fn render(&mut self) {
        let (parts, cx) = (self.runner.parts(), &mut self.cx);
        let settings = parts.library.settings();
        if self.language != settings.language {
            self.language.clone_from(&settings.language);
            cx.language = Language::of_setting(&self.language);
            if !cx.language.activate() {
                let fonts = cx.language.fonts.into();
                message::show(cx.wording.global::<Notices>().invoke_no_font(fonts));
            }
            self.main.reword();
        }
        if cx.keymap.changes != settings.keys {
            let all =
                || menus::commands(&cx.wording).into_iter().map(|(command, _)| command).collect();
            cx.keymap = Rc::new(Keymap::new(&settings.keys, all));
            cx.name_keys(cx.wording.global());
        }
        self.main.arrange(parts);
        let appearance = self.main.appearance(Skin::named(&settings.skin));
        if std::mem::replace(&mut cx.appearance, appearance) != appearance {
            self.panes.set_appearance(appearance);
        }
        self.panes.render(parts, cx);
        self.main.render(parts, self.runner.now(), cx);
    }
}
