//! `analyze`, `convert` and `export`, through the real binary.

mod command;

use std::fs;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::TempDir;

const GAME: &str = "Player: =1+1\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n\
    0.000 lc (8 8)\n0.000 lr (8 8)\n0.400 lc (40 24)\n0.500 lr (40 24)\n";

struct Folder(TempDir);

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.put("game.rawvf", GAME);
        folder
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn get(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }

    fn run(&self, args: &[&str]) -> Outcome {
        let output = command::output(command::surefoot(args.to_vec()).current_dir(&self.0), b"");
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }

    fn ok(&self, args: &[&str]) -> String {
        let Outcome { code, out, errors } = self.run(args);
        assert_eq!((code, &*errors), (0, ""), "{args:?}");
        out
    }

    fn fails(&self, args: &[&str], words: &str) {
        let Outcome { code, out, errors } = self.run(args);
        assert!(code != 0 && out.is_empty() && errors.contains(words), "{args:?}: {errors}");
    }

    fn analyze(&self, name: &str) -> Value {
        self.ok(&["analyze", "--json", name]).parse().unwrap()
    }
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_game_has_every_metric_and_a_board_only_its_own() {
    let folder = Folder::new();
    folder.put("board.mbf", [3, 2, 0, 1, 2, 0]);
    let mut expected = json!({
        "file": "board.mbf", "board": "3x2/1", "width": 3, "height": 2, "mines": 1,
        "layout": ["..*", "..."], "bbbv": 2, "openings": 1, "islands": 1, "link": "?b=32&m=40",
        "zini": 2, "hzini": 2,
    });
    assert_eq!(folder.analyze("board.mbf"), expected);
    let mut play = json!({
        "file": "game.rawvf", "player": "=1+1", "won": true, "time_ms": 500, "bbbv_solved": 2,
        "left": 2, "right": 0, "double": 0, "clicks": 2, "bbbv_per_second": 4.0,
        "estimated_time": 0.5, "efficiency": 1.0, "correctness": 1.0, "throughput": 1.0,
        "rqp": 0.125, "stnb": null, "path": 1280_f64.sqrt(), "nf": true, "mode": null,
        "zne": 1.0, "ios": null, "qg": 0.5_f64.powf(1.7) / 2.0,
    });
    expected.as_object_mut().unwrap().append(play.as_object_mut().unwrap());
    assert_eq!(folder.analyze("game.rawvf"), expected);
    let table = folder.ok(&["analyze", "."]);
    assert!(table.starts_with("File") && table.contains(" 0.500 "), "{table}");
    assert_eq!(table.lines().count(), 3);
}

#[test]
fn a_web_game_is_won_by_a_left_click_chord_and_shows_its_mode() {
    let folder = Folder::new();
    let game = "SuperClick: On\nWidth: 3\nHeight: 3\nMines: 2\nBoard:\n*00\n000\n00*\nEvents:\n\
        0.000 lc (24 24)\n0.000 lr (24 24)\n0.300 rc (8 8)\n0.300 rr (8 8)\n\
        0.600 rc (40 40)\n0.600 rr (40 40)\n1.000 lc (24 24)\n1.000 lr (24 24)\n";
    for (mode, word) in [("Classic", "classic"), ("No Guess", "no_guess"), ("UPK", "upk")] {
        folder.put("web.rawvf", format!("Mode: {mode}\n{game}"));
        let line = folder.analyze("web.rawvf");
        let found = ["won", "time_ms", "double", "mode"].map(|field| line[field].clone());
        assert_eq!(found, [json!(true), json!(1000), json!(1), json!(word)]);
        assert!(folder.ok(&["analyze", "web.rawvf"]).trim_end().ends_with(mode));
        for (more, before) in [("--", "layout"), ("--review", "unjudged")] {
            let csv = folder.ok(&["analyze", "--csv", more, "web.rawvf"]);
            assert!(csv.contains(&format!(",{before},mode,zini,hzini,zne,ios,qg\r\n")), "{csv}");
            assert!(csv.ends_with(&format!(",{word},2,2,0.5,,0.5\r\n")), "{csv}");
        }
    }
}

#[test]
fn newer_csv_columns_follow_the_released_ones_under_every_flag() {
    let released = "\u{FEFF}file,player,board,width,height,mines,won,time_ms,bbbv,bbbv_solved,\
        bbbv_per_second,estimated_time,openings,islands,left,right,double,clicks,efficiency,\
        correctness,throughput,rqp,stnb,path,nf,layout";
    let review = ",verdict,guesses,needless_guesses,survival,unjudged";
    let clicks = ",fewest_clicks,fewest_proven,plan";
    let folder = Folder::new();
    for (flags, review, clicks) in [
        (&[][..], "", ""),
        (&["--review"], review, ""),
        (&["--clicks"], "", clicks),
        (&["--clicks", "--review"], review, clicks),
    ] {
        let csv = folder.ok(&[&["analyze", "--csv", "?b=32&m=40"], flags].concat());
        let header = format!("{released}{review},mode,zini,hzini,zne,ios,qg{clicks}\r\n");
        let plan = if clicks.is_empty() { "" } else { ",2,true,open 0 0/open 2 1" };
        assert!(csv.starts_with(&header) && csv.ends_with(&format!(",2,2,,,{plan}\r\n")), "{csv}");
    }
}

/// Makes MBF in hexadecimal, with about a fifth of the cells mined.
fn random_board(width: u8, height: u8) -> String {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| format!("{x:02X}{y:02X}")));
    let mines: Vec<_> = cells.filter(|_| dice.random_bool(0.2)).collect();
    format!("{width:02X}{height:02X}{:04X}{}", mines.len(), mines.concat())
}

/// Returns a board's line, after checking that its plan, played with the mouse, wins in the stated
/// number of clicks.
fn planned(folder: &Folder, board: &str) -> Value {
    let line: Value = folder.ok(&["analyze", "--clicks", "--json", board]).parse().unwrap();
    let rows: Vec<String> = serde_json::from_value(line["layout"].clone()).unwrap();
    let plan: Vec<(String, u32, u32)> = serde_json::from_value(line["plan"].clone()).unwrap();
    let [width, height, mines] = ["width", "height", "mines"].map(|field| &line[field]);
    let rows = rows.join("\n").replace('.', "0");
    let mut game =
        format!("Width: {width}\nHeight: {height}\nMines: {mines}\nBoard:\n{rows}\nEvents:\n");
    for (second, (kind, x, y)) in plan.iter().enumerate() {
        let button = match kind.as_str() {
            "open" => 'l',
            "flag" => 'r',
            "chord" => 'm',
            other => panic!("{other}"),
        };
        let at = format!("({} {})", x * 16 + 8, y * 16 + 8);
        game += &format!("{second}.000 {button}c {at}\n{second}.000 {button}r {at}\n");
    }
    folder.put("plan.rawvf", game);
    let played = folder.analyze("plan.rawvf");
    assert_eq!((&played["won"], &played["clicks"]), (&json!(true), &json!(plan.len())));
    assert_eq!(line["fewest_clicks"], plan.len());
    assert!(line["fewest_clicks"].as_u64() <= line["zini"].as_u64());
    line
}

#[test]
fn a_plan_clears_its_board_and_is_labelled_unless_proven() {
    let folder = Folder::new();
    let boards =
        [("game.rawvf".into(), true), (random_board(30, 16), true), (random_board(60, 60), false)];
    for (board, is_proven) in boards {
        let line = planned(&folder, &board);
        assert_eq!(line["fewest_proven"], is_proven);
        let table = folder.ok(&["analyze", "--clicks", &board]);
        let label = if is_proven { "" } else { " (best found)" };
        assert!(table.contains(" ZiNi  HZiNi ") && table.contains(" Fewest "), "{table}");
        assert!(table.ends_with(&format!(" {}{label}  -\n", line["fewest_clicks"])), "{table}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn reference_links_give_their_fewest_clicks() {
    let file = Path::new(&std::env::var_os("SUREFOOT_CORPUS").unwrap()).join("clicks/fewest.jsonl");
    let folder = Folder::new();
    for known in lines(&fs::read_to_string(file).unwrap()) {
        let line = planned(&folder, known["link"].as_str().unwrap());
        assert_eq!(
            (&line["fewest_clicks"], &line["fewest_proven"]),
            (&known["fewest"], &json!(true))
        );
    }
}

#[test]
fn folders_are_read_in_order_and_past_a_bad_file() {
    let folder = Folder::new();
    for name in ["all/c.RAWVF", "all/b/z.rawvf", "all/a.rawvf", "none/notes.txt", "all/notes.txt"] {
        folder.put(name, GAME);
    }
    folder.put("all/b/empty.evf", "");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.0.path().join("all/b/circle")).unwrap();
    let Outcome { code, out, errors } = folder.run(&["analyze", "--json", "gone.avf", "all"]);
    let names: Vec<_> =
        lines(&out).iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect();
    assert_eq!(names, ["all/a.rawvf", "all/b/z.rawvf", "all/c.RAWVF"]);
    assert_eq!(code, 1);
    assert!(["gone.avf: ", "empty.evf: ", "2 of 5"].iter().all(|s| errors.contains(s)), "{errors}");
    folder.fails(&["analyze", "none"], "no replay");
}

#[test]
fn a_minesweeper_x_video_is_named_and_not_passed_over() {
    let folder = Folder::new();
    folder.put("old/best.MVR", [3, 200, 17, 94, 250, 6, 131, 77]);
    folder.fails(&["analyze", "old"], "best.MVR: the file is a Minesweeper X video (MVR)");
}

#[cfg(unix)]
#[test]
fn names_stay_text() {
    let (folder, name) = (Folder::new(), "@\x1B[2J\u{9B}\n.rawvf");
    folder.put(name, GAME.replace("=1+1", "=1+1\x1B[31m"));
    for style in ["--", "--json", "--csv"] {
        let Outcome { out, errors, .. } = folder.run(&["analyze", style, name, "\x1B[2J.avf"]);
        assert!(!(out + &errors).contains(['\x1B', '\u{9B}']), "{style}");
    }
    assert_eq!(folder.analyze(name)["file"], name);
    let csv = folder.ok(&["analyze", "--csv", name]);
    let end = format!(",..*/...,,2,2,1.0,,{}\r\n", 0.5_f64.powf(1.7) / 2.0);
    assert!(csv.starts_with("\u{FEFF}file,player,") && csv.ends_with(&end), "{csv}");
    assert!(csv.lines().nth(1).unwrap().starts_with(r"'@\u{1b}[2J\u{9b}\n.rawvf,'=1+1"), "{csv}");
}

#[test]
fn convert_goes_by_the_extension_and_replaces_only_by_force() {
    let folder = Folder::new();
    folder.put("out.EVF", "mine");
    folder.fails(&["convert", "game.rawvf", "out.EVF"], "--force");
    assert_eq!(folder.get("out.EVF").unwrap(), b"mine");
    folder.ok(&["convert", "game.rawvf", "out.EVF", "--force"]);
    assert_eq!(folder.analyze("out.EVF")["time_ms"], 500);
    folder.ok(&["convert", "out.EVF", "out.mbf"]);
    assert_eq!(folder.get("out.mbf").unwrap(), [3, 2, 0, 1, 2, 0]);

    folder.fails(&["convert", "game.rawvf", "out.avf"], "does not write .avf");
    folder.fails(&["convert", "game.rawvf", "out"], "no extension");
    folder.fails(&["convert", "game.rawvf", "no/out.evf"], "cannot write no/out.evf");
    folder.fails(&["convert", "gone.avf", "new.evf"], "gone.avf");
    assert_eq!(["out.avf", "out", "new.evf"].map(|name| folder.get(name)), [None, None, None]);
}

#[test]
fn a_set_has_a_row_for_each_game_and_is_converted_one_at_a_time() {
    let folder = Folder::new();
    folder.put("slow.rawvf", GAME.replace("0.500", "0.900"));
    let mut set = ms_toollib::Evfs::new();
    for name in ["game", "slow"] {
        folder.ok(&["convert", &format!("{name}.rawvf"), "one.evf", "--force"]);
        set.push(folder.get("one.evf").unwrap(), name, vec![7; 32]);
        set.push(b"damaged".into(), name, vec![7; 32]);
    }
    set.pop();
    set.generate_evfs_v0_raw_data();
    folder.put("sets/set.evfs", set.raw_data);
    let Outcome { code, out, errors } = folder.run(&["analyze", "--json", "sets"]);
    let rows: Vec<_> = lines(&out.replace("\\\\", "/"));
    let rows: Value = rows.iter().map(|row| json!([row["file"], row["time_ms"]])).collect();
    assert_eq!(rows, json!([["sets/set.evfs#1", 500], ["sets/set.evfs#3", 900]]));
    assert!(code == 1 && errors.contains("set.evfs#2: ") && errors.contains("1 of 3"), "{errors}");

    assert_eq!(folder.analyze("sets/set.evfs#3")["time_ms"], 900);
    folder.fails(&["convert", "sets/set.evfs", "out.evf"], "a set of 3 games; pick one");
    for name in ["sets/set.evfs#0", "sets/set.evfs#4"] {
        folder.fails(&["convert", name, "out.evf"], "the first is 1 and the last 3");
    }
    folder.ok(&["convert", "sets/set.evfs#3", "out.evf"]);
    assert_eq!(folder.analyze("out.evf")["time_ms"], 900);
    folder.put("sets/set.evfs#3", GAME);
    assert_eq!(folder.analyze("sets/set.evfs#3")["time_ms"], 500);
}

#[test]
fn a_link_or_hexadecimal_stands_for_a_file_unless_one_has_that_name() {
    let folder = Folder::new();
    folder.put("link.txt", "?b=32&m=40\r\n");
    for text in
        ["https://example.org/?b=32&m=40#2", "03 02 00 01 02 00", "030200010200", "link.txt"]
    {
        let line = folder.analyze(text);
        assert_eq!((&line["file"], &line["layout"]), (&json!(text), &json!(["..*", "..."])));
        folder.ok(&["convert", text, "out.mbf", "--force"]);
        assert_eq!(folder.get("out.mbf").unwrap(), [3, 2, 0, 1, 2, 0]);
    }
    let longer_than_a_name = format!("?b=9999&m={}", "0".repeat(1961));
    assert_eq!(folder.analyze(&longer_than_a_name)["board"], "99x99/0");
    folder.put("030200010200", GAME);
    assert_eq!(folder.analyze("030200010200")["time_ms"], 500);
    folder.fails(&["analyze", "?b=3&m=40"], "the link is damaged: it is too short");
    folder.fails(&["?b=3&m=40", "--data-dir", "data"], "the link is damaged");
    folder.fails(&["analyze", "20240101"], "no such file, and the hexadecimal board is damaged");
}

#[test]
fn own_games_are_exported_by_the_id_in_the_history() {
    let folder = Folder::new();
    command::copy_fixture(&folder.0.path().join("data"));
    let history = |style| folder.ok(&["history", "--data-dir", "data", style]);
    for game in lines(&history("--json")) {
        let id = game["id"].as_str().unwrap();
        assert!(history("--").contains(id) && history("--csv").contains(id));
        folder.ok(&["export", id, "own.evf", "--force", "--data-dir", "data"]);
        let back = folder.analyze("own.evf");
        for field in ["player", "board", "time_ms", "bbbv"] {
            assert_eq!(back[field], game[field], "{game}");
        }
        assert_eq!(back["won"], game["result"] == "won" || game["result"] == "helped");
    }
    folder.fails(&["export", "12", "x.evf", "--data-dir", "data"], "there is no game");
    folder.fails(&["export", "last", "x.evf", "--data-dir", "data"], "hexadecimal");
}

#[test]
fn a_file_that_cannot_be_watched_opens_no_window() {
    let folder = Folder::new();
    folder.put("empty.avf", "");
    folder.fails(&["histroy", "--data-dir", "data"], "no command or file named histroy");
    folder.fails(&["empty.avf", "--data-dir", "data"], "empty.avf: ");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_replays_give_their_known_figures() {
    let corpus = Path::new(&std::env::var_os("SUREFOOT_CORPUS").unwrap()).join("replays");
    let (folder, corpus) = (Folder::new(), std::path::absolute(corpus).unwrap());
    let mut known: Value =
        fs::read_to_string(corpus.join("expected.json")).unwrap().parse().unwrap();
    // We take the header's time, where the reference has ms_toollib's.
    known["mvf-expert-01.mvf"]["time_ms"] = json!(36_790);
    let found = lines(&folder.ok(&["analyze", "--json", corpus.to_str().unwrap()]));
    assert_eq!(found.len(), known.as_object().unwrap().len());
    for line in found {
        let name = Path::new(line["file"].as_str().unwrap()).file_name().unwrap().to_str().unwrap();
        for field in "layout won time_ms bbbv bbbv_solved left right double".split(' ') {
            assert_eq!(line[field], known[name][field], "{field} of {name}");
        }
    }
}

#[test]
fn a_review_names_the_guess_that_lost_in_every_style() {
    // After the opening, the last column is a coin toss.
    let folder = Folder::new();
    folder.put("lost.rawvf", GAME.replace("(40 24)", "(40 8)"));
    let line: Value = folder.ok(&["analyze", "--review", "--json", "lost.rawvf"]).parse().unwrap();
    assert_eq!(
        (&line["verdict"], &line["survival"], &line["guesses"]),
        (&json!("bad_luck"), &json!(0.5), &json!(1))
    );
    let moment = json!({
        "time_ms": 500, "cell": [2, 0], "risked": [[2, 0]], "finding": "fair_guess", "fatal": true, "risk": 0.5,
        "hesitation_ms": null, "pattern": null,
    });
    assert_eq!(line["moments"], json!([moment]));
    assert!(
        folder.ok(&["analyze", "--review", "--csv", "lost.rawvf"]).contains(",bad_luck,1,0,0.5,0")
    );
    let words = folder.ok(&["analyze", "--review", "lost.rawvf"]);
    assert!(
        words.contains("Bad luck: at 50.0% risk") && words.contains("surviving them: 50.0%"),
        "{words}"
    );
}
