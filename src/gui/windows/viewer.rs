use std::rc::Rc;

use slint::{ComponentHandle, LogicalPosition, PlatformError, SharedString, VecModel};

use crate::analysis::{Finding, Moment, seconds};
use crate::app::{Cue, Exported, Next, Playback, Table, ToTable, ToViewer, Viewer};
use crate::gui::board::{Grid, Stage};
use crate::gui::dialogs::{export, message};
use crate::gui::mailbox::{self, Request, ToMain, change, send};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::plot;
use crate::gui::ui::{Notices, Pin, PinKind, Verdicts, ViewerWindow};
use crate::gui::wording::{self, Wording, metrics, reasons};
use crate::rules::{Cell, Credit, Status};

pub struct Watching {
    view: ViewerWindow,
    grid: Grid,
    metrics: Rc<VecModel<SharedString>>,
    /// The first cell in view.
    origin: Cell,
    /// Where the pointer was when the player scrolled. The view stays until it moves.
    scrolled_at: Option<(f32, f32)>,
    /// Whether the personal best and the review had arrived when the chart and the pins were
    /// drawn, and the language.
    charted: Option<(bool, bool, &'static str)>,
}

/// The window comes once the replay has been read.
pub fn open() {
    // A game that was just replaced is the last one, and cannot come back once it has been seen.
    send(ToTable::Leave);
    send(ToViewer::WatchLast);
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
        Finding::Fair { .. } | Finding::Poor { .. } | Finding::Forgiven => PinKind::Guess,
        _ => PinKind::Hesitation,
    };
    Pin { at: moment.ms as f32 / length.max(1) as f32, kind }
}

fn comment(wording: &Wording, playback: &Playback) -> SharedString {
    let say = wording.global::<Verdicts>();
    match playback.next() {
        Some(Next::Moment(moment @ Moment { finding: Finding::Mistake, .. })) => {
            reasons::moment(wording, moment, true)
        }
        Some(Next::Moment(moment)) => say.invoke_joined(
            say.invoke_risks(moment.risked.len() as i32),
            reasons::moment(wording, moment, true),
        ),
        Some(Next::First) => say.get_first_move(),
        Some(Next::Safe) => say.get_safe_move(),
        Some(Next::Other) => say.get_other_move(),
        Some(Next::Unjudged) => say.get_unjudged_move(),
        None if playback.review.is_none() || playback.replay().record.entries.is_empty() => {
            SharedString::new()
        }
        None if playback.is_playing() => say.get_invitation(),
        None => say.get_game_over(),
    }
}

impl Pane for Watching {
    type View = ViewerWindow;
    type Shows<'a> = (&'a Viewer, &'a Table);
    type Given = ();
    const NEW: fn() -> Result<ViewerWindow, PlatformError> = ViewerWindow::new;
    const KIND: Kind = Kind::Window;
    const SIZE: Option<(f32, f32)> = Some((940.0, 620.0));
    const TAKES_TEXT: bool = false;

    fn open(view: ViewerWindow, (): (), _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_resized(|| mailbox::post(Request::Render));
        view.on_toggle(|| send(ToViewer::Toggle));
        view.on_step(|forwards| send(ToViewer::Step { forwards }));
        view.on_change_speed(|by| send(ToViewer::ChangeSpeed(by as isize)));
        view.on_sought(|to| send(ToViewer::Seek(to)));
        view.on_skip(|seconds| send(ToViewer::Skip { seconds }));
        view.on_pin_picked(|pin| send(ToViewer::Visit(pin as usize)));
        view.on_next_pin(|later| send(ToViewer::VisitNeighbour { later }));
        view.on_play(|here| change(move |_: &mut Self, (_, table), cx| play(here, table, cx)));
        view.on_export_game(|| change(|_: &mut Self, (viewer, _), cx| export(viewer, cx)));
        view.on_scrolled(|x, y| {
            change(move |this: &mut Self, (viewer, _), _| {
                this.origin = Cell::new(x.clamp(0, 255) as u8, y.clamp(0, 255) as u8);
                let pointer = viewer.playback().and_then(Playback::pointer);
                this.scrolled_at = Some(pointer.map(|(at, _)| at).unwrap_or_default());
            });
        });
        let (grid, metrics) = (Grid::default(), Rc::new(VecModel::default()));
        view.set_metrics(metrics.clone().into());
        Self { view, grid, metrics, origin: Cell::new(0, 0), scrolled_at: None, charted: None }
    }

    fn open_again(&mut self, (): ()) -> Option<()> {
        self.view.set_status("".into());
        (self.origin, self.scrolled_at, self.charted) = (Cell::new(0, 0), None, None);
        None
    }

    fn render(&mut self, (viewer, _): Self::Shows<'_>, cx: &Context) {
        let Some(playback) = viewer.playback() else { return };
        self.render_board(playback, cx);
        let (view, replay) = (&self.view, playback.replay());
        let (ms, length) = (playback.ms(), replay.time_ms);
        metrics::fill(&self.metrics, metrics::values(&cx.wording, &playback.metrics()));
        view.set_mines_left(playback.game().mines_left());
        view.set_playing(playback.is_playing());
        view.set_speed(playback.speed().to_string().into());
        view.set_clock(format!("{} / {}", seconds(ms), seconds(length)).into());
        view.set_at(ms as f32 / length.max(1) as f32);
        view.set_comment(comment(&cx.wording, playback));
        let shown = playback.moment().map(|moment| moment.entry);
        let current = playback.moments().iter().position(|moment| Some(moment.entry) == shown);
        view.set_current_pin(current.map_or(-1, |pin| pin as i32));
        let arrived = (playback.rival.is_some(), playback.review.is_some(), cx.language.locale);
        if self.charted.replace(arrived) != Some(arrived) {
            view.set_player(replay.player.as_deref().unwrap_or_default().into());
            view.set_board(cx.wording.replay(replay));
            view.set_playable(replay.record.board.is_playable());
            view.set_pins(wording::model(
                playback.moments().iter().map(|moment| pin(moment, length)),
            ));
            view.set_summary(match &playback.review {
                _ if playback.replay().record.entries.is_empty() => SharedString::new(),
                Some(review) => reasons::summary(&cx.wording, review),
                None => cx.wording.global::<Verdicts>().get_reviewing(),
            });
            view.set_has_rival(playback.rival.is_some());
            view.set_progress(plot::progress(&playback.progress(), playback.rival.as_ref()));
        }
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        if let Cue::Exported(_, Exported::Replay) = cue {
            self.view.set_status(cx.wording.global::<Notices>().get_written());
        }
        false
    }

    fn close(&mut self) {
        send(ToViewer::Close);
    }
}

impl Watching {
    fn render_board(&mut self, playback: &Playback, cx: &Context) {
        let (window, board) = (&self.view, playback.game().size());
        let room = (window.get_room_width(), window.get_room_height());
        let stage = Stage::new(cx.look, window.window(), room, board);
        let view = stage.view;
        let pointer = playback.pointer().map(|(at, _)| at);
        let (x, y) = pointer.unwrap_or_default();
        self.scrolled_at.take_if(|at| *at != (x, y));
        let first = |first: u8, at: f32, view: u8, side: u8| {
            let first = if self.scrolled_at.is_some() { first } else { follow(first, at, view) };
            first.min(side - view)
        };
        self.origin = Cell::new(
            first(self.origin.x, x, view.width, board.width),
            first(self.origin.y, y, view.height, board.height),
        );
        window.set_scene(stage.show(&mut self.grid, self.origin, playback.tiles()));
        self.grid.mark(playback.marks());
        let (x, y) = (x - f32::from(self.origin.x), y - f32::from(self.origin.y));
        let (columns, rows) = (f32::from(view.width), f32::from(view.height));
        window.set_pointer(LogicalPosition::new(
            x.clamp(-1.0, columns + 1.0),
            y.clamp(-1.0, rows + 1.0),
        ));
        let is_in_view = (0.0..columns).contains(&x) && (0.0..rows).contains(&y);
        let is_scrolled_away = self.scrolled_at.is_some() && view != board && !is_in_view;
        window.set_has_pointer(pointer.is_some() && !is_scrolled_away);
    }
}

fn play(from_here: bool, table: &Table, cx: &Context) {
    let words = cx.wording.global::<Notices>();
    let practice = words.get_practice();
    let play = move || {
        send(ToViewer::Play { from_here });
        mailbox::close::<Watching>();
        mailbox::to_main(ToMain::Toast(practice.clone()));
        mailbox::to_main(ToMain::Raise);
    };
    match table.game().status() == Status::Playing && table.game().credit() != Credit::Practice {
        true => message::ask::<Watching>(words.get_abandon_question(), words.get_abandon(), play),
        false => play(),
    }
}

fn export(viewer: &Viewer, cx: &Context) {
    let Some(replay) = viewer.playback().map(Playback::replay) else { return };
    let board = replay.record.board.to_string().replace('/', "-");
    let name = format!("surefoot-{board}-{}ms.evf", replay.time_ms);
    let note = cx.wording.global::<Notices>().get_replay_formats();
    export::open::<Watching>((name, note, |to| ToViewer::Export(to).into()));
}
