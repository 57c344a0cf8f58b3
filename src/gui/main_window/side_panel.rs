//! The side panel, and the ghost of a race.

use std::rc::Rc;
use std::time::Instant;

use engine::analysis::{Category, GameId, Metrics, Pace, RecentForm, seconds};
use engine::rules::Status;
use markup::{GameState, MainWindow, Metric, MetricValue, PanelData, PanelForm, PanelGame};
use slint::{ComponentHandle, LogicalPosition, SharedString, Timer, TimerMode, VecModel};

use super::frame::Frame;
use crate::app::{Fewest, LastGame, Parts, Phase, Table};
use crate::dates;
use crate::gui::mailbox::{self, Request};
use crate::gui::wording::metrics::{self, SoFar};
use crate::gui::wording::{Wording, or_dash, race};
use crate::store::Settings;

pub struct SidePanel {
    view: MainWindow,
    rows: Rc<VecModel<MetricValue>>,
    pace: Option<KnownPace>,
    /// It has today's figures start afresh in a window that is left alone.
    midnight: Timer,
}

/// Working out the pace visits every cell, so it is kept until the game's record grows.
struct KnownPace {
    game: GameId,
    entries: usize,
    pace: Pace,
}

/// The game whose figures the panel shows.
enum Shown<'a> {
    Nothing,
    Unfinished(SoFar),
    Finished(&'a Metrics, Option<Fewest>),
}

pub fn is_shown(parts: &Parts) -> bool {
    parts.has_side_panel()
}

impl Shown<'_> {
    fn value(&self, metric: Metric, wording: &Wording) -> SharedString {
        match *self {
            Self::Nothing => metrics::UNKNOWN.into(),
            Self::Unfinished(so_far) => so_far.value(metric),
            Self::Finished(all, fewest) => metrics::value(wording, metric, all, fewest),
        }
    }

    fn head(&self, is_last: bool, wording: &Wording) -> PanelGame {
        let (state, pace) = match *self {
            Self::Nothing => (GameState::Ready, None),
            Self::Unfinished(so_far) if is_last => (GameState::Abandoned, so_far.pace),
            Self::Unfinished(so_far) => (GameState::Playing, so_far.pace),
            Self::Finished(all, _) => (
                if all.won { GameState::Won } else { GameState::Lost },
                Some(Pace { solved: all.bbbv_solved, bbbv: all.bbbv, is_exact: true }),
            ),
        };
        // It is rounded down, so that only a cleared board is at 100%.
        let percent = pace.map(|pace| pace.solved * 100 / pace.bbbv.max(1));
        PanelGame {
            state,
            is_last,
            time: self.value(Metric::Time, wording),
            has_share: percent.is_some(),
            percent: percent.unwrap_or_default() as i32,
            is_estimate: pace.is_some_and(|pace| !pace.is_exact),
        }
    }
}

/// The figures are dashes until they have been worked out.
fn form_figures(form: Option<RecentForm>, settings: &Settings) -> PanelForm {
    let count = |of: fn(RecentForm) -> u32| or_dash(form, |form| of(form).to_string());
    let [of_5, of_12, of_100] = (form.unwrap_or_default().averages_ms)
        .map(|ms| or_dash(ms, |ms| format!("{:.2}", f64::from(ms) / 1000.0)));
    PanelForm {
        has_today: settings.panel_rows.contains("today"),
        has_averages: settings.panel_rows.contains("averages"),
        has_mastery: settings.panel_rows.contains("mastery"),
        games: count(|form| form.today.games),
        wins: count(|form| form.today.wins),
        best: or_dash(form.and_then(|form| form.today.best_ms), seconds),
        average_of_5: of_5,
        average_of_12: of_12,
        average_of_100: of_100,
        mastery: count(|form| form.mastery),
        best_mastery: count(|form| form.best_mastery),
    }
}

impl SidePanel {
    pub fn new(view: MainWindow) -> Self {
        let rows = Rc::new(VecModel::default());
        view.global::<PanelData>().set_rows(rows.clone().into());
        Self { view, rows, pace: None, midnight: Timer::default() }
    }

    pub fn render(&mut self, parts: &Parts, frame: &Frame, now: Instant, wording: &Wording) {
        let (table, settings, ms) = (&parts.table, parts.library.settings(), parts.table.ms(now));
        self.render_ghost(table, frame, ms);
        if !is_shown(parts) {
            return self.midnight.stop();
        }
        let is_last = table.game().status() == Status::Ready;
        let shown = if is_last { last_game(parts) } else { self.game_on_table(parts, ms) };
        let picked = metrics::ROWS.iter().filter(|(_, name)| settings.panel_rows.contains(*name));
        let rows =
            picked.map(|&(metric, _)| MetricValue { metric, value: shown.value(metric, wording) });
        metrics::fill(&self.rows, rows.collect());
        let data = self.view.global::<PanelData>();
        data.set_game(shown.head(is_last, wording));
        data.set_race(race::news(wording, table, ms, parts.picture().hides_time()));
        // A race is practice, so it has no bearing on the player's form.
        data.set_form(if table.race().is_some() { PanelForm::default() } else { self.form(parts) });
    }

    fn form(&self, parts: &Parts) -> PanelForm {
        let now = dates::now();
        if let Some(wait) = dates::until_midnight(now) {
            self.midnight.start(TimerMode::SingleShot, wait, || mailbox::post(Request::Render));
        }
        let category = Category::of(parts.table.game().record());
        form_figures(
            parts.scoreboard.form(category, dates::local_day(now)),
            parts.library.settings(),
        )
    }

    fn game_on_table<'a>(&mut self, parts: &'a Parts, ms: u32) -> Shown<'a> {
        let (table, library) = (&parts.table, &parts.library);
        if let Some(LastGame::Finished { id, metrics, fewest }) = parts.scoreboard.last_game()
            && *id == table.id()
        {
            return Shown::Finished(metrics, *fewest);
        }
        // The panel may have been turned on after the game.
        if let Some(all) = library.metrics(table.id()).filter(|_| table.phase() == Phase::Over) {
            return Shown::Finished(all, library.fewest(table.id()));
        }
        let has_pace = library.settings().pace || table.race().is_some();
        Shown::Unfinished(SoFar {
            ms: (!parts.picture().hides_time()).then_some(ms),
            clicks: table.game().clicks(),
            pace: has_pace.then(|| self.pace(table)),
        })
    }

    fn pace(&mut self, table: &Table) -> Pace {
        let (game, entries) = (table.id(), table.game().record().entries.len());
        if let Some(known) = &self.pace
            && known.game == game
            && known.entries == entries
        {
            return known.pace;
        }
        let pace = Pace::of(table.game());
        self.pace = Some(KnownPace { game, entries, pace });
        pace
    }

    fn render_ghost(&self, table: &Table, frame: &Frame, ms: u32) {
        let is_racing = matches!(table.phase(), Phase::Fresh | Phase::Playing);
        let ghost = table.race().and_then(|race| race.ghost.pointer(ms));
        let ghost = ghost.filter(|&at| is_racing && frame.viewport.shows(at, 0.0));
        self.view.set_has_ghost(ghost.is_some());
        if let Some((x, y)) = ghost.map(|at| frame.viewport.relative(at)) {
            self.view.set_ghost(LogicalPosition::new(x, y));
        }
    }
}

/// A game that was left can be taken back, so a hidden clock stays hidden for it.
fn last_game(parts: &Parts) -> Shown<'_> {
    let (settings, board) = (parts.library.settings(), parts.table.game().board());
    match parts.scoreboard.last_game().filter(|last| last.board() == board) {
        None => Shown::Nothing,
        Some(LastGame::Finished { metrics, fewest, .. }) => Shown::Finished(metrics, *fewest),
        Some(&LastGame::Left { time_ms, clicks, pace, .. }) => Shown::Unfinished(SoFar {
            ms: (!settings.hide_clock).then_some(time_ms),
            clicks,
            pace: settings.pace.then_some(pace),
        }),
    }
}
