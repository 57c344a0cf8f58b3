use super::*;
use crate::rules::{Action, Cell, Entry, Game, Layout, Origin, Rules};

fn win(board: Board, time_ms: u32, bbbv: u32, clicks: u32, style: Style) -> Summary {
    let handling = Some(Handling { clicks, style });
    Summary { board, bbbv, handling, ..history(&[(Won, time_ms)])[0] }
}

fn beginner(time_ms: u32, bbbv: u32, clicks: u32) -> Summary {
    win(Board::BEGINNER, time_ms, bbbv, clicks, Style::Flagged)
}

#[test]
fn records_are_kept_by_style_and_by_3bv_and_a_tie_changes_none() {
    let games = [
        beginner(5000, 10, 20),
        beginner(8000, 32, 40),
        beginner(9000, 10, 8),
        beginner(5000, 10, 8),
        win(Board::BEGINNER, 4000, 10, 10, Style::NoFlag),
        Summary { practice: true, ..beginner(1, 10, 1) },
        Summary { result: Helped, ..beginner(1, 10, 1) },
        Summary { origin: Origin::File, ..beginner(7000, 11, 30) },
    ];
    let place = |game: &Summary| games.iter().position(|other| other.id == game.id).unwrap();
    let flagged = Records::of(&games, BEGINNER, Some(Style::Flagged));
    assert_eq!(flagged.bests.map(|game| game.map(place)), [0, 1, 2].map(Some));
    let places = |bests: &Bests| bests.map(|game| place(game.unwrap()));
    let grid: Vec<_> = flagged.by_bbbv.iter().map(|(&bbbv, bests)| (bbbv, places(bests))).collect();
    assert_eq!(grid, [(10, [0, 0, 2]), (11, [7; 3]), (32, [1; 3])]);
    assert_eq!(places(&Records::of(&games, BEGINNER, None).by_bbbv[&10]), [4, 4, 2]);
    assert_eq!(top_scores([((), &games[7..])], BEGINNER, false), []);
}

#[test]
fn each_kind_of_new_record_is_found() {
    let mut games = vec![beginner(5000, 10, 20), beginner(8000, 32, 40)];
    let new = |game: Summary, games: &[Summary]| NewRecords::of(&game, games.iter().chain([&game]));
    let brief = |it: NewRecords| (it.bests, it.by_bbbv, it.sum);
    assert_eq!(new(beginner(8000, 32, 40), &games), NewRecords::default());
    assert_eq!(brief(new(beginner(9000, 31, 40), &games)), ([false; 3], false, None));
    let slow = [&games[..], &[beginner(9500, 31, 40)]].concat();
    assert_eq!(brief(new(beginner(9000, 31, 40), &slow)), ([false; 3], true, None));
    assert_eq!(brief(new(beginner(7000, 32, 40), &games)), ([false, true, false], true, None));
    assert_eq!(brief(new(beginner(9000, 32, 39), &games)), ([false, false, true], false, None));
    let first = win(Board::BEGINNER, 9000, 32, 32, Style::NoFlag);
    assert_eq!(brief(new(first, &games)), ([true, false, false], false, None));
    assert_eq!(new(Summary { practice: true, ..first }, &games), NewRecords::default());

    games.push(win(Board::INTERMEDIATE, 20_000, 60, 70, Style::Flagged));
    games.push(win(Board::EXPERT, 70_000, 160, 170, Style::NoFlag));
    assert_eq!(new(beginner(4000, 10, 20), &games).sum, None);
    games.push(win(Board::EXPERT, 80_000, 160, 170, Style::Flagged));
    assert_eq!(new(beginner(4000, 10, 20), &games).sum, Some(104.0));
    let old = win(Board::OLD_BEGINNER, 1500, 5, 5, Style::Flagged);
    assert_eq!(new(old, &games).sum, Some(101.5));
}

#[test]
fn each_filter_narrows_the_list_and_a_missing_figure_sorts_last() {
    let mut games = history(&[(Won, 9000), (Lost, 500), (Won, 4000), (Won, 6000)]);
    games[2].handling = Some(Handling { clicks: 20, style: Style::NoFlag });
    (games[3].deal, games[3].bbbv, games[3].handling) = (Deal::NoGuess, 31, None);
    let times = |games: &[Summary]| games.iter().map(|game| game.time_ms).collect::<Vec<_>>();
    let any = Filter::default;
    for (filter, expected) in [
        (Filter { category: Some(BEGINNER), ..any() }, &[9000, 500, 4000][..]),
        (Filter { kind: Some(GameKind::Classic), result: Some(Won), ..any() }, &[9000, 4000]),
        (Filter { kind: Some(GameKind::Deal(Deal::NoGuess)), ..any() }, &[6000]),
        (Filter { kind: Some(GameKind::Daily), ..any() }, &[]),
        (Filter { style: Some(Style::Flagged), ..any() }, &[9000, 500]),
        (Filter { bbbv: Some(21..=31), ..any() }, &[6000]),
        (Filter { ended: Some(60_000..=120_000), ..any() }, &[500, 4000]),
    ] {
        let passed: Vec<_> = games.iter().copied().filter(|game| filter.passes(game)).collect();
        assert_eq!(times(&passed), expected, "{filter:?}");
    }
    for (descending, expected) in
        [(false, [9000, 4000, 500, 6000]), (true, [4000, 9000, 500, 6000])]
    {
        Sorting::Efficiency.sort(&mut games, descending);
        assert_eq!(times(&games), expected);
    }
}

fn played(rows: &[&str], origin: Origin, opened: &[(u32, u8)]) -> Game {
    let layout = Layout::from_rows(rows).unwrap();
    let mut game = Game::on(layout, Rules::default(), origin);
    for &(ms, x) in opened {
        game.apply(Entry { ms, action: Action::Open(Some(Cell::new(x, 0))) });
    }
    game
}

#[test]
fn a_loss_keeps_the_figures_that_its_replay_shows() {
    let game = played(&["*.*.*.*.*"], Origin::Fresh, &[(0, 1), (2000, 3), (5000, 5), (6000, 0)]);
    let loss = Summary::of(&game, GameId(1), 6000, 0);
    let figures = (loss.bbbv_solved(), loss.share_done(), loss.estimated_time_ms());
    assert_eq!(figures, (Some(3), Some(0.75), Some(8000)));
    let shown = RunningMetrics::new(game.record(), &Default::default()).at(4, 6000);
    assert_eq!((shown.bbbv_solved, shown.estimated_time()), (3, Some(8.0)));
    for unknown in [Summary { time_ms: 0, ..loss }, Summary { solved: Some(0), ..loss }] {
        assert_eq!(unknown.estimated_time_ms(), None);
    }
    assert_eq!([0.29, 0.999, 1.0].map(percent_done), ["29%", "99%", "100%"]);
}

#[test]
fn the_best_blasts_lead_and_a_loss_at_the_start_never_does() {
    let loss = |time_ms, solved| Summary { bbbv: 150, solved, ..history(&[(Lost, time_ms)])[0] };
    let games = [
        history(&[(Won, 1000)])[0],
        loss(100, Some(1)),
        loss(5, None),
        loss(60_000, Some(149)),
        loss(25_000, Some(75)),
    ];
    let sorted = |sorting: Sorting, descending| {
        let mut games = games;
        sorting.sort(&mut games, descending);
        games.map(|game| game.time_ms)
    };
    assert_eq!(sorted(Sorting::EstimatedTime, false), [25_000, 60_000, 100, 1000, 5]);
    assert_eq!(sorted(Sorting::EstimatedTime, true), [60_000, 25_000, 100, 1000, 5]);
    assert_eq!(sorted(Sorting::Done, true), [60_000, 25_000, 100, 1000, 5]);
    assert_eq!(sorted(Sorting::Solved, false), [100, 25_000, 60_000, 1000, 5]);
}

#[test]
fn a_restart_is_quick_only_in_the_first_moments_of_a_board_barely_begun() {
    let games = [(Abandoned, 2999, 9), (Abandoned, 3000, 1), (Abandoned, 900, 10), (Lost, 900, 1)];
    let is_quick = games.map(|(result, time_ms, solved)| {
        Summary { solved: Some(solved), ..history(&[(result, time_ms)])[0] }.is_quick_restart()
    });
    assert_eq!(is_quick, [true, false, false, false]);
}

#[test]
fn the_pace_of_a_game_that_counts_tells_nothing_of_its_covered_cells() {
    let pace = |row, origin| Pace::of(&played(&[row], origin, &[(0, 1)]));
    let (beside_a_zero, lone) = ("*......*", "*..*....");
    assert_eq!(pace(beside_a_zero, Origin::Fresh), pace(lone, Origin::Fresh));
    assert_eq!(pace(beside_a_zero, Origin::Retry), Pace { solved: 0, bbbv: 1, is_exact: true });
    let exact = pace(lone, Origin::Retry);
    assert_eq!((exact.solved, exact.bbbv), (1, 3));
    assert_eq!((exact.bbbv_per_second(500), exact.estimated_time(500)), (Some(2.0), Some(1.5)));
    let cleared = Pace::of(&played(&[lone], Origin::Fresh, &[(0, 1), (1, 2), (2, 6)]));
    assert_eq!(cleared, Pace { solved: 3, bbbv: 3, is_exact: false });
}

#[test]
fn a_lead_is_the_time_between_equal_3bv_and_shrinks_while_the_ghost_goes_on() {
    let game = played(&["*.*.*.*.*"], Origin::Fresh, &[(0, 1), (2000, 3), (5000, 5), (6000, 0)]);
    let (record, track) = (game.record().clone(), Default::default());
    let running = RunningMetrics::new(&record, &track);
    let replay = Replay { record, track, time_ms: 6000, player: None, ended: None, source: None };
    let ghost = Ghost::new(replay, &running);
    let leads = [1500, 4500, 5800].map(|ms| ghost.lead(2, 1500, ms));
    assert_eq!(leads, [500, 500, -800].map(Some));
    assert_eq!((ghost.lead(3, 5200, 9000), ghost.lead(4, 9000, 9000)), (Some(-200), None));
    assert_eq!([2500, 6001].map(|ms| ghost.pointer(ms)), [Some((3.5, 0.5)), None]);
}

#[test]
fn a_loss_that_is_half_done_sorts_by_its_pace_and_sets_no_record() {
    let win = beginner(10_000, 20, 25);
    let loss = |solved| Summary { result: Lost, time_ms: 2000, solved: Some(solved), ..win };
    let mut games = [loss(9), win, loss(10)];
    Sorting::Rate.sort(&mut games, true);
    assert_eq!(games.map(|game| game.solved_per_second()), [Some(5.0), Some(2.0), None]);
    assert_eq!(games.map(|game| game.solved_per_click()), [Some(0.4), Some(0.8), None]);
    assert_eq!((loss(10).bbbv_per_second(), loss(10).efficiency()), (None, None));
}
