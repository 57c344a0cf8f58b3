//! `surefoot generate`

use std::io::Write;

use anyhow::Context;
use clap::Args;
use engine::analysis::{Plan, Unmet, pick};
use engine::generate::medals::MedalTimes;
use engine::generate::{self, Dealt};
use engine::rules::{
    BbbvRange, Board, BoardFilter, Cell, Day, Deal, Dice, Efficiency, Grade, Layout, Recipe, narrow,
};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::cli::{BOARD_HELP, NoGuess, json_line, whole_number, word};

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "B", help = BOARD_HELP, required_unless_present = "code")]
    board: Option<Board>,
    /// The first click, from 0,0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    start: Option<Cell>,
    /// Make the first click open an area, where there is room
    #[arg(long)]
    opening: bool,
    #[command(flatten)]
    no_guess: NoGuess,
    /// Only boards with such a 3BV, like 130-140, 130- or 135
    #[arg(long = "3bv", value_name = "RANGE", allow_hyphen_values = true, conflicts_with_all = ["code", "daily"])]
    bbbv: Option<BbbvRange>,
    /// Only boards whose 3BV over their fewest clicks is at least this, in percent
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true, conflicts_with_all = ["code", "daily"])]
    min_efficiency: Option<Efficiency>,
    /// Deal from this seed; the first board is the one the window deals [default: random]
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number, allow_negative_numbers = true)]
    count: u64,
    /// Print the board that has this code
    #[arg(long, conflicts_with_all = ["board", "start", "opening", "no_guess", "grade", "seed", "count"])]
    code: Option<Recipe>,
    /// Print that day's board: beginner, intermediate or expert
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_day, conflicts_with_all = ["code", "start", "opening", "no_guess", "grade", "seed", "count"])]
    daily: Option<Day>,
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct BoardLine {
    rows: Vec<String>,
    start: Cell,
    bbbv: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<Recipe>,
    #[serde(skip_serializing_if = "Option::is_none")]
    medal_seconds: Option<MedalTimes>,
    #[serde(flatten)]
    best: Option<BestPlay>,
}

/// What the best plan makes of a board that was picked.
#[derive(Clone, Copy, Serialize)]
struct BestPlay {
    fewest_clicks: u32,
    fewest_proven: bool,
    /// In percent, rounded down to a tenth.
    best_efficiency: f64,
}

impl BestPlay {
    fn of(layout: &Layout) -> Self {
        let plan = Plan::fewest(layout);
        let fewest_clicks = plan.moves.len() as u32;
        let best_efficiency = f64::from(1000 * layout.bbbv() / fewest_clicks) / 10.0;
        Self { fewest_clicks, fewest_proven: plan.is_proven, best_efficiency }
    }
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let cell = || {
        let (x, y) = text.split_once(',')?;
        Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    cell().ok_or("a cell is X,Y with both from 0 to 254, like 3,4")
}

fn parse_day(text: &str) -> Result<Day, &'static str> {
    let text = narrow(text);
    let parts: Vec<_> =
        text.trim().split('-').map(|part| (part.len(), part.parse::<i16>())).collect();
    let [(4, Ok(year)), (..=2, Ok(month)), (..=2, Ok(day))] = parts[..] else {
        return Err("a date is YYYY-MM-DD, like 2027-01-31");
    };
    Day::new(year, month as i8, day as i8).map_err(|_| "the calendar has no such day")
}

impl Options {
    fn first_recipe(&self) -> anyhow::Result<Recipe> {
        let Some(board) = self.board else { return self.code.context("name a board or a code") };
        if let Some(day) = self.daily {
            let refusal = "the daily boards are beginner, intermediate and expert";
            return generate::daily::recipe(day, board).context(refusal);
        }
        let size = board.size();
        let start @ Cell { x, y } = self.start.unwrap_or(size.centre());
        anyhow::ensure!(
            size.contains(start),
            "--start {x},{y} is off the board, which runs from 0,0 to {},{}",
            size.width - 1,
            size.height - 1
        );
        let deal = Deal::chosen(self.no_guess.is_on(), self.opening);
        Ok(Recipe {
            board,
            deal,
            grade: self.no_guess.grade,
            start,
            seed: self.seed.unwrap_or_else(rand::random),
        })
    }
}

/// Returns the board with its own recipe, which under a filter has another seed.
fn deal(recipe: Recipe, filter: Option<BoardFilter>) -> anyhow::Result<(Recipe, Dealt)> {
    let found = match filter {
        Some(filter) => pick(&recipe, filter, &|| true).map(|it| (it.recipe, it.dealt)),
        None => {
            generate::deal(&recipe, &|| true).map(|it| (recipe, it)).or(Err(Unmet::NeedsGuesses))
        }
    };
    found.map_err(|error| {
        let advice = match (error, recipe.grade) {
            (Unmet::NeedsGuesses, Some(_)) => "another grade, fewer mines or another start",
            (Unmet::NeedsGuesses, None) => "fewer mines or another start",
            _ => "a wider filter or another board",
        };
        let Recipe { board, start: Cell { x, y }, .. } = recipe;
        anyhow::anyhow!("{board} from {x},{y}: {error}; try {advice}")
    })
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let first @ Recipe { board, start: start @ Cell { x, y }, .. } = options.first_recipe()?;
    let filter = BoardFilter::new(options.bbbv, options.min_efficiency);
    let is_slow = first.deal == Deal::NoGuess || filter.is_some();
    let progress = if is_slow { ProgressBar::new(options.count) } else { ProgressBar::hidden() };
    progress.tick();
    for index in 0..options.count {
        let recipe = Recipe { seed: Dice::nth_seed(first.seed, index), ..first };
        let (recipe, Dealt { layout, grade }) = deal(recipe, filter)?;
        let line = BoardLine {
            rows: layout.rows(),
            start,
            bbbv: layout.bbbv(),
            grade,
            code: is_slow.then_some(recipe),
            medal_seconds: options.daily.map(|_| MedalTimes::of(&layout, start)),
            best: filter.map(|_| BestPlay::of(&layout)),
        };
        let mut print = || {
            if options.json {
                return json_line(out, &line);
            }
            let gap = if index == 0 { "" } else { "\n" };
            let grade = grade.map_or(String::new(), |grade| format!("  grade {}", word(grade)));
            let medals = line.medal_seconds.map_or(String::new(), |times| {
                let MedalTimes { bronze, silver, gold } = times;
                format!("  bronze {bronze} s  silver {silver} s  gold {gold} s")
            });
            let best = line.best.map_or(String::new(), |best| {
                let BestPlay { fewest_clicks, fewest_proven, best_efficiency } = best;
                let doubt = if fewest_proven { "" } else { " (best found)" };
                format!("  fewest clicks {fewest_clicks}{doubt}  efficiency {best_efficiency:.1}%")
            });
            let figures = format!("3BV {}{best}{grade}{medals}", line.bbbv);
            writeln!(out, "{gap}{board}  start {x},{y}  {figures}  code {recipe}")?;
            writeln!(out, "{}", line.rows.join("\n"))
        };
        if is_slow {
            progress.suspend(|| print().map(drop))?;
            progress.suspend(|| out.flush())?;
        } else {
            print()?;
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}
