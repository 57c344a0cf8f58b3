//! The animations of a board: covers that shrink away, and the wave that ends a game. They change
//! only how tiles look. The game has moved on already, so they delay nothing.

use std::time::{Duration, Instant};

use engine::rules::Cell;
use rustc_hash::{FxHashMap, FxHashSet};

use super::viewport::Viewport;
use crate::app::{Course, Ending, Tile};
use crate::art::Effect;

/// How long each picture of an animation lasts.
const STEP: Duration = Duration::from_millis(20);
/// A wave takes this long from one cell to the next, unless it must hurry on a large board.
const PER_CELL: Duration = Duration::from_millis(45);
/// A wave reaches the last cell in view within this time.
const LONGEST_SPREAD: Duration = Duration::from_millis(480);
/// The flash of a blast lights the cells within this distance.
const FLASH_REACH: f32 = 1.5;

#[derive(Default)]
pub struct Motion {
    /// What the picture before showed.
    course: Option<Course>,
    /// The present time. It is absent if this picture is not animated.
    now: Option<Instant>,
    /// When each shrinking cover began to shrink.
    uncovering: FxHashMap<Cell, Instant>,
    wave: Option<Wave>,
}

struct Wave {
    ending: Ending,
    began: Instant,
    /// How far away the furthest cell in view is, and when the wave gets there.
    reach: f32,
    spread: Duration,
    /// The flags that the ending has set. They wait under their covers for the wave.
    new_flags: FxHashSet<Cell>,
}

impl Motion {
    /// Begins a picture. Only a move is animated: with no `course`, or one that does not follow on
    /// from the last, all stands still.
    pub fn advance(&mut self, course: Option<Course>, now: Instant, viewport: Viewport) {
        let before = std::mem::replace(&mut self.course, course);
        let follows = |(before, it): &(Course, Course)| before.game == it.game && !it.is_undone;
        let Some((before, current)) = before.zip(course).filter(follows) else {
            *self = Self { course, ..Self::default() };
            return;
        };
        self.now = Some(now);
        let is_shrinking = |began| now - began < STEP * Effect::UNCOVERING_STEPS.into();
        self.uncovering.retain(|_, &mut began| is_shrinking(began));
        self.wave
            .take_if(|wave| now - wave.began >= wave.spread + STEP * Effect::WAVE_STEPS.into());
        if let (None, Some(ending)) = (before.ending, current.ending) {
            self.wave = Some(Wave::new(ending, now, viewport));
        }
    }

    /// Notes that a cell's tile has changed since the picture before.
    pub fn note_change(&mut self, cell: Cell, before: Tile, tile: Tile) {
        let Some(now) = self.now else { return };
        let is_cover = |it| matches!(it, Tile::Covered | Tile::Pressed);
        match (&mut self.wave, tile) {
            (Some(wave), Tile::Flag) if !matches!(before, Tile::Odds(_, true)) => {
                wave.new_flags.insert(cell);
            }
            (Some(_), Tile::Mine | Tile::Exploded) | (_, Tile::Odds(..)) => {}
            _ if is_cover(before) && !is_cover(tile) => {
                self.uncovering.insert(cell, now);
            }
            _ => {}
        }
    }

    /// How a cell looks in this picture, if an animation has hold of it.
    pub fn look(&self, cell: Cell, tile: Tile) -> Option<(Tile, Effect)> {
        let now = self.now?;
        match self.uncovering.get(&cell) {
            Some(&began) if tile != Tile::Covered => {
                Some((tile, Effect::Uncovering(steps(now - began))))
            }
            _ => self.wave.as_ref()?.look(cell, tile, now),
        }
    }

    /// Whether another picture is needed.
    pub fn is_moving(&self) -> bool {
        self.wave.is_some() || !self.uncovering.is_empty()
    }
}

impl Wave {
    fn new(ending: Ending, began: Instant, viewport: Viewport) -> Self {
        let (first, size) = (viewport.origin(), viewport.size());
        let (right, bottom) =
            (first.x + size.width.saturating_sub(1), first.y + size.height.saturating_sub(1));
        let corners = [[first.x, first.y], [right, first.y], [first.x, bottom], [right, bottom]];
        let reach = corners.map(|it| distance(ending, it.into())).into_iter().fold(1.0, f32::max);
        let spread = PER_CELL.mul_f32(reach).min(LONGEST_SPREAD);
        Self { ending, began, reach, spread, new_flags: FxHashSet::default() }
    }

    fn look(&self, cell: Cell, tile: Tile, now: Instant) -> Option<(Tile, Effect)> {
        let distance = distance(self.ending, cell);
        let arrival = self.spread.mul_f32((distance / self.reach).min(1.0));
        let Some(since) = (now - self.began).checked_sub(arrival) else {
            return Some((self.ahead(cell, tile), Effect::Plain));
        };
        let step = Some(steps(since)).filter(|&step| step < Effect::WAVE_STEPS)?;
        match self.ending {
            Ending::Win(_) => Some((tile, Effect::Cheering(step))),
            Ending::Loss(_) => (tile == Tile::Mine || distance <= FLASH_REACH)
                .then_some((tile, Effect::Blasted(step))),
        }
    }

    /// What a cell shows until the wave comes.
    fn ahead(&self, cell: Cell, tile: Tile) -> Tile {
        match tile {
            Tile::Mine => Tile::Covered,
            Tile::WrongFlag => Tile::Flag,
            Tile::Flag if self.new_flags.contains(&cell) => Tile::Covered,
            _ => tile,
        }
    }
}

fn steps(time: Duration) -> u8 {
    time.div_duration_f32(STEP) as u8
}

/// How far a cell lies from where the game ended, in a straight line.
fn distance((Ending::Win(from) | Ending::Loss(from)): Ending, to: Cell) -> f32 {
    f32::from(from.x.abs_diff(to.x)).hypot(from.y.abs_diff(to.y).into())
}

#[cfg(test)]
mod tests {
    use engine::analysis::GameId;
    use engine::rules::Size;

    use super::*;

    const CORNER: Cell = Cell { x: 0, y: 0 };
    const PLAYING: Course = Course { game: GameId(1), is_undone: false, ending: None };
    const WON: Course = Course { ending: Some(Ending::Win(CORNER)), ..PLAYING };
    const LOST: Course = Course { ending: Some(Ending::Loss(CORNER)), ..PLAYING };

    /// A square board that is wholly in view, and a clock that the test winds.
    struct Film {
        motion: Motion,
        viewport: Viewport,
        start: Instant,
    }

    impl Film {
        fn of(side: u8, courses: &[Option<Course>]) -> Self {
            let (mut viewport, size) = (Viewport::default(), Size { width: side, height: side });
            viewport.resize(size, size);
            let mut film = Self { motion: Motion::default(), viewport, start: Instant::now() };
            for &course in courses {
                film.wind(0, course);
            }
            film
        }

        fn wind(&mut self, ms: u64, course: Option<Course>) {
            self.motion.advance(course, self.start + Duration::from_millis(ms), self.viewport);
        }

        fn look(&self, cell: Cell, tile: Tile) -> (Tile, Effect) {
            self.motion.look(cell, tile).unwrap_or((tile, Effect::Plain))
        }
    }

    #[test]
    fn flags_and_mines_appear_from_near_to_far_and_all_is_still_within_700_ms() {
        for side in [9, 30, 255] {
            for (course, tile) in [(WON, Tile::Flag), (LOST, Tile::Mine)] {
                let mut film = Film::of(side, &[Some(PLAYING), Some(course)]);
                let cells = [1, side / 2, side - 1].map(|at| Cell::new(at, at));
                for cell in cells {
                    film.motion.note_change(cell, Tile::Covered, tile);
                    assert_eq!(film.look(cell, tile), (Tile::Covered, Effect::Plain));
                }
                let mut first_seen = [None; 3];
                for ms in (0..=700).step_by(10) {
                    film.wind(ms, Some(course));
                    for (cell, seen) in cells.into_iter().zip(&mut first_seen) {
                        let (shown, effect) = film.look(cell, tile);
                        assert!(seen.is_none() || shown == tile, "{cell:?} went again at {ms}");
                        if shown == tile && seen.is_none() {
                            assert_ne!(effect, Effect::Plain);
                            *seen = Some(ms);
                        }
                    }
                }
                assert!(first_seen[0].is_some() && first_seen.is_sorted_by(|a, b| a < b));
                assert!(!film.motion.is_moving());
                assert_eq!(cells.map(|cell| film.motion.look(cell, tile)), [None; 3]);
            }
        }
    }

    #[test]
    fn the_blast_shows_at_once_and_the_players_flags_stay_until_the_wave_comes() {
        let far = Cell::new(8, 8);
        let mut lost = Film::of(9, &[Some(PLAYING), Some(LOST)]);
        lost.motion.note_change(CORNER, Tile::Pressed, Tile::Exploded);
        lost.motion.note_change(far, Tile::Flag, Tile::WrongFlag);
        assert_eq!(lost.look(CORNER, Tile::Exploded), (Tile::Exploded, Effect::Blasted(0)));
        assert_eq!(lost.look(far, Tile::WrongFlag), (Tile::Flag, Effect::Plain));
        let won = Film::of(9, &[Some(PLAYING), Some(WON)]);
        assert_eq!(won.look(far, Tile::Flag), (Tile::Flag, Effect::Plain));
    }

    #[test]
    fn what_is_no_move_is_not_animated_and_ends_an_animation() {
        let another = Some(Course { game: GameId(2), ..PLAYING });
        let undone = Some(Course { is_undone: true, ..PLAYING });
        let (playing, lost) = (Some(PLAYING), Some(LOST));
        let cases: [(&str, &[Option<Course>]); 7] = [
            ("a resumed game", &[playing]),
            ("the end of a pause", &[playing, None, playing]),
            ("a new game", &[playing, lost, another]),
            ("another game's end", &[another, lost]),
            ("an undo", &[playing, lost, undone]),
            ("a proof, or no animation", &[playing, lost, None]),
            ("back from a proof", &[playing, lost, None, lost]),
        ];
        for (case, courses) in cases {
            let mut film = Film::of(9, courses);
            for tile in [Tile::Mine, Tile::Flag, Tile::Open(1)] {
                film.motion.note_change(Cell::new(5, 5), Tile::Covered, tile);
                assert_eq!(film.motion.look(Cell::new(5, 5), tile), None, "{case}");
            }
            assert!(!film.motion.is_moving(), "{case}");
        }
    }
}
