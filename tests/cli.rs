//! The command line, through the real binary.

mod command;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Output};

use command::{finish, output, start};
use serde_json::{Value, json};

fn surefoot(args: &str) -> Command {
    command::surefoot(args.split(' '))
}

fn lines(args: &str) -> Vec<Value> {
    let Output { status, stdout, stderr } = output(&mut surefoot(args), b"");
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

/// These boards are promised to every later release.
#[test]
fn seeds_deal_the_same_boards_for_ever() {
    assert_eq!(
        lines("generate --board 6x4/5 --start 1,2 --seed 1 --count 2 --json"),
        [
            json!({"rows": ["...*..", "*.....", "*..*..", "....*."], "start": [1, 2], "bbbv": 14}),
            json!({"rows": ["....*.", "**....", "*...*.", "......"], "start": [1, 2], "bbbv": 14})
        ]
    );
    assert_eq!(
        lines("generate --board 6X4/9 --opening --seed 18446744073709551615 --json"),
        [json!({"rows": ["*..*.*", "*....*", "**....", "**...."], "start": [3, 2], "bbbv": 5})]
    );
}

#[test]
fn without_a_seed_boards_differ() {
    assert_ne!(lines("generate --board expert --json"), lines("generate --board expert --json"));
}

#[test]
fn what_cannot_be_done_gets_one_clear_message() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    // Elsewhere a display cannot be taken away.
    let no_window = if cfg!(feature = "gui") {
        cfg!(target_os = "linux").then_some("no display")
    } else {
        Some("no window")
    };
    let cases = [
        ("generate --board 9x9/81", "from 1 to 80 mines"),
        ("generate --board huge", "like 30x16/99"),
        ("generate --board beginner --start 9,0", "0,0 to 8,8"),
        ("generate --board beginner --start -1,0", "X,Y"),
        ("generate --board beginner --seed -1", "--seed"),
        ("--board 1x9/1", "width must be from 2 to 255"),
        ("generate --board 2x2/1 --no-guess", "no board that needs no guess"),
        ("generate --code 123", "26 letters"),
        ("--zoom 0", "from 0.75 to 8"),
        ("--data-dir file", "not a folder"),
    ];
    for (args, words) in cases.into_iter().chain(no_window.map(|words| ("--data-dir data", words)))
    {
        let output = output(surefoot(args).current_dir(&folder), b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "{args}: {message}");
        assert!(
            message.contains(words) && message.matches("error").count() == 1,
            "{args}: {message}"
        );
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["--json", "--opening"] {
        let mut command = surefoot(&format!("generate --board expert --count 999999999 {format}"));
        let mut child = command.spawn().unwrap();
        let mut stdout = child.stdout.take().unwrap();
        start(move || stdout.read_exact(&mut [0; 100]).unwrap())();
        let output = finish(child);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

/// Runs a command on a copy of the format 1 folder.
fn on_fixture(args: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    command::copy_fixture(folder.path());
    output(surefoot(args).arg("--data-dir").arg(folder.path()), b"")
}

fn fields(args: &str, names: &[&str]) -> Vec<Value> {
    let text = String::from_utf8(on_fixture(args).stdout).unwrap();
    let pick = |line: Value| names.iter().map(|&name| line[name].clone()).collect();
    text.lines().map(|line| pick(line.parse().unwrap())).collect()
}

#[test]
fn history_scores_and_stats_print_json_lines() {
    assert_eq!(
        fields(
            "history --json --player ann",
            &["player", "board", "result", "practice", "time_ms"]
        )[..2],
        [json!(["Ann", "9x9/70", "won", false, 1500]), json!(["Ann", "9x9/70", "won", true, 700])]
    );
    assert_eq!(
        fields("scores --json", &["rank", "player", "board", "time_ms"]),
        [json!([1, "扫雷", "3x3/1", 2500]), json!([1, "Ann", "9x9/70", 1500])]
    );
    assert_eq!(
        fields(
            "stats --json --board 9x9/70",
            &["games", "wins", "losses", "win_rate", "best_time_ms"]
        ),
        [json!([4, 1, 1, 0.25, 1500])]
    );
}

#[test]
fn tables_and_csv_have_a_header_and_a_line_an_item() {
    for (args, lines) in [("history", 8), ("history --csv", 8), ("scores", 3), ("stats", 7)] {
        let text = String::from_utf8(on_fixture(args).stdout).unwrap();
        assert!(text.lines().count() == lines && text.contains("扫雷"), "{text}");
    }
    let unknown = on_fixture("stats --player Bo");
    assert!(!unknown.status.success());
    assert!(String::from_utf8(unknown.stderr).unwrap().contains("(players: Ann, Coach, 扫雷)"));
}

/// These boards and their codes are promised to every later release too.
#[test]
fn no_guess_seeds_and_codes_deal_the_same_boards_for_ever() {
    let pins = [
        ("beginner", "204GJ00A0G20000000000007B5", "single", 4091130270),
        ("expert --grade chain", "50F100331W40000000000007H9", "chain", 1367875164),
        ("30x16/130", "20F100421W40000000000007DD", "count", 2799679264),
        ("30x16/170 --start 0,0", "20F1005A0000000000000007HG", "count", 1147444640),
        ("10x10/24", "2050M00R0M2G000000000007EP", "count", 2060312704),
        ("101x100/2000", "21JP81YG68S00000000000075Q", "pair", 305567480),
    ];
    for (board, code, grade, digest) in pins {
        let line = lines(&format!("generate --no-guess --json --seed 7 --board {board}")).remove(0);
        let cells =
            line["rows"].as_array().unwrap().iter().flat_map(|row| row.as_str().unwrap().bytes());
        let found = cells.fold(0_u32, |sum, cell| sum.wrapping_mul(31).wrapping_add(cell.into()));
        assert_eq!((&line["code"], &line["grade"], found), (&json!(code), &json!(grade), digest));
        assert_eq!(lines(&format!("generate --json --code {code}")), [line]);
    }
}

fn solve(args: &str, input: &[u8]) -> (String, String) {
    let Output { status, stdout, stderr } = output(&mut surefoot(args), input);
    assert_eq!(status.success(), stderr.is_empty());
    (String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn solve_reads_a_grid_however_it_is_typed() {
    let (plain, _) = solve("solve --mines 2", b"...\n121\n");
    assert!(plain.contains("  0   *  ok   *\n") && plain.contains("1-2-1 pattern"), "{plain}");
    let wide: Vec<u8> = "\u{FEFF}...\r\n121".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for typed in
        ["\u{FEFF}\r\n? # .\r\n\r\n 1\t2 1 \r\n\r\n".as_bytes(), "…\r１２１".as_bytes(), &wide]
    {
        assert_eq!(solve("solve --mines 2", typed).0, plain);
    }
}

#[test]
fn solve_reads_utf_16_by_its_mark_and_names_any_other_encoding() {
    let json = "{\"mines\": 2, \"rows\": [\"...\", \"121\"]}\r\n".repeat(2);
    for (args, text) in [("solve --mines 2", "...\r\n121\r\n"), ("solve --json", &json)] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let wide: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect();
            assert_eq!(solve(args, &wide), solve(args, text.as_bytes()));
            let (out, errors) = solve(args, &wide[2..]);
            assert!((out + &errors).contains("UTF-16 with a byte order mark"), "{args}");
        }
    }
    assert!(solve("solve --mines 2", b"\x85\n121").1.contains("save it as UTF-8"));
}

#[test]
fn solve_names_the_place_of_a_fault() {
    let (wide, tall) = (".".repeat(256), ".\n".repeat(256));
    let cases = [
        ("...\n\n12", "line 3 has 2 cells"),
        ("..\n1z", "line 2, column 2"),
        ("..\n13", "at 1,1"),
        (&wide, "line 1 has more than 255"),
        (&tall, "line 256"),
        ("", "empty"),
    ];
    for (text, words) in cases {
        let (_, message) = solve("solve --mines 1", text.as_bytes());
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn solve_takes_the_mines_from_a_file_that_states_them() {
    let file = b"3x2x2\r\nHHH\r\n121\r\n";
    assert_eq!(solve("solve", file), solve("solve --mines 2", b"...\n121"));
    let question = br#"{"mines": 2, "rows": ["...", "121"]}"#;
    assert_eq!(solve("solve --json", file), solve("solve --json", question));
    assert!(solve("solve --mines 3", file).1.contains("that many mines"));
    assert!(solve("solve", b"...\n121").1.contains("--mines N"));
    assert!(solve("solve --json", br#"{"mines": 1, "rows": ["..", "1"]}"#).0.contains("row 2 has"));
}

#[test]
fn solve_refuses_a_part_of_a_board_and_says_when_it_cannot_tell() {
    let picture = image::load_from_memory(include_bytes!("../docs/screenshot.png")).unwrap();
    let solve_part = |x, y, width, height, mines| {
        let mut file = std::io::Cursor::new(Vec::new());
        picture.crop_imm(x, y, width, height).write_to(&mut file, image::ImageFormat::Png).unwrap();
        let solved = output(&mut surefoot(&format!("solve --mines {mines}")), file.get_ref());
        (solved.status.success(), String::from_utf8(solved.stderr).unwrap())
    };
    // The first is cut between cells, and the second through them.
    for (is_solved, said) in
        [solve_part(378, 247, 216, 216, 15), solve_part(462, 151, 204, 144, 12)]
    {
        assert!(!is_solved && said.contains("goes on beyond the picture"), "{said}");
    }
    let (is_solved, said) = solve_part(474, 151, 192, 144, 12);
    assert!(is_solved && said.contains("taken for the whole board"), "{said}");
    assert_eq!(solve_part(18, 103, 720, 384, 99), (true, String::new()));
}

#[test]
fn solve_reads_a_screenshot_and_warns_of_doubtful_cells() {
    let file = include_bytes!("../docs/screenshot.png");
    let (answer, _) = solve("solve --json", file);
    let answer: Value = answer.parse().unwrap();
    assert_eq!(answer["total_mines"], 99);
    assert!(answer["p"][15][29].is_number() && answer["p"][0][0].is_null());
    let rows: Vec<String> = serde_json::from_value(answer["rows"].clone()).unwrap();
    assert_eq!((rows.len(), rows[0].len(), &answer["doubtful"]), (16, 30, &json!([])));
    let (typed, _) =
        solve("solve --json", json!({ "mines": 99, "rows": rows }).to_string().as_bytes());
    let typed: Value = typed.parse().unwrap();
    assert!(typed["p"] == answer["p"] && typed.get("rows").is_none());

    let unsolved = output(&mut surefoot("solve --json --mines 1"), file);
    let told: Value = serde_json::from_slice(&unsolved.stdout).unwrap();
    assert!(
        !unsolved.status.success() && told["error"].is_string() && told["rows"] == answer["rows"]
    );

    let mut picture = image::load_from_memory(file).unwrap().into_rgb8();
    image::imageops::overlay(&mut picture, &image::RgbImage::new(16, 5), 46, 113);
    let mut blotted = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut blotted, image::ImageFormat::Bmp).unwrap();
    let warning = output(&mut surefoot("solve --mines 99"), blotted.get_ref()).stderr;
    let warning = String::from_utf8(warning).unwrap();
    assert!(warning.starts_with("warning: these cells may be misread: 1,0 as "), "{warning}");
    let answer = output(&mut surefoot("solve --json --mines 99"), blotted.get_ref()).stdout;
    assert_eq!(serde_json::from_slice::<Value>(&answer).unwrap()["doubtful"][0], json!([1, 0]));

    let (_, refusal) = solve("solve --mines 1", include_bytes!("../assets/icon.png"));
    assert!(refusal.contains("no Minesweeper board"), "{refusal}");
}

#[test]
fn solve_answers_each_json_line_as_it_arrives_and_goes_on_past_errors() {
    let mut child = surefoot("solve --json").spawn().unwrap();
    let mut answers = Some(BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |line: &str| -> Value {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut lines = answers.take().unwrap();
        let answer;
        (answer, answers) = start(move || (lines.next(), Some(lines)))();
        answer.unwrap().unwrap().parse().unwrap()
    };
    assert!(ask("{oops")["error"].is_string());
    assert!(ask(r#"{"mines": 9, "rows": ["1."]}"#)["error"].is_string());
    assert_eq!(
        ask(r#"{"mines": 1, "rows": [".1..", ".1.."], "id": 1}"#),
        json!({"p": [[0.25, null, 0.25, 0], [0.25, null, 0.25, 0]], "safe": [[3, 0], [3, 1]], "mines": []})
    );
    assert!(finish(child).status.success());
}

#[test]
fn a_daily_board_is_the_same_for_ever_and_needs_a_real_day() {
    for date in ["2027-01-01", "2027-1-1"] {
        let line = &lines(&format!("generate --daily {date} --board Beginner --json"))[0];
        assert_eq!(
            (&line["code"], &line["start"]),
            (&json!("204GJ00A0G3ND38Q2P5VYZW9RB"), &json!([4, 7]))
        );
        assert_eq!(line["medal_seconds"], json!({"bronze": 33, "silver": 17, "gold": 9}));
    }
    assert!(lines("generate --board beginner --no-guess --json")[0].get("medal_seconds").is_none());
    for (args, words) in [
        ("2027-02-29 --board expert", "no such day"),
        ("2027-13-01 --board expert", "no such day"),
        ("01-02-2027 --board expert", "YYYY-MM-DD"),
        ("2027-01-01 --board 9x9/11", "beginner, intermediate and expert"),
        ("2027-01-01 --board expert --seed 1", "--seed"),
    ] {
        let ended = output(&mut surefoot(&format!("generate --daily {args}")), b"");
        assert!(
            !ended.status.success() && String::from_utf8_lossy(&ended.stderr).contains(words),
            "{ended:?}"
        );
    }
}

#[test]
fn sampled_layouts_fit_are_even_and_repeat_from_their_seed() {
    let sample = |seed: u32| {
        let mut command = surefoot(&format!("solve --json --sample 3000 --seed {seed}"));
        let answer = output(&mut command, br#"{"mines": 2, "rows": [".1..."]}"#).stdout;
        serde_json::from_slice::<Value>(&answer).unwrap()["layouts"].as_array().unwrap().clone()
    };
    let drawn = sample(1);
    assert!(drawn == sample(1) && drawn != sample(2));
    let counts = ["*..*.", "*...*", "..**.", "..*.*"]
        .map(|row| drawn.iter().filter(|it| **it == json!([row])).count());
    assert!(
        counts.iter().sum::<usize>() == 3000 && counts.iter().all(|n| (660..840).contains(n)),
        "{counts:?}"
    );
}
