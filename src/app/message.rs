//! All that a part can be told: by a window, by another part, or by a job that is done.

use std::path::PathBuf;

use engine::analysis::{
    Course, Deck, DeckChange, Digest, Ghost, Id, Moment, Origins, Plan, Puzzle, Replay, Review,
    Series, Study, Summary, Theme, Waste,
};
use engine::generate::fair::Ruling;
use engine::generate::{Dealt, NotFound};
use engine::rules::{
    Action, Board, Button, Cell, Day, Game, Grade, Guesses, Recipe, Record, Shown, Size, Sketch,
    Track,
};
use engine::solver::{Hint, Solution, SolveError};

use crate::store::{Additions, Change, ImportError, Name, Notice, Settings, StoredGame, Tally};

/// Whether no-guess boards are asked for, and if so whether of one grade.
pub type NoGuess = Option<Option<Grade>>;

macro_rules! parts {
    ($($part:ident($message:ty)),*) => {
        pub enum Message { $($part($message)),* }

        $(impl From<$message> for Message {
            fn from(message: $message) -> Self {
                Self::$part(message)
            }
        })*
    };
}

parts!(
    Table(ToTable),
    Coach(ToCoach),
    Library(ToLibrary),
    Viewer(ToViewer),
    Drills(ToDrills),
    Editor(ToEditor),
    Ledger(ToLedger)
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The pointer is over this cell, or over none.
    Point(Option<Cell>),
    Press {
        button: Button,
        shift: bool,
    },
    Release(Button),
    Wheel,
    /// The window lost the mouse: forget what is held.
    LetGo,
    /// Move the keyboard cursor, as far as the board goes.
    Step(i32, i32),
    /// Open a cell, or chord if it is a number. These three act under the cursor or the pointer,
    /// whichever is in use.
    OpenKey,
    MarkKey,
    ChordKey,
}

impl Input {
    /// A click or a key, as opposed to a movement or an end of one.
    pub fn is_deliberate(self) -> bool {
        !matches!(self, Self::Point(_) | Self::Release(_) | Self::Wheel | Self::LetGo)
    }
}

pub enum ToTable {
    Input(Input),
    /// Where the pointer is, in sixteenths of a cell from the board's top left corner.
    PointExactly((i32, i32)),
    Typed(char),
    Shift,
    /// On this board, or on the same one again.
    NewGame(Option<Board>),
    /// The same layout again, with the cursor on the cell that began it.
    Retry,
    /// Like a retry, of another game.
    PlayAgain(Record),
    /// Like that, against its player.
    Race(Box<Ghost>),
    /// Takes up a position, with this much on the clock.
    PlayFrom(Record, u32),
    PlayCode(Recipe),
    PlayDaily {
        day: Day,
        board: Board,
        counts: bool,
    },
    /// Goes back to the game that this one replaced.
    TakeBack,
    /// After a search that found no board, if the player agrees and the board still waits.
    DealOrdinary(Recipe),
    Dealt(Recipe, Result<Dealt, NotFound>),
    Ruled(Action, Ruling),
    TogglePause,
    Pause,
    /// Whether the board is on the screen. A resumed game's clock waits for the first word of it.
    InSight(bool),
    /// Saves the game, and gives up the one that it replaced.
    Leave,
    SaveAndReport,
    /// The saved game at launch, which is passed over if a new one was asked for.
    Launch {
        saved: Option<StoredGame>,
        wants_new_game: bool,
    },
    /// Another player has sat down.
    Resume(Option<StoredGame>),
    /// The pointer's track of the saved game.
    Retrace(Id, Track),
    RulesChanged,
    /// Puts help on record.
    Note(Action),
    Undo,
    /// The solver's move.
    Solve {
        safe: Vec<Cell>,
        mines: Vec<Cell>,
    },
    Tick,
}

pub enum ToCoach {
    /// Shows one step more, or asks for the next hint.
    Hint,
    StepBack,
    /// Puts the position on the analysis board, which during a game is help.
    Analyse,
    ToggleOverlay,
    ToggleSolver,
    StopSolver,
    Undo,
    /// The board's code gives the mines away, so during a game it is help like any other.
    RevealCode,
    RevealLink,
    Dismiss,
    NewGame,
    Moved(Action),
    Hinted(Result<Hint, SolveError>),
    Solved(Result<Solution, SolveError>),
    Judged(Id, Moment),
    Tick,
}

pub enum ToLibrary {
    Launch,
    Configure(Box<dyn FnOnce(&mut Settings) + Send>),
    SetNoGuess(NoGuess),
    SetGuesses(Guesses),
    PlayDaily {
        day: Day,
        board: Board,
        today: Day,
    },
    /// And seats them.
    AddPlayer(Name),
    RenamePlayer(Id, Name),
    /// Saves this player's game, and then seats the other.
    SwitchTo(Id),
    Seat(Id),
    /// The last player stays.
    RemovePlayer(Id),
    Removed(Id),
    ResetStatistics(Id, Origins),
    Import(ToImport),
    Export(Destination),
    /// Reads the history, or what other windows have added to it.
    Refresh,
    /// With the last write that was known to be done when the reading began.
    Read(Additions, u64),
    /// For the player who is here.
    Store(Change),
    /// With the game as its record leaves it, which is slow to work out again on a large board.
    Ended(StoredGame, Box<Game>, Track),
    Judged(Id, Summary),
    Planned(Id, Plan),
    /// Writes now what waits, and perhaps reports how that went.
    Flush {
        report: bool,
    },
    Written {
        number: u64,
        is_whole: bool,
        report: bool,
    },
    /// Sets aside the data whose key is lost.
    StartAfresh,
    Notice(Notice),
    Tick,
}

impl ToLibrary {
    pub fn configure(change: impl FnOnce(&mut Settings) + Send + 'static) -> Self {
        Self::Configure(Box::new(change))
    }
}

pub enum ToImport {
    /// For the player who is here, unless one is under way.
    Begin(Vec<PathBuf>),
    Stop,
    Progress(Tally),
    Damaged(PathBuf, ImportError),
    Ended(Result<Tally, Notice>),
}

/// What the viewer shows of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Review,
    Waste,
    /// In its place, the fewest clicks that clear its board.
    Plan,
}

/// A second game for the viewer's chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub progress: Series,
    pub time_ms: u32,
    /// Otherwise it is the player's best.
    pub is_chosen: bool,
}

impl Rival {
    pub fn of(replay: &Replay, course: &Course, is_chosen: bool) -> Self {
        Self { progress: course.progress(replay.time_ms), time_ms: replay.time_ms, is_chosen }
    }
}

pub enum ToViewer {
    Watch {
        player: Id,
        game: Id,
    },
    /// A loss that is still on the table opens at its fatal move.
    WatchLast,
    /// One of the player's, paused before this entry or else before its loss.
    WatchAt {
        game: Id,
        entry: Option<usize>,
    },
    WatchFile(PathBuf),
    Close,
    /// Plays or pauses. At the end it starts again.
    Toggle,
    Step {
        forwards: bool,
    },
    ChangeSpeed(isize),
    /// To this share of the game.
    Seek(f32),
    Skip {
        seconds: i32,
    },
    Visit(usize),
    VisitNeighbour {
        later: bool,
    },
    /// Starts the watched board as practice: from its beginning, or from what is shown.
    Play {
        from_here: bool,
    },
    /// Walks through the proof of the moment that it is paused at.
    Explain {
        forwards: bool,
    },
    Analyse,
    Race,
    Look(Lens),
    /// Makes this one of the player's games the second in the chart, for any that is watched.
    Compare(Id),
    /// The same for the game that is watched, or else goes back to the player's best.
    KeepToCompare(bool),
    Export(Destination),
    Fetched(Box<(Replay, Course)>),
    Reviewed(Review),
    Wasted(Vec<Waste>),
    Planned(Plan),
    /// The history is there, and with it the player's best.
    FindRival,
    Rival(Rival),
    Tick,
}

pub enum ToDrills {
    Open,
    Close,
    Choose(Drill),
    Lesson(Theme),
    Next,
    /// Of this cell, or of the one under the cursor.
    Answer {
        cell: Option<Cell>,
        is_mine: bool,
    },
    Step(i8, i8),
    /// Walks through the proof, which gives up a puzzle that is still open.
    Explain {
        forwards: bool,
    },
    SeeGame,
    /// The player or their history has changed.
    Refresh,
    DeckRead(Deck),
    Searched(DeckChange),
    /// With its card, unless it is fresh.
    SetUp(Option<String>, Option<Box<Puzzle>>),
    Tick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drill {
    #[default]
    Course,
    /// At the player's level, on one theme or on all.
    Rated(Option<Theme>),
    Own,
    Rush,
}

pub enum ToEditor {
    Open,
    Close,
    Read(PositionSource),
    Load(Sketch),
    Resize(Size),
    SetMines(usize),
    Clear,
    Undo,
    Point(Cell),
    Step(i8, i8),
    /// Under the cursor.
    Put {
        shown: Shown,
        moves_on: bool,
    },
    Explain {
        forwards: bool,
    },
    Play,
    Studied(Study),
}

pub enum PositionSource {
    File(PathBuf),
    Text(String),
    Pixels { width: usize, height: usize, rgba: Vec<u8> },
}

pub enum ToLedger {
    /// The games whose digests are looked at now, the newest last.
    Want(Vec<Id>),
    Digested {
        digests: Vec<Digest>,
        lost: Vec<Id>,
    },
    Tick,
}

/// A file to export to.
#[derive(Clone, Debug)]
pub struct Destination {
    pub path: PathBuf,
    pub may_replace: bool,
}
