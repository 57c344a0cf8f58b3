//! A sitting at the drills: the player's deck, new puzzles from their games, and the next one.

mod exercise;
mod rush;

use std::time::Instant;

use engine::analysis::{
    Deck, DeckChange, GAMES_SEARCHED, GameId, LESSON_LENGTH, PlayerId, Position, Puzzle,
    PuzzleRequest, Summary, Theme, own_positions,
};
use engine::rules::Dice;

use super::Cue;
use super::library::{LatestGame, WantedReplay};
use super::turn::{self, Lane, Part};
use crate::audio::Sound;
use crate::store::{self, Player};
pub use exercise::{Attempt, Exercise, Slip, ToExercise};
pub use rush::Rush;

const DECK: Lane = Lane::latest_only("deck");
const PUZZLES: Lane = Lane::latest_only("puzzles");

pub enum ToDrills {
    Open,
    Close,
    Choose(Drill),
    Lesson(Theme),
    Next,
    Exercise(ToExercise),
    /// Shows the game that the puzzle is from.
    SeeGame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drill {
    #[default]
    Course,
    /// Puzzles at the player's level, on one theme or on all.
    Rated(Option<Theme>),
    /// Puzzles from the player's own games.
    Own,
    Rush,
}

pub enum Outcome {
    Changed(DeckChange),
    Watch { game: GameId, entry: usize },
}

pub struct Facts<'a> {
    pub player: &'a Player,
    pub played: &'a [Summary],
    pub imported: &'a [Summary],
    pub latest: Option<&'a LatestGame>,
}

type Turn<'a> = turn::Turn<'a, Drills>;

/// Where the next puzzle comes from.
enum NextPuzzle {
    Stored { card: String, position: Position, orientation: u32 },
    Fresh(PuzzleRequest),
}

/// What an answer has brought about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// The rating has changed by so much.
    Rated(i32),
    /// A lesson is finished, and this one comes next.
    LessonDone(Option<Theme>),
}

#[derive(Default)]
pub struct Drills {
    /// Whose drills these are. There is nobody while the window is closed.
    player: Option<PlayerId>,
    deck: Option<Deck>,
    drill: Drill,
    exercise: Option<Exercise>,
    /// The puzzle's name in the deck. A freshly dealt one has none.
    card: Option<String>,
    news: Option<News>,
    rush: Option<Rush>,
    is_searching: bool,
    is_setting_up: bool,
}

impl Part for Drills {
    type Facts<'a> = Facts<'a>;
    type Outcome = Outcome;
}

impl Drills {
    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    pub fn drill(&self) -> Drill {
        self.drill
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub fn card(&self) -> Option<&str> {
        self.exercise().and(self.card.as_deref())
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    pub fn rush(&self) -> Option<Rush> {
        self.rush
    }

    /// Whether the player's own positions were asked for, and there are none to show.
    pub fn lacks_own(&self) -> bool {
        self.drill == Drill::Own && self.exercise.is_none() && !self.is_setting_up
    }

    /// The game that the puzzle is from, and the entry.
    pub fn source(&self) -> Option<(GameId, usize)> {
        Deck::source(self.card()?)
    }

    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        self.rush?.next_due(now)
    }

    pub(super) fn obey(&mut self, command: ToDrills, turn: &mut Turn) {
        self.tick(turn);
        match command {
            ToDrills::Open => self.begin(Some(turn.facts.player.id), turn),
            ToDrills::Close => self.begin(None, turn),
            ToDrills::Choose(drill) => self.choose(drill, turn),
            ToDrills::Lesson(lesson) => {
                self.change_deck(DeckChange::Placed(lesson), turn);
                self.choose(Drill::Course, turn);
            }
            ToDrills::Next => self.next(turn),
            ToDrills::Exercise(ToExercise::Explain { .. }) if self.is_rushing() => {}
            ToDrills::Exercise(command) => self.attempt(command, turn),
            ToDrills::SeeGame => {
                if let Some((game, entry)) = self.source() {
                    turn.report(Outcome::Watch { game, entry });
                }
            }
        }
    }

    /// Takes up a change of player, or new games in their history.
    pub(super) fn follow_player(&mut self, turn: &mut Turn) {
        let player = turn.facts.player.id;
        if self.player.is_some_and(|id| id != player) {
            self.begin(Some(player), turn);
        }
        self.search_a_game(turn);
    }

    /// Begins a sitting for this player, or else ends the one under way.
    fn begin(&mut self, player: Option<PlayerId>, turn: &mut Turn) {
        *self = Self { player, ..Self::default() };
        turn.cancel(&[DECK, PUZZLES]);
        let Some(player) = player else { return };
        turn.start(DECK, move |job| {
            let deck =
                job.storage.visit(|folder, notices| store::read_deck(folder, player, notices));
            job.answer(|drills, turn| {
                drills.deck = Some(deck);
                drills.set_up(turn);
                drills.search_a_game(turn);
            });
        });
    }

    fn choose(&mut self, drill: Drill, turn: &mut Turn) {
        (self.drill, self.exercise, self.news, self.rush) = (drill, None, None, None);
        self.set_up(turn);
    }

    fn is_rushing(&self) -> bool {
        self.rush.is_some_and(|rush| !rush.is_over())
    }

    /// In a rush, to skip a puzzle is to miss it.
    fn next(&mut self, turn: &mut Turn) {
        if self.is_rushing() {
            return self.attempt(ToExercise::GiveUp, turn);
        }
        if self.rush.is_some_and(|rush| rush.has_just_ended(turn.time.now)) {
            return;
        }
        self.rush = (self.drill == Drill::Rush).then(|| Rush::new(turn.time.now));
        self.set_up(turn);
    }

    fn set_up(&mut self, turn: &mut Turn) {
        let Some(deck) = &self.deck else { return };
        let last = self.card();
        let stored = |card: Option<&str>| {
            let (position, orientation) = deck.position(card?)?;
            Some(NextPuzzle::Stored { card: card?.into(), position, orientation })
        };
        let seed = turn.dice.any();
        let fresh = |theme, rating| NextPuzzle::Fresh(PuzzleRequest { theme, rating });
        let next = match self.drill {
            // The first puzzles of a lesson are among its easiest.
            Drill::Course => {
                Some(fresh(Some(deck.place()), (deck.solved(deck.place()) < 2).then_some(0)))
            }
            Drill::Rated(theme) => {
                let returning =
                    deck.returning().filter(|&card| theme.is_none() && Some(card) != last);
                stored(returning).or(Some(fresh(theme, Some(deck.rating()))))
            }
            Drill::Own => stored(deck.next_own(last)),
            Drill::Rush => self.rush.map(|rush| fresh(None, Some(rush.rating()))),
        };
        self.is_setting_up = next.is_some();
        let Some(next) = next else {
            self.exercise = None;
            return turn.cancel(&[PUZZLES]);
        };
        turn.start_or_recover(
            PUZZLES,
            move |job| {
                let (card, puzzle) = match next {
                    NextPuzzle::Stored { card, position, orientation } => {
                        (Some(card), Puzzle::of(&position, orientation))
                    }
                    NextPuzzle::Fresh(request) => (None, request.deal(&mut Dice::seeded(seed, 0))),
                };
                job.answer(|drills, turn| drills.pose(card, puzzle, turn));
            },
            |drills, turn| drills.pose(None, None, turn),
        );
    }

    /// A fresh puzzle has no card.
    fn pose(&mut self, card: Option<String>, puzzle: Option<Puzzle>, turn: &mut Turn) {
        (self.is_setting_up, self.news) = (false, None);
        let exercise = puzzle.map(Exercise::new);
        self.exercise =
            if self.is_rushing() { exercise.map(Exercise::without_second_try) } else { exercise };
        self.card.clone_from(&card);
        // A stored position that makes no puzzle must not come up for ever.
        if let Some(card) = card.filter(|_| self.exercise.is_none()) {
            self.change_deck(DeckChange::Dropped(card), turn);
            self.set_up(turn);
        }
    }

    fn attempt(&mut self, command: ToExercise, turn: &mut Turn) {
        let Some(exercise) = self.exercise.as_mut().filter(|_| !self.is_setting_up) else { return };
        if let Some(score) = exercise.obey(command) {
            turn.cue(Cue::Sound(if score.is_solved() { Sound::Win } else { Sound::Wrong }));
            self.score(score.is_solved(), turn);
        }
    }

    fn score(&mut self, right: bool, turn: &mut Turn) {
        let Some((Exercise { puzzle, .. }, deck)) = self.exercise().zip(self.deck()) else {
            return;
        };
        let (lesson, rating) = (deck.place(), deck.rating());
        match (self.drill, self.card.clone()) {
            (Drill::Rush, _) if self.is_rushing() => {
                if let Some(rush) = &mut self.rush {
                    rush.note(right);
                }
                self.set_up(turn);
                self.tick(turn);
            }
            (Drill::Rush, _) => {}
            (_, Some(card)) => self.change_deck(DeckChange::Answered { card, right }, turn),
            (Drill::Course, None) => {
                let is_done = right && deck.solved(lesson) + 1 == LESSON_LENGTH;
                self.change_deck(
                    DeckChange::Answered { card: lesson.lesson().into(), right },
                    turn,
                );
                self.change_deck(
                    DeckChange::Placed(lesson.next().filter(|_| is_done).unwrap_or(lesson)),
                    turn,
                );
                self.news = is_done.then_some(News::LessonDone(lesson.next()));
            }
            (_, None) => {
                let missed = (!right).then(|| puzzle.position.clone());
                self.change_deck(DeckChange::Rated { rating: puzzle.rating(), missed }, turn);
                self.news =
                    self.deck().map(|deck| News::Rated(deck.rating() as i32 - rating as i32));
            }
        }
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        let best = self.deck().map_or(0, |deck| deck.best_rush);
        let Some(rush) = self.rush.as_mut().filter(|rush| !rush.is_over()) else { return };
        rush.tick(turn.time.now);
        if rush.is_over() {
            let score = rush.score;
            rush.is_record = score > best;
            (self.exercise, self.is_setting_up) = (None, false);
            turn.cancel(&[PUZZLES]);
            self.change_deck(DeckChange::Rushed(score), turn);
        }
    }

    fn change_deck(&mut self, change: DeckChange, turn: &mut Turn) {
        if let Some(deck) = &mut self.deck {
            deck.change(&change);
            turn.report(Outcome::Changed(change));
        }
    }

    /// Looks for puzzles in one of the player's recent games that has not been searched yet.
    fn search_a_game(&mut self, turn: &mut Turn) {
        let (Some(deck), false) = (&self.deck, self.is_searching) else { return };
        let Facts { player, played, imported, latest } = turn.facts;
        let mut recent = [played, imported]
            .into_iter()
            .flat_map(|games| &games[games.len().saturating_sub(GAMES_SEARCHED)..]);
        let Some(game) = recent.find(|game| !game.practice && !deck.has_searched(game.id)) else {
            return;
        };
        self.is_searching = true;
        let (id, wanted) = (game.id, WantedReplay::new(player, game.id, latest));
        turn.start(DECK, move |job| {
            let found = wanted.read(job.storage).map(|replay| own_positions(&replay.record));
            job.answer(move |drills, turn| {
                drills.is_searching = false;
                drills.change_deck(DeckChange::Searched(id, found.unwrap_or_default()), turn);
                if drills.lacks_own() {
                    drills.set_up(turn);
                }
                drills.search_a_game(turn);
            });
        });
    }
}
