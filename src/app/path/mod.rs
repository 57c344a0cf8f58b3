//! A sitting at the path: its map, or one lesson or level of it.

mod lesson;
mod level;

use engine::analysis::{Deck, DeckChange, PlayerId, Station};

use super::turn::{self, Lane, Part};
use crate::store;
pub use lesson::{Choosing, ChordSlip, Chording, LessonPicture, LessonRun, LessonTask, ToLesson};
pub use level::{LevelHint, LevelRun, Target, ToLevel};

const DECK: Lane = Lane::latest_only("path's deck");
/// The jobs of the lesson or the level that is open. Leaving it makes them stale.
const STATION: Lane = Lane::latest_only("station of the path");

pub enum ToPath {
    /// Opens on this station, or else on the map.
    Open(Option<Station>),
    Close,
    ShowMap,
    Begin(Station),
    /// Goes on to the first unfinished station after the one that is open.
    GoOn,
    Lesson(ToLesson),
    Level(ToLevel),
}

#[derive(Default)]
pub enum Page {
    #[default]
    Map,
    Lesson(Box<LessonRun>),
    Level(Box<LevelRun>),
}

pub enum Outcome {
    Changed(DeckChange),
}

type Turn<'a> = turn::Turn<'a, Path>;

#[derive(Default)]
pub struct Path {
    /// Whose path it is. There is nobody while the window is closed.
    player: Option<PlayerId>,
    progress: Option<Progress>,
    page: Page,
}

/// The player's deck, every change to which is stored.
struct Progress(Deck);

impl Progress {
    fn deck(&self) -> &Deck {
        &self.0
    }

    fn change(&mut self, change: DeckChange, turn: &mut Turn) {
        self.0.change(&change);
        turn.report(Outcome::Changed(change));
    }
}

impl Part for Path {
    /// The player who is here.
    type Facts<'a> = PlayerId;
    type Outcome = Outcome;
}

impl Path {
    pub fn deck(&self) -> Option<&Deck> {
        self.progress.as_ref().map(Progress::deck)
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn station(&self) -> Option<Station> {
        match &self.page {
            Page::Map => None,
            Page::Lesson(run) => Some(Station::Lesson(run.lesson())),
            Page::Level(run) => Some(Station::Level(run.number())),
        }
    }

    pub(super) fn obey(&mut self, command: ToPath, turn: &mut Turn) {
        match command {
            ToPath::Open(station) if self.progress.is_none() => self.read(station, turn),
            ToPath::Open(None) => {}
            ToPath::Open(Some(station)) | ToPath::Begin(station) => self.begin(station, turn),
            ToPath::Close => {
                *self = Self::default();
                turn.cancel(&[DECK, STATION]);
            }
            ToPath::ShowMap => {
                self.page = Page::Map;
                turn.cancel(&[STATION]);
            }
            ToPath::GoOn => {
                if let Some(deck) = self.deck() {
                    self.begin(
                        self.station().map_or(Station::next(deck), |it| it.following(deck)),
                        turn,
                    );
                }
            }
            ToPath::Lesson(command) => {
                self.with_lesson(|run, progress| run.obey(command, progress, turn))
            }
            ToPath::Level(command) => {
                self.with_level(|run, progress| run.obey(command, progress, turn))
            }
        }
    }

    pub(super) fn follow_player(&mut self, turn: &mut Turn) {
        if self.player.is_some_and(|player| player != turn.facts) {
            self.read(None, turn);
        }
    }

    fn read(&mut self, station: Option<Station>, turn: &mut Turn) {
        let player = turn.facts;
        *self = Self { player: Some(player), ..Self::default() };
        turn.cancel(&[STATION]);
        turn.start(DECK, move |job| {
            let deck =
                job.storage.visit(|folder, notices| store::read_deck(folder, player, notices));
            job.answer(move |path, turn| {
                path.progress = Some(Progress(deck));
                if let Some(station) = station {
                    path.begin(station, turn);
                }
            });
        });
    }

    fn begin(&mut self, station: Station, turn: &mut Turn) {
        let Some(progress) = &self.progress else { return };
        turn.cancel(&[STATION]);
        self.page = match station {
            Station::Lesson(lesson) => {
                Page::Lesson(Box::new(LessonRun::begin(lesson, progress, turn)))
            }
            Station::Level(number) => {
                Page::Level(Box::new(LevelRun::begin(number, progress, turn)))
            }
        };
    }

    fn with_lesson(&mut self, act: impl FnOnce(&mut LessonRun, &mut Progress)) {
        if let (Page::Lesson(run), Some(progress)) = (&mut self.page, &mut self.progress) {
            act(run, progress);
        }
    }

    fn with_level(&mut self, act: impl FnOnce(&mut LevelRun, &mut Progress)) {
        if let (Page::Level(run), Some(progress)) = (&mut self.page, &mut self.progress) {
            act(run, progress);
        }
    }
}
