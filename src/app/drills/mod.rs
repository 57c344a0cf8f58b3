//! A sitting at the drills: the player's deck, new puzzles from their games, and the next one.

mod exercise;
mod rush;

use std::time::Instant;

use engine::analysis::{Deck, DeckChange, GAMES_SEARCHED, Id, LESSON_LENGTH, Summary, Theme, Wish};

use super::effect::{Effect, Job, Lane};
use super::{Cue, Drill, ToDrills, ToLibrary, ToViewer};
use crate::audio::Sound;
use crate::store::{Change, Player};
pub use exercise::{Attempt, Exercise};
pub use rush::Rush;

pub struct Facts<'a> {
    pub player: &'a Player,
    /// Those that were played here, and the imported ones.
    pub histories: [&'a [Summary]; 2],
}

type Turn<'a> = super::turn::Turn<'a, Facts<'a>>;

/// What an answer has brought about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// The rating has changed by so much.
    Rated(i32),
    /// With the lesson that comes next.
    LessonDone(Option<Theme>),
}

#[derive(Default)]
pub struct Drills {
    /// Absent between sittings.
    player: Option<Id>,
    deck: Option<Deck>,
    drill: Drill,
    exercise: Option<Exercise>,
    news: Option<News>,
    rush: Option<Rush>,
    is_searching: bool,
    is_setting_up: bool,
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
    pub fn source(&self) -> Option<(Id, usize)> {
        Deck::source(self.exercise()?.card.as_deref()?)
    }

    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        self.rush?.next_due(now)
    }

    pub(super) fn update(&mut self, message: ToDrills, turn: &mut Turn) {
        let player = turn.facts.player.id;
        self.tick(turn);
        match message {
            ToDrills::Open => self.begin(Some(player), turn),
            ToDrills::Close => self.begin(None, turn),
            ToDrills::Refresh if self.player.is_some_and(|id| id != player) => {
                self.begin(Some(player), turn)
            }
            ToDrills::Refresh => {}
            ToDrills::Tick => return,
            ToDrills::Choose(drill) => self.choose(drill, turn),
            ToDrills::Lesson(lesson) => {
                self.change_deck(DeckChange::Placed(lesson), turn);
                self.choose(Drill::Course, turn);
            }
            ToDrills::Next => self.next(turn),
            ToDrills::Answer { cell, is_mine } => {
                self.attempt(turn, |exercise| match cell.or(exercise.cursor()) {
                    Some(cell) => exercise.answer(cell, is_mine),
                    None => exercise.step(0, 0),
                })
            }
            ToDrills::Step(across, down) => {
                self.attempt(turn, |exercise| exercise.step(across, down))
            }
            ToDrills::Explain { .. } if self.is_rushing() => {}
            ToDrills::Explain { forwards } => self.attempt(turn, |it| it.explain(forwards)),
            ToDrills::SeeGame => self.source().into_iter().for_each(|(game, entry)| {
                turn.send(ToViewer::WatchAt { game, entry: Some(entry) })
            }),
            ToDrills::DeckRead(deck) => {
                self.deck = Some(deck);
                self.set_up(turn);
            }
            ToDrills::Searched(change) => {
                self.is_searching = false;
                self.change_deck(change, turn);
                if self.lacks_own() {
                    self.set_up(turn);
                }
            }
            ToDrills::SetUp(card, puzzle) => {
                (self.is_setting_up, self.news) = (false, None);
                self.exercise = puzzle.map(|puzzle| Exercise::new(card.clone(), *puzzle));
                // A stored position that makes no puzzle must not come up for ever.
                if let Some(card) = card.filter(|_| self.exercise.is_none()) {
                    self.change_deck(DeckChange::Dropped(card), turn);
                    self.set_up(turn);
                }
            }
        }
        self.search_a_game(turn);
    }

    fn begin(&mut self, player: Option<Id>, turn: &mut Turn) {
        *self = Self { player, ..Self::default() };
        turn.effects.extend([Lane::Deck, Lane::Puzzle].map(Effect::Cancel));
        turn.effects.extend(player.map(|player| Effect::Start(Job::ReadDeck(player))));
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
            return self.attempt(turn, |exercise| exercise.explain(true));
        }
        if self.rush.is_some_and(|rush| rush.has_just_ended(turn.time.now)) {
            return;
        }
        self.rush = (self.drill == Drill::Rush).then(|| Rush::new(turn.time.now));
        self.set_up(turn);
    }

    fn set_up(&mut self, turn: &mut Turn) {
        let Some(deck) = &self.deck else { return };
        let last = self.exercise().and_then(|exercise| exercise.card.as_deref());
        let stored = |card: Option<&str>| {
            let (position, way) = deck.position(card?)?;
            Some(Job::SetUp { card: card?.into(), position, way })
        };
        let seed = turn.dice.any();
        let fresh = |theme, rating| Job::DealPuzzle(Wish { theme, rating }, seed);
        let job = match self.drill {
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
        self.is_setting_up = job.is_some();
        self.exercise.take_if(|_| job.is_none());
        turn.effects.push(job.map_or(Effect::Cancel(Lane::Puzzle), Effect::Start));
    }

    fn attempt(&mut self, turn: &mut Turn, step: impl FnOnce(&mut Exercise)) {
        let Some(exercise) = self.exercise.as_mut().filter(|_| !self.is_setting_up) else { return };
        let was_open = exercise.attempt() == Attempt::Open;
        step(exercise);
        if was_open && exercise.attempt() != Attempt::Open {
            let right = exercise.attempt() == Attempt::Solved;
            turn.cue(Cue::Sound(if right { Sound::Win } else { Sound::Wrong }));
            self.score(right, turn);
        }
    }

    fn score(&mut self, right: bool, turn: &mut Turn) {
        let Some((Exercise { card, puzzle, .. }, deck)) = self.exercise().zip(self.deck()) else {
            return;
        };
        let (lesson, rating) = (deck.place(), deck.rating());
        match (self.drill, card.clone()) {
            (Drill::Rush, _) if self.is_rushing() => {
                self.rush.iter_mut().for_each(|rush| rush.note(right));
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

    fn tick(&mut self, turn: &mut Turn) {
        let best = self.deck().map_or(0, |deck| deck.best_rush);
        let Some(rush) = self.rush.as_mut().filter(|rush| !rush.is_over()) else { return };
        rush.tick(turn.time.now);
        if rush.is_over() {
            let score = rush.score;
            rush.is_record = score > best;
            (self.exercise, self.is_setting_up) = (None, false);
            turn.effects.push(Effect::Cancel(Lane::Puzzle));
            self.change_deck(DeckChange::Rushed(score), turn);
        }
    }

    fn change_deck(&mut self, change: DeckChange, turn: &mut Turn) {
        if let Some(deck) = &mut self.deck {
            deck.change(&change);
            turn.send(ToLibrary::Store(Change::Drill(change)));
        }
    }

    fn search_a_game(&mut self, turn: &mut Turn) {
        let (Some(deck), false) = (&self.deck, self.is_searching) else { return };
        let Facts { player, histories } = turn.facts;
        let mut latest =
            histories.iter().flat_map(|it| &it[it.len().saturating_sub(GAMES_SEARCHED)..]);
        if let Some(game) = latest.find(|game| !game.practice && !deck.has_searched(game.id)) {
            self.is_searching = true;
            turn.start(Job::Search(player.clone(), game.id));
        }
    }
}
