//! `surefoot puzzles`

use std::io::Write;

use anyhow::Context;
use clap::Args;
use engine::analysis::{Puzzle, PuzzleRequest, Task, Theme};
use engine::rules::{Cell, Dice, narrow};
use serde_json::json;

use crate::cli::{explain, json_line, whole_number};

#[derive(Args)]
pub struct Options {
    /// How many, up to 100000
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(0..=100_000), allow_negative_numbers = true)]
    count: u32,
    /// Deal them from this seed [default: random]
    #[arg(long, value_name = "S", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// single, 1-1, 1-2, 1-2-1, 1-2-2-1, reduction, pair, chain, count or guess [default: any]
    #[arg(long, value_name = "P", value_parser = pattern)]
    pattern: Option<String>,
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

fn pattern(text: &str) -> Result<String, &'static str> {
    let name = narrow(text).trim().to_lowercase().replace(['–', '_', ' '], "-");
    let is_known = Theme::ALL.iter().any(|theme| theme.name() == name);
    is_known.then_some(name).ok_or("the patterns are single, 1-1, 1-2, 1-2-1, 1-2-2-1, reduction, pair, chain, count and guess")
}

fn answers(puzzle: &Puzzle, are_mines: bool) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        puzzle.answers().iter().filter(|it| it.1 == are_mines).map(|it| it.0).collect();
    cells.sort_by_key(|cell| (cell.y, cell.x));
    cells
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let is_asked =
        |theme: &Theme| options.pattern.as_deref().is_none_or(|name| name == theme.name());
    let themes: Vec<Theme> = Theme::ALL.into_iter().filter(is_asked).collect();
    let seed = options.seed.unwrap_or_else(rand::random);
    for index in 0..options.count {
        let mut dice = Dice::seeded(seed, index.into());
        let request = PuzzleRequest { theme: Some(themes[dice.below(themes.len())]), rating: None };
        let puzzle = request.deal(&mut dice).context("no such puzzle was found")?;
        let (rows, mines, name, rating) =
            (&puzzle.position.rows, puzzle.view.mines(), puzzle.theme().name(), puzzle.rating());
        let (safe, flag) = (answers(&puzzle, false), answers(&puzzle, true));
        let best = if let Task::Safest(best, _) = &puzzle.task { &best[..] } else { &[] };
        if options.json {
            json_line(
                out,
                &json!({
                    "rows": rows, "mines": mines, "safe": safe, "flag": flag, "best": best, "pattern": name, "rating": rating,
                }),
            )?;
            continue;
        }
        writeln!(
            out,
            "{}{}\n{mines} mines, {name}, rating {rating}",
            if index > 0 { "\n" } else { "" },
            rows.join("\n")
        )?;
        for (title, cells) in [("Safe", &safe[..]), ("Mines", &flag), ("Safest", best)]
            .into_iter()
            .filter(|it| !it.1.is_empty())
        {
            writeln!(out, "{title}: {}", explain::list(cells.iter().copied()))?;
        }
    }
    Ok(())
}
