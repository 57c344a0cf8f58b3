//! What is said of a file. One list serves the table, the JSON and the CSV.

use std::path::Path;

use engine::analysis::{Metrics, Mode, Plan, Replay, Review, seconds};
use engine::rules::{Action, Layout};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Options, review};
use crate::cli::text;

pub struct FileReport {
    file: String,
    replay: Replay,
    metrics: Metrics,
    review: Option<Review>,
    plan: Option<Plan>,
}

impl FileReport {
    pub fn new(path: &Path, replay: Replay, options: &Options) -> Self {
        let record = &replay.record;
        Self {
            file: path.to_string_lossy().into(),
            metrics: Metrics::of(&replay),
            review: (options.review && !record.entries.is_empty()).then(|| Review::of(record)),
            plan: record.layout.as_ref().filter(|_| options.clicks).map(Plan::fewest),
            replay,
        }
    }

    pub fn review_in_words(&self) -> Option<String> {
        Some(format!("{}\n{}", text::plain(&self.file), review::in_words(self.review.as_ref()?)))
    }

    fn reviewed<T: Serialize>(&self, figure: impl FnOnce(&Review) -> T) -> Value {
        json!(self.review.as_ref().map(figure))
    }

    fn planned<T: Serialize>(&self, figure: impl FnOnce(&Plan) -> T) -> Value {
        json!(self.plan.as_ref().map(figure))
    }
}

fn click(action: &Action) -> Value {
    let kind = match action {
        Action::Mark(_) => "flag",
        Action::Chord(_) => "chord",
        _ => "open",
    };
    json!(action.cell().map(|cell| (kind, cell.x, cell.y)))
}

#[derive(Clone, Copy)]
pub struct Column {
    /// JSON and CSV call the column by this name.
    pub name: &'static str,
    /// The table leaves out a column without a title. See [`crate::cli::table::write`].
    pub title: &'static str,
    needs_play: bool,
    value: fn(&FileReport) -> Value,
}

impl Column {
    /// The value is `None` if the column does not apply to the file, and null if the game has no
    /// such figure.
    pub fn value(&self, report: &FileReport) -> Option<Value> {
        let is_played = !report.replay.record.entries.is_empty();
        (is_played || !self.needs_play).then(|| (self.value)(report))
    }

    /// Formats the value for people to read.
    pub fn shown(&self, report: &FileReport) -> String {
        let is_unproven = report.plan.as_ref().is_some_and(|plan| !plan.is_proven);
        match self.value(report).unwrap_or_default() {
            Value::Null => "-".into(),
            Value::Bool(yes) => if yes { "yes" } else { "no" }.into(),
            _ if self.name == MODE.name => report.replay.mode().map_or("", Mode::name).into(),
            Value::String(words) => text::plain(&words),
            _ if self.name == "time_ms" => seconds(report.metrics.time_ms),
            clicks if self.name == FEWEST.name && is_unproven => format!("{clicks} (best found)"),
            number if number.is_f64() => format!("{:.2}", number.as_f64().unwrap_or_default()),
            other => other.to_string(),
        }
    }
}

const fn board(name: &'static str, title: &'static str, value: fn(&FileReport) -> Value) -> Column {
    Column { name, title, needs_play: false, value }
}

const fn play(name: &'static str, title: &'static str, value: fn(&FileReport) -> Value) -> Column {
    Column { name, title, needs_play: true, value }
}

/// Programs read the CSV by position, so each group follows all that are older.
pub fn chosen(options: &Options) -> Vec<Column> {
    let groups: [(&[Column], bool); _] = [
        (COLUMNS, true),
        (REVIEW_COLUMNS, options.review),
        (&[MODE], options.csv),
        (EFFICIENCY_COLUMNS, true),
        (PLAN_COLUMNS, options.clicks),
        (&[MODE], !options.csv),
        (&[MOMENTS], options.review && options.json),
        (&[LINK], options.json),
    ];
    groups
        .iter()
        .filter(|(_, is_wanted)| *is_wanted)
        .flat_map(|(group, _)| *group)
        .copied()
        .collect()
}

const COLUMNS: &[Column] = &[
    board("file", "File", |r| json!(r.file)),
    play("player", "Player", |r| json!(r.replay.player)),
    board("board", "Board", |r| json!(r.metrics.board)),
    board("width", "", |r| json!(r.metrics.board.size().width)),
    board("height", "", |r| json!(r.metrics.board.size().height)),
    board("mines", "", |r| json!(r.metrics.board.mines())),
    play("won", "Won", |r| json!(r.metrics.won)),
    play("time_ms", ">Time", |r| json!(r.metrics.time_ms)),
    board("bbbv", ">3BV", |r| json!(r.metrics.bbbv)),
    play("bbbv_solved", ">Solved", |r| json!(r.metrics.bbbv_solved)),
    play("bbbv_per_second", ">3BV/s", |r| json!(r.metrics.bbbv_per_second())),
    play("estimated_time", ">Est", |r| json!(r.metrics.estimated_time())),
    board("openings", ">Ops", |r| json!(r.metrics.openings)),
    board("islands", ">Isls", |r| json!(r.metrics.islands)),
    play("left", ">Left", |r| json!(r.metrics.clicks.left)),
    play("right", ">Right", |r| json!(r.metrics.clicks.right)),
    play("double", ">Chords", |r| json!(r.metrics.clicks.double)),
    play("clicks", ">Clicks", |r| json!(r.metrics.clicks.total())),
    play("efficiency", ">IOE", |r| json!(r.metrics.efficiency())),
    play("correctness", ">Corr", |r| json!(r.metrics.correctness())),
    play("throughput", ">Thrp", |r| json!(r.metrics.throughput())),
    play("rqp", ">RQP", |r| json!(r.metrics.rqp())),
    play("stnb", ">STNB", |r| json!(r.metrics.stnb())),
    play("path", ">Path", |r| json!(r.metrics.path)),
    play("nf", "NF", |r| json!(r.metrics.is_nf())),
    board("layout", "", |r| json!(r.replay.record.layout.as_ref().map(Layout::rows))),
];

const REVIEW_COLUMNS: &[Column] = &[
    play("verdict", "", |r| r.reviewed(|review| review.verdict(&r.replay.record))),
    play("guesses", "", |r| r.reviewed(|review| review.guesses().count())),
    play("needless_guesses", "", |r| r.reviewed(Review::needless_guesses)),
    play("survival", "", |r| r.reviewed(Review::survival)),
    play("unjudged", "", |r| r.reviewed(|review| review.unjudged.len())),
];

const EFFICIENCY_COLUMNS: &[Column] = &[
    board("zini", ">ZiNi", |r| json!(r.metrics.zini)),
    board("hzini", ">HZiNi", |r| json!(r.metrics.hzini)),
    play("zne", ">ZNE", |r| json!(r.metrics.zne())),
    play("ios", ">IOS", |r| json!(r.metrics.ios())),
    play("qg", ">QG", |r| json!(r.metrics.qg())),
];

const FEWEST: Column = board("fewest_clicks", ">Fewest", |r| r.planned(|plan| plan.moves.len()));

const PLAN_COLUMNS: &[Column] = &[
    FEWEST,
    board("fewest_proven", "", |r| r.planned(|plan| plan.is_proven)),
    board("plan", "", |r| r.planned(|plan| plan.moves.iter().map(click).collect::<Value>())),
];

const MODE: Column = play("mode", "Mode", |r| json!(r.replay.mode()));

/// Only JSON can hold a review's moments.
const MOMENTS: Column = play("moments", "", |r| {
    r.reviewed(|review| review.moments.iter().map(review::as_json).collect::<Value>())
});

/// The link is only in JSON, so that the CSV keeps its columns.
const LINK: Column =
    board("link", "", |r| json!(r.replay.record.layout.as_ref().map(engine::formats::link)));
