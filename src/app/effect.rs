//! All that a part can ask for. The runner does each in full before the next.

use std::path::PathBuf;

use engine::analysis::{Id, NewRecords, Plan, Position, Replay, Standing, Summary, Wish};
use engine::formats::position::PositionError;
use engine::rules::{Action, Cell, Game, Grade, Layout, Recipe, Record, Sketch, View};

use super::{Destination, Message, PositionSource};
use crate::audio::Sound;
use crate::store::{Change, ImportError, Name, Notice, Player, Settings, StoredGame};

pub enum Effect {
    Send(Message),
    Cue(Cue),
    Start(Job),
    /// No answer comes any more from the jobs that were started in this lane.
    Cancel(Lane),
    /// Makes an ended game outlast the program, before anything else is done about it.
    HandOver(StoredGame),
    /// These three wait for the writes before them.
    Sit(Player),
    Remove(Player),
    StartAfresh,
}

/// Work that the window must not wait for.
pub enum Job {
    Deal(Recipe),
    Rule(Box<Game>, Action),
    /// A loss that no write will judge, as it is not recorded.
    Judge(Id, Record),
    Odds(View),
    Hint {
        view: View,
        marked: Vec<Cell>,
        near: Cell,
    },
    Write(Writes),
    /// With the last write that is known to be done.
    ReadResults(u64),
    Fetch(Player, Id),
    FetchFile(PathBuf),
    /// With whether the player chose it.
    FetchRival(Player, Id, bool),
    Review(Record),
    /// The wasted clicks and the best plan, for the viewer.
    Study(Record),
    /// The fewest clicks of the game that has just ended.
    Plan(Id, Layout),
    Import(Player, Vec<PathBuf>),
    ReadDeck(Id),
    Search(Player, Id),
    SetUp {
        card: String,
        position: Position,
        way: u32,
    },
    /// From this seed.
    DealPuzzle(Wish, u64),
    /// With the cell that is asked about.
    Weigh(Sketch, usize, Cell),
    ReadPosition(PositionSource),
    /// Draws a layout from this seed.
    PlayOn(Sketch, u64),
    ReadDigests(Id),
    Digest(Player, Vec<Id>),
    /// An imported game comes with its program.
    ExportHistory(Name, Vec<(Summary, Option<String>)>, Destination),
    ExportReplay(Replay, Destination),
}

pub struct Writes {
    pub number: u64,
    pub changes: Vec<(Player, Change)>,
    pub settings: Settings,
    pub report: bool,
}

/// The jobs of one lane run in order, and apart from those of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    Deal,
    Odds,
    Hint,
    Write,
    Read,
    Fetch,
    Rival,
    Review,
    Study,
    Plan,
    Import,
    Deck,
    Puzzle,
    Weigh,
    Position,
    Digest,
    Export,
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Deal(_) | Self::Rule(..) => Lane::Deal,
            Self::Odds(_) => Lane::Odds,
            Self::Hint { .. } | Self::Judge(..) => Lane::Hint,
            Self::Write(_) => Lane::Write,
            Self::ReadResults(_) => Lane::Read,
            Self::Fetch(..) | Self::FetchFile(_) => Lane::Fetch,
            Self::FetchRival(..) => Lane::Rival,
            Self::Review(_) => Lane::Review,
            Self::Study(_) => Lane::Study,
            Self::Plan(..) => Lane::Plan,
            Self::Import(..) => Lane::Import,
            Self::ReadDeck(_) | Self::Search(..) => Lane::Deck,
            Self::SetUp { .. } | Self::DealPuzzle(..) => Lane::Puzzle,
            Self::Weigh(..) => Lane::Weigh,
            Self::ReadPosition(_) | Self::PlayOn(..) => Lane::Position,
            Self::ReadDigests(_) | Self::Digest(..) => Lane::Digest,
            Self::ExportHistory(..) | Self::ExportReplay(..) => Lane::Export,
        }
    }
}

impl Lane {
    /// In the other lanes a new job makes the earlier ones stale.
    pub fn needs_every_job(self) -> bool {
        matches!(self, Self::Write | Self::Read | Self::Export)
    }
}

/// Something for the front end to do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound(Sound),
    NewGame,
    /// A no-guess board was dealt.
    Graded(Grade),
    /// None was found.
    NoBoard(Recipe),
    Won(Win),
    /// A game that has had some time was replaced, and can be taken back.
    Replaced,
    /// A board is played again, with the cursor on a safe cell.
    SafeStart,
    Forgiven,
    /// A guess took its chance, as the position was too hard to count.
    Unruled,
    Code(Recipe),
    Link(Layout),
    SolverPlays,
    /// A game was not put on the analysis board, as the player had yet to hear what that costs.
    Warned,
    Saved(SaveReport),
    Notice(Notice),
    /// A replay is ready to be shown.
    Watch,
    /// A position is on the analysis board.
    Analyse,
    PositionRefused(PositionError),
    NothingToPlay,
    /// Another window has put a game on the table.
    Practice,
    ReplayMissing,
    ReplayRefused(PathBuf, ImportError),
    Exported(PathBuf, Exported),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub game: Summary,
    pub grade: Option<Grade>,
    /// Absent if the game earns no score.
    pub standing: Option<Standing>,
    /// The player's figures on this board. Absent for practice, and until the history is read.
    pub form: Option<Form>,
    pub records: NewRecords,
}

impl Win {
    pub fn sets_a_record(&self) -> bool {
        self.standing.is_some_and(|it| it.personal_best) || self.records != NewRecords::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fewest {
    pub clicks: u32,
    /// If not, it is the best that was found.
    pub is_proven: bool,
}

impl From<&Plan> for Fewest {
    fn from(plan: &Plan) -> Self {
        Self { clicks: plan.moves.len() as u32, is_proven: plan.is_proven }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// Before this game.
    pub best_ms: Option<u32>,
    pub win_rate: f64,
    pub streak: u32,
    /// On any board.
    pub is_first_score: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveReport {
    Saved,
    /// No game is under way.
    Nothing,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exported {
    Games(usize),
    Replay,
    /// The file exists, and was not to be replaced.
    Refused,
    Failed(String),
}
