//! `surefoot ladder`

use std::io::Write;

use anyhow::Context;
use clap::Args;
use engine::generate::ladder;
use engine::rules::narrow;
use serde::Serialize;

use crate::cli::json_line;

#[derive(Args)]
pub struct Options {
    /// Which level, from 1
    #[arg(long, value_name = "N", value_parser = parse_level, allow_negative_numbers = true)]
    level: u32,
    /// One JSON object, which also has the mines' places
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct LevelLine {
    level: u32,
    rows: Vec<String>,
    mines: usize,
    layout: Vec<String>,
    difficulty: u32,
    stops: u32,
}

fn parse_level(text: &str) -> Result<u32, String> {
    let number = narrow(text).trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("a level is a whole number from 1 to {}", u32::MAX))
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let level = ladder::level(options.level).context("there is no such level")?;
    let (board, rows) = (level.layout.board(), level.sketch().rows());
    if !options.json {
        // The heading is one that `solve` reads.
        return Ok(writeln!(out, "{board}\n{}", rows.join("\n"))?);
    }
    let line = LevelLine {
        level: level.number,
        rows,
        mines: board.mines(),
        layout: level.layout.rows(),
        difficulty: level.difficulty,
        stops: level.stops,
    };
    Ok(json_line(out, &line)?)
}
