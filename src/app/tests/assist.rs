use super::*;
use crate::analysis::Outcome;
use crate::rules::Deal;

impl Table {
    /// Takes effects until `is_done`, and returns them.
    pub(super) fn think(&mut self, is_done: impl Fn(&Self) -> bool) -> Vec<Effect> {
        let mut effects = Vec::new();
        while !is_done(self) {
            effects.extend(self.app.take_effects(self.now));
            std::thread::sleep(Duration::from_millis(1));
        }
        effects
    }

    fn hint(&mut self) -> Vec<Mark> {
        self.app.hint(self.now);
        self.think(|table| table.app.advice() != Some(&Advice::Thinking));
        self.app.marks().into_iter().map(|(_, mark)| mark).collect()
    }

    pub(super) fn warned(rows: &str) -> Self {
        let mut table = Self::on(rows);
        table.configure(|settings| settings.warned_of_help = true);
        table
    }
}

#[test]
fn the_first_help_ever_only_warns_and_costs_nothing() {
    let mut table = Table::on("..*/...");
    table.left(0, 0);
    assert_eq!((table.hint(), table.app.advice()), (vec![], Some(&Advice::Warning)));
    table.left(2, 1);
    assert_eq!(table.results(), [(Outcome::Won, false)]);
}

#[test]
fn a_hint_comes_in_three_steps_and_remembers_the_mines_it_showed() {
    let mut table = Table::warned(".*../..../....");
    table.left(3, 2);
    assert_eq!(table.hint(), [Mark::Number]);
    assert_eq!(table.hint(), [Mark::Number, Mark::Cell]);
    assert_eq!(table.hint(), [Mark::Number, Mark::Cell, Mark::Mine]);
    table.hint();
    table.hint();
    assert_eq!(table.hint(), [Mark::Number, Mark::Found, Mark::Cell, Mark::Safe]);
    table.app.toggle_pause(table.now);
    assert_eq!(table.app.marks(), []);
    table.app.toggle_pause(table.now);
    table.left(0, 0);
    assert_eq!((table.app.marks(), table.results()), (vec![], vec![(Outcome::Helped, false)]));
}

#[test]
fn the_overlay_follows_the_game_and_makes_it_helped() {
    let mut table = Table::warned(".*../..../....");
    table.app.toggle_overlay(table.now);
    table.left(0, 1);
    table.think(|table| table.picture() == "%%ss/1%ss/%%ss");
    table.left(3, 2);
    table.think(|table| table.picture() == "sm10/1110/0000");
    table.app.toggle_overlay(table.now);
    assert_eq!(table.picture(), "..10/1110/0000");
    table.left(0, 0);
    assert_eq!(table.results(), [(Outcome::Helped, false)]);
}

#[test]
fn undo_takes_back_moves_but_not_the_first_opening_nor_the_help() {
    let mut table = Table::warned("*../.../...");
    table.left(1, 1);
    table.left(1, 0);
    table.right(2, 2);
    for picture in [".1./.1./...", ".../.1./...", ".../.1./..."] {
        table.app.undo(table.now);
        assert_eq!((table.picture().as_str(), table.app.game().mines_left()), (picture, 1));
    }
    table.left(2, 2);
    assert_eq!(table.results(), [(Outcome::Helped, false)]);
}

#[test]
fn a_loss_that_is_undone_counts_once_and_the_rest_is_practice() {
    let mut table = Table::on("*../.../...");
    table.left(1, 1);
    table.wait(2000);
    table.left(0, 0);
    table.wait(9000);
    table.app.undo(table.now);
    let mut table = table.restart();
    table.load();
    assert_eq!((table.picture().as_str(), table.seconds()), (".../.1./...", 3));
    table.left(2, 2);
    assert_eq!(table.results(), [(Outcome::Lost, false), (Outcome::Helped, true)]);
}

#[test]
fn two_quick_first_clicks_deal_one_no_guess_board_whose_code_plays_it_again() {
    let mut table = Table::launch(Some(Board::EXPERT), None);
    table.configure(|settings| settings.warned_of_help = true);
    table.app.set_no_guess(Some(Some(Grade::Chain)));
    table.left(0, 0);
    table.left(29, 15);
    table.wait(5000);
    assert_eq!(table.seconds(), 0);
    assert!(table.think(|table| !table.app.is_dealing()).contains(&Effect::Graded(Grade::Chain)));
    assert_eq!((table.app.game().start(), table.seconds()), (Some(Cell::new(0, 0)), 1));

    let (picture, layout) = (table.picture(), table.app.game().layout().cloned());
    let code = table.app.reveal_code(table.now).unwrap().to_string();
    assert!(table.app.game().was_helped());
    let mut other = Table::launch(None, None);
    other.app.play_code(code.parse().unwrap(), other.now);
    other.think(|table| !table.app.is_dealing());
    assert_eq!((other.picture(), other.app.game().layout().cloned()), (picture, layout));
    assert!(other.app.game().record().practice);
}

#[test]
fn without_a_no_guess_board_an_ordinary_one_is_only_offered() {
    let mut table = Table::launch("2x2/1".parse().ok(), None);
    table.app.set_no_guess(Some(None));
    table.left(0, 0);
    let [Effect::NoBoard(failed)] = table.think(|table| !table.app.is_dealing())[..] else {
        panic!()
    };
    assert_eq!(table.picture(), "../..");
    table.app.deal_ordinary(failed, table.now);
    assert_eq!(
        (table.picture().as_str(), table.app.game().record().rules.deal),
        ("1./..", Deal::Classic)
    );
}
