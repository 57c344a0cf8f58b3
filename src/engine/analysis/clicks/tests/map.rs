use super::{played, random};
use crate::analysis::{ClickKind, ClickMap, Plan, WasteKind, judged_clicks, wasted_clicks};
use crate::rules::{Action, Cell, Dice, Layout, Rules};

#[test]
fn a_cell_has_a_spot_for_each_kind_and_one_for_all_its_waste() {
    let layout = Layout::from_rows(&["...", ".*.", "..."]).unwrap();
    let (mine, top) = (Cell::new(1, 1), Cell::new(1, 0));
    let (open, chord) = (Action::Open(Some(top)), Action::Chord(top));
    let actions = [open, chord, open, Action::Open(None), Action::Mark(Some(mine)), chord];
    let map = ClickMap::of(&judged_clicks(played(&layout, Rules::default(), &actions).record()));
    let spots: Vec<_> = map.spots().iter().map(|it| (it.cell, it.entry, it.clicks)).collect();
    assert_eq!(spots, [(top, 0, 1), (top, 1, 2), (mine, 4, 1), (top, 5, 1)]);
    assert_eq!((map.count(ClickKind::Wasted(WasteKind::NoEffect)), map.total()), (3, 6));
}

#[test]
fn the_kinds_add_up_to_the_clicks_of_any_game() {
    for seed in 0..200 {
        let (layout, mut dice) = (random(8, 8, 6, seed), Dice::seeded(seed, 1));
        let action = |_| {
            let cell = Cell::new(dice.below(9) as u8, dice.below(8) as u8);
            let (open, flag) = (Action::Open(Some(cell)), Action::Mark(Some(cell)));
            [open, flag, flag, Action::Chord(cell), Action::Undo][dice.below(5)]
        };
        let game = played(&layout, Rules::default(), &(0..60).map(action).collect::<Vec<_>>());
        let map = ClickMap::of(&judged_clicks(game.record()));
        let useful = [ClickKind::Open, ClickKind::Flag, ClickKind::Chord].map(|it| map.count(it));
        assert_eq!(useful.iter().sum::<u32>() + map.wasted(), game.clicks().total(), "{seed}");
        assert_eq!(map.wasted() as usize, wasted_clicks(game.record()).len());
    }
}

#[test]
fn the_best_plan_wastes_nothing() {
    for seed in 0..40 {
        let layout = random(9, 9, 14, seed);
        let plan = Plan::fewest(&layout);
        let game = played(&layout, Rules::default(), &plan.moves);
        let map = ClickMap::of(&judged_clicks(game.record()));
        assert_eq!((map.wasted(), map.total() as usize), (0, plan.moves.len()), "{seed}");
    }
}
