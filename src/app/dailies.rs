//! The player's calendar of daily boards, and the times that earn their medals.

use std::collections::BTreeMap;
use std::convert::Infallible;

use engine::analysis::{Badge, Calendar, DailyMark, GameId, Summary};
use engine::generate::daily::{self, BOARDS};
use engine::generate::medals::{Medal, MedalTimes};
use engine::generate::{self, Dealt};
use engine::rules::{Board, Day, Game, Origin, Record};

use super::table::{Outlook, Table};
use super::turn::{self, Lane, Part, QuickAccess};

const MEDAL_TIMES: Lane = Lane::latest_only("medal times");

pub enum ToDailies {
    /// Names the day that the calendar shows, within its month.
    Show(Day),
}

/// Where the player stands on one board of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Unplayed,
    /// Today's board has no game in the history, but a first try at it would not be a clean one.
    Seen,
    UnderWay,
    Played {
        mark: DailyMark,
        time_ms: u32,
    },
}

/// What a win on a daily board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyWin {
    pub day: Day,
    /// The mark of this game. The calendar keeps a better one from before.
    pub mark: DailyMark,
    /// The easiest medal that a first try has missed, and its time in seconds.
    pub next_medal: Option<(Medal, u32)>,
    pub streak: usize,
    /// The badge that this game has earned its month.
    pub badge: Option<Badge>,
    /// Another board of that day that is not solved. One that was never played comes first.
    pub next_board: Option<Board>,
}

/// A board that was dealt only to be measured. It is never shown, so it does not count as seen.
struct Measured {
    times: MedalTimes,
    record: Record,
}

impl Measured {
    fn of(record: &Record) -> Option<Self> {
        let times = MedalTimes::of(record.layout.as_ref()?, record.recipe?.start);
        let layout = record.layout.clone();
        Some(Self { times, record: Record { layout, entries: Vec::new(), ..*record } })
    }

    fn deal(day: Day, board: Board) -> Option<Self> {
        let recipe = daily::recipe(day, board)?;
        let Dealt { layout, grade } = generate::deal(&recipe, &|| true).ok()?;
        let mut game = Game::daily(day, recipe, false);
        game.deal(recipe, layout, grade, Origin::Daily);
        Self::of(game.record())
    }
}

type Turn<'a> = turn::Turn<'a, Dailies>;

#[derive(Default)]
pub struct Dailies {
    calendar: Calendar,
    /// The place and the id of the last daily game that the calendar has taken in.
    last_taken: Option<(usize, GameId)>,
    measured: BTreeMap<(Day, Board), Measured>,
}

impl Part for Dailies {
    type Facts<'a> = ();
    type Outcome = Infallible;
}

impl Dailies {
    pub fn calendar(&self) -> &Calendar {
        &self.calendar
    }

    /// It is `None` until the board has been won, or the calendar has needed it.
    pub fn medal_times(&self, day: Day, board: Board) -> Option<MedalTimes> {
        self.measured.get(&(day, board)).map(|measured| measured.times)
    }

    /// A number that goes up whenever more medal times are known.
    pub fn revision(&self) -> usize {
        self.measured.len()
    }

    /// How many of today's boards have had no game to its end.
    pub fn waiting(&self, today: Day) -> usize {
        self.calendar.best(today).iter().filter(|game| game.is_none()).count()
    }

    /// What the history says of each of the day's boards.
    pub fn results(&self, day: Day) -> [DailyState; 3] {
        self.calendar.best(day).map(|game| {
            game.map_or(DailyState::Unplayed, |game| DailyState::Played {
                mark: DailyMark::of(&game, self.medal_times(day, game.board)),
                time_ms: game.time_ms,
            })
        })
    }

    /// The day's results, with what the table knows of boards that have none yet.
    pub fn states(&self, day: Day, today: Day, table: &Table) -> [DailyState; 3] {
        let mut states = self.results(day);
        for (state, board) in states.iter_mut().zip(BOARDS) {
            let is_open = day == today && *state == DailyState::Unplayed;
            let measured = self.measured.get(&(day, board)).filter(|_| is_open);
            match table.outlook(day, board, measured.map(|it| &it.record)) {
                Outlook::UnderWay => *state = DailyState::UnderWay,
                Outlook::Seen => *state = DailyState::Seen,
                Outlook::Clean => {}
            }
        }
        states
    }

    /// Takes the game of a [`Cue::Won`](super::Cue::Won), and gives `None` unless it was a daily board.
    pub fn win(&self, game: &Summary, today: Day) -> Option<DailyWin> {
        // What follows an undone loss has no line in the history, and leaves the loss in the calendar.
        let is_recorded = self.last_taken.is_some_and(|(_, id)| id == game.id);
        let day = game.daily.filter(|_| is_recorded && Calendar::is_marked(game))?;
        let (level, best) = (daily::level(game.board)?, self.calendar.best(day));
        let times = self.medal_times(day, game.board);
        let mark = DailyMark::of(game, times);
        let next_medal = times
            .filter(|_| matches!(mark, DailyMark::Solved | DailyMark::Medal(_)))
            .and_then(|times| times.missed(game.time_ms).map(|it| (it, times.seconds(it))));
        let others = [1, 2].map(|step| (level + step) % BOARDS.len()).into_iter();
        let unsolved = others.filter(|&other| !best[other].is_some_and(|game| game.is_win()));
        Some(DailyWin {
            day,
            mark,
            next_medal,
            streak: self.calendar.streak(today),
            badge: self.calendar.badge_earned_by(game),
            next_board: unsolved.min_by_key(|&other| best[other].is_some()).map(|it| BOARDS[it]),
        })
    }

    /// Brings the calendar up to date. While the daily games only grow, just the new ones are read.
    pub(super) fn follow(&mut self, games: &[Summary]) {
        match self.last_taken {
            Some((place, id)) if games.get(place).is_some_and(|game| game.id == id) => {
                self.calendar.add(&games[place + 1..]);
            }
            _ => self.calendar = Calendar::of(games),
        }
        self.last_taken = games.last().map(|game| (games.len() - 1, game.id));
    }

    pub(super) fn obey(&mut self, ToDailies::Show(day): ToDailies, turn: &mut Turn) {
        if day == turn.time.today() {
            turn.access_disk(QuickAccess::ReadSeen);
        }
        let month = (1..=31).filter_map(|number| Day::new(day.year(), day.month(), number).ok());
        let won = month.flat_map(|day| self.won_at_first_try(day));
        self.measure(won.chain(BOARDS.map(|board| (day, board))).collect(), turn);
    }

    /// Measures a board that was just won, which needs no deal and so no job. The day's other
    /// medals are wanted for its copied result.
    pub(super) fn note_win(&mut self, record: &Record, turn: &mut Turn) {
        let Some(day) = record.daily else { return };
        if let Some(measured) = Measured::of(record).filter(|_| record.origin == Origin::Daily) {
            self.measured.insert((day, record.board), measured);
        }
        self.measure(self.won_at_first_try(day).collect(), turn);
    }

    fn won_at_first_try(&self, day: Day) -> impl Iterator<Item = (Day, Board)> + use<> {
        let tries = self.calendar.tries(day).into_iter().flatten();
        tries.filter(Summary::is_win).map(move |game| (day, game.board))
    }

    fn measure(&self, mut boards: Vec<(Day, Board)>, turn: &mut Turn) {
        boards.retain(|board| !self.measured.contains_key(board));
        if boards.is_empty() {
            return;
        }
        turn.start(MEDAL_TIMES, move |job| {
            let wanted = boards.into_iter().take_while(|_| job.is_wanted());
            let measure = |(day, board)| Some(((day, board), Measured::deal(day, board)?));
            let measured: Vec<_> = wanted.filter_map(measure).collect();
            job.answer(|dailies, _| dailies.measured.extend(measured));
        });
    }
}
