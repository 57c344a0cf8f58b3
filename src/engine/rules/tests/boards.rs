use std::collections::HashMap;

use super::*;

#[test]
fn boards_are_read_as_people_type_them() {
    for text in [
        "expert",
        " EXPERT ",
        "30x16/99",
        "30X16/99",
        "30×16/99",
        "30 x 16 / 99",
        "３０ｘ１６／９９",
    ] {
        assert_eq!(text.parse(), Ok(Board::EXPERT), "{text}");
    }
    assert_eq!(Board::BEGINNER.to_string(), "9x9/10");
}

#[test]
fn a_bad_board_names_what_is_wrong() {
    let cases = [
        ("", BoardError::Notation),
        ("9x9", BoardError::Notation),
        ("9x9/-1", BoardError::Notation),
        ("9x9x9/10", BoardError::Notation),
        ("1x9/1", BoardError::Width),
        ("99999999999999999999x9/1", BoardError::Width),
        ("9x256/1", BoardError::Height),
        ("9x9/0", BoardError::Mines { most: 80 }),
        ("9x9/81", BoardError::Mines { most: 80 }),
        ("255x255/65025", BoardError::Mines { most: 65024 }),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
    assert!("2x2/3".parse::<Board>().is_ok() && "255x255/65024".parse::<Board>().is_ok());
}

#[test]
fn corners_of_the_largest_board_have_three_neighbours() {
    let size = Size { width: 255, height: 255 };
    for corner in [Cell::new(0, 0), Cell::new(254, 0), Cell::new(254, 254)] {
        assert_eq!(size.neighbours(corner).count(), 3);
    }
}

#[test]
fn every_layout_that_leaves_the_start_free_is_equally_likely() {
    let board = Board::new(3, 2, 2).unwrap();
    let mut counts = HashMap::new();
    for index in 0..20_000 {
        let layout = Deal::Classic.lay(board, Cell::new(1, 0), &mut Dice::seeded(5, index));
        *counts.entry(layout.rows()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 10);
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 2000.0).powi(2) / 2000.0).sum();
    assert!(chi_squared < 27.9, "beyond the 0.1% point of 9 degrees of freedom: {chi_squared}");
}

#[test]
fn bbbv_counts_openings_and_lone_numbers() {
    let bbbv = |rows| game(rows).layout().unwrap().bbbv();
    assert_eq!(bbbv("..*/..."), 2);
    assert_eq!(bbbv(".../.*./..."), 8);
    assert_eq!(bbbv("..*../..*.."), 2);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn bbbv_matches_the_reference_boards() {
    let boards = crate::corpus::lines("solver/boards.jsonl");
    assert_eq!(boards.len(), 100);
    for board in boards {
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        let layout = Layout::from_rows(&rows).unwrap();
        assert_eq!(layout.bbbv(), board["bbbv"], "{}", board["id"]);
        assert_eq!(layout.units().openings, board["openings"], "{}", board["id"]);
        assert_eq!(layout.islands(), board["islands"], "{}", board["id"]);
    }
}

#[test]
fn a_game_takes_no_layout_that_would_make_it_another() {
    let layout = |rows: &str| Layout::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap();
    let (board, start) = (layout("*../...").board(), Cell::new(1, 0));
    let recipe = Recipe { board, deal: Deal::Classic, grade: None, start, seed: 1 };
    let mut game = Game::new(board, Rules::default());
    assert!(!game.redraw(layout("*../...")));
    for (rows, is_taken) in
        [("**./...", false), ("*./..", false), ("*../...", true), ("..*/...", false)]
    {
        assert_eq!(game.deal(recipe, layout(rows), None, Origin::Fresh), is_taken, "{rows}");
    }
    game.apply(Entry { ms: 0, action: Action::Open(Some(start)) });
    for (rows, is_taken) in [(".*./...", false), ("*.*/...", false), (".../..*", true)] {
        assert_eq!(game.redraw(layout(rows)), is_taken, "{rows}");
    }
    assert_eq!(game.layout(), Some(&layout(".../..*")));
}
