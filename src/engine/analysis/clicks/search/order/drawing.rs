//! A drawing of a piece in which candidates that share much lie close together.
//!
//! Each candidate is drawn again and again at the centre of its ties. Dense patches shrink and the
//! gaps between them widen, so a straight line across the drawing follows the gaps on the board.

use super::ties::{TieKind, Ties};
use crate::rules::Cell;

pub struct Drawing<'a> {
    ties: &'a Ties,
    points: Vec<[f32; 2]>,
}

impl<'a> Drawing<'a> {
    pub fn new(ties: &'a Ties, cells: &[Cell]) -> Self {
        Self { ties, points: cells.iter().map(|cell| [cell.x.into(), cell.y.into()]).collect() }
    }

    pub fn tighten(&mut self, times: usize) {
        // A source has the same members as the contact at its place.
        let ties = self.ties.all.iter().filter(|tie| tie.kind != TieKind::Source);
        let ties: Vec<_> = ties.map(|tie| (&tie.members[..tie.count.into()], tie.weight)).collect();
        for _ in 0..times {
            let mut pulls = vec![Mean::default(); self.points.len()];
            for &(members, weight) in &ties {
                let mut centre = Mean::default();
                for &member in members {
                    centre.add(self.points[usize::from(member)], 1.0);
                }
                let centre = centre.point();
                for &member in members {
                    pulls[usize::from(member)].add(centre, weight as f32);
                }
            }
            // Every candidate is in its own contact, so none is without a pull.
            self.points = pulls.iter().map(Mean::point).collect();
        }
    }

    /// Returns the candidates in the order that a line moving in this direction meets them.
    pub fn order(&self, (by_x, by_y): (i32, i32)) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.points.len()).collect();
        order.sort_by_cached_key(|&index| {
            let [x, y] = self.points[index];
            (1024.0 * (by_x as f32 * x + by_y as f32 * y)) as i32
        });
        order
    }
}

#[derive(Clone, Default)]
struct Mean {
    sum: [f32; 2],
    weight: f32,
}

impl Mean {
    fn add(&mut self, [x, y]: [f32; 2], weight: f32) {
        self.sum = [self.sum[0] + weight * x, self.sum[1] + weight * y];
        self.weight += weight;
    }

    fn point(&self) -> [f32; 2] {
        self.sum.map(|sum| sum / self.weight)
    }
}
