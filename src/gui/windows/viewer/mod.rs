//! The replay viewer.

mod boards;
mod camera;
mod comparison;
mod pins;
mod text;

use std::any::TypeId;
use std::rc::Rc;

use engine::analysis::{Category, Lesson, Replay, Station, WasteKind, seconds};
use engine::formats;
use markup::{Comparing, MetricValue, Notices, RivalSource, ViewerPage, ViewerWindow, Words};
use slint::{PlatformError, VecModel};

use crate::app::{Cue, Exported, Lens, Library, Parts, Playback, Table, ToTable, ToViewer, Viewer};
use crate::gui::copying::copy;
use crate::gui::dialogs::export::{self, Subject};
use crate::gui::dialogs::practice;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, FromParts, Pane, PaneKind};
use crate::gui::plot;
use crate::gui::windows::{self, path};
use crate::gui::wording::{self, Wording, lessons, metrics, places};
use boards::Boards;

pub struct ViewerPane {
    view: ViewerWindow,
    boards: Boards,
    metrics: Rc<VecModel<MetricValue>>,
    drawn: LastDrawn<ChartInputs>,
    /// The size that two boards last asked for. Between changes the player is free to resize.
    asked_size: LastDrawn<Option<(f32, f32)>>,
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
    waste_kind: Option<WasteKind>,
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
        ViewerPage::Compare => Lens::Compare,
    }
}

fn page_of(lens: Lens) -> ViewerPage {
    match lens {
        Lens::Review => ViewerPage::Review,
        Lens::Waste => ViewerPage::WastedClicks,
        Lens::Plan => ViewerPage::BestPlan,
        Lens::Compare => ViewerPage::Compare,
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
        view.set_is_detailed(sources.library.settings().has_panel());
        view.on_resized(|| mailbox::post(Request::Render));
        view.on_toggle(|| send(ToViewer::Toggle));
        view.on_step(|forwards| send(ToViewer::Step { forwards }));
        view.on_change_speed(|by| send(ToViewer::ChangeSpeed(by as isize)));
        view.on_sought(|to| send(ToViewer::Seek(to)));
        view.on_skip(|seconds| send(ToViewer::Skip { seconds }));
        view.on_pin_picked(|pin| send(ToViewer::Visit(pin as usize)));
        view.on_next_pin(|later| send(ToViewer::VisitNeighbour { later }));
        view.on_turn_to(|page| send(ToViewer::Look(lens_of(page))));
        view.on_mark_waste(|choice| send(ToViewer::MarkWaste(boards::waste_kind(choice))));
        view.on_choose_rival(choose_rival);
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
            change(|this: &mut Self, Sources { viewer, library, .. }, _| {
                this.view.set_status("".into());
                if let Some(playback) = viewer.game() {
                    export::open::<Self>(Subject::game(playback.replay(), library, "evf"));
                }
            })
        });
        view.on_copy_link(|| {
            with_playback(|this, playback, cx| {
                let link = playback.game().layout().map(formats::link).unwrap_or_default();
                let done = cx.wording.global::<Words>().get_link_copied();
                this.view.set_status(copy(&link, done, &cx.wording));
            })
        });
        view.on_scrolled(|x, y| {
            change(move |Self { boards, .. }, Sources { viewer, .. }, _| match viewer.lens() {
                // The game's board keeps to the plan's.
                Lens::Plan => boards.second.scroll_to(x, y),
                _ => boards.first.scroll_to(x, y),
            })
        });
        view.on_second_scrolled(|x, y| {
            change(move |this: &mut Self, _, _| this.boards.second.scroll_to(x, y))
        });
        view.on_zoom(|steps| {
            change(move |this: &mut Self, _, cx| this.boards.zoom(steps, cx.appearance))
        });
        let metrics = Rc::new(VecModel::default());
        view.set_metrics(metrics.clone().into());
        Self {
            view,
            boards: Boards::default(),
            metrics,
            drawn: LastDrawn::default(),
            asked_size: LastDrawn::default(),
        }
    }

    fn open_again(&mut self, (): ()) -> Option<()> {
        self.view.set_status("".into());
        self.boards = Boards::default();
        self.drawn.forget();
        None
    }

    fn render(&mut self, Sources { viewer, .. }: Self::Shows<'_>, cx: &Context) {
        let Some((playback, game)) = viewer.playback().zip(viewer.game()) else { return };
        let (view, ms, length) = (&self.view, playback.ms(), playback.length_ms());
        view.set_page(page_of(viewer.lens()));
        let size = boards::size_for_two(viewer);
        if self.asked_size.update(size) {
            self.boards.zoom(0, cx.appearance);
            if let Some(size) = size {
                mailbox::post(Request::Enlarge(TypeId::of::<Self>(), size));
            }
        }
        self.boards.render(view, viewer, cx.appearance);
        if !viewer.lens().has_two_boards() {
            metrics::fill(
                &self.metrics,
                metrics::values(&cx.wording, &game.metrics(), viewer.fewest()),
            );
        }
        comparison::show_solved(view, game, viewer.compared(), &cx.wording);
        view.set_has_best(viewer.has_best());
        view.set_mines_left(playback.game().mines_left());
        view.set_playing(playback.is_playing());
        view.set_speed(playback.speed().to_string().into());
        view.set_clock(text::clock(&cx.wording, viewer, playback));
        view.set_at(ms as f32 / length.max(1) as f32);
        let comment = text::comment(&cx.wording, viewer.lens(), playback);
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
            waste_kind: viewer.waste_kind(),
            has_plan: viewer.fewest().is_some(),
            rival_ms: viewer.rival().map(|it| it.playback.replay().time_ms),
            is_rival_chosen: viewer.rival().is_some_and(|it| it.is_chosen),
            timeline_run: view.get_timeline_run(),
            locale: cx.language.locale,
        };
        if self.drawn.update(inputs) {
            view.set_time(seconds(game.replay().time_ms).into());
            view.set_clicks(game.outcome().clicks.total() as i32);
            view.set_summary(text::summary(&cx.wording, viewer, game));
            self.show_heading(game.replay(), &cx.wording);
            self.show_chart(viewer, game);
            comparison::show(view, viewer, game, &cx.wording);
            boards::show_counts(view, viewer);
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
        self.view.set_source(wording.list(text::source(replay)));
        self.view.set_heading(text::title(replay, wording));
        self.view.set_player(replay.player.as_deref().unwrap_or_default().into());
        self.view.set_board(wording.replay(replay));
        self.view.set_playable(replay.record.board.is_playable());
    }

    fn show_chart(&self, viewer: &Viewer, game: &Playback) {
        let (view, rival) = (&self.view, viewer.rival().map(|it| &it.playback));
        view.set_raceable(game.can_be_raced());
        let has_pins = !viewer.lens().has_two_boards();
        let pins = has_pins.then(|| pins::of(game, view.get_timeline_run()));
        view.set_pins(wording::model(pins.unwrap_or_default()));
        view.set_is_rival_chosen(viewer.rival().is_some_and(|it| it.is_chosen));
        view.set_rival(rival.map(|it| seconds(it.replay().time_ms)).unwrap_or_default().into());
        view.set_progress(plot::progress(&game.progress(), rival.map(Playback::progress).as_ref()));
    }
}

fn choose_rival(source: RivalSource) {
    match source {
        RivalSource::Best => send(ToViewer::KeepToCompare(false)),
        RivalSource::File => windows::open::rival_over::<ViewerPane>(),
        RivalSource::Statistics => with_playback(|this, playback, cx| {
            this.view.set_status(cx.wording.global::<Comparing>().get_how_to_pick());
            windows::statistics::open_games(Category::of(&playback.replay().record));
        }),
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
