//! A position described by a few numbers, from which its chance of being won is estimated.

use crate::solver::guess::counted::CountedPosition;
use crate::solver::guess::prospect::{self, Candidate, Prospect};
use crate::solver::guess::{outlook, twins};

pub const COUNT: usize = 48;
/// The safe cells that are looked at closely. Any more change little.
const MOST_SAFE: usize = 5;

/// Returns the features of a position that has unknown cells, each scaled to the order of 1. The
/// weights are fitted to exactly these, so a change here needs a new fit.
pub fn of(counted: &CountedPosition) -> [f32; COUNT] {
    let mut places = vec![Place::Free; counted.field.extent()];
    for &(at, _) in &counted.frontier {
        places[at] = Place::Frontier;
    }
    let safeties = counted.safeties();
    let (cramped, least_room) = cramped_cells(counted, &places);
    let safe = safe_cells(counted, &safeties, &places);
    let safest = safest_guesses(counted, least_room);
    let is_stuck = outlook::telling(counted).next().is_none();
    // With safe cells left, the next guess matters only as far as they may lead nowhere.
    let [_, _, _, _, no_likeliest, ..] = safe;
    let stalling = if is_stuck { 0.0 } else { no_likeliest };
    let parts: [&[f64]; 7] = [
        &what_is_left(counted),
        &cramped,
        &stretches(counted, &safeties, &mut places),
        &safe,
        &safest,
        &[stalling * safest[0], stalling * safest[1]],
        &if is_stuck { best_guesses(counted, &safeties) } else { [0.0; 10] },
    ];
    let mut features = [0.0; COUNT];
    for (feature, &value) in features.iter_mut().zip(parts.into_iter().flatten()) {
        *feature = value as f32;
    }
    features
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// The cell touches no number, or is known.
    Free,
    Frontier,
    /// The cell lies in a stretch of the frontier that has been walked.
    Walked,
}

/// Describes how much of the game is left, and how dense it is.
fn what_is_left(counted: &CountedPosition) -> [f64; 9] {
    let (cells, mines) = (counted.field.unknown as f64, counted.field.mines_left as f64);
    let free = cells - counted.frontier.len() as f64;
    let density = counted.elsewhere.map_or(mines / cells, |safety| 1.0 - safety);
    let bits = counted.layouts.bits().max(0.0);
    [
        cells / 240.0,
        mines / 50.0,
        4.0 * mines / cells,
        4.0 * density,
        free * density * density / 10.0,
        free.sqrt() / 10.0,
        8.0 / (4.0 + free),
        bits.sqrt() / 10.0,
        12.0 / (6.0 + bits),
    ]
}

/// Counts the free cells by how few unknown neighbours they have, and gives the fewest. Such cells
/// are the likeliest to open an area, but also to end in a 50/50.
fn cramped_cells(counted: &CountedPosition, places: &[Place]) -> ([f64; 3], i8) {
    let mut by_room = [0_u32; 9];
    for at in counted.field.cramped() {
        by_room[counted.field.room(at) as usize] += u32::from(places[at] == Place::Free);
    }
    let least = (1..8).find(|&room| by_room[room] > 0).unwrap_or(8);
    let sum = |rooms: &[u32]| f64::from(rooms.iter().sum::<u32>());
    ([sum(&by_room[..3]), sum(&by_room[3..4]) / 2.0, sum(&by_room[4..6]) / 40.0], least as i8)
}

/// Describes the connected stretches of the frontier. One that touches no free or safe cell can
/// hardly be settled from outside.
fn stretches(counted: &CountedPosition, safeties: &[f64], places: &mut [Place]) -> [f64; 10] {
    let field = &counted.field;
    let (mut open, mut closed, mut closed_risk, mut closed_doubt) = (0.0, 0.0, 0.0, 0.0);
    // A cell's doubt is 1 at even odds. It is summed by the free cells that the cell touches.
    let (mut doubts, mut cramped_doubt, mut outer_risk) = ([0.0; 4], 0.0, 0.0);
    let mut pending = Vec::with_capacity(counted.frontier.len());
    for &(first, _) in &counted.frontier {
        if std::mem::replace(&mut places[first], Place::Walked) == Place::Walked {
            continue;
        }
        let (mut is_open, mut doubt_here, mut least_risk) = (false, 0.0, 1.0_f64);
        pending.push(first);
        while let Some(at) = pending.pop() {
            let mut free = 0;
            for next in field.unknown_around(at) {
                free += usize::from(places[next] == Place::Free);
                if places[next] == Place::Frontier {
                    places[next] = Place::Walked;
                    pending.push(next);
                }
            }
            let (risk, doubt) = (1.0 - safeties[at], 4.0 * safeties[at] * (1.0 - safeties[at]));
            doubts[free.min(3)] += doubt;
            doubt_here += doubt;
            cramped_doubt += if field.room(at) <= 2 { doubt } else { 0.0 };
            outer_risk += risk * free as f64;
            least_risk = least_risk.min(risk);
            is_open = is_open
                || free > 0
                || counted.safe.iter().any(|safe| field.neighbours(at).contains(safe));
        }
        if is_open {
            open += 1.0;
        } else {
            closed += 1.0;
            closed_risk += least_risk;
            closed_doubt += f64::sqrt(doubt_here);
        }
    }
    let [none, one, two, more] = doubts.map(|doubt| doubt / 6.0);
    let (cramped_doubt, outer_risk) = (cramped_doubt / 3.0, outer_risk / 15.0);
    [
        open / 2.0,
        closed,
        2.0 * closed_risk,
        closed_doubt / 2.0,
        none,
        one,
        two,
        more,
        cramped_doubt,
        outer_risk,
    ]
}

/// Describes the safe cells that can tell something, and how likely they are to lead nowhere.
fn safe_cells(counted: &CountedPosition, safeties: &[f64], places: &[Place]) -> [f64; 10] {
    let field = &counted.field;
    let (mut count, mut free, mut room) = (0, 0, 0);
    let (mut no_opening, mut no_likeliest, mut no_progress) = (1.0, 1.0, 1.0);
    for at in outlook::telling(counted).take(MOST_SAFE) {
        let prospect = Prospect::of(field, safeties, at);
        no_opening *= 1.0 - prospect.opening;
        no_likeliest *= 1.0 - prospect.likeliest;
        no_progress *= 1.0 - prospect.progress;
        count += 1;
        free += field.unknown_around(at).filter(|&next| places[next] == Place::Free).count();
        room += field.room(at);
    }
    let is = |number| f64::from(count == number);
    let (free, room) = (free as f64, f64::from(room));
    let all = (counted.safe.len() as f64).sqrt() / 2.0;
    [
        is(0),
        is(1),
        is(2),
        no_opening,
        no_likeliest,
        no_progress,
        all,
        free / 8.0,
        2.0 / (2.0 + free),
        room / 15.0,
    ]
}

/// Describes the safest guesses that the position offers as it stands.
fn safest_guesses(counted: &CountedPosition, least_room: i8) -> [f64; 4] {
    let mut safest = [0.0; 2];
    for &(at, safety) in &counted.frontier {
        if safety > safest[1] && !counted.field.is_dead(at) {
            safest = [safety.max(safest[0]), safety.min(safest[0])];
        }
    }
    let elsewhere = counted.elsewhere.unwrap_or(0.0);
    let opening = (0..least_room).fold(1.0, |chance, _| chance * elsewhere);
    let [first, second] = safest.map(|safety| shortfall(safety.max(elsewhere)));
    [first, second, shortfall(safest[0]), opening]
}

/// Describes the most promising guesses of a position that needs one.
fn best_guesses(counted: &CountedPosition, safeties: &[f64]) -> [f64; 10] {
    let best = prospect::candidates(counted, safeties, |_| 1.0, 3);
    let nth = |place: usize| best.get(place).copied().unwrap_or_default();
    let Candidate { at, prospect, .. } = nth(0);
    [
        shortfall(nth(0).rating),
        shortfall(nth(1).rating),
        shortfall(nth(2).rating),
        shortfall(safeties[at]),
        prospect.opening,
        prospect.progress,
        nth(1).prospect.progress,
        f64::from(prospect.is_linked),
        f64::from(counted.field.room(at)) / 8.0,
        f64::from(twins::toss_or_safe(counted).is_some()),
    ]
}

/// Returns how far a guess falls short of a safe cell. None counts as worse than a 50/50.
fn shortfall(safety: f64) -> f64 {
    5.0 * (1.0 - safety.max(0.5))
}
