//! `cargo bench --no-default-features --bench clicks`: the fewest clicks, ZiNi beside ms_toollib, and
//! picking boards by a filter.
//!
//! All times are CPU time.

use std::hint::black_box;

use cpu_time::ThreadTime;
use engine::analysis::{Plan, Unmet, human_zini, pick, wasted_clicks, zini};
use engine::rules::{Board, Cell, Deal, Dice, Entry, Game, Layout, Origin, Recipe, Rules};

const SEEDS: u64 = 2000;
/// Boards that are hard to prove, and how many of each are dealt.
const WIDE: [&str; 3] = ["30x30/225", "35x35/335", "40x40/400"];
const WIDE_SEEDS: u64 = 20;
const LARGE: [&str; 7] = [
    "50x50/500",
    "100x100/2000",
    "255x255/2000",
    "255x255/6500",
    "255x255/13000",
    "255x255/20000",
    "255x255/40000",
];
/// A board, its deal, a filter, and how many boards to pick.
const FILTERS: [(Board, Deal, &str, u64); 9] = [
    (Board::EXPERT, Deal::Opening, "efficiency=175", 100),
    (Board::EXPERT, Deal::NoGuess, "efficiency=175", 40),
    (Board::EXPERT, Deal::Opening, "efficiency=185", 10),
    (Board::EXPERT, Deal::Opening, "efficiency=250", 1),
    (Board::EXPERT, Deal::Classic, "3bv=130-140", 100),
    (Board::EXPERT, Deal::Classic, "3bv=100-110", 20),
    (Board::EXPERT, Deal::Classic, "3bv=1-50", 1),
    (Board::INTERMEDIATE, Deal::Opening, "efficiency=180", 100),
    (Board::BEGINNER, Deal::Opening, "efficiency=200", 20),
];

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let seeded: Vec<_> = (0..SEEDS).map(|seed| dealt(Board::EXPERT, seed)).collect();
    println!("| Set | Boards | Proven | Mean (ms) | p99 | Worst | Clicks below ZiNi |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    fewest("Expert, seeded", &seeded);
    if std::env::var_os("SUREFOOT_CORPUS").is_some() {
        fewest("`zini.jsonl`", &reference("clicks/zini.jsonl"));
        fewest("`fewest.jsonl`", &reference("clicks/fewest.jsonl"));
    }
    for board in WIDE {
        let layouts = (0..WIDE_SEEDS).map(|seed| dealt(board.parse().unwrap(), seed));
        fewest(&format!("`{board}`"), &layouts.collect::<Vec<_>>());
    }
    println!("\n| Expert | Surefoot (ms) | ms_toollib (ms) | Ratio |\n|---|--:|--:|--:|");
    compare("ZiNi", &seeded, zini, ms_toollib::cal_zini);
    compare("Human ZiNi", &seeded, human_zini, ms_toollib::cal_hzini);
    println!("\n| Board | ZiNi | Plan | Proven | Plan (ms) | Both ZiNis (ms) | Waste (ms) |");
    println!("|---|--:|--:|---|--:|--:|--:|");
    LARGE.into_iter().for_each(large);
    println!("\n| Board | Deal | Filter | Found | Mean deals | Mean (ms) | Worst |");
    println!("|---|---|---|--:|--:|--:|--:|");
    for (board, deal, filter, count) in FILTERS {
        picks(board, deal, filter, count);
    }
}

fn dealt(board: Board, seed: u64) -> Layout {
    Deal::Classic.lay(board, Cell::new(0, 0), &mut Dice::seeded(seed, 0))
}

fn reference(name: &str) -> Vec<Layout> {
    let layout = |line: serde_json::Value| serde_json::from_value(line["rows"].clone()).unwrap();
    let corpus = std::env::var_os("SUREFOOT_CORPUS").expect("SUREFOOT_CORPUS is set");
    let text = std::fs::read_to_string(std::path::Path::new(&corpus).join(name)).unwrap();
    let all = text.lines().map(|line| layout(line.parse().unwrap()));
    all.filter(|layout: &Layout| layout.board() == Board::EXPERT).collect()
}

/// The result, and its milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ThreadTime::now();
    let result = black_box(work());
    (result, started.elapsed().as_secs_f64() * 1000.0)
}

fn fewest(name: &str, layouts: &[Layout]) {
    let (count, mut times, mut proven, mut saved) = (layouts.len(), Vec::new(), 0, 0);
    for layout in layouts {
        let (plan, ms) = timed(|| Plan::fewest(layout));
        times.push(ms);
        proven += usize::from(plan.is_proven);
        saved += zini(layout) - plan.moves.len() as u32;
    }
    times.sort_by(f64::total_cmp);
    let [mean, saved] = [times.iter().sum(), f64::from(saved)].map(|sum| sum / count as f64);
    let [p99, worst] = [99, 100].map(|rank| times[(count * rank).div_ceil(100) - 1]);
    println!("| {name} | {count} | {proven} | {mean:.1} | {p99:.1} | {worst:.1} | {saved:.1} |");
}

/// As ms_toollib takes a layout.
type Rows = Vec<Vec<i32>>;

fn rows(layout: &Layout) -> Rows {
    let size = layout.board().size();
    let value = |cell| if layout.is_mine(cell) { -1 } else { i32::from(layout.number(cell)) };
    (0..size.height).map(|y| (0..size.width).map(|x| value(Cell::new(x, y))).collect()).collect()
}

fn compare(name: &str, layouts: &[Layout], ours: fn(&Layout) -> u32, peer: fn(&Rows) -> usize) {
    let boards: Vec<_> = layouts.iter().map(rows).collect();
    let (found, ours) = timed(|| layouts.iter().map(|it| ours(it) as usize).collect::<Vec<_>>());
    let (known, peer) = timed(|| boards.iter().map(peer).collect::<Vec<_>>());
    assert_eq!(found, known);
    let [ours, peer] = [ours, peer].map(|ms| ms / layouts.len() as f64);
    println!("| {name} | {ours:.3} | {peer:.3} | {:.2} |", ours / peer);
}

fn large(board: &str) {
    let layout = dealt(board.parse().unwrap(), 0);
    let (plan, plan_ms) = timed(|| Plan::fewest(&layout));
    let ((zini, _), zini_ms) = timed(|| (zini(&layout), human_zini(&layout)));
    let mut game = Game::on(layout, Rules::default(), Origin::Fresh);
    for &action in &plan.moves {
        game.apply(Entry { ms: 0, action });
    }
    let (_, waste_ms) = timed(|| wasted_clicks(game.record()));
    let (clicks, proven) = (plan.moves.len(), if plan.is_proven { "Yes" } else { "No" });
    println!(
        "| `{board}` | {zini} | {clicks} | {proven} | {plan_ms:.0} | {zini_ms:.1} | {waste_ms:.1} |"
    );
}

fn picks(board: Board, deal: Deal, filter: &str, count: u64) {
    let (mut found, mut all_deals, mut all_ms, mut worst) = (0, 0, 0.0, 0.0_f64);
    for seed in 0..count {
        let like = Recipe { board, deal, grade: None, start: board.size().centre(), seed };
        let (picked, ms) = timed(|| pick(&like, filter.parse().unwrap(), &|| true));
        found += u64::from(picked.is_ok());
        all_deals += match picked {
            Ok(picked) => picked.deals,
            Err(Unmet::TooRare { deals }) => deals,
            Err(reason) => panic!("{reason}"),
        };
        (all_ms, worst) = (all_ms + ms, worst.max(ms));
    }
    let (deals, mean) = (all_deals / count, all_ms / count as f64);
    println!(
        "| `{board}` | {deal:?} | `{filter}` | {found} of {count} | {deals} | {mean:.1} | {worst:.0} |"
    );
}
