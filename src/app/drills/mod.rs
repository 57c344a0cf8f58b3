//! A sitting at the drills: the player's deck, new puzzles from their games, and the next one.

mod exercise;

use super::effect::{Effect, Job, Lane};
use super::{Cue, ToDrills, ToLibrary};
use crate::analysis::{Deck, DeckChange, GAMES_SEARCHED, Id, LESSONS, Summary};
use crate::audio::Sound;
use crate::store::{Change, Player};
pub use exercise::{Attempt, Exercise};

pub struct Facts<'a> {
    pub player: &'a Player,
    pub history: &'a [Summary],
}

type Turn<'a> = super::turn::Turn<'a, Facts<'a>>;

#[derive(Default)]
pub struct Drills {
    /// Absent between sittings.
    player: Option<Id>,
    deck: Option<Deck>,
    exercise: Option<Exercise>,
    is_searching: bool,
    is_setting_up: bool,
    /// The player asked for the positions from their games, and no lessons.
    only_own: bool,
}

impl Drills {
    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// Whether the player's own positions were asked for, and there are none to show.
    pub fn lacks_own(&self) -> bool {
        self.only_own && self.exercise.is_none() && !self.is_setting_up
    }

    pub(super) fn update(&mut self, message: ToDrills, turn: &mut Turn) {
        let player = turn.facts.player.id;
        match message {
            ToDrills::Open => self.begin(Some(player), turn),
            ToDrills::Close => self.begin(None, turn),
            ToDrills::Refresh if self.player.is_some_and(|id| id != player) => {
                self.begin(Some(player), turn)
            }
            ToDrills::Refresh => {}
            ToDrills::Pick(lesson) => {
                self.only_own = lesson >= LESSONS.len();
                self.set_up(LESSONS.get(lesson).map(|lesson| lesson.name), turn);
            }
            ToDrills::Next => self.set_up(None, turn),
            ToDrills::Answer { cell, is_mine } => {
                self.attempt(turn, |exercise| match cell.or(exercise.cursor()) {
                    Some(cell) => exercise.answer(cell, is_mine),
                    None => exercise.step(0, 0),
                })
            }
            ToDrills::Step(across, down) => {
                self.attempt(turn, |exercise| exercise.step(across, down))
            }
            ToDrills::GiveUp => self.attempt(turn, Exercise::give_up),
            ToDrills::DeckRead(deck) => {
                self.deck = Some(deck);
                self.set_up(None, turn);
            }
            ToDrills::Searched(change) => {
                self.is_searching = false;
                self.change_deck(change, turn);
                if self.lacks_own() {
                    self.set_up(None, turn);
                }
            }
            ToDrills::SetUp(found) => {
                self.exercise = found.map(|(card, puzzle)| Exercise::new(card, *puzzle));
                self.is_setting_up = false;
            }
        }
        self.search_a_game(turn);
    }

    fn begin(&mut self, player: Option<Id>, turn: &mut Turn) {
        *self = Self { player, ..Self::default() };
        turn.effects.extend([Lane::Deck, Lane::Puzzle].map(Effect::Cancel));
        turn.effects.extend(player.map(|player| Effect::Start(Job::ReadDeck(player))));
    }

    /// The card that is named, or else the one that is due.
    fn set_up(&mut self, card: Option<&str>, turn: &mut Turn) {
        let Some(deck) = &self.deck else { return };
        let last = self.exercise().map(|exercise| exercise.card.as_str());
        let card = card.or_else(|| deck.next(self.only_own, last));
        let found = card.and_then(|card| Some((card.to_owned(), deck.position(card)?)));
        self.is_setting_up = found.is_some();
        match found {
            Some((card, (position, way))) => turn.start(Job::SetUp { card, position, way }),
            None => {
                self.exercise = None;
                turn.effects.push(Effect::Cancel(Lane::Puzzle));
            }
        }
    }

    fn attempt(&mut self, turn: &mut Turn, step: impl FnOnce(&mut Exercise)) {
        let is_open = |exercise: &Exercise| exercise.attempt() == Attempt::Open;
        let Some(exercise) = self.exercise.as_mut().filter(|exercise| is_open(exercise)) else {
            return;
        };
        step(exercise);
        if !is_open(exercise) {
            let (card, right) = (exercise.card.clone(), exercise.attempt() == Attempt::Solved);
            turn.cue(Cue::Sound(if right { Sound::Win } else { Sound::Loss }));
            self.change_deck(DeckChange::Answered { card, right }, turn);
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
        let Facts { player, history } = turn.facts;
        let latest = &history[history.len().saturating_sub(GAMES_SEARCHED)..];
        if let Some(game) = latest.iter().find(|game| !game.practice && !deck.has_searched(game.id))
        {
            self.is_searching = true;
            turn.start(Job::Search(player.clone(), game.id));
        }
    }
}
