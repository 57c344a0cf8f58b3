use super::*;

const BY_FLAGS: Rules = Rules {
    deal: Deal::Classic,
    grade: None,
    marks: false,
    win_by_flags: true,
    guesses: Guesses::Classic,
    filter: None,
};
const MARKS: Rules = Rules {
    deal: Deal::Classic,
    grade: None,
    marks: true,
    win_by_flags: false,
    guesses: Guesses::Classic,
    filter: None,
};

#[test]
fn an_opening_passes_over_no_flag_and_a_chord_on_a_zero_mends_that() {
    let mut game = game("..../..../...*");
    mark(&mut game, 1, 0);
    open(&mut game, 0, 2);
    assert_eq!(seen(&game), "0F00/0011/001.");
    mark(&mut game, 1, 0);
    assert!(chord(&mut game, 0, 0));
    assert_eq!((seen(&game).as_str(), game.status()), ("0000/0011/001F", Status::Won));
    assert_eq!(game.mines_left(), 0);
}

#[test]
fn a_chord_that_opens_the_last_safe_cell_and_a_mine_is_one_loss() {
    for (rows, right_flag) in [("*../.../..*", 0), ("..*/.../*..", 2)] {
        let mut game = game(rows);
        open(&mut game, 1, 1);
        mark(&mut game, right_flag, 0);
        mark(&mut game, 1, 0);
        chord(&mut game, 1, 1);
        assert_eq!(game.status(), Status::Lost);
        let entries = game.record().entries.len();
        assert!(!mark(&mut game, 1, 0));
        assert_eq!(game.record().entries.len(), entries);
    }
}

#[test]
fn every_mine_under_a_chord_is_hit() {
    let mut game = game("*.*/.../...");
    open(&mut game, 1, 1);
    mark(&mut game, 1, 0);
    mark(&mut game, 0, 1);
    chord(&mut game, 1, 1);
    assert_eq!(seen(&game), "XFX/F21/000");
}

#[test]
fn a_chord_needs_an_open_number_with_exactly_its_flags() {
    let mut game = game("*../.../..*");
    assert!(game.size().cells().all(|cell| !chord(&mut game, cell.x, cell.y)));
    open(&mut game, 1, 1);
    mark(&mut game, 0, 0);
    assert!(!chord(&mut game, 1, 1));
    mark(&mut game, 1, 0);
    mark(&mut game, 2, 2);
    assert!(!chord(&mut game, 1, 1));
    assert_eq!(game.mines_left(), -1);
}

#[test]
fn a_question_mark_is_no_flag_and_protects_nothing() {
    let mut game = game_with("*../.../..*", MARKS);
    mark(&mut game, 1, 1);
    assert!(!open(&mut game, 1, 1));
    mark(&mut game, 1, 1);
    assert_eq!((seen(&game).as_str(), game.mines_left()), (".../.?./...", 2));
    assert!(open(&mut game, 1, 1));
    act(&mut game, Action::Marks(false));
    mark(&mut game, 0, 0);
    mark(&mut game, 0, 0);
    assert_eq!(seen(&game), ".../.2./...");
}

#[test]
fn flags_cannot_probe_a_coin_toss() {
    let mut game = game("..*/...");
    open(&mut game, 0, 0);
    for y in [0, 0, 1, 1] {
        mark(&mut game, 2, y);
        assert_eq!(game.status(), Status::Playing);
    }
}

#[test]
fn by_flags_exactly_the_mines_win() {
    let mut game = game_with("*../.../..*", BY_FLAGS);
    open(&mut game, 1, 1);
    for (x, y) in [(1, 0), (0, 0), (2, 2)] {
        mark(&mut game, x, y);
        assert_eq!(game.status(), Status::Playing);
    }
    mark(&mut game, 1, 0);
    assert_eq!((seen(&game).as_str(), game.status()), ("F10/121/01F", Status::Won));
}

#[test]
fn by_flags_an_opening_lifts_wrong_flags() {
    let mut game = game_with("...*/....", BY_FLAGS);
    mark(&mut game, 1, 0);
    mark(&mut game, 2, 1);
    open(&mut game, 0, 0);
    assert_eq!((seen(&game).as_str(), game.mines_left()), ("001./001.", 1));
}

#[test]
fn the_start_is_the_first_cell_that_opened() {
    let mut game = game("*../.../..*");
    mark(&mut game, 0, 1);
    open(&mut game, 0, 1);
    assert_eq!((game.start(), game.status()), (None, Status::Ready));
    open(&mut game, 1, 1);
    open(&mut game, 1, 0);
    assert_eq!(game.start(), Some(Cell::new(1, 1)));
}

#[test]
fn only_the_first_flag_on_a_mine_and_a_click_on_a_safe_cell_are_effective() {
    let mut game = game("*../.../..*");
    open(&mut game, 1, 1);
    for (x, y) in [(0, 0), (0, 0), (0, 0), (1, 0), (1, 0)] {
        mark(&mut game, x, y);
    }
    open(&mut game, 2, 2);
    assert_eq!((game.clicks().total(), game.clicks().effective), (7, 2));
}

#[test]
fn a_flag_is_judged_by_where_the_mines_end_up() {
    let mut game = game("*../.../..*");
    open(&mut game, 1, 1);
    mark(&mut game, 1, 0);
    assert_eq!(game.clicks().effective, 1);
    assert!(game.redraw(Layout::from_rows(&[".*.", "...", "..*"]).unwrap()));
    assert_eq!(game.clicks().effective, 2);
    assert_eq!(Game::from_record(game.record()).clicks(), game.clicks());
}
