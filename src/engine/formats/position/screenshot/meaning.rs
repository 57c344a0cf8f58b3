//! From the cells' looks to a position. No palette is assumed: the board shows its own.

use std::ops::RangeInclusive;

use super::figures::{FIGURES, FLAG, MINE, QUESTION};
use super::look::{Appearance, Drawing, Ground};
use super::picture::{best, distance, median};
use crate::rules::{Cell, Shown, Size, Sketch};

/// Grounds nearer than this are the same.
const SAME: f32 = 14.0;
/// A fainter bevel than this counts as none.
const RAISED: f32 = 15.0;
/// A figure is sure if it has this likeness, and leads the next by `LEAD`.
const LIKE: f32 = 0.68;
const LEAD: f32 = 0.04;

type FigureScores = [f32; FIGURES];

struct Reading {
    shown: Shown,
    is_sure: bool,
}

/// These are the grounds of covered cells and of open blank ones, where the board has any.
#[derive(Clone, Copy)]
struct Grounds<'a> {
    covered: Option<Ground>,
    open: Option<Ground>,
    /// These grounds are open too: cells may be tinted by their number, or let a backdrop through.
    also_open: &'a [Ground],
}

/// Returns `None` if these are not the cells of a Minesweeper board.
pub fn read(size: Size, looks: &[Appearance]) -> Option<Sketch> {
    let pooled = pool(looks);
    let under = |wanted: RangeInclusive<usize>| {
        let digits = looks.iter().zip(&pooled).filter(|(_, scores)| {
            let figure = winner(scores, 0..FLAG).0;
            wanted.contains(&figure) && scores[figure] > LIKE.max(scores[FLAG] - LEAD)
        });
        commonest(digits.map(|(look, _)| look.ground).collect())
    };
    // A flag may pass for a 1.
    let under_digits = under(2..=8).or_else(|| under(1..=1));
    let plain = looks.iter().zip(&pooled).filter(|(_, scores)| is_plain_digit(scores));
    let also_open = plain.filter_map(|(look, _)| {
        // Only the colours are taken, since a rim that differs has been distorted.
        let ([light, blue, red, ..], [.., bevel, rim]) = (look.ground, under_digits?);
        Some([light, blue, red, bevel, rim])
    });
    let also_open = kinds(also_open.collect());

    // Either of the two commonest blank grounds may be the cover. The numbers tell which.
    let blanks = || looks.iter().filter(|look| look.mark.is_none()).map(|look| look.ground);
    let first = commonest(blanks().collect());
    let others =
        blanks().filter(|&ground| first.is_some_and(|it| distance(ground, it) > 1.5 * SAME));
    let second = commonest(others.collect());
    let choices = [(first, second), (second, first), (first, None), (None, first)];
    let sketches = choices.into_iter().filter_map(|(covered, open)| {
        match (covered, under_digits) {
            (Some(covered), Some(digits)) if distance(covered, digits) < SAME / 2.0 => return None,
            // With nothing open, only a bevel or a tint tells a board from squared paper.
            (Some([light, _, _, bevel, _]), None) if bevel < RAISED && light > 215.0 => {
                return None;
            }
            (Some([.., bevel, _]), None) if bevel < RAISED && size.width.min(size.height) < 8 => {
                return None;
            }
            (None, None) => return None,
            _ => {}
        }
        let grounds = Grounds { covered, open: open.or(under_digits), also_open: &also_open };
        let readings = looks.iter().zip(&pooled).map(|(look, pooled)| match &look.mark {
            None => grounds.blank(look.ground),
            Some(mark) => grounds.marked(look.ground, mark, pooled),
        });
        let mut readings: Vec<Reading> = readings.collect();
        doubt_odd_colours(&mut readings, looks);
        doubt_lone_mines(&mut readings, &pooled);
        Some(checked(size, readings))
    });
    let sketch = best(sketches, |sketch| -(sketch.doubtful.len() as f32))?;
    let marks = looks.iter().filter(|look| look.mark.is_some()).count();
    let doubts = sketch.doubtful.len();
    let doubted_marks =
        sketch.doubtful.iter().filter(|&&cell| looks[size.index(cell)].mark.is_some());
    let is_board = 3 * doubts <= size.area()
        && doubts <= 2 + marks
        && 3 * doubted_marks.count() <= 2 * marks + 3;
    is_board.then_some(sketch)
}

fn commonest(grounds: Vec<Ground>) -> Option<Ground> {
    let near = |to: Ground| grounds.iter().copied().filter(move |&it| distance(it, to) < SAME);
    let some = grounds.iter().step_by(grounds.len() / 64 + 1);
    median(near(*best(some, |&&ground| near(ground).count() as f32)?))
}

/// Finds the few grounds that at least two cells have.
fn kinds(mut grounds: Vec<Ground>) -> Vec<Ground> {
    let mut kinds = Vec::new();
    while kinds.len() < 6
        && let Some(kind) = commonest(grounds.clone())
    {
        let before = grounds.len();
        grounds.retain(|&ground| distance(ground, kind) >= SAME * 0.75);
        if before - grounds.len() < 2 {
            break;
        }
        kinds.push(kind);
    }
    kinds
}

fn is_plain_digit(scores: &FigureScores) -> bool {
    let (figure, lead) = winner(scores, 0..FIGURES);
    (1..=8).contains(&figure) && scores[figure] > 0.85 && lead > 0.1
}

/// Averages each cell's scores over the marks of its shape and colour, in which noise cancels.
fn pool(looks: &[Appearance]) -> Vec<FigureScores> {
    const MOST_KINDS: usize = 200;
    let mut kinds: Vec<(&Drawing, Vec<usize>)> = Vec::new();
    let mut pooled = vec![[0.0; FIGURES]; looks.len()];
    for (n, mark) in looks.iter().enumerate().filter_map(|(n, look)| Some((n, look.mark.as_ref()?)))
    {
        pooled[n] = mark.scores;
        let kin = kinds.iter_mut().filter(|(first, _)| distance(first.colour, mark.colour) < 25.0);
        let kin = kin.map(|(first, members)| (first.glyph.likeness(&mark.glyph), members));
        if let Some((0.88.., members)) = best(kin, |kind| kind.0) {
            members.push(n);
        } else if kinds.len() < MOST_KINDS {
            kinds.push((mark, vec![n]));
        }
    }
    for (_, members) in kinds {
        let mean = median(members.iter().map(|&n| pooled[n])).unwrap_or_default();
        for &n in &members {
            pooled[n] = mean;
        }
    }
    pooled
}

/// Returns the likeliest of some figures, and its lead over any that means something else.
fn winner(scores: &FigureScores, among: impl Iterator<Item = usize> + Clone) -> (usize, f32) {
    let first = best(among.clone(), |&figure| scores[figure]).unwrap_or(FLAG);
    let rivals = among.filter(|&figure| shown(figure) != shown(first));
    (first, scores[first] - rivals.map(|figure| scores[figure]).fold(0.0, f32::max))
}

fn shown(figure: usize) -> Shown {
    match figure {
        QUESTION => Shown::Covered,
        MINE | FLAG => Shown::Flag,
        digit => Shown::Open(digit as u8),
    }
}

impl Grounds<'_> {
    fn distances(self, ground: Ground) -> [f32; 2] {
        // A bevel is a pixel or two, which scaling distorts, so colour counts most where it can.
        let weigh = |[light, blue, red, bevel, rim]: Ground, weight: f32| {
            [light, blue, red, bevel * weight, rim * weight]
        };
        let apart =
            self.covered.zip(self.open).map(|(a, b)| distance(weigh(a, 0.0), weigh(b, 0.0)));
        let weight = if apart.is_some_and(|apart| apart > 2.0 * SAME) { 0.2 } else { 0.6 };
        let from = |known| distance(weigh(known, weight), weigh(ground, weight));
        let open = self.open.iter().chain(self.also_open).map(|&known| from(known));
        [self.covered.map_or(f32::INFINITY, from), open.fold(f32::INFINITY, f32::min)]
    }

    fn blank(self, ground: Ground) -> Reading {
        let [covered, open] = self.distances(ground);
        let (near, far) = (covered.min(open), covered.max(open));
        Reading {
            shown: if covered <= open { Shown::Covered } else { Shown::Open(0) },
            is_sure: near < if far.is_finite() { (0.5 * far).min(3.0 * SAME) } else { SAME },
        }
    }

    fn marked(self, ground: Ground, mark: &Drawing, pooled: &FigureScores) -> Reading {
        let [covered, open] = self.distances(ground);
        // A flag on its base is much like a 1, but it is never on open ground.
        let may_be_flag = pooled[FLAG] > pooled[winner(pooled, 1..FLAG).0] + 0.2;
        let among =
            if open < 1.5 * SAME && open < covered && !may_be_flag { 1..FLAG } else { 0..FIGURES };
        let (figure, lead) = winner(pooled, among.clone());
        let is_digit = (1..=8).contains(&figure) && pooled[figure] > LIKE && lead > LEAD;
        let is_digit = is_digit && (figure != 1 || pooled[1] > pooled[FLAG] + 2.0 * LEAD);
        // Some games tint a cell by its number, so a clear digit need not be on the open ground.
        if covered < open && !is_plain_digit(pooled) && (covered < 1.5 * SAME || !is_digit) {
            // Flags come in too many shapes to ask that one be recognised.
            let asks = pooled[QUESTION] - pooled[FLAG].max(pooled[MINE] - 0.1).max(0.55);
            let is_clear = !(-0.2..=LEAD).contains(&asks) || pooled[QUESTION] < 0.42;
            let is_plain_flag = figure == FLAG && pooled[FLAG] > 0.8 && lead > 0.15;
            let may_be_digit = (1..=8).contains(&figure)
                && pooled[figure] > 0.6
                && lead > 0.1
                && covered > 0.2 * open;
            return Reading {
                shown: if asks > 0.0 { Shown::Covered } else { Shown::Flag },
                is_sure: is_clear && (covered < 0.6 * open || is_plain_flag) && !may_be_digit,
            };
        }
        let agrees = shown(winner(&mark.scores, among).0) == shown(figure);
        let least = match figure {
            MINE => LIKE - 0.15,
            // Any upright smear is a little like a 1.
            1 => LIKE + 0.1,
            _ => LIKE,
        };
        let is_at_home = figure != QUESTION
            && (covered > 0.5 * open || covered > 1.5 * SAME && pooled[figure] > 0.8);
        Reading {
            shown: shown(figure),
            is_sure: agrees && is_at_home && pooled[figure] > least && lead > LEAD,
        }
    }
}

/// A number has one hue all over a board, though it may be dimmed. Nor is a flag coloured as a 1.
fn doubt_odd_colours(readings: &mut [Reading], looks: &[Appearance]) {
    let hue = |look: &Appearance| {
        let colour = look.mark.as_ref()?.colour;
        Some(colour.map(|part| part / distance(colour, [0.0; 3]).max(1.0)))
    };
    let usual = |shown: Shown| {
        let alike = readings.iter().zip(looks).filter(|(it, _)| it.shown == shown);
        median(alike.filter_map(|(_, look)| hue(look)))
    };
    let (numbers, flags) =
        ([0, 1, 2, 3, 4, 5, 6, 7, 8].map(Shown::Open).map(usual), usual(Shown::Flag));
    for (reading, look) in readings.iter_mut().zip(looks) {
        let apart = |usual: Option<_>| Some(distance(hue(look)?, usual?));
        reading.is_sure &= match reading.shown {
            Shown::Open(number) => apart(numbers[usize::from(number)]) < Some(0.5),
            Shown::Flag => apart(flags) < Some(0.4) || apart(numbers[1]).is_none_or(|it| it > 0.15),
            Shown::Covered => true,
        };
    }
}

/// A lost game shows many mines. One or two may be blots, such as a pointer on a number.
fn doubt_lone_mines(readings: &mut [Reading], pooled: &[FigureScores]) {
    let mines = readings
        .iter_mut()
        .zip(pooled)
        .filter(|(reading, scores)| reading.shown == Shown::Flag && scores[MINE] > scores[FLAG]);
    let mines: Vec<_> = mines.collect();
    if mines.len() <= 2 {
        for (reading, _) in mines {
            reading.is_sure = false;
        }
    }
}

/// Makes the sketch, and doubts what the rules forbid: a number with too few covered neighbours, or
/// a blank with any.
fn checked(size: Size, readings: Vec<Reading>) -> Sketch {
    let cells: Vec<Shown> = readings.iter().map(|reading| reading.shown).collect();
    let is_doubtful = |&cell: &Cell| {
        let around =
            |wanted| size.neighbours(cell).filter(|&it| cells[size.index(it)] == wanted).count();
        !readings[size.index(cell)].is_sure
            || match cells[size.index(cell)] {
                Shown::Open(0) => around(Shown::Covered) + around(Shown::Flag) > 0,
                Shown::Open(number) => around(Shown::Covered) + around(Shown::Flag) < number.into(),
                Shown::Covered | Shown::Flag => false,
            }
    };
    let doubtful = size.cells().filter(is_doubtful).collect();
    Sketch { size, cells, mines: None, doubtful }
}
