//! Boards that are picked by a filter.

use engine::analysis::{Category, Milestones, Plan, Statistics, Unmet};
use engine::generate;
use engine::rules::{BoardFilter, Credit, Deal, Guesses};

use super::*;

const CENTRE: Cell = Cell::new(4, 4);
const FILTER: &str = "3bv=18-24 efficiency=130";

fn filter(text: &str) -> Option<BoardFilter> {
    Some(text.parse().unwrap())
}

impl App {
    /// Plays Beginner under a filter, as the Custom dialog has it done. No job has run yet.
    fn filtered(text: &str) -> Self {
        let (mut app, filter) = (Self::launch(None, None), filter(text));
        app.load();
        app.configure(move |all| {
            (all.custom, all.filter, all.filtered) = (Some(Board::BEGINNER), filter, true)
        });
        app.send(ToTable::NewGame(Some(Board::BEGINNER)));
        app
    }

    fn picking(&self) -> Option<Picking> {
        self.parts().table.picking()
    }

    #[track_caller]
    fn assert_picked(&self, start: Cell) {
        let (record, layout) = (self.game().record(), self.game().layout().unwrap());
        assert!((18..=24).contains(&layout.bbbv()));
        assert!(100 * layout.bbbv() >= 130 * Plan::fewest(layout).moves.len() as u32);
        assert_eq!((record.rules.filter, self.game().credit()), (filter(FILTER), Credit::Full));
        assert_eq!((self.game().start(), layout.number(start)), (Some(start), 0));
        assert_eq!(&generate::deal(&record.recipe.unwrap(), &|| true).unwrap().layout, layout);
    }
}

#[test]
fn three_boards_are_ready_without_a_job_and_the_search_then_rests() {
    let mut app = App::filtered(FILTER);
    assert_eq!(app.picking(), Some(Picking::Searching));
    app.think();
    app.runner.catch_up();
    assert!(!app.runner.run_jobs());
    let mut layouts = Vec::new();
    for _ in 0..3 {
        assert_eq!(app.parts().picture().marks(), [(CENTRE, Mark::Safe)]);
        assert_eq!((app.game().layout(), app.game().record().recipe), (None, None));
        app.left(4, 4);
        app.assert_picked(CENTRE);
        assert_eq!(app.picking(), None);
        layouts.push(app.game().layout().cloned());
        app.send(ToTable::NewGame(None));
    }
    layouts.dedup();
    assert_eq!((layouts.len(), app.picking()), (3, Some(Picking::Searching)));
}

#[test]
fn a_first_click_elsewhere_waits_off_the_clock_and_moves_the_tick() {
    let mut app = App::filtered(FILTER);
    app.think();
    app.left(0, 8);
    app.wait(5000);
    assert_eq!((app.parts().table.phase(), app.seconds()), (Phase::Dealing, 0));
    app.think();
    app.assert_picked(Cell::new(0, 8));
    assert_eq!(app.seconds(), 1);
    app.send(ToTable::NewGame(None));
    assert_eq!(app.picking(), Some(Picking::Ready(Cell::new(0, 8))));
}

#[test]
fn a_filter_that_cannot_be_met_deals_nothing_until_it_is_turned_off() {
    let mut app = App::filtered("3bv=72+");
    app.left(1, 1);
    app.think();
    assert_eq!(app.picking(), Some(Picking::Unmet(Unmet::BbbvTooHigh { most: 71 })));
    assert_eq!((app.parts().table.phase(), app.game().layout()), (Phase::Fresh, None));
    app.send(ToTable::NewGame(None));
    assert_eq!(app.picking(), Some(Picking::Searching));

    app.left(2, 2);
    app.configure(|all| all.filtered = false);
    assert_eq!((app.parts().table.phase(), app.picking()), (Phase::Fresh, None));
    app.left(2, 2);
    assert_eq!(
        (app.game().start(), app.game().record().rules.filter),
        (Some(Cell::new(2, 2)), None)
    );
}

#[test]
fn the_stock_follows_the_deal_and_no_guess_moves_a_mine() {
    let mut app = App::filtered(FILTER);
    app.think();
    app.send(ToLibrary::SetGuesses(Guesses::Strict));
    app.send(ToLibrary::SetNoGuess(NoGuess::AnyGrade));
    app.left(4, 4);
    app.think();
    app.assert_picked(CENTRE);
    let rules = app.game().record().rules;
    assert_eq!((rules.deal, rules.guesses), (Deal::NoGuess, Guesses::Classic));
    assert!(rules.grade.is_some());
}

#[test]
fn a_win_has_its_own_figures_and_earns_no_milestone() {
    let mut app = App::filtered("3bv=18-24");
    app.think();
    app.left(4, 4);
    for cell in app.cells(false) {
        app.left(cell.x, cell.y);
    }
    app.think();
    let mut app = app.restart();
    app.load();
    let (history, plain) = (app.parts().library.history(), Category::classic(Board::BEGINNER));
    let wins = |category| Statistics::of(history, Some(category)).wins;
    assert_eq!([plain, Category { filter: filter("3bv=18-24"), ..plain }].map(wins), [0, 1]);
    assert_eq!(Milestones::of(history, FIRST_DAY), Milestones::of(&[], FIRST_DAY));
    assert_eq!(app.picking(), Some(Picking::Ready(CENTRE)));
}

#[test]
fn a_code_a_daily_board_a_seed_and_another_size_are_not_filtered() {
    let mut app = App::filtered(FILTER);
    app.think();
    app.left(4, 4);
    let (recipe, layout) = (app.game().record().recipe.unwrap(), app.game().layout().cloned());
    app.send(ToTable::PlayCode(recipe));
    assert_eq!((app.game().layout(), app.game().record().rules.filter), (layout.as_ref(), None));
    app.send(ToLibrary::PlayDaily { day: FIRST_DAY, board: Board::BEGINNER });
    app.think();
    assert_eq!((app.picking(), app.game().record().rules.filter), (None, None));
    app.send(ToTable::NewGame(Some(Board::EXPERT)));
    assert_eq!((app.picking(), app.game().record().rules.filter), (None, None));

    app.send(ToTable::NewGame(Some(Board::BEGINNER)));
    assert_eq!(app.picking(), Some(Picking::Searching));
    let app = app.restart_with(Launch { seed: Some(1), ..Launch::default() });
    assert_eq!(app.game().record().rules, Default::default());
}
