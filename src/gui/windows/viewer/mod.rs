//! The replay viewer.

mod camera;
mod pins;
mod text;

use std::rc::Rc;

use engine::analysis::{Lesson, Replay, Station, seconds};
use engine::formats;
use markup::{MetricValue, Notices, ViewerPage, ViewerWindow, Words};
use slint::{PlatformError, VecModel};

use crate::app::{
    Cue, Exported, Lens, Library, Parts, Playback, Rival, Table, ToTable, ToViewer, Viewer,
};
use crate::dates::local_time;
use crate::gui::dialogs::export::{self, Subject};
use crate::gui::dialogs::practice;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request, ToMain, change, send};
use crate::gui::pane::{Context, FromParts, Pane, PaneKind};
use crate::gui::plot;
use crate::gui::windows::path;
use crate::gui::wording::{self, Wording, lessons, metrics, places};
use camera::Camera;

pub struct ViewerPane {
    view: ViewerWindow,
    camera: Camera,
    metrics: Rc<VecModel<MetricValue>>,
    drawn: LastDrawn<ChartInputs>,
}

/// The parts of the application that the viewer reads.
pub struct Sources<'a> {
    viewer: &'a Viewer,
    table: &'a Table,
    library: &'a Library,
}

impl<'a> FromParts<'a> for Sources<'a> {
    fn of(parts: &'a Parts) -> Self {
        Self { viewer: &parts.viewer, table: &parts.table, library: &parts.library }
    }
}

/// All that the chart, the pins and the summary depend on, other than the replay.
#[derive(PartialEq)]
struct ChartInputs {
    lens: Lens,
    has_review: bool,
    has_wastes: bool,
    has_plan: bool,
    rival_ms: Option<u32>,
    is_rival_chosen: bool,
    timeline_run: f32,
    locale: &'static str,
}

fn lens_of(page: ViewerPage) -> Lens {
    match page {
        ViewerPage::Review => Lens::Review,
        ViewerPage::WastedClicks => Lens::Waste,
        ViewerPage::BestPlan => Lens::Plan,
    }
}

fn page_of(lens: Lens) -> ViewerPage {
    match lens {
        Lens::Review => ViewerPage::Review,
        Lens::Waste => ViewerPage::WastedClicks,
        Lens::Plan => ViewerPage::BestPlan,
    }
}

/// The window comes once the replay has been read.
pub fn open() {
    // A game that was just replaced is the last one, and cannot come back once it has been seen.
    send(ToTable::GiveUpReplaced);
    send(ToViewer::WatchLast);
}

impl Pane for ViewerPane {
    type View = ViewerWindow;
    type Shows<'a> = Sources<'a>;
    type Given = ();
    const NEW: fn() -> Result<ViewerWindow, PlatformError> = ViewerWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((940.0, 650.0));
    const TAKES_TEXT: bool = false;

    fn open(view: ViewerWindow, (): (), sources: Sources, _: &Context) -> Self {
        view.set_is_detailed(
            sources.library.settings().has_panel()
                || sources.viewer.rival().is_some_and(|it| it.is_chosen),
        );
        view.on_resized(|| mailbox::post(Request::Render));
        view.on_toggle(|| send(ToViewer::Toggle));
        view.on_step(|forwards| send(ToViewer::Step { forwards }));
        view.on_change_speed(|by| send(ToViewer::ChangeSpeed(by as isize)));
        view.on_sought(|to| send(ToViewer::Seek(to)));
        view.on_skip(|seconds| send(ToViewer::Skip { seconds }));
        view.on_pin_picked(|pin| send(ToViewer::Visit(pin as usize)));
        view.on_next_pin(|later| send(ToViewer::VisitNeighbour { later }));
        view.on_turn_to(|page| send(ToViewer::Look(lens_of(page))));
        view.on_keep_to_compare(|keeps| send(ToViewer::KeepToCompare(keeps)));
        view.on_play(|from_here| practise(move || ToViewer::Play { from_here }));
        view.on_explain(|forwards| send(ToViewer::Explain { forwards }));
        view.on_analyse(|| send(ToViewer::Analyse));
        view.on_learn(|| {
            with_playback(|_, playback, _| {
                if let Some(lesson) = lesson(playback) {
                    path::open_at(Station::Lesson(lesson));
                }
            })
        });
        view.on_race(|| practise(|| ToViewer::Race));
        view.on_export_game(|| {
            change(|_: &mut Self, Sources { viewer, library, .. }, _| {
                if let Some(playback) = viewer.game() {
                    export::open::<Self>(Subject::game(playback.replay(), library, "evf"));
                }
            })
        });
        view.on_copy_link(|| {
            with_playback(|this, playback, cx| {
                let link = playback.game().layout().map(formats::link).unwrap_or_default();
                mailbox::to_main(ToMain::Copy(link.into()));
                this.view.set_status(cx.wording.global::<Words>().get_link_copied());
            })
        });
        view.on_scrolled(|x, y| with_playback(move |this, it, _| this.camera.scroll_to(x, y, it)));
        view.on_zoom(|steps| {
            change(move |this: &mut Self, _, cx| this.camera.zoom(steps, cx.appearance))
        });
        let metrics = Rc::new(VecModel::default());
        view.set_metrics(metrics.clone().into());
        Self { view, camera: Camera::default(), metrics, drawn: LastDrawn::default() }
    }

    fn open_again(&mut self, (): ()) -> Option<()> {
        self.view.set_status("".into());
        self.camera = Camera::default();
        self.drawn.forget();
        None
    }

    fn render(&mut self, Sources { viewer, .. }: Self::Shows<'_>, cx: &Context) {
        let Some((playback, game)) = viewer.playback().zip(viewer.game()) else { return };
        let (view, ms, length) = (&self.view, playback.ms(), playback.replay().time_ms);
        self.camera.render(view, playback, cx.appearance);
        metrics::fill(
            &self.metrics,
            metrics::values(&cx.wording, &playback.metrics(), viewer.fewest()),
        );
        view.set_mines_left(playback.game().mines_left());
        view.set_playing(playback.is_playing());
        view.set_speed(playback.speed().to_string().into());
        view.set_clock(format!("{} / {}", seconds(ms), seconds(length)).into());
        view.set_at(ms as f32 / length.max(1) as f32);
        let comment = text::comment(&cx.wording, playback);
        if comment != view.get_comment() {
            view.set_status("".into());
        }
        view.set_comment(comment);
        if !playback.is_playing() {
            view.set_places(places::of(&cx.wording, &playback.marks()));
        }
        view.set_has_proof(playback.moment().is_some_and(|moment| moment.proof.is_some()));
        let name = lesson(playback).map(|lesson| lessons::name(&cx.wording, lesson));
        view.set_lesson(name.unwrap_or_default());
        view.set_is_keeping(viewer.is_keeping());
        let current =
            playback.stop().and_then(|at| playback.stops().iter().position(|&it| it == at));
        view.set_current_pin(current.map_or(-1, |pin| pin as i32));
        let inputs = ChartInputs {
            lens: viewer.lens(),
            has_review: game.review.is_some(),
            has_wastes: game.wastes.is_some(),
            has_plan: viewer.fewest().is_some(),
            rival_ms: viewer.rival().map(|it| it.time_ms),
            is_rival_chosen: viewer.rival().is_some_and(|it| it.is_chosen),
            timeline_run: view.get_timeline_run(),
            locale: cx.language.locale,
        };
        if self.drawn.update(inputs) {
            view.set_time(seconds(game.replay().time_ms).into());
            view.set_clicks(game.outcome().clicks.total() as i32);
            view.set_page(page_of(viewer.lens()));
            view.set_summary(text::summary(&cx.wording, viewer, game));
            self.show_heading(game.replay(), &cx.wording);
            self.show_chart(playback, viewer.rival());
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

impl ViewerPane {
    fn show_heading(&self, replay: &Replay, wording: &Wording) {
        let date = replay.ended.map(|ended| local_time(ended, "%F %R"));
        let program = replay.source.as_ref().and_then(|source| source.program.clone());
        self.view.set_source(wording.list(date.into_iter().chain(program).map(Into::into)));
        self.view.set_player(replay.player.as_deref().unwrap_or_default().into());
        self.view.set_board(wording.replay(replay));
        self.view.set_playable(replay.record.board.is_playable());
    }

    fn show_chart(&self, playback: &Playback, rival: Option<&Rival>) {
        let view = &self.view;
        view.set_raceable(playback.can_be_raced());
        view.set_pins(wording::model(pins::of(playback, view.get_timeline_run())));
        view.set_is_rival_chosen(rival.is_some_and(|it| it.is_chosen));
        // A plan's times mean nothing.
        let rival = rival.filter(|_| playback.lens != Lens::Plan);
        view.set_rival(rival.map(|it| seconds(it.time_ms)).unwrap_or_default().into());
        view.set_progress(plot::progress(&playback.progress(), rival.map(|it| &it.progress)));
    }
}

/// Returns the lesson for the move under review, and between such moves the one for the loss.
fn lesson(playback: &Playback) -> Option<Lesson> {
    playback.moment().or_else(|| playback.review.as_ref()?.loss())?.lesson()
}

fn with_playback(act: impl FnOnce(&mut ViewerPane, &Playback, &Context) + 'static) {
    change(|this: &mut ViewerPane, Sources { viewer, .. }, cx| {
        if let Some(playback) = viewer.playback() {
            act(this, playback, cx);
        }
    });
}

fn practise(message: impl Fn() -> ToViewer + 'static) {
    change(|_: &mut ViewerPane, Sources { table, .. }, cx| {
        practice::ask::<ViewerPane>(table, cx, move || send(message()))
    });
}
