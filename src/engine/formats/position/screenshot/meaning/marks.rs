//! What the drawings on a board may mean. Those that are alike are judged together.

use super::{GroundCosts, Meaning, Reading, SURE, ramp};
use crate::formats::position::screenshot::figures::{FIGURES, FLAG, HINT, MINE, QUESTION, TICK};
use crate::formats::position::screenshot::look::{Appearance, Drawing};
use crate::formats::position::screenshot::picture::{Colour, best, distance, median};
use crate::rules::Shown;

/// A drawing with no more likeness than this to any figure may be anything, such as a pointer.
const VAGUE: f32 = 0.62;
/// A drawing with this likeness to a figure is a good example of it.
const PLAIN: f32 = 0.8;
/// Ink with more of a red difference than this is red.
const RED: f32 = 30.0;
/// This bounds the comparisons for each cell.
const MOST_KINDS: usize = 200;

/// The drawings of one shape and colour. Noise cancels in their medians.
struct Kind {
    cells: Vec<usize>,
    scores: [f32; FIGURES],
    ink: Colour,
    /// The direction in which the ink differs from its ground.
    hue: Colour,
    has_pennant: bool,
    is_text: bool,
}

pub struct Marks<'a> {
    looks: &'a [Appearance],
    kinds: Vec<Kind>,
    /// The place in `kinds` of each cell's drawing.
    kind_of: Vec<Option<usize>>,
    /// The usual hue of each digit. It is the same all over a board, though it may be dimmed.
    digit_hues: [Option<Colour>; 9],
    /// The place in `kinds` of the commonest flag.
    usual_flag: Option<usize>,
    /// A solver has written its odds or ticks on the covered cells.
    has_odds: bool,
    /// The number of cells that look like mines.
    mines: usize,
}

impl Kind {
    fn of(cells: Vec<usize>, looks: &[Appearance]) -> Self {
        let all = || cells.iter().filter_map(|&at| looks[at].mark.as_ref());
        let most =
            |test: fn(&Drawing) -> bool| 2 * all().filter(|it| test(it)).count() >= cells.len();
        let colour = median(all().map(|it| it.colour)).unwrap_or_default();
        let ink = |it: &Drawing| [0, 1, 2].map(|n| it.background[n] + it.colour[n]);
        let scores = median(all().map(|it| it.scores)).unwrap_or_default();
        // JPEG may drain the red from the foot of a 3 or a 5.
        let is_digit = scores[2..=8].iter().any(|&score| score > PLAIN);
        let is_round = scores[MINE] > PLAIN + 0.04;
        Self {
            scores,
            ink: median(all().map(ink)).unwrap_or_default(),
            hue: colour.map(|part| part / distance(colour, [0.0; 3]).max(1.0)),
            has_pennant: most(|it| it.has_pennant) && !is_digit && !is_round,
            is_text: most(|it| it.is_text),
            cells,
        }
    }

    /// Tells whether this figure is a good likeness, and no other is better by more than `slack`.
    fn is(&self, figure: usize, slack: f32) -> bool {
        let score = self.scores[figure];
        score > PLAIN - 0.05 && self.scores[..HINT].iter().all(|&other| other <= score + slack)
    }

    /// Returns the digit that this plainly is, if any.
    fn digit(&self) -> Option<usize> {
        let digit = best(1..=8, |&digit| self.scores[digit])?;
        // A flag on its base is much like a 1.
        let slack = if digit == 1 { 0.03 } else { 0.0 };
        (self.is(digit, slack) && !self.has_pennant && !self.is_odds()).then_some(digit)
    }

    fn is_red(&self) -> bool {
        let [_, blue, red] = self.ink;
        self.has_pennant || red > RED && blue < 5.0
    }

    fn is_odds(&self) -> bool {
        let is_text = self.is_text && self.scores.iter().all(|&score| score < PLAIN);
        !self.is_red() && (is_text || self.is(TICK, 0.0))
    }

    fn is_mine(&self) -> bool {
        self.is(MINE, 0.0) && !self.has_pennant
    }

    fn is_flag(&self) -> bool {
        self.has_pennant || self.is(FLAG, 0.0) && self.scores[FLAG] > self.scores[1] + 0.05
    }

    /// Scaling and JPEG may take the pennant from some flags, but leave their shape and ink.
    fn is_like_flag(&self, flag: &Self) -> bool {
        let has_its_ink = distance(flag.ink, self.ink) < 35.0;
        if flag.is_red() {
            self.is_red() || has_its_ink && distance(flag.scores, self.scores) < 0.3
        } else {
            has_its_ink || distance(flag.hue, self.hue) < 0.5
        }
    }

    /// Hints are violet, or else few and of a shape or colour that a game's own flag seldom has.
    fn is_hint(&self) -> bool {
        let ([_, blue, red], flag) = (self.ink, self.scores[FLAG]);
        let is_odd =
            self.scores[HINT] > flag || flag < PLAIN - 0.02 && (blue > 20.0 || red < -20.0);
        blue > 20.0 && red > 5.0 || is_odd && self.cells.len() <= 2
    }

    /// The likeness to a flag. Flags come in too many shapes for that to rest on shape alone.
    fn flag_score(&self) -> f32 {
        let shape = self.scores[FLAG];
        match () {
            _ if self.has_pennant => shape.max(0.9),
            _ if self.is_odds() => shape,
            _ if self.is_red() => shape.max(0.73),
            _ if self.is_hint() => shape.min(VAGUE - 0.02),
            // A ring or a block, such as a hint's square, has little of a flag.
            _ if shape < 0.3 => shape,
            _ if self.cells.len() > 1 => shape.max(VAGUE + 0.03),
            _ => shape,
        }
    }
}

impl<'a> Marks<'a> {
    pub fn of(looks: &'a [Appearance]) -> Self {
        let kinds: Vec<Kind> = alike(looks).into_iter().map(|it| Kind::of(it, looks)).collect();
        let mut kind_of = vec![None; looks.len()];
        for (place, kind) in kinds.iter().enumerate() {
            for &at in &kind.cells {
                kind_of[at] = Some(place);
            }
        }
        let commonest = |test: &dyn Fn(&Kind) -> bool| {
            let places = (0..kinds.len()).filter(|&place| test(&kinds[place]));
            best(places, |&place| kinds[place].cells.len() as f32)
        };
        let count = |test: fn(&Kind) -> bool| -> usize {
            kinds.iter().filter(|it| test(it)).map(|it| it.cells.len()).sum()
        };
        Self {
            digit_hues: std::array::from_fn(|digit| {
                Some(kinds[commonest(&|kind| kind.digit() == Some(digit))?].hue)
            }),
            usual_flag: commonest(&|kind| kind.has_pennant && kind.cells.len() > 1)
                .or_else(|| commonest(&Kind::is_flag)),
            has_odds: count(Kind::is_odds) > 2 || count(|it| it.is(TICK, 0.0)) > 0,
            mines: count(Kind::is_mine),
            looks,
            kinds,
            kind_of,
        }
    }

    fn cells(&self, test: impl Fn(&Kind) -> bool) -> Vec<usize> {
        self.kinds.iter().filter(|it| test(it)).flat_map(|it| it.cells.iter().copied()).collect()
    }

    /// Returns the cells that are surely digits, or the likeliest if none is sure.
    pub fn plain_digits(&self) -> Vec<usize> {
        let plain = self.cells(|kind| match kind.digit() {
            Some(digit) if self.hue_cost(kind, digit) > SURE => false,
            Some(1) => kind.scores[1] > 0.92 || kind.scores[1] > kind.scores[FLAG] + 0.1,
            Some(digit) => kind.scores[digit] > PLAIN.max(kind.scores[QUESTION] + 0.05),
            None => false,
        });
        if plain.is_empty() { self.cells(|kind| kind.digit().is_some()) } else { plain }
    }

    /// Returns the cells whose drawings only a covered cell has.
    pub fn plainly_covered(&self) -> Vec<usize> {
        self.cells(|kind| kind.is_flag() || kind.is_odds() && self.has_odds)
    }

    /// Returns the cells of every kind that is mostly doubtful, since they were all read alike.
    pub fn mostly_doubtful(&self, is_doubtful: &[bool]) -> Vec<usize> {
        self.cells(|kind| {
            2 * kind.cells.iter().filter(|&&at| is_doubtful[at]).count() > kind.cells.len()
        })
    }

    /// Returns `None` if nothing is drawn on the cell.
    pub(super) fn reading(&self, at: usize, ground: GroundCosts) -> Option<Reading> {
        let (place, own) = (self.kind_of[at]?, self.looks[at].mark.as_ref()?);
        let kind = &self.kinds[place];
        let score = |figure: usize| 0.7 * kind.scores[figure] + 0.3 * own.scores[figure];
        let vague = cost(VAGUE);

        let odds = if kind.is_odds() && self.has_odds { 0.85 } else { 0.0 };
        let not_pennant = if kind.has_pennant { 3.0 } else { 0.0 };
        let hidden = cost(score(QUESTION).max(score(TICK)).max(odds)) + not_pennant;
        let mut covered = hidden.min(vague) + ground.covered;
        // A few games set their flags on open ground.
        let is_usual = kind.has_pennant && self.usual_flag == Some(place) && kind.cells.len() > 1;
        let off_cover = if is_usual { ground.covered / 3.0 } else { ground.covered };
        let mut flag = self.flag_cost(place) + off_cover;
        // Only the mine that went off has a ground of its own.
        let mut is_strange = ground.is_strange && kind.cells.len() == 1 && !kind.is_mine();
        // A shown mine lies on any ground. Among odds, one on a tint is only a solver's finding.
        let is_blot = self.is_blot(kind, ground);
        let mine = match () {
            _ if is_blot || kind.has_pennant => cost(0.0),
            _ if self.mines > 2 => cost(score(MINE) + 0.05),
            _ => cost(score(MINE)),
        };
        if self.has_odds && ground.open > 0.0 {
            covered = covered.min(mine);
            is_strange |= kind.is_mine() && kind.scores[MINE] < 0.85;
        } else if mine < flag {
            flag = mine;
            // A lost game shows many mines. One or two may be blots, such as a pointer on a number.
            is_strange |= self.mines <= 2 && kind.is_mine();
        }

        let mut meanings = vec![
            Meaning { shown: Shown::Covered, cost: covered },
            Meaning { shown: Shown::Flag, cost: flag },
            Meaning { shown: Shown::Open(0), cost: vague + 0.3 + ground.open },
        ];
        let not_digit = if is_blot && kind.is_mine() { vague } else { not_pennant };
        for digit in 1..=8 {
            let look = cost(score(digit)) + self.hue_cost(kind, digit) + not_digit;
            // Any digit may lie under something else.
            let cost = look.min(vague + 0.6 + 0.05 * look) + ground.open;
            meanings.push(Meaning { shown: Shown::Open(digit as u8), cost });
        }
        is_strange |= meanings.iter().all(|meaning| meaning.cost > cost(VAGUE + 0.06));
        Some(Reading::new(meanings, is_strange))
    }

    /// A coloured blot is a hint or a falling tile. Only a lost game has coloured mines: red ones,
    /// or ones on tints of their own.
    fn is_blot(&self, kind: &Kind, ground: GroundCosts) -> bool {
        let [_, blue, red] = kind.ink;
        blue.hypot(red) > RED && (self.mines <= 2 || ground.covered > 0.0 && !kind.is_red())
    }

    /// A game has one flag, so a drawing that is unlike the usual one is something else.
    fn flag_cost(&self, place: usize) -> f32 {
        let kind = &self.kinds[place];
        let is_unusual =
            self.usual_flag.is_some_and(|usual| !kind.is_like_flag(&self.kinds[usual]));
        let score = kind.flag_score();
        cost(if is_unusual { (score - 0.1).min(VAGUE + 0.04) } else { score })
    }

    fn hue_cost(&self, kind: &Kind, digit: usize) -> f32 {
        self.digit_hues[digit].map_or(0.3, |usual| 2.0 * ramp(distance(usual, kind.hue), 0.25, 0.7))
    }
}

/// Turns a likeness into a cost.
fn cost(likeness: f32) -> f32 {
    14.0 * (0.9 - likeness)
}

/// Groups the cells whose drawings have one shape and colour.
fn alike(looks: &[Appearance]) -> Vec<Vec<usize>> {
    let mut groups: Vec<(&Drawing, Vec<usize>)> = Vec::new();
    for (at, look) in looks.iter().enumerate() {
        let Some(mark) = &look.mark else { continue };
        let kin = groups.iter_mut().take(MOST_KINDS);
        let kin = kin.filter(|(first, _)| distance(first.colour, mark.colour) < 25.0);
        let kin = kin.map(|(first, cells)| (first.glyph.likeness(&mark.glyph), cells));
        match best(kin, |group| group.0) {
            Some((0.88.., cells)) => cells.push(at),
            _ => groups.push((mark, vec![at])),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}
