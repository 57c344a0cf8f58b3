//! `surefoot generate`

use std::io::Write;

use anyhow::Context;
use clap::Args;
use engine::generate;
use engine::generate::medals::MedalTimes;
use engine::rules::{Board, Cell, Day, Deal, Dice, Grade, Recipe, narrow};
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

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let first @ Recipe { board, start: start @ Cell { x, y }, .. } = options.first_recipe()?;
    let is_slow = first.deal == Deal::NoGuess;
    let progress = if is_slow { ProgressBar::new(options.count) } else { ProgressBar::hidden() };
    progress.tick();
    for index in 0..options.count {
        let recipe = Recipe { seed: Dice::nth_seed(first.seed, index), ..first };
        let dealt = generate::deal(&recipe, &|| true).map_err(|error| {
            let advice =
                if first.grade.is_some() { "another grade, fewer mines" } else { "fewer mines" };
            anyhow::anyhow!("{board} from {x},{y}: {error}; try {advice} or another start")
        })?;
        let (layout, grade) = (dealt.layout, dealt.grade);
        let line = BoardLine {
            rows: layout.rows(),
            start,
            bbbv: layout.bbbv(),
            grade,
            code: grade.map(|_| recipe),
            medal_seconds: options.daily.map(|_| MedalTimes::of(&layout, start)),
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
            let figures = format!("3BV {}{grade}{medals}", line.bbbv);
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
