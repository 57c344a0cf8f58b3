//! A sitting at the drills: the player's deck, new puzzles from their games, and the next one.

use super::errand::Errand;
use super::replays::Read;
use super::{App, Attempt, Drilling};
use crate::analysis::{Deck, DeckChange, GAMES_SEARCHED, Id, LESSONS, Position, Puzzle};
use crate::audio::Sound;
use crate::rules::Cell;
use crate::store::{self, Job};

#[derive(Default)]
pub struct Drills {
    player: Option<Id>,
    deck: Option<Deck>,
    reading: Read<Deck>,
    searching: Read<DeckChange>,
    setting_up: Errand<Option<Drilling>>,
    drilling: Option<Drilling>,
    /// The player asked for the positions from their games, and no lessons.
    only_own: bool,
}

impl App {
    pub fn open_drills(&mut self) {
        let (folder, player) = (self.folder.clone(), self.player.id);
        let reading = self.read(move |notices| store::read_deck(&folder, player, notices));
        self.drills = Some(Drills { player: Some(player), reading, ..Drills::default() });
    }

    pub fn close_drills(&mut self) {
        self.drills = None;
    }

    pub fn deck(&self) -> Option<&Deck> {
        self.drills.as_ref()?.deck.as_ref()
    }

    pub fn drilling(&self) -> Option<&Drilling> {
        self.drills.as_ref()?.drilling.as_ref()
    }

    pub fn drilling_mut(&mut self) -> Option<&mut Drilling> {
        self.drills.as_mut()?.drilling.as_mut()
    }

    /// Whether the player's own positions were asked for, and there are none to show.
    pub fn lacks_own_drills(&self) -> bool {
        self.drills.as_ref().is_some_and(|drills| {
            drills.only_own && drills.drilling.is_none() && !drills.setting_up.is_out()
        })
    }

    /// One of [`LESSONS`], or beyond them the positions from the player's games.
    pub fn pick_drill(&mut self, lesson: usize) {
        let Some(drills) = &mut self.drills else { return };
        drills.only_own = lesson >= LESSONS.len();
        match LESSONS.get(lesson) {
            Some(lesson) => self.set_up(Some(lesson.name.into())),
            None => self.next_drill(),
        }
    }

    pub fn next_drill(&mut self) {
        let Some(Drills { deck: Some(deck), drilling, only_own, .. }) = &self.drills else {
            return;
        };
        let last = drilling.as_ref().map(|drilling| drilling.card.as_str());
        self.set_up(deck.next(*only_own, last).map(Into::into));
    }

    fn set_up(&mut self, card: Option<String>) {
        let Some(drills) = &mut self.drills else { return };
        match card.and_then(|card| Some((drills.deck.as_ref()?.position(&card)?, card))) {
            Some(((position, way), card)) => {
                drills.setting_up = Errand::start(self.wake, move || {
                    Some(Drilling::new(card, Puzzle::of(&position, way)?))
                });
            }
            None => (drills.drilling, drills.setting_up) = (None, Errand::default()),
        }
    }

    pub fn answer_drill(&mut self, cell: Cell, is_mine: bool) {
        self.attempt(|drilling| drilling.answer(cell, is_mine));
    }

    pub fn give_up_drill(&mut self) {
        self.attempt(Drilling::give_up);
    }

    fn attempt(&mut self, step: impl FnOnce(&mut Drilling)) {
        let Some(drilling) =
            self.drilling_mut().filter(|drilling| drilling.attempt() == Attempt::Open)
        else {
            return;
        };
        step(drilling);
        if drilling.attempt() != Attempt::Open {
            let (card, right) = (drilling.card.clone(), drilling.attempt() == Attempt::Solved);
            self.sound(if right { Sound::Win } else { Sound::Loss });
            self.change_deck(DeckChange::Answered { card, right });
        }
    }

    fn change_deck(&mut self, change: DeckChange) {
        if let Some(Drills { deck: Some(deck), .. }) = &mut self.drills {
            deck.change(&change);
            self.keeper.order(&self.player, Job::Drill(change));
        }
    }

    pub(super) fn tend_drills(&mut self) {
        let Some(drills) = &mut self.drills else { return };
        if drills.player != Some(self.player.id) {
            return self.open_drills();
        }
        if let Some(drilling) = drills.setting_up.take() {
            drills.drilling = drilling;
        }
        let searched = drills.searching.take();
        if let Some((deck, notices)) = drills.reading.take() {
            drills.deck = Some(deck);
            self.tell(notices);
            self.next_drill();
        }
        if let Some((change, notices)) = searched {
            self.tell(notices);
            self.change_deck(change);
            if self.lacks_own_drills() {
                self.next_drill();
            }
        }
        self.search_a_game();
    }

    fn search_a_game(&mut self) {
        let Some(Drills { deck: Some(deck), searching, .. }) = &self.drills else { return };
        let history = self.ledger.history(self.player.id);
        let latest = &history[history.len().saturating_sub(GAMES_SEARCHED)..];
        let unseen = latest.iter().find(|game| !game.practice && !deck.has_searched(game.id));
        let Some(game) = unseen.filter(|_| !searching.is_out()).map(|game| game.id) else { return };
        let read = self.reader(&self.player, game);
        let errand = self.read(move |notices| {
            DeckChange::Searched(
                game,
                read(notices).map_or_else(Vec::new, |replay| Position::gather(&replay.record)),
            )
        });
        if let Some(drills) = &mut self.drills {
            drills.searching = errand;
        }
    }
}
