//! Which backgrounds are those of covered cells, and which of open ones.

use super::marks::Marks;
use super::{GroundCosts, ramp};
use crate::formats::position::screenshot::look::{Appearance, Ground};
use crate::formats::position::screenshot::picture::{best, distance, median};
use crate::rules::Size;

/// Grounds nearer than this are the same.
const SAME: f32 = 14.0;
/// A fainter bevel than this counts as none.
const RAISED: f32 = 15.0;
/// The lines of squared paper are too thin or too pale to darken a cell's rim by this much.
const OUTLINED: f32 = 80.0;
/// The cost of calling a cell covered on the very ground of open ones, or the reverse.
const OPPOSITE: f32 = 4.5;
/// A bevel is a pixel or two, which scaling distorts, so it counts for less than colour.
const RIM_WEIGHT: f32 = 0.5;
/// Artwork that fades across the board has many shades.
const MOST_SHADES: usize = 12;

/// A ground that several cells share.
#[derive(Clone, Copy)]
struct Shade {
    ground: Ground,
    cells: usize,
}

/// One way to divide a board's grounds into covered and open.
pub struct Grounds {
    covered: Vec<Ground>,
    open: Vec<Ground>,
    rim_weight: f32,
    /// A ground further than this from every open one is likelier covered, as under a hint's tint.
    reach: f32,
    /// How unlikely this division is, whatever the numbers say.
    pub cost: f32,
}

impl Grounds {
    /// The grounds of digits are open. Those of blank cells may each be either.
    pub fn candidates(size: Size, looks: &[Appearance], marks: &Marks) -> Vec<Self> {
        let under = |cells: Vec<usize>| shades(cells.iter().map(|&at| looks[at].ground).collect());
        let digits = under(marks.plain_digits());
        let usual: Vec<Ground> = usual(&digits).map(|it| it.ground).collect();
        let from_digits = |shade: &Shade| nearest(&usual, shade.ground, RIM_WEIGHT);
        let mut marked = under(marks.plainly_covered());
        marked.retain(|shade| from_digits(shade) > SAME / 2.0);
        let blanks = looks.iter().filter(|look| look.mark.is_none());
        let mut blanks = shades(blanks.map(|look| look.ground).collect());
        // A ground of its own, such as a cursor's, would only vouch for itself.
        let has_common = blanks.iter().any(|shade| shade.cells > 1);
        blanks.retain(|shade| shade.cells > 1 || !has_common || from_digits(shade) < SAME);

        if digits.is_empty() {
            let middle = median(looks.iter().map(|look| look.ground));
            let is_board = middle.is_some_and(|ground| is_cover(size, ground));
            return Vec::from_iter(Self::of_new_game(blanks, &marked).filter(|_| is_board));
        }
        blanks.sort_by(|a, b| from_digits(a).total_cmp(&from_digits(b)));
        let surely_open = blanks.partition_point(|shade| from_digits(shade) < SAME / 2.0);
        let mut all = Vec::new();
        for count in surely_open..=blanks.len() {
            all.push(Self::new(&digits, &blanks[..count], &blanks[count..], &marked));
        }
        // Where cells are tinted by their number, the open blank ones need not be the nearest.
        for at in 1..blanks.len().min(if surely_open == 0 { 3 } else { 0 }) {
            let others = [&blanks[..at], &blanks[at + 1..]].concat();
            all.push(Self::new(&digits, &blanks[at..=at], &others, &marked));
        }
        all
    }

    /// With nothing open there is one cover, though it may fade by small steps.
    fn of_new_game(mut blanks: Vec<Shade>, marked: &[Shade]) -> Option<Self> {
        let cover = *best(blanks.iter().chain(marked), |shade| shade.cells as f32)?;
        let mut covered = vec![cover];
        while let Some(at) = blanks.iter().position(|next| {
            covered.iter().any(|it| apart(it.ground, next.ground, RIM_WEIGHT) < 2.0 * SAME)
        }) {
            covered.push(blanks.remove(at));
        }
        Some(Self::new(&[], &[], &covered, marked))
    }

    fn new(digits: &[Shade], open: &[Shade], covered: &[Shade], marked: &[Shade]) -> Self {
        let grounds = |shades: &[Shade]| shades.iter().map(|it| it.ground).collect::<Vec<_>>();
        let cover = best(covered.iter().chain(marked), |shade| shade.cells as f32);
        let mut covers = grounds(marked);
        if covers.is_empty() {
            covers.extend(cover.map(|it| it.ground));
        }
        let weight = |shade: &Shade| (shade.cells as f32).sqrt().min(5.0);
        let from = |known: &[Ground], shade: &Shade| nearest(known, shade.ground, RIM_WEIGHT);
        // The odd digit on a cover is a question mark, or a cell that is still opening.
        let all_covered = [grounds(covered), grounds(marked)].concat();
        let apart = digits.iter().filter(|shade| from(&all_covered, shade) > SAME);
        let digits: &[Ground] = &usual(digits).chain(apart).map(|it| it.ground).collect::<Vec<_>>();
        let mut cost = 0.0;
        for shade in open {
            cost += weight(shade) * 3.0 * ramp(from(digits, shade), 0.5 * SAME, 5.0 * SAME);
        }
        for shade in covered {
            cost += weight(shade) * 2.0 * ramp(from(digits, shade), 1.5 * SAME, 0.0);
            cost += weight(shade) * 2.0 * ramp(from(&covers, shade), 0.5 * SAME, 2.5 * SAME);
        }

        let open = [digits, &grounds(open)].concat();
        let gap = |rim_weight| cover.map(|cover| nearest(&open, cover.ground, rim_weight));
        let rim_weight = if gap(0.0) > Some(2.0 * SAME) { 0.2 } else { RIM_WEIGHT };
        let reach = gap(rim_weight).unwrap_or(0.0).clamp(2.5 * SAME, 5.0 * SAME);
        // A minor shade that is much like open ground must not vouch for its own cells.
        let is_clear = |shade: &&Shade| {
            let from_cover = cover.map_or(0.0, |it| from(&[it.ground], shade));
            from(&open, shade) >= from_cover.min(2.0 * SAME)
        };
        let covered = covered.iter().chain(marked).filter(is_clear).map(|it| it.ground).collect();
        Self { covered, open, rim_weight, reach, cost }
    }

    pub fn costs(&self, ground: Ground) -> GroundCosts {
        let covered = nearest(&self.covered, ground, self.rim_weight);
        let open = nearest(&self.open, ground, self.rim_weight).min(20.0 * SAME);
        let is_strange = covered.min(open) > 3.0 * SAME;
        let covered = covered.min(self.reach);
        let lean = OPPOSITE * (open - covered) / (open + covered + 2.0);
        GroundCosts { covered: (-lean).max(0.0), open: lean.max(0.0), is_strange }
    }
}

/// Leaves out the shades that are much rarer than the commonest.
fn usual(shades: &[Shade]) -> impl Iterator<Item = &Shade> {
    let most = shades.iter().map(|shade| shade.cells).max().unwrap_or(0);
    shades.iter().filter(move |shade| 4 * shade.cells > most)
}

/// With nothing open, only a bevel, a tint or broad dark gaps tell a board from squared paper.
fn is_cover(size: Size, [light, blue, red, bevel, rim]: Ground) -> bool {
    let is_paper = light > 215.0 && blue.hypot(red) < SAME && rim > -OUTLINED;
    bevel >= RAISED || !is_paper && size.width.min(size.height) >= 8
}

fn apart(a: Ground, b: Ground, rim_weight: f32) -> f32 {
    let weigh = |[light, blue, red, bevel, rim]: Ground| {
        [light, blue, red, bevel * rim_weight, rim * rim_weight]
    };
    distance(weigh(a), weigh(b))
}

fn nearest(known: &[Ground], ground: Ground, rim_weight: f32) -> f32 {
    known.iter().map(|&it| apart(it, ground, rim_weight)).fold(f32::INFINITY, f32::min)
}

/// Sorts grounds into shades, the commonest first.
fn shades(mut grounds: Vec<Ground>) -> Vec<Shade> {
    let is_near = |a: Ground, b: Ground| apart(a, b, RIM_WEIGHT) < 0.6 * SAME;
    let mut shades = Vec::new();
    while shades.len() < MOST_SHADES {
        let some = || grounds.iter().copied().step_by(grounds.len() / 48 + 1);
        let company = |&ground: &Ground| some().filter(|&it| is_near(it, ground)).count() as f32;
        let Some(middle) = best(some(), company) else { break };
        let (near, far): (Vec<_>, _) = grounds.iter().partition(|&&it| is_near(it, middle));
        let cells = near.len();
        shades.push(Shade { ground: median(near.into_iter()).unwrap_or(middle), cells });
        grounds = far;
    }
    shades
}
