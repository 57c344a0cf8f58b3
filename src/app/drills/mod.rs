//! A sitting at the puzzles: the player's deck, new puzzles from their games, and the next one.

mod exercise;
mod provenance;
mod rush;

use std::time::Instant;

use engine::analysis::{
    Deck, DeckChange, GAMES_SEARCHED, GameId, PlayerId, Position, Puzzle, PuzzleRequest, Score,
    Summary, Theme, own_positions,
};
use engine::rules::Dice;

use super::Cue;
use super::library::{LatestGame, WantedReplay};
use super::turn::{self, Lane, Part};
use crate::audio::Sound;
use crate::store::{self, Player};
pub use exercise::{Attempt, Exercise, Slip, ToExercise};
pub use provenance::Provenance;
pub use rush::Rush;

const DECK: Lane = Lane::latest_only("deck");
const PUZZLES: Lane = Lane::latest_only("puzzles");

pub enum ToDrills {
    Open,
    Close,
    Choose(Drill),
    /// Goes on to the next puzzle. To skip an open one is to give it up.
    Next,
    /// Shows one of the misses of a rush that is over.
    Review(usize),
    Exercise(ToExercise),
    /// Shows the game that the puzzle is from.
    SeeGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// Puzzles at the player's level, on one theme or on all.
    Rated(Option<Theme>),
    /// Puzzles from the player's own games.
    Own,
    Rush,
}

impl Default for Drill {
    fn default() -> Self {
        Self::Rated(None)
    }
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

/// An open rated puzzle that waits while another page is shown or the window is closed, so that
/// neither skips it.
struct Parked {
    player: PlayerId,
    drill: Drill,
    exercise: Exercise,
    provenance: Provenance,
}

#[derive(Default)]
pub struct Drills {
    /// Whose drills these are. There is nobody while the window is closed.
    player: Option<PlayerId>,
    deck: Option<Deck>,
    drill: Drill,
    exercise: Option<Exercise>,
    provenance: Option<Provenance>,
    /// There is at most one for each player and theme.
    parked: Vec<Parked>,
    /// What the last puzzle did to the rating.
    rating_change: Option<i32>,
    /// The player's own cards that have come up since all of them last did.
    round: Vec<String>,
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
        let reviewed = self.rush().and_then(|rush| rush.misses.get(rush.reviewed?));
        reviewed.or(self.exercise.as_ref())
    }

    pub fn provenance(&self) -> Option<&Provenance> {
        self.exercise.as_ref().and(self.provenance.as_ref())
    }

    pub fn card(&self) -> Option<&str> {
        if let Provenance::Stored { card, .. } = self.provenance()? { Some(card) } else { None }
    }

    pub fn rating_change(&self) -> Option<i32> {
        self.rating_change
    }

    /// How many of the player's own puzzles have come up in this round.
    pub fn place_in_round(&self) -> usize {
        self.round.len()
    }

    pub fn rush(&self) -> Option<&Rush> {
        self.rush.as_ref()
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
        self.rush()?.next_due(now)
    }

    pub(super) fn obey(&mut self, command: ToDrills, turn: &mut Turn) {
        self.tick(turn);
        match command {
            ToDrills::Open => self.begin(Some(turn.facts.player.id), turn),
            ToDrills::Close => {
                self.leave(turn);
                self.begin(None, turn);
            }
            ToDrills::Choose(drill) => self.choose(drill, turn),
            ToDrills::Review(miss) => {
                if let Some(rush) = &mut self.rush {
                    rush.review(miss);
                }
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
        *self = Self { player, parked: std::mem::take(&mut self.parked), ..Self::default() };
        turn.cancel(&[DECK, PUZZLES]);
        let Some(player) = player else { return };
        turn.start(DECK, move |job| {
            let deck =
                job.storage.visit(|folder, notices| store::read_deck(folder, player, notices));
            job.answer(|drills, turn| {
                drills.deck = Some(deck);
                drills.take_up(turn);
                drills.search_a_game(turn);
            });
        });
    }

    fn choose(&mut self, drill: Drill, turn: &mut Turn) {
        self.leave(turn);
        (self.drill, self.rating_change, self.rush) = (drill, None, None);
        self.round.clear();
        self.take_up(turn);
    }

    /// Shows the puzzle that was parked on this page, or else the next.
    fn take_up(&mut self, turn: &mut Turn) {
        let is_due = |it: &mut Parked| (Some(it.player), it.drill) == (self.player, self.drill);
        let parked = self.parked.extract_if(.., |it| self.deck.is_some() && is_due(it)).next();
        match parked {
            Some(Parked { exercise, mut provenance, .. }) => {
                // Another page may have moved the rating meanwhile.
                if let (Provenance::Dealt { .. }, Some(deck)) = (&provenance, &self.deck) {
                    provenance = Provenance::dealt(&exercise.puzzle, deck);
                }
                (self.exercise, self.provenance, self.is_setting_up) =
                    (Some(exercise), Some(provenance), false);
                turn.cancel(&[PUZZLES]);
            }
            None => self.set_up(turn),
        }
    }

    /// Parks an open rated puzzle. To walk off from any other after a wrong answer is to give it up.
    fn leave(&mut self, turn: &mut Turn) {
        let is_rated = matches!(self.drill, Drill::Rated(_));
        if !is_rated {
            self.give_up_second_try(turn);
        }
        let open = self.exercise.take().filter(|it| is_rated && it.attempt() == Attempt::Open);
        if let (Some(player), Some(exercise), Some(provenance)) =
            (self.player, open, self.provenance.take())
        {
            self.parked.push(Parked { player, drill: self.drill, exercise, provenance });
        }
    }

    /// Scores the second tries that the player will not come back to, so that leaving is no cheaper
    /// than giving up.
    pub(super) fn forfeit(&mut self, turn: &mut Turn) {
        self.give_up_second_try(turn);
        let is_due =
            |it: &mut Parked| it.player == turn.facts.player.id && it.exercise.has_slipped();
        let due: Vec<_> = self.parked.extract_if(.., is_due).collect();
        for Parked { exercise, provenance, .. } in due {
            self.change_deck(provenance.change_for(&exercise.puzzle, Score::Missed), turn);
        }
    }

    fn give_up_second_try(&mut self, turn: &mut Turn) {
        if self.exercise.as_ref().is_some_and(Exercise::has_slipped) {
            self.attempt(ToExercise::GiveUp, turn);
        }
    }

    pub fn is_rushing(&self) -> bool {
        self.rush().is_some_and(|rush| !rush.is_over())
    }

    fn next(&mut self, turn: &mut Turn) {
        let now = turn.time.now;
        match &mut self.rush {
            _ if self.is_setting_up => {}
            Some(rush) if !rush.is_over() && self.exercise.is_none() => self.set_up(turn),
            Some(rush) if !rush.is_over() => self.attempt(ToExercise::GiveUp, turn),
            Some(rush @ Rush { reviewed: Some(_), .. }) => {
                rush.review(rush.reviewed.map_or(0, |miss| miss + 1))
            }
            Some(rush) if rush.has_just_ended(now) => {}
            _ => {
                self.rating_change = None;
                self.attempt(ToExercise::GiveUp, turn);
                self.rush = (self.drill == Drill::Rush).then(|| Rush::new(now));
                self.set_up(turn);
            }
        }
    }

    /// Picks one of the player's own cards that has not come up in this round.
    fn next_own(&mut self) -> Option<String> {
        let deck = self.deck.as_ref()?;
        let mut card = deck.next_own(&self.round);
        if card.is_none() {
            // A new round does not begin with the card that ended the last.
            let last = self.round.pop();
            card = deck.next_own(last.as_slice()).or_else(|| deck.next_own(&[]));
            self.round.clear();
        }
        self.round.extend(card.map(String::from));
        card.map(String::from)
    }

    fn set_up(&mut self, turn: &mut Turn) {
        let own = if self.drill == Drill::Own { self.next_own() } else { None };
        let Some(deck) = &self.deck else { return };
        let stored = |card: Option<&str>| {
            let (position, orientation) = deck.position(card?)?;
            Some(NextPuzzle::Stored { card: card?.into(), position, orientation })
        };
        let seed = turn.dice.any();
        let fresh =
            |theme, rating| NextPuzzle::Fresh(PuzzleRequest { theme, rating: Some(rating) });
        let next = match self.drill {
            Drill::Rated(theme) => {
                let returning =
                    deck.returning().filter(|&card| theme.is_none() && Some(card) != self.card());
                stored(returning).or(Some(fresh(theme, deck.rating())))
            }
            Drill::Own => stored(own.as_deref()),
            Drill::Rush => self.rush().map(|rush| fresh(None, rush.rating())),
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
                    NextPuzzle::Stored { card, position, orientation } => (
                        Some(card),
                        Puzzle::of(&position, orientation).filter(Puzzle::is_decidable),
                    ),
                    NextPuzzle::Fresh(request) => (None, request.deal(&mut Dice::seeded(seed, 0))),
                };
                job.answer(|drills, turn| drills.pose(card, puzzle, turn));
            },
            |drills, turn| drills.pose(None, None, turn),
        );
    }

    /// A fresh puzzle has no card.
    fn pose(&mut self, card: Option<String>, puzzle: Option<Puzzle>, turn: &mut Turn) {
        (self.is_setting_up, self.exercise) = (false, None);
        let Some((puzzle, deck)) = puzzle.zip(self.deck()) else {
            // A stored position that makes no puzzle must not come up for ever.
            if let Some(card) = card {
                self.round.retain(|it| *it != card);
                self.change_deck(DeckChange::Dropped(card), turn);
                self.set_up(turn);
            }
            return;
        };
        self.provenance = Some(match card {
            Some(card) => Provenance::Stored { deed: deck.deed(&card), card },
            None => Provenance::dealt(&puzzle, deck),
        });
        let exercise = Exercise::new(puzzle);
        self.exercise =
            Some(if self.is_rushing() { exercise.without_second_try() } else { exercise });
    }

    fn attempt(&mut self, command: ToExercise, turn: &mut Turn) {
        let reviewed = self.rush.as_mut().and_then(Rush::under_review);
        let exercise = reviewed.or(self.exercise.as_mut());
        let Some(exercise) = exercise.filter(|_| !self.is_setting_up) else { return };
        let slips = exercise.slips().len();
        let score = exercise.obey(command);
        if exercise.slips().len() > slips {
            turn.cue(Cue::Sound(Sound::Wrong));
        }
        let Some(score) = score else { return };
        if score.is_solved() {
            turn.cue(Cue::Sound(Sound::Win));
        }
        self.score(score, turn);
    }

    fn score(&mut self, score: Score, turn: &mut Turn) {
        if let Some(rush) = &mut self.rush {
            if let Some(exercise) = self.exercise.take() {
                rush.note(exercise);
            }
            self.set_up(turn);
            return self.tick(turn);
        }
        let (Some(provenance), Some(exercise)) = (&self.provenance, &self.exercise) else { return };
        self.rating_change = match provenance {
            Provenance::Dealt { stakes } => Some(stakes[score as usize]),
            Provenance::Stored { .. } => None,
        };
        self.change_deck(provenance.change_for(&exercise.puzzle, score), turn);
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        let best = self.deck().map_or(0, |deck| deck.best_rush);
        let Some(rush) = self.rush.as_mut().filter(|rush| !rush.is_over()) else { return };
        rush.tick(turn.time.now);
        if rush.is_over() {
            let score = rush.score();
            rush.is_record = score > best;
            (self.exercise, self.is_setting_up) = (None, false);
            turn.cancel(&[PUZZLES]);
            self.change_deck(DeckChange::Rushed(score), turn);
        }
    }

    fn change_deck(&mut self, change: DeckChange, turn: &mut Turn) {
        if let Some(deck) = &mut self.deck {
            deck.change(&change);
        }
        turn.report(Outcome::Changed(change));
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
