use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::{ComponentHandle, LogicalPosition, SharedString, Timer, TimerMode, VecModel};

use crate::analysis::{Category, seconds};
use crate::app::Watching;
use crate::formats;
use crate::gui::grid::Grid;
use crate::gui::ui::{Notices, ViewerWindow};
use crate::gui::windows::Role;
use crate::gui::{Gui, metrics, plot, update, wording};
use crate::rules::{Cell, Size};

const FRAME: Duration = Duration::from_millis(16);
/// In theme units. A board that does not fit at the least follows the pointer.
const LEAST_CELL: f32 = 12.0;
const LARGEST_CELL: f32 = 48.0;

pub struct State {
    window: ViewerWindow,
    grid: Grid,
    metrics: Rc<VecModel<SharedString>>,
    origin: Cell,
    /// Whether the chart has been drawn, and with the personal best.
    charted: Option<bool>,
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
fn follow(first: u8, at: f32, view: u8, side: u8) -> u8 {
    let is_clear = (2.0..f32::from(view) - 2.0).contains(&(at - f32::from(first)));
    let first = if is_clear { first } else { (at - f32::from(view) / 2.0) as u8 };
    first.min(side - view)
}

impl Gui {
    pub(in crate::gui) fn watch_last_game(&mut self) {
        if let Some(game) = self.app.last_game() {
            self.app.watch(self.app.player().id, game);
        }
    }

    pub(in crate::gui) fn show_viewer(&mut self) {
        self.windows.close(Role::Win);
        if let Some(window) = self.open_beside(Role::Viewer, ViewerWindow::new) {
            self.size_window(window.window(), 920.0, 540.0);
            window.on_resized(|| update(|_| ()));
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
            window.on_play(|from_here| update(move |gui| gui.play_watched(from_here)));
            window.on_export_game(|| update(Gui::export_watched));
            let (grid, metrics) = (Grid::default(), Rc::new(VecModel::default()));
            window.set_tiles(grid.model());
            window.set_metrics(metrics.clone().into());
            let (origin, frames) = (Cell::new(0, 0), Timer::default());
            self.dialogs.viewer =
                Some(State { window, grid, metrics, origin, charted: None, frames });
        }
        let (Some(state), Some(watching)) = (&mut self.dialogs.viewer, self.app.watching()) else {
            return;
        };
        let (record, player) = (&watching.replay().record, watching.replay().player.as_deref());
        let board = wording::category(
            &self.main,
            Some(Category { board: record.board, deal: record.rules.deal }),
        );
        state.window.set_caption(
            player.map_or(board.clone(), |player| format!("{player} – {board}").into()),
        );
        state.window.set_playable(record.board.is_playable());
        state.window.set_status("".into());
        (state.origin, state.charted) = (Cell::new(0, 0), None);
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
        let scale = window.window().scale_factor();
        let room = (window.get_room_width() * scale, window.get_room_height() * scale);
        let fitting = (room.0 / f32::from(board.width)).min(room.1 / f32::from(board.height));
        let side = fitting.max(LEAST_CELL * look.unit).min(LARGEST_CELL * look.unit).floor();
        let cells = |room: f32, most: u8| ((room / side) as u8).clamp(1, most);
        let view = Size { width: cells(room.0, board.width), height: cells(room.1, board.height) };
        let pointer = watching.pointer().map(|(at, _)| at);
        let (x, y) = pointer.unwrap_or_default();
        state.origin = Cell::new(
            follow(state.origin.x, x, view.width, board.width),
            follow(state.origin.y, y, view.height, board.height),
        );
        state.grid.show(look.skin, side as i32, state.origin, view, watching.tiles());
        window.set_cell(side / scale);
        window.set_columns(view.width.into());
        window.set_rows(view.height.into());
        let within = |at: f32, first: u8, side: u8| {
            (at - f32::from(first)).clamp(-1.0, f32::from(side) + 1.0)
        };
        window.set_pointer(LogicalPosition::new(
            within(x, state.origin.x, view.width),
            within(y, state.origin.y, view.height),
        ));
        window.set_has_pointer(pointer.is_some());

        let (ms, length) = (watching.ms(), watching.replay().time_ms);
        metrics::fill(&state.metrics, metrics::values(&self.main, &watching.metrics()));
        window.set_playing(watching.is_playing());
        window.set_speed(watching.speed().to_string().into());
        window.set_clock(format!("{} / {}", seconds(ms), seconds(length)).into());
        window.set_at(ms as f32 / length.max(1) as f32);
        if state.charted.replace(watching.rival.is_some()) != Some(watching.rival.is_some()) {
            window.set_has_rival(watching.rival.is_some());
            window.set_progress(plot::progress(&watching.progress(), watching.rival.as_ref()));
        }
    }

    fn play_watched(&mut self, from_here: bool) {
        let play = move |gui: &mut Gui| {
            gui.app.play_watched(from_here, Instant::now());
            gui.windows.close(Role::Viewer);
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
