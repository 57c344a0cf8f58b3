use super::*;
use crate::analysis::Outcome::{self, *};
use crate::analysis::Standing;
use crate::store::NameError;

/// So dense that no first click opens an area, so a win takes more clicks.
const DENSE: &str = "9x9/70";

impl Table {
    fn fresh() -> Self {
        let mut table = Self::launch(DENSE.parse().ok(), None);
        table.configure(|settings| settings.marks = true);
        table.load();
        table
    }

    /// Waits until all is written and the history is read.
    pub(super) fn load(&mut self) {
        self.app.shown(self.now);
        self.app.refresh();
        self.app.keeper.confirm();
        while !self.app.take_effects(self.now).contains(&Effect::Saved(SaveReport::Saved)) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn cells(&self, mined: bool) -> Vec<Cell> {
        let game = self.app.game();
        game.size().cells().filter(|&cell| game.layout().unwrap().is_mine(cell) == mined).collect()
    }

    fn win_in(&mut self, ms: u64) -> Win {
        self.left(4, 4);
        self.wait(ms);
        self.cells(false).into_iter().for_each(|cell| self.left(cell.x, cell.y));
        let won = |effect| if let Effect::Won(win) = effect { Some(win) } else { None };
        self.app.take_effects(self.now).into_iter().find_map(won).unwrap()
    }

    fn again(&mut self) {
        self.app.new_game(self.app.game().board(), self.now);
    }

    pub(super) fn results(&self) -> Vec<(Outcome, bool)> {
        self.app
            .ledger()
            .history(self.app.player().id)
            .iter()
            .map(|game| (game.result, game.practice))
            .collect()
    }
}

#[test]
fn a_game_resumes_exactly_and_its_clock_waits_for_the_board() {
    let mut table = Table::fresh();
    table.left(4, 4);
    (0..7).for_each(|x| table.right(x, 0));
    (0..2).for_each(|_| table.right(8, 8));
    table.wait(12_400);
    let before = table.picture();
    let mut table = table.restart();
    table.wait(99_000);
    assert_eq!((table.picture(), table.app.game().mines_left(), table.seconds()), (before, 63, 13));
    table.load();
    table.wait(600);
    assert_eq!((table.seconds(), table.results()), (14, vec![]));
    (0..7).for_each(|x| table.right(x, 0));
    let game = table.win_in(0).game;
    assert_eq!((game.result, game.time_ms, game.paused), (Won, 13_000, true));
    assert_eq!(table.restart().app.game().status(), Status::Ready);
}

#[test]
fn each_game_ends_once_as_what_it_was() {
    let mut table = Table::fresh();
    table.right(0, 0);
    table.again();
    table.win_in(5000);
    table.app.retry(table.now);
    assert_eq!(table.win_in(1000).standing, None);
    table.again();
    table.left(4, 4);
    let mine = table.cells(true)[0];
    table.left(mine.x, mine.y);
    table.again();
    table.left(4, 4);
    table.again();
    table.configure(|settings| settings.win_by_flags = true);
    table.win_in(1000);
    let expected = [(Won, false), (Won, true), (Lost, false), (Abandoned, false), (Helped, false)];
    assert_eq!(table.results(), expected);
    let mut table = table.restart();
    table.load();
    assert_eq!(table.results(), expected);
}

#[test]
fn a_board_or_seed_abandons_the_saved_game_only_once_a_cell_opens() {
    let mut table = Table::fresh();
    table.left(4, 4);
    let before = table.picture();
    let mut table = table.restart_with(Launch { board: Some(Board::EXPERT), ..Launch::default() });
    table.right(0, 0);
    table.again();
    let table = table.restart();
    assert_eq!(table.picture(), before);
    let mut table = table.restart_with(Launch { seed: Some(1), ..Launch::default() });
    assert_eq!(table.app.game().status(), Status::Ready);
    table.win_in(1);
    let mut table = table.restart();
    table.load();
    assert_eq!(table.results(), [(Abandoned, false), (Won, true)]);
}

#[test]
fn players_have_their_own_games_and_share_the_ranks() {
    let mut table = Table::fresh();
    let first = table.app.player().id;
    assert_eq!(table.win_in(5000).standing, Some(Standing { personal_best: true, rank: 1 }));
    table.again();
    table.left(0, 0);
    let unfinished = table.picture();

    let second = table.app.add_player(" ../x ").unwrap();
    assert_eq!(table.app.add_player("../X"), Err(NameError::Taken));
    table.app.switch_player(second, table.now);
    assert_eq!(table.win_in(9000).standing, Some(Standing { personal_best: true, rank: 2 }));
    table.app.switch_player(first, table.now);
    assert_eq!((table.picture(), table.seconds()), (unfinished, 1));

    table.app.rename_player(second, "扫雷").unwrap();
    let mut table =
        table.restart_with(Launch { player: "扫雷".parse().ok(), ..Launch::default() });
    table.load();
    assert_eq!((table.app.player().id, table.results()), (second, vec![(Won, false)]));

    table.app.remove_player(second, table.now);
    table.app.remove_player(first, table.now);
    table.app.reset_statistics(first);
    let mut table = table.restart();
    table.load();
    assert_eq!((table.app.ledger().players().len(), table.app.player().id), (1, first));
    assert_eq!((table.results(), table.app.game().status()), (vec![], Status::Playing));
}

#[test]
fn a_first_click_win_with_xyzzy_on_is_helped() {
    let mut table = Table::launch("2x2/3".parse().ok(), None);
    "xyzzy".chars().for_each(|letter| table.app.typed(letter));
    table.app.shift_pressed(table.now);
    table.left(0, 0);
    assert_eq!(table.results(), [(Helped, false)]);
}
