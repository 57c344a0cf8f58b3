//! The windows. A callback posts a request to the `mailbox`; the `shell` passes it on, and then
//! has every window rendered.

mod appearance;
mod board;
mod command;
mod copying;
mod cues;
mod desktop;
mod dialogs;
mod language;
mod last_drawn;
mod lists;
mod mailbox;
mod main_window;
mod open_panes;
mod pane;
mod perform;
mod plot;
mod refusal;
mod shell;
mod windows;
mod wording;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer};

use crate::app::{Launch, Runner, ToLibrary};
use crate::art::Skin;
use desktop::backend::{self, Role};
use mailbox::Request;
pub use refusal::show_refusal;
use shell::Shell;

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

/// Gives the shell a turn, unless it is in the middle of one, which will take what was posted.
fn with_shell<T>(act: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| {
        let mut shell = shell.try_borrow_mut().ok()?;
        let answer = act(shell.as_mut()?);
        shell.as_mut()?.catch_up();
        Some(answer)
    })
}

/// The runner saves, and waits for its writes, when it is dropped.
fn finish() {
    if let Some(shell) = SHELL.with(|shell| shell.try_borrow_mut().ok()?.take()) {
        drop(shell.into_runner());
    }
}

/// Opens the main window, and returns when the program is to end.
pub fn run(launch: Launch) -> anyhow::Result<()> {
    desktop::fonts::start_with_one(backend::select)?;
    let main = backend::create(Role::Normal, markup::MainWindow::new)?;
    let _save_on_drop = desktop::shutdown::on_end(finish);
    let wake = || drop(slint::invoke_from_event_loop(|| mailbox::post(Request::Render)));
    let runner = Runner::new(&launch, wake);
    if !Skin::named(&runner.parts().library.settings().skin).follows_the_system() {
        backend::skip_wait_for_colours()?;
    }
    mailbox::deliver_to(|| {
        with_shell(|_| ());
    });
    main.window().on_winit_window_event(|_, event| match event {
        WindowEvent::AxisMotion { .. } => EventResult::Propagate,
        WindowEvent::RedrawRequested => {
            let has_reappeared =
                SHELL.with(|shell| Some(shell.try_borrow_mut().ok()?.as_mut()?.note_redraw()));
            if has_reappeared == Some(true) {
                mailbox::post(Request::Render);
            }
            EventResult::Propagate
        }
        _ => with_shell(|shell| shell.window_event(event)).unwrap_or(EventResult::Propagate),
    });

    // The monitor is known only once the window exists, which is before it is shown.
    let (view, failure) = (main.clone_strong(), Rc::new(Cell::new(None)));
    let failed = failure.clone();
    slint::spawn_local(async move {
        let made = view.window().winit_window().await.map_err(anyhow::Error::from);
        match made.and_then(|_| Shell::new(runner, view, launch.zoom)) {
            Ok(shell) => SHELL.set(Some(shell)),
            Err(error) => {
                failed.set(Some(error));
                let _ = slint::quit_event_loop();
            }
        }
        mailbox::post(Request::Render);
        // A long history must not compete with the first picture.
        Timer::single_shot(Duration::from_millis(60), || mailbox::send(ToLibrary::Refresh));
    })?;
    let ended = desktop::run_event_loop();
    if ended.is_ok() {
        let _ = main.hide();
    }
    std::mem::forget(main);
    match failure.take() {
        Some(error) => Err(error.context("the window cannot be opened")),
        None => ended.context("the window was lost"),
    }
}
