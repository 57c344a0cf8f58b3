//! The order of the lessons and the levels.

use std::ops::Range;

use crate::analysis::Lesson::{self, *};
use crate::analysis::{Deck, LESSON_LENGTH};

/// The path ends with this level. The ladder goes on.
pub const LAST_LEVEL: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    Lesson(Lesson),
    Level(u32),
}

/// Some lessons, and then the levels that need nothing more than they and the earlier ones teach.
pub struct Chapter {
    pub lessons: &'static [Lesson],
    pub levels: Range<u32>,
}

pub const CHAPTERS: [Chapter; 8] = [
    Chapter { lessons: &[Full, Satisfied, Chording, Opening], levels: 1..1 },
    Chapter { lessons: &[OneOne, OneTwo], levels: 1..11 },
    Chapter { lessons: &[OneTwoOne, OneTwoTwoOne], levels: 11..21 },
    Chapter { lessons: &[Reduction], levels: 21..36 },
    Chapter { lessons: &[FiftyFifty, Guess], levels: 36..36 },
    Chapter { lessons: &[Pair], levels: 36..51 },
    Chapter { lessons: &[Chain], levels: 51..76 },
    Chapter { lessons: &[Count], levels: 76..LAST_LEVEL + 1 },
];

impl Lesson {
    /// Returns the lessons in the order of the path.
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.lessons).copied()
    }

    /// Returns the right answers so far, up to the [`LESSON_LENGTH`] that finishes it.
    pub fn solved(self, deck: &Deck) -> u32 {
        let progress = deck.progress(self.name());
        progress.tries.saturating_sub(progress.misses).min(LESSON_LENGTH)
    }

    pub fn is_finished(self, deck: &Deck) -> bool {
        self.solved(deck) == LESSON_LENGTH
    }
}

impl Chapter {
    pub fn stations(&self) -> impl Iterator<Item = Station> {
        let lessons = self.lessons.iter().map(|&lesson| Station::Lesson(lesson));
        lessons.chain(self.levels.clone().map(Station::Level))
    }
}

impl Station {
    /// Returns the stations of the path, and then the levels beyond it.
    fn all() -> impl Iterator<Item = Self> {
        let beyond = (LAST_LEVEL + 1..=u32::MAX).map(Self::Level);
        CHAPTERS.iter().flat_map(Chapter::stations).chain(beyond)
    }

    pub fn is_finished(self, deck: &Deck) -> bool {
        match self {
            Self::Lesson(lesson) => lesson.is_finished(deck),
            Self::Level(level) => deck.climb.stars(level) > 0,
        }
    }

    /// Returns what to do next: the first station that is not finished, from the level that was
    /// played last. A player who has passed over some lessons is not sent back to them.
    pub fn next(deck: &Deck) -> Self {
        let from = deck.climb.last_played().map_or(Self::Lesson(Full), Self::Level);
        if from.is_finished(deck) { from.following(deck) } else { from }
    }

    /// Returns the level under way, or else the first that is not finished.
    pub fn next_level(deck: &Deck) -> Self {
        let first = || (1..=u32::MAX).find(|&level| deck.climb.stars(level) == 0);
        Self::Level(deck.climb.under_way().or_else(first).unwrap_or(1))
    }

    /// Returns the first station after this one that is not finished.
    pub fn following(self, deck: &Deck) -> Self {
        let is_open = |station: &Self| !station.is_finished(deck);
        let later = match self {
            Self::Level(level) if level >= LAST_LEVEL => {
                (level..=u32::MAX).skip(1).map(Self::Level).find(is_open)
            }
            _ => Self::all().skip_while(|&station| station != self).skip(1).find(is_open),
        };
        later.unwrap_or(self)
    }
}

#[test]
fn the_path_leads_through_every_level_in_order_and_passes_over_what_is_finished() {
    use crate::analysis::{ClimbChange, DeckChange};
    let mut deck = Deck::default();
    let levels =
        Station::all().filter_map(|it| if let Station::Level(n) = it { Some(n) } else { None });
    assert!(levels.take(120).eq(1..=120));
    for lesson in [Full, Satisfied, Opening] {
        for _ in 0..LESSON_LENGTH {
            deck.change(&DeckChange::Answered { card: lesson.name().into(), right: true });
        }
    }
    assert_eq!(Station::next(&deck), Station::Lesson(Chording));
    assert_eq!(Station::Lesson(Chording).following(&deck), Station::Lesson(OneOne));
    assert_eq!(Station::Level(10).following(&deck), Station::Lesson(OneTwoOne));
    assert_eq!(Station::Level(LAST_LEVEL).following(&deck), Station::Level(LAST_LEVEL + 1));
    assert_eq!(Station::next_level(&deck), Station::Level(1));
    deck.change(&DeckChange::Climbed(ClimbChange::Finished { level: 10, stars: 1 }));
    assert_eq!(Station::next(&deck), Station::Lesson(OneTwoOne));
}
