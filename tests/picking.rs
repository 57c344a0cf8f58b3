//! `generate` with a filter.

mod command;

use std::process::Output;

use serde_json::Value;

use command::{output, surefoot};

fn generate(args: &str) -> Output {
    output(&mut surefoot(["generate"].into_iter().chain(args.split(' '))), b"")
}

fn lines(args: &str) -> Vec<Value> {
    let printed = String::from_utf8(generate(args).stdout).unwrap();
    printed.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn each_board_passes_and_comes_with_its_figures_and_an_ordinary_code() {
    let args = "--json --board intermediate --seed 3 --count 3 --3bv 60–70 --min-efficiency 150%";
    let boards = lines(args);
    assert_eq!((boards.len(), &boards), (3, &lines(args)));
    assert_ne!(boards[0], boards[1]);
    for board in boards {
        let [bbbv, fewest] = ["bbbv", "fewest_clicks"].map(|name| board[name].as_u64().unwrap());
        assert!((60..=70).contains(&bbbv) && 100 * bbbv >= 150 * fewest);
        assert_eq!(board["fewest_proven"], true);
        assert_eq!(board["best_efficiency"], (1000 * bbbv / fewest) as f64 / 10.0);
        let again = lines(&format!("--json --code {}", board["code"].as_str().unwrap()));
        assert_eq!(again[0]["rows"], board["rows"]);
    }
}

#[test]
fn a_filter_that_is_wrong_or_impossible_is_refused_with_the_reason() {
    let cases = [
        ("--board beginner --3bv 80-", "has a 3BV above 71"),
        ("--board expert --3bv -5 --min-efficiency 200", "a 3BV of at least 6"),
        ("--board expert --3bv many", "like 135, 130-140"),
        ("--board expert --min-efficiency 75", "from 100 to 700"),
        ("--board expert --daily 2027-01-31 --3bv 130", "cannot be used with"),
    ];
    for (args, reason) in cases {
        let Output { status, stdout, stderr } = generate(args);
        assert!(!status.success() && stdout.is_empty(), "{args}");
        assert!(String::from_utf8(stderr).unwrap().contains(reason), "{args}");
    }
}
