use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::{ComponentHandle, LogicalPosition, SharedString, Timer, TimerMode, VecModel};

use crate::analysis::{Category, Finding, Moment, seconds};
use crate::app::{Next, Watching};
use crate::formats;
use crate::gui::grid::Grid;
use crate::gui::stage::Stage;
use crate::gui::ui::{MainWindow, Notices, Pin, PinKind, Verdicts, ViewerWindow};
use crate::gui::windows::Role;
use crate::gui::{Gui, metrics, plot, reasons, update, wording};
use crate::rules::Cell;

const FRAME: Duration = Duration::from_millis(16);

pub struct State {
    window: ViewerWindow,
    grid: Grid,
    metrics: Rc<VecModel<SharedString>>,
    origin: Cell,
    /// Where the pointer was when the player scrolled. The view stays until it moves.
    scrolled_at: Option<(f32, f32)>,
    /// Whether the personal best and the review had arrived when the chart and the pins were drawn.
    charted: Option<(bool, bool)>,
    frames: Timer,
}

fn change(change: impl FnOnce(&mut Watching, Instant) + 'static) {
    update(|gui| {
        gui.app
            .watching_mut()
            .into_iter()
            .zip([change])
            .for_each(|(watching, change)| change(watching, Instant::now()))
    });
}

/// The first cell in view: as it was while `at` stays clear of the edges, or else centred on it.
fn follow(first: u8, at: f32, view: u8) -> u8 {
    let is_clear = (2.0..f32::from(view) - 2.0).contains(&(at - f32::from(first)));
    if is_clear { first } else { (at - f32::from(view) / 2.0) as u8 }
}

fn pin(moment: &Moment, length: u32) -> Pin {
    let kind = match moment.finding {
        _ if moment.fatal => PinKind::Fatal,
        Finding::Needless { .. } => PinKind::Needless,
        Finding::Fair { .. } | Finding::Poor { .. } => PinKind::Guess,
        _ => PinKind::Hesitation,
    };
    Pin { at: moment.ms as f32 / length.max(1) as f32, kind }
}

fn comment(main: &MainWindow, watching: &Watching) -> SharedString {
    let say = main.global::<Verdicts>();
    match watching.next() {
        Some(Next::Moment(moment @ Moment { finding: Finding::Mistake, .. })) => {
            reasons::moment(main, moment, true)
        }
        Some(Next::Moment(moment)) => say.invoke_joined(
            say.invoke_risks(moment.risked.len() as i32),
            reasons::moment(main, moment, true),
        ),
        Some(Next::First) => say.get_first_move(),
        Some(Next::Safe) => say.get_safe_move(),
        Some(Next::Other) => say.get_other_move(),
        Some(Next::Unjudged) => say.get_unjudged_move(),
        None if watching.review.is_none() || watching.replay().record.entries.is_empty() => {
            SharedString::new()
        }
        None if watching.is_playing() => say.get_invitation(),
        None => say.get_game_over(),
    }
}

impl Gui {
    pub(in crate::gui) fn show_viewer(&mut self) {
        self.windows.close(Role::Win);
        self.close_open();
        if let Some(window) = self.open_beside(Role::Viewer, ViewerWindow::new) {
            self.size_window(window.window(), 940.0, 620.0);
            window.on_resized(|| update(|_| ()));
            window.on_scrolled(|x, y| update(move |gui| gui.scroll_viewer(x, y)));
            window.on_toggle(|| change(Watching::toggle));
            window.on_step(|forwards| change(move |watching, _| watching.step(forwards)));
            window.on_change_speed(|by| {
                change(move |watching, now| watching.change_speed(by as isize, now))
            });
            window.on_sought(|to| {
                change(move |watching, now| {
                    watching
                        .seek((f64::from(to) * f64::from(watching.replay().time_ms)) as u32, now)
                });
            });
            window.on_skip(|by| {
                change(move |watching, now| {
                    watching.seek(watching.ms().saturating_add_signed(1000 * by), now)
                })
            });
            window.on_pin_picked(|pin| change(move |watching, _| watching.visit(pin as usize)));
            window.on_next_pin(|later| change(move |watching, _| watching.visit_neighbour(later)));
            window.on_play(|from_here| update(move |gui| gui.play_watched(from_here)));
            window.on_export_game(|| update(Gui::export_watched));
            let (grid, metrics) = (Grid::default(), Rc::new(VecModel::default()));
            window.set_metrics(metrics.clone().into());
            let (origin, frames) = (Cell::new(0, 0), Timer::default());
            self.dialogs.viewer = Some(State {
                window,
                grid,
                metrics,
                origin,
                scrolled_at: None,
                charted: None,
                frames,
            });
        }
        self.name_viewer();
    }

    pub(super) fn name_viewer(&mut self) {
        let (Some(state), Some(watching)) = (&mut self.dialogs.viewer, self.app.watching()) else {
            return;
        };
        let (record, player) = (&watching.replay().record, watching.replay().player.as_deref());
        let board = wording::category(
            &self.main,
            Some(Category { board: record.board, deal: record.rules.deal }),
        );
        state.window.set_player(player.unwrap_or_default().into());
        state.window.set_board(board);
        state.window.set_playable(record.board.is_playable());
        state.window.set_status("".into());
        (state.origin, state.scrolled_at, state.charted) = (Cell::new(0, 0), None, None);
    }

    pub(super) fn render_viewer(&mut self) {
        if self.dialogs.viewer.take_if(|_| self.windows.get(Role::Viewer).is_none()).is_some() {
            self.app.stop_watching();
        }
        let look = self.look();
        let (Some(state), Some(watching)) = (&mut self.dialogs.viewer, self.app.watching_mut())
        else {
            return;
        };
        watching.advance(Instant::now());
        match (watching.is_playing(), state.frames.running()) {
            (true, false) => state.frames.start(TimerMode::Repeated, FRAME, || update(|_| ())),
            (false, true) => state.frames.stop(),
            _ => {}
        }

        let (window, board) = (&state.window, watching.game().size());
        let stage = Stage::new(
            look,
            window.window(),
            (window.get_room_width(), window.get_room_height()),
            board,
        );
        let view = stage.view;
        let pointer = watching.pointer().map(|(at, _)| at);
        let (x, y) = pointer.unwrap_or_default();
        state.scrolled_at.take_if(|at| *at != (x, y));
        let first = |first: u8, at: f32, view: u8, side: u8| {
            let first = if state.scrolled_at.is_some() { first } else { follow(first, at, view) };
            first.min(side - view)
        };
        state.origin = Cell::new(
            first(state.origin.x, x, view.width, board.width),
            first(state.origin.y, y, view.height, board.height),
        );
        window.set_scene(stage.show(&mut state.grid, state.origin, watching.tiles()));
        state.grid.mark(watching.marks());
        let (x, y) = (x - f32::from(state.origin.x), y - f32::from(state.origin.y));
        let (columns, rows) = (f32::from(view.width), f32::from(view.height));
        window.set_pointer(LogicalPosition::new(
            x.clamp(-1.0, columns + 1.0),
            y.clamp(-1.0, rows + 1.0),
        ));
        let is_in_view = (0.0..columns).contains(&x) && (0.0..rows).contains(&y);
        let is_scrolled_away = state.scrolled_at.is_some() && view != board && !is_in_view;
        window.set_has_pointer(pointer.is_some() && !is_scrolled_away);

        let (ms, length) = (watching.ms(), watching.replay().time_ms);
        metrics::fill(&state.metrics, metrics::values(&self.main, &watching.metrics()));
        window.set_mines_left(watching.game().mines_left());
        window.set_playing(watching.is_playing());
        window.set_speed(watching.speed().to_string().into());
        window.set_clock(format!("{} / {}", seconds(ms), seconds(length)).into());
        window.set_at(ms as f32 / length.max(1) as f32);
        window.set_comment(comment(&self.main, watching));
        let shown = watching.moment().map(|moment| moment.entry);
        let current = watching.moments().iter().position(|moment| Some(moment.entry) == shown);
        window.set_current_pin(current.map_or(-1, |pin| pin as i32));
        let arrived = (watching.rival.is_some(), watching.review.is_some());
        if state.charted.replace(arrived) != Some(arrived) {
            window.set_pins(wording::model(
                watching.moments().iter().map(|moment| pin(moment, length)),
            ));
            window.set_summary(match &watching.review {
                _ if watching.replay().record.entries.is_empty() => SharedString::new(),
                Some(review) => reasons::summary(&self.main, review),
                None => self.main.global::<Verdicts>().get_reviewing(),
            });
            window.set_has_rival(watching.rival.is_some());
            window.set_progress(plot::progress(&watching.progress(), watching.rival.as_ref()));
        }
    }

    fn scroll_viewer(&mut self, x: i32, y: i32) {
        if let (Some(state), Some(watching)) = (&mut self.dialogs.viewer, self.app.watching()) {
            state.origin = Cell::new(x.clamp(0, 255) as u8, y.clamp(0, 255) as u8);
            state.scrolled_at = Some(watching.pointer().map(|(at, _)| at).unwrap_or_default());
        }
    }

    fn play_watched(&mut self, from_here: bool) {
        let play = move |gui: &mut Gui| {
            gui.app.play_watched(from_here, Instant::now());
            gui.windows.close(Role::Viewer);
            gui.show_toast(gui.main.global::<Notices>().get_practice());
            crate::gui::windows::raise(gui.main.window());
        };
        if !self.app.has_game_at_stake() {
            return play(self);
        }
        let words = self.main.global::<Notices>();
        let (question, action) = (words.get_abandon_question(), words.get_abandon());
        self.ask(Role::Viewer, question, action, play);
    }

    fn export_watched(&mut self) {
        let Some(replay) = self.app.watching().map(|watching| watching.replay().clone()) else {
            return;
        };
        let name = format!(
            "surefoot-{}-{}ms.evf",
            replay.record.board.to_string().replace('/', "-"),
            replay.time_ms
        );
        let contents = move |path: &Path| {
            formats::write(&replay, &path.extension().unwrap_or_default().to_string_lossy())
                .map_err(std::io::Error::other)
        };
        let note = self.main.global::<Notices>().get_replay_formats();
        self.show_export(Role::Viewer, &name, note, contents, |gui, _| {
            if let Some(state) = &gui.dialogs.viewer {
                state.window.set_status(gui.main.global::<Notices>().get_written());
            }
        });
    }
}
