//! The page of milestones, and the nearest one for the first page.

use engine::analysis::{Category, Goal, Milestones};
use markup::{MilestoneTile, MilestonesPage};

use crate::gui::wording::{Wording, milestones, model};

fn tile(Goal { milestone, progress }: Goal, wording: &Wording) -> MilestoneTile {
    MilestoneTile {
        title: milestones::title(wording, milestone),
        progress: milestones::progress(wording, progress),
        share: progress.share(),
        is_earned: progress.is_earned(),
        metal: milestones::metal(milestone),
        symbol: milestones::symbol(milestone),
    }
}

pub fn show(
    page: MilestonesPage,
    goals: &Milestones,
    category: Option<Category>,
    wording: &Wording,
) {
    page.set_tiles(model(goals.all().iter().map(|&goal| tile(goal, wording))));
    page.set_earned(goals.all().iter().filter(|goal| goal.progress.is_earned()).count() as i32);
    let nearest = goals.nearest(category.map(|it| it.board)).map(|goal| MilestoneTile {
        title: milestones::remaining(wording, goal),
        ..tile(goal, wording)
    });
    page.set_nearest(nearest.unwrap_or_default());
}
