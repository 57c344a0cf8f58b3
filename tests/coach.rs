//! `solve --explain` and `puzzles`, through the real binary.

mod command;

use serde_json::{Value, json};

fn run(args: &str, input: &str) -> Vec<Value> {
    let output = command::output(&mut command::surefoot(args.split(' ')), input.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
fn each_certain_cell_has_its_steps_and_a_count_shows_its_sum() {
    let input = r#"{"mines": 2, "rows": ["....", "1111"]}
        {"mines": 1, "rows": ["1...", "...."]}
        {"mines": 1, "rows": ["..", "11"]}"#;
    let answers = run("solve --json --explain", input);
    let proofs = answers[0]["proofs"].as_array().unwrap();
    let cells: Vec<_> = proofs.iter().map(|it| json!([it["cell"], it["mine"]])).collect();
    assert_eq!(
        json!(cells),
        json!([[[0, 0], true], [[1, 0], false], [[2, 0], false], [[3, 0], true]])
    );
    let text = "This is a 1-1 pattern. The 1 at (0,1) needs 1 mine. \
        That mine is at (0,0) or (1,0). The 1 at (1,1) needs 1 mine. \
        It shares (0,0) and (1,0), which hold 1 mine. That leaves no mine for its other cell. \
        So (2,0) is safe.";
    let step = json!({"text": text, "numbers": [[0, 1], [1, 1]], "safe": [[2, 0]], "mines": [], "pattern": "1-1"});
    assert_eq!(proofs[2]["steps"], json!([step]));

    let count = &answers[1]["proofs"][0]["steps"][0];
    assert!(
        count["count"] == true && count["text"].as_str().unwrap().contains("1 - 1 = 0"),
        "{count}"
    );
    assert_eq!(answers[2]["proofs"], json!([]));
}

#[test]
fn a_puzzle_asks_for_just_what_solve_finds_certain() {
    for pattern in
        ["single", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "pair", "chain", "count", "guess"]
    {
        let puzzles = run(&format!("puzzles --json --count 3 --seed 5 --pattern {pattern}"), "");
        let lines: Vec<String> = puzzles.iter().map(Value::to_string).collect();
        let solved = run("solve --json", &lines.join("\n"));
        assert_eq!(solved.len(), 3);
        for (puzzle, solved) in puzzles.iter().zip(solved) {
            assert_eq!((&puzzle["pattern"], &puzzle["safe"]), (&json!(pattern), &solved["safe"]));
            assert!((400..=2800).contains(&puzzle["rating"].as_u64().unwrap()));
            assert_eq!(puzzle["best"] == json!([]), pattern != "guess");
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_in_every_release() {
    let puzzles = run("puzzles --json --count 4 --seed 1", "");
    assert_eq!(puzzles[..2], run("puzzles --json --count 2 --seed 1", ""));
    let firsts: Vec<_> = puzzles.iter().map(|it| json!([it["pattern"], it["rows"][3]])).collect();
    assert_eq!(
        json!(firsts),
        json!([
            ["count", "000000"],
            ["guess", "......."],
            ["single", "...10000"],
            ["single", "F.2F31"]
        ])
    );
}

#[test]
fn an_unknown_pattern_is_refused_with_the_known_ones() {
    let output = command::output(&mut command::surefoot(["puzzles", "--pattern", "1-3"]), b"");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("1-2-2-1, reduction"));
}

#[test]
fn solve_never_guesses_the_number_of_mines() {
    let output = command::output(&mut command::surefoot(["solve"]), b"1..\n...\n");
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("--mines"), "{output:?}");
    let answers = run("solve --json", r#"{"rows": ["1..", "..."]}"#);
    assert_eq!(answers, [json!({"error": "the line has no `mines`"})]);
}
